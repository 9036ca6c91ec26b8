import numpy as np
import pytest
from matplotlib.figure import Figure

from omap.core.model import AMINO_ACIDS
from omap.plot.logo import draw_logo
from omap.plot.style import Style
from omap.stages.motif.figures.logos import logos_figure
from omap.stages.motif.figures.map import draw_motif_rows, motif_look, motif_map
from omap.stages.motif.result import Motif, Motifs, Protein, Site
from omap.stages.promoter.elements import CATEGORIES
from omap.stages.promoter.figures import count_heatmap, element_map
from omap.stages.promoter.result import Promoter, Promoters, Tally
from support.figures import label_faults

NARROW = Style(width_mm=85, font_size=9)
SIZES = [(1, Style()), (3, NARROW), (17, Style()), (72, NARROW), (300, Style())]


def names(count):
    return ["TraesCS1A02G000100$x", *(f"AtSPL{number}" for number in range(1, count))]


def motifs(members, widths=(6, 21, 50) * 7):
    generator = np.random.default_rng(1)
    found = [
        Motif(
            number=number,
            frequencies=generator.dirichlet([0.05] * 20, width).tolist(),
            log10_evalue=-1234.5,
            domain="SBP",
            sites=[
                Site(gene_id=name, start=60 * number, end=60 * number + width - 1, p_value=0) for name in names(members)
            ],
        )
        for number, width in enumerate(widths, 1)
    ]
    return Motifs(motifs=found, proteins=[Protein(name=name, gene_id=name, length=1500) for name in names(members)])


def promoters(members):
    generator = np.random.default_rng(2)
    flags = dict.fromkeys(["at_end", "starts_at_codon", "lacks_start", "repeats_another"], False)
    elements = [
        Tally(
            name=f"TC-rich repeats {number}",
            category=CATEGORIES[number % 4],
            counts=[120 if number == 0 else 1, *generator.poisson(0.1, members - 1).tolist()],
            expected=1,
            p_value=0.5,
            fdr=0.01 if number == 5 else 1,
            places=[(0, -10.0 * number)] if number < 16 else [],
        )
        for number in range(60)
    ]
    rows = [Promoter(name=name, gene_id=name, length=2000, known=2000, **flags) for name in names(members)]
    return Promoters(promoters=rows, missing=[], elements=elements, source="builtin", anchor="tss", background=999)


@pytest.mark.parametrize(("members", "style"), SIZES)
@pytest.mark.parametrize(
    ("draw", "result"), [(motif_map, motifs), (element_map, promoters), (count_heatmap, promoters)]
)
def test_no_label_overlaps_or_is_cut(draw, result, members, style):
    with style.applied():
        figure = draw(result(members), style)
        assert label_faults(figure) == []
    assert figure.get_figwidth() <= style.inches() + 1e-6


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
    draw_motif_rows(axes, motifs(3, (10,)), ["reference", "AtSPL2"], Style())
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
