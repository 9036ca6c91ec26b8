"""The reason beside an order, and the turn that a message goes on from. The messages are model-labelled."""

import pytest

from galaxy.agents.omap.conversation import PastTurn
from galaxy.agents.omap.understand.in_context import read_in_context
from galaxy.agents.omap.understand.reasons import reasoned
from galaxy.agents.omap.understand.thread import without_outcomes
from galaxy.agents.omap.views import AnswerMetadata, Choice

ORDER = AnswerMetadata(action="run", run_id="1")
PROGRESS = AnswerMetadata(action="status", run_id="1")


@pytest.mark.parametrize(
    ("order", "link", "reason"),
    [
        ("hide AtSPL7 in the heatmap", ", ", "it squashes everything else"),
        ("drop AtSPL13B", " ", "since it duplicates AtSPL13A"),
        ("remove the title", ", ", "the journal forbids titles"),
        ("把AtWRKY16去掉", "，", "它其实是个抗病基因"),
        ("热图去掉SPL7和SPL8", "，", "它们两个都不表达"),
    ],
)
def test_a_statement_after_an_order_is_its_reason(order, link, reason):
    assert reasoned(order + link + reason) == (order, reason)


@pytest.mark.parametrize(
    "text",
    [
        "make the tree rectangular, it should be red",
        "hide the legend, it's the WRKY heatmap",
        "highlight AtSPL8, AtSPL7 is the other one",
        "hide AtSPL7, the others in red",
        "rerun the motifs, I take that back",
        "把SPL7去掉，我还没想好",
        "去掉图例，它是什么意思",
    ],
)
def test_a_wish_a_doubt_or_another_subject_is_no_reason(text):
    assert reasoned(text) is None


def test_an_outcome_joins_the_answer_that_started_its_run():
    outcome = PastTurn("", "done", AnswerMetadata(outcome_of="1"))
    (only,) = without_outcomes([PastTurn("drop AtSPL7", "started", ORDER), outcome])
    assert (only.query, only.response, only.metadata.done_run_id) == ("drop AtSPL7", "started\n\ndone", "1")


def test_an_outcome_with_buttons_is_a_turn_until_the_next_message():
    outcome = PastTurn("", "failed", AnswerMetadata(outcome_of="1", choices=[Choice(label="Retry", query="retry")]))
    past = [PastTurn("drop AtSPL7", "", ORDER), outcome]
    assert without_outcomes(past) == past
    assert len(without_outcomes([*past, PastTurn("why?", "", AnswerMetadata())])) == 2


@pytest.mark.parametrize(
    ("text", "whole"),
    [("do the same for WRKY", "rerun the WRKY motifs"), ("and WRKY?", "is WRKY done?"), ("WRKY?", "is WRKY done?")],
)
def test_an_order_goes_on_past_a_question_on_progress_and_a_bare_name_repeats_the_question(text, whole):
    past = [PastTurn("rerun the SPL motifs", "", ORDER), PastTurn("is SPL done?", "", PROGRESS)]
    assert read_in_context(text, past).whole == whole


def test_a_family_with_a_verb_that_fits_no_order_asks_for_no_plan():
    assert read_in_context("SPL也设计一下", [PastTurn("Tm 60度", "", ORDER)]).is_adrift


def test_a_value_after_an_undo_goes_on_from_the_order():
    past = [
        PastTurn("redo the SPL promoters with 3 kb", "", ORDER),
        PastTurn("undo", "", AnswerMetadata(action="undo")),
    ]
    intent = read_in_context("ok go with 2500 bp then", past)
    assert (intent.action, intent.family, intent.parameters) == ("run", "SPL", {"promoter": {"length": 2500}})


@pytest.mark.parametrize("text", ["go with 2500 bp", "那就用2500bp吧"])
def test_a_length_with_nothing_before_it_is_asked_back_about(text):
    assert read_in_context(text, []).is_adrift


@pytest.mark.parametrize("text", ["换回原来的", "改回之前的样子吧"])
def test_asking_for_what_was_there_before_undoes_the_change(text):
    assert read_in_context(text, [PastTurn("把进化树改成矩形的", "", ORDER)]).action == "undo"


@pytest.mark.parametrize(
    "text", ["把AtSPL13B从家族里去掉，和AtSPL13A序列完全一样", "drop AtSPL13B, identical to AtSPL13A"]
)
def test_a_likeness_to_another_gene_is_the_reason_for_an_edit(text):
    intent = read_in_context(text, [])
    assert (intent.action, intent.edited, intent.left_over) == ("run", ["AtSPL13B"], [])
    assert read_in_context("去掉AtSPL13B，AtSPL13A也一样", []).left_over
