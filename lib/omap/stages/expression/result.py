"""A family's expression, ready to be drawn."""

from typing import Annotated, Literal

from pydantic import BaseModel

from omap.core.rows import Column, GeneId, Name, Row, column
from omap.engine.declaration import TABLE, Input
from omap.engine.outputs import Table
from omap.io.sample_groups import looks_like_sample_groups

# Of replicates. Different tissues often reach 0.8.
LEAST_CORRELATION = 0.9
# Other stages take these files too.
MATRIX = Input(
    "expression",
    TABLE,
    required=True,
    recognise=lambda head: head.shape == "numbers",
    words="expression matrix|expression data|表达数据|expression table|count matrix|表达矩阵|表达量表",
)
SAMPLE_GROUPS = Input(
    "sample_groups",
    TABLE,
    recognise=looks_like_sample_groups,
    words="sample group|sample sheet|sample table|样本分组|样品分组|分组表|分组文件",
)

# `low` never reaches the least level, and `flat` has no two different levels: neither can be scaled.
Status = Literal["ok", "low", "flat"]
# Beyond it, cells are too small to hold their numbers.
MOST_NUMBERED_ROWS = 45

# A member prefers a condition where its level is this many times the next highest.
PREFERENCE = 3
_SAMPLE = (
    "tissue|organ|condition|treatment|stage|developmental stage"
    "|组织|器官|部位|组织器官|样品|处理|处理后|处理组|条件|时期|发育时期|阶段|发育阶段"
)
_SPECIFIC = (
    "specific|specific to|specifically expressed|specifically expressed in|特异表达|特异性表达|特异高表达|优势表达"
)


class Profile(BaseModel):
    name: str
    gene_id: str
    # The matrix's own ids of the rows that it rests on.
    ids: list[str]
    status: Status
    # For each condition, in the matrix's unit. None where it is unknown.
    levels: list[float | None]
    # What the colours show.
    shown: list[float | None]
    # The condition with the highest level, unless several share it.
    peak: str = ""
    # How many times the second highest level that is.
    fold: float | None = None

    @property
    def highest(self) -> float:
        return max(level for level in self.levels if level is not None)


class Heatmap(BaseModel):
    # The groups, or the samples where there are none.
    conditions: list[str]
    # Those that are clustered come first.
    profiles: list[Profile]
    # SciPy's linkage matrices. Empty where there is no clustering.
    row_tree: list[list[float]]
    column_tree: list[list[float]]
    # Whether log2(level + 1) was taken, and whether rows were then turned into z-scores.
    logged: bool
    scaled: bool
    unit: str


class Result(Heatmap):
    samples: int
    # The names of the members that the matrix lacks.
    absent: list[str]
    # What the matrix turned out to be, and what was done to it.
    logarithmic: bool
    raw_counts: bool
    # The genes from which the samples' depths were told. 0 where nothing was normalised.
    normalised_by: int = 0
    zeros_filled: bool
    # The lowest correlation between two replicates, by group.
    correlations: dict[str, float]
    odd_samples: list[str] = []


_LEVEL = Column(
    "Expression",
    "表达量",
    form="z.12g",
    words="expression level|level|expressed|express|transcript level|transcript abundance|tpm|fpkm|表达|表达水平"
    "|表达值",
    across=Column("Sample", "样本", is_category=True, name="sample", words=f"{_SAMPLE}|treatment?|处理?"),
)


class LevelRow(Row):
    name: Name
    gene_id: GeneId
    level: Annotated[dict[str, float | None], _LEVEL]


class SummaryRow(Row):
    name: Name
    gene_id: GeneId
    status: str = column(
        "Expression status",
        "表达状态",
        terms="expression.status",
        is_category=True,
        values={
            "absent": "no expression data|not in the matrix|missing from the matrix|missing from the expression matrix"
            "|expression data missing|missing expression data|missing from the expression data|不在表达矩阵中"
            "|没有表达数据|不在矩阵中",
        },
    )
    matched_ids: list[str] = column("Rows of the matrix", "矩阵中的行", is_detail=True)
    peak: str = column(
        "Peak", "表达高峰", is_category=True, words=f"peak tissue|peak condition|peaking|峰值组织|峰值|{_SPECIFIC}"
    )
    peak_level: float | None = column("Highest level", "最高表达量", words="peak level|peak expression|峰值")
    fold: float | None = column(
        "Fold over the next",
        "高于次高值的倍数",
        words="specificity|特异性",
        high="specific|tissue specific|organ specific|特异|组织特异",
        classes={
            f"{_SPECIFIC}|tissue specific|organ specific|器官特异|组织特异|组织特异性表达|组织特异表达"
            "|表达有组织特异性|有组织特异性|具有组织特异性": (
                ">=",
                PREFERENCE,
            )
        },
    )


MEANS = Table("expression_groups", LevelRow, optional=True, unique=True, on_a_card=("sample", "level"))
LEVELS = Table("expression", LevelRow, main=True, unique=True, on_a_card=("sample", "level"))
SUMMARY = Table("expression_summary", SummaryRow, unique=True)
