"""Reference proteins of other species."""

import re
from pathlib import Path

from omap.core.errors import InputError
from omap.core.taxa import Taxon, species_mark
from omap.io.genes.gene_labels import part_paralogues
from omap.io.genes.gene_set import as_genes, choose
from omap.io.genes.joining import group_proteins
from omap.io.genes.loci import Tally
from omap.io.genes.sequences import read_proteins

_BASES = re.compile("[ACGTUN]*")


def read_references(path: Path) -> tuple[list[Taxon], int]:
    """One protein for each gene, and the number of records that are left out as empty or as further isoforms."""
    tally = Tally()
    entries = read_proteins(path, tally)
    if all(_BASES.fullmatch(entry.sequence) for entry in entries[:50]):
        raise InputError("phylogeny.reference_not_protein", file=path.name)
    part_paralogues(entries, tally)
    species = {entry.id: entry.species for entry in entries}
    chosen = choose(group_proteins(entries), [], set())
    taxa = [
        Taxon(
            name=gene.protein_id,
            gene=gene,
            protein=isoform.protein,
            species=species_mark(gene, species.get(gene.protein_id, "")),
        )
        for gene, (_, isoform) in zip(as_genes(chosen, tally), chosen, strict=True)
    ]
    return taxa, len(entries) + tally.counts["empty_sequence"] - len(taxa)
