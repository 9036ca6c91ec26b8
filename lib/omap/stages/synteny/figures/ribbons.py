"""Collinear blocks between the genome and each other species, with the family's pairs on top."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle
from matplotlib.path import Path

from omap.plot.keys import add_keys
from omap.plot.names import names_width
from omap.plot.sheet import new_sheet, place_axes, spread, widest
from omap.plot.style import Style
from omap.stages.collinearity.figures.tracks import (
    BLOCK_COLOR,
    NOTE_COLOR,
    OVER_LINKS,
    Ruler,
    draw_names_above,
    drawn_tracks,
    labelled,
    species_title,
    thinned,
)
from omap.stages.collinearity.result import Species
from omap.stages.synteny.options import RibbonOptions
from omap.stages.synteny.result import Synteny

_CURVE = [Path.CURVE4] * 3


def ribbons_figure(synteny: Synteny, style: RibbonOptions) -> Figure:
    synteny = style.narrowed(synteny)
    width, size = 72 * style.inches(), style.font_size
    titles = [species_title(species, short=True)[0] for species in synteny.species]
    left = max(min(widest(titles, size), width / 4), widest(titles, style.small(0))) + 1.5 * size
    room = width - left - size
    by_id = {locus.gene_id: locus for locus in synteny.loci}
    panels, undrawn, unnamed = [], 0, False
    for number in range(1, len(synteny.species)):
        pairs = [pair for pair in synteny.counterparts if pair.species == number]
        wanted = ([by_id[pair.gene_id].chromosome for pair in pairs], [pair.chromosome for pair in pairs])
        rulers = [
            Ruler(drawn_tracks(synteny.species[species], names), gap=0.01, least=0.004)
            for species, names in zip((0, number), wanted, strict=True)
        ]
        paired = {pair.gene_id for pair in pairs if pair.chromosome in rulers[1]}
        loci = sorted(
            (by_id[gene] for gene in by_id if gene in paired and by_id[gene].chromosome in rulers[0]), key=rulers[0].of
        )
        named, name_size = labelled(loci, set(), style, room=room)
        undrawn += sum(
            pair.chromosome not in rulers[1] or by_id[pair.gene_id].chromosome not in rulers[0] for pair in pairs
        )
        unnamed |= len(named) < len(loci)
        above = names_width((locus.name for locus in named), name_size, style) + 3 * size
        below = (0 if _labels_fit(rulers[1], room, style) else widest(rulers[1].labels, size)) + 1.5 * size
        panels.append((number, rulers, named, name_size, above, below))

    span = max(0.2 * width, 10 * size)
    notes = ["Too many members to name at this width"] * unnamed
    notes += [f"Pairs on other scaffolds: {undrawn}"] if undrawn else []
    top, color = 1.2 * size * len(notes), style.palette[0 if style.colors else 5]
    figure = new_sheet(width, top + sum(above + span + below for *_, above, below in panels))
    figure.text(2 / width, 1, "\n".join(notes), va="top", size=style.small(0.85), color=NOTE_COLOR)
    for number, rulers, named, name_size, above, below in panels:
        axes = place_axes(figure, left, top + above, room, span)
        axes.set(xlim=(0, 1), ylim=(span, 0))
        axes.set_axis_off()
        bar = 1.4 * size
        _draw_links(axes, synteny, number, rulers, (bar, span - bar), color)
        for species, ruler, y in zip((0, number), rulers, (0, span - bar), strict=True):
            _draw_row(axes, synteny.species[species], ruler, y, room, left, style)
        draw_names_above(axes, rulers[0], named, style, size=name_size, room=room)
        top += above + span + below
    keys: list[Any] = [Patch(color=BLOCK_COLOR, alpha=0.6, linewidth=0, label="Collinear blocks")] * style.blocks
    for closest, label in ((True, f"{synteny.family} pairs, closest"), (False, "More distant")):
        if any(pair.closest == closest for pair in synteny.counterparts):
            keys.append(Line2D([], [], color=color, linewidth=0.9, linestyle="-" if closest else ":", label=label))
    add_keys(figure, {"": keys}, size=size, place=style.legend)
    return figure


def _labels_fit(ruler: Ruler, room: float, style: Style) -> bool:
    spans = zip(ruler.labels, ruler.spans.values(), strict=True)
    return all(widest([label], style.small(0.75)) <= 0.98 * (end - start) * room for label, (start, end) in spans)


def _draw_row(axes: Axes, species: Species, ruler: Ruler, y: float, room: float, left: float, style: Style) -> None:
    size, small = style.font_size, style.small(0.75)
    height = 1.4 * size
    title, look = species_title(species, short=True)
    fitting = min(size, size * (left - size) / widest([title], size))
    axes.text(-size / 2 / room, y + height / 2, title, look, ha="right", va="center", size=fitting)
    cramped = []
    for label, middle, (start, end) in zip(ruler.labels, ruler.middles, ruler.spans.values(), strict=True):
        bar = Rectangle((start, y), end - start, height, facecolor="#EDEDED", edgecolor="#444444", linewidth=0.5)
        axes.add_patch(bar).set_clip_on(False)
        fitting = min(size, size * 0.98 * (end - start) * room / widest([label], size))
        if fitting < small:
            cramped.append((label, middle))
        else:
            axes.text(middle, y + height / 2, label, ha="center", va="center_baseline", size=fitting)
    # What does not fit in its bar hangs below it.
    cramped = list(thinned(cramped, room=room, size=small))
    for (label, _), x in zip(cramped, spread([x for _, x in cramped], 1.1 * small / room, 0, 1), strict=True):
        axes.text(x, y + height + 1.5, label, rotation=90, ha="center", va="top", size=small, **OVER_LINKS)


def _curve(x0: float, y0: float, x1: float, y1: float) -> list[tuple[float, float]]:
    return [(x0, y0), (x0, (y0 + y1) / 2), (x1, (y0 + y1) / 2), (x1, y1)]


def _draw_links(
    axes: Axes, synteny: Synteny, species: int, rulers: list[Ruler], edges: tuple[float, float], color: str
) -> None:
    (ours, theirs), (top, bottom) = rulers, edges
    ribbons = []
    for ribbon in synteny.ribbons:
        if ribbon.species == species and ribbon.chromosome_a in ours and ribbon.chromosome_b in theirs:
            a = [ours.at(ribbon.chromosome_a, end) for end in ribbon.span_a]
            b = [theirs.at(ribbon.chromosome_b, end) for end in ribbon.span_b][:: -1 if ribbon.inverted else 1]
            points = [*_curve(a[0], top, b[0], bottom), *_curve(b[1], bottom, a[1], top), (a[0], top)]
            ribbons.append(Path(points, [Path.MOVETO, *_CURVE, Path.LINETO, *_CURVE, Path.CLOSEPOLY]))
    alpha = 0.45 if len(ribbons) < 500 else 0.2
    axes.add_collection(PathCollection(ribbons, color=BLOCK_COLOR, alpha=alpha, linewidths=0.15))
    places = {locus.gene_id: ours.of(locus) for locus in synteny.loci if locus.chromosome in ours}
    pairs = [pair for pair in synteny.counterparts if pair.species == species and pair.chromosome in theirs]
    for closest in (False, True):
        links = [
            Path(
                _curve(places[pair.gene_id], top, theirs.at(pair.chromosome, pair.place), bottom),
                [Path.MOVETO, *_CURVE],
            )
            for pair in pairs
            if pair.closest == closest and pair.gene_id in places
        ]
        look: dict[str, Any] = {"linewidths": 0.9 if len(pairs) < 100 else 0.45, "linestyles": "-" if closest else ":"}
        axes.add_collection(PathCollection(links, facecolors="none", edgecolors=color, zorder=3, **look))
