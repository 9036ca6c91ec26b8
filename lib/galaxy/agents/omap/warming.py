"""Loads what a first message would otherwise wait for."""

import logging

from galaxy.model import User
from galaxy.work.context import WorkRequestContext

from galaxy.agents.omap.answer import knowledge
from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.history.ledger import Ledger
from galaxy.agents.omap.history.studies import held_studies
from galaxy.agents.omap.intent import parse_intent_from_query
from galaxy.agents.omap.runtime import Runtime
from galaxy.agents.omap.sessions import galaxy_session
from galaxy.agents.omap.understand import files, record
from galaxy.agents.omap.understand.cues import compile_cues
from galaxy.agents.omap.understand.figures import lexicon
from galaxy.agents.omap.understand.questions import vocabulary
from galaxy.agents.omap.understand.questions.message import read_message
from omap.core.errors import OmapError

log = logging.getLogger(__name__)

_STUDIES_AHEAD = 3


def warm() -> None:
    knowledge.warm()
    vocabulary.warm()
    lexicon.declared()
    files.file_words()
    record.table_names()
    compile_cues()
    parse_intent_from_query("帮我鉴定拟南芥 SPL 家族，然后做理化性质分析")


def open_ahead(deps: OmapDependencies) -> None:
    """Has the history's latest studies opened while the user reads or types. It does not wait for that."""
    deps.runtime.background.submit(_open, deps.runtime, deps.user.id, deps.history_id)


def _open(runtime: Runtime, user_id: int, history_id: str | None) -> None:
    try:
        with galaxy_session(runtime.app) as session:
            trans = WorkRequestContext(runtime.app, user=session.get_one(User, user_id))
            ledger = Ledger(OwnedHistory(OmapDependencies.of(runtime, trans, history_id=history_id)))
            for held in held_studies(ledger)[:_STUDIES_AHEAD]:
                with held.opened() as opened:
                    read_message("哪个蛋白最长", opened.vocabulary, [])
    except OmapError:
        pass  # A question will meet the same error, and tell the user of it.
    except Exception:
        # Nobody waits for this thread's result.
        log.exception("Cannot open the studies of history %s", history_id)
