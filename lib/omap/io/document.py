"""A document in one language, which `webpage` and `word` each write out. All of its text is plain text."""

import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from omap.core.messages import Language

if TYPE_CHECKING:
    from jinja2 import Environment

Tone = Literal["plain", "passed", "warned", "muted"]
# XML, and so a Word file or a workbook, cannot hold these.
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


# What a page leaves for a picture above the first lines of its legend: 175 by 232 mm.
PAGE_INCHES = (175 / 25.4, 232 / 25.4)
# A wider picture reaches into the margins of A4, and one that is wider still gets a sheet of A3.
WIDEST_INCHES = 200 / 25.4
LARGE_PAGE_INCHES = (277 / 25.4, 355 / 25.4)
# A protein's name is upright, and its gene's in italics.
_OF_PROTEINS = re.compile(
    r"protein|\baa\b|motif|domain|isoelectric|instability|GRAVY|蛋白|基序|结构域|等电点|不稳定", re.I
)
_OF_GENES = re.compile(r"\bgenes?\b|intron|exon|promoter|encode|基因|内含子|外显子|启动子|编码", re.I)


def inches_of(png: bytes) -> tuple[float, float]:
    width, height = struct.unpack(">II", png[16:24])
    place = png.find(b"pHYs", 0, png.find(b"IDAT"))
    dpi = round(struct.unpack_from(">I", png, place + 4)[0] * 0.0254) if place > 0 else 300
    return width / dpi, height / dpi


def printable(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)


@dataclass(frozen=True)
class Heading:
    text: str
    level: Literal[1, 2, 3] = 1


@dataclass(frozen=True)
class Paragraph:
    text: str
    tone: Tone = "plain"
    # Bold words that open it, with the space that follows them, if the language has one.
    lead: str = ""


@dataclass(frozen=True)
class Items:
    items: Sequence[Paragraph]


@dataclass(frozen=True)
class Aside:
    """Paragraphs that are set apart from the rest."""

    paragraphs: Sequence[Paragraph]


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class References:
    # The text and the DOI of each, which may be empty.
    entries: Sequence[tuple[str, str]]


@dataclass(frozen=True, kw_only=True)
class Picture:
    label: str
    title: str
    legend: str
    png: bytes
    # On paper: its size against that at which it was drawn, and the shares of its height between which it is shown.
    scale: float = 1
    part: tuple[float, float] = (0, 1)

    @property
    def inches(self) -> tuple[float, float]:
        return inches_of(self.png)


@dataclass(frozen=True, kw_only=True)
class Grid:
    label: str = ""
    title: str = ""
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    # The places of the columns that hold quantities.
    numeric: frozenset[int] = frozenset()
    note: str = ""
    # Of each row's first cell.
    tones: Sequence[Tone] = ()
    # A page shows it on a click.
    folded: bool = False


Block = Heading | Paragraph | Items | Aside | Code | References | Picture | Grid


@dataclass(frozen=True, kw_only=True)
class Document:
    language: Language
    title: str
    byline: str
    # Each a number and what it counts.
    key_figures: Sequence[tuple[str, str]]
    blocks: Sequence[Block]
    # Set in italics: species, the members where they are meant as genes, and the family before the word "gene".
    latin_names: Sequence[str] = ()
    gene_names: Sequence[str] = ()
    family: str = ""

    @cached_property
    def _italics(self) -> re.Pattern[str]:
        latin, genes = (
            "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True))) or "(?!)"
            for names in (self.latin_names, self.gene_names)
        )
        family = rf"{re.escape(self.family)}(?= genes?\b| 基因)" if self.family else "(?!)"
        return re.compile(rf"(?<![A-Za-z0-9])(?:{latin}|(?P<gene>{genes})|{family})(?![A-Za-z0-9])")

    def runs(self, text: str) -> list[tuple[str, bool]]:
        """The pieces of a text, and whether each is in italics."""
        pieces, done, start = [], 0, 0
        for sentence in re.split(r"(?<=\. )|(?<=。)", text):
            of_proteins = _OF_PROTEINS.search(sentence) and not _OF_GENES.search(sentence)
            for found in self._italics.finditer(text, max(start, done)):
                if found.start() >= start + len(sentence):
                    break
                if not (found["gene"] and of_proteins):
                    pieces += [(text[done : found.start()], False), (found[0], True)]
                    done = found.end()
            start += len(sentence)
        return [(piece, italic) for piece, italic in (*pieces, (text[done:], False)) if piece]


def templates_of(package: str) -> "Environment":
    """A package's web pages, in which all text is escaped and an unknown name is an error."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader(package)
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
