"""The parameters of network."""

from typing import Literal

from omap.core.settings import setting
from omap.engine.parameters import Parameters


class Settings(Parameters):
    min_correlation: float = setting(
        0.8,
        "correlation|pearson correlation|correlation cutoff|r?|pcc|pearson?|threshold?|cutoff?"
        "|correlation coefficient|相关系数|相关系数阈值|相关性?|阈值?|皮尔逊相关系数",
        ge=0.3,
        le=1,
    )
    partners: int = setting(
        20, "partners per member|partner|neighbour?|neighbor?|伙伴数|伙伴基因数|伙伴|伙伴基因|邻居?", ge=1, le=200
    )
    min_score: float = setting(
        0.7,
        "string score|confidence score|combined score|confidence?|score?|string 得分|置信度|互作得分|得分?|分数?",
        ge=0,
        le=1,
    )
    values: Literal["auto", "counts", "linear", "log2"] = setting(
        "auto",
        "co-expression values|共表达矩阵的数值",
        choices={"counts": "raw count?|read count?|原始计数?", "log2": "already log2?|已经是 log2?"},
    )
    seed: int = setting(1, "network seed|seed?|random seed?|网络的随机种子|随机种子?|种子?", ge=0, le=2**31 - 1)
