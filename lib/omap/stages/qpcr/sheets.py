"""The tables inside an instrument's export or a workbook, and the plans of plates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from omap.core.errors import InputError
from omap.core.messages import some
from omap.io.head import Head
from omap.io.tables import split_rows, workbook_sheets
from omap.io.text import excerpt, open_bytes, open_text
from omap.stages.qpcr.titles import heads_ct, heads_grid, role_of, well_of

# An export with every cycle's fluorescence of 384 wells is 3 MB.
MAX_BYTES = 30_000_000
_STATED = re.compile(r"\W*(endogenous control|reference sample)s?[\s\"]*[=:,;\t](.+)", re.IGNORECASE)
_CELLS = re.compile(r"[\t,;]")
_SECTION = re.compile(r"\[[\w /]+\]\W*")
# Hides the mark of a transgenic line, as in #3, from the reader of comments.
_HASH = "\ue000"

Plan = dict[str, dict[str, str]]


@dataclass
class Sheet:
    name: str
    rows: list[list[str]]
    # What the instrument was told: the `endogenous control` and the `reference sample`.
    stated: dict[str, str] = field(default_factory=dict)


def read_sheets(path: Path) -> list[Sheet]:
    with open_bytes(path) as stream:
        content = stream.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise InputError("qpcr.too_large", file=path.name, megabytes=MAX_BYTES // 10**6)
    if Head(content).container == "workbook":
        sheets = [_sheet(name, list(map("\t".join, rows)), path) for name, rows in workbook_sheets(path, content)]
    else:
        with open_text(path) as text:
            sheets = [_sheet(path.name, text.read().splitlines(), path)]
    if not any(sheet.rows for sheet in sheets):
        raise InputError("formats.empty", file=path.name)
    return [sheet for sheet in sheets if sheet.rows]


def _sheet(name: str, lines: list[str], path: Path) -> Sheet:
    stated = {found[1].lower(): found[2].strip('\t ,;"') for line in lines if (found := _STATED.match(line))}
    lines = [re.sub(r'^("?)#(?=\d)', rf"\1{_HASH}", line) for line in lines if not _STATED.match(line)]
    # The lines above an export's header are often longer than its table, and have other separators.
    titled = (n for n, line in enumerate(lines) if re.search("(?i)c[tqpт]|crt", line) and heads_ct(_CELLS.split(line)))
    if (header := next(titled, 0)) > 2:
        lines = list(takewhile(lambda line: not _SECTION.fullmatch(line), lines[header:]))
    try:
        rows = split_rows(lines, strict=True)
    except ValueError as error:
        raise InputError("formats.bad_quotes", file=path.name, start=excerpt(str(error))) from error
    return Sheet(name, [[cell.replace(_HASH, "#") for cell in row] for row in rows], stated)


def read_plan(path: Path) -> Plan:
    """For each well, its cells by their titles. The plan is a list of wells, or one or more pictures of the plate."""
    plan: Plan = {}
    sheets = read_sheets(path)
    for sheet in sheets:
        for well, cells in _listed(sheet) or _drawn(sheet):
            known = plan.setdefault(well, {})
            if any(known.setdefault(title, cell) != cell for title, cell in cells.items()):
                raise InputError("qpcr.well_twice", well=well)
    roles = {role_of(title) for cells in plan.values() for title in cells}
    if "gene" not in roles or not roles & {"sample", "group"}:
        raise InputError("qpcr.bad_plan", file=path.name, start=some(sheets[0].rows[0]))
    return plan


def _listed(sheet: Sheet) -> list[tuple[str, dict[str, str]]]:
    for number, header in enumerate(sheet.rows[:80]):
        body = [dict(zip(header, row, strict=False)) for row in sheet.rows[number + 1 :]]
        for title in (title for title in header if role_of(title) == "well"):
            wells = [(well_of(row.get(title, "")), row) for row in body]
            if any(well for well, _ in wells):
                return [(well, {k: v for k, v in row.items() if role_of(k) != "well"}) for well, row in wells if well]
    return []


def _drawn(sheet: Sheet) -> Iterator[tuple[str, dict[str, str]]]:
    """A picture is titled Sample or Gene. In an untitled one, each cell holds both: `CK_1 / Actin`."""
    title, columns = sheet.name, []
    for row in sheet.rows:
        if heads_grid(row):
            title, columns = row[0] if role_of(row[0]) else title, row[1:]
        elif columns and well_of(f"{row[0]}1"):
            for number, cell in zip(columns, row[1:], strict=False):
                if cell and number:
                    both = re.split(r" *[/|:;] *", cell) if re.search("[/|:;]", cell) else cell.rsplit(maxsplit=1)
                    if role_of(title) in ("", "well", "plate") and len(both) != 2:
                        raise InputError("qpcr.bad_plan", file=sheet.name, start=[cell[:60]])
                    is_titled = role_of(title) not in ("", "well", "plate")
                    cells = {title: cell} if is_titled else {"sample": both[0], "gene": both[1]}
                    yield well_of(row[0] + number), cells
        else:
            title = row[0]
