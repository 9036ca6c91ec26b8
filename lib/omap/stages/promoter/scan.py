"""Finds the sites of many elements, on both strands of many sequences.

All positions are sorted by the word of eight bases that starts there. An element then visits only the positions whose
word could be part of a site, so the time goes with the number of sites rather than with bases times elements.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from omap.algorithms.weight_matrices import integer_scores, tail_probabilities
from omap.stages.promoter.elements import BASES, MATRIX_P_VALUE, Element

_WORD = 8
_AMBIGUOUS = 4
_CODES = np.full(256, _AMBIGUOUS, np.uint8)
_CODES[list(b"ACGT")] = range(4)
_UNIFORM = np.full(4, 0.25)


class Probe(NamedTuple):
    """One pattern or matrix on one strand: what each base costs at each position, and the most that a site may cost."""

    costs: np.ndarray
    budget: int
    reverse: bool


class Sites(NamedTuple):
    sequences: np.ndarray
    # From zero.
    starts: np.ndarray
    widths: np.ndarray
    reverse: np.ndarray


def probes_of(element: Element) -> list[Probe]:
    """The forward strand's first. A palindrome needs no second probe."""
    forward = [
        Probe(np.array([[base not in BASES[letter] for base in "ACGT"] for letter in pattern], np.int32), 0, False)
        for pattern in element.patterns
    ]
    if element.matrix:
        scores = integer_scores(0.99 * np.array(element.matrix) + 0.01 * _UNIFORM, _UNIFORM, steps_per_bit=50)
        # No word of a short matrix is rare enough. Then only its best counts.
        budget = max(int(np.count_nonzero(tail_probabilities(scores, _UNIFORM) <= MATRIX_P_VALUE)) - 1, 0)
        forward.append(Probe(scores.max(axis=1, keepdims=True) - scores, budget, False))
    mirrored = [Probe(probe.costs[::-1, ::-1], probe.budget, True) for probe in forward]
    return forward + [m for m, f in zip(mirrored, forward, strict=True) if not np.array_equal(m.costs, f.costs)]


class WordIndex:
    def __init__(self, sequences: Sequence[str]) -> None:
        codes = _CODES[np.frombuffer(("N".join(sequences) + "N" * _WORD).encode("ascii"), np.uint8)]
        lengths = np.array([len(sequence) + 1 for sequence in sequences])
        self._offsets = np.cumsum(lengths) - lengths
        self._ambiguous = np.flatnonzero(codes == _AMBIGUOUS)
        self._words = np.zeros(len(codes) - _WORD + 1, np.uint16)
        codes &= 3
        for place in range(_WORD):
            self._words <<= 2
            self._words |= codes[place : place + len(self._words)]
        self._positions = np.argsort(self._words, kind="stable").astype(np.int32)
        self._counts = np.bincount(self._words, minlength=4**_WORD)
        self._firsts = np.cumsum(self._counts) - self._counts

    def sites(self, probes: Sequence[Probe]) -> Sites:
        """In order. The same bases are one site, however many patterns and strands they match."""
        found = [self._starts(probe) for probe in probes]
        kinds = np.repeat(np.arange(len(probes)), [len(starts) for starts in found])
        starts, widths = np.concatenate(found), np.array([len(probe.costs) for probe in probes])[kinds]
        _, first = np.unique(starts * (widths.max(initial=0) + 1) + widths, return_index=True)
        starts, widths, kinds = starts[first], widths[first], kinds[first]
        # No site holds an ambiguous base or, since those also part the sequences, lies in two of them.
        whole = self._ambiguous[np.searchsorted(self._ambiguous, starts)] >= starts + widths
        starts, reverse = starts[whole], np.array([probe.reverse for probe in probes])[kinds[whole]]
        sequences = np.searchsorted(self._offsets, starts, side="right") - 1
        return Sites(sequences, starts - self._offsets[sequences], widths[whole], reverse)

    def _starts(self, probe: Probe) -> np.ndarray:
        (anchor, table), *others = _word_costs(probe.costs)
        words = np.flatnonzero(table <= probe.budget)
        counts = self._counts[words]
        ranks = np.repeat(self._firsts[words] - (np.cumsum(counts) - counts), counts)
        ranks += np.arange(len(ranks))
        starts, spent = self._positions[ranks] - anchor, np.repeat(table[words], counts)
        for offset, table in others:
            spent += table.take(self._words.take(starts + offset, mode="clip"))
            within = np.flatnonzero(spent <= probe.budget)
            starts, spent = starts[within], spent[within]
        return starts[(starts >= 0) & (starts + len(probe.costs) <= len(self._words))].astype(np.int64)


def _word_costs(costs: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
    """A probe in pieces of one word, the most telling first: each one's offset, and what every word costs there."""
    left = np.pad(costs, ((0, max(_WORD - len(costs), 0)), (0, 0)))
    while True:
        offset = int(np.argmax(np.convolve(left.sum(axis=1), np.ones(_WORD), "valid")))
        halves = (reduce(np.add.outer, left[start : start + 4]).ravel() for start in (offset, offset + 4))
        yield offset, np.add.outer(*halves).ravel()
        left[offset : offset + _WORD] = 0
        if not left.any():
            return
