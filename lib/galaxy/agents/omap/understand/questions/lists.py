"""Joins the genes, or the values of a category, that a question lists."""

import re
from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import Choice, Genes
from galaxy.agents.omap.understand.questions.schema import (
    GENES,
    has_conditions,
    relation_of,
    spread_column,
)
from galaxy.agents.omap.understand.questions.sentence import (
    LINKS,
    Made,
    Rules,
    Sentence,
    merged,
)
from galaxy.agents.omap.understand.tokens import Sense, Token
from omap.core.groups import group_order

rules = Rules()
# Around a list, which the dots stand for.
_ONE_OF = re.compile(
    r"(?i)\b(?:one|any|either|one or more) of (?:the )?…|…(?:元件)?(?:其?[中里]的?)?(?:至少有?一|任一|任[意何]一|之一)"
)


@rules.on("number:first? after_number than? number")
def _or_another(first: Token, after_number: Token, number: Token) -> Made:
    """ "Above 9 or below 5" has no "9 or below"."""
    link, op = after_number.text.split()[0].lower(), after_number.one("after_number")[0]
    compare = replace(after_number, start=after_number.start + len(link))
    words = [merged([after_number], Sense(link)), merged([compare], Sense("compare", op))]
    return [first, *words, number] if link in ("and", "or") else None


@rules.on(
    "not choice/genes:wrong comma/and:link ellipsis? choice/genes:right",
    "choice/genes:right comma not choice/genes:wrong",
)
def _put_right(s: Sentence, wrong: Token, right: Token) -> Made:
    """A whole message such as "not ABA, MeJA" denies nothing."""
    keys = [{*one.one("choice").options} if one.has("choice") else {GENES} for one in (wrong, right)]
    others = [one for one in s.tokens if one not in (wrong, right) and not one.has("not", "ellipsis", *LINKS)]
    return [merged([wrong], Sense("ellipsis")), right] if keys[0] & keys[1] and s.earlier and not others else None


@rules.on("genes:one to genes:other")
def _span_of_genes(s: Sentence, one: Token, other: Token) -> Made:
    """WRKY1 到 WRKY5, in the order of their names."""
    members, ends = s.vocabulary.members, [*one.one("genes").ids, *other.one("genes").ids]
    ids = sorted(members, key=lambda gene: group_order(members[gene]))
    if len(ends) != 2 or not {*ends} <= {*ids} or s.having("apart"):
        return None
    first, last = sorted(map(ids.index, ends))
    return Sense("genes", Genes(tuple(ids[first : last + 1])))


@rules.on("genes:one and/or/comma/contrast:link? and:second? genes:other")
def _more_genes(s: Sentence, one: Token, other: Token, link: Token) -> Made:
    s.frame.marks |= {"contrast"} if link.has("contrast") else set()
    s.frame.mark(
        "one_of_them",
        link.has("or") or ((s.says("respectively") or "values of" in s.text) and not s.frame.has("whether")),
    )
    s.frame.mark("both_of_them", s.before(one, s.words).text == "both")
    is_list = not (link.has("than") and s.having("adjective", "more_adjective")) and not s.gap_has(one, other, "having")
    return Sense("genes", Genes((*one.one("genes").ids, *other.one("genes").ids))) if is_list else None


@rules.on("not:no genes:one not genes:other")
def _neither_gene(s: Sentence, no: Token, one: Token, other: Token) -> Made:
    """ "Is neither A nor B on Chr5?" is about those two, and is answered by those that are."""
    if no.text.lower() != "neither" or no != s.tokens[0]:
        return None
    s.frame.marks -= {"whether", "neither"}
    return Sense("genes", Genes((*one.one("genes").ids, *other.one("genes").ids)))


@rules.on("genes number")
def _how_many_named(s: Sentence, genes: Token, number: Token) -> Made:
    """A、B、C 三个."""
    return (
        [genes]
        if number.one("number") == len(genes.one("genes").ids) > 1 and not s.gap_has(genes, number, "having")
        else None
    )


@rules.on("choice:one to choice:other")
def _span_of_values(s: Sentence, one: Token, other: Token) -> Made:
    """ "IIa to IIe"."""
    options = {}
    for ref in one.one("choice").options.keys() & other.one("choice").options.keys():
        known, ends = (
            s.vocabulary.values(ref),
            (one.one("choice").options[ref][0], other.one("choice").options[ref][-1]),
        )
        if set(ends) <= set(known):
            options[ref] = tuple(known[known.index(ends[0]) : known.index(ends[1]) + 1])
    return Sense("choice", Choice(options)) if options and all(options.values()) else None


@rules.on("choice:one and/or/comma/contrast:link? and/or:second? choice:other")
def _more_values(s: Sentence, one: Token, other: Token, link: Token, second: Token) -> Made:
    first, last = one.one("choice"), other.one("choice")
    options = {ref: values + last.options[ref] for ref, values in first.options.items() if ref in last.options}
    around = f"{s.text[: one.start]}…{s.text[other.end :]}"
    is_either = link.has("or") or second.has("or") or bool(_ONE_OF.search(around))
    # "Drought" stands for several elements, any of which will do, so "drought and cold" stays two tests.
    is_wide = (first.size > 1 and not first.is_all) or last.size > 1
    # The "no" of "no ABRE but has a G-box" ends at the verb.
    is_apart = s.before(one).has("not") and link.text.startswith(("but", "但"))
    is_apart = is_apart or s.gap_has(one, other, "having", "either")
    is_apart = is_apart or (s.says("twice", "times") and any(word.text == "as" for word in s.gap(one, other)))
    is_counted = s.before(one).has("number") and any(word.text == "an" for word in s.gap(one, other))
    is_apart = is_apart or is_counted or any(word.text == "by" for word in s.gap(one, other)[:1])
    # 有 MBS、ABRE 至少 2 个.
    is_limited = s.after(other, s.words).has("compare") and s.before(one, s.words).has("having")
    is_apart = is_apart or is_limited or (s.before(one).has("not") and s.after(other, s.words).has("compare"))
    # 高于花且在叶中表达.
    is_apart = is_apart or (
        s.before(one).has("compare", "than") and any(word.text == "在" for word in s.gap(one, other))
    )
    if not options or (is_wide and not is_either and tables_of_many(first)) or s.gap_has(one, other, "of") or is_apart:
        return None
    s.frame.marks |= {"contrast"} if link.has("contrast") else {"either"} if is_either else set()
    parts = (*(first.parts or [first]), last) if is_wide or first.parts else ()
    return Sense("choice", Choice(options, is_all=not is_either, parts=parts))


def tables_of_many(choice: Choice) -> list[str]:
    """Those in which a gene has many rows, unless the value can also describe the gene itself."""
    relations = [relation_of(ref.table) for ref in choice.options]
    levels = [one.name for one in relations if (name := spread_column(one.name)) and one.columns[name].kind is float]
    if conditions := [one.name for one in relations if has_conditions(one.name) and not one.unique and not levels]:
        return conditions
    if levels or any(one.unique and one.genes for one in relations):
        return levels
    return list(dict.fromkeys(one.name for one in relations if not spread_column(one.name)))
