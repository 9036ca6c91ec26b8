"""Our tools and workflows in Galaxy's own pages."""

from itertools import combinations

import pytest

from support.browser import CARD, HISTORY_ITEM
from support.workflows import WORKFLOWS, import_workflow

pytestmark = [pytest.mark.galaxy, pytest.mark.browser]


def test_a_stage_run_from_its_form_counts_as_done(browser, studied):
    for name in ("Ts.SPL.pep.zip", "Ts.SPL.pep_properties.tsv"):
        studied.delete(studied.dataset(name)["id"])
    browser.log_in(studied).open("/?tool_id=omap_pep")
    browser.find("#center .multiselect", "Ts.SPL.identify.zip")
    browser.click("#execute")
    browser.find(f"{HISTORY_ITEM}[data-state=ok]", "Ts.SPL.pep_properties.tsv")
    browser.ask("对 SPL 家族执行pep分析")
    browser.find(f"{CARD} [data-stage=pep]", "此前已完成")
    assert len(studied.jobs()) == 1


def overlap(one, other):
    sides = (("x", "width"), ("y", "height"))
    return all(one[at] < other[at] + other[size] and other[at] < one[at] + one[size] for at, size in sides)


@pytest.mark.parametrize("name", WORKFLOWS)
def test_the_editor_shows_every_step_apart_and_every_wire_valid(browser, history, name):
    workflow_id = import_workflow(history.user, name)
    steps = history.user.get(f"/api/workflows/{workflow_id}")["steps"].values()
    wires = sum(len(step["input_steps"]) for step in steps)
    browser.log_in(history).open(f"/workflows/edit?id={workflow_id}")
    browser.until(lambda: len(browser.all(".workflow-node")) == len(steps), "the steps")
    browser.until(lambda: len(browser.all(".workflow-editor-drawable-connection")) == wires, "the wires")
    assert browser.all(".connection.invalid, .workflow-node .node-error, .state-upgrade-modal") == []
    # Selenium's own `rect` takes no account of the editor's zoom.
    measure = "return arguments[0].map((node) => [node.getAttribute('node-label'), node.getBoundingClientRect()])"
    boxes = dict(browser.driver.execute_script(measure, browser.all(".workflow-node")))
    assert len(boxes) == len(steps)
    assert [pair for pair in combinations(boxes, 2) if overlap(*map(boxes.get, pair))] == []


def test_a_workflow_is_unsaved_only_once_it_has_been_edited(browser, history):
    workflow_id = import_workflow(history.user, "proteins_only")
    browser.log_in(history).open(f"/workflows/edit?id={workflow_id}")
    browser.find(".workflow-node", "report")
    # The upload dialog is the last part of the page to load.
    browser.until(lambda: browser.driver.execute_script("return document.querySelector('.upload-wrapper')"))
    assert browser.all("#center", "unsaved changes") == []
    browser.click(".workflow-node[node-label=family] .node-destroy")
    browser.find("#center", "unsaved changes")
