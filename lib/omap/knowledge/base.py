"""Finds the passages of the knowledge base that answer a question."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from omap.knowledge.forms import Form, denies, form_of, needs_its_kind
from omap.knowledge.index import Index
from omap.knowledge.passages import ASKED_OF_A_FAMILY, Passage, defined, passages
from omap.knowledge.terms import (
    is_content,
    is_essential,
    is_everyday,
    is_name,
    is_of_our_field,
    terms_of,
)

_FITS_IN_DOUBT = 0.65
# A question that has this much of a title is that article's own.
_MOSTLY = 0.5
# It raises the score of an article that is made for the question.
_APT = 1.5
# These ask about the relation of their words, so a text that lacks one of them answers another question.
_EXACTING = ("why", "may", "whether")
# A term in so few passages is theirs.
_RARE = 2
# Whether two things agree is not told by naming both.
_RELATING = ("agre",)
_WHAT_IS = re.compile(
    r"(?i)^what(?:'s| is| are) (?!the (?:diff|best|default|right))|^what does .* (?:mean|stand for)\W*$|^define "
    r"|^(?:什么|啥)[是叫]|(?:是|指的?是?)(?:什么|啥)(?:意思|东西)?\W*$"
)
_DENYING = re.compile(r"\bnot\b|不")


class Thresholds(NamedTuple):
    """The share of a question that one statement must cover. `scripts/accuracy_knowledge.py --sweep` varies each."""

    # The more of a title is asked, the nearer to `titled` is enough.
    plain: float = 0.8
    titled: float = 0.7
    # For why, can I, and yes or no.
    exacting: float = 0.8
    # Of what is asked about a family or a species.
    named: float = 0.5


THRESHOLDS = Thresholds()


@dataclass(frozen=True)
class Hit:
    passage: Passage
    score: float
    coverage: float


def look_up(
    question: str, *, in_doubt: bool = False, analyses: tuple[str, ...] = (), thresholds: Thresholds = THRESHOLDS
) -> list[Hit]:
    """The passages that fit a question, the best first. `in_doubt` asks more of one with no word of our field.

    `analyses` are the words for the stages, which an article that is true of them all need not have.
    """
    terms = terms_of(question)
    in_doubt = in_doubt and not is_of_our_field(question)
    asks_what = asks_what_it_is(question)
    if asks_what and (defining := article_on(terms)):
        return [Hit(defining, 1, 1)]
    if in_doubt and len(set(terms)) < 2:
        return []
    hits, form = [], form_of(question)
    for number, score, _ in _index().search(terms):
        passage = passages()[number]
        own = _put_to(passage, terms, analyses)
        if not own or (asks_what and passage.is_question and not _explains(passage, own)):
            continue
        # Of many passages on collinearity, "What is collinearity?" wants the one whose title asks nothing more.
        asked = max(_share_asked(heading, own) for heading in passage.headings)
        if passage.is_question and _lacks_a_name(passage, own, form, asked):
            continue
        least = thresholds.plain - (thresholds.plain - thresholds.titled) * min(asked / _MOSTLY, 1)
        least = max(least, thresholds.exacting * (form in _EXACTING), _FITS_IN_DOUBT * in_doubt)
        coverage = _coverage(passage, own, form, is_denied=denies(question))
        if coverage >= least and _is_about(passage, own) and _may_answer(passage, own, thresholds.named):
            hits.append(Hit(passage, score * coverage * (1 + asked) * _aptness(passage, own, form), coverage))
    return sorted(hits, key=lambda hit: -hit.score)


def _put_to(passage: Passage, terms: list[str], analyses: tuple[str, ...]) -> list[str]:
    """The terms that this passage has to account for. No article has the very numbers that are weighed."""
    terms = [term for term in terms if not term.isdigit() or term in passage.terms]
    own = [term for term in terms if not (passage.of_any_stage and term in _terms_of_all(analyses))]
    # Without the analyses' words, a question may be left with one that the passage has by chance.
    if own != terms and not any(all(term in each.terms for each in passage.statements) for term in own):
        return []
    # "The WRKY family" is a name, and asks nothing about families.
    is_named = passage.is_question and any(term.startswith("family:") for term in own)
    return [term for term in own if not (is_named and term == "famili")]


def _coverage(passage: Passage, terms: list[str], form: Form, *, is_denied: bool) -> float:
    """By the best of its statements that are of the kind asked for, and have the words that cannot be spared."""
    needed = {term for term in terms if is_essential(term) or term in _RELATING}
    needed |= {term for term in terms if form in _EXACTING and is_content(term)}
    apt = [one for one in passage.statements if form in one.answers or not needs_its_kind(form)]
    if form == "why":
        is_on_a_lack = "why" in passage.forms and all(map(denies, passage.title.en.split(" and ")))
        # A reason for something else may stand in an article on the one thing that is named.
        apt = [one for one in apt if one.own & needed or len(needed & passage.subjects) > 1]
        apt = [one for one in apt if (one.denies if is_denied else not is_on_a_lack)]
    if form == "count" and passage.is_question and form not in passage.forms:
        apt = [one for one in apt if any(f"#{term}" in one.own for term in terms)]
    if form in _EXACTING and not needed and not any(map(is_name, terms)) and len({*terms} & passage.subjects) < 2:
        return 0
    return max((_index().coverage(terms, one.terms) for one in apt if needed <= one.terms), default=0)


def _lacks_a_name(passage: Passage, terms: list[str], form: Form, asked: float) -> bool:
    """Whether WRKY has some trait is not told by an article on the trait. Advice holds for any family or species."""
    is_for_any = form in ("should", "may") or (form in ("how", "other") and asked >= _MOSTLY)
    unnamed = [term for term in terms if is_name(term) and term not in passage.terms]
    # What explains an oddity explains it in any family, but the species may be the oddity.
    is_explained = (
        form == "why" and "why" in passage.forms and asked > 0 and not any("species:" in one for one in unnamed)
    )
    return bool(unnamed) and not (is_for_any or is_explained)


def _aptness(passage: Passage, terms: list[str], form: Form) -> float:
    """A title may ask just such a question, or one of another kind. An article on a family says more than its note."""
    is_named = passage.is_question and passage.is_of_a_family and len(passage.subjects.intersection(terms)) > 1
    if is_named or form in passage.forms or ("none" in terms and "none" in passage.headings[0]):
        return _APT
    return 1 / _APT if "why" in passage.forms else 1


def asks_what_it_is(question: str) -> bool:
    """Of a term, and not of a family or a species."""
    return bool(_WHAT_IS.search(question.strip())) and not any(map(is_name, terms_of(question)))


def article_on(terms: Iterable[str]) -> Passage | None:
    """The one that defines just that."""
    asked = defined(terms)
    return next((one for one in passages() if asked in one.defines), None)


def nearest(question: str) -> Passage | None:
    """The article on a technical term of a question that none answers."""
    terms = terms_of(question)
    ranked = (passages()[match.number] for match in _index().search(terms))
    own = {term for term in terms if is_essential(term)}
    return next((one for one in ranked if one.is_question and not one.is_of_a_family and own & one.headings[0]), None)


def is_a_title(question: str) -> bool:
    """Titles are offered as buttons."""
    return any(question.strip() in (each.title.zh, each.title.en) for each in passages())


@cache
def _index() -> Index:
    return Index([passage.terms for passage in passages()])


@cache
def _terms_of_all(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(term for word in words for term in terms_of(word))


def _share_asked(heading: frozenset[str], terms: list[str]) -> float:
    """A title that shares only "difference" with the question is not what it asks."""
    shared = heading.intersection(terms)
    return len(shared) / len(heading) if any(map(is_essential, shared)) or not any(map(is_essential, terms)) else 0


def _explains(passage: Passage, terms: list[str]) -> bool:
    """Whether it says what this is. The article on the matrix's format has RNA-seq among its words, and does not."""
    asked = defined(terms)
    headed = asked & (passage.headings[0] | passage.headings[1])
    is_its_own = headed == asked or len(headed) > 1 or any(one < asked for one in passage.defines)
    return is_its_own or ("why" not in passage.forms and _has_rare(passage, terms))


def _is_about(passage: Passage, terms: list[str]) -> bool:
    """The article on the instability index speaks of transcription factors, and does not say what they are."""
    own = [term for term in terms if not is_name(term)]
    shared, essential = passage.subjects.intersection(own), [*filter(is_essential, own)]
    is_headed = any(heading.intersection(own) for heading in passage.headings)
    if not own or len(shared) > 1 or (shared.intersection(essential) if essential else is_headed or shared == {*own}):
        return True
    return _has_rare(passage, own)


def _has_rare(passage: Passage, terms: list[str]) -> bool:
    """What hardly another article names is explained in this one, unless it only says that it is not so."""
    rare = {term for term in terms if _index().frequency(term) <= _RARE and not is_everyday(term)}
    clauses = re.split("[,.;，。；]", f"{passage.text.zh} {passage.text.en}")
    return any(rare.intersection(terms_of(one)) for one in clauses if rare and not _DENYING.search(one))


def _may_answer(passage: Passage, terms: list[str], least: float) -> bool:
    """What is said of one species or family is no answer on another."""
    if not is_name(passage.key):
        named = [term for term in terms if term.startswith("family:")]
        return not passage.is_of_a_family or (bool(named) and passage.headings[0].issuperset(named))
    if passage.key in terms:
        return _index().coverage([term for term in terms if not is_name(term)], passage.terms) >= least
    named = [term for term in terms if term.startswith("family:")]
    # With no family named, "which family does this?" must be about what only that family does.
    rest = {term for term in terms if not is_name(term)} - set(terms_of(ASKED_OF_A_FAMILY))
    is_described = len(rest.intersection(passage.terms)) >= max(2, len(rest) - 1)
    # 有没有做盐胁迫 asks for no family.
    is_described &= not {*terms}.isdisjoint(terms_of("family gene protein tf"))
    return passage.key.startswith("family:") and is_described and all(term in passage.terms for term in named)
