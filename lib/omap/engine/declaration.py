"""A stage is declared once. The command line, wrappers, planner, pre-flight and intent rules all read this."""

import sys
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Generic, Literal, SupportsIndex, TypeVar

from pydantic import BaseModel

from omap.core.messages import Message, has_message, say
from omap.engine.job import Job, P, Page
from omap.engine.manifest import Citation, Review, Scalar
from omap.engine.outputs import Figure, Output, Table
from omap.engine.parameters import validated
from omap.io.head import Fit, Head

Recognise = Callable[[Head], Fit | bool]


@dataclass(frozen=True)
class Input:
    """A user's file. Its name is its flag, and `omap run` gives it to every stage that declares that name."""

    name: str
    # Galaxy datatypes.
    formats: tuple[str, ...]
    required: bool = False
    multiple: bool = False
    # Whether the assistant takes the history's only such file for an optional input, without being told to.
    spare: bool = False
    # Whether a file of another species than the one studied will do.
    of_any_species: bool = False
    # How well the head of a file fits. An input that takes other kinds than its own has one of these for each.
    # The catalogue's `kind.NAME` says what such a file is.
    recognise: Recognise | Mapping[str, Recognise] = field(default_factory=dict)
    # What users call it, in lower case and parted by `|`.
    words: str = ""

    @property
    def kinds(self) -> Mapping[str, Recognise]:
        return {self.name: self.recognise} if callable(self.recognise) else self.recognise


@dataclass(frozen=True)
class Material:
    """Something that a study's files may hold, and that a stage may require."""

    name: str
    # The catalogue's code for it.
    title: str
    # Each is the names of inputs that give it together.
    given_by: tuple[tuple[str, ...], ...]
    # The names of earlier stages' materials that will do in its place.
    stand_ins: tuple[str, ...] = ()

    def is_in(self, inputs: Collection[str]) -> bool:
        return any(all(name in inputs for name in names) for names in self.given_by)


# Naming the compressed datatypes spares a converter job.
FASTA = ("fasta", "fasta.gz")
ANNOTATION = ("gff3", "gff3.gz", "gtf", "gtf.gz", "gff", "bed", "tabular", "tabular.gz")
TABLE = ("tabular", "tabular.gz", "tsv", "csv", "xlsx", "txt")
ARCHIVE = ("zip",)
# Any stage takes its own earlier archive. If nothing that decides the result has changed, it only redraws.
PREVIOUS = Input("previous", ARCHIVE)
# The prefix of a set of genomes, unless the user gives one.
SET_NAME = "Pan"


@dataclass(frozen=True)
class Need:
    """An earlier stage of the same study, whose archive this one takes."""

    stage: str
    # Taken if it has run or is about to; never run on this stage's account.
    optional: bool = False
    # Not taken when all of these inputs are given.
    unless: tuple[str, ...] = ()
    # Takes that stage's results for any number of genomes, in `Job.many`. They are no part of its own lineage.
    many: bool = False
    # If it is taken, the result has its prefix.
    names: bool = False

    def applies(self, inputs: Collection[str]) -> bool:
        return not (self.unless and all(name in inputs for name in self.unless))


@dataclass(frozen=True)
class Example:
    """The tool's test in Galaxy, on the simulated genome of `tools/test-data`."""

    # Text that each named output must hold.
    expect: Mapping[str, str]
    # File names in `tools/test-data`, by input. Needed archives are supplied.
    files: Mapping[str, str] = field(default_factory=dict)
    parameters: Mapping[str, Scalar] = field(default_factory=dict)


@dataclass(frozen=True)
class Cost:
    """A rough need on a diploid plant genome, for schedulers, pre-flight and a first estimate of time."""

    cores: int = 1
    memory_mb: int = 1000
    seconds: int = 10


R = TypeVar("R", bound=BaseModel)


@dataclass(frozen=True, kw_only=True, eq=False)
class Stage(Generic[P, R]):
    name: str
    # Its place in a study. A stage comes after all that it needs.
    order: int
    # What a result belongs to: a genome (`At.`), a family in it (`At.SPL.`), or a file outside any study.
    scope: Literal["genome", "family", "file"] = "family"
    # Raised when the same inputs would give another result, which makes earlier results stale.
    result_version: int = 1
    # What users call it, in lower case.
    words: tuple[str, ...]
    needs: tuple[Need, ...] = ()
    inputs: tuple[Input, ...] = ()
    requires: tuple[Material, ...] = ()
    # What its inputs may give to it and to its dependants.
    provides: tuple[Material, ...] = ()
    # Left out of a full study, unless it is named.
    opt_in: bool = False
    # Whether it takes in its needs' figures as well as their results. Such a stage waits for the others to settle,
    # and is stale once one of them is redrawn.
    gathers: bool = False
    # Stages with the same key share a section of the paper, headed by the report's `section.KEY`.
    section: str = ""
    parameters: type[P]
    result: type[R]
    tables: tuple[Table[Any], ...] = ()
    figures: tuple[Figure, ...] = ()
    files: tuple[Output, ...] = ()
    citations: tuple[Citation, ...] = ()
    cost: Cost = Cost()
    example: Example
    # Given the parameters and the names of the inputs, raises the `InputError` that the job would end in.
    # The assistant calls it before any job, so it reads no user's file.
    precheck: Callable[[P, Collection[str]], None] | None = None
    # Whether it calls `Job.kept`, and so gains from being handed its earlier archive.
    keeps: bool = False
    # Given the parameters, the files of `omap fetch` that it would read. Once they change, earlier results are stale.
    fetched: Callable[[P], Collection[Path]] | None = None
    # Loads what every job needs: above all its kernels, which are so compiled at set-up and not in the first study.
    warm: Callable[[], None] | None = None
    # Reads the inputs, writes the tables and sequences, and returns all that `review` and `present` need.
    compute: Callable[[Job[P]], R]
    review: Callable[[R, P], Review]
    # Writes the prose. Only this and the figures' drawing run again when the style or the language changes.
    present: Callable[[R, Page], None] | None = None

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        """A declaration holds lambdas, so it goes to a worker's process by its name."""
        module = f"omap.stages.{self.name}.declaration"
        is_declared = getattr(sys.modules.get(module), "STAGE", None) is self
        return (resolve_name, (f"{module}:STAGE",)) if is_declared else super().__reduce_ex__(protocol)

    @cached_property
    def outputs(self) -> tuple[Output, ...]:
        drawn = (output for figure in self.figures for output in figure.outputs)
        return (*(table.output for table in self.tables), *self.files, *drawn)

    @property
    def spans(self) -> bool:
        """Whether its result is of a set of genomes, which its `prefix` names, with a `lead` and those `left_out`."""
        return bool(self.needs) and all(need.many for need in self.needs)

    @property
    def waits(self) -> bool:
        """Whether it gets its job only once its needs have ended, since it may have to go on without some."""
        return self.gathers or self.spans

    def lacks(self, inputs: Collection[str]) -> list[Material]:
        return [material for material in self.requires if not material.is_in(inputs)]

    def help_on(self, declared: Input) -> Message | str:
        """What such a file is, and where to get it."""
        code = f"{self.name}.input.{declared.name}.help"
        return say(code) if has_message(code) else ""

    @property
    def tool_id(self) -> str:
        return f"omap_{self.name}"

    @property
    def title(self) -> Message:
        return say(f"{self.name}.title")

    @property
    def manifest_output(self) -> Output:
        return Output(f"{self.name}.manifest.json", "json")

    @property
    def archive_output(self) -> Output:
        # A tool form offers only the datasets that the history shows.
        return Output(f"{self.name}.zip", "zip", main=self.scope != "file")

    @property
    def all_outputs(self) -> tuple[Output, ...]:
        return (self.archive_output, self.manifest_output, *self.outputs)

    def output_title(self, output: Output) -> Message:
        if output not in self.outputs:
            return say(f"engine.output.{output.datatype}", stage=self.title)
        return say(f"{self.name}.output.{output.name.rpartition('.')[0]}")

    def validate(self, values: Mapping[str, Any]) -> P:
        return validated(self.parameters, values, owner=self.name)
