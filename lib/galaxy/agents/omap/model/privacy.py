"""Nothing of a dataset goes to a model, not even its name, unless the operator allows it and the user agrees."""

from galaxy.agents.omap.answer.interpreter import Interpreter
from galaxy.agents.omap.conversation import Turn
from galaxy.agents.omap.history.access import Entry, OwnedHistory


def withheld(turn: Turn, dataset_id: str) -> str | None:
    """The code of the reason why a dataset stays here. Consent covers the one that came with it, for one message."""
    if not turn.deps.runtime.settings.send_dataset_contents:
        return "model.contents_forbidden"
    return None if turn.context.consent and turn.context.active_dataset_id == dataset_id else "model.needs_consent"


def may_be_personal(history: OwnedHistory, entry: Entry) -> bool:
    return Interpreter(history, entry).is_candidate
