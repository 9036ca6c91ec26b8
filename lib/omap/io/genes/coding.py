"""Reads a gene model's CDS and protein from the genome, settling what the annotation leaves open."""

from collections.abc import Callable

from omap.core.model import Interval, Strand
from omap.core.translate import STOP_CODONS, translate
from omap.io.genes.loci import Isoform, Tally, merged, span_of

Fetch = Callable[[str, Interval, Strand], str]
# Plastids and mitochondria also start at these, ACG being edited to AUG.
_ORGANELLE_STARTS = ("GTG", "TTG", "ACG", "ATT", "ATC", "ATA", "CTG")


def read_cds(isoform: Isoform, fetch: Fetch, tally: Tally) -> str:
    """The bases from the first whole codon on. Mends the isoform's strand, phase and stop codon."""
    strands: tuple[Strand, ...] = ("+", "-") if isoform.strand == "." else (isoform.strand,)
    spliced = {strand: _spliced(isoform, strand, fetch) for strand in strands}
    stated = isoform.phase
    if stated is not None and len(strands) == 1 and not _internal_stops(spliced[isoform.strand][stated:]):
        strand, phase = isoform.strand, stated
    else:
        readings = [(strand, phase) for strand in strands for phase in (0, 1, 2)]
        strand, phase = min(readings, key=lambda reading: _faults(spliced[reading[0]], reading[1]))
        # Another frame overrules a stated one only if it gives a whole gene: else a wrong genome would look mended.
        if stated is not None and not is_whole(spliced[strand][phase:]):
            phase = stated
    if isoform.strand == ".":
        tally.add("strand_inferred", isoform.name)
    elif stated != phase:
        tally.add("phase_inferred" if stated is None else "phase_corrected", isoform.name)
    isoform.strand, isoform.phase = strand, phase
    bases = spliced[strand][phase:]
    return bases + _following_stop(isoform, bases, fetch, tally)


def _spliced(isoform: Isoform, strand: Strand, fetch: Fetch) -> str:
    pieces = isoform.pieces or [(piece, strand) for piece in (isoform.cds[::-1] if strand == "-" else isoform.cds)]
    return "".join([fetch(isoform.chromosome, piece, side) for piece, side in pieces])


def _internal_stops(bases: str) -> int:
    return translate(bases)[:-1].count("*")


def _faults(spliced: str, phase: int) -> tuple[int, int]:
    bases = spliced[phase:]
    return _internal_stops(bases), (not bases.startswith("ATG")) + (not _ends_in_stop(bases))


def _ends_in_stop(bases: str) -> bool:
    return len(bases) % 3 == 0 and bases[-3:] in STOP_CODONS


def is_whole(bases: str) -> bool:
    return bases.startswith("ATG") and _ends_in_stop(bases) and not _internal_stops(bases)


def _following_stop(isoform: Isoform, bases: str, fetch: Fetch, tally: Tally) -> str:
    """Take in a stop codon that stands right after the CDS."""
    if len(bases) % 3 or _ends_in_stop(bases) or isoform.pieces:
        return ""
    forward = isoform.strand == "+"
    last = isoform.cds[-1 if forward else 0]
    after = Interval(last.end + 1, last.end + 3) if forward else Interval(last.start - 3, last.start - 1)
    codon = fetch(isoform.chromosome, after, isoform.strand)
    if codon not in STOP_CODONS:
        return ""
    tally.add("stop_outside_cds", isoform.name)
    isoform.cds[-1 if forward else 0] = span_of([last, after])
    isoform.exons = merged([*isoform.exons, after])
    isoform.span = span_of([isoform.span, after])
    return codon


def protein_of(bases: str, *, organelle: bool = False) -> tuple[str, set[str]]:
    """The protein, with `X` for a stop inside it, and the flags that it earns."""
    residues = translate(bases)
    if organelle and bases.startswith(_ORGANELLE_STARTS):
        residues = "M" + residues[1:]
    flags = set() if residues.startswith("M") and residues.endswith("*") else {"partial"}
    residues = residues.removesuffix("*")
    if "*" in residues:
        flags.add("internal_stop")
    return residues.replace("*", "X"), flags


def coding_part(bases: str, protein: str) -> str:
    """The bases from the protein's first codon to its stop, or nothing if they do not encode it.

    A few residues may differ, as RNA editing makes them. A transcript's UTRs are cut off.
    """
    for phase in (0, 1, 2) if protein else ():
        residues = translate(bases[phase:])
        if 0 <= len(residues) - len(protein) <= 1 and _nearly_equal(residues, protein):
            return bases[phase:]
        # Some programs end a partial protein with a guess at its last, incomplete codon.
        if len(protein) - len(residues) == 1 and residues and protein.startswith(residues):
            return bases[phase:]
        if (start := residues.find(protein)) >= 0:
            end = start + len(protein)
            return bases[phase + 3 * start : phase + 3 * (end + (residues[end : end + 1] == "*"))]
    return ""


def _nearly_equal(residues: str, protein: str) -> bool:
    if residues.startswith(protein):
        return True
    differing = sum(ours != theirs and theirs != "X" for ours, theirs in zip(residues, protein, strict=False))
    return differing <= 1 + len(protein) // 10 and differing < len(protein) / 2
