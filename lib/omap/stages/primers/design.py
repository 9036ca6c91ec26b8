"""Asks Primer3 for pairs, the most wanted kinds first, until one amplifies its own gene alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import primer3

from omap.io.genes.genome import reverse_complement
from omap.io.genes.templates import Template
from omap.stages.primers.settings import Settings
from omap.stages.primers.specificity import Transcriptome

# A longer product is not finished in the short extension of qPCR.
LONGEST_OFF_TARGET = 3000
# The bases that a primer on a junction has at least on its 5' side, and on its 3' side.
_FIVE, _THREE = 7, 4
_MOST_JUNCTIONS, _MOST_WINDOWS = 100, 40
_SHORTEST, _LONGEST = 18, 35


@dataclass(frozen=True, kw_only=True)
class Pair:
    forward: str
    reverse: str
    # The bases of the template before the product.
    start: int
    size: int
    tms: tuple[float, float]
    relaxed: bool = False
    # The other genes that it amplifies, and its own if that gives a second product.
    off_targets: tuple[str, ...] = ()

    def junction(self, junctions: Sequence[int] | None) -> str:
        if not junctions:
            return "unknown" if junctions is None else "single_exon"
        end = self.start + self.size
        on_forward = range(self.start + _FIVE, self.start + len(self.forward) - _THREE + 1)
        on_reverse = range(end - len(self.reverse) + _THREE, end - _FIVE + 1)
        if any(place in on_forward or place in on_reverse for place in junctions):
            return "primer"
        return "product" if any(self.start + _FIVE <= place <= end - _FIVE for place in junctions) else "none"


def qpcr_pair(gene_id: str, template: Template, transcriptome: Transcriptome, settings: Settings) -> Pair | None:
    """The first specific pair; or else the one with the fewest other products; or None if Primer3 finds none."""
    best = None
    for pair in _candidates(template, settings):
        products = transcriptome.products(pair.forward, pair.reverse, longest=LONGEST_OFF_TARGET)
        own = [one.transcript for one in products if one.gene_id == gene_id]
        others = sorted({one.gene_id for one in products} - {gene_id}) + [gene_id] * (len(set(own)) < len(own))
        if not others:
            return pair
        if best is None or len(others) < len(best.off_targets):
            best = replace(pair, off_targets=tuple(others))
    return best


def _candidates(template: Template, settings: Settings) -> Iterator[Pair]:
    """Primer3's best pairs crowd into one stretch, which a paralogue may share: windows make it look everywhere."""
    length, junctions = len(template.bases), (template.junctions or [])[-_MOST_JUNCTIONS:]
    if length < settings.min_product:
        return
    width = min(length, settings.max_product + 100)
    step = max(100, length // _MOST_WINDOWS)
    starts = range(length - width, -step, -step)
    spliced: list[tuple[dict[str, Any], int]] = [({"SEQUENCE_OVERLAP_JUNCTION_LIST": junctions}, 16)] * bool(junctions)
    spliced += [({"SEQUENCE_TARGET": [place - 1, 2]}, 4) for place in junctions[::-1][:12]]
    anywhere: list[tuple[dict[str, Any], int]] = [
        ({}, 5),
        *(({"SEQUENCE_INCLUDED_REGION": [max(start, 0), width]}, 8) for start in starts),
    ]
    for asks, relaxed in product((spliced, anywhere), (False, True)):
        for ask, count in asks:
            yield from _primer3(template.bases, ask, count, settings, relaxed=relaxed)


def _primer3(bases: str, ask: dict[str, Any], count: int, settings: Settings, *, relaxed: bool) -> Iterator[Pair]:
    slack = 4 if relaxed else 2
    limits = {
        "PRIMER_NUM_RETURN": count,
        "PRIMER_PRODUCT_SIZE_RANGE": [[settings.min_product, settings.max_product]],
        "PRIMER_MIN_SIZE": _SHORTEST,
        "PRIMER_OPT_SIZE": 21,
        "PRIMER_MAX_SIZE": 28 if relaxed else 25,
        "PRIMER_MIN_TM": settings.tm - slack,
        "PRIMER_OPT_TM": settings.tm,
        "PRIMER_MAX_TM": settings.tm + slack,
        "PRIMER_PAIR_MAX_DIFF_TM": 3 if relaxed else 2,
        "PRIMER_MIN_GC": 30 if relaxed else 40,
        "PRIMER_MAX_GC": 70 if relaxed else 60,
        "PRIMER_MAX_POLY_X": 5 if relaxed else 4,
        "PRIMER_MIN_THREE_PRIME_DISTANCE": 3,
        "PRIMER_MIN_5_PRIME_OVERLAP_OF_JUNCTION": _FIVE,
        "PRIMER_MIN_3_PRIME_OVERLAP_OF_JUNCTION": _THREE,
        "PRIMER_LIBERAL_BASE": 1,
    }
    found = primer3.design_primers({"SEQUENCE_TEMPLATE": bases, **ask}, limits)
    for left, right, both in zip(found["PRIMER_LEFT"], found["PRIMER_RIGHT"], found["PRIMER_PAIR"], strict=True):
        yield Pair(
            forward=left["SEQUENCE"],
            reverse=right["SEQUENCE"],
            start=left["COORDS"][0],
            size=both["PRODUCT_SIZE"],
            tms=(left["TM"], right["TM"]),
            relaxed=relaxed,
        )


def cloning_pair(gene_id: str, cds: str, transcriptome: Transcriptome, *, tm: float) -> Pair | None:
    """The two ends of the CDS, each as long as brings it nearest to `tm`, with a last G or C if that costs little."""
    ends = [cds[:_LONGEST], reverse_complement(cds[-_LONGEST:])]
    if len(cds) < 2 * _LONGEST or set("".join(ends)) - set("ACGT"):
        return None
    forward, reverse = (
        min(
            (end[:length] for length in range(_SHORTEST, _LONGEST + 1)),
            key=lambda primer: abs(primer3.calc_tm(primer) - tm) + (primer[-1] in "AT"),
        )
        for end in ends
    )
    products = transcriptome.products(forward, reverse, longest=len(cds) + LONGEST_OFF_TARGET)
    return Pair(
        forward=forward,
        reverse=reverse,
        start=0,
        size=len(cds),
        tms=(primer3.calc_tm(forward), primer3.calc_tm(reverse)),
        off_targets=tuple(sorted({one.gene_id for one in products} - {gene_id})),
    )
