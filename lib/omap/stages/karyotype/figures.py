"""The chromosome map. Lengths are in points, from the top left corner."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from textwrap import wrap

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyBboxPatch
from matplotlib.ticker import MaxNLocator

from omap.plot.journals import SINGLE_COLUMN_MM
from omap.plot.keys import Key, Scale, add_keys
from omap.plot.names import label_of, names_width, write_name
from omap.plot.sheet import new_sheet, place_axes, spread, widest
from omap.plot.style import Style
from omap.stages.karyotype.options import MapOptions
from omap.stages.karyotype.result import Karyotype, Place, Track

BAR = 8
LEADER = 14
MOST_SCAFFOLDS = 24
# With more labels than these on a chromosome, they go to both of its sides.
MOST_ON_ONE_SIDE = 30
_INK = "#333333"


@dataclass(frozen=True)
class _Column:
    track: Track
    # The members whose labels stand to the right of the bar, and to the left.
    sides: tuple[list[Place], list[Place]]
    # The room that it needs on each side of the bar's middle.
    right: float
    left: float

    @property
    def lines(self) -> int:
        return max(map(len, self.sides))


def karyotype_figure(karyotype: Karyotype, style: MapOptions) -> Figure:
    size = style.font_size
    pitch, margin = 1.15 * size, 5 * size
    drawn, listed = _split(style.tracks(karyotype))
    columns = [_column(track, style) for track in drawn]
    needs = [column.left + column.right for column in columns]
    narrow = margin + sum(needs) <= SINGLE_COLUMN_MM / 25.4 * 72
    width = max(72 * (style.inches(SINGLE_COLUMN_MM) if narrow else style.inches()), margin + max(needs))
    rows = _rows(columns, width - margin)
    if style.rows:
        rows = [
            [columns[index] for index in part]
            for part in np.array_split(range(len(columns)), min(style.rows, len(columns)))
        ]
        width = max(
            72 * style.inches(SINGLE_COLUMN_MM if narrow else 175),
            *(margin + sum(one.left + one.right for one in row) for row in rows),
        )
    longest = max(track.length for track in drawn)
    scale = max(110, 240 / len(rows) ** 0.7, pitch * max(column.lines for column in columns)) / longest
    heights = [max(max(column.track.length * scale, column.lines * pitch) for column in row) for row in rows]
    notes = _notes(listed, width - 2 * size, style)
    clustered = any(place.cluster for track in drawn for place in track.members)
    height = sum(heights) + 3.6 * size * len(rows) + 1.3 * size * len(notes)

    figure = new_sheet(width, height)
    axes = place_axes(figure, 0, 0, width, height)
    axes.set_axis_off()
    densities = [value for track in drawn for value in track.density] or [0]
    shades = ScalarMappable(
        Normalize(0, max(np.percentile(densities, 99), 1)),
        LinearSegmentedColormap.from_list("density", ["#FFFFFF", style.palette[0]]),
    )
    spare = min((width - margin - sum(column.left + column.right for column in row)) / len(row) for row in rows)
    top = 0.0
    for row, row_height in zip(rows, heights, strict=True):
        top += 2.4 * size
        _draw_ruler(axes, margin - size, top, max(column.track.length for column in row), scale, longest, size)
        x = margin + min(spare / 3, 2 * size)
        for column in row:
            x += column.left
            _draw_bar(axes, column.track, x, top, scale, shades, size)
            for places, direction in zip(column.sides, (1, -1), strict=True):
                marks = [top + (place.start + place.end) / 2 * scale for place in places]
                lines = spread(marks, pitch, top + pitch / 2, top + row_height - pitch / 2)
                _draw_labels(axes, places, marks, lines, x, direction, style)
            x += column.right + spare
        top += row_height + 1.2 * size
    for number, note in enumerate(notes):
        axes.text(size, top + 1.3 * size * number, note, va="top")
    axes.set(xlim=(0, width), ylim=(height, 0))
    cluster = Line2D([], [], color=_cluster_color(style), ls="", marker="|", ms=size, mew=1.4, label="Gene cluster")
    scale_key: Key = Scale(shades) if any(track.density for track in drawn) else []
    add_keys(figure, {"Genes per Mb": scale_key, "": [cluster] * clustered}, size=size, place=style.legend)
    return figure


def _split(tracks: Sequence[Track]) -> tuple[list[Track], list[Track]]:
    """The sequences to draw, and the scaffolds that are too short or too many for that."""
    longest = max(track.length for track in tracks)
    scaffolds = [track for track in tracks if not track.is_chromosome and track.length >= longest / 40]
    kept = {track.name for track in sorted(scaffolds, key=lambda track: -track.length)[:MOST_SCAFFOLDS]}
    kept |= {track.name for track in tracks if track.is_chromosome}
    return [track for track in tracks if track.name in kept], [track for track in tracks if track.name not in kept]


def _column(track: Track, style: Style) -> _Column:
    size = style.font_size
    sides: tuple[list[Place], list[Place]] = ([], [])
    for _, group in groupby(track.members, key=lambda place: place.cluster or place.gene_id):
        run = list(group)
        if len(track.members) <= MOST_ON_ONE_SIDE:
            sides[0].extend(run)
        elif len(run) > MOST_ON_ONE_SIDE / 3:
            sides[0].extend(run[::2])
            sides[1].extend(run[1::2])
        else:
            min(sides, key=len).extend(run)
    title = widest([track.label], size + 1) * 0.55
    right, left = (
        max(title, BAR / 2 + (LEADER + names_width((place.name for place in side), size, style) if side else 0))
        + size / 2
        for side in sides
    )
    return _Column(track, sides, right, left)


def _rows(columns: Sequence[_Column], width: float) -> list[list[_Column]]:
    """As few rows as fit the width, of about equal numbers."""

    def fill(most: int) -> list[list[_Column]]:
        rows: list[list[_Column]] = [[]]
        for column in columns:
            needed = sum(one.left + one.right for one in (*rows[-1], column))
            if rows[-1] and (needed > width or len(rows[-1]) == most):
                rows.append([])
            rows[-1].append(column)
        return rows

    fewest = fill(len(columns))
    return min(fill(ceil(len(columns) / len(fewest))), fewest, key=len)


def _notes(scaffolds: Sequence[Track], width: float, style: Style) -> list[str]:
    size = style.font_size
    if not scaffolds:
        return []
    entries = (
        f"{', '.join(label_of(place.name, style) for place in track.members)} ({track.label})" for track in scaffolds
    )
    text = f"On other scaffolds: {'; '.join(entries)}."
    letters = int(len(text) * width / widest([text], size))
    while widest(lines := wrap(text, letters, break_on_hyphens=False), size) > width:
        letters -= 1
    return lines


def _draw_ruler(axes: Axes, x: float, top: float, length: int, scale: float, longest: int, size: float) -> None:
    unit, name = (1e6, "Mb") if longest >= 2e6 else (1e3, "kb")
    locator = MaxNLocator(min(8, int(longest * scale / size / 2.5)), steps=[1, 2, 5, 10])
    ticks = np.array(locator.tick_values(0, longest))
    ticks = ticks[ticks <= length]
    axes.vlines(x, top, top + length * scale, color=_INK, linewidth=0.6)
    axes.hlines(top + ticks * scale, x - 2.5, x, color=_INK, linewidth=0.6)
    for tick in ticks:
        axes.text(x - 4, top + tick * scale, f"{tick / unit:g}", ha="right", va="center_baseline")
    axes.text(x, top - size, name, ha="right")


def _draw_bar(
    axes: Axes, track: Track, x: float, top: float, scale: float, shades: ScalarMappable, size: float
) -> None:
    length = track.length * scale
    corners = f"round,pad=0,rounding_size={min(BAR, length) / 2 if track.is_chromosome else 0.01}"
    fill = "none" if track.density else "#EEEEEE"
    outline = FancyBboxPatch((x - BAR / 2, top), BAR, length, corners, fc=fill, ec=_INK, linewidth=0.6, zorder=2)
    axes.add_patch(outline)
    if track.density:
        edges = np.linspace(top, top + length, len(track.density) + 1)
        mesh = axes.pcolormesh([x - BAR / 2, x + BAR / 2], edges, np.c_[track.density], cmap=shades.cmap)
        mesh.set_norm(shades.norm)
        # An edge in the cell's own colour hides the seams that PDF viewers show.
        mesh.set(clip_path=outline, edgecolor="face", linewidth=0.1)
    axes.text(x, top - size, track.label, ha="center", weight="bold")


def _draw_labels(
    axes: Axes,
    places: Sequence[Place],
    marks: Sequence[float],
    lines: Sequence[float],
    x: float,
    direction: int,
    style: Style,
) -> None:
    edge = x + direction * BAR / 2
    for place, mark, line in zip(places, marks, lines, strict=True):
        color = _cluster_color(style) if place.cluster else "black"
        across = [x - direction * BAR / 2, edge + direction * 2, edge + direction * (LEADER - 5)]
        axes.plot([*across, edge + direction * (LEADER - 3)], [mark, mark, line, line], color=color, linewidth=0.5)
        alignment = "left" if direction > 0 else "right"
        write_name(
            axes,
            edge + direction * LEADER,
            line,
            place.name,
            style,
            ha=alignment,
            va="center",
            style="italic",
            color=color,
        )
    for cluster, run in groupby(zip(places, lines, strict=True), key=lambda pair: pair[0].cluster):
        if cluster:
            ends = [line for _, line in run]
            reach = style.font_size / 3
            bracket = edge + direction * (LEADER - 2.5)
            axes.vlines(bracket, ends[0] - reach, ends[-1] + reach, color=_cluster_color(style), linewidth=1.4)


def _cluster_color(style: Style) -> str:
    """Vermilion, which is dark enough for text, unless the user has chosen a second colour."""
    return style.palette[1] if style.chosen_colors[1:] else "#D55E00"
