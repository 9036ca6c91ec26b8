"""Genes whose levels follow a member's. The test shuffles the samples, so it assumes no distribution."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.stats import rankdata

from omap.algorithms.levels import BASES, size_factors

FDR = 0.01
# Members times genes times shuffles.
_WORK = 4 * 10**8
_FEWEST_SHUFFLES, _MOST_SHUFFLES = 20, 100
_LEAST_LEVEL = {"counts": 5, "linear": 1}


class Partner(NamedTuple):
    member: int
    row: int
    pearson: float
    spearman: float
    fdr: float


def comparable(values: np.ndarray, scale: str, members: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
    """Logarithms, and whether each row is whole, varies, and is expressed in a quarter of the samples or more."""
    if scale == "counts" and (depths := size_factors(np.nan_to_num(values), members)) is not None:
        values = values / depths
    is_on = (values >= _LEAST_LEVEL[scale] if scale not in BASES else values > np.nanmin(values)).mean(axis=1) >= 0.25
    logs = values if scale in BASES else np.log2(np.maximum(values, 0) + 1)
    return logs, is_on & np.isfinite(logs).all(axis=1) & (np.ptp(logs, axis=1) > 0)


def _standard(rows: np.ndarray) -> np.ndarray:
    centred = rows - rows.mean(axis=1, keepdims=True)
    return (centred / np.linalg.norm(centred, axis=1, keepdims=True)).astype(np.float32)


def partners(
    logs: np.ndarray, members: Sequence[int], *, least: float, most: int, seed: int
) -> tuple[list[Partner], int]:
    """A pair counts by the weaker of its two correlations, so that no outlier makes an edge. With the shuffles made."""
    views, random = (_standard(logs), _standard(rankdata(logs, axis=1))), np.random.default_rng(seed)
    shuffles = int(np.clip(_WORK // (len(members) * len(logs)), _FEWEST_SHUFFLES, _MOST_SHUFFLES))
    edges = np.linspace(least, 1.001, 1001)
    real, null, best = np.zeros(len(edges) - 1), np.zeros(len(edges) - 1), []
    for member in members:
        orders = [np.arange(logs.shape[1]), *(random.permutation(logs.shape[1]) for _ in range(shuffles))]
        pearson, spearman = (view[member][orders] @ view.T for view in views)
        strength = np.where(pearson * spearman > 0, np.minimum(np.abs(pearson), np.abs(spearman)), 0)
        strength[:, member] = 0
        real += np.histogram(strength[0], edges)[0]
        null += np.histogram(strength[1:][strength[1:] >= least], edges)[0]
        rows = {*np.argsort(-strength[0], kind="stable")[:most].tolist(), *members}
        best += [
            (member, r, pearson[0, r], spearman[0, r], strength[0, r]) for r in sorted(rows) if strength[0, r] >= least
        ]
    above = [np.cumsum(counts[::-1])[::-1] for counts in (real, null)]
    rates = np.minimum.accumulate((above[1] + 1) / shuffles / np.maximum(above[0], 1))
    found = (
        Partner(
            member, row, float(r), float(rho), float(rates[max(np.searchsorted(edges, strength, side="right") - 1, 0)])
        )
        for member, row, r, rho, strength in best
    )
    return [one for one in found if one.fdr < FDR], shuffles
