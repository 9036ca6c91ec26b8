"""The two tools through which the assistant, and a language model, see the current history."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from galaxy.exceptions import ObjectNotFound
from galaxy.model import HistoryDatasetAssociation as Hda
from galaxy.util import nice_size

from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.contents import NOT_TEXT, describe, text_chunks
from galaxy.agents.omap.history.paging import count_lines, page_of
from galaxy.agents.omap.views import DatasetPage, LinePage
from omap.core.errors import InputError

LONGEST_LIST = 500
_FIRST_READ = 2**18


def list_history_datasets(
    deps: OmapDependencies, *, offset: int = 0, limit: int = 50, hidden: bool = False
) -> DatasetPage:
    """The undeleted datasets, by number; those that the history hides only on request."""
    history = OwnedHistory(deps)
    shown = (~Hda.deleted,) if hidden else (~Hda.deleted, Hda.visible.is_(True))
    total = history.count(*shown)
    offset, limit = min(max(offset, 0), total), min(max(limit, 1), LONGEST_LIST)
    entries = history.entries(history.select_entries(*shown).order_by(Hda.hid, Hda.id).offset(offset).limit(limit))
    next_offset = offset + limit if offset + limit < total else None
    return DatasetPage(datasets=[history.view(entry) for entry in entries], total=total, next_offset=next_offset)


def read_history_dataset(
    deps: OmapDependencies, dataset_id: str | None = None, max_lines: int = 200, *, start_line: int = 1
) -> LinePage:
    """A page of a dataset's lines, or a summary of a binary one. With no id, it reads the active dataset."""
    history = OwnedHistory(deps)
    dataset_id = dataset_id or deps.active_dataset_id
    if not dataset_id:
        raise InputError("assistant.no_active_dataset")
    entry = history.by_id(dataset_id)
    hda = history.readable(entry)
    if describe(history, entry).kind in NOT_TEXT:
        created = f"{hda.create_time:%Y-%m-%d}"  # type: ignore[attr-defined]
        facts = {"datatype": entry.datatype, "size": nice_size(entry.size), "created": created}
        return LinePage(dataset=history.view(entry), summary=deps.text("assistant.binary_summary", **facts))
    start_line, max_lines = max(start_line, 1), min(max(max_lines, 1), deps.runtime.settings.max_lines)
    chunks = _chunks(history, entry, hda, lines_needed=start_line + max_lines)
    page = page_of(chunks, start_line=start_line, max_lines=max_lines)
    return LinePage(dataset=history.view(entry), start_line=start_line, **vars(page))


def lines_of(history: OwnedHistory, entry: Entry) -> int | None:
    """How many it has. None for a binary file."""
    return None if describe(history, entry).kind in NOT_TEXT else count_lines(text_chunks(history.path(entry)))


def _chunks(history: OwnedHistory, entry: Entry, hda: Any, *, lines_needed: int) -> Iterator[str]:
    # `get_data` cannot go on from where it stopped: it starts at a byte, counts characters, and rewrites line ends.
    # It also takes only plain UTF-8. So it serves the pages near the start, and the file serves the rest.
    # A dataset that only links to a file, as from a data library, is not in the object store at all.
    with suppress(UnicodeDecodeError, ObjectNotFound):
        head = history.app.object_store.get_data(hda.dataset, start=0, count=_FIRST_READ)
        if "\0" not in head and (len(head) < _FIRST_READ or head.count("\n") >= lines_needed):
            return iter([head.removeprefix("\ufeff")])
    return text_chunks(history.path(entry))
