"""Where a family lies in its genome: chromosomes, gene density and gene clusters."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from statistics import median

from omap.algorithms.chromosomes import chromosomes_among
from omap.core.model import Chromosome, Gene
from omap.stages.karyotype.result import Karyotype, Place, Track

DRAWS = 20_000


def karyotype_of(
    sequences: Sequence[Chromosome], genes: Sequence[Gene], names: Mapping[str, str], *, spacers: int, distance: int
) -> Karyotype:
    """`names` are the members' names, by gene id."""
    by_sequence = defaultdict(list)
    for gene in sorted(genes, key=lambda gene: gene.start):
        by_sequence[gene.chromosome].append(gene)
    chromosomes = chromosomes_among(sequences, {name: len(held) for name, held in by_sequence.items()})
    carriers = {gene.chromosome for gene in genes if gene.gene_id in names}
    shown = [sequence for sequence in sequences if sequence.name in chromosomes or sequence.name in carriers]
    whole_annotation = len(genes) - len(by_sequence[""]) >= 5 * len(names)
    window = _window(shown, by_sequence) if whole_annotation and chromosomes else None
    tracks, clusters = [], 0
    for sequence in shown:
        held = by_sequence[sequence.name]
        places = []
        for run in runs_of(held, names, spacers=spacers, distance=distance):
            clusters += len(run) > 1
            places += [_place(gene, names[gene.gene_id], clusters if len(run) > 1 else None) for gene in run]
        tracks.append(
            Track(
                **dict(sequence),
                is_chromosome=sequence.name in chromosomes,
                genes=len(held),
                density=_density(held, sequence.length, window) if window else [],
                members=places,
            )
        )
    return Karyotype(tracks=tracks, window=window)


def runs_of(genes: Sequence[Gene], members: Collection[str], *, spacers: int, distance: int) -> list[list[Gene]]:
    """The members among one sequence's ordered genes, with near neighbours together."""
    runs: list[list[Gene]] = []
    previous = 0
    for rank, gene in enumerate(genes):
        if gene.gene_id in members:
            if not (runs and rank - previous - 1 <= spacers and gene.start - runs[-1][-1].end - 1 <= distance):
                runs.append([])
            runs[-1].append(gene)
            previous = rank
    return runs


def unevenness(chromosomes: Sequence[Track]) -> float:
    """The chance of so uneven a spread, if members fell on chromosomes in proportion to their genes.

    A gene cluster arose in one place, so it counts once. The counts are too small for the chi-squared distribution.
    """
    import numpy as np

    tracks = [track for track in chromosomes if track.genes]
    loci = np.array([len({place.cluster or place.gene_id for place in track.members}) for track in tracks])
    shares = np.array([track.genes for track in tracks]) / sum(track.genes for track in tracks)
    expected = shares * loci.sum()
    counts = np.vstack([loci, np.random.default_rng(0).multinomial(loci.sum(), shares, DRAWS)])
    statistics = ((counts - expected) ** 2 / expected).sum(axis=1)
    return float(np.mean(statistics >= statistics[0] - 1e-9))


def _place(gene: Gene, name: str, cluster: int | None) -> Place:
    return Place(name=name, gene_id=gene.gene_id, start=gene.start, end=gene.end, strand=gene.strand, cluster=cluster)


def _window(sequences: Sequence[Chromosome], genes: Mapping[str, Sequence[Gene]]) -> int:
    """A round size that holds enough genes to show more than noise."""
    spacing = median(sequence.length / max(len(genes[sequence.name]), 1) for sequence in sequences)
    least = max(max(sequence.length for sequence in sequences) / 160, 8 * spacing)
    return next(size for power in range(2, 13) for step in (1, 2, 5) if (size := step * 10**power) >= least)


def _density(genes: Sequence[Gene], length: int, window: int) -> list[float]:
    windows = max(round(length / window), 1)
    counts = Counter(min(((gene.start + gene.end) // 2 - 1) * windows // length, windows - 1) for gene in genes)
    return [round(counts[number] * windows * 1e6 / length, 2) for number in range(windows)]
