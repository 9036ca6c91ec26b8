"""The most alike of many known proteins, at a cost that is bounded in a family of thousands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from omap.algorithms.resemblance import Resemblance

# Past this many cells, a protein is aligned only to those that share the most words with it.
_MOST_CELLS = 1_000_000_000
_FEWEST_ALIGNED = 16
_WORD = 4
# Keeps a protein apart from a known one of the same id.
_QUERY = "\t"


class Match(NamedTuple):
    name: str
    score: int


def best_matches(proteins: Mapping[str, str], known: Mapping[str, str]) -> dict[str, Match]:
    """By Smith-Waterman score, for the proteins that are more like one than by chance."""
    cells = sum(map(len, proteins.values())) * sum(map(len, known.values()))
    if not cells:
        return {}
    names, count = list(known), max(_FEWEST_ALIGNED, len(known) * _MOST_CELLS // cells)
    index, found = _WordIndex(list(known.values())) if count < len(known) else None, {}
    for name, protein in proteins.items():
        chosen = [names[number] for number in index.nearest(protein, count)] if index else names
        resemblance = Resemblance({_QUERY: protein, **{other: known[other] for other in chosen}}, chosen)
        for best in resemblance.ranked(_QUERY, chosen)[:1]:
            found[name] = Match(best, resemblance.scores(_QUERY)[best])
    return found


def identity(protein: str, other: str, *, least_columns: int = 0) -> float:
    """Per cent of the local alignment's columns; 0 if it has too few."""
    return Resemblance({_QUERY: protein, "": other}, ()).identity(_QUERY, "", least_columns=least_columns)


class _WordIndex:
    def __init__(self, proteins: Sequence[str]) -> None:
        words = [_words(protein) for protein in proteins]
        order = np.argsort(everything := np.concatenate(words), kind="stable")
        self._words = everything[order]
        self._owners = np.repeat(np.arange(len(words)), list(map(len, words)))[order]
        self._size = len(words)

    def nearest(self, protein: str, count: int) -> list[int]:
        words = _words(protein)
        starts = np.searchsorted(self._words, words)
        sizes = np.searchsorted(self._words, words, side="right") - starts
        places = np.repeat(starts - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
        shared = np.bincount(self._owners[places], minlength=self._size)
        return np.argsort(-shared, kind="stable")[:count].tolist()


def _words(protein: str) -> NDArray[np.uint32]:
    letters = protein.ljust(_WORD, "X").encode()
    return np.unique(np.ndarray(len(letters) - _WORD + 1, "<u4", letters, strides=(1,)))
