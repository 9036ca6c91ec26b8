"""Questions on what a file is and holds, and on what its columns mean."""

import re

from galaxy.agents.omap.answer.articles import with_sources
from galaxy.agents.omap.answer.descriptions import description_of
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import Entry
from galaxy.agents.omap.history.contents import describe
from galaxy.agents.omap.plan.sources import Inventory
from galaxy.agents.omap.run.orders import study_meant
from galaxy.agents.omap.understand.cues import Kind, covered_by, cue, says
from galaxy.agents.omap.understand.mentions import mentions_in
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.views import AnswerMetadata, Focus
from omap.core.errors import InputError
from omap.io.markdown import bullets, escape
from omap.knowledge.base import article_on
from omap.knowledge.terms import terms_of
from omap.stages import kind_title

_UPLOADS = ("genome", "annotation", "expression", "document")
# They are quoted as papers, or may be a person's.
_NOT_DESCRIBED = ("document", "text")


def about_a_file(turn: Turn) -> Reply | None:
    text = plain(turn.query)
    if turn.is_personal or turn.intent.action == "run" or not says(text, "its_meaning", "asks_of_a_file"):
        return None
    try:
        entry = turn.ledger.history.by_id(turn.focus.dataset_id) if turn.focus else None
        table = _table_named(turn) or entry
        return (_on_columns(turn, table, is_named=table is not entry) if table else None) or _on_its_contents(
            turn, entry
        )
    except InputError:
        return None


def _table_named(turn: Turn) -> Entry | None:
    """Of the analysis whose columns are asked about, the one that has such a column, or else the main one."""
    text = plain(turn.query)
    if len(turn.intent.stages) != 1 or turn.focus or says(text, "a_figure") or not says(text, "a_column"):
        return None
    record = held.results.get(turn.intent.stages[0]) if (held := study_meant(turn)) else None
    words = set(re.findall("[a-z_]+", text)) - {"name"}
    tables = sorted(record.stage.tables if record else (), key=lambda one: (words.isdisjoint(one.titles), not one.main))
    return next(filter(None, (record.outputs.get(one.name) for one in tables)), None) if record else None


def left_by(text: str, *cues: str) -> str:
    """The letters that are in none of these cues' words."""
    covered = covered_by(text, *cues)
    return "".join(letter for place, letter in enumerate(text) if letter.isalnum() and place not in covered)


def _on_its_contents(turn: Turn, entry: Entry | None) -> Reply | None:
    """Of the file that is named by its number or its kind, or that was just looked at."""
    text, ledger, history = plain(turn.query), turn.ledger, turn.ledger.history
    named = ("by_number", *(f"the_{kind}_file" for kind in _UPLOADS))
    if not says(text, "asks_of_a_file") or left_by(text, "asks_of_a_file", "around_a_name", "around_a_file", *named):
        return None
    if says(text, "the_document_file") and not says(text, "the_history"):
        return None
    is_at_hand = turn.past and turn.earlier[-1].action == "read" and says(text, "this_one", "pronoun")
    if kind := next((kind for kind in _UPLOADS if says(text, f"the_{kind}_file")), None):
        uploads = [one for one in Inventory(history, ledger).of_kind(kind) if one.job_id not in ledger.records]
        if not uploads:
            return Reply(escape(turn.deps.text("knowledge.answer.no_upload", kind=kind_title(kind))))
        if kind == "document":
            return _listed(turn, uploads)
    elif turn.intent.datasets:
        uploads = turn.mentioned(history)
    elif entry and (turn.intent.this_dataset or is_at_hand):
        uploads = [entry]
    else:
        return None
    if any(describe(history, one).kind in _NOT_DESCRIBED for one in uploads):
        return None
    told = [text for one in uploads[-3:] for text in (description_of(history, one, ledger), _as_read(turn, one))]
    metadata = AnswerMetadata(action="read", focus=Focus(dataset_id=history.encode(uploads[-1].id)))
    return Reply("\n\n".join(filter(None, told)), metadata, quotes=uploads)


def _listed(turn: Turn, entries: list[Entry]) -> Reply:
    return Reply(
        bullets(turn.deps.text("knowledge.answer.dataset", number=one.number, name=one.name) for one in entries)
    )


def _as_read(turn: Turn, entry: Entry) -> str:
    """A description is of a large file's start, but the stage that took the file in has counted all of it."""
    for record in reversed(turn.ledger.records.values()):
        is_taken = record.stage.name == "prepare" and any(entry.dataset_id in ids for ids in record.inputs.values())
        if is_taken and (manifest := turn.ledger.manifest(record)):
            return escape(turn.deps.text("knowledge.answer.as_read", summary=manifest.summary))
    return ""


def _on_columns(turn: Turn, entry: Entry, *, is_named: bool) -> Reply | None:
    """Of a table that a stage wrote."""
    text, deps, record = plain(turn.query), turn.deps, turn.ledger.records.get(entry.job_id or 0)
    tables = [one for one in record.stage.tables if record.outputs.get(one.name) == entry] if record else []
    if not (tables and says(text, "its_meaning")):
        return None
    [table] = tables
    for stage in (one for one in mentions_in(text) if is_named and one.kind == Kind.STAGE):
        text = text if stage.text in table.titles else text.replace(stage.text, " ")
    named = [name for name in table.titles if re.search(rf"(?<![a-z_]){name.replace('_', '[ _]')}(?![a-z_])", text)]
    # An article says more of a term, such as GRAVY, than its column's title does.
    if (not named or article_on(terms_of(turn.query))) and not says(text, "a_column"):
        return None
    rest = left_by(cue("by_number").sub("", text), "a_column", "its_meaning", "around_a_name", "all_columns")
    opening = deps.text(f"knowledge.answer.{'no_column' if rest and not named else 'columns_of'}", file=entry.name)
    titles = {name: table.columns[name].title(deps.language) for name in named or table.titles}
    lines = bullets(deps.text("knowledge.answer.column", name=name, title=title) for name, title in titles.items())
    # A title may only repeat the column's name, so the article on it is quoted.
    words = ([one.en, *one.words.split("|")] for one in map(table.columns.__getitem__, named))
    near = (next(filter(None, (article_on(terms_of(word)) for word in own)), None) for own in words)
    articles = dict.fromkeys(with_sources(turn, one) for one in near if one)
    return Reply("\n\n".join([escape(opening), lines, *articles]), AnswerMetadata(action="read"))
