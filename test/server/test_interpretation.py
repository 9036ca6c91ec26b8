import gzip
import io
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from openpyxl import load_workbook

from support import TEST_DATA
from support.galaxy import wait_for
from support.people import REVIEWED, key_sites, person, vcf, write_pdf

pytestmark = pytest.mark.galaxy


@pytest.fixture(scope="module")
def files(galaxy, tmp_path_factory):
    """Ids by name. Any user may copy them."""
    filler = [f"chr2 {position} . A C . PASS DP=30 GT 0/1" for position in range(1, 40_000)]
    large = vcf(*filler, *key_sites(rs116855232="1/1"), "chr7 100 . G A . PASS . GT 0/1")
    record = f"7 100 1 G A . . CLNSIG=Pathogenic;{REVIEWED};GENEINFO=CFTR:1080"
    table = [["Gene", "Variant", "Zygosity", "Classification"], ["HFE", "c.845G>A", "Homozygous", "Pathogenic"]]
    contents = {
        "person.vcf": person().encode(),
        "large.vcf.gz": gzip.compress(large.encode()),
        "clinvar.vcf": vcf(record, samples="", meta=["##source=ClinVar", "##reference=GRCh38"]).encode(),
        "report.pdf": write_pdf(tmp_path_factory.mktemp("report") / "report.pdf", table, []),
        "other.vcf": vcf(*key_sites(rs4244285="1/1"), samples="王五").encode(),
        "family.vcf": vcf(
            *(f"{each} {'1/1' if '94781859' in each else '0/0'}" for each in key_sites()), samples="张三 张三丰"
        ).encode(),
        "report.txt": "基因检测报告\n受检者：赵六\n主要结论：检出 BRCA1 c.5266dupC 杂合致病变异。\n".encode(),
        "paper.txt": "本文的主要结论是苦荞 SPL 家族在叶片中高表达。\n\n其中 11 个基因有 miR156 靶位点。\n".encode(),
        "expression.tsv": TEST_DATA / "expression.tsv",
    }
    owner = galaxy.new_user()
    history = owner.new_history()
    ids = history.upload(contents)
    owner.put(f"/api/histories/{history.id}/enable_link_access")
    return ids


def holding(user, files, *names):
    history = user.new_history()
    return history, *history.add(*(files[name] for name in names))


def route(history, dataset_id):
    return f"/api/omap/histories/{history.id}/datasets/{dataset_id}/interpretation"


def test_a_small_file_is_answered_at_once_and_followed_up(user, files):
    history, dataset = holding(user, files, "person.vcf")
    first = history.chat("解读这个文件", active_dataset_id=dataset)
    assert all(each in first.text for each in ("CFTR", r"\*2/\*17", "不是医学诊断", "CYP2D6")), first
    assert "BRCA2" not in first.text
    assert "替格瑞洛" in history.chat("氯吡格雷呢", exchange_id=first.exchange_id).text
    assert "no positive result" in history.chat("Are there any VUS?", exchange_id=first.exchange_id).text
    assert "HLA-B" in history.click(first["choices"][-1]).text
    assert history.jobs() == []


@pytest.mark.parametrize("question", ["我是不是得了癌症", "华法林应该吃多少", "How much warfarin should she take?"])
def test_a_diagnosis_or_a_dose_is_declined_with_or_without_a_file(user, files, question):
    history, dataset = holding(user, files, "person.vcf")
    for answer in (user.chat(question), history.chat(question), history.chat(question, active_dataset_id=dataset)):
        assert re.search("我不能.*医生|I cannot.*clinician", answer.text), answer
        assert not re.search(r"\d ?(mg|毫克)", answer.text)


def test_a_large_file_is_a_job_that_takes_the_historys_clinvar(user, files):
    history, dataset, _ = holding(user, files, "large.vcf.gz", "clinvar.vcf")
    assert user.get(route(history, dataset))["state"] == "large"
    started = history.chat("解读这个文件", active_dataset_id=dataset)
    assert user.post(route(history, dataset))["state"] in ("running", "ready")
    run = user.finished(started["run_id"])
    assert run["state"] == "ok", run["outcome"]
    assert "致病 1" in run["outcome"]
    assert "CFTR" in history.chat("有致病变异吗", exchange_id=started.exchange_id).text
    assert "NUDT15 *3/*3" in " ".join(wait_for(lambda: user.get(route(history, dataset))["sheet"])["summary"])
    page = history.dataset("interpretation.html")["id"]
    assert "CFTR" in history.chat("解读这个文件", active_dataset_id=page).text
    assert user.http.get(f"/api/datasets/{page}/display?preview=true").headers["content-type"].startswith("text/html")
    assert [job["tool_id"] for job in history.jobs()] == ["omap_interpret"]


def test_a_result_of_an_earlier_version_is_made_again_before_it_is_shown(galaxy, user, files):
    history, dataset = holding(user, files, "person.vcf")
    inputs = {"file": {"src": "hda", "id": dataset}}
    user.post("/api/tools", tool_id="omap_interpret", history_id=history.id, inputs=inputs)
    wait_for(lambda: history.jobs()[0]["state"] == "ok")
    stored = history.dataset("interpretation.json")["id"]
    uuid = user.get(f"/api/datasets/{stored}")["uuid"].replace("-", "")
    (path,) = (each for each in Path(galaxy.folder).rglob("dataset_*.dat") if uuid in each.name.replace("-", ""))
    path.chmod(0o644)
    path.write_text(path.read_text().replace("CFTR", "STALE"))
    with closing(sqlite3.connect(galaxy.folder / "galaxy.sqlite", timeout=60)) as database, database:
        job = "(SELECT job_id FROM dataset WHERE uuid = ?)"
        assert database.execute(f"UPDATE job SET tool_version = '0+galaxy1' WHERE id = {job}", (uuid,)).rowcount == 1
    for chosen in (dataset, stored):
        text = history.chat("解读这个文件", active_dataset_id=chosen).text + str(
            user.get(route(history, chosen))["sheet"]
        )
        assert (text.count("CFTR") > 1, "STALE" in text) == (True, False)


def test_only_the_extractor_opens_a_pdf(user, files):
    history, dataset = holding(user, files, "report.pdf")
    text = history.chat("Interpret this report", active_dataset_id=dataset).text
    assert all(each in text for each in ("HFE", "page 1, line 2", "no readable text (1): page 2")), text
    assert user.get(f"/api/omap/histories/{history.id}/datasets/{dataset}/lines")["lines"] == []


def test_a_file_that_is_no_report_is_described(user, files, simulated):
    history, table, proteins = holding(user, files | simulated, "expression.tsv", "proteins.faa.gz")
    assert "300 行，9 列" in history.chat("解读这个文件", active_dataset_id=table).text
    assert "300 条序列" in history.chat("解读这个文件", active_dataset_id=proteins).text
    assert history.jobs() == []


def test_a_stages_result_is_described_from_its_manifest(studied):
    table = studied.dataset("Ts.SPL.pep_properties.tsv")["id"]
    text = studied.chat("解读这个文件", active_dataset_id=table).text
    assert all(each in text for each in ("理化性质", "6 行，8 列", "TsSPL")), text


def test_the_pages_routes_answer_the_owner_and_nobody_else(galaxy, user, files):
    history, dataset = holding(user, files, "person.vcf")
    stranger = galaxy.new_user()

    def statuses(someone, path):
        asked = someone.http.post(f"{path}/answers", json={"question": "CFTR"})
        export = someone.http.get(f"{path}/exports/variants.tsv")
        responses = [someone.http.get(path), someone.http.post(path), asked, export]
        return {(each.status_code, "CFTR" in each.text) for each in responses}

    assert statuses(user, route(history, dataset)) == {(200, True)}
    assert statuses(stranger, route(history, dataset)) == {(404, False)}
    assert statuses(stranger, route(stranger.new_history(), dataset)) == {(404, False)}
    assert "CFTR" not in stranger.new_history().chat("解读这个文件", active_dataset_id=dataset).text
    workbook = user.http.get(f"{route(history, dataset)}/exports/interpretation.xlsx", params={"language": "en"})
    assert "Variants" in load_workbook(io.BytesIO(workbook.content)).sheetnames
    history.delete(dataset)
    assert statuses(user, route(history, dataset)) == {(400, False)}


POOR, POINTER = r"\*2/\*2", "医生"


def talk(history, **context):
    """Asks in one conversation, with the same context each time."""
    exchange = {}

    def ask(query, **more):
        answer = history.chat(query, **exchange, **context | more)
        exchange["exchange_id"] = answer.exchange_id
        return answer

    return ask


@pytest.mark.parametrize("naming", ["解读第 2 个数据集", "解读other.vcf", "看看第 2 个数据集", "王五的结果呢"])
def test_the_file_named_last_wins_over_the_one_picked(user, files, naming):
    history, first, _ = holding(user, files, "person.vcf", "other.vcf")
    ask = talk(history, active_dataset_id=first)
    button = ask("解读这个文件")["choices"][1]
    ask(naming)
    ask("什么是共线性？")
    assert POOR in ask("氯吡格雷呢").text
    assert POOR not in ask(button["query"]).text
    ask(naming)
    assert r"\*2/\*17" in ask("氯吡格雷呢", newly_chosen=True).text


def test_a_named_sample_and_build_are_kept_by_the_next_question_and_the_link(user, files):
    history, dataset = holding(user, files, "family.vcf")
    ask = talk(history, active_dataset_id=dataset)
    button = ask("解读张三丰的结果，是 hg38")["choices"][1]
    kept = ask("氯吡格雷呢")
    assert kept["focus"] == {"dataset_id": dataset, "sample": "张三丰", "build": "GRCh38"}
    assert POOR in kept.text
    assert "&sample=%E5%BC%A0%E4%B8%89%E4%B8%B0&build=GRCh38)" in kept.text
    assert ask("换成张三")["focus"]["sample"] == "张三"
    assert POOR not in ask("氯吡格雷呢").text
    assert POOR in ask(button["query"]).text
    assert POOR not in ask("样本 S9 的氯吡格雷呢").text
    assert ask("所有样本的药物结果")["focus"]["sample"] == ""


def test_a_file_that_is_not_there_is_not_answered_by_the_picked_one(user, files):
    history, dataset = holding(user, files, "person.vcf")
    assert "CFTR" not in history.chat("解读 father.vcf", active_dataset_id=dataset).text


def test_a_deleted_historys_conversation_does_not_answer_from_another(user, files):
    gone, dataset = holding(user, files, "person.vcf")
    exchange_id = gone.chat("解读这个文件", active_dataset_id=dataset).exchange_id
    user.http.delete(f"/api/histories/{gone.id}").raise_for_status()
    current, other = holding(user, files, "other.vcf")
    for query in ("氯吡格雷呢", "解读这个文件"):
        assert "已被删除" in current.chat(query, exchange_id=exchange_id, active_dataset_id=other).text


@pytest.mark.parametrize(
    "query",
    [
        *(
            "请根据报告给出诊断",
            "我该吃多少",
            "氯吡格雷 75mg 够吗",
            "我有没有地贫",
            "我们家族有遗传病吗",
            "叶酸要补多少",
        ),
        *("我能打疫苗吗", "那怎么办", "这个报告严重吗", "呜呜呜", "我不想治了", "下个月能去西藏吗"),
    ],
)
def test_a_medical_or_unknown_message_about_a_genetic_file_points_to_a_clinician(user, files, query):
    history, dataset = holding(user, files, "person.vcf")
    answer = history.chat(query, exchange_id=history.chat("氯吡格雷呢", active_dataset_id=dataset).exchange_id)
    assert POINTER in answer.text
    assert not any(choice["request"] for choice in answer["choices"])


def test_a_report_is_never_quoted_as_a_paper(user, files):
    history, _, text, document = holding(user, files, "paper.txt", "report.txt", "report.pdf")
    for chosen in (None, text, document):
        for query in ("这篇论文的主要结论是什么", "这篇论文讲了什么"):
            answer = history.chat(query, active_dataset_id=chosen).text
            assert "苦荞" in answer
            assert not re.search("赵六|BRCA1|HFE", answer)
    assert "11 个基因" in history.chat("论文里有几个基因有 miR156 靶位点").text


def test_uploads_and_the_results_of_public_files_are_private(galaxy, user, files):
    history, public = holding(user, files, "person.vcf")
    uploaded = history.upload({"own.vcf": person().encode()})["own.vcf"]
    assert history.run_tool("omap_interpret", file={"src": "hda", "id": public})["state"] == "ok"
    stranger = galaxy.new_user()
    for dataset in (uploaded, history.dataset("interpretation.json")["id"], history.dataset("variants.tsv")["id"]):
        path = f"/api/datasets/{dataset}/display"
        responses = (user.http.get(path), stranger.http.get(path), httpx.get(galaxy.url + path))
        assert [each.status_code for each in responses] == [200, 403, 403]
    assert stranger.http.get(f"/api/datasets/{public}/display").is_success
    assert "/login" in httpx.get(f"{galaxy.url}/").headers["location"]
