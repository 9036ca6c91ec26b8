"""What scale a matrix of expression is on, and how its samples are made comparable."""

from collections.abc import Collection, Iterable, Sequence
from math import e

import numpy as np

from omap.core.errors import InputError

# With fewer rows, a matrix says too little about its own scale and its replicates.
WHOLE_MATRIX = 200
# A log2 level of 25 is 33 million; a whole transcriptome on a linear scale always has genes above 25.
HIGHEST_LOG = 25
# No family's members reach a million, and no linear transcriptome stays below 25, whatever its titles say.
_HIGHEST_MEMBER_LOG, _TRANSCRIPTOME = 20, 2000
BASES = {"log2": 2, "log10": 10, "ln": e}
# Fewer genes outside the family do not show how deeply a sample was sequenced.
_FEWEST_FOR_DEPTH = 10


def gene_level(transcripts: np.ndarray, *, logarithmic: bool) -> np.ndarray:
    """The sum of a gene's transcripts. Logarithms cannot be added, so there the highest transcript stands for it."""
    if logarithmic:
        return transcripts[np.argmax(np.nansum(transcripts, axis=1))]
    return np.where(np.isnan(transcripts).all(axis=0), np.nan, np.nansum(transcripts, axis=0))


def scale_of(values: np.ndarray, *, unit: str, logarithm: str) -> str:
    """`linear`, `counts` or a key of `BASES`, by what the titles say and the values allow. Asks where neither tells."""
    highest = np.nanmax(values)
    if np.nanmin(values) < 0 or (logarithm and highest < 2 * HIGHEST_LOG):
        return logarithm or "log2"
    if len(values) >= (_TRANSCRIPTOME if unit else WHOLE_MATRIX) and highest < HIGHEST_LOG:
        return "log2"
    if unit == "counts" or (not unit and looks_like_counts(values)):
        return "counts"
    if not unit and highest < _HIGHEST_MEMBER_LOG:
        raise InputError("expression.which_scale", highest=float(highest)).suggesting(values="log2")
    return "linear"


def size_factors(counts: np.ndarray, family: Collection[int]) -> np.ndarray | None:
    """Each sample's depth, as DESeq's median of ratios. None where too few rows lie outside the `family`'s."""
    known = np.nansum(counts, axis=0) > 0
    usable = np.asarray((counts[:, known] > 0).all(axis=1))
    if not known.any() or usable.sum() - usable[list(family)].sum() < _FEWEST_FOR_DEPTH:
        return None
    logs = np.log(counts[usable][:, known])
    factors = np.ones(counts.shape[1])
    factors[known] = np.exp(np.median(logs - logs.mean(axis=1, keepdims=True), axis=0))
    return factors


def looks_like_counts(values: np.ndarray) -> bool:
    """Whole numbers that do not add up to a million a sample, as rounded TPM would."""
    whole = np.all((values == np.round(values)) | np.isnan(values))
    return bool(whole and np.nanmin(values) >= 0 and not np.allclose(np.nansum(values, axis=0), 1e6, rtol=0.03))


def group_means(values: np.ndarray, groups: Iterable[Sequence[int]]) -> np.ndarray:
    masked = np.ma.masked_invalid(values)
    return np.column_stack([masked[:, places].mean(axis=1).filled(np.nan) for places in groups])
