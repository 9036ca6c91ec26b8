"""What others have published on a family: its biology, and its size in other species. Also what a cis-element does."""

from functools import cache

from pydantic import BaseModel, ConfigDict

from omap.catalogue import find_family
from omap.core.messages import Message, say
from omap.io.markdown import escape
from omap.knowledge._data import load
from omap.knowledge.papers import works
from omap.knowledge.species import species_named
from omap.knowledge.wording import bulleted, joined


class Facts(BaseModel):
    """An entry of `data/families.yml`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    zh: str
    en: str
    paper: str = ""
    sizes: tuple[tuple[str, int, str], ...] = ()

    @property
    def biology(self) -> Message:
        return Message(code="knowledge.biology", zh=self.zh, en=self.en)


@cache
def family_facts() -> dict[str, Facts]:
    """By the catalogue's key."""
    return {key: Facts(**entry) for key, entry in load("families.yml").items()}


def family_background(family: str) -> list[Message]:
    """Sentences in plain text, each ending in its source, whose DOI is also in `values`. None if nothing is sourced."""
    entry = find_family(family)
    facts = family_facts().get(entry.key) if entry else None
    if not entry or not facts:
        return []
    sentences = []
    if facts.paper:
        work = works()[facts.paper]
        sentences.append(say("knowledge.background.biology", text=facts.biology, source=work.text, doi=work.doi))
    for latin, count, paper in facts.sizes:
        work = works()[paper]
        values = {"family": entry.key, "count": count, "source": work.text, "doi": work.doi}
        sentences.append(say("knowledge.background.size", species=species_title(latin), **values))
    return sentences


def background_answer(family: str) -> Message:
    """The same in Markdown, set apart from what a study measured."""
    sentences = [
        Message(code=sentence.code, zh=escape(sentence.zh), en=escape(sentence.en))
        for sentence in family_background(family)
    ]
    if not sentences:
        return say("knowledge.background.unknown", family=escape(family))
    parts = [say("knowledge.background.heading"), bulleted(sentences), say("knowledge.background.caution")]
    return joined(parts, code="knowledge.background")


def element_function(english: str) -> Message:
    """That of a built-in cis-element, whose table is in English."""
    chinese = load("elements.yml")
    parts = (part.partition("bound by ") for part in english.split("; "))
    told = (chinese[bound].format(by.removesuffix(" factors")) if by else chinese[own] for own, bound, by in parts)
    return Message(code="knowledge.element", zh="；".join(told), en=english)


def species_title(name: str) -> Message | str:
    species = species_named(name)
    return species.title if species else escape(name)
