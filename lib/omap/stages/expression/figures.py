"""The clustered heatmap of expression. Lengths are in points, from the top left corner."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap, Normalize, to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator
from scipy.cluster.hierarchy import leaves_list

from omap.plot.journals import DOUBLE_COLUMN_MM, SINGLE_COLUMN_MM
from omap.plot.sheet import new_sheet, place_axes, widest
from omap.plot.style import Style
from omap.stages.expression.result import MOST_NUMBERED_ROWS, Heatmap, Profile

TREE = 32
# Beyond these, rows lose their names and cells their numbers.
MOST_NAMED_ROWS = 600
_UNSCALED, _UNKNOWN = "#DDDDDD", "#888888"


def heatmap_figure(heatmap: Heatmap, style: Style) -> Figure:
    size = style.font_size
    profiles = [heatmap.profiles[row] for row in _order(heatmap.row_tree, len(heatmap.profiles))]
    columns = _order(heatmap.column_tree, len(heatmap.conditions))
    titles = [_shortened(heatmap.conditions[column]) for column in columns]
    names = [profile.name for profile in profiles] if len(profiles) <= MOST_NAMED_ROWS else []
    greys = _greys(heatmap)

    left = TREE + 4 if heatmap.row_tree else size
    top = TREE * 0.7 + 4 if heatmap.column_tree else size
    right = widest(names, size) + 2 * size
    fits_one_column = left + right + 4 * size * len(columns) <= SINGLE_COLUMN_MM / 25.4 * 72
    width = 72 * style.inches(SINGLE_COLUMN_MM if fits_one_column else DOUBLE_COLUMN_MM)
    width = max(width, left + right + 6 * size, 26 * size)
    cell = min((width - left - right) / len(columns), 9 * size)
    pitch = size * (1.7 if len(profiles) <= MOST_NUMBERED_ROWS else 1.1) if names else 600 / len(profiles)
    upright = widest(titles, size) > cell - 3
    bottom = top + pitch * len(profiles)
    key_top = bottom + (widest(titles, size) if upright else size) + 2.5 * size
    height = key_top + max(3.8, 1.4 * len(greys) + 0.6) * size

    figure = new_sheet(width, height)
    axes = place_axes(figure, 0, 0, width, height)
    axes.set_axis_off()
    xs, ys = left + cell * np.arange(len(columns) + 1), top + pitch * np.arange(len(profiles) + 1)
    shades = _shades(heatmap, style)
    colors = _cell_colors(profiles, shades, scaled=heatmap.scaled)[:, columns]
    roomy = min(cell, pitch) >= 4
    axes.pcolormesh(xs, ys, colors, edgecolor="white" if roomy else "face", linewidth=0.3, rasterized=not roomy)
    for name, y in zip(names, ys + pitch / 2, strict=False):
        axes.text(xs[-1] + 3, y, name, va="center", style="italic")
    # Where columns are narrower than a line of text, only every so many are named.
    step = int(np.ceil(size * 1.05 / cell))
    for title, x in list(zip(titles, xs + cell / 2, strict=False))[::step]:
        axes.text(x, bottom + 3, title, ha="center", va="top", rotation=90 if upright else 0)
    if len(profiles) <= MOST_NUMBERED_ROWS:
        _draw_levels(axes, profiles, columns, colors, xs, ys, size - 1)
    _draw_tree(axes, heatmap.row_tree, ys + pitch / 2, left - 2, TREE, across=True)
    _draw_tree(axes, heatmap.column_tree, xs + cell / 2, top - 2, TREE * 0.7, across=False)
    _draw_key(axes, heatmap, shades, greys, min(left, width - 25 * size), key_top, size)
    axes.set(xlim=(0, width), ylim=(height, 0))
    return figure


def _order(tree: list[list[float]], count: int) -> list[int]:
    clustered = leaves_list(np.array(tree)).tolist() if tree else []
    return [*clustered, *range(len(clustered), count)]


def _shortened(title: str) -> str:
    """Replicates differ at the end of their names, and studies at the start."""
    return title if len(title) <= 40 else f"{title[:16]}…{title[-23:]}"


def _greys(heatmap: Heatmap) -> dict[str, str]:
    unscaled = {profile.status for profile in heatmap.profiles} - {"ok"} if heatmap.scaled else set()
    reasons = " or ".join(word for status, word in (("low", "low"), ("flat", "even")) if status in unscaled)
    greys = {f"Too {reasons} to scale": _UNSCALED} if unscaled else {}
    return greys | ({"No data": _UNKNOWN} if any(None in profile.levels for profile in heatmap.profiles) else {})


def _shades(heatmap: Heatmap, style: Style) -> ScalarMappable:
    values = [value for profile in heatmap.profiles for value in profile.shown if value is not None]
    low, high = style.palette[0], style.palette[1] if style.colors.count("#") > 1 else "#C8401A"
    if heatmap.scaled or min(values) < 0:
        reach = max(map(abs, values), default=0) or 1
        return ScalarMappable(Normalize(-reach, reach), LinearSegmentedColormap.from_list("", [low, "#FAFAFA", high]))
    ramp = ["#FAFAFA", low] if style.colors else ["#FFFBE6", "#F2B25C", high, "#6B1414"]
    return ScalarMappable(Normalize(0, max(values) or 1), LinearSegmentedColormap.from_list("", ramp))


def _cell_colors(profiles: Sequence[Profile], shades: ScalarMappable, *, scaled: bool) -> np.ndarray:
    colors = shades.to_rgba(np.array([profile.shown for profile in profiles], dtype=float))
    colors[[scaled and profile.status != "ok" for profile in profiles]] = to_rgba(_UNSCALED)
    colors[np.isnan(np.array([profile.levels for profile in profiles], dtype=float))] = to_rgba(_UNKNOWN)
    return colors


def _draw_levels(
    axes: Axes,
    profiles: Sequence[Profile],
    columns: Sequence[int],
    colors: np.ndarray,
    xs: np.ndarray,
    ys: np.ndarray,
    size: float,
) -> None:
    """The matrix's own numbers, if the cells have room for them."""
    texts = {
        (row, place): f"{level:.0f}" if abs(level) >= 100 else f"{round(level, 1 if abs(level) >= 1 else 2):zg}"
        for row, profile in enumerate(profiles)
        for place, column in enumerate(columns)
        if (level := profile.levels[column]) is not None
    }
    if widest([max(texts.values(), key=len)], size) + 3 > xs[1] - xs[0]:
        return
    for (row, place), text in texts.items():
        ink = "white" if colors[row, place, :3] @ (0.3, 0.59, 0.11) < 0.5 else "#222222"
        x, y = xs[place : place + 2].mean(), ys[row : row + 2].mean()
        axes.text(x, y, text, ha="center", va="center_baseline", size=size, color=ink)


def _draw_tree(
    axes: Axes, tree: list[list[float]], places: np.ndarray, foot: float, room: float, *, across: bool
) -> None:
    if not tree:
        return
    nodes = {leaf: (places[rank], foot) for rank, leaf in enumerate(_order(tree, 0))}
    deepest = tree[-1][2] or 1
    forks = []
    for number, (first, second, distance, _) in enumerate(tree, len(nodes)):
        a, b, level = nodes[int(first)], nodes[int(second)], foot - room * distance / deepest
        forks.append(np.array([a, (a[0], level), (b[0], level), b])[:, :: -1 if across else 1])
        nodes[number] = ((a[0] + b[0]) / 2, level)
    axes.add_collection(LineCollection(forks, colors="#333333", linewidths=0.5))


def _draw_key(
    axes: Axes, heatmap: Heatmap, shades: ScalarMappable, greys: dict[str, str], x: float, top: float, size: float
) -> None:
    level = f"log2({heatmap.unit or 'level'} + 1)" if heatmap.logged else heatmap.unit or "Level"
    axes.text(x, top, "Row z-score" if heatmap.scaled else level)
    bar = axes.inset_axes((x, top + 0.6 * size, 9 * size, 0.8 * size), transform=axes.transData)
    axes.figure.colorbar(shades, cax=bar, orientation="horizontal", ticks=MaxNLocator(4, steps=[1, 2, 5, 10]))
    bar.tick_params(length=2, pad=1.5)
    for number, (label, color) in enumerate(greys.items()):
        y = top + (0.5 + 1.4 * number) * size
        axes.add_patch(Rectangle((x + 11 * size, y), size, size, facecolor=color))
        axes.text(x + 12.5 * size, y + size / 2, label, va="center_baseline")
