"""The options of the figure of compartments."""

from omap.plot.style import LEGEND, MEMBERS, ORDER, Names, Options, members_of
from omap.stages.localisation.result import Result


class LocationOptions(Options):
    takes = MEMBERS | ORDER | LEGEND

    @classmethod
    def names_in(cls, result: Result) -> dict[str, Names]:
        return members_of(result.proteins)
