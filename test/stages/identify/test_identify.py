"""The stage as users run it: files in, files out."""

import gzip
from collections import Counter

import pytest
from pyhmmer import easel, hmmsearch, plan7

from omap.io.fasta import read_fasta, write_fasta
from omap.stages.identify.declaration import STAGE
from support import TEST_DATA, omap, reference, rows
from support.families import domain, protein_with
from support.studies import SIMULATED, codes, failed, manifest, planted, study, unmet_expectations

PROTEINS = ("--proteins", TEST_DATA / "proteins.faa.gz")


@pytest.fixture(autouse=True)
def no_cached_profiles(tmp_path, monkeypatch):
    monkeypatch.setenv("OMAP_CACHE_DIR", str(tmp_path / "cache"))


def test_the_planted_family_is_found_named_and_explained(tmp_path):
    assert study(tmp_path, "identify") == 0
    members, review = rows(tmp_path / "Ts.SPL.members.tsv"), manifest(tmp_path, "identify")
    assert {row["name"]: row["gene_id"] for row in members} == {name: row["gene_id"] for name, row in planted().items()}
    assert list(members[4].values())[:7] == ["TsSPL5", "Ts3g00520", "Ts3g00520.1", "Chr3", "100354", "101589", "-"]
    proteins = {record.id: record.sequence for record in read_fasta(tmp_path / "Ts.SPL.members.faa")}
    for row in rows(tmp_path / "Ts.SPL.domains.tsv"):
        assert 70 <= len(proteins[row["name"]][int(row["start"]) - 1 : int(row["end"])]) <= 76
        assert (row["accession"], row["profile"]) == ("", "built from OMAP seeds for PF03110")
    candidates = rows(tmp_path / "Ts.SPL.candidates.tsv")
    assert Counter((row["decision"], row["reason"][:18]) for row in candidates)["accepted", "Has the SBP domain"] == 6
    assert (failed(review), review.warnings, review.counts["unannotated"]) == ([], [], 0)
    assert review.methods[0].values["source"] == "seeds"
    assert unmet_expectations(tmp_path, STAGE) == []


def test_a_drop_reruns_identify_and_its_dependants_and_moves_no_name(tmp_path):
    assert study(tmp_path, "pep") == 0
    prepared = (tmp_path / "Ts.prepare.zip").stat().st_mtime_ns
    assert study(tmp_path, "pep", *SIMULATED, "--set", "identify.drop=spl2") == 0
    assert (tmp_path / "Ts.prepare.zip").stat().st_mtime_ns == prepared
    kept = {row["name"]: row["gene_id"] for row in rows(tmp_path / "Ts.SPL.pep_properties.tsv")}
    assert kept == {name: row["gene_id"] for name, row in planted().items() if name != "TsSPL2"}
    [dropped] = [row for row in rows(tmp_path / "Ts.SPL.candidates.tsv") if row["name"] == "TsSPL2"]
    assert (dropped["decision"], dropped["reason"]) == ("rejected", "Dropped by the user")


def test_genes_deleted_from_the_annotation_are_listed_apart(tmp_path):
    lines = gzip.decompress((TEST_DATA / "annotation.gff3.gz").read_bytes()).decode().splitlines(keepends=True)
    gone = ("Ts1g00260", "Ts3g00520", "TsUg00030")
    genes = [line.split("\t") for line in lines if "\tgene\t" in line and any(name in line for name in gone)]
    (tmp_path / "less.gff3").write_text("".join(line for line in lines if not any(name in line for name in gone)))
    assert study(tmp_path, "identify", *SIMULATED[:3], tmp_path / "less.gff3") == 0
    loci = rows(tmp_path / "Ts.SPL.unannotated_loci.tsv")
    assert len(rows(tmp_path / "Ts.SPL.members.tsv")) == len(loci) == 3
    for locus, gene in zip(loci, genes, strict=True):
        assert (locus["chromosome"], locus["strand"], locus["status"]) == (gene[0], gene[6], "possible_gene")
        assert int(gene[3]) <= int(locus["start"]) < int(locus["end"]) <= int(gene[4])
    assert failed(manifest(tmp_path, "identify")) == ["check.unannotated.failed"]


def test_one_member_and_a_name_with_a_slash(tmp_path):
    write_fasta(tmp_path / "in.faa", {"a": protein_with(domain("AP2")), "b": protein_with(seed=1)})
    run = ("--out", tmp_path, "--prefix", "Ts", "--family", "AP2/ERF", "--stages", "identify")
    assert omap("run", *run, "--proteins", tmp_path / "in.faa") == 0
    assert [row["name"] for row in rows(tmp_path / "Ts.AP2-ERF.members.tsv")] == ["TsAP2-ERF1"]
    assert "含有 AP2 结构域" in rows(tmp_path / "Ts.AP2-ERF.candidates.tsv")[0]["reason"]


def test_a_list_replaces_the_search_and_its_faults_are_told(tmp_path):
    (tmp_path / "ids").write_text("Ts1g00260\nTs1g00010\nTs9g99999\n")
    assert study(tmp_path, "identify", *PROTEINS, "--members", tmp_path / "ids") == 0
    review = manifest(tmp_path, "identify")
    assert [row["flags"] for row in rows(tmp_path / "Ts.SPL.members.tsv")] == ["lacks_domain", ""]
    assert (failed(review), codes(review.warnings)) == (["check.lacks_domain.failed"], ["ids_unmatched"])
    assert "Ts9g99999" in review.warnings[0].en


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--family", "WRKI"), "Did you mean WRKY?"),
        (("--family", "WRKY"), "None of the 300 proteins is a member"),
        (("--set", "identify.evalue=1e-200"), "6 would at E ≤ 1e-05"),
        (("--set", "identify.add=nothing"), "neither a gene's id nor a member's name"),
        (("--set", "identify.drop=SPL1,SPL2,SPL3,SPL4,SPL5,SPL6"), "Every member was dropped"),
        (("--set", "identify.naming=reference"), "none were given"),
        (("--hmm", TEST_DATA / "proteins.faa.gz"), "is not a profile HMM"),
        (("--alignment", TEST_DATA / "proteins.faa.gz"), "is no alignment"),
        (("--members", TEST_DATA / "sample_groups.tsv"), "None of the ids"),
        (("--models", TEST_DATA / "annotation.gff3.gz"), "has no genome"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(tmp_path, capsys, arguments, words):
    assert study(tmp_path, "identify", *PROTEINS, *arguments) == 2
    assert words in capsys.readouterr().err
    assert not list(tmp_path.glob("*members.tsv"))


def test_arabidopsis_chromosome_1_has_seven_spl_with_their_published_names(tmp_path):
    folder = reference("genomes/arabidopsis_thaliana_chr1_refseq")
    files = ("--genome", folder / "genome.fna.gz", "--annotation", folder / "annotation.gff3.gz")
    assert omap("run", "--out", tmp_path, "--prefix", "At", "--family", "SPL", "--stages", "identify", *files) == 0
    members = {row["gene_id"]: row["name"] for row in rows(tmp_path / "At.SPL.members.tsv")}
    assert members == {
        "AT1G02065": "AtSPL8",
        "AT1G20980": "AtSPL14",
        "AT1G27360": "AtSPL11",
        "AT1G27370": "AtSPL10",
        "AT1G53160": "AtSPL4",
        "AT1G69170": "AtSPL6",
        "AT1G76580": "AtSPL16",
    }


def test_numbers_beside_a_pfam_accession_are_that_profiles(tmp_path):
    profile, proteins = reference("hmm/PF03110_SBP.hmm"), reference("proteomes/oryza_sativa.faa.gz")
    assert study(tmp_path, "identify", "--proteins", proteins, "--hmm", profile) == 0
    with plan7.HMMFile(profile) as hmms, easel.SequenceFile(tmp_path / "Ts.proteins.faa", digital=True) as sequences:
        hits = {hit.name: hit.best_domain for hit in next(hmmsearch(hmms, sequences.read_block(), cpus=1))}
    own = {row["name"]: row["protein_id"] for row in rows(tmp_path / "Ts.SPL.members.tsv")}
    listed = [row for row in rows(tmp_path / "Ts.SPL.domains.tsv") if row["accession"]]
    assert len(listed) >= 15
    for row in listed:
        hit = hits[own[row["name"]]]
        assert (row["profile"], float(row["score"])) == ("PF03110.15", pytest.approx(hit.score, abs=0.051))
        assert float(row["evalue"]) == pytest.approx(hit.i_evalue, rel=0.05, abs=0)
