"""Searches a user's own papers and notes. The caller has checked that the user may read each path."""

import re
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from omap.core.errors import InputError
from omap.core.messages import say
from omap.interpret.personal import is_personal_report
from omap.io.text import decode_head, read_head
from omap.knowledge.excerpts import Excerpt, Excerpts, excerpts_of_document, excerpts_of_text, sentences_of
from omap.knowledge.index import Index
from omap.knowledge.terms import is_essential, is_name, terms_of

MOST_FILES = 20
LARGEST_FILE = 100 * 2**20
_FILES_KEPT, _INDEXES_KEPT = 5 * MOST_FILES, 4
# An excerpt fits if it covers this much of the question.
_FITS = 0.5
_QUOTED_WHOLE = 300
_OPENING = 3
_LEGEND = re.compile(r"(?:Fig(?:ure|\.)|Table|[图表]) ?S?\d")
_COUNT = re.compile(
    r"(?<![\w.])(?:\d+|two|three|four|five|six|seven|eight|nine|ten) (?:[\w-]+ )?[a-z]{3,}s\b"
    r"|[\d两三四五六七八九十] ?[个组类条对]"
)
_LENGTH = re.compile(r"\d ?(?:bp|kb|aa|nt|amino acids)(?![a-z])")
_METHODS = re.compile(r"Materials? and [Mm]ethods|MATERIALS? AND METHODS|\bMethods (?=[A-Z\d])|材料[与和]方法")
_LIMIT = re.compile(r"(?:[<>≤≥]=?|at (?:most|least)|below|above) ?\d")
_E_VALUE = re.compile(r"\bE ?[<≤]")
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
    # Of the question, by its best sentence.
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
    # A paper names its programs, and does not call them software.
    terms = [term for term in terms if term not in terms_of("software method conclusion")] or terms
    names = {term for term in terms if is_name(term)}
    quotations = []
    for match in sorted(index.search(terms)):
        text, number = places[match.number]
        is_on_it = all(term in text.terms[number] for term in terms if is_essential(term))
        # A paper on another family or species is no answer, though it may mention this one.
        is_on_it &= names <= {term for each in (*text.terms[:_OPENING], text.terms[number]) for term in each}
        if is_on_it and match.coverage >= _FITS:
            quotations.append(_from_its_best_sentence(text.file, text.excerpts.items[number], index, terms))
    # Of equals the earlier comes first, since a paper begins with what matters most.
    quotations.sort(key=lambda each: (-each.coverage, bool(_LEGEND.match(each.excerpt.text))))
    return Found(
        quotations=quotations,
        pending=[file for file, reading in readings.items() if reading not in done],
        unreadable=[text.file for text in texts if not text.excerpts.items and not text.is_report],
        reports=[text.file for text in texts if text.is_report],
        cut=[text.file for text in texts if text.excerpts.is_cut],
    )


def _from_its_best_sentence(file: File, excerpt: Excerpt, index: Index, terms: list[str]) -> Quotation:
    """A long excerpt is quoted from there on, so that the answer comes first."""
    sentences = sentences_of(excerpt.text)
    shares = [index.coverage(terms, _terms(each)) for each in sentences]
    best = shares.index(max(shares))
    if len(excerpt.text) > _QUOTED_WHOLE and not _LEGEND.match(excerpt.text):
        excerpt = excerpt._replace(text="".join(sentences[best : best + 2]).strip())
    return Quotation(file, excerpt, shares[best])


def opening_of(file: File) -> list[Excerpt]:
    """The first excerpts of a file that has been searched: a paper's title and abstract."""
    return _reading(file).result().excerpts.items[:_OPENING]


def methods_of(file: File) -> list[Excerpt]:
    """The start of a searched paper's section on its methods. Empty if it has no such heading."""
    items = _reading(file).result().excerpts.items
    for place, excerpt in enumerate(items):
        if heading := _METHODS.search(excerpt.text):
            return [excerpt._replace(text=excerpt.text[heading.start() :]), *items[place + 1 : place + _OPENING]]
    return []


def page_of(file: File, page: int) -> list[Excerpt]:
    """Of a PDF that has been searched."""
    place = say("interpret.place.page", page=page)
    return [one for one in _reading(file).result().excerpts.items if one.place.en == place.en]


def _terms(text: str) -> list[str]:
    """A paper answers "how many", "how long" and "what cutoff" with a number, and not with those words."""
    forms = {"number": _COUNT, "length": _LENGTH, "threshold": _LIMIT, "evalu": _E_VALUE}
    return [*terms_of(text), *(term for term, form in forms.items() if form.search(text))]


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
    return _Text(file, excerpts, [_terms(excerpt.text) for excerpt in excerpts.items])


@lru_cache(maxsize=_INDEXES_KEPT)
def _index(texts: tuple[_Text, ...]) -> tuple[Index, list[tuple[_Text, int]]]:
    places = [(text, number) for text in texts for number in range(len(text.terms))]
    return Index([text.terms[number] for text, number in places]), places
