"""The bundle: a study's manifests and results, and the script that reproduces them."""

import shutil
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from omap import __version__
from omap.core.messages import LANGUAGES, say
from omap.engine.archive import MANIFEST, Archive
from omap.engine.job import file_stem
from omap.engine.manifest import OutputRecord
from omap.engine.plan import AnyStage
from omap.stages.report.recipe import FOLDER
from omap.stages.report.result import Recipe

# Figures depend on the fonts at hand, and prose names the input files.
_COMPARISON = f"""status=0
for file in results/*; do
    case "$file" in *.png | *.pdf | *.svg | *.md) continue ;; esac
    cmp "$file" "{FOLDER}/${{file#results/}}" || status=1
done
[ $status = 1 ] || echo "Every table, sequence and tree is the same as in results/."
exit $status
"""


def place_of(output: OutputRecord) -> str:
    # An archive is a user's file, and a name in it must not lead out of the folder.
    return f"results/{Path(output.file.replace(chr(92), '/')).name}"


def write_bundle(path: Path, ran: Sequence[tuple[AnyStage, Archive]], recipe: Recipe) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as bundle:
        hashes = {}
        for stage, archive in ran:
            manifest = archive.manifest
            name = f"{file_stem(manifest.prefix, manifest.family)}.{stage.manifest_output.name}".lstrip(".")
            bundle.writestr(f"manifests/{name}", archive.zip.read(MANIFEST))
            for output in manifest.outputs:
                if not _restates_inputs(stage, output):
                    hashes[place_of(output)] = output.sha256
                    with archive.zip.open(output.name) as source, bundle.open(place_of(output), "w") as copy:
                        shutil.copyfileobj(source, copy)
        bundle.writestr("results.sha256", _checksums(hashes))
        bundle.writestr("inputs.sha256", _checksums(recipe.inputs))
        bundle.mkdir("inputs")
        bundle.writestr("reproduce.sh", _script(recipe))
        readme = say("report.bundle_readme", version=__version__)
        bundle.writestr("README.txt", "\n".join(map(readme.text, LANGUAGES)))


def _restates_inputs(stage: AnyStage, output: OutputRecord) -> bool:
    """A whole genome's sequences and annotation would make the bundle too large to send."""
    bulky = {declared.name for declared in stage.outputs if declared.datatype in ("fasta", "gff3")}
    return stage.scope == "genome" and output.name in bulky


def _checksums(hashes: Mapping[str, str]) -> str:
    return "".join(f"{sha256}  {path}\n" for path, sha256 in hashes.items())


def _script(recipe: Recipe) -> str:
    lines = ["#!/bin/sh", f"# Written by omap-galaxy {__version__}.", "set -e", 'cd "$(dirname "$0")"']
    return "\n".join([*lines, "sha256sum -c inputs.sha256", *recipe.commands, _COMPARISON])
