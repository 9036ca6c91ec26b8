"""Declares pep, and runs it."""

from omap.core.model import Family
from omap.engine.declaration import Cost, Example, Need, Stage
from omap.engine.job import Job, Page
from omap.engine.manifest import Citation
from omap.engine.outputs import Figure, Output
from omap.engine.parameters import Parameters
from omap.io import markdown
from omap.stages.pep.options import PropertyOptions
from omap.stages.pep.properties import properties_of
from omap.stages.pep.result import PROPERTIES, PropertyRow, Protein, Result
from omap.stages.pep.review import review

PROTPARAM = Citation(
    text="Gasteiger E, Hoogland C, Gattiker A, et al. (2005) Protein identification and analysis tools on the ExPASy "
    "server. In: The Proteomics Protocols Handbook, 571-607.",
    doi="10.1385/1-59259-890-0:571",
)
BIOPYTHON = Citation(
    text="Cock PJA, Antao T, Chang JT, et al. (2009) Biopython: freely available Python tools for computational "
    "molecular biology and bioinformatics. Bioinformatics 25: 1422-1423.",
    doi="10.1093/bioinformatics/btp163",
)


def compute(job: Job[Parameters]) -> Result:
    proteins = [
        Protein(
            name=member.name,
            gene_id=member.gene.gene_id,
            internal_stop="internal_stop" in member.gene.flags,
            starts_with_methionine=member.protein.startswith("M"),
            **dict(properties_of(member.protein)),
        )
        for member in job.upstream["identify"].result(Family).members
    ]
    job.write_table(PROPERTIES, (PropertyRow(**dict(protein)) for protein in proteins))
    job.used("biopython", PROTPARAM, BIOPYTHON)
    return Result(proteins=proteins)


def present(result: Result, page: Page) -> None:
    columns = [column.title(page.language) for column in PROPERTIES.columns.values()]
    blocks = [
        f"# {markdown.escape(page.text('pep.report.title', family=page.family))}",
        markdown.escape(page.review.summary.text(page.language)),
        markdown.grid(columns, ([*PropertyRow(**dict(protein)).cells()] for protein in result.proteins)),
    ]
    sections = {
        "findings": [finding.message for finding in page.review.findings],
        "checks": [check.message for check in page.review.checks],
        "methods": page.review.methods,
    }
    for name, messages in sections.items():
        if messages:
            heading = page.text(f"pep.report.{name}")
            blocks += [f"## {heading}", markdown.bullets(message.text(page.language) for message in messages)]
    page.output("pep_report.md").write_text("\n\n".join(blocks) + "\n", encoding="utf-8")


STAGE = Stage(
    name="pep",
    order=30,
    section="members",
    words=(
        *("pep", "protparam", "physicochemical", "protein properties", "isoelectric", "molecular weight", "gravy"),
        *("pi", "mw", "properties", "physiochemical", "physical and chemical", "instability index", "hydropathy"),
        *("理化", "蛋白性质", "蛋白特性", "等电点", "分子量", "亲水性", "疏水性", "不稳定系数", "脂肪系数", "性质"),
        *("物理化学", "基本性质", "蛋白质性质", "亲疏水性"),
    ),
    needs=(Need("identify"),),
    parameters=Parameters,
    result=Result,
    tables=(PROPERTIES,),
    figures=(
        Figure(
            "pep_properties",
            "omap.stages.pep.figures:draw",
            PropertyOptions,
            words="properties figure|property plot|理化性质图|理化性质|性质图",
            main=True,
        ),
    ),
    files=(Output("pep_report.md", "markdown"),),
    citations=(PROTPARAM, BIOPYTHON),
    cost=Cost(memory_mb=500, seconds=3),
    example=Example(expect={PROPERTIES.name: "TsSPL6", "pep_report.md": "GRAVY"}),
    compute=compute,
    review=review,
    present=present,
)
