"""A genome's protein and CDS files, with each record cleaned and its header understood."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from omap.core.errors import InputError
from omap.io.fasta import read_records
from omap.io.genes.headers import parse_header
from omap.io.genes.loci import Entry, Tally
from omap.io.text import excerpt

MAX_NAMESAKES = 100
_NO_BASE = re.compile(r"[^ACGTNRYKMSWBDHV]")


def read_proteins(path: Path, tally: Tally) -> list[Entry]:
    """With no final stop, and `X` for a stop inside."""
    entries = []
    for entry in _entries(path, tally):
        residues = entry.sequence.rstrip("*.")
        if residues != entry.sequence:
            tally.add("final_stop", entry.id)
        if "*" in residues or "." in residues:
            entry.flags.add("internal_stop")
        entry.sequence = residues.replace("*", "X").replace(".", "X").replace("?", "X")
        entries.append(entry)
    return entries


def read_cds_file(path: Path, tally: Tally) -> list[Entry]:
    entries = list(_entries(path, tally))
    for entry in entries:
        entry.sequence = _NO_BASE.sub("N", entry.sequence.rstrip("*.").replace("U", "T"))
    return entries


def _entries(path: Path, tally: Tally) -> Iterator[Entry]:
    seen: set[tuple[str, str, str]] = set()
    first_uses: dict[str, Entry] = {}
    repeats: Counter[str] = Counter()
    for record in read_records(path):
        entry = parse_header(record)
        entry.sequence = record.sequence.upper()
        if entry.sequence != record.sequence:
            tally.add("lower_case", entry.id)
        if "-" in entry.sequence or "~" in entry.sequence:
            tally.add("gaps_removed", entry.id)
            entry.sequence = entry.sequence.replace("-", "").replace("~", "")
        # RefSeq gives the identical proteins of two loci one accession, and tells them apart by their gene.
        identity = (entry.id, "".join(entry.gene_ids[:1]), entry.sequence.rstrip("*."))
        if not identity[2]:
            tally.add("empty_sequence", entry.id)
        elif identity in seen:
            tally.add("repeated_record", entry.id)
        else:
            seen.add(identity)
            first = first_uses.setdefault(entry.id, entry)
            if first is not entry:
                repeats[entry.id] += 1
                if repeats[entry.id] == MAX_NAMESAKES:
                    raise InputError(
                        "formats.one_id_for_all", file=path.name, id=excerpt(entry.id), count=MAX_NAMESAKES
                    )
                tally.add("repeated_id", entry.id)
                first.flags.add("repeated_id")
                entry.flags.add("repeated_id")
            yield entry
