"""Draws JASPAR's plant matrices, in per cent, with each factor's family and gene.

draw_matrices.py MATRICES.meme FACTORS.tsv
"""

import lzma
import re
import sys
from pathlib import Path

from omap.io.tables import parse_table
from omap.io.text import read_lines

TARGET = Path(__file__).parents[1] / "lib" / "omap" / "stages" / "network" / "data" / "jaspar.tsv.xz"


def main(meme: Path, table: Path) -> None:
    factors = {row["matrix"]: row for row in parse_table("\n".join(read_lines(table)))}
    lines = []
    for motif in "\n".join(read_lines(meme)).split("\nMOTIF ")[1:]:
        factor = factors[motif.split()[0]]
        shares = " ".join(re.findall(r"^\s*((?:[\d.]+\s+){3}[\d.]+)\s*$", motif, re.MULTILINE)).split()
        cells = (factor["matrix"], factor["name"], factor["family"] or factor["class"], factor["gene"])
        lines.append("\t".join((*cells, " ".join(str(round(100 * float(share))) for share in shares))))
    TARGET.write_bytes(lzma.compress("\n".join(lines).encode()))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
