"""Finds ungapped motifs in unaligned proteins, one after another, after Bailey and Elkan (1994)."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import numpy as np

from omap.algorithms.weight_matrices import integer_scores, tail_probabilities
from omap.stages.motif import kernels
from omap.stages.motif.fitting import LONGEST_GAP, Fit, Shape, fit_motif
from omap.stages.motif.residues import BLOCKED, WIDEST_SEED, Residues, count_letters
from omap.stages.motif.result import SIGNIFICANCE, Motif, Site

# Each seed is compared with every residue. Past this many, a sample of proteins gives them, so time grows linearly.
MOST_SEEDS = 25_000
_SEED_WIDTH_STEP = 1.7
_CANDIDATES_PER_WIDTH = 4


def discover_motifs(proteins: Mapping[str, str], shape: Shape, *, count: int, seed: int, threads: int) -> list[Motif]:
    """Up to `count` significant motifs of the proteins, which are keyed by gene id. No two sites overlap."""
    # Every segment of two identical proteins would pass for a motif, so each sequence is searched once.
    genes_of = defaultdict(list)
    # The order of the input must not matter.
    for gene_id in sorted(proteins):
        genes_of[proteins[gene_id]].append(gene_id)
    residues = Residues(list(genes_of), margin=max(shape.max_width, WIDEST_SEED) + LONGEST_GAP)
    order = np.random.default_rng(seed).permutation(len(genes_of))
    sources = order[np.cumsum(residues.lengths[order]) - residues.lengths[order] < MOST_SEEDS]
    searches = [_Search(residues, shape, width, sources) for width in _seed_widths(shape)]
    motifs: list[Motif] = []
    with ThreadPoolExecutor(threads) as pool:
        while len(motifs) < count:
            fits = [fit for found in pool.map(_Search.candidates, searches) for fit in found]
            best = min(fits, key=lambda fit: fit.log_evalue, default=None)
            if best is None or best.log_evalue > math.log(SIGNIFICANCE):
                break
            motifs.append(_describe(residues, best, list(genes_of.values())))
            residues.block(best.starts, best.width)
    motifs.sort(key=lambda motif: motif.log10_evalue)
    return [motif.model_copy(update={"number": number}) for number, motif in enumerate(motifs, 1)]


def _seed_widths(shape: Shape) -> list[int]:
    """Widest first, since those take longest. A motif grows past the widest seed when it is resized."""
    widest = max(shape.min_width, min(shape.max_width, WIDEST_SEED))
    steps = math.ceil(math.log(widest / shape.min_width, _SEED_WIDTH_STEP))
    return sorted({round(width) for width in np.geomspace(shape.min_width, widest, steps + 1)}, reverse=True)


class _Search:
    """The seeds of one width and the motifs grown from them, kept from one round to the next."""

    def __init__(self, residues: Residues, shape: Shape, width: int, sources: np.ndarray) -> None:
        self.residues, self.shape, self.width, self.sources = residues, shape, width, sources
        self.scores: np.ndarray | None = None
        self.fits: dict[int, Fit] = {}

    def candidates(self) -> list[Fit]:
        """The fits that the last motif left whole, and new ones for those it did not."""
        residues = self.residues
        self.fits = {
            start: fit for start, fit in self.fits.items() if residues.letters(fit.starts, fit.width).max() < BLOCKED
        }
        untried = residues.is_free(self.width)
        for start, fit in self.fits.items():
            self._exclude(untried, start, fit)
        seeds = self._best_seeds(untried)
        for _, start in zip(range(max(_CANDIDATES_PER_WIDTH - len(self.fits), 1)), seeds, strict=False):
            grown = fit_motif(residues, start, self.width, self.shape)
            self._exclude(untried, start, grown)
            if grown:
                self.fits[start] = grown
        return list(self.fits.values())

    def _exclude(self, untried: np.ndarray, start: int, fit: Fit | None) -> None:
        """A seed that is centred on a tried one, or on a site grown from that, would only give the same motif."""
        half = self.width // 2
        untried[start - half : start + half + 1] = False
        if fit:
            untried[fit.starts[:, None] + np.arange(fit.width) - half] = False

    def _best_seeds(self, untried: np.ndarray) -> Iterator[int]:
        """Best first. Blocking sites only lowers scores, so a seed is scored again only when its old score leads."""
        if self.scores is None:
            self.scores = np.zeros(len(untried))
            for protein in self.sources:
                self._score(self.scores, self.residues.bounds[protein], self.residues.lengths[protein] - self.width + 1)
        scores, fresh = self.scores, set[int]()
        while True:
            places = np.flatnonzero(untried & (scores > 0))
            while len(places) and (start := int(places[np.argmax(scores[places])])) not in fresh:
                # Neighbours went stale together, and cost little more.
                first = max(start - self.width, self.residues.bounds[self.residues.owners(np.array(start))])
                self._score(scores, first, start + self.width - first)
                fresh.update(range(first, start + self.width))
            if not len(places) or scores[start] <= 0:
                return
            yield start

    def _score(self, scores: np.ndarray, first: int, count: int) -> None:
        residues = self.residues
        if count > 0:
            kernels.score_seeds(
                residues.similarity,
                residues.codes,
                residues.bounds,
                int(residues.owners(np.array(first))),
                int(first),
                min(self.width, WIDEST_SEED),
                int(self.shape.repeats),
                np.zeros(len(residues.codes) + count, np.int16),
                scores[first : first + count],
            )


def _describe(residues: Residues, fit: Fit, gene_ids: list[list[str]]) -> Motif:
    """`gene_ids` holds, for each sequence, the genes that encode it. All of them get its sites."""
    carriers = [gene_ids[owner] for owner in residues.owners(fit.starts)]
    starts = np.repeat(fit.starts, [len(genes) for genes in carriers])
    letters = residues.letters(starts, fit.width)
    counts = count_letters(letters)
    scores = integer_scores(residues.smooth(counts), residues.background, steps_per_bit=10)
    # An ambiguous residue scores as the worst letter does.
    totals = np.pad(scores, ((0, 0), (0, 1)))[np.arange(fit.width), letters].sum(axis=1)
    p_values = tail_probabilities(scores, residues.background)[totals]
    offsets = starts - residues.bounds[residues.owners(starts)]
    counts[counts.sum(axis=1) == 0] = residues.background
    return Motif(
        number=0,
        frequencies=(counts / counts.sum(axis=1, keepdims=True)).round(6).tolist(),
        log10_evalue=round(fit.log_evalue / math.log(10), 3),
        sites=[
            Site(gene_id=gene_id, start=offset + 1, end=offset + fit.width, p_value=float(f"{p_value:.2e}"))
            for gene_id, offset, p_value in zip(chain.from_iterable(carriers), offsets, p_values, strict=True)
        ],
    )
