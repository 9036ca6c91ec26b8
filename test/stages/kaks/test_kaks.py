import random
from pathlib import Path
from statistics import median

import pytest

from omap.engine.archive import Archive
from omap.io.fasta import read_fasta, write_fasta
from omap.stages.kaks import declaration as kaks
from omap.stages.kaks.result import Divergence
from support import TEST_DATA, omap, rows
from support.codons import diverged, random_cds
from support.preparing import CDS
from support.studies import SIMULATED, codes, failed, manifest, study, unmet_expectations


def run(folder, sequences, pairs, *more):
    write_fasta(folder / "cds.fna", sequences)
    (folder / "pairs.txt").write_text("".join(f"{a}\t{b}\n" for a, b in pairs))
    return omap(
        "run",
        "--out",
        folder,
        "--prefix",
        "Ts",
        "--family",
        "SPL",
        "--stages",
        "kaks",
        "--language",
        "en",
        "--cds",
        folder / "cds.fna",
        "--pairs",
        folder / "pairs.txt",
        *more,
    )


def table(folder):
    return rows(folder / "Ts.SPL.kaks.tsv")


@pytest.fixture
def undrawn(monkeypatch):
    """Saving a figure takes longer than all the rest."""
    monkeypatch.setattr(
        "omap.plot.finishing.save_figure",
        lambda figure, stem, style: len([Path(f"{stem}.{kind}").touch() for kind in ("png", "pdf", "svg")]),
    )


def test_the_familys_pairs_have_their_planted_distances(tmp_path):
    assert study(tmp_path, "kaks") == 0
    segmental, tandem = table(tmp_path)
    assert (float(segmental["ks"]), float(tandem["ks"])) == pytest.approx((0.5, 0.15), rel=0.35)
    assert (segmental["selection"], tandem["type"]) == ("purifying", "tandem")
    assert failed(manifest(tmp_path, "kaks")) == ["check.rate.failed"]
    assert unmet_expectations(tmp_path, kaks.STAGE) == []
    # The whole block was planted at the segmental pair's distance.
    genome = Archive(tmp_path / "Ts.SPL.kaks.zip").result(kaks.Result).genome_ks
    assert len(genome) >= 20
    assert median(genome) == pytest.approx(0.5, rel=0.15)

    (tmp_path / "pairs.txt").write_text("ts2g00200.1 Ts1g00260\n")
    assert study(tmp_path, "kaks", *SIMULATED, "--pairs", tmp_path / "pairs.txt") == 0
    assert [row["ks"] for row in table(tmp_path)] == [segmental["ks"]]


def test_a_family_with_no_pairs_gives_an_empty_table(tmp_path, undrawn):
    (tmp_path / "ids.txt").write_text("Ts3g00520\n")
    assert study(tmp_path, "kaks", *SIMULATED, "--members", tmp_path / "ids.txt") == 0
    assert table(tmp_path) == []
    assert manifest(tmp_path, "kaks").summary.code == "kaks.summary_empty"


def test_every_listed_pair_keeps_its_place_and_gets_a_status(tmp_path):
    rng = random.Random(1)
    cds = random_cds(rng, 300)
    others = {
        "ok": diverged(rng, cds, ks=0.3, omega=0.2).lower().replace("t", "u"),
        "identical": cds + "TAA",
        "saturated": diverged(rng, cds, ks=30, omega=0.005),
        "unaligned": random_cds(rng, 300),
        "broken_frame": cds[1:],
        "internal_stop": cds[:30] + "TGA" + cds[30:],
    }
    statuses = ["missing_cds", *others]
    assert run(tmp_path, {"gene": cds, **others}, [("gene", status) for status in statuses]) == 0
    assert [(row["gene_b"], row["status"]) for row in table(tmp_path)] == [(status, status) for status in statuses]
    filled = {row["status"]: [name for name in ("ka", "ks", "ka_ks") if row[name]] for row in table(tmp_path)}
    numbers = {"ok": ["ka", "ks", "ka_ks"], "identical": ["ka", "ks"], "saturated": ["ka"]}
    assert filled == {status: numbers.get(status, []) for status in statuses}
    assert "check.sound.failed" in failed(manifest(tmp_path, "kaks"))
    assert len(list(read_fasta(tmp_path / "Ts.SPL.codon_alignments.fna"))) == 8


def test_a_ratio_over_one_is_positive_selection_only_if_significant(tmp_path, undrawn):
    rng = random.Random(2)
    cds = random_cds(rng, 600)
    sequences = {
        "long": cds,
        "driven": diverged(rng, cds, ks=0.04, omega=5),
        "short": cds + "GCT" + "ATG" * 5,
        "drifted": cds + "GCC" + "ACG" * 5,
    }
    assert run(tmp_path, sequences, [("long", "driven"), ("short", "drifted")]) == 0
    assert [(float(row["ka_ks"]) > 1, row["selection"]) for row in table(tmp_path)] == [
        (True, "positive"),
        (True, "not_significant"),
    ]
    findings = codes(finding.message for finding in manifest(tmp_path, "kaks").findings)
    assert findings[:2] == ["finding.positive", "finding.untested"]


@pytest.mark.parametrize(
    ("headers", "settings", "rate"),
    [
        (("AT1G27360.1", "AT1G27370.1"), (), 1.5e-8),
        (("LOC_Os01g69830.1", "LOC_Os02g04680.1"), (), 6.5e-9),
        (("one1 [Eutrema salsugineum]", "two2 [Eutrema salsugineum]"), (), 1.5e-8),
        (("AT1G27360.1", "LOC_Os02g04680.1"), (), 6.1e-9),
        (("AT1G27360.1", "AT1G27370.1"), ("--set", "kaks.rate=7e-9", "--set", "kaks.method=ng86"), 7e-9),
    ],
)
def test_ages_use_a_stated_rate_that_fits_the_lineage(tmp_path, undrawn, headers, settings, rate):
    rng = random.Random(3)
    cds = random_cds(rng, 100)
    sequences = dict(zip(headers, (cds, diverged(rng, cds, ks=0.3, omega=0.2)), strict=True))
    assert run(tmp_path, sequences, [[header.split()[0] for header in headers]], *settings) == 0
    (row,) = table(tmp_path)
    assert float(row["age_mya"]) == pytest.approx(float(row["ks"]) / (2 * rate) / 1e6, rel=1e-3)
    methods = " ".join(method.en for method in Archive(tmp_path / "Ts.SPL.kaks.zip").manifest.methods)
    assert f"λ = {rate:.3g}" in methods
    assert ("Nei and Gojobori" if settings else "Yang and Nielsen") in methods


def test_proteins_in_place_of_coding_sequences_are_refused(tmp_path, capsys):
    proteins = {record.id: record.sequence for record in read_fasta(TEST_DATA / "proteins.faa.gz")}
    assert run(tmp_path, proteins, [("Ts1g00260", "Ts2g00200")]) == 2
    assert "may be a protein" in capsys.readouterr().err


def test_too_many_pairs_are_refused(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(kaks, "MOST_PAIRS", 1)
    assert run(tmp_path, {"a": "ATG", "b": "ATG"}, [("a", "b")] * 2) == 2
    assert "at most 1" in capsys.readouterr().err


def test_a_pair_near_saturation_has_no_age_and_fails_the_check():
    pairs = [
        Divergence(gene_a=f"a{n}", gene_b=f"b{n}", status="ok", ka=0.1, ks=ks) for n, ks in enumerate((0.3, 0.6, 2.4))
    ]
    review = kaks.review(kaks.Result(pairs=pairs, rate=1.5e-8, rate_source="given"), kaks.Settings())
    assert [kaks._row(pair, 1.5e-8).age_mya for pair in pairs] == pytest.approx([10, 20, None])
    (ages,) = (finding.message for finding in review.findings if finding.message.code == "kaks.finding.age")
    assert (ages.values["high"], failed(review)) == (pytest.approx(20), ["check.saturation.failed"])


def test_paralogues_under_one_symbol_are_a_pair(tmp_path, undrawn):
    sequences = {f"{name} [gene=SPL]": cds for name, cds in zip("ab", list(CDS.values())[:2], strict=True)}
    assert run(tmp_path, sequences, [("a", "b")]) == 0
    assert [(row["gene_a"], row["gene_b"]) for row in table(tmp_path)] == [("a", "b")]
