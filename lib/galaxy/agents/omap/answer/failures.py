"""Which of a history's jobs failed, and why."""

from collections.abc import Sequence

from galaxy.agents.omap.answer.results import is_of_the_species, of_study
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.history.ledger import UNDER_WAY, Ledger, Record
from galaxy.agents.omap.history.studies import Held
from galaxy.agents.omap.run.diagnosis import diagnose, diagnose_log
from galaxy.agents.omap.views import AnswerMetadata, Choice
from omap.core.errors import InputError, Problem
from omap.core.messages import say
from omap.engine.plan import with_needs
from omap.io.markdown import escape
from omap.stages import study_stages

_MOST_FAILURES = 3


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
    for record in records_meant(turn, ledger):
        diagnosis = diagnose(ledger, record) if record.outputs and record.state not in UNDER_WAY else None
        if (
            diagnosis
            and not _is_mended(ledger, record)
            and (record.stage.name in turn.intent.stages or not record.is_skippable)
        ):
            title = f"{stem_of(ledger, record)} {record.stage.title.text(deps.language)}".strip()
            parts.setdefault(title, f"**{escape(title)}** {_explanation(deps, diagnosis.problem)}")
    if not parts:
        return None
    again = deps.text("assistant.retry")
    choices = [Choice(label=again, query=again)] if deps.runtime.store.runs_in(ledger.history.id) else []
    return Reply("\n\n".join(list(parts.values())[:_MOST_FAILURES]), AnswerMetadata(choices=choices))


def last_attempt(held: Held, stage: str) -> Record | None:
    """The study's newest job of a stage that has no result, if that job failed or is still to end."""
    ledger, lead = held.ledger, held.compared or held.results["identify"]
    key = ledger.study_of(lead)
    last = next((each for each in ledger.of_stage(stage) if ledger.study_of(each) in (key, (key[0], ""))), None)
    return last if last and last.state not in ("ok", "deleted") and stage not in held.results else None


def why_missing(held: Held, stages: Sequence[str]) -> Reply | None:
    """For a question on stages that have no result, if a job of theirs failed. Running it again would not help."""
    deps = held.ledger.history.deps
    for record in filter(None, (last_attempt(held, name) for name in stages)):
        if diagnosis := diagnose(held.ledger, record):
            code = "knowledge.answer.was_skipped" if record.is_skippable else "knowledge.answer.has_failed"
            told = f"{deps.text(code, stage=record.stage.title)}\n\n{diagnosis.problem.text(deps.language)}"
            return of_study(held, [escape(part) for part in told.splitlines()])
    return None


def records_meant(turn: Turn, ledger: Ledger) -> list[Record]:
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


def stem_of(ledger: Ledger, record: Record) -> str:
    key = ledger.study_of(record)
    family = next((one.value("family") for one in ledger.of_stage("identify") if ledger.study_of(one) == key), "")
    return ".".join(filter(None, (_prefix(ledger, record), family)))


def _explanation(deps: OmapDependencies, problem: Problem) -> str:
    parts = [say(f"diagnosis.cause.{problem.cause}"), problem.message, problem.fix]
    return "\n\n".join(escape(part.text(deps.language)) for part in parts if part)
