"""The programs that family papers name, and which stage does their task."""

import re
from functools import cache
from typing import NamedTuple

from omap.knowledge._data import load


class Program(NamedTuple):
    name: str
    # As a manifest names it.
    package: str
    # Empty if it has many tasks.
    stage: str
    task: str

    @property
    def is_used(self) -> bool:
        return self.package != self.name


def programs_in(text: str) -> list[Program]:
    """One with two tasks is there twice."""
    spelt = ((one, re.sub("[ _-]", "[ _-]?", one.name)) for one in _programs())
    return [one for one, name in spelt if re.search(rf"(?i)(?<![a-z]){name}(?![a-z])", text)]


def programs_of(stage: str) -> list[str]:
    return [one.name for one in _programs() if one.stage == stage]


def used_instead(program: Program) -> str:
    """Empty where the stage's own code does that task."""
    return next((one.name for one in _programs() if one.is_used and one[2:] == program[2:]), "")


@cache
def _programs() -> list[Program]:
    return [
        Program(name, package or name, stage, task)
        for stage, task, names in load("programs.yml")
        for name, _, package in (one.partition("=") for one in names.split(", "))
    ]
