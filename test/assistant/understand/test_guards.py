"""Orders that could go to the wrong thing. The messages are model-written and model-labelled."""

import pytest

from galaxy.agents.omap.conversation import PastTurn
from galaxy.agents.omap.intent import parse_intent_from_query as parse
from galaxy.agents.omap.run.reading import look_of
from galaxy.agents.omap.understand.figures.lexicon import lexicon_of
from galaxy.agents.omap.understand.figures.reader import read_order
from galaxy.agents.omap.understand.in_context import read_in_context
from galaxy.agents.omap.understand.settings import settings_left_open
from galaxy.agents.omap.views import AnswerMetadata

RAN, ASKED = AnswerMetadata(action="run", run_id="1"), AnswerMetadata(action="clarify")
NAMES = {"members": {f"AtSPL{number}": [] for number in range(1, 9)}, "collapse": {"V": []}}


@pytest.mark.parametrize(
    ("text", "parameters"),
    [
        ("Move AtSPL8 to IV and AtSPL7 to V", {"phylogeny": {"assign": "AtSPL8=IV,AtSPL7=V"}}),
        ("把AtSPL8归到IV和AtSPL7归到II", {"phylogeny": {"assign": "AtSPL8=IV,AtSPL7=II"}}),
        ("Move AtSPL8 to IV and drop AtSPL7", {"phylogeny": {"assign": "AtSPL8=IV"}, "identify": {"drop": "AtSPL7"}}),
        ("删掉AtSPL7后给AtSPL8设计引物", {"identify": {"drop": "AtSPL7"}}),
        ("Change the Ka/Ks method from NG86 to YN00", {"kaks": {"method": "yn00"}}),
        ("把对照从mock改成EV重新做差异分析", {"differential": {"control": "EV"}}),
        ("set the promoters to 1500, sorry 1000", {"promoter": {"length": 1000}}),
        ("重试，bootstrap用2000", {"phylogeny": {"bootstraps": 2000}}),
        ("师兄在做NAC，帮我把SPL的启动子改成1500", {"promoter": {"length": 1500}}),
    ],
)
def test_each_value_goes_to_its_own_setting(text, parameters):
    intent = parse(text)
    assert (intent.action, intent.parameters, intent.left_over) == ("run", parameters, [])


@pytest.mark.parametrize(
    ("text", "action", "family"),
    [
        ("取消SPL的修改", "undo", "SPL"),
        ("Cancel my last change", "undo", None),
        ("别停，继续跑", "decline", None),
        ("停一下，搞错了，是NAC", "cancel", None),
        ("After SPL, do the GRAS family", "run", "GRAS"),
        ("师兄在做NAC，帮我把启动子改成1500", "run", None),
    ],
)
def test_a_family_that_is_only_spoken_of_is_left_alone(text, action, family):
    intent = parse(text)
    assert (intent.action, intent.family, intent.more_families) == (action, family, [])


@pytest.mark.parametrize("text", ["AtSPL1 and AtSPL2 are identical, drop the second one", "AtSPL1和AtSPL2重复，去掉"])
def test_one_of_two_genes_is_not_both(text):
    assert not parse(text).edited


@pytest.mark.parametrize(
    ("text", "stages"),
    [
        ("motif图大一点", []),
        ("启动子长度恢复默认", []),
        ("Find more motifs", ["motif"]),
        ("启动子再长一些", ["promoter"]),
        ("which genes have more motifs", []),
    ],
)
def test_a_change_with_no_value_is_left_open(text, stages):
    assert list(settings_left_open(text)) == stages


@pytest.mark.parametrize(
    ("before", "answer", "text", "family", "parameters"),
    [
        ("are 10 motifs enough?", AnswerMetadata(), "ok let's do 15", None, {"motif": {"count": 15}}),
        ("SPL启动子长一点", ASKED, "3000吧", "SPL", {"promoter": {"length": 3000}}),
        ("启动子改成1000", RAN, "不对，是1200", None, {"promoter": {"length": 1200}}),
        ("rerun the SPL motifs with 12", RAN, "sorry, I meant WRKY", "WRKY", {"motif": {"count": 12}}),
        ("SPL启动子改成1000", RAN, "WRKY也照这个来", "WRKY", {"promoter": {"length": 1000}}),
        ("find 8 motifs in WRKY", RAN, "Do for SPL what you did for WRKY", "SPL", {"motif": {"count": 8}}),
        ("drop AtWRKY16", RAN, "and 52 as well", None, {"identify": {"drop": "AtWRKY52"}}),
    ],
)
def test_an_order_goes_on_from_the_message_before(before, answer, text, family, parameters):
    intent = read_in_context(text, [PastTurn(before, "", answer)])
    assert (intent.action, intent.family, intent.parameters) == ("run", family, parameters)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Change the heatmap from blue-red to viridis", [("colors", "viridis", "set")]),
        ("Make the heatmap red for high and blue for low", [("colors", "blue, red", "set")]),
        ("热图隐藏AtSPL7，高亮AtSPL8", [("hidden", ["AtSPL7"], "add"), ("highlight", ["AtSPL8"], "add")]),
        ("在热图里标出AtSPL9和AtSPL1", [("highlight", ["AtSPL9", "AtSPL1"], "add")]),
        ("hide all but AtSPL1 in the heatmap", [("members", ["AtSPL1"], "set")]),
        ("put values in the cells", [("numbers", "shown", "set")]),
        ("expand subfamily V", [("collapse", ["V"], "remove")]),
    ],
)
def test_a_figures_edits_keep_their_own_verbs_and_values(text, expected):
    order = read_order(text, lexicon_of(NAMES, prefix="At", family="SPL"), {})
    assert ([(one.option, one.value, one.how) for one in order.edits], order.left_over) == (expected, [])


@pytest.mark.parametrize(
    ("key", "value", "label"),
    [
        ("expression_heatmap.colors", "blue-red", "蓝白红"),
        ("subfamily_colors", "V=red, II=#112233", "V=红色、II=#112233"),
        ("promoter_map.classes", "light", "光"),
    ],
)
def test_a_chinese_reading_gives_the_declared_label(key, value, label):
    (reading,) = look_of({key: value})
    assert reading.zh.endswith(label) and reading.en.endswith(value)


@pytest.mark.parametrize(
    "text", ["I uploaded a new expression matrix", "stop after the tree", "把失败的任务删掉", "thanks, stop here"]
)
def test_news_and_a_later_stop_start_and_stop_nothing(text):
    assert parse(text).action not in ("run", "cancel")


@pytest.mark.parametrize("text", ["and 15?", "ok, and 15", "15呢"])
def test_another_value_after_an_article_goes_on_asking(text):
    assert read_in_context(text, [PastTurn("are 10 motifs enough?", "", AnswerMetadata())]).action != "run"


@pytest.mark.parametrize("text", ["亚细胞定位结果统计一下", "亚细胞定位预测结果统计一下"])
def test_summing_up_a_result_does_not_order_its_analysis(text):
    assert parse(text).action == "results"
    assert parse(text.replace("统计", "重新跑")).action == "run"
