"""Orders that a plain run would not meet, with a running Galaxy."""

import pytest

pytestmark = pytest.mark.galaxy


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Build one tree with SPL and WRKY together", "its own tree"),
        ("鉴定NAC家族，参数和SPL的一样", "不会复制"),
        ("用HMMER和BLAST两种方法鉴定NAC", "不运行 BLAST"),
        ("Use PlantCARE for the SPL promoter analysis", "upload"),
        ("Highlight TsSPL2 in red and TsSPL3 in green on the tree", "one colour"),
        ("Predict the target genes of TsSPL2", "not predicted"),
        ("Undo the heatmap change", "last change"),
    ],
)
def test_what_cannot_be_met_is_said_and_starts_nothing(studied, text, word):
    answer = studied.chat(text)
    assert word in answer.text and not answer["run_id"]


def test_an_order_for_the_genes_of_an_answer_is_not_run_for_all(studied):
    first = studied.chat("which are the 2 longest SPL proteins?")
    answer = studied.chat("build a tree with only these", exchange_id=first.exchange_id)
    assert "all members" in answer.text and not answer["run_id"]


def test_a_step_counts_from_the_studys_own_value(studied):
    studied.user.finished(studied.chat("scan the promoters with 800 bp")["run_id"])
    answer = studied.chat("shorten the promoters by 300 bp")
    assert "= 500" in answer.text
    studied.user.finished(answer["run_id"])


def test_cancelling_one_stage_alone_stops_no_other(studied):
    first = studied.chat("run", request={"stages": ["phylogeny", "motif", "promoter"]})
    restart, cancel = studied.chat("Cancel the motif job only", exchange_id=first.exchange_id)["choices"]
    assert studied.user.run(first["run_id"])["state"] == "running"
    assert restart["request"]["stages"] == ["phylogeny", "promoter"]
    studied.click(cancel)
