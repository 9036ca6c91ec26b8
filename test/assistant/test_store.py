from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from galaxy.agents.omap.run.state import Run
from galaxy.agents.omap.store import Store, lease, tables
from support import ROOT

FIRST_RUN = ROOT / "test/stored/run.format1.json"


@pytest.fixture
def store(tmp_path):
    store = Store(f"sqlite:///{tmp_path / 'omap.sqlite'}")
    store.migrate(lock=tmp_path / "lock")
    return store


def test_the_migrations_build_the_declared_tables_and_no_other(store):
    with store.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "omap_alembic_version"})
        assert compare_metadata(context, tables.metadata) == []
    # Galaxy's migration check breaks on a foreign revision in `alembic_version`, should the database be shared.
    assert all(name.startswith("omap_") for name in inspect(store.engine).get_table_names())


def test_a_run_in_the_first_format_opens_whole(store, tmp_path):
    run = Run.model_validate_json(FIRST_RUN.read_text(encoding="utf-8"), extra="forbid")
    store.save(run)
    store.migrate(lock=tmp_path / "lock")
    assert store.runs_in(run.history_id) == [run]
    assert [step.stage for step in run.steps] == ["prepare", "identify", "pep"]


def test_a_history_has_one_holder_at_a_time(store):
    with store.lease(1), store.lease(2), pytest.raises(lease.HistoryBusyError), store.lease(1, patience=0):
        pass
    with store.lease(1, patience=0) as held:
        held.renew()


def test_a_lapsed_lease_is_taken_over_and_its_holder_must_stop(store, monkeypatch):
    monkeypatch.setattr(lease, "TERM", timedelta(seconds=-1))
    with store.lease(1) as lapsed, store.lease(1, patience=0), pytest.raises(lease.HistoryBusyError):
        lapsed.renew()
