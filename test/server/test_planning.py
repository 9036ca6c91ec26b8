import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from omap.io.tables import parse_table
from support.galaxy import SCENE, Server, hda, wait_for
from support.studies import planted

pytestmark = pytest.mark.galaxy


def tools_run(history):
    return sorted(job["tool_id"].removeprefix("omap_") for job in history.jobs())


def member_names(history):
    return [row["name"] for row in parse_table(history.text("Ts.SPL.members.tsv"))]


def test_a_request_runs_the_named_stages_and_what_they_need(finished_study):
    history, answer = finished_study
    assert answer["stages_to_run"] == ["prepare", "identify", "pep"]
    assert answer["pre_flight_result"]["valid"]
    assert not answer["already_completed"]
    assert tools_run(history) == ["identify", "pep", "prepare"]
    assert member_names(history) == [f"TsSPL{number}" for number in range(1, 7)]
    run = history.user.run(answer["run_id"])
    assert run["quality_validation_result"]["completeness"] == 1
    assert (run["iteration_count"], run["max_iterations"], run["fix_history"]) == (0, 3, [])


def test_the_history_shows_only_each_stages_main_files(finished_study):
    shown = {each["name"] for each in finished_study[0].contents() if each["visible"] and ".pep" in each["name"]}
    assert shown == {"Ts.SPL.pep.zip", "Ts.SPL.pep_properties.tsv", "Ts.SPL.pep_properties.png"}


def test_the_lean_runner_leaves_tables_and_figures_with_their_metadata(finished_study):
    history, _ = finished_study
    table = history.user.get(f"/api/datasets/{history.dataset('Ts.SPL.members.tsv')['id']}")
    assert table["metadata_columns"] >= 7
    assert table["metadata_data_lines"] in (6, 7)
    figure = history.user.get(f"/api/datasets/{history.dataset('Ts.SPL.pep_properties.png')['id']}")
    assert (figure["extension"], figure["metadata_width"] > 900) == ("png", True)


def test_the_outcome_is_added_to_the_conversation_once(finished_study):
    history, answer = finished_study
    path = f"/api/chat/exchange/{answer.exchange_id}/messages"
    messages = wait_for(lambda: len(found := history.user.get(path)) > 2 and found)
    assert [message["role"] for message in messages] == ["user", "assistant", "assistant"]
    assert messages[-1]["agent_response"]["metadata"]["outcome_of"] == answer["run_id"]
    assert "Ts.SPL.members.tsv" in messages[-1]["content"]


def test_asking_again_starts_no_job(finished_study):
    history, _ = finished_study
    answer = history.chat(SCENE)
    assert answer["already_completed"]
    assert (answer["run_id"], answer["stages_to_run"]) == (None, [])
    assert answer["completed_stages"] == ["prepare", "identify", "pep"]
    assert len(history.jobs()) == 3


def test_results_count_in_another_users_copy_and_under_any_name(finished_study, user):
    source = finished_study[0].copy()
    source.user.put(f"/api/histories/{source.id}/enable_link_access")
    copy = source.copy(user)
    for dataset in copy.contents():
        user.put(f"/api/histories/{copy.id}/contents/{dataset['id']}", name="x", visible=False)
    assert copy.chat("Identify the SBP family and run the pep analysis")["already_completed"]


def test_a_stage_run_from_the_tool_form_counts(studied):
    prepared = hda(studied.dataset("Ts.prepare.zip")["id"])
    identified = hda(studied.dataset("Ts.SPL.identify.zip")["id"])
    assert studied.run_tool("omap_karyotype", prepare=prepared, identify=identified)["state"] == "ok"
    assert studied.chat("做 SPL 的染色体定位")["already_completed"]


def test_deleting_an_output_reruns_that_stage_alone(studied):
    studied.delete(studied.dataset("Ts.SPL.pep_properties.pdf")["id"])
    run = studied.complete(SCENE)
    assert [stage["already_done"] for stage in run["stages"]] == [True, True, False]
    assert tools_run(studied) == ["pep"]


def test_corrections_add_up_keep_the_names_and_rerun_only_dependants(studied):
    studied.complete("去掉 TsSPL2")
    studied.complete("再去掉 TsSPL5")
    assert member_names(studied) == ["TsSPL1", "TsSPL3", "TsSPL4", "TsSPL6"]
    assert len(parse_table(studied.text("Ts.SPL.pep_properties.tsv"))) == 4
    assert tools_run(studied) == ["identify", "identify", "pep", "pep"]
    assert studied.chat("去掉 TsSPL5")["already_completed"]
    studied.complete(f"加上 {planted()['TsSPL2']['gene_id']}")
    assert member_names(studied) == ["TsSPL1", "TsSPL2", "TsSPL3", "TsSPL4", "TsSPL6"]


def test_a_correction_goes_to_the_genes_family_and_not_to_one_that_was_just_cancelled(studied):
    other = studied.chat("鉴定 WRKY 家族")
    studied.user.post(f"/api/omap/runs/{other['run_id']}/cancel")
    answer = studied.chat("去掉 TsSPL2")
    assert "SPL 家族" in answer.text and studied.user.finished(answer["run_id"])["state"] == "ok"
    assert "TsSPL2" not in member_names(studied)


def test_a_double_click_makes_one_run(studied):
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(studied.chat, ["重新运行 SPL 的 pep 分析"] * 3))
    assert len({answer["run_id"] for answer in answers}) == 1
    assert studied.user.finished(answers[0]["run_id"])["state"] == "ok"
    assert tools_run(studied) == ["pep"]


def test_a_new_style_only_redraws(studied):
    before = studied.text("Ts.SPL.pep_properties.svg")
    run = studied.complete("重画", request={"stages": ["pep"], "appearance": {"colors": "#123456"}})
    job = studied.user.get(f"/api/jobs/{run['stages'][-1]['job_id']}", full=True)
    assert "结果未变" in job["tool_stdout"]
    assert "#123456" in studied.text("Ts.SPL.pep_properties.svg")
    assert "#123456" not in before
    assert sum(each["visible"] and each["name"].endswith("pep_properties.png") for each in studied.contents()) == 1
    studied.user.http.delete("/api/omap/learning")


def test_two_genomes_are_asked_about_and_the_choice_is_remembered(history, simulated):
    history.add(simulated["other_genome.fa.gz"], simulated["other_annotation.gff3.gz"])
    question = history.chat("鉴定 SPL 家族")
    assert question["run_id"] is None
    assert not history.jobs()
    choice = next(each for each in question["choices"] if each["label"].count("other_") == 2)
    started = history.click(choice)
    history.user.post(f"/api/omap/runs/{started['run_id']}/cancel")
    again = history.copy().chat("鉴定 SPL 家族")
    assert "other\\_genome" in again.text or "other_genome" in again.text
    history.user.post(f"/api/omap/runs/{again['run_id']}/cancel")
    assert any("other_genome" in lesson["text"] for lesson in history.user.get("/api/omap/learning"))
    history.chat("清除记忆")
    assert history.user.get("/api/omap/learning") == []


def test_pre_flight_reports_every_problem_at_once_and_starts_nothing(user, simulated):
    history = user.new_history()
    history.add(simulated["proteins.faa.gz"])
    request = {"stages": ["motif", "promoter"], "family": "NoSuchFamily", "parameters": {"motif": {"count": -1}}}
    answer = history.chat("运行", request=request)
    checked = answer["pre_flight_result"]
    assert not checked["valid"]
    assert {issue["stage"] for issue in checked["issues"]} == {"identify", "motif", "promoter"}
    assert all(issue["fix"] for issue in checked["issues"])
    assert checked["stage_status"]["promoter"] == "blocked"
    assert not history.jobs()


def test_a_genome_without_its_annotation_is_named(user, simulated):
    history = user.new_history()
    history.add(simulated["genome.fa.gz"])
    assert history.chat(SCENE).issue_codes == ["assistant.no_annotation"]


def test_cancelling_stops_the_jobs_and_a_retry_finishes_them(history):
    answer = history.chat("鉴定 SPL 家族")
    history.chat("取消")
    run = history.user.finished(answer["run_id"])
    assert run["state"] == "cancelled"
    assert run["stages"][-1]["state"] == "deleted"
    assert history.user.post(f"/api/omap/runs/{run['run_id']}/retry")["state"] == "running"
    assert history.user.finished(run["run_id"])["state"] == "ok"


def test_a_history_can_be_copied_after_a_job_was_cancelled_just_as_it_was_queued(galaxy, history):
    if not isinstance(galaxy, Server):
        pytest.skip("the race is planted in the database of a server that the tests started")
    run_id = history.chat("鉴定 SPL 家族")["run_id"]
    history.chat("取消")
    history.user.finished(run_id)
    with closing(sqlite3.connect(galaxy.folder / "galaxy.sqlite", timeout=60)) as database, database:
        planted = database.execute(
            "UPDATE dataset SET state = 'deleting' WHERE job_id = (SELECT max(job.id) FROM job"
            " JOIN galaxy_user ON galaxy_user.id = job.user_id WHERE email = ?)",
            [history.user.email],
        )
        assert planted.rowcount
    history.user.get(f"/api/omap/runs/{run_id}")
    assert history.user.get(f"/api/histories/{history.id}")["state_ids"]["discarded"]
    assert history.copy().id != history.id


def test_an_empty_result_is_explained_and_not_retried(studied):
    run = studied.user.finished(studied.chat("鉴定 WRKY 家族，然后做理化性质分析")["run_id"])
    assert run["state"] == "failed"
    assert [stage["state"] for stage in run["stages"]] == ["ok", "error", "paused"]
    assert run["stages"][1]["issues"][0]["code"].startswith("identify.")
    assert (run["iteration_count"], run["quality_validation_result"]["passed"]) == (0, False)
    assert "input" in studied.chat("为什么失败了？").text
    assert studied.chat(SCENE)["already_completed"]


def test_follow_ups_are_answered_from_the_tables(finished_study):
    history, _ = finished_study
    rows = parse_table(history.text("Ts.SPL.pep_properties.tsv"))
    longest = max(rows, key=lambda row: int(row["length"]))
    text = history.chat("哪个蛋白最长？").text
    assert longest["name"] in text
    assert longest["length"] in text
    assert "Ts.SPL.members.tsv" in text
    assert rows[2]["pi"] in history.chat("What is the pI of TsSPL3?").text
    basic = sum(float(row["pi"]) > 7 for row in rows)
    assert f"6 个成员中有 {basic} 个" in history.chat("有多少个蛋白的等电点大于 7？").text
    offer = history.chat("哪个基因的外显子最多？")
    assert offer["choices"][0]["request"]["stages"] == ["structure"]
    assert len(history.jobs()) == 3


@pytest.mark.parametrize("query", ["什么是共线性？", "did the tree finish?", "先不要建树", "SPL", "好的"])
def test_questions_and_refusals_start_nothing(history, query):
    assert history.chat(query)["stages_to_run"] == []
    assert not history.jobs()


def test_an_ambiguous_family_has_a_button_for_each_meaning(finished_study):
    answer = finished_study[0].chat("鉴定 SAP 家族")
    assert answer.issue_codes == ["identify.ambiguous_family"]
    assert [choice["request"]["family"] for choice in answer["choices"]] == ["A20/AN1", "STERILE-APETALA"]
