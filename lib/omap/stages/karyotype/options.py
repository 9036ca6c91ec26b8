"""The options of the chromosome map."""

from omap.core.errors import InputError
from omap.core.settings import setting
from omap.plot.style import LEGEND, MEMBERS, Names, Options, members_of
from omap.stages.karyotype.result import Karyotype


class MapOptions(Options):
    takes = MEMBERS | LEGEND
    may_be_empty = True

    rows: int | None = setting(None, "rows|rows of chromosomes|行数|行|排", ge=1, le=20)
    density: bool = setting(True, "gene density|density|基因密度|密度")
    clusters: bool = setting(True, "gene cluster|cluster marks|基因簇")
    empty_chromosomes: bool = setting(True, "empty chromosome|chromosomes without members|没有成员的染色体|空染色体")

    @classmethod
    def names_in(cls, result: Karyotype) -> dict[str, Names]:
        return members_of(place for track in result.tracks for place in track.members)

    def check(self, result: Karyotype) -> None:
        if not (self.empty_chromosomes or self.shown(self.names_in(result)["members"])):
            raise InputError("figure.nothing_left", options=["members", "hidden", "empty_chromosomes"])
