"""Sets aside the numbers of a statement that is to be checked, so that they pick nothing."""

import re

from galaxy.agents.omap.understand.questions.heads import is_kind
from galaxy.agents.omap.understand.questions.sentence import (
    ENDS,
    Made,
    Rules,
    Sentence,
    is_genes,
    merged,
    things,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

rules = Rules()
_MODIFIERS = ("choice", "class", "having_it", "total")


@rules.on("number:first number")
def _out_of_all(s: Sentence, first: Token, number: Token) -> Made:
    """ "8 of 33"."""
    is_all = number.one("number") == len(s.vocabulary.members) and s.gap(first, number)
    return [first] if is_all and s.frame.has("claim") else None


class _Written(float):
    """0.70 is more exact than 0.7."""

    text: str

    def __str__(self) -> str:
        return self.text


@rules.on("number")
def _as_written(number: Token) -> Made:
    if not re.fullmatch(r"-?\d+\.\d*0", number.text):
        return None
    value = _Written(number.text)
    value.text = number.text
    return Sense("number", value)


@rules.on("not:no")
def _none(s: Sentence, no: Token) -> Made:
    """ "No gene is intronless" is a count of 0."""
    is_subject = any(one.has("family") or is_genes(one) for one in [w for w in s.words if w.start > no.start][:3])
    is_meant = s.frame.has("claim") and no.text.lower() in ("no", "none of", "没有") and not s.before(no)
    return Sense("number", 0) if is_meant and is_subject else None


@rules.on("number unit?")
def _so_many(s: Sentence, number: Token, unit: Token) -> Made:
    """ "Group III has 8 members" is checked by counting them."""
    if not s.frame.has("claim") or s.frame.claimed or s.having("genes", "it") or (unit and unit.one("unit") != "%"):
        return None
    before = s.before(number)
    noun = s.after(unit or number, [one for one in s.tokens if not one.has(*_MODIFIERS)])
    is_had = any(is_genes(one) for one in s.tokens if one.start < number.start) and not is_genes(noun)
    is_last = s.is_chinese and not noun.has("measure", "to", "after_number") and not before.has("to")
    is_elided = number.text == "没有" or (
        s.after(number).has("choice", "class") and not (before or noun.has("measure"))
    )
    is_counted = (
        is_elided
        or is_kind(noun)
        or (things(noun) and not is_had)
        or noun.has("them")
        or (is_last and s.after(number, s.words).text == "个")
    )
    if not is_counted or s.says("method", "general") or before.has("compare", "than", "to", "between", *ENDS):
        return None
    s.frame.claimed.append(number.one("number"))
    s.frame.marks -= {"whether", "copular"}
    return [merged([number], Sense("share" if unit else "count"))]
