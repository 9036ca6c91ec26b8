"""A figure with one row for each member, and a legend below."""

from collections.abc import Sequence
from itertools import accumulate

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from omap.plot.keys import add_keys
from omap.plot.names import emphasis, label_of, names_width
from omap.plot.sheet import new_sheet, place_axes, widest
from omap.plot.style import Style

# More rows than this lose their names and share the same height.
MOST_NAMED_ROWS = 400
MARGIN = 4.0


def rows_height(count: int, style: Style) -> float:
    return min(count, MOST_NAMED_ROWS) * style.font_size * (1.7 if count <= 40 else 1.25)


def shown_names(names: Sequence[str]) -> list[str]:
    return list(names) if len(names) <= MOST_NAMED_ROWS else []


def name_rows(
    axes: Axes, names: Sequence[str], style: Style | None = None, *, italic: bool, ys: Sequence[float] = ()
) -> None:
    """Put the first name on top, at y = 0 unless `ys` are given. Journals set genes in italics, proteins upright."""
    style = style or Style()
    axes.set(ylim=(len(names) - 0.5, -0.5), yticks=[])
    # Ticks cost several times as much to draw as plain labels.
    for y, name in zip(ys or range(len(names)), shown_names(names), strict=False):
        axes.annotate(
            label_of(name, style),
            (0, y),
            (-3, 0),
            xycoords=axes.get_yaxis_transform(),
            textcoords="offset points",
            ha="right",
            va="center_baseline",
            fontstyle="italic" if italic else "normal",
            annotation_clip=False,
            **emphasis(name, style),
        )


def track_span(names: Sequence[str], style: Style, *, label: str) -> tuple[float, float, float]:
    """The figure's width, and the left and the width of its tracks."""
    size = style.font_size
    left, right = MARGIN + max(names_width(shown_names(names), size, style) + 3, 2 * size), MARGIN + 2 * size
    width = max(style.inches() * 72, right + max(left + 9 * size, MARGIN + widest([label], size)))
    return width, left, width - left - right


def track_sheet(
    names: Sequence[str],
    legend: Sequence[Artist],
    style: Style,
    *,
    label: str,
    italic: bool,
    heights: Sequence[float] = (),
) -> tuple[Figure, Axes]:
    """The named rows, over an x axis with the given label. Given each row's height, y is in points from the top."""
    size, (width, left, across) = style.font_size, track_span(names, style, label=label)
    height = sum(heights) or rows_height(len(names), style)
    figure = new_sheet(width, MARGIN + height + 2.6 * size + 12)
    axes = place_axes(figure, left, MARGIN, across, height)
    name_rows(axes, names, style, italic=italic, ys=row_middles(heights))
    if heights:
        axes.set_ylim(height, 0)
    axes.spines["left"].set_visible(False)
    axes.spines["bottom"].set_position(("outward", 3))
    axes.locator_params(axis="x", nbins=min(8, max(2, int(across / (5 * size)))), integer=True)
    # Beside long names, the label reaches under them.
    axes.set_xlabel(label, loc="center" if widest([label], size) < across else "right")
    add_keys(figure, {"": legend}, size=size, place=style.legend)
    return figure, axes


def row_middles(heights: Sequence[float]) -> list[float]:
    return [end - height / 2 for end, height in zip(accumulate(heights), heights, strict=True)]
