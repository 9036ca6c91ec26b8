"""A manuscript's claims, and an order that may be about a list, through Galaxy."""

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
