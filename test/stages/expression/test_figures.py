import numpy as np
import pytest
from scipy.stats import zscore

from omap.core.model import Gene, Member
from omap.stages.expression.figures import shown_values
from omap.stages.expression.levels import View
from support.results import drawn
from support.results import heatmap as simulated


@pytest.mark.parametrize(("members", "samples"), [(3, 2), (17, 8), (72, 150), (300, 12)])
def test_no_labels_collide(members, samples):
    assert drawn("expression_heatmap", simulated(members, samples))[1] == []


def test_each_number_stands_in_its_own_row_and_column_after_clustering():
    heatmap = simulated(8, 4)
    texts = drawn("expression_heatmap", heatmap, width_mm=175)[0].axes[0].texts
    places = {text.get_text(): text.get_position() for text in texts}
    cells = {(round(text.get_position()[0]), round(text.get_position()[1])): text.get_text() for text in texts}
    for profile in heatmap.profiles:
        for condition, level in zip(heatmap.conditions, profile.levels, strict=True):
            cell = cells.get((round(places[condition][0]), round(places[profile.name][1])))
            assert cell is None if level is None else float(cell) == pytest.approx(level, abs=0.06, rel=0.01)


def of_levels(*rows):
    view = View(conditions=list("abcd"), base=None, logged=True, scaled=True, least=1)
    family = [Member(name=f"G{n}", gene=Gene(gene_id="", protein_id=""), protein="") for n in range(len(rows))]
    profiles = [view.profile(member, [], np.array(row, float)) for member, row in zip(family, rows, strict=True)]
    return view.heatmap(profiles, rows=False, columns=False, unit="TPM")


def test_a_small_change_is_pale_even_where_it_is_the_only_one_and_the_unit_is_named():
    picture, _ = drawn("expression_heatmap", of_levels([16, 17, 14, 17]))
    assert picture.axes[0].collections[0].get_array()[..., :3].min() > 0.85
    assert "log2(TPM + 1) − row mean" in [text.get_text() for text in picture.texts]
    picture, _ = drawn("expression_heatmap", of_levels([16, 17, 1, 17]))
    assert picture.axes[0].collections[0].get_array()[0, 2, 0] < 0.1


def test_z_scores_on_request_agree_with_scipy():
    rows = [[16, 17, 14, 17], [1, 90, 3, 20]]
    assert shown_values(of_levels(*rows), "zscore")[0] == pytest.approx(zscore(np.log2(np.add(rows, 1)), 1, ddof=1))


def test_chosen_samples_stand_in_the_order_asked_with_their_own_numbers():
    picture, _ = drawn("expression_heatmap", of_levels([11, 22, 33, 44]), samples="a,b,D", sample_order="d")
    assert [text.get_text() for text in picture.axes[0].texts] == ["G0", "d", "a", "b", "44", "11", "22"]


@pytest.mark.parametrize(("colors", "up"), [("红色,蓝色", 0), ("blue,red", 0), ("#FF0000,#0000FF", 2)])
def test_of_two_colours_by_name_the_warmer_is_up(colors, up):
    picture, _ = drawn("expression_heatmap", of_levels([1, 1, 1, 99]), colors=colors)
    assert picture.axes[0].collections[0].get_array()[0, 3, :3].argmax() == up
