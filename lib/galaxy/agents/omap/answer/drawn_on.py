"""Notes the stages and the tables that an answer drew on, for the question that follows it."""

from galaxy.agents.omap.answer.readings import readings_of
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.studies import likeliest_studies
from galaxy.agents.omap.understand.questions.schema import owners
from omap.stages.identify.result import MEMBERS


def note_sources(turn: Turn, reply: Reply) -> None:
    """The members' own table is in nearly every query, so it counts only alone."""
    metadata = reply.metadata
    if metadata.stages or metadata.action != "results":
        return
    for reading in readings_of(turn, likeliest_studies(turn.ledger, turn))[:1]:
        question = reading.questions[-1]
        tables = [name for one in question.inquiries for name in one.query.tables if name in owners()]
        tables = [name for name in tables if name != MEMBERS.stem] or tables
        metadata.tables = [question.missing] if question.missing else list(dict.fromkeys(tables))
        stages = [owners()[name][0].name for name in metadata.tables] or question.stages or turn.intent.stages
        metadata.stages = list(dict.fromkeys(stages or turn.stages_spoken_of))
