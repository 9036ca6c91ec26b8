import numpy as np
import pytest
from matplotlib.figure import Figure
from scipy.spatial.distance import pdist

from omap.core.model import AMINO_ACIDS
from omap.plot.logo import draw_logo
from omap.plot.style import Style
from omap.stages.motif.figures.logos import logos_figure
from omap.stages.motif.figures.map import draw_motif_rows, motif_look
from omap.stages.promoter.elements import CATEGORIES
from support.figures import label_faults
from support.results import drawn, motifs, promoters

NARROW = Style(width_mm=85, font_size=9)


@pytest.mark.parametrize("members", [1, 17])
@pytest.mark.parametrize(
    ("stem", "result"), [("motif_map", motifs), ("promoter_map", promoters), ("promoter_heatmap", promoters)]
)
def test_no_label_overlaps_or_is_cut_in_one_column(stem, result, members):
    figure, faults = drawn(stem, result(members), width_mm=85, font_size=9)
    assert faults == []
    assert figure.get_figwidth() * 25.4 == pytest.approx(85)


def test_no_symbol_of_the_promoter_map_covers_another_or_strays():
    result = promoters(3)
    for element in result.elements:
        element.places = [(0, -500.0), *element.places]
    figure, _ = drawn("promoter_map", result)
    axes = figure.axes[0]
    points = np.vstack([axes.transData.transform(line.get_xydata()) for line in axes.lines]) * 72 / figure.dpi
    assert len(points) == 16 * 7
    assert pdist(points, "chebyshev").min() >= max(line.get_markersize() for line in axes.lines)
    for line in axes.lines:
        (element,) = (one for one in result.elements if one.name == line.get_label().removesuffix(" *"))
        assert sorted(line.get_xdata()) == pytest.approx(sorted(place for _, place in element.places), abs=21)


def test_the_elements_of_a_chosen_class_differ_in_shape_and_colour():
    figure, _ = drawn("promoter_map", promoters(3), classes="胁迫", most_elements=6)
    lines = figure.axes[0].lines
    assert [text.get_text() for text in figure.texts] == ["Stress"]
    assert len({line.get_marker() for line in lines}) == len({line.get_mfc() for line in lines}) == 6


@pytest.mark.parametrize("style", [Style(), NARROW])
def test_no_label_of_a_logo_overlaps_or_is_cut(style):
    with style.applied():
        assert label_faults(logos_figure(motifs(3, (3, 50, 51, 120)).motifs, style)) == []


def test_a_logos_stack_is_as_high_as_its_information():
    axes = Figure().add_subplot()
    draw_logo(axes, [[float(letter == "W") for letter in AMINO_ACIDS], [0.5, 0.5] + [0] * 18, [0.05] * 20])
    tops = [path.get_extents().y1 for path in axes.collections[0].get_paths()]
    assert tops == pytest.approx([4.32, 1.66, 3.32], rel=0.03)


def test_rows_are_drawn_in_the_order_given_and_strangers_left_empty():
    axes = Figure().add_subplot()
    draw_motif_rows(axes, motifs(3, (10,)), ["reference", "TsWRKY2"], Style())
    (box,) = (path.get_extents() for path in axes.collections[1].get_paths())
    assert (box.x0, box.x1, (box.y0 + box.y1) / 2) == (59, 69, 1)


def test_fifty_motifs_all_look_different():
    looks = {tuple(motif_look(motif, Style()).values()) for motif in motifs(1, (6,) * 50).motifs}
    assert len(looks) == 50


def test_figures_feature_an_enriched_element_first_and_then_each_category():
    result = promoters(17)
    result.elements[59].fdr = result.elements[59].p_value = 1e-9
    assert "TC-rich repeats 59" in [element.name for element in result.featured(2)]
    assert {element.category for element in result.featured(6)} == set(CATEGORIES)
