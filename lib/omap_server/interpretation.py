"""The routes of the interpretation page. Each passes `OwnedHistory`'s checks, and only the first POST starts a job."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from fastapi import Depends, Query, Response
from galaxy.exceptions import ObjectNotFound
from galaxy.webapps.galaxy.api import Router
from pydantic import BaseModel, Field

from galaxy.agents.omap.answer.interpreter import Interpreter, Options
from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.history.ledger import UNDER_WAY
from galaxy.agents.omap.run.diagnosis import diagnose
from galaxy.agents.omap.views import DatasetView
from omap.core.errors import InputError
from omap.interpret.exports import EXPORTS
from omap.interpret.questions import answer_about
from omap.interpret.result import Build, Interpretation
from omap.interpret.sheet import Layout, Sheet
from omap_server.routes import Deps, require_started

router = Router(tags=["omap"])
_PATH = "/api/omap/histories/{history_id}/datasets/{dataset_id}/interpretation"
_MOST_SAMPLES = 5000


class InterpretationView(BaseModel):
    dataset: DatasetView
    # `large`: it takes a job, and none has been started.
    state: Literal["ready", "large", "running", "failed"]
    samples: list[str] = []
    clinvar: DatasetView | None = None
    sheet: Sheet | None = None
    # Why the job failed.
    problem: str | None = None


class InterpretationQuestion(BaseModel):
    question: str = Field(min_length=1, max_length=2000)


class InterpretationAnswer(BaseModel):
    # Markdown.
    text: str


def _interpreter(history_id: str, dataset_id: str, deps: Deps) -> Interpreter:
    history = OwnedHistory(replace(deps, history_id=history_id))
    return Interpreter(history, history.by_id(dataset_id))


def _options(sample: Annotated[str, Query(max_length=200)] = "", build: Build | None = None) -> Options:
    return Options(sample, build)


Chosen = Annotated[Interpreter, Depends(_interpreter)]
Stated = Annotated[Options, Depends(_options)]


@router.get(_PATH, summary="What a genetic file or report states")
def show_interpretation(chosen: Chosen, options: Stated) -> InterpretationView:
    history, result = chosen.history, chosen.result(options)
    view = InterpretationView(dataset=history.view(chosen.entry), state="large", samples=chosen.samples[:_MOST_SAMPLES])
    view.clinvar = history.view(chosen.clinvar) if chosen.clinvar else None
    job = next((job for job in chosen.jobs(options) if job.outputs), None)
    if result:
        view.state, view.sheet = "ready", Layout(result, history.deps.language).sheet()
    elif job and job.state in UNDER_WAY:
        view.state = "running"
    elif job and job.state == "error" and (diagnosis := diagnose(chosen.ledger, job)):
        view.state, view.problem = "failed", diagnosis.problem.text(history.deps.language)
    return view


@router.post(_PATH, summary="Interpret a large file as a job")
def start_interpretation(chosen: Chosen, options: Stated) -> InterpretationView:
    if chosen.result(options) is None:
        require_started(chosen.start(options))
    return show_interpretation(Interpreter(chosen.history, chosen.entry), options)


@router.post(f"{_PATH}/answers", summary="Answer a question from an interpretation")
def ask_interpretation(chosen: Chosen, options: Stated, asked: InterpretationQuestion) -> InterpretationAnswer:
    text = answer_about(_finished(chosen, options), asked.question, chosen.history.deps.language)
    return InterpretationAnswer(text=text)


@router.get(f"{_PATH}/exports/{{name}}", summary="Download an interpretation")
def export_interpretation(name: str, chosen: Chosen, options: Stated) -> Response:
    if name not in EXPORTS:
        raise ObjectNotFound(f"The exports are {', '.join(EXPORTS)}.")
    with tempfile.TemporaryDirectory(prefix="omap-export-") as folder:
        EXPORTS[name](Path(folder, name), _finished(chosen, options), chosen.history.deps.language)
        content = Path(folder, name).read_bytes()
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(content, media_type="application/octet-stream", headers=headers)


def _finished(chosen: Interpreter, options: Options) -> Interpretation:
    result = chosen.result(options)
    if result is None:
        raise InputError("interpretation.not_ready")
    return result
