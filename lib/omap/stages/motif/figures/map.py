"""Where motifs lie on the proteins."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from omap.plot.colors import assigned_colors
from omap.plot.member_rows import track_sheet
from omap.plot.style import Style
from omap.stages.motif.options import MotifMapOptions
from omap.stages.motif.result import Motif, Motifs

_HATCHES = (None, "//////", "......", "xxxxxx")


def motif_look(motif: Motif, style: Style) -> dict[str, Any]:
    """A motif's fill. When the colours run out they come again, hatched."""
    turn, place = divmod(motif.number - 1, len(style.palette))
    own = assigned_colors(style.motif_colors).get(str(motif.number))
    return {
        "facecolor": own or style.palette[place],
        "hatch": None if own else _HATCHES[turn % len(_HATCHES)],
        "edgecolor": "#333333",
    }


def motif_handles(result: Motifs, style: Style) -> list[Patch]:
    """The entries of a legend."""
    return [Patch(label=motif.label, linewidth=0.3, **motif_look(motif, style)) for motif in result.motifs]


def draw_motif_rows(axes: Axes, result: Motifs, gene_ids: Sequence[str], style: Style, *, height: float = 0.62) -> None:
    """Draw the protein of `gene_ids[i]` at y = i, with x in residues. The y axis is left to the caller."""
    rows = {gene_id: row for row, gene_id in enumerate(gene_ids)}
    proteins = [protein for protein in result.proteins if protein.gene_id in rows]
    lengths = [protein.length for protein in proteins]
    axes.hlines([rows[protein.gene_id] for protein in proteins], 0, lengths, color="#555555", linewidth=0.5, zorder=1)
    for motif in result.motifs:
        boxes = [
            [(x, rows[site.gene_id] + dy * height / 2) for x, dy in _corners(site.start - 1, site.end)]
            for site in motif.sites
            if site.gene_id in rows
        ]
        axes.add_collection(PolyCollection(boxes, linewidth=0.2, zorder=2, **motif_look(motif, style)), autolim=False)
    axes.set_xlim(0, max(lengths, default=1) * 1.01)


def _corners(left: int, right: int) -> list[tuple[int, int]]:
    return [(left, -1), (right, -1), (right, 1), (left, 1)]


def motif_map(result: Motifs, style: MotifMapOptions) -> Figure:
    proteins = style.arranged(result.proteins, lambda protein: protein.name)
    result = result.model_copy(update={"motifs": style.chosen(result), "proteins": proteins})
    names = [protein.name for protein in result.proteins]
    figure, axes = track_sheet(names, motif_handles(result, style), style, label="Position (amino acids)", italic=False)
    draw_motif_rows(axes, result, [protein.gene_id for protein in result.proteins], style)
    return figure
