"""Real files, against their published proteins and gffread's."""

import gzip
import subprocess

import pytest
from Bio import SeqIO

from omap.core.model import Interval
from support import program, reference
from support.preparing import (
    counts,
    prepare,
)


def sequences_in(path):
    with gzip.open(path, "rt") if path.suffix == ".gz" else path.open() as text:
        return {record.id: str(record.seq).rstrip("*.").replace(".", "X") for record in SeqIO.parse(text, "fasta")}


@pytest.mark.parametrize("dialect", ["ensembl_plants", "evm"])
def test_proteins_equal_gffreads_from_the_users_annotation_and_from_ours(tmp_path, dialect):
    files = {"genome": tmp_path / "genome.fa", "annotation": tmp_path / "genes.gff3"}
    for name, suffix in (("genome", "genome.fa"), ("annotation", "gff3")):
        files[name].write_bytes(gzip.decompress(reference(f"annotation_dialects/{dialect}.{suffix}.gz").read_bytes()))
    prepared = prepare(tmp_path, **files)
    for annotation in (files["annotation"], tmp_path / "out" / "Xy.genes.gff3"):
        subprocess.run([program("gffread"), "-g", files["genome"], "-y", tmp_path / "y.faa", annotation], check=True)
        theirs = {
            name.removeprefix("transcript:"): protein for name, protein in sequences_in(tmp_path / "y.faa").items()
        }
        assert prepared.proteins == {gene.gene_id: theirs[gene.transcript_id] for gene in prepared.genes}


@pytest.mark.parametrize("kind", ["gff3", "gtf"])
def test_refseq_genes_have_their_published_proteins_locus_tags_and_symbols(tmp_path, kind):
    genome = reference("genomes/arabidopsis_thaliana_chr1_refseq/genome.fna.gz")
    with gzip.open(genome) as text:
        start = text.read(100_000)
    prepared = prepare(tmp_path, genome=start, annotation=reference(f"annotation_dialects/ncbi_refseq.{kind}.gz"))
    published = sequences_in(reference("annotation_dialects/ncbi_refseq.protein.faa.gz"))
    assert prepared.proteins == {gene.gene_id: published[gene.protein_id] for gene in prepared.genes}
    first = prepared.genes[0]
    assert (first.gene_id, first.protein_id, first.symbols[:2]) == ("AT1G01010", "NP_171609.1", ("NAC001", "ANAC001"))
    assert first.cds[-1] == Interval(5439, 5630)
    assert prepared.assembly.chromosomes[0].label == "Chr1"


@pytest.mark.parametrize(
    ("annotation", "first_gene"),
    [
        ("ncbi_refseq.gff3", "AT1G01010"),
        ("ncbi_genbank.gff3", "AARE701A_LOCUS1"),
        ("maker.gff3", "maker-contig-dpp-500-500-exonerate_est2genome-gene-0.0"),
        ("braker_augustus_hints.gtf", None),
    ],
)
def test_published_proteins_all_find_their_gene(tmp_path, annotation, first_gene):
    proteins = reference(f"annotation_dialects/{annotation.partition('.')[0]}.protein.faa.gz")
    prepared = prepare(tmp_path, proteins=proteins, annotation=reference(f"annotation_dialects/{annotation}.gz"))
    assert all(gene.cds for gene in prepared.genes)
    assert counts(prepared)["isoforms"] == len(sequences_in(proteins))
    assert first_gene in (None, prepared.genes[0].gene_id)
