"""Tables as a workbook, in which text stays text: no formula is ever written, and no name turns into a date."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Border, Font, Side
from openpyxl.utils import get_column_letter

from omap.io.document import Grid, printable

# What Excel holds exactly enough: no leading zero, which would be lost, and no exponent out of its range.
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d+)?(?:[eE][-+]?[012]?\d?\d)?")
# What a spreadsheet would take for a formula, an error, a number or a date, when it is written or later edited.
_RISKY = re.compile(r"[^a-z]|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(?:true|false)$", re.IGNORECASE)


def is_quantity(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def write_workbook(path: Path, grids: Iterable[Grid]) -> None:
    """A sheet for each table, named by its label, with its columns in the first row."""
    book = Workbook(write_only=True)
    for grid in grids:
        sheet = book.create_sheet(grid.label)
        sheet.freeze_panes = "A2"
        for place, title in enumerate(grid.columns):
            cells = (title, *(row[place] for row in grid.rows[:200]))
            longest = max(len(cell.encode("gb18030")) for cell in cells)
            sheet.column_dimensions[get_column_letter(place + 1)].width = min(1.15 * longest + 3, 70)
        sheet.append([_title(sheet, title) for title in grid.columns])
        for row in grid.rows:
            sheet.append(_row(sheet, row, grid.numeric))
    book.save(path)


def _row(sheet: Any, row: Sequence[str], numeric: frozenset[int]) -> list[object]:
    cells: list[object] = []
    for place, text in enumerate(row):
        if place in numeric and is_quantity(text):
            cells.append(float(text))
        else:
            # A styled cell costs several times as much, and a genome's tables have hundreds of thousands.
            cells.append(_text(sheet, text) if _RISKY.match(text) else printable(text) or None)
    return cells


def _text(sheet: Any, text: str) -> Any:
    cell = WriteOnlyCell(sheet, printable(text))
    cell.data_type, cell.number_format = "s", "@"
    return cell


def _title(sheet: Any, text: str) -> Any:
    cell = _text(sheet, text)
    cell.font, cell.border = Font(name="Calibri", size=11, bold=True), Border(bottom=Side("thin"))
    return cell
