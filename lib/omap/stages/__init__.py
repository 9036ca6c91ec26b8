"""One package a stage, each with a `declaration.STAGE`. There is no other list of them.

The web server imports the declarations, so they import heavy libraries inside their functions.
"""

import importlib
import pkgutil
from collections.abc import Collection
from functools import cache
from typing import Any

from omap.core.errors import InputError
from omap.core.messages import Message, say
from omap.engine.declaration import Stage
from omap.engine.outputs import Table
from omap.io.head import Head


@cache
def stage_names() -> tuple[str, ...]:
    return tuple(module.name for module in pkgutil.iter_modules(__path__))


def get_stage(name: str) -> Stage[Any, Any]:
    if name not in stage_names():
        raise InputError("engine.unknown_stage", name=name[:60], known=[stage.name for stage in all_stages()])
    return importlib.import_module(f"{__name__}.{name}.declaration").STAGE


@cache
def all_stages() -> tuple[Stage[Any, Any], ...]:
    return tuple(sorted(map(get_stage, stage_names()), key=lambda stage: stage.order))


def study_stages() -> tuple[Stage[Any, Any], ...]:
    """The stages of a gene-family study, in order."""
    return tuple(stage for stage in all_stages() if stage.scope != "file")


def all_tables() -> list[Table[Any]]:
    return [table for stage in study_stages() for table in stage.tables]


def replaced_figures(stems: Collection[str]) -> dict[str, str]:
    """For each figure that one of these shows again, with more, the stem of that one."""
    figures = (figure for stage in study_stages() for figure in stage.figures)
    return {figure.replaces: figure.stem for figure in figures if figure.replaces and figure.stem in stems}


def kind_of(head: Head) -> str:
    """The kind of input that fits best, the earliest of equals; or else the file's container, such as `text`."""
    kinds = [pair for stage in all_stages() for declared in stage.inputs for pair in declared.kinds.items()]
    fits = [(recognise(head), kind) for kind, recognise in kinds]
    fit, kind = max(fits, key=lambda pair: pair[0])
    return kind if fit else head.container


def kind_title(kind: str) -> Message:
    owners = (stage.name for stage in all_stages() for declared in stage.inputs if kind in declared.kinds)
    return say(f"{next(owners, 'formats')}.kind.{kind}")


def input_for(kind: str) -> str:
    """The first input of a study that takes such a file."""
    return next((declared.name for stage in study_stages() for declared in stage.inputs if kind in declared.kinds), "")
