"""Finds the questions that come nearest to one that cannot be answered, so that they can be offered."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from galaxy.agents.omap.understand.questions.inquiry import Inquiry
from galaxy.agents.omap.understand.questions.reader import read_question
from galaxy.agents.omap.understand.questions.sentence import LINKS
from galaxy.agents.omap.understand.questions.settling import Question
from galaxy.agents.omap.understand.questions.vocabulary import Vocabulary

_MOST_TRIED = 8


def nearest_readings(question: Question, vocabulary: Vocabulary) -> dict[str, Inquiry]:
    """By their texts, which are the question's with its unknown words or one of its clauses left out."""
    found: dict[str, Inquiry] = {}
    for text in islice(_shortened(question, vocabulary), _MOST_TRIED):
        shorter = read_question(tidy := re.sub(" +", " ", text).strip(" ,;"), vocabulary)
        is_apt = shorter.inquiries and shorter.kind == "rows" and shorter.frame.operates
        if is_apt and shorter.inquiries[-1] not in found.values():
            found[tidy] = shorter.inquiries[-1]
    return found


def _shortened(question: Question, vocabulary: Vocabulary) -> Iterator[str]:
    text, words = vocabulary.read(question.thread[-1])
    if question.left_over:
        yield re.sub("|".join(map(re.escape, question.left_over)), " ", text)
    links = [(word.start, word.end) for word in words[1:-1] if word.has(*LINKS)]
    for (start, _), (end, after) in pairwise([(0, 0), *links, (len(text), len(text))] if links else []):
        # The first clause takes the link after it along, and any other the one before it.
        yield text[:start] + text[end if start else after :]
