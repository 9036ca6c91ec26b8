"""Which lines of a dataset a message asks for."""

import re
from typing import Literal, NamedTuple

from galaxy.agents.omap.understand.cues import cue, says
from galaxy.agents.omap.understand.spelling import normalised
from galaxy.agents.omap.understand.tokens import COUNT, number

_FEW = 10
_LONGEST = 400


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
    count = re.search(rf"({COUNT}) ?(?:行|(?:more )?(?:lines|rows)|more\W*$)", rest)
    count = count or re.search(rf"next ({COUNT})\W*$", rest)
    return (
        int(number(start[1] or start[2])) or 1 if start else None,
        int(number(count[1])) or None if count else None,
    )


class Browsing(NamedTuple):
    """What a message asks of a dataset's lines, besides a stretch of them by number."""

    page: Literal["previous", "first", "last"] | None
    # A page by its number.
    nth: int | None
    # So many lines from the end.
    tail: int | None
    counts: bool
    columns: bool
    # What is left without the words of looking at a file: a file's name, or something that is not understood.
    rest: str

    @property
    def is_asked(self) -> bool:
        return bool(self.page or self.nth or self.tail or self.counts or self.columns)


def plain(query: str) -> str:
    """As the cues are written. A longer message is about something else than a page."""
    return normalised(query).lower() if len(query) <= _LONGEST else ""


def browsing_in(lower: str) -> Browsing:
    tail = cue("last_lines").search(lower)
    size = re.search(COUNT, tail[0]) if tail else None
    is_one = tail and re.search(r"last (?:line|row)$|末行|尾行", tail[0])
    pages: tuple[Literal["previous", "first", "last"], ...] = ("previous", "first", "last")
    return Browsing(
        page=next((name for name in pages if says(lower, f"{name}_page")), None),
        nth=int(number(re.findall(COUNT, nth[0])[0])) if (nth := cue("nth_page").search(lower)) else None,
        tail=(int(number(size[0])) or 1 if size else 1 if is_one else _FEW) if tail else None,
        counts=says(lower, "line_count"),
        columns=says(lower, "column_names"),
        rest=_without_browsing(lower),
    )


def list_start_in(lower: str) -> int:
    """The place in the list of datasets that a message starts from. The first is 0."""
    start = re.search(r"从第 ?(\d{1,9}) ?项|from place (\d{1,9})", lower)
    return max(int(start[1] or start[2]) - 1, 0) if start else 0


def line_words(lower: str) -> list[str]:
    """The words that say which lines or which page."""
    return [found[0] for found in cue("which_lines").finditer(lower)]


def without_lines(lower: str) -> str:
    return cue("which_lines").sub(" ", lower)


def _without_browsing(lower: str) -> str:
    """Only its two ends are trimmed, since a file's name may hold any word."""
    lower = cue("by_number").sub(" ", without_lines(lower))
    around = rf"(?:{cue('around_a_name').pattern}(?![_-]|\.\w)|[\s,:;!?\"'`「」《》]|\.(?!\w))"
    lower = re.sub(rf"^{around}+", "", lower)
    while trimmed := re.search(rf"(?<![_-])(?<!\w\.){around}$|[\s,:;!?.]$", lower):
        lower = lower[: trimmed.start()]
    return lower
