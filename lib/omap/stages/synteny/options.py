"""The options of the figures of synteny."""

from typing import Literal

from omap.core.messages import Message, say
from omap.core.settings import setting
from omap.plot.style import LEGEND, LETTERS, MEMBERS, Names, Options, members_of
from omap.stages.synteny.result import Synteny


class _MemberOptions(Options):
    takes = MEMBERS | LEGEND
    may_be_empty = True

    @classmethod
    def names_in(cls, result: Synteny) -> dict[str, Names]:
        return members_of(result.loci)

    def narrowed(self, result: Synteny) -> Synteny:
        """With only the members that are shown, and the pairs among them."""
        loci = self.shown(result.loci, lambda locus: locus.name)
        genes = {locus.gene_id for locus in loci}
        duplicates = [pair for pair in result.duplicates if {pair.gene_a, pair.gene_b} <= genes]
        counterparts = [pair for pair in result.counterparts if pair.gene_id in genes]
        return result.model_copy(update={"loci": loci, "duplicates": duplicates, "counterparts": counterparts})


class RibbonOptions(_MemberOptions):
    blocks: bool = setting(
        True,
        "collinear block|grey ribbon|gray ribbon|background link|grey background|grey line"
        "|gray line|grey link|gray link|background ribbon|background block|background line"
        "|共线性区块|灰色条带|灰色连线|背景连线|灰色背景|灰线|灰色线|灰色背景线|背景线|灰色区块",
    )

    def narrowed(self, result: Synteny) -> Synteny:
        return super().narrowed(result if self.blocks else result.model_copy(update={"ribbons": []}))

    def caption(self, result: Synteny) -> list[Message]:
        return [say("synteny.shows.blocks")] if self.blocks else []


class CircleOptions(RibbonOptions):
    density: bool = setting(True, "gene density|density|density ring|基因密度|密度")
    names: Literal["all", "paired", "none"] = setting(
        "all",
        "gene names|gene labels|基因名|基因标签",
        choices={
            "all": "name all members|标出所有成员",
            "paired": "name only paired members|only paired names|only paired genes|only the paired genes"
            "|label only the paired genes|label only paired genes|only paired|paired?|duplicated?"
            "|只标成对的基因|只标复制基因|有复制关系?|有共线性关系?|成对?|复制?|有连线?|有配对的基因|成对的基因",
            "none": "no names|no labels|hide names|不标基因名|去掉基因名|不显示基因名",
        },
    )

    def caption(self, result: Synteny) -> list[Message]:
        shows = {"density": self.density, "blocks": self.blocks, "unpaired": self.names == "all"}
        return [say(f"synteny.shows.{name}") for name, shown in shows.items() if shown]


class MemberDotOptions(_MemberOptions):
    takes = MEMBERS | LEGEND | LETTERS

    dot_size: float = setting(4, "dot size|point size|点的大小|点大小|dot|的点", ge=1, le=12)

    def caption(self, result: Synteny) -> list[Message]:
        others = [species.name or species.prefix for species in result.species[1:]]
        return [say("collinearity.shows.panels", first=self.letter(0), species=others)] if others else []
