"""A genome inside a ZIP archive, readable at any place without unpacking.

The sequences stand end to end, in upper case, cut into blocks that are compressed one by one.
"""

import json
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from omap.core.errors import InputError
from omap.core.model import Interval, Strand
from omap.io.fasta import MANY_RECORDS, has_more_records
from omap.io.genes.chromosomes import describe
from omap.io.genes.loci import Region, Tally
from omap.io.text import excerpt, open_text

BLOCK = 2**18
INDEX = "genome/index.json"
MAX_BASES = 50_000_000_000
MAX_SEQUENCES = 5_000_000
_MAX_HEADER = 2**16
_BASES = b"ACGTNRYKMSWBDHV"
# RNA is read as DNA, and the marks of masked or missing bases as N.
_NORMAL = bytes.maketrans(_BASES.lower() + b"UuXx-.*", _BASES + b"TTNNNNN")
_LAYOUT = b" \t\n\v\f\x1a0123456789" + "\ufeff".encode()
_COMPLEMENT = str.maketrans("ACGTRYKMBDHV", "TGCAYRMKVHDB")


def reverse_complement(sequence: str) -> str:
    return sequence.translate(_COMPLEMENT)[::-1]


class Genome:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._places: dict[str, tuple[int, int]] = json.loads(archive.read(INDEX))
        self.lengths = {name: length for name, (_, length) in self._places.items()}
        self._block = lru_cache(maxsize=16)(lambda number: archive.read(f"genome/{number}").decode("ascii"))

    def fetch(self, chromosome: str, interval: Interval, strand: Strand = "+") -> str:
        """The bases of an interval, cut short at the chromosome's ends. Quickest in chromosome order.

        A partial genome has no bases for some of the annotation's chromosomes.
        """
        offset, length = self._places.get(chromosome, (0, 0))
        start, end = offset + max(interval.start - 1, 0), offset + min(interval.end, length)
        if start >= end:
            return ""
        first, skipped = divmod(start, BLOCK)
        bases = self._block(first)[skipped : skipped + end - start]
        if len(bases) < end - start:
            later = range(first + 1, (end - 1) // BLOCK + 1)
            bases += "".join(self._block(number)[: end - number * BLOCK] for number in later)
        return reverse_complement(bases) if strand == "-" else bases


def store_genome(path: Path, archive: zipfile.ZipFile, tally: Tally) -> tuple[dict[str, Region], str]:
    """Copy a FASTA file into the archive, a block at a time. Gives its sequences, and its first header's words."""
    places: dict[str, tuple[int, int]] = {}
    descriptions: dict[str, str] = {}
    pending, name, offset, total = b"", "", 0, 0
    with open_text(path) as text:
        for piece in _pieces(path, text):
            if piece.startswith(">"):
                name, description = _parse_header(path, piece, places)
                descriptions[name], offset = description[:300], total
                places[name] = (offset, 0)
                continue
            bases = _bases_in(path, piece, name)
            pending += bases
            total += len(bases)
            places[name] = (offset, total - offset)
            while len(pending) >= BLOCK:
                archive.writestr(f"genome/{(total - len(pending)) // BLOCK}", pending[:BLOCK])
                pending = pending[BLOCK:]
            if total > MAX_BASES:
                raise InputError("formats.genome_too_large", bases=MAX_BASES, sequences=MAX_SEQUENCES)
    if not total:
        raise InputError("formats.empty", file=path.name)
    archive.writestr(f"genome/{total // BLOCK}", pending)
    archive.writestr(INDEX, json.dumps(places))
    for name, (_, length) in places.items():
        if not length:
            tally.add("empty_sequence", name)
    regions = {name: describe(descriptions[name], length) for name, (_, length) in places.items()}
    return regions, next(iter(descriptions.values()))


def _pieces(path: Path, text: TextIO) -> Iterator[str]:
    """Whole headers, and the text between them in pieces of bounded length, however long its lines are."""
    chunk = text.read(BLOCK)
    if chunk.startswith("##gff-version"):
        # MAKER and others append the genome to its annotation.
        while chunk and "\n>" not in chunk:
            chunk = (more := text.read(BLOCK)) and chunk[-1] + more
        if not chunk:
            raise InputError("formats.not_fasta", file=path.name, start="##gff-version")
        chunk = chunk[chunk.index("\n>") :]
    first = chunk.find(">")
    if first < 0 or chunk[:first].rpartition("\n")[2].strip():
        raise InputError(
            "formats.not_fasta" if chunk.strip() else "formats.empty", file=path.name, start=excerpt(chunk)
        )
    chunk = chunk[first:]
    while chunk:
        position = 0
        while (start := chunk.find(">", position)) >= 0:
            if start > position:
                yield chunk[position:start]
            end = chunk.find("\n", start)
            position = len(chunk) if end < 0 else end
            header = chunk[start:position] + (text.readline(_MAX_HEADER) if end < 0 else "")
            if len(header) >= _MAX_HEADER:
                raise InputError("formats.long_line", file=path.name, limit=_MAX_HEADER)
            yield header
        yield chunk[position:]
        chunk = text.read(BLOCK)


def _parse_header(path: Path, header: str, known: dict[str, tuple[int, int]]) -> tuple[str, str]:
    words = header[1:].split(maxsplit=1)
    if not words:
        raise InputError("formats.no_sequence_name", file=path.name, number=len(known) + 1)
    if words[0] in known:
        raise InputError("formats.repeated_chromosome", name=excerpt(words[0]))
    if len(known) == MAX_SEQUENCES or (len(known) == MANY_RECORDS and has_more_records(path, MAX_SEQUENCES)):
        raise InputError("formats.genome_too_large", bases=MAX_BASES, sequences=MAX_SEQUENCES)
    return words[0], "".join(words[1:]).strip()


def _bases_in(path: Path, piece: str, name: str) -> bytes:
    bases = piece.encode().translate(_NORMAL, _LAYOUT)
    if bases.translate(None, _BASES):
        letter = next(letter for letter in piece if letter.encode().translate(_NORMAL, _LAYOUT).translate(None, _BASES))
        raise InputError("formats.bad_base", file=path.name, name=excerpt(name), letter=ascii(letter))
    return bases
