"""Reads genes' GO terms and KEGG numbers from GAF, eggNOG-mapper's and InterProScan's output, or a plain table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from omap.core.errors import InputError
from omap.core.ids import IdIndex
from omap.core.messages import some
from omap.io.head import Fit, Head
from omap.io.tables import read_rows
from omap.io.text import excerpt, read_lines

MOST_ROWS = 10_000_000
_GO = re.compile(r"(?<![a-z0-9])GO[:_：] ?(\d{1,7})(?!\d)", re.IGNORECASE)
_KEGG = re.compile(r"(?<![\w.])(?:(K\d{5})|(?:ko|map)(\d{5}))(?![\w.])")
_GAF_COLUMNS, _WIDE = 15, 10


@dataclass
class Annotation:
    # By gene id.
    go: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    kegg: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    # The ids of the rows that have terms, and fit no gene or several.
    strangers: dict[str, None] = field(default_factory=dict)
    # GAF rows that say what a gene does not do.
    negated: int = 0


def holds_terms(head: Head) -> Fit:
    if head.signed(r"^(?:!gaf-version|#+ ?emapper|#query\w*\tseed_\w*ortholog)"):
        return Fit.SIGNATURE
    lines = [] if head.sequences else [line for line in head.lines[:500] if line.strip() and line[0] not in "#!"]
    annotated = sum(bool(_GO.search(line) or _KEGG.search(line)) for line in lines)
    is_scan = any(re.search(r"\tIPR\d{6}\t", line) for line in lines)
    return (
        Fit.SIGNATURE
        if annotated > (0 if is_scan else len(lines) / 5) and len(head.rows[:1] and head.rows[-1]) > 1
        else Fit.NONE
    )


def read_annotation(path: Path, index: IdIndex) -> Annotation:
    found, find = Annotation(), cache(index.find)
    for count, cells in enumerate(_rows(path)):
        if count > MOST_ROWS:
            raise InputError("function.too_many_rows", file=path.name, limit=MOST_ROWS)
        ids, text = _parts(cells)
        go = {f"GO:{number:0>7}" for number in _GO.findall(text)}
        kegg = {ortholog or f"map{pathway}" for ortholog, pathway in _KEGG.findall(text)}
        if not (go or kegg):
            continue
        gene = next(filter(None, map(find, ids)), None)
        if _is_gaf(cells) and "NOT" in cells[3].upper().split("|"):
            found.negated += 1
        elif gene:
            found.go[gene.gene_id] |= go
            found.kegg[gene.gene_id] |= kegg
        else:
            found.strangers[excerpt(next(iter(ids), "—"))] = None
    if not (found.go or found.strangers):
        raise InputError("function.no_terms", file=path.name)
    if not found.go:
        raise InputError("function.other_genes", file=path.name, theirs=some(found.strangers, 3))
    return found


def _rows(path: Path) -> Iterator[Sequence[str]]:
    """The programs' own output is long, has tabs, and quotes nothing."""
    if any(line.count("\t") >= _WIDE for line in Head.of(path).lines):
        return (line.rstrip("\r\n").split("\t") for line in read_lines(path) if not line.startswith(("!", "#")))
    return iter(read_rows(path, least_columns=2))


def _is_gaf(cells: Sequence[str]) -> bool:
    return len(cells) >= _GAF_COLUMNS and bool(_GO.fullmatch(cells[4])) and cells[8] in ("P", "F", "C")


def _parts(cells: Sequence[str]) -> tuple[list[str], str]:
    """What may name the gene, the likeliest first, and the text that holds its terms."""
    if _is_gaf(cells):
        # Its evidence may cite other terms, and a symbol may be another gene's too.
        return [cells[1], *cells[10].split("|"), cells[2]], cells[4]
    # eggNOG-mapper's second column is another gene, and a table from R begins with the row's number.
    named = [cell for cell in cells[: 1 if len(cells) > _WIDE else 3] if cell and not _GO.search(cell)]
    return named[1:] if named[1:] and named[0].isdecimal() else named, "\t".join(cells)
