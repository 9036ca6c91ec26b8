"""Members' names in a figure, highlighted as the style says."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from matplotlib.axes import Axes

from omap.plot.colors import listed, one_color
from omap.plot.sheet import widest
from omap.plot.style import Style

_LONGEST_LABEL = 36


def short_label(name: str) -> str:
    """Long ids differ at either end, so the middle gives way."""
    half = _LONGEST_LABEL // 2
    return name if len(name) <= _LONGEST_LABEL else f"{name[: half - 1]}…{name[-half:]}"


@lru_cache(maxsize=4)
def _names(text: str) -> frozenset[str]:
    return frozenset(listed(text))


def is_highlighted(name: str, style: Style) -> bool:
    return name in _names(style.highlight)


def label_of(name: str, style: Style) -> str:
    return short_label(name) + (" *" if style.highlight_by == "mark" and is_highlighted(name, style) else "")


def emphasis(name: str, style: Style) -> dict[str, Any]:
    """Properties of its text."""
    ways = style.highlight_by.split("_") if is_highlighted(name, style) else []
    color = {"color": one_color(style.highlight_color)} if "color" in ways else {}
    return color | ({"weight": "bold"} if "bold" in ways else {})


def names_width(names: Iterable[str], size: float, style: Style) -> float:
    labels = {label_of(name, style): "weight" in emphasis(name, style) for name in names}
    return max(widest(labels, size), widest((label for label, bold in labels.items() if bold), size, bold=True))


def write_name(axes: Axes, x: float, y: float, name: str, options: Style, /, **look: Any) -> None:
    axes.text(x, y, label_of(name, options), **look | emphasis(name, options))
