import pytest

from galaxy.agents.omap.understand.questions.nearest import nearest_readings
from galaxy.agents.omap.understand.questions.reader import read_question
from support.questions import names_in


def offered(text, vocabulary):
    question = read_question(text, vocabulary)
    assert question.left_over or question.doubt
    return [names_in(one, vocabulary) for one in nearest_readings(question, vocabulary)]


@pytest.mark.parametrize(
    "text", ["哪些基因比较厉害而且pI大于8", "which genes have pI above 8, and are more famous than Darwin"]
)
def test_the_clause_that_is_understood_is_offered_by_itself(vocabulary, genes, text):
    assert offered(text, vocabulary) == [{name for name, row in genes.items() if row["pi"] > 8}]


def test_a_mix_of_and_with_or_is_offered_with_one_of_them(vocabulary, genes):
    basic, split = (
        {name for name, row in genes.items() if row[key] > limit} for key, limit in (("pi", 8), ("exons", 3))
    )
    assert basic & split in offered("genes with pI above 8 and exons above 3 or length above 500", vocabulary)


def test_nothing_is_offered_for_words_that_ask_nothing_of_the_tables(vocabulary):
    assert offered("bread and butter, please", vocabulary) == []
