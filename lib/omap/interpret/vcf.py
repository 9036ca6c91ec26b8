"""Reads a VCF with htslib, a batch at a time.

htslib refuses or misreads much that users bring: a log line above the header, a missing `##fileformat`, a value of
another type than declared, a spreadsheet's quotes. So it is given tidied lines under a header of our own.
"""

import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

from omap.core.errors import InputError
from omap.interpret.quality import QUALITY_FIELDS
from omap.io.tables import split_cells
from omap.io.text import MAX_LINE, excerpt, open_text

_BATCH = 2**22
_MOST_HEADER_LINES = 1_000_000
_FIXED = ("CHROM", "POS", "ID", "REF", "ALT", "QUAL", "FILTER", "INFO")
_COLUMNS = re.compile(r'"?#?CHROM"?([\t,; ])\s*"?POS\b', re.IGNORECASE)
_INFO = re.compile(r"##INFO=<ID=([\w.]+),(.*)", re.ASCII)
# Read even where the header does not declare them.
_USUAL = (
    *("ANN", "CSQ", "GENEINFO", "GENE", "MC", "RS", "DP", "SVLEN", "SVTYPE"),
    *("CLNSIG", "CLNSIGCONF", "CLNREVSTAT", "CLNDN", "CLNHGVS"),
    *("ONC", "ONCREVSTAT", "ONCDN", "SCI", "SCIREVSTAT", "SCIDN"),
)
_FORMATS = ("GT", "PS", "PSL", "LEN", "CN", *QUALITY_FIELDS)
_SITE = re.compile(r"[^\t#][^\t]*\t\d{1,10}\t[^\t]+\t[A-Za-z.*-]+\t[^\t]+\t[^\t]+\t[^\t]+\t[^\t]")


@dataclass(frozen=True)
class Header:
    meta: list[str]
    # The rest of each declaration, by key.
    info: dict[str, str]
    samples: list[str]
    separator: str
    line_count: int

    @property
    def width(self) -> int:
        return 9 + len(self.samples) if self.samples else 8


def is_vcf(head: str) -> bool:
    """Also of one that a spreadsheet has saved."""
    return any(_COLUMNS.match(line) and "FILTER" in line.upper() for line in head.splitlines()) or head.startswith(
        "##fileformat=VCF"
    )


def read_header(path: Path) -> Header:
    with open_text(path) as text:
        return _header(path, text)


def _header(path: Path, text: TextIO) -> Header:
    meta: list[str] = []
    for number in range(1, _MOST_HEADER_LINES):
        line = text.readline(MAX_LINE)
        if not line:
            break
        line = line.strip("\ufeff \t\n")
        if found := _COLUMNS.match(line):
            names = _cells(line, found[1])
            if tuple(name.lstrip("#").upper() for name in names[:8]) != _FIXED:
                break
            declared = {match[1]: match[2] for each in meta if (match := _INFO.match(each))}
            return Header(meta, dict.fromkeys(_USUAL, "") | declared, names[9:], found[1], number)
        if line.lstrip('"').startswith("##"):
            meta.append(line.lstrip('"'))
    raise InputError("interpret.no_columns", file=path.name)


def read_batches(path: Path, samples: list[int]) -> Iterator[tuple[str, Iterator[Any]]]:
    """Each batch's text, and its `pysam.VariantRecord`s with the samples of these columns."""
    import pysam

    pysam.set_verbosity(0)
    with open_text(path) as text, tempfile.TemporaryDirectory(prefix="omap-vcf-") as folder:
        header = _header(path, text)
        ours, scratch, first = _own_header(header), Path(folder, "batch.vcf"), header.line_count + 1
        while batch := text.read(_BATCH):
            batch += text.readline(MAX_LINE)
            lines = batch.removesuffix("\n").split("\n")
            numbered = (
                dict(enumerate(lines, first))
                if _is_plain(header, batch, lines)
                else _tidied(path, header, lines, first)
            )
            scratch.write_text(ours + "\n".join([*numbered.values(), ""]), encoding="utf-8")
            with pysam.VariantFile(str(scratch)) as parser:
                if len(samples) < len(header.samples):
                    parser.subset_samples([f"s{column}" for column in samples])
                yield batch, _records(path, parser, numbered)
            first += len(lines)


def _records(path: Path, parser: Any, numbered: dict[int, str]) -> Iterator[Any]:
    for number, line in numbered.items():
        try:
            yield next(parser)
        except (OSError, ValueError, StopIteration) as error:
            raise InputError("interpret.bad_record", file=path.name, line=number, start=excerpt(line)) from error


def _own_header(header: Header) -> str:
    lines = [
        # Only from this version on may a genotype start with a phase mark.
        "##fileformat=VCFv4.4",
        '##INFO=<ID=END,Number=1,Type=Integer,Description="">',
        *(f'##INFO=<ID={key},Number=.,Type=String,Description="">' for key in header.info if key != "END"),
        *(f'##FORMAT=<ID={key},Number=1,Type=String,Description="">' for key in _FORMATS),
    ]
    samples = ["FORMAT", *(f"s{column}" for column in range(len(header.samples)))] if header.samples else []
    return "\n".join([*lines, "#" + "\t".join([*_FIXED, *samples]), ""])


def _is_plain(header: Header, batch: str, lines: list[str]) -> bool:
    if any(mark in batch for mark in '"\0\xa0\ufeff') or (" " in batch and re.search("[\t\n] | [\t\n]", batch)):
        return False
    tabs, is_site = header.width - 1, _SITE.match
    return all(line.count("\t") == tabs and is_site(line) and line[-1] != "\t" for line in lines)


def _tidied(path: Path, header: Header, lines: list[str], first: int) -> dict[int, str]:
    """The records by line number. htslib takes a short line or a word for a position in silence, so we do not."""
    width, is_site = header.width, _SITE.match
    tidy = {}
    for number, line in enumerate(lines, first):
        cells = _cells(line.lstrip("\ufeff"), header.separator)
        if not cells or cells[0].startswith("#"):
            # Files that were joined end to end may hold different people.
            if _COLUMNS.match(line) and cells[9:] != header.samples:
                raise InputError("interpret.joined_files", file=path.name, line=number)
            continue
        tidy[number] = "\t".join(cell or "." for cell in cells[:width])
        is_whole = len(cells) == width or (not header.samples and len(cells) == 9)
        if not is_whole or not is_site(tidy[number]) or "\0" in line:
            raise InputError("interpret.bad_record", file=path.name, line=number, start=excerpt(line))
    return tidy


def _cells(line: str, separator: str) -> list[str]:
    is_spaced = separator == " " or (separator == "\t" and "\t" not in line)
    cells = [cell.strip() for cell in (line.split() if is_spaced else split_cells(line.rstrip("\r\n"), separator))]
    while cells and not cells[-1]:
        cells.pop()
    return cells
