"""Tree, motifs, domains and gene structure side by side, a row for each member."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle
from matplotlib.ticker import MaxNLocator

from omap.core.model import Member
from omap.plot.colors import GREY, mixed
from omap.plot.keys import add_keys
from omap.plot.names import names_width, short_label, write_name
from omap.plot.sheet import new_sheet, place_axes, spread, widest
from omap.plot.style import Style
from omap.stages.motif.figures.map import draw_motif_rows, motif_handles
from omap.stages.phylogeny.figures.parts import (
    MARGIN,
    ROOMY_ROWS,
    TINT,
    draw_cladogram,
    draw_subfamily_bars,
    row_font_size,
    runs_of,
    shown_tree,
    subfamily_colors,
)
from omap.stages.phylogeny.result import Leaf
from omap.stages.structure.features import Feature, features_of
from omap.stages.structure.options import StructureOptions
from omap.stages.structure.result import Structure

_LINE = "#555555"
_CDS = "#2F4B7C"
_MOST_DOMAINS = 11


class _Panel(NamedTuple):
    title: str
    share: float
    draw: Callable[[Axes], Sequence[Artist]]


def draw(result: Structure, style: StructureOptions) -> Figure:
    members, phylogeny = style.arranged(result.members, lambda member: member.name), result.phylogeny
    leaves = {leaf.gene_id: leaf for leaf in phylogeny.members} if phylogeny else {}
    placed = phylogeny.tree.leaves.keys() & {member.name for member in members} if phylogeny else set()
    tree = shown_tree(phylogeny.tree.pruned_to(placed), style) if phylogeny and placed else None
    order = {name: row for row, name in enumerate(tree.leaves)} if tree else {}
    if style.tree_panel or not style.reorders:
        members.sort(key=lambda member: order.get(member.name, len(order)))
    rows = [leaves[member.gene.gene_id] for member in members] if leaves else []
    size, labels = row_font_size(len(members), style), [member.name for member in members]
    panels = _panels(members, result, style, size)
    with_phases = style.has_phases(members) and any(member.gene.cds[1:] for member in members)
    spacing = 1.35 if len(members) > ROOMY_ROWS else 1.9 if with_phases else 1.5
    pitch, gap = max(size * spacing, 8 * with_phases), 1.8 * style.font_size

    groups = [short_label(group) for group, _, _ in runs_of(rows)]
    band = names_width(labels, size, style) + 5
    labels_width = band + (widest(groups, size) + 6 if groups else 0)
    tree_share = 0.42 if len(order) > 1 and style.tree_panel else 0
    shares = tree_share + sum(panel.share for panel in panels)
    fixed = 2 * MARGIN + labels_width + gap * len(panels)
    width = max(72 * style.inches(175 if len(panels) > 1 else 120), fixed + 8 * style.font_size * shares)
    unit, top, height = (width - fixed) / shares, 2.4 * style.font_size, len(members) * pitch
    figure = new_sheet(width, top + height + 3.4 * style.font_size)
    letters = map(style.letter, range(4 if len(panels) + bool(tree_share) > 1 else 0))

    def column(left: float, across: float, title: str = "") -> Axes:
        axes = place_axes(figure, left, top, across, height)
        axes.set(ylim=(len(members) - 0.5, -0.5), yticks=[])
        axes.spines[["left", "right", "top"]].set_visible(False)
        if title:
            axes.set_title(f"{next(letters, '')}  {title}".strip(), loc="left", weight="bold", pad=4)
        return axes

    left: float = MARGIN
    if tree and tree_share:
        draw_cladogram(column(left, unit * tree_share, "Tree"), tree)
        left += unit * tree_share
    colors = subfamily_colors(phylogeny, style) if phylogeny else {}
    _draw_names(column(left, labels_width), labels, rows, colors, size, (band, labels_width), style)
    left += labels_width + gap / 2
    keys = {}
    for panel in panels:
        axes = column(left, unit * panel.share, panel.title)
        axes.spines["bottom"].set_position(("outward", 2))
        axes.xaxis.set_major_locator(
            MaxNLocator(max(1, int(unit * panel.share / (4.2 * style.font_size))), steps=[1, 2, 5, 10])
        )
        axes.tick_params(length=2, pad=1.5)
        axes.xaxis.labelpad = 1.5
        keys[panel.title] = panel.draw(axes)
        left += unit * panel.share + gap
    add_keys(figure, keys, size=style.font_size, place=style.legend)
    return figure


def _panels(members: Sequence[Member], result: Structure, style: StructureOptions, size: float) -> list[_Panel]:
    motifs, wanted = result.motifs, style.panels(result)

    def draw_motifs(axes: Axes) -> Sequence[Artist]:
        assert motifs
        draw_motif_rows(axes, motifs, [member.gene.gene_id for member in members], style, height=0.56)
        axes.set_xlabel("Position (aa)")
        return motif_handles(motifs, style)

    panels = [_Panel("Motifs", 1.1, draw_motifs)] if "motifs" in wanted else []
    if "domains" in wanted:
        title = "Domains" if any(member.domains for member in members) else "Proteins"
        # The motifs beside them take the first colours.
        colors = style.shades[min(len(motifs.motifs), len(style.palette)) if motifs else 0 :]
        panels.append(_Panel(title, 0.8, lambda axes: _draw_domain_rows(axes, members, colors)))
    if "genes" in wanted:
        panels.append(_Panel("Gene structure", 1.25, lambda axes: _draw_gene_rows(axes, members, style, size)))
    return panels


def _draw_names(
    axes: Axes,
    labels: Sequence[str],
    leaves: Sequence[Leaf],
    colors: Mapping[str, str],
    size: float,
    widths: tuple[float, float],
    style: Style,
) -> None:
    axes.set_xlim(0, widths[1])
    axes.set_axis_off()
    for group, first, count in runs_of(leaves):
        axes.add_patch(Rectangle((0, first - 0.45), widths[0], count - 0.1, facecolor=colors[group], alpha=TINT, lw=0))
    draw_subfamily_bars(axes, leaves, colors, widths[0], size)
    for row, label in enumerate(labels):
        write_name(axes, 2.5, row, label, style, size=size, va="center_baseline")


def _add_boxes(axes: Axes, boxes: Sequence[tuple[float, float, int]], *, height: float, color: str) -> None:
    """Each box is its left, its right and its row."""
    half = height / 2
    corners = [[(x0, y - half), (x1, y - half), (x1, y + half), (x0, y + half)] for x0, x1, y in boxes]
    # The outline keeps an exon in sight beside introns that are a thousand times as long.
    axes.add_collection(PolyCollection(corners, color=color, linewidth=0.2, zorder=2), autolim=False)


def _draw_domain_rows(axes: Axes, members: Sequence[Member], palette: Sequence[str]) -> list[Artist]:
    lengths = [len(member.protein) for member in members]
    axes.hlines(range(len(members)), 0, lengths, color=_LINE, linewidth=0.5, zorder=1)
    counts = Counter(domain.name for member in members for domain in member.domains)
    defining = {domain.name for member in members for domain in member.domains if domain.defining}
    named = sorted(counts, key=lambda name: (name not in defining, -counts[name], name))[:_MOST_DOMAINS]
    colors = dict(zip(named, palette, strict=False))
    if len(counts) > len(named):
        colors["Other"] = GREY
    for label, color in reversed(colors.items()):
        boxes = [
            (domain.start - 1, domain.end, row)
            for row, member in enumerate(members)
            for domain in member.domains
            if (domain.name if domain.name in named else "Other") == label
        ]
        _add_boxes(axes, boxes, height=0.56, color=color)
    axes.set(xlim=(0, max(lengths) * 1.01), xlabel="Position (aa)")
    return [Patch(facecolor=color, label=short_label(label)) for label, color in colors.items()]


def _draw_gene_rows(axes: Axes, members: Sequence[Member], style: StructureOptions, size: float) -> list[Artist]:
    """Every gene runs from 5' to 3', in kilobases."""
    genes = {row: features for row, member in enumerate(members) if (features := features_of(member.gene))}
    ends = [_extent(features[-1])[1] for features in genes.values()]
    axes.hlines(list(genes), 0, ends, color=_LINE, linewidth=0.5, zorder=1)
    axes.set(xlim=(0, max(ends) * 1.01), xlabel="Position, 5′ to 3′ (kb)")
    handles: list[Artist] = []
    coding = style.palette[0] if style.colors else _CDS
    thick = 0.46 if len(members) > ROOMY_ROWS else 0.56
    for label, color, height in (("CDS", coding, thick), ("UTR", mixed(mixed(coding, 255), 255), 0.7 * thick)):
        boxes = [(*_extent(part), row) for row, parts in genes.items() for part in parts if part.kind.endswith(label)]
        _add_boxes(axes, boxes, height=height, color=color)
        handles += [Patch(facecolor=color, label=label)] if boxes else []
    with_phases = style.has_phases(members) and _write_phases(axes, genes, style.fitted(size * 0.68), thick / 2 + 0.04)
    if any(part.kind == "intron" for parts in genes.values() for part in parts):
        label = "Intron (0, 1, 2: phase)" if with_phases else "Intron"
        handles.append(Line2D([], [], color=_LINE, linewidth=0.5, label=label))
    return handles


def _extent(feature: Feature) -> tuple[float, float]:
    return feature.offset / 1000, (feature.offset + feature.span.length) / 1000


def _write_phases(axes: Axes, genes: Mapping[int, Sequence[Feature]], size: float, rise: float) -> bool:
    """Above each intron, moved aside where introns crowd. A gene whose digits would stray too far gets none."""
    points = axes.get_position().width * axes.figure.bbox.width * 72 / axes.figure.dpi
    digit = widest("012", size) * 1.02 * axes.get_xlim()[1] / points
    written = False
    for row, features in genes.items():
        introns = [feature for feature in features if feature.phase is not None]
        wanted = [sum(_extent(intron)) / 2 for intron in introns]
        places = spread(wanted, digit, 0, math.inf)
        if all(abs(place - middle) <= 1.5 * digit for place, middle in zip(places, wanted, strict=True)):
            for intron, place in zip(introns, places, strict=True):
                axes.text(place, row - rise, str(intron.phase), size=size, ha="center", va="baseline", color="#333333")
                written = True
    return written
