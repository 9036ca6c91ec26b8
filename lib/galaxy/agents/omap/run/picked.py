"""The members that a question picks, for an order that is about them."""

from galaxy.agents.omap.conversation import Turn
from galaxy.agents.omap.history.studies import held_studies
from galaxy.agents.omap.understand.cues import says
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.questions.binding import subject_of
from galaxy.agents.omap.understand.questions.frame import Genes, UnclearError
from galaxy.agents.omap.understand.questions.reader import read_question
from galaxy.agents.omap.understand.questions.vocabulary import Vocabulary


def genes_pointed_at(turn: Turn) -> list[str]:
    """The members in the last answer, where the message says "these" and they are not all."""
    last = turn.earlier[-1] if turn.earlier else None
    if not (last and last.topic and last.topic.thread and says(plain(turn.query), "those_genes")):
        return []
    held = next((one for one in held_studies(turn.ledger) if one.stem == last.topic.study), None)
    if not held or turn.intent.named_genes or turn.intent.family not in (None, held.family):
        return []
    with held.opened() as opened:
        members, picked = opened.vocabulary.members, picked_by(last.topic.thread[-1], opened.vocabulary)
    shown = {cell for row in last.table.rows for cell in row} if last.table else set()
    names = [name for gene, name in members.items() if {gene, name} & shown]
    names = names or [name for gene, name in members.items() if gene in (picked or ())]
    return names if len(names) < len(members) else []


def picked_by(text: str, vocabulary: Vocabulary) -> set[str] | None:
    """Gene ids. None if the question has no condition, or if its rows are not members."""
    question = read_question(text, vocabulary)
    if question.kind == "membership":
        return set(question.frame.genes)
    if not (question.inquiries and question.frame.is_of_genes and (question.frame.tests or question.frame.rankings)):
        return None
    try:
        subject = subject_of(question.inquiries[-1], vocabulary)
    except UnclearError:
        return None
    return set(subject.ids) if isinstance(subject, Genes) else None
