"""A figure with one row for each member, and a legend below."""

import math
from collections.abc import Sequence

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from omap.plot.sheet import new_sheet, place_axes, widest
from omap.plot.style import Style

# More rows than this lose their names and share the same height.
MOST_NAMED_ROWS = 400
MARGIN = 4.0


def rows_height(count: int, style: Style) -> float:
    return min(count, MOST_NAMED_ROWS) * style.font_size * (1.7 if count <= 40 else 1.25)


def shown_names(names: Sequence[str]) -> list[str]:
    return list(names) if len(names) <= MOST_NAMED_ROWS else []


def name_rows(axes: Axes, names: Sequence[str], *, italic: bool) -> None:
    """Put the first name at y = 0, on top. Journals set genes in italics, and proteins upright."""
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.set_yticks([])
    # Ticks cost several times as much to draw as plain labels.
    for row, name in enumerate(shown_names(names)):
        axes.annotate(
            name,
            (0, row),
            (-3, 0),
            xycoords=axes.get_yaxis_transform(),
            textcoords="offset points",
            ha="right",
            va="center_baseline",
            fontstyle="italic" if italic else "normal",
            annotation_clip=False,
        )


def legend_lines(legend: Sequence[Artist], style: Style, *, width: float) -> tuple[float, int]:
    """The width, made to hold the longest entry, and the lines that the legend then takes."""
    entry = widest((str(handle.get_label()) for handle in legend), style.font_size) + 3.4 * style.font_size
    width = max(width, entry + 2 * MARGIN + 1)
    return width, math.ceil(len(legend) / ((width - 2 * MARGIN) // entry))


def put_legend(figure: Figure, legend: Sequence[Artist], lines: int) -> None:
    if legend:
        spacing = {"handlelength": 1.5, "handletextpad": 0.5, "columnspacing": 1.3, "borderaxespad": 0.2}
        figure.legend(handles=legend, loc="lower center", ncols=math.ceil(len(legend) / lines), **spacing)


def track_sheet(
    names: Sequence[str], legend: Sequence[Artist], style: Style, *, label: str, italic: bool, least_lines: int = 0
) -> tuple[Figure, Axes]:
    """The named rows, over an x axis with the given label."""
    size = style.font_size
    left, right = MARGIN + max(widest(shown_names(names), size) + 3, 2 * size), MARGIN + 2 * size
    least = right + max(left + 9 * size, MARGIN + widest([label], size))
    width, lines = legend_lines(legend, style, width=max(style.inches() * 72, least))
    lines, height = max(lines, least_lines), rows_height(len(names), style)
    figure = new_sheet(width, 2 * MARGIN + height + 3 * size + 12 + lines * 1.55 * size)
    axes = place_axes(figure, left, MARGIN, width - left - right, height)
    name_rows(axes, names, italic=italic)
    axes.spines["left"].set_visible(False)
    axes.spines["bottom"].set_position(("outward", 3))
    axes.locator_params(axis="x", nbins=min(8, max(2, int((width - left - right) / (5 * size)))), integer=True)
    # Beside long names, the label reaches under them.
    axes.set_xlabel(label, loc="center" if widest([label], size) < width - left - right else "right")
    put_legend(figure, legend, lines)
    return figure, axes
