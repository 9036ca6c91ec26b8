"""What tests of several areas share."""

import os
import shutil
from pathlib import Path

import pytest

from omap.cli.main import main
from omap.io.tables import parse_table

ROOT = Path(__file__).parents[2]
TEST_DATA = ROOT / "tools" / "test-data"
REFERENCE_DATA = Path(os.environ.get("OMAP_REFERENCE_DATA", ROOT.parent / "shared" / "data"))


def reference(name):
    """A file of the public reference data, which is read in place."""
    path = REFERENCE_DATA / name
    if not path.exists():
        pytest.skip(f"the reference file {name} is absent; set OMAP_REFERENCE_DATA")
    return path


def program(name):
    """An oracle or a browser."""
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def omap(*arguments):
    """Run the command in this process, and give its exit status."""
    return main([str(argument) for argument in arguments])


def rows(path):
    return parse_table(Path(path).read_text(encoding="utf-8"))
