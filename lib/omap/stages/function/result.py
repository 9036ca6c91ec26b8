"""The members' terms, and those that the family has more often than the genome."""

from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel

from omap.core.rows import Column, GeneId, Name, Row, column
from omap.engine.outputs import Table
from omap.stages.function.ontology import broader_terms
from omap.stages.function.words import TERM_WORDS

SIGNIFICANCE = 0.05
# Per cent, with a reference whose terms a member takes.
LEAST_IDENTITY = 40
_ID = Column("Term", "条目", words="go id|go 编号", is_category=True, goes_with="term_name")
_NAME = Column("Name of the term", "条目名称", is_category=True, values=TERM_WORDS)
Aspect = Annotated[
    str,
    Column(
        "Aspect",
        "本体类别",
        is_category=True,
        terms="function.aspect",
        words="ontology|category?|大类|类别?",
        values={
            "pathway": "pathway?|通路?",
            "process": "bp?|生物学过程",
            "function": "mf?",
            "component": "cc?|细胞成分",
        },
    ),
]
Restates = Annotated[bool, Column("Restates the domain", "仅重复结构域", is_detail=True)]


class TermRow(Row):
    """One of a member's most specific terms, which implies its ancestors."""

    name: Name
    gene_id: GeneId
    term: Annotated[str, replace(_ID, broader=broader_terms)]
    source: str = column("Source of the term", "注释来源", is_category=True, is_detail=True)
    term_name: Annotated[str, replace(_NAME, broader=broader_terms)]
    aspect: Aspect
    restates_domain: Restates


class KeggRow(Row):
    name: Name
    gene_id: GeneId
    term: str = column("KEGG number", "KEGG 编号", words="ko?|ko number", is_category=True)


class EnrichmentRow(Row):
    term: Annotated[str, _ID]
    term_name: Annotated[str, _NAME]
    aspect: Aspect
    members: int = column("Members with the term", "带有该条目的成员")
    annotated_members: int = column("Annotated members", "有注释的成员", is_detail=True)
    genes: int = column("Genes with the term", "带有该条目的基因")
    annotated_genes: int = column("Annotated genes", "有注释的基因", is_detail=True)
    fold: float = column("Fold enrichment", "富集倍数", form=".2f")
    p_value: float = column("P value", "P 值", form=".6g")
    padj: float = column(
        "FDR",
        "FDR",
        form=".6g",
        low="significant|enriched|显著",
        classes={"enriched|significant|significantly enriched|富集|显著|显著富集": ("<", SIGNIFICANCE)},
    )
    restates_domain: Restates
    names: list[str] = column("Names of those members", "成员名称", is_detail=True)


class Result(BaseModel):
    members: int
    terms: list[TermRow]
    # The significant ones of several members, without those that a more specific term explains.
    enriched: list[EnrichmentRow]
    tested: int
    # Those that the table gives GO terms, and those that it gives KEGG numbers.
    annotated_genes: int
    kegg_members: int
    genes: int
    has_table: bool
    release: str


TERMS = Table("go_terms", TermRow, main=True, words="go term|term|条目|go annotation|go 注释|go 条目|功能注释")
ENRICHMENT = Table(
    "go_enrichment",
    EnrichmentRow,
    words="go enrichment|go term|term|条目|go 条目|go 富集|富集条目|enriched go term|富集的 go|富集的 go 条目",
)
KEGG = Table("kegg_terms", KeggRow, optional=True, words="kegg annotation|kegg|kegg 注释")
KEGG_ENRICHMENT = Table(
    "kegg_enrichment",
    EnrichmentRow,
    optional=True,
    words="kegg enrichment|kegg?|kegg pathway|pathway|kegg 富集|kegg 通路|通路",
)
