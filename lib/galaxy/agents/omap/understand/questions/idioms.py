"""Settles what a word or a set phrase means here, before names are looked for."""

import re
from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import Bound, Choice, Measure, UnclearError
from galaxy.agents.omap.understand.questions.schema import (
    GENES,
    Ref,
    is_of_genes,
    is_of_pairs,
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
    merged,
    numbers,
    refs_of,
    things,
    without,
)
from galaxy.agents.omap.understand.tokens import Sense, Token
from omap.stages.phylogeny.result import BRANCHES
from omap.stages.promoter.result import SITES

rules = Rules()
# One of A, C, G and T alone is DNA.
_PEPTIDE = re.compile("(?![ACGT]+$)[ACDEFGHIKLMNPQRSTVWY]{5,}")


@rules.step
def _settle(s: Sentence) -> None:
    """Chooses between a word's senses where its spelling or the rest of the question decides."""
    words = [*s.tokens, *([] if s.having("noun", "column") else s.earlier)]
    tables = {ref.table for token in words if not is_genes(token) for ref in things(token)}
    for token in s.having("value", "weak_value"):
        # "Auxin" is a kind of element only where elements are spoken of.
        senses = [one for one in token.senses if one.kind != "weak_value" or one.value[0].table in tables]
        settled = replace(
            token, senses=tuple(Sense(one.kind.replace("weak_value", "value"), one.value) for one in senses)
        )
        if token.has("value") and token.has("adjective") and token.text == "low":
            settled = without(token, "value")
        elif token.has("value") and token.has("filler", "not", "which", "unit", *LINKS):
            # The elements ARE and MBS are a verb and a unit, unless they are typed as their table has them.
            is_value = any(token.text == value != value.lower() for _, value in token.all("value"))
            listed = s.before(s.before(token)) if s.before(token).text == "、" else s.after(s.after(token))
            is_value |= "、" in (s.before(token).text, s.after(token).text) and any(
                ref == other for ref, _ in token.all("value") for other, _ in listed.all("value")
            )
            settled = replace(token, senses=tuple(one for one in token.senses if (one.kind == "value") == is_value))
        s.put(token, settled)


@rules.on("value:word column?")
def _as_treatments(s: Sentence, word: Token, column: Token) -> Made:
    """Beside a change of expression, hormones are treatments and no elements."""
    is_a_change = any(ref.name == "change" for one in s.having("value") for ref, _ in one.all("value"))
    is_of_sites = any(Ref(SITES.stem) in things(one) for one in s.tokens)
    if word.text.lower() not in ("hormone", "hormones", "激素") or is_of_sites or not is_a_change:
        return None
    (treatment,) = s.vocabulary.read("treatment")[1]
    return [
        merged([word], *treatment.senses),
        column if column.senses != treatment.senses and column.text != "处理" else NOTHING,
    ]


@rules.on("value column")
def _peak_under(s: Sentence, value: Token, column: Token) -> Made:
    """In 峰值出现在 ACC 处理, the treatment is the peak."""
    has_peak = any(ref.name == "peak" for one in s.tokens if one is not column for ref in categories(one))
    is_a_peak = has_peak and any(ref.name == "peak" for ref, _ in value.all("value"))
    return [value] if is_a_peak and any(ref.name == "sample" for ref in categories(column)) else None


@rules.on("it:pointer filler/stage:noun")
def _this_study(pointer: Token, noun: Token) -> Made:
    """这个研究, 这个网络."""
    is_a_noun = noun.text[1:] and not noun.has("column", "noun", "value", "having", "predicate", "any", *ASKING)
    return (
        [noun]
        if pointer.text in ("这个", "那个", "该") and is_a_noun and (noun.has("stage") or noun.text == "研究")
        else None
    )


@rules.on("them column")
def _the_two(them: Token, column: Token) -> Made:
    """ "The two chromosomes" are no genes that were spoken of."""
    return [column] if them.text.lower() == "the two" and categories(column) and not things(column) else None


@rules.on("value:word")
def _a_test_of_means(s: Sentence, word: Token) -> None:
    """差异显著吗, after two means."""
    if (
        word.text in ("差异显著", "显著差异")
        and _said(s)[:1] == [word]
        and any(one.has("function") for one in s.earlier)
    ):
        raise UnclearError("not_computed", what=word.text)


@rules.on("mode count/quantity")
def _commonest(s: Sentence, mode: Token) -> Made:
    return None if s.having("column", "noun") else [merged([mode], Sense("spread"))]


@rules.on("not_computed:word")
def _not_computed(s: Sentence, word: Token) -> None:
    s.tokens = [one for one in s.tokens if one is not word]
    raise UnclearError("not_computed", what=word.text)


@rules.step
def _peptides(s: Sentence) -> None:
    """A run of residues, such as WRKYGKK, stands for the members whose protein holds it."""
    runs = [one for one in s.tokens if not one.senses and _PEPTIDE.fullmatch(one.text)]
    if len(runs) != 1 or not s.vocabulary.proteins or any(one.has("noun") and not is_genes(one) for one in s.tokens):
        return
    ids = tuple(gene for gene, residues in s.vocabulary.proteins.items() if runs[0].text in residues)
    held = Choice(
        {GENES._replace(name="gene_id"): ids or ("",)}, is_not=bool(s.having("variant")) and not s.says("all")
    )
    s.frame.peptide = runs[0].text
    s.put(runs[0], Sense("choice", held))
    s.tokens = [one for one in s.tokens if not one.has("peptide", "variant")]


@rules.on("not:no")
def _rhetorical(s: Sentence, no: Token) -> Made:
    """ "Isn't it in group I?" denies nothing."""
    return (
        []
        if no.start == 0
        and re.fullmatch("(?i)(?:is|are|was|were|do|does|did|has|have)n.?t", no.text)
        and s.after(no, s.words).has("gene", "it", "them", "this", "family")
        else None
    )


@rules.on("any:opening not")
def _is_there_none(opening: Token) -> Made:
    """ "Is there no basic protein?" asks whether there is one."""
    return [opening] if opening.text.lower().endswith("there") else None


@rules.on("not/than/contrast:word filler:that? them")
def _those_which(s: Sentence, word: Token, them: Token) -> Made:
    """ "Other than those in group I" points at nothing earlier."""
    is_described = s.after(them).has("preposition", "having") or s.after(them).text in ("of", "that", "which")
    is_described = is_described or (word.has("except") and s.after(them).has("not", "more_adjective", "compare"))
    return [word] if them.text.endswith("those") and is_described else None


@rules.on("filler:part number")
def _part_of_the_paper(part: Token) -> Made:
    return [] if part.text.lower() in ("table", "表") else None


@rules.on("how class:word")
def _to_what_degree(how: Token, word: Token) -> Made:
    """ "How well supported" asks for the support, and for no limit on it."""
    return (
        [merged([how, word], *(Sense("column", ref) for ref, *_ in word.all("class")))] if how.text.isascii() else None
    )


@rules.on("each stop?")
def _in_each_again(s: Sentence, each: Token) -> Made:
    """ "And the shortest in each?" keeps the groups of the question before."""
    is_last = all(one.has("stop") for one in s.tokens if one.start > each.start)
    return (
        []
        if is_last and s.words[0].has("and") and s.having(*ENDS) and any(one.has("each") for one in s.earlier)
        else None
    )


@rules.on("class unit")
def _residues_of_a_kind(unit: Token) -> None:
    """No table counts a protein's basic residues."""
    if unit.one("unit") == "aa":
        raise UnclearError


@rules.step
def _another_limit(s: Sentence) -> None:
    """改成 50, after a question with a limit."""
    rest = [
        one for one in s.tokens if not one.has("filler", "instead", "ellipsis", "method", "unit", "to", "stop", "and")
    ]
    if len(rest) == 1 and rest[0].has("number") and (s.having("instead") or _is_a_bare_number(s)) and s.earlier:
        unit = next((one.one("unit") for one in s.having("unit")), "")
        s.tokens = [merged(rest, Sense("bound", Bound(Measure(), "", rest[0].one("number"), unit)), Sense("ellipsis"))]


def _is_a_bare_number(s: Sentence) -> bool:
    is_alone = s.having("ellipsis", "and") and not s.having("unit", "having", "compare") and "号" not in s.text
    return bool(is_alone) and any(one.has("number") for one in s.earlier)


@rules.on("method:word filler:article? function")
def _used_instead(s: Sentence, word: Token, function: Token) -> Made:
    """ "Use the median" asks for no method."""
    return [function] if word.text.lower() in ("use", "用") and s.earlier and not s.having(*ASKING) else None


@rules.on("having only? number")
def _so_many_again(s: Sentence, number: Token) -> Made:
    """ "And how many have one?", after a number of introns."""
    is_bare = all(
        categories(one) or one.has("filler", "ellipsis", "them", "value", *ASKING, *LINKS)
        for one in s.tokens
        if one is not number
    )
    is_again = is_bare and any(one.has("number") for one in s.earlier) and any(map(numbers, s.earlier))
    return [merged([number], Sense("bound", Bound(Measure(), "=", number.one("number"))))] if is_again else None


@rules.on("extreme_adjective:end number")
def _at_the_most(s: Sentence, end: Token, number: Token) -> Made:
    """等电点最高 6 and 最多 3 个外显子 are limits, where 最高 3 个 are three genes."""
    following = s.after(number)
    is_counted = following.text in ("个", "名", "条", "位", "对", "种", "项") or is_genes(following)
    is_had = end.text in ("最多", "最少") and s.after(following).has("column", "value")
    if end.text not in ("最多", "最少", "最高", "最低", "最大", "最小") or (is_counted and not is_had):
        return None
    return [merged([end], Sense("compare", "<=" if end.text[1] in "多高大" else ">=")), number]


@rules.on("column filler:to filler:article? other_species/species? column:whose")
def _identity_to(column: Token, whose: Token) -> Made:
    """An identity is to the closest reference anyway."""
    names = [ref.name for ref in (*refs_of(column)[:1], *refs_of(whose)[:1])]
    return [column] if names == ["identity", "closest_reference"] else None


@rules.on("half")
def _half(s: Sentence) -> Made:
    return Sense("share") if s.frame.has("whether") else None


@rules.on("roughly number unit?", "number unit? roughly")
def _roughly(s: Sentence, roughly: Token, number: Token, unit: Token) -> Made:
    """Within a tenth of it."""
    if s.before(min(roughly, number, key=lambda one: one.start)).has("compare", "than", "top"):
        return None
    ends = sorted(round(number.one("number") * factor, 6) for factor in (0.9, 1.1))
    return Sense("amount", [(op, end, unit.one("unit") or "") for op, end in zip((">=", "<="), ends, strict=True)])


@rules.on("after_number:word")
def _after_no_number(s: Sentence, word: Token) -> Made:
    """ "And under salt?" """
    is_a_link = word.text.lower().startswith("and ") and not s.says("number")
    return [merged([word], Sense("and"))] if is_a_link else None


@rules.on("stage which")
def _how_did_it_go(s: Sentence, stage: Token, which: Token) -> Made:
    """共线性怎么样."""
    is_bare = which.text in ("怎么样", "咋样") and not s.having("gene", "it", "them", "noun", "column", "value")
    return [stage, merged([which], Sense("summary"))] if is_bare else None


@rules.on("shared count")
def _in_all(shared: Token, count: Token) -> Made:
    """共有多少 asks for a total."""
    return [merged([shared], Sense("total")), count] if shared.text == "共有" else None


@rules.on("each? column class/exclusive:word")
def _specific_to_each(s: Sentence, column: Token, word: Token) -> Made:
    """ "Subfamily-specific"."""
    if (
        not _is_a_group(column)
        or word.text not in ("specific", "特异", "特有")
        or any(not one.has("family") for one in s.having("value", "number"))
    ):
        return None
    if s.before(column).text.isupper() or s.before(column).has("it", "this"):
        return None
    each = Token(column.start - 1, column.start, "", (Sense("each"),))
    return [each, column, merged([word], Sense("exclusive"))]


@rules.on("number filler:classifier? family? column")
def _in_one_group(s: Sentence, number: Token, column: Token) -> Made:
    """ "Motifs that are in only one subfamily"."""
    solely = s.before(number, _said(s))
    is_of_rows = any(one.has("noun") and not is_genes(one) for one in s.tokens) and solely.has("only", "exclusive")
    if number.one("number") != 1 or not (is_of_rows and _is_a_group(column)):
        return None
    s.put(solely, Sense("exclusive"))
    return [merged([number], Sense("each")), column]


@rules.step
def _within_groups(s: Sentence) -> None:
    """Whether the members of a subfamily are alike is seen from each one's values, by subfamily."""
    words = [one for one in s.having("alike", "same") if one.has("alike") or not _is_a_group(s.after(one, _said(s)))]
    groups = [one for one in s.tokens if _is_a_group(one) and _is_any_one(s, one)]
    if not (words and len(groups) == 1) or any(
        not one.has("family") for one in s.having("gene", "it", "them", "value", "number", "other")
    ):
        return
    if any(is_of_pairs(ref.table) for one in s.tokens for ref in things(one)):
        return
    s.tokens = [one for one in s.tokens if not (one in words or one.has("same", "each", "shared") or is_genes(one))]
    start = groups[0].start
    s.put(groups[0], Token(start - 1, start, "", (Sense("each"),)), groups[0])
    s.frame.marks = s.frame.marks - {"whether", "copular", "all"} | {"gene_noun", "as_lists"}


@rules.on("alike")
def _not_alike(alike: Token) -> Made:
    return [without(alike, "alike")] if alike.senses[1:] else None


def _said(s: Sentence) -> list[Token]:
    return [one for one in s.tokens if not one.has("filler")]


def _is_a_group(token: Token) -> bool:
    return any(is_of_genes(ref.table) and ref.name != "peak" for ref in categories(token)[:1])


def _is_any_one(s: Sentence, group: Token) -> bool:
    before = [one for one in s.tokens if one.start < group.start][-3:]
    return any(one.has("same") or one.text == "within" for one in before) or s.after(group).text in ("内", "内部")


@rules.on("exclusive:word")
def _specific(s: Sentence, word: Token) -> Made:
    """What is specific to a sample is a class of expression, and what is specific to a group is its alone."""
    is_of_sample = any(spread_column(ref.table) for one in s.having("value") for ref, _ in one.all("value"))
    is_a_value = any(ref.table in s.vocabulary.study.relations for ref, _ in word.all("value"))
    return None if (is_of_sample and word.has("class")) or is_a_value else [merged([word], Sense("exclusive"))]


@rules.on("nearest/kin:word")
def _related(s: Sentence, word: Token) -> Made:
    """The nearest is a relative only in the tree. A duplication's is the latest."""
    is_kin = word.has("kin") or any("phylogeny" in one.all("stage") and not refs_of(one) for one in s.tokens)
    is_kin = is_kin or (BRANCHES.stem in s.frame.near and bool(s.having("gene", "it")))
    return [merged([word], Sense("nearest")) if is_kin else without(word, "nearest")]
