"""Counts every allele that the samples carry, and keeps the most significant."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from omap.core.messages import Message, say, some
from omap.interpret.annotations import Clinical, is_called_pathogenic, readable, stars_of
from omap.interpret.result import IMPACTS, PATHOGENIC, SIGNIFICANCES, Counts, Variant

MOST_LISTED = 2000
# An allele that nobody has classified is of more interest than one known to be harmless.
_ORDER = [*SIGNIFICANCES[:-3], None, *SIGNIFICANCES[-3:]]
_RANKS = {significance: rank for rank, significance in enumerate(_ORDER)}


@dataclass
class SampleTally:
    name: str | None
    reference: int = 0
    no_call: int = 0
    filtered: int = 0
    not_looked_up: int = 0
    # By type, zygosity, rank of impact and significance.
    alleles: Counter[tuple[str, str | None, int, str | None]] = field(default_factory=Counter)


class Tally:
    def __init__(self, samples: Sequence[str | None]) -> None:
        self.samples = [SampleTally(name) for name in samples]
        self.records = 0
        self.has_effects = False
        self.is_classified = False
        self.filtered_pathogenic = 0
        # The least significant is on top.
        self._listed: list[tuple[int, int, dict[str, Any]]] = []
        self._arrivals = 0
        self._missed: list[str] = []
        # An allele is listed if its rank is below this.
        self.bar = 10**9

    def rank(self, clinical: Clinical | None, impact: int, *, is_filtered: bool) -> int:
        if clinical is None:
            return _RANKS[None] * 1000 + is_filtered * 100 + 40 + impact
        self.filtered_pathogenic += is_filtered and clinical.significance in PATHOGENIC
        stars = stars_of(clinical.review) or 0
        rank = _RANKS[clinical.significance]
        if is_called_pathogenic(clinical.submissions) or "oncogenic" in clinical.oncogenicity.lower():
            rank = min(rank, _RANKS["unassigned"])
        return rank * 1000 + is_filtered * 100 + (4 - stars) * 10 + impact

    def keep(self, rank: int, clinical: Clinical | None, **fields: Any) -> None:
        if clinical:
            fields |= {
                "gene": fields.get("gene") or clinical.gene,
                "significance": clinical.significance,
                "classification": readable(clinical.classification),
                "review_status": readable(clinical.review).replace("&", ","),
                "stars": stars_of(clinical.review),
                "condition": readable(clinical.condition).replace("|", "; "),
                "submissions": readable(clinical.submissions).replace("|", "; "),
                "oncogenicity": readable(clinical.oncogenicity),
                "somatic_impact": readable(clinical.somatic_impact),
                "classified_part": clinical.part,
            }
        self._arrivals += 1
        push = heapq.heappush if len(self._listed) < MOST_LISTED else heapq.heappushpop
        push(self._listed, (-rank, -self._arrivals, fields))
        if len(self._listed) == MOST_LISTED:
            self.bar = -self._listed[0][0]

    def variants(self) -> list[Variant]:
        return [
            Variant(**{name: _shortened(value) for name, value in fields.items() if value != ""})
            for *_, fields in sorted(self._listed, reverse=True)
        ]

    def unlisted(self) -> int:
        return sum(sample.alleles.total() + sample.filtered for sample in self.samples) - len(self._listed)

    def counts(self) -> list[Counts]:
        return [self._counts(sample) for sample in self.samples]

    def _counts(self, sample: SampleTally) -> Counts:
        types, zygosity, impact, significance = totals = [Counter[Any]() for _ in range(4)]
        for key, count in sample.alleles.items():
            for total, value in zip(totals, key, strict=True):
                total[value] += count
        classes = {name or "unclassified": significance[name] for name in (*SIGNIFICANCES, None) if significance[name]}
        return Counts(
            sample=sample.name,
            variants=sample.alleles.total(),
            filtered=sample.filtered,
            reference=sample.reference,
            no_call=sample.no_call,
            not_looked_up=sample.not_looked_up,
            types=dict(types.most_common()),
            zygosity={name: count for name, count in sorted(zygosity.items(), key=str) if name},
            impact={name: impact[rank] for rank, name in enumerate(IMPACTS)} if self.has_effects else None,
            significance=classes if self.is_classified else None,
        )

    def notes(self) -> Iterator[Message]:
        if self.filtered_pathogenic:
            yield say("interpret.note.filtered_pathogenic", count=self.filtered_pathogenic)
        if missed := sum(sample.not_looked_up for sample in self.samples):
            yield say("interpret.note.not_looked_up", count=missed, places=some(self._missed))

    def miss(self, sample: SampleTally, place: str) -> None:
        """Counts an allele that could not be looked up in ClinVar."""
        sample.not_looked_up += 1
        self._missed += [place] if len(self._missed) < 6 else []


def _shortened(value: object) -> object:
    """An insertion may be thousands of bases long, and a common variant's conditions as many letters."""
    return f"{value[:400]}…" if isinstance(value, str) and len(value) > 400 else value
