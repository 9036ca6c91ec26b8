"""Options that several subcommands share."""

import argparse
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from omap.core.errors import InputError
from omap.core.messages import LANGUAGES, Message
from omap.engine.appearance import style_of
from omap.engine.declaration import Input
from omap.engine.draft import Destination
from omap.engine.plan import AnyStage


def add_run_options(parser: argparse.ArgumentParser, *, setting: str) -> None:
    # A scheduler or a container may allow fewer than the machine has.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    threads = "that a stage may use (default: %(default)s)"
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="folder for the results")
    parser.add_argument("--threads", type=_positive, default=min(cores or 1, 8), metavar="N", help=threads)
    parser.add_argument("--language", choices=LANGUAGES, default="zh", help="of messages and reports (default: zh)")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar=setting,
        help="a parameter, style.OPTION for all figures, or FIGURE.OPTION for one; may be repeated",
    )


def add_input(parser: argparse.ArgumentParser, declared: Input, label: Message, hint: Message | str = "") -> None:
    words = ". ".join(part.en for part in (label, hint) if isinstance(part, Message)).replace("%", "%%")
    parser.add_argument(flag_of(declared.name), type=Path, action="append", metavar="F", help=words)


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def given_files(arguments: argparse.Namespace, inputs: Iterable[Input]) -> dict[str, list[Path]]:
    files = {}
    for declared in inputs:
        paths = getattr(arguments, declared.name)
        if paths and len(paths) > 1 and not declared.multiple:
            raise InputError("engine.one_file_only", name=declared.name)
        if paths:
            files[declared.name] = paths
    return files


def parse_settings(settings: Iterable[str], *, default_owner: str = "") -> dict[str, dict[str, Any]]:
    """`motif.count=20` as `{"motif": {"count": "20"}}`."""
    parsed: dict[str, dict[str, Any]] = {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        owner, _, name = key.strip().rpartition(".")
        if not (equals and name and (owner or default_owner)):
            raise InputError("engine.bad_setting", setting=setting[:80])
        parsed.setdefault(owner or default_owner, {})[name] = value
    return parsed


def destination_of(
    arguments: argparse.Namespace, settings: dict[str, Any], stages: Iterable[AnyStage], *, bare: bool = False
) -> Destination:
    """Takes the style and the figures' options out of the settings."""
    style = style_of(settings.pop("style", {}))
    # A figure may share its stage's name, and then takes only its own options.
    figures = {
        figure.stem: {
            name: given.pop(name)
            for name in list(given)
            if figure.stem != stage.name or name in figure.options.model_fields
        }
        for stage in stages
        for figure in stage.figures
        if (given := settings.get(figure.stem))
    }
    for stem in figures:
        if not settings[stem]:
            del settings[stem]
    return Destination(folder=arguments.out, language=arguments.language, style=style, figures=figures, bare_names=bare)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)
