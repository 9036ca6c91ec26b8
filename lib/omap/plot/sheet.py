"""Figures that are laid out by measure, in points from the top left corner."""

from collections.abc import Iterable, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D


def widest(texts: Iterable[str], size: float, *, bold: bool = False) -> float:
    """The room that the longest of these labels needs, in points."""
    font = FontProperties(size=size, weight="bold" if bold else "normal")
    widths = (text_to_path.get_text_width_height_descent(text, font, ismath=False)[0] for text in set(texts))
    # Italics, and another computer's fonts, are a little wider.
    return 1.04 * max(widths, default=0)


def new_sheet(width: float, height: float) -> Figure:
    return Figure(figsize=(width / 72, height / 72))


def place_axes(figure: Figure, left: float, top: float, width: float, height: float) -> Axes:
    across, down = figure.get_size_inches() * 72
    return figure.add_axes((left / across, 1 - (top + height) / down, width / across, height / down))


def enlarge(figure: Figure, *, top: float = 0, bottom: float = 0, right: float = 0) -> None:
    """Add room around what is drawn, which keeps its size."""
    if figure.get_layout_engine():
        figure.draw_without_rendering()
        figure.set_layout_engine(None)
    before = figure.get_size_inches() * 72
    after = np.add(before, (right, top + bottom))
    moved = Affine2D().scale(*before).translate(0, bottom).scale(*1 / after)
    anchors = [legend.get_bbox_to_anchor().transformed(figure.transFigure.inverted()) for legend in figure.legends]
    places = [axes.get_position() for axes in figure.axes]
    figure.set_size_inches(after / 72)
    for axes, place in zip(figure.axes, places, strict=True):
        axes.set_position(place.transformed(moved))
    for legend, anchor in zip(figure.legends, anchors, strict=True):
        legend.set_bbox_to_anchor(anchor.transformed(moved), figure.transFigure)
    for text in figure.texts:
        if text.get_transform() is figure.transFigure:
            text.set_position(tuple(moved.transform(text.get_position())))


def spread(wishes: Sequence[float], pitch: float, first: float, last: float) -> list[float]:
    """Places nearest to ascending wishes, by least squares, that keep `pitch` apart and within the bounds."""
    if not wishes:
        return []
    from scipy.optimize import isotonic_regression

    steps = pitch * np.arange(len(wishes))
    return list(np.clip(isotonic_regression(wishes - steps).x, first, last - steps[-1]) + steps)
