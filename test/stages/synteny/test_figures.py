import numpy as np
import pytest

from omap.stages.synteny.duplicates import synteny_of
from support.duplicates import collinearity_of, members_of
from support.results import divergences, drawn, texts
from support.results import synteny as simulated

NARROW = {"width_mm": 85, "font_size": 8}


@pytest.mark.parametrize(
    ("members", "chromosomes", "scaffolds", "others", "style"),
    [
        (1, 1, 0, 1, {}),
        (17, 5, 0, 3, NARROW),
        (120, 21, 500, 1, {}),
        (600, 12, 0, 1, {}),
        (72, 0, 5000, 1, {}),
    ],
)
def test_labels_neither_collide_nor_leave_the_page(members, chromosomes, scaffolds, others, style):
    genome, synteny = simulated(members, chromosomes, scaffolds, others)
    assert drawn("dotplot", genome, style)[1] == []
    for stem in ("synteny_circle", "synteny_ribbons", "synteny_dotplot"):
        assert drawn(stem, synteny, style)[1] == []


def test_the_circle_names_every_member_and_counts_its_pairs():
    _, synteny = simulated(40, 5, 0)
    figure, _ = drawn("synteny_circle", synteny)
    assert set(synteny.names.values()) <= {text.get_text() for text in figure.axes[0].texts}
    segmental = sum(pair.kind == "segmental" for pair in synteny.duplicates)
    assert f"Segmental pairs ({segmental})" in [text.get_text() for text in figure.legends[0].texts]


@pytest.mark.parametrize(("count", "style"), [(0, {}), (1, {}), (30, NARROW), (3000, {})])
def test_the_figure_of_ka_and_ks_is_readable(count, style):
    assert drawn("kaks", divergences(count), style)[1] == []


def test_a_few_pairs_are_named_one_by_one_over_the_genomes_ks():
    picture, _ = drawn("kaks", divergences(7))
    assert {"TsWRKY0–TsWRKY1", "Genome's collinear pairs (300)", "A", "B"} <= set(texts(picture))
    assert not picture.axes[1].containers


def test_scales_are_numbered_in_megabases():
    # A gene every 40 kb.
    sizes = {"Chr1": 500, "Chr2": 500}
    result = synteny_of("X", members_of([10, 700]), collinearity_of({"Ts": sizes}, [(0, [(10, 700), (11, 701)])]))
    picture, _ = drawn("synteny_circle", result)
    assert {"Genes per Mb", "Scale in Mb", "0", "19"} <= set(texts(picture))
    assert np.median(picture.axes[0].collections[1].get_array()) == pytest.approx(25, rel=0.3)
    axes = drawn("synteny_dotplot", result)[0].axes[0]
    ticks = [(place, label.get_text()) for place, label in zip(axes.get_xticks(), axes.get_xticklabels(), strict=True)]
    assert [place for place, text in ticks if text == "8"] == pytest.approx([0.2, 0.7])
    assert axes.lines[0].get_xydata() == pytest.approx(np.array([[0.01, 0.7], [0.7, 0.01]]), abs=0.001)
