"""Legends at the foot of a figure that is laid out by measure."""

import math
from collections.abc import Mapping, Sequence

from matplotlib.artist import Artist
from matplotlib.figure import Figure

from omap.plot.sheet import widest

_MARGIN = 4
# In font sizes.
_HANDLE, _PAD, _BETWEEN, _ROW = 1.2, 0.4, 1.1, 1.5


def add_keys(figure: Figure, handles: Mapping[str, Sequence[Artist]], *, size: float) -> None:
    """Lengthen the figure by a legend for each title, in as many rows as its entries need."""
    keys = {title: entries for title, entries in handles.items() if entries}
    across = figure.get_figwidth() * 72
    left = _MARGIN + 1.12 * widest(keys, size) + size
    rows = {}
    for title, entries in keys.items():
        entry = widest((str(entry.get_label()) for entry in entries), size) + (_HANDLE + _PAD + _BETWEEN) * size
        rows[title] = math.ceil(len(entries) / max(1, int((across - left + _BETWEEN * size) / entry)))
    top = sum(rows.values()) * _ROW * size + _MARGIN * bool(keys)
    down = _lengthen(figure, top + _MARGIN * bool(keys))
    for title, entries in keys.items():
        columns = math.ceil(len(entries) / rows[title])
        figure.text(_MARGIN / across, top / down, title, size=size, weight="bold", va="top")
        # A legend fills its columns first, and is read by rows.
        ordered = [entry for column in range(columns) for entry in entries[column::columns]]
        figure.legend(
            ordered,
            [str(entry.get_label()) for entry in ordered],
            loc="upper left",
            bbox_to_anchor=(left / across, top / down),
            ncols=columns,
            fontsize=size,
            borderpad=0,
            borderaxespad=0,
            handlelength=_HANDLE,
            handletextpad=_PAD,
            columnspacing=_BETWEEN,
            labelspacing=_ROW - 1.08,
        )
        top -= rows[title] * _ROW * size


def _lengthen(figure: Figure, points: float) -> float:
    """Add room below all axes, which keep their size. Gives the new height."""
    before = figure.get_figheight() * 72
    after = before + points
    figure.set_figheight(after / 72)
    for axes in figure.axes:
        box = axes.get_position()
        axes.set_position((box.x0, (box.y0 * before + points) / after, box.width, box.height * before / after))
    return after
