"""From genes' numbers to their ids and places: species and blocks as tables and figures take them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from omap.algorithms.chromosomes import chromosomes_among
from omap.core.model import Chromosome
from omap.stages.collinearity.matching import GeneOrder, Match
from omap.stages.collinearity.result import Block, Pair, Species, Track

_DRAWN_SCAFFOLDS = 20
_DENSITY_WINDOWS = 700


def species_of(
    genome: GeneOrder, sequences: Sequence[Chromosome], *, prefix: str, name: str, long_enough: int
) -> Species:
    """A sequence of `long_enough` genes has room for blocks."""
    counts = Counter(gene.chromosome for gene in genome.genes[: genome.placed])
    window, tracks = _tracks(genome, sequences)
    return Species(
        prefix=prefix,
        name=name,
        genes=len(genome.genes),
        unplaced=len(genome.genes) - genome.placed,
        chainable=sum(count for count in counts.values() if count >= long_enough),
        window=window,
        tracks=tracks,
    )


def block_of(number: int, match: Match, species: int, genomes: Sequence[GeneOrder], *, homoeologous: bool) -> Block:
    ours = [genomes[0].genes[gene] for gene in match.pairs.a]
    theirs = [genomes[species].genes[gene] for gene in match.pairs.b]
    return Block(
        number=number,
        species=species,
        chromosome_a=ours[0].chromosome,
        chromosome_b=theirs[0].chromosome,
        span_a=(min(gene.start for gene in ours), max(gene.end for gene in ours)),
        span_b=(min(gene.start for gene in theirs), max(gene.end for gene in theirs)),
        inverted=match.inverted,
        homoeologous=homoeologous,
        score=match.score,
        evalue=match.evalue,
        pairs=[
            Pair(a.gene_id, b.gene_id, (a.start + a.end) // 2, (b.start + b.end) // 2, float(f"{e:.1e}"), round(bits))
            for a, b, e, bits in zip(ours, theirs, match.pairs.evalue, match.pairs.bits, strict=True)
        ],
    )


def _tracks(genome: GeneOrder, sequences: Sequence[Chromosome]) -> tuple[int, list[Track]]:
    """The window of the gene densities, and the sequences that carry genes."""
    starts = defaultdict(list)
    for gene in genome.genes[: genome.placed]:
        starts[gene.chromosome].append(gene.start)
    counts = {name: len(places) for name, places in starts.items()}
    major = chromosomes_among(sequences, counts) or sorted(counts, key=lambda name: -counts[name])[:_DRAWN_SCAFFOLDS]
    carriers = [sequence for sequence in sequences if sequence.name in counts]
    windows = min(_DENSITY_WINDOWS, genome.placed // 10 + 1)
    window = sum(sequence.length for sequence in carriers if sequence.name in major) // windows + 1

    def track(sequence: Chromosome) -> Track:
        density = np.bincount(np.array(starts[sequence.name]) // window, minlength=sequence.length // window + 1)
        drawn = sequence.name in major
        return Track(**dict(sequence), major=drawn, density=density.tolist() if drawn else [])

    return window, [track(sequence) for sequence in carriers]
