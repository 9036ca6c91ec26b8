"""A ClinVar VCF as a table to look alleles up in. It is kept on disk, since a release has millions of them."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from omap.core.errors import InputError
from omap.core.messages import Message, say
from omap.interpret.annotations import Annotations, Clinical
from omap.interpret.genome import CHROMOSOMES, Stated, chromosome_key, stated_build
from omap.interpret.indels import Change, change_of, is_same_indel
from omap.interpret.result import SIGNIFICANCES
from omap.interpret.vcf import Header, read_batches, read_header

_SLOTS = 2**26
# How far along a repeat an indel is looked for, and how far from a chip's probe.
_SLIDE, _PROBE = 200, 30
_RIGHTMOST = re.compile(r":[gm]\.(?:\d+_)?(\d+)(del|dup|ins)(?![a-z])")


class Entry(NamedTuple):
    """One allele of ClinVar. `start`, `old` and `new` are its `Change`."""

    start: int
    old: str
    new: str
    position: int
    ref: str
    alt: str
    rs: str
    # The start of an indel's rightmost spelling, where its HGVS name tells.
    rightmost: int
    clinical: Clinical


class Lookup(NamedTuple):
    clinical: Clinical | None
    # False where ClinVar may hold the allele all the same.
    is_settled: bool


def is_clinvar(header: Header) -> bool:
    """Whether a VCF is the archive's own, or a part of it, rather than one that was annotated from it."""
    return not header.samples and any(line.lower().startswith("##source=clinvar") for line in header.meta)


class ClinVar:
    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        header = read_header(path)
        self.build: Stated = stated_build(header.meta)
        self.date = next((line[11:21] for line in header.meta if line.startswith("##fileDate=")), "?")
        self._database = database
        # Most positions are not in ClinVar, and this says so without a query.
        self._occupied = bytearray(_SLOTS)
        columns = [*Entry._fields[:-1], *Clinical._fields]
        database.execute(f"CREATE TABLE alleles (chromosome, {', '.join(columns)})")
        if not database.executemany(f"INSERT INTO alleles VALUES (?{',?' * len(columns)})", self._rows(path)).rowcount:
            raise InputError("interpret.not_clinvar", file=path.name)
        database.execute("CREATE INDEX places ON alleles (chromosome, start)")

    def _rows(self, path: Path) -> Iterator[tuple[object, ...]]:
        header = read_header(path)
        for batch, records in read_batches(path, []):
            annotations = Annotations(header, batch)
            for record in records:
                alleles = record.alleles
                for index in range(1, len(alleles)):
                    if clinical := annotations.clinical(record, alleles, index, ""):
                        chromosome, ref, alt = chromosome_key(record.chrom), alleles[0].upper(), alleles[index].upper()
                        change, rs, rightmost = change_of(record.pos, ref, alt), "", 0
                        if len(ref) != len(alt):
                            rs = (record.info.get("RS") or [""])[0] or ""
                            rightmost = _rightmost(change, (record.info.get("CLNHGVS") or [""])[0] or "")
                        self._occupied[hash((chromosome, change.start)) % _SLOTS] = 1
                        yield chromosome, *change, record.pos, ref, alt, rs, rightmost, *clinical

    def at(self, chromosome: str, start: int) -> list[Entry]:
        return self._between(chromosome, start, start) if self._occupied[hash((chromosome, start)) % _SLOTS] else []

    def _between(self, chromosome: str, first: int, last: int) -> list[Entry]:
        query = "SELECT * FROM alleles WHERE chromosome = ? AND start BETWEEN ? AND ?"
        rows = self._database.execute(query, (chromosome, first, last))
        return [Entry._make((*row[1:9], Clinical(*row[9:]))) for row in rows]

    def find(self, chromosome: str, position: int, ref: str, alt: str) -> Lookup:
        chromosome, ref = chromosome_key(chromosome), ref.upper()
        change = change_of(position, ref, alt.upper())
        if clinical := self._exactly(chromosome, change):
            return Lookup(clinical, True)
        if chromosome not in CHROMOSOMES or (change.old + change.new).strip("ACGT"):
            return Lookup(None, False)
        if not (change.old and change.new):
            return self._along_its_repeat(chromosome, change, dict(enumerate(ref.strip("-"), position)))
        if len(change.old) == len(change.new):
            return self._by_its_bases(chromosome, change) if len(change.old) > 1 else Lookup(None, True)
        # An insertion with a deletion can be written as many sets of simpler changes.
        return Lookup(None, False)

    def _exactly(self, chromosome: str, change: Change) -> Clinical | None:
        return next((each.clinical for each in self.at(chromosome, change.start) if each[:3] == change), None)

    def _by_its_bases(self, chromosome: str, change: Change) -> Lookup:
        """A harmless base says nothing of the others."""
        bases = enumerate(zip(change.old, change.new, strict=True), change.start)
        parts = [Change(start, old, new) for start, (old, new) in bases if old != new]
        found = [
            clinical._replace(part=f"{part.start} {part.old}>{part.new}")
            for part in parts
            if (clinical := self._exactly(chromosome, part))
        ]
        worst = min(found, key=lambda each: SIGNIFICANCES.index(each.significance), default=None)
        return Lookup(None if worst and "benign" in worst.significance and len(found) < len(parts) else worst, True)

    def _along_its_repeat(self, chromosome: str, change: Change, known: dict[int, str]) -> Lookup:
        """ClinVar's indels are left-aligned, and its records around one show some of the reference."""
        unit = change.old or change.new
        if known.get(change.start - 1, unit[-1]) != unit[-1]:
            return Lookup(None, True)
        near = self._between(chromosome, change.start - _SLIDE, change.start + len(unit))
        known = {place: base for each in near for place, base in enumerate(each.ref, each.position)} | known
        same = (each for each in near if is_same_indel(Change(*each[:3]), change, known, rightmost=each.rightmost))
        return next((Lookup(each.clinical, True) for each in same), Lookup(None, False))

    def probed(self, chromosome: str, position: int, name: str) -> Entry | None:
        """The one indel that a chip's `D` and `I` can mean: by its rs number, or else by its place."""
        near = self._between(chromosome, position - _PROBE, position + _PROBE)
        indels = [each for each in near if len(each.old) != len(each.new)]
        found = [each for each in indels if f"rs{each.rs}" == name] or [
            each
            for each in indels
            if each.start - 1 <= position <= max(each.start, each.rightmost) and not (each.rs and name[:2] == "rs")
        ]
        return found[0] if len(found) == 1 else None

    def require_build(self, build: Stated) -> None:
        if build and self.build and build != self.build:
            raise InputError("interpret.clinvar_build", clinvar=self.build, sample=build)

    def notes(self, build: Stated, joined: int) -> list[Message]:
        unchecked = [] if build and self.build else [say("interpret.note.clinvar_unchecked")]
        return [say("interpret.note.clinvar", date=self.date, count=joined), *unchecked]


def _rightmost(change: Change, name: str) -> int:
    found = _RIGHTMOST.search(name)
    return int(found[1]) + {"del": 1 - len(change.old), "dup": 1, "ins": 0}[found[2]] if found else 0


@contextmanager
def open_clinvar(path: Path | None) -> Iterator[ClinVar | None]:
    if path is None:
        yield None
        return
    # A database with no name is a temporary file, which SQLite removes.
    with closing(sqlite3.connect("")) as database:
        yield ClinVar(path, database)
