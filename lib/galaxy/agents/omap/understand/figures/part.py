"""One part of an order for a figure: the words that are still unread, and the edits that the others came to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic.fields import FieldInfo

from galaxy.agents.omap.understand.figures.lexicon import all_figures, all_options
from galaxy.agents.omap.understand.tokens import Token

# In place of figures' stems.
EVERY = "*"
GROUPS, MOTIFS = "subfamily_colors", "motif_colors"


@dataclass(frozen=True)
class Edit:
    # Empty for all of a figure's own.
    option: str
    value: Any
    # `add` and `remove` are of a list's items, and `step` is in units of the option. `before` and `after`
    # put the other items beside the last one.
    how: Literal["set", "add", "remove", "step", "before", "after", "last"] = "set"
    # With none named, the words may be of something else than a figure.
    is_weak: bool = False
    figures: tuple[str, ...] = ()


class Part:
    """Each rule takes the tokens that it accounts for."""

    def __init__(self, tokens: list[Token], subfamilies: Mapping[str, Sequence[str]]) -> None:
        self.tokens, self.subfamilies = tokens, subfamilies
        self.edits: list[Edit] = []
        words = [one for one in tokens if not one.has("filler")]
        # Of "and the size to 9 in the tree", which has no verb of its own.
        self.ends_a_list = bool(words) and words[0].has("option", "number") and words[-1].has("named_figure")
        self.verbs: set[str] = set()
        self.is_off = self.is_off_used = self.is_unable = False
        self.figures: tuple[str, ...] = ()
        # The options that a word may be of are those of the last figure named.
        self.about: tuple[str, ...] = ()

    def take(self, *kinds: str) -> list[Token]:
        taken = [token for token in self.tokens if token.has(*kinds)]
        self.tokens = [token for token in self.tokens if token not in taken]
        return taken

    def option(self, *names: str) -> str:
        """The first of these options that is named. Its word is taken."""
        for token in self.tokens:
            if name := next((name for name in token.all("option") if name in names), ""):
                self.tokens = [one for one in self.tokens if name not in one.all("option")]
                return name
        return ""

    def is_own(self, option: str) -> bool:
        return any(option in all_figures()[stem][1].settable for stem in self.about if stem != EVERY)

    def field(self, option: str) -> FieldInfo:
        own = (all_figures()[stem][1].settable for stem in self.about if stem != EVERY)
        return next((fields[option] for fields in own if option in fields), all_options()[option])

    def has(self, *kinds: str) -> bool:
        return any(token.has(*kinds) for token in self.tokens)

    def names(self, option: str, *, take: bool = True) -> list[str]:
        found = {token: name for token in self.tokens for own, name in token.all("item") if own == option}
        if found and take:
            self.tokens = [token for token in self.tokens if token not in found and not token.has("group", "motif")]
        return list(found.values())

    def fitting(self, pairs: Sequence[tuple[str, Any]]) -> tuple[str, Any]:
        """Of the options that a word may be of, one that the part's figure has."""
        own = {name for stem in self.about if stem != EVERY for name in all_figures()[stem][1].settable}
        return max(pairs, key=lambda pair: pair[0] in own, default=("", None))
