"""Searches a user's own papers and notes. The caller has checked that the user may read each path."""

import re
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from omap.core.errors import InputError
from omap.interpret.personal import is_personal_report
from omap.io.text import decode_head, read_head
from omap.knowledge.excerpts import Excerpt, Excerpts, excerpts_of_document, excerpts_of_text, sentences_of
from omap.knowledge.index import Index
from omap.knowledge.programs import programs_in
from omap.knowledge.terms import is_essential, is_name, terms_of, terms_stated

MOST_FILES = 20
LARGEST_FILE = 100 * 2**20
_FILES_KEPT, _INDEXES_KEPT = 5 * MOST_FILES, 4
# An excerpt fits if it covers this much of the question.
_FITS = 0.5
_QUOTED_WHOLE = 300
_OPENING = 3
_LEGEND = re.compile(r"(?:Fig(?:ure|\.)|Table|[图表]) ?S?\d")
_MOST = re.compile(r"最[多少高低长短大小]|\b(?:the most|fewest|highest|lowest|longest|shortest|largest|smallest)\b")
# What a question and a paper may call by either word.
_SAME = {"identifi": "found", "member": "gene", "#member": "#gene"}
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
    terms = _asked(question, texts)
    names = {term for term in terms if is_name(term)}
    needed = {term for term in terms if is_essential(term) or term[0] == "#" or term == "most"}
    quotations = []
    for match in sorted(index.search(terms, most=200)):
        text, number = places[match.number]
        # A paper on another family or species is no answer, though it may mention this one.
        is_on_it = names <= {term for each in (*text.terms[:_OPENING], text.terms[number]) for term in each}
        if is_on_it and match.coverage >= _FITS:
            one = _from_its_best_sentence(text.file, text.excerpts.items[number], index, terms)
            quotations += [one] if needed <= {*_terms(f"{one.excerpt.heading}. {one.excerpt.text}")} else []
    # Of equals the earlier comes first, since a paper begins with what matters most.
    quotations.sort(key=lambda each: bool(_LEGEND.match(each.excerpt.text)))
    if terms_of("software")[0] in terms_of(question):
        quotations.sort(key=lambda each: not programs_in(each.excerpt.text))
    quotations.sort(key=lambda each: -each.coverage)
    return Found(
        quotations=quotations,
        pending=[file for file, reading in readings.items() if reading not in done],
        unreadable=[text.file for text in texts if not text.excerpts.items and not text.is_report],
        reports=[text.file for text in texts if text.is_report],
        cut=[text.file for text in texts if text.excerpts.is_cut],
    )


def _asked(question: str, texts: Sequence[_Text]) -> list[str]:
    terms = [_SAME.get(term, term) for term in terms_of(question)] + ["most"] * bool(_MOST.search(question))
    # A paper names its programs, and does not call them software.
    terms = [term for term in terms if term not in terms_of("software method conclusion cite")] or terms
    if "number" not in terms:
        return terms
    place = terms.index("number")
    counted = [f"#{term}" for term in (*terms[place + 1 :], *terms[:place][::-1]) if not is_name(term)][:1]
    return terms + [term for term in counted if any(term in each for text in texts for each in text.terms)]


def _from_its_best_sentence(file: File, excerpt: Excerpt, index: Index, terms: list[str]) -> Quotation:
    """A long excerpt is quoted from there on, so that the answer comes first."""
    sentences = sentences_of(excerpt.text)
    shares = [index.coverage(terms, _terms(each)) for each in sentences]
    best = shares.index(max(shares))
    if len(excerpt.text) > _QUOTED_WHOLE and not _LEGEND.match(excerpt.text):
        goes_on = shares[best] < 1 or any(map(is_essential, {*terms} & {*_terms("".join(sentences[best + 1 :][:1]))}))
        excerpt = excerpt._replace(text="".join(sentences[best : best + 1 + goes_on]).strip())
    return Quotation(file, excerpt, shares[best])


def excerpts_of(file: File) -> list[Excerpt]:
    """Of a file that has been searched."""
    return _reading(file).result().excerpts.items


def part_asked_for(question: str, file: File) -> list[Excerpt]:
    """The first part of a searched paper whose heading is all that is asked for, as its methods or its references."""
    asked = set(terms_of(question)) - set(terms_of("section part statement list number main study 部分 章节 研究 列出"))
    for part, own in groupby(excerpts_of(file), key=lambda one: one.part):
        excerpts = list(own)
        if asked and asked <= set(terms_of(part + " cite reference work" * excerpts[0].is_reference)):
            return excerpts
    return []


def _terms(text: str) -> list[str]:
    return [_SAME.get(term, term) for term in terms_stated(text)] + ["most"] * bool(_MOST.search(text))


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
    text = "\n".join(dict.fromkeys(line for one in excerpts.items for line in (one.heading, one.text) if line))
    # A report's table is known by its lines, which excerpts run together.
    if text and is_personal_report(text if file.is_document else decode_head(read_head(file.path))[0]):
        return _Text(file, Excerpts(), [], is_report=True)
    return _Text(
        file, excerpts, [[] if one.is_reference else _terms(f"{one.heading}. {one.text}") for one in excerpts.items]
    )


@lru_cache(maxsize=_INDEXES_KEPT)
def _index(texts: tuple[_Text, ...]) -> tuple[Index, list[tuple[_Text, int]]]:
    places = [(text, number) for text in texts for number in range(len(text.terms))]
    return Index([text.terms[number] for text, number in places]), places
