"""Searches a user's own papers and notes. The caller has checked that the user may read each path."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from omap.core.errors import InputError
from omap.interpret.personal import is_personal_report
from omap.io.text import decode_head, read_head
from omap.knowledge.excerpts import Excerpt, Excerpts, excerpts_of_document, excerpts_of_text
from omap.knowledge.index import Index
from omap.knowledge.terms import is_name, terms_of

MOST_FILES = 20
LARGEST_FILE = 100 * 2**20
_FILES_KEPT, _INDEXES_KEPT = 5 * MOST_FILES, 4
# An excerpt fits if it covers this much of the question.
_FITS = 0.5
# Notes are read in moments, and must not wait behind somebody's PDFs.
_readers = {is_document: ThreadPoolExecutor(1, thread_name_prefix="omap-library") for is_document in (False, True)}


class File(NamedTuple):
    path: Path
    size: int
    # PDF or Word, rather than text.
    is_document: bool


class Quotation(NamedTuple):
    file: File
    excerpt: Excerpt
    coverage: float


@dataclass
class Found:
    # The best first.
    quotations: list[Quotation] = field(default_factory=list)
    # The files that were not searched, or not to their end.
    pending: list[File] = field(default_factory=list)
    unreadable: list[File] = field(default_factory=list)
    cut: list[File] = field(default_factory=list)
    # People's genetic reports, which are never a source.
    reports: list[File] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class _Text:
    file: File
    excerpts: Excerpts
    terms: list[list[str]]
    is_report: bool = False


def search_files(question: str, files: Sequence[File], *, seconds: float) -> Found:
    """Waits at most `seconds` for files that have not been read yet. Their reading goes on for the next question."""
    readings = {file: _reading(file) for file in files[:MOST_FILES]}
    done = wait(readings.values(), timeout=seconds).done
    texts = tuple(reading.result() for reading in readings.values() if reading in done)
    index, places = _index(texts)
    terms = terms_of(question)
    names = {term for term in terms if is_name(term)}
    matches = sorted(index.search(terms), key=lambda match: -match.score * match.coverage)
    return Found(
        quotations=[
            Quotation(text.file, text.excerpts.items[number], match.coverage)
            for match in matches
            for text, number in [places[match.number]]
            # A paper on another family or species is no answer.
            if match.coverage >= _FITS and names <= {term for each in text.terms for term in each}
        ],
        pending=[file for file, reading in readings.items() if reading not in done],
        unreadable=[text.file for text in texts if not text.excerpts.items and not text.is_report],
        reports=[text.file for text in texts if text.is_report],
        cut=[text.file for text in texts if text.excerpts.is_cut],
    )


def opening_of(file: File) -> list[Excerpt]:
    """The first excerpts of a file that has been searched: a paper's title and abstract."""
    return _reading(file).result().excerpts.items[:3]


# A finished dataset never changes.
@lru_cache(maxsize=_FILES_KEPT)
def _reading(file: File) -> Future[_Text]:
    return _readers[file.is_document].submit(_read, file)


def _read(file: File) -> _Text:
    try:
        if not file.is_document:
            excerpts = excerpts_of_text(file.path)
        else:
            excerpts = excerpts_of_document(file.path) if file.size <= LARGEST_FILE else Excerpts()
    except InputError:
        excerpts = Excerpts()
    text = "\n".join(excerpt.text for excerpt in excerpts.items)
    # A report's table is known by its lines, which excerpts run together.
    if text and is_personal_report(text if file.is_document else decode_head(read_head(file.path))[0]):
        return _Text(file, Excerpts(), [], is_report=True)
    return _Text(file, excerpts, [terms_of(excerpt.text) for excerpt in excerpts.items])


@lru_cache(maxsize=_INDEXES_KEPT)
def _index(texts: tuple[_Text, ...]) -> tuple[Index, list[tuple[_Text, int]]]:
    places = [(text, number) for text in texts for number in range(len(text.terms))]
    return Index([text.terms[number] for text, number in places]), places
