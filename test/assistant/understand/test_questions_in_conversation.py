"""A follow-up keeps its subject, or is declined. Expected values come from the TSVs."""

from collections import Counter
from statistics import mean

import pytest

from galaxy.agents.omap.answer.tables import TableWords
from galaxy.agents.omap.understand.questions.message import read_message, thread_after
from galaxy.agents.omap.understand.questions.reader import read_question
from galaxy.agents.omap.understand.questions.vocabulary import Vocabulary
from omap.query.study import Study
from omap.stages.identify.result import MEMBERS
from omap.stages.phylogeny.result import BRANCHES, SUBFAMILIES
from support.questions import names_in, rows_of, thread_of


def after(vocabulary, *texts):
    return read_question(texts[-1], vocabulary, thread_of(vocabulary, *texts[:-1]))


def names_after(vocabulary, *texts):
    return names_in(texts[-1], vocabulary, thread_of(vocabulary, *texts[:-1]))


def by_length(genes):
    return sorted(genes, key=lambda name: -genes[name]["length"])


@pytest.mark.parametrize("text", ["蛋白多长", "在几号染色体", "exons?", "正链还是负链", "stable?"])
def test_what_can_be_said_of_one_gene_is_said_of_the_one_in_focus(vocabulary, text):
    assert after(vocabulary, "pI of TsSPL3", text).frame.genes == [_id(vocabulary, "TsSPL3")]


def _id(vocabulary, name):
    return next(gene for gene, own in vocabulary.members.items() if own == name)


@pytest.mark.parametrize(
    "text", ["which proteins are stable?", "平均蛋白长度", "What are the conserved motifs?", "有哪些复制基因对"]
)
def test_a_question_about_many_leaves_the_gene_in_focus(vocabulary, text):
    assert after(vocabulary, "pI of TsSPL3", text).frame.genes == []


def test_the_focus_outlasts_a_question_that_was_declined(vocabulary):
    assert names_after(vocabulary, "is TsSPL3 weird?", "蛋白多长") == {"TsSPL3"}


@pytest.mark.parametrize(("text", "place"), [("第二个的等电点", 1), ("the pI of the last one", 2)])
def test_an_ordinal_is_a_row_of_the_last_answer(vocabulary, genes, text, place):
    assert names_after(vocabulary, "the three longest proteins", text) == {by_length(genes)[place]}


def test_a_missing_object_is_the_thing_spoken_of(vocabulary, tsv):
    (element, name), count = Counter((row["element"], row["name"]) for row in tsv("promoter_sites")).most_common(1)[0]
    thread = thread_of(vocabulary, f"which genes have {element}?")
    assert len(rows_of(f"how many does {name} have?", vocabulary, thread)) == count


def test_a_test_that_nothing_passed_is_not_handed_on(vocabulary, tsv):
    best = max(tsv("kaks"), key=lambda row: float(row["ks"] or 0))
    rows = rows_of("which pair has the highest Ks?", vocabulary, thread_of(vocabulary, "is any pair's Ka/Ks above 90?"))
    assert {best["name_a"], best["name_b"]} <= {*rows[0]}


def test_a_fragment_keeps_the_rest_of_the_question(vocabulary, genes, tsv):
    assert names_after(vocabulary, "top 5 by protein length", "just the top 3") == {*by_length(genes)[:3]}
    assert names_after(vocabulary, "pI of TsSPL1 and TsSPL2", "add TsSPL3") == {"TsSPL1", "TsSPL2", "TsSPL3"}
    both = {name for name, own in genes.items() if own["pi"] > 7 and own["exons"] > 2}
    assert names_after(vocabulary, "genes with pI above 7 or more than 2 exons", "both conditions") == both


def test_a_new_limit_is_still_on_the_mean(vocabulary, tsv):
    means = {
        row["name"]: mean(float(cell) for name, cell in row.items() if name not in ("name", "gene_id"))
        for row in tsv("expression_groups")
    }
    limit = round(sorted(means.values())[-3])
    expected = {name for name, own in means.items() if own > limit}
    assert names_after(vocabulary, "平均表达量大于 1 的基因", f"大于 {limit} 呢") == expected


@pytest.mark.parametrize(
    "texts",
    [
        ("which genes have a nuclear localisation signal?", "how many?"),
        ("哪些基因有黏性", "其中碱性的", "有几个"),
        ("表达模式分成了几类", "每类多少个基因"),
        ("pI and mass of TsSPL1", "is that above the family average?"),
        ("the longest protein", "both"),
    ],
)
def test_a_follow_up_with_no_subject_is_declined(vocabulary, texts):
    question = after(vocabulary, *texts)
    assert question.doubt
    assert not question.inquiries


def test_a_run_of_residues_picks_the_proteins_that_hold_it(vocabulary):
    first, second, *_ = vocabulary.members
    proteins = dict.fromkeys(vocabulary.members, "MAWRKYGQKP") | {first: "MAWRKYGKKP", second: "WRKYGKK"}
    own = Vocabulary(vocabulary.study, prefix="Ts", family="SPL", labels={}, proteins=proteins)
    expected = {vocabulary.members[first], vocabulary.members[second]}
    assert names_in("which proteins contain WRKYGKK?", own) == expected
    assert names_in("WRKYGQK 七肽有变异的成员", own) == expected


def test_a_mass_is_given_in_the_unit_that_is_asked_for(vocabulary, genes):
    assert rows_of("mass of TsSPL1 in kDa", vocabulary)[0][-1] == f"{genes['TsSPL1']['mw'] / 1000:.2f}"


def test_pairs_between_two_chromosomes_have_one_end_on_each(vocabulary, genes, tsv):
    ends = [(row, {genes[row[name]]["chromosome"] for name in ("name_a", "name_b")}) for row in tsv("duplicate_pairs")]
    one, other = sorted(next(own for _, own in ends if len(own) == 2))
    rows = rows_of(f"duplicate pairs between {one} and {other}", vocabulary)
    assert {(row[0], row[1]) for row in rows} == {
        (row["name_a"], row["name_b"]) for row, own in ends if own == {one, other}
    }


@pytest.mark.parametrize(
    ("names", "verdict"),
    [
        ("TsSPL1 and TsSPL2", "Yes. One branch"),
        ("TsSPL1 and TsSPL3", "No. The smallest branch that holds them also holds TsSPL2."),
        ("TsSPL1 and TsSPL4", "No. No branch"),
    ],
)
def test_a_clade_is_a_branch_with_no_other_member(tsv, names, verdict):
    members = "\n".join("\t".join(row) for row in (tsv("members")[0], *(one.values() for one in tsv("members"))))
    branches = "support\tsize\tleaves\n90\t3\tTsSPL1,OsSPL3,TsSPL2\n80\t4\tTsSPL1,OsSPL3,TsSPL2,TsSPL3\n"
    own = Vocabulary(
        Study({MEMBERS: lambda: members, BRANCHES: lambda: branches}), prefix="Ts", family="SPL", labels={}
    )
    (inquiry,) = read_question(f"do {names} form one clade?", own).inquiries
    assert TableWords(own, "en").answer(inquiry).replace("\\", "").startswith(verdict)


def test_their_values_are_those_of_the_same_pairs(vocabulary, tsv):
    kind = tsv("duplicate_pairs")[0]["type"]
    rows = rows_of(
        "What are their Ka/Ks values?", vocabulary, thread_of(vocabulary, f"how many {kind} pairs are there?")
    )
    assert {(row[0], row[1]) for row in rows} == {
        (row["name_a"], row["name_b"]) for row in tsv("kaks") if row["type"] == kind
    }


def test_two_subfamilies_are_compared_although_some_members_have_none(tsv):
    members = "\n".join("\t".join(row) for row in (tsv("members")[0], *(one.values() for one in tsv("members"))))
    groups = ["I", "II", *["unassigned"] * len(tsv("members"))]
    lines = (
        f"{row['gene_id']}\t{group}\t\t{row['name']}\t\t\t" for row, group in zip(tsv("members"), groups, strict=False)
    )
    table = "\n".join(["gene_id\tsubfamily\tsupport\tname\tclosest_reference\tidentity\tbasis", *lines])
    own = Vocabulary(
        Study({MEMBERS: lambda: members, SUBFAMILIES: lambda: table}), prefix="Ts", family="SPL", labels={}
    )
    first, second = (row["name"] for row in tsv("members")[:2])
    (inquiry,) = read_question(f"{first}和{second}是同一个亚家族吗", own).inquiries
    assert TableWords(own, "en").answer(inquiry).startswith("They differ in subfamily")


@pytest.mark.parametrize("then", ["which have none?", "which don't have any?", "哪些没有"])
@pytest.mark.parametrize("first", ["how many {} does each gene have?", "每个SPL有几个{}", "how many {} has TsSPL1?"])
def test_after_each_genes_count_none_is_of_what_was_counted(vocabulary, genes, tsv, first, then):
    having = {row["name"] for row in tsv("promoter_sites") if row["element"] == "LTR"}
    assert set() < names_after(vocabulary, first.format("LTR"), then) == genes.keys() - having


def test_none_stays_in_the_group_that_was_counted(vocabulary, genes, tsv):
    having = {row["name"] for row in tsv("promoter_sites") if row["element"] == "LTR"}
    group = genes[min(genes.keys() - having)]["subfamily"]
    inside, first = {name for name in genes if genes[name]["subfamily"] == group}, f"LTR count of each gene in {group}"
    assert names_after(vocabulary, first, "which have none?") == inside - having
    assert names_after(vocabulary, first, "which aren't?") == genes.keys() - inside


def test_each_members_count_has_a_row(vocabulary, genes, tsv):
    counts = Counter(row["name"] for row in tsv("promoter_sites") if row["element"] == "LTR")
    assert {row[0]: int(row[-1]) for row in rows_of("每个SPL有几个LTR", vocabulary)} == {n: counts[n] for n in genes}


def test_the_mean_length_of_duplicated_genes_is_of_genes_and_not_of_pairs(vocabulary, genes, tsv):
    paired = {row[side] for row in tsv("duplicate_pairs") for side in ("name_a", "name_b")}
    first = "复制基因的平均长度"
    for text, thread, names in ((first, (), paired), ("非复制基因呢", thread_of(vocabulary, first), {*genes} - paired)):
        ((count, length),) = rows_of(text, vocabulary, thread)
        assert int(count) == len(names)
        assert float(length) == pytest.approx(mean(genes[name]["gene_length"] for name in names), abs=0.01)


def test_a_genes_class_is_its_subfamily(vocabulary, genes):
    assert rows_of("TsSPL3在哪一类", vocabulary)[0][-1] == genes["TsSPL3"]["subfamily"]


@pytest.mark.parametrize(
    "text", ["Were any candidates rejected during identification?", "which candidates failed?", "哪些候选没通过"]
)
def test_candidates_that_failed_are_the_rejected_ones(vocabulary, text):
    query = read_question(text, vocabulary).inquiries[-1].query
    assert (query.table, query.where.term, query.where.value) == ("candidates", "decision", "rejected")


def test_the_largest_subfamily_is_the_one_with_the_most_members(vocabulary, tsv):
    groups = [row["subfamily"] for row in tsv("subfamilies")]
    most = max(groups.count(one) for one in groups if one != "unassigned")
    expected = {row["name"] for row in tsv("subfamilies") if groups.count(row["subfamily"]) == most}
    for before in ([], ["每个亚家族各有几个成员"]):
        assert names_in("最大的那个亚家族都有谁", vocabulary, thread_of(vocabulary, *before)) == expected


def test_a_protein_is_asked_for_after_a_promoter(vocabulary):
    thread = thread_of(vocabulary, "TsSPL1启动子上有几个W-box")
    assert read_question("蛋白序列给我", vocabulary, thread).frame.files == [("identify", "members.faa")]


@pytest.mark.parametrize("text", ["被调控的成员里哪些最长", "genes with pI over 8 in all subfamilies"])
def test_a_word_that_would_be_lost_gets_no_answer(vocabulary, text):
    assert read_question(text, vocabulary).doubt


@pytest.mark.parametrize(
    ("messages", "whole"),
    [
        (["等电点大于7的有哪些", "去掉1号染色体上的呢"], "pI above 7 and not on chromosome 1"),
        (["genes with pI above 7", "drop the ones on chromosome 1"], "pI above 7 and not on chromosome 1"),
        (["启动子里LTR最多的是哪个基因", "一个LTR都没有的呢"], "genes with no LTR"),
        (["花里表达量前三的基因", "最低的那个是谁"], "which gene has the lowest expression in the flower"),
        (["TsSPL1启动子有哪些激素响应元件", "光响应的一共多少个"], "how many light elements does TsSPL1 have"),
        (["how many hormone elements does TsSPL1 have", "which ones?"], "which hormone elements does TsSPL1 have"),
        (["which gene has the most LTR elements?", "and which have none"], "genes with no LTR"),
        (["Does TsSPL1 have an LTR?", "which SPLs do?"], "genes with an LTR"),
        (["脂肪系数，最大的是谁"], "which gene has the highest aliphatic index"),
        (["list the duplicate pairs", "are all under purifying selection?", "just the tandem one"], "tandem pairs"),
        (["我想挑3个叶片高表达的基因做qPCR，推荐哪几个"], "top 3 genes by expression in the leaf"),
        (["how many LTRs has TsSPL1", "which member has the most?"], "which gene has the most LTRs"),
        (["mean mass per chromosome", "and the median protein length overall?"], "median protein length"),
        (["longest gene in each subfamily", "and the shortest protein in each?"], "shortest protein in each subfamily"),
    ],
)
def test_a_follow_up_has_the_rows_of_the_whole_question(vocabulary, messages, whole):
    rows = rows_of(messages[-1], vocabulary, thread_of(vocabulary, *messages[:-1]))
    assert rows
    assert {tuple(row[:2]) for row in rows} == {tuple(row[:2]) for row in rows_of(whole, vocabulary)}


def test_nothing_goes_on_past_a_narrowing_that_was_not_understood(vocabulary):
    thread = thread_of(vocabulary, "genes with pI above 7")
    question = read_question("show the top 3", vocabulary, [*thread, "excluding the famous ones"])
    assert question.doubt.code == "tables.after_a_decline"


def test_significant_after_the_expansion_is_of_that_test(vocabulary):
    thread = thread_of(vocabulary, "家族扩张主要靠片段复制还是串联复制")
    assert read_question("显著吗", vocabulary, thread).inquiries[-1].query.table == "expansion"


def test_two_proteins_are_compared_and_not_said_to_be_members(vocabulary):
    assert read_question("Are TsSPL1 and TsSPL2 identical proteins?", vocabulary).kind == "cards"


def test_a_follow_up_to_two_questions_is_about_each(vocabulary, genes):
    thread = thread_after(read_message("which is the heaviest protein, and which is the lightest?", vocabulary)[0])
    questions = read_message("what are their pIs?", vocabulary, thread)[0]
    ranked = sorted(genes, key=lambda name: genes[name]["mw"])
    assert [one.inquiries[-1].rows(vocabulary.study)[0][0] for one in questions] == [ranked[-1], ranked[0]]


def test_a_follow_up_to_a_question_that_narrows_the_first_is_about_that_alone(vocabulary):
    thread = thread_after(read_message("how many are on Chr1, and which of them is the longest?", vocabulary)[0])
    assert len(read_message("and the shortest?", vocabulary, thread)[0]) == 1


def test_the_most_of_a_class_with_an_upper_limit_has_the_lowest_value(vocabulary, genes):
    (row,) = rows_of("which one the most", vocabulary, thread_of(vocabulary, "are they all hydrophilic"))
    assert genes[row[0]]["gravy"] == min(one["gravy"] for one in genes.values())


def test_a_real_word_is_not_mended_into_a_column_two_slips_away(vocabulary):
    assert "correlation" not in vocabulary.read("what correction was applied")[0]
    assert "correlation" in vocabulary.read("the corelation")[0]
