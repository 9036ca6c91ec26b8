"""One row of a file of gene positions: its cells, its layout and its coordinates."""

import re
from collections.abc import Sequence
from typing import Literal

from omap.core.model import Interval
from omap.io.tables import split_cells

Layout = Literal["gff", "bed", "mcscanx"]

_COORDINATES: dict[Layout, tuple[int, int, int]] = {"gff": (3, 4, 9), "bed": (1, 2, 4), "mcscanx": (2, 3, 4)}
_GROUPED_NUMBER = re.compile(r"[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12}(?:\.0+)?")
# R writes round numbers so. Excel's capital E has lost digits, and is refused.
_ROUND_NUMBER = re.compile(r"[0-9](?:\.[0-9]{1,8})?e\+0[0-9]")
_STRAND_CELLS = ("+", "-", ".", "?", "1", "-1", "+1", "")


def cells_of(line: str) -> list[str]:
    """Cells by tabs or, where an editor or a spreadsheet replaced those, by what it put there."""
    cells = line.split("\t")
    if len(cells) == 9 and '"' not in cells[0] and cells[8][:1] != '"' and " " not in line[: -len(cells[8])]:
        return cells
    if len(cells) < 4:
        separator = next((mark for mark in ",;" if line.split(" ", 1)[0].count(mark) >= 3), "")
        cells = split_cells(line, separator) if separator else line.split(maxsplit=8)
    elif line.startswith('"') or '\t"' in line:
        cells = split_cells(line, "\t")
    cells = [cell.strip() for cell in cells]
    if len(cells) > 9 and cells[6] in _STRAND_CELLS:
        # Some sources put tabs between attributes.
        cells[8:] = [";".join(cells[8:])]
    elif len(cells) == 8 and cells[2].lower() not in ("cds", "exon"):
        cells.append("")
    return cells


def layout_of(cells: Sequence[str]) -> Layout | None:
    if interval_of(cells, "gff") and cells[6] in _STRAND_CELLS and not cells[2].isdecimal():
        return "gff"
    if interval_of(cells, "bed") and int(_digits(cells[1]) or 0) <= int(_digits(cells[2]) or 0):
        return "bed"
    return "mcscanx" if interval_of(cells, "mcscanx") else None


def interval_of(cells: Sequence[str], layout: Layout) -> Interval | None:
    """1-based and inclusive, and reversed if the row has it so. `None` for a row of another layout."""
    start, end, width = _COORDINATES[layout]
    if len(cells) < width or not cells[0]:
        return None
    first, last = cells[start], cells[end]
    if not (first.isdecimal() and last.isdecimal() and len(first) + len(last) <= 24):
        first, last = _digits(first), _digits(last)
    if not (first and last) or (layout != "gff" and not cells[3 if layout == "bed" else 1]):
        return None
    return Interval(int(first) + (layout == "bed") or 1, int(last) or 1)


def has_coordinate(cells: Sequence[str], layout: Layout) -> bool:
    """Whether a line that is no row of this layout is a damaged one, rather than a title."""
    start, end, width = _COORDINATES[layout]
    return len(cells) >= width and bool(_digits(cells[start]) or _digits(cells[end]))


def _digits(cell: str) -> str:
    if _ROUND_NUMBER.fullmatch(cell):
        return str(round(float(cell)))
    return cell.partition(".")[0].replace(",", "") if _GROUPED_NUMBER.fullmatch(cell) else ""
