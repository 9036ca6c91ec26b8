"""A family that has no profile: its domain is learned from an alignment, or from some of its proteins."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from omap.algorithms.alignment import GAP, align
from omap.algorithms.definition import USUAL_CUTOFF, Cutoff, DomainModel, Source
from omap.algorithms.profiles import Targets, build_profile
from omap.algorithms.resemblance import Resemblance

# More add nothing to a profile but time.
_MOST_PROTEINS = 100
_LONGEST_PROTEIN = 6000
SHORTEST_CORE = 15
# Two proteins agree at about a tenth of the columns of a wrong alignment.
_CHANCE_AGREEMENT = 0.2
# A protein that shares just a lesser domain with the references covers less of their core.
_CORE_COVERAGE = 0.4
# Scores that fall by this factor from one protein to the next mark the family's edge.
_BREAK = 1.3
_NOISE_BITS = 15


def from_alignment(name: str, rows: Sequence[str]) -> DomainModel | None:
    """All the columns that at least half of the rows fill, as hmmbuild takes them."""
    return _model(name, "alignment", rows, range(len(rows[0])), coverage=0)


def from_proteins(name: str, source: Source, proteins: Mapping[str, str], *, threads: int) -> DomainModel | None:
    """The best conserved stretch of the proteins, if they have one."""
    kin = _largest_kin(sample_of(proteins))
    if len(kin) == 1 < len(proteins):
        return None
    rows = list(align(kin, threads=threads).values())
    return _model(name, source, rows, _core(rows), coverage=_CORE_COVERAGE)


def sample_of(proteins: Mapping[str, str]) -> dict[str, str]:
    step = math.ceil(len(proteins) / _MOST_PROTEINS)
    return {name: proteins[name][:_LONGEST_PROTEIN] for name in sorted(proteins)[::step]}


def _largest_kin(proteins: Mapping[str, str]) -> dict[str, str]:
    """The most proteins that likeness links. A stray one in the profile would bring in its own relatives."""
    resemblance, left, groups = Resemblance(proteins, proteins), set(proteins), []
    while left:
        group = [min(left)]
        left -= {group[0]}
        for name in group:
            alike = resemblance.ranked(name, left) if left else []
            group += alike
            left -= set(alike)
        groups.append(group)
    largest = max(groups, key=len)
    return {name: proteins[name] for name in sorted(largest)}


def natural_cutoff(model: DomainModel, targets: Targets, *, threads: int) -> Cutoff | None:
    """Where the proteome's scores fall most steeply, if they do so anywhere.

    References say nothing of how far their family reaches: MAP kinases resemble a thousand other kinases.
    """
    found = next(targets.search([build_profile(model.name, model.rows)], threads=threads, least_score=_NOISE_BITS))
    best = (max((hit.score for hit in hits if hit.coverage >= model.coverage), default=0) for hits in found.values())
    scores = [*sorted((score for score in best if score >= USUAL_CUTOFF.protein), reverse=True), _NOISE_BITS]
    # The fall after the first protein only parts a reference's own orthologue from the rest.
    falls = [(above / below, above, below) for above, below in pairwise(scores)][len(scores) > 2 :]
    factor, above, below = max(falls, default=(0, 0, 0))
    if below <= _NOISE_BITS:
        return USUAL_CUTOFF if not falls or factor >= _BREAK * USUAL_CUTOFF.protein / _NOISE_BITS else None
    bits = round((above * below) ** 0.5)
    return Cutoff(bits, bits) if factor >= _BREAK else None


def _core(rows: Sequence[str]) -> range:
    """The run of columns in which the rows agree most above chance."""
    if len(rows) == 1:
        return range(len(rows[0]))
    pairs = len(rows) * (len(rows) - 1)
    gains = []
    for column in zip(*rows, strict=True):
        counts = Counter(column)
        filled = 1 - counts.pop(GAP, 0) / len(rows)
        agreement = sum(count * (count - 1) for count in counts.values()) / pairs
        gains.append(agreement - _CHANCE_AGREEMENT * filled)
    best, lowest = (0.0, 0, 0), (0.0, 0)
    for end, total in enumerate(accumulate(gains), 1):
        best = max(best, (total - lowest[0], lowest[1], end))
        lowest = min(lowest, (total, end))
    return range(best[1], best[2])


def _model(name: str, source: Source, rows: Sequence[str], columns: range, *, coverage: float) -> DomainModel | None:
    is_match = [2 * sum(row[column] != GAP for row in rows) >= len(rows) for column in columns]
    if sum(is_match) < SHORTEST_CORE:
        return None
    spelled = (
        "".join(
            letter if match else letter.strip(GAP).lower()
            for letter, match in zip(row[columns.start : columns.stop], is_match, strict=True)
        )
        for row in rows
    )
    return DomainModel(name=name, source=source, rows=[row for row in spelled if row.strip(GAP)], coverage=coverage)
