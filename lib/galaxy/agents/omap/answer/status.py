"""How far a study has come, what failed in it, and how its checks went."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from galaxy.agents.omap.answer.results import is_of_the_species, sections, studies_named
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.history.ledger import UNDER_WAY, Ledger, Record
from galaxy.agents.omap.history.studies import Held
from galaxy.agents.omap.plan.revision import missing
from galaxy.agents.omap.plan.sources import Inventory
from galaxy.agents.omap.run.diagnosis import diagnose, diagnose_log
from galaxy.agents.omap.run.run_view import RunPresenter
from galaxy.agents.omap.run.state import Run
from galaxy.agents.omap.understand.cues import says
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.views import AnswerMetadata, Choice, RunRequest, StageView, Topic
from omap.core.errors import InputError, Problem
from omap.core.messages import has_message, say
from omap.engine.plan import AnyStage, with_needs
from omap.io.markdown import bullets, escape
from omap.stages import study_stages

_MOST_LINES = 20
_MOST_FAILURES = 3
_MOST_OFFERED = 3
_PENDING = (*UNDER_WAY, "paused")


class _Standing(NamedTuple):
    stage: AnyStage
    # A job's state, or `skipped`, `not_run` or `lacking`.
    state: str
    # Its summary, the cause of its failure, or what it lacks.
    detail: str = ""


def status(turn: Turn) -> Reply:
    ledger, text = turn.ledger, plain(turn.query)
    intent = turn.intent
    named = [] if intent.full else intent.stages
    runs = [
        run
        for run in turn.deps.runtime.store.runs_in(ledger.history.id)
        if (intent.family or run.family).lower() == run.family.lower() and is_of_the_species(turn, run.prefix)
    ]
    running = [run for run in runs if run.state == "running"]
    held = next(iter(studies_named(ledger, turn)), None)
    if held and says(text, "quality_checks"):
        return _checks(turn, held, named)
    if running := [run for run in running if not named or any(step.stage in named for step in run.steps)]:
        return _progress(turn, ledger, running, named)
    if held and (named or says(text, "inventory")):
        return _stages(turn, held, named)
    if runs := [run for run in runs if not named or any(step.stage in named for step in run.steps)]:
        return _progress(turn, ledger, runs[:1], named)
    # Jobs from the tool form or a workflow belong to no run.
    records = [each for each in _records_meant(turn, ledger) if each.outputs][:_MOST_LINES]
    lines = [_line(turn.deps, each.stage.title.text(turn.deps.language), each.state) for each in reversed(records)]
    return Reply(bullets(lines) or turn.deps.text("assistant.no_runs"))


def explain_failure(turn: Turn) -> Reply | None:
    """Of a log in the message, which needs no history, or else of the latest failed jobs that are not mended."""
    deps = turn.deps
    if pasted := diagnose_log(turn.query):
        return Reply(_explanation(deps, pasted))
    try:
        ledger = turn.ledger
    except InputError:
        return None
    parts: dict[str, str] = {}
    for record in _records_meant(turn, ledger):
        diagnosis = diagnose(ledger, record) if record.outputs and record.state not in UNDER_WAY else None
        if (
            diagnosis
            and not _is_mended(ledger, record)
            and (record.stage.name in turn.intent.stages or not record.is_skippable)
        ):
            title = f"{_stem(ledger, record)} {record.stage.title.text(deps.language)}".strip()
            parts.setdefault(title, f"**{escape(title)}** {_explanation(deps, diagnosis.problem)}")
    if not parts:
        return None
    again = deps.text("assistant.retry")
    choices = [Choice(label=again, query=again)] if deps.runtime.store.runs_in(ledger.history.id) else []
    return Reply("\n\n".join(list(parts.values())[:_MOST_FAILURES]), AnswerMetadata(choices=choices))


def nothing_failed(turn: Turn) -> Reply | None:
    """For a turn of which `explain_failure` has nothing to say. None of a pasted log, or where there are no jobs."""
    try:
        ledger = turn.ledger
    except InputError:
        return None
    intent = turn.intent
    if says(turn.query.lower(), "log") or not ledger.records:
        return None
    if (intent.stages and not intent.full) or intent.species or intent.family:
        reply = status(turn)
        reply.text = f"{turn.deps.text('assistant.none_failed_there')}\n\n{reply.text}"
        return reply
    return Reply(turn.deps.text("assistant.none_failed"))


def _progress(turn: Turn, ledger: Ledger, runs: Sequence[Run], named: Sequence[str]) -> Reply:
    """The run's card has the rest."""
    deps, parts = turn.deps, []
    for run in runs:
        presenter = RunPresenter(ledger, run)
        rows = presenter.view().stages
        done = sum(row.state == "ok" for row in rows)
        total = sum(row.state != "skipped" or run.state != "ok" for row in rows)
        sentences = [deps.text("assistant.none_running")] if says(plain(turn.query), "running_now") else []
        sentences = sentences if run.state != "running" else []
        sentences += [presenter.heading(), deps.text("assistant.stages_done", done=done, total=total)]
        for state in () if named else ("running", "error", "paused"):
            if titles := [row.title for row in rows if row.state == state]:
                state_name = say(f"assistant.state.{state}")
                sentences.append(escape(deps.text("assistant.stages_in", state=state_name, stages=titles)))
        parts += [" ".join(sentences), bullets(_row(deps, row) for row in rows if row.stage in named)]
    metadata = AnswerMetadata(run_id=runs[0].id, more_run_ids=[run.id for run in runs[1:]])
    return Reply("\n\n".join(filter(None, parts)), metadata)


def _stages(turn: Turn, held: Held, named: Sequence[str]) -> Reply:
    deps = turn.deps
    standings = [one for one in _standings(held) if one.stage.name in named or not (named or _is_aside(one))]

    def titles(state: str) -> str:
        found = [one.stage.title for one in standings if one.state == state]
        return escape(deps.text("assistant.stage_list", stages=found)) if found else ""

    def lines(*states: str) -> str:
        fitting = (one for one in standings if not states or one.state in states)
        return bullets(_line(deps, one.stage.title.text(deps.language), one.state, one.detail) for one in fitting)

    bodies = {
        "assistant.so_far": titles("ok"),
        "assistant.problems": lines("error", "failed", "deleted", *_PENDING),
        "assistant.skipped": lines("skipped"),
        "assistant.not_run": titles("not_run"),
        "assistant.lacking": "\n".join(
            f"- **{escape(one.stage.title.text(deps.language))}** {escape(one.detail)}"
            for one in standings
            if one.state == "lacking"
        ),
    }
    parts = [lines()] if named else [*sections(deps, bodies)]
    if all(one.state == "ok" for one in standings) and not named:
        parts.insert(0, deps.text("assistant.all_done"))
    choices = [
        Choice(label=label, query=label, request=request)
        for one in standings
        if one.state == "not_run"
        for label in [deps.text("assistant.suggest.stage", stage=one.stage.title)]
        for request in [RunRequest(stages=[one.stage.name], family=held.family, prefix=held.prefix or None)]
    ]
    return _of_study(held, parts, choices[:_MOST_OFFERED])


def _is_aside(standing: _Standing) -> bool:
    """A study of one genome is whole without a comparison of many."""
    return standing.stage.spans and standing.state in ("not_run", "lacking")


def _standings(held: Held) -> Iterator[_Standing]:
    ledger, deps = held.ledger, held.ledger.history.deps
    key = ledger.study_of(held.results["identify"])
    inventory = Inventory(ledger.history, ledger)
    inputs = set(held.results["prepare"].inputs) if "prepare" in held.results else set()
    inputs |= {
        one.name for stage in study_stages() for one in stage.inputs if one.required and inventory.of_kind(one.name)
    }
    for stage in study_stages():
        if done := held.results.get(stage.name):
            manifest = ledger.manifest(done)
            yield _Standing(stage, "ok", manifest.summary.text(deps.language) if manifest else "")
            continue
        last = next(
            (each for each in ledger.of_stage(stage.name) if ledger.study_of(each) in (key, (key[0], ""))), None
        )
        if last and last.state not in ("ok", "deleted"):
            diagnosis = diagnose(ledger, last)
            cause = diagnosis.problem.message.text(deps.language) if diagnosis else ""
            yield _Standing(stage, "skipped" if last.is_skippable else last.state, cause)
        elif lacking := missing(
            [one for one in with_needs(study_stages(), [stage.name], inputs) if one.name not in held.results], inputs
        ):
            yield _Standing(stage, "lacking", deps.text("knowledge.plan.lacks", what=lacking))
        else:
            yield _Standing(stage, "not_run")


def _checks(turn: Turn, held: Held, named: Sequence[str]) -> Reply:
    deps = turn.deps
    records = [record for name, record in held.results.items() if name in named or not named]
    if not records:
        return _stages(turn, held, named)
    results = [(record, manifest) for record in records if (manifest := held.ledger.manifest(record))]
    checks = [(record.stage.title.text(deps.language), check) for record, one in results for check in one.checks]
    # The report repeats some of the stages' checks.
    distinct = {check.message.en: (title, check) for title, check in reversed(checks)}
    failed = [(title, check) for title, check in reversed(distinct.values()) if not check.passed]
    counts = {"passed": len(distinct) - len(failed), "total": len(distinct)}
    lines = [f"- **{escape(title)}** {escape(check.message.text(deps.language))}" for title, check in failed]
    heading = deps.text("assistant.checks_failed" if failed else "assistant.checks_passed", **counts)
    unfinished = [one.stage.title for one in _standings(held) if one.state == "error" and not named]
    errors = deps.text("assistant.stages_in", state=say("assistant.state.error"), stages=unfinished)
    warnings = bullets(dict.fromkeys(one.text(deps.language) for _, manifest in results for one in manifest.warnings))
    cautions = sections(deps, {"assistant.cautions": warnings})
    return _of_study(held, [heading, "\n".join(lines), escape(errors) if unfinished else "", *cautions])


def _of_study(held: Held, parts: Sequence[str], choices: Sequence[Choice] = ()) -> Reply:
    metadata = AnswerMetadata(topic=Topic(study=held.stem, thread=[]), choices=list(choices))
    return Reply("\n\n".join(filter(None, [f"**{escape(held.stem)}**", *parts])), metadata)


def _records_meant(turn: Turn, ledger: Ledger) -> list[Record]:
    """Of the named stages, family and species. The newest first."""
    intent = turn.intent
    family = (intent.family or "").lower()
    families = {ledger.study_of(record)[1] for record in ledger.of_stage("identify")}
    return [
        record
        for record in sorted(ledger.records.values(), key=lambda record: -record.job_id)
        if (intent.full or not intent.stages or _is_needed(record, intent.stages))
        # A word of a pasted error may have been taken for a family.
        and (family not in families or not family or ledger.study_of(record)[1] in ("", family))
        and (not intent.species or is_of_the_species(turn, _prefix(ledger, record)))
    ]


def _is_needed(record: Record, stages: Sequence[str]) -> bool:
    return record.stage in with_needs(study_stages(), stages, ()) or record.stage.name in stages


def _is_mended(ledger: Ledger, record: Record) -> bool:
    """Files that could not be prepared have no study, and are mended by any others."""
    later = (each for each in ledger.of_stage(record.stage.name) if each.job_id > record.job_id and each.is_usable)
    has_study = record.stage.name not in ("prepare", "identify") and record.stage.scope != "file"
    return any(not has_study or ledger.study_of(each) == ledger.study_of(record) for each in later)


def _prefix(ledger: Ledger, record: Record) -> str:
    files = ledger.study_of(record)[0]
    return next((one.value("prefix") for one in ledger.of_stage("prepare") if ledger.study_of(one)[0] == files), "")


def _stem(ledger: Ledger, record: Record) -> str:
    key = ledger.study_of(record)
    family = next((one.value("family") for one in ledger.of_stage("identify") if ledger.study_of(one) == key), "")
    return ".".join(filter(None, (_prefix(ledger, record), family)))


def _explanation(deps: OmapDependencies, problem: Problem) -> str:
    parts = [say(f"diagnosis.cause.{problem.cause}"), problem.message, problem.fix]
    return "\n\n".join(escape(part.text(deps.language)) for part in parts if part)


def _row(deps: OmapDependencies, row: StageView) -> str:
    return _line(deps, row.title, row.state, " ".join(issue.message for issue in row.issues) or row.summary or "")


def _line(deps: OmapDependencies, title: str, state: str, detail: str = "") -> str:
    code = f"assistant.state.{state}"
    return f"{deps.text('assistant.state_line', stage=title, state=say(code) if has_message(code) else state)} {detail}"
