"""Small words that change a question are honoured, or the question is declined."""

from collections import Counter
from statistics import mean

import pytest

from galaxy.agents.omap.answer.members import cards
from galaxy.agents.omap.answer.tables import TableWords
from galaxy.agents.omap.understand.questions.message import read_message
from galaxy.agents.omap.understand.questions.reader import read_question
from support.questions import names_in, rows_of, thread_of

SAMPLES = ("root", "leaf", "flower", "seed")


@pytest.fixture(scope="module")
def levels(tsv):
    return {row["name"]: {name: float(row[name]) for name in SAMPLES} for row in tsv("expression_groups")}


@pytest.fixture(scope="module")
def subfamily(tsv):
    return {row["name"]: row["subfamily"] for row in tsv("subfamilies")}


def answers(text, vocabulary, *before):
    inquiries = read_question(text, vocabulary, thread_of(vocabulary, *before)).inquiries
    return [TableWords(vocabulary, "en").answer(one) for one in inquiries]


def tables(text, vocabulary, *before):
    inquiries = read_question(text, vocabulary, thread_of(vocabulary, *before)).inquiries
    return [TableWords(vocabulary, "en").table(one)[1] for one in inquiries]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("which members are validated?", "validated"),
        ("which genes on chromosome 1 are known", "known"),
        ("genes associated with TsSPL1", "associated"),
        ("哪些基因是全长的", "全长"),
        ("TsSPL1附近的基因", "附近"),
    ],
)
def test_a_word_that_restates_nothing_is_left_over_whole(vocabulary, text, word):
    assert read_question(text, vocabulary).left_over == [word]


@pytest.mark.parametrize(
    "text",
    [
        "根和叶之间差异最大的基因",
        "根和花中表达量都排前3的基因",
        "genes within 1 Mb of TsSPL1",
        "which genes lie between TsSPL1 and TsSPL3",
        "are all introns shorter than 1 kb",
        "最短的外显子",
        "干旱胁迫下表达量最高的基因",
        "TsSPL1有多少碱性氨基酸",
        "TsSPL1能调控TsSPL2吗",
        "Which proteins are at least 100 aa longer than TsSPL1?",
        "Which genes do not have both an ABRE and a W-box?",
    ],
)
def test_a_query_that_would_drop_a_word_is_not_put(vocabulary, text):
    question = read_question(text, vocabulary)
    assert (question.inquiries, question.doubt.code) == ([], "tables.unclear")


def test_respectively_counts_each_by_itself(vocabulary, levels):
    expected = [{name for name, own in levels.items() if own[sample] >= 1} for sample in ("root", "flower")]
    assert [{row[0] for row in rows} for rows in tables("根和花中分别有多少基因表达", vocabulary)] == expected


def test_two_categories_of_element_are_counted_apart(vocabulary, tsv):
    counts = Counter(row["category"] for row in tsv("promoter_sites"))
    found = {row[0]: int(row[1]) for row in rows_of("how many light and hormone elements are there", vocabulary)}
    assert found == {name: counts[name] for name in ("light", "hormone")}


def test_kinds_are_not_sites(vocabulary, tsv):
    kinds = Counter(name for name, _ in {(row["name"], row["element"]) for row in tsv("promoter_sites")})
    rows = rows_of("which promoter has the most kinds of elements", vocabulary)
    assert {(row[0], int(row[-1])) for row in rows} == {one for one in kinds.items() if one[1] == max(kinds.values())}


@pytest.mark.parametrize(
    "text", ["每个基因在哪个组织表达最高", "for each gene, which tissue has the highest expression"]
)
def test_for_each_gene_is_not_the_top_one_of_all(vocabulary, levels, text):
    assert {row[0]: row[1] for row in rows_of(text, vocabulary)} == {
        n: max(own, key=own.get) for n, own in levels.items()
    }


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("genes expressed in at least 4 tissues", lambda own: min(own.values()) >= 1),
        ("genes with total TPM over 120", lambda own: sum(own.values()) > 120),
        ("平均表达量大于30的基因", lambda own: mean(own.values()) > 30),
        ("genes lower in root than in leaf and flower", lambda own: own["root"] < min(own["leaf"], own["flower"])),
    ],
)
def test_limits_across_samples(vocabulary, levels, text, holds):
    assert names_in(text, vocabulary) == {name for name, own in levels.items() if holds(own)}


def test_about_is_within_a_tenth(vocabulary, genes):
    near = genes["TsSPL1"]["length"] + 5
    expected = {name for name, gene in genes.items() if abs(gene["length"] - near) <= near / 10}
    assert names_in(f"proteins of about {near:.0f} aa", vocabulary) == expected
    assert genes["TsSPL1"]["gravy"] < 0
    assert "TsSPL1" in names_in(f"genes with a GRAVY of about {genes['TsSPL1']['gravy']}", vocabulary)


def test_verdicts(vocabulary, genes, subfamily):
    for chromosome in ("Chr1", "Chr2"):
        there = {subfamily[name] for name, gene in genes.items() if gene["chromosome"] == chromosome}
        (text,) = answers(f"Does every subfamily have a member on {chromosome}?", vocabulary)
        assert text.startswith("Yes." if there == set(subfamily.values()) else "Not all.")
    for name, own in subfamily.items():
        assert answers(f"Isn't {name} in subfamily C1?", vocabulary)[0].startswith("Yes." if own == "C1" else "No.")
    for name in ("TsSPL2", "TsSPL4"):
        (text,) = answers(f"Are TsSPL1 and {name} in the same subfamily?", vocabulary)
        assert text.startswith("They have the same" if subfamily[name] == subfamily["TsSPL1"] else "They differ")


def test_only_in_one_group_is_held_against_the_others(vocabulary, tsv, subfamily):
    assert {subfamily[row["name"]] for row in tsv("motif_sites") if row["motif"] == "Motif1"} == {"C1", "C2"}
    assert answers("Is motif 1 only in subfamily C1?", vocabulary)[0].startswith("Not all.")


def test_a_genes_place_in_an_order(vocabulary, genes):
    for place, name in enumerate(sorted(genes, key=lambda name: -genes[name]["mw"]), 1):
        (text,) = answers(f"Is {name} the heaviest?", vocabulary)
        assert text.startswith(f"{'Yes' if place == 1 else 'No'}. {name} is number {place} of {len(genes)}.")


def test_a_bare_mean_after_some_genes_is_given_for_them_and_for_all(vocabulary, genes):
    lengths = [[gene["length"] for gene in genes.values() if where in gene["chromosome"]] for where in ("", "Chr1")]
    found = tables("average length", vocabulary, "Which genes are on chr1?")
    assert [float(row[-1]) for (row,) in found] == pytest.approx([mean(own) for own in lengths], abs=0.01)


def test_per_group_keeps_the_measure(vocabulary, genes, subfamily):
    (rows,) = tables("per subfamily", vocabulary, "average protein length")
    means = {key: mean(genes[name]["length"] for name in genes if subfamily[name] == key) for key in ("C1", "C2")}
    assert {row[0]: float(row[-1]) for row in rows} == pytest.approx(means, abs=0.01)


@pytest.mark.parametrize("text", ["哪个基因", "which gene is that"])
def test_which_gene_after_an_extreme(vocabulary, genes, text):
    thread = thread_of(vocabulary, "最高的等电点是多少")
    assert names_in(text, vocabulary, thread) == {max(genes, key=lambda name: genes[name]["pi"])}


def test_its_promoter_after_an_auxiliary_is_the_last_genes(vocabulary, tsv):
    expected = {row["element"] for row in tsv("promoter_sites") if row["name"] == "TsSPL2"}
    thread = thread_of(vocabulary, "tell me about TsSPL2")
    assert names_in("what cis elements does its promoter have?", vocabulary, thread) == expected


def test_a_card_gives_the_level_in_each_group(vocabulary, genes, levels):
    card = cards(TableWords(vocabulary, "en"), [genes["TsSPL1"]["gene_id"]])
    assert all(f"{sample}: {level:.4g}" in card for sample, level in levels["TsSPL1"].items())


def test_a_parts_limit_is_not_the_genes(vocabulary, genes):
    gene = genes["TsSPL1"]
    between = (gene["cds_length"] + gene["gene_length"]) // 2
    assert answers(f"Is the CDS of TsSPL1 longer than {between:.0f} bp?", vocabulary)[0].startswith("No.")
    assert answers(f"Is the CDS of TsSPL1 shorter than {between:.0f} bp?", vocabulary)[0].startswith("Yes.")


def test_a_bootstrap_is_a_branchs(vocabulary):
    question = read_question("what's the lowest bootstrap in the tree", vocabulary)
    assert {question.missing, *(one.query.table for one in question.inquiries)} - {""} == {"tree_branches"}


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("Which subfamily is TsSPL1 in?", "who else is in that subfamily"),
        ("TsSPL1属于哪个亚家族", "这个亚家族还有哪些基因"),
    ],
)
def test_who_else_is_in_its_group(vocabulary, subfamily, first, then):
    expected = {name for name, own in subfamily.items() if own == subfamily["TsSPL1"]}
    assert names_in(then, vocabulary, thread_of(vocabulary, first)) == expected


def test_two_genes_stay_the_subject_after_what_they_share(vocabulary, tsv):
    pair = tsv("duplicate_pairs")[0]
    thread = thread_of(vocabulary, f"what motifs do {pair['name_a']} and {pair['name_b']} share")
    assert [row[:2] for row in rows_of("are they duplicates", vocabulary, thread)] == [[pair["name_a"], pair["name_b"]]]


def test_the_number_in_those_three_is_no_level(vocabulary, genes):
    heaviest = set(sorted(genes, key=lambda name: -genes[name]["mw"])[:3])
    thread = thread_of(vocabulary, "three heaviest proteins")
    assert names_in("where are those three expressed", vocabulary, thread) == heaviest


@pytest.mark.parametrize("text", ["What is the pI of genes with more than {} exons?", "外显子多于{}个的基因的等电点"])
def test_a_limit_is_not_of_what_is_asked(vocabulary, genes, text):
    least = min(gene["exons"] for gene in genes.values())
    expected = {name: gene["pi"] for name, gene in genes.items() if gene["exons"] > least}
    assert {row[0]: float(row[2]) for row in rows_of(text.format(int(least)), vocabulary)} == expected


@pytest.mark.parametrize(
    "text", ["花中表达量大于20但在根中不表达的基因", "above 20 TPM in flower and no expression in root"]
)
def test_not_expressed_borrows_no_limit(vocabulary, levels, text):
    assert names_in(text, vocabulary) == {
        name for name, own in levels.items() if own["flower"] > 20 and own["root"] < 1
    }


def test_in_all_samples_holds_when_referred_to(vocabulary, levels):
    limit = round(sorted(min(own.values()) for own in levels.values())[2] + 0.001, 3)
    thread = thread_of(vocabulary, f"genes above {limit} TPM in all tissues")
    assert names_in("their pI", vocabulary, thread) == {
        name for name, own in levels.items() if min(own.values()) > limit
    }


def test_so_many_genes_is_no_limit_on_their_class(vocabulary, genes, subfamily):
    basic = Counter(subfamily[name] for name, gene in genes.items() if gene["pi"] > 7)
    assert names_in("哪些亚家族至少有三个碱性蛋白", vocabulary) == {key for key, count in basic.items() if count >= 3}


def test_groups_are_held_to_their_mean(vocabulary, genes, subfamily):
    means = {key: mean(genes[name]["length"] for name in genes if subfamily[name] == key) for key in ("C1", "C2")}
    text = f"Which subfamilies have a mean protein length above {mean(means.values()):.0f}?"
    assert names_in(text, vocabulary) == {max(means, key=means.get)}


def test_the_second_of_two_questions_keeps_the_groups(vocabulary, genes, subfamily):
    (_, second), _ = read_message("每个亚家族有多少成员，平均蛋白长度是多少？", vocabulary)
    rows = TableWords(vocabulary, "en").table(second.inquiries[-1])[1]
    assert [row[0] for row in rows] == sorted(set(subfamily.values()))


def test_a_tables_number_is_no_top_few(vocabulary, genes):
    assert names_in("For Table 2 I need the genes sorted by pI", vocabulary) == set(genes)


def test_only_those_after_an_extreme_asks_it_again(vocabulary, genes):
    thread = thread_of(vocabulary, "Which protein is the heaviest?", "and the lightest?")
    for chromosome in ("Chr1", "Chr2"):
        there = [name for name, gene in genes.items() if gene["chromosome"] == chromosome]
        assert names_in(f"only those on {chromosome}", vocabulary, thread) == {min(there, key=lambda n: genes[n]["mw"])}


def test_in_all_is_not_shared_by_all(vocabulary, tsv):
    assert answers("共有多少个顺式作用元件", vocabulary)[0].startswith(
        f"Cis-element sites: {len(tsv('promoter_sites'))},"
    )


def test_the_sites_are_those_just_spoken_of(vocabulary, tsv):
    count = sum(row["element"] == "W-box" for row in tsv("promoter_sites"))
    assert len(rows_of("一共有多少个位点", vocabulary, thread_of(vocabulary, "哪些基因含有W-box"))) == count


def test_what_is_specific_to_each_subfamily(vocabulary, tsv, subfamily):
    found = {(row["element"], subfamily[row["name"]]) for row in tsv("promoter_sites")}
    groups = Counter(element for element, _ in found)
    expected = {one for one in found if groups[one[0]] == 1}
    assert {(row[0], row[2]) for row in rows_of("各亚家族特有的元件", vocabulary)} == expected != set()


def test_a_bare_length_is_the_one_just_spoken_of(vocabulary, genes):
    rows = rows_of("按长度从大到小排一下", vocabulary, thread_of(vocabulary, "基因长度超过1bp的成员有哪些"))
    assert [float(row[2]) for row in rows] == sorted((gene["gene_length"] for gene in genes.values()), reverse=True)


def test_a_genes_exon_number_counts_no_genes(vocabulary, genes, levels):
    (row,) = rows_of("exon number of the SPL with the highest flower expression", vocabulary)
    name = max(levels, key=lambda name: levels[name]["flower"])
    assert (row[0], float(row[-1])) == (name, genes[name]["exons"])


def test_where_is_a_sample_beside_expressed(vocabulary, genes, levels):
    (row,) = rows_of("Where is the heaviest protein expressed?", vocabulary)
    own = levels[max(genes, key=lambda name: genes[name]["mw"])]
    assert sorted(map(float, row[-len(SAMPLES) :])) == pytest.approx(sorted(own.values()), rel=1e-3)


def test_a_follow_ups_number_keeps_its_unit(vocabulary, genes):
    limit = sorted(gene["gene_length"] for gene in genes.values())[2]
    thread = thread_of(vocabulary, "genes longer than 3 kb")
    expected = {name for name, gene in genes.items() if gene["gene_length"] > limit}
    assert names_in(f"and over {limit / 1000}?", vocabulary, thread) == expected


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("why is TsSPL1 in the family if it has no motif 1", "if it has no motif 1"),
        ("TsSPL1为啥算成员，感觉不太靠谱", "感觉不靠谱"),
    ],
)
def test_the_doubt_behind_why_a_gene_is_a_member_is_named_as_background(vocabulary, text, doubt):
    (question,), remarks = read_message(text, vocabulary)
    assert (question.kind, question.is_whole, remarks) == ("membership", True, [doubt])


@pytest.mark.parametrize("text", ["which family has more genes with a cis-element", "哪个家族有顺式元件的基因多"])
def test_families_are_compared_by_their_genes_and_not_by_the_genes_sites(vocabulary, text):
    assert read_question(text, vocabulary).inquiries[-1].query.table == "members"
