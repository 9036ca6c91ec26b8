"""Whether a question is one that a general article can answer."""

import re

from galaxy.agents.omap.understand.cues import cue, says
from galaxy.agents.omap.understand.model import Intent
from galaxy.agents.omap.understand.pages import plain


def is_of_the_study(query: str, intent: Intent) -> bool:
    """Whether it asks what was done or found here."""
    text = plain(query)
    if says(text, "advice"):
        return False
    return says(text, "what_was_done") or bool(intent.species and intent.stages and not says(text, "in_general"))


def points_back(query: str) -> bool:
    """Whether its subject is a pronoun. One in a later clause has its noun in the message."""
    first = re.split(r"[,;?]|(?<=\w) and (?=how|wh|is|are|do|can)", plain(query))[0]
    return says(cue("empty_pronoun").sub(" ", first), "pronoun")


def is_elliptical(query: str) -> bool:
    return says(plain(query), "only_a_subject")
