"""The only door to a history and its datasets.

A Galaxy's datasets may be public, and then its own access checks pass for a stranger. The history must be the user's
own as well, and the dataset must be in it.
"""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from galaxy.exceptions import MessageException, ObjectNotFound
from galaxy.model import Dataset, History
from galaxy.model import HistoryDatasetAssociation as Hda
from sqlalchemy import ColumnElement, Select, func, select, update

from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.views import DatasetView
from omap.core.errors import InputError

# The largest id that every database takes as a parameter.
_LARGEST_ID = 2**31 - 1


class NotFoundError(InputError):
    """Says the same of what does not exist and of what is another user's."""


@dataclass(frozen=True)
class Entry:
    """A dataset of the history, without Galaxy's heavy object."""

    id: int
    number: int
    name: str
    datatype: str
    deleted: bool
    visible: bool
    # Copies of an entry, in this history or another, share it.
    dataset_id: int
    state: str
    size: int
    job_id: int | None

    @classmethod
    def from_row(cls, row: Any) -> "Entry":
        hda_id, number, name, datatype, deleted, visible, dataset_id, state, size, job_id, *_ = row
        name, size = name or "", int(size or 0)
        return cls(hda_id, number or 0, name, datatype, deleted, visible, dataset_id, state, size, job_id)


class OwnedHistory:
    def __init__(self, deps: OmapDependencies) -> None:
        if not deps.history_id:
            raise NotFoundError("assistant.no_history")
        if deps.dataset_manager is None:
            raise InputError("assistant.no_dataset_manager")
        self.deps = deps
        self.app = deps.runtime.app
        self.session = deps.trans.sa_session
        self._datasets = deps.dataset_manager
        self.id = self._decode(deps.history_id, "assistant.unknown_history")
        try:
            self.model: History = self.app.history_manager.get_owned(self.id, deps.user)
        except MessageException:
            raise NotFoundError("assistant.unknown_history") from None
        # Galaxy counts an administrator as the owner of everything.
        if self.model.user_id != deps.user.id:
            raise NotFoundError("assistant.unknown_history")
        if self.model.deleted:
            raise NotFoundError("assistant.deleted_history")

    def encode(self, number: int) -> str:
        return self.app.security.encode_id(number)

    def select_entries(self, *conditions: ColumnElement[bool]) -> Select[Any]:
        columns = (Hda.id, Hda.hid, Hda.name, Hda.extension, Hda.deleted, Hda.visible, Hda.dataset_id)
        query = select(*columns, Dataset.state, Dataset.file_size, Dataset.job_id)
        return query.join(Dataset, Dataset.id == Hda.dataset_id).where(Hda.history_id == self.id, *conditions)

    def entries(self, query: Select[Any]) -> list[Entry]:
        return [Entry.from_row(row) for row in self.session.execute(query)]

    def count(self, *conditions: ColumnElement[bool]) -> int:
        return self.session.scalar(select(func.count(Hda.id)).where(Hda.history_id == self.id, *conditions))

    def mark_discarded(self, dataset_ids: Collection[int]) -> None:
        self.session.execute(update(Dataset).where(Dataset.id.in_(dataset_ids)).values(state="discarded"))
        self.session.commit()

    def by_id(self, encoded_id: str) -> Entry:
        return self._one(Hda.id == self._decode(encoded_id, "assistant.unknown_dataset"))

    def by_number(self, number: int) -> Entry:
        return self._one(Hda.hid == min(number, _LARGEST_ID))

    def holding(self, dataset_id: int) -> Entry | None:
        """The undeleted entry of a Dataset."""
        query = self.select_entries(Hda.dataset_id == dataset_id, ~Hda.deleted).order_by(Hda.id).limit(1)
        return next(iter(self.entries(query)), None)

    def readable(self, entry: Entry) -> Hda:
        """Galaxy's object for an entry, once every check has passed."""
        try:
            hda = self.app.hda_manager.get_accessible(entry.id, self.deps.user)
            # This manager takes a Dataset's id. Given the entry's own id, it would check another file.
            self._datasets.get_accessible(hda.dataset_id, self.deps.user)
        except MessageException:
            raise NotFoundError("assistant.unknown_dataset") from None
        if hda.deleted or hda.dataset.purged:
            raise InputError("assistant.deleted_dataset", number=entry.number)
        if hda.state != "ok":
            code = "assistant.failed_dataset" if hda.state == "error" else "assistant.unfinished_dataset"
            raise InputError(code, number=entry.number, state=str(hda.state))
        return hda

    def path(self, entry: Entry) -> Path:
        """An object store that only caches its files here fetches the whole file for this."""
        path = self.place(entry, fetch=True)
        if not path.is_file():
            raise InputError("assistant.lost_dataset", number=entry.number)
        return path

    def place(self, entry: Entry, *, fetch: bool = False) -> Path:
        """Where the file is, or would be once it had been fetched."""
        try:
            name = self.readable(entry).get_file_name(sync_cache=fetch)
        except ObjectNotFound:
            name = ""
        if not name:
            raise InputError("assistant.lost_dataset", number=entry.number)
        return Path(name)

    def view(self, entry: Entry) -> DatasetView:
        return DatasetView(
            id=self.encode(entry.id),
            number=entry.number,
            name=entry.name,
            type=entry.datatype,
            size=entry.size,
            state=entry.state,
            visible=entry.visible,
        )

    def _one(self, condition: ColumnElement[bool]) -> Entry:
        # A converted copy, or a job that was run again, may share its number with a hidden or deleted entry.
        found = self.entries(self.select_entries(condition).order_by(Hda.deleted, Hda.visible.desc(), Hda.id).limit(1))
        if not found:
            raise NotFoundError("assistant.unknown_dataset")
        return found[0]

    def _decode(self, encoded_id: str, complaint: str) -> int:
        try:
            number = self.app.security.decode_id(encoded_id[:64])
        except MessageException:
            raise NotFoundError(complaint) from None
        if not 0 < number <= _LARGEST_ID:
            raise NotFoundError(complaint)
        return number
