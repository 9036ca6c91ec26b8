"""Checks that a figure can be read."""

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox


def label_faults(figure, *, least_size=0):
    """The labels that overlap another, leave the page or are too small. Rotated ones are taken as rotated boxes."""
    canvas = FigureCanvasAgg(figure)
    drawn = []
    draw = Text.draw
    Text.draw = lambda text, renderer: (drawn.append(text), draw(text, renderer))
    try:
        canvas.draw()
    finally:
        Text.draw = draw
    labels = {id(text): text for text in drawn if text.get_visible() and text.get_text().strip()}.values()
    shapes = [(text.get_text(), _outline(text, canvas.get_renderer())) for text in labels]
    boxes = [Bbox([shape.vertices.min(axis=0), shape.vertices.max(axis=0)]) for _, shape in shapes]
    page = figure.bbox.padded(1)
    faults = [
        f"cut: {name}"
        for (name, _), box in zip(shapes, boxes, strict=True)
        if not (page.contains(*box.min) and page.contains(*box.max))
    ]
    faults += [f"small: {text.get_text()}" for text in labels if text.get_fontsize() < least_size - 0.01]
    corners = np.array([box.extents for box in boxes]).reshape(-1, 4)
    near = (corners[:, None, :2] <= corners[:, 2:]).all(axis=2)
    for a, b in np.argwhere(np.triu(near & near.T, 1)):
        if shapes[a][1].intersects_path(shapes[b][1], filled=True):
            faults.append(f"overlap: {shapes[a][0]} / {shapes[b][0]}")
    return faults


def _outline(text, renderer):
    centre = Text.get_window_extent(text, renderer).get_points().mean(axis=0)
    angle = text.get_rotation()
    text.set_rotation(0)
    width, height = Text.get_window_extent(text, renderer).size
    text.set_rotation(angle)
    # A text's box has room above and below the letters.
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) * (width / 2 - 0.2, height * 0.4)
    return Path(Affine2D().rotate_deg(angle).translate(*centre).transform(corners), closed=True)
