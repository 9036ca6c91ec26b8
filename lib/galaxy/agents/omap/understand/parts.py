"""Where a message may fall into parts, each of which asks for something of its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from galaxy.agents.omap.understand.cues import cue, expand, says
from galaxy.agents.omap.understand.pages import plain

_MOST_CUTS = 6
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|「[^」]*」|《[^》]*》|`[^`]*`|\([^)]*\)|（[^）]*）')
_STOP = r"(?:[,.](?!\w)|[,;](?!\d)|[!?，。；！？\n]|(?<=[一-鿿]) (?=[一-鿿]{2}))"
_BORDER = re.compile(expand(rf"(?:{_STOP}|{{next_wish}})(?: |{_STOP}|{{next_wish}})*"), re.IGNORECASE)


class Cut(NamedTuple):
    head: str
    tail: str
    # What stood between them, as the cues are written.
    link: str

    @property
    def is_linked(self) -> bool:
        """Whether a word says that another wish follows, where a comma may lead to a doubt about the first."""
        return says(self.link, "next_wish") or "再" in self.link or says(plain(self.tail), "purpose")

    @property
    def is_firm(self) -> bool:
        """Whether no question can reach across it, as "how do I find motifs and build a tree" does."""
        is_addressed = cue("strong_lead").match(plain(self.tail))
        return bool(re.search(r"[.!?;\n]", self.link) or says(self.link, "aside_wish") or is_addressed)


def cuts_of(message: str) -> Iterator[Cut]:
    """None where a condition, a delay or another's words may govern what stands beside them."""
    text = plain(message)
    if (
        not text
        or "respectively" in text
        or says(cue("polite_tag").sub("", text), "condition", "hearsay", "deferral", "veto")
    ):
        return
    if cue("polite_opening").match(text) and not says(cue("polite_opening").sub("", text).rstrip("?吗么"), "question"):
        # The mark that ends "could you do this and that?" makes no question of the last part.
        message = message.rstrip("?？吗么 ")
    masked = _QUOTED.sub(lambda found: "_" * len(found[0]), message)
    for border in list(_BORDER.finditer(masked))[:_MOST_CUTS]:
        head, tail = message[: border.start()].strip(), message[border.end() :].strip()
        # "Not the legend", "but 150 in the tree" and "in red on the map" lean on the verb before them.
        if head and tail and not re.match(r"(?i)(?:but )?not |but \d|in \w+ [io]n the ", tail):
            mark = "?" * bool(re.match("[?？]", border[0]))
            yield Cut(head + mark, tail, plain(f"x{border[0]}x")[1:-1])
