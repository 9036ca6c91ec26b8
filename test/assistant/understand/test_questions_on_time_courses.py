"""Groups with two factors, such as `salt_02h`, are asked for by either or by both."""

import pytest

from galaxy.agents.omap.answer.tables import TableWords
from galaxy.agents.omap.understand.questions.reader import read_question
from support.questions import names_in, rows_of, thread_of, with_planted

CONTRASTS = [f"{treatment}_{time}_vs_mock_{time}" for treatment in ("salt", "flg22") for time in ("02h", "24h")]
CHANGES = {
    1: ((2, "up"), (3, "up"), (0, "unchanged"), (0, "unchanged")),
    2: ((0, "unchanged"), (1.5, "up"), (0, "unchanged"), (4, "up")),
    3: ((0, "unchanged"), (-5, "down"), (2, "up"), (0, "unchanged")),
    4: ((0, "unchanged"), (9, "untested"), (0, "unchanged"), (7, "unchanged")),
}
PLANTED = {
    "differential": "gene_id,contrast,log2_fold_change,name,change\n"
    + "\n".join(
        f"#{n},{contrast},{fold},TsSPL{n},{change}"
        for n, own in CHANGES.items()
        for contrast, (fold, change) in zip(CONTRASTS, own, strict=True)
    ),
    "expression_groups": """name,gene_id,mock_02h,mock_24h,salt_02h,salt_24h
        TsSPL1,#1,10,11,40,88
        TsSPL2,#2,50,20,50,56
        TsSPL3,#3,0.4,0,0.2,0
        TsSPL4,#4,0,0,0,0""",
}


@pytest.fixture(scope="module")
def vocabulary(folder, tsv):
    return with_planted(folder, tsv, PLANTED)


@pytest.mark.parametrize(
    ("messages", "numbers"),
    [
        (["which genes are upregulated by salt"], {1, 2}),
        (["which genes are upregulated by salt at 2 h"], {1}),
        (["which genes are up at 2h"], {1, 3}),
        (["flg22处理1天后哪些基因上调"], {2}),
        (["salt 和 flg22 在 24 小时都上调的基因"], {2}),
        (["genes up by salt at 24 h but not at 2 h"], {2}),
        (["genes up under flg22 at 2h and down under salt at 24h"], {3}),
        (["which genes are upregulated by salt at 2 h", "and flg22?"], {3}),
        (["which genes are upregulated by salt at 2 h", "and flg22?", "24h呢"], {2}),
        (["genes whose expression is higher at 24h than at 2h in mock"], {1}),
        (["upregulated genes in salt vs mock at 2 h"], {1}),
        (["genes with higher expression in salt 24h than in mock"], {1, 2}),
        (["salt 和 flg22 都上调的基因", "只在 salt 里上调的呢"], {1}),
        (["which genes are DE in at least one contrast"], {1, 2, 3}),
        (["genes up in both treatments at 24 h"], {2}),
        (["genes up in both treatments"], {2}),
        (["salt 两个时间点都上调的基因"], {1}),
        (["2h时 salt 与 mock 相比上调的基因"], {1}),
        (["salt 处理2小时相对mock有多少个SPL上调"], {1}),
        (["genes with expression over 15 in all groups"], {2}),
        (["哪些基因不表达"], {3, 4}),
        (["哪些基因完全不表达"], {4}),
        (["which genes are differentially expressed in at least two contrasts"], {1, 2, 3}),
        (["至少在两种处理下上调的基因"], {1, 2}),
        (["which genes are not induced by salt at 24 h"], {3}),
        (["which gene is most strongly induced by salt at 24 h"], {1}),
        (["which gene is most strongly induced by flg22"], {2}),
        (["which gene has the highest log2FC under salt at 24 h"], {1}),
        (["which gene responds most to salt at 24 h"], {3}),
    ],
)
def test_a_question_picks_the_planted_genes(vocabulary, messages, numbers):
    found = names_in(messages[-1], vocabulary, thread_of(vocabulary, *messages[:-1]))
    assert found == {f"TsSPL{number}" for number in numbers}


def test_a_treatment_has_a_value_for_each_of_its_times(vocabulary):
    ((*_, early, late),) = rows_of("log2FC of TsSPL2 under flg22", vocabulary)
    assert (float(early), float(late)) == (0, 4)


def test_those_untested_under_the_treatment_that_is_asked_about_are_counted_apart(vocabulary):
    others = len(vocabulary.members) - len(CHANGES)
    for time, untested in (("2 h", others), ("24 h", others + 1)):
        (inquiry,) = read_question(f"which genes are up under salt at {time}", vocabulary).inquiries
        assert f"{untested} more were not measured" in TableWords(vocabulary, "en").answer(inquiry)


def test_the_family_is_counted_for_each_contrast(vocabulary):
    counts = {row[0]: row[1] for row in rows_of("how many upregulated SPLs in each contrast", vocabulary)}
    assert counts == dict(zip(CONTRASTS, "1211", strict=True))


def test_up_and_down_are_counted_apart(vocabulary):
    counts = {(row[0], row[1]): row[2] for row in rows_of("每个比较组上调下调各多少个", vocabulary)}
    assert (counts["up", CONTRASTS[1]], counts["down", CONTRASTS[1]]) == ("2", "1")


@pytest.mark.parametrize(
    "text",
    [
        "genes with higher expression at 24h than at 2h",
        "genes up at 6 h",
        "干旱胁迫下哪些成员上调",
        "响应 salt 但不响应 flg22 的基因",
        "which genes differ significantly between mock at 2h and mock at 24h",
    ],
)
def test_an_open_treatment_or_an_unknown_time_is_declined(vocabulary, text):
    question = read_question(text, vocabulary)
    assert (question.doubt or question.left_over) and not question.inquiries
