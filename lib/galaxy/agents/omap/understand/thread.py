"""Which of the conversation's turns a message goes on from."""

from collections.abc import Sequence

from galaxy.agents.omap.conversation import PastTurn, Turn
from galaxy.agents.omap.understand.cues import is_only, says
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.reasons import reasoned

_MOST_ASIDES = 3


def without_outcomes(past: Sequence[PastTurn]) -> list[PastTurn]:
    """The news that a run has ended joins the answer that started it. It is a turn only while its buttons are due."""
    kept: list[PastTurn] = []
    for one in past:
        run_id = one.metadata.outcome_of
        if not run_id or (one is past[-1] and one.metadata.choices):
            kept.append(one)
        elif kept and kept[-1].metadata.run_id == run_id:
            query, response, answer = kept[-1]
            kept[-1] = PastTurn(
                query, f"{response}\n\n{one.response}", answer.model_copy(update={"done_run_id": run_id})
            )
    return kept


def before_asides(query: str, past: Sequence[PastTurn]) -> list[PastTurn]:
    """Less the last turns, where they only agreed, turned a page or, for an order, asked how far a run has come."""
    text, kept = plain(query), [one for one in past if not one.metadata.outcome_of]
    is_an_order = says(text, "verb", "change", "drop", "add", "corrects") and not says(text, "question")

    def is_aside(one: PastTurn) -> bool:
        answer = one.metadata
        if answer.action == "confirm" and not answer.choices:
            return True
        if answer.action == "status":
            return bool(is_an_order and answer.run_id)
        return says(text, "leans_back") and is_only(plain(one.query), "turns_a_page") and answer.action != "run"

    return [*kept[:-_MOST_ASIDES], *(one for one in kept[-_MOST_ASIDES:] if not is_aside(one))]


def last_change(past: Sequence[PastTurn]) -> PastTurn | None:
    """The order that started jobs, if no more than one answer has come since, and that was of no other order."""
    for one in reversed([one for one in past if not one.metadata.outcome_of][-2:]):
        if one.metadata.action in ("run", "clarify", "cancel", "undo", "redo"):
            return one if one.metadata.action == "run" and one.metadata.stages_to_run else None
    return None


def follows_rows(turn: Turn) -> bool:
    return turn.follows_a_table and not tells_a_method(turn.past[-1])


def tells_a_method(turn: PastTurn) -> bool:
    """Whether its answer came from the record of one stage, and from no table."""
    return turn.metadata.action == "results" and len(turn.metadata.stages) == 1 and not turn.metadata.tables


def message_of(turn: PastTurn) -> str:
    """Less the reason that was given for it."""
    message = turn.metadata.whole or turn.query
    found = reasoned(message) if turn.metadata.run_id and turn.metadata.action == "run" else None
    return found.order if found else message
