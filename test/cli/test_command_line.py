"""`omap run` and `omap stage` as people and wrappers call them, on the simulated genome."""

import gzip
import hashlib
import json
import os
import re
import resource
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from omap.core.errors import Problem
from omap.engine.archive import Archive
from omap.engine.manifest import Manifest
from omap.stages import all_stages
from support import ROOT, TEST_DATA, omap, rows
from support.studies import SIMULATED, manifest, planted, study

COMMAND = Path(sys.executable).with_name("omap")
PROTEINS = ("--proteins", TEST_DATA / "proteins.faa.gz")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    assert study(folder, "pep,collinearity") == 0
    return folder


@pytest.fixture
def done(original, tmp_path):
    return shutil.copytree(original, tmp_path / "out")


def started(text):
    return re.findall(r"\[(\w+)\] Started", text)


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def test_the_manifests_account_for_every_file_and_input(original):
    manifests = {path.name: json.loads(path.read_text()) for path in original.glob("*.manifest.json")}
    stems = ["Ts.SPL.identify", "Ts.SPL.pep", "Ts.collinearity", "Ts.prepare"]
    assert sorted(manifests) == [f"{stem}.manifest.json" for stem in stems]
    listed = {output["file"]: output["sha256"] for one in manifests.values() for output in one["outputs"]}
    others = {*manifests, *(f"{stem}.zip" for stem in stems)}
    assert listed == {path.name: sha256(path) for path in original.iterdir() if path.name not in others}
    prepare, identify, pep = (manifests[f"{stems[place]}.manifest.json"] for place in (3, 0, 1))
    assert {one["file"]: one["sha256"] for one in prepare["inputs"]} == {
        path.name: sha256(path) for path in SIMULATED[1::2]
    }
    assert pep["lineage"] == {"prepare": prepare["fingerprint"], "identify": identify["fingerprint"]}
    assert (pep["format_version"], set(pep["programs"])) == (1, {"omap-galaxy", "biopython"})


def test_the_manual_names_every_field_of_a_manifest():
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    assert [name for name in Manifest.model_fields if f"`{name}`" not in manual] == []


def test_a_second_family_repeats_no_genome_level_work(done, capsys):
    (done / "ids").write_text("Ts1g00260\nTs2g00200\n")
    assert study(done, "identify,collinearity", *SIMULATED, "--family", "AP2/ERF", "--members", done / "ids") == 0
    assert started(capsys.readouterr().err) == ["identify"]
    assert len(rows(done / "Ts.AP2-ERF.members.tsv")) == 2
    assert len(rows(done / "Ts.SPL.members.tsv")) == len(planted())


def test_results_left_behind_by_a_changed_member_list_are_pointed_out(done, capsys):
    assert study(done, "identify", *SIMULATED, "--set", "identify.drop=Ts1g00260") == 0
    said = capsys.readouterr().err
    assert started(said) == ["identify"]
    assert "files of pep rest on earlier results" in said


def test_a_new_style_redraws_the_figure_and_keeps_the_result(done, capsys):
    before = manifest(done, "pep")
    assert study(done, "pep", *SIMULATED, "--set", "style.width_mm=120") == 0
    assert started(capsys.readouterr().err) == []
    after = manifest(done, "pep")
    changed = {old.name for old, new in zip(before.outputs, after.outputs, strict=True) if old.sha256 != new.sha256}
    assert changed == {f"pep_properties.{kind}" for kind in ("png", "pdf", "svg")}


def test_an_option_that_no_stage_takes_is_pointed_out(done, capsys):
    unused = ("--expression", TEST_DATA / "expression.tsv", "--set", "kaks.method=ng86")
    assert study(done, "PEP，identify", *SIMULATED, *unused) == 0
    assert "No stage of this run takes --expression, --set kaks.*" in capsys.readouterr().err


def test_one_stage_gives_what_the_study_gave(original, tmp_path):
    assert omap("stage", "pep", "--out", tmp_path, "--language=en", "--identify", original / "Ts.SPL.identify.zip") == 0
    alone, within = manifest(tmp_path, "pep"), manifest(original, "pep")
    assert (alone.fingerprint, alone.outputs) == (within.fingerprint, within.outputs)


def test_galaxys_inputs_file_gives_bare_names_and_carries_any_text(tmp_path):
    given = {"proteins": str(PROTEINS[1]), "genome": None, "prefix": "苦荞"}
    given |= {"advanced": {"max_threads": None, "previous": None}, "appearance": {"language": "en", "font": ""}}
    (tmp_path / "inputs.json").write_text(json.dumps(given))
    assert omap("stage", "prepare", "--out", tmp_path / "out", "--galaxy-inputs", tmp_path / "inputs.json") == 0
    written = Archive(tmp_path / "out" / "prepare.zip").manifest
    assert (written.language, written.outputs[0].file) == ("en", "苦荞.proteins.faa")


REFUSED = [
    ("cannot be “../Ts”", "pep", "--prefix", "../Ts"),
    ("cannot be “$(touch x)”", "pep", "--family", "$(touch x)"),
    ("cannot be “..”", "pep", "--family", ".."),
    ("cannot be “{family}”", "pep", "--family", "{family}"),
    ("family", "pep", "--family", ""),
    ("no stage called “peps”", "peps"),
    ("no stage called “interpret”", "pep,interpret"),
    ("no stage called “pepp”", "pep", "--set", "pepp.x=1"),
    ("no parameter kaks.way", "kaks", "--set", "kaks.way=ng86"),
    ("kaks.method cannot be “paml”", "kaks", "--set", "kaks.method=paml"),
    ("kaks.rate cannot be “nan”", "kaks", "--set", "kaks.rate=nan"),
    ("style.font_size cannot be “900”", "pep", "--set", "style.font_size=900"),
    ("Cannot read --set method", "pep", "--set", "method"),
    ("does not exist: absent.tsv", "expression", "--expression", "absent.tsv"),
    ("is a folder or a pipe", "expression", "--expression", TEST_DATA),
    ("needs the input file expression", "expression"),
    ("proteins takes only one file", "pep", *PROTEINS),
    ("still needs a genome with its annotation", "promoter"),
]


@pytest.mark.parametrize("case", REFUSED, ids=[case[0] for case in REFUSED])
def test_a_mistaken_command_is_refused_before_any_work(tmp_path, capsys, case):
    cause, stages, *arguments = case
    assert study(tmp_path / "out", stages, *PROTEINS, *arguments) == 2
    said = capsys.readouterr().err
    assert cause in said and len(said.splitlines()) == 2
    assert not list(tmp_path.iterdir())


def test_a_galaxy_job_whose_input_is_gone_shows_no_path(tmp_path, capsys):
    given = {"identify": str(tmp_path / "dataset_7.dat"), "appearance": {"language": "en"}}
    (tmp_path / "inputs").write_text(json.dumps(given | {"advanced": {"max_threads": None}}))
    assert omap("stage", "pep", "--galaxy-inputs", tmp_path / "inputs", "--out", tmp_path) == 3
    said = capsys.readouterr().err
    assert Problem.from_stderr(said).code == "engine.input_lost"
    assert tmp_path.name not in said


def test_what_was_said_of_a_dropped_gene_does_not_stop_the_tree(done):
    settings = ["identify.drop=TsSPL2,TsSPL5", "phylogeny.assign=SPL2=IX,TsSPL1=X", "phylogeny.outgroup=TsSPL5"]
    assert study(done, "phylogeny", *SIMULATED, *(word for each in settings for word in ("--set", each))) == 0
    groups = {row["name"]: row["subfamily"] for row in rows(done / "Ts.SPL.subfamilies.tsv")}
    assert (sorted(groups), groups["TsSPL1"]) == (["TsSPL1", "TsSPL3", "TsSPL4", "TsSPL6"], "X")
    warnings = Archive(done / "Ts.SPL.phylogeny.zip").manifest.warnings
    assert any("TsSPL5, TsSPL2" in warning.en for warning in warnings)


def test_a_genome_alone_is_refused_in_chinese(tmp_path, capsys):
    assert omap("run", "--out", tmp_path, "--prefix", "Ts", *SIMULATED[:2]) == 2
    assert "--annotation" in (said := capsys.readouterr().err) and "不足以" in said


def test_a_file_in_place_of_the_folder_is_refused(tmp_path, capsys):
    (tmp_path / "out").touch()
    assert study(tmp_path / "out", "prepare") == 2
    assert "Cannot use" in capsys.readouterr().err


def rewritten(source, path, name, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(path, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return path


def test_a_wrong_archive_ends_in_a_coded_line(original, tmp_path, capsys):
    identify = original / "Ts.SPL.identify.zip"
    assert omap("stage", "prepare", "--out", tmp_path, *SIMULATED, "--set", "prefix=Other") == 0

    def later(text):
        return text.replace(b'"format_version": 1', b'"format_version": 2')

    cases = [
        ("need_missing", "pep"),
        ("not_an_archive", "pep", "--identify", original / "Ts.SPL.members.tsv"),
        ("wrong_archive", "pep", "--identify", original / "Ts.prepare.zip"),
        ("other_version", "pep", "--identify", rewritten(identify, tmp_path / "a", "manifest.json", later)),
        ("other_version", "pep", "--identify", rewritten(identify, tmp_path / "b", "result.json", lambda _: "{}")),
        ("mixed_results", "karyotype", "--identify", identify, "--prepare", tmp_path / "Other.prepare.zip"),
    ]
    for code, *arguments in cases:
        assert omap("stage", *arguments, "--out", tmp_path / "out") == 2
        problem = Problem.model_validate_json(capsys.readouterr().err.splitlines()[-1])
        assert (problem.code, problem.cause) == (f"engine.{code}", "input")


def test_an_archives_own_prefix_cannot_lead_out_of_the_folder(original, tmp_path):
    def leading_out(text):
        return text.replace(b'"prefix": "Ts"', b'"prefix": "../../x"')

    archive = rewritten(original / "Ts.SPL.identify.zip", tmp_path / "given", "manifest.json", leading_out)
    assert omap("stage", "pep", "--out", tmp_path / "a" / "b", "--identify", archive) == 0
    assert {path.parent for path in tmp_path.rglob("*") if path.is_file()} == {tmp_path, tmp_path / "a" / "b"}
    assert {path.name for path in tmp_path.iterdir()} == {"given", "a"}


@pytest.mark.parametrize("name", ["-a b;$(c) {0} 'd\".fa", "蛋白\n.fa", os.fsdecode("蛋白.fa".encode("gbk"))])
def test_any_file_name_is_read_and_named_in_a_refusal(tmp_path, capsys, name):
    (tmp_path / name).write_text(">a\nMKKLLE\n")
    assert omap("stage", "prepare", "--out", tmp_path / "out", "--proteins", tmp_path / name) == 0
    assert Archive(tmp_path / "out" / "prepare.zip").manifest.inputs[0].file.endswith(".fa")
    (tmp_path / name).write_text("")
    assert omap("stage", "prepare", "--out", tmp_path / "out", "--proteins", tmp_path / name) == 2
    assert Problem.from_stderr(capsys.readouterr().err).code == "formats.empty"


def test_hostile_gene_ids_stay_text_from_the_input_to_the_report(tmp_path):
    ids = ["<script>alert(1)</script>", "=1+1", "$\\frac{a$", "{0}{name}", "../../x", "a`b`'\"c"]
    text = gzip.decompress(PROTEINS[1].read_bytes()).decode()
    for member, hostile in zip(planted().values(), ids, strict=True):
        text = re.sub(rf">{member['gene_id']}\b.*", lambda _, hostile=hostile: f">{hostile}", text)
    (tmp_path / "proteins").write_text(text)
    assert study(tmp_path, "pep,report", "--proteins", tmp_path / "proteins") == 0
    assert sorted(row["gene_id"] for row in rows(tmp_path / "Ts.SPL.pep_properties.tsv")) == sorted(ids)
    page = (tmp_path / "Ts.SPL.report.html").read_text()
    assert "<script" not in page and "&lt;script&gt;alert(1)" in page
    assert "<script" not in (tmp_path / "Ts.SPL.pep_report.md").read_text().replace("\\<", "")


@pytest.mark.parametrize("limit", [0, 20_000, 150_000])
def test_a_full_disk_is_named_and_leaves_the_earlier_files_whole(done, limit):
    before = {path.name: sha256(path) for path in done.iterdir()}
    ended = subprocess.run(
        [COMMAND, "stage", "prepare", "--out", done, "--set=prefix=Ts", *SIMULATED, *PROTEINS],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert (ended.returncode, Problem.from_stderr(ended.stderr).code) == (3, "engine.disk_full")
    assert "Traceback" not in ended.stderr
    assert {path.name: sha256(path) for path in done.iterdir()} == before


@pytest.mark.parametrize("words", [["run"], *(["stage", stage.name] for stage in all_stages())], ids=" ".join)
def test_help_lists_the_options(capsys, words):
    with pytest.raises(SystemExit) as ending:
        omap(*words, "--help")
    assert ending.value.code == 0 and "--set" in capsys.readouterr().out


def test_a_stages_help_is_its_reference(capsys):
    with pytest.raises(SystemExit):
        omap("stage", "motif", "--help")
    said = " ".join(capsys.readouterr().out.split())
    expected = [
        "not the program MEME",
        "--meme F Your own MEME result (meme.xml). With it there is no search",
        "count=10 Most motifs to find (from 1 up to 50)",
        "mode=zoops Sites in each protein (zoops, anr). Choose any number for families with repeats",
        "anr Any number",
        "options for --set motif_logos.OPTION=VALUE: title= Title motifs=",
        "dpi=300",
        ": motif, width, sites, members, evalue, domain, consensus",
        "motifs.meme",
    ]
    assert [text for text in expected if text not in said] == []


def test_a_galaxy_job_calls_a_file_by_what_it_was_given_as(tmp_path, capsys):
    (tmp_path / "dataset_7.dat").write_text("no sequence\n")
    given = {"proteins": str(tmp_path / "dataset_7.dat"), "prefix": "Ts", "appearance": {"language": "en"}}
    (tmp_path / "inputs").write_text(json.dumps(given | {"advanced": {"max_threads": None}}))
    assert omap("stage", "prepare", "--galaxy-inputs", tmp_path / "inputs", "--out", tmp_path / "out") == 2
    said = Problem.from_stderr(capsys.readouterr().err).text("en")
    assert "dataset_7" not in said and "[Protein" in said
