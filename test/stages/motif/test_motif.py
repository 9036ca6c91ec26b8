import json

import pytest

from omap.io.fasta import read_fasta
from omap.stages.motif.declaration import STAGE
from support import TEST_DATA, omap, rows
from support.meme import meme_xml

ALPHABET = "ACDEFGHIKLMNPQRSTVWY"


def run(out, *arguments):
    study = ["--prefix", "Ts", "--family", "SPL", "--proteins", TEST_DATA / "proteins.faa.gz", "--stages", "motif"]
    return omap("run", "--out", out, "--language", "en", *study, *arguments)


def manifest(out):
    return json.loads((out / "Ts.SPL.motif.manifest.json").read_text(encoding="utf-8"))


def failed(out):
    return [check["message"]["code"] for check in manifest(out)["checks"] if not check["passed"]]


def proteins(out):
    return {record.id: record.sequence for record in read_fasta(out / "Ts.SPL.members.faa")}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    out = tmp_path_factory.mktemp("motif")
    assert run(out) == 0
    return out


def test_the_example_holds(study):
    assert all(text in (study / f"Ts.SPL.{name}").read_text() for name, text in STAGE.example.expect.items())


def test_sites_are_one_based_inclusive_and_under_the_users_ids(study):
    sites, members = rows(study / "Ts.SPL.motif_sites.tsv"), proteins(study)
    given = {record.id: record.sequence for record in read_fasta(TEST_DATA / "proteins.faa.gz")}
    assert {site["name"] for site in sites} == set(members)
    assert all(
        given[site["protein_id"]][int(site["start"]) - 1 : int(site["end"])] == site["sequence"] for site in sites
    )


def test_the_planted_motifs_and_the_domain_are_found(study):
    summary = rows(study / "Ts.SPL.motif_summary.tsv")
    assert (summary[0]["domain"], summary[0]["members"]) == ("SBP", "6")
    assert [(row["members"], row["domain"]) for row in summary if "MDWNLKTP" in row["consensus"]] == [("6", "")]
    assert [row["members"] for row in summary if "CALSLLS" in row["consensus"]] == ["3"]


def test_the_meme_file_holds_the_frequencies_of_the_sites(study):
    head, *blocks = (study / "Ts.SPL.motifs.meme").read_text().split("\nMOTIF ")
    assert head.startswith(f"MEME version 4\n\nALPHABET= {ALPHABET}\n\nBackground letter frequencies\nA 0.")
    for block, motif in zip(blocks, rows(study / "Ts.SPL.motif_summary.tsv"), strict=True):
        title, sizes, *matrix = block.strip().splitlines()
        words = [site["sequence"] for site in rows(study / "Ts.SPL.motif_sites.tsv") if site["motif"] == motif["motif"]]
        assert title.split() == [motif["motif"], motif["consensus"]]
        assert sizes.startswith(f"letter-probability matrix: alength= 20 w= {len(words[0])} nsites= {len(words)} E= ")
        for line, column in zip(matrix, zip(*words, strict=True), strict=True):
            shares = [column.count(letter) / len(words) for letter in ALPHABET]
            assert list(map(float, line.split())) == pytest.approx(shares, abs=1e-5)


def test_the_methods_do_not_call_ours_meme(study):
    assert "MEME" not in json.dumps([manifest(study)["methods"], manifest(study)["programs"]])


def test_a_users_meme_result_replaces_the_search_and_its_gaps_are_reported(study, tmp_path):
    given = dict(list(proteins(study).items())[:5]) | {"AtSPL9": "MKVLAAGIW" * 9}
    (tmp_path / "meme").write_text(meme_xml(given, [("4.1e+002", 8, [(name, 11) for name in given])]))
    assert run(tmp_path, "--meme", tmp_path / "meme") == 0
    sites = [(row["name"], row["start"], row["end"]) for row in rows(tmp_path / "Ts.SPL.motif_sites.tsv")]
    assert sites == [(name, "11", "18") for name in list(given)[:5]]
    assert [warning["code"] for warning in manifest(tmp_path)["warnings"]] == ["motif.strangers"]
    assert failed(tmp_path) == [f"motif.check.{name}.failed" for name in ("significant", "searched", "domain")]
    assert manifest(tmp_path)["programs"]["MEME"] == "5.5.5"


def test_another_familys_meme_result_is_refused(tmp_path, capsys):
    (tmp_path / "meme").write_text(meme_xml({"WRKY1": "MKVLAAGIW" * 9}, [("1e-9", 8, [("WRKY1", 1)])]))
    assert run(tmp_path, "--meme", tmp_path / "meme") == 2
    assert "WRKY1" in capsys.readouterr().err


def test_one_member_gives_an_empty_result_and_a_failed_check(tmp_path):
    (tmp_path / "ids").write_text("Ts1g00260\n")
    assert run(tmp_path, "--members", tmp_path / "ids") == 0
    assert rows(tmp_path / "Ts.SPL.motif_sites.tsv") == []
    assert failed(tmp_path) == ["motif.check.count.failed"]


def test_reversed_widths_are_refused(tmp_path, capsys):
    assert run(tmp_path, "--set", "motif.min_width=60") == 2
    assert "(60) exceeds the greatest (50)" in capsys.readouterr().err
