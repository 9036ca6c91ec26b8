"""Interprets a laboratory's report, in whichever form it comes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from omap.core.errors import InputError
from omap.core.messages import Message, say
from omap.interpret import terms
from omap.interpret.alleles import Tables
from omap.interpret.guidelines import drugs_in
from omap.interpret.laboratory import extract
from omap.interpret.laboratory.blocks import is_header
from omap.interpret.laboratory.claims import Claim
from omap.interpret.laboratory.columns import role_of
from omap.interpret.laboratory.pharmacogenes import read_bare_genotypes, reported
from omap.interpret.laboratory.weighing import statement_of
from omap.interpret.laboratory.wording import PHENOTYPE
from omap.interpret.pdf_layout import pdf_lines
from omap.interpret.result import SIGNIFICANCES, Interpretation, Statement
from omap.io.passages import Passage, document_passages
from omap.io.tables import split_cells
from omap.io.text import read_head, read_lines

MOST_LINES = 100_000
# The lengths of a line of text that may have been wrapped.
_WRAPPED = range(65, 101)
_LONGEST_LINE = 5000
_HEAD = 50_000
_CLINICAL = re.compile(
    r"受检者|患者|送检|检测报告|致病性?变异|地贫|耳聋|thalass|\bpatient|\bproband|pathogenic variant", re.IGNORECASE
)
_HUMAN_VARIANT = re.compile(r"\b[A-Z][A-Z\d]{2,} [cm]\.\d", re.ASCII)
_SPACED_CELL = re.compile(r"\S+(?: {1,2}\S+)*")
_SIGNS = str.maketrans({"∗": "*", "→": ">", "−": "-", "–": "-", "—": "-", "‐": "-", "’": "'"})
_ORDER = ("found", "unsure", "advice", "absent", "relative", "background")


def interpret_report(path: Path, tables: Tables, kind: str) -> Interpretation:
    pictures: list[Message] = []
    source = _document(path, pictures) if kind in ("document", "workbook") else _text(read_lines(path))
    lines = list(islice(source, MOST_LINES + 1))
    if len(lines) > MOST_LINES:
        raise InputError("interpret.too_long", file=path.name)
    found = extract(lines)
    claims, unread = found.claims, [*found.unread, *(each.place for each in lines if len(each.text) >= _LONGEST_LINE)]
    if not _is_a_report(claims, lines):
        # A Word file with much text and some pictures is no scan.
        has_scans = any("page" in place.values for place in pictures) or (
            pictures and len(lines) < 10 + 2 * len(pictures)
        )
        if not has_scans:
            raise InputError("interpret.no_report", file=path.name)
        claims = []
    read_bare_genotypes(tables.genes, claims)
    statements = sorted(map(statement_of, claims), key=_rank)
    notes = [say("interpret.note.pictures", places=pictures[:20], count=len(pictures))] if pictures else []
    notes += [say("interpret.note.unread", places=unread[:20], count=len(unread))] if unread else []
    notes += [say("interpret.note.legend", places=found.legend[:20], count=len(found.legend))] if found.legend else []
    return Interpretation(
        kind="report",
        records=len(statements),
        statements=statements,
        pharmacogenes=[reported(gene, claims) for gene in tables.genes],
        notes=[*notes, say("interpret.note.extracted")] if statements else notes,
    )


def starts_a_report(head: str) -> bool:
    head = _plain_signs(head[:_HEAD])
    if not (any(pattern.search(head) for pattern in (terms.VARIANT, _CLINICAL, PHENOTYPE)) or drugs_in(head)):
        return False
    lines = list(_text(head.splitlines()))
    return _is_a_report(extract(lines).claims, lines)


def _rank(statement: Statement) -> tuple[int, int]:
    return _ORDER.index(statement.status), SIGNIFICANCES.index(statement.significance or "unassigned")


def _is_a_report(claims: Sequence[Claim], lines: Sequence[Passage]) -> bool:
    """A paper on plants also names genes that were not detected, and homozygous mutants."""
    for each in claims:
        is_precise = each.names.keys() & {"rs", "diplotype", "globins"} or each.names.get("coding", "")[:2] in (
            "c.",
            "m.",
        )
        is_screened = each.gene and each.names.keys() & {"coding", "intron", "globin", "star"} and each.verdict
        if each.advice or (each.phenotype and each.gene) or (each.names and each.classes) or is_precise or is_screened:
            return True
    return bool(claims) and any(_CLINICAL.search(line.text) or _HUMAN_VARIANT.search(line.text) for line in lines)


def _plain(text: str) -> str:
    return _plain_signs(text[:_LONGEST_LINE])


def _plain_signs(text: str) -> str:
    """Full-width letters, ligatures and typeset signs, as their ASCII."""
    return normalize("NFKC", text).translate(_SIGNS)


def _row(place: Message, cells: Sequence[str]) -> Passage:
    cells = [" ".join(_plain(cell).split()) for cell in cells]
    while len(cells) > 2 and not cells[-1]:
        cells.pop()
    return Passage(place, " ".join(filter(None, cells)), cells=tuple(cells) if sum(map(bool, cells)) > 1 else ())


def _spaced(place: Message, text: str) -> Passage:
    found = list(_SPACED_CELL.finditer(text))
    cells, spans = tuple(cell[0] for cell in found), tuple(cell.span() for cell in found)
    runs_on = len(text) in _WRAPPED and not text.rstrip().endswith(("。", "."))
    return Passage(place, " ".join(text.split()), cells=cells, spans=spans, runs_on=runs_on)


def _document(path: Path, pictures: list[Message]) -> Iterator[Passage]:
    for passage in pdf_lines(path) if read_head(path).startswith(b"%PDF") else document_passages(path):
        if not passage.text:
            pictures.append(passage.place)
        elif passage.spans:
            text = _plain(passage.text)
            runs_on = passage.runs_on and not text.endswith(("。", "."))
            yield replace(passage, text=text, cells=tuple(map(_plain, passage.cells)), runs_on=runs_on)
        elif passage.cells:
            yield _row(passage.place, passage.cells)
        else:
            yield from (_row(passage.place, text.split("\t")) for text in passage.text.splitlines())


def _text(texts: Iterable[str]) -> Iterator[Passage]:
    """A report may hold several tables with text between them, so each header decides its own separator."""
    separator, width = "", 0
    for number, text in enumerate(texts, 1):
        place, text = say("interpret.place.line", line=number), _plain(text)
        if re.fullmatch(r"[\s|:,;\"=+-]*", text):
            continue
        splits = {mark: [cell.lstrip(" ") for cell in split_cells(text.strip(" "), mark)] for mark in "\t|,;"}
        titles = {mark: {role_of(cell.strip("# ")) for cell in cells} - {None} for mark, cells in splits.items()}
        best = max(titles, key=lambda mark: len(titles[mark]))
        if len(titles[best]) > 1 and not terms.VARIANT.search(text) and ":" not in text:
            separator, splits[best][0] = best, splits[best][0].lstrip("# ")
        mark = separator if separator and separator in text else "\t" if "\t" in text else ""
        separator = separator if mark == separator else ""
        line, words = _row(place, splits[mark]) if mark else _spaced(place, text), text.replace("12S r", "12Sr").split()
        # A table that was pasted as text may have single spaces between its cells.
        if len(line.cells) < 2 and not text.isascii() and all(map(role_of, words[1:])) and is_header(words):
            width = len(words)
        elif mark or len(words) < 2 or re.search("[。:,]", terms.VARIANT.sub("", text)):
            width = 0
        yield _row(place, _fitted(words, width)) if width else line


def _fitted(words: list[str], width: int) -> list[str]:
    """A variant's names stay in one cell. A row that is still of another width gets a cell that shows it."""
    cells: list[str] = []
    for word in words:
        is_same = len(words) > width and cells and terms.VARIANT.search(word) and terms.VARIANT.search(cells[-1])
        cells[-1:] = [f"{cells[-1]} {word}"] if is_same else [*cells[-1:], word]
    if len(cells) == width - 1 and terms.VARIANT.match(cells[0]):
        return ["", *cells]
    return cells if len(cells) >= width else [*cells, *[""] * (width - len(cells)), "?"]
