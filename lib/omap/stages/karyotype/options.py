"""The options of the chromosome map."""

from omap.core.errors import InputError
from omap.core.messages import Message, say
from omap.core.settings import setting
from omap.plot.style import LEGEND, MEMBERS, Names, Options, members_of
from omap.stages.karyotype.result import Karyotype, Track


class MapOptions(Options):
    takes = MEMBERS | LEGEND
    may_be_empty = True

    rows: int | None = setting(None, "rows|rows of chromosomes|chromosomes in|行数|行|排", ge=1, le=20)
    density: bool = setting(True, "gene density|density|基因密度|密度")
    clusters: bool = setting(True, "gene cluster|cluster marks|基因簇|簇")
    empty_chromosomes: bool = setting(
        True,
        "empty chromosome|chromosomes without members|chromosomes with no members"
        "|chromosomes with no genes|没有成员的染色体|空染色体|没有基因的染色体|没成员的染色体",
    )

    @classmethod
    def names_in(cls, result: Karyotype) -> dict[str, Names]:
        return members_of(place for track in result.tracks for place in track.members)

    def tracks(self, result: Karyotype) -> list[Track]:
        """With only what is shown of them."""
        tracks = []
        for track in result.tracks:
            places = self.shown(track.members, lambda place: place.name)
            places = places if self.clusters else [place.model_copy(update={"cluster": None}) for place in places]
            if places or (self.empty_chromosomes and (track.is_chromosome or not track.members)):
                tracks.append(track.model_copy(update={"members": places, "density": track.density * self.density}))
        return tracks

    def check(self, result: Karyotype) -> None:
        if not self.tracks(result):
            raise InputError("figure.nothing_left", options=["members", "hidden", "empty_chromosomes"])

    def caption(self, result: Karyotype) -> list[Message]:
        clustered = any(place.cluster for track in self.tracks(result) for place in track.members)
        shows = {"density": result.window and self.density, "clusters": clustered}
        return [say(f"karyotype.shows.{name}") for name, shown in shows.items() if shown]
