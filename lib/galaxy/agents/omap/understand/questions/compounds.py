"""Joins the measures that are said of one thing, however far apart they stand."""

from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import MEMBERS, Bound, Choice, Measure, UnclearError
from galaxy.agents.omap.understand.questions.nouns import is_pairs, is_sample, options_of
from galaxy.agents.omap.understand.questions.schema import (
    Ref,
    column_of,
    has_conditions,
    is_of_pairs,
    owners,
    relation_of,
    spread_column,
)
from galaxy.agents.omap.understand.questions.sentence import (
    ASKING,
    ENDS,
    VERBS,
    Made,
    Rules,
    Sentence,
    categories,
    is_genes,
    merged,
    numbers,
    refs_of,
    things,
    within,
    without,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

rules = Rules()
_LYING = ("在", "位于", "属于", "处于", "来自", "是")
_WHERE = ("where", "在哪", "在哪里", "在哪儿", "哪里", "哪儿")


@rules.on("measure:noun expressed measure:sample", "measure:sample expressed measure:noun")
def _that_are_expressed(s: Sentence, noun: Token, expressed: Token, sample: Token) -> Made:
    """ "The genes expressed in the leaf" are picked, whatever is then asked of them."""
    if not (is_genes(noun) and is_sample(sample)) or (sample.start < noun.start) != s.is_chinese:
        return None
    if s.is_chinese:
        is_plain = (
            expressed.text == "表达"
            and s.gap_has(expressed, noun, "of")
            and not s.before(sample).has("only", "not", "measure", "compare", "than")
        )
    else:
        following = s.after(sample)
        is_apart = (
            any(word.text in VERBS for word in s.gap(sample, following))
            or following.has("stop", "comma", "contrast")
            or s.gap_has(sample, following, "each")
        )
        is_plain = (
            expressed.text == "expressed"
            and (not following or is_apart)
            and not s.having("genes", *ENDS[:2])
            and noun.text.endswith("s")
        )
    picked = merged(
        sorted([expressed, sample], key=lambda one: one.start), Sense("bound", Bound(sample.one("measure"), ">=", 1))
    )
    return ([picked, noun] if s.is_chinese else [noun, picked]) if is_plain else None


@rules.on("measure:one measure:other")
def _compound(s: Sentence, one: Token, other: Token) -> Made:
    """`Hormone` and `elements` are one thing, and so are `CDS` and `length`."""
    first, last = one.one("measure"), other.one("measure")
    refs = tuple(ref for ref in first.refs if ref in last.refs)
    # 元件在启动子中 only says where they are.
    refs = first.refs if refs and other.has("weak_file") and s.gap(one, other) and not is_genes(other) else refs
    is_two_values = any(a.options.keys() & b.options.keys() for a in first.within for b in last.within)
    if len(first.within) == len(last.within) == 1 and all(word.has("of", "leaning") for word in s.gap(one, other)):
        # 干旱响应的 MBS is the MBS.
        wide, narrow = first.within[0], last.within[0]
        if not wide.is_all and any({*values} < {*wide.options.get(ref, ())} for ref, values in narrow.options.items()):
            return [other]
    is_asked = (s.before(one).has(*ASKING) or (one.has("stage") and not categories(one))) and s.gap_has(
        one, other, "having"
    )
    if (
        refs
        and is_genes(one) == is_genes(other)
        and not (
            is_two_values
            or is_asked
            or (first.within and (s.gap_has(one, other, "each") or s.ends_a_clause(one, other)))
        )
    ):
        verbs = [Sense("expressed") for token in (one, other) if token.has("expressed")]
        return [merged([one, other], Sense("measure", Measure(refs, first.within + last.within)), *verbs)]
    own = tuple(ref for ref in numbers(other) if ref.table in first.things[:1] and not relation_of(ref.table).genes)
    if own and not (s.gap(one, other) or things(other) or first.within or other.has("extent")):
        # A motif's E-value is no member's.
        return [one, merged([other], Sense("measure", replace(last, refs=own)))]
    kinds = tuple(ref for ref in categories(other) if ref.table in first.things and not is_genes(one))
    if kinds and not (s.gap(one, other) or things(other) or first.within or last.within or s.is_chinese):
        # "Element classes".
        return Sense("measure", Measure(kinds))
    is_one_phrase = all(word.has("of", "function", "total") for word in s.gap(one, other))
    if is_one_phrase and other.has("extent") and numbers(one) and not (things(one) or one.has("extent")):
        if column_of(numbers(one)[0]).unit not in ("bp", "aa", "nt"):
            raise UnclearError
        return [one]
    if is_genes(one) and not s.gap(one, other) and not s.before(one).has(*ASKING, "each", *ENDS):
        # "Protein" only says whose in "protein pI".
        is_said_of = other.has("expressed") or any(map(has_conditions, last.things))
        return None if is_said_of or s.is_chinese else [other]
    return None


@rules.on("measure genes/choice:owner measure:noun? more_adjective/adjective/compare/than/between/number:limit")
def _owner_first(s: Sentence, measure: Token, owner: Token, noun: Token, limit: Token) -> Made:
    """In "the CDS of WRKY40 is longer than 1 kb", the limit is the CDS's."""
    if not numbers(measure) or things(measure) or (noun and not is_genes(noun)) or not s.gap_has(measure, owner, "of"):
        return None
    if s.is_chinese or not any(one.start >= limit.start for one in s.having("number")):
        return None
    return [owner, noun, replace(measure, start=limit.start - 1, end=limit.start), limit]


@rules.on("measure:one or measure:other")
def _either_kind(s: Sentence, one: Token, other: Token) -> Made:
    """ "Pseudogenes or unannotated fragments"."""
    is_a_verb = s.is_chinese and s.after(other, s.words).has("having", "compare")
    if s.gap_has(one, other, "having") or (is_a_verb and s.before(one, s.words).has("not", "number", "having")):
        return None
    refs, own = tuple(ref for ref in things(one) if ref in things(other)), (*within(one), *within(other))
    if refs and len(own) == 1:
        return [other if within(one) else one]
    if not (refs and len(within(one)) == len(within(other)) == 1) or any(choice.is_all for choice in own):
        return None
    options = {ref: values + own[1].options[ref] for ref, values in own[0].options.items() if ref in own[1].options}
    return Sense("measure", Measure(refs, (Choice(options),))) if options else None


@rules.step
def _whereabouts(s: Sentence) -> None:
    """Beside an element, "promoter" says only where it is; or it stands for its gene, as in "which promoters"."""
    for token in s.having("stage"):
        others = [one for one in s.tokens if one is not token and set(things(one)) & set(things(token))]
        own = [
            Ref(table, "length")
            for table, (stage, one) in owners().items()
            if stage.name == token.one("stage") and one.unique and "length" in one.columns
        ]
        sizes = [
            one
            for one in (s.before(token), s.after(token))
            if one.has("how_adjective", "extent") and not one.has("count")
        ]
        if own and sizes and things(token) and not others and not s.says("method"):
            s.put(token, Sense("measure", Measure(tuple(own))))
            s.put(sizes[0])
        elif others and not (
            categories(token) or within(token) or is_pairs(token) or s.before(token).has("closing_not")
        ):
            is_gene = s.before(token).has(*ASKING, "each", "number", *ENDS) or (
                s.tokens[0] is token and not s.is_chinese
            )
            is_gene &= not s.having("genes") and not is_genes(s.before(token))
            is_gene |= s.before(token, [one for one in s.words if not one.has("family")]).has("all") and not s.having(
                "genes"
            )
            s.frame.marks -= {"all_rows"} if is_gene else set()
            s.put(token, *[Sense("measure", MEMBERS)] * is_gene)


@rules.on("measure:pairs measure:noun")
def _duplicated_genes(s: Sentence, pairs: Token, noun: Token) -> Made:
    """ "Tandem duplicated genes" are genes, and "its duplicated gene" is a pair."""
    if not (is_pairs(pairs) and is_genes(noun)) or any(
        one.text != "的" and not one.has("family") for one in s.gap(pairs, noun)
    ):
        return None
    is_counted_in_pairs = any(
        word.text == "对" and s.before(word, s.words).has(*ASKING, *["number"] * bool(s.having(*ENDS)))
        for word in s.words
    )
    is_owned = s.having(*ENDS) and is_genes(s.before(pairs)) and s.before(pairs, s.words).has("of")
    if is_counted_in_pairs or is_owned or s.having("genes", "it"):
        return [pairs]
    is_typed = any(ref.table in {one.table for one in things(pairs)} for ref in options_of(s.before(pairs)))
    return [noun] if is_typed else [merged([pairs], Sense("having_it", pairs.one("measure"))), noun]


@rules.on("measure:sites")
def _targets(s: Sentence, sites: Token) -> Made:
    """In "which miR156 targets have an ABRE?" they are genes, and no sites."""
    noun = s.after(sites, s.words)
    if s.is_chinese:
        is_subject = sites.text.endswith("靶基因") and s.after(s.after(sites)).has("measure", "not")
    else:
        is_subject = noun.text == "targets" and s.after(noun, s.words).text in VERBS and bool(s.after(sites).senses)
    if not (is_subject and within(sites)) or s.having("genes") or any(map(is_genes, s.tokens)):
        return None
    genes = Token(sites.end - 1, sites.end, "", (Sense("measure", MEMBERS),))
    return [Token(sites.start, sites.end - 1, sites.text, (Sense("having_it", sites.one("measure")),)), genes]


@rules.on("measure:pairs number measure:noun")
def _its_two(s: Sentence, pairs: Token, number: Token, noun: Token) -> Made:
    """基因对里的两个基因."""
    if not (is_pairs(pairs) and number.one("number") == 2 and is_genes(noun)):
        return None
    # "Edges with two members".
    s.frame.mark("mutual", noun.text.endswith(("members", "成员")) and not s.gap_has(pairs, number, "of"))
    return [pairs] if all(one.start < pairs.start for one in s.having(*ENDS)) else None


@rules.on("each measure:kind")
def _on_different(s: Sentence, each: Token, kind: Token) -> Made:
    """位于不同染色体上的基因对."""
    is_said = each.text in ("不同", "不同的") and categories(kind) and any(map(is_pairs, s.tokens))
    return [merged([each], Sense("contrast")), kind] if is_said and s.before(each, s.words).text in _LYING else None


@rules.on("genes/it:owner choice measure:noun")
def _its_copy(s: Sentence, owner: Token, choice: Token, noun: Token) -> Made:
    """它的串联重复基因 is another gene."""
    tables = [
        ref.table for ref in options_of(choice) if is_of_pairs(ref.table) and owners()[ref.table][0].scope == "family"
    ]
    if not (tables and is_genes(noun) and s.gap_has(owner, choice, "of")):
        return None
    return [owner, choice, merged([noun], Sense("measure", Measure(tuple(map(Ref, tables)))))]


@rules.on("extreme_adjective:end them who?")
def _that_pair(s: Sentence, end: Token, them: Token) -> Made:
    """最大的那一对."""
    pairs = [one for one in s.earlier if is_pairs(one)]
    if not (pairs and them.text.endswith("对")):
        return None
    return [end, merged([them], Sense("measure", Measure(tuple(things(pairs[-1])))), Sense("them"))]


@rules.on("genes measure")
def _apposition(s: Sentence, genes: Token, measure: Token) -> Made:
    """ "The WRKY40 protein"."""
    is_said_to_be = s.gap(genes, measure) and not s.gap_has(genes, measure, "of", "it", "them")
    return [genes] if is_genes(measure) and not is_said_to_be else None


@rules.on("measure count")
def _number_of_a_gene(s: Sentence, measure: Token, count: Token) -> Made:
    """ "The exon number of the longest protein" counts no proteins."""
    is_its_own = count.text.endswith(" of") and numbers(measure) and not (things(measure) or s.gap(measure, count))
    return [measure] if is_its_own else None


@rules.on("measure quantity", "quantity measure")
def _counted(measure: Token) -> Made:
    return [measure] if numbers(measure) else None


@rules.step
def _where_expressed(s: Sentence) -> None:
    """ "Where is it expressed?" asks for samples, and not for a place on a chromosome."""
    places = [one for one in s.having("place") if one.text.lower() in _WHERE]
    for verb in s.having("expressed")[:1] if len(places) == 1 and not s.gap_has(places[0], s.tokens[-1], "and") else ():
        samples = Measure(
            tuple(ref._replace(name="sample") for ref in refs_of(verb) if ref.name == spread_column(ref.table))
        )
        which = [
            Token(places[0].start, places[0].start + 1, "", (Sense("which"),)),
            replace(places[0], start=places[0].start + 1, senses=(Sense("measure", samples),)),
        ]
        s.put(places[0], *(which if s.having(*ENDS) and samples.refs and s.having("respectively", "them") else ()))
        s.put(verb, without(verb, "expressed"))


@rules.step
def _samples(s: Sentence) -> None:
    """A sample belongs to the nearest word for its level, however far from it."""
    samples = list(filter(is_sample, s.tokens))
    levels = [one for one in s.having("measure") if not within(one) and numbers(one)]
    for level in (one for one in levels if any(set(refs_of(one)) & set(refs_of(other)) for other in samples)):
        sample = min(samples, key=lambda one: abs(one.start - level.start))
        is_nearest = level == min(levels, key=lambda one: abs(one.start - sample.start))
        if not is_nearest and (s.after(level).has(*ENDS) or s.before(level).has(*ENDS)) and not samples[1:]:
            continue
        is_tied = s.before(sample).has("than", "not") or s.after(sample).has("compare", "than") or samples[1:]
        if sample in s.tokens and not is_tied:
            s.put(level, replace(level, senses=(*sample.senses, *without(level, "measure").senses)))
            s.put(sample)
        else:
            s.frame.marks |= {"expressed"} if level.has("expressed") else set()
            no, near = s.before(level), s.before(s.before(level))
            s.put(level)
            if no.has("not") and is_sample(near):
                # 根里不表达.
                s.put(no, replace(no, start=near.start, end=near.start), replace(near, start=near.start + 1))
                s.put(near)


@rules.on("expressed measure:noun")
def _expressed_genes(s: Sentence, expressed: Token, noun: Token) -> Made:
    """ "Which tissue has the most expressed genes?" counts them."""
    kinds = [one for one in s.tokens if categories(one) and not things(one) and s.before(one).has("which")]
    is_by_sample = any(spread_column(categories(one)[0].table) for one in kinds)
    is_counted = is_sample(expressed) and (kinds or s.having("choice")[1:]) and not s.gap_has(expressed, noun, "and")
    if not (is_genes(noun) and expressed.has("measure") and (is_by_sample or is_counted)):
        return None
    if s.before(expressed).text.endswith(("ly", "高", "低")) or s.before(expressed).has("only"):
        return None
    bound = merged([expressed], Sense("bound", Bound(expressed.one("measure"), ">=", 1)))
    # The superlative must meet the genes first.
    return (
        [bound, noun]
        if s.is_chinese
        else [replace(noun, start=bound.start, end=bound.end), merged([noun], *bound.senses)]
    )


@rules.step
def _rows(s: Sentence) -> None:
    """A category's value goes to the one other measure of its table, however far from it: "upregulated … by ABA"."""
    for token in () if s.having("or", "than") else [one for one in s.tokens if things(one) and within(one)]:
        own: Measure = token.one("measure")
        tables, columns = {ref.table for ref in own.refs}, {ref for one in own.within for ref in one.options}
        others = [one for one in s.having("measure") if one is not token and not is_genes(one)]
        others = [one for one in others if tables & {ref.table for ref in refs_of(one)}]
        if len(others) != 1 or token not in s.tokens or s.before(token).has("not") or s.before(others[0]).has("not"):
            continue
        other, theirs = others[0], others[0].one("measure")
        is_other_column = theirs.within and columns.isdisjoint(ref for one in theirs.within for ref in one.options)
        is_level = numbers(other) and not things(other) and has_conditions(numbers(other)[0].table)
        is_kind = things(other) and not theirs.within and not s.having("except", "other", "closing_not")
        # The genes with an ABRE have other elements too.
        is_apart = s.ends_a_clause(*sorted((token, other), key=lambda one: one.start)) or any(
            is_genes(one) or one.has(*ENDS) or (one.text == "by" and s.having("top", "sort"))
            for one in s.gap(token, other)
        )
        is_apart = is_apart and not any(map(has_conditions, tables))
        if not (is_apart or s.gap_has(token, other, "and", "comma")) and (is_other_column or is_level or is_kind):
            refs = tuple(ref for ref in theirs.refs if ref.table in tables)
            s.put(other, Sense("measure", Measure(refs, theirs.within + own.within)))
            s.put(token)
