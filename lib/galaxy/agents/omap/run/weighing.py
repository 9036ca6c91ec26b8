"""Second thoughts about a run: how long it would take, what it would change, and a refusal of what is under way."""

from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.run.orders import studies_of, study_meant
from galaxy.agents.omap.run.reading import reading_of
from galaxy.agents.omap.run.unmet import stages_affected
from galaxy.agents.omap.store.learning import Learning
from galaxy.agents.omap.understand.cues import Kind, cue, says
from galaxy.agents.omap.understand.mentions import IDENTIFY, mentions_in
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.parser import parameters_in
from galaxy.agents.omap.understand.spelling import normalised
from galaxy.agents.omap.understand.thread import last_change
from galaxy.agents.omap.views import AnswerMetadata, Choice, RunRequest
from omap.core.errors import InputError
from omap.core.messages import say
from omap.io.markdown import escape
from omap.stages import get_stage, study_stages


def time_needed(turn: Turn) -> Reply | None:
    """None unless the message asks how long an analysis of ours takes."""
    intent, deps, text = turn.intent, turn.deps, normalised(turn.query[:400])
    if intent.action not in ("question", "other", "results") or not cue("how_long").search(plain(text)):
        return None
    named = mentions_in(text)
    is_full = intent.full or bool((intent.family or says(plain(text), "again")) and not intent.stages)
    request = RunRequest(family=intent.family, species=intent.species, full=is_full, parameters=parameters_in(text))
    request.stages = [] if is_full else list(dict.fromkeys([*intent.stages, *request.parameters]))
    timed = [one for one in study_stages() if one.name in request.stages or (is_full and not one.opt_in)]
    if not timed or any(one.kind == Kind.FOREIGN for one in named):
        return None
    seconds = sum(map(Learning(deps.runtime.store, deps.user.id).seconds, timed))
    time = say("assistant.minutes", count=max(2, round(seconds / 60))) if seconds > 60 else say("assistant.a_minute")
    title = say("assistant.full_study") if is_full else [one.title for one in timed]
    sentences = [say("assistant.takes", stages=title, time=time)]
    if request.parameters:
        settings = reading_of(RunRequest(parameters=request.parameters))
        sentences.append(say("assistant.takes_otherwise", settings=settings))
    label = deps.text("assistant.only_that", reading=reading_of(request))
    told = " ".join(one.text(deps.language) for one in (*sentences, say("assistant.nothing_started")))
    return Reply(escape(told), AnswerMetadata(choices=[Choice(label=label, query=label, request=request)]))


def what_if(turn: Turn) -> Reply | None:
    """None unless the message asks what a change of settings or members would lead to."""
    intent, deps, text = turn.intent, turn.deps, normalised(turn.query[:400])
    lower = plain(text)
    if intent.action not in ("question", "other", "results") or not says(lower, "what_if") or says(lower, "failure"):
        return None
    named = mentions_in(text)
    genes = [one.name for one in named if one.kind == Kind.GENE]
    request, held = RunRequest(family=intent.family), study_meant(turn)
    if held and genes and says(lower, "supposed_drop") and not says(lower, "a_figure"):
        owners, strangers = studies_of(turn.ledger, request, genes)
        held = owners[0] if len(owners) == 1 and not strangers else None
        request.parameters = {IDENTIFY: {"drop": ",".join(genes)}}
    elif says(lower, "supposed_change") and not genes:
        request.parameters = parameters_in(text)
    changed = list(request.parameters) or intent.stages * says(lower, "wonders_whether")
    if not (held and changed and {*changed} <= held.results.keys()):
        return None
    titles = [get_stage(name).title for name in stages_affected(held, changed)]
    sentences = [say("assistant.would_rerun", study=held.stem, stages=titles), say("assistant.nothing_started")]
    choices = []
    if request.parameters:
        request.family, request.prefix = held.family, held.prefix or None
        request.stages = [name for name in request.parameters if name != IDENTIFY]
        label = deps.text("assistant.only_that", reading=reading_of(request))
        choices = [Choice(label=label, query=label, request=request)]
    else:
        sentences.append(say("assistant.give_a_value"))
    return Reply(escape(" ".join(one.text(deps.language) for one in sentences)), AnswerMetadata(choices=choices))


def about_the_change(turn: Turn) -> Reply | None:
    """What the change that was just ordered does to the other results, and how its end will be told."""
    text, change = plain(turn.query), last_change(turn.past)
    if says(text, "tell_me_when"):
        return Reply(turn.deps.text("assistant.will_tell"))
    if not (change and says(text, "its_effect") and says(text, "question")):
        return None
    topic, family = change.metadata.topic, turn.intent.family
    if parameters_in(text) or (family and not (topic and topic.study.endswith(family))):
        return None
    titles = [one.title for one in study_stages() if one.name in change.metadata.stages_to_run]
    told = turn.deps.text("assistant.effect", order=change.query[:200], stages=titles)
    return Reply(escape(told), AnswerMetadata(action="question", topic=topic))


def still_running(turn: Turn) -> Reply | None:
    """None unless what the message refuses is under way. Nothing is stopped until the user says so."""
    intent, deps = turn.intent, turn.deps
    is_partial = intent.action == "cancel" and intent.stages and says(plain(turn.query), "that_alone", "negation")
    if intent.action != "decline" and not is_partial:
        return None
    excluded = intent.stages if is_partial else intent.excluded
    try:
        runs = deps.runtime.store.runs_in(OwnedHistory(deps).id)
    except InputError:
        return None
    for run in (one for one in runs if one.state == "running" and intent.family in (None, one.family)):
        due = list(dict.fromkeys(step.stage for step in run.steps if not (step.already_done or step.skipped)))
        refused = [name for name in due if name in excluded]
        if not refused and (excluded or not says(plain(turn.query), "verb")):
            continue
        cancel = deps.text("assistant.cancel_family", family=run.family).strip()
        choices = [Choice(label=cancel, query=cancel)]
        rest = [name for name in run.request.stages if name not in refused]
        if refused and IDENTIFY not in refused and (rest or run.request.full):
            request = run.request.model_copy(
                update={
                    "family": run.family or None,
                    "stages": rest,
                    "excluded": [*run.request.excluded, *refused],
                    "parameters": {name: own for name, own in run.request.parameters.items() if name not in refused},
                    "replaces": run.id,
                }
            )
            label = deps.text("assistant.restart_without", stages=[get_stage(name).title for name in refused])
            choices.insert(0, Choice(label=label, query=label, request=request))
        text = deps.text("assistant.still_running", stages=[get_stage(name).title for name in refused or due])
        return Reply(escape(text), AnswerMetadata(action="clarify", choices=choices))
    return None
