"""Joins numbers with their units and their words of comparison: `above 8.5`, `3 个以上`, `between 2 and 3 kb`."""

from dataclasses import replace

from galaxy.agents.omap.understand.questions.sentence import (
    Made,
    Rules,
    merged,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

rules = Rules()
MIRRORED = str.maketrans("<>", "><")


@rules.on("number unit? compare:op measure compare:other?")
def _mirrored(number: Token, unit: Token, op: Token, measure: Token, other: Token) -> Made:
    """6 < pI < 9."""
    if op.text[0] not in "<>≤≥":
        return None
    first = Sense("amount", [(op.one("compare").translate(MIRRORED), number.one("number"), unit.one("unit") or "")])
    return [replace(measure, start=number.start), Token(measure.end - 1, measure.end, "", (first,)), other]


@rules.on("between? number:low unit? to/and number:high unit? between:end?")
def _range(between: Token, low: Token, to: Token, high: Token, unit: Token, end: Token) -> Made:
    least, most = sorted((low.one("number"), high.one("number")))
    amounts = [(">=", least, unit.one("unit") or ""), ("<=", most, unit.one("unit") or "")]
    return Sense("amount", amounts) if to.has("to") or between or end else None


@rules.on("number times/measure:fold after_number:op")
def _so_many_fold(number: Token, fold: Token, op: Token) -> Made:
    """3 倍以上."""
    return (
        [merged([number], Sense("amount", [(op.one("after_number"), number.one("number"), "")])), fold]
        if fold.text == "倍"
        else None
    )


@rules.on("number after_number:op unit", "compare? number unit? after_number:op", "compare:op number unit?")
def _amount(op: Token, number: Token, unit: Token) -> Sense:
    sign = op.one("compare", "after_number")
    if unit.one("unit") == "Mya" and op.text in ("before", "after", "以前", "之前", "以后", "之后"):
        # What came before has the greater age.
        sign = sign.translate(MIRRORED)
    return Sense("amount", [(sign, number.one("number"), unit.one("unit") or "")])
