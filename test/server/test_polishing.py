"""Conversations in which a study is polished, with a running Galaxy. The messages are model-written."""

import pytest

from support.galaxy import wait_for
from support.papers import pdf

pytestmark = pytest.mark.galaxy


class Talk:
    """One conversation. A run's outcome is told before the next message, as it is for a user who waits."""

    def __init__(self, history):
        self.history, self.user, self.exchange_id = history, history.user, None

    def __call__(self, text, *, wait=True):
        answer = self.history.chat(text, exchange_id=self.exchange_id)
        self.exchange_id = answer.exchange_id
        if wait and answer["stages_to_run"]:
            assert self.user.finished(answer["run_id"])["state"] == "ok"
            wait_for(lambda: self._last()["outcome_of"], "the outcome")
        return answer

    def _last(self):
        return self.user.get(f"/api/chat/exchange/{self.exchange_id}/messages")[-1]["agent_response"]["metadata"]


@pytest.fixture(scope="module")
def drawn(finished_study):
    history = finished_study[0].copy()
    history.complete("run", request={"stages": ["phylogeny", "karyotype"]})
    return history


@pytest.fixture
def say(drawn):
    return Talk(drawn.copy())


def test_a_reason_is_background_and_them_are_the_genes_just_hidden(say):
    hidden = say("hide TsSPL1 and TsSPL2 from the tree, they squash everything else")
    assert hidden["figures"] == ["tree_circular"] and "background: they squash" in hidden.text
    back = say("ok put them back")
    assert back["figures"] == ["tree_circular"] and "Hidden members: none" in back.text and not back["table"]


def test_an_edit_goes_on_from_the_one_before_its_outcome(say):
    say("把TsSPL1、TsSPL2、TsSPL3三个基因在树上标出来")
    assert "突出显示的颜色：蓝色" in say("改成蓝色").text
    assert "tree_circular.pdf" in say("pdf发我").text.replace("\\", "")


def test_a_complaint_gives_the_present_size_and_a_number_completes_it(say):
    asked = say("the labels on the chromosome map are too small")
    assert "It is 7 now" in asked.text and not asked["run_id"]
    assert "Font size in points: 9" in say("9").text


def test_the_genes_of_an_answer_can_be_highlighted(say):
    names = [row[0] for row in say("the two longest proteins")["table"]["rows"]]
    marked = say("highlight them in the tree")
    assert marked["figures"] == ["tree_circular"] and all(name in marked.text for name in names)


@pytest.mark.parametrize("text", ["them", "put them back", "SPL", "shorter"])
def test_no_members_are_listed_for_words_that_only_lean_on_an_answer_without_a_table(say, text):
    say("did it pass the quality checks?")
    answer = say(text)
    assert not answer["table"] and not answer["stages_to_run"]


def test_a_second_thought_that_is_not_understood_says_that_the_change_stands(say):
    say("make the tree rectangular")
    answer = say("no that's worse")
    assert "stands" in answer.text and answer["choices"][0]["request"]["step"] == "undo"


def test_a_change_of_members_says_what_it_does_again(say):
    say("drop TsSPL2")
    answer = say("do I need to rebuild the tree?")
    assert "Phylogeny" in answer.text and not answer["run_id"] and not answer["choices"]


def test_what_is_left_includes_the_primers_that_were_listed(say):
    assert "引物设计" in say("还有哪些分析没做").text
    ordered = say("那就把没做的都跑了", wait=False)
    say("停止")
    assert "primers" in ordered["stages_to_run"] and "phylogeny" not in ordered["stages_to_run"]


def test_a_full_study_takes_up_the_primers_that_are_named(say):
    ordered = say("做SPL的完整分析，再设计引物", wait=False)
    say("停止")
    assert {"primers", "motif"} <= {*ordered["stages_to_run"]}


def test_a_further_stage_is_for_the_family_just_ordered(say):
    say("鉴定GRAS家族，先别做共线性", wait=False)
    ordered = say("顺便把引物也设计了", wait=False)
    family = say.user.run(ordered["run_id"])["family"]
    say("停止")
    assert family == "GRAS" and "primers" in ordered["stages_to_run"]


def test_a_paper_that_an_order_cannot_use_is_not_dropped_in_silence(say):
    say.history.upload({"paper.pdf": pdf()})
    answer = say("按照paper.pdf里的方法把SPL也做一遍")
    assert "不能照着论文" in answer.text and not answer["run_id"]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("做个KEGG富集气泡图", "KEGG 注释表"),
        ("导师说这个进化树颜色太丑了", "viridis"),
        ("为什么我的树里有水稻基因", "参考蛋白"),
        ("引物表下载", "还没有完成"),
        ("重建进化树，我还没想好", "没有启动"),
        ("rebuild the tree, we use 5000 in our lab", "started nothing"),
    ],
)
def test_it_is_answered_and_starts_nothing(say, text, word):
    answer = say(text)
    assert word in answer.text and not answer["run_id"]


def test_a_legend_is_given_again_in_chinese(say):
    say("write me a figure legend for the tree")
    assert "系统发育树" in say("中文的也来一份").text
