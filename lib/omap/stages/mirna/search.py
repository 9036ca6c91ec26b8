"""Finds the duplexes of a miRNA in many transcripts, with at most one unpaired base in either strand."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from omap.algorithms.compiled import kernel
from omap.stages.mirna.duplex import GAP, MOST_SEED_MISMATCHES, SCORED, SEED, SEED_WEIGHT, WOBBLE, Duplex

_BASES = "ACGUN"
# No miRNA is as long, so no duplex reaches from one transcript into the next.
_SPACER = "N" * 32


class Site(NamedTuple):
    transcript: int
    start: int
    end: int
    expectation: float
    duplex: Duplex


@kernel
def _scan(bases: np.ndarray, costs: np.ndarray, gaps: np.ndarray, limit: float) -> list[tuple[int, int, int]]:
    """Each is a place, the position before a gap, and the shift after it. Its sum is at most the expectation."""
    found = [(0, 0, 0)]
    length = len(costs)
    for place in range(len(bases) - length - 1):
        total = 0.0
        for position in range(length):
            if position > 1 and total + gaps[position - 1] <= limit:
                for shift in (-1, 1):
                    rest = total + gaps[position - 1 if shift > 0 else position]
                    for later in range(position + (shift < 0), length):
                        rest += costs[later, bases[place + later + shift]]
                    if rest <= limit:
                        found.append((place, position, shift))
            total += costs[position, bases[place + position]]
            if total > limit:
                break
        if total <= limit:
            found.append((place, 0, 0))
    return found[1:]


class Transcripts:
    def __init__(self, sequences: Sequence[str]) -> None:
        self._lengths = [len(one) for one in sequences]
        # From 3′ to 5′, as a miRNA meets them.
        self._text = "".join(_SPACER + one[::-1].upper().replace("T", "U") for one in sequences) + _SPACER
        self._starts = np.cumsum([len(_SPACER) + length for length in self._lengths]) - self._lengths
        codes = np.full(256, _BASES.index("N"), np.uint8)
        codes[list(_BASES.encode())] = range(len(_BASES))
        self._bases = codes[np.frombuffer(self._text.encode("ascii", "replace"), np.uint8)]

    def sites(self, mirna: str, limit: float) -> Iterator[Site]:
        """They may overlap."""
        weights = np.array([SEED_WEIGHT if place in SEED else 1 for place in range(1, min(len(mirna), SCORED) + 1)])
        marks = [Duplex(base * len(_BASES), _BASES).marks for base in mirna[:SCORED]]
        costs = np.array(
            [[{"|": 0, ":": WOBBLE}.get(m, w) for m in row] for row, w in zip(marks, weights, strict=True)]
        )
        for place, before, shift in _scan(self._bases, costs, GAP * weights, float(limit)):
            target = self._text[place : place + len(mirna) + shift]
            duplex = Duplex(
                f"{mirna[:before]}-{mirna[before:]}" if shift > 0 else mirna,
                f"{target[:before]}-{target[before:]}" if shift < 0 else target,
            )
            number = int(np.searchsorted(self._starts, place, side="right")) - 1
            end = self._lengths[number] - (place - int(self._starts[number]))
            is_inside = number >= 0 and end >= len(target)
            if is_inside and duplex.faults(SEED) <= MOST_SEED_MISMATCHES and (score := duplex.expectation) <= limit:
                yield Site(number, end - len(target) + 1, end, score, duplex)

    def best_sites(self, variants: Sequence[str], limit: float) -> list[Site]:
        """Of the sites that overlap, whichever variant they are of, the best."""
        kept: dict[int, list[Site]] = {}
        found = (site for mirna in variants for site in self.sites(mirna, limit))
        for site in sorted(found, key=lambda site: (site.expectation, "-" in site.duplex.marks)):
            others = kept.setdefault(site.transcript, [])
            if all(site.end < other.start or other.end < site.start for other in others):
                others.append(site)
        return [site for sites in kept.values() for site in sites]
