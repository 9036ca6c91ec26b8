import gzip

import numpy as np
import pandas as pd
import pytest
from pydeseq2.dds import DeseqDataSet
from pydeseq2.ds import DeseqStats

from omap.engine.archive import Archive
from omap.stages.differential.batches import design_of
from omap.stages.differential.declaration import STAGE
from omap.stages.differential.deseq import fit
from omap.stages.differential.estimates import resequenced
from omap.stages.differential.figures import heatmap_figure, pca_figure
from omap.stages.differential.result import Result
from omap.stages.differential.settings import HeatmapOptions, PcaOptions
from support import TEST_DATA, omap, reference, rows
from support.figures import label_faults
from support.studies import codes, failed, manifest, study, unmet_expectations

COUNTS = pd.read_csv(TEST_DATA / "counts.tsv", sep="\t", index_col=0)
GROUPS = (TEST_DATA / "sample_groups.tsv").read_text()


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    folder = tmp_path_factory.mktemp("earlier")
    assert study(folder, "synteny") == 0
    return ("--identify", folder / "Ts.SPL.identify.zip", "--synteny", folder / "Ts.SPL.synteny.zip")


@pytest.fixture
def run(earlier, tmp_path):
    def run(matrix=COUNTS, groups=GROUPS, control="leaf"):
        matrix.to_csv(tmp_path / "matrix", sep="\t", na_rep="NA")
        (tmp_path / "groups").write_text(groups)
        files = ("--expression", tmp_path / "matrix", "--sample-groups", tmp_path / "groups", "--language=en")
        return omap("stage", "differential", "--out", tmp_path, *earlier, *files, f"--set=control={control}")

    return run


def changes(folder):
    return {(row["name"], row["contrast"]): row for row in rows(folder / "Ts.SPL.differential.tsv")}


def test_the_published_deseq2_result_is_reproduced():
    def read(name):
        with gzip.open(reference(f"counts/ath_root_hormones.{name}.tsv.gz")) as text:
            return pd.read_csv(text, sep="\t", index_col=0)

    counts = read("counts")
    theirs = read("deseq2_aba_vs_control").reindex(counts.index)
    groups = {}
    for row in rows(reference("counts/ath_root_hormones.samples.tsv")):
        groups.setdefault(row["condition"], []).append(counts.columns.get_loc(row["sample"]))
    ours = fit(counts.to_numpy(), design_of(groups, {}), list(groups), {"aba": "control"}, alpha=0.05)[0]["aba"]
    assert (abs(theirs.log2FoldChange - ours.log2_fold_change) < 0.1)[theirs.baseMean >= 1].mean() > 0.99
    both, either = (theirs.padj < 0.05) & (ours.padj < 0.05), (theirs.padj < 0.05) | (ours.padj < 0.05)
    assert both.sum() > 0.98 * either.sum()


# Seven replicates make PyDESeq2 replace outliers and fit again.
@pytest.mark.parametrize("size", [3, 7])
@pytest.mark.filterwarnings("ignore")
def test_all_genes_at_once_agree_with_pydeseq2s_own_loop(size):
    rng = np.random.default_rng(1)
    means = rng.lognormal(4, 2, (150, 1)) * np.repeat(rng.lognormal(0, 0.5, (150, 2)), size, axis=1)
    counts = rng.poisson(means * rng.gamma(10, 0.1, means.shape) * rng.uniform(0.5, 2, 2 * size))
    counts[0], counts[1, :size], counts[2, 0] = 0, 0, 10**6
    metadata = pd.DataFrame({"group": np.repeat(["a", "b"], size)})
    data = DeseqDataSet(counts=pd.DataFrame(counts.T), metadata=metadata, design="~group", n_cpus=1, quiet=True)
    data.deseq2()
    theirs = DeseqStats(data, contrast=["group", "b", "a"], n_cpus=1, quiet=True)
    theirs.summary()
    ours = fit(counts, np.repeat(np.eye(2), size, axis=0), ["a", "b"], {"b": "a"}, alpha=0.05)[0]["b"]
    np.testing.assert_allclose(ours.log2_fold_change, theirs.results_df.log2FoldChange, atol=0.01)
    np.testing.assert_allclose(np.log(ours.p_value), np.log(theirs.results_df.pvalue), rtol=0.05, atol=0.02)


def test_planted_changes_and_a_planted_divergence_are_found(run, tmp_path):
    counts = COUNTS.copy()
    counts.loc["Ts2g00200", ["flower_1", "flower_2"]] = counts.loc["Ts2g00200", ["leaf_1", "leaf_2"]].to_numpy()
    counts.loc["Ts1g00820"] = counts.loc["Ts1g00810"] // 3
    assert run(counts) == 0
    table = changes(tmp_path)
    assert [table[name, "flower_vs_leaf"]["change"] for name in ("TsSPL1", "TsSPL4")] == ["up", "unchanged"]
    assert float(table["TsSPL1", "flower_vs_leaf"]["log2_fold_change"]) == pytest.approx(np.log2(112 / 2.05), abs=0.3)
    pairs = {row["name_a"]: row for row in rows(tmp_path / "Ts.SPL.differential_pairs.tsv")}
    assert (pairs["TsSPL1"]["response"], pairs["TsSPL1"]["contrast"]) == ("diverged", "flower_vs_leaf")
    assert pairs["TsSPL2"]["response"] == "no_difference"
    assert not unmet_expectations(tmp_path, STAGE)
    result = Archive(tmp_path / "Ts.SPL.differential.zip").result(Result)
    for draw, options in (
        (heatmap_figure, HeatmapOptions()),
        (heatmap_figure, HeatmapOptions(width_mm=60, numbers=True)),
        (pca_figure, PcaOptions(sample_names=True)),
    ):
        with options.applied():
            assert not label_faults(draw(result, options))
    chosen = HeatmapOptions(members="TsSPL1,TsSPL4", order="TsSPL4", highlight="TsSPL1", highlight_by="mark")
    assert [one.get_text() for one in heatmap_figure(result, chosen).axes[0].get_yticklabels()] == [
        "TsSPL4",
        "TsSPL1 *",
    ]


@pytest.mark.parametrize(
    ("title", "levels", "contrasts"),
    [
        ("time", ("2h", "20h"), ("salt_2h_vs_mock_2h", "salt_20h_vs_mock_20h")),
        ("Hours", ("2", "20"), ("salt_2h_vs_mock_2h", "salt_20h_vs_mock_20h")),
        ("tissue", ("leaf", "root"), ("salt_leaf_vs_mock_leaf", "salt_root_vs_mock_root")),
    ],
)
def test_a_second_factor_gives_each_treatment_its_own_control(run, tmp_path, title, levels, contrasts):
    """TsSPL1 follows the second factor alone, and TsSPL4 goes up at its first level and down at its second."""
    design = [
        {"replicate": n, "treatment": treatment, title: level}
        for treatment in ("mock", "salt")
        for level in levels
        for n in range(3)
    ]
    means = {"Ts1g00260": np.repeat([100, 3200, 100, 3200], 3), "Ts2g00200": np.repeat([200, 1600, 1600, 200], 3)}
    assert run(*planted(design, **means), control="") == 0
    table = changes(tmp_path)
    assert {contrast for _, contrast in table} == set(contrasts)
    assert [table["TsSPL1", one]["change"] for one in contrasts] == ["unchanged", "unchanged"]
    assert [float(table["TsSPL4", one]["log2_fold_change"]) for one in contrasts] == pytest.approx([3, -3], abs=0.4)
    assert not manifest(tmp_path, "differential").warnings


def planted(design, **members):
    """Counts for the rows of `design`, with the given means for some members, and its table of samples."""
    means = np.tile(COUNTS.leaf_1.to_numpy(float)[:, None] + 20, len(design))
    for gene, own in members.items():
        means[COUNTS.index.get_loc(gene)] = own
    rng, samples = np.random.default_rng(1), [f"s{n}" for n in range(len(design))]
    counts = pd.DataFrame(rng.poisson(means * rng.gamma(100, 0.01, means.shape)), COUNTS.index, samples)
    return counts, pd.DataFrame(design, pd.Index(samples, name="sample")).to_csv(sep="\t")


@pytest.mark.parametrize("title", ["batch", "Sequencing batch", "批次", "pair"])
@pytest.mark.filterwarnings("ignore")
def test_a_batch_neither_makes_a_change_nor_hides_one(run, tmp_path, title):
    """Both members are 16 times as high in the second batch, which holds most treated samples. Only TsSPL4 responds."""
    design = [{"group": group, title: batch} for group, own in (("mock", "aaab"), ("salt", "abbb")) for batch in own]
    level = np.array([1600 if row[title] == "b" else 100 for row in design])
    counts, table = planted(design, Ts1g00260=level, Ts2g00200=level / np.repeat([1, 4], 4))
    assert run(counts, table, control="") == 0
    ours = [changes(tmp_path)[name, "salt_vs_mock"] for name in ("TsSPL1", "TsSPL4")]
    assert [row["change"] for row in ours] == ["unchanged", "down"]
    assert [float(row["log2_fold_change"]) for row in ours] == pytest.approx([0, -2], abs=0.4)
    metadata = pd.DataFrame(design, counts.columns).set_axis(["group", "batch"], axis=1)
    data = DeseqDataSet(counts=counts.T, metadata=metadata, design="~batch + group", n_cpus=1, quiet=True)
    data.deseq2()
    theirs = DeseqStats(data, contrast=["group", "salt", "mock"], n_cpus=1, quiet=True)
    theirs.summary()
    expected = theirs.results_df.loc[["Ts1g00260", "Ts2g00200"]]
    assert [float(row["standard_error"]) for row in ours] == pytest.approx(list(expected.lfcSE), abs=1e-3)
    record = manifest(tmp_path, "differential")
    assert not record.warnings
    assert "check.batches.failed" not in failed(record)


@pytest.mark.parametrize(
    ("batches", "confounded", "is_modelled"),
    [("aaabbbccc", ["salt", "cold"], False), ("aababbccc", ["cold"], True), ("aaaabbbbb", [], True)],
)
def test_a_group_that_cannot_be_told_from_its_batch_is_named(run, tmp_path, batches, confounded, is_modelled):
    groups = np.repeat(["mock", "salt", "cold"], 3)
    design = [{"group": group, "batch": batch} for group, batch in zip(groups, batches, strict=True)]
    assert run(*planted(design), control="") == 0
    result = Archive(tmp_path / "Ts.SPL.differential.zip").result(Result)
    assert (result.confounded, bool(result.batch)) == (confounded, is_modelled)
    assert ("check.batches.failed" in failed(manifest(tmp_path, "differential"))) == bool(confounded)


def test_a_column_of_batches_with_a_gap_is_reported_and_not_modelled(run, tmp_path):
    design = [{"group": group, "batch": batch} for group in ("mock", "salt") for batch in ("1", "2", "")]
    assert run(*planted(design), control="") == 0
    assert codes(manifest(tmp_path, "differential").warnings) == ["warning.factors"]


@pytest.mark.parametrize(
    ("groups", "control", "contrasts", "is_timely"),
    [
        ("WT_mock WT_salt ko_mock ko_salt", "", "WT_salt:WT_mock ko_mock:WT_mock ko_salt:ko_mock", True),
        ("CK_Col-0 CK_ko ABA_Col-0 ABA_ko", "", "CK_ko:CK_Col-0 ABA_Col-0:CK_Col-0 ABA_ko:CK_ko", True),
        ("WT_mock WT_salt ko_mock ko_salt", "WT", "ko_mock:WT_mock ko_salt:WT_salt", True),
        ("WT_mock WT_salt ko_salt", "", "WT_salt:WT_mock ko_salt:WT_mock", True),
        ("mock_12h mock_30h fungus_12h fungus_40h", "", "fungus_12h:mock_12h fungus_40h:mock_30h", False),
        ("CK_0h salt_6h salt_24h", "", "salt_6h:CK_0h salt_24h:CK_0h", True),
    ],
)
def test_each_group_is_compared_with_the_control_most_like_it(run, tmp_path, groups, control, contrasts, is_timely):
    assert run(*planted([{"group": group} for group in groups.split() for _ in range(2)]), control=control) == 0
    result = Archive(tmp_path / "Ts.SPL.differential.zip").result(Result)
    assert list(result.contrasts) == contrasts.replace(":", "_vs_").split()
    assert ("check.times.failed" not in failed(manifest(tmp_path, "differential"))) == is_timely
    with HeatmapOptions().applied():
        assert not label_faults(heatmap_figure(result, HeatmapOptions()))


@pytest.mark.parametrize(
    ("name", "factors", "twins"),
    [
        ("fungal_infection", ["treatment", "hours"], "Ch22:Ch22.1 Ch22.2:Ch22.3 Ch40:Ch40.1 Ch40.2:Ch40.3"),
        ("root_hormones", ["condition"], ""),
    ],
)
def test_only_two_runs_of_one_library_are_taken_for_technical_replicates(name, factors, twins):
    """Those of Colletotrichum have neighbouring run numbers, and coincide in a PCA."""
    counts = pd.read_csv(reference(f"counts/ath_{name}.counts.tsv.gz"), sep="\t", index_col=0)
    samples = pd.read_csv(reference(f"counts/ath_{name}.samples.tsv"), sep="\t")
    groups = {key: counts.columns.get_indexer(own["sample"]) for key, own in samples.groupby(factors)}
    found = [":".join(counts.columns[list(pair)]) for pair in resequenced(counts.to_numpy(), groups)]
    assert found == twins.split()


def test_a_library_that_was_split_in_two_fails_a_check(run, tmp_path):
    rng = np.random.default_rng(1)
    more = rng.poisson(500 * rng.gamma(30, 1 / 30, (1100, len(COUNTS.columns))))
    counts = pd.concat([COUNTS, pd.DataFrame(more, columns=COUNTS.columns).rename("other{}".format)])
    half = rng.binomial(counts.root_1, 0.4)
    assert run(counts.assign(root_1=half, root_2=counts.root_1 - half)) == 0
    assert Archive(tmp_path / "Ts.SPL.differential.zip").result(Result).resequenced == [("root_1", "root_2")]
    assert "check.libraries.failed" in failed(manifest(tmp_path, "differential"))


def test_tpm_gives_fold_changes_and_says_that_it_cannot_be_tested(run, tmp_path):
    assert run(pd.read_csv(TEST_DATA / "expression.tsv", sep="\t", index_col=0)) == 0
    table = changes(tmp_path)
    assert float(table["TsSPL1", "flower_vs_leaf"]["log2_fold_change"]) == pytest.approx(
        np.log2(113.35 / 3.05), abs=1e-3
    )
    assert not any(row["p_value"] or row["padj"] for row in table.values())
    assert "check.counts.failed" in failed(manifest(tmp_path, "differential"))


@pytest.mark.parametrize(("dropped", "tested"), [(["seed_2"], {"root_vs_leaf", "flower_vs_leaf"}), (["leaf_2"], set())])
def test_one_replicate_gives_no_p_value(run, tmp_path, dropped, tested):
    assert run(COUNTS.drop(columns=dropped)) == 0
    assert {contrast for (_, contrast), row in changes(tmp_path).items() if row["p_value"]} == tested
    assert changes(tmp_path)["TsSPL1", "seed_vs_leaf"]["log2_fold_change"]


def test_what_is_left_out_or_mislabelled_is_reported(run, tmp_path):
    counts = COUNTS.drop("Ts1g00260").assign(extra=COUNTS.root_1, root_3=COUNTS.flower_1).astype(float)
    counts.loc["Ts1g00010", "root_1"] = np.nan
    lines = [f"{line}\t{'lane' if not n else n % 2}\n" for n, line in enumerate(f"{GROUPS}root_3\troot".splitlines())]
    assert run(counts, "".join(lines)) == 0
    assert {"warning.ungrouped", "warning.gaps", "warning.factors"} <= set(
        codes(manifest(tmp_path, "differential").warnings)
    )
    assert changes(tmp_path)["TsSPL1", "root_vs_leaf"]["change"] == "absent"
    assert Archive(tmp_path / "Ts.SPL.differential.zip").result(Result).strays == ["root_3"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"control": "mock"}, "mock is not among the groups"),
        ({"groups": "leaf_1\tleaf\nleaf_2\tleaf\n"}, "needs two groups"),
        ({"matrix": COUNTS.loc[["Ts1g00260", "Ts1g00810"]]}, "too few genes outside the family"),
        ({"matrix": COUNTS - 100.5}, "negative values"),
    ],
)
def test_what_cannot_be_compared_is_named(run, capsys, arguments, said):
    assert run(**arguments) == 2
    assert said in capsys.readouterr().err


def test_missing_groups_are_named_with_where_to_get_them(earlier, tmp_path, capsys):
    files = ("--expression", TEST_DATA / "counts.tsv", "--language=en")
    assert omap("stage", "differential", "--out", tmp_path, *earlier, *files) == 2
    assert "Type two columns" in capsys.readouterr().err
