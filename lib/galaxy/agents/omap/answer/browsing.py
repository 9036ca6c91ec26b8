"""Answers about the history's datasets themselves: what is there, and what is in one."""

import re

from galaxy.util import nice_size

from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.history.contents import describe
from galaxy.agents.omap.history.tools import list_history_datasets, read_history_dataset
from galaxy.agents.omap.views import AnswerMetadata, Choice, Position
from omap.io.markdown import escape, grid
from omap.stages import kind_title

_LISTED = 50
_LINES = 200
# A chat answer is stored for ever, and is no place for a chromosome.
_LONGEST_ANSWER = 60_000


def list_datasets(turn: Turn, position: Position | None = None) -> Reply:
    deps = turn.deps
    page = list_history_datasets(deps, offset=position.start if position else 0, limit=_LISTED)
    if not page.total:
        return Reply(deps.text("assistant.empty_history"))
    columns = deps.text("assistant.list_columns").split("|")
    rows = [(each.number, each.name, each.id, each.type, nice_size(each.size), each.state) for each in page.datasets]
    text = f"{deps.text('assistant.listed', total=page.total, shown=len(rows))}\n\n{grid(columns, rows)}"
    return Reply(text, _onward(turn, Position(start=page.next_offset) if page.next_offset else None))


def read_dataset(turn: Turn, position: Position | None = None) -> Reply:
    deps, intent = turn.deps, turn.intent
    history = OwnedHistory(deps)
    entries = [history.by_id(position.dataset_id)] if position and position.dataset_id else turn.mentioned(history)
    if not entries:
        return which_dataset(turn)
    start = position.start if position else intent.start_line or 1
    count = intent.max_lines or (position.count if position else None) or _LINES
    page = read_history_dataset(deps, history.encode(entries[0].id), count, start_line=start)
    content = describe(history, entries[0])
    heading = escape(
        deps.text(
            "assistant.dataset_is",
            number=page.dataset.number,
            name=page.dataset.name,
            kind=kind_title(content.kind),
            size=nice_size(page.dataset.size),
        )
    )
    if page.summary is not None:
        return Reply(f"{heading}\n\n{escape(page.summary)}", AnswerMetadata(datasets=[page.dataset]))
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
    notes += [deps.text("assistant.lines_cut", lines=cut)] if cut else []
    onward = Position(dataset_id=page.dataset.id, start=last + 1, count=count) if has_more else None
    text = "\n\n".join([heading, _fenced("\n".join(lines)), " ".join(notes)])
    wants_lines = position or intent.start_line or intent.max_lines
    return Reply(text, _onward(turn, onward), may_be_reworded=not wants_lines, quotes=entries[:1])


def next_page(turn: Turn) -> Reply:
    position = next((each.next_page for each in reversed(turn.earlier) if each.action in ("list", "read")), None)
    if position is None:
        return Reply(turn.deps.text("assistant.no_next_page"))
    return read_dataset(turn, position) if position.dataset_id else list_datasets(turn, position)


def which_dataset(turn: Turn) -> Reply:
    """Asks the same again, with a button for each of the newest datasets."""
    total = list_history_datasets(turn.deps, limit=1).total
    newest = list_history_datasets(turn.deps, offset=total - 8, limit=8).datasets
    choices = [
        Choice(label=f"{each.number}: {each.name}", query=turn.query, active_dataset_id=each.id)
        for each in reversed(newest)
    ]
    code = "assistant.no_active_dataset" if choices else "assistant.empty_history"
    return Reply(turn.deps.text(code), AnswerMetadata(choices=choices))


def _onward(turn: Turn, position: Position | None) -> AnswerMetadata:
    label = turn.deps.text("assistant.next_page")
    return AnswerMetadata(next_page=position, choices=[Choice(label=label, query=label)] if position else [])


def _fenced(text: str) -> str:
    """A fence longer than any run of backticks inside, so that the text cannot leave it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}text\n{text}\n{fence}"
