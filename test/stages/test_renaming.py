"""New names, and a move to another subfamily, search for no tree and no motif."""

import pytest

from support.studies import SIMULATED, study

STAGES = "identify,phylogeny,motif"
TABLES = ("tree.nwk", "subfamilies.tsv", "motif_sites.tsv", "motif_summary.tsv")


def test_the_result_is_that_of_a_fresh_run(tmp_path, monkeypatch):
    names = tmp_path / "names.tsv"
    names.write_text("gene_id\tname\nTs1g00260\tZeta\nTs3g00520\tAlpha\n")
    changes = (*SIMULATED, "--names", names, "--set", "phylogeny.assign=Alpha=C2")
    study(tmp_path / "fresh", STAGES, *changes)
    study(tmp_path / "revised", STAGES)
    for search in ("phylogeny.inference.methods.infer_tree", "motif.discovery.discover_motifs"):
        monkeypatch.setattr(f"omap.stages.{search}", lambda *_, **__: pytest.fail("it searched again"))
    study(tmp_path / "revised", STAGES, *changes)
    fresh, revised = (
        [(tmp_path / one / f"Ts.SPL.{name}").read_text() for name in TABLES] for one in ("fresh", "revised")
    )
    assert revised == fresh
    assert "Zeta" in revised[0]
