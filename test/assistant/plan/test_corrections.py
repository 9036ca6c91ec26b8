import pytest

from galaxy.agents.omap.intent import parse_intent_from_query
from galaxy.agents.omap.plan.corrections import GeneNames, with_earlier
from omap.core.model import Gene

CANDIDATES = [
    {"gene_id": "AT1G53160", "protein_id": "NP_175723.1", "name": "AtSPL4"},
    {"gene_id": "AT5G43270", "protein_id": "NP_199141.1", "name": "AtSPL2"},
    {"gene_id": "AT1G01010", "protein_id": "NP_171609.1", "name": ""},
]
GENES = [
    Gene(
        gene_id="AT1G53160",
        protein_id="NP_175723.1",
        transcript_id="NM_104194.4",
        symbols=("SPL4", "FTM6"),
        aliases=("841749", "NP_974014.1"),
    )
]
NAMES = GeneNames(CANDIDATES, "At", lambda: GENES)


@pytest.mark.parametrize(
    ("earlier", "stated", "expected"),
    [
        ({"drop": "SPL2"}, {"drop": "SPL4、SPL2"}, {"drop": "AT1G53160,AT5G43270"}),
        ({"drop": "SPL2"}, {"drop": "AT5G43270"}, {"drop": "SPL2"}),
        ({"drop": "SPL2,SPL4"}, {"add": "spl4"}, {"add": "", "drop": "AT5G43270"}),
        ({"drop": "SPL4"}, {"add": "NP_175723.1", "drop": "SPL2"}, {"add": "", "drop": "AT5G43270"}),
        ({"add": "G2"}, {"add": "NP_171609.1"}, {"add": "G2,AT1G01010", "drop": ""}),
        ({}, {"add": "SPL4", "evalue": 1e-50}, {"add": "AT1G53160", "drop": "", "evalue": 1e-50}),
        ({"add": "AT1G53160,G2"}, {"drop": "AtSPL4"}, {"drop": "AT1G53160"}),
        ({"add": "AT1G53160,G2", "drop": "AtSPL4"}, {"add": "AtSPL4"}, {"add": "AT1G53160,G2", "drop": ""}),
        ({"drop": "SPL2"}, {"drop": ""}, {"drop": ""}),
        ({"assign": "SPL4=I, OsPIP1;2=II"}, {"assign": "NM_104194=IV"}, {"assign": "AT1G53160=IV, OsPIP1;2=II"}),
    ],
)
def test_a_correction_joins_the_earlier_ones(earlier, stated, expected):
    assert with_earlier(stated, earlier, NAMES) == expected


@pytest.mark.parametrize("other", ["AT1G53160", "at1g53160.2", "NM_104194.4", "NP_974014.1", "841749", "FTM6"])
def test_a_gene_comes_back_by_any_of_its_ids(other):
    assert with_earlier({"add": other}, {"drop": "AtSPL4"}, NAMES)["drop"] == ""
    assert with_earlier({"add": "AtSPL4"}, {"drop": other}, NAMES)["drop"] == ""


@pytest.mark.parametrize(
    "between", [", ", ",", "，", "、", "; ", "；", " ", "\n", "\r\n", ",\n", "\n- ", " and ", "和"]
)
@pytest.mark.parametrize(
    "form",
    ["drop {}", "去掉 {}", "去掉：\n{}", "把 {} 去掉", "remove these genes:\n{}", "drop {}, then build the tree"],
)
def test_every_gene_of_a_list_is_dropped(form, between):
    intent = parse_intent_from_query(form.format(between.join(["SPL1", "SPL2", "SPL3"])))
    assert (intent.action, intent.parameters) == ("run", {"identify": {"drop": "SPL1,SPL2,SPL3"}})


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("add SPL1, SPL2, drop SPL3, SPL4", {"identify": {"add": "SPL1,SPL2", "drop": "SPL3,SPL4"}}),
        ("去掉 SPL1，SPL2 加回来", {"identify": {"drop": "SPL1", "add": "SPL2"}}),
        ("drop SPL1, 2, 3", {"identify": {"drop": "SPL1,SPL2,SPL3"}}),
        ("去掉 SPL1、2、3", {"identify": {"drop": "SPL1,SPL2,SPL3"}}),
        ("drop SPL1, SPL2 is fine", {"identify": {"drop": "SPL1"}}),
        ("把 SPL1，SPL2 移到 II 亚族", {"phylogeny": {"assign": "SPL1=II,SPL2=II"}}),
        ("move SPL1, SPL2 to subfamily II", {"phylogeny": {"assign": "SPL1=II,SPL2=II"}}),
    ],
)
def test_a_list_ends_where_its_verb_does(query, expected):
    assert parse_intent_from_query(query).parameters == expected


@pytest.mark.parametrize("query", ["drop SPL1, g1234", "去掉 SPL1 到 3"])
def test_the_rest_of_a_list_that_cannot_be_read_is_left_over(query):
    assert parse_intent_from_query(query).left_over
