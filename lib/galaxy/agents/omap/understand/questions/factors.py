"""Reads a group that is named by its parts: "salt at 6 h" is `salt_6h`, and "at 6 h" every group of that time."""

from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import Choice, UnclearError
from galaxy.agents.omap.understand.questions.schema import has_conditions, names_samples, spread_column
from galaxy.agents.omap.understand.questions.sentence import (
    ASKING,
    LINKS,
    Made,
    Rules,
    Sentence,
    by_column,
    categories,
    is_genes,
    merged,
    numbers,
)
from galaxy.agents.omap.understand.tokens import Sense, Token
from omap.algorithms.conditions import controls_named, moment_of

rules = Rules()


def groups_of(token: Token) -> list[Sense]:
    return [one for one in token.senses if one.kind == "value" and names_samples(one.value[0])]


def _cross(one: Token, other: Token) -> bool:
    """Whether they are levels of two factors, as a treatment and a time are."""
    own, others = set(groups_of(one)), set(groups_of(other))
    names = [{sense.value[1] for sense in senses} for senses in (own, others)]
    return bool(own & others) and not (names[0] <= names[1] and names[1] <= names[0])


def _narrowed(token: Token, by: Token) -> Token:
    return replace(token, senses=tuple(one for one in groups_of(token) if one in by.senses))


def _is_a_sample(s: Sentence, token: Token) -> bool:
    """The ABA of "ABA-responsive elements" is none."""
    following = s.after(token, [one for one in s.tokens if not one.has("leaning")])
    kinds = {ref.table for ref, _ in token.all("value") if not names_samples(ref)}
    return bool(groups_of(token)) and (
        is_genes(following) or kinds.isdisjoint(ref.table for ref in following.all("noun"))
    )


def _parts(s: Sentence, token: Token) -> list[Token]:
    """The series and the time of "salt 6 h", where each of them names groups."""
    moment = moment_of(token.text) if groups_of(token) else None
    texts = sorted((moment.series, moment.time), key=token.text.find) if moment and moment.series else []
    found = [s.vocabulary.read(text)[1] for text in texts]
    if not (found and all(len(words) == 1 and groups_of(words[0]) for words in found)):
        return [token]
    middle = token.start + len(texts[0])
    return [replace(found[0][0], start=token.start, end=middle), replace(found[1][0], start=middle, end=token.end)]


@rules.on("all number sample_name")
def _miscounted(sample_name: Token) -> None:
    """Had the study so many fungi, they would have been written out."""
    if groups_of(sample_name):
        raise UnclearError


@rules.step
def _in_parts(s: Sentence) -> None:
    """The time of "higher in salt 6 h than in mock" is the mock's too."""
    named = list(filter(groups_of, s.tokens))
    for token in named if named[1:] else ():
        s.put(token, *_parts(s, token))


@rules.on(
    "value contrast/than filler:article? value:other",
    "value and value:other contrast",
    "and value:other contrast value",
)
def _against_its_control(s: Sentence, value: Token, other: Token) -> Made:
    """ "Up in salt vs mock" says which control it has anyway."""
    contrasts = [one for one in groups_of(value) if "_vs_" in one.value[1]]
    controls = {one.value[1].partition("_vs_")[2] for one in contrasts}
    refs = (ref for one in s.tokens for ref in (*numbers(one), *(own for own, _ in one.all("value"))))
    is_a_change = any(
        has_conditions(ref.table) and not names_samples(ref) and not spread_column(ref.table) for ref in refs
    )
    is_its_own = controls and all(map(controls_named(sorted(controls), other.text).get, controls))
    return [replace(value, senses=tuple(contrasts))] if is_a_change and is_its_own else None


@rules.step
def _crossed(s: Sentence) -> None:
    """A level that is its factor's only one holds for all that are listed. Others hold for their neighbour."""
    while True:
        said = [one for one in s.tokens if _is_a_sample(s, one)]
        crossing = {one: own for one in said if (own := [other for other in said if _cross(one, other)])}
        if not crossing:
            return
        # The last goes, so that "expression in mock at 2 h" keeps its order.
        word = max(reversed(crossing), key=lambda one: (len(crossing[one]), s.after(one).text[:2] != "处理"))
        others = crossing[word]
        if any(set(groups_of(one)).isdisjoint(groups_of(word)) for one in crossing):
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
    for token in [one for one in s.tokens if groups_of(one)] if goes_on and not s.says(*ASKING) else ():
        own = token
        for word in (part for one in s.earlier[::-1] for part in _parts(s, one)):
            own = _narrowed(own, word) if _cross(own, word) and not set(groups_of(word)) < set(groups_of(own)) else own
        s.put(token, own)


@rules.on("all/number/any:every filler:article? column/time_point:factor")
def _across_the_other(s: Sentence, every: Token, factor: Token) -> Made:
    """ "In both treatments at 6 h" are all groups of that time, and "in salt at both time points" all of salt."""
    wide = [one for one in s.tokens if len({sense.value[0] for sense in groups_of(one)}) < len(groups_of(one))]
    is_a_factor = factor.has("time_point") or any(map(names_samples, categories(factor)))
    is_all = every.has("all") or (every.has("number") and s.says("all") and not s.says("compare"))
    if len(wide) != 1 or not is_a_factor or not (is_all or every.has("any")):
        return None
    if is_all:
        options = by_column(one.value for one in groups_of(wide[0]))
        s.put(wide[0], Sense("choice", Choice(options, is_all=True)))
    return []


@rules.on("all:every filler:article? number? column")
def _of_samples(s: Sentence, every: Token, column: Token) -> Made:
    """A level is not above a limit "in all groups" of genes."""
    is_limited = s.says("compare", "after_number") and any(
        spread_column(ref.table) for one in s.tokens for ref in numbers(one)
    )
    if not (is_limited and column.text.lower() in ("groups", "组")):
        return None
    return [every, merged([column], *s.vocabulary.read("sample")[1][0].senses)]
