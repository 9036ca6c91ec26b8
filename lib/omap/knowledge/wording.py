"""Puts messages together into one answer."""

from collections.abc import Iterable

from omap.core.messages import Message


def joined(parts: Iterable[Message], *, code: str, separator: str = "\n\n") -> Message:
    parts = list(parts)
    return Message(
        code=code, zh=separator.join(part.zh for part in parts), en=separator.join(part.en for part in parts)
    )


def bulleted(items: Iterable[Message]) -> Message:
    lines = (Message(code=item.code, zh=f"- {item.zh}", en=f"- {item.en}") for item in items)
    return joined(lines, code="knowledge.list", separator="\n")
