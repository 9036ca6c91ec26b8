"""The tables and sequences of an identified family."""

from collections.abc import Iterator

from omap.analysis.identification import Candidate, Identification
from omap.messages import Language, Message, say
from omap.model import Family

Row = tuple[object, ...]

MEMBERS = ("name", "gene_id", "protein_id", "chromosome", "start", "end", "strand", "length", "domains", "flags")
CANDIDATES = (
    *("gene_id", "decision", "reason", "reason_code", "flags", "name", "protein_id", "length", "domains"),
    *("score", "evalue", "coverage", "closest_reference", "identity"),
)
DOMAINS = (
    *("name", "gene_id", "domain", "accession", "start", "end"),
    *("score", "evalue", "coverage", "defining", "profile"),
)
UNANNOTATED = (
    *("chromosome", "start", "end", "strand", "status", "domain", "score", "coverage", "pieces", "stops"),
    *("frameshifts", "nearest_gene", "peptide"),
)


def member_rows(result: Identification) -> Iterator[Row]:
    flags = {candidate.gene_id: candidate.flags for candidate in result.candidates}
    for member in result.members:
        gene = member.gene
        place = (gene.chromosome, gene.start, gene.end, gene.strand) if gene.chromosome else (None,) * 4
        domains = ",".join(domain.name for domain in member.domains)
        yield (
            member.name,
            gene.gene_id,
            gene.protein_id,
            *place,
            len(member.protein),
            domains,
            ",".join(flags[gene.gene_id]),
        )


def domain_rows(result: Family) -> Iterator[Row]:
    for member in result.members:
        for each in member.domains:
            numbers = each.start, each.end, each.score, each.evalue, each.coverage
            yield (
                member.name,
                member.gene.gene_id,
                each.name,
                each.accession,
                *numbers,
                "yes" if each.defining else "no",
                each.profile,
            )


def candidate_rows(result: Identification, language: Language) -> Iterator[Row]:
    for each in result.candidates:
        yield (
            *(each.gene_id, each.decision, reason_of(each).text(language), each.reason, ",".join(each.flags)),
            *(each.name, each.protein_id, each.length, ",".join(each.domains)),
            *(_number(each.score, ".1f"), _number(each.evalue, ".2g"), _number(each.coverage, ".2f")),
            *(each.closest_reference, _number(each.identity, ".1f")),
        )


def unannotated_rows(result: Identification) -> Iterator[Row]:
    for locus in result.unannotated or ():
        values = locus.model_dump() | {"score": f"{locus.score:.1f}", "coverage": f"{locus.coverage:.2f}"}
        yield tuple(values[column] for column in UNANNOTATED)


def reason_of(candidate: Candidate) -> Message:
    numbers = {"score": candidate.score or 0, "evalue": candidate.evalue or 0, "coverage": candidate.coverage or 0}
    return say(f"identify.reason.{candidate.reason}", domain=candidate.domain, copies=candidate.copies, **numbers)


def _number(value: float | None, form: str) -> str:
    return "" if value is None else format(value, form)
