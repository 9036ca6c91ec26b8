import gzip
import os
import re
import shutil
import subprocess
import sys
import zipfile
from html import unescape
from html.parser import HTMLParser
from pathlib import Path

import docx
import pytest
from openpyxl import load_workbook

from omap.engine.archive import Archive
from omap.stages import study_stages
from omap.stages.report.declaration import STAGE
from support import TEST_DATA, omap, rows
from support.studies import SIMULATED, failed, manifest, study, unmet_expectations

STAGES = "pep,karyotype,synteny,kaks,expression,report"
# Names that a page, a shell or a spreadsheet might take for more than text.
SPECIES = "<b>Testa</b> & 'sim' $HOME"
GROUPS = {"root": "<i>root</i>", "leaf": "=1+1", "flower": "SEPT2", "seed": "007"}
ENVIRONMENT = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    lines = (f"{row['sample']}\t{GROUPS[row['group']]}" for row in rows(TEST_DATA / "sample_groups.tsv"))
    (folder / "my groups.txt").write_text("\n".join(lines))
    files = ("--expression", TEST_DATA / "expression.tsv", "--sample-groups", folder / "my groups.txt")
    settings = (f"--set=report.species={SPECIES}", "--set=expression.min_level=2.5", "--set=style.font_size=8")
    assert study(folder, STAGES, *SIMULATED, *files, *settings) == 0
    return folder


def archives(folder, *stages):
    return [word for stage in stages for word in (f"--{stage}", next(folder.glob(f"*.{stage}.zip")))]


def reproduce(bundle, folder, inputs):
    """Run a bundle's script as its README says, and give the results that came out different."""
    zipfile.ZipFile(bundle).extractall(folder)
    for name, source in inputs.items():
        shutil.copy(source, folder / "inputs" / name)
    subprocess.run(["sh", folder / "reproduce.sh"], env=ENVIRONMENT, check=True)
    subprocess.run(["sha256sum", "--quiet", "-c", "results.sha256"], cwd=folder, check=True)
    results = list((folder / "results").iterdir())
    assert results
    return [one.name for one in results if one.read_bytes() != (folder / "reproduced" / one.name).read_bytes()]


def pictures(folder):
    """The dot plot with the members replaces the genome's."""
    return [path for path in folder.glob("*.png") if path.name != "Ts.dotplot.png"]


def gist(text):
    """Without what the report rewords: a list's commas, an opening numeral, and the prefix as a species."""
    text = text.replace(SPECIES, "Ts").replace(" and ", " ").replace(" others", "")
    return re.sub(r"^\d+ |[^\w ]", "", text).strip()


def test_every_other_study_stage_is_a_need():
    assert [need.stage for need in STAGE.needs] == [stage.name for stage in study_stages()[:-1]]
    assert [need.stage for need in STAGE.needs if not need.optional] == ["prepare", "identify"]


def test_the_page_says_all_that_the_manifests_do(done):
    text = Page(done / "Ts.SPL.report.html").text
    for archive in (Archive(path) for path in done.glob("*.zip") if "bundle" not in path.name):
        review = archive.manifest
        said = [review.summary, *review.methods, *review.warnings]
        said += [item.message for item in (*review.checks, *review.findings)]
        assert review.stage == "report" or [one.en for one in said if gist(one.en) not in gist(text)] == []
        assert all(citation.doi in text for citation in review.citations)
    assert unmet_expectations(done, STAGE) == []


def test_the_page_loads_nothing_and_users_text_stays_text(done):
    page = Page(done / "Ts.SPL.report.html")
    assert SPECIES in page.text and GROUPS["root"] in page.text
    assert not {"script", "link", "iframe", "b", "i"} & {tag for tag, _ in page.tags}
    sources = [attributes["src"] for _, attributes in page.tags if "src" in attributes]
    assert len(sources) == len(pictures(done))
    assert all(source.startswith("data:image/png;") for source in sources)
    (policy,) = (one["content"] for _, one in page.tags if one.get("http-equiv") == "Content-Security-Policy")
    assert policy.startswith("default-src 'none'")


def test_the_word_file_has_both_tables(done):
    file = docx.Document(done / "Ts.SPL.report.docx")
    members, pairs = ([[cell.text for cell in row.cells] for row in table.rows] for table in file.tables[:2])
    assert members[0] == ["Name", "Gene ID", "Position", "Exons", "Length (aa)", "Mass (kDa)", "pI"]
    protein, place = rows(done / "Ts.SPL.pep_properties.tsv")[1], rows(done / "Ts.SPL.members.tsv")[1]
    position = f"Chr1:{place['start']}–{place['end']} (−)"
    assert members[2] == ["TsSPL2", "Ts1g00810", position, "2", "196", "23.14", protein["pi"]]
    assert pairs[0][2:] == ["Duplication", "Ka", "Ks", "Ka/Ks", "Age (Mya)"]
    assert sorted(row[:3] for row in pairs[1:]) == [["TsSPL1", "TsSPL4", "segmental"], ["TsSPL2", "TsSPL3", "tandem"]]


def test_the_workbook_has_every_table_with_numbers_as_numbers_and_text_as_text(done):
    book = load_workbook(done / "Ts.SPL.tables.xlsx")
    sheets = {file: book[label] for label, _, file, *_ in list(book["Contents"].values)[4:]}
    assert set(sheets) == {path.name for path in done.glob("*.tsv")}
    means = sheets["Ts.SPL.expression_groups.tsv"]
    assert [(cell.value, cell.data_type) for cell in means[1][2:]] == [(group, "s") for group in GROUPS.values()]
    assert [cell.value for cell in means[2]] == ["TsSPL1", "Ts1g00260", 4.45, 2.05, 112.35, 1.5]
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)


def test_the_summary_gives_the_warnings(done):
    assert (
        "only 300 genes" in Page(done / "Ts.SPL.report.html").text.partition("Background from the literature\nSPLs")[0]
    )


def test_a_legend_says_what_this_figure_shows(done):
    text = Page(done / "Ts.SPL.report.html").text
    assert "Each column is the mean of a group of replicates. Colours show the logarithm of the level less" in text


def test_latin_names_are_in_italics(done):
    runs = [run for one in docx.Document(done / "Ts.SPL.report.docx").paragraphs for run in one.runs]
    assert "Populus trichocarpa" in [run.text for run in runs if run.italic]
    assert "<em>Oryza sativa</em>" in (done / "Ts.SPL.report.html").read_text()


def test_stages_that_did_not_run_stand_in_the_checklist(done):
    absent = set(
        map(unescape, re.findall(r"Not run</span></td><td>(.*?)</td>", (done / "Ts.SPL.report.html").read_text()))
    )
    ran = {Archive(path).manifest.stage for path in done.glob("*.zip") if "bundle" not in path.name}
    assert absent - {"Beyond this software"} == {
        stage.title.en for stage in study_stages() if stage.name not in ran and not stage.opt_in
    }


def test_the_planted_fates_of_duplicates_are_found(done):
    said = {finding.message.code: finding.message.en for finding in manifest(done, "report").findings}
    assert "TsSPL1/TsSPL4 (SEPT2)" in said["report.finding.shared"]
    assert "TsSPL2 but not TsSPL3" in said["report.finding.silenced"]
    assert "TsSPL2" in said["report.finding.candidates"] and "TsSPL3" not in said["report.finding.candidates"]


def test_another_language_only_redraws(done, tmp_path, capsys):
    given = archives(done, "prepare", "identify", "collinearity", *STAGES.split(",")[:-1])
    previous = ("--previous", done / "Ts.SPL.report.zip", f"--set=species={SPECIES}")
    assert omap("stage", "report", "--out", tmp_path, "--language", "zh", *given, *previous) == 0
    assert "结果未变" in capsys.readouterr().out
    text = Page(tmp_path / "Ts.SPL.report.html").text
    assert manifest(done, "pep").summary.zh in text and "图 1" in text
    chinese, english = (docx.Document(tmp_path / f"Ts.SPL.{name}.docx") for name in ("report", "manuscript_en"))
    assert "讨论" in [one.text for one in chinese.paragraphs]
    first = docx.Document(done / "Ts.SPL.report.docx")
    assert [one.text for one in english.paragraphs] == [one.text for one in first.paragraphs]


def test_the_bundles_one_command_reproduces_every_result_byte_for_byte(done, tmp_path):
    inputs = {name: TEST_DATA / name for name in ("genome.fa.gz", "annotation.gff3.gz", "expression.tsv")}
    assert reproduce(done / "Ts.SPL.bundle.zip", tmp_path, inputs | {"sample_groups": done / "my groups.txt"}) == []
    assert (tmp_path / "reproduce.sh").read_text().count("\nomap ") == 1
    assert (tmp_path / "reproduced/Ts.SPL.report.html").read_bytes() == (done / "Ts.SPL.report.html").read_bytes()


def test_the_bundles_script_fails_on_a_result_that_differs(done, tmp_path):
    zipfile.ZipFile(done / "Ts.SPL.bundle.zip").extractall(tmp_path)
    shutil.copytree(done, tmp_path / "reproduced")
    (tmp_path / "results" / "Ts.SPL.kaks.tsv").write_text("other")
    inputs = {name: TEST_DATA / name for name in ("genome.fa.gz", "annotation.gff3.gz", "expression.tsv")}
    for name, source in (inputs | {"sample_groups": done / "my groups.txt"}).items():
        shutil.copy(source, tmp_path / "inputs" / name)
    ended = subprocess.run(["sh", tmp_path / "reproduce.sh"], env=ENVIRONMENT, capture_output=True, text=True)
    assert ended.returncode == 1 and "Ts.SPL.kaks.tsv differ" in ended.stdout


def test_stages_drawn_in_different_styles_are_reproduced_one_by_one(tmp_path):
    proteins = tmp_path / "dataset_17.dat"
    proteins.write_bytes(gzip.decompress((TEST_DATA / "proteins.faa.gz").read_bytes()))
    assert study(tmp_path, "identify", "--proteins", proteins) == 0
    assert omap("stage", "pep", "--out", tmp_path, *archives(tmp_path, "identify"), "--set=style.width_mm=150") == 0
    assert omap("stage", "report", "--out", tmp_path, *archives(tmp_path, "prepare", "identify", "pep")) == 0
    # Only the input report differs, as it names the file.
    assert reproduce(tmp_path / "Ts.SPL.bundle.zip", tmp_path / "again", {"proteins": proteins}) == [
        "Ts.input_report.md"
    ]


def test_a_result_whose_source_was_left_out_is_warned_of(done, tmp_path):
    assert omap("stage", "report", "--out", tmp_path, *archives(done, "prepare", "identify", "kaks")) == 0
    assert failed(manifest(tmp_path, "report")) == ["check.scope.failed", "check.complete.failed"]
