import pytest

from support.galaxy import wait_for
from support.papers import NOTES, pdf

pytestmark = pytest.mark.galaxy


@pytest.fixture(scope="module")
def uploaded(galaxy):
    history = galaxy.new_user().new_history()
    history.upload({"paper.pdf": pdf(), "笔记.txt": NOTES.encode()})
    return history


@pytest.fixture
def shelf(uploaded):
    """A history with the paper and the notes, and their ids."""
    history = uploaded.copy()
    return history, [history.dataset(name)["id"] for name in ("paper.pdf", "笔记.txt")]


def once_read(history, question):
    return wait_for(lambda: "还在读取" not in (text := history.chat(question).text) and text, "the files to be read")


def test_a_question_is_answered_with_a_quotation_and_its_links_in_the_askers_language(history):
    chinese, english = history.chat("什么是共线性？"), history.chat("What does Ka/Ks mean?")
    assert "> 共线性是指两段染色体" in chinese.text
    assert "(https://doi.org/10.1093/nar/gkr1293)" in chinese.text and "(/?tool_id=omap_collinearity)" in chinese.text
    assert "> Ka is substitutions per nonsynonymous site" in english.text
    assert history.jobs() == []


def test_a_question_needs_no_history(user):
    assert "PF03110" in user.chat("SPL 家族有什么功能？").text


def test_what_nothing_answers_is_said_so(history):
    assert "没有找到能回答这个问题的内容" in history.chat("XYZ9 家族有什么功能？").text


def test_a_chinese_question_is_answered_from_an_english_pdf_with_its_page(shelf):
    history, (paper, _) = shelf
    text = once_read(history, "这篇论文里盐胁迫是怎么处理的？")
    assert f"(/datasets/{paper}/preview) · 第 2 页" in text and "175 mM NaCl" in text
    assert "made-up buckwheat" in history.chat("这篇论文讲了什么？", active_dataset_id=paper).text


def test_notes_answer_what_is_no_question_of_our_field_and_stay_text(shelf):
    history, _ = shelf
    assert "白天 23 度" in once_read(history, "我的笔记里温室温度是多少？")
    assert "白天 23 度" in history.chat("温室温度是多少？").text
    assert r"\[点我\](/user/logout)" in history.chat("我的笔记里样品放在哪个冰箱？").text


def test_deleted_and_other_peoples_notes_are_not_quoted(galaxy, shelf):
    history, (_, notes) = shelf
    question = "我的笔记里温室温度是多少？"
    assert "23 度" in once_read(history, question)
    stranger = galaxy.new_user()
    assert "23 度" not in stranger.chat(question, {"history_id": history.id}).text
    assert "23 度" not in stranger.new_history().chat(question, active_dataset_id=notes).text
    history.delete(notes)
    assert "23 度" not in history.chat(question).text


def test_without_leave_to_use_the_network_the_literature_is_not_checked(history):
    text = history.chat("苦荞 SPL 家族有人做过吗").text
    assert "未能检索" in text and '"Fagopyrum tataricum"' in text and "doi" not in text


def test_the_literature_on_a_gene_is_sought_by_its_name(history):
    text = history.chat("帮我查一下拟南芥AtNAC019的最新文献").text
    assert 'TITLE_ABS:"AtNAC019"' in text and '"NAM"' not in text


def test_a_plan_says_what_an_empty_history_lacks_and_starts_nothing(user):
    history = user.new_history()
    text = history.chat("给我一个苦荞 SPL 家族的分析方案").text
    for expected in ("MBKbase", "PF03110", "甜荞", "bootstraps=1000", "合计约", "还缺：基因组序列及其注释", "文献背景"):
        assert expected in text
    assert history.jobs() == []


def test_a_plan_says_what_it_does_not_know(user):
    text = user.new_history().chat("Plan a study of the QRZ family in Camellia oleifera").text
    assert 'no "Camellia oleifera"' in text and 'no "QRZ"' in text and "the family's profile HMM" in text


def test_one_click_runs_the_plan_with_what_the_message_set(history):
    plan = history.chat("给我一个 SPL 家族的分析方案，不要启动子")
    assert "必需的文件都已具备" in plan.text and history.jobs() == []
    [button] = plan["choices"]
    started = history.click(button)
    wait_for(lambda: history.user.http.post(f"/api/omap/runs/{started['run_id']}/cancel").is_success, "the cancel")
    assert {"identify", "phylogeny", "kaks", "report"} <= set(started["stages_to_run"])
    assert not {"promoter", "expression"} & set(started["stages_to_run"])
