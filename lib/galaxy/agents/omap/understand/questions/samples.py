"""Finds in which samples a level is meant: in all, in any, in one alone, or in all but one."""

import re
from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import (
    Bound,
    Choice,
    Joined,
    Measure,
    UnclearError,
    measures_in,
)
from galaxy.agents.omap.understand.questions.heads import is_kind
from galaxy.agents.omap.understand.questions.nouns import is_sample
from galaxy.agents.omap.understand.questions.schema import (
    spread_column,
)
from galaxy.agents.omap.understand.questions.sentence import (
    ASKING,
    ENDS,
    NOTHING,
    Made,
    Rules,
    Sentence,
    categories,
    merged,
    only_narrows,
    within,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

rules = Rules()


@rules.on("all/each:every? measure:kind? except measure:sample closing_not? other? measure:again? not:no?")
def _in_all_others(s: Sentence, kind: Token, sample: Token, again: Token, no: Token) -> Made:
    """ "Expressed in all tissues except the leaf", 除了根其他组织都不表达."""
    is_of_all = any(one.has("all") or one.text == "every" for one in s.words) and s.says("expressed")
    if not (is_sample(sample) and is_of_all and s.frame.is_of_genes) or s.frame.rankings or s.having("bound", "genes"):
        return None
    if any(one and not (is_kind(one) or one.has("head")) for one in (kind, again)) or s.having("not")[2:]:
        raise UnclearError
    own, named = sample.one("measure"), within(sample)[0].options
    rest = {ref: tuple(one for one in s.vocabulary.values(ref) if one not in named[ref]) for ref in named}
    others = Measure(own.refs, (Choice({ref: values for ref, values in rest.items() if values}, is_all=True),))
    ops = ("<", ">=") if s.having("not")[1:] else (">=", "<")
    s.tokens = [one for one in s.tokens if not (one.has("not") and one.start < sample.start and not one.has("except"))]
    test = Sense("bound", Joined("all", (Bound(others, ops[0], 1), Bound(own, ops[1], 1))))
    return [kind if kind.has("head") else NOTHING, merged([sample], test), again if again.has("head") else NOTHING]


@rules.on("all/each:every measure")
def _in_all_samples(s: Sentence, every: Token, measure: Token) -> Made:
    """ "Above 5 in all tissues". 所有组织都不表达 is of none, where "not expressed in all tissues" is of some."""
    if not (is_kind(measure) and spread_column(categories(measure)[0].table)) or measure.has("head"):
        return None if every.has("each") else [measure]
    if every.has("each") and every.text.lower() != "every" and s.having("count") and not s.having("all"):
        return None
    if every.has("all") and s.frame.is_cut and s.frame.is_of_genes and s.having("total"):
        return []
    is_ranked = s.frame.rankings and not s.frame.is_cut and every.has("all") and not s.having("genes")
    tested = (one for token in s.having("bound") for one in measures_in(token.one("bound")))
    is_verb = s.having("expressed") and _picks_genes(s) and not s.frame.rankings and not s.having("function", "genes")
    if not (
        is_verb
        or is_ranked
        or any(ref.name == spread_column(ref.table) for one in tested for ref in one.refs if ref.name)
    ):
        return None if every.has("each") else [merged([every], Sense("each")), measure]
    s.frame.mark("throughout", not any(one.start > measure.start for one in s.having("not")))
    return []


def _picks_genes(s: Sentence) -> bool:
    is_relative = any(word.text == "的" and not s.after(word, s.words).has("column") for word in s.words[-2:])
    is_of_all = s.frame.has("whether") and s.frame.has("all") and s.having("them") and not s.having("same")
    # 表达多少 asks for a level.
    is_counted = any(one.text != "多少" or not s.before(one).has("expressed") for one in s.having("count"))
    is_of_all = is_of_all or (
        bool(re.search(r"(?i)^which of|\bwhich (?:is|are) (?:not )?expressed", s.text)) and not s.having("same")
    )
    is_picked = s.frame.head or s.having("which_many", "share") or is_counted or is_relative or is_of_all
    return bool((s.frame.is_of_genes and is_picked) or s.frame.has("whole_groups", "both_genes"))


@rules.on("measure")
def _in_any_sample(s: Sentence, measure: Token) -> Made:
    is_any = any(word.text == "any" for word in s.gap(s.before(measure), measure))
    is_of_samples = is_kind(measure) and spread_column(categories(measure)[0].table) and not measure.has("head")
    return Sense("anywhere") if is_any and is_of_samples else None


@rules.on("not:no bound")
def _spelt_out(s: Sentence, no: Token, bound: Token) -> Made:
    """In "not expressed in the leaf (TPM < 1)", the brackets say what "not" means."""
    test = bound.one("bound")
    is_bracketed = re.search(r"\([^)]*$", s.text[no.end : bound.end]) and s.says("expressed")
    return [bound] if is_bracketed and isinstance(test, Bound) and test.op[0] == "<" else None


@rules.on("except measure closing_not?")
def _other_samples(s: Sentence, measure: Token) -> Made:
    """除了根，哪个组织…"""
    if not (is_sample(measure) and s.frame.head and s.frame.head.is_kind):
        return None
    return Sense("choice", replace(within(measure)[0], is_not=True))


@rules.step
def _expressed(s: Sentence) -> None:
    """As a verb that picks genes, it is a level of at least 1. A sample with no limit has that of the one before."""
    limit: Bound | None = None
    is_verb = (s.having("expressed") or s.frame.has("expressed")) and (_picks_genes(s) or s.having("not", "only"))
    is_described = any(word.text in ("怎么样", "咋样", "如何", "怎样", "情况") for word in s.words)
    named = [one for one in s.having("genes", "it") if not s.before(one).has("not")]
    is_verb = is_verb and not (named or s.having("function") or is_described)
    is_asked_if = s.frame.has("whether") and len(list(filter(is_sample, s.tokens))) == 1 and s.says("expressed")
    is_asked_if = is_asked_if and not (s.frame.rankings or s.having("function", "bound", "same", "contrast", *ASKING))
    is_verb = is_verb or (is_asked_if and s.having("genes", "it") and not s.says("extent"))
    for token in s.having("measure", "bound"):
        test = token.one("bound")
        limit = test if isinstance(test, Bound) and test.measure.within and test.measure.is_kind else limit
        if not (is_sample(token) or (token.has("expressed") and token.has("measure"))):
            continue
        measure, before = token.one("measure"), s.before(token)
        only = next(
            (one for one in (before, s.after(token)) if one.has("only") and not only_narrows(one)),
            None,
        )
        verb = next(
            (word for word in s.words if word.has("expressed") and token.start <= word.start < token.end), token
        )
        is_noun = s.is_chinese and s.before(verb, s.words).has("of") and not before.has("not")
        is_said_again = any(word.has("expressed") for word in s.words if before.start < word.start < token.end + 3)
        is_a_clause = s.text[: verb.start].endswith("that are ") or (
            s.is_chinese
            and (
                s.after(verb, s.words).text in ("且", "并且", "而且") or (s.having("also") and s.text.endswith("表达"))
            )
        )
        if limit and before.has("not") and not is_said_again:
            s.put(token, Sense("bound", replace(limit, measure=measure)))
        elif only and within(token) and any(one.has(*ENDS) for one in s.earlier) and not s.says("expressed"):
            # After the ten highest, "in the leaf only" ranks by that sample.
            s.put(only)
        elif only and within(token):
            others = Measure(measure.refs, tuple(replace(one, is_not=True) for one in measure.within))
            s.put(token, Sense("bound", Joined("all", (Bound(measure, ">=", 1), Bound(others, "<", 1)))))
            s.put(only)
        elif (is_verb or is_a_clause) and not is_noun:
            s.put(token, Sense("bound", Bound(measure, ">", 0) if s.frame.has("at_all") else Bound(measure, ">=", 1)))
