"""Legends and colour scales, below a finished figure or to its right."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.cm import ScalarMappable
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from omap.plot.sheet import enlarge, place_axes, widest

_MARGIN = 4
# In font sizes.
_HANDLE, _PAD, _BETWEEN, _ROW, _BAR, _SCALE_HEIGHT = 1.2, 0.4, 1.1, 1.5, 11, 4.2


class Scale(NamedTuple):
    shades: ScalarMappable
    ticks: Sequence[float] | None = None


Key = Sequence[Artist] | Scale


def add_keys(figure: Figure, keys: Mapping[str, Key], *, size: float, place: str = "bottom") -> None:
    """Enlarge the figure by a key for each title, which may be empty. `place` is a value of the style's `legend`."""
    scales = {title: key for title, key in keys.items() if isinstance(key, Scale)}
    lists = {title: key for title, key in keys.items() if key and not isinstance(key, Scale)}
    if place != "none" and (scales or lists):
        (_beside if place == "right" else _below)(figure, scales, lists, size)


def _entry_width(entries: Sequence[Artist], size: float) -> float:
    return widest((str(entry.get_label()) for entry in entries), size) + (_HANDLE + _PAD) * size


def _scale_width(scales: Mapping[str, Scale], size: float) -> float:
    return max(widest(scales, size), _BAR * size) + 2.5 * size if scales else 0


def _below(figure: Figure, scales: Mapping[str, Scale], lists: Mapping[str, Sequence[Artist]], size: float) -> None:
    across, top = 72 * figure.get_figwidth(), 72 * figure.get_figheight() + _MARGIN
    heading = widest(lists, size, bold=True) + size * any(lists)
    longest = max((_entry_width(entries, size) for entries in lists.values()), default=0)
    scale = _scale_width(scales, size)
    width = max(across, 2 * _MARGIN + max(heading + longest, scale))
    side_by_side = 2 * _MARGIN + scale + heading + longest <= width
    left, scales_height = _MARGIN + scale * side_by_side, len(scales) * _SCALE_HEIGHT * size
    room, gap = width - left - heading - _MARGIN, _BETWEEN * size
    rows = {
        title: math.ceil(len(entries) / max(1, int((room + gap) / (_entry_width(entries, size) + gap))))
        for title, entries in lists.items()
    }
    heights = (scales_height, sum(rows.values()) * _ROW * size)
    enlarge(figure, bottom=(max(heights) if side_by_side else sum(heights)) + 1.5 * _MARGIN, right=width - across)
    _draw_scales(figure, scales, _MARGIN, top, size)
    top += 0 if side_by_side else scales_height
    for title, entries in lists.items():
        _write(figure, title, left, top, size, weight="bold")
        _draw_list(figure, entries, left + heading, top, math.ceil(len(entries) / rows[title]), size)
        top += rows[title] * _ROW * size


def _beside(figure: Figure, scales: Mapping[str, Scale], lists: Mapping[str, Sequence[Artist]], size: float) -> None:
    left, down = 72 * figure.get_figwidth() + _MARGIN, 72 * figure.get_figheight()
    widths = (widest(lists, size, bold=True), *(_entry_width(entries, size) for entries in lists.values()))
    heights = {title: (bool(title) + len(entries) + 0.5) * _ROW * size for title, entries in lists.items()}
    top = 2 * _MARGIN + len(scales) * _SCALE_HEIGHT * size
    width = max(_scale_width(scales, size), *widths) + 2 * _MARGIN
    enlarge(figure, right=width, bottom=max(top + sum(heights.values()) - down, 0))
    _draw_scales(figure, scales, left, 2 * _MARGIN, size)
    for title, entries in lists.items():
        _write(figure, title, left, top, size, weight="bold")
        _draw_list(figure, entries, left, top + bool(title) * _ROW * size, 1, size)
        top += heights[title]


def _at(figure: Figure, left: float, top: float) -> tuple[float, float]:
    return left / 72 / figure.get_figwidth(), 1 - top / 72 / figure.get_figheight()


def _write(figure: Figure, title: str, left: float, top: float, size: float, *, weight: str) -> None:
    if title:
        figure.text(*_at(figure, left, top), title, size=size, weight=weight, va="top")


def _draw_scales(figure: Figure, scales: Mapping[str, Scale], left: float, top: float, size: float) -> None:
    for title, scale in scales.items():
        _write(figure, title, left + size, top, size, weight="normal")
        bar = place_axes(figure, left + size, top + 1.4 * size, (_BAR - 1) * size, 0.8 * size)
        ticks = scale.ticks or MaxNLocator(4 if np.max(scale.shades.get_clim()) < 1000 else 2, steps=[1, 2, 5, 10])
        figure.colorbar(scale.shades, cax=bar, orientation="horizontal", ticks=ticks, format="{x:g}")
        bar.tick_params(length=2, pad=1.5)
        top += _SCALE_HEIGHT * size


def _draw_list(figure: Figure, entries: Sequence[Artist], left: float, top: float, columns: int, size: float) -> None:
    # A legend fills its columns first, and is read by rows.
    ordered = [entry for column in range(columns) for entry in entries[column::columns]]
    figure.legend(
        ordered,
        [str(entry.get_label()) for entry in ordered],
        loc="upper left",
        bbox_to_anchor=_at(figure, left, top),
        ncols=columns,
        fontsize=size,
        borderpad=0,
        borderaxespad=0,
        handlelength=_HANDLE,
        handletextpad=_PAD,
        columnspacing=_BETWEEN,
        labelspacing=_ROW - 1.08,
    )
