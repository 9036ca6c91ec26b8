"""The properties of a family's proteins: a row for each member or, in a large family, their distributions."""

from collections.abc import Mapping
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from omap.plot.style import Style
from omap.stages.pep.properties import STABILITY_LIMIT, Properties
from omap.stages.pep.result import Result

# More rows than these would not fit a journal's page.
MOST_ROWS = 75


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


def properties_figure(proteins: Mapping[str, Properties], style: Style) -> Figure:
    if len(proteins) > MOST_ROWS:
        figure = Figure(figsize=(style.inches(), style.inches() * 0.55), layout="constrained")
        for axes, panel, color in zip(figure.subplots(2, 3).flat, _PANELS, style.palette, strict=False):
            _draw_histogram(axes, _values(proteins, panel), panel, color)
        return figure
    height = (len(proteins) * 1.2 + 7) * style.font_size / 72
    figure = Figure(figsize=(style.inches(), height), layout="constrained")
    row = figure.subplots(1, len(_PANELS), sharey=True)
    for axes, panel, color in zip(row, _PANELS, style.palette, strict=False):
        _draw_dots(axes, _values(proteins, panel), panel, color)
    row[0].set_yticks(range(len(proteins)), list(proteins))
    row[0].set_ylim(len(proteins) - 0.4, -0.6)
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
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="y", color="#EEEEEE", linewidth=0.5)
    axes.set_axisbelow(True)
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


def draw(result: Result, style: Style) -> Figure:
    return properties_figure({protein.name: protein for protein in result.proteins}, style)
