"""Cuts a page of lines out of text of any size, in bounded memory and time."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from omap.core.errors import InputError

LONGEST_LINE = 10_000
LARGEST_PAGE = 1_000_000
# A chromosome on one line is not read to its end just to learn whether another line follows.
_LONGEST_TAIL = 2**25
_SECONDS_TO_SEEK = 30


@dataclass
class Page:
    lines: list[str] = field(default_factory=list)
    cut_lines: list[int] = field(default_factory=list)
    next_line: int | None = None


def page_of(chunks: Iterable[str], *, start_line: int, max_lines: int) -> Page:
    """`chunks` are consecutive pieces of the text, whose lines end in LF."""
    page = Page()
    number, line, length, size = 1, "", 0, 0
    deadline = time.monotonic() + _SECONDS_TO_SEEK

    def finish_line() -> None:
        page.lines.append(line)
        if length > LONGEST_LINE:
            page.cut_lines.append(number)

    for chunk in chunks:
        if number < start_line:
            if time.monotonic() > deadline:
                raise InputError("assistant.too_deep", line=start_line, reached=number)
            skipped = min(chunk.count("\n"), start_line - number)
            number += skipped
            if number < start_line:
                continue
            chunk = chunk.split("\n", skipped)[-1]
        position = 0
        while position < len(chunk):
            if len(page.lines) >= max_lines or size >= LARGEST_PAGE:
                page.next_line = number
                return page
            end = chunk.find("\n", position)
            stop = len(chunk) if end < 0 else end
            line += chunk[position : min(stop, position + LONGEST_LINE - len(line))]
            length += stop - position
            position = stop + 1
            if end >= 0:
                finish_line()
                number, size, line, length = number + 1, size + len(line), "", 0
            elif length > _LONGEST_TAIL:
                finish_line()
                page.next_line = number + 1
                return page
    if length:
        finish_line()
    return page


def count_lines(chunks: Iterable[str]) -> int:
    count, last = 0, "\n"
    deadline = time.monotonic() + _SECONDS_TO_SEEK
    for chunk in filter(None, chunks):
        if time.monotonic() > deadline:
            raise InputError("assistant.too_many_lines", reached=count)
        count, last = count + chunk.count("\n"), chunk[-1]
    return count + (last != "\n")
