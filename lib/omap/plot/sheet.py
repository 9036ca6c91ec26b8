"""Figures that are laid out by measure, in points from the top left corner."""

from collections.abc import Iterable, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path


def widest(texts: Iterable[str], size: float) -> float:
    """The room that the longest of these labels needs, in points."""
    font = FontProperties(size=size)
    widths = (text_to_path.get_text_width_height_descent(text, font, ismath=False)[0] for text in set(texts))
    # Hinting makes drawn text a little wider than its outline.
    return 1.04 * max(widths, default=0)


def new_sheet(width: float, height: float) -> Figure:
    return Figure(figsize=(width / 72, height / 72))


def place_axes(figure: Figure, left: float, top: float, width: float, height: float) -> Axes:
    across, down = figure.get_size_inches() * 72
    return figure.add_axes((left / across, 1 - (top + height) / down, width / across, height / down))


def spread(wishes: Sequence[float], pitch: float, first: float, last: float) -> list[float]:
    """Places nearest to ascending wishes, by least squares, that keep `pitch` apart and within the bounds."""
    if not wishes:
        return []
    from scipy.optimize import isotonic_regression

    steps = pitch * np.arange(len(wishes))
    return list(np.clip(isotonic_regression(wishes - steps).x, first, last - steps[-1]) + steps)
