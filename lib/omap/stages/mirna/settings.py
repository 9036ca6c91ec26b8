"""The parameters of mirna."""

from omap.core.settings import setting
from omap.engine.parameters import Parameters


class Settings(Parameters):
    expectation: float = setting(3, "expectation|maximum expectation|expectation cutoff|期望值|期望值阈值", ge=0, le=5)
    seed: int = setting(1, "shuffling seed|打乱的随机种子", ge=0, le=2**31 - 1)
