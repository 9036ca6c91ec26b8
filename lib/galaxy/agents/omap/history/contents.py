"""What a dataset holds, judged from a bounded head of it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from io import TextIOWrapper
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.heads import PART, remote_head
from omap.io.head import Head
from omap.io.text import HEAD, decode_head, open_bytes, read_head
from omap.knowledge.species import Species, find_species, species_of_ids
from omap.stages import kind_of

NOT_TEXT = ("binary", "document", "workbook")
_SEQUENCES = ("genome", "annotation", "proteins", "cds")
_MOST_NAMES = 2000
_ID = re.compile(r"[A-Za-z][\w-]*\d{3}[\w-]*", re.ASCII)
_CODING_ROW = re.compile(r"^([^#\s]\S*)\t[^\t\n]*\tCDS\t([1-9]\d{0,11})\t(\d{1,12})\t[^\t\n]*\t([+-])\t", re.MULTILINE)
# A shorter stretch is too often free of stops by chance.
_SHORTEST_EXON = 200


class Exon(NamedTuple):
    chromosome: str
    start: int
    end: int
    strand: str


@dataclass(frozen=True)
class Content:
    # As `omap.stages.kind_of` names it.
    kind: str
    species: Species | None = None
    # Of a genome or an annotation: its first sequences' names, and the same without `chr` or leading zeros.
    names: tuple[str, ...] = ()
    chromosomes: frozenset[str] = frozenset()
    # Whatever looks like a gene's or a protein's id, without its version.
    ids: frozenset[str] = frozenset()
    # Of a genome: its first bases, by `chromosome_key`. Of an annotation: the long coding exons that may lie in those.
    opening: Mapping[str, str] = field(default_factory=dict)
    exons: tuple[Exon, ...] = ()


# By path and size. A finished dataset never changes. The access check comes before this, in `OwnedHistory.place`.
_CACHE: LRUCache[tuple[Path, int], Content] = LRUCache(
    2**27, getsizeof=lambda content: HEAD if content.opening else 2**16
)
_CACHE_LOCK = Lock()


def describe(history: OwnedHistory, entry: Entry) -> Content:
    path = history.place(entry)
    key = (path, entry.size)
    with _CACHE_LOCK:
        content = _CACHE.get(key)
    if content:
        return content
    if entry.size <= PART or (path.is_file() and path.stat().st_size):
        head: bytes | None = read_head(history.path(entry))
    else:
        head = remote_head(history.app.object_store, history.readable(entry).dataset)
    if head is None:
        # Galaxy keeps a dataset's first few lines in its database.
        return content_of((history.readable(entry).peek or "").encode())
    content = content_of(head)
    with _CACHE_LOCK:
        _CACHE[key] = content
    return content


def chromosome_key(name: str) -> str:
    return re.sub(r"^(chr(omosome)?_?)?0*(?=\w)", "", name.lower())


def text_chunks(path: Path) -> Iterator[str]:
    """Any text, a web page too, with LF for every line end."""
    _, encoding = decode_head(read_head(path))
    with open_bytes(path) as content, TextIOWrapper(content, encoding=encoding, errors="replace") as text:
        yield from iter(lambda: text.read(2**20), "")


def content_of(start: bytes) -> Content:
    head = Head(start)
    kind = kind_of(head)
    if kind not in _SEQUENCES:
        return Content(kind, None if kind in NOT_TEXT else species_of_ids(row[0] for row in head.rows if row))
    text = head.text
    labels = text if kind == "annotation" else "\n".join(re.findall(r"^>.*", text, re.MULTILINE))
    names = head.sequence_names[:_MOST_NAMES] if kind in ("genome", "annotation") else []
    # NCBI's headers give the chromosome's number after its accession.
    numbers = re.findall(r"chromosome[ :=]+(\w{1,4})\b", labels) if names else []
    chromosomes = frozenset(map(chromosome_key, (*names, *numbers)))
    ids = frozenset(list(dict.fromkeys(_ID.findall(labels.upper())))[:_MOST_NAMES]) if kind != "genome" else frozenset()
    records = re.findall(r"^>[ \t]*(\S+).*\n([^>]*)", text, re.MULTILINE) if kind == "genome" else []
    opening = {chromosome_key(name): "".join(bases.split()).upper() for name, bases in records}
    rows = _CODING_ROW.findall(text) if kind == "annotation" else []
    exons = dict.fromkeys(Exon(name, int(start), int(end), strand) for name, start, end, strand in rows)
    long = tuple(exon for exon in exons if exon.start + _SHORTEST_EXON <= exon.end <= HEAD)[:100]
    return Content(kind, find_species(labels[:30_000]), tuple(names[:5]), chromosomes, ids, opening, long)
