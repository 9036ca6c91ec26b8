"""Declares prepare, and runs it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from omap.engine.declaration import ANNOTATION, FASTA, Cost, Example, Input, Stage
from omap.engine.job import Job, Page
from omap.engine.outputs import Output
from omap.io.fasta import write_fasta
from omap.io.genes.gff import write_gff3
from omap.io.head import holding
from omap.io.markdown import escape
from omap.stages.prepare.gene_files import read_gene_set
from omap.stages.prepare.result import (
    CDS,
    EXON_CHAINS,
    GENE_LIST,
    GENES,
    GENOME,
    ISOFORMS,
    POSITIONS,
    PROTEINS,
    PrepareResult,
    Repair,
)
from omap.stages.prepare.review import review
from omap.stages.prepare.settings import PrepareParameters

_LISTED_CHROMOSOMES = 50


def compute(job: Job[PrepareParameters]) -> PrepareResult:
    found = read_gene_set({name: paths[0] for name, paths in job.files.items()}, job.archive, job.report_progress)
    job.warnings += found.warnings
    job.archive.writestr(GENES, GENE_LIST.dump_json(found.genes, exclude_defaults=True))
    job.archive.writestr(ISOFORMS, EXON_CHAINS.dump_json(found.other_exons))
    write_fasta(job.output("proteins.faa"), found.proteins)
    if found.cds:
        write_fasta(job.output("cds.fna"), found.cds)
    if found.chromosomes:
        write_gff3(job.output("genes.gff3"), found.genes, found.chromosomes)
    return PrepareResult(
        species=found.species,
        release=found.release,
        chromosomes=found.chromosomes,
        sources=found.sources,
        genes=len(found.genes),
        isoforms=found.isoforms,
        with_cds=len(found.cds),
        genes_by_chromosome=Counter(gene.chromosome for gene in found.genes if gene.chromosome),
        agreements=dict(found.agreements),
        repairs=[
            Repair(code=code, count=count, examples=found.tally.examples[code])
            for code, count in found.tally.counts.most_common()
        ],
    )


def present(result: PrepareResult, page: Page) -> None:
    page.output("input_report.md").write_text("\n\n".join(_report(result, page)) + "\n", encoding="utf-8")


def _report(result: PrepareResult, page: Page) -> Iterator[str]:
    def table(name: str, rows: Iterable[Iterable[str]]) -> str:
        columns = page.text(f"prepare.report.{name}.columns")
        lines = [columns, " | ".join("---" for _ in columns.split("|")), *(" | ".join(row) for row in rows)]
        return "\n".join(f"| {line} |" for line in lines)

    def heading(name: str) -> str:
        return f"## {page.text(f'prepare.report.{name}')}"

    yield f"# {page.text('prepare.output.input_report')}"
    yield escape(page.review.summary.text(page.language))
    if result.species:
        yield page.text("prepare.report.species", species=f"*{result.species}*")
    yield from (f"> {escape(warning.text(page.language))}" for warning in page.warnings)

    yield heading("inputs")
    sources = [
        (
            page.text(f"prepare.input.{source.input}"),
            escape(source.file),
            page.text(f"prepare.report.{source.input}", **source.model_dump()),
        )
        for source in result.sources
    ]
    yield table("inputs", sources)

    yield heading("checks")
    verdicts = {True: page.text("prepare.report.passed"), False: page.text("prepare.report.failed")}
    yield "\n".join(
        f"- **{verdicts[check.passed]}** {check.message.text(page.language)}" for check in page.review.checks
    )

    yield heading("repairs")
    repairs = [
        (page.text(f"prepare.repair.{repair.code}"), f"{repair.count:,}", escape("; ".join(repair.examples)))
        for repair in result.repairs
    ]
    yield table("repairs", repairs) if repairs else page.text("prepare.report.no_repairs")

    if result.chromosomes:
        yield heading("chromosomes")
        listed = [
            (escape(each.name), escape(each.label), f"{each.length:,}", f"{result.genes_by_chromosome[each.name]:,}")
            for each in result.chromosomes[:_LISTED_CHROMOSOMES]
        ]
        yield table("chromosomes", listed)
        if len(listed) < len(result.chromosomes):
            yield page.text("prepare.report.more_chromosomes", count=len(result.chromosomes) - len(listed))


STAGE = Stage(
    name="prepare",
    order=10,
    result_version=2,
    scope="genome",
    words=(
        *("prepare", "input check", "longest transcript", "extract the proteins"),
        *("输入整理", "数据准备", "准备数据", "整理输入", "检查输入", "预处理", "最长转录本", "提取蛋白序列"),
        "提取蛋白",
    ),
    inputs=(
        Input("genome", FASTA, recognise=holding("genome"), words="genome|assembly|基因组"),
        Input("annotation", ANNOTATION, recognise=holding("annotation"), words="annotation|gff|gff3|gtf|注释"),
        Input("proteins", FASTA, recognise=holding("proteins"), words="proteome|protein file|蛋白组|蛋白文件"),
        Input("cds", FASTA, recognise=holding("cds"), words="cds file|cds 文件"),
    ),
    requires=(PROTEINS,),
    provides=(PROTEINS, POSITIONS, CDS, GENOME),
    parameters=PrepareParameters,
    result=PrepareResult,
    files=(
        Output("proteins.faa", "fasta"),
        Output("cds.fna", "fasta", optional=True),
        Output("genes.gff3", "gff3", optional=True),
        Output("input_report.md", "markdown", main=True),
    ),
    cost=Cost(memory_mb=2000, seconds=30),
    example=Example(
        files={"genome": "genome.fa.gz", "annotation": "annotation.gff3.gz"},
        parameters={"prefix": "Ts"},
        expect={"genes.gff3": "\tCDS\t", "input_report.md": "GFF3"},
    ),
    compute=compute,
    review=review,
    present=present,
)
