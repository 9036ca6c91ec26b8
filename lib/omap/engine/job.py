"""What a stage is handed: a `Job` to compute with, and a `Page` to present on."""

import hashlib
import json
import re
import zipfile
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from omap.core.messages import Language, Message, say, some
from omap.engine.archive import Archive
from omap.engine.manifest import Citation, Review
from omap.engine.outputs import Output, T, Table
from omap.engine.parameters import Parameters

P = TypeVar("P", bound=Parameters)
K = TypeVar("K")


def file_stem(prefix: str, family: str) -> str:
    """`At.SPL`. A family such as `AP2/ERF` keeps its spelling everywhere but in file names."""
    return ".".join(re.sub(r"[/ ]+", "-", part) for part in (prefix, family) if part)


@dataclass(kw_only=True)
class Workspace:
    stage: str
    outputs: Sequence[Output]
    prefix: str
    family: str
    language: Language
    # Scratch space, removed afterwards. Declared outputs are collected from it.
    folder: Path

    def output(self, name: str) -> Path:
        """Where to write a declared output."""
        if name not in (output.name for output in self.outputs):
            raise KeyError(f"{self.stage} declares no output {name}")
        return self.folder / name

    def write_table(self, table: Table[T], rows: Iterable[T], *, across: Sequence[str] = ()) -> None:
        """`across` are the keys of the rows' mapping, if they have one."""
        table.write(self.output(table.name), rows, across=across)


@dataclass(kw_only=True)
class Job(Workspace, Generic[P]):
    parameters: P
    files: Mapping[str, Sequence[Path]]
    # The archives of the needs that were given, by stage.
    upstream: Mapping[str, Archive]
    # Those of the needs that take many.
    many: Mapping[str, Sequence[Archive]]
    # The stage's archive from other inputs or parameters. What they would not change may be taken over from it.
    earlier: Archive | None = None
    threads: int
    # This stage's archive, open for attachments that are no declared output.
    archive: zipfile.ZipFile
    report_progress: Callable[[Message], None]
    programs: dict[str, str] = field(default_factory=dict)
    citations: list[Citation] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)

    def file(self, name: str) -> Path | None:
        return next(iter(self.files.get(name, ())), None)

    def kept(self, name: str, facts: object, kind: type[K], compute: Callable[[], K]) -> K:
        """A slow step's value. It is taken from the earlier archive if that one had the same `facts`."""
        member = f"kept/{name}.{hashlib.sha256(json.dumps(facts).encode()).hexdigest()}.json"
        adapter = TypeAdapter(kind)
        if self.earlier and self.earlier.has(member):
            with self.earlier.undamaged():
                value = adapter.validate_json(self.earlier.text(member))
        else:
            value = compute()
        self.archive.writestr(member, adapter.dump_json(value))
        return value

    def progress(self, code: str, /, **values: object) -> None:
        self.report_progress(say(code, **values))

    def warn(self, code: str, /, **values: object) -> None:
        self.warnings.append(say(code, **values))

    def warn_of(self, code: str, names: Collection[str], /, *, shown: int = 5, **values: object) -> None:
        """Warn if there are any. The words may give their `count`, and the first few as `names`."""
        if names:
            self.warn(code, count=len(names), names=some(dict.fromkeys(names), shown), **values)

    def used(self, package: str, *citations: Citation, program_version: str = "") -> None:
        """Record a Python distribution, or an outside program with its version, that this run really used."""
        self.programs[package] = program_version or version(package)
        self.citations += [citation for citation in citations if citation not in self.citations]


@dataclass(kw_only=True)
class Page(Workspace):
    review: Review
    warnings: Sequence[Message]

    def text(self, code: str, /, **values: object) -> str:
        return say(code, **values).text(self.language)
