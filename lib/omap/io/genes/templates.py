"""A member's spliced transcript."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from omap.core.model import Gene, Interval, Member
from omap.io.genes.genome import Genome, reverse_complement


@dataclass(frozen=True)
class Template:
    bases: str
    coding: tuple[int, int]
    # The bases before each junction. None where the exons are unknown.
    junctions: list[int] | None


def spliced(genome: Genome | None, gene: Gene, exons: Sequence[Interval]) -> str:
    bases = "".join(genome.fetch(gene.chromosome, exon) for exon in exons) if genome else ""
    return reverse_complement(bases) if gene.strand == "-" else bases


def _junctions(gene: Gene, exons: Sequence[Interval], *, skipped: int = 0) -> list[int]:
    lengths = [exon.length for exon in (exons[::-1] if gene.strand == "-" else exons)]
    return [place - skipped for place in accumulate(lengths[:-1]) if place > skipped]


def template_of(member: Member, genome: Genome | None, *, with_utrs: bool) -> Template:
    """The mRNA if it is wanted and holds the CDS, and else the CDS."""
    gene, cds = member.gene, member.cds
    mrna = spliced(genome, gene, gene.exons) if with_utrs else ""
    if cds and (start := mrna.find(cds)) >= 0:
        return Template(mrna, (start, start + len(cds)), _junctions(gene, gene.exons))
    # A file of CDS may leave out the stop codon that the annotation counts.
    fits = gene.cds and sum(piece.length for piece in gene.cds) - gene.phase - len(cds) in range(-3, 6)
    return Template(cds, (0, len(cds)), _junctions(gene, gene.cds, skipped=gene.phase) if fits else None)
