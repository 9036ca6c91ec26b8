"""Ranks passages for a question with BM25, and says how much of the question each one covers."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import bm25s

from omap.knowledge.terms import is_everyday, is_name

# An everyday word is often in no passage, which would make it the weightiest.
_LIGHTER = 6


class Match(NamedTuple):
    # The passage's place among those indexed.
    number: int
    score: float
    # The share of the question's terms that the passage holds, with rare terms weighing more.
    coverage: float


class Index:
    def __init__(self, passages: Sequence[Sequence[str]]) -> None:
        """Each passage is given as its terms."""
        self._passages = [frozenset(terms) for terms in passages]
        self._frequency = Counter(term for terms in self._passages for term in terms)
        self._ranker = bm25s.BM25(b=0.5)
        if self._frequency:
            self._ranker.index([list(terms) for terms in passages], show_progress=False)

    def search(self, terms: Sequence[str], *, most: int = 20) -> list[Match]:
        """The best first."""
        terms = list(dict.fromkeys(terms))
        known = [term for term in terms if term in self._frequency]
        if not known:
            return []
        scores = self._ranker.get_scores(known)
        best = [int(number) for number in (-scores).argsort(kind="stable")[:most] if scores[number] > 0]
        return [Match(number, float(scores[number]), self.coverage(terms, self._passages[number])) for number in best]

    def frequency(self, term: str) -> int:
        """The number of passages that hold it."""
        return self._frequency[term]

    def coverage(self, terms: Collection[str], held: Collection[str]) -> float:
        # "How do I read the SPL tree of rice?" is answered by a passage that names neither.
        weights = {term: self._weight(term) for term in terms if term in held or not is_name(term)}
        lacking = sum(weight for term, weight in weights.items() if term not in held)
        return 1 - lacking / sum(weights.values()) if lacking else 1

    def _weight(self, term: str) -> float:
        weight = math.log(2 + len(self._passages) / max(self._frequency[term], 1))
        # A passage that only names rice says nothing of when to sow it.
        return weight / 3 if is_name(term) else weight / _LIGHTER if is_everyday(term) else weight
