"""A user's list of gene pairs."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import zip_longest
from pathlib import Path

from omap.core.errors import InputError
from omap.core.messages import some
from omap.io.tables import is_number, read_rows

_HEADING = re.compile(
    r"(?:(?:gene|seq|sequence|id|name|locus|copy|duplicate|paralog(?:ue)?|ortholog(?:ue)?|基因|序列)[ _.-]?){1,2}"
    r"[12ab]?|query|subject|target|first|second",
    re.IGNORECASE,
)


def read_pairs(path: Path, locus: Callable[[str], str], examples: list[str]) -> list[tuple[str, str]]:
    """Pairs in file order, from the two columns that hold the most known ids, such as `examples`.

    `locus` gives the gene of a known id, and nothing for any other text.
    """
    locus = cache(locus)
    rows = read_rows(path)
    found = Counter(column for row in rows for column, cell in enumerate(row) if cell and locus(cell))
    if not found:
        raise InputError("kaks.no_known_pair", theirs=some(cell for row in rows for cell in row[:2]), ours=examples)
    if max(map(len, rows)) < 2:
        raise InputError("kaks.one_id", row=rows[0][0][:60])
    columns = list(zip_longest(*rows, fillvalue=""))
    best, *rest = sorted(range(len(columns)), key=lambda column: -found[column])
    partner = next((column for column in rest if _holds_partners(columns[column], columns[best], locus)), rest[0])
    pairs = list(zip(columns[min(best, partner)], columns[max(best, partner)], strict=True))
    first = next(number for number, pair in enumerate(pairs) if any(cell and locus(cell) for cell in pair))
    # Above the first known id stand titles and a header, but perhaps also pairs whose sequences are both missing.
    shapes = {_shape(cell) for pair in pairs[first:] for cell in pair if cell}
    pairs = [pair for pair in pairs[:first] if _are_ids(pair, shapes)] + pairs[first:]
    for pair in pairs:
        if not all(pair):
            raise InputError("kaks.one_id", row=max(pair)[:60])
    return pairs


def _holds_partners(cells: Sequence[str], genes: Sequence[str], locus: Callable[[str], str]) -> bool:
    """Not a column of the same genes' names or transcripts, nor one of numbers or words."""
    pairs = [(locus(cell), locus(gene)) for cell, gene in zip(cells, genes, strict=True) if cell and gene]
    if known := [pair for pair in pairs if all(pair)]:
        return any(one != other for one, other in known)
    return sum(bool(re.search(r"\d\d", cell)) and not is_number(cell) for cell in cells) >= len(cells) / 2


def _are_ids(pair: tuple[str, str], shapes: set[str]) -> bool:
    if not all(pair) or any(" " in cell or _HEADING.fullmatch(cell) for cell in pair):
        return False
    return any(_shape(cell) in shapes or re.search(r"\d\d", cell) for cell in pair)


def _shape(identifier: str) -> str:
    return re.sub(r"\d+", "0", identifier.casefold())
