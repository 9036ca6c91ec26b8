"""Orders that leave something open, and halves that nothing answers, with a running Galaxy."""

import pytest

pytestmark = pytest.mark.galaxy


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("不要加水稻的参考序列", "一起"),
        ("the paper's methods: find 5 motifs", "Shall I"),
        ("Do for NAC what you did for SPL", "not copied"),
        ("Redraw the SPL figures", "what to change"),
        ("open dataset 1 and use it as the members", "did not act"),
        ("TsSPL2 and TsSPL3 are identical, drop one of them", "Which one"),
        ("you shouldn't have removed TsSPL2", "take back"),
    ],
)
def test_what_is_open_is_asked_and_starts_nothing(studied, text, word):
    answer = studied.chat(text)
    assert word in answer.text and not answer["run_id"] and not studied.jobs()


def test_the_value_that_was_asked_for_completes_the_order(studied):
    asked = studied.chat("make the promoters shorter")
    assert "2000" in asked.text and not asked["run_id"]
    answer = studied.chat("700", exchange_id=asked.exchange_id)
    assert "= 700" in answer.text and studied.user.finished(answer["run_id"])["state"] == "ok"


def test_again_after_an_answer_runs_nothing(studied):
    asked = studied.chat("which SPL protein is the longest?")
    assert not studied.chat("recalculate that", exchange_id=asked.exchange_id)["run_id"]


def test_a_stage_that_is_not_to_be_rerun_stays_in_the_study(studied):
    studied.user.finished(studied.chat("run", request={"stages": ["phylogeny"]})["run_id"])
    studied.user.finished(studied.chat("Don't rerun the tree, just update the report")["run_id"])
    files = studied.chat("give me the tree as SVG and the Word file").text
    assert ".svg" in files and ".docx" in files


def test_a_format_alone_is_of_the_figure_just_changed(studied):
    studied.user.finished(studied.chat("run", request={"stages": ["phylogeny"]})["run_id"])
    edit = studied.chat("把进化树改成矩形的")
    studied.user.finished(edit["run_id"])
    assert ".pdf" in studied.chat("导出个PDF给我", exchange_id=edit.exchange_id).text


@pytest.mark.parametrize(
    ("first", "then", "word"),
    [
        ("list the SPL genes longer than 100 aa", "without TsSPL2", "≠ TsSPL2"),
        ("SPL蛋白的平均长度", "不算TsSPL2", "≠ TsSPL2"),
        ("mean length of the SPL proteins", "remove TsSPL2", "Shall I"),
    ],
)
def test_a_gene_that_is_left_out_of_an_answer_stays_in_the_family(studied, first, then, word):
    answer = studied.chat(then, exchange_id=studied.chat(first).exchange_id)
    assert word in answer.text and not answer["run_id"]


@pytest.mark.parametrize(
    ("text", "word"),
    [("delete old results", "I delete no"), ("delete dataset 3", "I delete no"), ("把失败的数据集删了", "不删除")],
)
def test_a_wish_to_delete_gets_a_plain_no(studied, text, word):
    before = studied.contents()
    assert word in studied.chat(text).text and studied.contents() == before


def test_what_is_asked_for_after_a_tree_is_taken_from_it(studied):
    studied.user.finished(studied.chat("run", request={"stages": ["phylogeny"]})["run_id"])
    asked = studied.chat("give me the protein sequences")
    assert "alignment.faa" in studied.chat("now the alignment", exchange_id=asked.exchange_id).text
    assert "these legends" in studied.chat("give me the legend for the tree").text
    assert studied.chat("bootstrap支持率怎么样")["tables"] == ["tree_branches"]
    assert "Title: none" in studied.chat("remove the title from the tree").text


def test_a_heatmap_in_another_unit_says_that_nothing_is_converted(studied, simulated):
    studied.add(simulated["expression.tsv"])
    answer = studied.chat("用FPKM画热图")
    assert "不在 TPM、FPKM 之间换算" in answer.text and studied.user.finished(answer["run_id"])["state"] == "ok"
