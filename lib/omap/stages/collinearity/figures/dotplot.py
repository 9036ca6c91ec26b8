"""Collinear gene pairs as dots: the genome against itself, and against each other species."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from omap.plot.colors import GREY
from omap.plot.keys import add_keys
from omap.plot.sheet import new_sheet, place_axes, spread, widest
from omap.plot.style import Style
from omap.stages.collinearity.figures.tracks import NOTE_COLOR, Ruler, drawn_tracks, species_title, thinned
from omap.stages.collinearity.options import DotOptions
from omap.stages.collinearity.result import Block, Collinearity, Species


def dotplot_figure(result: Collinearity, style: DotOptions) -> Figure:
    rulers = [Ruler(drawn_tracks(species)) for species in result.species]
    figure, panels = dot_sheet(result.species, rulers, style, above=0)
    colors = {False: style.palette[0], True: style.palette[1] if style.chosen_colors[1:] else style.palette[5]}
    for number, (axes, ruler) in enumerate(zip(panels, rulers, strict=True)):
        blocks = result.blocks_with(number)
        drawn = draw_dots(axes, blocks, rulers[0], ruler, colors, style.dot_size)
        if (total := sum(len(block.pairs) for block in blocks)) > drawn:
            note = f"Pairs on other scaffolds: {total - drawn:,} of {total:,}"
            axes.set_title(note, loc="right", size=style.small(0.85), color=NOTE_COLOR, pad=3)
    names = {False: "Same orientation", True: "Inverted"}
    keys = [Line2D([], [], marker="o", markersize=3, ls="", color=colors[key], label=names[key]) for key in names]
    add_keys(figure, {"": keys}, size=style.font_size, place=style.legend)
    return figure


def panel_side(rulers: Sequence[Ruler], style: Style) -> tuple[int, float, float]:
    """The number of columns, the room to a panel's left, and its side."""
    size, width = style.font_size, 72 * style.inches(175 if len(rulers) > 1 else 140)
    left = max(widest(ruler.labels, size) for ruler in rulers) + 6.5 * size
    is_roomy = max(12, *(1.3 * len(ruler.labels) for ruler in rulers)) * size < width / 2 - left - size
    columns = 2 if len(rulers) > 1 and is_roomy else 1
    return columns, left, max(width / columns - left - size, 12 * size)


def dot_sheet(
    species: Sequence[Species], rulers: Sequence[Ruler], style: Style, *, above: float
) -> tuple[Figure, list[Axes]]:
    """A square from 0 to 1 for the first species against each, with `above` points kept free over it."""
    size, small = style.font_size, style.small(0.8)
    columns, left, side = panel_side(rulers, style)
    upright = _fits_upright(rulers[0], side, size)
    across, top = left + side + size, 2 * size + above
    pitch = top + side + (size if upright else widest(rulers[0].labels, size)) + 4 * size + 10
    figure, panels = new_sheet(columns * across, pitch * -(-len(rulers) // columns)), []
    for number, ruler in enumerate(rulers):
        row, column = divmod(number, columns)
        axes = place_axes(figure, column * across + left, row * pitch + top, side, side)
        for axis, own, whose, lines in (
            (axes.xaxis, rulers[0], species[0], axes.vlines),
            (axes.yaxis, ruler, species[number], axes.hlines),
        ):
            ticks = own.ticks(1.6 * small / side)
            axis.set_ticks(list(ticks), list(ticks.values()), fontsize=small)
            axis.set_tick_params(length=2, pad=0.25 * small)
            axis.set_tick_params(which="minor", length=0, pad=widest(ticks.values(), small) + 6)
            _label(axis, own, side, style, upright=upright and axis is axes.xaxis)
            name, look = species_title(whose)
            axis.set_label_text(name, look)
            lines([start for start, _ in own.spans.values()][1:], 0, 1, color=GREY, linewidth=0.3, zorder=1)
        axes.tick_params(axis="x", rotation=90)
        axes.tick_params(axis="x", which="minor", rotation=0 if upright else 90)
        axes.annotate("Mb", (0, 0), (-4, -5), textcoords="offset points", ha="right", va="top", size=small)
        axes.set(xlim=(0, 1), ylim=(0, 1))
        axes.spines[:].set_visible(True)
        if len(rulers) > 1:
            corner = (3 - left, top - 3)
            axes.annotate(
                style.letter(number), (0, 1), corner, textcoords="offset points", va="top", weight="bold", size=size + 1
            )
        panels.append(axes)
    return figure, panels


def draw_dots(
    axes: Axes, blocks: list[Block], across: Ruler, up: Ruler, colors: dict[bool, str], size: float | None
) -> int:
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
        look: dict[str, Any] = {"markersize": size or (2 if count < 1000 else 1), "markeredgewidth": 0, "color": color}
        axes.plot(*np.reshape(dots, (-1, 2)).T, "o", rasterized=count > 5000, **look)
    if not shown:
        note = "No collinear blocks" + (" on these sequences" if blocks else "")
        axes.text(0.5, 0.5, note, ha="center", va="center", backgroundcolor="white")
    return count


def _fits_upright(ruler: Ruler, side: float, size: float) -> bool:
    return bool(np.diff([-ruler.middles[0], *ruler.middles]).min() * side > widest(ruler.labels, size) + size / 2)


def _label(axis: Any, ruler: Ruler, side: float, style: Style, *, upright: bool) -> None:
    """Labels of short sequences give way to one another, and shrink or thin out if there are very many."""
    size = style.fitted(side / len(ruler.labels) / 1.15)
    labels, middles = (thinned(each, room=side + 0.01, size=size) for each in (ruler.labels, ruler.middles))
    places = middles if upright else spread(middles, 1.1 * size / side, 0, 1)  # type: ignore[arg-type]
    axis.remove_overlapping_locs = False
    axis.set_ticks(places, labels, minor=True, fontsize=size)
