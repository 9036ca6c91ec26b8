"""Ka against Ks, and the spread of the pairs' ages."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from omap.plot.style import Style
from omap.stages.collinearity.figures.tracks import kind_colors
from omap.stages.kaks.result import DATABLE_KS, Divergence, Result, age

_MARKERS = {"segmental": "o", "tandem": "^", "proximal": "s", "homoeologous": "D", "": "o"}


def kaks_figure(pairs: Sequence[Divergence], rate: float, style: Style) -> Figure:
    width = style.inches()
    stacked = width * 72 < 45 * style.font_size
    figure = Figure(figsize=(width, width * (1.7 if stacked else 0.45)), layout="constrained")
    scatter, histogram = figure.subplots(*((2, 1) if stacked else (1, 2)))
    shown = [pair for pair in pairs if pair.ka is not None and pair.ks is not None]
    colors = kind_colors(style) | {"": style.palette[0]}
    groups = {kind: group for kind in _MARKERS if (group := [pair for pair in shown if pair.kind == kind])}
    reach = 1.06 * max((pair.ks or 0 for pair in shown), default=0) or 1
    draw_rates(scatter, groups, colors, reach)
    draw_ages(histogram, groups, colors, reach, rate)
    for axes, letter in ((scatter, "a"), (histogram, "b")):
        axes.annotate(
            letter,
            (0, 1),
            (-3.5 * style.font_size, 4),
            xycoords="axes fraction",
            textcoords="offset points",
            weight="bold",
            size=style.font_size + 1,
        )
        if not shown:
            axes.text(
                0.5,
                0.5,
                "No estimates" if pairs else "No duplicate pairs",
                ha="center",
                transform=axes.transAxes,
                backgroundcolor="white",
            )
    keys = scatter.get_legend_handles_labels()[0]
    keys += histogram.get_legend_handles_labels()[0]
    if len(shown) < len(pairs):
        keys.append(Line2D([], [], linestyle="", label=f"No estimate ({len(pairs) - len(shown)})"))
    figure.legend(handles=keys, loc="outside lower center", ncols=2 if stacked else 4, handletextpad=0.3)
    return figure


def draw_rates(axes: Axes, groups: dict[str, list[Divergence]], colors: dict[str, str], reach: float) -> None:
    pairs = [pair for group in groups.values() for pair in group]
    for kind, group in groups.items():
        axes.plot(
            *np.array([(pair.ks, pair.ka) for pair in group]).T,
            _MARKERS[kind],
            color=colors[kind],
            markersize=4.5 if len(pairs) < 300 else 2,
            markeredgecolor="white",
            markeredgewidth=0.3 if len(pairs) < 300 else 0,
            clip_on=False,
            label=f"{kind.capitalize() or 'Gene'} pairs ({len(group)})",
        )
    axes.axline((0, 0), slope=1, color="#555555", linestyle="--", linewidth=0.6, label="Ka/Ks = 1")
    highest = max((pair.ka or 0 for pair in pairs), default=0)
    axes.set(xlabel="Ks", ylabel="Ka", xlim=(0, reach), ylim=(0, max(1.15 * highest, reach / 4)))
    axes.locator_params(nbins=5)


def draw_ages(
    axes: Axes, groups: dict[str, list[Divergence]], colors: dict[str, str], reach: float, rate: float
) -> None:
    count = sum(map(len, groups.values()))
    edges = MaxNLocator(int(np.clip(2 * count**0.5, 10, 50))).tick_values(0, reach)
    if groups:
        values = [[pair.ks or 0 for pair in group] for group in groups.values()]
        axes.hist(
            values, edges, stacked=True, color=[colors[kind] for kind in groups], edgecolor="white", linewidth=0.3
        )
    axes.set(xlabel="Ks", ylabel="Pairs", xlim=(0, edges[-1]))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.locator_params("x", nbins=5)
    scale = age(1, rate)
    years = axes.secondary_xaxis(
        "top", functions=(lambda ks: np.multiply(ks, scale), lambda mya: np.divide(mya, scale))
    )
    years.set_xlabel("Age (million years)")
    oldest = age(min(edges[-1], DATABLE_KS), rate)
    years.set_xticks([tick for tick in MaxNLocator(5).tick_values(0, oldest) if tick <= oldest])
    if any(not pair.is_datable for group in groups.values() for pair in group):
        axes.axvspan(DATABLE_KS, edges[-1], color="#eeeeee", linewidth=0, zorder=0, label="Too saturated to date")


def draw(result: Result, style: Style) -> Figure:
    return kaks_figure(result.pairs, result.rate, style)
