"""A sentence of a manuscript is held against the tables."""

import pytest

from galaxy.agents.omap.answer.tables import TableWords
from galaxy.agents.omap.understand.questions.message import read_message
from galaxy.agents.omap.understand.statements import as_a_question, unframed, without_its_use


def verdict(message, vocabulary):
    (question,), _ = read_message(as_a_question(message), vocabulary)
    return TableWords(vocabulary, "en").answer(question.inquiries[-1]).partition(".")[0].strip("\\")


@pytest.mark.parametrize(
    ("message", "question"),
    [
        ("The abstract says X has 3 exons. Is that right?", "Is it true that X has 3 exons?"),
        ('Line 142: "All proteins are nuclear." True?', "Is it true that All proteins are nuclear?"),
        ("Can I say that most are acidic?", "Is it true that most are acidic?"),
        ("文中说“所有蛋白均为亲水性蛋白”，数据支持吗", "所有蛋白均为亲水性蛋白，对吗？"),
        ("The student says it is enriched. What is the fold?", "Is it true that it is enriched? What is the fold?"),
    ],
)
def test_the_statement_is_taken_out_of_its_frame(message, question):
    assert as_a_question(message) == question


@pytest.mark.parametrize(
    "message",
    ["The text says there are 11 genes.", "导师说要用 20 个 motif，对吗", "论文里说有 24 个 SPL", "I said 15 motifs"],
)
def test_a_report_or_an_order_is_no_statement_to_check(message):
    assert as_a_question(message) is None


@pytest.mark.parametrize("error", [0, 1])
def test_a_stated_count_is_held_against_the_rows(vocabulary, genes, error):
    count = sum(own["pi"] > 7 for own in genes.values()) + error
    assert verdict(f"The text says {count} proteins are basic. Is that right?", vocabulary) == (
        "No" if error else "Yes"
    )


@pytest.mark.parametrize("error", [0, 5])
def test_a_stated_range_must_have_the_true_ends(vocabulary, genes, error):
    lengths = [int(own["length"]) for own in genes.values()]
    message = f"The draft says the proteins range from {min(lengths)} to {max(lengths) + error} aa. Please check."
    assert verdict(message, vocabulary) == ("No" if error else "Yes")


@pytest.mark.parametrize(("error", "expected"), [(0, "Yes"), (0.2, "No")])
def test_a_stated_value_may_be_rounded(vocabulary, genes, error, expected):
    mass = genes["TsSPL1"]["mw"] / 1000 + error
    assert verdict(f"稿子里说 TsSPL1 的分子量是 {mass:.1f} kDa，对吗", vocabulary) == expected


def test_a_stated_length_does_not_pick_the_gene_that_is_said_to_be_the_smallest(vocabulary, genes):
    smallest, *_, largest = sorted(genes, key=lambda name: genes[name]["length"])
    for name, expected in ((smallest, "Yes"), (largest, "No")):
        message = f"He wrote that {name} is the smallest protein at {genes[name]['length']:.0f} aa. ok?"
        assert verdict(message, vocabulary) == expected


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("审稿人问为什么启动子取2000bp，我该怎么回", "为什么启动子取2000bp"),
        ("先别跑，我就想问问bootstrap设成1000和5000有什么区别", "bootstrap设成1000和5000有什么区别"),
        ("a reviewer asks why the promoters are 2000 bp, how should I reply?", "why the promoters are 2000 bp"),
        ("审稿人问能不能重新建一下树", None),
        ("the reviewer asked for 5000 bootstraps", None),
    ],
)
def test_a_question_is_taken_out_of_its_frame_and_an_order_is_not(text, asked):
    assert unframed(text) == asked


@pytest.mark.parametrize(
    ("message", "wish"),
    [
        ("我要SPL3的CDS序列，设计引物用", "我要SPL3的CDS序列"),
        ("我要SPL3的CDS，用来设计引物", "我要SPL3的CDS"),
        ("把蛋白序列给我，建树用", "把蛋白序列给我"),
        ("蛋白序列导出来，我自己建树", "蛋白序列导出来"),
        ("give me the CDS of SPL3 to design primers", "give me the CDS of SPL3"),
        ("I need the promoter sequences, for cloning", "I need the promoter sequences"),
        ("use the protein sequences to build a tree", None),
        ("用蛋白序列建树", None),
        ("我要在CDS上设计引物", None),
        ("give me the CDS of SPL3, and design primers", None),
        ("give me the protein sequences for subfamily V", None),
    ],
)
def test_what_sequences_are_wanted_for_is_no_order(message, wish):
    assert without_its_use(message) == wish
