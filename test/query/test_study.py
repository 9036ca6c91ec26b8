import json
import statistics

import pytest

import omap as package
from omap.core.errors import InputError
from omap.engine.archive import Archive
from omap.engine.draft import Destination
from omap.engine.runner import redraw
from omap.query.model import Query
from omap.query.study import Study
from omap.stages import get_stage
from omap.stages.motif.result import SUMMARY
from support import TEST_DATA, omap
from support.stored import stored_study, tsv_reader
from support.studies import study as run_study


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return stored_study(tmp_path_factory.mktemp("stored"))


@pytest.fixture(scope="module")
def study(folder):
    return package.open_study(folder)


@pytest.fixture(scope="module")
def tsv(folder):
    return tsv_reader(folder)


def ask(study, **query):
    return study.query(Query.model_validate(query)).rows


def test_the_first_releases_archives_open_whole_and_are_drawn_again(folder, tmp_path):
    archives = [Archive(path) for path in folder.glob("*.zip")]
    assert len(archives) == 13
    for archive in archives:
        stage = get_stage(archive.manifest.stage)
        assert archive.result(stage.result)
        if stage.name in ("pep", "expression", "kaks"):
            manifest = redraw(stage, archive, Destination(folder=tmp_path, language="en"))
            assert {one.name for one in manifest.outputs} >= {one.name for one in archive.manifest.outputs}


def test_every_cell_of_every_stored_table_survives_its_type(study, tsv):
    assert len(study.tables) >= 26
    for stem, table in study.tables.items():
        written = tsv(stem)
        for row, cells in zip(study[stem], written, strict=True):
            names = [*table.titles, *(name for name in cells if name not in table.titles)]
            assert {name: cell for name, cell in zip(names, row.cells(), strict=True) if name in cells} == cells
        assert study.sql(f"SELECT count(*) FROM {stem}").rows == [(len(written),)]


def test_columns_of_other_tables_are_joined_by_gene(study, tsv):
    exons = {row["gene_id"]: int(row["exons"]) for row in tsv("structure")}
    expected = [(row["name"], float(row["pi"])) for row in tsv("pep_properties") if exons[row["gene_id"]] > 2]
    where = {"term": "structure.exons", "op": ">", "value": 2}
    order = [{"by": "pep_properties.pi", "descending": True}]
    found = ask(study, table="members", columns=["name", "pep_properties.pi"], where=where, order_by=order, limit=2)
    assert found == sorted(expected, key=lambda pair: -pair[1])[:2]


def test_groups_are_summed_up(study, tsv):
    groups = {row["gene_id"]: row["subfamily"] for row in tsv("subfamilies")}
    masses = {
        group: [float(row["mw"]) for row in tsv("pep_properties") if groups[row["gene_id"]] == group]
        for group in groups.values()
    }
    summaries = [{"function": "count"}, {"function": "median", "term": "mw"}]
    found = ask(study, table="pep_properties", group_by=["subfamilies.subfamily"], aggregates=summaries)
    assert sorted(found) == sorted((group, len(own), statistics.median(own)) for group, own in masses.items())


def test_a_gene_counts_once_however_many_of_its_rows_fit(study, tsv):
    sites = [row["gene_id"] for row in tsv("promoter_sites") if row["element"] == "G-box"]
    is_box = {"term": "element", "op": "=", "value": "g-box"}
    found = ask(
        study,
        table="members",
        columns=["gene_id", {"table": "promoter_sites", "where": is_box}],
        where={**is_box, "term": "promoter_sites.element"},
    )
    assert sorted(found) == sorted((gene, sites.count(gene)) for gene in set(sites))


def test_a_gene_is_in_a_pair_on_either_side(study):
    where = {"table": "kaks", "where": {"term": "type", "op": "=", "value": "segmental"}}
    assert ask(study, table="members", columns=["name"], where=where) == [("TsSPL1",), ("TsSPL4",)]
    assert len(ask(study, table="members", where={"none_of": [where]})) == 4


def test_samples_are_columns_in_sql_and_values_in_a_query(study, tsv):
    expected = [(float(row["flower"]),) for row in tsv("expression_groups")]
    assert study.sql("SELECT flower FROM expression_groups").rows == expected
    where = {"term": "sample", "op": "=", "value": "flower"}
    assert ask(study, table="expression_groups_long", columns=["level"], where=where) == expected


@pytest.mark.parametrize("text", ["x' OR '1'='1", '"; DROP TABLE members; --', "%", ":v0"])
def test_a_users_text_is_only_a_value(study, text):
    for op in ("=", "has"):
        assert ask(study, table="members", where={"term": "name", "op": op, "value": text}) == []


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ({"table": "members; --"}, "unknown_table"),
        ({"table": "members", "columns": ['name" FROM members --']}, "unknown_column"),
        ({"table": "members", "columns": ["promoter_sites.element"]}, "several_rows"),
        ({"table": "members", "where": {"table": "motif_summary"}}, "no_join"),
        ({"table": "members", "where": {"term": "length", "op": ">", "value": "300"}}, "wrong_type"),
        ({"table": "members", "where": {"term": "length", "op": ">"}}, "bad_value"),
        ({"table": "members", "aggregates": [{"function": "mean", "term": "name"}]}, "not_a_number"),
        ({"table": "members", "columns": ["name"], "group_by": ["strand"]}, "not_grouped"),
    ],
)
def test_a_query_that_does_not_fit_the_tables_is_refused(study, query, code):
    with pytest.raises(InputError) as refusal:
        ask(study, **query)
    assert refusal.value.code == f"query.{code}"


@pytest.mark.parametrize(
    "sql", ["DELETE FROM members", "ATTACH 'x.db' AS x", "PRAGMA writable_schema=1", "SELECT 1; SELECT 2"]
)
def test_sql_only_reads(folder, sql, capsys):
    assert omap("query", "--out", folder, "--sql", sql, "--language", "en") == 2
    assert "only reads" in capsys.readouterr().err


def test_the_command_prints_tsv_with_a_header(folder, tsv, capsys):
    longest = max(tsv("members"), key=lambda row: int(row["length"]))
    query = {
        "table": "members",
        "columns": ["name", "length"],
        "order_by": [{"by": "length", "descending": True}],
        "limit": 1,
    }
    for asked in (
        ("--sql", "select name, length from Members order by length desc limit 1"),
        ("--query", json.dumps(query)),
    ):
        assert omap("query", "--out", folder, *asked) == 0
        assert capsys.readouterr().out == f"name\tlength\n{longest['name']}\t{longest['length']}\n"


def test_of_several_studies_one_must_be_named_and_stale_results_are_left_out(tmp_path):
    proteins = ("--proteins", TEST_DATA / "proteins.faa.gz")
    assert run_study(tmp_path, "pep", *proteins) == run_study(tmp_path, "identify", *proteins, "--prefix", "To") == 0
    with pytest.raises(InputError, match=r"To\.SPL"):
        package.open_study(tmp_path)
    assert "pep_properties" in package.open_study(tmp_path, prefix="Ts").tables
    assert run_study(tmp_path, "identify", *proteins, "--set", "identify.drop=TsSPL1") == 0
    corrected = package.open_study(tmp_path, prefix="ts", family="spl")
    assert len(corrected["members"]) == 5 and "pep_properties" not in corrected.tables


def test_e_values_below_the_smallest_float_keep_their_order():
    lines = [f"Motif{n}\t9\t2\t2\t{evalue}\t\tAAA" for n, evalue in enumerate(["5.5e-523", "1.0e-20", "1.4e-700"], 1)]
    text = "\n".join(["\t".join(SUMMARY.titles), *lines])
    study = Study({SUMMARY: lambda: text})
    rows = ask(study, table=SUMMARY.stem, columns=["motif"], order_by=[{"by": "evalue"}])
    assert rows == [("Motif3",), ("Motif1",), ("Motif2",)]
