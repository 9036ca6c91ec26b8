"""The sequences that primers are designed on, and checked against."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from omap.core.model import Gene, Interval, Member
from omap.io.genes.genome import Genome, reverse_complement
from omap.stages.prepare.result import Prepared


@dataclass(frozen=True)
class Template:
    bases: str
    coding: tuple[int, int]
    # The bases before each junction. None where the exons are unknown.
    junctions: list[int] | None


def _spliced(genome: Genome | None, gene: Gene, exons: Sequence[Interval]) -> str:
    bases = "".join(genome.fetch(gene.chromosome, exon) for exon in exons) if genome else ""
    return reverse_complement(bases) if gene.strand == "-" else bases


def _junctions(gene: Gene, exons: Sequence[Interval], *, skipped: int = 0) -> list[int]:
    lengths = [exon.length for exon in (exons[::-1] if gene.strand == "-" else exons)]
    return [place - skipped for place in accumulate(lengths[:-1]) if place > skipped]


def template_of(member: Member, genome: Genome | None, *, with_utrs: bool) -> Template:
    """The mRNA if it is wanted and holds the CDS, and else the CDS."""
    gene, cds = member.gene, member.cds
    mrna = _spliced(genome, gene, gene.exons) if with_utrs else ""
    if cds and (start := mrna.find(cds)) >= 0:
        return Template(mrna, (start, start + len(cds)), _junctions(gene, gene.exons))
    # A file of CDS may leave out the stop codon that the annotation counts.
    fits = gene.cds and sum(piece.length for piece in gene.cds) - gene.phase - len(cds) in range(-3, 6)
    return Template(cds, (0, len(cds)), _junctions(gene, gene.cds, skipped=gene.phase) if fits else None)


def all_transcripts(prepared: Prepared) -> Iterator[tuple[str, str]]:
    """Each with its gene's id."""
    others = prepared.other_exons or {}
    for gene in prepared.genes:
        cds = prepared.cds.get(gene.gene_id, "")
        own = [_spliced(prepared.genome, gene, exons) for exons in (gene.exons, *others.get(gene.gene_id, ()))]
        for bases in dict.fromkeys(filter(None, (own[0] if cds in own[0] else cds, *own[1:]))):
            yield gene.gene_id, bases
