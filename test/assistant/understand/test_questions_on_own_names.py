"""A study's own names count before the grammar's words: its subfamilies, references and pathogens."""

import pytest

from galaxy.agents.omap.answer.tables import TableWords
from galaxy.agents.omap.understand.in_context import read_in_context
from galaxy.agents.omap.understand.questions.reader import read_question
from omap.plot.colors import listed
from support.questions import names_in, rows_of, thread_of, with_planted

GROUPS = ("Botrytis cinerea_12h", "Botrytis cinerea_24h", "Sclerotinia sclerotiorum_24h", "Pseudomonas_syringae_24h")
CHANGES = {
    1: ((2, "up"), (0, "unchanged"), (3, "up"), (2, "up")),
    2: ((0, "unchanged"), (4, "up"), (5, "up"), (0, "unchanged")),
    3: ((0, "unchanged"), (-3, "down"), (-6, "down"), (2, "up")),
    4: ((2, "up"), (2, "up"), (0, "unchanged"), (0, "unchanged")),
}
PLANTED = {
    "differential": "gene_id,contrast,log2_fold_change,name,change\n"
    + "\n".join(
        f"#{n},{group}_vs_mock_{group[-3:]},{fold},TsSPL{n},{change}"
        for n, own in CHANGES.items()
        for group, (fold, change) in zip(GROUPS, own, strict=True)
    ),
    "subfamilies": """gene_id,subfamily,name,closest_reference,basis
        #1,Tau,TsSPL1,AtSPL9,clade
        #2,Tau,TsSPL2,AtSPL7,clade
        #3,Phi,TsSPL3,AtSPL9,clade
        #4,Phi,TsSPL4,OsSPL14,clade""",
    "expression_groups": """name,gene_id,mock_12h,mock_24h
        TsSPL1,#1,10,11
        TsSPL2,#2,50,20""",
}


@pytest.fixture(scope="module")
def vocabulary(folder, tsv):
    return with_planted(folder, tsv, PLANTED)


@pytest.mark.parametrize(
    ("messages", "numbers"),
    [
        (["which genes are Tau"], {1, 2}),
        (["which members have AtSPL9 as closest reference"], {1, 3}),
        (["which genes are induced by botrytis"], {1, 2, 4}),
        (["genes induced by B. cinerea at 12 h"], {1, 4}),
        (["which genes are up with P. syringae"], {1, 3}),
        (["核盘菌处理后上调的基因", "其中属于Tau的有哪些"], {1, 2}),
        (["which genes are induced by any fungus"], {1, 2, 4}),
        (["which genes are induced by both fungi"], {1, 2}),
        (["三种病原菌都能诱导的基因"], {1}),
        (["genes induced by all three treatments"], {1}),
        (["对核盘菌的响应最强的基因"], {3}),
        (["哪些基因受核盘菌调控"], {1, 2, 3}),
        (["biggest drop with Sclerotinia?"], {3}),
    ],
)
def test_a_question_picks_the_planted_genes(vocabulary, messages, numbers):
    found = names_in(messages[-1], vocabulary, thread_of(vocabulary, *messages[:-1]))
    assert found == {f"TsSPL{number}" for number in numbers}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("how many are induced?", "4 of the"),
        ("how many go down at Botrytis 24h", "1 of the"),
        ("有多少被灰霉菌诱导", "3 of the"),
        ("TsSPL3在mock_12h里表达高吗", "TsSPL3 has no value"),
    ],
)
def test_an_answer_opens_with_what_was_asked(vocabulary, text, said):
    (inquiry,) = read_question(text, vocabulary).inquiries
    assert TableWords(vocabulary, "en").answer(inquiry).startswith(said)


@pytest.mark.parametrize(
    "messages",
    [
        ["genes induced by all three fungi"],
        ["which genes are induced by Fusarium"],
        ["how many go down with Xylella at 24h", "and at 12h?"],
        ["which gene is most evenly expressed"],
        ["which motifs does TsSPL1 have", "are they in the SBP domain?"],
    ],
)
def test_what_the_study_lacks_is_declined(vocabulary, messages):
    question = read_question(messages[-1], vocabulary, thread_of(vocabulary, *messages[:-1]))
    assert (question.doubt or question.left_over) and not question.inquiries


def test_the_significance_of_a_gene_is_not_that_of_its_duplicate_pair(vocabulary):
    question = read_question("is TsSPL1 statistically significant?", vocabulary)
    assert all("kaks" not in one.query.tables for one in question.inquiries)


STAGED = {
    "members": """name,gene_id,protein_id
        TsPIP1;1,#1,p1
        TsPIP1;2,#2,p2
        TsTIP3;1,#3,p3""",
    "subfamilies": """gene_id,subfamily,name,basis
        #1,A1,TsPIP1;1,clade
        #2,A4,TsPIP1;2,clade
        #3,B2,TsTIP3;1,clade""",
    "expression": """name,gene_id,seed_Globular,seed_Mature
        TsPIP1;1,#1,10,11
        TsPIP1;2,#2,50,20
        TsTIP3;1,#3,0,90""",
    "expression_groups": """name,gene_id,Globular,Mature
        TsPIP1;1,#1,10,11
        TsPIP1;2,#2,50,20
        TsTIP3;1,#3,0,90""",
}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("which genes are in class A", {"TsPIP1;1", "TsPIP1;2"}),
        ("the subfamily of PIP1", {"TsPIP1;1", "TsPIP1;2"}),
        ("which gene is highest at the globular stage", {"TsPIP1;2"}),
        ("成熟期比球形胚期表达高的基因", {"TsPIP1;1", "TsTIP3;1"}),
        ("which gene has the highest expression in mature seeds", {"TsTIP3;1"}),
    ],
)
def test_classes_isoforms_and_stages_go_by_their_usual_names(folder, tsv, text, names):
    assert names_in(text, with_planted(folder, tsv, STAGED)) == names


@pytest.mark.parametrize("text", ["去掉 AtPIP1;3", "drop AtPIP1;3, it is a fragment"])
def test_a_semicolon_within_a_name_parts_nothing(text):
    assert read_in_context(text, []).parameters == {"identify": {"drop": "AtPIP1;3"}}
    assert listed("AtPIP1;3;AtSULTR12;1; AtSPL3;AtSPL4") == ["AtPIP1;3", "AtSULTR12;1", "AtSPL3", "AtSPL4"]


def test_responsive_genes_are_those_that_changed_under_a_treatment_that_was_applied(vocabulary):
    assert names_in("list the Sclerotinia-responsive genes", vocabulary) == {"TsSPL1", "TsSPL2", "TsSPL3"}


def test_after_what_a_measure_means_a_follow_up_asks_for_it(vocabulary, tsv):
    rows = rows_of("那我们的基因对呢", vocabulary, ["Ka/Ks小于1说明什么"])
    ratios = sorted(float(row["ka_ks"]) for row in tsv("kaks"))
    assert sorted(float(row[-1]) for row in rows) == pytest.approx(ratios, abs=1e-4)


def test_a_pair_has_the_size_of_its_block(vocabulary, tsv):
    pair = next(row for row in tsv("duplicate_pairs") if row["block"])
    (block,) = (row for row in tsv("collinear_blocks") if row["block"] == pair["block"])
    (row,) = rows_of(f"{pair['name_a']}和{pair['name_b']}所在的共线性区块有多少对基因", vocabulary)
    assert (row[0], row[-3]) == (block["block"], block["pairs"])


def test_a_treatment_is_read_within_the_genotype_that_is_named(folder, tsv):
    table = """gene_id,contrast,log2_fold_change,name,change
        #1,WT_salt_vs_WT_mock,2,TsSPL1,up
        #1,ko_salt_vs_ko_mock,0,TsSPL1,unchanged
        #1,ko_mock_vs_WT_mock,0,TsSPL1,unchanged
        #2,WT_salt_vs_WT_mock,0,TsSPL2,unchanged
        #2,ko_salt_vs_ko_mock,3,TsSPL2,up
        #2,ko_mock_vs_WT_mock,0,TsSPL2,unchanged"""
    vocabulary = with_planted(folder, tsv, {"differential": table})
    assert names_in("野生型里salt处理后上调的基因", vocabulary) == {"TsSPL1"}
    assert names_in("genes induced by salt in ko but not in wild type", vocabulary) == {"TsSPL2"}
