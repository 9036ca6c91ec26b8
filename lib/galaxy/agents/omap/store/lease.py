"""One process at a time plans and submits for a history, however many web workers there are."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import uuid4

from sqlalchemy import Engine, delete, insert, update
from sqlalchemy.exc import IntegrityError

from galaxy.agents.omap.run.state import now
from galaxy.agents.omap.store.tables import leases
from omap.core.errors import ResourceError

# How long a killed process keeps the others waiting.
TERM = timedelta(seconds=60)


class HistoryBusyError(ResourceError):
    def __init__(self) -> None:
        super().__init__("assistant.busy")


class Lease:
    def __init__(self, engine: Engine, history_id: int) -> None:
        self._engine = engine
        self._history_id = history_id
        self._holder = uuid4().hex
        self._mine = (leases.c.history_id == history_id) & (leases.c.holder == self._holder)

    @contextmanager
    def held(self, *, patience: float) -> Iterator["Lease"]:
        deadline = time.monotonic() + patience
        while not self._take():
            if time.monotonic() >= deadline:
                raise HistoryBusyError
            time.sleep(0.05)
        try:
            yield self
        finally:
            with self._engine.begin() as connection:
                connection.execute(delete(leases).where(self._mine))

    def renew(self) -> None:
        """Call before each thing that must not be done twice."""
        with self._engine.begin() as connection:
            if not connection.execute(update(leases).where(self._mine).values(expires=now() + TERM)).rowcount:
                raise HistoryBusyError

    def _take(self) -> bool:
        lapsed = (leases.c.history_id == self._history_id) & (leases.c.expires < now())
        row = {"history_id": self._history_id, "holder": self._holder, "expires": now() + TERM}
        try:
            with self._engine.begin() as connection:
                connection.execute(delete(leases).where(lapsed))
                connection.execute(insert(leases).values(row))
        except IntegrityError:
            return False
        return True
