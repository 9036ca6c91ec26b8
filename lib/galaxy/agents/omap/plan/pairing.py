"""Which annotation goes with which genome, on the evidence of their heads. Any two species have a chromosome 1."""

from collections.abc import Mapping
from enum import IntEnum

from galaxy.agents.omap.history.access import Entry
from galaxy.agents.omap.history.contents import Content, chromosome_key
from omap.core.translate import translate

_FEWEST_EXONS = 4
_COMPLEMENT = str.maketrans("ACGT", "TGCA")


class Fit(IntEnum):
    REFUTED = 0
    NO_EVIDENCE = 1
    # Chr01 and 1.
    NUMBERS = 2
    NAMES = 3
    SPECIES = 4
    # The annotation's coding exons are open reading frames in the genome.
    READS = 5


def fit_of(genome: Content, annotation: Content) -> Fit:
    opens = [
        _is_open(bases[exon.start - 1 : exon.end], exon.strand)
        for exon in annotation.exons
        if len(bases := genome.opening.get(chromosome_key(exon.chromosome), "")) >= exon.end
        if "N" not in bases[exon.start - 1 : exon.end]
    ]
    # By chance about one exon in ten is open, and more in a genome that is rich in G and C.
    if len(opens) >= _FEWEST_EXONS and not 0.5 < sum(opens) / len(opens) < 0.85:
        return Fit.READS if sum(opens) > len(opens) / 2 else Fit.REFUTED
    if genome.species and annotation.species and genome.species != annotation.species:
        return Fit.REFUTED
    if not genome.chromosomes & annotation.chromosomes:
        return Fit.NO_EVIDENCE
    if genome.species and annotation.species:
        return Fit.SPECIES
    return Fit.NAMES if set(genome.names) & set(annotation.names) else Fit.NUMBERS


def best_pairs(fits: Mapping[tuple[Entry, Entry], Fit]) -> list[tuple[Entry, Entry]]:
    """Those of which neither file fits another better. What is left in doubt stays, for the user to choose from."""
    pairs: list[tuple[Entry, Entry]] = []
    for level in sorted(set(fits.values()) - {Fit.REFUTED, Fit.NO_EVIDENCE}, reverse=True):
        taken = {entry for pair in pairs for entry in pair}
        pairs += [pair for pair, fit in fits.items() if fit == level and not taken.intersection(pair)]
    return pairs


def _is_open(bases: str, strand: str) -> bool:
    """In any frame, since many files' phases are wrong. The last codon may be the stop."""
    bases = bases.translate(_COMPLEMENT)[::-1] if strand == "-" else bases
    return any("*" not in translate(bases[frame:-3]) for frame in range(3))
