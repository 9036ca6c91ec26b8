"""How alike a family's proteins are, by local alignment of each pair."""

import re
from collections.abc import Collection, Mapping

import numpy as np
import pyopal
from numpy.typing import NDArray

_GAP_OPEN, _GAP_EXTEND = 12, 1
# A BLOSUM62 score that two unrelated proteins of usual length seldom reach.
_CHANCE = 70
_REPLICATES = 1000


class Resemblance:
    """Smith-Waterman scores of any of the proteins against the named targets."""

    def __init__(self, proteins: Mapping[str, str], targets: Collection[str]) -> None:
        self._proteins = {name: re.sub("[^ACDEFGHIKLMNPQRSTVWY]", "X", text or "X") for name, text in proteins.items()}
        self._targets = sorted(targets)
        self._database = pyopal.Database([self._proteins[name] for name in self._targets])
        self._aligner = pyopal.Aligner("BLOSUM62", gap_open=_GAP_OPEN, gap_extend=_GAP_EXTEND)
        self._scores: dict[str, dict[str, int]] = {}

    def scores(self, name: str) -> dict[str, int]:
        if name not in self._scores:
            hits = self._aligner.align(self._proteins[name], self._database) if self._targets else ()
            self._scores[name] = {self._targets[hit.target_index]: hit.score for hit in hits}
        return self._scores[name]

    def ranked(self, name: str, among: Collection[str]) -> list[str]:
        """The other targets that are more alike than by chance, the most alike first."""
        scores = self.scores(name)
        alike = [other for other in among if other != name and scores[other] >= _CHANCE]
        return sorted(alike, key=lambda other: (-scores[other], other))

    def allows(self, name: str, others: Collection[str]) -> bool:
        """Whether the protein may be kin to these: it is like one of them, or there are no sequences to tell by."""
        unknown = self._proteins[name] == "X" or all(self._proteins[other] == "X" for other in others)
        return unknown or bool(self.ranked(name, others))

    def identity(self, name: str, other: str, *, least_columns: int = 0) -> float:
        """Per cent of the local alignment's columns; 0 if it has too few."""
        steps = self._alignment(name, other).alignment
        return 100 * steps.count("M") / len(steps) if len(steps) >= least_columns else 0

    def nearest_group(self, name: str, groups: Mapping[str, str], *, seed: int) -> tuple[str, float]:
        """The group of the most alike target, and how often it stays so when the protein's residues are resampled."""
        best: dict[str, str] = {}
        for other in self.ranked(name, groups):
            best.setdefault(groups[other], other)
        # Being nearest to the only group that is known says nothing.
        if not best or len(set(groups.values())) < 2:
            return "", 0
        by_residue = np.array([self._scores_by_residue(name, other) for other in list(best.values())[:3]])
        length = by_residue.shape[1]
        draws = np.random.default_rng(seed).multinomial(length, np.full(length, 1 / length), _REPLICATES)
        totals = draws @ by_residue.T
        wins = totals[:, 0] > totals[:, 1:].max(axis=1, initial=_CHANCE)
        return next(iter(best)), float(round(100 * wins.mean()))

    def _alignment(self, name: str, other: str) -> pyopal.FullResult:
        return self._aligner.align(self._proteins[name], pyopal.Database([self._proteins[other]]), mode="full")[0]

    def _scores_by_residue(self, name: str, other: str) -> NDArray[np.int64]:
        hit, query, target = self._alignment(name, other), self._proteins[name], self._proteins[other]
        scores = np.zeros(len(query), np.int64)
        i, j, previous = hit.query_start, hit.target_start, ""
        for step in hit.alignment:
            if step in "MX":
                scores[i] += int(self._aligner.scoring_matrix[query[i], target[j]])
            else:
                scores[i] -= _GAP_EXTEND if step == previous else _GAP_OPEN
            i, j, previous = i + (step != "I"), j + (step != "D"), step
        return scores
