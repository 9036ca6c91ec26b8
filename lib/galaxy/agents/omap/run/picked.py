"""The members that a question picks, for an order that is about them."""

from dataclasses import replace

from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.studies import held_studies
from galaxy.agents.omap.understand.cues import Kind, says
from galaxy.agents.omap.understand.gene_lists import with_names_completed
from galaxy.agents.omap.understand.mentions import mentions_in
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.questions.binding import subject_of
from galaxy.agents.omap.understand.questions.frame import Genes, UnclearError
from galaxy.agents.omap.understand.questions.reader import read_question
from galaxy.agents.omap.understand.questions.vocabulary import Vocabulary
from galaxy.agents.omap.understand.spelling import normalised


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


def genes_meant(turn: Turn) -> list[str]:
    """Those of the last answer or message. A figure's edit that names none, or adds some, leads to the one before."""
    if pointed := genes_pointed_at(turn):
        return pointed
    if not turn.past:
        return []
    last = turn.past[-1]
    message, said = last.metadata.whole or last.query, plain(last.query)
    named = mentions_in(with_names_completed(normalised(message))) if plain(message) else []
    genes = [one.text for one in named if one.kind == Kind.GENE]
    points = not genes and last.metadata.figures and not says(plain(message), "a_group")
    adds = genes and last.metadata.whole and says(said, "leans_back") and not says(said, "corrects")
    before = genes_meant(replace(turn, past=turn.past[:-1])) if points or adds else []
    return list(dict.fromkeys([*before, *genes]))


def lists_unasked(turn: Turn, reply: Reply) -> bool:
    """Whether it is the bare list of members, which "and WRKY?" or "put them back" asks for only after a table."""
    topic = reply.metadata.topic
    if not (turn.past and topic and topic.thread and reply.metadata.table) or says(
        plain(turn.query), "asks_for_members"
    ):
        return False
    last = turn.earlier[-1].topic
    held = next((one for one in held_studies(turn.ledger) if one.stem == topic.study), None)
    if (last and last.thread) or not held:
        return False
    if says(plain(turn.query), "only_a_direction"):
        return True
    with held.opened() as opened:
        frame = read_question(topic.thread[-1], opened.vocabulary).frame
    return frame.is_of_genes and not (frame.operates or frame.tests or frame.shown or frame.through)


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
