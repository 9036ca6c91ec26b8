"""Finds what "all", "each" and "no" range over, wherever in the sentence they stand."""

from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import MEMBERS
from galaxy.agents.omap.understand.questions.nouns import is_pairs
from galaxy.agents.omap.understand.questions.sentence import (
    ASKING,
    LINKS,
    NOTHING,
    Made,
    Rules,
    Sentence,
    categories,
    is_genes,
    merged,
    numbers,
    things,
    within,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

rules = Rules()
_PICKING = ("choice", "bound", "having_it")
# These stand before their noun, where 都 and 均 stand before the verb.
_DETERMINERS = ("all", "every", "each", "所有", "全部", "每")
_NUMBER_OF = ("数", "数目", "数量", "个数", "count", "counts", "count of", "number of", "numbers of", "number")


def universal(s: Sentence) -> Token:
    """The "all" of "is the pI below 7 in all group III proteins?", whose genes are named after what is asked."""
    for word in s.words if s.frame.has("whether") else ():
        is_late = any(one.start < word.start for one in s.having(*_PICKING, "measure") if not is_genes(one))
        if not (word.has("all", "each", "everyone") and word.text.lower().startswith(_DETERMINERS) and is_late):
            continue
        rest = [one for one in s.tokens if one.end > word.start and not one.has("each", "stop")]
        nouns = [one for one in rest if not one.has(*_PICKING)]
        # In "do the targets all peak there?" they were named before.
        is_named = any(one.has("noun", "family", "stage") for one in s.words if one.end > word.start)
        is_named = is_named and not any(is_genes(one) for one in s.words if one.end <= word.start)
        if is_named and all(map(is_genes, nouns)) and not s.having("genes", "it"):
            return next((one for one in s.words[1:] if one.text in ("在", "于") and one.start < word.start), word)
    return NOTHING


@rules.step
def _in_all_of_them(s: Sentence) -> None:
    """What is in all genes is no row of the answer, but a test of each gene."""
    if not (word := universal(s)):
        return
    s.frame.marks = s.frame.marks - {"any", "each", "elided", "had_by_kind", "all_rows"} | {"all"}
    s.tokens = [one for one in s.tokens if not one.has("each")]
    for token in (one for one in s.tokens if things(one) and within(one) and one.start < word.start):
        s.put(token, Sense("having_it", token.one("measure")))
    if not any(map(is_genes, s.tokens)):
        s.tokens.append(Token(len(s.text), len(s.text), "", (Sense("measure", MEMBERS),)))


@rules.on("which/which_many:word measure:kind")
def _whole_groups(s: Sentence, kind: Token) -> None:
    """哪些亚家族的成员都…"""
    every = [one for one in s.words if one.has("all", "everyone") and one.start > kind.start]
    is_of_genes = any(
        one.text in ("都", "全部", "均", "全都", "全") or is_genes(s.after(one)) or is_genes(one) for one in every
    )
    is_said = any(one.start > kind.start for one in s.having(*_PICKING, "measure") if not is_genes(one))
    s.frame.mark("whole_groups", categories(kind) and not things(kind) and is_of_genes and is_said)


@rules.on("which/which_many:word measure:rows")
def _in_all_genes(s: Sentence, rows: Token) -> None:
    """ "Which motifs are in all IIc members?" """
    every = [one for one in s.words if one.start > rows.start and one.has("all", "each")]
    every = [one for one in every if one.text in ("all", "every", "all of") or (one.text[0] == "每" and "都" in s.text)]
    is_of_genes = any(
        not categories(one) or s.after(one, s.words).has("value", "filler", "number")
        for one in (s.after(own, s.words) for own in every)
    )
    if things(rows) and not (is_genes(rows) or is_pairs(rows)) and is_of_genes and not s.having("genes", "bound"):
        s.frame.marks = s.frame.marks - {"all_rows"} | {"everyone"}


@rules.step
def _both_genes(s: Sentence) -> None:
    """A pair meets a condition if either of its genes does, unless both are said to."""
    is_said = any(word.text.lower() in ("both", "within", "都", "均", "内", "内部") for word in s.words)
    s.frame.mark("both_genes", is_said and any(map(is_pairs, s.tokens)))


@rules.on("extreme:most choice/having_it:kind? measure:noun")
def _most_genes(s: Sentence, most: Token, kind: Token, noun: Token) -> Made:
    """ "How many introns do most genes have?" does not ask for the most introns."""
    is_asked_if = s.frame.has("whether") and not s.having(*ASKING, "or")
    if most.text.lower() == "most" and is_genes(noun) and is_asked_if and s.tokens[0] is most:
        return [merged([most], Sense("share")), kind, noun]
    is_subject = most.text == "most" and is_genes(noun) and s.before(most, s.words).text in ("do", "are")
    return [merged([most], Sense("mainly"), Sense("spread")), kind, noun] if is_subject else None


@rules.on("not:no choice/having_it:kind measure:noun")
def _none_of(s: Sentence, no: Token, kind: Token, noun: Token) -> Made:
    """ "Is no group III gene basic?" is not about the other groups. It is answered by those that are."""
    is_subject = no.text.lower() in ("no", "none of") and is_genes(noun) and not s.before(no)
    if not (is_subject and s.after(noun).has(*_PICKING, "measure")):
        return None
    s.frame.marks = s.frame.marks - {"whether"} | {"count"}
    return [kind, noun]


@rules.on("each/respectively:word")
def _each_of_those(s: Sentence, word: Token) -> Made:
    """With nothing in the sentence to range over, 各有几个 is of each gene of the answer before."""
    following = s.after(word)
    if s.is_chinese:
        is_bare = all(one.has("them", "ellipsis") for one in s.tokens if one.start < word.start)
        is_bare = is_bare and (word.has("respectively") or word.text in ("各", "每个", "每一个"))
        is_bare = is_bare and (word.has("respectively") or s.after(word, s.words).has("filler", "predicate", *ASKING))
    else:
        is_bare = word.text.lower().endswith("each") and (not following or following.has("stop", "them", "ones"))
    listed = [
        one for token in s.tokens for one in (*within(token), *token.all("choice")) if one.is_all and one.size > 1
    ]
    has_subject = s.having("genes") or listed or any(is_genes(one) for one in s.tokens) or s.frame.has("family")
    is_of_kinds = not s.is_chinese and any(
        categories(one) and not things(one) for one in s.tokens if one.start < word.start
    )
    if not is_bare or has_subject or is_of_kinds or not s.having("measure", "place", "count"):
        return None
    s.frame.marks |= {"each_gene", "distributive"}
    return [replace(word, senses=(Sense("respectively"),))]


@rules.on("count measure", "measure count")
def _tally(s: Sentence, count: Token, measure: Token) -> Made:
    """Where genes are spoken of, "the number of LTRs" is a column of theirs."""
    if count.text.lower() not in _NUMBER_OF or not things(measure) or is_genes(measure) or s.having("total"):
        return None
    first = min(count, measure, key=lambda one: one.start)
    if first is measure and count.text.endswith(" of"):
        return None
    columns = [one for one in s.tokens if one is not measure and (one.has("tally") or _is_a_column(s, one))]
    is_listed = any(s.gap_has(measure, one, *LINKS[:3]) for one in columns)
    is_ranked = s.before(first, s.words).text in ("by", "按") or s.before(count).has("extreme_adjective")
    is_of_genes = any(is_genes(one) or one.has("them", "respectively") for one in s.tokens) or s.having("ellipsis")
    is_of_sites = within(measure) and not (is_pairs(measure) or s.having("genes"))
    if is_listed or (is_ranked and not s.is_chinese) or (is_of_sites and (is_of_genes or is_ranked)):
        return [replace(measure, senses=(*measure.senses, Sense("tally")))]
    return None


def _is_a_column(s: Sentence, token: Token) -> bool:
    return bool(s.after(token).text in _NUMBER_OF if things(token) and not is_genes(token) else numbers(token))
