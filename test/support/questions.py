"""Puts a question to the reader, with no Galaxy."""

from galaxy.agents.omap.answer.tables import TableWords
from galaxy.agents.omap.understand.questions.reader import read_question


def rows_of(text, vocabulary, thread=()):
    question = read_question(text, vocabulary, thread)
    assert (question.left_over, question.doubt, question.needs) == ([], None, "")
    return TableWords(vocabulary, "en").table(question.inquiries[-1])[1]


def names_in(text, vocabulary, thread=()):
    return {row[0] for row in rows_of(text, vocabulary, thread)}


def thread_of(vocabulary, *texts):
    thread = []
    for text in texts:
        thread = read_question(text, vocabulary, thread).thread
    return thread
