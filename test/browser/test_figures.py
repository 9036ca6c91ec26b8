"""The gallery, and a figure's dialog."""

import pytest
from selenium.webdriver import Keys

from support.browser import ANSWER, CARD, LAPTOP
from support.workflows import import_workflow

pytestmark = [pytest.mark.galaxy, pytest.mark.browser]

PREVIEW = ".cg-preview[aria-busy=false] img[src^='blob:']"


def test_a_figure_is_previewed_redrawn_and_put_back(browser, studied, tmp_path):
    first = studied.text("Ts.SPL.pep_properties.svg")
    browser.log_in(studied).open()
    browser.click("#chatgxy button[title='当前的图']")
    browser.find("[data-stem=pep_properties] img")
    browser.screenshot(tmp_path / "gallery.png")
    browser.click("[data-stem=pep_properties] .cg-button")

    size = browser.find("[data-option='pep_properties.font_size'] input")
    size.send_keys("0")
    browser.find(".cg-options .cg-bad", "4 到 24")
    assert not browser.find(".cg-options .cg-primary").is_enabled()
    size.send_keys(Keys.BACKSPACE)
    browser.find("[data-option='pep_properties.title'] input").send_keys("Six proteins")
    browser.click("[data-option='pep_properties.colors'] [title=set2]")
    browser.click("[data-option='pep_properties.highlight'] button")
    browser.click(".cg-names label", "TsSPL3")
    browser.find(PREVIEW)
    browser.screenshot(tmp_path / "dialog.png")
    assert studied.jobs() == []

    browser.click(".cg-options .cg-primary")
    browser.find(f"{CARD}[data-run-state=ok] .cg-figure img")
    browser.screenshot(tmp_path / "card.png")
    assert [job["tool_id"] for job in studied.jobs()] == ["omap_pep"]
    assert "Six proteins" in studied.text("Ts.SPL.pep_properties.svg")

    browser.click(f"{CARD} .cg-choices button", "撤销")
    browser.find(f"{ANSWER} .cg-choices button", "重做")
    assert studied.text("Ts.SPL.pep_properties.svg") == first


def test_the_panel_leaves_room_for_a_workflows_form_at_1280_pixels(browser, history):
    workflow = import_workflow(history.user, "full_study")
    browser.resize(1280, 720)
    try:
        browser.log_in(history).open(f"/workflows/run?id={workflow}")
        browser.find("#chatgxy")
        browser.until(lambda: browser.find("#center .multiselect").rect["width"] >= 200, "room for the pickers")
    finally:
        browser.resize(*LAPTOP)
