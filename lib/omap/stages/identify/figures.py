"""The alignment of a family's domain, under its logo."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import compress, groupby

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath

from omap.core.model import AMINO_ACIDS
from omap.plot.colors import PALETTE
from omap.plot.logo import draw_logo
from omap.plot.member_rows import MARGIN, name_rows
from omap.plot.sheet import new_sheet, place_axes, widest
from omap.plot.style import Style
from omap.stages.identify.result import Identification

# Lines of sequence in all blocks together. A larger family shows rows at even steps, as many as fit a page.
MOST_LINES = 140
_PAGE_POINTS = 650
_FEWEST_ROWS = 6
# The least share of the rows that have a residue, with its background and its ink.
_SHADES = ((0.9, "#1F3A5F", "white"), (0.5, "#BFD7EA", "black"))
_LETTER_SIZE = 0.85


def alignment_figure(title: str, rows: Mapping[str, str], style: Style) -> Figure:
    """`rows` are in A2M. Insertions are not spelled out, but marked."""
    size, rows = style.font_size, _without_empty_columns(rows)
    matches = {name: re.sub("[a-z]", "", row) for name, row in rows.items()}
    columns = [Counter(column) for column in zip(*matches.values(), strict=True)]
    left = MARGIN + max(widest(rows, size) + 3, 3 * size + 4)
    width = max(style.inches() * 72, left + 24 * size)
    room = width - left - MARGIN - size
    blocks = math.ceil(len(columns) / (room // (0.68 * size)))
    per_block = math.ceil(len(columns) / blocks)
    pitch = min(room / per_block, size)
    heading, logo, ruler, line = 2 * size, 4.6 * size, 1.7 * size + 2, 1.15 * size
    fitting = max(int(((_PAGE_POINTS - heading) / blocks - logo - ruler - size) / line), _FEWEST_ROWS)
    count = len(rows) if blocks * len(rows) <= MOST_LINES else min(len(rows), fitting)
    names = [list(rows)[number * len(rows) // count] for number in range(count)]
    body = count * line
    figure = new_sheet(width, 2 * MARGIN + heading + blocks * (logo + ruler + body + size) - size)
    shown = f"{count} of {len(rows)} shown" if count < len(rows) else f"n = {len(rows)}"
    figure.text(MARGIN / width, 1 - MARGIN / (72 * figure.get_figheight()), f"{title} ({shown})", va="top")
    for block in range(blocks):
        span = range(block * per_block, min((block + 1) * per_block, len(columns)))
        top = MARGIN + heading + block * (logo + ruler + body + size)
        _draw_head(place_axes(figure, left, top, len(span) * pitch, logo), columns, span)
        axes = place_axes(figure, left, top + logo + ruler, len(span) * pitch, body)
        name_rows(axes, names, italic=False)
        _draw_residues(axes, [matches[name] for name in names], columns, span, size * _LETTER_SIZE)
        _draw_insertions(axes, [rows[name] for name in names], span, size)
    return figure


def _without_empty_columns(rows: Mapping[str, str]) -> dict[str, str]:
    """A profile may have columns that no member fills."""
    parts = {name: re.findall("[^a-z][a-z]*", row) for name, row in rows.items()}
    filled = [any(part != "-" for part in column) for column in zip(*parts.values(), strict=True)]
    return {name: "".join(compress(own, filled)) for name, own in parts.items()}


def _draw_head(axes: Axes, columns: Sequence[Counter[str]], span: range) -> None:
    # A gap says nothing of the residue, so it is spread over all twenty, which lowers the stack.
    frequencies = []
    for counts in (columns[position] for position in span):
        unknown = (counts.total() - sum(counts[letter] for letter in AMINO_ACIDS)) / len(AMINO_ACIDS)
        frequencies.append([(counts[letter] + unknown) / counts.total() for letter in AMINO_ACIDS])
    draw_logo(axes, frequencies, first=span.start + 1)
    axes.set_xticks([position + 1 for position in span if position % 10 == 9])
    axes.set_yticks([0, 2, 4])
    axes.set_ylabel("Bits", labelpad=2)
    axes.tick_params(length=2, pad=1.5)


def _draw_residues(axes: Axes, rows: Sequence[str], columns: Sequence[Counter[str]], span: range, size: float) -> None:
    places = defaultdict(list)
    boxes, fills = [], []
    for y, row in enumerate(rows):
        shades = {x: _shade(row[x], columns[x]) for x in span}
        for x, (_, ink) in shades.items():
            places[row[x], ink].append((x, y))
        for fill, run in groupby(span, key=lambda x: shades[x][0]):
            first, *_, last = 2 * list(run)
            if fill:
                boxes.append(
                    [(first - 0.5, y - 0.5), (last + 0.5, y - 0.5), (last + 0.5, y + 0.5), (first - 0.5, y + 0.5)]
                )
                fills.append(fill)
    axes.add_collection(PolyCollection(boxes, facecolors=fills, edgecolors=fills, linewidths=0.1), autolim=False)
    # As markers, ten thousand letters take a hundredth of the time that they would as text.
    for (letter, ink), points in places.items():
        glyph = _glyph(letter)
        scale = 2 * size * float(np.abs(glyph.vertices).max())
        axes.plot(*zip(*points, strict=True), marker=glyph, markersize=scale, mew=0, color=ink, ls="", scaley=False)
    axes.set(xlim=(span.start - 0.5, span.stop - 0.5), xticks=[], frame_on=False)


def _shade(letter: str, column: Counter[str]) -> tuple[str, str]:
    if letter == "-":
        return "", "#888888"
    share = column[letter] / column.total() if column[letter] > 1 else 0
    return next(((fill, ink) for least, fill, ink in _SHADES if share >= least), ("", "black"))


def _glyph(letter: str) -> Path:
    """Of one point, around its middle."""
    outline = TextPath((0, 0), letter, size=1, prop=FontProperties(family="DejaVu Sans Mono"))
    return Path(np.asarray(outline.vertices) - (0.3, 0.365), outline.codes)


def _draw_insertions(axes: Axes, rows: Sequence[str], span: range, size: float) -> None:
    marks = []
    for y, row in enumerate(rows):
        inserted = 0
        for insertion in re.finditer("[a-z]+", row):
            if span.start < insertion.start() - inserted <= span.stop:
                marks.append((insertion.start() - inserted - 0.5, y))
            inserted += len(insertion[0])
    if marks:
        look = {"marker": "|", "markersize": size, "mew": 0.8, "color": PALETTE[5], "ls": "", "clip_on": False}
        axes.plot(*zip(*marks, strict=True), scalex=False, scaley=False, **look)  # type: ignore[arg-type]


def draw(result: Identification, style: Style) -> Figure:
    return alignment_figure(f"{result.aligned_domain.replace('_', ' ')} domain", result.alignment, style)
