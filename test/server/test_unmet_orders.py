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


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("align with muscle", "FAMSA"),
        ("SPL建树换成MAFFT比对，再修剪一下", "不运行 MAFFT"),
        ("can you align them with ClustalW?", "not run here"),
        ("做一下单细胞分析", "“单细胞分析”不在"),
        ("which CRISPR guides would knock out TsSPL2?", "not designed here"),
        ("我昨天用TBtools也画了个热图，颜色挺丑的哈哈", "知道了"),
        ("ok thanks, I will add those later", "welcome"),
        ("which papers should I cite for the identification?", "HMM"),
        ("刚才撤销的是什么", "没有撤销"),
    ],
)
def test_a_plain_answer_is_given_and_nothing_starts(studied, text, words):
    answer = studied.chat(text)
    assert words in answer.text and not answer["run_id"]


def test_the_button_beside_a_refusal_lacks_the_refused_stage(studied):
    (choice,) = studied.chat("find 3 motifs and also do a STRING PPI analysis")["choices"]
    assert choice["request"]["stages"] == ["motif"]


def test_which_are_asks_for_members_and_not_for_a_meaning(studied):
    assert "members" in studied.chat("which are the unstable ones").text


def test_methods_are_not_given_as_a_reason(studied):
    first = studied.chat("how did you identify the family members?")
    assert "were searched" not in studied.chat("why that threshold?", exchange_id=first.exchange_id).text


def test_a_question_is_answered_though_the_order_beside_it_is_asked_back_about(studied):
    answer = studied.chat("which are the 2 longest SPLs? also rerun their promoter analysis with 500 bp")
    assert "Protein length" in answer.text and answer["choices"] and not answer["run_id"]


def test_an_opened_table_is_followed_by_the_other_answer(studied):
    text = studied.chat("打开SPL成员表，再把TsSPL2的蛋白序列给我").text
    assert "gene_id" in text and ">TsSPL2" in text
    text = studied.chat("open the protein properties table and explain what the gravy column means").text
    assert "```" in text and "knowledge base" in text


def test_primers_for_members_that_a_question_picks_name_them(studied):
    answer = studied.chat("design primers for the two longest SPL proteins")
    assert "primers" in answer["stages_to_run"] and "among them" in answer.text
    studied.user.finished(answer["run_id"])


def test_a_subfamilys_sequences_a_setting_in_force_and_an_undo_are_told_as_they_are(studied):
    first = studied.chat("build an NJ tree")
    tree = studied.chat("build the tree", exchange_id=first.exchange_id)
    assert "maximum likelihood" in tree.text
    studied.user.finished(tree["run_id"])
    assert not studied.chat("export the protein sequences of subfamily I as fasta")["datasets"]
    assert "already have that setting" in studied.chat("set the bootstraps to 1000").text
    studied.user.finished(studied.chat("make the tree rectangular")["run_id"])
    assert "Stages done: 1 of 1" in studied.chat("is it done yet?").text
    studied.chat("undo")
    assert "Rectangular" in studied.chat("what did you undo?").text
    refused = studied.chat("把进化树换成气泡图")
    assert "不在我能做" in refused.text and refused["figures"] == ["tree_circular"]
