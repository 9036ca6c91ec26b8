"""Follow-ups, and words that must start nothing. The messages are model-written and model-labelled."""

import pytest

from galaxy.agents.omap.conversation import PastTurn
from galaxy.agents.omap.intent import parse_intent_from_query as parse
from galaxy.agents.omap.run.reading import reading_of
from galaxy.agents.omap.understand.in_context import read_in_context
from galaxy.agents.omap.understand.parser import likelier_language
from galaxy.agents.omap.views import AnswerMetadata, RunRequest, Topic
from omap.core.messages import say

ORDER = AnswerMetadata(action="run")
FIGURE = AnswerMetadata(action="run", figures=["tree_circular"])
FILE = AnswerMetadata(action="list")
TABLE = AnswerMetadata(action="results", topic=Topic(study="Os.Dof", thread=["longest rice Dof"]))


def after(before, answer, text):
    return read_in_context(text, [PastTurn(before, "", answer)])


@pytest.mark.parametrize(
    ("before", "answer", "text", "whole"),
    [
        ("rerun WRKY motifs, 20 motifs", ORDER, "same for SPL please", "rerun SPL motifs, 20 motifs"),
        ("SPL启动子取上游1500bp重新分析", ORDER, "WRKY也一样", "WRKY启动子取上游1500bp重新分析"),
        ("Move AtSPL6 to subfamily V", ORDER, "and SPL4 too", "Move SPL4 to subfamily V"),
        ("rerun the SPL tree", ORDER, "the motifs too", "rerun the SPL motifs"),
        ("rerun the Arabidopsis tree", ORDER, "Os too", "rerun the Oryza sativa tree"),
        ("OsDof启动子改成1000bp", ORDER, "拟南芥的也是", "拟南芥: Dof启动子改成1000bp"),
        ("树上把WRKY40标红", FIGURE, "再加上WRKY6", "树上把WRKY40、WRKY6标红"),
        ("把水稻的进化树改成矩形", FIGURE, "拟南芥的也改成矩形", "把拟南芥的进化树改成矩形"),
        ("send me the SPL tree as SVG", FILE, "and the heatmap?", "send me the SPL heatmap as SVG"),
        ("给我看看水稻的进化树", FILE, "拟南芥的也看下", "给我看看拟南芥的进化树"),
        ("TCP motif 改成 12 个", ORDER, "SPL的也照这样来一遍", "SPL motif 改成 12 个"),
        ("TCP motif 改成 12 个", ORDER, "SPL也依样来一遍", "SPL motif 改成 12 个"),
        ("find 12 motifs in TCP", ORDER, "do SPL the same way", "find 12 motifs in SPL"),
        ("TCP motif 改成 12 个", ORDER, "SPL别照这样来", None),
        ("find 15 motifs in SPL", ORDER, "and the tree as well", None),
        ("drop AtWRKY16", ORDER, "add WRKY52 too", None),
        ("hide WRKY40 in the tree", FIGURE, "and add WRKY6", None),
        ("SPL的树改成矩形，字号9", FIGURE, "WRKY的也改成矩形", None),
        ("重建SPL的树", ORDER, "WRKY的也看下", None),
        ("重建SPL的树", ORDER, "WRKY也不用", None),
        ("rerun the SPL motifs", ORDER, "and the motifs?", None),
        ("list my datasets", FILE, "and WRKY?", None),
    ],
)
def test_a_name_takes_the_place_of_its_like(before, answer, text, whole):
    assert after(before, answer, text).whole == whole


def test_a_follow_up_goes_on_from_the_last_one_and_past_the_outcome_of_its_run():
    past = [
        PastTurn("same for SPL", "", AnswerMetadata(action="run", whole="find 20 motifs in SPL")),
        PastTurn("", "", AnswerMetadata(outcome_of="1")),
    ]
    intent = read_in_context("and NAC too", past)
    assert (intent.action, intent.family, intent.parameters) == ("run", "NAC", {"motif": {"count": 20}})


@pytest.mark.parametrize(
    ("before", "answer", "text"),
    [
        ("longest rice Dof", TABLE, "same for arabidopsis"),
        ("longest rice Dof", TABLE, "do the same for WRKY"),
        ("drop AtSPL7", ORDER, "same for WRKY"),
        ("重建SPL的树", ORDER, "WRKY是一样的？"),
        ("drop AtSPL7", ORDER, "what about SPL8?"),
    ],
)
def test_a_follow_up_that_may_be_no_order_starts_nothing(before, answer, text):
    assert after(before, answer, text).action != "run"


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("compare the number of duplicate pairs between rice and Arabidopsis", "results"),
        ("genes with raw p value < 0.05 in the DE analysis", "results"),
        ("Ka/Ks大于1的基因对", "results"),
        ("帮我写一下材料与方法", "question"),
        ("write the methods paragraph for the qPCR", "question"),
        ("先别重新建树，我问下导师再说", "decline"),
        ("go back to the previous version of the SPL results", "undo"),
        ("SPL的结果退回上一版", "undo"),
    ],
)
def test_the_words_of_an_analysis_make_no_order(text, action):
    assert parse(text).action == action


@pytest.mark.parametrize(
    ("text", "parameters"),
    [
        ("SPL13B和13A序列一样，删掉13B", {"identify": {"drop": "SPL13B"}}),
        ("SPL按染色体上的位置顺序重新命名", {"identify": {"naming": "position"}}),
        ("redo the SPL tree without the rice sequences", {"phylogeny": {"references": "none"}}),
        ("rerun the comparison with Og as the outgroup", {"compare": {"root": "Og"}}),
    ],
)
def test_an_order_is_read_whole(text, parameters):
    intent = parse(text)
    assert (intent.action, intent.left_over, intent.parameters) == ("run", [], parameters)


def test_a_family_in_lower_case_is_no_genus():
    assert parse("rerun the Dof tree").species is None


def test_a_refused_species_is_not_passed_over():
    assert parse("rebuild the WRKY tree but leave out maize").left_over


@pytest.mark.parametrize("text", ["rerun WRKY motifs, 20 motifs, max width 100", "open dataset 12"])
def test_the_words_of_settings_and_datasets_show_the_language(text):
    assert parse(text).language == "en"


def test_a_setting_is_read_back_by_its_labels():
    reading = reading_of(RunRequest(parameters={"phylogeny": {"region": "domain", "colour": 1}}))
    assert "Region = Domain only, phylogeny.colour = 1" in say("assistant.read_as", reading=reading).text("en")


METHOD = AnswerMetadata(action="results", stages=["phylogeny"], topic=Topic(study="At.SPL", thread=[]))
ROWS = AnswerMetadata(
    action="results", stages=["mirna"], tables=["mirna_targets"], topic=Topic(study="At.SPL", thread=["is AtSPL8 one"])
)


@pytest.mark.parametrize(
    ("before", "text"), [("what bootstrap number was used?", "make it 2000"), ("bootstrap现在设的几次", "改成2000次")]
)
def test_a_value_changes_the_setting_that_the_record_just_told(before, text):
    intent = after(before, METHOD, text)
    assert (intent.action, intent.parameters) == ("run", {"phylogeny": {"bootstraps": 2000}})


def test_a_value_after_rows_or_a_whole_method_changes_no_setting():
    assert after("SPL的motif平均有几个", ROWS, "改成5个").action != "run"
    assert after("how was Ka/Ks computed?", METHOD, "改成5个").action != "run"


@pytest.mark.parametrize("text", ["rerun that with a looser cutoff, say 5", "阈值放宽到5重跑一下"])
def test_a_rerun_of_the_last_answers_stage_is_only_offered(text):
    intent = after("is AtSPL8 a miR156 target", ROWS, text)
    assert (intent.action, intent.family, intent.parameters) == ("clarify", "SPL", {"mirna": {"expectation": 5}})


def test_the_name_of_the_ddct_method_and_its_tests_are_the_qpcr_stage():
    intent = parse("calculate 2^-ddCt and do the t-tests")
    assert (intent.action, intent.stages, intent.left_over) == ("run", ["qpcr"], [])
    assert parse("run the expression analysis and do the t-tests").left_over


@pytest.mark.parametrize(
    ("before", "text", "parameters"),
    [
        ("Is 2000 bp a normal promoter length?", "ok then make it 1000 for SPL", {"promoter": {"length": 1000}}),
        ("启动子取2000bp合适吗", "那SPL改成1000吧", {"promoter": {"length": 1000}}),
        ("are 10 motifs enough?", "use 15 for SPL", {"motif": {"count": 15}}),
        ("are 10 motifs enough?", "is 15 better for SPL?", {}),
    ],
)
def test_the_answer_to_a_doubt_may_name_its_family(before, text, parameters):
    intent = after(before, AnswerMetadata(action="question"), text)
    assert (intent.action == "run", intent.family, intent.parameters) == (bool(parameters), "SPL", parameters)


@pytest.mark.parametrize(
    ("text", "cluster"),
    [("行不要聚类了", "none"), ("热图不要聚类了", "none"), ("列不要聚类了", "rows"), ("师兄说不要聚类了", None)],
)
def test_a_setting_that_is_wanted_no_longer_is_an_order(text, cluster):
    intent = parse(text)
    assert (intent.parameters["expression"]["cluster"] if intent.action == "run" else None) == cluster


@pytest.mark.parametrize(
    ("stem", "text", "whole"),
    [
        ("mirna_targets", "just AtSPL4 and AtSPL6", "AtSPL4, AtSPL6 mirna target"),
        ("motif_sites", "只看AtSPL4的", "AtSPL4 基序位点"),
        ("domains", "only the rows of AtSPL4", "AtSPL4 domain"),
        ("mirna_targets", "only AtSPL4 in the heatmap", None),
        ("notes", "only AtSPL4", None),
    ],
)
def test_genes_pick_their_rows_of_the_table_that_is_open(stem, text, whole):
    opened = PastTurn("open dataset 9", f"Dataset 9, At.SPL.{stem}.tsv", AnswerMetadata(action="read"))
    assert read_in_context(text, [opened]).whole == whole


@pytest.mark.parametrize(
    ("text", "language"),
    [("AtSPL3 vs AtSPL4", "en"), ("SPL or TCP", "en"), ("AtSPL3 pI", "zh"), ("SPL motif", "zh"), ("AtSPL3", "zh")],
)
def test_one_word_beside_names_decides_a_first_messages_language(text, language):
    assert likelier_language(text) == language
