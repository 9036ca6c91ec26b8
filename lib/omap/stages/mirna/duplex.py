"""psRNATarget's second scoring scheme (Dai et al. 2018). Positions count from the miRNA's 5′ end."""

from itertools import accumulate
from typing import NamedTuple

SCORED = 19
SEED = range(2, 14)
SEED_WEIGHT, MOST_SEED_MISMATCHES = 1.5, 2
WOBBLE, GAP, GAP_EXTENSION = 0.5, 2.0, 0.5
_MARKS = dict.fromkeys(("AU", "UA", "GC", "CG"), "|") | dict.fromkeys(("GU", "UG"), ":")
# Of the local alignment. Bases outside it count as unpaired.
_LOCAL = {"|": 5, ":": 2, " ": -4, "-": -4}


class Duplex(NamedTuple):
    """Both from the miRNA's 5′ end, with `-` for a gap."""

    mirna: str
    target: str

    @property
    def marks(self) -> str:
        pairs = (a + b for a, b in zip(self.mirna, self.target, strict=True))
        return "".join("-" if "-" in pair else _MARKS.get(pair, " ") for pair in pairs)

    @property
    def _positions(self) -> list[int]:
        return list(accumulate(int(base != "-") for base in self.mirna))

    @property
    def expectation(self) -> float:
        total, last = 0.0, ""
        for position, mark in zip(self._positions, _clipped(self.marks), strict=True):
            weight = SEED_WEIGHT if position in SEED else 1
            cost = {"|": 0, ":": WOBBLE, " ": weight, "-": weight * (GAP_EXTENSION if last == "-" else GAP)}[mark]
            total, last = total + (cost if position <= SCORED else 0), mark
        return total

    def faults(self, positions: range) -> int:
        return sum(mark in " -" for place, mark in zip(self._positions, self.marks, strict=True) if place in positions)


def _clipped(marks: str) -> str:
    sums = [0, *accumulate(_LOCAL[mark] for mark in marks)]
    spans = ((first, end) for end in range(len(sums)) for first in range(end + 1))
    first, end = max(spans, key=lambda span: (sums[span[1]] - sums[span[0]], span[0] - span[1]))
    return "".join(mark if first <= place < end or mark == "-" else " " for place, mark in enumerate(marks))
