"""The knowledge base: articles in `data/articles`, and a passage on each family and species of our tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from pydantic import BaseModel, ConfigDict

from omap.catalogue import Entry, families
from omap.core.messages import Message, say
from omap.knowledge._data import FOLDER, load
from omap.knowledge.background import family_background, family_facts
from omap.knowledge.index import Index
from omap.knowledge.papers import works
from omap.knowledge.plan import genome_advice, profile_advice
from omap.knowledge.species import Source, Species, all_species
from omap.knowledge.terms import family_term, is_name, is_of_our_field, is_technical, species_term, terms_of
from omap.knowledge.wording import joined

# A passage fits if it covers this much of the question.
_FITS, _FITS_IN_DOUBT = 0.47, 0.65
# Less is enough where the question has a technical term of the passage's title.
_FITS_ON_ITS_SUBJECT = 0.3
# What anyone may ask of a family or a species, whose passage then answers.
_ASKED_OF_A_FAMILY = "family gene protein function domain pfam number member subfamily assign feature background"
_ASKED_OF_A_SPECIES = "genome download database version reference chromosome number polyploid diploid latin name 科"
# A title says what its passage is about, and so counts this many times.
_TITLE_WEIGHT = 2


class Article(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    # A title, which is a question, and its answer.
    zh: tuple[str, str]
    en: tuple[str, str]
    # More words that it is asked for by.
    also: str = ""
    # The stage whose tool it links to.
    stage: str = ""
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
    sources: tuple[Source, ...] = ()
    stage: str = ""

    @property
    def is_question(self) -> bool:
        """Whether its title can be asked as it stands."""
        return not is_name(self.key)


@dataclass(frozen=True)
class Hit:
    passage: Passage
    score: float
    coverage: float


def look_up(question: str, *, in_doubt: bool = False) -> list[Hit]:
    """The passages that fit a question, the best first. `in_doubt` asks more of one with no word of our field."""
    terms = terms_of(question)
    in_doubt = in_doubt and not is_of_our_field(question)
    if in_doubt and len(set(terms)) < 2:
        return []
    hits = []
    for number, score, coverage in _index().search(terms):
        passage = passages()[number]
        is_on_it = any(is_technical(term) for heading in passage.headings for term in heading.intersection(terms))
        least = _FITS_IN_DOUBT if in_doubt else _FITS_ON_ITS_SUBJECT if is_on_it else _FITS
        if coverage >= least and _may_answer(passage, terms):
            # Of many passages on collinearity, "What is collinearity?" wants the one whose title asks nothing more.
            asked = max(len(heading.intersection(terms)) / len(heading) for heading in passage.headings)
            hits.append(Hit(passage, score * coverage * (1 + asked), coverage))
    return sorted(hits, key=lambda hit: -hit.score)


@cache
def passages() -> tuple[Passage, ...]:
    return (*_articles(), *map(_family, families()), *map(_species, all_species()))


@cache
def _index() -> Index:
    return Index([passage.terms for passage in passages()])


def _may_answer(passage: Passage, terms: list[str]) -> bool:
    """What is said of one species or family is no answer on another."""
    if not is_name(passage.key) or passage.key in terms:
        return True
    named = [term for term in terms if term.startswith("family:")]
    # With no family named, "which family does this?" must be about what only that family does.
    rest = {term for term in terms if not is_name(term)} - set(terms_of(_ASKED_OF_A_FAMILY))
    is_described = passage.key.startswith("family:") and len(rest.intersection(passage.terms)) >= max(2, len(rest) - 1)
    return is_described and all(term in passage.terms for term in named)


def _articles() -> Iterator[Passage]:
    for file in sorted(file.name for file in (FOLDER / "articles").iterdir()):
        for key, fields in load(f"articles/{file}").items():
            article = Article(**fields)
            title, text = (Message(code=key, zh=zh, en=en) for zh, en in zip(article.zh, article.en, strict=True))
            terms = _terms(title) * _TITLE_WEIGHT + _terms(text) + terms_of(article.also) * _TITLE_WEIGHT
            sources = tuple(works()[paper].source for paper in article.papers)
            headings = (frozenset(terms_of(title.zh)), frozenset(terms_of(title.en)))
            yield Passage(key, title, text, tuple(terms), headings, sources, article.stage)


def _family(entry: Entry) -> Passage:
    facts, term = family_facts().get(entry.key), family_term(entry.key)
    biology = [facts.biology] if facts else []
    sentences = [*([] if facts and facts.paper else biology), *family_background(entry.key), profile_advice(entry)]
    cited = dict.fromkeys([facts.paper, *(paper for _, _, paper in facts.sizes)] if facts else [])
    sources = [works()[paper].source for paper in cited if paper]
    sources += [Source(name=pfam, url=f"https://www.ebi.ac.uk/interpro/entry/pfam/{pfam}/") for pfam in entry.pfam]
    # The sentences that every family shares would match any question on identification.
    terms = [term] * 3 * _TITLE_WEIGHT + [each for text in (entry.name, *biology) for each in _terms(text)]
    terms += terms_of(" ".join([*entry.pfam, _ASKED_OF_A_FAMILY]))
    title = say("knowledge.family", family=entry.key, name=entry.name)
    text = joined(sentences, code=term, separator=" ")
    return Passage(term, title, text, tuple(terms), (frozenset([term]),), tuple(sources), "identify")


def _species(species: Species) -> Passage:
    term = species_term(species)
    terms = [term] * _TITLE_WEIGHT + terms_of(_ASKED_OF_A_SPECIES)
    text = joined(genome_advice(species), code=term, separator=" ")
    return Passage(term, species.title, text, tuple(terms), (frozenset([term]),), (species.source,))


def _terms(message: Message) -> list[str]:
    return terms_of(message.zh) + terms_of(message.en)
