"""Typing, reading and the panel's place on the page. Nothing here starts a job."""

import pytest
from selenium.webdriver import Keys

from support.browser import ANSWER, COMPOSER, LAPTOP

pytestmark = [pytest.mark.galaxy, pytest.mark.browser]

QUESTION = "#chatgxy .cg-question"


def test_it_docks_beside_the_history_and_is_worked_by_keyboard_with_an_input_method(browser, history):
    browser.log_in(history).open()
    panel, datasets = browser.find("#chatgxy").rect, browser.find("#current-history-panel").rect
    assert datasets["x"] + datasets["width"] <= panel["x"] + 1
    assert panel["x"] + panel["width"] <= LAPTOP[0]

    browser.press(Keys.ALT, "g")
    browser.until(lambda: browser.driver.switch_to.active_element == browser.find(COMPOSER), "the keyboard")
    browser.find("#chatgxy [aria-busy=false]")
    browser.devtools("Input.imeSetComposition", text="liechu", selectionStart=6, selectionEnd=6)
    # Chromium marks this Enter as composing. Safari ends the composition first, and gives it the code 229.
    browser.devtools("Input.dispatchKeyEvent", type="rawKeyDown", key="Enter", windowsVirtualKeyCode=13)
    browser.devtools("Input.insertText", text="列出我的数据")
    browser.devtools("Input.dispatchKeyEvent", type="rawKeyDown", key="Enter", windowsVirtualKeyCode=229)
    assert browser.find(COMPOSER).get_property("value") == "列出我的数据"
    assert browser.all(QUESTION) == []
    browser.press(Keys.ENTER)
    browser.find(ANSWER, "genome.fa.gz")

    browser.click("#chatgxy button[title='新对话']")
    browser.gone(ANSWER)
    browser.click("#chatgxy button[title='过去的对话']")
    browser.click(".cg-past button", "列出我的数据")
    browser.find(ANSWER, "genome.fa.gz")

    browser.find(COMPOSER).send_keys(Keys.ESCAPE)
    browser.gone("#chatgxy")
    datasets = browser.find("#current-history-panel").rect
    assert datasets["x"] + datasets["width"] >= LAPTOP[0] - 1


def test_the_picker_and_the_assistants_buttons_say_which_file_and_english_is_answered_in_english(browser, history):
    browser.log_in(history).open()
    browser.ask("看看这个文件")
    browser.click(f"{ANSWER} .cg-choices button", "genome.fa.gz")
    browser.find(f"{ANSWER} pre", ">Chr1")
    browser.find(".cg-chip", "genome.fa.gz")

    browser.click("#chatgxy button[title^='选择一个数据集']")
    browser.find(".cg-picker li", "annotation")
    browser.press("annot", Keys.ENTER)
    assert "##gff-version" in browser.ask("Show me this file").text
    browser.find("#chatgxy button[title='New conversation']")
    assert browser.errors() == []


def test_a_new_message_comes_into_view_after_an_answer_that_was_not_read_to_its_end(browser, history):
    browser.log_in(history).open()
    browser.driver.execute_script("document.querySelector('#chatgxy .cg-viewport').style.maxHeight = '150px'")
    browser.ask("你能做什么")
    browser.find("#chatgxy .cg-to-end")
    top = browser.find(QUESTION).rect["y"]
    browser.ask("你能做什么")
    browser.until(lambda: browser.find(QUESTION).rect["y"] < top + 30, "the message at the top")


def test_markup_in_an_answer_runs_nothing_and_loads_nothing(browser, history):
    """Our answers escape what they quote, but a language model's may hold anything."""
    markup = "**bold** <img src=/seen onerror='window.ran=1'> ![x](/seen.png) [a](javascript:window.ran=1) <b>b</b>"
    history.user.put(f"/api/histories/{history.id}/contents/{history.contents()[0]['id']}", name="*a* ![x](/seen.png)")
    browser.log_in(history).open()
    assert "*a* ![x](/seen.png)" in browser.ask("列出我的数据").text

    reword = """const [text, real] = [arguments[0], window.fetch];
        window.fetch = async (url, init) => url.endsWith?.("/api/chat")
            ? Response.json({...(await (await real(url, init)).json()), response: text}) : real(url, init)"""
    browser.driver.execute_script(reword, markup)
    assert "<b>b</b>" in browser.ask("列出我的数据").text
    browser.find(f"{ANSWER} strong", "bold")
    browser.click(f"{ANSWER} .cg-markdown a")
    assert browser.all(f"{ANSWER} :is(img, b, a[href])") == []
    loaded = browser.driver.execute_script("return performance.getEntriesByType('resource').map((each) => each.name)")
    assert [url for url in loaded if "seen" in url] == []
    assert browser.driver.execute_script("return window.ran") is None


def test_a_message_sent_while_the_server_is_away_can_be_sent_again(browser, history):
    browser.log_in(history).open()
    browser.find(".cg-suggestion")
    with browser.offline():
        browser.find(COMPOSER).send_keys("列出我的数据", Keys.ENTER)
        browser.find("#chatgxy .cg-banner", "连不上服务器")
    browser.gone("#chatgxy .cg-banner")
    browser.click("#chatgxy button", "重新发送")
    browser.find(ANSWER, "genome.fa.gz")


def test_the_chosen_file_belongs_to_its_conversation_and_the_last_named_wins(browser, history):
    browser.log_in(history).open()
    browser.ask("看看第 1 个数据集")
    browser.find(".cg-chip", "genome.fa.gz")
    browser.click("#chatgxy button[title='新对话']")
    browser.gone(".cg-chip")
    browser.click("#chatgxy button[title^='选择一个数据集']")
    browser.click(".cg-picker li", "genome")
    browser.ask("打开 annotation.gff3.gz")
    browser.find(".cg-chip", "annotation")
    assert "##gff-version" in browser.ask("前 3 行").text
    browser.click("#chatgxy button[title='过去的对话']")
    browser.click(".cg-past button", "看看第 1 个数据集")
    browser.find(".cg-chip", "genome.fa.gz")
    assert ">Chr1" in browser.ask("前 3 行").text


def test_a_deleted_historys_conversation_does_not_move_to_the_current_one(browser, history):
    gone = history.copy()
    gone.chat("列出我的数据")
    history.user.http.delete(f"/api/histories/{gone.id}").raise_for_status()
    browser.log_in(history).open()
    browser.click("#chatgxy button[title='过去的对话']")
    browser.click(".cg-past button", "列出我的数据")
    browser.find(ANSWER, "genome.fa.gz")
    assert "已被删除" in browser.ask("看看第 1 个数据集").text


def test_a_visitor_is_asked_to_log_in(browser):
    browser.driver.get(browser.url)
    browser.find("input[type=password]")
    assert browser.all(COMPOSER) == []
