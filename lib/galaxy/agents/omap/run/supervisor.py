"""Keeps runs going with no browser open, and takes them up again after a restart. Each web worker has one."""

import json
import logging
import threading

from galaxy.managers.chat import ChatManager
from galaxy.model import History, Job, User
from galaxy.work.context import WorkRequestContext
from sqlalchemy import select

from galaxy.agents.omap.conversation import Reply, past_turns
from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.history.access import NotFoundError, OwnedHistory
from galaxy.agents.omap.history.ledger import UNDER_WAY, Ledger
from galaxy.agents.omap.run.advance import advance
from galaxy.agents.omap.run.run_view import RunPresenter
from galaxy.agents.omap.run.state import Run
from galaxy.agents.omap.runtime import Runtime
from galaxy.agents.omap.sessions import galaxy_session
from galaxy.agents.omap.store.lease import HistoryBusyError
from galaxy.agents.omap.views import AnswerMetadata
from galaxy.agents.omap.warming import open_ahead

log = logging.getLogger(__name__)

PAUSE_SECONDS = 0.5


class Supervisor(threading.Thread):
    def __init__(self, runtime: Runtime) -> None:
        super().__init__(name="omap-supervisor", daemon=True)
        self.runtime = runtime
        self._stopping = False

    def stop(self) -> None:
        self._stopping = True
        self.runtime.wake.set()
        self.join(timeout=30)

    def run(self) -> None:
        while not self._stopping:
            self.runtime.wake.clear()
            try:
                runs = self.runtime.store.unsettled_runs()
            except Exception:
                # The database may be away for a while. The thread must be there when it is back.
                log.exception("Cannot read the runs")
                runs = []
            for run in runs:
                if not self._stopping:
                    self._attend(run)
            self.runtime.wake.wait(PAUSE_SECONDS if runs else 4 * PAUSE_SECONDS)

    def _attend(self, run: Run) -> None:
        try:
            with galaxy_session(self.runtime.app) as session:
                states = session.scalars(select(Job.state).where(Job.id.in_([step.job_id for step in run.steps]))).all()
                if not _only_waits(run, set(states)):
                    self._advance(run, session.get_one(User, run.user_id), session.get_one(History, run.history_id))
        except HistoryBusyError:
            pass  # Another worker has it.
        except Exception:
            # One run's trouble, or a full disk, must not stop the others. The next pass tries again.
            log.exception("Cannot advance run %s", run.id)
            self.runtime.wake.wait(5)

    def _advance(self, stale: Run, user: User, model: History) -> None:
        app, store = self.runtime.app, self.runtime.store
        trans = WorkRequestContext(app, user=user, history=model)
        history_id = app.security.encode_id(stale.history_id)
        deps = OmapDependencies.of(self.runtime, trans, history_id=history_id, language=stale.language)
        with store.lease(stale.history_id, patience=0) as lease:
            run = store.run(stale.id)
            assert run is not None
            try:
                history = OwnedHistory(deps)
            except NotFoundError:
                # The history was deleted.
                run.state = "cancelled" if run.state == "running" else run.state
                store.save(run)
                history = None
            if history:
                advance(history, run, lease)
            if run.state != "running":
                for exchange_id in store.notices_for(run.id):
                    if history:
                        _announce(history, run, exchange_id)
                    store.remove_notice(run.id, exchange_id)
                open_ahead(deps)


def _only_waits(run: Run, states: set[str]) -> bool:
    """Most passes end here, after one query."""
    to_submit = any(step.is_unsubmitted and not step.declaration.waits for step in run.steps)
    return run.state == "running" and not to_submit and bool(states & UNDER_WAY) and states <= UNDER_WAY | {"ok"}


def _announce(history: OwnedHistory, run: Run, exchange_id: int) -> None:
    chats, trans = ChatManager(), history.deps.trans
    exchange = chats.get_exchange_by_id(trans, exchange_id)
    if exchange is None:
        return
    view = RunPresenter(Ledger(history), run).view()
    last = past_turns(exchange)[-1:]
    if last and (last[0].metadata.outcome_of, last[0].response) == (run.id, view.outcome):
        return  # It was written just before a crash, or a retry has ended as the run did before.
    choices = [choice for stage in view.stages for issue in stage.issues for choice in issue.choices]
    metadata = AnswerMetadata(language=run.language, history_id=view.history_id, outcome_of=run.id, choices=choices)
    response = Reply(view.outcome or "", metadata).as_response()
    message = {"response": response.content, "agent_type": response.agent_type, "agent_response": response.model_dump()}
    chats.add_message(trans, exchange_id, json.dumps(message))
