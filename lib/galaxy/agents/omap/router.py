"""`answer`: from a user's message to a reply, as far as Execution. `advance` takes a run from there."""

import logging
from collections.abc import Callable
from dataclasses import replace

import anyio

from galaxy.agents.omap.answer import advice, browsing, interpretation, knowledge
from galaxy.agents.omap.answer.questions import answer_from_study
from galaxy.agents.omap.answer.suggestions import suggest
from galaxy.agents.omap.conversation import PastTurn, Reply, Turn
from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.intent import parse_intent_from_query
from galaxy.agents.omap.issues import issue_from
from galaxy.agents.omap.model.converse import converse
from galaxy.agents.omap.model.provider import ModelError, model_settings
from galaxy.agents.omap.model.refine import OPEN_TO_REFINEMENT, refine
from galaxy.agents.omap.run import runs
from galaxy.agents.omap.run.figure_orders import edit_figures
from galaxy.agents.omap.run.orders import carry_out
from galaxy.agents.omap.store.learning import Learning
from galaxy.agents.omap.understand.commands import Run, command_of, request_from
from galaxy.agents.omap.views import AnswerMetadata, ChatContext, Choice, PreFlightResult
from omap.core.errors import InputError, OmapError
from omap.io.markdown import bullets, escape
from omap.stages import get_stage, study_stages

log = logging.getLogger(__name__)

_NEED_NO_DATA = ("question", "literature", "plan", "other")


def warm() -> None:
    """Load what the first message would otherwise wait for."""
    knowledge.warm()
    parse_intent_from_query("帮我鉴定拟南芥 SPL 家族，然后做理化性质分析")


async def answer(deps: OmapDependencies, query: str, context: ChatContext, past: list[PastTurn]) -> Reply:
    """Everything that touches a database or a file runs off the event loop."""
    turn = await anyio.to_thread.run_sync(understand, deps, query, context, past)
    has_model, failure = model_settings(deps.config) is not None, None
    if has_model and turn.intent.action in OPEN_TO_REFINEMENT and not turn.context.request:
        try:
            turn.intent = await refine(turn)
        except ModelError as error:
            failure = error
    reply = await anyio.to_thread.run_sync(respond, turn)
    if has_model and not failure and reply.may_be_reworded:
        try:
            reply = await converse(turn, reply)
        except ModelError as error:
            failure = error
    if failure:
        log.warning("The language model failed: %s (%r)", failure, failure.__cause__)
        reply.text += f"\n\n{turn.deps.text('model.fell_back', reason=failure.problem.message)}"
    # Galaxy's own agents have tools of their own for reading datasets, which our settings do not bind.
    may_hand_on = has_model and not failure and deps.runtime.settings.send_dataset_contents
    reply.is_for_galaxy = may_hand_on and reply.is_for_galaxy
    return reply


def understand(deps: OmapDependencies, query: str, context: ChatContext, past: list[PastTurn]) -> Turn:
    intent = parse_intent_from_query(query)
    language = intent.language or context.language or (past[-1].metadata.language if past else "zh")
    turn = Turn(replace(deps, language=language), query, intent, context, past)
    choice = None if context.request else _choice_meant(turn)
    if choice:
        dataset_id = choice.active_dataset_id or deps.active_dataset_id
        context = context.model_copy(update={"request": choice.request})
        turn.deps = replace(turn.deps, active_dataset_id=dataset_id)
        turn = Turn(turn.deps, choice.query, parse_intent_from_query(choice.query), context, past)
    if context.request:
        turn.intent = turn.intent.model_copy(update={"action": "run", "more_families": [], "next_page": False})
    elif interpretation.is_meant(turn):
        turn.intent = turn.intent.model_copy(update={"action": "interpret"})
    return turn


def respond(turn: Turn) -> Reply:
    deps, action = turn.deps, turn.intent.action
    try:
        reply = _reply(turn)
    except OmapError as error:
        issue = issue_from(error.problem, deps.language)
        reply = Reply(escape(error.problem.text(deps.language)))
        if action == "run":
            reply.metadata.pre_flight_result = PreFlightResult(valid=False, issues=[issue], suggested_fix=issue.fix)
    reply.metadata.language, reply.metadata.action = deps.language, reply.metadata.action or action
    reply.metadata.history_id = deps.history_id
    return reply


def _reply(turn: Turn) -> Reply:
    if reply := edit_figures(turn) or answer_from_study(turn):
        return reply
    command = command_of(turn.intent, turn.context.request)
    if isinstance(command, Run):
        return carry_out(turn, command)
    if turn.intent.next_page and not turn.intent.datasets:
        return browsing.next_page(turn)
    return _HANDLERS[command.action](_without_unusable_history(turn) if command.action in _NEED_NO_DATA else turn)


def _without_unusable_history(turn: Turn) -> Turn:
    try:
        OwnedHistory(turn.deps)
    except InputError:
        return replace(turn, deps=replace(turn.deps, history_id=None, active_dataset_id=None))
    return turn


def _choice_meant(turn: Turn) -> Choice | None:
    """The button of our last answer that a typed "好" or "第 2 个" stands for."""
    intent = turn.intent
    choices = [choice for choice in (turn.earlier[-1].choices if turn.earlier else ()) if not choice.consent]
    if intent.action == "confirm" and not intent.datasets:
        return choices[0] if len(choices) == 1 else None
    if intent.action in ("clarify", "other", "confirm") and intent.datasets:
        labels = [(choice, f" + {choice.label}") for choice in choices]
        choices = [choice for choice, label in labels if all(f" + {n}: " in label for n in intent.datasets)]
        return choices[0] if len(choices) == 1 else None
    return None


def _clarify(turn: Turn) -> Reply:
    """What may be a request for jobs is offered as a button."""
    deps, intent = turn.deps, turn.intent
    request = request_from(intent)
    if intent.full or (intent.family and not intent.stages):
        offers = {"full": {"full": True}} | ({} if intent.full else {"identify": {"stages": ["identify"]}})
        labels = {deps.text(f"assistant.suggest.{code}", family=intent.family or ""): offers[code] for code in offers}
    elif intent.stages:
        labels = {deps.text("assistant.suggest.stage", stage=[get_stage(name).title for name in intent.stages]): {}}
    else:
        return replace(_help(turn, "assistant.not_understood"), may_be_reworded=True)
    choices = [Choice(label=text, query=text, request=request.model_copy(update=more)) for text, more in labels.items()]
    return Reply(deps.text("assistant.shall_i"), AnswerMetadata(choices=choices))


def _help(turn: Turn, code: str = "assistant.help") -> Reply:
    text = turn.deps.text(code, stages=[stage.title for stage in study_stages()])
    try:
        return Reply(text, AnswerMetadata(choices=suggest(turn.deps).choices))
    except InputError:
        return Reply(text)


def _other(turn: Turn) -> Reply:
    """The user's own notes may answer what is no question of our field."""
    return knowledge.sourced_answer(turn) or replace(_help(turn, "assistant.not_understood"), is_for_galaxy=True)


def _results(turn: Turn) -> Reply:
    """Where the history has no such study, the knowledge base may know the answer."""
    reply = runs.show_report(turn) if turn.intent.stages == ["report"] and turn.deps.history_id else None
    return reply or knowledge.sourced_answer(turn) or Reply(turn.deps.text("assistant.no_results"))


def _diagnose(turn: Turn) -> Reply:
    reply = runs.explain_failure(turn) or knowledge.sourced_answer(turn)
    return reply or Reply(turn.deps.text("diagnosis.not_recognised"))


def _memory(turn: Turn) -> Reply:
    lessons = Learning(turn.deps.runtime.store, turn.deps.user.id).lessons(turn.deps.language)
    if not lessons:
        return Reply(turn.deps.text("memory.nothing"))
    return Reply(f"{turn.deps.text('memory.heading')}\n\n{bullets(lesson.text for lesson in lessons)}")


def _forget(turn: Turn) -> Reply:
    return Reply(turn.deps.text("memory.forgotten", count=turn.deps.runtime.store.forget(turn.deps.user.id)))


_HANDLERS: dict[str, Callable[[Turn], Reply]] = {
    "status": runs.status,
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
    "decline": lambda turn: Reply(turn.deps.text("assistant.declined")),
    "confirm": lambda turn: _help(turn, "assistant.nothing_to_confirm"),
    "clarify": _clarify,
    "help": _help,
    "other": _other,
}
