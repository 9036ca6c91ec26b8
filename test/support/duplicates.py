"""Results of collinearity, written down and not searched for. Gene `g7` is the eighth of the genome."""

import numpy as np

from omap.core.model import Chromosome, Gene, Member
from omap.stages.collinearity.block_places import block_of, species_of
from omap.stages.collinearity.homology import Hits
from omap.stages.collinearity.matching import GeneOrder, Match
from omap.stages.collinearity.result import Collinearity, Neighbours

SPACING = 40_000


def gene_order(sizes):
    places = [(name, SPACING * place + 1) for name, size in sizes.items() for place in range(size)]
    genes = [
        Gene(gene_id=f"g{number}", protein_id="", chromosome=name, start=start, end=start + 2000)
        for number, (name, start) in enumerate(places)
    ]
    return GeneOrder(genes, {gene.gene_id: "M" for gene in genes})


def collinearity_of(genomes, blocks, tandem=()):
    """`genomes` hold their sequences' numbers of genes, by prefix. A block is its other species and its pairs."""
    orders = [gene_order(sizes) for sizes in genomes.values()]
    species = []
    for (prefix, sizes), order in zip(genomes.items(), orders, strict=True):
        sequences = [Chromosome(name=name, label=name, length=SPACING * size) for name, size in sizes.items()]
        species.append(species_of(order, sequences, prefix=prefix, name="", long_enough=20))
    placed = []
    for number, (other, pairs) in enumerate(blocks):
        a, b = np.array(pairs).T
        match = Match(Hits(a, b, np.full(len(a), 100.0 + number), np.zeros(len(a))), bool(b[0] > b[-1]), 0, 0)
        placed.append(block_of(number, match, other, orders, homoeologous=False))
    return Collinearity(
        species=species,
        blocks=placed,
        neighbours=[Neighbours(f"g{a}", f"g{b}", "tandem") for a, b in tandem],
        kinds={gene.gene_id: "dispersed" for gene in orders[0].genes},
        imported=False,
        hit_limit=5,
    )


def genome_with(genes, *, segmental, tandem=()):
    return collinearity_of({"Ts": {"Chr1": genes // 2, "Chr2": genes // 2}}, [(0, segmental)], tandem)


def members_of(numbers, sizes=None, name="X"):
    """A number past the genome's end is a member with no position."""
    genes = dict(enumerate(gene_order(sizes or {"Chr1": 500, "Chr2": 500}).genes))
    return [
        Member(name=f"{name}{number}", gene=genes.get(number, Gene(gene_id=f"g{number}", protein_id="")), protein="M")
        for number in numbers
    ]
