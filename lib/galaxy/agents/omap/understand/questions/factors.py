"""Reads a group that is named by its parts: "salt at 6 h" is `salt_6h`, and "at 6 h" every group of that time."""

from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import UnclearError
from galaxy.agents.omap.understand.questions.schema import names_samples, spread_column
from galaxy.agents.omap.understand.questions.sentence import (
    ASKING,
    LINKS,
    Made,
    Rules,
    Sentence,
    is_genes,
    merged,
    numbers,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

rules = Rules()


def _groups(token: Token) -> list[Sense]:
    return [one for one in token.senses if one.kind == "value" and names_samples(one.value[0])]


def _cross(one: Token, other: Token) -> bool:
    """Whether they are levels of two factors, as a treatment and a time are."""
    own, others = set(_groups(one)), set(_groups(other))
    names = [{sense.value[1] for sense in senses} for senses in (own, others)]
    return bool(own & others) and not (names[0] <= names[1] and names[1] <= names[0])


def _narrowed(token: Token, by: Token) -> Token:
    return replace(token, senses=tuple(one for one in _groups(token) if one in by.senses))


def _is_a_sample(s: Sentence, token: Token) -> bool:
    """The ABA of "ABA-responsive elements" is none."""
    following = s.after(token, [one for one in s.tokens if not one.has("leaning")])
    kinds = {ref.table for ref, _ in token.all("value") if not names_samples(ref)}
    return bool(_groups(token)) and (
        is_genes(following) or kinds.isdisjoint(ref.table for ref in following.all("noun"))
    )


@rules.step
def _crossed(s: Sentence) -> None:
    """A level that is its factor's only one holds for all that are listed. Others hold for their neighbour."""
    while True:
        said = [one for one in s.tokens if _is_a_sample(s, one)]
        crossing = {one: own for one in said if (own := [other for other in said if _cross(one, other)])}
        if not crossing:
            return
        # The last goes, so that "expression in mock at 2 h" keeps its order.
        word = max(reversed(crossing), key=lambda one: len(crossing[one]))
        others = crossing[word]
        if any(set(_groups(one)).isdisjoint(_groups(word)) for one in crossing):
            others = [one for one in others if not s.gap_has(word, one, *LINKS, "contrast", "than")][-1:]
        if not others:
            raise UnclearError
        for other in others:
            s.put(other, _narrowed(other, word))
        s.put(word)


@rules.step
def _as_before(s: Sentence) -> None:
    """After "AvrRpt2 at 20 h", "and EV?" is still at 20 h."""
    goes_on = s.says("ellipsis") or s.words[0].has("and")
    for token in [one for one in s.tokens if _groups(one)] if goes_on and not s.says(*ASKING) else ():
        own = token
        for word in s.earlier[::-1]:
            own = _narrowed(own, word) if _cross(own, word) and not set(_groups(word)) < set(_groups(own)) else own
        s.put(token, own)


@rules.on("all:every filler:article? number? column")
def _of_samples(s: Sentence, every: Token, column: Token) -> Made:
    """A level is not above a limit "in all groups" of genes."""
    is_limited = s.says("compare", "after_number") and any(
        spread_column(ref.table) for one in s.tokens for ref in numbers(one)
    )
    if not (is_limited and column.text.lower() in ("groups", "组")):
        return None
    return [every, merged([column], *s.vocabulary.read("sample")[1][0].senses)]
