"""A stage's files appear whole or not at all, and its manifest last."""

import hashlib
import os
import platform
import shutil
import tempfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from omap.core.messages import Language
from omap.engine.archive import MANIFEST
from omap.engine.declaration import Stage
from omap.engine.job import Page, file_stem
from omap.engine.manifest import Manifest, OutputRecord, Scalar
from omap.engine.outputs import Figure, Output
from omap.engine.parameters import validated
from omap.plot.style import Style, save_figure


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass(frozen=True, kw_only=True)
class Destination:
    """Where a stage's files go, and how they look."""

    folder: Path
    language: Language = "zh"
    style: Style = field(default_factory=Style)
    # What single figures have otherwise, by their stems.
    figures: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    # Galaxy collects files by their declared names, and labels them itself.
    bare_names: bool = False

    def options_of(self, figure: Figure) -> Style:
        values = self.style.model_dump() | dict(self.figures.get(figure.stem, {}))
        return validated(figure.options, values, owner=figure.stem)

    def look_of(self, stage: Stage[Any, Any]) -> dict[str, Scalar]:
        """The style, and then what the stage's figures have otherwise, as `STEM.OPTION`."""
        return self.style.model_dump() | {
            f"{figure.stem}.{name}": getattr(self.options_of(figure), name)
            for figure in stage.figures
            for name in self.figures.get(figure.stem, ())
        }

    def path(self, stem: str, name: str) -> Path:
        return self.folder / (name if self.bare_names or not stem else f"{stem}.{name}")


class Draft:
    """A stage's files, in a scratch folder on the destination's disk until all of them are written."""

    def __init__(self, stage: Stage[Any, Any], destination: Destination) -> None:
        self.stage = stage
        self.destination = destination
        destination.folder.mkdir(parents=True, exist_ok=True)
        clear_abandoned(destination.folder)
        self.folder = Path(tempfile.mkdtemp(prefix=f"{_scratch_prefix()}{os.getpid()}-", dir=destination.folder))
        self.archive = zipfile.ZipFile(
            self.folder / stage.archive_output.name, "w", zipfile.ZIP_DEFLATED, compresslevel=1
        )

    def __enter__(self) -> "Draft":
        return self

    def __exit__(self, *_: object) -> None:
        # An archive that is still open is being thrown away, and its own complaint would hide the reason.
        with suppress(OSError, ValueError):
            self.archive.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def present(self, result: Any, manifest: Manifest) -> None:
        page = Page(
            stage=self.stage.name,
            outputs=self.stage.outputs,
            prefix=manifest.prefix,
            family=manifest.family,
            language=manifest.language,
            folder=self.folder,
            review=manifest,
            warnings=manifest.warnings,
        )
        for figure in self.stage.figures:
            if not figure.when or figure.when(result):
                options = self.destination.options_of(figure)
                with options.applied():
                    save_figure(figure.drawn(result, options), self.folder / figure.stem)
        if self.stage.present:
            self.stage.present(result, page)

    def publish(self, manifest: Manifest) -> Manifest:
        stage, stem = self.stage, file_stem(manifest.prefix, manifest.family)
        written = [output for output in stage.outputs if not output.optional or (self.folder / output.name).exists()]
        manifest.outputs = [self._record(output, stem) for output in written]
        for output in written:
            self.archive.write(self.folder / output.name, output.name)
        text = manifest.model_dump_json(indent=2)
        self.archive.writestr(MANIFEST, text)
        self.archive.close()
        (self.folder / stage.manifest_output.name).write_text(text + "\n", encoding="utf-8")
        for output in (stage.manifest_output, *stage.outputs):
            self.destination.path(stem, output.name).unlink(missing_ok=True)
        for output in (*written, stage.archive_output, stage.manifest_output):
            (self.folder / output.name).replace(self.destination.path(stem, output.name))
        return manifest

    def _record(self, output: Output, stem: str) -> OutputRecord:
        path = self.folder / output.name
        return OutputRecord(
            name=output.name,
            file=f"{stem}.{output.name}".lstrip("."),
            title=self.stage.output_title(output),
            size=path.stat().st_size,
            sha256=sha256_of(path),
        )


def _scratch_prefix() -> str:
    # A cluster's machines share folders, and a process's number means something only on its own.
    return f".omap-{hashlib.sha256(platform.node().encode()).hexdigest()[:8]}-"


def clear_abandoned(folder: Path) -> None:
    """Remove the scratch folders of processes that were killed."""
    for scratch in folder.glob(f"{_scratch_prefix()}[1-9]*-*"):
        try:
            os.kill(int(scratch.name.split("-")[2]), 0)
        except ProcessLookupError:
            shutil.rmtree(scratch, ignore_errors=True)
        except (PermissionError, ValueError, OverflowError):
            continue
