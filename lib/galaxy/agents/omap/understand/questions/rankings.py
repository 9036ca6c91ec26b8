"""Finds what a question ranks by: `the 3 heaviest`, `外显子最多`, `sorted by pI`."""

from collections.abc import Sequence
from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import MEMBERS, Bound, Measure, Ranking, UnclearError, measures_in
from galaxy.agents.omap.understand.questions.heads import is_kind
from galaxy.agents.omap.understand.questions.nouns import is_pairs, is_sample
from galaxy.agents.omap.understand.questions.schema import (
    GENES,
    Adjective,
    Ref,
    columns_where,
    is_of_sites,
    relation_of,
    spread_column,
)
from galaxy.agents.omap.understand.questions.sentence import (
    ASKING,
    ENDS,
    LINKS,
    NOTHING,
    Made,
    Rules,
    Sentence,
    categories,
    is_genes,
    is_high,
    merged,
    numbers,
    refs_of,
    things,
    within,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

rules = Rules()
# So many are shown for "the longest proteins".
_SEVERAL = 5
_DEGREES = ("extreme_adjective", "more_adjective")
_ORDERS = ("top", "sort", "direction", "runner_up")
# What may stand between an adjective and its measure or its noun.
_BETWEEN = ("function", "number", "ordinal", "which", "total", "count", "quantity", "sort", "direction", "top")


@rules.on("how_adjective:how")
def _how(s: Sentence, how: Token) -> Made:
    """ "How long" asks for a length, unless the measure is named."""
    if how.has("count"):
        return Sense("count")
    adjectives = how.all("how_adjective")
    own, said = {one.ref for one in adjectives}, [one for one in s.tokens if not one.has("respectively", "each")]
    named = numbers(s.before(how, said) if s.is_chinese else s.after(how, said))
    is_of_a_value = not (any(map(is_genes, s.words)) or s.having("genes", "function", "it", "them"))
    part = s.before(how, said) if s.is_chinese else s.after(how, said)
    if not is_genes(part) and (
        refs := tuple(ref for ref in _columns(adjectives) if Ref(ref.table) in things(part) and is_of_sites(ref.table))
    ):
        # 蛋白的结构域多长 is the domain's.
        return Sense("measure", Measure(refs))
    kinds = {ref.table for one in s.tokens if is_kind(one) for ref in categories(one)}
    if is_of_a_value and (
        refs := tuple(ref for ref in _columns(adjectives) if ref.table in kinds and not relation_of(ref.table).genes)
    ):
        # "How long is each chromosome?"
        return Sense("measure", Measure(refs))
    if s.having("choice") and is_of_a_value and not any(map(numbers, s.tokens)):
        # "How long is chromosome 1?" is not about the proteins on it.
        tables = {ref.table for one in s.having("choice") for ref in one.one("choice").options}
        if refs := tuple(
            ref for ref in _columns(adjectives) if ref.table in tables and not relation_of(ref.table).genes
        ):
            return Sense("measure", Measure(refs))
        raise UnclearError
    clause = [token for token in s.tokens if not s.gap_has(how, token, "and", "comma")]
    if not s.having(*ENDS) and (any(own & set(numbers(token)) for token in clause) or (named and None in own)):
        return Sense("which")
    if named and not s.having(*ENDS):
        raise UnclearError
    if is_kind(s.after(how)) and s.described(adjectives):
        raise UnclearError
    s.frame.mark("measure_unsaid", not any(map(is_genes, s.words)))
    return Sense("measure", Measure(refs)) if (refs := s.described(adjectives)) else Sense("which")


@rules.on("function/extreme:one and/comma:link function/extreme:other")
def _as_functions(one: Token, link: Token, other: Token) -> Made:
    """ "The mean and the maximum"."""
    names = {"high": "max", "low": "min"}
    both = [merged([end], Sense("function", end.one("function") or names[end.one("extreme")])) for end in (one, other)]
    return [both[0], link, both[1]]


@rules.on("extreme/widest:word")
def _as_adjective(s: Sentence, word: Token) -> Made:
    s.frame.mark("widest", word.has("widest"))
    adjective = Adjective(word.one("extreme", "widest") == "high", counts_rows=word.has("widest"))
    return None if word.has(*_DEGREES) else Sense("extreme_adjective", adjective)


@rules.on("extreme_adjective:end it/them:pointer measure:kind")
def _that_kind(s: Sentence, end: Token, pointer: Token, kind: Token) -> Made:
    """最大的那个亚家族 points at nothing earlier."""
    return [end, kind] if s.is_chinese and is_kind(kind) and not s.gap(pointer, kind) else None


@rules.on("extreme_adjective:end adjective")
def _most_highly(end: Token, adjective: Token) -> Made:
    """ "Most highly", "least strongly"."""
    if end.text.lower() not in ("most", "least"):
        return None
    flips = end.text.lower() == "least"
    senses = (
        Sense("extreme_adjective", one._replace(is_high=one.is_high != flips)) for one in adjective.all("adjective")
    )
    return [merged([end, adjective], *senses)]


@rules.on("extreme_adjective:end bound", "bound extreme_adjective:end")
def _least_or_most(end: Token, bound: Token) -> Made:
    """ "A minimum pI of 9", "3 exons max"."""
    test, word = bound.one("bound"), end.text.lower()
    if word not in ("minimum", "min", "maximum", "max") or getattr(test, "op", "") != "=":
        return None
    return Sense("bound", replace(test, op=">=" if word.startswith("min") else "<="))


@rules.on("extreme_adjective:end bound")
def _highest_level(end: Token, bound: Token) -> Made:
    """A limit on the level is on a gene's highest anyway."""
    test = bound.one("bound")
    is_level = (
        isinstance(test, Bound)
        and not test.measure.within
        and any(spread_column(ref.table) for ref in test.measure.refs)
    )
    return [bound] if is_level and end.text.lower() in ("maximum", "max", "最高", "最大") else None


@rules.on("extreme_adjective:end bound")
def _most_negative(end: Token, bound: Token) -> Made:
    """ "The most negative" is the lowest."""
    if end.text.lower() not in ("most", "least") or getattr(bound.one("bound"), "op", "")[:1] != "<":
        return None
    return [merged([end], Sense("extreme_adjective", Adjective(end.text.lower() == "least"))), bound]


@rules.on("adjective")
def _as_comparative(s: Sentence, adjective: Token) -> Made:
    """谁高 compares without a comparative, and "long proteins" has no limit: all are shown in order."""
    senses = [Sense("more_adjective", one) for one in adjective.all("adjective")]
    if any(one.text == adjective.text for one in s.having("more_adjective")):
        return []
    levels = [one for token in s.having("bound") for one in measures_in(token.one("bound")) if one.refs]
    if adjective.text in ("highly", "strongly") and any(spread_column(one.refs[0].table) for one in levels):
        # "Highly expressed, above 20 TPM" says how highly.
        return []
    if is_genes(s.after(adjective)) and any(
        own.ref == one.refs[0] for own in adjective.all("adjective") for one in levels
    ):
        # 不到 200 aa 的小蛋白 says how small.
        return []
    if (
        is_sample(s.after(adjective))
        and all(one.ref for one in adjective.all("adjective"))
        and not s.gap(adjective, s.after(adjective))
    ):
        # "Old leaves".
        return None
    return [merged([adjective], *senses)] if len(senses) == len(adjective.senses) and not s.having(*_DEGREES) else None


def join_rankings(s: Sentence, head: Token) -> None:
    ends, orders = s.having(*_DEGREES), [one for one in s.having(*_ORDERS) if _orders(s, one)]
    counts = [
        one for one in s.having("number", "ordinal") if type(one.one("number", "ordinal")) is int and one not in orders
    ]
    # "A minimum ABRE count of 3" does not ask for three genes.
    counts = [one for one in counts if s.before(one, s.words).text not in ("of", "tops")]
    counts = [one for one in counts if s.after(one, s.words).text not in ("max", "min", "号")]
    if not ends and not orders:
        return
    # "Do longer proteins have more introns?" and "the top 20%" are no rankings that we make.
    is_trend = s.having("more_adjective")[1:] and not s.having("extreme_adjective", "genes", "choice")
    is_unparted = bool(ends[1:] and s.having("ordinal") and s.having("difference"))
    is_unparted = is_unparted or (bool(s.having("extreme_adjective")) and any(one.text == "第几" for one in s.words))
    is_unparted = is_unparted or (not ends and len({one.one("top") for one in orders if one.has("top")}) > 1)
    # "The top five by pI, sorted by length" has two orders, and so has "by subfamily, then by length".
    keys = [one for one in s.having("measure") if s.before(one, s.words).text.endswith("by")]
    is_unparted = is_unparted or bool(keys[1:] and s.having("sort") and s.having("top"))
    if is_trend or is_unparted or any(s.after(one).one("unit") == "%" for one in counts):
        raise UnclearError
    if ends[1:] and len({one.text for one in ends}) == 1 and s.having("choice")[1:] and not any(map(numbers, s.tokens)):
        # "The smallest of IIc and the smallest of III".
        s.frame.groups.append(Measure(tuple(s.having("choice")[0].one("choice").options)))
        s.put(ends.pop())
    # "Of the top five in the root, which is the longest?"
    tops = [one for one in orders if one.has("top") and counts and ends and one.start < ends[0].start]
    ends = [*(one for one in tops[:1] if s.gap_has(one, ends[0], *ASKING)), *ends]
    is_staged = bool(ends[1:] and counts) and counts[0].start < ends[1].start and not s.gap_has(ends[0], ends[1], "and")
    is_staged = (
        is_staged
        and s.gap_has(ends[0], ends[1], *ASKING, "having", "comma")
        and abs(counts[0].start - ends[0].start) < abs(counts[0].start - ends[1].start)
    )
    is_nested = is_staged or (bool(ends[1:]) and not s.gap_has(ends[0], ends[1], *LINKS))
    s.frame.mark("nested" if is_nested else "top" if s.having("top") else "sort", is_nested or not ends)
    taken, is_apart = [*ends, *orders], is_nested or len(counts) == len(ends)
    # "In which tissue is the longest protein highest?" ends with the outer one.
    is_outer_last = bool(ends) and not any(
        things(one) or is_kind(one) for one in s.tokens if one.start > ends[-1].start
    )
    is_outer_last = is_outer_last and not s.gap_has(s.before(ends[-1]), ends[-1], "having", "of")
    for word in (ends if s.is_chinese or is_staged or is_outer_last or not is_nested else ends[::-1]) or orders[:1]:
        own = [one for one in counts if not is_apart or word == min(ends, key=lambda end: abs(end.start - one.start))]
        taken += _rank(s, word, next(iter(own), NOTHING), orders, head)
    s.tokens = [token for token in s.tokens if token not in taken]


def _orders(s: Sentence, word: Token) -> bool:
    """Without a number, "first" and 后 rank nothing."""
    is_counted = s.after(word).has("number", "ordinal") or word.text == "top"
    return not word.has("top") or is_counted or (word.text.isascii() and _is_on_a_chromosome(s))


def _rank(s: Sentence, word: Token, count: Token, orders: Sequence[Token], head: Token) -> list[Token]:
    """Adds the word's ranking to the frame, and gives the tokens that it took."""
    frame = s.frame
    direction = next((one.one("direction", "top") for one in orders[::-1] if one.has("direction", "top")), None)
    adjectives = word.all(*_DEGREES) or [Adjective(direction != "low", counts_rows=True)]
    if len({one.is_high for one in adjectives}) > 1:
        # The best site has the lowest penalty, and the best branch the highest support.
        tables = {ref.table for one in s.tokens if not is_genes(one) for ref in refs_of(one)}
        adjectives = [one for one in adjectives if one.ref and one.ref.table in tables] or adjectives
    source, measure = _measure(s, word, adjectives, head)
    noun = _ranked(s, word, source)
    is_along = (
        s.having("place") and not source
        if word.has("sort", "direction")
        else word.has("top") and word.text != "top" and _is_on_a_chromosome(s)
    )
    end = is_high(adjectives, measure.refs) if word.has(*_DEGREES) or direction else None
    if is_along and frame.is_of_genes:
        # "In order of position", and "the first on the chromosome".
        measure, end = Measure((Ref(GENES.table, "start"),)), direction == ("low" if word.has("top") else "high")
    elif s.having("direction") and s.having("top") and not word.has(*_DEGREES):
        # The first three from small to large are the smallest.
        end = s.having("direction")[0].one("direction") == s.having("top")[0].one("top")
    elif direction == "low" and s.having("top"):
        end = False
    keep = max(count.one("number", "ordinal"), 1) if count else _usual_number(s, word, noun or head, head)
    ranking = Ranking(
        measure,
        end,
        2 if word.has("runner_up") else keep,
        counts_rows=any(adjective.counts_rows for adjective in adjectives) or s.says("count", "quantity"),
        is_nth=count.has("ordinal") or word.has("runner_up"),
        is_loose=not source and not all(adjective.ref for adjective in adjectives) and not is_along,
        of=(MEMBERS if is_genes(noun) else noun.one("measure")) if noun and noun != head else None,
    )
    s.tokens = [one for one in s.tokens if not (one.text.lower() == "where" and word.has("sort") and source)]
    frame.mark("measure_unsaid", not source)
    frame.mark("pointed", noun.text in ("那个", "one"))
    frame.mark("from_the_end", word.one("top") == "low")
    frame.head = None if source == head else frame.head
    # The highest in the root and in the leaf are two rankings.
    frame.rankings += [replace(ranking, measure=one) for one in measure.each() if keep and measure.is_kind] or [ranking]
    return [source, count, noun if noun != head else NOTHING]


def _usual_number(s: Sentence, word: Token, noun: Token, head: Token) -> int | None:
    if s.having("sort", "direction") or (word.has("more_adjective") and not word.has("extreme_adjective")):
        return None
    if word.text == "top":
        return _SEVERAL if noun.text.endswith("s") or not noun else 1
    first = next((one for one in s.words if noun.start <= one.start < noun.end and one.has("noun")), noun)
    is_plural = noun.text.endswith("s") and is_genes(noun)
    is_plural |= bool(things(noun)) and first.text.endswith("s") and s.before(word, s.words).text == "the"
    is_plural &= (s.before(noun).has("which") and not s.gap_has(s.before(noun), noun, "of")) or (
        noun.start > word.start and not s.gap_has(word, noun, "preposition", "of", "having")
    )
    is_plural |= (
        bool(things(head)) and head.text.endswith("s") and not is_genes(head) and s.after(head, s.words).text == "are"
    )
    is_several = is_plural or (s.having("which_many") and (noun == head or not s.is_chinese))
    # With "the most", those that tie are the several.
    is_count = word.text.lower() in ("最多", "最少", "most", "fewest", "least") and not s.says("expressed")
    return _SEVERAL if is_several and not is_count and not s.having("each") else 1


def _is_on_a_chromosome(s: Sentence) -> bool:
    refs = (ref for one in s.having("choice") for ref in one.one("choice").options)
    return not any(numbers(one) or one.has("tally") for one in s.tokens) and any(
        ref.name == "chromosome" for ref in refs
    )


def _columns(adjectives: Sequence[Adjective]) -> list[Ref]:
    return list(dict.fromkeys(one.ref for one in adjectives if one.ref))


def _neighbours(s: Sentence, word: Token) -> tuple[Token, Token]:
    near = [token for token in s.tokens if token is word or not token.has(*_BETWEEN)]
    return s.before(word, near), s.after(word, near)


def _ranked(s: Sentence, word: Token, source: Token) -> Token:
    """The noun that a superlative is said of: "the longest protein", "the gene with the most", 最长的蛋白."""
    before, after = _neighbours(s, word)
    while after.has("choice", "bound", "having_it") or (
        after and after == source and not (s.is_chinese or things(after))
    ):
        after = s.after(after)
    if s.is_chinese:
        noun = after if s.gap_has(word, after, "of") else NOTHING
        noun = s.after(noun) if noun.has("it") and things(s.after(noun)) and not s.gap(noun, s.after(noun)) else noun
    elif s.gap_has(before, word, "having") and not s.gap_has(word, after, "of"):
        # In "the genes with an MBS have the most", the MBS only picks them.
        is_had = s.before(before).has("not") or s.gap_has(s.before(before), before, "having")
        noun = NOTHING if within(before) and is_had else before
    else:
        noun = after if not any(one.has("filler", *LINKS) for one in s.gap(word, after)) else NOTHING
    if (noun != source or _holds_genes(noun)) and (things(noun) or is_kind(noun)):
        return noun
    after = s.after(word) if s.after(word).has("ones") else after
    is_a_gene = after.has("ones") or (s.is_chinese and after.has("it", "them"))
    is_a_gene = is_a_gene and not (is_pairs(s.before(word)) or any(map(is_pairs, s.earlier[-4:])))
    is_tied = word.has(*_DEGREES) and not s.gap_has(word, after, "comma", "and")
    return merged([after], Sense("measure", MEMBERS)) if is_a_gene and is_tied else NOTHING


def _holds_genes(noun: Token) -> bool:
    """As a branch does."""
    return any(columns_where(ref.table, lambda one: one.holds_names) for ref in things(noun))


def _is_pointed(s: Sentence, word: Token) -> bool:
    """Whether the superlative stands for a gene by itself, with no word of what is measured."""
    before, after = s.before(word), s.after(word)
    if s.is_chinese:
        return not before.has("measure") and after.has("it") and s.gap_has(word, after, "of")
    is_object = s.gap_has(before, word, "of") or (is_genes(before) and s.gap_has(before, word, "having"))
    return (after.has("ones") and not s.after(after).has("measure")) or (is_object and (not after or after.has("stop")))


def _measure(s: Sentence, word: Token, adjectives: Sequence[Adjective], head: Token) -> tuple[Token, Measure]:
    """The nearest measure that fits the adjective, with its token; or else the adjective's own."""
    before, after = _neighbours(s, word)
    sides, own = [before, after] if s.is_chinese else [after, before], {adjective.ref for adjective in adjectives}
    is_general = None in own
    # "The largest protein" has a length of its own, and counts nothing.
    counts = is_general and (s.says("count", "quantity") or (len(own) == 1 and any(a.counts_rows for a in adjectives)))
    looks_further = own == {None} or s.having(*_DEGREES)[1:] or (is_general and word.text.isascii() and s.says("each"))
    is_of_the_noun = is_genes(after) and own != {None} and bool(s.having(*_DEGREES)[1:]) and not s.having(*LINKS[:2])
    # "The pI of the highest one" goes on from what was shown before.
    is_pointed = bool(s.earlier) and _is_pointed(s, word)
    sides = [one for one in sides if not is_pointed or within(one)]
    looks_further = (looks_further or s.having("others")) and not is_of_the_noun
    clause = [one for one in s.tokens if word.has("sort", "direction") or not s.gap_has(one, word, "comma", "stop")]
    if is_general and not any(one.has("measure") for one in clause):
        # 脂肪系数，最大的是谁.
        clause, looks_further = s.tokens, True
    others = sorted(clause, key=lambda one: abs(one.start - word.start)) if looks_further else []
    # Of "the top genes with motif 4 by pI", the pI.
    named = [
        one for one in s.having("measure") if s.before(one, [w for w in s.words if not w.has("count")]).text == "by"
    ]
    found = (*named[: word.has("top", "sort")], *sides, *(others if not is_pointed else ()))
    for token in (one for one in found if one.has("measure") and not s.before(one).has("not")):
        is_said_of = s.is_chinese and token.start > word.start and s.gap_has(word, token, "of")
        # The head itself is measured in "which of two has more genes", and in "has A more ABRE than B".
        is_compared = (s.having("choice") and word.has("more_adjective")) or (
            s.having("which_family") and token in sides
        )
        is_tallied = (is_genes(token) and counts and (is_compared or (token is before and is_kind(after)))) or (
            within(token) and s.having("genes")
        )
        # "The mean pI of the largest subfamily".
        is_owned = not s.is_chinese and token.start < word.start and s.gap_has(token, word, "of") and is_kind(after)
        if is_owned or (token == head and not is_tallied) or (is_said_of and things(token)):
            continue
        fitting = [ref for ref in numbers(token) if is_general or ref in own]
        if token is before or (token is after and s.before(word, s.words).text == "the"):
            # "The gene with the longest domain".
            fitting = fitting or [
                ref for ref in _columns(adjectives) if Ref(ref.table) in things(token) and not is_genes(token)
            ]
        # Genes are counted only by group, or by what they have.
        is_grouped = (
            is_kind(head)
            or any(map(is_kind, sides))
            or (s.having("choice", "which_family") and head in (NOTHING, token))
            or (things(head) and not is_genes(head) and token is after)
        )
        rows = things(token) if counts and (not is_genes(token) or (token in sides and is_grouped)) else []
        if fitting or rows:
            return token, replace(token.one("measure"), refs=(*rows, *fitting))
        is_a_part = is_said_of and token is after and not token.text.endswith(("数", "量", "点"))
        if numbers(token) and not things(token) and (is_a_part or (token is sides[0] and not is_said_of)):
            # "The longest exon" is not the longest protein.
            raise UnclearError
    if own == {None} and after.has("bound") and not (s.gap(word, after) or (counts and is_genes(s.after(after)))):
        # 高表达（TPM > 50）.
        return NOTHING, measures_in(after.one("bound"))[0]
    if after == head and (
        refs := tuple(ref for ref in _columns(adjectives) if Ref(ref.table) in things(head) and is_of_sites(ref.table))
    ):
        # "The longest intron among the genes".
        return NOTHING, Measure(refs)
    is_sized_kind = is_general and (is_kind(after) or (is_kind(head) and not any(map(is_genes, sides))))
    return NOTHING, Measure(() if is_sized_kind else s.described(adjectives, after if is_of_the_noun else NOTHING))
