"""A follow-up that only swaps a name, as "same for SPL" does, is the message before it with that name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from galaxy.agents.omap.understand.cues import Kind, covered_by, cue, says
from galaxy.agents.omap.understand.families import prefix_of
from galaxy.agents.omap.understand.figures.lexicon import declared
from galaxy.agents.omap.understand.gene_lists import with_names_completed
from galaxy.agents.omap.understand.mentions import Mention, mentions_in
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.spelling import normalised, respelt
from galaxy.agents.omap.understand.tokens import lowered
from omap.core.messages import Language
from omap.knowledge.species import all_species

# What the message before asked for: jobs, a change of a figure, a file, or an account that is not from the tables.
Errand = Literal["order", "figure", "file", "account"]

_LONGEST = 200
_NAMES = (Kind.FAMILY, Kind.SPECIES, Kind.GENE, Kind.GROUP, Kind.STAGE)
_PREFIX = re.compile(r"(?<![A-Za-z0-9./])[A-Z][a-z]{1,2}(?![A-Za-z0-9,，!/]|\.\w| (?!too|as well)[A-Za-z0-9])")
_LANGUAGES: dict[Language, str] = {"zh": "in_chinese", "en": "in_english"}
_LINK = re.compile(r"[ ,、/&和与及跟]*(?:and |以及)?")


@dataclass(frozen=True)
class FollowUp:
    names: list[Mention]
    # In lower case, with a `|` for each name.
    rest: str
    # The family of "what you did for WRKY".
    model: str = ""

    @classmethod
    def of(cls, query: str) -> "FollowUp | None":
        """None unless it has a name, and a word that leans on the message before."""
        if len(query) > _LONGEST:
            return None
        text, names = _read(_PREFIX.sub(_latin_name, query))
        rest = lowered(text)
        for one in reversed(names):
            rest = f"{rest[: one.start]}|{rest[one.end :]}"
        model = ""
        if (like := cue("as_for_another").search(rest)) and len(_of(names, Kind.FAMILY)) == len(names) == 2:
            model = names.pop(rest.count("|", 0, like.start())).name
            rest = f"{rest[: like.start()]} same {rest[like.end() :]}"
        return cls(names, rest, model) if names and says(rest, "leans_back") and not says(rest, "negation") else None

    @property
    def family(self) -> str:
        return next((one.name for one in _of(self.names, Kind.FAMILY)), "")

    @property
    def is_bare(self) -> bool:
        """Whether it says nothing of what is to be done, but that it is the same."""
        return not self._own_words() or (says(self.rest, "the_same") and not self._own_words("ellipsis_of_order"))

    @property
    def is_short(self) -> bool:
        """Whether it has at most a verb of its own."""
        return not self._own_words("verb", "change", "ellipsis_of_file")

    @property
    def is_doubtful(self) -> bool:
        """ "What about SPL4?" may as well ask about that gene, and 热图呢 where that figure is."""
        if "?" in self.rest and says(self.rest, "the_same") and not says(self.rest, "able_to", "strong_lead"):
            return True
        return says(self.rest, "what_about") and any(one.kind not in (Kind.FAMILY, Kind.SPECIES) for one in self.names)

    @property
    def asks_more(self) -> bool:
        """In "same for NAC, plus the motifs", the motifs take the place of nothing."""
        is_the_same = self.family and says(self.rest, "the_same")
        return bool(is_the_same and _of(self.names, Kind.STAGE)) and says(self.rest, "and_more")

    def whole(self, earlier: str, errand: Errand) -> str | None:
        """None if it says more than the earlier message did, or if it has no new name with one place there."""
        text, old = _read(earlier)
        lower, genes = lowered(text), _of(self.names, Kind.GENE)
        # After a gene is hidden, "add WRKY6" may mean the opposite.
        may_add = genes and errand == "figure" and not says(lower, "drop", "hides")
        words = self._own_words(f"ellipsis_of_{errand}", *(["add"] if may_add else []))
        if errand == "order" and self.asks_more:
            return None
        # To repeat one of several wishes is to leave the others out.
        if words and (re.search(r"[,;] ?\S", lower) or not all(word in lower for word in words)):
            return None
        earlier_names = {one.name for one in old}
        if {one.name for one in self.names} <= earlier_names or self.model not in ("", *earlier_names):
            return None
        swaps = _swaps(self.names, old, text, errand, adds=errand == "figure" and not says(self.rest, "the_same"))
        if swaps is None:
            return None
        added = " ".join(one.text for one in swaps if not one.end)
        for one in sorted((one for one in swaps if one.end), key=lambda one: -one.start):
            gap = " " * bool(re.fullmatch("[A-Za-z0-9]{2}", one.text[-1:] + text[one.end : one.end + 1]))
            text = f"{text[: one.start]}{one.text}{gap}{text[one.end :]}"
        return f"{added}: {text}" if added else text

    def _own_words(self, *cues: str) -> list[str]:
        covered = covered_by(self.rest, "leans_back", "ellipsis", *cues)
        return re.findall(r"\w+", "".join(" " if place in covered else one for place, one in enumerate(self.rest)))


def language_wished(query: str) -> Language | None:
    """Of a message that asks for nothing but the same in that language."""
    text = cue("one_more_of_it").sub("", plain(query))
    return next((language for language, name in _LANGUAGES.items() if cue(name).fullmatch(text)), None)


def _read(query: str) -> tuple[str, list[Mention]]:
    """A figure counts as a stage."""
    text = with_names_completed(respelt(normalised(query)))
    names = [one for one in mentions_in(text) if one.kind in _NAMES]
    for token in (one for one in declared().tokens(text) if one.has("named_figure")):
        touched = [one for one in names if one.start < token.end and token.start < one.end]
        if all(token.start <= one.start and one.end <= token.end for one in touched):
            name = touched[0].name if touched else token.one("named_figure")
            names = [one for one in names if one not in touched]
            names.append(Mention(token.start, token.end, Kind.STAGE, token.text, name))
    typed = (replace(one, text=text[one.start : one.end]) for one in names)
    return text, sorted(typed, key=lambda one: one.start)


def _latin_name(prefix: re.Match[str]) -> str:
    return next((one.latin for one in all_species() if one.prefix == prefix[0]), prefix[0])


def _of(names: Sequence[Mention], kind: Kind) -> list[Mention]:
    return [one for one in names if one.kind == kind]


def _swaps(new: list[Mention], old: list[Mention], text: str, errand: Errand, *, adds: bool) -> list[Mention] | None:
    """Stretches of the earlier text, each with what is to stand there. A name that has no like there ends at 0."""
    swaps: list[Mention] = []
    if _of(old, Kind.GENE) and not (_of(new, Kind.GENE) or len(_of(new, Kind.STAGE)) == len(new)):
        # Its genes are of no other family or species.
        return None
    for kind in (kind for kind in _NAMES if _of(new, kind)):
        likes, typed = _of(old, kind), (" and " if text.isascii() else "和").join(one.text for one in _of(new, kind))
        is_one = len({one.name for one in likes}) == 1
        is_list = all(_LINK.fullmatch(text, one.end, then.start) for one, then in pairwise(likes))
        may_be_added = kind in (Kind.FAMILY, Kind.SPECIES) or (kind, errand) == (Kind.STAGE, "figure")
        if not (is_one or is_list) or not (likes or may_be_added):
            return None
        if not likes:
            swaps.append(Mention(0, 0, kind, typed))
        elif kind in (Kind.GENE, Kind.GROUP) and adds:
            swaps.append(Mention(likes[-1].end, likes[-1].end, kind, (", " if text.isascii() else "、") + typed))
        elif is_list:
            swaps.append(Mention(likes[0].start, likes[-1].end, kind, typed))
        else:
            swaps += [replace(one, text=typed) for one in likes]
    # OsDof names its species too.
    if _of(new, Kind.SPECIES) and not _of(new, Kind.FAMILY):
        swaps += [replace(one, text=one.name) for one in _of(old, Kind.FAMILY) if prefix_of(one.text)]
    if not _of(new, Kind.SPECIES) and any(prefix_of(one.text) for one in _of(new, Kind.FAMILY)):
        swaps += [replace(one, text="") for one in _of(old, Kind.SPECIES)[:1]]
    return swaps
