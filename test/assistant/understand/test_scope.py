import pytest

from galaxy.agents.omap.intent import parse_intent_from_query
from galaxy.agents.omap.understand.files import file_wish
from galaxy.agents.omap.understand.scope import is_of_the_study, points_back


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("which substitution model was used?", True),
        ("差异分析用的什么软件", True),
        ("is motif 1 the same in rice and Arabidopsis?", True),
        ("what is a substitution model?", False),
        ("我的树支持率很低怎么办", False),
    ],
)
def test_what_was_done_here_is_told_from_what_is_true_in_general(question, expected):
    assert is_of_the_study(question, parse_intent_from_query(question)) == expected


def test_a_pronoun_points_back_unless_its_noun_is_in_the_message():
    assert points_back("what subfamily are they in?") and points_back("它的引物是什么")
    assert not points_back("What is a motif, and how does it differ from a domain?")
    assert not points_back("what does it mean when Ks is saturated?")


@pytest.mark.parametrize(
    "message", ["what analyses have been done for Arabidopsis so far?", "水稻做过哪些分析", "which checks failed?"]
)
def test_what_is_done_is_no_question_to_the_literature(message):
    assert parse_intent_from_query(message).action == "status"


@pytest.mark.parametrize(
    ("text", "output"),
    [
        ("树文件nwk在哪,我想放到itol里美化", ("phylogeny", "tree.nwk")),
        ("附表能导成excel吗", ("report", "tables.xlsx")),
        ("i need a primer table for the supplement", ("primers", "primers")),
        ("can i get the motif logos", ("motif", "motif_logos")),
        ("i need a new heatmap", None),
        ("树文件在哪,我想再做motif", None),
    ],
)
def test_a_result_that_is_wished_for_is_a_file_unless_it_is_wanted_afresh(text, output):
    wish = file_wish(text)
    assert (wish and wish.output) == output
