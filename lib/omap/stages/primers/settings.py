"""The parameters of primers."""

from typing import Literal

from omap.core.settings import setting
from omap.engine.parameters import Parameters


class Settings(Parameters):
    region: Literal["mrna", "cds"] = setting(
        "mrna",
        "primer region|template?|引物区域|模板?",
        choices={
            "mrna": "whole mrna|including the utr|mrna?|utr?|包括 utr",
            "cds": "within the cds|inside the cds|in the cds?|cds?|coding region?|coding sequence?|只在 cds"
            "|cds 区?|编码区?",
        },
    )
    min_product: int = setting(
        80,
        "shortest product|minimum product|product size|product length|product?|amplicon"
        "|amplicon size|最短产物|产物|产物长度|产物大小|扩增片段|扩增产物|扩增子|片段长度?|片段?",
        unit="bp",
        ge=50,
        le=1000,
    )
    max_product: int = setting(
        200,
        "longest product|maximum product|product size|product length|product?|amplicon"
        "|amplicon size|最长产物|产物长度|产物|产物大小|扩增片段|扩增产物|扩增子|片段长度?|片段?",
        unit="bp",
        ge=60,
        le=1000,
    )
    tm: float = setting(
        60,
        "tm|melting temperature|annealing temperature|melting temp|annealing temp|tm 值|解链温度|退火温度",
        unit="°C",
        ge=50,
        le=70,
    )
    cloning: bool = setting(
        False,
        "cloning pairs|全长扩增",
        choices={True: "cloning?|to clone?|full length cds?|克隆?|全长?|全长 cds?|全长克隆?"},
    )
    stop_codon: bool = setting(True, "stop codon?|终止密码子?|终止子?")
    forward_tail: str = setting(
        "",
        "forward tail|forward adapter|forward?|forward primer|正向接头|上游?|正向?|上游引物|正向引物",
        form="[acgt]{4,60}",
        pattern=r"^[ACGTacgt]{0,60}$",
    )
    reverse_tail: str = setting(
        "",
        "reverse tail|reverse adapter|reverse?|reverse primer|反向接头|下游?|反向?|下游引物|反向引物",
        form="[acgt]{4,60}",
        pattern=r"^[ACGTacgt]{0,60}$",
    )
