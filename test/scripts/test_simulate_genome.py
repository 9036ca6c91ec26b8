import gzip
import runpy
import subprocess

from omap.io.fasta import read_fasta
from omap.io.text import read_lines
from support import ROOT, TEST_DATA, program


def test_the_committed_files_are_what_the_script_writes():
    simulate = runpy.run_path(ROOT / "scripts" / "simulate_genome.py")["simulate"]
    for name, lines in simulate(1).items():
        assert list(read_lines(TEST_DATA / name)) == list(lines), name


def test_gffread_translates_the_annotation_into_the_planted_proteins(tmp_path):
    for name in ("genome.fa", "annotation.gff3"):
        (tmp_path / name).write_bytes(gzip.decompress((TEST_DATA / f"{name}.gz").read_bytes()))
    # -J keeps only models with a start and a stop, and -N only those with canonical splice sites.
    command = [program("gffread"), "annotation.gff3", "-g", "genome.fa", "-J", "-N", "-y", "out.faa"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    translated = {record.id: record.sequence for record in read_fasta(tmp_path / "out.faa")}
    assert translated == {record.id: record.sequence for record in read_fasta(TEST_DATA / "proteins.faa.gz")}
    assert len(translated) == 300
