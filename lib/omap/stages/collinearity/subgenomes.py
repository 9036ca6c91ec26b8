"""A user's table of chromosomes and their subgenomes."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from omap.core.errors import InputError
from omap.core.messages import some
from omap.core.model import Chromosome
from omap.io.genes.chromosomes import chromosome_key
from omap.io.tables import read_rows

# Sugarcane has about twelve.
MOST_SUBGENOMES = 12
_HEADING = re.compile(r"sub-?genome|基因组", re.IGNORECASE)


def read_subgenomes(path: Path, chromosomes: Sequence[Chromosome]) -> tuple[dict[str, str], list[str]]:
    """The subgenome of each listed chromosome, and the listed names that are no chromosome of ours."""
    by_key = defaultdict(set)
    for chromosome in chromosomes:
        for name in (chromosome.name, chromosome.label):
            by_key[chromosome_key(name)].add(chromosome.name)
    names = {chromosome.name for chromosome in chromosomes}

    def find(cell: str) -> str | None:
        fitting = {cell} if cell in names else by_key.get(chromosome_key(cell), set())
        return min(fitting) if len(fitting) == 1 else None

    listed = [(find(cell), cell, label) for cell, label in _entries(read_rows(path), find)]
    spellings = {label.casefold(): label for name, _, label in reversed(listed) if name and label}
    if not any(name for name, _, _ in listed):
        ours = some(chromosome.name for chromosome in chromosomes)
        raise InputError("collinearity.subgenomes_unknown", theirs=some(cell for _, cell, _ in listed), ours=ours)
    if not 2 <= len(spellings) <= MOST_SUBGENOMES:
        labels = some(sorted(spellings.values()))
        raise InputError("collinearity.subgenome_count", count=len(spellings), names=labels, most=MOST_SUBGENOMES)
    subgenomes: dict[str, str] = {}
    unknown = []
    for found, cell, label in listed:
        subgenome = spellings.get(label.casefold())
        if found and subgenome:
            if subgenomes.setdefault(found, subgenome) != subgenome:
                raise InputError("collinearity.subgenome_twice", name=cell, one=subgenomes[found], other=subgenome)
        # A row above the first of data, with no subgenome in it, is a title or a header.
        elif found or subgenome or subgenomes:
            unknown.append(cell)
    return subgenomes, unknown


def _entries(rows: list[list[str]], find: Callable[[str], str | None]) -> list[tuple[str, str]]:
    """Each chromosome as it is written, and its subgenome."""
    width = max(2, *map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    named = [{find(row[column]) for row in rows} - {None} for column in range(width)]
    # Subgenomes may be numbered like chromosomes, but there are fewer of them.
    names = max(range(width), key=lambda column: len(named[column]))
    data = [row for row in rows if find(row[names])]
    sizes = {column: len({row[column].casefold() for row in data} - {""}) for column in range(width) if column != names}
    # A row for each subgenome, with all its chromosomes.
    if width > 2 and named[1] and named[2] and named[1].isdisjoint(named[2]) and sizes.get(0, len(data)) == len(data):
        return [(cell, row[0]) for row in rows for cell in row[1:] if cell]
    # Of several columns, lengths and serial numbers have more values than the subgenomes.
    fitting = [column for column, size in sizes.items() if 2 <= size <= MOST_SUBGENOMES]
    repeating = [column for column in fitting if sizes[column] < len(data)] or fitting
    headed = [column for column in repeating if any(_HEADING.search(row[column]) for row in rows)]
    if len(headed or repeating) > 1:
        raise InputError("collinearity.subgenome_column", columns=[column + 1 for column in headed or repeating])
    labels = min(headed or repeating or sizes)
    return [(row[names], row[labels]) for row in rows]
