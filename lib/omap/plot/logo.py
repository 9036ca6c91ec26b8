"""Sequence logos (Schneider and Stephens 1990)."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath

from omap.core.model import AMINO_ACIDS
from omap.plot.colors import PALETTE

# Basic, acidic, polar, amide and hydrophobic residues.
_CLASSES = {"KRH": PALETTE[0], "DE": PALETTE[5], "GSTYC": PALETTE[2], "NQ": PALETTE[3], "AVLIPWFM": "#222222"}
_COLORS = {letter: color for letters, color in _CLASSES.items() for letter in letters}
_MOST_BITS = math.log2(len(AMINO_ACIDS))
# A lower letter would be a hairline.
_LEAST_BITS = 0.02


@cache
def _glyph(letter: str) -> Path:
    """A letter that fills the unit square, but for I, which would become a block."""
    outline = TextPath((0, 0), letter, size=10, prop=FontProperties(family="DejaVu Sans", weight="bold"))
    box = outline.get_extents()
    width = 0.3 if letter == "I" else 0.92
    return Path((outline.vertices - box.min) / box.size * (width, 1) + ((1 - width) / 2, 0), outline.codes)


def draw_logo(axes: Axes, frequencies: Sequence[Sequence[float]], *, first: int = 1) -> None:
    """Stack the letters of each position, from x = `first` on, to the height of its information in bits."""
    paths, colors = [], []
    for position, column in enumerate(frequencies, first):
        bits = _MOST_BITS + sum(share * math.log2(share) for share in column if share > 0)
        bottom = 0.0
        # Of equally frequent letters, the consensus's goes on top.
        for share, letter in sorted(zip(column, AMINO_ACIDS, strict=True), key=lambda pair: -pair[0])[::-1]:
            if share * bits >= _LEAST_BITS:
                glyph = _glyph(letter)
                corner = np.array([position - 0.5, bottom])
                paths.append(Path(np.asarray(glyph.vertices) * (1, share * bits * 0.98) + corner, glyph.codes))
                colors.append(_COLORS[letter])
            bottom += share * bits
    axes.add_collection(PathCollection(paths, facecolors=colors, linewidths=0), autolim=False)
    axes.set(xlim=(first - 0.5, first + len(frequencies) - 0.5), ylim=(0, _MOST_BITS))
