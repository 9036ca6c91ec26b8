"""The dot plot of collinear blocks, with the family's pairs and members on it."""

from collections import defaultdict

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from omap.plot.keys import add_keys
from omap.plot.names import names_width
from omap.stages.collinearity.figures.dotplot import dot_sheet, panel_side
from omap.stages.collinearity.figures.tracks import Ruler, draw_names_above, drawn_tracks, kind_colors, labelled
from omap.stages.synteny.options import MemberDotOptions
from omap.stages.synteny.result import Synteny

_BLOCK = "#8A8A8A"
Point = tuple[float, float]


def dotplot_figure(synteny: Synteny, style: MemberDotOptions) -> Figure:
    synteny = style.narrowed(synteny)
    rulers = [Ruler(drawn_tracks(species)) for species in synteny.species]
    loci = sorted((locus for locus in synteny.loci if locus.chromosome in rulers[0]), key=rulers[0].of)
    places = {locus.gene_id: rulers[0].of(locus) for locus in loci}
    paired = [{gene for pair in synteny.duplicates for gene in (pair.gene_a, pair.gene_b)}]
    paired += [{pair.gene_id for pair in synteny.counterparts if pair.species == n} for n in range(1, len(rulers))]
    side = panel_side(rulers, style)[2]
    names = [labelled(loci, genes, style, room=side) for genes in paired]
    above = max(names_width((locus.name for locus in named), size, style) for named, size in names)
    figure, panels = dot_sheet(synteny.species, rulers, style, above=above + style.font_size)
    colors = kind_colors(style)
    keys: dict[str, Artist] = {"blocks": Line2D([], [], color=_BLOCK, linewidth=1, label="Collinear blocks")}
    for species, (axes, (named, size)) in enumerate(zip(panels, names, strict=True)):
        lines = _block_lines(synteny, species, rulers)
        axes.add_collection(LineCollection(lines, colors=_BLOCK, linewidths=1, capstyle="round"), autolim=False)
        axes.vlines(list(places.values()), 1 - 3 / side, 1, color="black", linewidth=0.5)
        for kind, points in _pairs(synteny, species, rulers[species], places).items():
            xs, ys = np.transpose(points)
            axes.vlines(xs, ys, 1, color="#CCCCCC", linewidth=0.3, linestyles=":", zorder=1)
            color = colors.get(kind, style.palette[4] if style.colors else "#332288")
            (keys[kind],) = axes.plot(
                xs,
                ys,
                "o",
                ms=style.dot_size,
                color=color,
                mec="white",
                mew=0.3,
                label=f"{kind.capitalize()} pairs",
                clip_on=False,
            )
        draw_names_above(axes, rulers[0], named, style, size=size, room=side)
    notes = ["Not all members are named"] * any(len(named) < len(loci) for named, _ in names)
    notes += [f"Members on other scaffolds: {count}" for count in [len(synteny.loci) - len(loci)] if count]
    entries = [*keys.values(), *(Patch(visible=False, label=note) for note in notes)]
    add_keys(figure, {"": entries}, size=style.font_size, place=style.legend)
    return figure


def _block_lines(synteny: Synteny, species: int, rulers: list[Ruler]) -> list[list[Point]]:
    across, up, lines = rulers[0], rulers[species], []
    for block in synteny.ribbons:
        if block.species == species and block.chromosome_a in across and block.chromosome_b in up:
            ends = zip(block.span_a, block.span_b[:: -1 if block.inverted else 1], strict=True)
            lines.append([(across.at(block.chromosome_a, a), up.at(block.chromosome_b, b)) for a, b in ends])
    # A genome against itself is symmetric.
    return lines if species else [*lines, *([(y, x) for x, y in line] for line in lines)]


def _pairs(synteny: Synteny, species: int, up: Ruler, places: dict[str, float]) -> dict[str, list[Point]]:
    """By their kind."""
    points: dict[str, list[Point]] = defaultdict(list)
    for pair in [] if species else synteny.duplicates:
        if pair.gene_a in places and pair.gene_b in places:
            a, b = places[pair.gene_a], places[pair.gene_b]
            points[pair.kind] += [(a, b), (b, a)]
    for other in synteny.counterparts:
        if other.species == species and other.gene_id in places and other.chromosome in up:
            points["interspecific"].append((places[other.gene_id], up.at(other.chromosome, other.place)))
    return points
