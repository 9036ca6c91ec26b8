"""Which lines of a dataset a message asks for."""

import re

from galaxy.agents.omap.understand.tokens import COUNT, number


def lines_in(lower: str) -> tuple[int | None, int | None]:
    """The first line and the number of lines that are asked for."""
    span = re.search(rf"({COUNT}) ?行? ?[-~到至] ?第? ?({COUNT}) ?行", lower) or re.search(
        rf"(?:lines?|rows?) ({COUNT}) ?(?:-|to|through) ?({COUNT})", lower
    )
    if span:
        first, last = sorted(int(number(end)) for end in span.groups())
        return max(first, 1), last - max(first, 1) + 1 or None
    start = re.search(rf"第 ?({COUNT}) ?行|(?:line|row) ({COUNT})", lower)
    rest = lower.replace(start[0], " ") if start else lower
    count = re.search(rf"({COUNT}) ?(?:行|(?:more )?(?:lines|rows))", rest)
    return (
        int(number(start[1] or start[2])) or 1 if start else None,
        int(number(count[1])) or None if count else None,
    )
