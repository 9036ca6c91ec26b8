"""Quotes the history's papers and notes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.contents import describe
from galaxy.agents.omap.history.studies import held_studies
from galaxy.agents.omap.plan.sources import Inventory
from galaxy.agents.omap.understand.cues import cue, says
from galaxy.agents.omap.understand.pages import browsing_in, plain
from galaxy.agents.omap.views import AnswerMetadata, Choice, Focus, Position
from omap.core.errors import InputError
from omap.core.messages import say
from omap.io.markdown import escape
from omap.io.text import decode_head, read_head
from omap.knowledge.base import is_a_title
from omap.knowledge.excerpts import Excerpt, is_prose
from omap.knowledge.library import MOST_FILES, File, Found, excerpts_of, part_asked_for, search_files
from omap.knowledge.sought import Sought
from omap.knowledge.terms import family_term, is_known, is_name, is_of_our_field, terms_of

# The action of an answer from a paper, which the next question may go on from.
_PAPER = "paper"
# A paper that nobody asked about is quoted only where one sentence covers this much of the question.
_UNASKED = 0.9
# Seconds to wait for files that are read for the first time: for any question, and for one about those files.
_BRIEFLY, _PATIENTLY = 0.4, 20
_LONGEST_QUESTION = 1000
# Files.
_MOST_QUOTED = 2
# Excerpts, of a paper's opening or of one of its parts.
_START = 3
# A few short sentences have the shape of a list with two columns.
_MAY_BE_NOTES = ("text", "pairs", "reference_groups")


@dataclass
class Shelf:
    """The history's papers and notes that a question is put to."""

    entries: dict[File, Entry] = field(default_factory=dict)
    # Whether the question is about them, and not about the field.
    is_meant: bool = False
    has_more: bool = False
    # It is the picker's file alone.
    is_chosen: bool = False


def is_about_a_paper(turn: Turn) -> bool:
    return says(turn.query[:_LONGEST_QUESTION].lower(), "own_source") or _goes_on(turn)


def put_to_a_paper(turn: Turn) -> Turn:
    """The grammar takes a question in the past tense for an account, and a bare 分子量范围 for a vague order."""
    text, intent = plain(turn.query), turn.intent
    if intent.action == "read" and says(text, "asking_word") and _seeks_in_a_paper(turn):
        return replace(turn, intent=intent.model_copy(update={"action": "question"}))
    is_vague = intent.action in ("clarify", "other", "results") and not (intent.parameters or intent.edited)
    if not (is_vague or (intent.action == "literature" and says(text, "its_references"))):
        return turn
    asking = replace(turn, intent=intent.model_copy(update={"action": "question", "remarks": []}))
    if says(text, "own_source"):
        return asking if says(text, "asking_word", "summary") else turn
    is_an_order = intent.action == "clarify" and says(text, "verb", "change", "drop", "comment", "intention")
    return asking if _goes_on(asking) and not (is_an_order or intent.remarks) else turn


def _seeks_in_a_paper(turn: Turn) -> bool:
    """A paper that is opened with a question is searched for its answer."""
    sought = Sought(_without_pointers(turn.query))
    if not (turn.deps.history_id and turn.intent.datasets and sought.wants and (sought.subjects or sought.names)):
        return False
    with suppress(InputError):
        history = OwnedHistory(turn.deps)
        return all(describe(history, one).kind == "document" for one in turn.mentioned(history))
    return False


def _without_pointers(query: str) -> str:
    return re.sub(cue("pointing_at_paper").pattern, " ", query[:_LONGEST_QUESTION], flags=re.IGNORECASE)


def from_papers(turn: Turn, shelf: Shelf) -> Reply:
    deps, query = turn.deps, turn.query[:_LONGEST_QUESTION]
    question = _without_pointers(query)
    found = search_files(question, list(shelf.entries), seconds=_PATIENTLY)
    if shelf.is_chosen and found.reports:
        # "This paper" is not the report that stands in the picker.
        turn = replace(turn, deps=replace(deps, active_dataset_id=None))
        return from_papers(turn, shelf_of(turn))
    read = [file for file in shelf.entries if file not in (*found.pending, *found.reports)]
    notes, page = list(_notes(turn, shelf, found)), browsing_in(plain(query))
    if read and (page.nth or page.page == "first") and (reply := opening(turn, shelf.entries[read[0]], page.nth or 1)):
        return reply
    files = list(dict.fromkeys(each.file for each in found.quotations))[:_MOST_QUOTED]
    quoted = [(each.file, each.excerpt) for each in found.quotations if each.file in files]
    is_of_the_gist = says(plain(query), "gist") and not {*turn.intent.stages} - {"report"}
    if read and not is_of_the_gist and (part := part_asked_for(question, read[0])):
        quoted = [(read[0], excerpt) for excerpt in _joined(part[:_START])]
        notes += [deps.text("knowledge.answer.goes_on", place=part[-1].place)] if part[_START:] else []
    elif read and (is_of_the_gist or says(plain(query), "front_matter") or Sought(question).is_open):
        is_of_the_front = says(plain(query), "front_matter") and not is_of_the_gist
        quoted = [(read[0], excerpt) for excerpt in _opening(read[0])[: 1 if is_of_the_front else None]]
    notes += [deps.text("knowledge.answer.not_translated")] if quoted and turn.intent.whole else []
    reply = _quoting(turn, shelf, quoted, notes)
    if not quoted:
        has_sources = len(shelf.entries) > len(found.reports)
        nothing = deps.text(f"knowledge.answer.{'nothing_in_documents' if has_sources else 'no_documents'}")
        reply.text = f"{nothing}\n\n{reply.text}".strip()
    if _goes_on(turn) and not says(plain(query), "own_source", "the_authors") and held_studies(turn.ledger):
        own = deps.text("knowledge.answer.in_my_study", question=query)
        reply.metadata.choices = [Choice(label=own, query=own)]
    reply.metadata.focus = reply.metadata.focus or (turn.earlier[-1].focus if _goes_on(turn) else None)
    reply.metadata.action = _PAPER if len(shelf.entries) > len(found.reports) else ""
    return reply


def unasked_quotation(turn: Turn, shelf: Shelf) -> Reply | None:
    """For a question that nothing else answers. It also says which files could not be searched."""
    question = turn.query[:_LONGEST_QUESTION]
    found = search_files(question, list(shelf.entries), seconds=_BRIEFLY)
    notes = list(_notes(turn, shelf, found))
    # A paper's results would be taken for those of the user's study.
    is_apt = len(set(terms_of(question))) > 1 and not (turn.intent.stages or turn.intent.action == "results")
    if apt := [(each.file, each.excerpt) for each in found.quotations[:1] if is_apt and each.coverage >= _UNASKED]:
        return _quoting(turn, shelf, apt, notes)
    if notes and is_apt and turn.intent.action == "question" and is_of_our_field(question):
        return Reply("\n\n".join([turn.deps.text("knowledge.answer.nothing"), *notes]))
    return None


def opening(turn: Turn, entry: Entry, page: int | None = None) -> Reply | None:
    """Of a PDF or Word file, or else the page that is asked for. None of a scan, and of a person's report."""
    history = OwnedHistory(turn.deps)
    file = File(history.path(entry), entry.size, is_document=True)
    if search_files("", [file], seconds=_PATIENTLY).pending or not (excerpts := _opening(file)):
        return None
    if page:
        excerpts = _joined([one for one in excerpts_of(file) if one.place == say("interpret.place.page", page=page)])
    notes = [] if excerpts else [turn.deps.text("assistant.no_such_page", page=page)]
    reply = _quoting(turn, Shelf({file: entry}, is_meant=True), [(file, excerpt) for excerpt in excerpts], notes)
    reply.metadata.action, reply.metadata.datasets = _PAPER, [history.view(entry)]
    reply.metadata.page = Position(dataset_id=history.encode(entry.id), start=page or 1, count=1)
    reply.metadata.next_page = reply.metadata.page.model_copy(update={"start": (page or 1) + 1}) if excerpts else None
    return replace(reply, may_be_reworded=False)


def _opening(file: File) -> list[Excerpt]:
    """A paper's title and abstract."""
    excerpts, abstract = excerpts_of(file), part_asked_for("abstract", file)
    return _joined([*excerpts[: not excerpts[0].part], *abstract[:_START]] if abstract else excerpts[:_START])


def _joined(excerpts: Sequence[Excerpt]) -> list[Excerpt]:
    """One for each heading and place."""
    groups = (list(own) for _, own in groupby(excerpts, key=lambda one: (one.heading, one.place)))
    return [own[0]._replace(text=" ".join(one.text for one in own)) for own in groups]


def _goes_on(turn: Turn) -> bool:
    """After an answer from a paper, a question is still about it, until it turns to the user's own work or a term."""
    text, intent = plain(turn.query), turn.intent
    if not turn.past or turn.earlier[-1].action != _PAPER or intent.action not in ("question", "results", "other"):
        return False
    if says(cue("for_the_asker").sub(" ", text), "ourselves") or is_a_title(turn.query):
        return False
    if says(text, "the_authors"):
        return True
    is_general = says(text, "advice", "asks_for_a_term") and not Sought(text).label
    is_an_errand = says(text, "fetch", "wants_rows") and not Sought(text).label
    has_a_subject = (
        says(text, "asking_word") or "?" in text or any(is_known(one) or is_name(one) for one in terms_of(text))
    )
    return has_a_subject and not (is_general or is_an_errand or _is_on_another_family(turn))


def _is_on_another_family(turn: Turn) -> bool:
    """Whether it names a family, or a gene of one, that no quotation has."""
    named = _families_in(turn.query)
    quoted = (one.response for one in turn.past if one.metadata.action == _PAPER)
    return bool(named) and all(named.isdisjoint(_families_in(text)) for text in quoted)


def _families_in(text: str) -> set[str]:
    terms = terms_of(re.sub(r"(?:[A-Z][a-z])?([A-Z]{3,})\d+", r" \1 ", text))
    return {term for term in terms if term.startswith(family_term(""))}


def _quoting(turn: Turn, shelf: Shelf, quoted: Sequence[tuple[File, Excerpt]], notes: Sequence[str]) -> Reply:
    entries = list(dict.fromkeys(shelf.entries[file] for file, _ in quoted))
    parts = [_excerpt(turn, shelf.entries[file], excerpt) for file, excerpt in quoted]
    focus = Focus(dataset_id=turn.deps.runtime.app.security.encode_id(entries[0].id)) if entries else None
    metadata = AnswerMetadata(focus=focus if shelf.is_meant else None)
    return Reply("\n\n".join([*parts, *notes]), metadata, may_be_reworded=bool(parts), is_evidence=True, quotes=entries)


def shelf_of(turn: Turn) -> Shelf:
    speaks_of_papers = is_about_a_paper(turn)
    if not turn.deps.history_id:
        return Shelf(is_meant=speaks_of_papers)
    history = OwnedHistory(turn.deps)
    inventory = Inventory(history, turn.ledger)

    def files(entries: Sequence[Entry]) -> Iterator[tuple[File, Entry]]:
        for entry in entries:
            kind, path = inventory.content(entry).kind, history.path(entry)
            if kind == "document" or (kind in _MAY_BE_NOTES and _is_prose(path, is_in_doubt=kind != "text")):
                yield File(path, entry.size, is_document=kind == "document"), entry

    if turn.intent.datasets and (named := dict(files(turn.mentioned(history)))):
        return Shelf(named, is_meant=True)
    if _goes_on(turn) and (focus := turn.earlier[-1].focus):
        with suppress(InputError):
            return Shelf(dict(files([history.by_id(focus.dataset_id)])), is_meant=True)
    if speaks_of_papers or turn.intent.this_dataset or turn.context.consent:
        # A dataset that merely stands in the picker may have been deleted since.
        with suppress(InputError):
            if active := dict(files(turn.mentioned(history))):
                return Shelf(active, is_meant=True, is_chosen=not turn.intent.datasets)
    newest = sorted(
        (entry for kind in ("document", *_MAY_BE_NOTES) for entry in inventory.of_kind(kind)),
        key=lambda entry: -entry.number,
    )
    entries = list(files(newest))
    return Shelf(dict(entries[:MOST_FILES]), is_meant=speaks_of_papers, has_more=len(entries) > MOST_FILES)


# A finished dataset never changes. The access check comes before this cache, in `OwnedHistory.path`.
@lru_cache(maxsize=2000)
def _is_prose(path: Path, *, is_in_doubt: bool) -> bool:
    head = read_head(path)
    return is_prose(head) and not (is_in_doubt and not re.search(r"[。！？]|[a-z]{2}\.\s", decode_head(head)[0]))


def _excerpt(turn: Turn, entry: Entry, excerpt: Excerpt) -> str:
    deps = turn.deps
    name = escape(deps.text("knowledge.answer.dataset", number=entry.number, name=entry.name))
    place = " · ".join(filter(None, [excerpt.place.text(deps.language), escape(excerpt.heading)]))
    link = f"/datasets/{deps.runtime.app.security.encode_id(entry.id)}/preview"
    return f"[{name}]({link}) · {place}\n\n> “{escape(excerpt.text)}”"


def _notes(turn: Turn, shelf: Shelf, found: Found) -> Iterator[str]:
    """What was not searched."""
    for code, files in (("still_reading", found.pending), ("unreadable", found.unreadable), ("cut", found.cut)):
        if numbers := sorted(shelf.entries[file].number for file in files):
            yield turn.deps.text(f"knowledge.answer.{code}", numbers=numbers)
    if shelf.is_meant and found.reports and not found.quotations:
        yield turn.deps.text(
            "knowledge.answer.reports", numbers=sorted(shelf.entries[file].number for file in found.reports)
        )
    if shelf.has_more:
        yield turn.deps.text("knowledge.answer.too_many", count=MOST_FILES)
