"""A user's cis-elements, recognised by content: PLACE, a PlantCARE result, matrices, or a table of patterns."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

from omap.core.errors import InputError
from omap.io.head import Fit, Head
from omap.io.tables import is_number, read_rows, split_cells
from omap.io.text import excerpt, read_head, read_lines
from omap.stages.promoter import matrices
from omap.stages.promoter.elements import CATEGORIES, Element, category_of, chance_of, iupac_of
from omap.stages.promoter.result import Source

# PlantCARE's result for a thousand promoters is 20 MB.
MOST_CHARACTERS = 100_000_000
# JASPAR has about 2,400 matrices for all kingdoms.
MOST_PATTERNS = 5000
SHORTEST, LONGEST, LONGEST_NAME = 4, 200, 60
# That a random word matches one pattern, and any of them: `CANNTG` has 1/256, and all of PLACE 0.15.
_MOST_CHANCE, _MOST_CHANCE_IN_ALL = 1 / 32, 1.0
# Where several columns fit, the earlier word wins.
_HEADERS = {
    "pattern": r"sequence|pattern|consensus|iupac|motif|序列",
    "name": r"name|element|^id$|名称|元件",
    "category": r"categor|class|group|type|类",
    "function": r"keyword|function|descr|annot|功能|描述|注释",
}
_PLACE_ACCESSION = re.compile(r"S000\d{3}")
_STRAND = re.compile(r"\(?[+-]\)?|\d+ ?\([+-]\)")


class ElementFile(NamedTuple):
    source: Source
    elements: list[Element]
    # Rows of a PlantCARE result that name no element.
    unnamed: int = 0


def read_elements(path: Path) -> ElementFile:
    found = _from_rows(read_rows(path)) if read_head(path).startswith(b"PK\x03\x04") else _from_text(path)
    elements = _merged(found.elements)
    if not elements:
        raise InputError("promoter.no_elements", start="")
    _check_limits(elements)
    return found._replace(elements=elements)


def _from_text(path: Path) -> ElementFile:
    lines, size = [], 0
    for line in read_lines(path):
        size += len(line) + 1
        if size > MOST_CHARACTERS:
            raise InputError("promoter.file_too_large", limit=MOST_CHARACTERS // 10**6)
        if line.strip() and not line.lstrip().startswith(("#", "```")):
            lines.append(line.strip())
    if matrices.is_meme_text(lines):
        return ElementFile("matrices", list(matrices.meme_matrices(lines)))
    if matrices.is_jaspar(lines):
        return ElementFile("matrices", list(matrices.jaspar_matrices(lines)))
    if any(line.startswith("ID  ") for line in lines[:100]) and "SQ" in lines:
        return ElementFile("place", list(_place_entries(lines)))
    if lines and lines[0].startswith(">"):
        return ElementFile("table", list(_fasta_patterns(lines)))
    # PlantCARE and PLACE leave quotation marks open in descriptions, which no reader of quoted cells can accept.
    rows = [[cell.strip() for cell in split_cells(line, "\t")] for line in lines]
    if 2 * sum(len(row) > 2 and any(map(_PLACE_ACCESSION.fullmatch, row)) for row in rows) > len(rows):
        return _table(rows)
    return _plantcare(rows) or _from_rows(read_rows(path))


def _from_rows(rows: Sequence[Sequence[str]]) -> ElementFile:
    return _plantcare(rows) or _table(rows)


def _pattern(name: str, text: str) -> tuple[str]:
    pattern = iupac_of(text)
    if not pattern:
        raise InputError("promoter.bad_pattern", name=excerpt(name), pattern=excerpt(text))
    return (pattern,)


def _place_entries(lines: Sequence[str]) -> Iterator[Element]:
    firsts = [number for number, line in enumerate(lines) if line.startswith("ID  ")]
    for first, end in pairwise([*firsts, len(lines)]):
        entry, name = list(lines[first:end]), lines[first][2:].strip()
        if "SQ" not in entry or "//" not in entry:
            raise InputError("promoter.cut_entry", name=excerpt(name))
        keywords = " ".join(line[2:].strip() for line in entry if line.startswith("KW  "))
        patterns = _pattern(name, "".join(entry[entry.index("SQ") + 1 : entry.index("//")]))
        yield Element(name=name, patterns=patterns, function=keywords, category=category_of(keywords))


def _fasta_patterns(lines: Sequence[str]) -> Iterator[Element]:
    firsts = [number for number, line in enumerate(lines) if line.startswith(">")]
    for first, end in pairwise([*firsts, len(lines)]):
        name = lines[first][1:].strip()
        yield Element(name=name, patterns=_pattern(name, "".join(lines[first + 1 : end])))


def _plantcare(rows: Sequence[Sequence[str]]) -> ElementFile | None:
    """Sequence, element, pattern, position, length, strand, organism and function, with no header."""
    signs = [is_number(row[3]) + is_number(row[4]) + (row[5] in ("+", "-")) if len(row) >= 6 else 0 for row in rows]
    if 2 * signs.count(3) <= len(rows):
        return None
    # Sites are sought again, so a row with a spoilt position or strand is still of use.
    is_site = [count >= 2 for count in signs]
    first = is_site.index(True)
    for row, sound in zip(rows[first:], is_site[first:], strict=True):
        # Results that were joined end to end may repeat a header.
        if not sound and row not in rows[: min(first, 10)]:
            raise InputError("promoter.bad_plantcare_row", row=excerpt(" ".join(row)))
    sites = [row for row, sound in zip(rows, is_site, strict=True) if sound]
    kinds = dict.fromkeys((row[1], row[2], "".join(row[7:8]).strip("?")) for row in sites if row[1])
    elements = [
        Element(name=name, patterns=_pattern(name, pattern), function=function, category=category_of(function))
        for name, pattern, function in kinds
    ]
    return ElementFile("plantcare", elements, unnamed=sum(not row[1] for row in sites))


def _table(rows: Sequence[Sequence[str]]) -> ElementFile:
    width = max(map(len, rows))
    rows = [[*row, *[""] * (width - len(row))] for row in rows]
    # `MYB` and `MBS` are IUPAC too, but patterns have more plain bases than names do.
    fits = [sum(_plainness(row[column]) for row in rows[:1000] if _is_pattern(row[column])) for column in range(width)]
    if not any(fits):
        raise InputError("promoter.no_elements", start=excerpt(" ".join(rows[0])))
    place = fits.index(max(fits))
    # A mistyped pattern in the first row must not pass for a header.
    first = next(n for n, row in enumerate(rows) if _is_pattern(row[place]) or _plainness(row[place]) > 0.6)
    # Nor must a row below the header whose pattern is missing.
    titled = (n for n in range(first) if _is_title(rows[n][place]) and sum(map(bool, rows[n])) >= min(width, 2))
    first = max(titled, default=first - 1) + 1
    header, body = (rows[first - 1] if first else []), rows[first:]
    body = [row for row in body if row != header]
    columns = _columns(header, body, place)
    elements = []
    spellings = {name: name for name in CATEGORIES}
    for row in body:
        name, category, function = (
            row[columns[key]] if key in columns else "" for key in ("name", "category", "function")
        )
        patterns = _pattern(name, row[place])
        category = spellings.setdefault(category.casefold(), category) or category_of(function)
        elements.append(Element(name=name or patterns[0], patterns=patterns, function=function, category=category))
    if any(all(_STRAND.fullmatch(row[n]) for row in body) and any("+" in row[n] for row in body) for n in range(width)):
        return ElementFile("sites", elements)
    return ElementFile("place" if any(map(_PLACE_ACCESSION.fullmatch, body[0])) else "table", elements)


def _is_pattern(cell: str) -> bool:
    return len(iupac_of(cell) or "") >= SHORTEST and not _is_title(cell)


def _is_title(cell: str) -> bool:
    return bool(re.search(_HEADERS["pattern"], cell, re.IGNORECASE))


def _plainness(cell: str) -> float:
    return sum(letter in "ACGT" for letter in cell.upper()) / max(len(cell), SHORTEST)


def _columns(header: Sequence[str], body: Sequence[Sequence[str]], pattern: int) -> dict[str, int]:
    """Those that a header names. Otherwise the first other column of text is the name, and the next the function."""
    free = [n for n in range(len(body[0])) if n != pattern and not all(is_number(row[n]) for row in body)]
    columns = {}
    for key in ("category", "function", "name"):
        for word, column in product(_HEADERS[key].split("|"), free):
            if header and re.search(word, header[column], re.IGNORECASE):
                columns[key] = column
                free.remove(column)
                break
    unnamed = [key for key in (("name",) if columns else ("name", "function")) if key not in columns]
    return columns | dict(zip(unnamed, free, strict=False))


def _merged(elements: Iterable[Element]) -> list[Element]:
    """Rows of one name are alternatives. PlantCARE's `G-Box` is its `G-box`, but its `Myc` is not its `MYC`."""
    groups: dict[str, list[Element]] = defaultdict(list)
    for element in elements:
        groups[element.name].append(element)
    spellings: dict[tuple[str, str], str] = {}
    for name in sorted(groups, reverse=True):
        keys = [(name.casefold(), pattern) for element in groups[name] for pattern in element.patterns]
        if twin := next((spellings[key] for key in keys if key in spellings), None):
            groups[twin] += groups.pop(name)
        spellings |= dict.fromkeys(keys, twin or name)
    merged = []
    for name, group in groups.items():
        if len({element.matrix for element in group}) > 1:
            raise InputError("promoter.repeated_matrix", name=excerpt(name))
        function = Counter(element.function for element in group if element.function).most_common(1)
        described = next((element for element in group if function and element.function == function[0][0]), group[0])
        patterns = tuple(sorted({pattern for element in group for pattern in element.patterns}))
        merged.append(replace(described, name=name, patterns=patterns))
    return merged


def _check_limits(elements: Sequence[Element]) -> None:
    count = sum(len(element.patterns) or 1 for element in elements)
    if count > MOST_PATTERNS:
        raise InputError("promoter.too_many_elements", count=count, limit=MOST_PATTERNS)
    for element in elements:
        name = excerpt(element.name)
        for pattern in element.spelling.split():
            if not SHORTEST <= len(pattern) <= LONGEST:
                raise InputError("promoter.bad_length", name=name, length=len(pattern), least=SHORTEST, most=LONGEST)
        if not element.name or max(len(element.name), len(element.category)) > LONGEST_NAME:
            raise InputError("promoter.bad_name", name=name, most=LONGEST_NAME)
        best_words = math.prod(row.count(max(row)) / 4 for row in element.matrix)
        if max(map(chance_of, element.patterns), default=best_words) > _MOST_CHANCE:
            raise InputError("promoter.vague_pattern", name=name, pattern=excerpt(element.spelling))
    if sum(chance_of(pattern) for element in elements for pattern in element.patterns) > _MOST_CHANCE_IN_ALL:
        raise InputError("promoter.vague_table")


def looks_like_elements(head: Head) -> Fit:
    """Matrices of DNA rank above MEME's signature, which motifs of proteins have too."""
    lines = [line.strip() for line in head.lines[:200] if line.strip()]
    if head.signed(r"^ALPHABET ?= ?ACG[TU]\b"):
        return Fit.CERTAIN
    if head.signed(r"^ID  .*\nXX$") or (lines and lines[0].startswith(">") and matrices.is_jaspar(lines)):
        return Fit.SIGNATURE
    patterns = [
        row
        for row in head.rows
        if any(len(cell) <= 30 and _plainness(cell) > 0.7 and _is_pattern(cell) for cell in row)
    ]
    return Fit.TITLES if len(patterns) > 0.6 * len(head.rows) else Fit.NONE
