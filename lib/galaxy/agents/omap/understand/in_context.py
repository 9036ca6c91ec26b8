"""A message, read in the light of the conversation's last order or request for a file."""

import re
from collections.abc import Sequence

from galaxy.agents.omap.conversation import PastTurn
from galaxy.agents.omap.understand.cues import expand, says
from galaxy.agents.omap.understand.follow_up import Errand, FollowUp
from galaxy.agents.omap.understand.model import Intent
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.parser import LONGEST_REQUEST, parameters_in, parse_intent_from_query
from galaxy.agents.omap.understand.spelling import normalised

_MOST_ORDERS = 3
_LINK = r"(?:[,;] ?(?:and |but |但是?)?| and | but )"
_ASIDES = [
    re.compile(expand(pattern), re.IGNORECASE)
    for pattern in (
        rf"(?P<aside>{{left_alone}}){_LINK}(?P<rest>.+)",
        rf"(?P<rest>.+?){_LINK}(?P<aside>{{left_alone}})[.!]?",
        r"(?P<aside>[^,.]{2,20})[,.] ?(?:还是)?(?P<rest>.+)",
    )
]


def read_in_context(query: str, past: Sequence[PastTurn]) -> Intent:
    past = [one for one in past if not one.metadata.outcome_of]
    if past and past[-1].metadata.action == "read" and says(plain(query), "a_step_back"):
        # While a file is being read, it undoes nothing.
        page = "previous page" if query.isascii() else "上一页"
        return parse_intent_from_query(page).model_copy(update={"whole": page})
    after = _last_order(past[-_MOST_ORDERS:])
    intent = parse_intent_from_query(query, after=after)
    if past and not after and intent.action in ("clarify", "other") and (meant := _after_a_doubt(query, past[-1])):
        return meant
    if (intent.action != "run" or intent.left_over) and (rest := _without_an_aside(query, after)):
        return rest
    follow_up = FollowUp.of(query) if past and not says(plain(query), "their_settings") else None
    if not follow_up:
        return intent
    if again := _put_again(follow_up, past[-1], after):
        return again.model_copy(update={"language": intent.language or past[-1].metadata.language})
    # By itself, "same for SPL" would repeat the history's last run, which is not what was just spoken of.
    is_unasked = intent.action == "run" and follow_up.is_bare and not (after and intent.stages and not intent.follow_up)
    return intent.model_copy(update={"action": "clarify"}) if is_unasked else intent


def _without_an_aside(query: str, after: Intent | None) -> Intent | None:
    """What stands beside "never mind" or "leave the tree as it is", if it does leave that alone."""
    text = normalised(query) if len(query) <= LONGEST_REQUEST else ""
    for found in filter(None, (pattern.fullmatch(text) for pattern in _ASIDES)):
        aside = found["aside"].lower()
        if not says(aside, "left_alone", "second_thought"):
            continue
        kept, rest = parse_intent_from_query(found["aside"]), parse_intent_from_query(found["rest"], after=after)
        if says(aside, "second_thought"):
            is_apart = rest.action in ("results", "read", "list", "question") and not rest.remarks
        else:
            is_apart = rest.action in ("run", "clarify") and bool(rest.stages) and not (rest.full or rest.every_family)
            is_new = rest.family and kept.family and kept.family not in (rest.family, *rest.more_families)
            # New members change every result.
            is_touched = (
                kept.family or {*kept.stages} & {*rest.stages} or "identify" in (*rest.stages, *rest.parameters)
            )
            is_apart &= bool(is_new or not is_touched) and not rest.remarks
        if is_apart:
            return rest.model_copy(update={"whole": found["rest"]})
    return None


def _last_order(past: Sequence[PastTurn]) -> Intent | None:
    if not past or _errand(past[-1]) != "order" or past[-1].metadata.action != "run":
        return None
    return parse_intent_from_query(_message(past[-1]), after=_last_order(past[:-1]))


def _after_a_doubt(query: str, last: PastTurn) -> Intent | None:
    """An order may leave out the setting that was just asked about, or the genes that a button offers to drop."""
    asked, offers = parse_intent_from_query(last.query), [one.request for one in last.metadata.choices if one.request]
    if len(offers) == 1:
        stages, parameters = offers[0].stages, offers[0].parameters
    elif asked.action == "question" and not last.metadata.table:
        stages, parameters = asked.stages, parameters_in(last.query)
    else:
        return None
    intent = parse_intent_from_query(query, after=Intent(action="run", stages=stages, parameters=parameters))
    is_whole = intent.action == "run" and intent.parameters and not intent.left_over
    # After an article, 那 1500 呢 and "or 2000" go on asking.
    if not (is_whole and says(plain(query), "change", "drop", "verb")):
        return None
    family = next((one.family for one in offers), None) or asked.family
    return intent.model_copy(update={"family": intent.family or family})


def _message(turn: PastTurn) -> str:
    return turn.metadata.whole or turn.query


def _errand(turn: PastTurn) -> Errand | None:
    answer = turn.metadata
    if answer.figures or any(one.request and one.request.is_only_a_look for one in answer.choices):
        return "figure"
    if answer.action == "run" or (answer.action == "clarify" and any(one.request for one in answer.choices)):
        return "order"
    return "file" if answer.action == "list" or (answer.action in ("read", "results") and not answer.topic) else None


def _put_again(follow_up: FollowUp, last: PastTurn, after: Intent | None) -> Intent | None:
    errand, message = _errand(last), _message(last)
    whole = follow_up.whole(message, errand) if errand and len(message) <= LONGEST_REQUEST else None
    if not whole:
        return None
    before, intent = (parse_intent_from_query(text, after=after) for text in (message, whole))
    if errand == "file" and (before.datasets or (before.action == "list" and not (before.stages or before.family))):
        return None
    # Another stage does not take this one's settings, and its word may have been the order's only verb.
    is_changed = intent.action != before.action or (intent.stages != before.stages and before.parameters)
    if errand == "order" and (is_changed or len(intent.left_over) > len(before.left_over)):
        return None
    is_offered = intent.action == "run" and errand == "order" and follow_up.is_doubtful
    return intent.model_copy(update={"whole": whole, "action": "clarify" if is_offered else intent.action})
