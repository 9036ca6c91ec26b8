"""Finds what a question asks for: its head."""

from galaxy.agents.omap.understand.questions.frame import MEMBERS
from galaxy.agents.omap.understand.questions.nouns import is_pairs
from galaxy.agents.omap.understand.questions.schema import has_conditions, is_of_pairs, kind_columns
from galaxy.agents.omap.understand.questions.sentence import (
    ASKING,
    ENDS,
    NOTHING,
    VERBS,
    Sentence,
    categories,
    is_genes,
    merged,
    numbers,
    things,
    within,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

# What may stand between "which" and its noun.
_MODIFIERS = ("choice", "bound", "having_it", "not", "other", "total", "number", "ordinal", *ASKING, *ENDS)
_MEMBERS = Sense("measure", MEMBERS)


def head_of(s: Sentence) -> Token:
    """The noun after "which" or "how many"; or else the first in English, and the last in Chinese.

    What something is said to have is not asked for, so "which have an ABRE?" has no head.
    """
    if is_of_changes(s):
        return NOTHING
    # "The top three genes by number of elements" asks for no number.
    asking = [one for one in s.having(*ASKING) if not (one.has("count") and _follows_by(s, one))]
    # "Rank the subfamilies by…", 亚家族按…排序.
    for kind in filter(is_kind, s.tokens if s.having("sort") else ()):
        before = s.before(kind)
        if (before.has("sort") and not before.text.endswith("by")) or (s.is_chinese and not before):
            return kind
    if s.tokens and is_kind(first := s.tokens[0]) and s.after(first).has("bound") and not (asking or s.is_chinese):
        # "Subfamilies with only one member".
        return first if s.gap_has(first, s.after(first), "having") and first.text.endswith("s") else NOTHING
    for word in asking[::-1] if s.is_chinese else asking:
        if head := _asked_for(s, word):
            return head
    nouns = [token for token in s.having("measure") if things(token) and not (token.has("tally") or _is_had(s, token))]
    nouns = [one for one in nouns if not (_is_one(one) and s.before(one).has(*ENDS, "more_adjective"))]
    nouns = [one for one in nouns if not (s.before(one).has("each") and is_genes(one) and nouns[1:])]
    kinds = [one for one in s.tokens if is_kind(one) and not s.before(one).has("each", "same")]
    ranked = [one for one in kinds if _is_ranked(s, one)]
    if not nouns:
        # 基因簇有几个, 四个器官哪个最高.
        topics = [
            one
            for one in kinds
            if s.after(one).has("count", "which_many")
            or (s.before(one).has("bound") and not s.after(one) and s.gap_has(s.before(one), one, "of"))
            or (s.before(one).has("all") and s.having(*ENDS))
        ]
        return next(iter(ranked or topics * (s.is_chinese and not s.having("genes", "it", "them"))), NOTHING)
    if not s.is_chinese:
        if its := [one for one in nouns[1:] if s.before(one).text == "its" and s.having(*ENDS) and not is_genes(one)]:
            # "For the longest protein, list its motifs".
            return its[0]
        first = min([nouns[0], *ranked[:1]], key=lambda token: token.start)
        is_owner = is_genes(first) and s.after(first, s.words).text == "'s" and things(s.after(first))
        return _last_of_compound(s, s.after(first) if is_owner else first)
    last = nouns[-1]
    end = [NOTHING, *(word for word in s.words if word.has("of") and word.start >= last.end)][-1]
    if end and s.after(end) in ranked:
        return s.after(end)
    # ABRE 最多的是哪个 asks for what is left out after 的.
    is_left_out = end and not s.after(end, s.words).has("column", "count", "share", "place", "function", "spread")
    is_left_out = is_left_out and not (s.frame.has("copular") and not asking and s.after(end, s.words).text == "吗")
    is_among = s.after(last, s.words).text in ("中", "里") and (is_pairs(last) or s.after(last).has("count"))
    # MYB 和 MYC 哪个多 is about those two.
    is_compared = any(one.size > 1 for one in within(last)) and s.having("more_adjective") and not s.having("genes")
    is_left_out = is_left_out or (_is_one(last) and any(one.has("who", "which", "which_many") for one in asking))
    is_left_out = is_left_out and not (is_among or is_compared)
    return NOTHING if is_left_out and not is_genes(last) and not s.having("file", "card") else last


def is_of_changes(s: Sentence) -> bool:
    """ "Which are repressed?" and "what share of group III is?" are about genes, and not about their results."""
    nouns = [one for one in s.having("measure") if things(one) or is_kind(one)]
    changes = [one for one in nouns if any(ref.name == "change" for own in within(one) for ref in own.options)]
    is_asked = s.having(*ASKING) and not (s.having("genes", "it", "each", "respectively") or s.says("noun", "stage"))
    return bool(is_asked) and len(nouns) == 1 and nouns == changes


def _follows_by(s: Sentence, word: Token) -> bool:
    return s.before(word, [one for one in s.words if not one.has("total") and one.text != "the"]).text == "by"


def is_kind(token: Token) -> bool:
    """A category whose values are asked for, such as the subfamilies."""
    return bool(categories(token)) and not things(token) and not within(token)


def _is_ranked(s: Sentence, kind: Token) -> bool:
    before = s.before(kind)
    return (
        before.has(*ENDS, "sort") or (before.has("number") and s.before(before).has(*ENDS)) or s.after(kind).has("sort")
    )


def _asked_for(s: Sentence, word: Token) -> Token:
    if word.has("who"):
        # 和谁共表达 asks for the pairs.
        is_paired = s.before(word).has("and") and any(is_of_pairs(ref.table) for ref in things(s.after(word)))
        return s.after(word) if is_paired else merged([word], _MEMBERS)
    last, noun = word, s.after(word)
    if word.has("share") and not is_genes(noun) and any(one.text.endswith("family") for one in s.gap(word, noun)):
        return merged([word], _MEMBERS)
    if s.before(word).has("and") and is_genes(noun) and any(is_of_pairs(r.table) for r in things(s.after(noun))):
        return s.after(noun)
    for token in (one for one in s.tokens if one.start > word.start):
        if s.gap_has(last, token, "having") or (s.is_chinese and word.has("share")):
            break
        if token.has("tally") or token.text.lower() == "their":
            break
        if token.has("them", "ones"):
            noun = s.after(token)
            is_named = things(noun) or (is_kind(noun) and noun.text.endswith("s") and not s.gap(token, noun))
            is_named = is_named and not any(one.text in VERBS for one in s.gap(token, noun))
            return noun if is_named else merged([token], _MEMBERS)
        if is_kind(token) or things(token):
            head = _last_of_compound(s, token)
            # There is nothing to choose in 哪个 ABRE 最多.
            return NOTHING if _is_one(head) and not word.has("count", "share") and not s.having("place") else head
        if not token.has(*_MODIFIERS) or numbers(token) or (token.has("not") and token.text[-1] in "有含带"):
            break
        last = token
    return NOTHING


def _last_of_compound(s: Sentence, noun: Token) -> Token:
    """ "ABRE-containing genes", "miR156 target genes"."""
    following = s.after(noun)
    gap = s.gap(noun, following) if following else []
    is_joined = all(word.has("having", "family") or word.text in ("的", "related", "responsive") for word in gap)
    return following if is_genes(following) and is_joined and within(noun) else noun


def _is_had(s: Sentence, noun: Token) -> bool:
    before = s.before(noun)
    before = s.before(before) if before.has("total", "number") else before
    is_of_all = s.frame.has("whether") and s.frame.has("all") and not s.having("genes", "it")
    is_of_all = is_of_all and any(
        one.has("them", "choice") or is_genes(one) for one in s.tokens if one.start < noun.start
    )
    if (is_of_all or (s.frame.has("copular") and s.having("them"))) and any(
        has_conditions(ref.table) for ref in things(noun)
    ):
        return True
    if s.is_chinese and s.before(noun, s.words).has("of"):
        return False
    if (
        noun.text.startswith(("被", "受"))
        or before.has("not", "except")
        or (before.has(*ENDS, "more_adjective") and s.gap_has(s.before(before), before, "having"))
    ):
        return True
    words = s.gap(before, noun) if before else [word for word in s.words if word.start < noun.start]
    # 有没有 with no subject asks whether there is any.
    return any(word.has("having") and not (word.has("any") and not before) for word in words) and not is_genes(noun)


def _is_one(token: Token) -> bool:
    """Whether it names a value of the column that says what a row is, as ABRE does and "hormone" does not."""
    keys = kind_columns(ref.table for one in within(token) for ref in one.options)
    return any(keys & one.options.keys() and (one.size == 1 or one.is_all) for one in within(token))
