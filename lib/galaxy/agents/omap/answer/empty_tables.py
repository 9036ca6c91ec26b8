"""What a study's table is for, which are empty, and why."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from galaxy.agents.omap.answer.results import told_of
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.ledger import Record
from galaxy.agents.omap.history.studies import Held
from galaxy.agents.omap.understand.cues import says
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.record import RecordQuestion
from omap.core.messages import Message, has_message, say
from omap.engine.declaration import Table
from omap.stages.function.result import KEGG


class _Sized(NamedTuple):
    record: Record
    table: Table[Any]
    rows: int

    @property
    def name(self) -> Message:
        return say("record.table.name", title=self.record.stage.output_title(self.table.output), file=self.table.name)

    @property
    def condition(self) -> list[Message]:
        """What it takes for the table to have rows."""
        return [say(code)] if has_message(code := f"record.filled.{self.table.stem}") else []


def which_are_empty(turn: Turn, held: Held, asked: RecordQuestion) -> Reply | None:
    tables = [one for one in _tables(held) if one.record.stage.name in asked.stages or not asked.stages]
    empty = [one for one in tables if not one.rows]
    lines = [say("record.table.line", name=one.name, why=one.condition) for one in empty]
    told = say(f"record.table.{'some' if empty else 'none'}_empty", count=len(empty), total=len(tables))
    return _about(turn, held, empty, [told], lines) if tables else None


def why_empty(turn: Turn, held: Held, asked: RecordQuestion) -> Reply | None:
    """An answer with no rows may come from a full table, so a table is called full only if it is named."""
    if says(plain(turn.query), "a_figure"):
        return None
    tables = _tables(held)
    named = [one for one in tables if one.table.stem in asked.tables]
    of_stages = [one for one in tables if one.record.stage.name in (asked.stages or turn.stages_spoken_of)]
    recent = [one for one in of_stages if not asked.stages and one.table.stem in _spoken_of(turn)]
    if empty := [one for one in named or recent or of_stages if not one.rows]:
        return _reasons(turn, held, empty)
    if named and says(plain(turn.query), "a_table"):
        return _about(turn, held, named, [say("record.table.not_empty", name=named[0].name, rows=named[0].rows)])
    return None


def without_kegg(turn: Turn, held: Held, asked: RecordQuestion) -> Reply | None:
    """The stage's summary speaks only of GO."""
    empty = [one for one in _tables(held) if one.table is KEGG and not one.rows]
    if not (empty and says(plain(turn.query), "question")):
        return None
    return _about(turn, held, empty, [say("record.no_kegg"), *empty[0].condition])


def purpose(turn: Turn, held: Held, asked: RecordQuestion) -> Reply | None:
    stems = asked.tables or ([] if asked.stages or turn.focus else _spoken_of(turn)[:1])
    if not (one := next((one for one in _tables(held) if one.table.stem in stems), None)):
        return None
    columns = [Message(code=name, zh=column.zh, en=column.en) for name, column in one.table.columns.items()]
    told = [
        say("record.table.is", name=one.name, stage=one.record.stage.title, rows=one.rows),
        *one.condition,
        say("record.table.columns", columns=columns),
    ]
    return _about(turn, held, [one], told)


def _reasons(turn: Turn, held: Held, empty: Sequence[_Sized]) -> Reply:
    told = [line for one in empty for line in (say("record.table.empty", name=one.name), *one.condition)]
    manifests = [manifest for one in empty if (manifest := held.ledger.manifest(one.record))]
    said = [
        line
        for one in manifests
        for line in (one.summary, *(check.message for check in one.checks if not check.passed), *one.warnings)
    ]
    # A stage with a table of its own kind, such as KEGG beside GO, sums up only the other.
    is_told = all(one.condition and one.table.optional for one in empty)
    return _about(turn, held, empty, told, [] if is_told else said)


def _about(
    turn: Turn, held: Held, tables: Sequence[_Sized], told: Sequence[Message], lines: Sequence[Message] = ()
) -> Reply:
    reply = told_of(turn, held, told, lines, stages=[one.record.stage.name for one in tables])
    reply.metadata.tables = [one.table.stem for one in tables]
    return reply


def _spoken_of(turn: Turn) -> list[str]:
    return turn.earlier[-1].tables if turn.past else []


def _tables(held: Held) -> list[_Sized]:
    with held.opened() as opened:
        return [
            _Sized(held.results[name], table, archive.read(table.name).strip().count(b"\n") if is_written else 0)
            for name, archive in opened.archives.items()
            for table in held.results[name].stage.tables
            for is_written in [archive.has(table.name)]
            if table.name not in held.results[name].never_had
        ]
