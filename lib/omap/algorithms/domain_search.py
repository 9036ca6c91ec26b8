"""The search for one domain: a first profile, then profiles learned from what it finds."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from omap.algorithms.definition import Cutoff, DomainModel
from omap.algorithms.profiles import Filters, Hit, Targets, build_profile, parse_profile

# A ready-made profile has seen every kingdom, and gains all that it can from one more round. Seeds need longer.
ROUNDS_FROM_PROFILE = 2
ROUNDS_FROM_ROWS = 3
# Only copies that are nearly whole and clear of the cut-off teach the next profile, or it would drift.
WHOLE = 0.7
CLEAR = 0.2
# A hit of this score passes HMMER's usual filters.
_FILTERED_BITS = 20
_ANY_HIT = 5
# Under a high cut-off, a protein with less than this share of it is not even a candidate.
_NEAR_MISS = 0.7
# A cut-off this high does not part the domain from chance, but a family from its nearest relatives.
CLASS_BITS = 50
# An alignment may stop this far short of a signature's ends.
_SIGNATURE_SLACK = 6


@dataclass(kw_only=True)
class Sighting:
    """What the rounds saw of one domain in one protein."""

    # The copies that count, from the N terminus on. Without any, the protein lacks the domain.
    copies: list[Hit] = field(default_factory=list)
    # The strongest hit, whether it counts or not.
    best: Hit
    # The round that first found copies.
    round: int = 0
    # By what share of the cut-off the protein clears it.
    margin: float = 0
    # The domain of the same clan that fits the strongest hit better.
    rival: str = ""
    # Whether the strongest hit is long enough and has the domain's signature.
    is_sound: bool = True

    @property
    def is_faint(self) -> bool:
        """Whether only its score keeps the strongest hit from counting."""
        return not self.copies and self.is_sound and not self.rival


class Clan:
    """Domains that look alike. A stretch of protein belongs to the one whose seeds fit it best."""

    def __init__(self, model: DomainModel) -> None:
        self._own = model.name
        self._profiles = [build_profile(name, rows) for name, rows in model.clan.items()]
        self._claims: dict[str, list[Hit]] = {}

    def meet(self, targets: Targets, proteins: Iterable[str]) -> None:
        new = [protein for protein in proteins if protein not in self._claims]
        self._claims |= {protein: [] for protein in new}
        if new and self._profiles:
            for found in targets.only(new).search(self._profiles, filters="sensitive"):
                for protein, hits in found.items():
                    self._claims[protein] += hits

    def rival(self, protein: str, hit: Hit) -> str:
        """The other domain that the hit belongs to, if any, in a protein that was met."""
        claims = [claim for claim in self._claims[protein] if claim.overlaps(hit)]
        winner = max(claims, key=lambda claim: claim.score, default=hit).domain
        return "" if winner == self._own else winner


class DomainSearch:
    def __init__(self, model: DomainModel, *, evalue: float | None = None, threads: int = 1) -> None:
        self.model = model
        self.evalue = evalue
        self.threads = threads
        self.rounds = 0
        self.profile = parse_profile(model.hmm) if model.hmm else build_profile(model.name, model.rows)
        self.profile.name = model.name
        self._clan = Clan(model)

    def run(self, targets: Targets, *, known: Sequence[str] = (), rounds: int = 0) -> dict[str, Sighting]:
        """`known` are rows of this domain from another species, which join the later profiles."""
        model = self.model
        sightings: dict[str, Sighting] = {}
        # Rows beside a ready-made profile are news to the second round, even if the first finds nothing.
        cutoff, taught = model.own_cutoff or model.cutoff, -1 if model.hmm and model.rows else 0
        for number in range(1, (rounds or (ROUNDS_FROM_PROFILE if model.hmm else ROUNDS_FROM_ROWS)) + 1):
            if number > 1:
                rows = [*known, *self.clear_rows(sightings.values())]
                if len(rows) <= taught:
                    break
                self.profile, cutoff, taught = build_profile(model.name, [*model.rows, *rows]), model.cutoff, len(rows)
            self.rounds = number
            found = self._search(targets, cutoff)
            if number > 1 and model.own_cutoff and model.own_cutoff.protein >= CLASS_BITS:
                cutoff = _keeping_class(model.own_cutoff, found, sightings)
            self._clan.meet(targets, found)
            for protein, hits in found.items():
                sighting = self._weigh(protein, targets.proteins[protein], hits, cutoff)
                sightings[protein] = _merged(sightings[protein], sighting) if protein in sightings else sighting
        return sightings

    @staticmethod
    def clear_rows(sightings: Iterable[Sighting]) -> list[str]:
        return sorted(
            copy.row for seen in sightings if seen.margin >= CLEAR for copy in seen.copies if copy.coverage >= WHOLE
        )

    def _search(self, targets: Targets, cutoff: Cutoff) -> dict[str, list[Hit]]:
        filters: Filters = "sensitive" if cutoff.protein < _FILTERED_BITS else "usual"
        least = _NEAR_MISS * cutoff.copy if cutoff.copy >= CLASS_BITS and self.evalue is None else _ANY_HIT
        return next(targets.search([self.profile], threads=self.threads, least_score=least, filters=filters))

    def _weigh(self, protein: str, sequence: str, hits: list[Hit], cutoff: Cutoff) -> Sighting:
        best = max(hits, key=lambda hit: hit.score)
        own = [hit for hit in hits if is_sound(hit, sequence, self.model) and not self._clan.rival(protein, hit)]
        copies = [hit for hit in own if hit.score >= cutoff.copy]
        margin = sum(copy.score for copy in copies) / cutoff.protein - 1
        if self.evalue is not None:
            sure = [hit for hit in own if hit.evalue <= self.evalue]
            copies = [hit for hit in own if hit in sure or hit in copies] if sure else []
        elif margin < 0:
            copies = []
        return Sighting(
            copies=copies,
            best=best,
            round=self.rounds if copies else 0,
            margin=margin,
            rival=self._clan.rival(protein, best),
            is_sound=is_sound(best, sequence, self.model),
        )


def is_sound(hit: Hit, sequence: str, model: DomainModel) -> bool:
    stretch = sequence[max(hit.span.start - 1 - _SIGNATURE_SLACK, 0) : hit.span.end + _SIGNATURE_SLACK]
    return hit.coverage >= model.coverage and bool(re.search(model.signature, stretch))


def _keeping_class(own: Cutoff, found: Mapping[str, list[Hit]], sightings: Mapping[str, Sighting]) -> Cutoff:
    """A rebuilt profile has another scale, on which a newcomer must do as well as the weakest member so far."""
    scores = (sum(hit.score for hit in hits) for protein, hits in found.items() if copies_in(sightings, protein))
    return Cutoff(max(own.protein, min(scores, default=0)), own.copy)


def _merged(earlier: Sighting, later: Sighting) -> Sighting:
    """A copy stays once it is found, and keeps the stronger of its two alignments."""
    stronger = max(earlier, later, key=lambda sighting: sighting.best.score)
    return Sighting(
        copies=strongest([*earlier.copies, *later.copies]),
        best=stronger.best,
        round=earlier.round or later.round,
        margin=max(earlier.margin, later.margin),
        rival=stronger.rival,
        is_sound=stronger.is_sound,
    )


def strongest(hits: Iterable[Hit]) -> list[Hit]:
    """One hit for each stretch of a protein, from the N terminus on."""
    kept: list[Hit] = []
    for hit in sorted(hits, key=lambda hit: -hit.score):
        if not any(hit.overlaps(other) for other in kept):
            kept.append(hit)
    return sorted(kept, key=lambda hit: hit.span)


def copies_in(sightings: Mapping[str, Sighting], protein: str) -> list[Hit]:
    return sightings[protein].copies if protein in sightings else []
