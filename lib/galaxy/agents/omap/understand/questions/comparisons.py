"""Reads two things that are held against each other, and the words that stand for numbers."""

from galaxy.agents.omap.understand.questions.frame import (
    Bound,
    Choice,
    Genes,
    UnclearError,
)
from galaxy.agents.omap.understand.questions.nouns import is_sample
from galaxy.agents.omap.understand.questions.schema import (
    Adjective,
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
    numbers,
    refs_of,
    things,
    within,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

rules = Rules()
DEGREES = ("more_adjective", "adjective")


@rules.on("single")
def _single(s: Sentence) -> Made:
    return [] if s.having(*ENDS) else Sense("number", 1)


@rules.on("number")
def _ordinal(s: Sentence, number: Token) -> Made:
    """第二大 is "the second largest", and 第三个内含子 is one intron and not three."""
    if not s.before(number, s.words).has("nth"):
        return None
    if (following := s.after(number)).has("adjective"):
        s.put(following, merged([following], *(Sense("extreme_adjective", one) for one in following.all("adjective"))))
    return Sense("ordinal", number.one("number"))


@rules.on("more_adjective:more or/than:link class:other")
def _more_of_a_class(s: Sentence, more: Token, other: Token) -> Made:
    """ "More acidic or basic proteins" counts both."""
    one = s.vocabulary.read(more.text.removeprefix("more "))[1][0]
    s.frame.marks |= {"count"} if one.has("class") else set()
    return [merged([more], *one.senses), other] if one.has("class") else None


@rules.on("more_adjective/extreme_adjective:more measure:noun")
def _has_more_of_a_class(s: Sentence, more: Token, noun: Token) -> Made:
    """ "Which species has more acidic proteins?" """
    one = s.vocabulary.read(more.text.removeprefix("more ").removeprefix("most "))[1][0]
    is_had = s.before(more, [word for word in s.words if word.text != "the"]).has("having") and noun.text.endswith("s")
    if not (one.has("class") and is_genes(noun) and is_had):
        return None
    degree = "more_adjective" if more.has("more_adjective") else "extreme_adjective"
    return [
        merged([more], *(sense for sense in one.senses if sense.kind == "class")),
        merged([more], Sense(degree, Adjective(is_high=True, counts_rows=True))),
        noun,
    ]


@rules.on("adjective/more_adjective:degree count")
def _by_how_much(s: Sentence, degree: Token, count: Token) -> Made:
    """长多少, after 比."""
    return [degree, merged([count], Sense("difference"))] if s.is_chinese and s.having("than") else None


@rules.on("measure than measure:other difference")
def _how_far_above(measure: Token, other: Token, difference: Token) -> Made:
    """在根里比叶高多少倍."""
    return [measure, other, difference] if is_sample(measure) and is_sample(other) else None


@rules.on("rest")
def _with_the_rest(s: Sentence, rest: Token) -> Made:
    is_compared = s.tokens[0].text.lower() == "compare" and s.before(rest, s.words).text in ("with", "to")
    return Sense("others") if is_compared and s.having("measure")[1:] else None


@rules.on("than/contrast:word other/rest:others measure:noun?")
def _than_others(s: Sentence, word: Token, noun: Token) -> Made:
    """ "Longer than the other genes"."""
    if noun and not is_genes(noun):
        return [merged([word], Sense("others")), noun]
    return Sense("others")


@rules.on(
    "than/compare:word function measure:what? choice measure:noun?",
    "than/compare:word choice measure:noun? function",
)
def _a_groups_mean(s: Sentence, word: Token, function: Token, choice: Token, noun: Token, what: Token) -> Made:
    """ "Longer than the average IIc protein". In "is group I longer than group III on average?" two means are meant."""
    others = [one for one in s.having("choice") if one is not choice and _are_alike(one, choice)]
    is_one_group = all(one.one("choice") == choice.one("choice") for one in others)
    is_one_group = is_one_group or any(is_genes(s.after(one)) for one in s.having(*ASKING))
    if not is_one_group or (noun and not is_genes(noun)) or not (others or s.having("genes", "it", *ASKING)):
        return None
    return [word, merged([function], *function.senses, Sense("among", choice.one("choice"))), what]


@rules.step
def _times(s: Sentence) -> None:
    """ "At least twice as high in the root as in the leaf"."""
    samples, words = list(filter(is_sample, s.tokens)), s.having("times", "twice")
    count = s.before(words[0]) if words and words[0].has("times") else None
    if len(samples) != 2 or len(words) != 1 or (count and not count.has("number")):
        return
    degrees, ops = s.having(*DEGREES), s.having("compare", "after_number")
    high, low = samples if all(one.all(*DEGREES)[0].is_high for one in degrees) else samples[::-1]
    op = ops[0].one("compare", "after_number") if ops else ">="
    bound = Bound(high.one("measure"), op, low.one("measure"), times=count.one("number") if count else 2)
    s.put(samples[0], Sense("bound", bound))
    s.tokens = [one for one in s.tokens if one not in (samples[1], count, *words, *degrees, *ops, *s.having("than"))]


@rules.step
def _comparison(s: Sentence) -> None:
    """Two things of one kind are held against each other. "Longer than A but shorter than B" has two limits."""
    thans = [one for one in s.having("than") if not s.after(one).has("number")]
    for word in s.having("than", "compare") if len(thans) < 2 else ():
        between = [one for one in [s.after(word)] if one.has("them") or is_genes(one)]
        other = s.after(between[0] if between else word)
        one = next((token for token in s.tokens[: s.tokens.index(word)][::-1] if _are_alike(token, other)), None)
        free = (
            one
            for one in s.having(*DEGREES)
            if not (s.after(s.after(one)).has("number") or (one.has("class") and s.having(*DEGREES)[1:]))
        )
        degree = word if word.one("compare") in (">", "<") else next(free, None)
        # "Than the genes with an ABRE" is not "than their ABREs".
        is_a_set = s.gap_has(between[0], other, "having") if between else _is_before_genes(s, word)
        if not (one and degree) or (is_a_set and one.has("measure")):
            continue
        adjectives = degree.all(*DEGREES) or [Adjective(degree.one("compare") == ">", counts_rows=True)]
        if word.text in ("before", "after"):
            # It asks for their order, and not for their numbers.
            raise UnclearError
        if one.has("measure"):
            # "More ABRE than MBS" is a test of each gene.
            s.put(one, Sense("bound", Bound(one.one("measure"), "><"[not adjectives[0].is_high], other.one("measure"))))
            s.put(degree)
        else:
            # Two genes, or two subfamilies, are both shown, in order.
            s.put(one, _both(one, other))
            s.put(degree, merged([degree], *(Sense("more_adjective", adjective) for adjective in adjectives)))
            s.frame.marks.add("contrast")
        s.tokens = [token for token in s.tokens if token not in (word, other, *between)]
        return


@rules.on("than/contrast:word")
def _between_sets(s: Sentence, word: Token) -> Made:
    """ "Are the genes with an ABRE longer than those on Chr1?" """
    ahead = [one for one in s.tokens if one.start > word.start]
    behind = [one for one in s.tokens if one.start < word.start]
    if s.is_chinese:
        is_a_set = _is_before_genes(s, word)
    else:
        is_a_set = len(ahead) > 1 and ((is_genes(ahead[0]) and ahead[0].text.endswith("s")) or ahead[0].text == "those")
    is_picked = any(one.has("choice", "class", "number") or things(one) for one in behind if not is_genes(one))
    is_picked = is_picked or any(one.has("not") for one in behind)
    if not (is_a_set and is_picked and any(map(is_genes, behind))) or s.having("genes", *ASKING[:2]):
        return None
    s.frame.marks.add("contrast")
    return [merged([word], Sense("and"), Sense("against"))]


def _is_before_genes(s: Sentence, word: Token) -> bool:
    """比有 ABRE 的基因高, where 比 MBS 多的基因 has its adjective first."""
    ahead = [one for one in s.words if one.start > word.start]
    noun = next((one for one in ahead if is_genes(one) and s.before(one, s.words).has("of")), None)
    return word.text == "比" and noun is not None and any(one.has(*DEGREES) for one in ahead if one.start > noun.start)


def _are_alike(one: Token, other: Token) -> bool:
    if one.has("choice") and other.has("choice"):
        return bool(one.one("choice").options.keys() & other.one("choice").options.keys())
    if within(one) and within(other):
        return bool(set(refs_of(one)) & set(refs_of(other)))
    if numbers(one) and numbers(other):
        return column_of(numbers(one)[0]).unit == column_of(numbers(other)[0]).unit and one.text != other.text
    return one.has("genes") and other.has("genes")


def _both(one: Token, other: Token) -> Sense:
    if one.has("genes"):
        return Sense("genes", Genes((*one.one("genes").ids, *other.one("genes").ids)))
    first, second = one.one("choice").options, other.one("choice").options
    parts = (one.one("choice"), other.one("choice"))
    options = {ref: own + second[ref] for ref, own in first.items() if ref in second}
    return Sense("choice", Choice(options, parts=parts if any(part.size > 1 for part in parts) else ()))
