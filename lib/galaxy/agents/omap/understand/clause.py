"""A clause of a skeleton, and the moods that it may have."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from galaxy.agents.omap.understand.cues import Kind, is_only, says
from galaxy.agents.omap.understand.mentions import Mention, Setting, verb_of

SYMBOL = re.compile(f"[{''.join(Kind)}]")


class Mood(Enum):
    REQUEST = auto()
    QUESTION = auto()
    REFUSAL = auto()
    # "except the tree"
    EXCEPTION = auto()
    DEFERRAL = auto()
    # A condition, an intention, or somebody else's words.
    SUPPOSITION = auto()
    STATEMENT = auto()
    # Names without a verb. In a list it takes the mood of its neighbours.
    FRAGMENT = auto()


@dataclass(frozen=True)
class Clause:
    text: str
    mentions: tuple[Mention, ...]
    mood: Mood = Mood.STATEMENT
    # It was a question in form: "could you build the tree?"
    polite: bool = False
    # It says why the genes that it names are to be edited.
    is_reason: bool = False
    # It says how things should be, and may not mean that they are to be changed.
    is_unsure: bool = False

    def says(self, *cues: str) -> bool:
        return says(self.text, *cues)

    def all(self, kind: Kind) -> list[Mention]:
        return [mention for mention in self.mentions if mention.kind == kind]

    def has(self, *kinds: Kind) -> bool:
        return any(kind in self.text for kind in kinds)

    def placed(self) -> Iterator[tuple[int, Mention]]:
        """Each mention with the position of its symbol."""
        return zip((symbol.start() for symbol in SYMBOL.finditer(self.text)), self.mentions, strict=True)

    @property
    def typed(self) -> str:
        *pieces, last = SYMBOL.split(self.text)
        typed, end = "", 0
        for piece, mention in zip(pieces, self.mentions, strict=True):
            typed += piece.removesuffix(verb_of(mention)) + mention.text * (mention.start >= end or not mention.end)
            end = max(end, mention.end)
        return typed + last

    @property
    def plain(self) -> bool:
        """Whether every word is one that requests are made of."""
        return is_only(self.text, "filler") or is_only(SYMBOL.sub(" ", self.text), "filler")

    @property
    def settings(self) -> list[Setting]:
        return [setting for mention in self.mentions for setting in mention.settings]

    @property
    def is_narrative(self) -> bool:
        """Whether it tells what was done or said, or how something is liked."""
        is_told = self.mood in (Mood.STATEMENT, Mood.SUPPOSITION, Mood.FRAGMENT) and not self.says("errand")
        is_told = is_told and (self.says("past") or not self.says("condition"))
        return is_told and (
            self.says("past", "hearsay", "opinion", "intention") or bool(self.settings and self.says("complaint"))
        )

    @property
    def is_aside(self) -> bool:
        return self.mood not in (Mood.REQUEST, Mood.QUESTION) and not self.says("errand", "table_question")

    @property
    def emphatic(self) -> bool:
        """Whether it can be nothing but an order. A bare Chinese verb may as well tell of the past, or be a topic."""
        return self.addressed or self.says("softener")

    @property
    def addressed(self) -> bool:
        return self.polite or self.says("strong_lead")
