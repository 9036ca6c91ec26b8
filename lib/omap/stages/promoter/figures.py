"""Cis-elements: where they lie in the promoters, and how many there are."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, PowerNorm, to_rgb
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle

from omap.plot.colors import GREY
from omap.plot.member_rows import MARGIN, legend_lines, name_rows, put_legend, rows_height, shown_names, track_sheet
from omap.plot.sheet import new_sheet, place_axes, widest
from omap.plot.style import Style
from omap.stages.promoter.elements import OTHER
from omap.stages.promoter.result import FALSE_DISCOVERY_RATE, Promoters, Tally

_MARKERS = "osD^vP"
_ANCHORS = {"start_codon": "start codon", "tss": "transcription start"}
# Past this many members the cells hold no numbers.
_MOST_NUMBERED_ROWS = 80
_MOST_COLUMNS = 40


def _label(element: Tally) -> str:
    return f"{element.name} *" if element.enriched else element.name


def element_map(result: Promoters, style: Style) -> Figure:
    """A shape stands for a category, so that colour is never the only difference between unrelated elements."""
    order = result.categories()
    drawn = sorted((element for element in result.elements if element.places), key=lambda e: order.index(e.category))
    marks = [
        Line2D(
            [place for _, place in element.places],
            [row for row, _ in element.places],
            label=_label(element),
            linestyle="none",
            marker=_MARKERS[order.index(element.category) % len(_MARKERS)],
            markersize=0.62 * style.font_size,
            markerfacecolor=color,
            markeredgecolor="#222222",
            markeredgewidth=0.25,
            clip_on=False,
            # The rarer on top.
            zorder=3 + 1 / element.sites,
        )
        for element, color in zip(drawn, style.palette, strict=False)
    ]
    names = [promoter.name for promoter in result.promoters]
    label = f"Position from the {_ANCHORS[result.anchor]} (bp)"
    # With four lines, each of the usual four categories gets a column of the legend.
    figure, axes = track_sheet(names, marks, style, label=label, italic=True, least_lines=len(marks) // 4)
    lengths = [promoter.length for promoter in result.promoters]
    axes.hlines(range(len(lengths)), np.negative(lengths), 0, color="#555555", linewidth=0.5)
    for mark in marks:
        axes.add_line(mark)
    axes.set_xlim(-1.01 * max(lengths), 0)
    return figure


def count_heatmap(result: Promoters, style: Style) -> Figure:
    """As many elements as fit the width."""
    size, names = style.font_size, [promoter.name for promoter in result.promoters]
    left, right = MARGIN + widest(shown_names(names), size) + 3, MARGIN + 5.5 * size
    most = max(max(element.counts) for element in result.elements)
    least_pitch = max(1.3 * size, widest([str(most)], 0.85 * size) + 2)
    width = max(style.inches() * 72, left + right + 3 * least_pitch + 1)
    elements = result.featured(min(int((width - left - right) / least_pitch), _MOST_COLUMNS))
    pitch = min((width - left - right) / len(elements), 2.6 * size)
    colors = _category_colors(result, elements, style)
    legend = [Patch(color=color, label=name[:1].upper() + name[1:]) for name, color in colors.items()]
    if any(element.enriched for element in elements):
        legend.append(Patch(visible=False, label=f"* Enriched (FDR ≤ {FALSE_DISCOVERY_RATE})"))
    width, lines = legend_lines(legend, style, width=left + len(elements) * pitch + right)
    top, height = MARGIN + size, max(rows_height(len(names), style), min(len(names), 3) * pitch)
    tall_bar = min(max(height, 4 * size), 10 * size)
    foot = max(widest(map(_label, elements), size) + 6, tall_bar - height + size)
    figure = new_sheet(width, top + height + foot + MARGIN + 4 + lines * 1.55 * size)
    axes = place_axes(figure, left, top, len(elements) * pitch, height)
    counts = np.array([element.counts for element in elements]).T
    _draw_cells(axes, counts, style)
    name_rows(axes, names, italic=True)
    axes.set_xticks(range(len(elements)), map(_label, elements), rotation=90)
    axes.tick_params(length=0, pad=3)
    if colors:
        _draw_bands(place_axes(figure, left, MARGIN, len(elements) * pitch, 0.7 * size), elements, colors)
    scale = place_axes(figure, left + len(elements) * pitch + 0.8 * size, top, 0.8 * size, tall_bar)
    _draw_scale(figure, axes, scale, most=int(counts.max()))
    put_legend(figure, legend, lines)
    return figure


def _category_colors(result: Promoters, elements: Sequence[Tally], style: Style) -> dict[str, str]:
    shown = {element.category for element in elements}
    colors = {name: style.palette[rank % len(style.palette)] for rank, name in enumerate(result.categories())}
    return {name: GREY if name == OTHER else color for name, color in colors.items() if name in shown != {OTHER}}


def _draw_cells(axes: Axes, counts: np.ndarray, style: Style) -> None:
    rows, columns = counts.shape
    shades = LinearSegmentedColormap.from_list("sites", ["white", style.palette[0]]) if style.colors else "Blues"
    # A square root keeps one site apart from none, beside an element with twenty.
    norm = PowerNorm(0.5, 0, counts.max())
    edges = {"edgecolors": "white", "linewidth": 0.4} if rows <= _MOST_NUMBERED_ROWS else {"rasterized": True}
    axes.pcolormesh(np.arange(columns), np.arange(rows), counts, shading="nearest", cmap=shades, norm=norm, **edges)
    axes.spines[:].set_visible(False)
    if rows <= _MOST_NUMBERED_ROWS:
        for (row, column), count in np.ndenumerate(counts):
            if count:
                lightness = np.dot(to_rgb(colormaps.get_cmap(shades)(norm(count))), (0.3, 0.59, 0.11))
                ink = "black" if lightness > 0.5 else "white"
                axes.text(
                    column, row, str(count), ha="center", va="center_baseline", size=0.85 * style.font_size, c=ink
                )


def _draw_bands(axes: Axes, elements: Sequence[Tally], colors: dict[str, str]) -> None:
    first = 0
    for category, group in groupby(elements, key=lambda element: element.category):
        count = len(list(group))
        axes.add_patch(Rectangle((first + 0.04, 0), count - 0.08, 1, color=colors[category], linewidth=0))
        first += count
    axes.set_xlim(0, first)
    axes.set_axis_off()


def _draw_scale(figure: Figure, cells: Axes, axes: Axes, *, most: int) -> None:
    bar = figure.colorbar(cells.collections[0], cax=axes, ticks=sorted({0, round(most / 4), most}))
    bar.set_label("Sites", labelpad=2)
    axes.spines[:].set_linewidth(0.4)
    axes.tick_params(length=2, pad=1.5)
