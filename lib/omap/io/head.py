"""The start of a file's decompressed content, as the inputs' recognisers see it. The web server imports this."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cached_property
from pathlib import Path

from omap.io.genes.positions import cells_of, interval_of, layout_of
from omap.io.tables import is_number, split_rows
from omap.io.text import HEAD, decode_head, is_binary, is_web_page, read_head

_ROWS = 200
# A head is searched for these only as far as a file's own banner reaches.
_BANNER = 4000
_FASTA_START = re.compile(r'^[ \t]*"?>', re.MULTILINE)
CHROMOSOME = re.compile(
    r"(?:chr|scaf|contig|ctg|tig|utg|lg|N[CTW]_|CM\d|GWH[A-Z]{4}\d)\S*|\d{1,2}[A-Z]?|[IVX]+", re.IGNORECASE
)
_GENE_ID = re.compile(r"(?=.*\d)[A-Za-z0-9][\w.:|()/+@#=-]{2,99}", re.ASCII)
_FIGURE = re.compile(r"[-+]?\d[\d.,\s]*(?:[eE][-+]?\d+)?|NA")
_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?")
# A Chinese full stop, or a line that ends in one after three words. No sentence has a tab, or a comma with no space.
_SENTENCE_END = re.compile(r"[。！？]|\S \S+ \S*[A-Za-z)][.!?]\s*$")
_CELL_END = re.compile(r"\t|(?<!\d)[,;]\S|[,;][^\d\s]")
# No CDS is longer, but for a few giants that do not come first in a file.
_LONGEST_CDS = 30_000


class Fit(IntEnum):
    """How sure a recogniser is. `True` is `SHAPE`."""

    NONE = 0
    SHAPE = 1
    CONTENT = 2
    TITLES = 3
    SIGNATURE = 4
    CERTAIN = 5


class Head:
    """Each view is worked out when it is first asked for, and is empty where the file is no such thing."""

    def __init__(self, content: bytes) -> None:
        self.content = content[:HEAD]

    @classmethod
    def of(cls, path: Path) -> "Head":
        return cls(read_head(path))

    @cached_property
    def container(self) -> str:
        """`document`, `workbook`, `binary` or `text`."""
        if self.content.startswith((b"%PDF", b"{\\rtf")):
            return "document"
        if self.content.startswith(b"PK\x03\x04"):
            if re.search(rb"xl/(?:work|_rels|theme|shared|styles)", self.content):
                return "workbook"
            return "document" if re.search(rb"word/(?:document|_rels|styles|theme)", self.content) else "binary"
        return "binary" if is_binary(self._decoded) else "text"

    @cached_property
    def _decoded(self) -> str:
        return decode_head(self.content)[0].replace("\r\n", "\n").replace("\r", "\n")

    @property
    def text(self) -> str:
        return self._decoded if self.container == "text" else ""

    def signed(self, pattern: str) -> Fit:
        """Whether the file's banner has this mark. `^` is the start of any line."""
        return Fit.SIGNATURE if re.search(pattern, self.text[:_BANNER], re.MULTILINE) else Fit.NONE

    def titled(self, *patterns: str) -> Fit:
        """Whether one of the first rows has a cell for each of these, in any letter case."""
        rows = (row for row in self.rows[:5] if len(row) >= len(patterns))
        found = any(all(any(re.fullmatch(p, cell, re.IGNORECASE) for cell in row) for p in patterns) for row in rows)
        return Fit.TITLES if found else Fit.NONE

    @cached_property
    def lines(self) -> list[str]:
        """The whole ones, of anything but a web page, JSON, or a table that the panel has saved."""
        if is_web_page(self.text) or self.text.lstrip().startswith(("{", "[", "# OMAP answer")):
            return []
        return self.text.split("\n")[: -1 if len(self.content) >= HEAD else None]

    @cached_property
    def sequences(self) -> str:
        """`annotation`, `genome`, `cds`, `proteins` or `alignment`."""
        if _positions(self.lines):
            return "annotation"
        if self._records:
            return _sequence_kind(self._records, complete=len(self.content) < HEAD)
        return "annotation" if self.text.lstrip().startswith("##gff-version") else ""

    @cached_property
    def _records(self) -> list[tuple[str, str]]:
        return _records(self.text) if self.lines or len(self.content) >= HEAD else []

    @cached_property
    def sequence_names(self) -> list[str]:
        """The chromosomes that a genome or an annotation names, in its order."""
        stated = re.findall(r"^##sequence-region\s+(\S+)", self.text, re.MULTILINE)
        names = [*_positions(self.lines, limit=len(self.lines)), *stated]
        return list(dict.fromkeys(names or [name for name, _ in self._records if name]))

    @cached_property
    def rows(self) -> list[list[str]]:
        lines = self.lines[: 5 * _ROWS]
        return [] if self.sequences or self._records or _is_prose(lines) else split_rows(lines, strict=False)[:_ROWS]

    @cached_property
    def shape(self) -> str:
        """What stands beside a column of gene ids: `nothing`, `genes`, `labels` or `numbers`."""
        return _shape_of(self.rows)


def holding(sequences: str) -> Callable[[Head], Fit]:
    return lambda head: Fit.CONTENT if head.sequences == sequences else Fit.NONE


def _positions(lines: Sequence[str], limit: int = _ROWS) -> list[str]:
    """The chromosome of each row, if the lines are an annotation's."""
    rows: list[list[str]] = []
    for line in lines:
        if line.startswith(("##FASTA", ">")) or len(rows) == limit:
            break
        if line.strip() and not line.startswith("#"):
            rows.append(cells_of(line))
    layout = next((found for cells in rows[:20] if (found := layout_of(cells))), None)
    if layout is None:
        return []
    fitting = [cells for cells in rows if interval_of(cells, layout)]
    # A table of counts has numbers in these columns too, but no name beside them.
    named = layout == "gff" or not any(is_number(cells[3 if layout == "bed" else 1]) for cells in fitting)
    names = [cells[0] for cells in fitting]
    shared = layout == "gff" or len(set(names)) < len(names) or all(map(CHROMOSOME.fullmatch, names))
    return names if named and shared and len(fitting) >= (len(rows) - 3) * 0.8 else []


def _records(text: str) -> list[tuple[str, str]]:
    before, *records = _FASTA_START.split(text)
    if sum(bool(line.strip()) and line[0] not in "#;" for line in before.split("\n")) > 20:
        return []
    split = (record.partition("\n") for record in records)
    return [("".join(header.split()[:1]), re.sub(r"[\s\d]", "", body).upper()) for header, _, body in split]


def _is_nucleotide(letters: str) -> bool:
    return sum(map(letters.count, "ACGTUN")) >= 0.85 * (len(letters) - sum(map(letters.count, "-.*X")))


def _sequence_kind(records: list[tuple[str, str]], *, complete: bool) -> str:
    sequences = [sequence for _, sequence in records if sequence]
    letters = "".join(sequences)
    if not letters or len(re.findall(r"[^A-Z*.?~-]", letters)) > len(letters) / 20:
        return ""
    whole = sequences if complete or len(sequences) == 1 else sequences[:-1]
    if len(whole) > 1 and len(set(map(len, whole))) == 1 and "-" in letters:
        return "alignment"
    # A protein may consist of A, C, G, T and N alone, but not most of a file's.
    if sum(map(_is_nucleotide, sequences)) < 0.75 * len(sequences):
        return "proteins"
    if len(letters) / len(sequences) > _LONGEST_CDS:
        return "genome"
    coding = sum(sequence.startswith(("ATG", "AUG")) for sequence in whole)
    named = sum(bool(CHROMOSOME.fullmatch(name)) for name, _ in records)
    return "genome" if coding < len(whole) / 2 and (named > len(records) / 2 or len(whole) == 1) else "cds"


def _is_prose(lines: Sequence[str]) -> bool:
    """Whether half of the lines are sentences, whose commas and spaces part no cells. One may be a table's title."""
    lines = [line for line in lines if line.strip() and not line.startswith("#")]
    are_sentences = [bool(_SENTENCE_END.search(line[-300:])) and not _CELL_END.search(line) for line in lines]
    return any(are_sentences[1:] or are_sentences) and 2 * sum(are_sentences) >= len(lines)


def _shape_of(rows: list[list[str]]) -> str:
    if len(rows) == 1 and len(rows[0]) > 2 and all(map(_is_id, rows[0])):
        return "nothing"
    # A column of labels or of row numbers may come before the ids.
    for start in range(4):
        data = [row[start:] for row in rows if len(row) > start and _is_id(row[start])]
        # Up to three rows may be a title and a header.
        if data and len(data) >= max((len(rows) - 3) * 0.8, len(rows) / 4):
            kind = _shape_by_columns(data)
            if start and kind == "nothing":
                return "labels" if not _FIGURE.fullmatch(rows[-1][0]) else "numbers" if start > 1 else kind
            return kind
    return ""


def _shape_by_columns(rows: list[list[str]]) -> str:
    """Of rows that start with an id."""
    width = sorted(map(len, rows))[len(rows) // 2]
    if width == 1:
        return "nothing"
    rows = [row for row in rows if len(row) > 1]
    if width == 2 and all(row[1].isdecimal() and len(row[1]) < 3 for row in rows):
        return "labels"
    if _are_pairs(rows):
        return "genes"
    columns = [[row[column] for row in rows if column < len(row) and row[column]] for column in range(1, width)]
    numeric = [sum(bool(_FIGURE.fullmatch(cell)) for cell in cells) >= 0.7 * len(cells) > 0 for cells in columns]
    if sum(numeric) >= min(len(columns) / 2, 2):
        return "numbers"
    return "labels" if width <= 3 else ""


def _is_id(cell: str) -> bool:
    return bool(_GENE_ID.fullmatch(cell)) and not is_number(cell) and not _DATE.fullmatch(cell)


def _are_pairs(rows: list[list[str]]) -> bool:
    """Whether the second column holds other genes, rather than labels such as `Group2`, symbols or transcripts."""
    shapes = {_shape(row[0]) for row in rows}
    others = [second for first, second, *_ in rows if _is_id(second) and first not in second and second not in first]
    genes = sum(_shape(other) in shapes or bool(re.search(r"\d{4}", other)) for other in others)
    return genes >= max(0.9 * (len(rows) - 1), 1)


def _shape(identifier: str) -> str:
    return re.sub(r"\d+", "0", identifier).casefold()
