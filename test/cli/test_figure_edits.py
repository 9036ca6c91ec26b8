"""Changing figures, and members' names, in a finished study."""

import json
import re
import shutil
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from omap.core.errors import InputError
from omap.engine.appearance import appearance_for, from_tool_state, to_tool_inputs
from omap.engine.archive import Archive
from omap.engine.figure_names import check_appearance
from omap.engine.preview import preview
from omap.plot import finishing
from omap.stages import get_stage, study_stages
from support import TEST_DATA, omap, rows
from support.stored import stored_study
from support.studies import manifest, study

PROTEINS = ("--proteins", TEST_DATA / "proteins.faa.gz")


def edit(folder, *settings, files=()):
    return study(folder, "phylogeny,motif", *PROTEINS, *files, *(word for one in settings for word in ("--set", one)))


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    assert edit(folder) == 0
    return folder


@pytest.fixture
def done(original, tmp_path):
    return shutil.copytree(original, tmp_path / "out")


def contents(folder):
    return {path.name.removeprefix("Ts.SPL."): path.read_bytes() for path in folder.glob("Ts.*")}


def test_an_edit_draws_one_figure_and_can_be_taken_back(done, monkeypatch):
    before, saved, save = contents(done), [], finishing.save_figure
    monkeypatch.setattr(finishing, "save_figure", lambda *given: saved.append(given[1].name) or save(*given))
    assert edit(done, "tree_circular.layout=rectangular", "tree_circular.tiff=true", "tree_circular.dpi=600") == 0
    after = contents(done)
    assert saved == ["tree_circular"]
    changed = {name for name in after if after[name] != before.get(name)}
    pictures = {f"tree_circular.{kind}" for kind in ("png", "pdf", "svg", "tiff")}
    assert changed == {*pictures, "phylogeny.zip", "phylogeny.manifest.json"}
    assert after["tree_circular.svg"] == before["tree_rectangular.svg"]
    legends = manifest(done, "phylogeny").legends
    assert legends["tree_circular"] == legends["tree_rectangular"]
    with Image.open(done / "Ts.SPL.tree_circular.tiff") as image:
        assert (image.mode, image.info["compression"], image.info["dpi"]) == ("RGB", "tiff_lzw", (600, 600))
        assert image.width == pytest.approx(120 / 25.4 * 600, abs=1)
    assert edit(done) == 0
    # The archive holds the times at which it was written.
    assert contents(done) | {"phylogeny.zip": before["phylogeny.zip"]} == before


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("tree_circular.min_support=101", "whole number from 0 to 100"),
        ("tree_circular.layout=oval", "circular, rectangular"),
        ("style.font_size=nan", "number from 4 to 24"),
        ("style.colors=red,bleu", "“bleu” is no known colour"),
        ("style.highlight=TsSPL1,TsSPL99", "no member TsSPL99"),
        ("tree_circular.collapse=IIz", "has no IIz"),
        ("style.motif_colors=77=red", "has no 77"),
        ("motif_logos.hidden=TsSPL1", "no option motif_logos.hidden"),
        ("tree_circular.subfamily_colors=A=red", "one colour in all"),
    ],
)
def test_a_mistaken_option_is_named_and_changes_nothing(done, capsys, setting, said):
    before = contents(done)
    assert edit(done, "motif_map.title=New", setting) == 2
    assert said in capsys.readouterr().err
    assert contents(done) == before


def test_options_are_checked_against_archives_without_drawing(original):
    archives = [Archive(path) for path in original.glob("*.zip")]
    members = rows(original / "Ts.SPL.members.tsv")
    check_appearance({"highlight": members[0]["gene_id"].lower(), "language": "en"}, study_stages(), archives)
    everyone = ",".join(member["name"] for member in members)
    mistakes = {"motif_map.hidden": everyone, "order": "AtSPL1", "tree.title": "x"}
    for (key, value), code in zip(mistakes.items(), ("nobody_left", "unknown_member", "unknown_figure"), strict=True):
        with pytest.raises(InputError) as caught:
            check_appearance({key: value}, study_stages(), archives)
        assert caught.value.code == f"figure.{code}"


def test_a_figure_that_outgrows_its_width_says_so_until_it_no_longer_does(done, capsys):
    assert edit(done, "tree_circular.width_mm=50", "tree_circular.font_size=24") == 0
    assert "mm wide, more than was asked" in capsys.readouterr().err
    assert edit(done) == 0
    assert not [warning for warning in manifest(done, "phylogeny").warnings if warning.code == "figure.wider"]


def test_renaming_and_regrouping_search_for_no_tree_or_motif(done, tmp_path, monkeypatch):
    before, members = contents(done), rows(done / "Ts.SPL.members.tsv")
    monkeypatch.setattr("omap.stages.motif.discovery.discover_motifs", lambda *_, **__: pytest.fail("searched again"))
    monkeypatch.setattr("omap.stages.phylogeny.inference.methods.infer_tree", lambda *_, **__: pytest.fail("again"))
    (names := tmp_path / "names.tsv").write_text("".join(f"{m['gene_id']}\tNew{m['name']}\n" for m in members))
    assert edit(done, f"phylogeny.assign={members[0]['gene_id']}=Z", files=("--names", names)) == 0
    after = contents(done)
    for name in ("tree.nwk", "motif_sites.tsv"):
        assert after[name] != before[name] == after[name].replace(b"New", b"")
    assert rows(done / "Ts.SPL.subfamilies.tsv")[0]["subfamily"] == "Z"


def test_an_alignments_residues_stay_text(original):
    row = (original / "Ts.SPL.domain_alignment.faa").read_text().splitlines()[1][5:15]
    assert row in PdfReader(original / "Ts.SPL.subfamily_alignment.pdf").pages[0].extract_text()
    assert row in "".join(ElementTree.parse(original / "Ts.SPL.subfamily_alignment.svg").getroot().itertext())


def test_a_preview_is_a_small_picture(original, tmp_path):
    (looks := tmp_path / "looks.json").write_text(json.dumps({"motif_map.title": "基序", "language": "zh"}))
    out = tmp_path / "preview.png"
    assert omap("preview", original / "Ts.SPL.motif.zip", "motif_map", "--appearance", looks, "--out", out) == 0
    with Image.open(out) as image:
        assert image.width == pytest.approx(900, abs=1)


def test_an_appearance_comes_back_from_the_tools_parameters():
    stage = get_stage("structure")
    wish = {"language": "en", "font_size": 8, "structure.phases": False, "structure.title": "T", "kaks.ages": False}
    state = {}
    for key, value in to_tool_inputs(stage, wish).items():
        state.setdefault(key.partition("|")[0], {})[key.partition("|")[2]] = value
    assert state["figure_structure"] == {"phases": "false", "title": "T"}
    assert from_tool_state(stage, state) == appearance_for(stage, wish)
    first_release = {"language": "zh", "width_mm": None, "font": "Arial", "font_size": "7.0", "colors": ""}
    assert from_tool_state(stage, {"appearance": first_release}) == appearance_for(stage, {"language": "zh"})


def test_the_first_releases_styles_mean_the_same_and_its_results_take_todays_options(tmp_path):
    for archive in map(Archive, stored_study(tmp_path).glob("*.zip")):
        stage, style = get_stage(archive.manifest.stage), archive.manifest.style
        assert appearance_for(stage, style).items() >= style.items()
        result = archive.result(stage.result)
        for figure in (figure for figure in stage.figures if figure.is_in(result)):
            png = preview(stage, archive, figure.stem, style | {"highlight": "TsSPL1"}, width=200)
            assert re.match(b".PNG", png)
