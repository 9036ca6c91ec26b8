"""What is known of how far pairs of genes have diverged."""

from pydantic import BaseModel

from omap.core.divergence import Estimate
from omap.core.rows import FirstGene, FirstName, Row, SecondGene, SecondName, column
from omap.engine.outputs import Table
from omap.stages.collinearity.result import Duplication
from omap.stages.synteny.result import PAIR_WORDS

SIGNIFICANCE = 0.05


class Divergence(Estimate):
    gene_a: str
    gene_b: str
    name_a: str = ""
    name_b: str = ""
    # The kind of duplication, where it is known.
    kind: str = ""
    # `p_value` as a false-discovery rate over all the pairs.
    fdr: float | None = None

    @property
    def names(self) -> list[str]:
        return [self.name_a or self.gene_a, self.name_b or self.gene_b]

    @property
    def label(self) -> str:
        return "–".join(self.names)

    @property
    def selection(self) -> str:
        """Neither side of 1 is named without the test."""
        if self.fdr is None or self.ratio is None:
            return ""
        return "not_significant" if self.fdr >= SIGNIFICANCE else "positive" if self.ratio > 1 else "purifying"


def age(ks: float, rate: float) -> float:
    """In millions of years. Both copies change, each at `rate` a site and year."""
    return ks / (2 * rate) / 1e6


class Result(BaseModel):
    pairs: list[Divergence]
    rate: float
    # A key of `RATES`, or `given`.
    rate_source: str
    # The Ks of a sample of the genome's collinear pairs. None where it is saturated.
    genome_ks: list[float | None] = []


_AGE = (
    "divergence time|divergence|diverge|diverged|duplication time|date|dated|when|how long ago|"
    "复制时间|发生的时间|发生时间|分化|年代|多少年前|什么时候|何时"
)
_SELECTION = {
    "purifying": "purifying|purifying selection|negative selection|纯化选择|负选择|净化选择",
    "positive": "positive selection|positively selected|正选择|正向选择",
}


class DivergenceRow(Row):
    gene_a: FirstGene
    gene_b: SecondGene
    ka: float | None = column("Ka", "Ka", form=".6g", words="dn|非同义替换率")
    ks: float | None = column("Ks", "Ks", form=".6g", words="ds|同义替换率")
    ka_ks: float | None = column(
        "Ka/Ks", "Ka/Ks", form=".6g", words="kaks|dn/ds|omega|ka/ks ratio|ratio?|比值?|ka/ks 比值"
    )
    status: str = column("Status", "状态", terms="kaks.status", values={"saturated": "饱和", "identical": "identical?"})
    name_a: FirstName
    name_b: SecondName
    type: Duplication
    codons: int | None = column("Codons", "密码子数", words="codon")
    fdr: float | None = column("FDR", "FDR", form=".3g", classes={"significant|显著": ("<", SIGNIFICANCE)})
    selection: str = column(
        "Selection",
        "选择类型",
        is_category=True,
        terms="kaks.selection",
        words="selection pressure|选择压力|选择",
        values=_SELECTION,
    )
    age_mya: float | None = column(
        "Age",
        "分化时间",
        unit="Mya",
        form=".4g",
        words=_AGE,
        high="old|ancient|early|古老|早|老",
        low="young|recent|recently|new|年轻|近|晚",
    )


KAKS = Table(
    "kaks",
    DivergenceRow,
    main=True,
    unique=True,
    words=PAIR_WORDS,
    in_paper={"type": "", "ka": ".3f", "ks": ".3f", "ka_ks": ".3f", "age_mya": ".2f", "status": ""},
)
