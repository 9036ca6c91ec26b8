"""Reads the YAML files that ship inside the packages."""

from importlib.resources.abc import Traversable
from typing import Any

import yaml


def read_yaml(file: Traversable) -> Any:
    """With libyaml where PyYAML has it, since the messages and catalogues are read at every start."""
    return yaml.load(file.read_text(encoding="utf-8"), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
