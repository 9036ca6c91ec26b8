"""Exons, introns and untranslated regions, and what they have in common within a subfamily."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from omap.core.model import Gene, Interval, Member

Kind = Literal["five_prime_UTR", "CDS", "three_prime_UTR", "intron"]
# Introns this many bases apart in an alignment of coding sequences may be one, misaligned.
_NEAR = 24
# The aligned residues on either side of an intron that must be alike, and how alike.
_FLANK, _ALIKE = 8, 0.5
# Annotations mend a frameshift with an intron of a few bases.
SHORTEST_INTRON = 20


class Feature(NamedTuple):
    kind: Kind
    # On the chromosome.
    span: Interval
    # Bases from the transcript's 5' end to the feature's.
    offset: int
    # For an intron within the coding sequence: the coding bases before it, from the first whole codon on.
    coding_before: int | None = None

    @property
    def phase(self) -> int | None:
        """0 between two codons, 1 after a codon's first base, 2 after its second. This is not GFF3's phase."""
        return None if self.coding_before is None else self.coding_before % 3


def features_of(gene: Gene) -> list[Feature]:
    """From 5' to 3'. Empty for a gene without a model."""
    if not gene.cds:
        return []
    exons = _merged([*gene.exons, *gene.cds])
    first, last, forward = gene.cds[0].start, gene.cds[-1].end, gene.strand != "-"
    low: Kind = "five_prime_UTR" if forward else "three_prime_UTR"
    high: Kind = "three_prime_UTR" if forward else "five_prime_UTR"
    pieces: list[tuple[Interval, Kind]] = [(span, "CDS") for span in gene.cds]
    pieces += [(Interval(exon.start, min(exon.end, first - 1)), low) for exon in exons if exon.start < first]
    pieces += [(Interval(max(exon.start, last + 1), exon.end), high) for exon in exons if exon.end > last]
    gaps = pairwise(_merged([span for span, _ in pieces]))
    pieces += [(Interval(before.end + 1, after.start - 1), "intron") for before, after in gaps]
    features, coding = [], -gene.phase
    for span, kind in sorted(pieces, reverse=not forward):
        offset = span.start - exons[0].start if forward else exons[-1].end - span.end
        within = kind == "intron" and first < span.start < last
        features.append(Feature(kind, span, offset, coding if within else None))
        coding += span.length if kind == "CDS" else 0
    return features


def _merged(spans: Sequence[Interval]) -> list[Interval]:
    merged: list[Interval] = []
    for span in sorted(spans):
        if merged and span.start <= merged[-1].end + 1:
            merged[-1] = Interval(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


class IntronChange(NamedTuple):
    kind: Literal["loss", "gain"]
    name: str
    # Where in this protein the intron is, or would be.
    residue: int
    phase: int
    # The others of its subfamily that have the lost intron, or lack the gained one.
    others: int


def intron_changes(alignment: Mapping[str, str], introns: Mapping[str, Sequence[int]]) -> Iterator[IntronChange]:
    """The members of one subfamily that differ from at least two thirds of it, and two others, in an intron.

    `introns` holds each one's `coding_before`. A member counts as lacking an intron only where it aligns well with
    one that has it, so that a poor alignment or a cut gene model is not taken for a loss.
    """
    columns = {name: [index for index, letter in enumerate(row) if letter != "-"] for name, row in alignment.items()}
    sites = {
        name: {3 * columns[name][before // 3] + before % 3 for before in own if 0 < before < 3 * len(columns[name])}
        for name, own in introns.items()
    }
    carriers = defaultdict(list)
    for name, own in sites.items():
        for site in own:
            carriers[site].append(name)
    for site, having in sorted(carriers.items()):
        column, phase = divmod(site, 3)
        without = [name for name, own in sites.items() if all(abs(site - other) > _NEAR for other in own)]
        lacking = [name for name in without if any(_alike(alignment[name], alignment[h], column) for h in having)]
        enough = max(2, 2 * len(sites) / 3)
        for kind, few, many in (("loss", lacking, having), ("gain", having, lacking)):
            for name in few if len(many) >= enough else ():
                residue = column + 1 - alignment[name][: column + 1].count("-")
                yield IntronChange(kind, name, residue, phase, len(many))  # type: ignore[arg-type]


def _alike(one: str, other: str, column: int) -> bool:
    pairs = [(a, b) if a != "-" or b != "-" else None for a, b in zip(one, other, strict=True)]
    before = [pair for pair in pairs[:column] if pair][-_FLANK:]
    after = [pair for pair in pairs[column:] if pair][:_FLANK]
    same = [sum(a == b for a, b in flank) for flank in (before, after)]
    return min(same) >= 2 and sum(same) >= _ALIKE * 2 * _FLANK


def model_fits(member: Member) -> bool:
    """Whether the gene model is as long as the protein, which may come from another file."""
    codons = (sum(span.length for span in member.gene.cds) - member.gene.phase) // 3
    return bool(member.gene.cds) and 0 <= codons - len(member.protein) <= 1


def introns_of(features: Sequence[Feature]) -> list[Feature]:
    return [feature for feature in features if feature.kind == "intron"]


def coding_introns(features: Sequence[Feature]) -> list[int]:
    true = (intron for intron in introns_of(features) if intron.span.length >= SHORTEST_INTRON)
    return [intron.coding_before for intron in true if intron.coding_before is not None]


def length_of(features: Sequence[Feature]) -> int:
    return features[-1].offset + features[-1].span.length
