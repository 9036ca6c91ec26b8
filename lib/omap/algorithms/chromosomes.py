"""Tells an assembly's chromosomes from its scaffolds."""

import re
from collections.abc import Mapping, Sequence

from omap.core.model import Chromosome

# More than any crop has: hexaploid sweet potato has 90.
MOST_CHROMOSOMES = 120
_NUMBERED = re.compile(r"(?:chr|chromosome|lg)[ _.-]?(?:[a-z]?0*[1-9]\d?[a-z]{0,2}|[ivx]{1,5}|[yzw])", re.IGNORECASE)
# The unplaced scaffolds, joined end to end.
_BIN = re.compile(r"(?:.*(?:chr|chromosome|ch)[ _.-]?)?(?:0+|u|un|unknown)|.*random", re.IGNORECASE)


def chromosomes_among(sequences: Sequence[Chromosome], genes: Mapping[str, int]) -> set[str]:
    """The sequences that are chromosomes: by their names, or else by their size. None in a fragmented assembly."""
    candidates = [sequence for sequence in sequences if not _BIN.fullmatch(sequence.label)]
    longest = max((sequence.length for sequence in candidates), default=0)
    numbered = {sequence.name for sequence in candidates if _NUMBERED.fullmatch(sequence.label)}
    large = {sequence.name for sequence in candidates if sequence.length >= longest / 8}
    total = sum(genes.get(sequence.name, 0) for sequence in candidates)
    for names, least_share in ((numbered, 0.5), (large, 0.8)):
        if 0 < len(names) <= MOST_CHROMOSOMES and sum(genes.get(name, 0) for name in names) >= least_share * total:
            return names
    return set()
