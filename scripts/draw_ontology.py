"""Draws the terms and their parents from go-basic.obo, and the domains' terms from pfam2go.

draw_ontology.py GO.obo PFAM2GO
"""

import lzma
import re
import sys
from pathlib import Path

from omap.io.text import read_lines

DATA = Path(__file__).parents[1] / "lib" / "omap" / "stages" / "function" / "data"


def main(obo: Path, pfam2go: Path) -> None:
    header, *stanzas = "\n".join(line.rstrip() for line in read_lines(obo)).split("\n[Term]\n")
    lines = re.findall(r"data-version: \D*(\S+)", header)
    for stanza in (one for one in stanzas if "is_obsolete: true" not in one):

        def values(tag: str, text: str = stanza) -> str:
            return ",".join(re.findall(rf"^(?:{tag}) (?:GO:0*)?([^!\n]+?)(?: !.*)?$", text, re.MULTILINE))

        cells = (values("id:"), values("namespace:")[0], values("name:"), values("is_a:|relationship: part_of"))
        lines.append("\t".join((*cells, values("alt_id:"))))
    (DATA / "ontology.tsv.xz").write_bytes(lzma.compress("\n".join(lines).encode(), preset=9 | lzma.PRESET_EXTREME))
    pairs = re.findall(r"^Pfam:(PF\d+) .* (GO:\d{7})$", "\n".join(map(str.strip, read_lines(pfam2go))), re.MULTILINE)
    (DATA / "pfam2go.tsv.xz").write_bytes(lzma.compress("\n".join(map("\t".join, pairs)).encode()))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
