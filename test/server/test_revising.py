"""Going on with a study: questions, orders that are not understood whole, figures, undo and the history's look."""

import io
import zipfile

import pytest
from PIL import Image

from omap.io.tables import parse_table

pytestmark = pytest.mark.galaxy


@pytest.fixture(scope="module")
def reported(finished_study):
    history = finished_study[0].copy()
    history.complete("运行", request={"stages": ["identify", "phylogeny", "report"]})
    return history


@pytest.fixture
def study(reported):
    return reported.copy()


def content(history, name):
    return history.user.http.get(f"/api/datasets/{history.dataset(name)['id']}/display", params={"raw": True}).content


def visible(history):
    return sorted(each["name"] for each in history.contents() if each["visible"])


def test_a_figure_is_changed_alone_and_the_change_is_undone_with_no_job(study):
    names = ("tree_circular.svg", "tree_rectangular.svg", "members.tsv", "report.html")
    before, shown = {name: content(study, f"Ts.SPL.{name}") for name in names}, visible(study)
    assert len(shown) < 10
    assert "Ts.SPL.report.html" in shown

    first = study.chat("remove TsSPL2 from the tree")
    run = study.user.finished(first["run_id"])
    assert [job["tool_id"] for job in study.jobs()] == ["omap_phylogeny", "omap_report"]
    assert (run["state"], run["figures"]) == ("ok", ["tree_circular"])
    after = {name: content(study, f"Ts.SPL.{name}") for name in names}
    assert [name for name in names if after[name] != before[name]] == ["tree_circular.svg", "report.html"]
    assert b"TsSPL2" in before["tree_circular.svg"]
    assert b"TsSPL2" not in after["tree_circular.svg"]
    assert visible(study) == shown
    assert not any("font" in each["text"] or "样式" in each["text"] for each in study.user.get("/api/omap/learning"))

    doubt = study.chat("去掉 TsSPL3", exchange_id=first.exchange_id)
    assert [bool(choice["request"]["appearance"]) for choice in doubt["choices"]] == [True, False]

    undone = study.click(run["choices"][0])
    assert {name: content(study, f"Ts.SPL.{name}") for name in names} == before
    study.click(undone["choices"][0])
    assert {name: content(study, f"Ts.SPL.{name}") for name in names} == after
    assert (len(study.jobs()), visible(study)) == (2, shown)


def test_what_the_user_has_unhidden_stays_in_sight(study):
    study.user.finished(study.chat("make the tree rectangular")["run_id"])
    # Tidying hid the one, and the other was hidden from the start.
    chosen = {study.dataset(f"Ts.SPL.{name}")["id"] for name in ("tree_circular.png", "tree_circular.svg")}
    assert not any(each["visible"] for each in study.contents() if each["id"] in chosen)
    for one in chosen:
        study.user.put(f"/api/histories/{study.id}/contents/{one}", visible=True)
    shown = visible(study)
    assert study.user.finished(study.chat("hide the legend of the tree")["run_id"])["state"] == "ok"
    assert all(each["visible"] for each in study.contents() if each["id"] in chosen)
    assert visible(study) == shown


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("highlight TsSPL99 in the tree", "TsSPL99"),
        ("进化树的字号改成 90", "4 到 24"),
        ("make the tree sparkle", "sparkle"),
        ("把图的颜色改成红色和蓝色", "哪张图"),
        ("热图去掉图例", "还没有"),
        ("identify SPL and fold its proteins into origami", "origami"),
        ("去掉 TsSPL99", "TsSPL99"),
        ("撤销", "没有"),
    ],
)
def test_what_cannot_be_done_as_it_was_said_starts_nothing(study, query, said):
    answer = study.chat(query)
    assert said in answer.text
    assert (answer["run_id"], study.jobs()) == (None, [])


@pytest.mark.parametrize("query", ["show TsSPL2", "show the members in subfamily {}", "{} 亚家族的成员"])
def test_a_question_that_names_no_figure_changes_none(study, query):
    groups = {row["name"]: row["subfamily"] for row in parse_table(study.text("Ts.SPL.subfamilies.tsv"))}
    answer = study.chat(query.format(groups["TsSPL2"]))
    assert "TsSPL2" in answer.text
    assert (answer["run_id"], study.jobs()) == (None, [])


def test_members_picked_by_a_condition_are_dropped_only_by_a_button(study):
    answer = study.chat("keep only the Chr1 genes as family members")
    others = [row["name"] for row in parse_table(study.text("Ts.SPL.members.tsv")) if row["chromosome"] != "Chr1"]
    (choice,) = answer["choices"]
    assert choice["request"]["parameters"]["identify"]["drop"].split(",") == others
    assert study.jobs() == []


def test_a_table_of_ours_is_not_called_the_input_that_it_resembles(study):
    assert "家族成员" in study.chat("打开 Ts.SPL.members.tsv").text.partition("\n")[0]


def test_a_move_to_another_subfamily_takes_over_the_tree(study):
    def kept():
        return sorted(zipfile.ZipFile(io.BytesIO(content(study, "Ts.SPL.phylogeny.zip"))).namelist())

    before, tree = kept(), content(study, "Ts.SPL.tree.nwk")
    study.complete("把 TsSPL2 归到 C1 亚家族")
    job = study.user.get(f"/api/jobs/{study.jobs()[0]['id']}", full=True)
    assert "advanced|previous" in job["inputs"]
    assert (kept(), content(study, "Ts.SPL.tree.nwk")) == (before, tree)
    groups = {row["name"]: row["subfamily"] for row in parse_table(study.text("Ts.SPL.subfamilies.tsv"))}
    assert groups["TsSPL2"] == "C1"


def test_the_routes_give_rows_figures_and_previews_to_the_owner_alone(galaxy, reported):
    user, path = reported.user, f"/api/omap/histories/{reported.id}"
    query = {"table": "pep_properties", "columns": ["name"], "where": {"term": "pi", "op": ">", "value": 9}}
    rows = parse_table(reported.text("Ts.SPL.pep_properties.tsv"))
    assert user.post(f"{path}/query", **query)["rows"] == [[row["name"]] for row in rows if float(row["pi"]) > 9]
    assert "tree_circular" in [figure["stem"] for figure in user.get(f"{path}/figures")]
    options = {one["key"]: one for one in user.get(f"{path}/figures/tree_circular/options")}
    assert list(options["tree_circular.highlight"]["choices"]) != []

    preview = f"{path}/figures/tree_circular/preview"
    picture = user.http.post(preview, json={"tree_circular.layout": "rectangular"})
    assert Image.open(io.BytesIO(picture.content)).format == "PNG"
    refused = user.http.post(preview, json={"tree_circular.highlight": "nobody"})
    assert (refused.status_code, refused.json()["omap_code"]) == (400, "figure.unknown_member")

    other = galaxy.new_user().http
    answers = [other.post(preview, json={}), other.post(f"{path}/query", json=query), other.get(f"{path}/figures")]
    assert {answer.status_code for answer in answers} <= {403, 404}


def test_undo_and_redo_name_the_change(study):
    study.user.finished(study.chat("remove TsSPL2 from the tree")["run_id"])
    for order, told in (("undo my last change", "SPL is undone"), ("redo", "SPL is made again")):
        assert "TsSPL2" in study.chat(order).text.partition(told)[2]


def test_few_words_on_the_tree_are_of_the_study(study):
    assert "knowledge base" not in study.chat("how is the bootstrap support?").text
    assert "Colours mark subfamilies" in study.chat("SPL tree legend").text
    assert "name table" in study.chat("use gene IDs instead of names on the SPL tree").text
    assert not study.jobs()
