"""A question on the study gets the study's own value, and no article in its place."""

import pytest

from support import TEST_DATA

pytestmark = pytest.mark.galaxy

ARTICLE = "OMAP knowledge base"


def after(history, first, second):
    return history.chat(second, exchange_id=history.chat(first).exchange_id).text


def test_what_went_into_the_study_is_told_from_its_record(studied):
    assert "dataset 1" in studied.chat("Which genome version and annotation were used?").text
    assert "no result of: Expression" in studied.chat("is the expression in TPM or FPKM?").text
    studied.upload({name: TEST_DATA / name for name in ("counts.tsv", "sample_groups.tsv", "ct.tsv")})
    studied.complete("run these", request={"stages": ["expression", "differential", "qpcr"], "family": "SPL"})
    assert "Expression matrix: dataset" in after(studied, "top 3 by expression", "where did that data come from?")
    assert "raw read counts" in studied.chat("is the expression in TPM or FPKM?").text
    told = after(studied, "Which genes were checked by qPCR?", "how many replicates per group?")
    assert "qPCR group" in told and "RNA-seq" not in told
    assert "no P value" in after(studied, "Which genes were checked by qPCR?", "were the p values corrected?")
    assert "Of the matrix" in studied.chat("how many DEGs in the whole genome?").text
    assert "Ts1g00010 | flower_vs_" in studied.chat("log2FC of Ts1g00010").text.replace("\\", "")
    assert ARTICLE in studied.chat("what are biological replicates?").text


def test_an_empty_table_is_explained_also_as_a_follow_up(studied):
    studied.complete("run these", request={"stages": ["function"], "family": "SPL"})
    assert "没有 KEGG 结果" in studied.chat("KEGG有结果吗").text
    assert "eggNOG" in after(studied, "KEGG有结果吗", "为什么是空的")
    listed = studied.chat("which tables are empty?").text.replace("\\", "")
    assert "kegg_terms.tsv" in listed and "members.tsv" not in listed
    assert "is not empty" in studied.chat("why is the members table empty?").text


def test_a_prediction_is_called_one(studied):
    assert "不是实验结果" in after(studied, "哪个成员的等电点最高", "这个是预测的还是实验做的")


def test_the_assistant_chooses_no_genes_and_its_buttons_are_answered(studied):
    answer = studied.chat("which genes should I pick for follow-up?")
    assert "I do not choose" in answer.text and answer["choices"]
    assert all("Read as" in studied.chat(one["query"]).text for one in answer["choices"])


def test_doubts_are_the_checks(studied):
    assert "quality checks" in studied.chat("anything I should worry about?").text


def test_what_follows_a_table_gets_no_definition_unless_it_asks_for_one(studied):
    assert "什么是锌指" not in after(studied, "哪个成员的蛋白最长", "锌指是什么类型")
    assert "什么是锌指" in after(studied, "哪个成员的蛋白最长", "什么是锌指")


def test_a_question_or_a_complaint_keeps_all_of_its_words_and_starts_nothing(studied):
    jobs = studied.jobs()
    assert "Oryza sativa" in studied.chat("can I add rice for a synteny comparison?").text
    answer = studied.chat("能用FPKM画热图吗")
    assert answer.text.startswith("可以") and not any(one["request"] for one in answer["choices"])
    assert "quick" in studied.chat("建树，太慢了").text
    assert len(studied.jobs()) == len(jobs)
