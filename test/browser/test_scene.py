"""Runs as cards, which agree with Galaxy's history panel."""

import pytest
from selenium.webdriver.common.by import By

from omap.io.tables import parse_table
from support.browser import ANSWER, CARD, HISTORY_ITEM
from support.galaxy import SCENE
from support.studies import planted

pytestmark = [pytest.mark.galaxy, pytest.mark.browser]

ALL_WELL = {"prepare": "ok", "identify": "ok", "pep": "ok"}


def test_a_sentence_gives_the_family_in_the_panel_and_the_history_and_asking_again_starts_nothing(browser, history):
    browser.log_in(history).open()
    browser.click(".cg-suggestion", SCENE)
    browser.find(CARD)
    browser.reload()

    browser.find(f"{CARD}[data-run-state=ok]")
    assert browser.phases() == ALL_WELL
    browser.find(f"{CARD} .cg-table", "SPL6")
    browser.find(ANSWER, f"{len(planted())} 个 SPL")
    browser.find(f"{HISTORY_ITEM}[data-state=ok]", "SPL.pep_properties.tsv")

    browser.click(f"{CARD} .cg-figure")
    assert browser.until(lambda: browser.find(".cg-dialog img").get_property("naturalWidth")) > 500
    browser.close_dialog()

    assert "已经完成" in browser.ask(SCENE).text
    assert len(history.jobs()) == len(ALL_WELL)
    assert len(browser.all(CARD)) == 1
    assert browser.errors() == []


def test_a_card_follows_a_history_switch_and_a_deletion_and_retries_what_is_missing(browser, studied):
    studied.user.put(f"/api/histories/{studied.id}", name=f"study {studied.id}")
    other = studied.user.new_history(f"beside {studied.id}")
    browser.log_in(studied).open()
    browser.ask(SCENE)
    browser.find(f"{CARD} [data-stage=pep]", "此前已完成")

    browser.switch_to(f"beside {studied.id}")
    browser.gone(CARD)
    assert "Ts.SPL" not in browser.ask("列出我的数据").text
    browser.switch_to(f"study {studied.id}")
    assert browser.phases() == ALL_WELL

    table = browser.find(HISTORY_ITEM, "Ts.SPL.pep_properties.tsv")
    table.find_element(By.CSS_SELECTOR, ".delete-btn").click()
    browser.find(f"{CARD}[data-run-state=deleted] [data-stage=pep][data-phase=deleted]")
    browser.gone(f"{CARD} .cg-table")

    browser.click(f"{CARD} button", "重试")
    browser.find(f"{CARD}[data-run-state=ok]")
    browser.find(f"{HISTORY_ITEM}[data-state=ok]", "Ts.SPL.pep_properties.tsv")
    assert [job["tool_id"] for job in studied.jobs()] == ["omap_pep"]
    assert other.jobs() == []
    assert browser.errors() == []


def test_cancelling_leaves_nothing_running_in_the_card_or_the_history(browser, studied):
    browser.log_in(studied).open()
    browser.ask("帮我做 SPL 家族的完整分析")
    browser.click(f"{CARD} button", "取消运行")
    browser.find(f"{CARD}[data-run-state=cancelled]")
    assert {"running", "queued"}.isdisjoint(browser.phases().values())
    assert browser.phases()["report"] == "deleted"
    browser.gone(f"{HISTORY_ITEM}:not([data-state=ok])")
    browser.find(f"{HISTORY_ITEM}[data-state=ok]")


def test_members_and_subfamilies_are_corrected_in_the_panel(browser, studied):
    browser.log_in(studied).open()
    browser.ask("给 SPL 家族建进化树")
    browser.find(f"{CARD}[data-run-state=ok]")
    browser.click(f"{CARD} button", "核对亚家族")
    field = browser.find(".cg-dialog input[aria-label$='TsSPL2']")
    field.clear()
    field.send_keys("Mine")
    browser.click(".cg-dialog button", "应用")
    browser.until(lambda: len(browser.all(f"{CARD}[data-run-state=ok]")) == 2, "the corrected tree")
    subfamilies = {row["gene_id"]: row["subfamily"] for row in parse_table(studied.text("Ts.SPL.subfamilies.tsv"))}
    assert subfamilies[planted()["TsSPL2"]["gene_id"]] == "Mine"

    browser.click(f"{CARD} button", "核对成员")
    browser.click(f".cg-dialog input[value={planted()['TsSPL5']['gene_id']}]")
    browser.click(".cg-dialog button", "应用")
    browser.until(lambda: len(browser.all(f"{CARD}[data-run-state=ok]")) == 3, "the corrected family")
    for table in ("members.tsv", "pep_properties.tsv"):
        assert {row["name"] for row in parse_table(studied.text(f"Ts.SPL.{table}"))} == set(planted()) - {"TsSPL5"}
    assert browser.errors() == []


def test_an_earlier_card_says_so_and_goes_back_without_a_job(browser, studied):
    browser.log_in(studied).open()
    for gene in ("TsSPL2", "TsSPL3"):
        cards = len(browser.all(CARD))
        browser.ask(f"去掉 {gene}")
        browser.until(lambda cards=cards: len(browser.all(f"{CARD}[data-run-state=ok]")) > cards, "the run")
    first, second = browser.all(CARD)
    browser.until(lambda: "不是当前结果" in first.text)
    browser.click(f"{CARD} button", "回到这次的成员和设置")
    browser.until(lambda: "不是当前结果" in second.text and "不是当前结果" not in first.text)
    assert ("TsSPL3" in studied.text("Ts.SPL.members.tsv"), len(studied.jobs())) == (True, 4)
