"""The clustered heatmap of expression. Lengths are in points, from the top left corner."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap, Normalize, to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from scipy.cluster.hierarchy import leaves_list

from omap.plot.colors import PALETTE
from omap.plot.journals import DOUBLE_COLUMN_MM, SINGLE_COLUMN_MM
from omap.plot.keys import Scale, add_keys
from omap.plot.names import names_width, write_name
from omap.plot.sheet import new_sheet, place_axes, widest
from omap.stages.expression.options import HeatmapOptions
from omap.stages.expression.result import MOST_NUMBERED_ROWS, Heatmap, Profile

TREE = 32
# Beyond these, rows lose their names and cells their numbers.
MOST_NAMED_ROWS = 600
# A fourfold change, in each kind of logarithm. The colours never end sooner, so that a small change is pale.
_FOURFOLD = {"log2": 2, "log10": 0.6, "ln": 1.39}
_UNSCALED, _UNKNOWN = "#DDDDDD", "#888888"


def heatmap_figure(heatmap: Heatmap, style: HeatmapOptions) -> Figure:
    size, (by_row_tree, by_column_tree) = style.font_size, style.trees(heatmap)
    rows = style.arranged(_order(heatmap.row_tree, len(heatmap.profiles)), lambda row: heatmap.profiles[row].name)
    columns = style.columns(heatmap)
    if by_column_tree:
        columns.sort(key=_order(heatmap.column_tree, len(heatmap.conditions)).index)
    row_tree = heatmap.row_tree if by_row_tree and style.dendrogram else []
    column_tree = heatmap.column_tree if by_column_tree and style.dendrogram else []
    profiles = [heatmap.profiles[row] for row in rows]
    titles = [_shortened(heatmap.conditions[column]) for column in columns]
    names = [profile.name for profile in profiles] if len(profiles) <= MOST_NAMED_ROWS else []
    numbers = _numbers(profiles, columns) if names and style.has_numbers(heatmap) else {}
    number_width = widest([max(numbers.values(), key=len, default="")], style.small(0.86)) + 3

    left = TREE + 4 if row_tree else size
    top = TREE * 0.7 + 4 if column_tree else size
    right = names_width(names, size, style) + size
    fits_one_column = left + right + 4 * size * len(columns) <= SINGLE_COLUMN_MM / 25.4 * 72
    width = 72 * style.inches(SINGLE_COLUMN_MM if fits_one_column else DOUBLE_COLUMN_MM)
    width = max(width, left + right + max(6 * size, number_width * len(columns) * (style.numbers == "shown")))
    cell = min((width - left - right) / len(columns), 9 * size)
    pitch = size * (1.7 if len(profiles) <= MOST_NUMBERED_ROWS else 1.1) if names else 600 / len(profiles)
    upright = widest(titles, size) > cell - 3
    bottom = top + pitch * len(profiles)
    height = bottom + (widest(titles, size) if upright else size) + size

    figure = new_sheet(width, height)
    axes = place_axes(figure, 0, 0, width, height)
    axes.set_axis_off()
    xs, ys = left + cell * np.arange(len(columns) + 1), top + pitch * np.arange(len(profiles) + 1)
    values, title = shown_values(heatmap, style.scale_of(heatmap))
    shades = _shades(values, heatmap, style)
    colors = shades.to_rgba(values)
    unknown = np.isnan(np.array([profile.levels for profile in heatmap.profiles], dtype=float))
    colors[np.isnan(values)], colors[unknown] = to_rgba(_UNSCALED), to_rgba(_UNKNOWN)
    colors = colors[rows][:, columns]
    roomy = min(cell, pitch) >= 4
    axes.pcolormesh(xs, ys, colors, edgecolor="white" if roomy else "face", linewidth=0.3, rasterized=not roomy)
    for name, y in zip(names, ys + pitch / 2, strict=False):
        write_name(axes, xs[-1] + 3, y, name, style, va="center", style="italic")
    # Where columns are narrower than a line of text, only every so many are named.
    step = int(np.ceil(size * 1.05 / cell))
    for sample, x in list(zip(titles, xs + cell / 2, strict=False))[::step]:
        axes.text(x, bottom + 3, sample, ha="center", va="top", rotation=90 if upright else 0)
    numbers = numbers if number_width <= cell + 0.01 else {}
    for (row, place), text in numbers.items():
        ink = "white" if colors[row, place, :3] @ (0.3, 0.59, 0.11) < 0.5 else "#222222"
        x, y = xs[place] + cell / 2, ys[row] + pitch / 2
        axes.text(x, y, text, ha="center", va="center_baseline", size=style.small(0.86), color=ink)
    _draw_tree(axes, row_tree, dict(zip(rows, ys + pitch / 2, strict=False)), left - 2, TREE, across=True)
    _draw_tree(axes, column_tree, dict(zip(columns, xs + cell / 2, strict=False)), top - 2, TREE * 0.7, across=False)
    axes.set(xlim=(0, width), ylim=(height, 0))
    unscaled = {heatmap.profiles[row].status for row in rows if np.isnan(values[row]).all()}
    reasons = " or ".join(word for status, word in (("low", "low"), ("flat", "even")) if status in unscaled)
    notes = [Patch(facecolor=_UNSCALED, label=f"Too {reasons} to scale")] if reasons else []
    notes += [Patch(facecolor=_UNKNOWN, label="No data")] if unknown[rows][:, columns].any() else []
    notes += [Patch(visible=False, label=f"Numbers: {heatmap.unit or 'levels'}")] if numbers else []
    add_keys(figure, {title: Scale(shades), "": notes}, size=size, place=style.legend)
    return figure


def _order(tree: list[list[float]], count: int) -> list[int]:
    clustered = leaves_list(np.array(tree)).tolist() if tree else []
    return [*clustered, *range(len(clustered), count)]


def _shortened(title: str) -> str:
    """Replicates differ at the end of their names, and studies at the start."""
    return title if len(title) <= 40 else f"{title[:16]}…{title[-23:]}"


def _logarithm(heatmap: Heatmap) -> str:
    """The kind of logarithm that the levels came as, if they did."""
    kind = heatmap.unit.partition(" ")[0]
    return kind if kind in _FOURFOLD else ""


def shown_values(heatmap: Heatmap, scale: str) -> tuple[np.ndarray, str]:
    """What the colours show, and its name. Rows are compared over all samples, whichever are drawn."""
    levels, unit = np.array([profile.levels for profile in heatmap.profiles], dtype=float), heatmap.unit or "level"
    if scale == "level":
        return levels, heatmap.unit or "Level"
    if not _logarithm(heatmap) and (heatmap.logged or scale != "zscore"):
        levels, unit = np.log2(levels + 1), f"log2({unit} + 1)"
    if scale == "log":
        return levels, unit
    levels -= np.nanmean(levels, axis=1, keepdims=True)
    levels[[profile.status != "ok" for profile in heatmap.profiles]] = np.nan
    if scale == "fold":
        return levels, f"{unit} − row mean"
    deviations = np.ma.masked_invalid(levels).std(axis=1, ddof=1, keepdims=True).filled(np.nan)
    return levels / deviations, f"Row z-score of {unit}"


def _shades(values: np.ndarray, heatmap: Heatmap, style: HeatmapOptions) -> ScalarMappable:
    known, chosen, scale = values[np.isfinite(values)], style.chosen_colors, style.scale_of(heatmap)
    reach = float(np.abs(known).max(initial=0))
    if scale == "fold":
        # One gene that changes a thousandfold must not bleach the rest.
        fourfold = _FOURFOLD[_logarithm(heatmap) or "log2"]
        reach = min(max(reach, fourfold), 2 * fourfold)
    reach = style.color_limit or reach or 1
    is_signed = scale in ("fold", "zscore") or known.min(initial=0) < 0
    if is_signed:
        if len(chosen) == 2 and "#" not in style.colors:
            # "Red and blue" does not say which is up, and readers expect the warmer.
            chosen.sort(key=lambda color: to_rgba(color)[0] - to_rgba(color)[2])
        low, high = chosen if len(chosen) == 2 else (PALETTE[0], chosen[0] if chosen else "#C8401A")
        ramp = chosen if chosen[2:] else [low, "#FAFAFA", high]
    else:
        ramp = (
            chosen if chosen[1:] else ["#FAFAFA", *chosen] if chosen else ["#FFFBE6", "#F2B25C", "#C8401A", "#6B1414"]
        )
    shades = LinearSegmentedColormap.from_list("", ramp)
    is_cut = bool(np.abs(known).max(initial=0) > reach)
    shades.colorbar_extend = is_cut and ("both" if is_signed else "max")  # type: ignore[assignment]
    return ScalarMappable(Normalize(-reach if is_signed else 0, reach), shades)


def _numbers(profiles: Sequence[Profile], columns: Sequence[int]) -> dict[tuple[int, int], str]:
    """The matrix's own, by row and place."""
    return {
        (row, place): f"{level:.0f}" if abs(level) >= 100 else f"{round(level, 1 if abs(level) >= 1 else 2):zg}"
        for row, profile in enumerate(profiles)
        for place, column in enumerate(columns)
        if (level := profile.levels[column]) is not None
    }


def _draw_tree(
    axes: Axes, tree: list[list[float]], places: Mapping[int, float], foot: float, room: float, *, across: bool
) -> None:
    """Of the leaves that have a place."""
    if not tree:
        return
    nodes = {leaf: (place, foot) for leaf, place in places.items() if leaf <= len(tree)}
    deepest = tree[-1][2] or 1
    forks = []
    for number, (first, second, distance, _) in enumerate(tree, len(tree) + 1):
        ends = [nodes[int(end)] for end in (first, second) if int(end) in nodes]
        if len(ends) == 2:
            (a, b), level = ends, foot - room * distance / deepest
            forks.append(np.array([a, (a[0], level), (b[0], level), b])[:, :: -1 if across else 1])
            nodes[number] = ((a[0] + b[0]) / 2, level)
        elif ends:
            nodes[number] = ends[0]
    axes.add_collection(LineCollection(forks, colors="#333333", linewidths=0.5))
