"""The options of the motifs' figures."""

from omap.core.settings import setting
from omap.plot.colors import listed
from omap.plot.style import LEGEND, MEMBERS, ORDER, Names, Options, members_of
from omap.stages.motif.result import Motif, Motifs


def motifs_in(result: Motifs) -> dict[str, Names]:
    names = {str(motif.number): [motif.name, motif.label, f"基序{motif.number}"] for motif in result.motifs}
    return dict.fromkeys(("motifs", "motif_colors"), names)


class LogoOptions(Options):
    takes = frozenset({"motif_colors"})

    motifs: str = setting("", "shown motifs|显示的基序|只画基序", holds="groups", max_length=2000)

    @classmethod
    def names_in(cls, result: Motifs) -> dict[str, Names]:
        return motifs_in(result)

    def chosen(self, result: Motifs) -> list[Motif]:
        by_number = {str(motif.number): motif for motif in result.motifs}
        return [by_number[number] for number in listed(self.motifs) or by_number]


class MotifMapOptions(LogoOptions):
    takes = MEMBERS | ORDER | LEGEND | {"motif_colors"}

    @classmethod
    def names_in(cls, result: Motifs) -> dict[str, Names]:
        return motifs_in(result) | members_of(result.proteins)
