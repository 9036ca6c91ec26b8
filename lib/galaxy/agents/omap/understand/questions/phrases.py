"""Joins measures and tests with the words that group, deny or qualify them."""

import re
from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import (
    Bound,
    Choice,
    Measure,
    UnclearError,
    measures_in,
    negation,
)
from galaxy.agents.omap.understand.questions.heads import is_kind
from galaxy.agents.omap.understand.questions.nouns import is_pairs, is_sample, options_of
from galaxy.agents.omap.understand.questions.schema import (
    Ref,
    columns_where,
    is_of_genes,
    is_of_pairs,
)
from galaxy.agents.omap.understand.questions.sentence import (
    LINKS,
    NOTHING,
    VERBS,
    Made,
    Rules,
    Sentence,
    categories,
    is_genes,
    merged,
    refs_of,
    things,
    within,
)
from galaxy.agents.omap.understand.tokens import Sense, Token
from omap.stages.identify.result import DOMAINS
from omap.stages.karyotype.result import COUNTS
from omap.stages.phylogeny.result import BRANCHES

rules = Rules()
TESTS = ("choice", "bound", "genes", "test", "having_it")


@rules.on("measure:one measure:where")
def _on_the_chromosomes(s: Sentence, one: Token, where: Token) -> Made:
    """ "Clusters on the chromosomes"."""
    is_idle = [word.text for word in s.gap(one, where)] == ["on", "the"] and where.text == "chromosomes"
    return [one] if is_idle and not is_genes(one) else None


@rules.on("each:first? measure:kind each count")
def _each_of_them(kind: Token, each: Token, count: Token) -> Made:
    """两条染色体各有几个."""
    return [each, kind, count] if is_kind(kind) else None


@rules.on("each measure")
def _group(s: Sentence, each: Token, measure: Token) -> Made:
    if is_genes(measure):
        s.frame.marks.add("each_gene")
        return [measure]
    if things(measure) and not (categories(measure) or measure.has("head")) and s.having("count"):
        # "How many genes does each miRNA target?"
        table = things(measure)[-1].table
        keys = columns_where(table, lambda one: one.is_category)[:1]
        s.frame.groups += [Measure((Ref(table, key),)) for key in keys if not within(measure)]
        return [] if keys and not within(measure) else [measure]
    if measure.has("head") and within(measure) and s.having("count") and measure.one("measure").is_of_sites:
        # 各种激素响应元件分别有多少 is for each kind, and not for each gene.
        s.tokens = [one for one in s.tokens if not one.has("respectively")]
    if categories(measure) and not within(measure):
        # In "how many genes peak in each tissue", the tissue is the peak.
        alike = [
            one
            for one in s.tokens
            if is_kind(one) and any(_is_among(s, categories(one)[0], ref) for ref in categories(measure))
        ]
        s.frame.groups.append(Measure(tuple(categories(next(iter(alike), measure)))))
        for one in alike[:1]:
            s.put(one, merged([one], Sense("ones")))
        counted = s.having("measure")[:-1]
        s.frame.mark("count", each.text.lower() == "per" and counted and all(map(is_genes, counted)))
        s.frame.head = None if measure.has("head") and is_kind(measure) else s.frame.head
        return [measure] if measure.has("head") and things(measure) else []
    return [measure] if things(measure) and not s.frame.rankings else None


@rules.on("genes not contrast/than genes:other")
def _lacks_of_another(s: Sentence, genes: Token, other: Token) -> Made:
    """ "Which motifs does A lack compared with B?" """
    return _has_alone(s, other, genes)


@rules.on("measure not:no genes/it:gene")
def _missing_in_a_gene(s: Sentence, measure: Token, no: Token, gene: Token) -> Made:
    """What is missing from a gene is what it lacks, and not what the others have."""
    if no.text not in ("missing", "absent", "lacking") or not measure.one("measure").is_of_sites:
        return None
    if s.frame.has("whether"):
        s.frame.head = None
        return [merged([measure], Sense("test", negation(measure.one("measure")))), gene]
    s.frame.marks.add("lacking")
    return [measure, gene]


@rules.on("not:no which_many/which:word measure", "which_many/which:word measure genes/it/choice:gene not:no")
def _lacking(s: Sentence, word: Token, measure: Token, gene: Token) -> Made:
    """ "Which motifs does it lack?" """
    if not measure.has("head") or not measure.one("measure").things or not s.having("genes", "it", "choice"):
        return None
    s.frame.marks.add("lacking")
    return [word, measure, gene]


@rules.on("which_many/which:word measure not choice")
def _missing_from(s: Sentence, word: Token, measure: Token, choice: Token) -> Made:
    """ "Which motifs are missing from group III?" """
    is_a_group = any(is_of_genes(ref.table) for ref in options_of(choice)) and len(s.having("choice")) == 1
    if not (is_a_group and measure.has("head") and measure.one("measure").is_of_sites):
        return None
    s.frame.marks = s.frame.marks - {"everyone"} | {"lacking"}
    return [word, measure, choice]


@rules.on("head not")
def _groups_without(s: Sentence, head: Token) -> None:
    """ "Which subfamilies have no duplicates?" is not about the genes that are none."""
    s.frame.mark("none_in_group", is_kind(head))


@rules.on("head not measure:noun?")
def _without_members(s: Sentence, head: Token, noun: Token) -> Made:
    """No member says which chromosomes have none, but their own table does."""
    own = Ref(COUNTS.stem, "chromosome")
    is_last = all(one.has("stop") for one in s.tokens if one.start > (noun or s.after(head)).start)
    if own not in refs_of(head) or not is_last or not (is_genes(noun) or (not noun and s.frame.has("family"))):
        return None
    s.frame.head = Measure((Ref(COUNTS.stem),))
    return Sense("bound", Bound(Measure((own._replace(name="members"),)), "=", 0))


@rules.on("genes/choice:genes and:link? genes/choice:other not", "genes/choice:genes and:link? not genes/choice:other")
def _has_alone(s: Sentence, genes: Token, other: Token) -> Made:
    """What A has and B lacks is not what both have."""
    is_alike = other.has("genes") if genes.has("genes") else options_of(genes) == options_of(other)
    if not (s.frame.head and s.frame.head.things and is_alike):
        return None
    if not s.frame.head.is_of_sites:
        raise UnclearError
    s.frame.not_in = other.one("genes", "choice")
    return [genes]


@rules.on(
    "measure:whole other? except measure:part closing_not?",
    "measure:part closing_not other? measure:whole",
    "except measure:part closing_not? comma? and? which_many/which? other? measure:whole",
)
def _others(s: Sentence, whole: Token, part: Token, which_many: Token) -> Made:
    """ "Domains other than WRKY", 除了 WRKY 结构域还有哪些结构域."""
    refs = tuple(ref for ref in things(whole) if ref in things(part))
    is_had = whole.start < part.start and s.gap_has(whole, part, "having")
    if not refs or len(within(part)) != 1 or is_genes(whole) or is_had:
        return None
    rest = Measure(refs, (*within(whole), replace(within(part)[0], is_not=True, is_all=False)))
    s.frame.head = rest if whole.has("head") else s.frame.head
    return [which_many, replace(whole, senses=(Sense("measure", rest), *whole.senses[1:]))]


@rules.on("other measure")
def _other_domains(s: Sentence, measure: Token) -> Made:
    """Than the family's own."""
    if Ref(DOMAINS.stem) not in things(measure) or within(measure) or s.says("except"):
        return None
    rest = Measure((Ref(DOMAINS.stem),), (Choice({Ref(DOMAINS.stem, "defining"): ("no",)}),))
    s.frame.head = rest if measure.has("head") else s.frame.head
    return [replace(measure, senses=(Sense("measure", rest), *measure.senses[1:]))]


@rules.on("measure blank", "blank measure")
def _empty(s: Sentence, measure: Token) -> Made:
    """Of a gene that is named, the cell is shown, with the reason."""
    if s.having("genes", "it") and measure.one("measure").is_kind:
        return [measure]
    return Sense("test", negation(measure.one("measure"))) if measure.one("measure").is_kind else None


@rules.on("measure not:no")
def _denied_after(s: Sentence, measure: Token, no: Token) -> Made:
    """一个 W-box 都没有, Ka/Ks 算不出来."""
    following = s.after(no)
    is_last = not following or following.has(*LINKS) or s.gap_has(no, following, "of")
    is_denied = s.is_chinese and is_last and not (is_genes(measure) or measure.has("head"))
    return Sense("test", negation(measure.one("measure"))) if is_denied else None


@rules.on("except:word ones/measure:noun choice/bound/measure/not:test")
def _the_ones(s: Sentence, word: Token, noun: Token, test: Token) -> Made:
    """ "Excluding the genes on Chr1" is "excluding Chr1"."""
    if s.is_chinese or not (noun.has("ones") or is_genes(noun)):
        return None
    return [replace(noun, start=word.start - 1, end=word.start) if noun.has("head") else NOTHING, word, test]


@rules.on(
    "not:no choice/bound/genes/measure/having_it:test closing_not?",
    "except test closing_not?",
    "choice/bound/genes/measure:test closing_not",
)
def _negated(s: Sentence, no: Token, test: Token, closing_not: Token) -> Made:
    if is_genes(test) or (test.has("genes") and s.having("why", "membership")):
        return None
    is_a_column = test.has("measure") and test.one("measure").is_kind and not (within(test) or test.has("expressed"))
    if is_a_column and no.text.lower() in ("not", "不") and not s.gap_has(no, test, "having", "preposition", "leaning"):
        # "The lengths, not the pI" picks no genes that lack one.
        raise UnclearError
    is_of_data = re.search("data|value|数据|值", s.text)
    if test.has("head") or ((is_sample(test) or test.has("expressed")) and (s.frame.rankings or not is_of_data)):
        # 都没有的元件 asks for the elements, and not for the genes without any.
        raise UnclearError
    denied = negation(test.one(*TESTS, "measure"))
    # 没有内含子的除外.
    is_twice = no and closing_not and not (no.has("except") or s.before(no).has("except"))
    return Sense("test", negation(denied) if is_twice else denied)


@rules.on("genes/it:owner choice? measure:pairs", "measure:pairs genes/it:owner")
def _of_its_copy(s: Sentence, owner: Token, pairs: Token) -> Made:
    """它的旁系同源基因的等电点 is another gene's."""
    tables = {ref.table for ref in things(pairs)}
    asked = [one.one("measure") for one in s.having("measure") if one is not pairs and not is_genes(one)]
    asked += [one.measure for one in s.frame.rankings]
    is_foreign = s.having("file") or any(one.refs and tables.isdisjoint(r.table for r in one.refs) for one in asked)
    if is_foreign and pairs.text == "pair" and owner.has("genes") and len(owner.one("genes").ids) == 2:
        # "The support of the A/B pair" is of those two.
        s.frame.head = None if pairs.has("head") else s.frame.head
        s.frame.mark("nearest", any(ref.table == BRANCHES.stem for one in asked for ref in one.refs))
        return [owner]
    if is_pairs(pairs) and is_foreign and (owner.start < pairs.start or s.gap_has(pairs, owner, "of")):
        s.frame.through = pairs.one("measure")
        s.frame.mark("and_its_copy", owner.has("it") and s.before(owner).has("and") and s.having("genes"))
    return None


@rules.on(
    "measure/having_it:pairs choice/bound/measure/having_it:test",
    "having_it:pairs measure choice/bound/measure/having_it:test",
    "choice:test measure/having_it:pairs",
    "choice:test measure measure/having_it:pairs",
)
def _whose_condition(s: Sentence, pairs: Token, test: Token) -> None:
    """In "has a duplicate on Chr5" and "co-expressed with group III", it is the other gene's."""
    own = test.one("choice", "bound", "measure", "having_it")
    refs = own.options if isinstance(own, Choice) else [ref for one in measures_in(own) for ref in one.refs]
    if not pairs.one("measure", "having_it").is_of_pairs or s.having("genes", "it") or not s.frame.is_of_genes:
        return
    if is_genes(test) or any(is_of_pairs(ref.table) for ref in refs):
        return
    if test.start < pairs.start:
        is_theirs = s.is_chinese and s.before(test).text in ("和", "与", "跟")
    elif s.is_chinese:
        is_theirs = s.before(pairs, s.words).has("of") and is_genes(s.before(pairs))
    else:
        gap = [word.text for word in s.gap(pairs, test)]
        is_had = s.before(pairs, s.words).text == "a" and not {*gap} & {*VERBS}
        is_theirs = is_had or (gap[:1] == ["with"] and test.has("choice"))
    if is_theirs:
        raise UnclearError


@rules.on("genes measure")
def _regulated(s: Sentence, measure: Token) -> None:
    """A transcription factor's targets are not the miRNAs that target it."""
    if measure.text == "靶基因" and s.before(measure, s.words).has("of"):
        raise UnclearError


@rules.on("solely measure", "measure solely stop?")
def _with_nothing_else(s: Sentence, solely: Token, measure: Token) -> None:
    """ "With only motif 1" is not "with motif 1"."""
    is_its_own = solely.start < measure.start or not s.after(solely) or s.after(solely).has("stop")
    if is_its_own and within(measure) and things(measure) and not measure.has("head"):
        raise UnclearError


@rules.on("measure")
def _same_values(s: Sentence, measure: Token) -> Made:
    """In "which tissue has the most genes peaking in it", the tissue is the peak."""
    head = s.frame.head
    if not (head and head.is_kind and is_kind(measure)) or measure.has("head"):
        return None
    if any(_is_among(s, categories(measure)[0], ref) for ref in head.refs):
        s.frame.head = measure.one("measure")
        return []
    return None


def _is_among(s: Sentence, one: Ref, other: Ref) -> bool:
    return one.name != other.name and set() < set(s.vocabulary.values(one)) <= set(s.vocabulary.values(other))
