"""The motifs' logos."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from omap.plot.logo import draw_logo
from omap.plot.member_rows import MARGIN
from omap.plot.sheet import new_sheet, place_axes, widest
from omap.plot.style import Style
from omap.stages.motif.figures.map import motif_look
from omap.stages.motif.options import LogoOptions
from omap.stages.motif.result import Motif, Motifs

_POSITIONS_PER_LINE = 50


def logos_figure(motifs: Sequence[Motif], style: Style) -> Figure:
    """All at one scale. A motif of more than fifty positions goes on in the next line."""
    size = style.font_size
    titles = [_title(motif) for motif in motifs]
    left, tall, heading, foot = MARGIN + 3 * size + 4, 4.6 * size, 1.7 * size, 1.7 * size + 4
    width = max(style.inches() * 72, left + 2 * size + widest(titles, size) + MARGIN)
    lines = [(motif, first) for motif in motifs for first in range(0, motif.width, _POSITIONS_PER_LINE)]
    longest = min(max(motif.width for motif in motifs), _POSITIONS_PER_LINE)
    pitch = min((width - left - MARGIN - size) / longest, 2 * size)
    figure = new_sheet(width, 2 * MARGIN + len(lines) * (tall + foot) + len(motifs) * heading)
    top = MARGIN
    for motif, first in lines:
        columns = motif.frequencies[first : first + _POSITIONS_PER_LINE]
        top += 0 if first else heading
        axes = place_axes(figure, left, top, len(columns) * pitch, tall)
        draw_logo(axes, columns, first=first + 1)
        step = 10 if pitch > size / 3 else 25
        axes.set_xticks([first + 1, *range(first + step, first + len(columns) + 1, step)])
        axes.set_yticks([0, 2, 4])
        axes.set_ylabel("Bits", labelpad=2)
        axes.tick_params(length=2, pad=1.5)
        if not first:
            _head(figure, motif, (left, figure.get_figheight() * 72 - top + 0.55 * size), style)
        top += tall + foot
    return figure


def _title(motif: Motif) -> str:
    facts = [f"{len(motif.sites)} sites", f"E = {motif.evalue}", *([motif.domain] if motif.domain else [])]
    return f"{motif.label}  ({', '.join(facts)})"


def _head(figure: Figure, motif: Motif, corner: tuple[float, float], style: Style) -> None:
    (x, y), size, inches = np.array(corner) / 72, style.font_size / 72, figure.dpi_scale_trans
    figure.add_artist(Rectangle((x, y), 1.4 * size, 0.75 * size, transform=inches, lw=0.3, **motif_look(motif, style)))
    figure.text(x + 1.9 * size, y, _title(motif), transform=inches)


def draw(result: Motifs, style: LogoOptions) -> Figure:
    return logos_figure(style.chosen(result), style)
