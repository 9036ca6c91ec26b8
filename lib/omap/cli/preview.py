"""`omap preview`: one figure of an archive as a small PNG. The web server calls this, since it never draws."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from omap.engine.archive import Archive
from omap.engine.preview import preview
from omap.stages import get_stage


def register(subparsers: Any) -> None:
    parser = subparsers.add_parser("preview", description="Reads the appearance, as flat JSON, from standard input.")
    parser.add_argument("archive", type=Path)
    parser.add_argument("figure", help="its stem, such as tree_circular")
    parser.add_argument("--out", type=Path, required=True, metavar="PNG")
    parser.add_argument("--appearance", type=Path, metavar="JSON", help="a file in place of standard input")
    parser.add_argument("--width", type=int, default=900, choices=range(200, 4001), metavar="PIXELS")
    parser.set_defaults(handler=run, coded_errors=True)


def run(arguments: argparse.Namespace) -> None:
    archive = Archive(arguments.archive)
    appearance = json.loads(arguments.appearance.read_bytes() if arguments.appearance else sys.stdin.read())
    stage = get_stage(archive.manifest.stage)
    arguments.out.write_bytes(preview(stage, archive, arguments.figure, appearance, width=arguments.width))
