"""Messages that ask for several things, and orders that go on from a question, with a running Galaxy."""

import pytest

from omap.io.tables import parse_table
from support import reference

pytestmark = pytest.mark.galaxy


def members(history):
    return {row["name"] for row in parse_table(history.text("Ts.SPL.members.tsv"))}


def stages_run(history, answer):
    run = history.user.finished(answer["run_id"])
    assert run["state"] == "ok"
    return {stage["stage"] for stage in run["stages"] if not stage["already_done"]}, run


def test_a_setting_and_another_stages_figure_change_in_one_run(studied):
    stages_run(studied, studied.chat("run", request={"stages": ["phylogeny"]}))
    answer = studied.chat("rerun motifs with 3 motifs and make the tree rectangular")
    stages, run = stages_run(studied, answer)
    assert {"motif", "phylogeny"} <= stages and run["figures"] == ["tree_circular"] and not answer["more_run_ids"]


def test_an_order_after_a_cancellation_is_not_cancelled(studied):
    first = studied.chat("run", request={"stages": ["phylogeny", "motif", "report"]})
    second = studied.chat("stop the current job and rerun the promoters with 500 bp", exchange_id=first.exchange_id)
    assert "promoter" in stages_run(studied, second)[0]
    assert studied.user.run(first["run_id"])["state"] == "cancelled"


def test_a_question_on_what_the_order_changes_waits_for_its_run(studied):
    before = members(studied)
    answer = studied.chat("drop TsSPL2, then tell me how many members there are")
    stages_run(studied, answer)
    (later,) = answer["choices"]
    assert f"{len(before) - 1} members" in studied.chat(later["query"], exchange_id=answer.exchange_id).text


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("motif改成3个，顺便告诉我Ka/Ks是什么意思", "非同义"),
        ("rerun the motifs with 3 and tell me which protein is the longest", "Protein length"),
        ("find 3 motifs and predict the 3D structures", "AlphaFold"),
    ],
)
def test_the_half_that_is_no_order_gets_its_answer(studied, text, word):
    answer = studied.chat(text)
    assert word in answer.text and "motif" in stages_run(studied, answer)[0]


@pytest.mark.parametrize(
    "text",
    [
        "做共线性分析，需要什么文件？",
        "how do I find motifs and build a tree",
        "if the reviewer asks, rerun the motifs with 3 and make the tree rectangular",
        "rerun the tree, or is that pointless?",
        "use MEGA and rebuild the tree",
        "How many are expressed? Use TPM 5 as the threshold",
        "Show me the members, E-value cutoff 1e-30",
        "给我前2个motif",
        "找一下有3个motif的SPL",
        "rerun the promoter analysis for hormone elements only",
        "TsSPL2 and TsSPL3 are the same, keep only TsSPL2",
    ],
)
def test_a_half_that_the_other_governs_starts_nothing(studied, text):
    assert not studied.chat(text)["run_id"] and not studied.jobs()


def test_a_new_limit_after_a_table_changes_no_setting(studied):
    lengths = [int(row["length"]) for row in parse_table(studied.text("Ts.SPL.members.tsv"))]
    asked = studied.chat("which proteins are longer than 100 aa?")
    answer = studied.chat(f"use {min(lengths)} instead", exchange_id=asked.exchange_id)
    assert answer.text.startswith(f"{sum(one > min(lengths) for one in lengths)} of the") and not studied.jobs()


def test_both_genes_are_dropped_before_a_question(studied):
    before = members(studied)
    stages_run(studied, studied.chat("Remove TsSPL2 and TsSPL3 and tell me the average protein length"))
    assert len(members(studied)) == len(before) - 2


def test_an_order_may_answer_the_users_own_doubt(studied):
    before = members(studied)
    asked = studied.chat("要不要把TsSPL2去掉呢")
    assert not studied.chat("不删了", exchange_id=asked.exchange_id)["run_id"]
    asked = studied.chat("要不要把TsSPL2去掉呢")
    stages_run(studied, studied.chat("嗯，去掉吧", exchange_id=asked.exchange_id))
    assert len(members(studied)) == len(before) - 1


@pytest.mark.parametrize(
    "order",
    [
        "make the motif map and the chromosome map green and blue respectively",
        "in the properties figure highlight TsSPL2, not TsSPL3",
        "set the resolution to 600 in all figures, but 150 in the motif map",
        "set the resolution to 600 in the motif map instead of the tree",
    ],
)
def test_what_qualifies_an_order_is_no_order_of_its_own(studied, order):
    assert not studied.chat(order)["run_id"]


def test_a_family_that_is_put_right_in_the_same_message_is_not_run(studied):
    answer = studied.chat("run the promoter analysis for NAC, I mean SPL")
    assert not answer["more_run_ids"] and "NAC" not in answer.text


def test_no_job_starts_on_another_family_than_the_one_spoken_of(user):
    history = user.new_history()
    history.upload({"proteins.faa.gz": reference("proteomes/arabidopsis_thaliana.faa.gz")})
    for family in ("SPL", "TCP"):
        history.complete(f"鉴定 {family} 家族，然后做理化性质分析")
    answer = history.chat("期刊要求Times New Roman字体，把SPL的图都换一下")
    assert "SPL" in answer.text and "TCP" not in answer.text and not answer["more_run_ids"]
    history.user.finished(answer["run_id"])
    refused = history.chat("use gene IDs instead of names on the SPL gene structure figure")
    assert not history.chat("make it 150 mm wide", exchange_id=refused.exchange_id)["run_id"]
    refused = history.chat("use gene IDs instead of names on the SPL gene structure figure")
    answer = history.chat("predict the localisation", exchange_id=refused.exchange_id)
    assert "Started for the SPL family" in answer.text and user.finished(answer["run_id"])["state"] == "ok"
    assert all(family in history.chat("what have I run so far?").text for family in ("SPL", "TCP"))
    assert "TCP" not in history.chat("what is left for SPL?").text
