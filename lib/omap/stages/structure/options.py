"""The options of the figure of structures."""

from collections.abc import Sized

from omap.core.errors import InputError
from omap.core.messages import Message, say
from omap.core.settings import setting
from omap.plot.style import LEGEND, LETTERS, MEMBERS, ORDER, Names, Options
from omap.stages.motif.options import motifs_in
from omap.stages.phylogeny.options import subfamilies_in
from omap.stages.structure.result import Structure

# Past this many rows there is no room above an intron for its phase.
_MOST_ROWS_WITH_PHASES = 120


class StructureOptions(Options):
    takes = MEMBERS | ORDER | LEGEND | LETTERS | {"subfamily_colors", "motif_colors"}

    tree_panel: bool = setting(True, "tree panel|the tree beside|左侧的树|左边的树|进化树面板")
    motif_panel: bool = setting(True, "motif panel|基序面板|基序部分")
    domain_panel: bool = setting(True, "domain panel|domain|结构域面板|结构域部分|结构域")
    gene_panel: bool = setting(
        True,
        "gene structure panel|exon panel|intron panel|exon/intron panel|exon-intron panel"
        "|基因结构面板|外显子部分|外显子内含子|基因结构那一栏",
    )
    phases: bool = setting(True, "intron phase|phase|intron phase number|phase number|内含子相位|相位|相位数字")

    @classmethod
    def names_in(cls, result: Structure) -> dict[str, Names]:
        names: dict[str, Names] = {"members": {member.name: [member.gene.gene_id] for member in result.members}}
        names |= {"subfamily_colors": subfamilies_in(result.phylogeny)} if result.phylogeny else {}
        return names | ({"motif_colors": motifs_in(result.motifs)["motif_colors"]} if result.motifs else {})

    def panels(self, result: Structure) -> list[str]:
        """Those to the right of the names."""
        members = self.shown(result.members, lambda member: member.name)
        has = {"motifs": bool(result.motifs and result.motifs.motifs), "genes": any(one.gene.cds for one in members)}
        wanted = {
            "motifs": self.motif_panel and has["motifs"],
            "domains": self.domain_panel and (any(one.domains for one in members) or not any(has.values())),
            "genes": self.gene_panel and has["genes"],
        }
        return [name for name, is_drawn in wanted.items() if is_drawn]

    def has_phases(self, rows: Sized) -> bool:
        return self.phases and len(rows) <= _MOST_ROWS_WITH_PHASES

    def caption(self, result: Structure) -> list[Message]:
        panels, has_tree = self.panels(result), self.tree_panel and result.phylogeny and len(result.members) > 1
        shows = {"tree": has_tree, "proteins": panels != ["genes"], "genes": "genes" in panels}
        return [say(f"structure.shows.{name}") for name, shown in shows.items() if shown]

    def check(self, result: Structure) -> None:
        if not self.panels(result):
            raise InputError("figure.nothing_left", options=["motif_panel", "domain_panel", "gene_panel"])
