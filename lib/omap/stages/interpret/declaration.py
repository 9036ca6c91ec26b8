"""Interprets a person's genetic file or report. It belongs to no gene-family study."""

import re
from typing import Annotated, Literal

from pydantic import Field

from omap.core.messages import Message, say
from omap.engine.declaration import Cost, Example, Input, Stage
from omap.engine.job import Job, Page
from omap.engine.manifest import Citation, Finding, Review
from omap.engine.outputs import Output
from omap.engine.parameters import Parameters
from omap.interpret import interpret
from omap.interpret.exports import EXPORTS
from omap.interpret.result import Interpretation
from omap.interpret.sheet import joined, summary_of
from omap.io.head import Fit, Head

HTSLIB = Citation(
    text="Bonfield JK, Marshall J, Danecek P, et al. (2021) HTSlib: C library for reading/writing high-throughput "
    "sequencing data. GigaScience 10: giab007.",
    doi="10.1093/gigascience/giab007",
)
CLINVAR = Citation(
    text="Landrum MJ, Lee JM, Benson M, et al. (2018) ClinVar: improving access to variant interpretations and "
    "supporting evidence. Nucleic Acids Research 46: D1062-D1067.",
    doi="10.1093/nar/gkx1153",
)
CPIC = Citation(
    text="Relling MV, Klein TE (2011) CPIC: Clinical Pharmacogenetics Implementation Consortium of the "
    "Pharmacogenomics Research Network. Clinical Pharmacology & Therapeutics 89: 464-467.",
    doi="10.1038/clpt.2010.279",
)
_VCF = ("vcf", "vcf_bgzip", "gz", "tabular", "tabular.gz")
PAGE, RESULT = "interpretation.html", "interpretation.json"


class InterpretParameters(Parameters):
    sample: Annotated[str, Field(max_length=200)] = ""
    build: Literal["auto", "GRCh37", "GRCh38"] = "auto"


def compute(job: Job[InterpretParameters]) -> Interpretation:
    given = job.parameters
    build = None if given.build == "auto" else given.build
    result = interpret(job.files["file"][0], clinvar=job.file("clinvar"), sample=given.sample, build=build)
    if result.kind in ("vcf", "gvcf"):
        job.used("pysam", HTSLIB)
    job.citations += [CLINVAR] if any(counts.significance is not None for counts in result.counts) else []
    job.citations += [CPIC] if result.guidance else []
    job.warnings += [*result.notes, say("interpret.not_tested", genes=result.not_tested), say("interpret.disclaimer")]
    return result


def review(result: Interpretation, parameters: InterpretParameters) -> Review:
    first, *others = (
        Message(code=sentences[0].code, zh=joined(sentences, "zh"), en=joined(sentences, "en"))
        for sentences in summary_of(result)
    )
    return Review(
        summary=first,
        methods=[say("interpret.method", tables=result.allele_tables)],
        counts={"records": result.records, "samples": len(result.samples)},
        findings=[Finding(message=message, source=PAGE) for message in others],
    )


def present(result: Interpretation, page: Page) -> None:
    for name, write in EXPORTS.items():
        write(page.output(name), result, page.language)


def _is_vcf(head: Head) -> Fit:
    return head.signed(r"\A\s*##fileformat=VCF|^#CHROM\s+POS\s+ID")


def _are_genotypes(head: Head) -> Fit:
    calls = sum(len(row) in (4, 5) and bool(re.fullmatch(r"(?:rs|i|w[sg]?)\d+", row[0])) for row in head.rows)
    return Fit.SIGNATURE if calls > len(head.rows) / 2 else Fit.NONE


STAGE = Stage(
    name="interpret",
    order=1000,
    scope="file",
    words=(),
    result_version=2,
    inputs=(
        # Galaxy has no datatype for many of these, and calls them `gz`, `txt` or even `bed`.
        Input("file", ("data",), required=True, recognise={"vcf": _is_vcf, "genotypes": _are_genotypes}),
        Input("clinvar", _VCF, recognise={"vcf": _is_vcf}),
    ),
    parameters=InterpretParameters,
    result=Interpretation,
    files=(
        Output(PAGE, "html", main=True),
        Output(RESULT, "json"),
        Output("interpretation.xlsx", "xlsx"),
        Output("variants.tsv", "tabular"),
        Output("pharmacogenes.tsv", "tabular"),
    ),
    citations=(HTSLIB, CLINVAR, CPIC),
    cost=Cost(memory_mb=600, seconds=30),
    example=Example(files={"file": "person.vcf"}, expect={"pharmacogenes.tsv": "*2/*17", "variants.tsv": "rs4244285"}),
    compute=compute,
    review=review,
    present=present,
)
