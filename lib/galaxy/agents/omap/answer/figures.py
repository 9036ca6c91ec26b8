"""What the gallery and the figure's dialog show. The web server never draws: a preview is another process's work."""

import json
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import BoundedSemaphore
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.history.figures import Gallery
from galaxy.agents.omap.history.ledger import Ledger
from galaxy.agents.omap.history.studies import held_studies
from galaxy.agents.omap.understand.figures.lexicon import holds
from galaxy.agents.omap.views import FigureView, OptionView
from omap.core.errors import ResourceError
from omap.core.messages import Language, has_message, say
from omap.core.programs import PYTHON, run_program
from omap.core.settings import limits_of
from omap.engine.appearance import choice_label, option_code, option_label
from omap.engine.manifest import Scalar
from omap.engine.plan import AnyStage
from omap.plot.colors import COLORS, PALETTES
from omap.plot.style import SHARED_ONLY, Names

_PREVIEWS = BoundedSemaphore(2)
_SECONDS_TO_WAIT, _SECONDS_TO_DRAW = 10, 90


def current_figures(history: OwnedHistory) -> list[FigureView]:
    return [
        FigureView(
            family=held.family,
            prefix=held.prefix,
            stem=stem,
            title=history.deps.text(f"{drawn.record.stage.name}.output.{stem}"),
            image=history.view(drawn.image),
            formats=[
                history.view(entry)
                for output in drawn.figure.outputs
                if (entry := drawn.record.outputs.get(output.name)) and entry.size
            ],
        )
        for held in held_studies(Ledger(history))
        for stem, drawn in Gallery(held).figures.items()
    ]


def options_of(gallery: Gallery, stem: str) -> list[OptionView]:
    drawn, language = gallery.figures[stem], gallery.history.deps.language
    stage, names, values = drawn.record.stage, gallery.names(stem), gallery.values(stem)
    shared = {name: field for name, field in drawn.figure.options.heeded().items() if name in SHARED_ONLY}
    return [
        OptionView(
            key=name if name in shared else f"{stem}.{name}",
            label=option_label(stage, name).text(language),
            help=say(code).text(language) if has_message(code := f"{option_code(stage, name)}.help") else "",
            value=values[name],
            **_control(stage, name, field, names, language),
        )
        for name, field in (drawn.figure.settable | shared).items()
    ]


def _control(
    stage: AnyStage, name: str, field: FieldInfo, names: Mapping[str, Names], language: Language
) -> dict[str, Any]:
    kinds = {field.annotation, *get_args(field.annotation)}
    if get_origin(field.annotation) is Literal:
        labels = {one: choice_label(stage, name, one).text(language) for one in get_args(field.annotation)}
        return {"kind": "choice", "choices": labels}
    if bool in kinds:
        return {"kind": "switch"}
    if kinds & {int, float}:
        limits = limits_of(field)
        return {"kind": "number", "least": limits.get("ge"), "most": limits.get("le")}
    if holds(name) == "colors" and name not in SHARED_ONLY:
        swatches = PALETTES if name == "colors" else dict(list(COLORS.items())[:10])
        return {"kind": "colors", "swatches": {key: list(one.colors) for key, one in swatches.items()}}
    offered = names.get("members" if holds(name) == "members" else name, {}) if name not in SHARED_ONLY else {}
    labels = {one: choice_label(stage, name, one).text(language) for one in offered}
    return {"kind": "names" if offered else "text", "choices": labels}


def preview(gallery: Gallery, stem: str, changes: Mapping[str, Scalar]) -> bytes:
    record = gallery.figures[stem].record
    appearance = json.dumps(record.appearance | gallery.checked(changes)).encode()
    assert record.archive
    archive = gallery.history.path(record.archive)
    if not _PREVIEWS.acquire(timeout=_SECONDS_TO_WAIT):
        raise ResourceError("figures.busy")
    try:
        with TemporaryDirectory() as folder:
            out = Path(folder, "preview.png")
            command = (PYTHON, "-m", "omap", "preview", archive, stem, "--out", out)
            run_program(*command, stdin=appearance, seconds=_SECONDS_TO_DRAW)
            return out.read_bytes()
    finally:
        _PREVIEWS.release()
