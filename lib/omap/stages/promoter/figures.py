"""Cis-elements: where they lie in the promoters, and how many there are."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count, cycle, groupby

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Colormap, LinearSegmentedColormap, PowerNorm, to_rgb
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle

from omap.plot.colors import GREY, distance
from omap.plot.keys import Scale, add_keys
from omap.plot.member_rows import (
    MARGIN,
    MOST_NAMED_ROWS,
    name_rows,
    row_middles,
    rows_height,
    shown_names,
    track_sheet,
    track_span,
)
from omap.plot.names import names_width, short_label
from omap.plot.sheet import new_sheet, place_axes, spread, widest
from omap.plot.style import Style
from omap.stages.promoter.elements import OTHER
from omap.stages.promoter.options import CountOptions, ElementMapOptions
from omap.stages.promoter.result import FALSE_DISCOVERY_RATE, Promoters, Tally

# Neighbours differ most, since the elements of a class follow one another.
_MARKERS = "o^sPvDX<p>"
_ANCHORS = {"start_codon": "start codon", "tss": "transcription start"}
# Past this many members the cells hold no numbers.
_MOST_NUMBERED_ROWS = 80
_MOST_COLUMNS = 40


def _label(element: Tally) -> str:
    return short_label(element.name) + " *" * element.enriched


def _heading(category: str) -> str:
    return short_label(category[:1].upper() + category[1:])


def element_map(result: Promoters, style: ElementMapOptions) -> Figure:
    """Elements of one class differ in both shape and colour, and no symbol covers another."""
    rows = style.arranged(range(len(result.promoters)), lambda row: result.promoters[row].name)
    names, lengths = [result.promoters[row].name for row in rows], [result.promoters[row].length for row in rows]
    drawn, label = style.chosen(result, style.most_elements), f"Position from the {_ANCHORS[result.anchor]} (bp)"
    reach, symbol = 1.01 * max(lengths), 0.56 * style.font_size
    room = symbol + 0.4
    sites = defaultdict(list)
    for number, element in enumerate(drawn):
        for row, place in element.places:
            sites[row].append((place, number))
    pitch = room * reach / track_span(names, style, label=label)[2]
    lanes = [_in_lanes(sorted(sites[row]), pitch, reach) for row in rows]
    least = rows_height(len(rows), style) / len(rows)
    heights = [max(least, len(own) * room + 2) if len(rows) <= MOST_NAMED_ROWS else least for own in lanes]
    figure, axes = track_sheet(names, [], style, label=label, italic=True, heights=heights)
    points = defaultdict(list)
    for number, (own, middle, height) in enumerate(zip(lanes, row_middles(heights), heights, strict=True)):
        if number % 2:
            axes.axhspan(middle - height / 2, middle + height / 2, color="#F3F3F3", linewidth=0, zorder=0)
        for level, lane in enumerate(own):
            for x, kind in lane:
                points[kind].append((x, middle + (level - (len(own) - 1) / 2) * min(room, height / len(own))))
    axes.hlines(row_middles(heights), np.negative(lengths), 0, color="#777777", linewidth=0.4)
    keys: dict[str, list[Line2D]] = defaultdict(list)
    for number, element, marker, color in zip(count(), drawn, cycle(_MARKERS), _colors(drawn, style)):
        # A diamond is measured by its side.
        look = {"marker": marker, "ms": symbol * (0.72 if marker == "D" else 1), "mfc": color, "mec": "#222222"}
        marks = Line2D(*np.reshape(points[number], (-1, 2)).T, ls="", mew=0.25, clip_on=False, zorder=3)
        marks.set(label=_label(element), **look)
        keys[_heading(element.category)].append(axes.add_line(marks))
    axes.set_xlim(-reach, 0)
    add_keys(figure, keys, size=style.font_size, place=style.legend)
    return figure


def _colors(elements: Sequence[Tally], style: Style) -> list[str]:
    """The user's in their order, and then for each the free colour that is least like those of its class."""
    colors = style.chosen_colors[: len(elements)]
    for element in elements[len(colors) :]:
        free = [color for color in style.shades if color not in colors][: max(len(style.palette) - len(colors), 4)]
        kin = [color for other, color in zip(elements, colors, strict=False) if other.category == element.category]
        colors.append(max(free, key=lambda color: min((distance(color, one) for one in kin), default=0)))
    return colors


def _in_lanes(sites: Sequence[tuple[float, int]], pitch: float, reach: float) -> list[list[tuple[float, int]]]:
    """In the fewest lanes in which sites keep `pitch` apart, and none is moved by more than that."""
    for number in range(max(1, int(len(sites) * pitch / reach)), len(sites) + 1):
        lanes = []
        for own in (sites[first::number] for first in range(number)):
            places = spread([place for place, _ in own], pitch, -reach, 0)
            if max(abs(moved - place) for moved, (place, _) in zip(places, own, strict=True)) > pitch:
                break
            lanes.append([(moved, kind) for moved, (_, kind) in zip(places, own, strict=True)])
        else:
            return lanes
    return []


def count_heatmap(result: Promoters, style: CountOptions) -> Figure:
    """As many elements as fit the width, unless they are named."""
    rows = style.arranged(range(len(result.promoters)), lambda row: result.promoters[row].name)
    size, names = style.font_size, [result.promoters[row].name for row in rows]
    left = MARGIN + names_width(shown_names(names), size, style) + 3
    most = max(max(element.counts) for element in result.elements)
    least_pitch = max(1.3 * size, widest([str(most)], style.small(0.85)) + 2)
    room = style.inches() * 72 - left - MARGIN
    elements = style.chosen(result, min(max(int(room / least_pitch), 3), _MOST_COLUMNS))
    pitch = max(min(room / len(elements), 2.6 * size), least_pitch)
    colors = _category_colors(result, elements, style)
    legend = [Patch(color=color, label=_heading(name)) for name, color in colors.items()]
    if any(element.enriched for element in elements):
        legend.append(Patch(visible=False, label=f"* Enriched (FDR ≤ {FALSE_DISCOVERY_RATE})"))
    top, height = MARGIN + size, max(rows_height(len(names), style), min(len(names), 3) * pitch)
    width = left + max(len(elements) * pitch, room if style.width_mm or style.journal != "none" else 0) + MARGIN
    figure = new_sheet(width, top + height + widest(map(_label, elements), size) + 6)
    axes = place_axes(figure, left, top, len(elements) * pitch, height)
    counts = np.array([element.counts for element in elements]).T[rows]
    numbered = style.numbers == "shown" or (style.numbers == "auto" and len(rows) <= _MOST_NUMBERED_ROWS)
    shades = _draw_cells(axes, counts, style, numbered=numbered and len(rows) <= MOST_NAMED_ROWS)
    name_rows(axes, names, style, italic=True)
    axes.set_xticks(range(len(elements)), map(_label, elements), rotation=90)
    axes.tick_params(length=0, pad=3)
    if colors:
        _draw_bands(place_axes(figure, left, MARGIN, len(elements) * pitch, 0.7 * size), elements, colors)
    ticks = sorted({0, round(counts.max() / 4), int(counts.max())})
    add_keys(figure, {"Sites": Scale(shades, ticks), "": legend}, size=size, place=style.legend)
    return figure


def _category_colors(result: Promoters, elements: Sequence[Tally], style: Style) -> dict[str, str]:
    shown = {element.category for element in elements}
    colors = {name: style.palette[rank % len(style.palette)] for rank, name in enumerate(result.categories())}
    return {name: GREY if name == OTHER else color for name, color in colors.items() if name in shown != {OTHER}}


def _draw_cells(axes: Axes, counts: np.ndarray, style: Style, *, numbered: bool) -> ScalarMappable:
    rows, columns = counts.shape
    chosen = style.chosen_colors
    ramp: Colormap = colormaps["Blues"]
    if chosen:
        ramp = LinearSegmentedColormap.from_list("sites", chosen if chosen[1:] else ["white", *chosen])
    # A square root keeps one site apart from none, beside an element with twenty.
    norm = PowerNorm(0.5, 0, max(counts.max(), 1))
    edges = {"edgecolors": "white", "linewidth": 0.4} if rows <= _MOST_NUMBERED_ROWS else {"rasterized": True}
    axes.pcolormesh(np.arange(columns + 1) - 0.5, np.arange(rows + 1) - 0.5, counts, cmap=ramp, norm=norm, **edges)
    axes.spines[:].set_visible(False)
    for (row, column), sites in np.ndenumerate(counts):
        if sites and numbered:
            ink = "black" if np.dot(to_rgb(ramp(norm(sites))), (0.3, 0.59, 0.11)) > 0.5 else "white"
            axes.text(column, row, str(sites), ha="center", va="center_baseline", size=style.small(0.85), c=ink)
    return ScalarMappable(norm, ramp)


def _draw_bands(axes: Axes, elements: Sequence[Tally], colors: dict[str, str]) -> None:
    first = 0
    for category, group in groupby(elements, key=lambda element: element.category):
        across = len(list(group))
        axes.add_patch(Rectangle((first + 0.04, 0), across - 0.08, 1, color=colors[category], linewidth=0))
        first += across
    axes.set_xlim(0, first)
    axes.set_axis_off()
