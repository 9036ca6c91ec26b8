"""A user's expression matrix: a row for each gene or transcript, and a column for each sample."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import inf, isfinite, nan
from pathlib import Path
from unicodedata import normalize

import numpy as np

from omap.core.errors import InputError
from omap.core.messages import some
from omap.io.matrix_titles import sample_columns, stated_measure
from omap.io.tables import read_table

# The rows from which the layout is told.
HEAD = 2000
_NOT_AVAILABLE = frozenset(("na", "n/a", "#n/a", "nan", "null", "none", "nd", "-", "--", "–", "—", ".", "/", "?"))
_NUMBER = re.compile(r"[-+−－]?(?:\d[\d.．,'’\s]*|[.,]\d+)(?:[eE][-+]?\d+)?")
_GROUPING = re.compile(r"['’\s]")
_ID_TITLE = re.compile(r"\W*(?:gene|transcript|locus|probe|id|name|sample|time|基因|编号|样本|样品)\D*|", re.IGNORECASE)
_GENE_TITLE = re.compile(r"(?:gene|基因)[ _.]?(?:id|name)?|id", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Matrix:
    # Each column that may name the rows: ids, symbols, descriptions.
    labels: list[list[str]]
    samples: list[str]
    # Rows by samples. NaN where a cell holds no number.
    values: np.ndarray
    # Where a cell is empty, as against `NA` or unreadable.
    empty: np.ndarray
    # Cells that hold text where a number belongs, by row and sample.
    unreadable: dict[tuple[int, int], str] = field(default_factory=dict)
    # The titles of the columns of numbers that are no samples.
    set_aside: list[str] = field(default_factory=list)
    # As the titles give them, if they do.
    unit: str = ""
    logarithm: str = ""

    def transposed(self) -> "Matrix":
        return Matrix(
            labels=[self.samples],
            samples=self.labels[0],
            values=self.values.T,
            empty=self.empty.T,
            unreadable={(column, row): text for (row, column), text in self.unreadable.items()},
            unit=self.unit,
            logarithm=self.logarithm,
        )


def read_matrix(path: Path) -> Matrix:
    rows, comments = read_table(path, least_columns=2)
    header, body = _split_header(rows[:HEAD])
    numeric = _numeric_columns(body, len(header))
    # With no column of text, the first one holds numeric ids, as NCBI's are.
    textual = [column for column in range(len(header)) if column not in numeric] or [0]
    columns, measure = sample_columns(header, [column for column in numeric if column not in textual])
    above = rows[: min(len(rows), HEAD) - len(body) - 1]
    measure = stated_measure(measure, [*comments, *map(" ".join, above), header[0]])
    named = sorted({*textual, 0} - {*columns})
    number = _number_reader([row[column] for row in body for column in columns if column < len(row)])
    labels: list[list[str]] = [[] for _ in named]
    lines: list[np.ndarray] = []
    unreadable: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for row in body + rows[HEAD:]:
        if row == header:
            continue
        if any(row[len(header) :]):
            raise InputError("expression.ragged_row", row=some(row, 3), cells=len(row), titles=len(header))
        cells = row + [""] * (len(header) - len(row))
        for label, column in zip(labels, named, strict=True):
            label.append(cells[column])
        line = [number(cells[column]) for column in columns]
        if None in line:
            for place in (place for place, value in enumerate(line) if value is None):
                unreadable[place][len(lines)] = cells[columns[place]]
        lines.append(np.array(line, dtype=float))
    values = np.array(lines).reshape(-1, len(columns))
    # A column that was empty in the head may turn out to hold notes, or nothing.
    kept = [place for place, count in enumerate(np.isfinite(values).sum(axis=0)) if count > len(unreadable[place])]
    if not kept:
        raise InputError("expression.no_samples", titles=some(header, 8))
    values = values[:, kept]
    empty = np.isinf(values)
    values[empty] = nan
    used = {columns[place] for place in kept}
    return Matrix(
        labels=labels,
        samples=[header[columns[place]] for place in kept],
        values=values,
        empty=empty,
        unreadable={(row, new): text for new, old in enumerate(kept) for row, text in unreadable[old].items()},
        set_aside=[header[column] for column in numeric if column and column not in used and header[column]],
        unit=measure.unit,
        logarithm=measure.logarithm,
    )


def _is_text(cell: str) -> bool:
    return bool(cell) and cell.casefold() not in _NOT_AVAILABLE and not _NUMBER.fullmatch(cell)


def _numeric_columns(rows: Sequence[Sequence[str]], width: int) -> list[int]:
    """The columns with no more text than numbers."""
    balance = [0] * width
    for row in rows:
        for column, cell in enumerate(row[:width]):
            balance[column] += 1 if _NUMBER.fullmatch(cell) else -_is_text(cell)
    return [column for column in range(width) if balance[column] >= 0]


def _split_header(rows: list[list[str]]) -> tuple[list[str], list[list[str]]]:
    """A title for each column, and the rows of data. Titles and upper tiers of the header go."""
    later = rows[len(rows) // 2 :]
    width = max(map(len, later), default=0)
    numeric = _numeric_columns(later, width)
    numeric = numeric[1:] if len(numeric) == width else numeric

    def is_data(row: list[str]) -> bool:
        cells = [row[column] for column in numeric if column < len(row)]
        numbers = sum(bool(_NUMBER.fullmatch(cell)) for cell in cells)
        # Below a header, one bad cell of two does not make another header.
        return numbers > 0 and numbers + (row is not rows[0]) > sum(map(_is_text, cells))

    first = next((number for number, row in enumerate(rows) if is_data(row)), None)
    if first is None:
        raise InputError("expression.no_samples", titles=some(rows[0] if rows else [], 8))
    # Samples may be called by numbers, such as the hours of a time course.
    lead = rows[first][0]
    if _ID_TITLE.fullmatch(lead) or (first == 0 and len(rows[0]) == width - 1 and not _is_text(lead)):
        first += 1
    least = max(len(numeric) / 2, 1)
    tiers = [number for number in range(first) if sum(map(bool, rows[number])) >= least + (len(numeric) <= 2)]
    tiers = [number for number in tiers if _has_titles(rows[number])] or [*range(first)][-1:]
    if not tiers or sum(map(bool, rows[tiers[-1]])) < least:
        raise InputError("expression.no_header", row=some(rows[first - bool(first)], 4))
    body = rows[tiers[-1] + 1 :]
    return _titles(rows[: tiers[-1] + 1], body, numeric), body


def _has_titles(row: Sequence[str]) -> bool:
    """Whether it is more than a gene with no values."""
    return any(cell and cell.casefold() not in _NOT_AVAILABLE for cell in row[1:])


def _titles(above: list[list[str]], body: list[list[str]], numeric: list[int]) -> list[str]:
    """The last row above the data, joined to the one before it where it alone does not tell the samples apart."""
    width = Counter(len(row) for row in body).most_common(1)[0][0] if body else 0
    header = above[-1]
    filled = next((row for row in body if len(row) == width and row[-1]), None)
    if filled and len(header) == width and header[0] and not header[-1] and width - 1 in numeric and not above[:-1]:
        header = header[:-1]
    # R leaves the column of row names without a title.
    if filled and len(header) == width - 1:
        if _GENE_TITLE.fullmatch(header[0]) and 1 in numeric and 0 not in numeric and _is_text(filled[0]):
            raise InputError("expression.ragged_row", row=some(filled, 3), cells=width, titles=len(header))
        header = ["", *header]
    titles = [header[column] for column in numeric if column < len(header)]
    if len(set(titles)) == len(titles) or len(above) < 2 or not any(above[-2][1:]):
        return header
    # A merged cell has its text in its first column only.
    tier = (above[-2] + [""] * len(header))[: len(header)]
    upper: Iterable[str] = accumulate(tier, lambda left, cell: cell or left)
    return [f"{top} {title}".strip() for top, title in zip(upper, header, strict=True)]


def _number_reader(cells: Sequence[str]) -> Callable[[str], float | None]:
    """Reads numbers as these are written. An empty cell is infinite, `NA` is NaN, and text is None."""
    decimal = "," if _has_decimal_commas([cell for cell in cells if _NUMBER.fullmatch(cell)]) else "."
    grouped = re.compile(rf"[-+]?\d{{1,3}}(?:[{'.' if decimal == ',' else ','}]\d{{3}})+(?:[{decimal}]\d*)?")

    def read(cell: str) -> float | None:
        if not cell:
            return inf
        if decimal == "." and "_" not in cell:
            try:
                if isfinite(value := float(cell)):
                    return value
            except ValueError:
                pass
        if not _NUMBER.fullmatch(cell):
            return nan if cell.casefold() in _NOT_AVAILABLE else None
        text = _GROUPING.sub("", normalize("NFKC", cell)).replace("−", "-")
        if grouped.fullmatch(text):
            text = text.replace("." if decimal == "," else ",", "")
        try:
            return value if isfinite(value := float(text.replace(decimal, "."))) else None
        except ValueError:
            return None

    return read


def _has_decimal_commas(numbers: Sequence[str]) -> bool:
    commas = [number for number in numbers if "," in number]
    if not commas:
        return False
    thousands = [number for number in commas if re.fullmatch(r"[-+−]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?", number)]
    points = [number for number in numbers if "." in number and number.rfind(".") > number.rfind(",")]
    if len(thousands) < len(commas):
        return len(commas) > len(points) or all(re.fullmatch(r"\S{1,4}(?:\.\d{3})+", number) for number in points)
    # Written to three decimals, every number would have a comma; written in full, some would have fewer decimals.
    if points or any(number.count(",") > 1 for number in commas) or 20 <= len(commas) < len(numbers) * 0.9:
        return False
    raise InputError("expression.ambiguous_number", value=commas[0])
