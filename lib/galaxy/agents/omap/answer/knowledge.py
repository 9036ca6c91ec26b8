"""Answers with sources: from the knowledge base, from the history's papers and notes, and from Europe PMC."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from galaxy.agents.omap.answer.advice import subject_of
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.ledger import Ledger
from galaxy.agents.omap.plan.sources import Inventory
from galaxy.agents.omap.understand.cues import cue, says
from galaxy.agents.omap.views import AnswerMetadata, Choice
from omap.core.errors import InputError
from omap.io.markdown import escape
from omap.io.text import decode_head, read_head
from omap.knowledge import warm
from omap.knowledge.base import Passage, look_up
from omap.knowledge.excerpts import Excerpt, is_prose
from omap.knowledge.library import MOST_FILES, File, Found, opening_of, search_files
from omap.knowledge.literature import check_literature, literature_answer
from omap.knowledge.terms import is_of_our_field, terms_of
from omap.stages import all_stages, get_stage

__all__ = ["answer_question", "check_published", "sourced_answer", "warm"]

_QUOTED = 3
# A further passage is quoted if it scores this much of the best one, and is otherwise offered as a button.
_NEARLY_AS_GOOD = 0.6
# Seconds to wait for files that are read for the first time: for any question, and for one about those files.
_BRIEFLY, _PATIENTLY = 0.4, 20
# The rest of a longer message is pasted text.
_LONGEST_QUESTION = 1000
# A few short sentences have the shape of a list with two columns.
_MAY_BE_NOTES = ("text", "pairs", "reference_groups")


@dataclass
class _Shelf:
    """The history's papers and notes that a question is put to."""

    entries: dict[File, Entry] = field(default_factory=dict)
    # Whether the question is about them, and not about the field.
    is_meant: bool = False
    has_more: bool = False
    # It is the picker's file alone.
    is_chosen: bool = False


def answer_question(turn: Turn) -> Reply:
    """Sets `is_for_galaxy` where the question is outside our field, and not merely beyond the knowledge base."""
    if reply := sourced_answer(turn):
        return reply
    if is_of_our_field(turn.query[:_LONGEST_QUESTION]):
        return Reply(turn.deps.text("knowledge.answer.nothing"), may_be_reworded=True, is_declined=True)
    return Reply(turn.deps.text("knowledge.answer.outside"), is_declined=True, is_for_galaxy=True)


def sourced_answer(turn: Turn) -> Reply | None:
    """None if nothing fits, and there is nothing to say of the history's papers either."""
    deps, shelf = turn.deps, _shelf(turn)
    question = turn.query[:_LONGEST_QUESTION]
    if shelf.is_meant:
        question = re.sub(cue("pointing_at_paper").pattern, " ", question, flags=re.IGNORECASE)
    found = search_files(question, list(shelf.entries), seconds=_PATIENTLY if shelf.is_meant else _BRIEFLY)
    if shelf.is_meant and not found.quotations and turn.intent.stages:
        # The paper may be in another language than the question, and an analysis has words in both.
        words = " ".join(
            word for name in turn.intent.stages[:2] for word in get_stage(name).words[:3] if word.isascii()
        )
        found = search_files(words, list(shelf.entries), seconds=_BRIEFLY)
    if shelf.is_chosen and found.reports:
        # "This paper" is not the report that stands in the picker.
        return sourced_answer(replace(turn, deps=replace(deps, active_dataset_id=None)))
    quoted = [(each.file, each.excerpt) for each in found.quotations[: _QUOTED if shelf.is_meant else 2]]
    if shelf.is_meant and not terms_of(question):
        read = [file for file in shelf.entries if file not in (*found.pending, *found.reports)]
        quoted = [(file, excerpt) for file in read[:1] for excerpt in opening_of(file)]
    hits = [] if shelf.is_meant and quoted else look_up(question, in_doubt=turn.intent.action == "other")[:_QUOTED]
    close = [hit for hit in hits if hit.score >= _NEARLY_AS_GOOD * hits[0].score]
    ours = [_passage(turn, hit.passage) for hit in close]
    theirs = [_excerpt(turn, shelf.entries[file], excerpt) for file, excerpt in quoted]
    theirs_first = bool(hits and found.quotations) and found.quotations[0].coverage > hits[0].coverage
    parts = [*theirs, *ours] if theirs_first else [*ours, *theirs]
    notes = list(_notes(turn, shelf, found)) if shelf.is_meant or found.pending or not parts else []
    if shelf.is_meant and not quoted:
        has_sources = len(shelf.entries) > len(found.reports)
        parts.insert(0, deps.text(f"knowledge.answer.{'nothing_in_documents' if has_sources else 'no_documents'}"))
    if not parts:
        is_ours = notes and turn.intent.action == "question" and is_of_our_field(question)
        return Reply("\n\n".join([deps.text("knowledge.answer.nothing"), *notes])) if is_ours else None
    titles = [hit.passage.title.text(deps.language) for hit in hits if hit not in close and hit.passage.is_question]
    return Reply(
        "\n\n".join([*parts, *notes]),
        AnswerMetadata(choices=[Choice(label=title, query=title) for title in titles]),
        may_be_reworded=bool(ours or theirs),
        is_evidence=True,
        quotes=list(dict.fromkeys(shelf.entries[file] for file, _ in quoted)),
    )


def check_published(turn: Turn) -> Reply:
    """Never reworded, since a model might add papers from memory."""
    settings, subject = turn.deps.runtime.settings, subject_of(turn)
    literature = check_literature(
        subject.family, subject.species, allowed=settings.allow_network, base_url=settings.europe_pmc_url
    )
    return Reply(literature_answer(literature).text(turn.deps.language))


def _shelf(turn: Turn) -> _Shelf:
    speaks_of_papers = says(turn.query[:_LONGEST_QUESTION].lower(), "own_source")
    if not turn.deps.history_id:
        return _Shelf(is_meant=speaks_of_papers)
    history = OwnedHistory(turn.deps)
    inventory = Inventory(history, Ledger(history))

    def files(entries: Sequence[Entry]) -> Iterator[tuple[File, Entry]]:
        for entry in entries:
            kind, path = inventory.content(entry).kind, history.path(entry)
            if kind == "document" or (kind in _MAY_BE_NOTES and _is_prose(path, is_in_doubt=kind != "text")):
                yield File(path, entry.size, is_document=kind == "document"), entry

    if turn.intent.datasets and (named := dict(files(turn.mentioned(history)))):
        return _Shelf(named, is_meant=True)
    if speaks_of_papers or turn.intent.this_dataset or turn.context.consent:
        # A dataset that merely stands in the picker may have been deleted since.
        with suppress(InputError):
            if active := dict(files(turn.mentioned(history))):
                return _Shelf(active, is_meant=True, is_chosen=not turn.intent.datasets)
    newest = sorted(
        (entry for kind in ("document", *_MAY_BE_NOTES) for entry in inventory.of_kind(kind)),
        key=lambda entry: -entry.number,
    )
    entries = list(files(newest))
    return _Shelf(dict(entries[:MOST_FILES]), is_meant=speaks_of_papers, has_more=len(entries) > MOST_FILES)


# A finished dataset never changes. The access check comes before this cache, in `OwnedHistory.path`.
@lru_cache(maxsize=2000)
def _is_prose(path: Path, *, is_in_doubt: bool) -> bool:
    head = read_head(path)
    return is_prose(head) and not (is_in_doubt and not re.search(r"[。！？]|[a-z]{2}\.\s", decode_head(head)[0]))


def _passage(turn: Turn, passage: Passage) -> str:
    deps = turn.deps
    links = [f"[{escape(source.name)}]({source.url})" for source in passage.sources]
    links += [
        f"[{deps.text('knowledge.answer.tool', stage=stage.title)}](/?tool_id={stage.tool_id})"
        for stage in all_stages()
        if stage.name == passage.stage
    ]
    title, text = (escape(part.text(deps.language)) for part in (passage.title, passage.text))
    return f"**{title}**\n\n> {text}\n\n{' · '.join([deps.text('knowledge.answer.from_base'), *links])}"


def _excerpt(turn: Turn, entry: Entry, excerpt: Excerpt) -> str:
    deps = turn.deps
    name = escape(deps.text("knowledge.answer.dataset", number=entry.number, name=entry.name))
    place = excerpt.place.text(deps.language)
    link = f"/datasets/{deps.runtime.app.security.encode_id(entry.id)}/preview"
    return f"[{name}]({link}) · {place}\n\n> “{escape(excerpt.text)}”"


def _notes(turn: Turn, shelf: _Shelf, found: Found) -> Iterator[str]:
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
