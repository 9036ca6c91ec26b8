"""Answers about the history's datasets themselves: what is there, and what is in one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from galaxy.util import nice_size

from galaxy.agents.omap.answer.descriptions import column_names, title_of
from galaxy.agents.omap.answer.papers import opening
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.contents import describe
from galaxy.agents.omap.history.tools import lines_of, list_history_datasets, read_history_dataset
from galaxy.agents.omap.understand.cues import says
from galaxy.agents.omap.understand.pages import Browsing, browsing_in, list_start_in, plain
from galaxy.agents.omap.views import AnswerMetadata, Choice, Position
from omap.core.messages import some
from omap.io.markdown import bullets, escape, grid

_LISTED = 50
_LINES, _GLIMPSE = 200, 10
# A chat answer is stored for ever, and is no place for a chromosome.
_LONGEST_ANSWER = 60_000


def list_datasets(turn: Turn, position: Position | None = None) -> Reply:
    deps = turn.deps
    start = position.start if position else list_start_in(turn.query.lower())
    page = list_history_datasets(deps, offset=start, limit=_LISTED)
    if not page.total:
        return Reply(deps.text("assistant.empty_history"))
    columns = deps.text("assistant.list_columns").split("|")
    rows = [(each.number, each.name, each.type, nice_size(each.size), each.state) for each in page.datasets]
    code = "assistant.listed" if len(rows) < page.total else "assistant.listed_all"
    text = f"{deps.text(code, total=page.total, shown=len(rows))}\n\n{grid(columns, rows)}"
    onward = Position(start=page.next_offset, count=_LISTED) if page.next_offset else None
    return Reply(text, _paged(turn, Position(start=start, count=_LISTED), onward))


def browse(turn: Turn) -> Reply:
    """A page that is asked for by its place: the next, the previous, the first, the last, or the last lines."""
    deps, asked = turn.deps, browsing_in(plain(turn.query))
    if asked.is_asked and asked.rest:
        return Reply(escape(deps.text("assistant.lines_only", words=asked.rest[:60])), is_declined=True)
    history = OwnedHistory(deps)
    entry = next(iter(turn.mentioned(history)), None)
    if asked.columns:
        return _columns(turn, history, entry) if entry else which_dataset(turn)
    shown = [each for each in reversed(turn.earlier) if each.page or each.next_page]
    is_of_the_list = shown and not any(each and each.dataset_id for each in (shown[0].page, shown[0].next_page))
    if is_of_the_list and not (turn.intent.datasets or turn.intent.this_dataset or asked.tail or asked.counts):
        entry = None
    dataset_id = history.encode(entry.id) if entry else None
    last = next((each for each in shown if (at := each.page or each.next_page) and at.dataset_id == dataset_id), None)
    count = (last.page.count if last and last.page else None) or _LINES
    if asked.nth and entry:
        return read_dataset(turn, Position(dataset_id=dataset_id, start=(asked.nth - 1) * count + 1, count=count))
    if asked.nth:
        return list_datasets(turn, Position(start=(asked.nth - 1) * _LISTED)) if last else which_dataset(turn)
    if asked.counts or asked.tail or (asked.page in ("first", "last") and (entry or not last)):
        return _from_an_end(turn, history, entry, asked, count) if entry else which_dataset(turn)
    if asked.page in ("first", "last"):
        total = list_history_datasets(deps, limit=1).total
        position = Position(start=0 if asked.page == "first" else max(total - 1, 0) // _LISTED * _LISTED)
    else:
        position = last and (_before(last.page) if asked.page else last.next_page)  # type: ignore[assignment]
    if position is None:
        return Reply(deps.text("assistant.no_previous_page" if asked.page else "assistant.no_next_page"))
    return read_dataset(turn, position) if position.dataset_id else list_datasets(turn, position)


def _columns(turn: Turn, history: OwnedHistory, entry: Entry) -> Reply:
    deps = turn.deps
    heading = _heading(turn, history, entry)
    if names := column_names(history, entry):
        told = deps.text("assistant.columns_are", count=len(names), names=some(names, _LISTED))
        return Reply(f"{heading}\n\n{escape(told)}", quotes=[entry])
    return read_dataset(turn, Position(dataset_id=history.encode(entry.id), start=1, count=_GLIMPSE))


def _heading(turn: Turn, history: OwnedHistory, entry: Entry) -> str:
    kind = title_of(entry, describe(history, entry).kind, turn.ledger)
    what = {"number": entry.number, "name": entry.name, "size": nice_size(entry.size)}
    return escape(turn.deps.text("assistant.dataset_is", kind=kind, **what))


def _from_an_end(turn: Turn, history: OwnedHistory, entry: Entry, asked: Browsing, count: int) -> Reply:
    total = None if asked.page == "first" and not asked.counts else lines_of(history, entry)
    count = min(asked.tail or count, turn.deps.runtime.settings.max_lines)
    start = max(total - count + 1, 1) if total else 1
    position = Position(dataset_id=history.encode(entry.id), start=start, count=count)
    if not asked.counts or total is None:
        return read_dataset(turn, position)
    counted = escape(turn.deps.text("assistant.line_count", number=entry.number, name=entry.name, count=total))
    if not (asked.tail or turn.intent.max_lines or turn.intent.start_line):
        return Reply(counted)
    reply = read_dataset(turn, position if asked.tail else None)
    return replace(reply, text=f"{counted}\n\n{reply.text}")


def read_dataset(turn: Turn, position: Position | None = None) -> Reply:
    deps, intent = turn.deps, turn.intent
    history = OwnedHistory(deps)
    entries = [history.by_id(position.dataset_id)] if position and position.dataset_id else turn.mentioned(history)
    if not entries:
        return which_dataset(turn)
    start = position.start if position else intent.start_line or 1
    count = min(intent.max_lines or (position and position.count) or _LINES, deps.runtime.settings.max_lines)
    # A table's header is none of its rows.
    is_in_rows = not position and (intent.start_line or intent.max_lines) and says(plain(turn.query), "in_rows")
    is_in_rows = bool(is_in_rows and _header_before(turn, history, entries[0], 2))
    start, extra = (start + is_in_rows, 0) if start > 1 else (1, is_in_rows)
    page = read_history_dataset(deps, history.encode(entries[0].id), count + extra, start_line=start)
    heading = _heading(turn, history, entries[0])
    if page.summary is not None:
        is_document = describe(history, entries[0]).kind == "document"
        asked = browsing_in(plain(turn.query))
        is_turned = position and (intent.next_page or asked.page == "previous")
        if is_document and (reply := opening(turn, entries[0], start if is_turned else asked.nth)):
            return replace(reply, text=f"{heading}\n\n{reply.text}")
        parts = _archive(turn, entries[0]) or [heading, escape(page.summary)]
        return Reply("\n\n".join(parts), AnswerMetadata(datasets=[page.dataset]))
    lines, size = [], 0
    for line in page.lines:
        if size > _LONGEST_ANSWER:
            break
        lines.append(line)
        size += len(line)
    if not lines:
        return Reply(f"{heading}\n\n{deps.text('assistant.no_lines', line=start)}")
    last = start + len(lines) - 1
    has_more = page.next_line is not None or len(lines) < len(page.lines)
    cut = [number for number in page.cut_lines if number <= last]
    notes = [deps.text("assistant.lines_more" if has_more else "assistant.lines_end", first=start, last=last)]
    notes += [deps.text("assistant.first_is_header")] * extra
    notes += [deps.text("assistant.lines_cut", lines=cut)] if cut else []
    header = _header_before(turn, history, entries[0], start)
    # A first line that differs from the others only in its numbers is a row like them.
    if header and re.sub(r"\d+", "", header) != re.sub(r"\d+", "", lines[0]):
        lines.insert(0, header)
        notes.append(deps.text("assistant.with_header"))
    onward = Position(dataset_id=page.dataset.id, start=last + 1, count=count) if has_more else None
    text = "\n\n".join([heading, _fenced("\n".join(lines)), " ".join(notes)])
    wants_lines = position or intent.start_line or intent.max_lines
    metadata = _paged(turn, Position(dataset_id=page.dataset.id, start=start, count=count), onward, entries[0].number)
    return Reply(text, metadata, may_be_reworded=not wants_lines, quotes=entries[:1])


def _archive(turn: Turn, entry: Entry) -> list[str]:
    """Empty unless it is a stage's archive, whose manifest names the files that are for people."""
    deps, record = turn.deps, turn.ledger.records.get(entry.job_id or 0)
    if not (record and record.archive == entry and (manifest := turn.ledger.manifest(record))):
        return []
    what = {"number": entry.number, "name": entry.name, "size": nice_size(entry.size), "summary": manifest.summary}
    files = [f"{one.name} ({nice_size(one.size)}): {one.title.text(deps.language)}" for one in manifest.outputs]
    told = escape(deps.text("knowledge.answer.archive", stage=record.stage.title, **what))
    return [told, deps.text("assistant.archive_holds"), bullets(files)]


def _header_before(turn: Turn, history: OwnedHistory, entry: Entry, start: int) -> str:
    """A table's header, if it stands before this line. Comments may stand before it."""
    names = column_names(history, entry) if start > 1 else []
    head = read_history_dataset(turn.deps, history.encode(entry.id), min(start - 1, _LISTED)).lines if names else []
    return next((line for line in head if all(name in line for name in names[:_GLIMPSE])), "")


def which_dataset(turn: Turn, among: Sequence[Entry] = ()) -> Reply:
    """Asks the same again, with a button for each of these datasets, or else of the newest."""
    total = list_history_datasets(turn.deps, limit=1).total
    newest = list_history_datasets(turn.deps, offset=total - 8, limit=8).datasets
    offered = [OwnedHistory(turn.deps).view(entry) for entry in among[:8]] or newest[::-1]
    query = turn.deps.text("interpretation.ask_this") if turn.intent.datasets else turn.query
    choices = [Choice(label=f"{each.number}: {each.name}", query=query, active_dataset_id=each.id) for each in offered]
    code = "assistant.no_active_dataset" if choices else "assistant.empty_history"
    return Reply(turn.deps.text(code), AnswerMetadata(choices=choices))


def _before(page: Position | None) -> Position | None:
    first = 1 if page and page.dataset_id else 0
    if page is None or page.start <= first:
        return None
    return page.model_copy(update={"start": max(page.start - (page.count or _LINES), first)})


def _paged(turn: Turn, page: Position, onward: Position | None, number: int | None = None) -> AnswerMetadata:
    """A button spells out its page, so that it still means that page after others have been shown."""
    code = "assistant.ask_lines" if number else "assistant.ask_list"
    choices = [
        Choice(
            label=turn.deps.text(label),
            query=turn.deps.text(
                code, number=number, first=to.start + (not number), last=to.start + (to.count or 1) - 1
            ),
        )
        for label, to in (("assistant.next_page", onward), ("assistant.previous_page", _before(page)))
        if to
    ]
    return AnswerMetadata(page=page, next_page=onward, choices=choices)


def _fenced(text: str) -> str:
    """A fence longer than any run of backticks inside, so that the text cannot leave it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}text\n{text}\n{fence}"
