import json
import random

import pytest
from Bio.Seq import reverse_complement

from omap.io.fasta import read_fasta, write_fasta
from omap.stages.promoter.declaration import STAGE
from support import TEST_DATA, omap, rows

SIMULATED = ["--genome", TEST_DATA / "genome.fa.gz", "--annotation", TEST_DATA / "annotation.gff3.gz"]


def run(out, *arguments):
    return omap(
        "run", "--out", out, "--language", "en", "--prefix", "Ts", "--family", "SPL", "--stages", "promoter", *arguments
    )


def manifest(out):
    return json.loads((out / "Ts.SPL.promoter.manifest.json").read_text(encoding="utf-8"))


def promoters(out):
    return {record.description.split()[0]: record.sequence for record in read_fasta(out / "Ts.SPL.promoters.fna")}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    out = tmp_path_factory.mktemp("promoter")
    assert run(out, *SIMULATED) == 0
    return out


def test_the_example_holds(study):
    assert all(text in (study / f"Ts.SPL.{name}").read_text() for name, text in STAGE.example.expect.items())


def test_the_planted_element_and_only_its_relatives_are_enriched(study):
    enriched = {
        row["element"]: row for row in rows(study / "Ts.SPL.promoter_enrichment.tsv") if float(row["fdr"]) <= 0.01
    }
    assert int(enriched["G-box"]["observed"]) == sum(bases.count("CACGTG") for bases in promoters(study).values())
    assert all("ACGT" in row["pattern"] for row in enriched.values())
    assert all(check["passed"] for check in manifest(study)["checks"])


def test_each_site_lies_where_the_table_says_on_both_strands_of_the_genome(study):
    genome = {record.id: record.sequence for record in read_fasta(TEST_DATA / "genome.fa.gz")}
    strands = {row["gene_id"]: row["strand"] for row in rows(study / "Ts.SPL.members.tsv")}
    sites, sequences = rows(study / "Ts.SPL.promoter_sites.tsv"), promoters(study)
    assert {(strands[site["gene_id"]], site["strand"]) for site in sites} == {(a, b) for a in "+-" for b in "+-"}
    for site in sites:
        word = sequences[site["gene_id"]][int(site["start"]) - 1 : int(site["end"])]
        assert site["sequence"] == (word if site["strand"] == "+" else reverse_complement(word))
        assert int(site["position"]) == int(site["start"]) - 2001
        in_genome = genome[site["chromosome"]][int(site["genome_start"]) - 1 : int(site["genome_end"])]
        assert in_genome == (word if strands[site["gene_id"]] == "+" else reverse_complement(word))
    counts = rows(study / "Ts.SPL.promoter_counts.tsv")
    assert sum(int(count) for row in counts for count in list(row.values())[3:]) == len(sites)


@pytest.fixture
def contigs(tmp_path):
    """A gene near the start of a contig, one on the minus strand near its end, and one at its very start."""
    generator = random.Random(1)
    before, between, after = ("".join(generator.choices("ACGT", k=length)) for length in (300, 500, 120))
    cds = "ATG" + "GCTAAAGAT" * 20 + "TAA"
    write_fasta(
        tmp_path / "genome", {"c1": before + cds + between + reverse_complement(cds) + after, "c2": cds + between}
    )
    lines = []
    for name, contig, start, strand in [("plus", "c1", 301, "+"), ("minus", "c1", 987, "-"), ("edge", "c2", 1, "+")]:
        utr = 0 if name == "edge" else 20
        span, coding = f"{start - utr}\t{start + 185 + utr}\t.\t{strand}", f"{start}\t{start + 185}\t.\t{strand}"
        lines += [
            f"{contig}\t.\tgene\t{span}\t.\tID={name}",
            f"{contig}\t.\tmRNA\t{span}\t.\tID={name}.1;Parent={name}",
            f"{contig}\t.\texon\t{span}\t.\tParent={name}.1",
            f"{contig}\t.\tCDS\t{coding}\t0\tParent={name}.1",
        ]
    (tmp_path / "annotation").write_text("\n".join(lines) + "\n")
    (tmp_path / "members").write_text("plus\nminus\nedge\n")
    return (
        [part for name in ("genome", "annotation", "members") for part in (f"--{name}", tmp_path / name)],
        before,
        after,
    )


def test_promoters_end_with_their_contigs_and_the_checks_say_so(tmp_path, contigs):
    inputs, before, after = contigs
    assert run(tmp_path, *inputs) == 0
    assert promoters(tmp_path) == {"plus": before, "minus": reverse_complement(after)}
    failed = [check["message"]["code"] for check in manifest(tmp_path)["checks"] if not check["passed"]]
    assert failed == [f"promoter.check.{name}.failed" for name in ("missing", "whole", "background")]


def test_the_transcription_start_and_an_absent_element_of_the_users_work(tmp_path, contigs):
    inputs, before, after = contigs
    (tmp_path / "elements").write_text("name,pattern\nrare,ACGTACGTACGTAAAA\n")
    settings = [
        "--set",
        "promoter.anchor=tss",
        "--set",
        "promoter.length=80",
        "--set",
        "promoter.stop_at_neighbour=true",
    ]
    assert run(tmp_path, *inputs, *settings, "--elements", tmp_path / "elements") == 0
    assert promoters(tmp_path) == {"plus": before[200:280], "minus": reverse_complement(after[20:100])}
    assert [
        (row["element"], row["observed"], row["fdr"]) for row in rows(tmp_path / "Ts.SPL.promoter_enrichment.tsv")
    ] == [("rare", "0", "1")]


def test_proteins_alone_are_refused(tmp_path, capsys):
    assert run(tmp_path, "--proteins", TEST_DATA / "proteins.faa.gz") == 2
    assert "genome" in capsys.readouterr().err
