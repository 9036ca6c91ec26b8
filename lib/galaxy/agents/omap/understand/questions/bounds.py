"""Joins measures, comparisons and numbers: `pI above 8.5`, `3 个以上外显子`, `longer than AtSPL7`."""

from dataclasses import replace
from itertools import combinations
from math import log2

from galaxy.agents.omap.understand.questions.amounts import MIRRORED
from galaxy.agents.omap.understand.questions.comparisons import DEGREES
from galaxy.agents.omap.understand.questions.frame import (
    MEMBERS,
    Bound,
    Joined,
    Measure,
    Relative,
    UnclearError,
    conjunction,
    measures_in,
    negation,
)
from galaxy.agents.omap.understand.questions.inquiry import OPERATORS
from galaxy.agents.omap.understand.questions.limiting import bound_of, bound_on
from galaxy.agents.omap.understand.questions.nouns import is_pairs
from galaxy.agents.omap.understand.questions.schema import (
    Adjective,
    Ref,
    columns_where,
    factor,
    has_conditions,
    owners,
    relation_of,
    sized_in,
    spread_column,
)
from galaxy.agents.omap.understand.questions.sentence import (
    ENDS,
    LINKS,
    Made,
    Rules,
    Sentence,
    categories,
    is_genes,
    is_high,
    merged,
    numbers,
    things,
    within,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

rules = Rules()
_MOST_KINDS = 4
_OPPOSITE = {">": "<=", "<": ">="}


@rules.on("several measure")
def _several(s: Sentence, several: Token, measure: Token) -> Made:
    return None if is_genes(measure) else bound_of(measure, [(">=", 2, "")])


@rules.on("amount/number:amount measure", "measure amount/number:amount")
def _so_many_of_them(s: Sentence, amount: Token, measure: Token) -> Made:
    """ "At least two of ABRE, MBS and LTR" is not two of each."""
    kinds = measure.one("measure").each()
    is_said = (amount.start < measure.start and s.gap_has(amount, measure, "of")) or s.text[amount.end :][:1] == "种"
    (op, limit, unit), *more = amount.one("amount") or [("=", amount.one("number"), "")]
    if not (is_said and kinds and things(measure)) or unit or (op, limit) == (">=", 1) or s.having(*ENDS):
        return None
    if more or kinds[_MOST_KINDS:] or not isinstance(limit, int):
        raise UnclearError
    held = (one for size in range(len(kinds) + 1) if OPERATORS[op](size, limit) for one in combinations(kinds, size))
    ways = tuple(Joined("all", tuple(one if one in had else negation(one) for one in kinds)) for had in held)
    if not ways:
        raise UnclearError
    return Sense("bound", Joined("any", ways))


@rules.on("amount class/measure/choice:kind measure:noun")
def _so_many_genes(s: Sentence, amount: Token, kind: Token, noun: Token) -> Made:
    """ "At least two basic proteins" is no pI of two."""
    (op, limit, unit), *more = amount.one("amount")
    is_a_change = any(has_conditions(ref.table) for ref in things(kind))
    is_said_of = (
        (is_a_change or kind.has("class", "expressed", "choice"))
        and is_genes(noun)
        and not s.gap_has(amount, kind, "of")
    )
    if not is_said_of or unit or more or type(limit) is not int or numbers(s.before(amount)):
        return None
    bound = [merged([amount], Sense("bound", Bound(MEMBERS, op, limit)))] * ((op, limit) != (">=", 1))
    return [*bound, kind, noun]


@rules.on("top number unit")
def _first_stretch(top: Token, number: Token, unit: Token) -> Made:
    """ "The first 10 Mb"."""
    return (
        Sense("amount", [("<=", number.one("number"), "Mb")])
        if (top.one("top"), unit.one("unit")) == ("high", "Mb")
        else None
    )


@rules.on(
    "number:first comma? number:second? or number measure", "measure number:first comma? number:second? or number"
)
def _any_count(first: Token, second: Token, number: Token, measure: Token) -> Made:
    """ "2, 3 or 4 exons"."""
    bounds = [bound_of(measure, [("=", one.one("number"), "")]) for one in (first, second, number) if one]
    return Sense("bound", Joined("any", tuple(one.value for one in bounds if one))) if all(bounds) else None


@rules.on("number:first comma? number:second? and number measure")
def _each_count(s: Sentence, first: Token, second: Token, number: Token, measure: Token) -> Made:
    """ "How many have 1, 2 and 3 exons?" """
    made = _any_count(first, second, number, measure) if s.having("count") and not things(measure) else None
    s.frame.groups += [measure.one("measure")] if made else []
    return made


@rules.on("compare genes/function:limit")
def _beyond(compare: Token, limit: Token) -> Made:
    return _relative(compare.one("compare"), limit)


def _relative(op: str, limit: Token) -> Sense | None:
    genes, function = limit.one("genes"), limit.one("function")
    if len(genes.ids) != 1 if genes else function not in ("mean", "median"):
        return None
    return Sense("amount", [(op, Relative(genes.ids[0]) if genes else Relative("", function, limit.one("among")), "")])


@rules.on(
    "not:no? more_adjective/adjective:degree count? measure? than number/genes/function:limit unit?",
    "not:no? than number/genes/function:limit unit? measure? more_adjective/adjective:degree",
)
def _comparative(s: Sentence, no: Token, degree: Token, measure: Token, than: Token, limit: Token, unit: Token) -> Made:
    adjectives: list[Adjective] = degree.all(*DEGREES)
    first = min(filter(None, (no, degree, than)), key=lambda token: token.start)
    owner = s.before(s.before(first)) if s.before(first).has("count") and s.is_chinese else s.before(first)
    before = [] if s.ends_a_clause(owner, first) else numbers(owner) or things(owner) * (owner != s.before(first))
    op = ">" if is_high(adjectives, numbers(measure) or before) else "<"
    op = _OPPOSITE[op] if no else op
    amount = Sense("amount", [(op, limit.one("number"), unit.one("unit") or "")])
    found = amount if limit.has("number") else _relative(op, limit)
    if not found or (measure and not is_genes(measure)):
        return found and bound_of(measure, found.value)
    own = tuple(one.ref for one in adjectives if one.ref)
    if before and len(own) == len(adjectives) and not set(before) & set(own):
        # "Introns longer than 500" is not about their number.
        raise UnclearError
    # "Genes longer than 400 aa" is about their proteins.
    bound = bound_on(Measure(s.described(adjectives)), found.value) or bound_on(Measure(own), found.value)
    made = found if before or not own else bound
    return [measure, made] if made else None


@rules.on("than genes", "genes/choice:genes than")
def _against(s: Sentence, genes: Token) -> Made:
    """跟 WRKY40 比."""
    if genes.has("choice") and not s.before(genes).has("and"):
        return None
    s.frame.marks |= set() if s.frame.has("families") else {"contrast"}
    return [genes]


@rules.on("sign")
def _sign(sign: Token) -> Made:
    return Sense("amount", [(sign.one("sign"), 0, "")])


@rules.on("number unit")
def _exact(s: Sentence, number: Token, unit: Token) -> Made:
    if unit.one("unit") == "Mb" or s.before(number).has("top"):
        # No gene starts at just that place, and "the top 10%" is no level.
        raise UnclearError
    return Sense("amount", [("=", number.one("number"), unit.one("unit"))])


@rules.on("amount:one and:link amount:other measure")
def _both_limits(s: Sentence, one: Token, other: Token, measure: Token) -> Made:
    """ "More than 2 but fewer than 5 introns"."""
    amounts = [*one.one("amount"), *other.one("amount")]
    is_a_range = sorted(op[0] for op, *_ in amounts) == ["<", ">"] and one.text.isascii() and not amounts[0][2]
    is_a_range = is_a_range and not (numbers(s.before(one)) and not s.gap(s.before(one), one))
    return [merged([one, other], Sense("amount", amounts)), measure] if is_a_range else None


@rules.on(
    "measure:values amount:level only? amount/number:amount measure:samples",
    "only? amount/number:amount measure:samples measure:values amount:level",
    "only? expressed only? amount/number:amount measure:samples",
    "only? amount/number:amount measure:samples expressed",
)
def _so_many_samples(s: Sentence, only: Token, amount: Token, samples: Token, values: Token, level: Token) -> Made:
    """ "Expressed in at least three tissues" is no level of three."""
    tables = [ref.table for ref in categories(samples) if spread_column(ref.table) and ref.name == "sample"]
    if not tables or s.before(amount).has("top", *ENDS) or not (only or amount.has("amount")):
        return None
    is_a_level = any(ref.table in tables for ref in numbers(values)) and not (within(values) or level.one("amount")[1:])
    if s.having("amount", "number")[1 + bool(level) :] or (level and not is_a_level):
        raise UnclearError
    amounts, counted = amount.one("amount") or [("=", amount.one("number"), "")], Measure(tuple(map(Ref, tables)))
    return bound_on(replace(counted, level=level.one("amount")[0][:2]) if level else counted, amounts)


@rules.on("measure amount times/measure:fold")
def _so_many_fold(measure: Token, amount: Token, fold: Token) -> Made:
    """ "Down more than 2-fold" is a fold change below a half."""
    own, ((op, limit, _), *more) = measure.one("measure"), amount.one("amount")
    changes = [values for one in own.within for ref, values in one.options.items() if ref.name == "change"][:1]
    if not (changes and fold.text in ("fold", "倍")):
        return None
    if more or changes[0][1:] or not isinstance(limit, int | float) or limit <= 0:
        raise UnclearError
    table = own.things[0]
    (name,) = columns_where(table, lambda one: one.high)
    op, limit = (op, limit) if changes[0] == ("up",) else (op.translate(MIRRORED), 1 / limit)
    conditions = tuple(one for one in own.within if all(ref.name != "change" for ref in one.options))
    return Sense("bound", Bound(Measure((Ref(table, name),), conditions), op, log2(limit) if "log2" in name else limit))


@rules.on("amount times/measure:fold")
def _by_so_many_fold(s: Sentence, amount: Token, fold: Token) -> Made:
    """ "By at least 3-fold?", after one sample was held against another."""
    (op, limit, _), is_bare = (
        amount.one("amount")[0],
        not [one for one in s.tokens if not one.has("ellipsis", *LINKS)][2:],
    )
    is_meant = is_bare and fold.text in ("fold", "倍", "times") and any(one.has("than") for one in s.earlier)
    return Sense("bound", Bound(Measure(), op, 0, times=limit)) if is_meant and limit != 1 else None


@rules.on("amount genes/mutual/measure/families:other")
def _neighbourhood(s: Sentence, amount: Token, other: Token) -> None:
    """ "Within 1 Mb of a gene" is neither a place nor a length."""
    is_of_it = other.has("genes", "mutual") or s.gap_has(amount, other, "of")
    if (
        is_of_it
        and amount.text.lower().startswith("within")
        and factor(amount.one("amount")[0][2], "bp")
        and not s.says("upstream")
    ):
        raise UnclearError


@rules.on("number measure after_number:op")
def _or_more(number: Token, measure: Token, op: Token) -> Made:
    return bound_of(measure, [(op.one("after_number"), number.one("number"), "")])


@rules.on("measure count? amount")
def _so_many_members(s: Sentence, measure: Token, count: Token, amount: Token) -> Made:
    """成员数大于 3, 有内含子的基因超过 5 个的亚家族."""
    is_counted = count.text[-1] in "数目量" if count else s.text[amount.end :].startswith("个的")
    is_named = is_genes(measure) and is_counted and not amount.one("amount")[0][2]
    return bound_on(MEMBERS, amount.one("amount")) if is_named else None


@rules.on("measure count amount/number/extreme_adjective/extreme/adjective/more_adjective/direction/than/not:after")
def _number_of(s: Sentence, measure: Token, count: Token, after: Token) -> Made:
    """In 外显子数量大于 3 nothing is to be counted."""
    if count.text[-1] not in "数目量ts":
        return None
    is_a_column = (
        things(measure) and within(measure) and any(is_genes(one) for one in s.tokens if one.start < measure.start)
    )
    return [replace(measure, senses=(*measure.senses, *[Sense("tally")] * bool(is_a_column))), after]


@rules.on("place? amount")
def _upstream(s: Sentence, place: Token, amount: Token) -> Made:
    """ "Within 500 bp", of a promoter's sites, is a position of -500 or later."""
    tables = {ref.table for token in s.tokens for ref in things(token) if not is_genes(token)}
    tables |= {*owners()} if s.says("upstream") else set()
    refs = tuple(Ref(table, "position") for table in sorted(tables) if "position" in relation_of(table).columns)
    amounts, before, after = amount.one("amount"), s.before(amount), s.after(amount)
    is_sized = after.has("adjective") or any(numbers(one) and not things(one) for one in (before, after))
    is_sized = is_sized or (not s.says("upstream") and (is_genes(before) or is_genes(after)))
    is_negative = isinstance(amounts[0][1], int | float) and amounts[0][1] < 0
    if not refs or not (place or ((is_negative or factor(amounts[0][2], "bp")) and not is_sized)):
        return None
    is_within = amount.text.endswith("内") or amount.text.startswith("within")
    if amounts[0][0] == "=" and s.says("upstream") and s.after(amount, s.words).text == "内":
        amounts, is_within = [("<=", *amounts[0][1:])], True
    if not all(isinstance(limit, int | float) and op != "=" for op, limit, _ in amounts):
        raise UnclearError
    signed = [
        (op if limit < 0 and not is_within else op.translate(MIRRORED), -abs(limit), unit)
        for op, limit, unit in amounts
    ]
    return bound_on(Measure(refs), signed)


@rules.on("measure measure:noun? also? not:no? amount")
def _limited(s: Sentence, measure: Token, noun: Token, also: Token, no: Token, amount: Token) -> Made:
    """In "the mass of the proteins is above 50 kDa", the noun stands in between."""
    following = s.after(amount)
    # In "sites in more than 5 genes" and "a pair with over 3 exons" the number goes with what follows.
    is_ahead = s.gap_has(measure, amount, "having") or (not s.is_chinese and things(measure) and not within(measure))
    is_ahead = is_ahead or (is_genes(following) and s.gap_has(measure, amount, "preposition"))
    is_ahead = (
        is_ahead
        and following.has("measure")
        and not s.gap_has(amount, following, "of")
        and not (s.is_chinese and is_genes(following))
    )
    if noun and (
        s.before(measure).has("function")
        or (s.is_chinese and numbers(following) and not s.gap_has(amount, following, "of", *LINKS))
    ):
        # "The mean mass of the genes under 40 kDa".
        return None
    is_its_unit = numbers(following) and not (s.is_chinese or s.gap(amount, following))
    is_counted = [one.text for one in s.gap(amount, following)] == ["个"] and not s.after(following).has("amount")
    is_its_unit = is_its_unit or (numbers(following) and is_counted)
    is_ahead = is_ahead or (is_its_unit and not measure.one("measure").is_like(following.one("measure")))
    if (noun and not is_genes(noun)) or is_genes(measure) or is_ahead or s.ends_a_clause(measure, amount):
        return None
    bound = bound_of(measure, amount.one("amount"), is_named=not s.is_chinese)
    return [noun, also, no, merged([measure, amount], bound)] if bound else None


@rules.on("amount measure")
def _limited_ahead(s: Sentence, amount: Token, measure: Token) -> Made:
    amounts = amount.one("amount")
    if any(word.text == "类" for word in s.words if amount.start < word.start < measure.start) and things(measure):
        raise UnclearError
    if s.is_chinese and is_pairs(measure) and s.gap_has(amount, measure, "of"):
        # 大于 1 的基因对 counts no pairs.
        return None
    if is_genes(measure):
        # "More than 5 members" counts them, and 300 aa 以上的蛋白 does not.
        is_count = not amounts[0][2] and not s.gap_has(amount, measure, "of") and type(amounts[0][1]) is int
        return bound_on(MEMBERS, amounts) if is_count else None
    return bound_of(measure, amounts)


@rules.on("bound and/or/comma:link? amount")
def _another_limit(bound: Token, link: Token, amount: Token) -> Made:
    made = bound_on(measures_in(bound.one("bound"))[0], amount.one("amount"))
    return made and [bound, link, merged([amount], made)]


@rules.on("amount adjective?")
def _by_unit(s: Sentence, amount: Token, adjective: Token) -> Made:
    """Only a length, a mass, an age and a place need no name. "What about under 200?" has the earlier measure."""
    amounts, unit = amount.one("amount"), amount.one("amount")[0][2]
    if bound := bound_on(Measure(s.described(adjective.all("adjective"))), amounts):
        return bound
    if bound := bound_on(Measure(sized_in(unit)), amounts):
        s.frame.mark("only_a_unit", all(one is amount or one.has("ellipsis", "only", *LINKS) for one in s.tokens))
        return [merged([amount], bound), adjective]
    bounds = tuple(Bound(Measure(), *one) for one in amounts)
    return [merged([amount], Sense("bound", conjunction(bounds))), adjective]
