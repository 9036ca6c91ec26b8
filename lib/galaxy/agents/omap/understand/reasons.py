"""The reason that follows an order. It is known by its form, a statement with a subject, and not by what it says."""

import re
from typing import NamedTuple

from galaxy.agents.omap.understand.cues import Kind, cue, says
from galaxy.agents.omap.understand.figures.lexicon import declared
from galaxy.agents.omap.understand.mentions import mentions_in
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.parser import parameters_in
from galaxy.agents.omap.understand.spelling import normalised
from omap.catalogue import find_family

_BORDER = re.compile(
    r"(?:[,.](?!\d)(?:\s|(?=[一-鿿]))|;(?!\d)|[，。；]| [-–—] |—+)\s*| (?=(?:because|since|cause) )|(?=因为)"
)
_MAY_ASK = ("question", "condition", "deferral", "veto", "asks_for_more", "undecided")
_MOST_BORDERS = 6


class Reasoned(NamedTuple):
    order: str
    reason: str


def reasoned(message: str) -> Reasoned | None:
    """None unless all that follows the order only tells something."""
    borders = list(_BORDER.finditer(message))[:_MOST_BORDERS] if plain(message) else []
    for border in borders:
        order, reason = message[: border.start()].strip(), message[border.end() :].strip(" .。!！")
        is_quoted = order.count('"') % 2 or order.count("“") != order.count("”")
        if order and not is_quoted and all(map(only_tells, filter(None, _BORDER.split(reason)))) and reason:
            return None if _names_another(order, reason) else Reasoned(order, reason)
    return None


def only_tells(clause: str) -> bool:
    """Whether it is a statement that gives no value, and so can be no part of an order."""
    text = plain(clause).strip()
    if "?" in text or says(text, *_MAY_ASK) or parameters_in(cue("them").sub("", text)):
        return False
    has_a_verb = says(text, "comment", "complaint", "past", "completed", "hearsay", "opinion")
    return bool(cue("has_a_subject").match(text) or (has_a_verb and cue("may_be_a_subject").match(text)))


def _names_another(order: str, reason: str) -> bool:
    """A family, a species, a figure or a subject that the order does not name may be what it is for."""

    def named(text: str) -> set[str]:
        mentions = mentions_in(normalised(text))
        figures = {one.one("named_figure") for one in declared().tokens(text) if one.has("named_figure")}
        families = {one.name for one in mentions if one.kind == Kind.FAMILY and find_family(one.name)}
        return figures | families | {one.name for one in mentions if one.kind in (Kind.SPECIES, Kind.DATASET)}

    genes, told_of = (
        [one for one in mentions_in(normalised(text)) if one.kind == Kind.GENE] for text in (order, reason)
    )
    if any(one.start == 0 and not any(own.name.endswith(one.name) for own in genes) for one in told_of):
        return True
    # An order that names its genes leaves no doubt of its study.
    return bool(named(reason) - named(order)) and not (genes and not says(plain(reason), "a_figure", "drawn_part"))
