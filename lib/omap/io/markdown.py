"""Markdown, in which users' names stay text."""

import re
from collections.abc import Iterable, Sequence


def escape(text: object) -> str:
    # An underscore inside a word, as in most gene ids, is no emphasis.
    return re.sub(r"[\\`*\[\]<>|&~]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(str(text).split()))


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {escape(item)}" for item in items)


def grid(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table. `None` is an empty cell."""
    lines = (columns, ["---"] * len(columns), *rows)
    return "\n".join(f"| {' | '.join('' if cell is None else escape(cell) for cell in line)} |" for line in lines)
