"""Follow-ups, doubts and refusals, in a conversation with a running Galaxy."""

import pytest

from omap.io.tables import parse_table

pytestmark = pytest.mark.galaxy


def members(history):
    return parse_table(history.text("Ts.SPL.members.tsv"))


def test_a_follow_up_drops_another_gene_after_the_first_run_has_ended(studied):
    before = {row["gene_id"]: row["name"] for row in members(studied)}
    first = studied.chat("drop TsSPL2")
    studied.user.finished(first["run_id"])
    second = studied.chat("and TsSPL3 too", exchange_id=first.exchange_id)
    assert studied.user.finished(second["run_id"])["state"] == "ok"
    assert {before[gene] for gene in before.keys() - {row["gene_id"] for row in members(studied)}} == {
        "TsSPL2",
        "TsSPL3",
    }


def test_members_that_a_condition_picks_are_offered_and_not_dropped(studied):
    rows = members(studied)
    limit = max(int(row["length"]) for row in rows)
    short = {row["name"] for row in rows if int(row["length"]) < limit}
    for text, names in (
        (f"长度小于{limit}aa的SPL都剔除", short),
        (f"keep only the SPLs shorter than {limit} aa", {row["name"] for row in rows} - short),
        ("should I remove TsSPL2?", {"TsSPL2"}),
    ):
        answer = studied.chat(text)
        assert len(answer["choices"]) == 1, answer
        choice = answer["choices"][0]
        assert set(choice["request"]["parameters"]["identify"]["drop"].split(",")) == names
    assert not studied.jobs()


def test_a_stage_that_is_refused_while_it_is_due_can_be_left_out(studied):
    first = studied.chat("run", request={"stages": ["phylogeny", "motif", "promoter"]})
    told = studied.chat("启动子那部分不用做", exchange_id=first.exchange_id)
    restart, _ = told["choices"]
    run = studied.user.finished(studied.click(restart)["run_id"])
    assert studied.user.run(first["run_id"])["state"] == "cancelled"
    stages = {stage["stage"] for stage in run["stages"]}
    assert run["state"] == "ok" and "motif" in stages and "promoter" not in stages


def test_a_refused_run_is_cancelled_only_by_the_button(studied):
    first = studied.chat("run", request={"stages": ["phylogeny", "motif", "report"]})
    (cancel,) = studied.chat("先不要跑", exchange_id=first.exchange_id)["choices"]
    assert studied.user.run(first["run_id"])["state"] == "running"
    studied.click(cancel)
    assert studied.user.run(first["run_id"])["state"] == "cancelled"


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("how long would it take to run IQ-TREE on the SPLs?", "no timing"),
        ("用MrBayes建树", "最大似然"),
        ("build a PPI network with STRING", "upload"),
        ("design primers for TsSPL99", "TsSPL99"),
    ],
)
def test_what_starts_nothing_is_told_why(studied, text, word):
    answer = studied.chat(text)
    assert word in answer.text and not answer["run_id"]
