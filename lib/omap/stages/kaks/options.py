"""The options of the figure of Ka and Ks."""

from omap.core.settings import setting
from omap.plot.style import LEGEND, LETTERS, MEMBERS, Names, Options
from omap.stages.kaks.result import Result


class KaksOptions(Options):
    takes = MEMBERS | LEGEND | LETTERS
    may_be_empty = True

    genome: bool = setting(True, "genome background|genome ks|background|全基因组背景|基因组背景|背景分布")
    ages: bool = setting(True, "age axis|time axis|时间轴|年代轴")

    @classmethod
    def names_in(cls, result: Result) -> dict[str, Names]:
        genes = (zip(pair.names, (pair.gene_a, pair.gene_b), strict=True) for pair in result.pairs)
        return {"members": {name: [gene] for pair in genes for name, gene in pair}}
