"""Lays chromosomes end to end along an axis, for the figures of collinearity."""

from collections.abc import Collection, Sequence
from typing import Any

from omap.plot.style import Style
from omap.stages.collinearity.result import Species, Track
from omap.stages.synteny.result import Locus

# Scaffolds that are drawn for what lies on them.
_MOST_EXTRA = 12
_SMALLEST_TEXT = 4.5
BLOCK_COLOR = "#B4B4B4"
NOTE_COLOR = "#555555"
# For a label that links may pass under.
OVER_LINKS: dict[str, Any] = {"zorder": 5, "bbox": {"facecolor": "white", "alpha": 0.75, "linewidth": 0, "pad": 0.2}}


def kind_colors(style: Style) -> dict[str, str]:
    """The same in all figures of duplicates."""
    blue, _, green, purple, _, red, *_ = style.palette
    return {"segmental": red, "tandem": blue, "proximal": green, "homoeologous": purple}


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

    @property
    def labels(self) -> list[str]:
        return [track.label for track in self.tracks.values()]

    @property
    def middles(self) -> list[float]:
        return [(start + end) / 2 for start, end in self.spans.values()]


def species_title(species: Species, *, short: bool = False) -> tuple[str, dict[str, Any]]:
    """A name and its text properties: Latin names are italic."""
    genus, _, rest = species.name.partition(" ")
    if not rest:
        return species.prefix, {}
    return f"{genus[0]}. {rest}" if short else species.name, {"style": "italic"}


def labelled(loci: Sequence[Locus], first: Collection[str], *, room: float, size: float) -> tuple[list[Locus], float]:
    """Who is named along `room` points, and how large: all members if they fit, or else the `first`, or else none."""
    for chosen in (list(loci), [locus for locus in loci if locus.gene_id in first]):
        fitting = min(size, room / max(len(chosen), 1) / 1.15)
        if fitting >= min(size, _SMALLEST_TEXT):
            return chosen, fitting
    return [], size
