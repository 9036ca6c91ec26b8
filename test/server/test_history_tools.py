import gzip
import sqlite3
from contextlib import closing

import pytest

from support.galaxy import SCENE

pytestmark = pytest.mark.galaxy

LINES = [f"第{number}行\t基因 {number}" for number in range(1, 30_001)]
TEXT = "\n".join(LINES)
SECRET = "PRIVATE-4711"
FILES = {
    "plain.txt": TEXT.encode(),
    "packed.txt.gz": gzip.compress(TEXT.encode()),
    "gbk.txt.gz": gzip.compress(TEXT.replace("\n", "\r\n").encode("gbk")),
    "one line.txt": b"ACGT" * 2_000_000,
    "image.bin": b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 20,
    f"{SECRET}.txt": f"{SECRET}\n```\n# not a heading\n".encode(),
}


@pytest.fixture(scope="module")
def files(galaxy):
    """Open to all by its link, as far as Galaxy is concerned."""
    history = galaxy.new_user().new_history()
    ids = history.upload(FILES)
    return history.share(), ids


def page(files, name, **parameters):
    history, ids = files
    return history.user.get(f"/api/omap/histories/{history.id}/datasets/{ids[name]}/lines", **parameters)


@pytest.mark.parametrize("name", ["plain.txt", "packed.txt.gz", "gbk.txt.gz"])
def test_pages_are_true_lines(files, name):
    first = page(files, name)
    assert (first["lines"], first["next_line"]) == (LINES[:200], 201)
    assert page(files, name, start_line=201, max_lines=3)["lines"] == LINES[200:203]
    last = page(files, name, start_line=29_999)
    assert (last["lines"], last["next_line"]) == (LINES[-2:], None)


def test_a_page_is_no_longer_than_the_operators_limit(files):
    assert len(page(files, "plain.txt", max_lines=10**9)["lines"]) == 1000


def test_an_enormous_line_is_cut_and_says_so(files):
    enormous = page(files, "one line.txt")
    assert ([len(line) for line in enormous["lines"]], enormous["cut_lines"]) == ([10_000], [1])


def test_a_binary_file_gets_a_summary(files):
    binary = page(files, "image.bin")
    assert binary["lines"] == []
    assert "5.1 KB" in binary["summary"]


def test_the_list_is_paged(files):
    history, ids = files
    listed = history.user.get(f"/api/omap/histories/{history.id}/datasets", offset=1, limit=2)
    assert [(each["number"], each["id"]) for each in listed["datasets"]] == [
        (2, ids["packed.txt.gz"]),
        (3, ids["gbk.txt.gz"]),
    ]
    assert (listed["total"], listed["next_offset"]) == (6, 3)


def test_the_chat_lists_reads_and_turns_the_page(files):
    history, ids = files
    assert "| 1 | plain.txt |" in history.chat("列出我的数据").text
    first = history.chat("看看第 3 个数据集")
    assert "\n".join(LINES[:200]) + "\n```" in first.text
    assert "\n".join(LINES[200:400]) in history.chat("下一页", exchange_id=first.exchange_id).text
    assert LINES[0] in history.chat("show me this file", active_dataset_id=ids["plain.txt"]).text


def shown(answer):
    return answer.text.partition("```text\n")[2].partition("\n```")[0].splitlines()


@pytest.mark.parametrize(
    ("query", "lines"),
    [
        ("上一页", LINES[:200]),
        ("previous page please", LINES[:200]),
        ("go back", LINES[:200]),
        ("最后 5 行", LINES[-5:]),
        ("看一下倒数三行", LINES[-3:]),
        ("show me the last 2 lines", LINES[-2:]),
        ("最后一页", LINES[-200:]),
        ("回到第一页", LINES[:200]),
        ("前 3 行", LINES[:3]),
    ],
)
def test_a_page_is_found_from_the_one_before(files, query, lines):
    first = files[0].chat("看看第 3 个数据集")
    files[0].chat("下一页", exchange_id=first.exchange_id)
    assert shown(files[0].chat(query, exchange_id=first.exchange_id)) == lines


@pytest.mark.parametrize(
    "query",
    ["有多少行", "这个文件一共几行？", "How many lines does it have?", "packed.txt.gz 有多少行", "row count of plain"],
)
def test_lines_are_counted(files, query):
    assert "30,000" in files[0].chat(query, exchange_id=files[0].chat("看看第 3 个数据集").exchange_id).text


def test_a_count_with_a_condition_is_not_given_as_the_whole_count(files):
    assert "30,000" not in files[0].chat("第 1 个数据集有多少行包含 SPL").text


@pytest.mark.parametrize(
    ("query", "number"),
    [
        ("打开 packed.txt.gz", 2),
        ("看看gbk.txt.gz的前5行", 3),
        ("帮我打开“PLAIN.TXT”", 1),
        ("open one line.txt", 4),
        ("can you show me the packed file?", 2),
        ("打开gbk", 3),
        ("plain.txt", 1),
        ("last 3 lines of plain.txt", 1),
    ],
)
def test_a_dataset_is_opened_by_its_name(files, query, number):
    history, ids = files
    answer = history.chat(query, active_dataset_id=ids["image.bin"])
    assert answer["page"]["dataset_id"] == list(ids.values())[number - 1]


def test_a_chinese_name_may_hold_the_words_of_the_request(files, user):
    history = user.new_history()
    (dataset,) = history.add(files[1]["plain.txt"])
    user.put(f"/api/histories/{history.id}/contents/{dataset}", name="表达数据表.txt")
    for query in ("打开表达数据表", "看一下表达数据表.txt的内容", "表达数据表的最后 5 行"):
        assert history.chat(query)["page"]["dataset_id"] == dataset


def test_a_name_that_fits_none_or_several_is_asked_about(files):
    history, ids = files
    missing = history.chat("打开 plane.txt", active_dataset_id=ids["packed.txt.gz"])
    assert "没有名为“plane.txt”" in missing.text
    assert shown(history.click(missing["choices"][0])) == LINES[:200]
    assert len(history.chat("open the gz file")["choices"]) == 2


@pytest.mark.parametrize("query", ["看看第 1 个数据集", "show dataset 1"])
def test_an_earlier_button_turns_the_page_of_its_own_file(files, query):
    history, ids = files
    first = history.chat(query)
    history.chat("看看第 3 个数据集的第 900 到 1000 行", exchange_id=first.exchange_id)
    turned = history.chat(first["choices"][0]["query"], exchange_id=first.exchange_id)
    assert (turned["page"]["dataset_id"], shown(turned)) == (ids["plain.txt"], LINES[200:400])


@pytest.mark.parametrize("query", ["列出我的数据", "list my datasets"])
def test_the_list_is_turned_both_ways(files, user, query):
    history = user.new_history()
    history.add(*[files[1]["image.bin"]] * 51)
    first = history.chat(query)
    assert "| 51 |" in history.chat(first["choices"][0]["query"], exchange_id=first.exchange_id).text
    assert "| 50 |" in history.chat("上一页", exchange_id=first.exchange_id).text


def test_half_an_emoji_breaks_no_conversation(galaxy, user):
    body = rb'{"query": "hello \ud83d \ud83c\udf31", "context": {"history_id": "\udc00"}}'
    sent = user.http.post("/api/chat", content=body, headers={"content-type": "application/json"}).json()
    assert [each["query"] for each in user.get("/api/chat/history")] == ["hello \ufffd 🌱"]
    with closing(sqlite3.connect(galaxy.folder / "galaxy.sqlite", timeout=60)) as database, database:
        as_stored_before = r"UPDATE chat_exchange_message SET message = replace(message, '\ufffd', '\ud83d')"
        assert database.execute(rf"{as_stored_before} WHERE message LIKE '%hello \ufffd%'").rowcount
    assert [each["query"] for each in user.get("/api/chat/history")] == ["hello \ufffd 🌱"]
    assert user.get(f"/api/chat/exchange/{sent['exchange_id']}/messages")[0]["content"] == "hello \ufffd 🌱"


def test_this_file_with_none_chosen_offers_the_datasets(files):
    history, _ = files
    choice = history.chat("看看这个文件")["choices"][0]
    assert f"````text\n{SECRET}\n```\n# not a heading\n````" in history.click(choice).text


@pytest.mark.parametrize("query", ["看看这个文件", "解读这个文件", SCENE])
def test_a_strangers_public_dataset_is_refused(files, history, query):
    foreign = files[1][f"{SECRET}.txt"]
    assert history.user.http.get(f"/api/datasets/{foreign}/display").text.startswith(SECRET)
    answer = history.chat(query, active_dataset_id=foreign)
    assert answer.text == history.chat(query, active_dataset_id="0123456789abcdef").text
    assert "没有这个数据集" in answer.text
    assert not history.jobs()


@pytest.mark.parametrize("query", ["列出我的数据", "看看第 6 个数据集", SCENE, "进度怎么样了"])
def test_a_strangers_history_is_refused(files, user, query):
    assert "找不到这个历史" in user.chat(query, {"history_id": files[0].id}).text


def test_a_question_that_needs_no_data_is_answered_in_a_strangers_history(files, user):
    assert user.chat("什么是共线性？", {"history_id": files[0].id}).text == user.chat("什么是共线性？").text


def test_every_route_refuses_a_stranger(files, finished_study, user):
    history, ids = files
    study, answer = finished_study
    own = user.new_history()
    for method, path in [
        ("GET", f"histories/{history.id}/datasets"),
        ("GET", f"histories/{history.id}/suggestions"),
        ("GET", f"histories/{history.id}/datasets/{ids['plain.txt']}/lines"),
        ("GET", f"histories/{own.id}/datasets/{ids['plain.txt']}/lines"),
        ("GET", f"runs/{answer['run_id']}"),
        ("POST", f"runs/{answer['run_id']}/cancel"),
        ("POST", f"runs/{answer['run_id']}/retry"),
    ]:
        assert user.http.request(method, f"/api/omap/{path}").status_code == 404, path
        assert user.http.request(method, f"/api/omap/{path}", headers={"x-api-key": ""}).status_code in (401, 403)
    assert study.user.get("/api/omap/learning")
    assert user.get("/api/omap/learning") == []


def test_a_strangers_conversation_is_refused_before_any_job(finished_study, history):
    body = {"query": SCENE, "context": {"history_id": history.id}, "exchange_id": finished_study[1].exchange_id}
    assert history.user.http.post("/api/chat", json=body).status_code == 404
    assert not history.jobs()


@pytest.mark.parametrize("malformed", ["", "zz", "基因", "f" * 5000, 7, "../1", ["a"]])
def test_a_malformed_id_gets_a_friendly_answer(history, malformed):
    assert "历史" in history.user.chat(SCENE, {"history_id": malformed}).text
    assert "数据集" in history.chat("看看这个文件", active_dataset_id=malformed).text
    assert not history.jobs()


def test_deleted_and_unfinished_datasets_are_not_read(files, user):
    history = user.new_history()
    history.delete(*history.add(files[1][f"{SECRET}.txt"]))
    assert "已被删除" in history.chat("看看第 1 个数据集").text
    history.upload({"late.txt": SECRET.encode()}, wait=False)
    assert "还没有完成" in history.chat("看看第 2 个数据集").text


@pytest.mark.parametrize("context", [None, "", "tool_error", {}, '{"contextType": "tool"}'])
def test_any_context_gets_an_answer_to_a_question_that_needs_no_data(user, context):
    assert "共线" in user.chat("什么是共线性？", context).text
    assert user.chat(SCENE, context).issue_codes == ["assistant.no_history"]


def test_galaxys_other_chat_routes_keep_working(user):
    answer = user.chat("你好")
    assert [each["id"] for each in user.get("/api/chat/history")] == [answer.exchange_id]
    user.http.put(f"/api/chat/exchange/{answer.exchange_id}/feedback", json=1).raise_for_status()
    user.http.delete(f"/api/chat/exchange/{answer.exchange_id}").raise_for_status()
    assert user.get("/api/chat/history") == []
    assert user.http.post("/api/chat", params={"query": "hello"}).json()["response"].startswith("Hello")
    assert "/api/omap/runs/{run_id}" in user.get("/openapi.json")["paths"]


def test_an_oversized_message_is_refused(user):
    assert user.http.post("/api/chat", json={"query": "鉴定" * 20_000}).status_code == 400
