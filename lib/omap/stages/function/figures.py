"""Bars of the commonest terms, and of the enriched ones. Lengths are in points."""

from collections import Counter
from collections.abc import Sequence
from math import log10
from textwrap import shorten
from typing import NamedTuple

from matplotlib.figure import Figure
from matplotlib.patches import Patch

from omap.plot.keys import add_keys
from omap.plot.sheet import new_sheet, place_axes, widest
from omap.stages.function.options import TermOptions
from omap.stages.function.result import Result

_ASPECTS = {"process": "Biological process", "function": "Molecular function", "component": "Cellular component"}
_LONGEST_LABEL = 80
_SMALLEST = 1e-300


class _Bar(NamedTuple):
    label: str
    aspect: str
    restates: bool
    length: float
    note: str = ""


def term_figure(result: Result, options: TermOptions) -> Figure:
    counts = Counter((row.term_name, row.aspect, row.restates_domain) for row in result.terms)
    return _bars([_Bar(*facts, count) for facts, count in counts.most_common(options.most_terms)], "Members", options)


def enrichment_figure(result: Result, options: TermOptions) -> Figure:
    bars = [
        _Bar(
            row.term_name,
            row.aspect,
            row.restates_domain,
            -log10(max(row.padj, _SMALLEST)),
            f"{row.members}/{row.genes}",
        )
        for row in result.enriched[: options.most_terms]
    ]
    return _bars(bars, "−log10 FDR", options)


def _bars(bars: Sequence[_Bar], label: str, options: TermOptions) -> Figure:
    bars = sorted(bars, key=lambda bar: list(_ASPECTS).index(bar.aspect))
    size, colors = options.font_size, dict(zip(_ASPECTS, options.palette, strict=False))
    labels = [shorten(bar.label, _LONGEST_LABEL, placeholder=" …") for bar in bars]
    left, right = widest(labels, size) + 1.5 * size, widest((bar.note for bar in bars), size) + 2 * size
    width, high = max(72 * options.inches(), left + right + 12 * size), 1.6 * size * len(bars)
    figure = new_sheet(width, high + 4.6 * size)
    axes = place_axes(figure, left, size, width - left - right, high)
    for y, bar in enumerate(bars):
        color = colors[bar.aspect]
        axes.barh(y, bar.length, 0.7, facecolor="white" if bar.restates else color, edgecolor=color, linewidth=0.7)
        axes.annotate(bar.note, (bar.length, y), (2, 0), textcoords="offset points", va="center_baseline")
    axes.set_yticks(range(len(bars)), labels)
    axes.tick_params(axis="y", length=0)
    axes.set(ylim=(len(bars) - 0.4, -0.6), xlabel=label)
    axes.locator_params(axis="x", nbins=5, integer=True)
    keys = [Patch(color=colors[one], label=_ASPECTS[one]) for one in dict.fromkeys(bar.aspect for bar in bars)]
    if any(bar.restates for bar in bars):
        keys.append(Patch(facecolor="white", edgecolor="black", linewidth=0.7, label="Follows from the domain"))
    add_keys(figure, {"": keys}, size=size, place=options.legend)
    return figure
