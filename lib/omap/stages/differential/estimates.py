"""Fold changes that need no model, the samples' components, and the test of duplicate pairs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import erfc, hypot, sqrt
from typing import NamedTuple

import numpy as np

from omap.stages.differential.result import ChangeRow, DivergenceRow

# As in DESeq2's plotPCA.
MOST_VARIABLE = 500
_ENOUGH_READS, _ENOUGH_GENES = 200, 1000
# As a multiple of binomial scatter. In three public experiments, lanes of one library gave 0.95 to 1.05, and biological
# replicates above 2.
_MOST_SCATTER, _MEDIAN_OF_CHI_SQUARED = 1.25, 0.455


class Estimates(NamedTuple):
    """One contrast, by gene. NaN where there is no such number."""

    base_mean: np.ndarray
    log2_fold_change: np.ndarray
    standard_error: np.ndarray
    p_value: np.ndarray
    padj: np.ndarray

    def untested(self) -> "Estimates":
        return Estimates(self.base_mean, self.log2_fold_change, *[np.full(len(self.base_mean), np.nan)] * 3)


def described(
    levels: np.ndarray, groups: Mapping[str, Sequence[int]], controls: Mapping[str, str], *, log2_of_base: float | None
) -> dict[str, Estimates]:
    """The ratio of the groups' means, each plus one; or of logarithms, the difference."""
    means = {group: levels[:, own].mean(axis=1) for group, own in groups.items()}
    logs = {group: own * log2_of_base if log2_of_base else np.log2(own + 1) for group, own in means.items()}
    overall = levels.mean(axis=1)
    silent = np.where(levels.any(axis=1), 0, np.nan)
    return {
        group: Estimates(overall, logs[group] - logs[control] + silent, *[silent] * 3).untested()
        for group, control in controls.items()
    }


def components(logs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The samples' places on all principal components of the most variable genes, and each one's share."""
    chosen = logs[np.argsort(-logs.var(axis=1), kind="stable")[:MOST_VARIABLE]]
    left, sizes, _ = np.linalg.svd((chosen - chosen.mean(axis=1, keepdims=True)).T, full_matrices=False)
    places = left * sizes * np.where(left[0] > 0, -1, 1)
    return np.pad(places, ((0, 0), (0, 1))), np.append(sizes**2 / ((sizes**2).sum() or 1), 0)


def strays(places: np.ndarray, groups: Mapping[str, Sequence[int]]) -> Iterator[int]:
    """The samples that are less than half as far from another group's centre as from their fellows'."""
    for group, own in groups.items():
        others = np.array([places[list(other)].mean(axis=0) for name, other in groups.items() if name != group])
        for sample in own if len(own) > 1 else ():
            fellows = places[[one for one in own if one != sample]].mean(axis=0)
            if 2 * np.linalg.norm(others - places[sample], axis=1).min() < np.linalg.norm(fellows - places[sample]):
                yield sample


def resequenced(counts: np.ndarray, groups: Mapping[str, Sequence[int]]) -> Iterator[tuple[int, int]]:
    """Replicates that differ no more than two draws of reads from one library do."""
    for a, b in (pair for own in groups.values() for pair in combinations(own, 2)):
        rows = np.flatnonzero(counts[:, a] + counts[:, b] >= _ENOUGH_READS)[: 4 * _ENOUGH_GENES]
        if len(rows) >= _ENOUGH_GENES:
            first, both = counts[rows, a], counts[rows, a] + counts[rows, b]
            share = first.sum() / both.sum()
            scatter = np.median((first - share * both) ** 2 / (share * (1 - share) * both))
            if scatter < _MOST_SCATTER * _MEDIAN_OF_CHI_SQUARED:
                yield a, b


def divergence(
    pairs: Iterable[tuple[str, str]], changes: Sequence[ChangeRow], *, alpha: float, least: float
) -> list[DivergenceRow]:
    """Tests the difference of two copies' fold changes: that one is significant and the other not shows nothing."""
    from scipy.stats import false_discovery_control

    by_gene: dict[str, list[ChangeRow]] = {}
    for row in changes:
        by_gene.setdefault(row.gene_id, []).append(row)
    tests = {
        (a, b): [test for both in zip(by_gene[a], by_gene[b], strict=True) if (test := _difference(*both))]
        for a, b in pairs
        if a in by_gene and b in by_gene
    }
    p_values = [p_value for own in tests.values() for p_value, _, _ in own]
    adjusted = dict(zip(p_values, false_discovery_control(p_values) if p_values else (), strict=True))
    rows = []
    for (a, b), own in tests.items():
        clear = [test for test in own if adjusted[test[0]] < alpha and abs(test[1]) >= least]
        first, second = by_gene[a][0], by_gene[b][0]
        response = "diverged" if clear else "no_difference" if own else "untested"
        if None not in (first.base_mean, second.base_mean) and (first.base_mean == 0) != (second.base_mean == 0):
            response = "one_silent"
        best = min(clear or own, default=None)
        rows.append(
            DivergenceRow(
                gene_a=a,
                gene_b=b,
                name_a=first.name,
                name_b=second.name,
                response=response,
                contrast=best[2] if best else "",
                difference=best[1] if best else None,
                padj=adjusted[best[0]] if best else None,
            )
        )
    return rows


def _difference(a: ChangeRow, b: ChangeRow) -> tuple[float, float, str] | None:
    """Wald's P value, the difference, and the contrast."""
    if a.p_value is None or b.p_value is None or not (a.standard_error and b.standard_error):
        return None
    difference = (a.log2_fold_change or 0) - (b.log2_fold_change or 0)
    return erfc(abs(difference) / hypot(a.standard_error, b.standard_error) / sqrt(2)), difference, a.contrast
