"""The properties of a family's proteins: a row for each member or, in a large family, their distributions."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from omap.plot.colors import listed
from omap.plot.member_rows import MARGIN, name_rows, shown_names
from omap.plot.names import names_width
from omap.plot.sheet import new_sheet, place_axes
from omap.stages.pep.options import PropertyOptions
from omap.stages.pep.properties import STABILITY_LIMIT, Properties
from omap.stages.pep.result import Result


class _Panel(NamedTuple):
    field: str
    label: str
    # The value that parts the members in two kinds: acidic and basic, for one.
    threshold: float | None = None
    unit: float = 1


_PANELS = (
    _Panel("length", "Length\n(aa)"),
    _Panel("mw", "Mass\n(kDa)", unit=1000),
    _Panel("pi", "Isoelectric\npoint", threshold=7),
    _Panel("instability", "Instability\nindex", threshold=STABILITY_LIMIT),
    _Panel("aliphatic", "Aliphatic\nindex"),
    _Panel("gravy", "GRAVY", threshold=0),
)


def properties_figure(proteins: Mapping[str, Properties], style: PropertyOptions) -> Figure:
    proteins = {name: proteins[name] for name in style.arranged(proteins)}
    colored = {panel.field: (panel, color) for panel, color in zip(_PANELS, style.palette, strict=False)}
    panels = [colored[field] for field in listed(style.properties) or colored]
    size, width = style.font_size, 72 * style.inches(175 if len(panels) > 2 else 85)
    if not style.has_rows(len(proteins)):
        columns = max(1, min(len(panels), 3, int(width / (15 * size))))
        rows = math.ceil(len(panels) / columns)
        figure = Figure(figsize=(width / 72, rows * max(0.8 * width / columns, 11 * size) / 72), layout="constrained")
        for number, (panel, color) in enumerate(panels, 1):
            _draw_histogram(figure.add_subplot(rows, columns, number), _values(proteins, panel), panel, color)
        return figure
    left, gap = MARGIN + names_width(shown_names(list(proteins)), size, style) + 3, 1.8 * size
    # Panels that the width does not hold go on below.
    most = max(1, int((width - left) / (5 * size + gap)))
    bands = math.ceil(len(panels) / most)
    columns = math.ceil(len(panels) / bands)
    width = max(width, left + 5 * size + gap)
    pitch, height = (width - left) / columns, (len(shown_names(list(proteins))) or 100) * 1.2 * size + size
    band = height + 4.4 * size + 8
    figure = new_sheet(width, MARGIN + bands * band)
    for number, (panel, color) in enumerate(panels):
        row, column = divmod(number, columns)
        axes = place_axes(figure, left + column * pitch, MARGIN + row * band, pitch - gap, height)
        _draw_dots(axes, _values(proteins, panel), panel, color)
        axes.hlines(range(len(proteins)), 0, 1, "#EEEEEE", lw=0.5, zorder=0, transform=axes.get_yaxis_transform())
        if not column:
            name_rows(axes, list(proteins), style, italic=False)
        axes.set(ylim=(len(proteins) - 0.4, -0.6), yticks=[])
    return figure


def _values(proteins: Mapping[str, Properties], panel: _Panel) -> dict[int, float]:
    """The known values, by row."""
    values = (getattr(properties, panel.field) for properties in proteins.values())
    return {row: value / panel.unit for row, value in enumerate(values) if value is not None}


def _draw_dots(axes: Axes, values: Mapping[int, float], panel: _Panel, color: str) -> None:
    rows, ends, origin = list(values), list(values.values()), panel.threshold or 0
    axes.hlines(rows, origin, ends, color=color, linewidth=0.8)
    axes.plot(ends, rows, "o", color=color, markersize=3)
    axes.margins(x=0.1)
    if panel.threshold is None:
        axes.set_xlim(left=0)
    _finish(axes, panel, label=panel.label)


def _draw_histogram(axes: Axes, values: Mapping[int, float], panel: _Panel, color: str) -> None:
    axes.hist(list(values.values()), bins=20, color=color, edgecolor="white", linewidth=0.3)
    axes.set_ylabel("Proteins")
    axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    _finish(axes, panel, label=panel.label.replace("\n", " "))


def _finish(axes: Axes, panel: _Panel, *, label: str) -> None:
    if panel.threshold is not None:
        axes.axvline(panel.threshold, color="#555555", linewidth=0.6, linestyle=(0, (3, 2)))
    axes.set_xlabel(label)
    axes.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10], min_n_ticks=3 if panel.threshold else 2))


def draw(result: Result, style: PropertyOptions) -> Figure:
    return properties_figure({protein.name: protein for protein in result.proteins}, style)
