"""The members' fold changes, by contrast."""

from typing import Annotated, Literal

from pydantic import BaseModel

from omap.core.rows import (
    CHANGED,
    DOWN,
    UNCHANGED,
    UP,
    Column,
    FirstGene,
    FirstName,
    GeneId,
    Name,
    Row,
    SecondGene,
    SecondName,
    column,
)
from omap.engine.outputs import Table

Contrast = Annotated[
    str,
    Column(
        "Contrast",
        "比较组",
        is_category=True,
        is_condition=True,
        words="comparison|treatment|infection?|inoculation?|比较?|对比?|组?|处理|处理后|侵染?|感染?|接种?",
    ),
]

_CHANGED = f"{CHANGED}|significant?|显著?"


class ChangeRow(Row):
    gene_id: GeneId
    contrast: Contrast
    log2_fold_change: float | None = column(
        "log2 fold change",
        "log2 差异倍数",
        form="z.4f",
        words="fold change|log2fc|logfc|差异倍数|倍数变化|倍数?",
        high=UP,
        low=DOWN,
    )
    p_value: float | None = column(
        "Wald P value", "Wald P 值", form=".4g", words="raw p value|raw p|p value?|p?|p 值?|原始 p 值", is_detail=True
    )
    padj: float | None = column(
        "FDR", "FDR", form=".4g", words="padj|q value|false discovery rate|adjusted p?|adjusted p value?|校正 p 值?"
    )
    name: Name
    change: str = column(
        "Change",
        "表达变化",
        unknown=("untested", "absent"),
        is_category=True,
        terms="differential.change",
        values={
            "up": f"{UP}|up|{_CHANGED}",
            "down": f"{DOWN}|down|{_CHANGED}",
            "no_reads": "no reads|没有 reads",
            "unchanged": f"{UNCHANGED}|not significant?|不显著?",
        },
    )
    base_mean: float | None = column("Mean level", "平均水平", form=".6g", words="base mean|basemean")
    standard_error: float | None = column(
        "SE of the log2 fold change", "log2 差异倍数的标准误", form=".4f", is_detail=True
    )


class DivergenceRow(Row):
    gene_a: FirstGene
    gene_b: SecondGene
    name_a: FirstName
    name_b: SecondName
    response: str = column(
        "Response of the pair",
        "表达响应",
        is_category=True,
        terms="differential.response",
        unknown=("untested",),
        values={
            "one_silent": "one copy not expressed|one not expressed copy|一个拷贝不表达",
            "diverged": "diverged in expression|expression divergence|respond differently|diverge?|divergence?"
            "|divergent expression|divergent?"
            "|表达分化|表达有分化|表达有没有分化|表达是否分化|表达响应有分化|表达发生分化|表达出现分化|分化?",
        },
    )
    # Where the evidence of a difference is strongest.
    contrast: Contrast
    difference: float | None = column("Difference of log2 fold changes", "log2 差异倍数之差", form="z.4f")
    padj: float | None = column("FDR of the difference", "差值的 FDR", form=".4g")


class SampleRow(Row):
    sample: str = column("Library", "文库", words="sample?|样本?")
    group: str = column("Group of the library", "文库分组")
    size_factor: float | None = column("Size factor", "文库校正因子", form=".4f")
    pc1: float = column("PC1", "第一主成分", form="z.3f")
    pc2: float = column("PC2", "第二主成分", form="z.3f")


class Result(BaseModel):
    # By member, and within a member by contrast.
    changes: list[ChangeRow]
    # None where the duplicates are not known.
    pairs: list[DivergenceRow] | None
    samples: list[SampleRow]
    # The share of the variance on each of the two components.
    explained: tuple[float, float]
    # The samples that lie much nearer to another group than to their own.
    strays: list[str]
    # The replicates that look like one library, sequenced twice.
    resequenced: list[tuple[str, str]] = []
    control_from: Literal["given", "name", "first"]
    # The group of each contrast.
    contrasts: dict[str, str]
    is_counts: bool
    # The genes that the model was fitted on. 0 where nothing could be tested.
    fitted: int
    absent: list[str]
    # The title of the column of batches, if they are in the model.
    batch: str = ""
    # The groups that cannot be told from their batch. None where no batches are known.
    confounded: list[str] | None = None

    def control_of(self, contrast: str) -> str:
        return contrast.removeprefix(f"{self.contrasts[contrast]}_vs_")

    @property
    def controls(self) -> list[str]:
        return list(dict.fromkeys(map(self.control_of, self.contrasts)))


_SIZE = Column(
    "Absolute log2 fold change",
    "log2 差异倍数的绝对值",
    form=".4f",
    name="log2_size",
    kind=float,
    formula="abs({0}.log2_fold_change)",
    words="absolute log2fc|abs log2fc|absolute logfc|log2fc 绝对值|log2fc 的绝对值|logfc 绝对值",
    is_detail=True,
)
CHANGES = Table("differential", ChangeRow, main=True, derived=(_SIZE,), on_a_card=("contrast", "change"))
DIVERGENCE = Table("differential_pairs", DivergenceRow, optional=True, unique=True)
SAMPLES = Table("differential_samples", SampleRow, words="pca|principal component|主成分")
ALL_GENES = "differential_all_genes.tsv"
