"""Interprets a person's genetic file or report. It restates the data, and makes no diagnosis."""

from pathlib import Path

from omap.core.errors import InputError
from omap.interpret.alleles import allele_tables
from omap.interpret.calls import interpret_vcf
from omap.interpret.clinvar import open_clinvar
from omap.interpret.consumer import interpret_genotypes, is_genotype_text
from omap.interpret.guidelines import guidance_for, not_tested
from omap.interpret.reports import interpret_report, starts_a_report
from omap.interpret.result import Build, Interpretation
from omap.interpret.vcf import is_vcf
from omap.io.head import Head
from omap.io.text import read_head


def interpret(
    path: Path, *, clinvar: Path | None = None, sample: str = "", build: Build | None = None
) -> Interpretation:
    """`clinvar` is a ClinVar VCF. `build` is for a file that does not show its own."""
    head, tables = read_head(path), allele_tables()
    seen = Head(head)
    kind, text = seen.container, seen.text
    if head.startswith(b"BCF\2"):
        raise InputError("interpret.bcf", file=path.name)
    if is_vcf(text):
        with open_clinvar(clinvar) as known:
            result = interpret_vcf(path, tables, sample=sample, build=build, clinvar=known)
    elif is_genotype_text(text):
        with open_clinvar(clinvar) as known:
            result = interpret_genotypes(path, tables, build=build, clinvar=known)
    elif _is_no_report(seen):
        raise InputError("interpret.no_report", file=path.name)
    else:
        result = interpret_report(path, tables, kind)
    result.allele_tables = tables.version
    result.guidance = guidance_for(result.pharmacogenes)
    result.not_tested = not_tested()
    return result


def may_be_genetic(path: Path) -> bool:
    """Judged by a bounded head, which says nothing of a document's or a workbook's text."""
    head = Head.of(path)
    if head.container in ("document", "workbook") or is_vcf(head.text):
        return True
    return not _is_no_report(head) and (is_genotype_text(head.text) or starts_a_report(head.text))


def _is_no_report(head: Head) -> bool:
    """Sequences, or the output of HMMER, MEME, MCScanX or a tree's program."""
    return head.sequences not in ("", "annotation") or bool(
        head.signed(r"\A\s*(?:HMMER\d|\(\(|#NEXUS|MEME v)|^## Alignment")
    )
