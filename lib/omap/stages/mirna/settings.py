"""The parameters of mirna."""

from omap.core.settings import setting
from omap.engine.parameters import Parameters


class Settings(Parameters):
    expectation: float = setting(
        3,
        "expectation|maximum expectation|expectation cutoff|cutoff?|threshold?|score?|penalty?"
        "|期望值|期望值阈值|期望?|阈值?|罚分?|得分?",
        ge=0,
        le=5,
    )
    seed: int = setting(1, "shuffling seed|seed?|random seed?|打乱的随机种子|随机种子?|种子?", ge=0, le=2**31 - 1)
