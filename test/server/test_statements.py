"""A manuscript's claims, and an order that may be about a list, through Galaxy."""

import csv
from itertools import combinations

import pytest

pytestmark = pytest.mark.galaxy


def test_a_sentence_of_the_manuscript_is_checked_and_starts_nothing(studied):
    answer = studied.chat("The abstract says 999 SPL genes were identified. Is that right?")
    assert answer.text.startswith("No")
    assert "Is it true that 999 SPL genes were identified" in answer.text


def test_a_bare_removal_after_a_list_is_asked_about(studied):
    listed = studied.chat("sort the SPL genes by length")
    answer = studied.chat("remove TsSPL1", exchange_id=listed.exchange_id)
    assert not answer["run_id"]
    assert answer["choices"]


def test_a_clade_is_a_branch_with_no_other_member(studied):
    members = {row["name"] for row in rows(studied, "members")}
    clades = [members & {*row["leaves"].split(",")} for row in rows(studied, "tree_branches")]
    smallest = min((one for one in clades if len(one) > 1), key=len)
    assert studied.chat(f"do {', '.join(sorted(smallest))} form one clade?").text.startswith("Yes")
    apart = next(pair for pair in combinations(sorted(members), 2) if {*pair} not in clades)
    assert studied.chat(f"do {' and '.join(apart)} form one clade?").text.startswith("No")


def rows(history, stem):
    return list(csv.DictReader(history.text(f"Ts.SPL.{stem}.tsv").splitlines(), delimiter="\t"))
