"""From gene order and hits to blocks, neighbouring copies and each gene's kind of duplication."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from omap.core.model import Gene
from omap.stages.collinearity import homology
from omap.stages.collinearity.chaining import GAP_PENALTY, MATCH_SCORE, OVERLAP_WINDOW, Chain, chain_hits, chance_chains
from omap.stages.collinearity.homology import Hits, Integers, Proteome
from omap.stages.collinearity.result import PROXIMAL

_WINDOW_GENES = 60
_FAINT_CHAIN = 3
_CHANCE_BLOCKS = 1


class GeneOrder:
    """A species' genes, numbered along its chromosomes. Those with no position come last."""

    def __init__(self, genes: Sequence[Gene], proteins: dict[str, str]) -> None:
        numbers = {name: number for number, name in enumerate(dict.fromkeys(gene.chromosome for gene in genes))}
        self.genes = sorted(genes, key=lambda gene: (not gene.chromosome, numbers[gene.chromosome], gene.start))
        self.chromosomes = np.array([numbers[gene.chromosome] for gene in self.genes if gene.chromosome], np.int64)
        self.placed = len(self.chromosomes)
        self.proteins = [proteins[gene.gene_id] for gene in self.genes]

    @cached_property
    def proteome(self) -> Proteome:
        return Proteome(self.proteins)

    @property
    def median_spacing(self) -> float:
        """In bases, from one gene's start to the next's."""
        steps = np.diff([gene.start for gene in self.genes[: self.placed]])[np.diff(self.chromosomes) == 0]
        return float(np.median(steps)) if len(steps) else 0

    def around(self, numbers: Integers, margin: int) -> range:
        return range(max(numbers.min() - margin, 0), min(numbers.max() + margin + 1, self.placed))


@dataclass(frozen=True, kw_only=True)
class Rules:
    min_genes: int
    max_gaps: int
    evalue: float
    threads: int


class Match(NamedTuple):
    """A block, by gene numbers."""

    # In the order of the first genome.
    pairs: Hits
    inverted: bool
    score: float
    evalue: float


# Takes two genomes, which may be the same, and the number of hits wanted for a gene of each.
Search = Callable[[GeneOrder, GeneOrder, tuple[int, int]], Hits]


def builtin_search(one: GeneOrder, other: GeneOrder, limits: tuple[int, int], *, rules: Rules) -> Hits:
    """A quick search of everything, then a finer one along each faint chain, where old copies hide."""
    hits = homology.search(one.proteome, other.proteome, limits=limits, threads=rules.threads)
    anchors = _anchors(one, other, hits.significant(rules.evalue), limits)
    sides = one.chromosomes, other.chromosomes
    chains = chain_hits(anchors, sides, within=one is other, min_genes=_FAINT_CHAIN, max_gaps=rules.max_gaps)
    windows = (window for chain in chains for window in _along(chain, anchors, one, other, rules.max_gaps + 1))
    hits = homology.search_windows(one.proteome, other.proteome, windows, known=hits, keep=2, threads=rules.threads)
    return (neighbour_search(one, rules, known=hits) if one is other else hits).significant(rules.evalue)


def neighbour_search(genome: GeneOrder, rules: Rules, *, known: Hits = homology.NO_HITS) -> Hits:
    runs = (range(first, min(first + _WINDOW_GENES, genome.placed)) for first in range(0, genome.placed, _WINDOW_GENES))
    windows = ((run, genome.around(np.array(run), PROXIMAL)) for run in runs)
    proteome = genome.proteome
    hits = homology.search_windows(
        proteome, proteome, windows, known=known, keep=_WINDOW_GENES, reach=PROXIMAL, threads=rules.threads
    )
    return hits.significant(rules.evalue)


def _along(chain: Chain, hits: Hits, one: GeneOrder, other: GeneOrder, margin: int) -> Iterator[tuple[range, range]]:
    """Windows that cover the gaps of a chain, and as far beyond its ends as it could go on."""
    a, b = hits.a[chain.rows], hits.b[chain.rows]
    cuts = [0, *(np.flatnonzero(np.diff((a - a[0]) // _WINDOW_GENES)) + 1).tolist()]
    for first, last in zip(cuts, [*cuts[1:], len(a)], strict=True):
        beyond = margin if first == 0 or last == len(a) else 0
        yield one.around(a[first : last + 1], beyond), other.around(b[first : last + 1], beyond)


def _anchors(one: GeneOrder, other: GeneOrder, hits: Hits, limits: tuple[int, int]) -> Hits:
    best = homology.best_within(hits, limits[0]) if one is other else homology.best_between(hits, limits)
    return best.where((best.a < one.placed) & (best.b < other.placed))


def find_blocks(one: GeneOrder, other: GeneOrder, hits: Hits, limits: tuple[int, int], rules: Rules) -> list[Match]:
    anchors = _anchors(one, other, hits, limits)
    sides = one.chromosomes, other.chromosomes
    chains = chain_hits(anchors, sides, within=one is other, min_genes=rules.min_genes, max_gaps=rules.max_gaps)
    cells = one.placed * other.placed / (2 if one is other else 1)

    def unlikely(scattered: int) -> Iterator[Match]:
        for chain in chains:
            pairs = anchors.where(chain.rows)
            count = max(scattered, len(chain.rows))
            evalue = chance_chains(pairs, count, cells, min_genes=rules.min_genes, max_gaps=rules.max_gaps)
            if evalue <= _CHANCE_BLOCKS:
                yield Match(pairs, chain.inverted, chain.score, evalue)

    # In a polyploid most anchors lie in plain blocks, and those are no part of the noise.
    kept = unlikely(len(anchors.a) - sum(len(block.pairs.a) for block in unlikely(len(anchors.a))))
    return sorted(kept, key=lambda block: (block.pairs.a[0], block.pairs.b[0]))


def neighbours(genome: GeneOrder, hits: Hits) -> Hits:
    """The tandem and proximal pairs, in genome order, however many better hits their genes have elsewhere."""
    near = hits.where((hits.b < genome.placed) & (hits.b - hits.a <= PROXIMAL))
    near = near.where(genome.chromosomes[near.a] == genome.chromosomes[near.b])
    # Two models of one stretch of DNA are no copies of each other.
    starts, ends = np.array([(gene.start, gene.end) for gene in genome.genes]).T
    shared = np.minimum(ends[near.a], ends[near.b]) - starts[near.b]
    near = near.where(2 * shared <= np.minimum((ends - starts)[near.a], (ends - starts)[near.b]))
    return near.where(np.lexsort((near.b, near.a)))


def classify(count: int, evidence: Mapping[str, Sequence[Hits]], *, otherwise: str) -> list[str]:
    """Each gene gets the last of the kinds in whose pairs it stands."""
    kinds = np.full(count, otherwise, object)
    for kind, groups in evidence.items():
        for pairs in groups:
            genes = np.concatenate([pairs.a, pairs.b])
            kinds[genes[genes < count]] = kind
    return kinds.tolist()


def share_in_families(genome: GeneOrder, *, threads: int) -> float:
    """The share of the proteins that lie in large groups of homologues: about all of them, in a family's file."""
    count = len(genome.genes)
    hits = homology.search(genome.proteome, genome.proteome, limits=(5, 5), threads=threads).significant(1e-3)
    _, groups = connected_components(coo_array((hits.bits, (hits.a, hits.b)), shape=(count, count)), directed=False)
    sizes = np.bincount(groups)
    return float(sizes[sizes >= min(max(10, count / 25), count / 2)].sum() / count)


def mcscanx_parameters(rules: Rules) -> dict[str, float]:
    return {
        "MATCH_SCORE": MATCH_SCORE,
        "MATCH_SIZE": rules.min_genes,
        "GAP_PENALTY": -GAP_PENALTY,
        "OVERLAP_WINDOW": OVERLAP_WINDOW,
        "E_VALUE": rules.evalue,
        "MAX GAPS": rules.max_gaps,
    }
