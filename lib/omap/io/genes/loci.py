"""Genes with all their isoforms, as the input files give them, and the count of what had to be repaired."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from omap.core.model import Interval, Strand

_EXAMPLES = 3


class Tally:
    """How often each repair was made, with the first few cases."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.examples: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, code: str, example: object) -> None:
        self.counts[code] += 1
        if len(self.examples[code]) < _EXAMPLES:
            self.examples[code].append(str(example)[:60])


@dataclass(slots=True, kw_only=True, eq=False)
class Isoform:
    transcript_id: str = ""
    protein_id: str = ""
    aliases: list[str] = field(default_factory=list)
    description: str = ""
    chromosome: str = ""
    span: Interval = field(default=Interval(0, 0))
    strand: Strand = "."
    cds: list[Interval] = field(default_factory=list)
    exons: list[Interval] = field(default_factory=list)
    # `None` where the annotation leaves it open.
    phase: int | None = 0
    # The pieces of a trans-spliced CDS in reading order, which their positions do not tell.
    pieces: list[tuple[Interval, Strand]] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)
    protein: str = ""
    bases: str = ""
    # Whether a row of its own, or its gene's, says where it begins and ends.
    is_bounded: bool = True

    @property
    def ids(self) -> list[str]:
        return [self.transcript_id, self.protein_id, *self.aliases]

    @property
    def name(self) -> str:
        return self.transcript_id or self.protein_id

    @property
    def cds_length(self) -> int:
        return sum(end - start + 1 for start, end in self.cds)


@dataclass(slots=True, kw_only=True, eq=False)
class Locus:
    gene_id: str
    aliases: list[str] = field(default_factory=list)
    symbols: list[str] = field(default_factory=list)
    description: str = ""
    span: Interval = field(default=Interval(0, 0))
    isoforms: list[Isoform] = field(default_factory=list)
    # Whether one gene row holds all its isoforms.
    is_bounded: bool = True
    # Whether a database has registered it as a gene of its own, whatever it overlaps.
    is_curated: bool = False

    @property
    def ids(self) -> list[str]:
        return [self.gene_id, *self.aliases]


@dataclass(slots=True, kw_only=True)
class Region:
    """What a file says of one chromosome or scaffold."""

    length: int = 0
    # Its name as a chromosome, where the id is an accession: `1` for `NC_003070.9`.
    nickname: str = ""
    organelle: bool = False


@dataclass(slots=True, kw_only=True)
class Annotation:
    format: str = ""
    loci: list[Locus] = field(default_factory=list)
    regions: dict[str, Region] = field(default_factory=dict)
    species: str = ""
    release: str = ""


@dataclass(slots=True, kw_only=True, eq=False)
class Entry:
    """A record of a protein or CDS file, with what its header says."""

    id: str
    # Other ids of this isoform, the most telling first.
    aliases: list[str] = field(default_factory=list)
    gene_ids: list[str] = field(default_factory=list)
    # NCBI's GeneID, and the record and bases that encode it.
    gene_number: str = ""
    place: tuple[str, Interval] | None = None
    symbols: list[str] = field(default_factory=list)
    description: str = ""
    species: str = ""
    sequence: str = ""
    flags: set[str] = field(default_factory=set)

    @property
    def ids(self) -> list[str]:
        return [self.id, *self.aliases]


def merged(intervals: list[Interval]) -> list[Interval]:
    """In order, with those that touch or overlap made one."""
    joined: list[Interval] = []
    for interval in sorted(intervals):
        if joined and interval.start <= joined[-1].end + 1:
            joined[-1] = Interval(joined[-1].start, max(joined[-1].end, interval.end))
        else:
            joined.append(interval)
    return joined


def split_apart(locus: Locus) -> list[Locus]:
    """Undo a grouping that only suffixes suggested, where the transcripts do not overlap."""
    if len(locus.isoforms) == 1:
        return [locus]
    parts: list[Locus] = []
    for isoform in sorted(locus.isoforms, key=lambda isoform: isoform.span):
        if parts and isoform.span.start <= parts[-1].span.end:
            parts[-1].isoforms.append(isoform)
            parts[-1].span = span_of([parts[-1].span, isoform.span])
        else:
            parts.append(
                replace(locus, gene_id=isoform.name, aliases=[], symbols=[], span=isoform.span, isoforms=[isoform])
            )
    return parts if len(parts) > 1 else [locus]


def span_of(intervals: list[Interval]) -> Interval:
    starts, ends = zip(*intervals, strict=True)
    return Interval(min(starts), max(ends))
