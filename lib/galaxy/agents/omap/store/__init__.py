"""The plugin's own database."""

import fcntl
import json
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from sqlalchemy import ColumnElement, create_engine, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from galaxy.agents.omap.run.state import Run
from galaxy.agents.omap.store.lease import Lease
from galaxy.agents.omap.store.tables import lessons, notices, runs


class Store:
    def __init__(self, url: str) -> None:
        options = {"timeout": 30} if url.startswith("sqlite") else {}
        self.engine = create_engine(url, connect_args=options, pool_pre_ping=True, max_overflow=50)

    def migrate(self, *, lock: Path) -> None:
        """Web workers start together, so they take turns."""
        config = Config()
        config.set_main_option("script_location", "galaxy.agents.omap.store:migrations")
        with lock.open("w") as turn:
            fcntl.flock(turn, fcntl.LOCK_EX)
            with self.engine.begin() as connection:
                if self.engine.dialect.name == "sqlite":
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                config.attributes["connection"] = connection
                command.upgrade(config, "head")

    def lease(self, history_id: int, *, patience: float = 30) -> AbstractContextManager[Lease]:
        return Lease(self.engine, history_id).held(patience=patience)

    def save(self, run: Run) -> None:
        """Only under the lease of the run's history."""
        row = {"state": run.state, "created": run.created, "body": run.model_dump_json()}
        with self.engine.begin() as connection:
            if not connection.execute(update(runs).where(runs.c.id == run.id).values(row)).rowcount:
                keys = run.model_dump(include={"id", "user_id", "history_id"})
                connection.execute(insert(runs).values(row | keys))

    def run(self, run_id: str) -> Run | None:
        return next(iter(self._runs(runs.c.id == run_id)), None)

    def runs_in(self, history_id: int) -> list[Run]:
        """The latest, newest first."""
        return self._runs(runs.c.history_id == history_id, limit=50)

    def unsettled_runs(self) -> list[Run]:
        """Those that are under way, or whose outcome a conversation still lacks."""
        return self._runs((runs.c.state == "running") | runs.c.id.in_(select(notices.c.run_id)))

    def count_running(self, user_id: int) -> int:
        with self.engine.connect() as connection:
            mine = (runs.c.state == "running") & (runs.c.user_id == user_id)
            return connection.execute(select(func.count()).where(mine)).scalar_one()

    def _runs(self, condition: ColumnElement[bool], *, limit: int | None = None) -> list[Run]:
        query = select(runs.c.body).where(condition).order_by(runs.c.created.desc()).limit(limit)
        with self.engine.connect() as connection:
            return [Run.model_validate_json(body) for body in connection.scalars(query)]

    def add_notice(self, run_id: str, exchange_id: int) -> None:
        with suppress(IntegrityError), self.engine.begin() as connection:
            connection.execute(insert(notices).values(run_id=run_id, exchange_id=exchange_id))

    def notices_for(self, run_id: str) -> list[int]:
        with self.engine.connect() as connection:
            return list(connection.scalars(select(notices.c.exchange_id).where(notices.c.run_id == run_id)))

    def remove_notice(self, run_id: str, exchange_id: int) -> None:
        with self.engine.begin() as connection:
            connection.execute(delete(notices).filter_by(run_id=run_id, exchange_id=exchange_id))

    def lessons_of(self, user_id: int) -> dict[tuple[str, str], Any]:
        """By kind and subject."""
        with self.engine.connect() as connection:
            rows = connection.execute(select(lessons).filter_by(user_id=user_id))
            return {(row.kind, row.subject): json.loads(row.value) for row in rows}

    def learn(self, user_id: int, kind: str, subject: str, value: object) -> None:
        key = {"user_id": user_id, "kind": kind, "subject": subject}
        # Two runs may teach the same lesson at once; either will do.
        with suppress(IntegrityError), self.engine.begin() as connection:
            connection.execute(delete(lessons).filter_by(**key))
            connection.execute(insert(lessons).values(**key, value=json.dumps(value)))

    def forget(self, user_id: int) -> int:
        with self.engine.begin() as connection:
            return connection.execute(delete(lessons).filter_by(user_id=user_id)).rowcount
