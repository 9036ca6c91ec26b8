"""`omap stage`: one stage, from its files and the archives of the stages that it needs. The wrappers call this."""

import argparse
import errno
import json
from pathlib import Path
from typing import Any

from omap.cli.options import add_input, add_run_options, destination_of, given_files, parse_settings
from omap.cli.stage_help import overview, reference
from omap.core.errors import InputError, ResourceError
from omap.core.messages import Message, say
from omap.engine.appearance import from_tool_state
from omap.engine.archive import Archive
from omap.engine.declaration import ARCHIVE, PREVIOUS, Input
from omap.engine.mapping import named_after
from omap.engine.plan import AnyStage
from omap.engine.runner import Task, redraw, run_task
from omap.stages import all_stages, get_stage

_ABOUT_A_PATH = (errno.ENOENT, errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTDIR, errno.EISDIR, errno.ESTALE)


class _StageParser(argparse.ArgumentParser):
    def format_help(self) -> str:
        """A job is spared the wording of the whole declaration."""
        stage = get_stage(self.prog.split()[-1])
        self.description, self.epilog = overview(stage), reference(stage)
        return super().format_help()


def register(subparsers: Any, *, only: str = "") -> None:
    parser = subparsers.add_parser("stage", help="run one stage")
    names = parser.add_subparsers(required=True, metavar="NAME", dest="stage", parser_class=_StageParser)
    for stage in [get_stage(only)] if only else all_stages():
        own = names.add_parser(
            stage.name, help=stage.title.en, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
        )
        add_run_options(own, setting="PARAMETER=VALUE")
        own.add_argument("--galaxy-inputs", type=Path, metavar="JSON", help="take everything from Galaxy's inputs file")
        own.add_argument("--galaxy-element", type=Path, metavar="F", help="holds the name of a collection's element")
        for need in stage.needs:
            add_input(own, Input(need.stage, ARCHIVE, multiple=need.many), say("engine.output.zip", stage=need.stage))
        add_input(own, PREVIOUS, say("tool.previous"))
        for declared in stage.inputs:
            add_input(own, declared, say(f"{stage.name}.input.{declared.name}"), stage.help_on(declared))
        own.set_defaults(handler=run, coded_errors=True)


def run(arguments: argparse.Namespace) -> None:
    """In Galaxy, paths are the server's: they mean nothing to the user, and are not shown."""
    try:
        _run(arguments)
    except (OSError, InputError) as error:
        if not arguments.galaxy_inputs:
            raise
        given = (value for value in vars(arguments).values() if isinstance(value, list))
        if not all(path.is_file() for paths in given for path in paths if isinstance(path, Path)):
            raise ResourceError("engine.input_lost") from error
        if isinstance(error, OSError) and error.errno in _ABOUT_A_PATH:
            raise ResourceError("engine.server_file", reason=error.strerror) from error
        if isinstance(error, InputError):
            error.problem = error.problem.calling(_titles(arguments))
        raise


def _titles(arguments: argparse.Namespace) -> dict[str, Message]:
    """What each of the user's files was given as, by its name on the server."""
    stage = get_stage(arguments.stage)
    return {
        path.name: say("engine.given_as", input=say(f"{stage.name}.input.{declared.name}"))
        for declared in stage.inputs
        for path in getattr(arguments, declared.name, None) or ()
    }


def _run(arguments: argparse.Namespace) -> None:
    stage = get_stage(arguments.stage)
    slots = [*(Input(need.stage, ARCHIVE, multiple=need.many) for need in stage.needs), *stage.inputs, PREVIOUS]
    if arguments.galaxy_inputs:
        settings = _take_galaxy_inputs(arguments, stage, slots)
    else:
        settings = parse_settings(arguments.set, default_owner=stage.name)
    destination = destination_of(arguments, settings, [stage], bare=bool(arguments.galaxy_inputs))
    values = settings.pop(stage.name, {})
    values |= {f"{owner}.{name}": value for owner, stray in settings.items() for name, value in stray.items()}
    files = given_files(arguments, slots)
    given = {need: [Archive(path) for path in files.pop(need.stage)] for need in stage.needs if need.stage in files}
    upstream = {need.stage: archives[0] for need, archives in given.items() if not need.many}
    many = {need.stage: archives for need, archives in given.items() if need.many}
    previous = [Archive(path) for path in files.pop(PREVIOUS.name, [])]
    task = Task(stage=stage, parameters=stage.validate(values), files=files, upstream=upstream, many=many)

    def progress(message: Message) -> None:
        print(message.text(arguments.language), flush=True)

    if previous and previous[0].manifest.fingerprint == task.fingerprint:
        progress(say("engine.redrawn"))
        manifest = redraw(stage, previous[0], destination, upstream.values())
    else:
        manifest = run_task(
            task, destination, threads=arguments.threads, progress=progress, earlier=next(iter(previous), None)
        )
    progress(manifest.summary)


def _take_galaxy_inputs(arguments: argparse.Namespace, stage: AnyStage, slots: list[Input]) -> dict[str, Any]:
    """Users' text reaches a job only through this file, never through the shell."""
    given = json.loads(arguments.galaxy_inputs.read_text(encoding="utf-8"))
    for slot in slots:
        value = (given | given["advanced"]).get(slot.name) or []
        setattr(arguments, slot.name, [Path(path) for path in ([value] if isinstance(value, str) else value) if path])
    appearance = from_tool_state(stage, given)
    arguments.language = appearance.pop("language")
    arguments.threads = min(arguments.threads, given["advanced"]["max_threads"] or arguments.threads)
    values = {name: given[name] for name in stage.parameters.model_fields if given.get(name) is not None}
    element = arguments.galaxy_element.read_text(encoding="utf-8").strip() if arguments.galaxy_element else ""
    settings = {stage.name: named_after(element, stage, values)}
    for key, chosen in appearance.items():
        stem, _, name = key.rpartition(".")
        settings.setdefault(stem or "style", {})[name] = chosen
    return settings
