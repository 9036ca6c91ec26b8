"""Lays chromosomes end to end along an axis, for the figures of collinearity."""

import math
from collections.abc import Collection, Sequence
from typing import Any, TypeVar

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import offset_copy

from omap.plot.colors import PALETTE
from omap.plot.names import is_highlighted, short_label, write_name
from omap.plot.sheet import spread
from omap.plot.style import Style
from omap.stages.collinearity.result import Species, Track
from omap.stages.synteny.result import Locus

T = TypeVar("T")
# Scaffolds that are drawn for what lies on them.
_MOST_EXTRA = 12
BLOCK_COLOR = "#B4B4B4"
NOTE_COLOR = "#555555"
# For a label that links may pass under.
OVER_LINKS: dict[str, Any] = {"zorder": 5, "bbox": {"facecolor": "white", "alpha": 0.75, "linewidth": 0, "pad": 0.2}}


def kind_colors(style: Style) -> dict[str, str]:
    """The same in all figures of duplicates."""
    usual = [PALETTE[number] for number in (5, 0, 2, 3)]
    colors = [*style.chosen_colors, *usual[len(style.chosen_colors) :]]
    return dict(zip(("segmental", "tandem", "proximal", "homoeologous"), colors, strict=False))


def drawn_tracks(species: Species, wanted: Sequence[str] = ()) -> list[Track]:
    """The chromosomes, and the first few of the `wanted` scaffolds."""
    major = {track.name for track in species.tracks if track.major}
    extra = [name for name in dict.fromkeys(wanted) if name not in major][:_MOST_EXTRA]
    return [track for track in species.tracks if track.major or track.name in extra]


class Ruler:
    """Places along the axis run from 0 to 1."""

    def __init__(self, tracks: Collection[Track], *, gap: float = 0, least: float = 0) -> None:
        """`gap` parts neighbours, and no track is much shorter than `least`; both are shares of the axis."""
        self.tracks = {track.name: track for track in tracks}
        total = sum(track.length for track in tracks)
        sizes = [max(track.length / total, least) for track in tracks]
        gap = min(gap, 0.2 / len(tracks))
        scale = (1 - gap * (len(tracks) - 1)) / sum(sizes)
        self.spans: dict[str, tuple[float, float]] = {}
        start = 0.0
        for track, size in zip(tracks, sizes, strict=True):
            self.spans[track.name] = (start, start + size * scale)
            start += size * scale + gap

    def __contains__(self, chromosome: str) -> bool:
        return chromosome in self.spans

    def at(self, chromosome: str, position: float) -> float:
        start, end = self.spans[chromosome]
        return start + (end - start) * min(position / self.tracks[chromosome].length, 1)

    def of(self, locus: Locus) -> float:
        return self.at(locus.chromosome, locus.place)

    def ticks(self, pitch: float) -> dict[float, str]:
        """Round numbers of megabases along each track, by their places, which keep `pitch` apart."""
        total = sum(track.length for track in self.tracks.values())
        step = float(
            np.diff(MaxNLocator(min(max(int(0.8 / pitch), 1), 50), steps=[1, 2, 5, 10]).tick_values(0, total))[0]
        )
        ticks, last = {}, -1.0
        for name, track in self.tracks.items():
            for bases in np.arange(0, track.length, step):
                place = self.at(name, bases)
                if place - last >= pitch and (not bases or self.spans[name][1] - place >= pitch):
                    ticks[last := place] = f"{bases / 1e6:g}"
        return ticks

    @property
    def labels(self) -> list[str]:
        return [short_label(track.label) for track in self.tracks.values()]

    @property
    def middles(self) -> list[float]:
        return [(start + end) / 2 for start, end in self.spans.values()]


def species_title(species: Species, *, short: bool = False) -> tuple[str, dict[str, Any]]:
    """A name and its text properties: Latin names are italic."""
    genus, _, rest = species.name.partition(" ")
    if not rest:
        return species.prefix, {}
    return f"{genus[0]}. {rest}" if short else species.name, {"style": "italic"}


def labelled(loci: Sequence[Locus], first: Collection[str], style: Style, *, room: float) -> tuple[list[Locus], float]:
    """Who is named along `room` points, and how large: all if they fit, or else the `first`, or the highlighted."""
    marked = [locus for locus in loci if is_highlighted(locus.name, style)]
    for chosen in (list(loci), [locus for locus in loci if locus.gene_id in first or locus in marked], marked):
        fitting = room / max(len(chosen), 1) / 1.15
        if fitting >= style.small(0):
            return chosen, style.fitted(fitting)
    return [], style.font_size


def thinned(labels: Sequence[T], *, room: float, size: float) -> Sequence[T]:
    """Every so many, if `room` points do not hold a line for each."""
    return labels[:: max(math.ceil(len(labels) * 1.15 * size / max(room, size)), 1)]


def draw_names_above(
    axes: Axes, ruler: Ruler, named: Sequence[Locus], style: Style, *, size: float, room: float
) -> None:
    """With leaders from the top edge of axes that are `room` points wide, and run from 0 to 1."""
    edge = offset_copy(axes.get_xaxis_transform(), axes.get_figure(root=True), y=2.1 * style.font_size, units="points")
    height = axes.get_position().height * axes.figure.bbox.height * 72 / axes.figure.dpi
    ys = 1 + np.array([0, 0.4, 1.5, 1.9]) * style.font_size / height
    places = [ruler.of(locus) for locus in named]
    for locus, place, x in zip(named, places, spread(places, 1.08 * size / room, 0, 1), strict=True):
        leader = Line2D([place, place, x, x], ys, color="#555555", lw=0.35, transform=axes.get_xaxis_transform())
        axes.add_artist(leader).set_clip_on(False)
        look = {"rotation": 90, "ha": "center", "va": "bottom", "size": size, "style": "italic", "transform": edge}
        write_name(axes, x, 1, locus.name, style, **look)
