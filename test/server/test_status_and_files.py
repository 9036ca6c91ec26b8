"""Questions on a study's own record, its state and its files, and those that go on from a paper."""

import pytest

from support.galaxy import wait_for
from support.papers import pdf

pytestmark = pytest.mark.galaxy


def after(history, first, second):
    return history.chat(second, exchange_id=history.chat(first).exchange_id).text


def test_what_was_done_is_answered_from_the_study_or_declined(studied):
    assert "Bjellqvist" in studied.chat("Was the Kyte-Doolittle scale used?").text
    assert "OMAP knowledge base" not in studied.chat("Which substitution model was used?").text
    assert "OMAP knowledge base" in studied.chat("What is a substitution model?").text


def test_what_is_left_is_listed_with_what_it_lacks(studied):
    done, _, left = studied.chat("还有哪些分析没做？").text.partition("还没做")
    assert "蛋白理化性质" in done and "保守基序" in left and "还缺：表达矩阵" in left
    assert studied.jobs() == []


def test_progress_is_one_line_and_no_failure_is_said_so(finished_study):
    history = finished_study[0]
    assert history.chat("跑完了吗").text == "Ts SPL 的分析已完成。 3 步中已完成 3 步。"
    assert "没有仍处于失败状态的步骤" in history.chat("有没有哪一步报错了").text
    assert "quality checks passed" in history.chat("did the SPL analysis pass QC?").text


def test_a_failure_is_told_with_its_cause_in_its_own_study(studied):
    studied.upload({"tpm.tsv": b"gene\troot\tleaf\n" + b"".join(b"XX%05d\t1.5\t2.5\n" % n for n in range(50))})
    run = studied.user.finished(studied.chat("做表达分析")["run_id"])
    [cause] = [issue["message"] for stage in run["stages"] for issue in stage["issues"]]
    for question in ("表达分析跑完了吗", "有没有哪一步报错了", "还有哪些分析没做"):
        text = studied.chat(question).text
        assert "Ts.SPL" in text and cause[:8] in text


def test_an_existing_result_is_handed_over_and_then_in_another_format(studied):
    assert "pep_properties.tsv" in studied.chat("I need the protein properties table").text
    text = after(studied, "给我看理化性质图", "导出PDF")
    assert "pep_properties.pdf" in text and ".png" not in text
    assert "pep_properties.png" in studied.chat("show me the volcano plot").text
    assert "还没有报告" in studied.chat("所有结果打包下载").text
    assert studied.jobs() == []


def test_columns_archives_and_further_lines_are_shown(studied):
    assert "gene_id" in studied.chat("what columns does Ts.SPL.members.tsv have?").text
    assert "- members.tsv" in studied.chat("what's inside Ts.SPL.identify.zip?").text
    assert "21–40" in after(studied, "show me the first 20 lines of the gff", "next 20")


def test_a_question_on_the_authors_stays_with_their_paper(studied):
    studied.upload({"paper.pdf": pdf()})
    wait_for(lambda: "made-up buckwheat" in studied.chat("open the paper").text, "the paper to be read")
    assert "175 mM NaCl" in after(studied, "summarize paper.pdf", "how did they apply salt stress?")
    text = studied.chat("这篇论文里的启动子有多长").text
    assert "没有找到" in text and "知识库" not in text


def test_a_tables_rows_are_counted_without_its_header_and_the_rest_follows(studied):
    header, *rows = studied.text("Ts.SPL.members.tsv").splitlines()
    first = studied.chat("show me the first 2 rows of Ts.SPL.members.tsv")
    assert "\n".join([header, *rows[:2], "```"]) in first.text
    assert "\n".join([header, *rows[2:], "```"]) in studied.chat("show the rest", exchange_id=first.exchange_id).text
    assert "\n".join([header, rows[0], "```"]) in studied.chat("show the first 2 lines of Ts.SPL.members.tsv").text


def test_jobs_of_no_run_are_told_by_study_and_so_is_that_nothing_runs(studied):
    for question in ("is anything still running?", "did the SPL study finish without errors"):
        text = studied.chat(question).text
        assert text.startswith("Nothing is running.") and "Ts.SPL Stages done" in text
        assert text.count("Protein properties") == 1


def test_what_is_already_done_is_told_without_what_it_builds_on(studied):
    own, above = (studied.chat(f"run {stage} for SPL").text.split("\n\n")[1] for stage in ("pep", "identify"))
    assert above not in own and "\n" not in own


def test_what_somebody_expected_is_no_order(studied):
    answer = studied.chat("hmm my supervisor thought there would be more SPLs")
    assert answer.text.startswith("Noted") and not answer["choices"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("建树前用MUSCLE比对，别用MAFFT", ["不运行 MUSCLE", "FAMSA"]),
        ("don't run the tree", ["will not run it"]),
        ("give me a gff with just the SPL genes", ["members alone", "whole genome"]),
        ("download the gff", ["Here it is"]),
        ("有没有矢量图，我要在AI里改", ["pep_properties.pdf"]),
        ("帮我写一段材料与方法，SPL的", ["HMMER"]),
        ("write the methods section, for SPL", ["HMMER"]),
        ("先告诉我SPL有几个成员，再把理化性质表打开", ["个成员", "```"]),
        ("is the protein properties analysis based on ExPASy?", ["ExPASy was not run"]),
        ("name, length, MW and pI for all SPLs please, it's for Table 1", ["| pI |"]),
        ("is TsSPL2 basic in this data set?", ["TsSPL2", "Read as"]),
        ("how long does a tree rerun usually take?", ["Expect"]),
        ("if I delete a member, will everything be recomputed?", ["every stage that uses them"]),
        ("what does the expectation score in the miRNA table mean", ["lower is better"]),
        ("miRNA表里的期望值是什么意思", ["罚分"]),
    ],
)
def test_the_answer_is_of_what_was_asked_and_starts_nothing(studied, text, words):
    told = studied.chat(text).text
    assert all(word in told for word in words) and studied.jobs() == []


def test_a_follow_up_is_of_the_stage_just_spoken_of(studied):
    assert "Gasteiger" in after(studied, "was ExPASy used?", "how do I cite it")
    assert "record of Ts.SPL" in after(studied, "what is the instability index?", "and which one did you use here?")
