"""Questions about the simulated study's tissues."""

import pytest

from galaxy.agents.omap.understand.questions.reader import read_question
from support.questions import names_in, rows_of, thread_of

TISSUES = ("root", "leaf", "flower", "seed")


@pytest.fixture(scope="module")
def levels(tsv):
    return {row["name"]: {tissue: float(row[tissue]) for tissue in TISSUES} for row in tsv("expression_groups")}


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("哪些基因在花中特异表达", lambda g: g["flower"] >= 3 * max(1, g["root"], g["leaf"], g["seed"])),
        ("在根和叶中都不表达的基因", lambda g: g["root"] < 1 and g["leaf"] < 1),
        ("genes not expressed in leaf (TPM<2)", lambda g: g["leaf"] < 2),
        ("在叶里不表达（TPM<1）的基因", lambda g: g["leaf"] < 1),
        ("genes not expressed in leaf (TPM>2)", lambda g: g["leaf"] <= 2),
        ("叶片表达量大于2并且根里也大于10的", lambda g: g["leaf"] > 2 and g["root"] > 10),
        ("which genes have their highest expression in flowers", lambda g: g["flower"] == max(g.values())),
    ],
)
def test_no_sample_is_dropped(vocabulary, levels, text, passes):
    assert set() < names_in(text, vocabulary) == {name for name, own in levels.items() if passes(own)}


@pytest.mark.parametrize("text", ["C2 亚家族的基因在根中表达怎么样", "C2 亚家族基因在根中的表达"])
def test_expression_that_is_asked_about_is_no_filter(vocabulary, genes, levels, text):
    expected = {name for name in genes if genes[name]["subfamily"] == "C2"}
    assert names_in(text, vocabulary) == expected
    assert min(levels[name]["root"] for name in expected) < 1


def test_a_tissue_of_the_tally_of_peaks_picks_those_that_peak_there(vocabulary, tsv):
    thread = thread_of(vocabulary, "how many genes peak in each tissue?")
    expected = {row["name"] for row in tsv("expression_summary") if row["peak"] == "flower"}
    assert set() < names_in("list the flower ones", vocabulary, thread) == expected


def test_another_tissue_takes_the_place_of_the_peak(vocabulary, levels):
    thread = thread_of(vocabulary, "which genes peak in roots")
    expected = {name for name, own in levels.items() if own["flower"] == max(own.values())}
    assert names_in("what about flowers?", vocabulary, thread) == expected


@pytest.mark.parametrize("text", ["每个组织有多少基因表达", "how many genes are expressed in each tissue"])
def test_each_tissue_is_not_all_tissues(vocabulary, levels, text):
    expected = {tissue: sum(own[tissue] >= 1 for own in levels.values()) for tissue in TISSUES}
    assert {row[0]: int(row[1]) for row in rows_of(text, vocabulary)} == expected


def test_high_in_both_is_ranked_by_the_lower(vocabulary, levels):
    expected = sorted(levels, key=lambda name: -min(levels[name]["root"], levels[name]["flower"]))
    assert [row[0] for row in rows_of("在根和花中都高表达的基因", vocabulary)] == expected


def test_the_highly_expressed_are_not_counted_without_a_limit(vocabulary):
    assert read_question("how many genes are highly expressed in roots", vocabulary).doubt.code == "tables.no_limit"


@pytest.mark.parametrize("text", ["which gene is most highly expressed overall?", "总体表达量最高的是哪个基因"])
def test_the_highest_overall_is_by_its_mean(vocabulary, levels, text):
    means = {name: sum(own.values()) / len(own) for name, own in levels.items()}
    ((name, _, level),) = rows_of(text, vocabulary)
    assert (name, float(level)) == (max(means, key=means.get), pytest.approx(max(means.values()), abs=0.01))
