"""Measures how the collinearity stage's time and memory grow with the proteome.

python scripts/benchmark_collinearity.py DATA OUT [--sizes 12500 25000 50000 100000] [--threads 2]

The proteins of Arabidopsis, Brassica rapa and rice are laid end to end as one genome, in the order of their ids.
That is mostly their order on the chromosomes, so it has real families and real blocks.
"""

import argparse
import sys
from itertools import chain, islice
from pathlib import Path

from accuracy_collinearity import timed

from omap.io.fasta import read_fasta, write_fasta

PROTEOMES = ("arabidopsis_thaliana", "brassica_rapa", "oryza_sativa")
GENES_A_CHROMOSOME = 5000


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the growth of the collinearity stage.")
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--sizes", nargs="+", type=int, default=[12_500, 25_000, 50_000, 100_000])
    parser.add_argument("--threads", type=int, default=2)
    arguments = parser.parse_args()
    omap = Path(sys.executable).with_name("omap")
    for size in arguments.sizes:
        folder = arguments.out / str(size)
        folder.mkdir(parents=True, exist_ok=True)
        records = chain.from_iterable(
            sorted(read_fasta(arguments.data / f"proteomes/{name}.faa.gz")) for name in PROTEOMES
        )
        proteins = {f"g{number}": record.sequence for number, record in enumerate(islice(records, size))}
        write_fasta(folder / "proteins.faa", proteins)
        places = (divmod(number, GENES_A_CHROMOSOME) for number in range(size))
        rows = (
            f"Chr{chromosome + 1}\t{5000 * place}\t{5000 * place + 2000}\t{gene}\n"
            for gene, (chromosome, place) in zip(proteins, places, strict=True)
        )
        (folder / "genes.bed").write_text("".join(rows))
        common = ("--out", folder, "--threads", arguments.threads)
        files = ("--proteins", folder / "proteins.faa", "--annotation", folder / "genes.bed")
        timed(f"prepare, {size:,} proteins", omap, "stage", "prepare", *common, *files, "--set", "prefix=X")
        timed(
            f"collinearity, {size:,} proteins",
            omap,
            "stage",
            "collinearity",
            *common,
            "--prepare",
            folder / "X.prepare.zip",
        )


if __name__ == "__main__":
    main()
