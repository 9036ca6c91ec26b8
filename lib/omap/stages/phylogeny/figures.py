"""Trees: rectangular, circular, and as a panel beside rows of other things."""

import math
from collections.abc import Mapping, Sequence
from itertools import cycle, groupby

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle, Wedge
from numpy.typing import NDArray

from omap.core.groups import UNASSIGNED, group_order
from omap.plot.keys import add_keys
from omap.plot.sheet import new_sheet, place_axes, widest
from omap.plot.style import Style
from omap.stages.phylogeny.result import MODERATE, Leaf, Phylogeny, trusted_support
from omap.stages.phylogeny.tree import Tree

INK = "#222222"
TINT = 0.22
MARGIN = 4
# More rows than this are set closer, so that some 75 still fit a printed page.
ROOMY_ROWS = 50
_MARKERS = "s^DvPp<>Xh"
_LONGEST_LABEL = 36
_SMALLEST_FONT = 4.5


def subfamily_colors(result: Phylogeny, style: Style) -> dict[str, str]:
    """The members' groups get the colours that every other figure gives them; groups of references alone follow."""
    colors = style.group_colors(leaf.subfamily for leaf in result.members)
    others = sorted({leaf.subfamily for leaf in result.references} - colors.keys(), key=group_order)
    spare = [color for color in style.shades if color not in colors.values()] or style.shades
    return colors | dict(zip(others, cycle(spare)))


def subfamily_handles(leaves: Sequence[Leaf], colors: Mapping[str, str]) -> list[Artist]:
    groups = sorted({leaf.subfamily for leaf in leaves} - {UNASSIGNED}, key=group_order)
    return [Patch(facecolor=colors[group], label=group) for group in groups]


def short_label(name: str) -> str:
    """Long ids differ at either end, so the middle gives way."""
    half = _LONGEST_LABEL // 2
    return name if len(name) <= _LONGEST_LABEL else f"{name[: half - 1]}…{name[-half:]}"


def row_font_size(rows: int, style: Style) -> float:
    return style.font_size * (1 if rows <= ROOMY_ROWS else 0.86 if rows <= 120 else 0.72)


def runs_of(leaves: Sequence[Leaf]) -> list[tuple[str, int, int]]:
    """Each unbroken run of a subfamily: its name, first row and number of rows."""
    runs = groupby(enumerate(leaves), key=lambda row: row[1].subfamily)
    found = [(group, list(rows)) for group, rows in runs if group != UNASSIGNED]
    return [(group, rows[0][0], len(rows)) for group, rows in found]


def rows_of(tree: Tree) -> list[float]:
    """The leaves at 0, 1, 2 and so on, and each other node halfway between its outer children."""
    rows = {index: float(row) for row, index in enumerate(tree.leaves.values())}
    for index in reversed(range(len(tree.nodes))):
        if children := tree.children[index]:
            rows[index] = (rows[children[0]] + rows[children[-1]]) / 2
    return [rows[index] for index in range(len(tree.nodes))]


def levels_of(tree: Tree) -> list[float]:
    """For a cladogram: the root at 0, and every leaf at 1."""
    heights = [0] * len(tree.nodes)
    for index in reversed(range(len(tree.nodes))):
        heights[index] = max((heights[child] + 1 for child in tree.children[index]), default=0)
    return [1 - height / max(heights[0], 1) for height in heights]


def draw_cladogram(axes: Axes, tree: Tree) -> None:
    """Draw leaf `i` at y = i and x = 1. The y axis is left to the caller."""
    _draw_branches(axes, tree, levels_of(tree), rows_of(tree))
    axes.set_xlim(-0.02, 1)
    axes.set_axis_off()


def _draw_branches(axes: Axes, tree: Tree, xs: Sequence[float], ys: Sequence[float]) -> None:
    elbows = [
        [(xs[node.parent], ys[node.parent]), (xs[node.parent], ys[index]), (xs[index], ys[index])]
        for index, node in enumerate(tree.nodes)
        if index
    ]
    axes.add_collection(LineCollection(elbows, colors=INK, linewidths=0.6, joinstyle="miter"), autolim=False)


def draw_subfamily_bars(axes: Axes, leaves: Sequence[Leaf], colors: Mapping[str, str], x: float, size: float) -> None:
    """A bar and a name for each run, on axes with x in points and leaf `i` at y = i."""
    for group, first, count in runs_of(leaves):
        axes.add_patch(Rectangle((x, first - 0.45), 3, count - 0.1, facecolor=colors[group], linewidth=0))
        axes.text(x + 5.5, first + (count - 1) / 2, group, size=size, va="center_baseline")


def _species_looks(result: Phylogeny) -> dict[tuple[bool, str], dict[str, str]]:
    """By whether a leaf is a member, and its species. With no references there is nothing to tell apart."""
    if not result.references:
        return {}
    others = dict.fromkeys(leaf.species for leaf in result.references)
    return {(True, result.members[0].species): {"marker": "*", "markerfacecolor": "#B2182B"}} | {
        (False, species): {"marker": marker, "markerfacecolor": "white"}
        for species, marker in zip(others, cycle(_MARKERS))
    }


def _draw_species(
    axes: Axes, result: Phylogeny, places: Mapping[str, tuple[float, float]], size: float
) -> list[Artist]:
    handles: list[Artist] = []
    own = result.members[0].species
    for (is_member, species), look in _species_looks(result).items():
        names = [leaf.name for leaf in result.leaves if (bool(leaf.gene_id), leaf.species) == (is_member, species)]
        points = np.array([places[name] for name in names if name in places]).reshape(-1, 2)
        (line,) = axes.plot(
            *points.T,
            linestyle="none",
            markersize=size * (0.95 if is_member else 0.55),
            markeredgecolor="#B2182B" if is_member else INK,
            markeredgewidth=0.2 if is_member else 0.5,
            label=f"{species} (reference)" if species == own and not is_member else species,
            **look,  # type: ignore[arg-type]
        )
        handles.append(line)
    return handles


def _ordered(result: Phylogeny) -> list[Leaf]:
    by_name = {leaf.name: leaf for leaf in result.leaves}
    return [by_name[name] for name in result.tree.leaves]


def _shown_supports(tree: Tree) -> dict[int, float]:
    """The two branches at the root are one, so its support is shown once."""
    supports = {index: node.support for index, node in enumerate(tree.nodes) if node.support is not None and index}
    if len(tree.children[0]) == 2 and all(child in supports for child in tree.children[0]):
        del supports[tree.children[0][0]]
    return supports


def rectangular_figure(result: Phylogeny, style: Style) -> Figure:
    tree, leaves, colors = result.tree, _ordered(result), subfamily_colors(result, style)
    width, size = 72 * style.inches(120 if len(leaves) <= 40 else 175), row_font_size(len(leaves), style)
    labels = [short_label(leaf.name) for leaf in leaves]
    mark = size * 1.3 * bool(result.references)
    groups = [group for group, _, _ in runs_of(leaves)]
    text_width = mark + widest(labels, size) + 6 + (widest(groups, size) + 7 if groups else 0)
    width = max(width, 2 * text_width)
    pitch, reach = size * (1.55 if len(leaves) <= ROOMY_ROWS else 1.4), width - 2 * MARGIN - text_width
    to_scale = max(tree.depths) > 0
    unit = (reach - 3) / max(tree.depths) if to_scale else reach - 3
    xs, ys = [depth * unit for depth in (tree.depths if to_scale else levels_of(tree))], rows_of(tree)
    rows = len(leaves) + (2.5 if to_scale else 0.5)

    figure = new_sheet(width, rows * pitch)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-MARGIN, width - MARGIN), ylim=(rows - 0.75, -0.75))
    axes.set_axis_off()
    _draw_branches(axes, tree, xs, ys)
    leaders = [[(xs[index] + 1.5, ys[index]), (reach - 1, ys[index])] for index in tree.leaves.values()]
    axes.add_collection(LineCollection(leaders, colors="#AAAAAA", linewidths=0.4, linestyles=":"), autolim=False)
    bar = reach + mark + widest(labels, size) + 5
    for group, first, count in runs_of(leaves):
        band = Rectangle((reach, first - 0.45), bar - reach, count - 0.1, facecolor=colors[group], alpha=TINT, lw=0)
        axes.add_patch(band)
    draw_subfamily_bars(axes, leaves, colors, bar, size)
    for row, label in enumerate(labels):
        axes.text(reach + mark + 2, row, label, size=size, va="center_baseline")
    species = _draw_species(axes, result, {leaf.name: (reach + 1 + mark / 2, y) for y, leaf in enumerate(leaves)}, size)
    _write_supports(axes, tree, xs, [y * pitch for y in ys], pitch=pitch, size=size * 0.78, reach=reach)
    if to_scale:
        _draw_scale(axes, max(tree.depths), unit, len(leaves) + 0.1, size)
    add_keys(figure, {"Species": species}, size=style.font_size)
    return figure


def _write_supports(
    axes: Axes, tree: Tree, xs: Sequence[float], ys: Sequence[float], *, pitch: float, size: float, reach: float
) -> None:
    """Write each support where it meets no other number and, if that can be, no line. `ys` are in points."""
    lines = np.array(
        [
            box
            for index, node in enumerate(tree.nodes[1:], 1)
            for box in (
                (xs[node.parent], ys[index], xs[index], ys[index]),
                (xs[node.parent], min(ys[index], ys[node.parent]), xs[node.parent], max(ys[index], ys[node.parent])),
            )
        ]
    ).reshape(-1, 4)
    written, digit, down = np.empty((0, 4)), widest("0", size), size * 0.85

    def meets(boxes: NDArray[np.float64], others: NDArray[np.float64]) -> NDArray[np.bool_]:
        within = (others[:, :2] < boxes[:, None, 2:]) & (others[:, 2:] > boxes[:, None, :2])
        return np.any(within[..., 0] & within[..., 1], axis=1)

    for index, support in sorted(_shown_supports(tree).items(), key=lambda item: -item[1]):
        if support < 50:
            break
        text, x, y = f"{support:.0f}", xs[index], ys[index]
        across = len(text) * digit
        left = x - across - 0.8
        corners = [(left, y - down - 0.7), (left, y + 0.7), (x + 1, y - down / 2)]
        corners += [(x + 1 + step, y - down / 2) for step in range(2, 14, 2)]
        boxes = np.hstack([corners, np.add(corners, (across, down))])
        free = boxes[(boxes[:, 0] > -MARGIN) & (boxes[:, 2] < reach) & ~meets(boxes, written)]
        clear = free[~meets(free, lines)]
        for box in (clear if len(clear) else free)[:1]:
            written = np.vstack([written, np.add(box, (-0.4, -0.4, 0.4, 0.4))])
            backing = None if len(clear) else {"facecolor": "white", "linewidth": 0, "pad": 0.1}
            middle = (box[1] + box[3]) / 2 / pitch
            axes.text(box[0], middle, text, size=size, va="center_baseline", color="#444444", bbox=backing)


def _draw_scale(axes: Axes, depth: float, unit: float, y: float, size: float) -> None:
    power = 10 ** math.floor(math.log10(depth / 4))
    length = max(step * power for step in (1, 2, 5) if step * power <= depth / 3.99)
    axes.plot([0, length * unit], [y, y], color=INK, linewidth=0.8, marker="|", markersize=3, markeredgewidth=0.6)
    axes.text(0, y + 0.4, f"{length:g} substitution{'s' * (length != 1)} per site", size=size, va="top")


def circular_figure(result: Phylogeny, style: Style) -> Figure:
    tree, leaves, colors = result.tree, _ordered(result), subfamily_colors(result, style)
    labels, runs = [short_label(leaf.name) for leaf in leaves], runs_of(leaves)
    step = min(2 * math.pi / (len(leaves) + 0.4), math.pi / 2)
    # The band of labels and the ring of subfamilies, for a font of one point.
    band, ring = widest(labels, 10) / 10 + 1.3 * bool(result.references) + 1, 2.2 * style.font_size * bool(runs)
    outer = 72 * style.inches(85 if len(leaves) <= 12 else 120 if len(leaves) <= 45 else 175) / 2 - MARGIN - ring
    size = min(style.font_size, outer / (band + max(1.08 / step, 0.6 * band)))
    if size < _SMALLEST_FONT and not style.width_mm:
        size, outer = _SMALLEST_FONT, outer * _SMALLEST_FONT / size
    size = max(size, 1)
    outer = max(outer, size * (band + 1.08 / step))
    tips, half = outer - size * band, outer + ring + MARGIN

    figure = new_sheet(2 * half, 2 * half)
    axes = place_axes(figure, 0, 0, 2 * half, 2 * half)
    axes.set(xlim=(-half, half), ylim=(-half, half))
    axes.set_axis_off()
    angles = [math.pi / 2 - (row + 0.7) * step for row in rows_of(tree)]
    radii = [tips * (0.06 + 0.94 * level) for level in levels_of(tree)]
    _draw_arcs(axes, tree, radii, angles, width=min(0.7, size / 9))
    turns = [angles[index] for index in tree.leaves.values()]
    mark = 1.3 * size * bool(result.references)
    for label, angle in zip(labels, turns, strict=True):
        right = math.cos(angle) >= 0
        turned = {"rotation": math.degrees(angle) + (0 if right else 180), "ha": "left" if right else "right"}
        axes.text(*_at(tips + mark + size / 2, angle), label, turned, size=size, va="center", rotation_mode="anchor")
    for group, first, count in runs:
        ends = (math.degrees(turns[first + count - 1] - 0.47 * step), math.degrees(turns[first] + 0.47 * step))
        axes.add_patch(Wedge((0, 0), outer, *ends, width=outer - tips, facecolor=colors[group], alpha=TINT, lw=0))
        axes.add_patch(Wedge((0, 0), outer + 0.3 * ring, *ends, width=0.3 * ring, facecolor=colors[group], lw=0))
        if widest([group], style.font_size + 1) + 3 < count * step * outer:
            angle = math.radians(sum(ends) / 2)
            # On its side, a lone I reads as a dash.
            upright = widest([group], 1) < 1
            tangent = math.degrees(angle) + (-90 if math.sin(angle) >= 0 else 90)
            turned = {"rotation": 0 if upright else tangent, "ha": "center"}
            axes.text(*_at(outer + 0.72 * ring, angle), group, turned, size=style.font_size + 1, va="center")
    places = {leaf.name: _at(tips + 0.2 * size + mark / 2, angle) for leaf, angle in zip(leaves, turns, strict=True)}
    handles = {
        "Subfamily": subfamily_handles(leaves, colors),
        "Species": _draw_species(axes, result, places, size),
        _support_title(result): _draw_dots(axes, result, list(map(_at, radii, angles)), size),
    }
    add_keys(figure, handles, size=style.font_size)
    return figure


def _at(radius: float, angle: float) -> tuple[float, float]:
    return radius * math.cos(angle), radius * math.sin(angle)


def _draw_arcs(axes: Axes, tree: Tree, radii: Sequence[float], angles: Sequence[float], *, width: float) -> None:
    elbows = []
    for index, node in enumerate(tree.nodes[1:], 1):
        start, end = angles[node.parent], angles[index]
        arc = [_at(radii[node.parent], angle) for angle in np.linspace(start, end, 2 + int(abs(end - start) * 30))]
        elbows.append([*arc, _at(radii[index], end)])
    axes.add_collection(LineCollection(elbows, colors=INK, linewidths=width, joinstyle="miter"), autolim=False)


def _support_title(result: Phylogeny) -> str:
    return {"quick": "SH-aLRT (%)", "user": "Support (%)"}.get(result.method, "Bootstrap (%)")


def _draw_dots(axes: Axes, result: Phylogeny, places: Sequence[tuple[float, float]], size: float) -> list[Artist]:
    supports, trusted = _shown_supports(result.tree), trusted_support(result.method)
    classes = ((trusted, 101, INK, f"≥ {trusted}"), (MODERATE, trusted, "white", f"{MODERATE}–{trusted - 1}"))
    handles: list[Artist] = []
    for low, high, fill, label in classes:
        if points := [places[index] for index, support in supports.items() if low <= support < high]:
            dots = Line2D(*np.array(points).T, linestyle="none", marker="o", markersize=size * 0.45, label=label)
            dots.set(markerfacecolor=fill, markeredgecolor=INK, markeredgewidth=0.45, zorder=3)
            handles.append(axes.add_line(dots))
    return handles
