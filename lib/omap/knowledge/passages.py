"""The knowledge base: articles in `data/articles`, and a passage on each family and species of our tables."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from omap.catalogue import Entry, families
from omap.core.messages import Language, Message, say
from omap.knowledge._data import FOLDER, load
from omap.knowledge.background import family_background, family_facts
from omap.knowledge.forms import Form, denies, form_of, forms_answered
from omap.knowledge.papers import works
from omap.knowledge.plan import genome_advice, profile_advice
from omap.knowledge.species import Source, Species, all_species
from omap.knowledge.terms import (
    family_term,
    is_name,
    species_term,
    terms_of,
    terms_stated,
)
from omap.knowledge.wording import joined

# What anyone may ask of a family or a species, whose passage then answers.
ASKED_OF_A_FAMILY = (
    "family gene protein function domain pfam number member subfamily assign feature background regulate 号"
    " id accession involved process 参与 过程 分 酶"
)
_ASKED_OF_A_SPECIES = "genome download database version reference chromosome number polyploid diploid latin name 科"
# A title says what its passage is about, and so counts this many times.
_TITLE_WEIGHT = 2
_SHORTEST_GIST = 60
_SENTENCE_END = re.compile(r"(?<=。)|(?<=\.) (?=[A-Z])")


class Statement(NamedTuple):
    """A sentence with its title. Words that stand in different sentences are no answer on their relation."""

    terms: frozenset[str]
    answers: frozenset[Form]
    # The terms of the sentence itself, or of a title that asks why.
    own: frozenset[str] = frozenset()
    denies: bool = False


class Article(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    # A title, which is a question, and its answer.
    zh: tuple[str, str]
    en: tuple[str, str]
    # The terms that it explains, besides its title's, parted by commas. Only it answers "What is this?" of them.
    defines: str = ""
    # More words that it is asked for by.
    also: str = ""
    # The stage whose tool it links to.
    stage: str = ""
    # It is as true of one analysis as of another, so a question may name any.
    of_any_stage: bool = False
    # Keys of `data/papers.yml`.
    papers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Passage:
    key: str
    # Both are plain text.
    title: Message
    text: Message
    terms: tuple[str, ...]
    # The terms of its title, in each language.
    headings: tuple[frozenset[str], ...]
    # Those that say what it is about: its title's, and the others that it is asked for by.
    subjects: frozenset[str]
    statements: tuple[Statement, ...]
    sources: tuple[Source, ...] = ()
    stage: str = ""
    of_any_stage: bool = False
    defines: tuple[frozenset[str], ...] = ()

    @property
    def is_question(self) -> bool:
        """Whether its title can be asked as it stands."""
        return not is_name(self.key)

    @cached_property
    def forms(self) -> frozenset[Form]:
        """Those of its title that set it apart from the other articles on its subject."""
        return frozenset(map(form_of, (self.title.zh, self.title.en))) & {"why", "may", "count"}

    @property
    def is_of_a_family(self) -> bool:
        return any(term.startswith("family:") for term in self.headings[0])

    def gist(self, language: Language) -> str:
        """Its first sentence, or two."""
        first, *more = _SENTENCE_END.split(self.text.text(language))
        return first if len(first.encode()) > _SHORTEST_GIST else " ".join([first, *more[:1]])

    def sentence_on(self, terms: set[str], language: Language) -> str:
        """The first that holds them all, if any does."""
        return next((one for one in _SENTENCE_END.split(self.text.text(language)) if terms <= {*terms_of(one)}), "")


@cache
def passages() -> tuple[Passage, ...]:
    return (*_articles(), *map(_family, families()), *map(_species, all_species()))


def defined(terms: Iterable[str]) -> frozenset[str]:
    """A core gene is what "core" means."""
    own = frozenset(terms)
    return own - {"gene", "protein", "file"} or own


def _articles() -> Iterator[Passage]:
    for file in sorted(file.name for file in (FOLDER / "articles").iterdir()):
        for key, fields in load(f"articles/{file}").items():
            article = Article(**fields)
            title, text = (Message(code=key, zh=zh, en=en) for zh, en in zip(article.zh, article.en, strict=True))
            terms = _terms(title) * _TITLE_WEIGHT + _terms(text) + terms_of(article.also) * _TITLE_WEIGHT
            sources = tuple(works()[paper].source for paper in article.papers)
            headings = (frozenset(terms_of(title.zh)), frozenset(terms_of(title.en)))
            defines = tuple(defined(terms_of(term)) for term in article.defines.split(",") if term)
            subjects = frozenset(_terms(title) + terms_of(article.also))
            statements = tuple(
                _statement(each, heading, subjects)
                for heading, body in (article.zh, article.en)
                for each in _SENTENCE_END.split(body)
            )
            yield Passage(
                key,
                title,
                text,
                tuple(terms),
                headings,
                subjects,
                statements,
                sources,
                article.stage,
                article.of_any_stage,
                defines,
            )


def _statement(sentence: str, heading: str, subjects: frozenset[str]) -> Statement:
    said = f"{heading} {sentence}"
    own = subjects if "why" in forms_answered(heading) else frozenset()
    return Statement(
        subjects.union(terms_of(sentence)), forms_answered(said), own.union(terms_stated(sentence)), denies(said)
    )


def _family(entry: Entry) -> Passage:
    facts, term = family_facts().get(entry.key), family_term(entry.key)
    biology = [facts.biology] if facts else []
    sentences = [*([] if facts and facts.paper else biology), *family_background(entry.key), profile_advice(entry)]
    cited = dict.fromkeys([facts.paper, *(paper for _, _, paper in facts.sizes)] if facts else [])
    sources = [works()[paper].source for paper in cited if paper]
    sources += [Source(name=pfam, url=f"https://www.ebi.ac.uk/interpro/entry/pfam/{pfam}/") for pfam in entry.pfam]
    # The sentences that every family shares would match any question on identification.
    terms = [term] * 3 * _TITLE_WEIGHT + [each for text in (entry.name, *biology) for each in _terms(text)]
    terms += terms_of(" ".join([*entry.pfam, ASKED_OF_A_FAMILY]))
    title = say("knowledge.family", family=entry.key, name=entry.name)
    text = joined(sentences, code=term, separator=" ")
    return Passage(
        term,
        title,
        text,
        tuple(terms),
        (frozenset([term]),),
        frozenset(terms),
        (Statement(frozenset(terms), frozenset()),),
        tuple(sources),
        "identify",
    )


def _species(species: Species) -> Passage:
    term = species_term(species)
    terms = [term] * _TITLE_WEIGHT + terms_of(_ASKED_OF_A_SPECIES)
    text = joined(genome_advice(species), code=term, separator=" ")
    return Passage(
        term,
        species.title,
        text,
        tuple(terms),
        (frozenset([term]),),
        frozenset(terms),
        (Statement(frozenset(terms), frozenset()),),
        (species.source,),
    )


def _terms(message: Message) -> list[str]:
    return terms_of(message.zh) + terms_of(message.en)
