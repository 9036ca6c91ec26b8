"""The tools as the tool form runs them."""

import json
import shlex

import pytest

from omap.io.tables import parse_table
from support.galaxy import ADMIN_KEY, User, hda

pytestmark = pytest.mark.galaxy


def inputs_of(history):
    return {name.partition(".")[0]: hda(history.dataset(name)["id"]) for name in ("genome.fa.gz", "annotation.gff3.gz")}


def refusal(history, tool_id, **inputs):
    response = history.user.http.post(
        "/api/tools", json={"tool_id": tool_id, "history_id": history.id, "inputs": inputs}
    )
    assert response.status_code == 400
    return response.json()["err_msg"]


def collect(history, elements):
    identifiers = [{"name": name, **hda(dataset_id)} for name, dataset_id in elements.items()]
    made = history.user.post(
        f"/api/histories/{history.id}/contents",
        type="dataset_collection",
        collection_type="list",
        name="list",
        element_identifiers=identifiers,
    )
    return {"batch": True, "values": [{"src": "hdca", "id": made["id"]}]}


def map_over(history, tool_id, **inputs):
    made = history.user.post("/api/tools", tool_id=tool_id, history_id=history.id, inputs=inputs)
    assert [history.job_ended(job["id"])["state"] for job in made["jobs"]] == ["ok", "ok"]
    return {each["output_name"]: each for each in made["implicit_collections"]}


def test_gzipped_files_with_odd_names_and_a_chinese_prefix_run_as_one_plain_command(history):
    inputs = inputs_of(history)
    odd = "基因组 '; echo $(echo x) `y` \" ${1/0} #end if <b>.fa.gz"
    history.user.put(f"/api/histories/{history.id}/contents/{inputs['genome']['id']}", name=odd)
    job = history.run_tool("omap_prepare", prefix="荞麦", **inputs)
    assert job["state"] == "ok", job["tool_stderr"]
    assert json.loads(history.text("荞麦.prepare.manifest.json"))["prefix"] == "荞麦"
    # No converter unpacked them first.
    assert len(history.user.get("/api/jobs", history_id=history.id)) == 1
    command = User(history.user.url, ADMIN_KEY).get(f"/api/jobs/{job['id']}")["command_line"]
    words = shlex.split(command)
    assert "echo" not in command
    assert "荞麦" not in command
    assert words[words.index("--threads") + 1] == "${GALAXY_SLOTS:-1}"


@pytest.mark.parametrize("prefix", ["../up", "a'; echo x", "$(echo x)", "${1/0}", "a\nb", "x" * 31])
def test_a_prefix_that_is_no_part_of_a_file_name_is_refused(history, prefix):
    assert "not allowed" in refusal(history, "omap_prepare", prefix=prefix, **inputs_of(history))
    assert history.jobs() == []


def test_the_form_refuses_another_stages_archive_with_the_name_of_the_right_one(studied):
    def errors(archive):
        inputs = {"identify": {"values": [hda(studied.dataset(archive)["id"])]}}
        return studied.user.post("/api/tools/omap_pep/build", history_id=studied.id, inputs=inputs)["errors"]

    assert "identify.zip" in str(errors("Ts.SPL.pep.zip")["identify"])
    assert errors("Ts.SPL.identify.zip") == {}


def test_the_name_of_an_archive_stays_text_in_the_names_of_results(studied):
    archive = studied.dataset("Ts.SPL.identify.zip")["id"]
    studied.user.put(f"/api/histories/{studied.id}/contents/{archive}", name="荞麦 ${1/0} #end if.identify.zip")
    assert studied.run_tool("omap_pep", identify=hda(archive))["state"] == "ok"
    assert "TsSPL6" in studied.text("荞麦 ${1/0} #end if.pep_properties.tsv")


def test_a_collection_of_genomes_gives_a_family_for_each(user, simulated):
    history = user.new_history()
    genomes = history.add(simulated["genome.fa.gz"], simulated["other_genome.fa.gz"])
    annotations = history.add(simulated["annotation.gff3.gz"], simulated["other_annotation.gff3.gz"])
    genome, annotation = (collect(history, {"Ts.gz": ids[0], "To genome": ids[1]}) for ids in (genomes, annotations))
    prepared = map_over(history, "omap_prepare", genome=genome, annotation=annotation)["prepare_zip"]
    assert prepared["name"] == "prepare.zip"
    archives = {"batch": True, "values": [{"src": "hdca", "id": prepared["id"]}]}
    map_over(history, "omap_identify", prepare=archives, family="SPL")
    for prefix in ("Ts", "To"):
        assert parse_table(history.text(f"{prefix}.SPL.members.tsv"))[0]["name"] == f"{prefix}SPL1"


def test_a_collection_of_member_lists_gives_families_that_the_assistant_knows(studied):
    lists = studied.upload({"Alpha.txt": b"Ts1g00260\nTs2g00200\n", "Beta.txt": b"Ts1g00810\n"})
    prepared = hda(studied.dataset("Ts.prepare.zip")["id"])
    map_over(studied, "omap_identify", prepare=prepared, members=collect(studied, lists))
    assert [row["gene_id"] for row in parse_table(studied.text("Ts.Beta.members.tsv"))] == ["Ts1g00810"]
    assert studied.chat("鉴定", request={"stages": ["identify"], "family": "Alpha"})["already_completed"]


def test_a_figures_section_sets_its_options_and_a_tiff_is_made_only_on_request(studied):
    def run(**looks):
        archives = {"identify": "Ts.SPL.identify.zip", "advanced|previous": "Ts.SPL.pep.zip"}
        inputs = {name: hda(studied.dataset(archive)["id"]) for name, archive in archives.items()}
        job = studied.run_tool("omap_pep", **inputs, **looks)
        assert job["state"] == "ok", job["tool_stderr"]
        return job["outputs"]

    outputs = run(**{"figure_pep_properties|title": "理化性质 $x", "figure_pep_properties|tiff": "true"})
    assert studied.user.get(f"/api/datasets/{outputs['pep_properties_tiff']['id']}")["file_size"] > 10_000
    assert "理化性质 $x" in studied.text("Ts.SPL.pep_properties.svg")
    assert "pep_properties_tiff" in run(**{"appearance|tiff": True})
    assert "pep_properties_tiff" not in run(**{"appearance|tiff": True, "figure_pep_properties|tiff": "false"})
    assert "pep_properties_tiff" not in run()
