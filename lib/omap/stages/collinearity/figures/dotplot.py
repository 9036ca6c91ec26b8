"""Collinear gene pairs as dots: the genome against itself, and against each other species."""

from string import ascii_lowercase
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from omap.plot.colors import GREY
from omap.plot.sheet import new_sheet, place_axes, spread, widest
from omap.plot.style import Style
from omap.stages.collinearity.figures.tracks import NOTE_COLOR, Ruler, drawn_tracks, species_title
from omap.stages.collinearity.result import Block, Collinearity


def dotplot_figure(result: Collinearity, style: Style) -> Figure:
    size, width = style.font_size, 72 * style.inches(175 if len(result.species) > 1 else 140)
    rulers = [Ruler(drawn_tracks(species)) for species in result.species]
    columns = 2 if len(rulers) > 1 and max(len(ruler.labels) for ruler in rulers) * size * 1.3 < width / 3 else 1
    left = min(max(widest(ruler.labels, size) for ruler in rulers), width / 4) + 3 * size
    side = width / columns - left - size
    upright = _fits_upright(rulers[0], side, size)
    below = (size if upright else widest(rulers[0].labels, size)) + 3 * size
    pitch = 2 * size + side + below
    figure = new_sheet(width, pitch * -(-len(rulers) // columns) + 2 * size)
    colors = {False: style.palette[0], True: style.palette[5]}
    for number, ruler in enumerate(rulers):
        row, column = divmod(number, columns)
        axes = place_axes(figure, column * width / columns + left, row * pitch + 2 * size, side, side)
        blocks = result.blocks_with(number)
        drawn = draw_dots(axes, blocks, rulers[0], ruler, colors)
        _label(axes.xaxis, rulers[0], side, size, upright=upright)
        _label(axes.yaxis, ruler, side, size, upright=False)
        axes.tick_params(axis="x", rotation=0 if upright else 90)
        for set_label, species in ((axes.set_xlabel, result.species[0]), (axes.set_ylabel, result.species[number])):
            name, look = species_title(species)
            set_label(name, look)
        if (total := sum(len(block.pairs) for block in blocks)) > drawn:
            note = f"Pairs on other scaffolds: {total - drawn:,} of {total:,}"
            axes.set_title(note, loc="right", size=0.85 * size, color=NOTE_COLOR, pad=3)
        if len(rulers) > 1:
            axes.set_title(ascii_lowercase[number], loc="left", weight="bold", pad=3)
    names = {False: "Same orientation", True: "Inverted"}
    keys = [Line2D([], [], marker="o", markersize=3, linestyle="", color=colors[key]) for key in names]
    figure.legend(keys, names.values(), loc="lower center", ncols=2, borderaxespad=0, handletextpad=0)
    return figure


def draw_dots(axes: Axes, blocks: list[Block], across: Ruler, up: Ruler, colors: dict[bool, str]) -> int:
    """Gives the number of pairs that lie on the drawn sequences."""
    shown = [block for block in blocks if block.chromosome_a in across and block.chromosome_b in up]
    count = sum(len(block.pairs) for block in shown)
    for inverted, color in colors.items():
        dots = [
            (across.at(block.chromosome_a, pair.place_a), up.at(block.chromosome_b, pair.place_b))
            for block in shown
            if block.inverted == inverted
            for pair in block.pairs
        ]
        # A genome against itself is symmetric.
        dots += [(y, x) for x, y in dots] if up is across else []
        look: dict[str, Any] = {"markersize": 2 if count < 1000 else 1, "markeredgewidth": 0, "color": color}
        axes.plot(*np.reshape(dots, (-1, 2)).T, "o", rasterized=count > 5000, **look)
    axes.vlines([start for start, _ in across.spans.values()][1:], 0, 1, color=GREY, linewidth=0.3, zorder=1)
    axes.hlines([start for start, _ in up.spans.values()][1:], 0, 1, color=GREY, linewidth=0.3, zorder=1)
    if not shown:
        note = "No collinear blocks" + (" on these sequences" if blocks else "")
        axes.text(0.5, 0.5, note, ha="center", va="center", backgroundcolor="white")
    axes.set(xlim=(0, 1), ylim=(0, 1))
    axes.spines[:].set_visible(True)
    axes.tick_params(length=0)
    return count


def _fits_upright(ruler: Ruler, side: float, size: float) -> bool:
    return bool(np.diff([-ruler.middles[0], *ruler.middles]).min() * side > widest(ruler.labels, size) + size / 2)


def _label(axis: Any, ruler: Ruler, side: float, size: float, *, upright: bool) -> None:
    """Labels of short sequences give way to one another, and shrink if there are very many."""
    size = min(size, side / len(ruler.labels) / 1.15)
    pitch = 1.1 * size / side
    axis.set_ticks(ruler.middles if upright else spread(ruler.middles, pitch, 0, 1), ruler.labels, fontsize=size)
