"""Expression levels of a family: how its replicates agree, and how levels become a heatmap."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import log2

import numpy as np
from scipy.cluster.hierarchy import linkage

from omap.algorithms.levels import HIGHEST_LOG
from omap.core.model import Member
from omap.stages.expression.result import LEAST_CORRELATION, Heatmap, Profile, Status


def look_like_replicates(samples: Sequence[str]) -> bool:
    """Whether the names are like `root_1`, `root_2`, `leaf_1`, `leaf_2`."""
    stems = Counter(match[1] for sample in samples if (match := re.fullmatch(r"(.+)[1-9]", sample)))
    return len(stems) > 1 and min(stems.values()) > 1 and stems.total() == len(samples)


def _correlation(one: np.ndarray, other: np.ndarray) -> float:
    pair = np.column_stack([one, other])
    pair = pair[~np.isnan(pair).any(axis=1)]
    return float(np.corrcoef(pair.T)[0, 1]) if len(pair) > 2 and np.ptp(pair, axis=0).all() else 0.0


def least_correlations(logs: np.ndarray, groups: Mapping[str, Sequence[int]]) -> dict[str, float]:
    """For each group with replicates, the lowest Pearson correlation between two of them."""
    return {
        group: min(_correlation(logs[:, a], logs[:, b]) for a, b in combinations(places, 2))
        for group, places in groups.items()
        if len(places) > 1
    }


def odd_samples(logs: np.ndarray, groups: Mapping[str, Sequence[int]]) -> Iterator[int]:
    """Those that disagree with their group's medians. Of two replicates, either may be the odd one."""
    for places in (own for own in groups.values() if len(own) > 2):
        medians = np.median(logs[:, places], axis=1)
        yield from (place for place in places if _correlation(logs[:, place], medians) < LEAST_CORRELATION)


@dataclass(frozen=True, kw_only=True)
class View:
    """How levels become colours."""

    conditions: list[str]
    # Of the logarithms, where the levels came as such.
    base: float | None
    logged: bool
    scaled: bool
    least: float

    def profile(self, member: Member, ids: list[str], levels: np.ndarray) -> Profile:
        known = np.sort(levels[~np.isnan(levels)])
        status: Status = "ok"
        if known[-1] < self.least:
            status = "low"
        elif len(levels) > 1 and np.isclose(known[0], known[-1], rtol=1e-9, atol=0):
            status = "flat"
        shown = np.log2(levels + 1) if self.logged else levels
        if self.scaled:
            # With the sample standard deviation, as R's `scale` and pheatmap have it.
            shown = (shown - np.nanmean(shown)) / np.nanstd(shown, ddof=1) if status == "ok" else shown * np.nan
        profile = Profile(
            name=member.name,
            gene_id=member.gene.gene_id,
            ids=ids,
            status=status,
            levels=_optional(levels),
            shown=_optional(shown),
        )
        if status == "ok" and len(known) > 1 and known[-1] > known[-2]:
            profile.peak = self.conditions[np.nanargmax(levels)]
            profile.fold = self._fold(known[-1], known[-2])
        return profile

    def _fold(self, highest: float, second: float) -> float | None:
        if self.base:
            doublings = (highest - second) * log2(self.base)
            return 2**doublings if doublings < HIGHEST_LOG else None
        # Levels below the least are noise, and would give any ratio.
        baseline = max(second, self.least)
        return highest / baseline if baseline else None

    def heatmap(self, profiles: Sequence[Profile], *, rows: bool, columns: bool, unit: str) -> Heatmap:
        coloured = [profile for profile in profiles if profile.status == "ok" or not self.scaled]
        grey = [profile for profile in profiles if profile.status != "ok" and self.scaled]
        shown = np.array([profile.shown for profile in coloured], dtype=float)
        return Heatmap(
            conditions=self.conditions,
            profiles=[*coloured, *grey] if rows else list(profiles),
            row_tree=_cluster(shown) if rows else [],
            column_tree=_cluster(shown.T) if columns else [],
            logged=self.logged,
            scaled=self.scaled,
            unit=unit,
        )


def _optional(values: np.ndarray) -> list[float | None]:
    return [None if np.isnan(value) else value for value in values.tolist()]


def _cluster(values: np.ndarray) -> list[list[float]]:
    """SciPy's linkage matrix for the rows: Euclidean distance and average linkage. Empty for fewer than three."""
    if len(values) < 3:
        return []
    means = np.ma.masked_invalid(values).mean(axis=1, keepdims=True).filled(0)
    # Ordering the leaves optimally takes cubic time.
    tree = linkage(np.where(np.isnan(values), means, values), "average", optimal_ordering=len(values) <= 500)
    return tree.tolist()
