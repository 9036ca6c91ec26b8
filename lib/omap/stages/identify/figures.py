"""The alignment of a family's domain, under its logo."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle

from omap.core.groups import UNASSIGNED
from omap.core.model import AMINO_ACIDS
from omap.plot.colors import PALETTE, mixed
from omap.plot.journals import SINGLE_COLUMN_MM
from omap.plot.keys import add_keys
from omap.plot.logo import draw_logo
from omap.plot.member_rows import MARGIN, name_rows
from omap.plot.names import is_highlighted, names_width, short_label
from omap.plot.sheet import new_sheet, place_axes, widest
from omap.stages.identify.options import AlignmentOptions, owner_of
from omap.stages.identify.result import Identification

# Lines of sequence in all blocks together. A larger family shows rows at even steps, as many as fit a page.
MOST_LINES = 140
_PAGE_POINTS = 650
_FEWEST_ROWS = 6
_MOST_ROWS = 400
# A row is one text, which can be edited. Its letters are this many font sizes wide.
_FONT, _ADVANCE = ["DejaVu Sans Mono", "monospace"], 0.602
_INSERTED = "#FBE3C4"
_MARK = "#B2182B"


class _Columns(NamedTuple):
    # By label, all of one length. Insertions are in small letters, and filled up with dots.
    rows: dict[str, str]
    # For each row, the columns that an unwritten insertion follows.
    unwritten: dict[str, list[int]]
    # The number of each column of the model, from 1 on, by its place.
    numbers: dict[int, int]


def alignment_figure(
    title: str, rows: Mapping[str, str], style: AlignmentOptions, groups: Mapping[str, tuple[str, str]] | None = None
) -> Figure:
    """`rows` are in A2M. `groups` gives each row's subfamily and its colour, and rows then come in their order."""
    size = style.font_size
    labels = style.arranged(rows, owner_of)
    if groups:
        order = list(dict.fromkeys(groups[label] for label in labels))
        labels.sort(key=lambda label: order.index(groups[label]))
    marked = [label for label in labels if is_highlighted(owner_of(label), style)]
    style = style.model_copy(update={"highlight": ",".join(marked)})
    columns = _columns({label: rows[label] for label in labels}, style.insertions)
    counts = [Counter(column) for column in zip(*columns.rows.values(), strict=True)]
    left = MARGIN + max(names_width(labels, size, style) + 3, 3 * size + 4)
    right = MARGIN + size + (widest((short_label(groups[label][0]) for label in labels), size) + 2 if groups else 0)
    width = max(style.inches() * 72, left + right + 16 * size)
    blocks = math.ceil(len(counts) * _ADVANCE * style.small(0.72) / (width - left - right))
    per_block = math.ceil(len(counts) / blocks)
    letter = style.fitted((width - left - right) / per_block / _ADVANCE)
    if not style.width_mm and style.journal == "none":
        width = max(left + right + per_block * letter * _ADVANCE, 72 * style.inches(SINGLE_COLUMN_MM))
    fitting = max(int((_PAGE_POINTS / blocks / size - 12) / 1.1), _FEWEST_ROWS)
    most = _MOST_ROWS if style.all_rows or style.members or blocks * len(labels) <= MOST_LINES else fitting
    names = _sample(labels, most, {*marked, *({groups[label]: label for label in labels}.values() if groups else ())})
    heading, logo, ruler, body = 2 * size, 4.6 * size * style.logo, 2.6 * size + 2, len(names) * 1.1 * size
    figure = new_sheet(width, MARGIN + heading + blocks * (logo + ruler + body + size))
    shown = f"{len(names)} of {len(labels)} shown" if len(names) < len(labels) else f"n = {len(labels)}"
    figure.text(MARGIN / width, 1 - MARGIN / (72 * figure.get_figheight()), f"{title} ({shown})", va="top")
    strong = mixed(style.palette[0], 255) if style.colors else "#7FB8DE"
    shades = {style.conserved: strong, 50: mixed(mixed(strong, 255), 255)}
    for block in range(blocks):
        span = range(block * per_block, min((block + 1) * per_block, len(counts)))
        top, across = MARGIN + heading + block * (logo + ruler + body + size), len(span) * letter * _ADVANCE
        _draw_head(place_axes(figure, left, top, across, logo or 0.01), counts, columns.numbers, span, style)
        axes = place_axes(figure, left, top + logo + ruler, across, body)
        name_rows(axes, names, style, italic=False)
        axes.set(xlim=(span.start - 0.5, span.stop - 0.5), xticks=[], frame_on=False)
        _draw_residues(axes, [columns.rows[name] for name in names], counts, span, shades, letter)
        _draw_marks(
            axes,
            [(x + 0.5, y) for y, name in enumerate(names) for x in columns.unwritten[name] if x in span],
            "|",
            size,
        )
        peaks = (x for x in span if any(_share(one, counts[x]) >= style.conserved for one in counts[x]))
        _draw_marks(axes, [(x, -1) for x in peaks], "v", 0.5 * size)
        if groups:
            _draw_groups(axes, [groups[name] for name in names], span.stop - 0.5, 1 / letter / _ADVANCE)
    keys: list[Any] = [Patch(color=color, label=f"≥ {least}% identical") for least, color in shades.items()]
    keys.append(Line2D([], [], label="Conserved residue", **_mark_look("v", 0.5 * size)))
    keys += [Patch(color=_INSERTED, label="Insertion")] * (len(columns.numbers) < len(counts))
    if any(columns.unwritten[name] for name in names):
        keys.append(Line2D([], [], label="Insertion, not shown", **_mark_look("|", size)))
    add_keys(figure, {"": keys}, size=size, place=style.legend)
    return figure


def _columns(rows: Mapping[str, str], longest: int) -> _Columns:
    """Room is made for an insertion that two rows need, or in a small family one. Columns that none fills go."""
    parts = [re.findall("([^a-z])([a-z]*)", row) for row in rows.values()]
    found = _Columns(dict.fromkeys(rows, ""), {label: [] for label in rows}, {})
    place = 0
    for column in zip(*parts, strict=True):
        if all(part == ("-", "") for part in column):
            continue
        lengths = sorted((len(inserted) for _, inserted in column if len(inserted) <= longest), reverse=True)
        room = [*lengths, 0, 0][int(len(rows) > 10)]
        found.numbers[place] = len(found.numbers) + 1
        for label, (residue, inserted) in zip(rows, column, strict=True):
            found.rows[label] += residue + (inserted if len(inserted) <= room else "").ljust(room, ".")
            if len(inserted) > room:
                found.unwritten[label].append(place)
        place += 1 + room
    return found


def _sample(labels: Sequence[str], most: int, needed: set[str]) -> list[str]:
    count = min(len(labels), most)
    chosen = needed | {labels[number * len(labels) // count] for number in range(count)}
    return [label for label in labels if label in chosen] if len(chosen) <= _MOST_ROWS else _sample(labels, most, set())


def _share(letter: str, column: Counter[str]) -> float:
    """In per cent."""
    return 100 * column[letter] / column.total() if letter.isupper() and column[letter] > 1 else 0


def _draw_head(
    axes: Axes, counts: Sequence[Counter[str]], numbers: Mapping[int, int], span: range, style: AlignmentOptions
) -> None:
    # A gap says nothing of the residue, so it is spread over all twenty, which lowers the stack.
    frequencies = []
    for column in (counts[position] for position in span):
        unknown = (column.total() - sum(column[letter] for letter in AMINO_ACIDS)) / len(AMINO_ACIDS)
        frequencies.append([(column[letter] + unknown) / column.total() for letter in AMINO_ACIDS])
    if style.logo:
        draw_logo(axes, frequencies, first=span.start)
        axes.set_ylabel("Bits", labelpad=2)
    tens = {place: str(number) for place, number in numbers.items() if place in span and number % 10 == 0}
    axes.set_xticks(list(tens), tens.values())
    axes.set(xlim=(span.start - 0.5, span.stop - 0.5), yticks=[0, 2, 4] if style.logo else [])
    axes.tick_params(length=2, pad=1.5)


def _draw_residues(
    axes: Axes, rows: Sequence[str], counts: Sequence[Counter[str]], span: range, shades: Mapping[int, str], size: float
) -> None:
    def fill_of(letter: str, x: int) -> str:
        share = _share(letter, counts[x])
        return _INSERTED if letter.islower() else next((fill for least, fill in shades.items() if share >= least), "")

    boxes, fills = [], []
    for y, row in enumerate(rows):
        left = span.start - 0.5
        for fill, run in groupby(fill_of(row[x], x) for x in span):
            right = left + len(list(run))
            if fill:
                boxes.append([(left, y - 0.5), (right, y - 0.5), (right, y + 0.5), (left, y + 0.5)])
                fills.append(fill)
            left = right
        axes.text(span.start - 0.5, y + 0.33, row[span.start : span.stop], family=_FONT, size=size)
    axes.add_collection(PolyCollection(boxes, facecolors=fills, edgecolors=fills, linewidths=0.1), autolim=False)


def _mark_look(marker: str, size: float) -> dict[str, Any]:
    is_bar = marker == "|"
    return {"marker": marker, "ms": size, "mew": 0.8 * is_bar, "color": PALETTE[5] if is_bar else _MARK, "ls": ""}


def _draw_marks(axes: Axes, points: Sequence[tuple[float, float]], marker: str, size: float) -> None:
    axes.add_line(Line2D(*np.reshape(points, (-1, 2)).T, clip_on=False, **_mark_look(marker, size)))


def _draw_groups(axes: Axes, groups: Sequence[tuple[str, str]], x: float, point: float) -> None:
    """A bar and a name for each, to the right of `x`, and a line between them."""
    first = 0
    for (group, color), run in groupby(groups):
        count = len(list(run))
        if first:
            axes.axhline(first - 0.5, color="#555555", linewidth=0.4)
        if group != UNASSIGNED:
            axes.add_patch(Rectangle((x + 2 * point, first - 0.4), 3 * point, count - 0.2, fc=color, clip_on=False))
            axes.text(x + 7 * point, first + (count - 1) / 2, short_label(group), va="center_baseline")
        first += count


def domain_title(domain: str) -> str:
    return f"{domain.replace('_', ' ')} domain"


def draw(result: Identification, style: AlignmentOptions) -> Figure:
    return alignment_figure(domain_title(result.aligned_domain), result.alignment, style)
