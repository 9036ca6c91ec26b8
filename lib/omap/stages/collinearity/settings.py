"""The parameters and limits of collinearity."""

from typing import Literal

from omap.core.settings import setting
from omap.engine.parameters import Parameters


class Settings(Parameters):
    min_genes: int = setting(
        5,
        "block size|minimum block size|genes per block|match size|min genes|per block|block?"
        "|pairs per block|gene pairs per block|区块最少基因数|最少基因数|最少基因对|区块?",
        ge=3,
        le=100,
    )
    max_gaps: int = setting(25, "max gap|maximum gap|gap?|最大间隔|最多间隔|间隔?", ge=0, le=100)
    evalue: float = setting(1e-5, "e-value|evalue|e 值", gt=0, le=1e-2)
    hits: int = setting(5, "hit?|best hit|top hit|命中数|最佳命中|命中?", ge=1, le=20)
    search: Literal["builtin", "diamond"] = setting(
        "builtin", "protein search|比对程序", choices={"builtin": "built-in search|内置比对", "diamond": "diamond"}
    )

    @property
    def long_enough(self) -> int:
        """The genes of a sequence that has room for a block: most have no copy in one."""
        return 4 * self.min_genes
