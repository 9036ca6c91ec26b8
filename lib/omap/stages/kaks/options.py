"""The options of the figure of Ka and Ks."""

from omap.core.messages import Message, say
from omap.core.settings import setting
from omap.plot.style import LEGEND, LETTERS, MEMBERS, Names, Options
from omap.stages.kaks.result import Divergence, Result

# Fewer pairs than these are drawn one by one.
FEWEST_FOR_HISTOGRAM = 50
# Fewer of the genome's pairs show no distribution.
_FEWEST_OF_GENOME = 20


class KaksOptions(Options):
    takes = MEMBERS | LEGEND | LETTERS
    may_be_empty = True

    genome: bool = setting(
        True,
        "genome background|genome ks|background|genome-wide background|genome-wide distribution"
        "|background distribution|全基因组背景|基因组背景|背景分布|全基因组的背景"
        "|全基因组的背景分布|全基因组分布",
    )
    ages: bool = setting(True, "age axis|time axis|时间轴|年代轴")

    @classmethod
    def names_in(cls, result: Result) -> dict[str, Names]:
        genes = (zip(pair.names, (pair.gene_a, pair.gene_b), strict=True) for pair in result.pairs)
        return {"members": {name: [gene] for pair in genes for name, gene in pair}}

    def pairs(self, result: Result) -> list[Divergence]:
        names = set(self.shown(name for pair in result.pairs for name in pair.names))
        return [pair for pair in result.pairs if names.issuperset(pair.names)]

    def background(self, result: Result) -> list[float]:
        known = [ks for ks in result.genome_ks if ks is not None]
        return known if self.genome and len(known) >= _FEWEST_OF_GENOME else []

    def caption(self, result: Result) -> list[Message]:
        estimated = sum(pair.ka is not None and pair.ks is not None for pair in self.pairs(result))
        shows = {
            "rates": True,
            "histogram" if estimated >= FEWEST_FOR_HISTOGRAM else "pairs": True,
            "genome": self.background(result),
            "ages": self.ages,
        }
        counts = {"count": len(result.genome_ks), "saturated": result.genome_ks.count(None)}
        letters = {"first": self.letter(0), "second": self.letter(1)}
        return [say(f"kaks.shows.{name}", **letters, **counts) for name, shown in shows.items() if shown]
