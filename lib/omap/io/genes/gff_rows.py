"""Collects the rows of a GFF3 or GTF file by the transcript that they belong to, in whatever order they come."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from omap.core.errors import InputError
from omap.core.model import Interval, Strand
from omap.io.genes.attributes import GTF_VALUE, Attributes, as_id, first_of, is_gff3, parse_attributes, unquoted
from omap.io.genes.loci import Region, Tally
from omap.io.text import excerpt

_PARENT = re.compile(r"Parent ?= ?([^;]*)")
_ID = re.compile(r"(?:^|;) ?ID=([^;]*)")
_TRANSCRIPT_ID = re.compile(rf"transcript_id\s+({GTF_VALUE})")
_PROTEIN_ID = re.compile(rf"protein_id[ =]({GTF_VALUE})")
_PIECE_SUFFIX = re.compile(r"[.:_-](?:cds|exon)[.:_-]?\d*$", re.IGNORECASE)
_STRANDS: dict[str, Strand] = {"+": "+", "-": "-", "1": "+", "+1": "+", "-1": "-"}
_PHASES = {"0": 0, "1": 1, "2": 2}
_UTRS = (
    "utr",
    "five_prime_utr",
    "three_prime_utr",
    "5utr",
    "3utr",
    "5'-utr",
    "3'-utr",
    "utr_5",
    "utr_3",
    "utr5",
    "utr3",
)
_PARTS = {"exon": "exon", "stop_codon": "stop", **dict.fromkeys(_UTRS, "utr")}
_MAX_NAMESAKES = 100
_GENES = ("gene", "pseudogene")
# Evidence and signals, which may be most of a file and never hold a CDS.
_NO_HOLDERS = ("match", "match_part", "intron", "codon", "site", "repeat", "repeat_region")
_TRANSCRIPTS = ("rna", "transcript", "gene_segment")

# A chromosome and an id: files that were joined from several runs use an id again on each chromosome.
Key = tuple[str, str]


class Part(NamedTuple):
    kind: str
    interval: Interval
    strand: Strand
    phase: int | None
    protein_id: str
    # The row's own, which the rows of one CDS may share.
    id: str = ""


class Feature(NamedTuple):
    """A gene or transcript row."""

    type: str
    id: str
    interval: Interval
    strand: Strand
    attributes: Attributes


class GffRows:
    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self.format = "GFF3"
        self.genes: defaultdict[Key, list[Feature]] = defaultdict(list)
        self.transcripts: defaultdict[Key, list[Feature]] = defaultdict(list)
        # By their parent.
        self.parts: defaultdict[Key, list[Part]] = defaultdict(list)
        # Of the first CDS row of each parent and protein id.
        self.cds_attributes: dict[tuple[Key, str], Attributes] = {}
        # The keys that stand in for a parent, where rows name none.
        self.parentless: set[Key] = set()
        # Ids of `protein` rows, by their transcript.
        self.products: defaultdict[Key, list[str]] = defaultdict(list)
        self.regions: defaultdict[str, Region] = defaultdict(Region)
        # Rows of other types, such as GeMoMa's `prediction`, until it is known whether a CDS names them as its parent.
        self._others: defaultdict[Key, list[tuple[str, Interval, Strand, str]]] = defaultdict(list)
        self._last_named = ("", "")
        self._last_keys: list[Key] = []

    def add(self, cells: Sequence[str], interval: Interval) -> None:
        chromosome, kind, column = cells[0], cells[2].lower(), cells[8]
        strand = _STRANDS.get(cells[6], ".")
        if kind == "cds":
            found = _PROTEIN_ID.search(column) if "protein_id" in column else None
            own = _ID.search(column)
            protein_id = unquoted(found[1]) if found else ""
            part = Part(kind, interval, strand, _PHASES.get(cells[7]), protein_id, own[1] if own else "")
            for key in self._parents(chromosome, interval, column):
                self.parts[key].append(part)
                if (key, part.protein_id) not in self.cds_attributes:
                    self.cds_attributes[key, part.protein_id] = parse_attributes(column)
        elif kind in _PARTS:
            part = Part(_PARTS[kind], interval, strand, None, "")
            for key in self._parents(chromosome, interval, column):
                self.parts[key].append(part)
        elif kind.endswith(_GENES + _TRANSCRIPTS):
            features, own_key = (
                (self.genes, "gene_id") if kind.endswith(_GENES) else (self.transcripts, "transcript_id")
            )
            attributes = parse_attributes(column)
            keys = ("id", own_key, "name") if is_gff3(column) else (own_key, "id")
            identifier = first_of(attributes, *keys) or _bare_id(column) or _place_name(chromosome, interval)
            namesakes = features[chromosome, identifier]
            namesakes.append(Feature(kind, identifier, interval, strand, attributes))
            if len(namesakes) > _MAX_NAMESAKES and kind in ("gene", "mrna", "transcript"):
                raise InputError("formats.id_overused", id=excerpt(identifier), count=_MAX_NAMESAKES)
        elif kind in ("protein", "polypeptide"):
            attributes = parse_attributes(column)
            self.products[chromosome, first_of(attributes, "derives_from", "parent")].append(first_of(attributes, "id"))
        elif kind in ("region", "chromosome") and interval.start == 1:
            self._add_region(chromosome, interval.end, parse_attributes(column))
        elif not kind.endswith(_NO_HOLDERS) and (own := _ID.search(column) or _TRANSCRIPT_ID.search(column)):
            self._others[chromosome, as_id(unquoted(own[1]))].append((kind, interval, strand, column))

    def adopt_holders(self) -> None:
        """Whatever its type, a row that a CDS names as its parent is a transcript."""
        for key in self._others.keys() & self.parts.keys() - self.transcripts.keys() - self.genes.keys():
            around = [row for row in self._others[key] if any(row[1].overlap(p.interval) for p in self.parts[key])]
            for kind, interval, strand, column in around[:_MAX_NAMESAKES]:
                if is_gff3(column) or kind == "prediction":
                    self.transcripts[key].append(Feature(kind, key[1], interval, strand, parse_attributes(column)))
        self._others.clear()

    def _parents(self, chromosome: str, interval: Interval, column: str) -> list[Key]:
        if found := _PARENT.search(column):
            named = unquoted(found[1])
        elif found := _TRANSCRIPT_ID.search(column):
            named, self.format = unquoted(found[1]), "GTF"
        else:
            named = parse_attributes(column).get("parent", "")
        # The rows of one transcript mostly follow each other.
        if (chromosome, named) != self._last_named:
            self._last_named = chromosome, named
            self._last_keys = [(chromosome, name) for name in dict.fromkeys(map(as_id, named.split(","))) if name]
        if len(self._last_keys) > 1:
            self.tally.add("several_parents", f"{chromosome}:{interval.start}-{interval.end}")
        if self._last_keys:
            return self._last_keys
        key = chromosome, _stand_in(chromosome, interval, column)
        self.parentless.add(key)
        return [key]

    def _add_region(self, chromosome: str, length: int, attributes: Attributes) -> None:
        region = self.regions[chromosome]
        region.length = max(region.length, length)
        compartment = attributes.get("genome", "chromosome")
        if compartment in ("chloroplast", "plastid", "mitochondrion"):
            region.organelle, region.nickname = True, "Mt" if compartment == "mitochondrion" else "Pt"
        elif compartment == "chromosome":
            region.nickname = first_of(attributes, "chromosome", "linkage_group") or region.nickname


def _bare_id(column: str) -> str:
    """AUGUSTUS and BRAKER write an id with no key."""
    word = column.strip(';". ')
    return "" if "=" in word or " " in word else word


def _place_name(chromosome: str, interval: Interval) -> str:
    return as_id(f"{chromosome}_{interval.start}_{interval.end}")


def _stand_in(chromosome: str, interval: Interval, column: str) -> str:
    """What ties together the rows of one CDS that names no parent."""
    attributes = parse_attributes(column)
    own = first_of(attributes, "transcript_id", "id", "protein_id", "name", "gene_id", "locus_tag", "gene")
    return _PIECE_SUFFIX.sub("", own or _bare_id(column)) or _place_name(chromosome, interval)
