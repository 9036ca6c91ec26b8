"""Each stage's time and memory at ten times the genes, and at ten times the members, on simulated genomes.

python scripts/benchmark_growth.py [--genes 3000] [--members 20] [--threads 2]
"""

import argparse
import tempfile
from pathlib import Path

from measuring import Usage, measure_stage, print_table
from simulate_genome import KS, SAMPLES, Simulation

from omap.io.fasta import write_fasta
from omap.stages import study_stages

CHROMOSOMES = 5


def simulate(folder: Path, genes: int, members: int) -> dict[str, Path]:
    """The last chromosome is a copy of the first. The family grows by the splitting of random members."""
    simulation = Simulation(1)
    rng, originals = simulation.rng, members - members // CHROMOSOMES
    family = list(simulation.subfamily_founders())
    while len(family) < originals:
        parent = family.pop(rng.randrange(len(family)))
        family += [simulation.diverge(parent, 0.3), simulation.diverge(parent, 0.3)]
    genome = {}
    for number in range(CHROMOSOMES - 1):
        loci = family[number :: CHROMOSOMES - 1]
        loci += [simulation.ordinary_gene() for _ in range(genes // CHROMOSOMES - len(loci))]
        genome[f"Chr{number + 1}"] = rng.sample(loci, len(loci))
    genome[f"Chr{CHROMOSOMES}"] = [simulation.diverge(locus, KS["segmental"]) for locus in genome["Chr1"]]
    ids = {locus: f"{name}g{number}" for name, loci in genome.items() for number, locus in enumerate(loci)}
    sequences, annotation = simulation.assemble(genome, ids)
    levels = [[name, *simulation.expression(locus, silent=False)] for locus, name in ids.items()]
    files = {name: folder / f"{name}.txt" for name in ("genome", "annotation", "expression")}
    write_fasta(files["genome"], sequences)
    files["annotation"].write_text("\n".join(annotation))
    files["expression"].write_text("\n".join(map("\t".join, [["gene_id", *SAMPLES], *levels])))
    return files


def study(genes: int, members: int, threads: int) -> list[Usage]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = simulate(folder, genes, members)
        return [measure_stage(stage, files, folder, "Ts", "SPL", threads) for stage in study_stages()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--genes", type=int, default=3000)
    parser.add_argument("--members", type=int, default=20)
    parser.add_argument("--threads", type=int, default=2)
    arguments = parser.parse_args()
    genes, members = arguments.genes, arguments.members
    sizes = ((genes, members), (10 * genes, members), (genes, 10 * members))
    columns = [
        [f"{usage.seconds:.1f} s, {usage.memory_mb:,.0f} MB" for usage in study(*size, arguments.threads)]
        for size in sizes
    ]
    headings = ("Stage", *(f"{genes:,} genes, {members} members" for genes, members in sizes))
    print_table("Growth", headings, zip([stage.name for stage in study_stages()], *columns, strict=True))


if __name__ == "__main__":
    main()
