"""`answer`: from a user's message to a reply, as far as Execution. `advance` takes a run from there."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import anyio

from galaxy.agents.omap.answer import advice, browsing, interpretation, knowledge, status
from galaxy.agents.omap.answer.again import asked_again
from galaxy.agents.omap.answer.articles import on_slowness
from galaxy.agents.omap.answer.declared import from_declarations
from galaxy.agents.omap.answer.failures import explain_failure
from galaxy.agents.omap.answer.files import files_meant, handed_over, not_made_yet
from galaxy.agents.omap.answer.not_offered import WHOLE_WISHES, refusal_of
from galaxy.agents.omap.answer.options import about_options
from galaxy.agents.omap.answer.overview import from_overview
from galaxy.agents.omap.answer.questions import answer_from_study
from galaxy.agents.omap.clarifying import adrift, clarify, confirmed, declined, greeted, helped, offered, with_a_way_on
from galaxy.agents.omap.conversation import PastTurn, Reply, Turn
from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.focus import UnplacedNameError, focus_of, reading, with_member_names, with_numbers
from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.in_parts import Part, parts_of
from galaxy.agents.omap.intent import parse_intent_from_query
from galaxy.agents.omap.issues import issue_from
from galaxy.agents.omap.joining import joined
from galaxy.agents.omap.model.converse import converse
from galaxy.agents.omap.model.propose import propose
from galaxy.agents.omap.model.provider import ModelError, model_settings
from galaxy.agents.omap.run import runs
from galaxy.agents.omap.run.figure_orders import edit_figures, is_at_a_figure
from galaxy.agents.omap.run.member_orders import offer_to_drop
from galaxy.agents.omap.run.open_orders import question_back, what_again
from galaxy.agents.omap.run.orders import carry_out, study_meant
from galaxy.agents.omap.run.picked import lists_unasked, with_picked_names
from galaxy.agents.omap.run.unmet import lacks_kegg
from galaxy.agents.omap.run.weighing import about_the_change, still_running, time_needed, what_if
from galaxy.agents.omap.store.learning import Learning
from galaxy.agents.omap.understand import guards
from galaxy.agents.omap.understand.cues import Kind, cue, says
from galaxy.agents.omap.understand.in_context import read_in_context
from galaxy.agents.omap.understand.mentions import mentions_in
from galaxy.agents.omap.understand.pages import browsing_in, plain
from galaxy.agents.omap.understand.parser import likelier_language
from galaxy.agents.omap.understand.parts import cuts_of
from galaxy.agents.omap.understand.statements import as_a_question, unframed, without_its_use
from galaxy.agents.omap.understand.thread import without_outcomes
from galaxy.agents.omap.views import AnswerMetadata, ChatContext, Choice, PreFlightResult
from omap.core.errors import InputError, OmapError
from omap.io.markdown import bullets, escape
from omap.knowledge.terms import is_of_our_field
from omap.stages import get_stage

log = logging.getLogger(__name__)

_NEED_NO_DATA = ("question", "literature", "plan", "other")
# These change something, go out to the network, or tell of what the parts before them have changed.
_DEEDS = ("cancel", "retry", "undo", "redo", "forget", "literature", "status")


async def answer(
    deps: OmapDependencies, query: str, context: ChatContext, past: list[PastTurn], *, use_model: bool = True
) -> Reply:
    """Everything that touches a database or a file runs off the event loop."""
    turn, reply = await anyio.to_thread.run_sync(_by_rules, deps, query, context, past)
    try:
        if use_model and model_settings(deps.config):
            return _signed(turn, await _with_model(turn, reply))
    except ModelError as failure:
        log.warning("The language model failed: %s (%r)", failure, failure.__cause__)
        reply.text += f"\n\n{turn.deps.text('model.fell_back', reason=failure.problem.message)}"
    return _signed(turn, replace(reply, is_for_galaxy=False))


def _by_rules(deps: OmapDependencies, query: str, context: ChatContext, past: list[PastTurn]) -> tuple[Turn, Reply]:
    understood = understand(deps, query, context, past)
    whole = Part(understood.query, *_ruled(understood), _ruled)
    parts = parts_of(whole)
    turn = (whole if parts[1:] else parts[0]).turn
    reply = joined(parts, _performed) if parts[1:] else _performed(turn, parts[0].reply)
    if taken_for := understood.intent.whole:
        reply.text += f"\n\n*{escape(turn.deps.text('assistant.taken_for', whole=taken_for))}*"
        reply.metadata.whole = taken_for
        if any(one.run_id for one in turn.earlier[-1:]) and understood.intent.is_correction:
            reply.text += f" *{escape(turn.deps.text('assistant.earlier_stands'))}*"
    return turn, reply


def _performed(turn: Turn, reply: Reply) -> Reply:
    deed = partial(runs.start, request=reply.request) if reply.request else reply.deed
    if deed:
        done = respond(turn, deed)
        done.text = "\n\n".join(filter(None, [done.text, reply.text]))
        done.metadata.action = done.metadata.action or reply.metadata.action
        if done.metadata.run_id or done.metadata.already_completed:
            done.metadata.topic = reply.metadata.topic
            done.metadata.figures = reply.metadata.figures or done.metadata.figures
        reply = done
    reply.metadata.action = reply.metadata.action or turn.intent.action
    return reply


def _ruled(turn: Turn) -> tuple[Turn, Reply]:
    """It starts nothing and changes nothing."""
    turn = with_picked_names(with_member_names(turn))
    if found := files_meant(turn):
        wish, entries = found
        if not wish.is_opened or entries[1:]:
            return turn, handed_over(turn, wish, entries)
        turn = reading(turn, entries[0])
    elif missing := not_made_yet(turn):
        return turn, missing
    try:
        turn = _in_focus(with_numbers(turn))
    except UnplacedNameError as error:
        # The user has left the file before, so the next question is not about it either.
        return turn, error.reply
    reply = respond(turn)
    if reply.request and not turn.context.request and guards.may_be_no_order(plain(turn.query)):
        return turn, offered(turn, reply.request)
    if reply.request or reply.deed:
        return turn, reply
    return turn, interpretation.with_pointer(turn, with_a_way_on(turn, reply, _ruled))


async def _with_model(turn: Turn, ruled: Reply) -> Reply:
    if ruled.is_declined:
        proposed = await propose(turn, ruled)
        if isinstance(proposed, Reply):
            return proposed
        if proposed not in (None, "galaxy"):
            turn.intent = turn.intent.model_copy(update={"action": proposed})
            return await anyio.to_thread.run_sync(respond, turn, _HANDLERS[str(proposed)])
        # Galaxy's agents know nothing of a study, and would make its numbers up.
        ruled.is_for_galaxy &= proposed == "galaxy" and not is_of_our_field(turn.query[:1000])
    return await converse(turn, ruled) if ruled.may_be_reworded else ruled


def understand(deps: OmapDependencies, query: str, context: ChatContext, past: list[PastTurn]) -> Turn:
    past = without_outcomes(past)
    if not context.request and (again := asked_again(query, past)):
        turn = understand(deps, again.query, context, again.past)
        intent = turn.intent.model_copy(update={"language": again.language, "whole": turn.query})
        return replace(turn, deps=replace(turn.deps, language=again.language), intent=intent)
    if (
        not context.request
        and (asked := as_a_question(query) or unframed(query) or without_its_use(query))
        and asked != query
    ):
        turn = understand(deps, asked, context, past)
        return replace(turn, intent=turn.intent.model_copy(update={"whole": turn.query}))
    intent = read_in_context(query, [] if context.request else past)
    language = intent.language or context.language or (past[-1].metadata.language if past else likelier_language(query))
    turn = Turn(replace(deps, language=language), intent.whole or query, intent, context, past)
    choice = None if context.request else _choice_meant(turn)
    if choice:
        dataset_id = choice.active_dataset_id or deps.active_dataset_id
        update = {"request": choice.request, "newly_chosen": context.newly_chosen or bool(choice.active_dataset_id)}
        context = context.model_copy(update=update)
        turn.deps = replace(turn.deps, active_dataset_id=dataset_id)
        intent = parse_intent_from_query(choice.query).model_copy(update={"whole": choice.query})
        turn = Turn(turn.deps, choice.query, intent, context, past)
    if context.request:
        turn.intent = turn.intent.model_copy(update={"action": "run", "more_families": [], "next_page": False})
    return turn


def _in_focus(turn: Turn) -> Turn:
    asked = browsing_in(plain(turn.query))
    is_asked = asked.is_asked or (turn.intent.action == "other" and turn.intent.start_line)
    if is_asked and not turn.context.request and (not asked.rest or turn.intent.datasets):
        turn.intent = turn.intent.model_copy(update={"action": "read"})
    turn.focus = focus_of(turn)
    turn = interpretation.placed(turn)
    # A file that was only looked at is no input of the next run, and not "this paper".
    if turn.intent.action in ("read", "interpret") or turn.intent.this_dataset:
        turn.deps = replace(turn.deps, active_dataset_id=turn.focus.dataset_id if turn.focus else None)
    return turn


def respond(turn: Turn, handler: Callable[[Turn], Reply] | None = None) -> Reply:
    try:
        return (handler or _reply)(turn)
    except OmapError as error:
        issue = issue_from(error.problem, turn.deps.language)
        reply = Reply(escape(error.problem.text(turn.deps.language)))
        if turn.intent.action == "run":
            reply.metadata.pre_flight_result = PreFlightResult(valid=False, issues=[issue], suggested_fix=issue.fix)
        return reply


def _signed(turn: Turn, reply: Reply) -> Reply:
    metadata = reply.metadata
    metadata.language, metadata.action = turn.deps.language, metadata.action or turn.intent.action
    metadata.history_id, metadata.chosen_id = turn.deps.history_id, turn.context.active_dataset_id
    metadata.focus = metadata.focus or turn.focus
    metadata.is_personal |= turn.is_personal and metadata.action == "read"
    return reply


def _reply(turn: Turn) -> Reply:
    if turn.context.request:
        return carry_out(turn)
    if not turn.is_personal and (overview := from_overview(turn)):
        return overview
    if turn.intent.is_adrift:
        return adrift(turn)
    if refusal := refusal_of(turn):
        return replace(_refused(turn, refusal), is_refusal=True)
    if asked_back := question_back(turn) or about_the_change(turn) or about_options(turn):
        return asked_back
    text, last = (
        plain(turn.query),
        "".join(one.topic.thread[-1] for one in turn.earlier[-1:] if one.topic and one.topic.thread),
    )
    is_after_a_list = any(one.table for one in turn.earlier[-1:])
    if guards.may_be_a_limit(turn.intent, text, plain(last), is_after_a_list=is_after_a_list):
        asked = turn.intent.model_copy(update={"action": "results", "parameters": {}})
        told = answer_from_study(replace(turn, intent=asked))
        # In the place of a change of members, only a question that goes on from the last will do.
        thread = told.metadata.topic.thread if told and told.metadata.topic else []
        if told and thread[bool(turn.intent.edited) :] and not told.is_declined:
            return told
        turn.intent = turn.intent.model_copy(update={"action": "clarify"})
        return clarify(turn)
    if turn.follows_a_table and says(text, "is_it_whole"):
        turn.intent = turn.intent.model_copy(update={"action": "results"})
    action = turn.intent.action
    if action == "read" and (turn.intent.next_page or browsing_in(text).is_asked):
        return browsing.browse(turn)
    is_personal = turn.is_personal and action == "interpret"
    ways = () if is_personal else (time_needed, on_slowness, what_if, from_declarations, _about_the_study)
    reply = next(filter(None, (way(turn) for way in ways)), None)
    if (reply is None or not (reply.request or reply.metadata.topic)) and (running := still_running(turn)):
        return running
    if guards.only_tells(turn.intent, text) and (reply is None or reply.is_declined or reply.may_be_reworded):
        return Reply(turn.deps.text("assistant.noted"))
    goes_on = reply and reply.metadata.topic and reply.metadata.topic.thread[1:] and not reply.is_declined
    if action == "clarify" and turn.intent.edited and not goes_on:
        return clarify(turn)
    if reply:
        return reply
    if action == "run":
        return what_again(turn) or carry_out(turn)
    return Reply("", deed=_handled) if action in _DEEDS else _handled(turn)


def _handled(turn: Turn) -> Reply:
    action = turn.intent.action
    return _HANDLERS[action](_without_unusable_history(turn) if action in _NEED_NO_DATA else turn)


def _refused(turn: Turn, refusal: str) -> Reply:
    """The rest of the message is offered as a button."""
    intent, text = turn.intent, plain(turn.query)
    if says(text, "copying_a_paper"):
        label = turn.deps.text("assistant.suggest.methods")
        return Reply(refusal, AnswerMetadata(action="other", choices=[Choice(label=label, query=label)]))
    is_named = intent.edited or any(one.kind == Kind.STAGE for one in mentions_in(text))
    if lacks_kegg(turn):
        return Reply(f"{refusal} {escape(turn.deps.text('assistant.no_kegg'))}")
    if says(text, "other_plots") and (edit := edit_figures(turn)) and edit.metadata.figures and not edit.request:
        # What follows is of the same figure.
        rest_told = [turn.deps.text("assistant.rest_not_started")] * bool(edit.metadata.choices)
        return Reply(" ".join([refusal, *rest_told]), edit.metadata)
    if intent.action == "run" and is_named and not says(text, *WHOLE_WISHES):
        # A stage that only the refused wish names is no part of the rest.
        sides = (parse_intent_from_query(side) for cut in cuts_of(turn.query) for side in cut[:2])
        own = max((one.stages for one in sides if one.action == "run" and not one.left_over), key=len, default=[])
        if own and intent.parameters.keys() <= {*own}:
            turn.intent = intent = intent.model_copy(update={"stages": own})
        rest = clarify(turn).metadata
        code = "assistant.rest_not_started" if rest.choices else "assistant.rest_done"
        told = turn.deps.text(code, stages=[get_stage(name).title for name in intent.stages])
        return Reply(f"{refusal} {escape(told)}", rest)
    is_open = intent.action == "other" and says(text, "other_analyses")
    return Reply(refusal, is_for_galaxy=is_open, is_declined=is_open)


def _about_the_study(turn: Turn) -> Reply | None:
    """启动子不含 LTR 的成员 changes no figure, since it speaks of none and the tables can answer it."""
    if says(plain(turn.query), "a_figure", "drawn_part") or is_at_a_figure(turn):
        is_of_members = not says(plain(turn.query), "from_a_figure")
        return edit_figures(turn) or (offer_to_drop(turn) if is_of_members else None) or _from_study(turn)
    # "Exclude group III and give me the mean length" drops no member.
    told = _from_study(turn) if says(plain(turn.query), "a_statistic") else None
    told = told if told and told.metadata.topic and not told.is_declined else offer_to_drop(turn) or _from_study(turn)
    return told if told and told.metadata.topic and not told.is_declined else edit_figures(turn) or told


def _from_study(turn: Turn) -> Reply | None:
    intent, text = turn.intent, plain(turn.query)
    if not guards.may_ask_the_tables(intent, text) or (guards.only_identifies(intent, text) and not study_meant(turn)):
        return None
    reply = answer_from_study(turn)
    if reply and lists_unasked(turn, reply):
        return adrift(turn)
    is_vetoed = reply and reply.is_declined and says(text.strip(" .!"), "not_now")
    return Reply(turn.deps.text("assistant.declined")) if is_vetoed else reply


def _without_unusable_history(turn: Turn) -> Turn:
    try:
        OwnedHistory(turn.deps)
    except InputError:
        return replace(turn, deps=replace(turn.deps, history_id=None, active_dataset_id=None))
    return turn


def _choice_meant(turn: Turn) -> Choice | None:
    """The button of our last answer that a typed "好", "第 2 个" or part of its label stands for."""
    intent = turn.intent
    choices = [choice for choice in (turn.earlier[-1].choices if turn.earlier else ()) if not choice.consent]
    if intent.is_a_bare_repeat and intent.rerun and len(choices) == 1 and turn.earlier[-1].action == "clarify":
        # "Rerun it" takes up the settings that were offered.
        return choices[0] if choices[0].request and choices[0].request.parameters else None
    is_taken_up = says(plain(turn.query), "do_it") and not intent.stages and all(one.request for one in choices)
    if (intent.action == "confirm" or is_taken_up) and not intent.datasets:
        return choices[0] if len(choices) == 1 else None
    if intent.action in ("clarify", "other", "confirm") and intent.datasets:
        labels = [(choice, f" + {choice.label}") for choice in choices]
        choices = [choice for choice, label in labels if all(f" + {n}: " in label for n in intent.datasets)]
        return choices[0] if len(choices) == 1 else None
    if intent.action in ("clarify", "other") and choices[1:] and all(choice.request for choice in choices):
        typed = _letters(cue("around_a_choice").sub("", plain(turn.query)))
        choices = [choice for choice in choices if len(typed.encode()) > 3 and typed in _letters(choice.label)]
        return choices[0] if len(choices) == 1 else None
    return None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _other(turn: Turn) -> Reply:
    """The user's own notes may answer what is no question of our field."""
    reply = knowledge.sourced_answer(turn)
    return reply or replace(helped(turn, "assistant.not_understood"), is_declined=True, is_for_galaxy=True)


def _results(turn: Turn) -> Reply:
    """Where the history has no such study, the knowledge base may know the answer."""
    reply = runs.show_report(turn) if turn.intent.stages == ["report"] and turn.deps.history_id else None
    code = "assistant.not_of_a_file" if turn.intent.this_dataset and study_meant(turn) else "assistant.no_results"
    return reply or knowledge.sourced_answer(turn) or Reply(turn.deps.text(code), is_declined=True)


def _diagnose(turn: Turn) -> Reply:
    reply = explain_failure(turn) or knowledge.advice_on_failure(turn) or status.nothing_failed(turn)
    return reply or Reply(turn.deps.text("diagnosis.not_recognised"))


def _memory(turn: Turn) -> Reply:
    lessons = Learning(turn.deps.runtime.store, turn.deps.user.id).lessons(turn.deps.language)
    if not lessons:
        return Reply(turn.deps.text("memory.nothing"))
    return Reply(f"{turn.deps.text('memory.heading')}\n\n{bullets(lesson.text for lesson in lessons)}")


def _forget(turn: Turn) -> Reply:
    return Reply(turn.deps.text("memory.forgotten", count=turn.deps.runtime.store.forget(turn.deps.user.id)))


_HANDLERS: dict[str, Callable[[Turn], Reply]] = {
    "status": status.status,
    "cancel": runs.cancel,
    "retry": runs.retry,
    "undo": runs.step,
    "redo": runs.step,
    "diagnose": _diagnose,
    "list": browsing.list_datasets,
    "read": browsing.read_dataset,
    "results": _results,
    "interpret": interpretation.interpret_dataset,
    "question": knowledge.answer_question,
    "literature": knowledge.check_published,
    "plan": advice.propose_plan,
    "memory": _memory,
    "forget": _forget,
    "decline": declined,
    "confirm": confirmed,
    "clarify": clarify,
    "help": greeted,
    "other": _other,
}
