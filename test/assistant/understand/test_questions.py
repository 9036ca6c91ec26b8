"""Questions to the simulated study. What is expected is worked out from its TSVs, with the standard library."""

from collections import Counter
from statistics import mean

import pytest

from galaxy.agents.omap.understand.questions.reader import read_question
from support.questions import rows_of


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("pI above 8.8 and more than 2 exons", lambda g: g["pi"] > 8.8 and g["exons"] > 2),
        ("等电点大于 9 或者分子量超过 27.9 kDa 的有哪些", lambda g: g["pi"] > 9 or g["mw"] > 27900),
        ("which members are not on chromosome 1", lambda g: g["chromosome"] != "Chr1"),
        ("proteins with a pI between 8.7 and 9", lambda g: 8.7 <= g["pi"] <= 9),
        ("C2 亚家族里哪些是串联复制", lambda g: (g["subfamily"], g["type"]) == ("C2", "tandem")),
        ("genes longer than 1.1 kb", lambda g: g["gene_length"] > 1100),
        ("which genes are dispersed duplicates", lambda g: g["type"] == "dispersed"),
        ("which genes are in clusters", lambda g: g["type"] == "tandem"),
        ("基因长度大于1.1千bp的", lambda g: g["gene_length"] > 1100),
        ("分子量大于两万七的蛋白", lambda g: g["mw"] > 27000),
        ("负链上的基因", lambda g: g["strand"] == "-"),
        ("genes with 1, 2 or 4 exons", lambda g: g["exons"] in (1, 2, 4)),
    ],
)
def test_conditions(vocabulary, genes, text, passes):
    expected = {name for name, gene in genes.items() if passes(gene)}
    assert set() < expected < set(genes)
    assert {row[0] for row in rows_of(text, vocabulary)} == expected


@pytest.mark.parametrize(
    ("text", "group", "column", "count"),
    [
        ("the heaviest protein in subfamily C2", "C2", "mw", 1),
        ("the longest 5'UTR", None, "utr5_length", 1),
        ("等电点最高的 3 个", None, "pi", 3),
    ],
)
def test_extremes(vocabulary, genes, text, group, column, count):
    among = [name for name, gene in genes.items() if group in (None, gene["subfamily"])]
    expected = sorted(among, key=lambda name: -genes[name][column])[:count]
    assert [row[0] for row in rows_of(text, vocabulary)] == expected


def test_a_number_beside_a_measure_is_a_condition_and_not_how_many_are_wanted(vocabulary, genes):
    exons = Counter(gene["exons"] for gene in genes.values()).most_common(1)[0][0]
    lowest = min((gene for gene in genes.values() if gene["exons"] == exons), key=lambda gene: gene["pi"])
    for text in (f"外显子数为{exons:.0f}的基因里等电点最低的", f"the lowest pI among genes with {exons:.0f} exons"):
        assert [row[0] for row in rows_of(text, vocabulary)] == [lowest["name"]]


def test_the_second_is_shown_alone_and_a_named_gene_is_ranked_among_all(vocabulary, genes):
    heaviest, second, *_, lightest = sorted(genes, key=lambda name: -genes[name]["mw"])
    assert [row[0] for row in rows_of("分子量第二大的蛋白", vocabulary)] == [second]
    assert [row[0] for row in rows_of(f"is {lightest} the heaviest protein", vocabulary)] == [heaviest]


def test_three_genes_ranked_by_expression_are_three_genes(vocabulary, tsv):
    levels = {row.pop("name"): row for row in tsv("expression_groups")}
    means = {name: mean(float(cell) for key, cell in row.items() if key != "gene_id") for name, row in levels.items()}
    assert [row[0] for row in rows_of("表达量最低的三个基因", vocabulary)] == sorted(means, key=means.get)[:3]


def test_none_of_the_samples_is_not_some_of_them(vocabulary):
    def function(text):
        return read_question(text, vocabulary).inquiries[0].query.where.term.function

    assert function("哪些基因在所有样本里都不表达") == function("genes not expressed in any sample") == "max"
    assert function("genes not expressed in all samples") == "min"


@pytest.mark.parametrize(
    "text",
    [
        "所有基因都没有的元件",
        "which gene is most conserved",
        "哪些基因表达稳定",
        "TsSPL1的第三个内含子有多长",
        "TsSPL1和TsSPL2的序列相似度是多少",
    ],
)
def test_known_words_that_come_to_no_query_get_no_table(vocabulary, text):
    assert not read_question(text, vocabulary).inquiries


def test_light_elements_are_not_light_proteins(vocabulary, tsv):
    sites = Counter(row["name"] for row in tsv("promoter_sites") if row["category"] == "light")
    rows = rows_of("which promoter has the most light responsive elements", vocabulary)
    assert {row[0] for row in rows} == {name for name in sites if sites[name] == max(sites.values())}


def test_who_is_its_tandem_copy_names_the_other(vocabulary, tsv):
    pair = next(row for row in tsv("duplicate_pairs") if row["type"] == "tandem")
    assert pair["name_b"] in rows_of(f"{pair['name_a']}和谁是串联重复", vocabulary)[0]


def test_the_members_of_the_largest_subfamily_are_listed(vocabulary, genes):
    sizes = Counter(gene["subfamily"] for gene in genes.values())
    expected = {name for name, gene in genes.items() if sizes[gene["subfamily"]] == max(sizes.values())}
    assert {row[0] for row in rows_of("最大的亚家族有哪些成员", vocabulary)} == expected


def test_the_genes_with_the_most_are_those_that_tie(vocabulary, genes):
    most = max(gene["introns"] for gene in genes.values())
    expected = {name for name, gene in genes.items() if gene["introns"] == most}
    assert {row[0] for row in rows_of("which genes have the most introns", vocabulary)} == expected


def test_a_mean_by_group(vocabulary, genes):
    found = {row[0]: float(row[-1]) for row in rows_of("各亚家族的平均等电点", vocabulary)}
    groups = {gene["subfamily"] for gene in genes.values()}
    expected = {group: mean(gene["pi"] for gene in genes.values() if gene["subfamily"] == group) for group in groups}
    assert found == pytest.approx(expected, abs=0.01)


def test_a_question_across_three_stages(vocabulary, genes, tsv):
    chosen = {name for name, gene in genes.items() if (gene["subfamily"], gene["type"]) == ("C2", "tandem")}
    sites = [row for row in tsv("promoter_sites") if row["name"] in chosen and row["category"] == "hormone"]
    rows = rows_of("hormone elements of the tandem duplicates in subfamily C2", vocabulary)
    assert sorted(row[:2] for row in rows) == sorted([site["name"], site["element"]] for site in sites) != []


def test_the_commonest_element_is_not_the_most_widespread(vocabulary, tsv):
    sites = [(row["element"], row["name"]) for row in tsv("promoter_sites")]
    for text, pairs in (("启动子里最常见的元件", sites), ("which element is in the most promoters", set(sites))):
        counts = Counter(element for element, _ in pairs)
        expected = {element for element, count in counts.items() if count == max(counts.values())}
        assert {row[0] for row in rows_of(text, vocabulary)} == expected


def test_the_subject_is_remembered(vocabulary, genes):
    thread = read_question("the heaviest protein in subfamily C1", vocabulary).thread
    lightest = min((name for name in genes if genes[name]["subfamily"] == "C1"), key=lambda name: genes[name]["mw"])
    assert [row[0] for row in rows_of("and the lightest?", vocabulary, thread)] == [lightest]
    for text in ("which of them is the lightest protein", "同时在 C1 亚家族并且分子量最小的蛋白"):
        earlier = read_question("genes in subfamily C1" if text.isascii() else "TsSPL2", vocabulary).thread
        assert [row[0] for row in rows_of(text, vocabulary, earlier)] == [lightest]
    assert {row[0] for row in rows_of("它的启动子呢", vocabulary, thread)} == {"TsSPL1"}


@pytest.mark.parametrize(
    ("text", "word"),
    [("the longest protein with a zebra stripe", "zebra stripe"), ("哪个蛋白的半衰期最长", "半衰期")],
)
def test_a_word_that_is_not_accounted_for_stops_the_answer(vocabulary, text, word):
    question = read_question(text, vocabulary)
    assert (question.left_over, question.inquiries) == ([word], [])


def test_a_gene_that_is_no_member_does_not_get_the_familys_answer(vocabulary):
    question = read_question("the pI of Ts9g99990", vocabulary)
    assert (question.kind, question.inquiries) == ("membership", [])


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("genes expressed higher in flower than in root", lambda g: g["flower"] > g["root"]),
        ("根中表达比花高的基因", lambda g: g["root"] > g["flower"]),
        ("which genes are not expressed in leaf", lambda g: g["leaf"] < 1),
        ("genes expressed in all tissues", lambda g: min(g.values()) >= 1),
        ("expression above 20 in root or seed", lambda g: max(g["root"], g["seed"]) > 20),
        ("根特异表达的基因", lambda g: g["root"] >= 3 * max(1, g["leaf"], g["flower"], g["seed"])),
    ],
)
def test_conditions_on_samples(vocabulary, tsv, text, passes):
    tissues = ("root", "leaf", "flower", "seed")
    levels = {row["name"]: {tissue: float(row[tissue]) for tissue in tissues} for row in tsv("expression_groups")}
    expected = {name for name, own in levels.items() if passes(own)}
    assert set() < expected < set(levels)
    assert {row[0] for row in rows_of(text, vocabulary)} == expected


def test_two_subfamilies_are_compared_by_their_means(vocabulary, genes):
    lengths = {group: mean(g["length"] for g in genes.values() if g["subfamily"] == group) for group in ("C1", "C2")}
    rows = rows_of("are the proteins of subfamily C2 longer than those of C1", vocabulary)
    assert [row[0] for row in rows] == sorted(lengths, key=lengths.get, reverse=True)
    assert {row[0]: float(row[-1]) for row in rows} == pytest.approx(lengths, abs=0.01)


def test_what_genes_share_and_lack_is_not_what_they_have(vocabulary, tsv):
    sites = tsv("promoter_sites")
    one, other = ({row["element"] for row in sites if row["name"] == name} for name in ("TsSPL1", "TsSPL2"))
    assert {row[0] for row in rows_of("TsSPL1和TsSPL2共有的元件", vocabulary)} == one & other
    lacked = {row["element"] for row in sites} - one
    for text in ("which elements does TsSPL1 lack", "TsSPL1缺哪些元件"):
        assert {row[0] for row in rows_of(text, vocabulary)} == lacked


def test_a_signal_stands_for_all_of_its_elements(vocabulary, tsv):
    wanted = {row["element"] for row in tsv("promoter_enrichment") if "jasmonate" in row["function"]}
    expected = [row for row in tsv("promoter_sites") if row["element"] in wanted]
    assert len({row["element"] for row in expected}) > 1
    assert len(rows_of("list the MeJA-responsive elements", vocabulary)) == len(expected)


@pytest.mark.parametrize(
    "text",
    [
        "the average exon length",
        "哪个基因最重要",
        "genes with only motif 1",
        "genes having all motifs",
    ],
)
def test_a_question_that_only_resembles_one_we_can_answer_is_declined(vocabulary, text):
    assert read_question(text, vocabulary).inquiries == []
