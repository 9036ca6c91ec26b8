"""Settles which CDS rows make one protein, and which models make one gene, where an annotation's ids mislead."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, islice, pairwise

from omap.core.model import Interval, Strand
from omap.core.translate import STOP_CODONS, translate
from omap.io.genes.coding import Fetch, is_whole
from omap.io.genes.joining import fits
from omap.io.genes.loci import Isoform, Locus, Tally, merged, span_of

# A slipping ribosome reads a base or two twice, and annotations bridge a frameshift so.
SLIP = 4
_MOST_CHAINS = 64
_MOST_OVERLAPPING_ROWS = 400
# Of the shorter CDS, or of the longer span where there are only positions.
_SAME_CDS, _SAME_SPAN = 0.5, 0.9


def settle_cds(loci: Iterable[Locus], fetch: Fetch | None, tally: Tally) -> list[Locus]:
    """Leave each isoform one coding sequence. Whole ones that only an id tied together become genes of their own."""
    settled = []
    for locus in loci:
        settled.append(locus)
        for isoform in locus.isoforms:
            if len(isoform.cds) < 2 or "exception" in isoform.flags:
                continue
            if not isoform.pieces and any(left.overlap(right) > SLIP for left, right in pairwise(isoform.cds)):
                _choose_chain(isoform, fetch)
                tally.add("alternative_cds", isoform.name)
            parts = _whole_parts(isoform, fetch) if fetch else _encoding_part(isoform)
            if not parts:
                continue
            parts.sort(key=lambda part: (fits(part, isoform.protein), part.cds_length), reverse=True)
            if isoform.is_bounded or not fetch:
                tally.add("several_cds", isoform.name)
            else:
                for part in parts:
                    part.span = span_of(part.cds)
                    part.exons = [exon for exon in isoform.exons if exon.overlap(part.span)]
                    part.span = span_of([part.span, *part.exons])
                settled += [_alone(locus, replace(part, protein="", bases="")) for part in parts[1:]]
            locus.isoforms[locus.isoforms.index(isoform)] = parts[0]
            if not isoform.is_bounded:
                locus.span = span_of([each.span for each in locus.isoforms])
    return settled


def _alone(locus: Locus, isoform: Isoform) -> Locus:
    return replace(locus, aliases=[*locus.aliases], symbols=[*locus.symbols], span=isoform.span, isoforms=[isoform])


def _with_cds(isoform: Isoform, cds: Iterable[Interval], strand: Strand) -> Isoform:
    flags = isoform.flags - {"trans_spliced"}
    return replace(isoform, cds=sorted(cds), strand=strand, phase=0, pieces=[], flags=flags, aliases=[*isoform.aliases])


def _read(chromosome: str, pieces: Sequence[Interval], strand: Strand, fetch: Fetch) -> str:
    """With the stop codon that follows, which GTF leaves out of a CDS."""
    bases = "".join(fetch(chromosome, piece, strand) for piece in pieces)
    last = pieces[-1]
    after = Interval(last.start - 3, last.start - 1) if strand == "-" else Interval(last.end + 1, last.end + 3)
    codon = "" if bases[-3:] in STOP_CODONS else fetch(chromosome, after, strand)
    return bases + codon if codon in STOP_CODONS else bases


def _choose_chain(isoform: Isoform, fetch: Fetch | None) -> None:
    """Rows that overlap are alternatives. The best way through them is taken, or else all that they cover."""
    union, phase = merged(isoform.cds), isoform.phase or 0
    chains = islice(_chains(isoform.cds), _MOST_CHAINS if len(isoform.cds) <= _MOST_OVERLAPPING_ROWS else 0)

    def merit(cds: list[Interval]) -> tuple[object, ...]:
        model = replace(isoform, cds=cds)
        bases = _read(model.chromosome, cds[:: -1 if model.strand == "-" else 1], model.strand, fetch) if fetch else ""
        is_open = "*" not in translate(bases[phase:])[:-1]
        in_frame = (model.cds_length - phase) % 3 == 0
        return fits(model, model.protein), is_whole(bases), is_open, in_frame, cds is not union, model.cds_length

    best = max([*chains, union], key=merit)
    if isoform.exons == union:
        isoform.exons = list(best)
    isoform.cds = best


def _chains(pieces: Sequence[Interval]) -> Iterator[list[Interval]]:
    """Each choice of sorted pieces in which none overlap, and between which no other would fit."""
    if not pieces:
        yield []
        return
    first_end = min(piece.end for piece in pieces)
    for piece in (piece for piece in pieces if piece.start <= first_end):
        yield from ([piece, *rest] for rest in _chains([other for other in pieces if other.start > piece.end]))


def _whole_parts(isoform: Isoform, fetch: Fetch) -> list[Isoform]:
    """The coding sequences that follow each other in it, if one ends at a stop where the next begins with ATG."""
    parts, chromosome = [], isoform.chromosome
    placed = isoform.pieces or [(piece, isoform.strand) for piece in isoform.cds]
    for strand in dict.fromkeys(side for _, side in placed):
        pieces = sorted((piece for piece, side in placed if side == strand), reverse=strand == "-")
        runs, length = [[pieces[0]]], pieces[0].length
        for piece in pieces[1:]:
            start = Interval(piece.end - 2, piece.end) if strand == "-" else Interval(piece.start, piece.start + 2)
            begins = length % 3 == 0 and fetch(chromosome, start, strand) == "ATG"
            if begins and is_whole(_read(chromosome, runs[-1], strand, fetch)):
                runs.append([])
                length = 0
            runs[-1].append(piece)
            length += piece.length
        if isoform.pieces and not all(is_whole(_read(chromosome, run, strand, fetch)) for run in runs):
            return []
        parts += [(run, strand) for run in runs]
    return [_with_cds(isoform, run, strand) for run, strand in parts] if parts[1:] else []


def _encoding_part(isoform: Isoform) -> list[Isoform]:
    """With no genome: the pieces that give the supplied protein, if a gap inside an exon parts them from others."""
    if not isoform.protein or isoform.pieces or fits(isoform, isoform.protein):
        return []
    cds, lengths = isoform.cds, accumulate(piece.length for piece in isoform.cds)
    cuts = [
        place
        for place, ((left, right), length) in enumerate(zip(pairwise(cds), lengths, strict=False), start=1)
        if length % 3 == 0 and any(exon.start <= left.end and right.start <= exon.end for exon in isoform.exons)
    ]
    parts = (_with_cds(isoform, side, isoform.strand) for cut in cuts for side in (cds[:cut], cds[cut:]))
    return [part for part in parts if fits(part, isoform.protein)][:1]


def part_copies(loci: Sequence[Locus]) -> list[Locus]:
    """Transcripts that lie apart under one gene id are copies, if they repeat an id, turn, or flank another gene."""
    starts = defaultdict(list)
    for locus in loci:
        starts[locus.isoforms[0].chromosome].append(locus.span)
    for spans in starts.values():
        spans.sort()

    def is_copy(isoform: Isoform, group: Locus) -> bool:
        if isoform.span.start <= group.span.end:
            return False
        spans = starts[isoform.chromosome]
        after = bisect_right(spans, group.span.end, key=lambda span: span.start)
        return (
            any(other.name == isoform.name for other in group.isoforms)
            or {isoform.strand, group.isoforms[0].strand} == {"+", "-"}
            or any(span.end < isoform.span.start for span in spans[after : after + 10])
        )

    parted = []
    for locus in loci:
        groups: list[Locus] = []
        for isoform in () if locus.is_bounded else sorted(locus.isoforms, key=lambda isoform: isoform.span):
            if not groups or is_copy(isoform, groups[-1]):
                groups.append(_alone(locus, isoform))
            else:
                groups[-1].isoforms.append(isoform)
                groups[-1].span = span_of([groups[-1].span, isoform.span])
        parted += groups if groups[1:] else [locus]
    return parted


def merge_models(loci: Sequence[Locus], tally: Tally) -> list[Locus]:
    """Models that share most of a coding sequence are one gene, under the longest's id, whatever each is called."""
    by_strand = defaultdict(list)
    for locus in loci:
        # With neither a CDS nor a strand, two genes at one place may face each other.
        first = locus.isoforms[0]
        if (first.cds or first.strand != ".") and not (locus.is_curated or first.pieces):
            by_strand[first.chromosome, first.strand].append(locus)
    absorbed = set()
    for pile in (pile for own in by_strand.values() for pile in _piles(own) if pile[1:]):
        # Each is compared with the kept models alone, so that overlaps cannot chain along a tandem array.
        kept: dict[Locus, tuple[list[Interval], Interval]] = {}
        for locus in sorted(pile, key=lambda locus: -max(isoform.cds_length for isoform in locus.isoforms)):
            extent = merged([piece for isoform in locus.isoforms for piece in isoform.cds]), locus.span
            home = next((other for other, its in kept.items() if _is_same(extent, its)), None)
            if home is None:
                kept[locus] = extent
                continue
            tally.add("same_locus", f"{locus.gene_id} → {home.gene_id}")
            absorbed.add(locus)
            home.isoforms += locus.isoforms
            home.aliases += locus.ids
            home.symbols += locus.symbols
    return [locus for locus in loci if locus not in absorbed]


def _piles(loci: Iterable[Locus]) -> list[list[Locus]]:
    piles: list[list[Locus]] = []
    end = 0
    for locus in sorted(loci, key=lambda locus: locus.span.start):
        if not piles or locus.span.start > end:
            piles.append([])
        piles[-1].append(locus)
        end = max(end, locus.span.end)
    return piles


def _is_same(one: tuple[list[Interval], Interval], other: tuple[list[Interval], Interval]) -> bool:
    (cds, span), (other_cds, other_span) = one, other
    if not span.overlap(other_span):
        return False
    if not (cds and other_cds):
        return span.overlap(other_span) >= _SAME_SPAN * max(span.length, other_span.length)
    shared = sum(piece.overlap(its) for piece in cds for its in other_cds)
    return shared >= _SAME_CDS * min(sum(piece.length for piece in own) for own in (cds, other_cds))
