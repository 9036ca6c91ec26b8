"""The sequences that primers are checked against."""

from collections.abc import Iterator

from omap.io.genes.templates import spliced
from omap.stages.prepare.result import Prepared


def all_transcripts(prepared: Prepared) -> Iterator[tuple[str, str]]:
    """Each with its gene's id."""
    others = prepared.other_exons or {}
    for gene in prepared.genes:
        cds = prepared.cds.get(gene.gene_id, "")
        own = [spliced(prepared.genome, gene, exons) for exons in (gene.exons, *others.get(gene.gene_id, ()))]
        for bases in dict.fromkeys(filter(None, (own[0] if cds in own[0] else cds, *own[1:]))):
            yield gene.gene_id, bases
