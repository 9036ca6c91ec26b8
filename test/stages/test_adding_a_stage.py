import re
import shutil
import subprocess
import sys
from pathlib import Path

import docx
import pytest

from support import ROOT, TEST_DATA, rows
from support.studies import study


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Runs Python in a copy of the project that has one more folder among its stages."""
    root = tmp_path_factory.mktemp("project")
    for folder in ("lib/omap", "scripts", "config"):
        shutil.copytree(ROOT / folder, root / folder)
    (root / "tools" / "workflows").mkdir(parents=True)
    shutil.copytree(Path(__file__).with_name("example_stage"), root / "lib/omap/stages/sequons")

    def python(*words):
        environment = {"PYTHONPATH": str(root / "lib"), "HOME": str(Path.home())}
        done = subprocess.run([sys.executable, *words], cwd=root, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    python.root = root
    python.omap = lambda *words: python("-c", "from omap.cli.main import main; raise SystemExit(main())", *words)
    return python


@pytest.fixture(scope="module")
def results(project):
    out, proteins = project.root / "out", ("--proteins", TEST_DATA / "proteins.faa.gz")
    assert study(out, "prepare", *proteins, "--prefix", "To") == 0
    (project.root / "pattern.txt").write_text("PATTERN [KR]\n")
    names = ("--out", out, "--prefix", "Ts", "--family", "SPL", "--language", "en", "--threads", "1")
    settings = ("--set", "sequons.least=1", "--set", "sequon_bars.bar_height=0.5")
    project.omap("run", *names, *proteins, "--stages", "sequons,report", "--pattern", "pattern.txt", *settings)
    return out


def test_it_has_a_command_with_its_input_its_parameter_and_the_results_of_many_genomes(results):
    records = (record.partition("\n") for record in (results / "Ts.SPL.members.faa").read_text()[1:].split("\n>"))
    expected = {name: str(len(re.findall("[KR]", protein))) for name, _, protein in records}
    assert {row["name"]: row["sequons"] for row in rows(results / "Ts.SPL.sequon_counts.tsv")} == expected
    manifest = (results / "Ts.SPL.sequons.manifest.json").read_text()
    assert "beside 2 genomes" in manifest and '"sequon_bars.bar_height": 0.5' in manifest


def test_it_has_a_place_in_the_report(results):
    page = (results / "Ts.SPL.report.html").read_text()
    assert all(
        text in page for text in ("Glycosylation sites", "Bars of sequons", "The sites of each member", "Sequons<")
    )


def test_it_has_a_section_a_figure_and_a_table_in_the_manuscript(results):
    text = "\n".join(one.text for one in docx.Document(results / "Ts.SPL.report.docx").paragraphs)
    assert re.search(r"\nGlycosylation sites\nCounted in 6 members, beside 2 genomes \(Figure S?\d.*Table S\d", text)
    assert "The sites of each member." in text


def test_its_table_can_be_queried_with_the_others(project, results):
    sql = "SELECT count(*) AS n FROM sequon_counts JOIN members USING (gene_id) WHERE sequons < length"
    assert project.omap("query", "--out", results, "--sql", sql) == "n\n6\n"


def test_it_has_a_galaxy_tool(project):
    project("scripts/generate_tools.py")
    wrapper = (project.root / "tools" / "omap_sequons.xml").read_text()
    assert all(f'name="{name}"' in wrapper for name in ("pattern", "least", "sequon_counts_tsv", "sequon_bars_png"))
    assert "omap_sequons.xml" in (project.root / "config" / "tool_conf.xml").read_text()


def test_its_file_is_recognised_and_a_full_study_leaves_it_out(project):
    script = (
        "from omap.stages import *; from omap.engine.plan import allowed_by;"
        "print(kind_of(Head(b'PATTERN N.S')), *(stage.name for stage in allowed_by(study_stages(), ['proteins'])))"
    )
    kind, *stages = project("-c", script).split()
    assert kind == "pattern" and "pep" in stages and "sequons" not in stages
