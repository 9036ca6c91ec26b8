"""A wish for the last answer, or for this one, in the other language."""

from typing import NamedTuple

from galaxy.agents.omap.conversation import PastTurn
from galaxy.agents.omap.understand.cues import cue, says
from galaxy.agents.omap.understand.follow_up import language_wished
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.parser import parse_intent_from_query
from omap.core.messages import Language

# Answering these again starts and changes nothing.
_ONLY_TOLD = ("question", "results", "paper", "read", "list", "status", "diagnose", "plan", "help")
_LONGEST = 200


class Again(NamedTuple):
    query: str
    # The conversation as it stood when that was asked.
    past: list[PastTurn]
    language: Language


def asked_again(query: str, past: list[PastTurn]) -> Again | None:
    if len(query) <= _LONGEST and (wish := cue("language_wish").search(query)) and not language_wished(query):
        # "Summarise the results in Chinese". A report's language is a setting.
        rest = query.replace(wish[0], "").strip()
        intent, language = parse_intent_from_query(rest), language_wished(wish[0])
        is_told = intent.action in ("question", "results") and "report" not in intent.stages
        return Again(rest, past, language) if language and is_told and not says(plain(rest), "a_figure") else None
    places = [place for place, one in enumerate(past) if not language_wished(one.query)]
    if not (places and (language := language_wished(query))):
        return None
    last = past[places[-1]]
    told = last.metadata
    if told.action not in _ONLY_TOLD or told.run_id or told.outcome_of:
        return None
    if told.datasets and says(plain(query), "one_more_of_it"):
        # It is the file that is wanted in that language.
        return None
    return Again(last.query, past[: places[-1]], language)
