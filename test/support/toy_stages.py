"""Stages that take no time and misbehave on request, under real stages' names so that their messages exist."""

import os
import signal
import time
from pathlib import Path

from pydantic import BaseModel

from omap.core.errors import InputError, NotApplicableError
from omap.core.messages import say
from omap.core.rows import Row, column
from omap.engine.declaration import Example, Input, Need, Stage
from omap.engine.draft import Destination
from omap.engine.folder_run import FolderRun
from omap.engine.manifest import Review
from omap.engine.outputs import Table
from omap.engine.parameters import Parameters, Prefix
from omap.stages import get_stage


class Settings(Parameters):
    prefix: Prefix = ""
    value: int = 0
    act: str = ""


class Result(BaseModel):
    process: int


class Value(Row):
    value: int = column("Value", "值")


def wait_until(condition, seconds=120):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)


def compute(job):
    job.write_table(Table(job.outputs[0].name.removesuffix(".tsv"), Value), [Value(value=job.parameters.value)])
    job.progress("engine.results_in", folder=job.stage)
    act, _, detail = job.parameters.act.partition(":")
    if act == "refuse":
        raise InputError("formats.empty", file="x").suggesting(value=1)
    if act == "skip":
        raise NotApplicableError("formats.empty", file="x")
    if act == "crash":
        raise ZeroDivisionError
    if act == "die":
        os.kill(os.getpid(), signal.SIGKILL)
    if act == "meet":
        # Ends only once a second stage has come here too.
        (Path(detail) / job.stage).write_text(str(os.getpid()))
        wait_until(lambda: len(list(Path(detail).iterdir())) == 2)
    if act == "hang":
        (Path(detail) / job.stage).write_text(str(os.getpid()))
        time.sleep(300)
    return Result(process=os.getpid())


def review(result, parameters):
    return Review(summary=say("engine.redrawn"), methods=[])


def toy(name, *needs, **changes):
    stem = next((table.stem for table in get_stage(name).tables), "tables")
    return Stage(
        name=name,
        order=0,
        words=(),
        needs=tuple(Need(need.rstrip("?"), optional=need.endswith("?")) for need in needs),
        parameters=Settings,
        result=Result,
        tables=(Table(stem, Value),),
        example=Example(expect={}),
        compute=compute,
        review=review,
        **changes,
    )


STAGES = (
    toy("identify", inputs=(Input("members", ()),)),
    toy("pep", "identify"),
    toy("motif", "identify"),
    toy("structure", "motif"),
    toy("report", "identify", "pep?", "motif?", "structure?", gathers=True),
)


def toy_study(folder, *, only=None, threads=1, files=None, language="en", **settings):
    """The study, and the list that it tells its progress to: a stage and a message's code each."""
    told = []
    study = FolderRun(
        stages=[stage for stage in STAGES if only is None or stage.name in only],
        prefix="Xy",
        family="",
        files=files or {},
        settings=settings,
        destination=Destination(folder=Path(folder), language=language),
        threads=threads,
        progress=lambda stage, message: told.append((stage, message.code.removeprefix("engine."))),
        skip_inapplicable=only is None,
    )
    return study, told
