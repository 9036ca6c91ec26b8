"""Simulated proteomes with a known history, as proteins and a BED file."""

import numpy as np

from omap.io.fasta import write_fasta

RESIDUES = np.array(list("ACDEFGHIKLMNPQRSTVWY"))
# Roughly as in plant proteins.
FREQUENCIES = np.array([7, 2, 5, 7, 4, 6, 2, 5, 6, 10, 2, 4, 5, 4, 5, 9, 5, 7, 2, 3]) / 100


class Evolution:
    def __init__(self, seed):
        self.random = np.random.default_rng(seed)

    def protein(self, length=None):
        return "".join(self.random.choice(RESIDUES, length or self.random.integers(120, 260), p=FREQUENCIES))

    def proteins(self, count):
        return [self.protein() for _ in range(count)]

    def changed(self, protein, share):
        """With that share of its residues drawn anew, and a short deletion."""
        others = self.protein(len(protein))
        kept = self.random.random(len(protein)) >= share
        text = "".join(old if keep else new for old, new, keep in zip(protein, others, kept, strict=True))
        cut = self.random.integers(len(text))
        return text[:cut] + text[cut + self.random.integers(4) :]


def write_genome(folder, chromosomes, *, spacing=3000):
    """`chromosomes` holds proteins by gene id, in order. Gives the arguments of `omap run`."""
    folder.mkdir(parents=True, exist_ok=True)
    write_fasta(folder / "proteins.faa", {gene: text for genes in chromosomes.values() for gene, text in genes.items()})
    rows = (
        f"{name}\t{number * spacing}\t{number * spacing + 1000}\t{gene}\t0\t+\n"
        for name, genes in chromosomes.items()
        for number, gene in enumerate(genes)
    )
    (folder / "genes.bed").write_text("".join(rows))
    return ["--proteins", folder / "proteins.faa", "--annotation", folder / "genes.bed"]


def hexaploid(genes=80, seed=6):
    """Three subgenomes of two chromosomes, which descend from an older doubling. Each lost a tenth of its genes.

    `B2g017` is gene 17 of chromosome 2 in subgenome B: its homoeologues end in `2g017`, its old paralogues in `1g017`.
    """
    evolution = Evolution(seed)
    ancestor = evolution.proteins(genes)
    diploid = {number: [evolution.changed(protein, 0.15) for protein in ancestor] for number in (1, 2)}
    return {
        f"chr{number}{subgenome}": {
            f"{subgenome}{number}g{place:03d}": evolution.changed(protein, 0.03)
            for place, protein in enumerate(proteins)
            if evolution.random.random() > 0.1
        }
        for number, proteins in diploid.items()
        for subgenome in "ABD"
    }
