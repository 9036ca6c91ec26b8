"""PyDESeq2 on groups, and on batches if there are any."""

import contextlib
import io
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from pydeseq2.dds import DeseqDataSet
from pydeseq2.default_inference import DefaultInference
from pydeseq2.ds import DeseqStats
from scipy.special import gammaln, ndtr

from omap.stages.differential.batches import contrast_of
from omap.stages.differential.estimates import Estimates

_RIDGE = 1e-6
_GRID, _NARROWINGS, _MOST_STEPS = 16, 20, 250
_GOLDEN = (5**0.5 - 1) / 2


class GroupInference(DefaultInference):
    """PyDESeq2's estimators for all genes at once: its own loop over genes takes minutes.

    The design has a column of ones and zeros for each group, which makes every matrix to be inverted diagonal.
    Arrays are samples by genes.
    """

    def lin_reg_mu(self, counts: np.ndarray, size_factors: np.ndarray, design_matrix: np.ndarray, min_mu: float) -> Any:
        design, depths = np.asarray(design_matrix), np.asarray(size_factors)[:, None]
        return np.maximum(depths * (design @ (design.T @ (counts / depths) / design.sum(axis=0)[:, None])), min_mu)

    def irls(
        self,
        counts: np.ndarray,
        size_factors: np.ndarray,
        design_matrix: np.ndarray,
        disp: np.ndarray,
        min_mu: float,
        **_: Any,
    ) -> tuple[np.ndarray, ...]:
        design, depths, disp = np.asarray(design_matrix), np.asarray(size_factors)[:, None], np.asarray(disp)
        beta = np.log(design.T @ (counts / depths) / design.sum(axis=0)[:, None] + 0.1)
        moving = np.arange(counts.shape[1])
        for _step in range(_MOST_STEPS):
            mu = np.maximum(depths * np.exp(design @ beta[:, moving]), min_mu)
            weights = mu / (1 + mu * disp[moving])
            working = np.log(mu / depths) + counts[:, moving] / mu - 1
            new = design.T @ (weights * working) / (design.T @ weights + _RIDGE)
            has_moved = np.abs(new - beta[:, moving]).max(axis=0, initial=0) > 1e-6
            beta[:, moving] = new
            if not (moving := moving[has_moved]).size:
                break
        mu = depths * np.exp(design @ beta)
        weights = 1 / (1 / np.maximum(mu, min_mu) + disp)
        leverage = weights / (design @ (design.T @ weights + _RIDGE))
        return beta.T, mu, leverage, ~np.isin(np.arange(counts.shape[1]), moving)

    def alpha_mle(
        self,
        counts: np.ndarray,
        design_matrix: np.ndarray,
        mu: np.ndarray,
        alpha_hat: np.ndarray,
        min_disp: float,
        max_disp: float,
        prior_disp_var: float | None = None,
        *,
        cr_reg: bool = True,
        prior_reg: bool = False,
        **_: Any,
    ) -> tuple[np.ndarray, np.ndarray]:
        design, centre = np.asarray(design_matrix), np.log(np.asarray(alpha_hat))

        def loss(log_alpha: np.ndarray) -> np.ndarray:
            size = np.exp(-log_alpha)
            gammas = gammaln(counts + size) - gammaln(size) + counts * log_alpha
            total = ((counts + size) * np.log1p(mu / size) - gammas).sum(axis=0)
            if cr_reg:
                total += 0.5 * np.log(design.T @ (mu / (1 + mu / size))).sum(axis=0)
            return total + (log_alpha - centre) ** 2 / (2 * prior_disp_var) if prior_reg and prior_disp_var else total

        best = _minimum(loss, np.log(min_disp), np.log(max_disp), len(centre))
        # DESeq2 climbs from its first guess, and so never leaves the floor, where the likelihood is flat.
        best = best if prior_reg else np.where(centre <= np.log(min_disp), centre, best)
        return np.exp(best), np.ones(len(centre), bool)

    def wald_test(
        self,
        design_matrix: np.ndarray,
        disp: np.ndarray,
        lfc: np.ndarray,
        mu: np.ndarray,
        contrast: np.ndarray,
        **_: Any,
    ) -> tuple[np.ndarray, ...]:
        information = np.asarray(design_matrix).T @ (mu / (1 + mu * np.asarray(disp)))
        error = np.sqrt(contrast**2 @ (information / (information + _RIDGE) ** 2))
        statistic = np.asarray(lfc) @ contrast / error
        return 2 * ndtr(-np.abs(statistic)), statistic, error


def _minimum(loss: Callable[[np.ndarray], np.ndarray], least: float, most: float, count: int) -> np.ndarray:
    """Of `count` functions at once: the best point of a grid, and then golden sections around it."""
    grid = np.linspace(least, most, _GRID)
    best = np.argmin([loss(np.full(count, point)) for point in grid], axis=0)
    low, high = grid[np.maximum(best - 1, 0)], grid[np.minimum(best + 1, _GRID - 1)]
    inner = low + _GOLDEN * (high - low)
    value = loss(inner)
    for _ in range(_NARROWINGS):
        other = low + high - inner
        other_value = loss(other)
        worse, inner = np.where(other_value < value, (inner, other), (other, inner))
        value = np.minimum(value, other_value)
        low, high = np.where(worse < inner, (worse, high), (low, worse))
    return inner


def fit(
    counts: np.ndarray, columns: np.ndarray, groups: Sequence[str], controls: Mapping[str, str], *, alpha: float
) -> tuple[dict[str, Estimates], np.ndarray]:
    """The estimates of each group that has a control, and the size factors.

    `counts` are genes by samples. The design's `columns` begin with the groups'.
    """
    samples = [f"s{place}" for place in range(counts.shape[1])]
    design, batches = pd.DataFrame(columns, index=samples).add_prefix("x"), columns.shape[1] - len(groups)
    inference = (DefaultInference if batches else GroupInference)(n_cpus=1)
    table = pd.DataFrame(counts.T.astype(np.int64), index=samples, columns=list(map(str, range(len(counts)))))
    estimates = {}
    # It prints its tables, and warns of small designs, of which our own checks speak in the user's language.
    with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()):
        data = DeseqDataSet(counts=table, metadata=design.copy(), design=design, inference=inference, quiet=True)
        data.deseq2()
        for group, control in controls.items():
            contrast = contrast_of(group, control, groups, batches)
            test = DeseqStats(data, contrast=contrast, alpha=alpha, inference=inference, quiet=True)
            test.summary()
            titles = ("baseMean", "log2FoldChange", "lfcSE", "pvalue", "padj")
            estimates[group] = Estimates(*(test.results_df[name].to_numpy(float, copy=True) for name in titles))
    return estimates, data.obs["size_factors"].to_numpy()
