"""What is known of how far pairs of genes have diverged."""

from typing import Literal

from pydantic import BaseModel

Status = Literal[
    "ok",
    "identical",
    "no_synonymous_change",
    "saturated",
    "unaligned",
    "missing_cds",
    "broken_frame",
    "internal_stop",
    "too_long",
]
# Past this many changes a site, one more observed difference moves the estimate by a large part of itself.
SATURATED_KS = 3.0
# Past this, Ks hardly grows with time any more, and gives no age.
DATABLE_KS = 2


class Estimate(BaseModel):
    status: Status
    ka: float | None = None
    ks: float | None = None
    # The codons that were compared.
    codons: int | None = None
    # Of the test that Ka equals Ks.
    p_value: float | None = None

    @property
    def is_datable(self) -> bool:
        return self.ks is not None and self.ks <= DATABLE_KS

    @property
    def ratio(self) -> float | None:
        return self.ka / self.ks if self.ka is not None and self.ks else None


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
        return "not_significant" if self.fdr >= 0.05 else "positive" if self.ratio > 1 else "purifying"


def age(ks: float, rate: float) -> float:
    """In millions of years. Both copies change, each at `rate` a site and year."""
    return ks / (2 * rate) / 1e6
