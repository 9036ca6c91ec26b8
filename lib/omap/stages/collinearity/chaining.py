"""Chains hits into collinear blocks, with the scoring of MCScanX (Wang et al. 2012).

Genes are known by their numbers in genome order, and `chromosomes` gives each gene's chromosome as a number.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from omap.algorithms.compiled import kernel
from omap.stages.collinearity.homology import Hits, Integers

MATCH_SCORE = 50
GAP_PENALTY = 1
# Of the hits of one gene to genes this close together, only the best is an anchor: a tandem array counts once.
OVERLAP_WINDOW = 5


class Chain(NamedTuple):
    # Rows of the hits, in the order of `a`.
    rows: Integers
    score: int
    inverted: bool


def chain_hits(
    hits: Hits, chromosomes: tuple[Integers, Integers], *, within: bool, min_genes: int, max_gaps: int
) -> list[Chain]:
    """The best chains first take their anchors, so a pair lies in one block at most."""
    first, second = chromosomes[0][hits.a], chromosomes[1][hits.b]
    rows = np.arange(len(hits.a))
    rows = rows[_best_of_arrays(hits.a[rows], hits.b[rows], second[rows], hits.bits[rows])]
    rows = rows[_best_of_arrays(hits.b[rows], hits.a[rows], first[rows], hits.bits[rows])]
    rows = rows[np.lexsort((hits.b[rows], hits.a[rows], second[rows], first[rows]))]
    borders = np.flatnonzero(np.diff(first[rows]) | np.diff(second[rows])) + 1
    chains = [
        chain
        for group in np.split(rows, borders)
        if len(group) >= min_genes
        for chain in _chains(hits, group, min_genes * MATCH_SCORE, max_gaps)
    ]
    # A stretch that lies along itself is a run of tandem arrays, not a copied segment.
    return [chain for chain in chains if not (within and hits.b[chain.rows].min() <= hits.a[chain.rows[-1]])]


def chance_chains(pairs: Hits, anchors: int, cells: float, *, min_genes: int, max_gaps: int) -> float:
    """How many chains as tight as this one so many anchors would form, if they lay at random in the dot plot's cells.

    In a whole genome, five genes and 25 gaps keep chance out. In a part of one, each gene's best hits crowd closer.
    """
    areas = np.diff(pairs.a) * abs(np.diff(pairs.b))
    # Chernoff's bound on the number of ways to take as many steps with no greater a product of their areas.
    tilts = np.linspace(0, 8, 81)
    sums = (np.arange(1, max_gaps + 2) ** -tilts[:, None]).sum(axis=1)
    ways = (tilts * np.log(areas).sum() + 2 * len(areas) * np.log(sums)).min()
    # Each further length is one more try, so it gets half of the allowance of the last.
    tries = max(len(areas) - min_genes, 0) * np.log(2)
    return float(np.exp(min(np.log(2 * anchors) + len(areas) * np.log(anchors / cells) + ways + tries, 100)))


def _best_of_arrays(genes: Integers, partners: Integers, chromosomes: Integers, bits: np.ndarray) -> Integers:
    order = np.lexsort((partners, genes))
    apart = (np.diff(genes[order]) != 0) | (np.diff(chromosomes[order]) != 0)
    arrays = np.cumsum(np.concatenate([[True], apart | (np.diff(partners[order]) > OVERLAP_WINDOW)]))[: len(order)]
    ranked = np.lexsort((-bits[order], arrays))
    return order[ranked[np.unique(arrays[ranked], return_index=True)[1]]]


def _chains(hits: Hits, rows: Integers, least_score: int, max_gaps: int) -> Iterator[Chain]:
    """The chains between two chromosomes."""
    while len(rows):
        x, y = hits.a[rows], hits.b[rows]
        scores, links = zip(*(_link(x, y * sign, max_gaps) for sign in (1, -1)), strict=True)
        ends = np.concatenate(scores)
        worthy = np.flatnonzero(ends >= least_score)
        if not len(worthy):
            return
        taken = np.zeros(len(rows), bool)
        # A chain that runs into a better one is scored again in the next round, without the anchors that it lost.
        blocked = np.zeros((2, len(rows)), bool)
        for end in worthy[np.argsort(-ends[worthy], kind="stable")].tolist():
            inverted, anchor = divmod(end, len(rows))
            path = []
            while anchor >= 0 and not blocked[inverted, anchor]:
                path.append(anchor)
                anchor = links[inverted][anchor]
            blocked[inverted, path] = True
            if anchor < 0 and not taken[path].any():
                taken[path] = True
                yield Chain(rows[path[::-1]], int(ends[end]), bool(inverted))
        rows = rows[~taken]


@kernel
def _link(x: Integers, y: Integers, max_gaps: int) -> tuple[Integers, Integers]:
    """For anchors in the order of `x`: the score of the best rising chain that ends in each, and its last but one."""
    scores, links = np.empty(len(x), np.int64), np.empty(len(x), np.int64)
    for here in range(len(x)):
        scores[here], links[here] = MATCH_SCORE, -1
        for earlier in range(here - 1, -1, -1):
            across, up = x[here] - x[earlier] - 1, y[here] - y[earlier] - 1
            if across > max_gaps:
                break
            score = scores[earlier] + MATCH_SCORE - GAP_PENALTY * max(across, up)
            if across >= 0 and 0 <= up <= max_gaps and score > scores[here]:
                scores[here], links[here] = score, earlier
    return scores, links
