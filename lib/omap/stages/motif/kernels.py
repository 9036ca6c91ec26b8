"""The inner loops of motif discovery.

They release the interpreter's lock, so that plain threads can share them, and fill arrays that the caller made,
because Numba takes far longer to compile an allocation or an array expression than a loop.
"""

import math

import numpy as np

from omap.algorithms.compiled import kernel

# A window with smaller log odds than this is no site.
NEGLIGIBLE = -12.0
_NATS_PER_HALF_BIT = math.log(2) / 2


@kernel
def score_seeds(
    similarity: np.ndarray,
    codes: np.ndarray,
    bounds: np.ndarray,
    owner: int,
    first: int,
    width: int,
    repeats: int,
    diagonals: np.ndarray,
    out: np.ndarray,
) -> None:
    """Score consecutive windows of one protein by how far their best match in each protein exceeds chance.

    `similarity[a, j]` scores amino acid `a` against position `j`. Moving a seed on by one residue changes every
    comparison along its diagonal by two terms, so a seed costs the same at any width.
    """
    count, size = len(out), len(codes) - width
    for seed in range(count):
        start = first + seed
        row = diagonals[count - seed :]
        if seed == 0:
            for column in range(width):
                added = similarity[codes[start + column]][column:]
                for j in range(size):
                    row[j] += added[j]
        else:
            added, dropped, rest = similarity[codes[start + width - 1]][width:], similarity[codes[start - 1]], row[1:]
            for j in range(size - 1):
                rest[j] += added[j] - dropped[j]
            for column in range(width):
                row[0] += similarity[codes[start + column], column]
        total = 0.0
        for protein in range(len(bounds) - 1):
            low, high = bounds[protein], bounds[protein + 1]
            chance = math.log(high - low)
            if protein == owner:
                if not repeats:
                    continue
                low = start + width
            best, matches = np.int16(0), row[low:high]
            for j in range(len(matches)):
                best = max(best, matches[j])
            total += max(best * _NATS_PER_HALF_BIT - chance, 0.0)
        out[seed] = total


@kernel
def add_window_scores(codes: np.ndarray, matrix: np.ndarray, out: np.ndarray) -> None:
    """Add the matrix's score of each window to `out`."""
    for column in range(len(matrix)):
        scores, letters = matrix[column], codes[column:]
        for j in range(len(out)):
            out[j] += scores[letters[j]]


@kernel
def sum_placements(log_odds: np.ndarray, width: int, out: np.ndarray) -> None:
    """Set `out[j]` to the log of the summed odds of all non-overlapping placements of sites in the first j windows."""
    for j in range(len(log_odds)):
        without = out[j]
        out[j + 1] = without
        if log_odds[j] > NEGLIGIBLE:
            taken = log_odds[j] + out[max(j + 1 - width, 0)]
            out[j + 1] = max(without, taken) + math.log1p(math.exp(-abs(without - taken)))


@kernel
def predict_letters(letters: np.ndarray, alphas: np.ndarray, weights: np.ndarray, out: np.ndarray) -> None:
    """The probability of each site's letter given the sites before it, under a mixture of Dirichlet priors.

    `letters` is sites by columns. For each column, `alphas` holds the parameters (a row for each amino acid, then their
    sums) and `weights` the components' weights. Both are updated in place.
    """
    sums = alphas.shape[1] - 1
    for column in range(letters.shape[1]):
        weight, total = weights[column], alphas[column, sums]
        for site in range(len(letters)):
            if letters[site, column] >= sums:
                continue
            alpha = alphas[column, letters[site, column]]
            probability = 0.0
            for k in range(len(weight)):
                weight[k] *= alpha[k] / total[k]
                probability += weight[k]
                alpha[k] += 1
                total[k] += 1
            for k in range(len(weight)):
                # Arithmetic on denormal numbers is a hundred times slower.
                weight[k] = max(weight[k] / probability, 1e-200)
            out[site, column] = probability


@kernel
def count_gaps(scores: np.ndarray, cost: float, best: np.ndarray, source: np.ndarray, gaps: np.ndarray) -> None:
    """Align one site locally, and add one to `gaps[c]` where the alignment needs a gap before column c.

    `scores[c, s]` scores column c against the residue at shift s from its ungapped place.
    """
    columns, shifts = scores.shape
    top, column, shift, leader = 0.0, -1, 0, 0
    for c in range(columns):
        jump, origin = (best[c - 1, leader] - cost if c else 0.0), leader
        leader = 0
        for s in range(shifts):
            before, source[c, s] = 0.0, -1
            if c and best[c - 1, s] > before:
                before, source[c, s] = best[c - 1, s], s
            if jump > before:
                before, source[c, s] = jump, origin
            best[c, s] = before + scores[c, s]
            if best[c, s] > best[c, leader]:
                leader = s
        if best[c, leader] > top:
            top, column, shift = best[c, leader], c, leader
    while column > 0 and source[column, shift] >= 0:
        if source[column, shift] != shift:
            gaps[column] += 1
        shift = source[column, shift]
        column -= 1
