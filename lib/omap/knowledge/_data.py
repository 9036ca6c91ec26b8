"""Reads the files in `data/`."""

from importlib.resources import files
from typing import Any

from omap.core.data import read_yaml

FOLDER = files("omap.knowledge") / "data"


def load(name: str) -> Any:
    return read_yaml(FOLDER / name)
