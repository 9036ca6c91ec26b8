"""Questions that are put together from parts, whose answers follow from the TSVs. No part may leak into another."""

import random
from statistics import mean

import pytest

from galaxy.agents.omap.answer.tables import TableWords
from galaxy.agents.omap.understand.questions.message import read_message

# What holds of a gene; as a phrase, as a verb, and in Chinese.
CONDITIONS = [
    (lambda gene: gene["subfamily"] == "C1", "in subfamily C1", "are in subfamily C1", "属于C1亚家族"),
    (lambda gene: gene["chromosome"] == "Chr1", "on chromosome 1", "are on chromosome 1", "位于1号染色体"),
    (lambda gene: gene["pi"] > 8.9, "with a pI above 8.9", "have a pI above 8.9", "等电点大于8.9"),
    (lambda gene: gene["length"] > 200, "longer than 200 aa", "are longer than 200 aa", "蛋白长度超过200 aa"),
    (lambda gene: gene["exons"] >= 3, "with at least 3 exons", "have 3 or more exons", "至少有3个外显子"),
    (lambda gene: gene["strand"] == "-", "on the minus strand", "are on the minus strand", "位于负链"),
    (lambda gene: gene["ABRE"] > 0, "with an ABRE", "have an ABRE in the promoter", "启动子含有ABRE"),
    (lambda gene: gene["LTR"] == 0, "without an LTR element", "have no LTR", "没有LTR元件"),
    (
        lambda gene: gene["root"] > 4.2,
        "with root expression above 4.2",
        "are above 4.2 TPM in root",
        "根中表达量大于4.2",
    ),
]
MEASURES = {"mw": ("molecular weight", "分子量"), "gravy": ("GRAVY", "GRAVY"), "MBS": ("number of MBS", "MBS数量")}
# `>` begins a follow-up.
BOTH = [
    "Which genes {a[1]} {b[2]}?",
    "List the genes that {a[2]} and {b[2]}",
    "Which genes {a[2]}?>how many of those {b[2]}?",
    "Which genes {a[2]}?>only those {b[1]}",
    "{a[3]}且{b[3]}的基因有哪些",
    "{a[3]}的基因里有几个{b[3]}",
    "{a[3]}的基因>只看{b[3]}的",
]
# The genes that are meant, from those that each condition picks and from all.
LOGIC = [
    (
        lambda a, b, c, every: a & b,
        "which genes not only {a[2]} but also {b[2]}|不光{a[3]}还{b[3]}的基因|{a[3]}不过{b[3]}的基因"
        "|除了{a[3]}还{b[3]}的基因",
    ),
    (
        lambda a, b, c, every: a | b,
        "which genes either {a[2]} or {b[2]}|genes {a[1]} plus those {b[1]}|which genes {a[2]}>add those {b[1]}"
        "|要么{a[3]}要么{b[3]}的基因|{a[3]}的和{b[3]}的一共有几个|{a[3]}的基因>再加上{b[3]}的基因",
    ),
    (
        lambda a, b, c, every: a - b,
        "genes {a[1]} except those {b[1]}|genes {a[1]}, excluding the ones that {b[2]}|{a[3]}的基因里，{b[3]}的除外",
    ),
    (lambda a, b, c, every: every - a - b, "all genes except those {a[1]} or {b[1]}|除了{a[3]}或{b[3]}的基因还有哪些"),
    (
        lambda a, b, c, every: a & (b | c),
        "which genes {a[1]} either {b[2]} or {c[2]}|which genes {a[2]} and either {b[2]} or {c[2]}"
        "|genes that {a[2]} and ({b[2]} or {c[2]})"
        "|{a[3]}的基因里要么{b[3]}要么{c[3]}的|{a[3]}且（{b[3]}或{c[3]}）的基因",
    ),
    (lambda a, b, c, every: a | b | c, "which genes {a[2]}, {b[2]} or {c[2]}|{a[3]}、{b[3]}或{c[3]}的基因"),
    (lambda a, b, c, every: a & b & c, "which genes {a[2]}, {b[2]} and {c[2]}"),
    (
        lambda a, b, c, every: b,
        "which genes {a[2]}>what about genes that {b[2]}|{a[3]}的基因>那{b[3]}的基因呢|{a[3]}的基因>换成{b[3]}的",
    ),
]
TWO_MEANS = [
    "mean {m[0]} of genes {a[1]} and of genes {b[1]}",
    "mean {m[0]} of genes {a[1]} vs genes {b[1]}",
    "{a[3]}的基因和{b[3]}的基因平均{m[1]}分别是多少",
]
LIMITS = [
    (
        lambda pi: pi >= 9,
        "genes with a minimum pI of 9|genes with pI at or above 9|等电点最低9的基因|等电点不下9的基因",
    ),
    (lambda pi: pi <= 9, "genes with a maximum pI of 9|等电点最高9的基因|等电点顶多9的基因"),
    (lambda pi: pi > 9, "genes with 9 < pI|等电点过9的基因|等电点高出9的基因"),
    (lambda pi: 8.5 < pi < 9, "8.5 < pI < 9"),
]
MEAN = [
    "Mean {m[0]} of genes {b[1]}>what about the genes {a[1]}",
    "What is the mean {m[0]} of the genes {a[1]}?",
    "Which genes {a[2]}?>what is their mean {m[0]}?",
    "{a[3]}的基因的平均{m[1]}",
]
HIGHEST = [
    "Which gene {a[1]} has the lowest {m[0]}?>and the highest?",
    "Which gene {b[1]} has the highest {m[0]}?>and among those that {a[2]}",
    "{a[3]}的基因按{m[1]}从大到小排前1个",
    "Among the genes that {a[2]}, which has the highest {m[0]}?",
    "Which genes {a[2]}?>top 1 by {m[0]}",
    "{a[3]}的基因里{m[1]}最高的是哪个",
]


@pytest.fixture(scope="module")
def facts(genes, tsv):
    sites = [(row["name"], row["element"]) for row in tsv("promoter_sites")]
    return {
        row["name"]: genes[row["name"]]
        | {"root": float(row["root"])}
        | {element: sites.count((row["name"], element)) for element in ("ABRE", "LTR", "MBS")}
        for row in tsv("expression_groups")
    }


def inquiries(text, vocabulary):
    thread = []
    for part in text.split(">"):
        question = read_message(part, vocabulary, thread)[0][-1]
        assert question.inquiries, text
        assert not question.left_over, text
        thread = question.thread
    return question.inquiries


def rows(text, vocabulary):
    return inquiries(text, vocabulary)[-1].rows(vocabulary.study)


def names(text, vocabulary):
    return {row[0] for row in rows(text, vocabulary)}


def picked(facts, test):
    return {name for name, gene in facts.items() if test(gene)}


@pytest.mark.parametrize("form", BOTH)
def test_two_conditions(vocabulary, facts, form):
    draw = random.Random(form)
    for a, b in (draw.sample(CONDITIONS, 2) for _ in range(25)):
        text = form.format(a=a, b=b)
        assert names(text, vocabulary) == picked(facts, a[0]) & picked(facts, b[0]), text


@pytest.mark.parametrize(("form", "meant"), [(form, meant) for meant, forms in LOGIC for form in forms.split("|")])
def test_and_or_and_except_reach_as_far_as_they_say(vocabulary, facts, form, meant):
    draw = random.Random(form)
    for a, b, c in (draw.sample(CONDITIONS, 3) for _ in range(12)):
        text = form.format(a=a, b=b, c=c)
        assert names(text, vocabulary) == meant(*(picked(facts, one[0]) for one in (a, b, c)), {*facts}), text


@pytest.mark.parametrize(
    "text",
    [
        "genes on chromosome 1 and with an ABRE or a pI above 9",
        "all genes except those on chromosome 1 with an ABRE",
        "which genes have a pI above the average of the genes with an ABRE",
        "genes with motif 1 before motif 2",
        "what is the genome-wide mean exon number",
        "genes between TsSPL1 and TsSPL2 on chromosome 1",
        "give me the lengths, not pI, of subfamily C1",
        "分子量和TsSPL1差不多的蛋白",
        "I already know about TsSPL1, which other genes have an ABRE?",
        "which genes have a paralog with an ABRE?",
        "哪些基因的旁系同源基因在1号染色体上",
        "哪些基因的内含子都是0相位",
        "which genes have ABREs on both strands?",
        "which genes have an ABRE upstream of an MBS?",
        "which subfamily varies the most in pI?",
        "which motif is found in the most subfamilies?",
    ],
)
def test_what_only_resembles_a_question_to_the_tables_is_declined(vocabulary, text):
    assert read_message(text, vocabulary)[0][-1].doubt


@pytest.mark.parametrize("form", TWO_MEANS)
def test_two_sets_of_genes_are_not_their_overlap(vocabulary, facts, form):
    draw = random.Random(form)
    for a, b in (draw.sample(CONDITIONS, 2) for _ in range(12)):
        text = form.format(a=a, b=b, m=MEASURES["mw"])
        means = [mean(facts[name]["mw"] for name in picked(facts, one[0])) for one in (a, b)]
        assert [one.rows(vocabulary.study)[0][-1] for one in inquiries(text, vocabulary)] == pytest.approx(means), text


@pytest.mark.parametrize(("text", "holds"), [(text, holds) for holds, texts in LIMITS for text in texts.split("|")])
def test_a_limit_is_no_number_of_genes(vocabulary, facts, text, holds):
    assert names(text, vocabulary) == picked(facts, lambda gene: holds(gene["pi"]))


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("genes with at least one of ABRE, MBS and LTR", {1, 2, 3}),
        ("genes with exactly one of ABRE, MBS and LTR", {1}),
        ("genes with at least two of ABRE, MBS and LTR", {2, 3}),
        ("ABRE、MBS、LTR至少含两种的基因", {2, 3}),
        ("ABRE、MBS、LTR三种都有的基因", {3}),
    ],
)
def test_so_many_of_some_elements_counts_their_kinds(vocabulary, facts, text, kinds):
    expected = picked(facts, lambda gene: sum(gene[one] > 0 for one in ("ABRE", "MBS", "LTR")) in kinds)
    assert names(text, vocabulary) == expected


@pytest.mark.parametrize("text", ["genes without an LTR>and which have an MBS", "没有LTR的基因>有MBS的呢"])
def test_a_follow_up_with_a_verb_takes_over_no_denial(vocabulary, facts, text):
    assert names(text, vocabulary) == picked(facts, lambda gene: gene["MBS"])


@pytest.mark.parametrize("text", ["genes expressed in all tissues except the {en}", "除了{zh}都表达的基因"])
@pytest.mark.parametrize(("en", "zh"), [("root", "根"), ("leaf", "叶"), ("flower", "花"), ("seed", "种子")])
def test_all_tissues_but_one_asks_for_the_others(vocabulary, text, en, zh):
    (inquiry,) = inquiries(text.format(en=en, zh=zh), vocabulary)
    tests = [own for one in inquiry.query.where.all_of for own in getattr(one, "all_of", [one])]
    expected = {sample: "<" if sample == en else ">=" for sample in ("root", "leaf", "flower", "seed")}
    assert {one.term.where.value: one.op for one in tests} == expected


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize("form", [*MEAN, *HIGHEST])
def test_a_measure_of_some_genes(vocabulary, facts, form, measure):
    for a, b in zip(CONDITIONS, [*CONDITIONS[1:], CONDITIONS[0]], strict=True):
        values = {name: gene[measure] for name, gene in facts.items() if a[0](gene)}
        found = rows(text := form.format(a=a, b=b, m=MEASURES[measure]), vocabulary)
        if form in MEAN:
            assert found[0][-1] == pytest.approx(mean(values.values())), text
        else:
            assert {row[0] for row in found} == {name for name in values if values[name] == max(values.values())}, text


def test_a_yes_or_no_on_two_genes_follows_its_word(vocabulary, facts):
    def told(text):
        return TableWords(vocabulary, "en").answer(inquiries(text, vocabulary)[-1])

    on, off = (
        min(picked(facts, lambda gene, is_on=is_on: (gene["chromosome"] == "Chr1") == is_on)) for is_on in (1, 0)
    )
    assert told(f"is either {on} or {off} on chromosome 1").startswith("Yes.")
    assert told(f"are {on} and {off} both on chromosome 1").startswith("Not all.")
    assert told(f"is neither {on} nor {off} on chromosome 1").startswith("1 of the 2")
    assert told(f"are {on} and {off} on different chromosomes").startswith("They differ in chromosome")
    assert told("genes on chromosome 1>are they all on the same chromosome?").startswith("They have the same")


@pytest.mark.parametrize(
    ("chain", "whole"),
    [
        ("mean pI per chromosome>median", "median pI per chromosome"),
        ("mean pI of the genes on the minus strand>use the median instead", "median pI of genes on the minus strand"),
        ("mean pI of the genes on the minus strand>and for the whole family?", "mean pI"),
        ("负链基因的平均等电点>整个家族呢", "平均等电点"),
        ("分子量最低的3个基因>按等电点呢", "等电点最低的3个基因"),
        ("the 4 longest proteins>make it 2", "the 2 longest proteins"),
        ("每条染色体中等电点最高的2个基因>最低的呢", "每条染色体中等电点最低的2个基因"),
        ("genes with a pI above 8.9>not on chromosome 1", "genes with a pI above 8.9 that are not on chromosome 1"),
        ("which genes have no LTR>哪些没有", "which genes have no LTR"),
        ("genes on chromosome 1>not chromosome 1, chromosome 2", "genes on chromosome 2"),
        ("1号染色体上的基因>不是1号染色体，是2号染色体", "2号染色体上的基因"),
        ("TsSPL1和TsSPL2哪个长>后者的等电点是多少", "TsSPL2的等电点是多少"),
        (
            "pI of TsSPL1>and TsSPL2?>and TsSPL3?>which of the three is the longest?",
            "which of TsSPL1, TsSPL2 and TsSPL3 is the longest?",
        ),
        ("which motifs are missing from TsSPL1?", "which motifs does TsSPL1 lack?"),
        ("pairs that diverged before 10 million years ago", "pairs older than 10 Mya"),
        ("TsSPL1在1号染色体上，对吧？", "TsSPL1在1号染色体上吗"),
    ],
)
def test_a_follow_up_changes_one_part_and_keeps_the_rest(vocabulary, chain, whole):
    one, other = (inquiries(text, vocabulary)[-1] for text in (chain, whole))
    assert (one.query, one.keep) == (other.query, other.keep)


def test_each_superlative_keeps_its_own_genes(vocabulary, facts):
    found = inquiries("the highest pI on the plus strand and the lowest pI on the minus strand", vocabulary)
    ends = [
        end((name for name in facts if facts[name]["strand"] == strand), key=lambda name: facts[name]["pi"])
        for end, strand in ((max, "+"), (min, "-"))
    ]
    assert [one.rows(vocabulary.study)[0][0] for one in found] == ends


@pytest.mark.parametrize(
    "text",
    [
        "genes with pI above 9 on the plus strand or pI below 9 on the minus strand",
        "(pI above 9 and on the plus strand) or (pI below 9 and on the minus strand)",
        "正链上等电点大于9或者负链上等电点小于9的基因",
    ],
)
def test_an_or_between_two_wholes(vocabulary, facts, text):
    assert names(text, vocabulary) == picked(facts, lambda gene: (gene["pi"] > 9) == (gene["strand"] == "+"))
