"""Measures motif discovery: against MEME, on planted motifs, on shuffled proteins, and as the family grows.

Usage: python scripts/accuracy_motif.py DATA_FOLDER [meme|planted|shuffled|growth ...]
"""

import gzip
import random
import sys
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from omap.core.model import AMINO_ACIDS, Interval
from omap.io.fasta import read_fasta
from omap.io.tables import parse_table
from omap.stages.motif.discovery import discover_motifs
from omap.stages.motif.fitting import Shape
from omap.stages.motif.result import Motif

DEFAULT = Shape(min_width=6, max_width=50, repeats=False)
ANY_NUMBER = Shape(min_width=6, max_width=50, repeats=True)
Places = Sequence[tuple[str, Interval]]


def proteins_in(path: Path) -> dict[str, str]:
    return {record.id: record.sequence.rstrip("*") for record in read_fasta(path)}


def timed(proteins: Mapping[str, str], shape: Shape, *, count: int = 10, seed: int = 1) -> tuple[list[Motif], str]:
    cpu, wall = time.process_time(), time.monotonic()
    motifs = discover_motifs(proteins, shape, count=count, seed=seed, threads=2)
    return motifs, f"{time.process_time() - cpu:.1f} s CPU, {time.monotonic() - wall:.1f} s wall"


def recovered(places: Places, motif: Motif) -> float:
    """The share of the places of which a site of the motif covers at least half."""
    sites = defaultdict(list)
    for site in motif.sites:
        sites[site.gene_id].append(Interval(site.start, site.end))
    return sum(any(2 * span.overlap(site) >= span.length for site in sites[name]) for name, span in places) / len(
        places
    )


def against_meme(data: Path) -> None:
    proteins, expected = proteins_in(data / "expected/sorghum_npf.faa.gz"), defaultdict(list)
    for row in parse_table(gzip.decompress((data / "expected/sorghum_npf.meme_sites.tsv.gz").read_bytes()).decode()):
        start = int(row["start_1based"])
        expected[row["motif"]].append((row["sequence"], Interval(start, start + int(row["width"]) - 1)))
    for label, shape in {
        "as MEME was run": Shape(min_width=10, max_width=50, repeats=True),
        "defaults": DEFAULT,
    }.items():
        for seed in (1, 2, 3):
            motifs, cost = timed(proteins, shape, seed=seed)
            best = [max((recovered(places, motif), motif.number) for motif in motifs) for places in expected.values()]
            found = [number for share, number in best if share > 0.5]
            shares = " ".join(f"{share:.2f}" for share, _ in best)
            print(f"{label}, seed {seed}: {len(found)} of 10, by {len(set(found))} of ours ({shares}); {cost}")


def shuffle(proteins: Mapping[str, str], generator: random.Random) -> dict[str, str]:
    return {name: "".join(generator.sample(protein, len(protein))) for name, protein in proteins.items()}


def random_family(proteome: Mapping[str, str], size: int, generator: random.Random) -> dict[str, str]:
    """Shuffled proteins of real lengths and compositions."""
    names = generator.sample([name for name, protein in proteome.items() if len(protein) >= 100], size)
    return shuffle({name: proteome[name] for name in names}, generator)


def planted(data: Path) -> None:
    proteome, generator, trials = proteins_in(data / "proteomes/arabidopsis_thaliana.faa.gz"), random.Random(1), 10
    for width, carriers, noise in ((8, 20, 0.1), (8, 10, 0.25), (15, 5, 0.25), (20, 20, 0.5), (45, 3, 0.3)):
        found = sites = right = 0
        for _ in range(trials):
            proteins, places = random_family(proteome, 20, generator), []
            word = generator.choices(AMINO_ACIDS, k=width)
            for name in list(proteins)[:carriers]:
                copy = "".join(generator.choice(AMINO_ACIDS) if generator.random() < noise else one for one in word)
                start = generator.randrange(len(proteins[name]) - width)
                proteins[name] = proteins[name][:start] + copy + proteins[name][start + width :]
                places.append((name, Interval(start + 1, start + width)))
            for motif in timed(proteins, DEFAULT, count=1)[0]:
                share = recovered(places, motif)
                found, sites, right = found + (share > 0.5), sites + len(motif.sites), right + round(share * carriers)
        print(
            f"{width} wide in {carriers} of 20, {noise:.0%} of letters redrawn: found {found} of {trials}; "
            f"{right} of {trials * carriers} sites, {sites - right} false"
        )


def shuffled(data: Path) -> None:
    proteome, generator = proteins_in(data / "proteomes/arabidopsis_thaliana.faa.gz"), random.Random(1)
    families = [random_family(proteome, size, generator) for size in (2, 3, 5, 17, 40) for _ in range(10)]
    families.append(shuffle(proteins_in(data / "expected/sorghum_npf.faa.gz"), generator))
    for label, shape in {"zoops": DEFAULT, "anr": ANY_NUMBER}.items():
        yielding = sum(bool(timed(family, shape)[0]) for family in families)
        print(f"{label}: {yielding} of {len(families)} shuffled families yield a motif")


def growth(data: Path) -> None:
    """The sorghum proteins, copied with a fifth of their letters redrawn."""
    proteins, generator = list(proteins_in(data / "expected/sorghum_npf.faa.gz").values()), random.Random(1)
    for size in (17, 88, 500):
        family = {
            str(number): "".join(
                generator.choice(AMINO_ACIDS) if generator.random() < 0.2 else letter
                for letter in proteins[number % len(proteins)]
            )
            for number in range(size)
        }
        print(f"{size} proteins, {sum(map(len, family.values())):,} residues: {timed(family, DEFAULT)[1]}")


if __name__ == "__main__":
    parts = {"meme": against_meme, "planted": planted, "shuffled": shuffled, "growth": growth}
    # The first search may have to compile.
    timed({"a": AMINO_ACIDS * 2, "b": AMINO_ACIDS}, ANY_NUMBER)
    for part in sys.argv[2:] or parts:
        parts[part](Path(sys.argv[1]))
