"""The heatmap of fold changes, and the samples' principal components. Lengths are in points."""

from itertools import cycle

import numpy as np
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from omap.algorithms.significance import stars
from omap.plot.colors import GREY
from omap.plot.journals import DOUBLE_COLUMN_MM, SINGLE_COLUMN_MM
from omap.plot.keys import add_keys
from omap.plot.names import emphasis, label_of, names_width
from omap.plot.sheet import new_sheet, place_axes, spread, widest
from omap.stages.differential.result import ChangeRow, Result
from omap.stages.differential.settings import HeatmapOptions, PcaOptions

_MARKERS = "os^DvPX<>"


def heatmap_figure(result: Result, options: HeatmapOptions) -> Figure:
    size, count = options.font_size, len(result.contrasts)
    rows = [result.changes[start : start + count] for start in range(0, len(result.changes), count)]
    rows = options.arranged((row for row in rows if row[0].change != "absent"), lambda row: row[0].name)
    if options.changed_only:
        rows = [row for row in rows if any(cell.change in ("up", "down") for cell in row)] or rows
    names, titles = [row[0].name for row in rows], list(map(_shortened, result.contrasts.values()))
    if result.controls[1:]:
        titles = [
            f"{title}\nvs {_shortened(result.control_of(one))}"
            for title, one in zip(titles, result.contrasts, strict=True)
        ]
    lines = [line for title in titles for line in title.splitlines()]
    depth = len(lines) / count
    texts = [[_cell_text(cell, options) for cell in row] for row in rows]
    left, right = names_width(names, size, options) + 1.5 * size, 7 * size
    least = max(1.4 * size * depth, widest((text for row in texts for text in row), size - 1) + 3)
    is_narrow = left + right + count * least <= SINGLE_COLUMN_MM / 25.4 * 72
    width = max(72 * options.inches(SINGLE_COLUMN_MM if is_narrow else DOUBLE_COLUMN_MM), left + right + count * least)
    cell, pitch = min((width - left - right) / count, 9 * size), size * (1.7 if len(rows) < 30 else 1.2)
    left += (width - left - right - cell * count) / 2
    upright = widest(lines, size) > cell - 3
    top, high = (widest(lines, size) if upright else size * depth) + 1.5 * size, pitch * len(rows)
    against = "" if result.controls[1:] else f"vs {_shortened(result.controls[0])}"
    key = max(9 * size, widest([against], size))
    figure = new_sheet(width, top + max(high, key) + size)

    axes = place_axes(figure, left, top, cell * count, high)
    folds = np.ma.masked_invalid(np.array([[one.log2_fold_change for one in row] for row in rows], dtype=float))
    reach = options.limit or max(1, float(np.ceil(np.percentile(np.abs(folds.filled(0)), 98))))
    chosen = options.chosen_colors
    ramp = chosen if chosen[2:] else [options.palette[0], "#FAFAFA", chosen[1] if chosen[1:] else "#C8401A"]
    shades = LinearSegmentedColormap.from_list("", ramp).with_extremes(bad=GREY)
    mesh = axes.pcolormesh(folds, cmap=shades, norm=Normalize(-reach, reach), edgecolor="white", linewidth=0.3)
    for y, row in enumerate(texts):
        for x, text in ((x, text) for x, text in enumerate(row) if text):
            color = "white" if np.dot(mesh.to_rgba(folds[y, x])[:3], (0.3, 0.59, 0.11)) < 0.5 else "black"
            # Asterisks stand high on their line.
            drop = 0.04 if options.numbers else 0.28 * size / pitch
            axes.text(x + 0.5, y + 0.5 + drop, text, ha="center", va="center", size=size - 1, color=color)
    axes.set_yticks(np.arange(len(rows)) + 0.5, [label_of(name, options) for name in names], style="italic")
    for name, label in zip(names, axes.get_yticklabels(), strict=True):
        label.set(**emphasis(name, options))
    axes.set_xticks(np.arange(count) + 0.5, titles, rotation=90 * upright, ma="left" if upright else "center")
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    axes.invert_yaxis()
    bar = figure.colorbar(
        mesh,
        cax=place_axes(figure, left + cell * count + size, top, 0.9 * size, key),
        ticks=[-reach, 0, reach],
        extend="both" if np.abs(folds.filled(0)).max() > reach else "neither",
    )
    bar.set_label(f"log2 fold change\n{against}".strip())
    bar.ax.tick_params(length=2)
    add_keys(
        figure,
        {"": [Patch(color=GREY, label="Not detected")] if np.ma.is_masked(folds) else []},
        size=size,
        place=options.legend,
    )
    return figure


def _cell_text(row: ChangeRow, options: HeatmapOptions) -> str:
    number = f"{row.log2_fold_change:z.1f}" if options.numbers and row.log2_fold_change is not None else ""
    return number + (stars(row.padj) if options.stars else "")


def _shortened(label: str) -> str:
    return label if len(label) <= 40 else f"{label[:19]}…{label[-20:]}"


def pca_figure(result: Result, options: PcaOptions) -> Figure:
    size, samples = options.font_size, result.samples
    names = [_shortened(one.sample) for one in samples] if options.sample_names else []
    right = size + (widest(names, size - 1) + 2 * size if names else 0)
    width = max(72 * options.inches(SINGLE_COLUMN_MM), right + 18 * size)
    wide = width - 5 * size - right
    high = max(0.8 * wide, 1.15 * size * len(names))
    figure = new_sheet(width, high + 5 * size)
    axes = place_axes(figure, 5 * size, size, wide, high)
    handles = []
    for group, color, marker in zip(
        dict.fromkeys(one.group for one in samples), cycle(options.shades), cycle(_MARKERS)
    ):
        xs, ys = zip(*((one.pc1, one.pc2) for one in samples if one.group == group), strict=True)
        handles += axes.plot(
            xs, ys, marker, label=_shortened(group), color=color, ms=options.point_size, mec="w", mew=0.3
        )
    axes.margins(0.08)
    axes.locator_params(nbins=5)
    axes.set(xlabel=f"PC1 ({result.explained[0]:.1%})", ylabel=f"PC2 ({result.explained[1]:.1%})")
    # Replicates lie on top of one another, so their names stand beside the axes.
    low, top = axes.get_ylim()
    order = sorted(zip(samples, names, strict=False), key=lambda pair: pair[0].pc2)
    heights = spread([(one.pc2 - low) / (top - low) for one, _ in order], 1.1 * size / high, 0, 1)
    for (one, name), height in zip(order, heights, strict=True):
        line = {"arrowstyle": "-", "linewidth": 0.3, "color": GREY, "relpos": (0, 0.5)}
        place = (1 + size / wide, height)
        axes.annotate("", (one.pc1, one.pc2), place, textcoords="axes fraction", arrowprops=line, zorder=0)
        axes.text(*place, name, transform=axes.transAxes, va="center", size=size - 1)
    add_keys(figure, {"Group": handles}, size=size, place=options.legend)
    return figure
