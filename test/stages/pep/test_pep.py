from omap.stages.pep.declaration import STAGE
from support import rows
from support.studies import codes, failed, manifest, study, unmet_expectations

UBIQUITIN = "MQIFVKTLTGKTITLEVEPSDTIENVKAKIQDKEGIPPDQQRLIFAGKQLEDGRTLSDYNIQKESTLHLVLRLRGG"


def run_on(folder, proteins):
    (folder / "in.faa").write_text("".join(f">{name}\n{protein}\n" for name, protein in proteins.items()))
    (folder / "ids").write_text("\n".join(proteins))
    assert study(folder, "pep", "--proteins", folder / "in.faa", "--members", folder / "ids") == 0
    return {row["gene_id"]: row for row in rows(folder / "Ts.SPL.pep_properties.tsv")}


def test_the_simulated_family_passes_every_check(tmp_path):
    assert study(tmp_path, "pep") == 0
    assert failed(manifest(tmp_path, "pep")) == []
    assert unmet_expectations(tmp_path, STAGE) == []


def test_one_protein_gives_protparams_row(tmp_path):
    row = run_on(tmp_path, {"ubq": UBIQUITIN})["ubq"]
    assert list(row.values())[2:] == ["76", "8564.84", "6.56", "36.06", "100.00", "-0.489"]
    assert manifest(tmp_path, "pep").summary.code == "pep.summary_one"


def test_doubtful_proteins_are_kept_and_named(tmp_path):
    table = run_on(tmp_path, {"x": UBIQUITIN + "XU", "stop": f"{UBIQUITIN}*GG*", "cut": UBIQUITIN[5:]})
    review = manifest(tmp_path, "pep")
    assert {name: row["length"] for name, row in table.items()} == {"x": "78", "stop": "79", "cut": "71"}
    assert failed(review) == ["check.standard.failed", "check.stop.failed", "check.start.failed"]
    for check, gene_id in zip(review.checks, ("x", "stop", "cut"), strict=True):
        assert table[gene_id]["name"] in check.message.en
    assert "method_nonstandard" in codes(review.methods)
