"""DIAMOND in place of the built-in protein search, through its files."""

from pathlib import Path

import numpy as np

from omap.core.errors import ResourceError
from omap.core.programs import run_program
from omap.io.fasta import write_fasta
from omap.stages.collinearity.homology import Hits
from omap.stages.collinearity.matching import GeneOrder, Rules
from omap.stages.collinearity.result import PROXIMAL


def diamond_version() -> str:
    return _run("version").split()[-1]


def diamond_search(one: GeneOrder, other: GeneOrder, limits: tuple[int, int], *, rules: Rules, folder: Path) -> Hits:
    # Beyond the best hits, a gene's neighbours are wanted.
    rows = _blastp(one, other, limits[0] + 2 * PROXIMAL, rules, folder)
    if other is one:
        rows = [(min(a, b), max(a, b), bits, evalue) for a, b, bits, evalue in rows if a != b]
    else:
        rows += [(a, b, bits, evalue) for b, a, bits, evalue in _blastp(other, one, limits[1], rules, folder)]
    best = {row[:2]: row for row in sorted(rows)}
    a, b, bits, evalue = np.array(list(best.values())).reshape(-1, 4).T
    return Hits(a.astype(np.int64), b.astype(np.int64), bits, evalue)


def _blastp(
    queries: GeneOrder, targets: GeneOrder, limit: int, rules: Rules, folder: Path
) -> list[tuple[int, int, float, float]]:
    for name, genome in (("queries", queries), ("targets", targets)):
        write_fasta(folder / f"{name}.faa", {str(number): protein for number, protein in enumerate(genome.proteins)})
    common = ("--db", folder / "targets", "--threads", rules.threads, "--quiet")
    _run("makedb", "--in", folder / "targets.faa", *common)
    search = ("--query", folder / "queries.faa", "--evalue", rules.evalue, "--max-target-seqs", limit)
    table = _run(
        "blastp", *search, *common, "--tmpdir", folder, "--outfmt", 6, "qseqid", "sseqid", "bitscore", "evalue"
    )
    return [(int(a), int(b), float(bits), float(evalue)) for a, b, bits, evalue in map(str.split, table.splitlines())]


def _run(*arguments: object) -> str:
    try:
        return run_program("diamond", *arguments).decode()
    except ResourceError as error:
        raise error.suggesting(search="builtin") from None
