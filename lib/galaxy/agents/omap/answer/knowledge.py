"""Answers with sources: from the knowledge base, from a study's own record, and from Europe PMC."""

from galaxy.agents.omap.answer.accounts import asks_only_of, cautions_of, fitting_sentences, stage_words
from galaxy.agents.omap.answer.advice import subject_of
from galaxy.agents.omap.answer.papers import Shelf, from_papers, shelf_of, unasked_quotation
from galaxy.agents.omap.answer.results import studies_named
from galaxy.agents.omap.answer.status import status
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.studies import Held
from galaxy.agents.omap.run.orders import study_meant
from galaxy.agents.omap.understand.cues import says
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.scope import is_elliptical, is_of_the_study, points_back
from galaxy.agents.omap.views import AnswerMetadata, Choice, Topic
from omap.io.markdown import bullets, escape
from omap.knowledge import warm
from omap.knowledge.base import Passage, is_a_title, look_up
from omap.knowledge.literature import check_literature, literature_answer
from omap.knowledge.terms import is_known, is_of_our_field, terms_of
from omap.stages import all_stages

__all__ = ["advice_on_failure", "answer_question", "check_published", "sourced_answer", "warm"]

_OFFERED = 3
# A further passage must score this much of the best one.
_NEARLY_AS_GOOD = 0.6
# The rest of a longer message is pasted text.
_LONGEST_QUESTION = 1000


def answer_question(turn: Turn) -> Reply:
    """Sets `is_for_galaxy` where the question is outside our field, and not merely beyond the knowledge base."""
    if reply := sourced_answer(turn):
        return reply
    if is_of_our_field(turn.query[:_LONGEST_QUESTION]):
        is_of_data = (turn.intent.family or turn.intent.stages) and not says(plain(turn.query), "concept", "advice")
        if is_of_data and study_meant(turn):
            return Reply(turn.deps.text("knowledge.answer.nothing_in_study"), is_declined=True)
        return Reply(turn.deps.text("knowledge.answer.nothing"), may_be_reworded=True, is_declined=True)
    return Reply(turn.deps.text("knowledge.answer.outside"), is_declined=True, is_for_galaxy=True)


def sourced_answer(turn: Turn) -> Reply | None:
    """None if nothing fits, and there is nothing to say of the history's papers or of its study either."""
    shelf, question = shelf_of(turn), turn.query[:_LONGEST_QUESTION]
    if shelf.is_meant:
        return from_papers(turn, shelf)
    if is_a_title(question):
        return _in_general(turn, shelf)
    studies = studies_named(turn.ledger, turn) if turn.deps.history_id else []
    is_ours = is_of_our_field(question)
    # After an article, "and bootstrap?" asks for another.
    if turn.past and (points_back(question) or (is_elliptical(question) and not turn.follows_an_article)):
        return Reply(turn.deps.text("knowledge.answer.no_subject"), is_declined=True) if is_ours else None
    if studies and is_of_the_study(question, turn.intent):
        if turn.intent.stages and studies[0].results.keys().isdisjoint(turn.intent.stages):
            return status(turn)
        declined = Reply(turn.deps.text("knowledge.answer.nothing_in_study"), is_declined=True) if is_ours else None
        return _from_study(turn, studies[0]) or unasked_quotation(turn, shelf) or declined
    # The study's methods say what was done, and not what is better.
    may_be_ours = studies and turn.intent.stages and not says(plain(question), "which_is_better")
    return _in_general(turn, shelf) or (_from_study(turn, studies[0]) if may_be_ours else None)


def advice_on_failure(turn: Turn) -> Reply | None:
    """ "Did a step fail?" has no subject that an article could be on."""
    subjects = set(terms_of(turn.query[:_LONGEST_QUESTION])) - set(terms_of("fail step job"))
    is_of_a_stage = turn.intent.stages and not says(plain(turn.query), "advice")
    has_subject = any(map(is_known, subjects)) and not is_of_a_stage
    return _in_general(turn, Shelf()) if has_subject else None


def _in_general(turn: Turn, shelf: Shelf) -> Reply | None:
    deps, question = turn.deps, turn.query[:_LONGEST_QUESTION]
    hits = look_up(question, in_doubt=turn.intent.action == "other", analyses=stage_words())[:_OFFERED]
    if not hits:
        return unasked_quotation(turn, shelf)
    apt = [hit.passage for hit in hits if hit.score >= _NEARLY_AS_GOOD * hits[0].score]
    # A question on two families has a passage on each. Further articles are offered as buttons.
    quoted = [apt[0], *(each for each in apt[1:2] if not (each.is_question or apt[0].is_question))]
    titles = [each.title.text(deps.language) for each in apt[1:] if each.is_question]
    return Reply(
        "\n\n".join(_passage(turn, each) for each in quoted),
        AnswerMetadata(choices=[Choice(label=title, query=title) for title in titles]),
        may_be_reworded=True,
        is_evidence=True,
    )


def _from_study(turn: Turn, held: Held) -> Reply | None:
    deps, question, named = turn.deps, turn.query[:_LONGEST_QUESTION], turn.intent.stages
    manifests = {name: one for name, record in held.results.items() if (one := held.ledger.manifest(record))}
    sentences = fitting_sentences(question, list(manifests.values()), named=named)
    if says(plain(question), "why"):
        own = next((manifests[name] for name in named if name in manifests and asks_only_of(question, name)), None)
        sentences = [own.summary, *cautions_of(own)] if own and cautions_of(own) else sentences
    if not sentences:
        return None
    source = escape(deps.text("knowledge.answer.from_study", study=held.stem))
    metadata = AnswerMetadata(action="results", topic=Topic(study=held.stem, thread=[]))
    return Reply(f"{bullets(one.text(deps.language) for one in sentences)}\n\n{source}", metadata)


def check_published(turn: Turn) -> Reply:
    """Never reworded, since a model might add papers from memory."""
    settings, subject = turn.deps.runtime.settings, subject_of(turn)
    literature = check_literature(
        subject.family, subject.species, allowed=settings.allow_network, base_url=settings.europe_pmc_url
    )
    return Reply(literature_answer(literature).text(turn.deps.language))


def _passage(turn: Turn, passage: Passage) -> str:
    deps = turn.deps
    links = [f"[{escape(source.name)}]({source.url})" for source in passage.sources]
    links += [
        f"[{deps.text('knowledge.answer.tool', stage=stage.title)}](/?tool_id={stage.tool_id})"
        for stage in all_stages()
        if stage.name == passage.stage
    ]
    title, text = (escape(part.text(deps.language)) for part in (passage.title, passage.text))
    return f"**{title}**\n\n> {text}\n\n{' · '.join([deps.text('knowledge.answer.from_base'), *links])}"
