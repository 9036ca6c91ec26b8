"""The family's duplicate pairs over all collinear blocks, inside a ring of chromosomes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.path import Path

from omap.plot.keys import Key, Scale, add_keys
from omap.plot.names import is_highlighted, names_width, write_name
from omap.plot.sheet import new_sheet, place_axes, spread, widest
from omap.plot.style import Style
from omap.stages.collinearity.figures.tracks import (
    BLOCK_COLOR,
    NOTE_COLOR,
    OVER_LINKS,
    Ruler,
    drawn_tracks,
    kind_colors,
    labelled,
    thinned,
)
from omap.stages.synteny.options import CircleOptions
from omap.stages.synteny.result import Locus, Synteny

# The ring is open at the top, by this share of a turn.
_OPENING = 0.012


def circle_figure(synteny: Synteny, style: CircleOptions) -> Figure:
    synteny = style.narrowed(synteny)
    width, size = 72 * style.inches(), style.font_size
    paired = [gene for pair in synteny.duplicates for gene in (pair.gene_a, pair.gene_b)]
    by_id = {locus.gene_id: locus for locus in synteny.loci if locus.chromosome}
    wanted = [by_id[gene].chromosome for gene in (*paired, *by_id)]
    ruler = Ruler(drawn_tracks(synteny.species[0], wanted), gap=_OPENING, least=0.004)
    loci = sorted((locus for locus in by_id.values() if locus.chromosome in ruler), key=ruler.of)
    nameable = [
        locus
        for locus in loci
        if style.names == "all"
        or (style.names == "paired" and locus.gene_id in paired)
        or is_highlighted(locus.name, style)
    ]
    per_point = names_width((locus.name for locus in nameable), 10, style) / 10
    largest = style.fitted(width / 5 / max(per_point, 1))
    width = max(width, 2 * (largest * per_point + 11 * size))
    outer = width / 2 - largest * per_point - 3 * size
    named, name_size = labelled(nameable, set(paired), style, room=2 * np.pi * (outer + 2 * size) * (1 - _OPENING))
    notes = ["Scale in Mb"]
    if len(named) < len(nameable):
        notes.append(f"{len(named)} of {len(loci)} members named")
    if not named:
        outer = width / 2 - 3 * size
    if len(loci) < len(synteny.loci):
        notes.append(f"Unplaced or on other scaffolds: {len(synteny.loci) - len(loci)}")

    figure = new_sheet(width, width)
    axes = place_axes(figure, 0, 0, width, width)
    axes.set(xlim=(-width / 2, width / 2), ylim=(-width / 2, width / 2))
    axes.set_axis_off()
    inner = _draw_ticks(axes, ruler, outer - 1.6 * size, style.small(0.72))
    scale: Key = (
        Scale(_draw_density(axes, ruler, synteny.species[0].window, inner, 0.9 * size)) if style.density else []
    )
    inner -= 0.9 * size * style.density + 2
    _draw_chromosomes(axes, ruler, outer, inner, style)
    keys = _draw_links(axes, synteny, ruler, inner, kind_colors(style))
    _draw_names(axes, ruler, loci, named, set(paired), outer, min(name_size, largest), style)
    keys += [Patch(visible=False, label=note) for note in notes[1:]]
    axes.text(-width / 2 + 2, width / 2 - 2, notes[0], va="top", size=style.small(0.85), color=NOTE_COLOR)
    add_keys(figure, {"Genes per Mb": scale, "": keys}, size=size, place=style.legend)
    return figure


def _points(places: Any, radius: float) -> np.ndarray:
    """Clockwise from the top."""
    angles = 2 * np.pi * (_OPENING / 2 + np.asarray(places) * (1 - _OPENING))
    return radius * np.stack([np.sin(angles), np.cos(angles)], axis=-1)


def _arc(start: float, end: float, radius: float) -> np.ndarray:
    return _points(np.linspace(start, end, 2 + int(200 * abs(end - start))), radius)


def _sector(start: float, end: float, outer: float, inner: float) -> np.ndarray:
    return np.concatenate([_arc(start, end, outer), _arc(end, start, inner)])


def _degrees(place: float) -> float:
    return 360 * (_OPENING / 2 + place * (1 - _OPENING))


def _draw_chromosomes(axes: Axes, ruler: Ruler, outer: float, radius: float, style: Style) -> None:
    """A label that does not fit along its chromosome points inwards from `radius`."""
    size, small = style.font_size, style.small(0.72)
    inner = outer - 1.6 * size
    sectors = [_sector(*span, outer, inner) for span in ruler.spans.values()]
    axes.add_collection(PolyCollection(sectors, facecolors="#EDEDED", edgecolors="#444444", linewidths=0.5))
    cramped = []
    for label, middle, (start, end) in zip(ruler.labels, ruler.middles, ruler.spans.values(), strict=True):
        fitting = min(size, size * 0.92 * (end - start) * 2 * np.pi * inner / widest([label], size))
        if fitting < small:
            cramped.append((label, middle))
            continue
        turn = -_degrees(middle) + (180 if 90 < _degrees(middle) < 270 else 0)
        x, y = _points(middle, (outer + inner) / 2)
        axes.text(x, y, label, size=fitting, rotation=turn, ha="center", va="center")
    if cramped:
        turn = 2 * np.pi * max(radius - widest((label for label, _ in cramped), small), small)
        cramped = list(thinned(cramped, room=turn / 1.1, size=small))
        places = spread([middle for _, middle in cramped], 1.15 * small / turn, 0, 1)
        for (label, _), place in zip(cramped, places, strict=True):
            x, y = _points(place, radius)
            axes.text(x, y, label, size=small, **_radial(place, outwards=False), **OVER_LINKS)


def _draw_ticks(axes: Axes, ruler: Ruler, radius: float, size: float) -> float:
    """Numbered, inside the ring. Gives the radius that they leave free."""
    ticks = ruler.ticks(1.25 * size / (2 * np.pi * max(radius - 4 * size, size)))
    marks = [Path([_points(place, radius), _points(place, radius - 2)]) for place in ticks]
    axes.add_collection(PathCollection(marks, edgecolors="#444444", linewidths=0.4))
    for place, text in ticks.items():
        x, y = _points(place, radius - 2.8)
        axes.text(x, y, text, size=size, color="#333333", **_radial(place, outwards=False))
    return radius - 4.5 - widest(ticks.values(), size)


def _radial(place: float, *, outwards: bool) -> dict[str, Any]:
    """The properties of a text that points to or from the centre."""
    right = _degrees(place) < 180
    turn = (90 if right else 270) - _degrees(place)
    return {"rotation": turn, "rotation_mode": "anchor", "ha": "left" if right == outwards else "right", "va": "center"}


def _draw_density(axes: Axes, ruler: Ruler, window: int, outer: float, height: float) -> ScalarMappable:
    cells, counts = [], []
    for name, track in ruler.tracks.items():
        for number, count in enumerate(track.density):
            start, end = number * window, min((number + 1) * window, track.length)
            # A sliver at the end would show a count that is low only for its size.
            if end - start > window / 2:
                cells.append(_sector(ruler.at(name, start), ruler.at(name, end), outer, outer - height))
                counts.append(1e6 * count / (end - start))
    norm = Normalize(0, max(np.percentile(counts or [1], 99), 1))
    shades = PolyCollection(cells, array=counts, cmap="Greys", norm=norm, edgecolors="face", linewidths=0.1)
    axes.add_collection(shades)
    return shades


def _bend(one: float, other: float, radius: float) -> np.ndarray:
    """The control point of a link: near places are joined near the rim, and far ones through the centre."""
    ends = _points([one, other], radius)
    distance = np.linalg.norm(ends[0] - ends[1]) / (2 * radius)
    return ends.mean(axis=0) * 0.8 * (1 - distance)


def _draw_links(axes: Axes, synteny: Synteny, ruler: Ruler, radius: float, colors: dict[str, str]) -> list[Any]:
    ribbons = []
    for ribbon in synteny.ribbons:
        if not ribbon.species and ribbon.chromosome_a in ruler and ribbon.chromosome_b in ruler:
            a = [ruler.at(ribbon.chromosome_a, end) for end in ribbon.span_a]
            b = [ruler.at(ribbon.chromosome_b, end) for end in ribbon.span_b][:: -1 if ribbon.inverted else 1]
            near, far = _arc(a[0], a[1], radius), _arc(b[1], b[0], radius)
            points = [*near, _bend(a[1], b[1], radius), *far, _bend(a[0], b[0], radius), near[0]]
            steps = [Path.MOVETO, *[Path.LINETO] * (len(near) - 1), Path.CURVE3, Path.CURVE3]
            ribbons.append(Path(points, [*steps, *[Path.LINETO] * (len(far) - 1), Path.CURVE3, Path.CURVE3]))
    alpha = 0.45 if len(ribbons) < 500 else 0.2
    axes.add_collection(PathCollection(ribbons, color=BLOCK_COLOR, alpha=alpha, linewidths=0.15))
    keys: list[Any] = [Patch(color=BLOCK_COLOR, alpha=0.6, linewidth=0, label="Collinear blocks")] if ribbons else []

    places = {locus.gene_id: ruler.of(locus) for locus in synteny.loci if locus.chromosome in ruler}
    drawn = [pair for pair in synteny.duplicates if pair.gene_a in places and pair.gene_b in places]
    for kind in ("homoeologous", "segmental", "proximal", "tandem"):
        ends = [(places[pair.gene_a], places[pair.gene_b]) for pair in drawn if pair.kind == kind]
        if not ends:
            continue
        look: dict[str, Any] = {"color": colors[kind], "label": f"{kind.capitalize()} pairs ({len(ends)})"}
        if kind in ("proximal", "tandem"):
            # Neighbours are too close for a link to show.
            spots = _points(np.mean(ends, axis=1), radius - (2 if kind == "tandem" else 7))
            keys += axes.plot(
                *spots.T, "o", markersize=4, markeredgecolor="white", markeredgewidth=0.3, zorder=4, **look
            )
        else:
            steps = [Path.MOVETO, Path.CURVE3, Path.CURVE3]
            links = [Path([_points(a, radius), _bend(a, b, radius), _points(b, radius)], steps) for a, b in ends]
            weight = 0.9 if len(drawn) < 100 else 0.45
            axes.add_collection(
                PathCollection(links, facecolors="none", edgecolors=colors[kind], linewidths=weight, zorder=3)
            )
            keys.append(Line2D([], [], linewidth=1, **look))
    return keys


def _draw_names(
    axes: Axes,
    ruler: Ruler,
    loci: Sequence[Locus],
    named: Sequence[Locus],
    paired: set[str],
    radius: float,
    name_size: float,
    style: Style,
) -> None:
    size = style.font_size
    foot = radius + 2.4 * size
    places = spread([ruler.of(locus) for locus in named], 1.08 * name_size / (2 * np.pi * foot * (1 - _OPENING)), 0, 1)
    leaders = [Path([_points(ruler.of(locus), radius), _points(ruler.of(locus), radius + size / 2)]) for locus in loci]
    for locus, place in zip(named, places, strict=True):
        steps = np.linspace(0, 1, 12)
        along = _points(ruler.of(locus) + steps * (place - ruler.of(locus)), 1)
        leaders.append(Path([*along * (radius + size / 2 + 1.4 * size * steps[:, None]), _points(place, foot - 1)]))
        color = "black" if locus.gene_id in paired else "#707070"
        x, y = _points(place, foot)
        write_name(
            axes, x, y, locus.name, style, size=name_size, style="italic", color=color, **_radial(place, outwards=True)
        )
    axes.add_collection(PathCollection(leaders, facecolors="none", edgecolors="#555555", linewidths=0.35))
