"""Sets aside the numbers of a statement that is to be checked, so that they pick nothing."""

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


@rules.on("number unit?")
def _so_many(s: Sentence, number: Token, unit: Token) -> Made:
    """ "Group III has 8 members" is checked by counting them."""
    if not s.frame.has("claim") or s.frame.claimed or s.having("genes", "it") or (unit and unit.one("unit") != "%"):
        return None
    before = s.before(number)
    noun = s.after(unit or number, [one for one in s.tokens if not one.has(*_MODIFIERS)])
    is_had = any(is_genes(one) for one in s.tokens if one.start < number.start) and not is_genes(noun)
    is_last = s.is_chinese and not noun.has("measure", "to", "after_number") and not before.has("to")
    is_counted = (
        (things(noun) and not is_had) or noun.has("them") or (is_last and s.after(number, s.words).text == "个")
    )
    if not is_counted or before.has("compare", "than", "to", "between", *ENDS):
        return None
    s.frame.claimed.append(number.one("number"))
    s.frame.marks -= {"whether", "copular"}
    return [merged([number], Sense("share" if unit else "count"))]
