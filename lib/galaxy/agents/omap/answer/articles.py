"""Quotes the knowledge base's passages."""

from dataclasses import replace

from galaxy.agents.omap.answer.accounts import stage_words
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.understand.cues import says
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.views import AnswerMetadata, Choice
from omap.io.markdown import escape
from omap.knowledge.base import Hit, look_up
from omap.knowledge.forms import form_of
from omap.knowledge.passages import Passage
from omap.stages import all_stages

# A further passage must score this much of the best one.
_NEARLY_AS_GOOD = 0.6
_ASK_NOTHING = ("clarify", "other", "results")


def whether_possible(turn: Turn) -> Reply | None:
    """The article whose title asks the same "can I". No table or figure says what can be done."""
    if form_of(turn.query) != "may":
        return None
    if turn.intent.stages == ["expression"] and says(plain(turn.query), "uses_a_unit"):
        return _titled(turn, "units", opening=turn.deps.text("knowledge.answer.any_unit"))
    hits = look_up(turn.query, analyses=stage_words())
    return quoted(turn, hits) if hits and "may" in hits[0].passage.forms else None


def on_slowness(turn: Turn) -> Reply | None:
    """For a complaint that an analysis is slow, which asks for neither its table nor a change of its figure."""
    intent = turn.intent
    is_a_complaint = says(plain(turn.query), "too_slow") and not (intent.parameters or intent.rerun or intent.edited)
    return _titled(turn, "time") if is_a_complaint and intent.stages and intent.action in _ASK_NOTHING else None


def _titled(turn: Turn, name: str, *, opening: str = "") -> Reply:
    reply = quoted(turn, look_up(turn.deps.text(f"knowledge.title.{name}"))[:1])
    return replace(reply, text=f"{opening}\n\n{reply.text}".strip(), may_be_reworded=False)


def quoted(turn: Turn, hits: list[Hit]) -> Reply:
    apt = [hit.passage for hit in hits if hit.score >= _NEARLY_AS_GOOD * hits[0].score]
    # A question on two families has a passage on each. Further articles are offered as buttons.
    quoted = [apt[0], *(each for each in apt[1:2] if not (each.is_question or apt[0].is_question))]
    titles = [each.title.text(turn.deps.language) for each in apt[1:] if each.is_question]
    return Reply(
        "\n\n".join(with_sources(turn, each) for each in quoted),
        AnswerMetadata(action="question", choices=[Choice(label=title, query=title) for title in titles]),
        may_be_reworded=True,
        is_evidence=True,
    )


def with_sources(turn: Turn, passage: Passage, sentence: str = "") -> str:
    deps = turn.deps
    links = [f"[{escape(source.name)}]({source.url})" for source in passage.sources]
    links += [
        f"[{deps.text('knowledge.answer.tool', stage=stage.title)}](/?tool_id={stage.tool_id})"
        for stage in all_stages()
        if stage.name == passage.stage
    ]
    title, text = escape(passage.title.text(deps.language)), escape(sentence or passage.text.text(deps.language))
    return f"**{title}**\n\n> {text}\n\n{' · '.join([deps.text('knowledge.answer.from_base'), *links])}"
