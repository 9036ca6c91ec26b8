"""Compare prepare's proteins with gffread's and with the published ones, on every reference genome and dialect.

    python scripts/accuracy_prepare.py DATA_FOLDER [NAME...]

An annotation that comes without its genome is read on a random one of A, C and G, which has no stop on either strand.
"""

import gzip
import random
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from Bio import SeqIO

from omap.io.fasta import write_fasta
from omap.stages.prepare.gene_files import read_gene_set

THALIANA = "genomes/arabidopsis_thaliana_chr1_refseq/"
ARENOSA = "genomes/arabidopsis_arenosa_chr1_chr2_genbank/"
TAIR = "genomes/arabidopsis_thaliana_tair10/"
POPLAR = "genomes/populus_trichocarpa_chr01_part/"
DIALECTS = "annotation_dialects/"
# Annotation, genome and published proteins.
CASES = {
    "thaliana": (THALIANA + "annotation.gff3.gz", THALIANA + "genome.fna.gz", THALIANA + "protein.faa.gz"),
    "arenosa": (ARENOSA + "annotation.gff3.gz", ARENOSA + "genome.fna.gz", ARENOSA + "protein.faa.gz"),
    "tair10": (TAIR + "Chr1_Chr5.assembled.gff3.gz", TAIR + "Chr1_Chr5.fa.gz", ""),
    "poplar": (POPLAR + "annotation.gff3.gz", POPLAR + "genome.fa.gz", ""),
    "yeast": ("genomes/yeast_r64/annotation.gff3.gz", "genomes/yeast_r64/genome.fna.gz", ""),
    "refseq_gff3": (DIALECTS + "ncbi_refseq.gff3.gz", THALIANA + "genome.fna.gz", THALIANA + "protein.faa.gz"),
    "refseq_gtf": (DIALECTS + "ncbi_refseq.gtf.gz", THALIANA + "genome.fna.gz", THALIANA + "protein.faa.gz"),
    "genbank": (DIALECTS + "ncbi_genbank.gff3.gz", ARENOSA + "genome.fna.gz", ARENOSA + "protein.faa.gz"),
    "ensembl_gff3": (DIALECTS + "ensembl_plants.gff3.gz", DIALECTS + "ensembl_plants.genome.fa.gz", ""),
    "ensembl_gtf": (DIALECTS + "ensembl_plants_unquoted.gtf.gz", "", ""),
    "phytozome": (DIALECTS + "phytozome.gff3.gz", POPLAR + "genome.fa.gz", ""),
    "itag": (DIALECTS + "itag_tomato.gff3.gz", "", ""),
    "maker": (DIALECTS + "maker.gff3.gz", "", DIALECTS + "maker.protein.faa.gz"),
    "evm": (DIALECTS + "evm.gff3.gz", DIALECTS + "evm.genome.fa.gz", ""),
    "braker_hints": (DIALECTS + "braker_augustus_hints.gtf.gz", "", ""),
    "braker_joined": (DIALECTS + "braker_joined.gtf.gz", "", ""),
    "augustus": (DIALECTS + "augustus.gff3.gz", "", ""),
}


def unpacked(path: Path) -> str:
    return gzip.decompress(path.read_bytes()).decode()


def stand_in_genome(annotation: str, path: Path) -> None:
    rows, _, sequences = annotation.partition("##FASTA\n")
    if sequences:
        path.write_text(sequences)
        return
    ends: dict[str, int] = {}
    for cells in (line.split("\t") for line in rows.splitlines() if line.count("\t") == 8):
        ends[cells[0]] = max(ends.get(cells[0], 0), int(cells[4]))
    letters = bytes(b"ACG"[byte % 3] for byte in range(256))
    draw = random.Random(1).randbytes
    write_fasta(path, {name: draw(end + 10).translate(letters).decode() for name, end in ends.items()})


def strict_gtf(text: str) -> str:
    """gffread refuses gene rows with no transcript, and values with no quotes."""
    rows = "".join(line for line in text.splitlines(keepends=True) if "\tgene\t" not in line)
    return rows if '"' in rows else re.sub(r"(\w+) ([^;]+);", r'\1 "\2";', rows)


def sequences_in(path: Path) -> dict[str, str]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt") as text:
        return {record.id: str(record.seq).rstrip("*.").replace(".", "X") for record in SeqIO.parse(text, "fasta")}


def compare(data: Path, name: str, folder: Path) -> str:
    annotation_name, genome_name, published_name = CASES[name]
    annotation, genome, theirs = folder / "annotation", folder / "genome.fa", folder / "gffread.faa"
    annotation.write_text(unpacked(data / annotation_name))
    if genome_name:
        genome.write_text(unpacked(data / genome_name))
    else:
        stand_in_genome(annotation.read_text(), genome)
    with zipfile.ZipFile(folder / "archive.zip", "w") as archive:
        found = read_gene_set({"genome": genome, "annotation": annotation}, archive, lambda _: None)
    if annotation_name.endswith(".gtf.gz"):
        annotation.write_text(strict_gtf(annotation.read_text()))
    subprocess.run(["gffread", "-g", genome, "-y", theirs, annotation], check=True, capture_output=True)
    oracles = {"gffread": sequences_in(theirs)}
    if published_name:
        oracles["published"] = sequences_in(data / published_name)

    cells = [name, f"{len(found.genes):,}"]
    for oracle in ("gffread", "published"):
        known, compared, differing = oracles.get(oracle, {}), 0, []
        for gene in found.genes:
            whole_id = re.compile(re.escape(gene.transcript_id) + r"(?!\d)")
            ours = (gene.protein_id, gene.transcript_id)
            ids = [*ours, *(alias for alias in gene.aliases if whole_id.search(alias))]
            expected = next((known[identifier] for identifier in ids if identifier in known), None)
            if expected is not None and (oracle == "gffread" or "exception" not in gene.flags):
                compared += 1
                if found.proteins[gene.protein_id] != expected:
                    differing.append(f"{gene.protein_id} {','.join(gene.flags)}".strip())
        examples = f" (not {'; '.join(differing[:3])})" if differing else ""
        cells.append(f"{compared - len(differing):,} of {compared:,}{examples}" if known else "")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    print("| Case | Genes | Equal to gffread's | Equal to the published |\n|---|---|---|---|")
    for name in sys.argv[2:] or CASES:
        with tempfile.TemporaryDirectory() as folder:
            print(compare(Path(sys.argv[1]), name, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
