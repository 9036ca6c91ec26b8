"""A document in one language, which `webpage` and `word` each write out. All of its text is plain text."""

import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from omap.core.messages import Language

Tone = Literal["plain", "passed", "warned", "muted"]
# XML, and so a Word file or a workbook, cannot hold these.
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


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

    @property
    def inches(self) -> tuple[float, float]:
        """At the 300 dpi of all our figures."""
        width, height = struct.unpack(">II", self.png[16:24])
        return width / 300, height / 300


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
    # A page shows it on a click, and a Word file leaves it out.
    folded: bool = False


Block = Heading | Paragraph | Items | Aside | Code | References | Picture | Grid


@dataclass(frozen=True, kw_only=True)
class Document:
    language: Language
    title: str
    # Set in italics: a species' name.
    subtitle: str
    byline: str
    # Each a number and what it counts.
    key_figures: Sequence[tuple[str, str]]
    blocks: Sequence[Block]
    # Set in italics where an aside has them.
    latin_names: Sequence[str] = ()

    def runs(self, text: str) -> list[tuple[str, bool]]:
        """The pieces of a text, and whether each is in italics."""
        names = "|".join(map(re.escape, sorted(self.latin_names, key=len, reverse=True)))
        pieces = re.split(f"({names})", text) if names else [text]
        return [(piece, bool(place % 2)) for place, piece in enumerate(pieces) if piece]
