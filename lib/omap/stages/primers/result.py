"""Each member's primers."""

from typing import Annotated

from pydantic import BaseModel

from omap.core.rows import Column, GeneId, Name, Row, column
from omap.engine.outputs import Table

Forward = Annotated[str, Column("Forward primer", "正向引物", words="上游引物", is_the_finding=True)]
Reverse = Annotated[str, Column("Reverse primer", "反向引物", words="下游引物")]
Size = Annotated[
    int | None,
    Column(
        "Product size",
        "产物长度",
        unit="bp",
        words="amplicon|amplicon size|product|pcr product|product length|产物|扩增产物|扩增片段|产物大小",
        high="long|长",
        low="short|短",
    ),
]
ForwardTm = Annotated[
    float | None,
    Column("Forward Tm", "正向引物 Tm", unit="°C", form=".1f", words="tm of the forward primer|正向引物的 tm"),
]
ReverseTm = Annotated[
    float | None,
    Column("Reverse Tm", "反向引物 Tm", unit="°C", form=".1f", words="tm of the reverse primer|反向引物的 tm"),
]
OffTargets = Annotated[list[str], Column("Also amplifies", "同时扩增", words="off target|脱靶")]
_STATUS = {
    "ok": "specific?|特异?|特异性好?|特异引物",
    "not_specific": "unspecific|non specific|non specific amplification|非特异|特异性不好?|特异性差?|非特异性"
    "|非特异扩增|非特异性扩增",
}
_SPANNING = (
    "across an intron|span an intron|spanning an intron|span introns|intron spanning|span a junction"
    "|span an exon junction"
    "|span exon junctions|span an exon exon junction|exon junction|cross an intron|跨内含子|跨外显子|跨越内含子"
)
_TM = Column(
    "Mean Tm of the pair",
    "引物对的平均 Tm",
    unit="°C",
    form=".1f",
    name="tm",
    kind=float,
    formula="({0}.forward_tm + {0}.reverse_tm) / 2",
    words="tm?|melting temperature?|annealing temperature|tm 值?|退火温度|解链温度?",
)
_GC = Column(
    "GC of the pair",
    "引物对的 GC 含量",
    unit="%",
    form=".1f",
    name="gc",
    kind=float,
    formula="100.0 * length(replace(replace({0}.forward || {0}.reverse, 'A', ''), 'T', ''))"
    " / length({0}.forward || {0}.reverse)",
    words="gc?|gc content?|gc 含量?",
)


class PairRow(Row):
    name: Name
    gene_id: GeneId
    forward: Forward
    reverse: Reverse
    product_size: Size
    status: str = column(
        "Primer status",
        "引物状态",
        is_category=True,
        terms="primers.status",
        values=_STATUS,
    )
    junction: str = column(
        "Place among the exons",
        "与内含子的关系",
        unknown=("unknown",),
        is_category=True,
        terms="primers.junction",
        values={"primer": f"on a junction|跨连接点|{_SPANNING}", "product": _SPANNING},
    )
    forward_tm: ForwardTm
    reverse_tm: ReverseTm
    start: int | None = column("Start of the product", "产物起点", unit="bp", is_detail=True)
    relaxed: bool = column("Relaxed limits", "放宽条件", is_detail=True)
    off_targets: OffTargets
    reason: str = column("Reason", "原因")


class CloningRow(Row):
    name: Name
    gene_id: GeneId
    forward: Forward
    reverse: Reverse
    product_size: Size
    status: str = column("Cloning status", "克隆引物状态", is_category=True, terms="primers.status", values=_STATUS)
    forward_tm: ForwardTm
    reverse_tm: ReverseTm
    off_targets: OffTargets


class Layout(BaseModel):
    """A template, as the figure needs it."""

    length: int
    # The bases before the CDS, and before its end.
    coding: tuple[int, int]
    # The bases before each junction.
    junctions: list[int]


class Result(BaseModel):
    pairs: list[PairRow]
    layouts: list[Layout]
    cloning: list[CloningRow]
    # What the pairs were checked against.
    genes: int
    transcripts: int
    has_genome: bool
    has_isoforms: bool


PAIRS = Table(
    "primers",
    PairRow,
    main=True,
    unique=True,
    derived=(_TM, _GC),
    words="primer pair|primer|primer sequence|sequence?|序列?|qpcr primer|forward and reverse primer|正反向引物"
    "|上下游引物|引物对|对?|pair?|引物|引物序列|qpcr 引物|定量引物",
)
CLONING = Table("cloning_primers", CloningRow, optional=True, unique=True, words="cloning primer|克隆引物")
