"""Reads a bare number, or a word such as "acidic", as a limit: `3 exons`, 只有一个内含子."""

from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import (
    MEMBERS,
    Bound,
    Measure,
    Relative,
)
from galaxy.agents.omap.understand.questions.heads import is_kind
from galaxy.agents.omap.understand.questions.limiting import bound_of, bound_on
from galaxy.agents.omap.understand.questions.schema import (
    column_of,
)
from galaxy.agents.omap.understand.questions.sentence import (
    ASKING,
    ENDS,
    Made,
    Rules,
    Sentence,
    is_genes,
    merged,
    only_narrows,
    things,
    within,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

rules = Rules()


@rules.on("bound and:link same measure")
def _same_again(bound: Token, link: Token, measure: Token) -> Made:
    """ "In the same subfamily as WRKY75, and on the same chromosome"."""
    earlier = bound.one("bound")
    if not (isinstance(earlier, Bound) and isinstance(earlier.limit, Relative) and earlier.op == "="):
        return None
    return [bound, link, merged([measure], Sense("bound", replace(earlier, measure=measure.one("measure"))))]


@rules.on("bound and:link number measure")
def _likewise(bound: Token, link: Token, number: Token, measure: Token) -> Made:
    """ "At least two W-boxes and one ABRE"."""
    earlier = bound.one("bound")
    is_carried = isinstance(earlier, Bound) and earlier.measure.within and within(measure)
    made = bound_of(measure, [(earlier.op, number.one("number"), "")]) if is_carried else None
    return [bound, link, merged([measure], made)] if made else None


@rules.on("measure not:no number")
def _unequal(s: Sentence, measure: Token, no: Token, number: Token) -> Made:
    if s.ends_a_clause(measure, number):
        return None
    made = bound_of(measure, [("=", number.one("number"), "")], is_named=True)
    return [no, merged([number], made)] if made else None


@rules.on("only? number measure", "measure only? number")
def _equal(s: Sentence, only: Token, number: Token, measure: Token) -> Made:
    """Right beside a superlative, a number is how many are wanted. Not so in "the longest gene with 4 exons"."""
    if number.text == "one" and number.start > measure.start and within(measure) and not s.gap(measure, number):
        # "An auxin one".
        return [measure]
    if only_narrows(only):
        return None
    if number.text in ("一", "one") and is_kind(measure) and not only and not s.having("only"):
        # 都在一条染色体上.
        return [merged([number], Sense("same")), measure]
    if s.is_chinese and number.start < measure.start and s.gap_has(number, measure, "of"):
        return None
    is_had = s.before(number, s.words).has("having")
    is_wanted = (s.before(number).has(*ENDS, "which") and not is_had) or s.after(number).has(*ENDS)
    is_article = number.text in ("一", "one") and not only and things(measure) and number.start < measure.start
    is_article = is_article and not s.having("number")[1:]
    is_article = is_article or (
        s.after(number, s.words).text in ("种", "类")
        and bool(s.having("measure")[1:])
        and not within(measure)
        and bool(things(measure))
        and s.before(number).has("measure")
    )
    # AtWRKY4 的两个结构域.
    is_owned = s.before(number).has("genes", "it") and not s.gap_has(s.before(number), number, "having")
    is_article = is_article or (is_owned and bool(things(measure)) and not (only or s.frame.has("whether")))
    if is_article and not is_genes(measure):
        return [measure]
    if is_genes(measure) and number.text in ("一", "one") and s.having("choice") and s.frame.has("whether"):
        # IId 就一个成员吗 is answered by its members.
        s.frame.marks.add("count")
        return [measure]
    if is_wanted or (is_genes(measure) and (s.having(*ENDS) or not only)):
        return None
    amounts = [("=", number.one("number"), "")]
    return (
        bound_on(MEMBERS, amounts)
        if is_genes(measure)
        else bound_of(measure, amounts, is_named=not within(measure) and number.start > measure.start)
    )


@rules.on("function/total:summary bound")
def _of_all_levels(s: Sentence, summary: Token, bound: Token) -> Made:
    """ "A mean level above 10" is of each gene's samples, or of each group's genes."""
    test, function = bound.one("bound"), summary.one("function") or "sum"
    if not (isinstance(test, Bound) and test.measure.is_kind and function in ("mean", "sum")):
        return None
    is_level = not test.measure.within and all(column_of(ref).across for ref in test.measure.refs)
    is_of_groups = summary.has("function") and any(
        is_kind(one) and (s.before(one).has(*ASKING) or s.after(one).has(*ASKING)) for one in s.tokens
    )
    return (
        Sense("bound", replace(test, of="mean" if function == "mean" else "sum")) if is_level or is_of_groups else None
    )


@rules.on("class:word")
def _class(word: Token) -> Made:
    ref, op, limit = word.one("class")
    refs = tuple(other for other, *same in word.all("class") if same == [op, limit])
    return Sense("bound", Bound(Measure(refs), op, limit, column_of(ref).unit))
