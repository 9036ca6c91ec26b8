"""The Gene Ontology's live terms with their `is_a` and `part_of` parents, and the terms of Pfam's domains."""

import lzma
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

_ASPECTS = {"b": "process", "m": "function", "c": "component"}


class Term(NamedTuple):
    id: str
    aspect: str
    name: str
    parents: tuple[str, ...]


def _lines(name: str) -> list[str]:
    return lzma.decompress((files(__package__) / "data" / name).read_bytes()).decode().split("\n")


def _ids(numbers: str) -> tuple[str, ...]:
    return tuple(f"GO:{number:0>7}" for number in numbers.split(",") if number)


class Ontology:
    def __init__(self) -> None:
        self.release, *lines = _lines("ontology.tsv.xz")
        # Also by the ids that have been merged into them.
        self.terms: dict[str, Term] = {}
        for number, aspect, name, parents, merged in (line.split("\t") for line in lines):
            ids = _ids(f"{number},{merged}")
            self.terms |= dict.fromkeys(ids, Term(ids[0], _ASPECTS[aspect], name, _ids(parents)))
        self._lineage = cache(self._trace)

    def _trace(self, term: str) -> frozenset[str]:
        return frozenset({self.terms[term].id}).union(*map(self._lineage, self.terms[term].parents))

    def with_ancestors(self, terms: Iterable[str]) -> set[str]:
        return set().union(*(self._lineage(term) for term in terms if term in self.terms))

    def most_specific(self, terms: Iterable[str]) -> list[Term]:
        """Without those that another implies, or the three roots, which stand for "unknown"."""
        known = {self.terms[term] for term in terms if term in self.terms}
        implied = self.with_ancestors(parent for term in known for parent in term.parents)
        return sorted(term for term in known if term.id not in implied and term.parents)


@cache
def _by_name() -> tuple[Ontology, dict[str, str]]:
    ontology = Ontology()
    return ontology, {term.name: term.id for term in ontology.terms.values()}


def broader_terms(term: str) -> list[str]:
    """Its ancestors but the roots: their names if it is given by its name, or else their ids."""
    ontology, ids = _by_name()
    lineage = (ontology.terms[one] for one in sorted(ontology.with_ancestors([ids.get(term, term)])))
    return [one.name if term in ids else one.id for one in lineage if one.parents and term not in (one.id, one.name)]


@cache
def domain_terms() -> dict[str, list[str]]:
    """By Pfam accession."""
    terms: dict[str, list[str]] = {}
    for accession, term in (line.split("\t") for line in _lines("pfam2go.tsv.xz")):
        terms.setdefault(accession, []).append(term)
    return terms
