"""Finds a family's members among proteins."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pyhmmer.plan7 import HMM

from omap.algorithms.definition import Definition
from omap.algorithms.domain_search import DomainSearch, Sighting, copies_in
from omap.algorithms.profiles import Hit, Targets
from omap.algorithms.rules import Breach, Rule

# A weaker hit, of which any proteome has dozens by chance, makes no candidate.
_CANDIDATE_EVALUE = 0.1


@dataclass(kw_only=True)
class Evidence:
    """What the search says of one protein."""

    # Of the searched domain that fits best.
    sighting: Sighting
    # The copies of every domain that the rule names.
    hits: list[Hit]
    breach: Breach | None
    # Whether its domain is under the cut-off, and counts on other evidence.
    is_admitted: bool = False

    def admit(self) -> None:
        self.sighting.copies = [self.sighting.best]
        self.hits = sorted((*self.hits, self.sighting.best), key=lambda hit: hit.span)
        self.breach, self.is_admitted = None, True

    def core(self, protein: str, rule: Rule) -> str:
        """From the first of the family's domains to the last."""
        spans = [hit.span for hit in self.hits if hit.domain in rule.defining] or [self.sighting.best.span]
        return protein[min(spans).start - 1 : max(span.end for span in spans)]


@dataclass(kw_only=True)
class Findings:
    candidates: dict[str, Evidence]
    # The last round's profile of each domain, and the rows that it could teach.
    profiles: dict[str, HMM]
    rows: dict[str, list[str]]
    rounds: int

    @property
    def members(self) -> list[str]:
        return [protein for protein, evidence in self.candidates.items() if not evidence.breach]


def find_members(
    definition: Definition, targets: Targets, *, threads: int, known: Mapping[str, Sequence[str]] | None = None
) -> Findings:
    """`known` holds rows of the family's domains from another species, by domain."""
    rule, known = definition.rule, known or {}
    searches = {
        name: DomainSearch(
            definition.models[name], evalue=definition.evalue if name in rule.searched else None, threads=threads
        )
        for name in rule.domains
    }
    seen = {name: searches[name].run(targets, known=known.get(name, ())) for name in rule.searched}
    best: dict[str, Sighting] = {}
    for sightings in seen.values():
        for protein, sighting in sightings.items():
            if sighting.copies or sighting.best.evalue <= max(_CANDIDATE_EVALUE, definition.evalue or 0):
                best[protein] = max(best.get(protein, sighting), sighting, key=_strength)
    shortlist = targets.only(protein for protein in targets.proteins if protein in best)
    seen |= {name: searches[name].run(shortlist, known=known.get(name, ())) for name in searches if name not in seen}
    candidates = {}
    for protein in shortlist.proteins:
        hits = sorted((hit for name in seen for hit in copies_in(seen[name], protein)), key=lambda hit: hit.span)
        breach = rule.breach(Counter(hit.domain for hit in hits))
        candidates[protein] = Evidence(sighting=best[protein], hits=hits, breach=breach)
    return Findings(
        candidates=candidates,
        profiles={name: search.profile for name, search in searches.items()},
        rows={name: DomainSearch.clear_rows(seen[name].values()) for name in rule.defining},
        rounds=max(searches[name].rounds for name in rule.searched),
    )


def _strength(sighting: Sighting) -> tuple[bool, float]:
    return bool(sighting.copies), sighting.best.score
