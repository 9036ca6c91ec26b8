"""Frequency matrices of DNA, in JASPAR's and MEME's text formats."""

import math
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import pairwise

from omap.core.errors import InputError
from omap.io.text import excerpt
from omap.stages.promoter.elements import Element

_JASPAR_ROW = re.compile(r"([ACGTU])?[\s:|\[]*([\d.][-+\d.e\s]*)\]?", re.IGNORECASE)


def is_meme_text(lines: Sequence[str]) -> bool:
    return any(line.startswith("letter-probability") for line in lines)


def is_jaspar(lines: Sequence[str]) -> bool:
    rows = [line for line in lines[:12] if _JASPAR_ROW.fullmatch(line)]
    return len(rows) >= 4 or (bool(rows) and lines[0].startswith(">"))


def meme_matrices(lines: Sequence[str]) -> Iterator[Element]:
    """`lines` are trimmed, and none is empty."""
    title = ""
    for number, line in enumerate(lines):
        if line.startswith("MOTIF"):
            if title:
                raise InputError("promoter.bad_matrix", name=excerpt(title))
            # In MEME's full output the names are followed by `width = …`.
            title = re.sub(r"\s+width\s*=.*", "", line.removeprefix("MOTIF")).strip()
        elif line.startswith("letter-probability"):
            end = next((row for row in range(number + 1, len(lines)) if lines[row][0] not in "0123456789."), None)
            rows = lines[number + 1 : end]
            if rows and len(rows[0].split()) == 20:
                raise InputError("promoter.protein_matrices")
            stated = re.search(r"\bw\s*=\s*(\d{1,9})", line)
            yield _element(title, rows, "pfm-four-columns", width=int(stated[1]) if stated else len(rows))
            title = ""
    if title:
        raise InputError("promoter.bad_matrix", name=excerpt(title))


def jaspar_matrices(lines: Sequence[str]) -> Iterator[Element]:
    """Also a single matrix with no header, as JASPAR's raw download is."""
    if not any(line.startswith(">") for line in lines):
        lines = [">matrix", *lines]
    headers = [number for number, line in enumerate(lines) if line.startswith(">")]
    for first, end in pairwise([*headers, len(lines)]):
        rows = [row.upper().replace("U", "T").replace("[", " [ ").replace("]", " ] ") for row in lines[first + 1 : end]]
        widths = {len(re.findall(r"[\d.][-+\d.E]*", row)) for row in rows}
        if len(rows) != 4 or len(widths) != 1:
            raise InputError("promoter.bad_matrix", name=excerpt(lines[first][1:]))
        yield _element(lines[first][1:].strip() or "matrix", rows, "pfm-four-rows", width=min(widths))


def _element(title: str, rows: Sequence[str], layout: str, *, width: int) -> Element:
    """`MA0021.1 Dof3` is named `Dof3 MA0021.1`: several matrices may share the factor's name.

    Biopython is given one matrix at a time, as it passes over rows that it cannot read, and its reader of whole MEME
    files rounds probabilities to counts.
    """
    from Bio import motifs

    try:
        read = motifs.read(StringIO("\n".join(rows)), layout).counts
        counts = list(zip(*(read[base] for base in "ACGT"), strict=True))
    except (ValueError, KeyError, IndexError, RuntimeError) as error:
        raise InputError("promoter.bad_matrix", name=excerpt(title)) from error
    if not (title and 0 < width == len(counts) and all(min(row) >= 0 and 0 < sum(row) < math.inf for row in counts)):
        raise InputError("promoter.bad_matrix", name=excerpt(title))
    name = " ".join(reversed(title.split()[:2]))
    return Element(name=name, matrix=tuple(tuple(count / sum(row) for count in row) for row in counts))
