"""A stage is declared once. The command line, wrappers, planner, pre-flight and intent rules all read this."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from omap.engine.manifest import Citation, Review, Scalar
from omap.errors import InputError
from omap.messages import Message, say

if TYPE_CHECKING:
    from omap.engine.job import Job, Page

# Both become parts of file names.
Prefix = Annotated[str, Field(pattern=r"^(\w[\w-]{0,29})?$")]
FamilyName = Annotated[str, Field(pattern=r"^(\w[\w+./ -]{0,59})?$")]

# What a study's files hold. `positions` come from any annotation, even BED.
Evidence = Literal["proteins", "positions", "cds", "genome", "pairs", "expression"]


def evidence_in(inputs: Collection[str]) -> set[Evidence]:
    """What can be had from the inputs of these names."""
    direct: dict[str, Evidence] = {
        "proteins": "proteins",
        "annotation": "positions",
        "cds": "cds",
        "pairs": "pairs",
        "expression": "expression",
    }
    found = {direct[name] for name in inputs if name in direct}
    if "genome" in inputs and "annotation" in inputs:
        found |= {"proteins", "cds", "genome"}
    return found


class Parameters(BaseModel):
    """Flat fields of bool, int, float, str or Literal; numbers may be optional. Each has a default."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)


@dataclass(frozen=True)
class Input:
    """A user's file. Its name is its flag, and `omap run` gives it to every stage that declares that name."""

    name: str
    # Galaxy datatypes.
    formats: tuple[str, ...]
    required: bool = False
    multiple: bool = False


# Naming the compressed datatypes spares a converter job.
FASTA = ("fasta", "fasta.gz")
ANNOTATION = ("gff3", "gff3.gz", "gtf", "gtf.gz", "gff", "bed", "tabular", "tabular.gz")
TABLE = ("tabular", "tabular.gz", "tsv", "csv", "xlsx", "txt")
ARCHIVE = ("zip",)
# Any stage takes its own earlier archive. If nothing that decides the result has changed, it only redraws.
PREVIOUS = Input("previous", ARCHIVE)


@dataclass(frozen=True)
class Need:
    """An earlier stage of the same study, whose archive this one takes."""

    stage: str
    # Taken if it has run or is about to; never run on this stage's account.
    optional: bool = False
    # Not taken when all of these inputs are given.
    unless: tuple[str, ...] = ()

    def applies(self, inputs: Collection[str]) -> bool:
        return not (self.unless and all(name in inputs for name in self.unless))


@dataclass(frozen=True)
class Output:
    """A file, named without the study's prefix and family."""

    name: str
    datatype: str
    columns: tuple[str, ...] = ()
    # Shown in the history. The others are hidden there, and linked from the panel.
    main: bool = False
    # May be left unwritten. In Galaxy it is then an empty dataset.
    optional: bool = False

    @property
    def key(self) -> str:
        """Its name in a Galaxy tool."""
        return self.name.replace(".", "_").replace("-", "_")


def table(name: str, *columns: str, main: bool = False, optional: bool = False) -> Output:
    return Output(name, "tabular", columns, main=main, optional=optional)


def figure(stem: str, *, main: bool = False, optional: bool = False) -> tuple[Output, ...]:
    return tuple(
        Output(f"{stem}.{kind}", kind, main=main and kind == "png", optional=optional) for kind in ("png", "pdf", "svg")
    )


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


P = TypeVar("P", bound=Parameters)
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
    requires: frozenset[Evidence] = frozenset()
    # Whether it takes in its needs' figures as well as their results. Such a stage waits for the others to settle,
    # and is stale once one of them is redrawn.
    gathers: bool = False
    parameters: type[P]
    result: type[R]
    outputs: tuple[Output, ...]
    citations: tuple[Citation, ...]
    cost: Cost = Cost()
    example: Example
    # Given the parameters and the names of the inputs, raises the `InputError` that the job would end in.
    # The assistant calls it before any job, so it reads no user's file.
    precheck: Callable[[P, Collection[str]], None] | None = None
    # Given the parameters, the files of `omap fetch` that it would read. Once they change, earlier results are stale.
    fetched: Callable[[P], Collection[Path]] | None = None
    # Reads the inputs, writes the tables and sequences, and returns all that `review` and `present` need.
    compute: "Callable[[Job[P]], R]"
    review: Callable[[R, P], Review]
    # Draws the figures and writes the prose. Only this runs again when the style or the language changes.
    present: "Callable[[R, Page], None]"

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


Settings = TypeVar("Settings", bound=BaseModel)


def validated(kind: type[Settings], values: Mapping[str, Any], *, owner: str) -> Settings:
    """Parse settings, or say which one is wrong and what it may be."""
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        name = ".".join([owner, *map(str, first["loc"][:1])])
        if first["type"] == "extra_forbidden":
            raise InputError("engine.unknown_parameter", name=name, known=list(kind.model_fields)) from None
        if first["type"] == "string_pattern_mismatch" and first["loc"][0] in ("prefix", "family"):
            raise InputError("engine.bad_name", name=name, value=str(first["input"])[:60]) from None
        value = str(first["input"])[:60]
        raise InputError("engine.bad_parameter", name=name, value=value, rule=first["msg"]) from None
