import json

import pytest

from omap.algorithms.levels import size_factors
from omap.engine.archive import Archive
from omap.io.matrix import read_matrix
from omap.io.tables import read_rows
from omap.stages.expression.declaration import STAGE
from omap.stages.expression.result import Result
from support import TEST_DATA, omap, reference, rows
from support.studies import codes, failed, manifest, planted, study, unmet_expectations

MATRIX = (TEST_DATA / "expression.tsv").read_text()
GROUPS = (TEST_DATA / "sample_groups.tsv").read_text()


@pytest.fixture(scope="module")
def identified(tmp_path_factory):
    folder = tmp_path_factory.mktemp("identified")
    assert study(folder, "identify") == 0
    return folder / "Ts.SPL.identify.zip"


@pytest.fixture
def run(identified, tmp_path):
    def run(matrix, *settings, groups=None):
        (tmp_path / "matrix").write_text(matrix)
        arguments = ["--identify", identified, "--expression", tmp_path / "matrix"]
        if groups:
            (tmp_path / "groups").write_text(groups)
            arguments += ["--sample-groups", tmp_path / "groups"]
        return omap("stage", "expression", "--out", tmp_path, *arguments, *(f"--set={one}" for one in settings))

    return run


def table(folder, name="expression"):
    return {row["name"]: list(row.values())[2:] for row in rows(folder / f"Ts.SPL.{name}.tsv")}


def result(folder):
    return Archive(folder / "Ts.SPL.expression.zip").result(Result)


def test_the_planted_patterns_are_found(run, tmp_path):
    assert run(MATRIX, groups=GROUPS) == 0
    peaks = {row["name"]: row["peak"] for row in rows(tmp_path / "Ts.SPL.expression_summary.tsv")}
    assert peaks == {name: row["peak"] for name, row in planted().items()}
    assert table(tmp_path, "expression_groups")["TsSPL1"] == ["4.45", "2.05", "112.35", "1.5"]
    review = manifest(tmp_path, "expression")
    preferred = [set(finding.members) for finding in review.findings if "preferred" in finding.message.code]
    assert preferred == [{"TsSPL2", "TsSPL6"}, {"TsSPL1", "TsSPL4", "TsSPL5"}]
    assert (failed(review), len(review.checks), unmet_expectations(tmp_path, STAGE)) == ([], 3, [])


def test_swapped_samples_fail_the_check_of_replicates(run, tmp_path):
    assert run(MATRIX.replace("root_2\tleaf_1", "leaf_1\troot_2"), groups=GROUPS) == 0
    assert failed(manifest(tmp_path, "expression")) == ["check.replicates.failed"]


def test_a_sample_in_the_wrong_group_is_named(run, tmp_path):
    assert run(MATRIX, groups=GROUPS.replace("leaf_1\tleaf", "leaf_1\troot")) == 0
    assert "check.samples.failed" in failed(manifest(tmp_path, "expression"))
    assert Archive(tmp_path / "Ts.SPL.expression.zip").result(Result).odd_samples == ["leaf_1"]


def test_rows_are_logged_and_scaled_and_silent_ones_are_not(run, tmp_path):
    assert (
        run("id\ta\tb\tc\nTs1g00260\t0\t1\t3\nTs1g00810\t0.1\t0.9\t0\nTs1g00820\t5.5\t5.5\t5.5\n", "values=linear") == 0
    )
    shown = {profile.name: (profile.status, profile.shown) for profile in result(tmp_path).profiles}
    assert shown == {"TsSPL1": ("ok", [-1, 0, 1]), "TsSPL2": ("low", [None] * 3), "TsSPL3": ("flat", [None] * 3)}
    assert table(tmp_path, "expression_summary")["TsSPL6"][0] == "absent"
    assert failed(manifest(tmp_path, "expression")) == ["check.found.failed"]


def test_transcripts_are_added_up_unless_the_gene_has_a_row(run, tmp_path):
    lines = ["id,a,b", "ts1g00260.1,1.5,2", "Ts1g00260.2,3,", "Ts1g00810,7,NA", "Ts1g00810.1,4,4", "TsSPL6,1,2"]
    assert run("\n".join(lines), "values=linear") == 0
    assert table(tmp_path) == {"TsSPL1": ["4.5", "2"], "TsSPL2": ["7", ""], "TsSPL6": ["1", "2"]}
    assert {"method.summed", "method.zeros"} <= set(codes(manifest(tmp_path, "expression").methods))


def test_the_column_of_transcript_ids_is_used_where_gene_ids_repeat(run, tmp_path):
    assert run("gene\ttranscript\ta\nTs1g00260\tTs1g00260.1\t1.5\nTs1g00260\tTs1g00260.2\t2\n", "values=linear") == 0
    assert table(tmp_path) == {"TsSPL1": ["3.5"]}


def test_genes_may_stand_in_columns_and_samples_share_a_name(run, tmp_path):
    assert run("sample\tTs1g00260\tTs1g00810\nroot\t1.5\t2\nroot\t3\t40\n") == 0
    assert rows(tmp_path / "Ts.SPL.expression.tsv")[0] == dict(
        zip(("name", "gene_id", "root.1", "root.2"), ("TsSPL1", "Ts1g00260", "1.5", "3"), strict=True)
    )


def test_raw_counts_are_normalised_for_the_figure_and_kept_in_the_table(run, tmp_path):
    others = "".join(f"x{n}\t{n}\t{10 * n}\n" for n in range(1, 200))
    assert run(f"id\tshallow\tdeep\nTs1g00260\t400\t1000\n{others}") == 0
    assert table(tmp_path) == {"TsSPL1": ["400", "1000"]}
    (profile,) = result(tmp_path).profiles
    assert (profile.peak, profile.fold) == ("shallow", pytest.approx(4))
    assert failed(manifest(tmp_path, "expression")) == ["check.found.failed"]


def test_the_members_counts_alone_cannot_be_normalised(run, tmp_path):
    assert run("id\ta\tb\nTs1g00260\t400\t1000\nTs1g00810\t40\t90\n") == 0
    assert "check.normalised.failed" in failed(manifest(tmp_path, "expression"))


def test_size_factors_give_deseq2s_base_means():
    counts = read_matrix(reference("counts/ath_root_hormones.counts.tsv.gz"))
    ours = dict(zip(counts.labels[0], (counts.values / size_factors(counts.values, [])).mean(axis=1), strict=True))
    header, *published = read_rows(reference("counts/ath_root_hormones.deseq2_aba_vs_control.tsv.gz"))
    means = {row[0]: float(row[header.index("baseMean")]) for row in published}
    assert {gene: ours[gene] for gene in means} == pytest.approx(means)


@pytest.mark.parametrize(
    ("titles", "settings", "fold"),
    [
        ("a log2(TPM+1)\tb log2(TPM+1)", (), 8),
        ("a_log10\tb_log10", (), 1000),
        ("a_TPM\tb_TPM", (), 3),
        ("a\tb", ("values=log2",), 8),
        ("a\tb", ("values=linear",), 3),
    ],
)
def test_titles_or_the_user_say_whether_small_values_are_logarithms(run, tmp_path, titles, settings, fold):
    assert run(f"id\t{titles}\nTs1g00260\t4.5\t1.5\n", *settings) == 0
    assert result(tmp_path).profiles[0].fold == pytest.approx(fold)


def test_either_half_of_prepdes_ids_finds_a_member(run, tmp_path):
    assert run("id,a\nTs1g00260|SBP1,10\nMSTRG.7|Ts1g00810,20\nTs1g00820,30\nTs9g99990|TsSPL6,40\n") == 0
    assert table(tmp_path) == {"TsSPL1": ["10"], "TsSPL2": ["20"], "TsSPL3": ["30"]}


def test_logarithms_are_not_logged_again(run, tmp_path):
    assert run("id\ta\tb\nTs1g00260\t-1.5\t0.5\nTs1g00810\t\t2\n", "scale=false") == 0
    profiles = [(profile.shown, profile.fold) for profile in result(tmp_path).profiles]
    assert profiles == [([-1.5, 0.5], 4), ([None, 2], None)]


@pytest.mark.parametrize(
    ("matrix", "settings", "code"),
    [
        ("id\ta\nAT1G01010\t1\n", (), "no_members"),
        ("id\ta\nTs1g00260\t1\nTs1g00260\t2\n", (), "repeated_id"),
        ("id\ta\tb\nx1\t1\t2\nTs1g00260\t1\thigh\nx2\t1\t2\nx3\t1\t2\n", (), "not_a_number"),
        ("id\ta\tb\nTs1g00260\t4.5\t1.5\n", (), "which_scale"),
        ("id\ta\nTs1g00260\t-1\n", ("transform=log2",), "negative_levels"),
    ],
)
def test_an_unusable_matrix_is_refused_with_its_cause(run, capsys, matrix, settings, code):
    assert run(matrix, *settings) == 2
    assert json.loads(capsys.readouterr().err.splitlines()[-1])["code"] == f"expression.{code}"
