"""The routes under /api/omap. They are plain functions, which FastAPI runs off the event loop."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from fastapi import Depends, Request, Response
from galaxy.exceptions import Conflict, ObjectNotFound, RequestParameterInvalidException
from galaxy.managers.context import ProvidesUserContext
from galaxy.model import User
from galaxy.webapps.galaxy.api import DependsOnTrans, DependsOnUser, Router

from galaxy.agents.omap.answer import figures
from galaxy.agents.omap.answer.suggestions import suggest
from galaxy.agents.omap.conversation import Reply
from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.history.access import NotFoundError, OwnedHistory
from galaxy.agents.omap.history.figures import Gallery
from galaxy.agents.omap.history.ledger import Ledger
from galaxy.agents.omap.history.studies import held_studies
from galaxy.agents.omap.history.tools import list_history_datasets, read_history_dataset
from galaxy.agents.omap.run import runs
from galaxy.agents.omap.store.learning import Learning
from galaxy.agents.omap.views import (
    DatasetPage,
    FigureView,
    Lesson,
    LinePage,
    OptionView,
    QueryResult,
    RunView,
    Suggestions,
)
from galaxy.agents.omap.warming import open_ahead
from omap.core.errors import InputError, OmapError
from omap.core.messages import Language
from omap.engine.manifest import Scalar
from omap.query.model import Query

router = Router(tags=["omap"])


def _dependencies(
    request: Request,
    language: Language = "zh",
    trans: ProvidesUserContext = DependsOnTrans,
    user: User = DependsOnUser,
) -> Iterator[OmapDependencies]:
    try:
        yield OmapDependencies.of(request.app.state.omap, trans, language=language)
    except OmapError as error:
        kind = ObjectNotFound if isinstance(error, NotFoundError) else RequestParameterInvalidException
        raise kind(error.problem.text(language), omap_code=error.code) from None


Deps = Annotated[OmapDependencies, Depends(_dependencies)]


def require_started(reply: Reply) -> None:
    checked = reply.metadata.pre_flight_result
    if checked and not checked.valid:
        raise Conflict(" ".join(f"{issue.message} {issue.fix or ''}" for issue in checked.issues))


@router.get("/api/omap/runs/{run_id}", summary="A run, with the present state of its jobs")
def show_run(run_id: str, deps: Deps) -> RunView:
    return runs.view_run(deps, run_id)


@router.post("/api/omap/runs/{run_id}/cancel", summary="Stop a run's unfinished jobs")
def cancel_run(run_id: str, deps: Deps) -> RunView:
    runs.cancel_run(deps, run_id)
    return runs.view_run(deps, run_id)


@router.post("/api/omap/runs/{run_id}/retry", summary="Run again whatever a run still lacks")
def retry_run(run_id: str, deps: Deps) -> RunView:
    require_started(runs.retry_run(deps, run_id))
    return runs.view_run(deps, run_id)


@router.get("/api/omap/histories/{history_id}/suggestions", summary="What can be done with a history")
def show_suggestions(history_id: str, deps: Deps) -> Suggestions:
    deps = replace(deps, history_id=history_id)
    suggestions = suggest(deps)
    open_ahead(deps)
    return suggestions


@router.get("/api/omap/histories/{history_id}/datasets", summary="A page of a history's datasets")
def list_datasets(
    history_id: str, deps: Deps, offset: int = 0, limit: int = 50, *, hidden: bool = False
) -> DatasetPage:
    return list_history_datasets(replace(deps, history_id=history_id), offset=offset, limit=limit, hidden=hidden)


@router.get("/api/omap/histories/{history_id}/datasets/{dataset_id}/lines", summary="A page of a dataset's lines")
def read_dataset(history_id: str, dataset_id: str, deps: Deps, max_lines: int = 200, start_line: int = 1) -> LinePage:
    return read_history_dataset(replace(deps, history_id=history_id), dataset_id, max_lines, start_line=start_line)


@router.post("/api/omap/histories/{history_id}/query", summary="Rows of the tables of a history's study")
def query_study(
    history_id: str, query: Query, deps: Deps, family: str | None = None, prefix: str | None = None
) -> QueryResult:
    ledger = Ledger(OwnedHistory(replace(deps, history_id=history_id)))
    for held in held_studies(ledger, family=family, prefix=prefix):
        with held.opened() as opened:
            answer = opened.vocabulary.study.query(query)
        titles = [column.title(deps.language) for column in answer.columns]
        return QueryResult(study=held.stem, columns=answer.names, titles=titles, rows=answer.rows)
    raise InputError("assistant.no_results")


@router.get("/api/omap/histories/{history_id}/figures", summary="The current figures of a history's studies")
def list_figures(history_id: str, deps: Deps) -> list[FigureView]:
    return figures.current_figures(OwnedHistory(replace(deps, history_id=history_id)))


def _gallery(history_id: str, stem: str, deps: Deps, family: str | None = None, prefix: str | None = None) -> Gallery:
    ledger = Ledger(OwnedHistory(replace(deps, history_id=history_id)))
    for gallery in map(Gallery, held_studies(ledger, family=family, prefix=prefix)):
        if stem in gallery.figures:
            return gallery
    raise NotFoundError("figures.not_drawn", figure=stem[:60])


@router.get("/api/omap/histories/{history_id}/figures/{stem}/options", summary="A figure's options, as they stand")
def list_options(stem: str, gallery: Annotated[Gallery, Depends(_gallery)]) -> list[OptionView]:
    return figures.options_of(gallery, stem)


@router.post("/api/omap/histories/{history_id}/figures/{stem}/preview", summary="A PNG of a figure with other options")
def preview_figure(stem: str, changes: dict[str, Scalar], gallery: Annotated[Gallery, Depends(_gallery)]) -> Response:
    return Response(figures.preview(gallery, stem, changes), media_type="image/png")


@router.get("/api/omap/learning", summary="What the assistant remembers of this user")
def show_learning(deps: Deps) -> list[Lesson]:
    return Learning(deps.runtime.store, deps.user.id).lessons(deps.language)


@router.delete("/api/omap/learning", summary="Forget it all", status_code=204)
def clear_learning(deps: Deps) -> None:
    deps.runtime.store.forget(deps.user.id)
