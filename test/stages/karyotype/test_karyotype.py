from omap.io.text import read_lines
from omap.stages.karyotype.declaration import STAGE
from support import TEST_DATA, rows
from support.studies import failed, manifest, planted, study, unmet_expectations

PROTEINS = ("--proteins", TEST_DATA / "proteins.faa.gz")


def test_the_planted_tandem_pair_is_the_only_cluster(tmp_path):
    assert study(tmp_path, "karyotype") == 0
    clustered = [row["name"] for row in rows(tmp_path / "Ts.SPL.chromosome_positions.tsv") if row["cluster"]]
    assert clustered == [name for name, row in planted().items() if row["duplication"] == "tandem"]
    counts = [list(row.values())[1:] for row in rows(tmp_path / "Ts.SPL.chromosome_counts.tsv")]
    assert (counts[0], counts[-1]) == (["Chr1", "216319", "111", "3"], ["scaffold_1", "10786", "5", "1"])
    assert unmet_expectations(tmp_path, STAGE) == []


def test_a_member_that_the_annotation_lacks_is_named(tmp_path):
    kept = (line for line in read_lines(TEST_DATA / "annotation.gff3.gz") if "Ts3g00520" not in line)
    (tmp_path / "genes.gff3").write_text("\n".join(kept))
    assert study(tmp_path, "karyotype", *PROTEINS, "--annotation", tmp_path / "genes.gff3") == 0
    assert failed(manifest(tmp_path, "karyotype")) == ["check.located.failed"]
    assert len(rows(tmp_path / "Ts.SPL.chromosome_positions.tsv")) == 5


def test_proteins_alone_are_refused_for_want_of_an_annotation(tmp_path, capsys):
    assert study(tmp_path, "karyotype", *PROTEINS) == 2
    assert "annotation" in capsys.readouterr().err
