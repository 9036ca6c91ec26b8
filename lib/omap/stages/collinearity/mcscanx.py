"""The `.collinearity` file of MCScanX, which TBtools, SynVisio and others read and write."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from omap.core.errors import InputError
from omap.io.text import read_lines
from omap.stages.collinearity.result import Collinearity

_HEADER = re.compile(r"#+ *Alignment +(\d+) *:(.*)", re.IGNORECASE)
_NUMBER = r"(\d+(?:\.\d*)?(?:[eE](?:-\d+|\+?\d{1,2}))?)"
# Ka and Ks may follow the E-value.
_PAIR = re.compile(rf"(\d+) *- *\d+ *: *(\S+) +(\S+)(?: +{_NUMBER}(?: .*)?)?")
# What a spreadsheet adds. Between tabs, a comma or a semicolon is part of an id, such as PIP1;2.
_FILLERS, _TABBED_FILLERS = re.compile(r'[\s",;]+'), re.compile(r'[\s"]+')


@dataclass
class Alignment:
    """A block as the file gives it."""

    number: int
    score: float = 0
    evalue: float = 0
    stated_pairs: int | None = None
    pairs: list[tuple[str, str, float]] = field(default_factory=list)


def read_collinearity(path: Path) -> list[Alignment]:
    blocks: list[Alignment] = []
    recognised, stray = False, None
    for number, raw in enumerate(read_lines(path), start=1):
        line = (_TABBED_FILLERS if "\t" in raw else _FILLERS).sub(" ", raw).strip()
        if header := _HEADER.match(line):
            stated = {name.lower(): value for name, value in re.findall(rf"(\w+)={_NUMBER}", header[2])}
            count = int(float(stated["n"])) if "n" in stated else None
            blocks.append(
                Alignment(int(header[1]), float(stated.get("score", 0)), float(stated.get("e_value", 0)), count)
            )
        elif pair := _PAIR.fullmatch(line):
            if not blocks or blocks[-1].number != int(pair[1]):
                blocks.append(Alignment(int(pair[1])))
            blocks[-1].pairs.append((pair[2], pair[3], float(pair[4] or 0)))
        elif line.startswith("#"):
            recognised |= "MATCH_SIZE" in line.upper()
        elif line and blocks and not line.startswith("```"):
            raise InputError("collinearity.bad_line", line=number, start=line[:60])
        elif line:
            stray = stray or line
    # MCScanX writes just its parameters when it finds nothing.
    if not blocks and (stray or not recognised):
        raise InputError("collinearity.not_blocks", start=(stray or "")[:60])
    return blocks


def write_collinearity(path: Path, result: Collinearity, parameters: dict[str, float]) -> None:
    path.write_text("".join(f"{line}\n" for line in _lines(result, parameters)), encoding="utf-8")


def _lines(result: Collinearity, parameters: dict[str, float]) -> Iterator[str]:
    genes = {(0, pair.gene_a) for block in result.blocks for pair in block.pairs}
    genes |= {(block.species, pair.gene_b) for block in result.blocks for pair in block.pairs}
    # The format knows no species, and two annotations may both have a `g1`.
    owners = Counter(gene for _, gene in genes | {(0, gene) for gene in result.kinds})
    total = sum(species.genes - species.unplaced for species in result.species)
    yield "############### Parameters ###############"
    yield from (f"# {name}: {value:g}" for name, value in parameters.items())
    yield "############### Statistics ###############"
    yield f"# Number of collinear genes: {len(genes)}, Percentage: {100 * len(genes) / total:.2f}"
    yield f"# Number of all genes: {total}"
    yield "##########################################"
    for block in result.blocks:
        own, other = result.species[0].prefix, result.species[block.species].prefix
        yield (
            f"## Alignment {block.number}: score={block.score:.1f} e_value={block.evalue:.2g} N={len(block.pairs)} "
            f"{own}-{block.chromosome_a}&{other}-{block.chromosome_b} {'minus' if block.inverted else 'plus'}"
        )
        for row, pair in enumerate(block.pairs):
            partner = f"{other}|{pair.gene_b}" if block.species and owners[pair.gene_b] > 1 else pair.gene_b
            yield f"{block.number:3d}-{row:3d}:\t{pair.gene_a}\t{partner}\t{pair.evalue:7.1g}"
