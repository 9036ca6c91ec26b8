"""Measures the collinearity stage on Arabidopsis, against the duplicate pairs of Qiao et al. (2019).

python scripts/accuracy_collinearity.py DATA OUT [--parts self searches diamond arenosa rice shuffled] [--threads 2]

DATA is the folder of reference data. Finished runs in OUT are reused, and then report no time.
"""

import argparse
import os
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from omap.engine.archive import Archive
from omap.io.tables import parse_table, read_rows
from omap.stages.collinearity.matching import GeneOrder, Rules, builtin_search
from omap.stages.prepare.result import Prepared

Pair = frozenset[str]
SPECIES = {
    "At": (
        "proteomes/arabidopsis_thaliana.faa.gz",
        "genomes/arabidopsis_thaliana_tair10/all_chromosomes.assembled.gff3.gz",
    ),
    "Os": ("proteomes/oryza_sativa.faa.gz", "proteomes/oryza_sativa.bed.gz"),
    "At1": (
        "genomes/arabidopsis_thaliana_chr1_refseq/protein.faa.gz",
        "genomes/arabidopsis_thaliana_chr1_refseq/annotation.gff3.gz",
    ),
    "Aa": (
        "genomes/arabidopsis_arenosa_chr1_chr2_genbank/protein.faa.gz",
        "genomes/arabidopsis_arenosa_chr1_chr2_genbank/annotation.gff3.gz",
    ),
}


def timed(label: str, *command: object) -> None:
    started = time.monotonic()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{label} failed")
    wall, cpu = time.monotonic() - started, usage.ru_utime + usage.ru_stime
    print(f"{label}: {wall:.1f} s, {cpu:.1f} s of CPU, {usage.ru_maxrss // 1024} MB", flush=True)


class Runs:
    def __init__(self, data: Path, out: Path, threads: int) -> None:
        self.data, self.out, self.threads = data, out, threads

    def prepared(self, prefix: str) -> Path:
        archive = self.out / prefix / f"{prefix}.prepare.zip"
        return archive if archive.exists() else self.prepare(prefix, *(self.data / name for name in SPECIES[prefix]))

    def prepare(self, prefix: str, proteins: Path, annotation: Path) -> Path:
        files = ("--proteins", proteins, "--annotation", annotation, "--set", f"prefix={prefix}")
        return self._stage("prepare", self.out / prefix / f"{prefix}.prepare.zip", *files)

    def collinearity(self, name: str, prefix: str, *more: object) -> Archive:
        archive = self.out / name / f"{prefix}.collinearity.zip"
        return Archive(self._stage("collinearity", archive, "--prepare", self.prepared(prefix), *more))

    def _stage(self, stage: str, archive: Path, *arguments: object) -> Path:
        if not archive.exists():
            command = (Path(sys.executable).with_name("omap"), "stage", stage, "--out", archive.parent)
            timed(f"{stage} ({archive.parent.name})", *command, "--threads", self.threads, *arguments)
        return archive


def published(runs: Runs) -> dict[str, set[Pair]]:
    """The pairs whose genes both have a position."""
    placed = {gene.gene_id for gene in Prepared(Archive(runs.prepared("At"))).genes if gene.chromosome}
    rows = read_rows(runs.data / "expected/arabidopsis_duplicate_pairs.tsv.gz")
    return {
        kind: {frozenset(pair) for listed, *pair in rows if listed == kind and placed.issuperset(pair)}
        for kind in ("segmental", "tandem")
    }


def pairs_in(archive: Archive, table: str, kind: str) -> set[Pair]:
    return {
        frozenset((row["gene_a"], row["gene_b"])) for row in parse_table(archive.text(table)) if row["type"] == kind
    }


def share(label: str, part: set[Pair], whole: set[Pair]) -> None:
    print(f"  {label}: {len(part & whole)} of {len(whole)}, {len(part & whole) / len(whole):.1%}", flush=True)


def compare(archive: Archive, truth: dict[str, set[Pair]]) -> None:
    ours = pairs_in(archive, "collinear_pairs.tsv", "segmental")
    share("published segmental pairs found", ours, truth["segmental"])
    share("published tandem pairs found", pairs_in(archive, "neighbour_pairs.tsv", "tandem"), truth["tandem"])
    share("our collinear pairs that are published", truth["segmental"], ours)


def diamond_hits(runs: Runs) -> Path:
    """DIAMOND's search alone, with its defaults."""
    proteins = runs.prepared("At").with_name("At.proteins.faa")
    database, table = runs.out / "At.dmnd", runs.out / "diamond.tsv"
    if not table.exists():
        common = ("--db", database, "--threads", runs.threads, "--quiet")
        timed("diamond makedb", "diamond", "makedb", "--in", proteins, *common)
        timed("diamond blastp", "diamond", "blastp", "--query", proteins, "--out", table, "--evalue", 1e-5, *common)
    return table


def searches(runs: Runs, truth: dict[str, set[Pair]], table: Path) -> None:
    """The published pairs among the hits of each search alone."""
    source = Prepared(Archive(runs.prepared("At")))
    genome = GeneOrder(source.genes, source.proteins)
    hits = builtin_search(
        genome, genome, (5, 5), rules=Rules(min_genes=5, max_gaps=25, evalue=1e-5, threads=runs.threads)
    )
    ours = {frozenset((genome.genes[a].gene_id, genome.genes[b].gene_id)) for a, b in zip(hits.a, hits.b, strict=True)}
    genes = {gene.protein_id: gene.gene_id for gene in source.genes}
    theirs = {frozenset(genes[name] for name in line.split()[:2]) for line in table.read_text().splitlines()}
    for kind, pairs in truth.items():
        share(f"{kind} pairs among our hits", ours, pairs)
        share(f"{kind} pairs among DIAMOND's hits", theirs, pairs)


def counterparts(archive: Archive) -> None:
    pairs: Counter[str] = Counter()
    blocks = [row for row in parse_table(archive.text("collinear_blocks.tsv")) if row["type"] == "interspecific"]
    for row in blocks:
        pairs[f"{row['chromosome_a']} and {row['chromosome_b']}"] += int(row["pairs"])
    print(f"  {len(blocks)} blocks of {pairs.total()} pairs; most between {pairs.most_common(3)}")


def shuffled(runs: Runs, prefix: str) -> None:
    """With the proteins dealt to the genes' places at random, any block is a false one."""
    source = Prepared(Archive(runs.prepared(prefix)))
    genes = [gene for gene in source.genes if gene.chromosome]
    dealt = random.Random(1).sample(genes, len(genes))
    rows = (
        f"{at.chromosome}\t{at.start}\t{at.end}\t{gene.protein_id}\n" for at, gene in zip(genes, dealt, strict=True)
    )
    name = f"{prefix}-shuffled"
    (runs.out / f"{name}.bed").write_text("".join(rows))
    runs.prepare(name, runs.out / prefix / f"{prefix}.proteins.faa", runs.out / f"{name}.bed")
    print(f"  false blocks: {runs.collinearity(name, name).manifest.counts['blocks']}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the collinearity stage on Arabidopsis.")
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parts = ["self", "searches", "diamond", "arenosa", "rice", "shuffled"]
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--threads", type=int, default=2)
    arguments = parser.parse_args()
    runs = Runs(arguments.data, arguments.out, arguments.threads)
    if "self" in arguments.parts:
        compare(runs.collinearity("self", "At"), published(runs))
    if "diamond" in arguments.parts:
        compare(runs.collinearity("diamond", "At", "--set", "search=diamond"), published(runs))
    if "arenosa" in arguments.parts:
        counterparts(runs.collinearity("arenosa", "At1", "--other", runs.prepared("Aa")))
    if "rice" in arguments.parts:
        counterparts(runs.collinearity("rice", "At", "--other", runs.prepared("Os")))
    if "shuffled" in arguments.parts:
        shuffled(runs, "At")
        shuffled(runs, "At1")
    # Last, since a child's peak memory is never reported as less than this process has had.
    if "searches" in arguments.parts:
        table = diamond_hits(runs)
        searches(runs, published(runs), table)


if __name__ == "__main__":
    main()
