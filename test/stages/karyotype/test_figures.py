import pytest

from omap.plot.sheet import spread
from omap.stages.karyotype.figures import karyotype_figure
from omap.stages.karyotype.options import MapOptions
from support.figures import label_faults
from support.results import karyotype as simulated


@pytest.mark.parametrize(
    ("members", "chromosomes", "scaffolds", "style"),
    [
        (3, 1, 0, MapOptions()),
        (17, 5, 0, MapOptions(width_mm=85, font_size=10)),
        (72, 21, 500, MapOptions()),
        (300, 5, 0, MapOptions()),
        (72, 0, 5000, MapOptions()),
    ],
)
def test_every_member_is_named_and_no_labels_collide(members, chromosomes, scaffolds, style):
    karyotype, names = simulated(members, chromosomes, scaffolds)
    with style.applied():
        figure = karyotype_figure(karyotype, style)
        assert label_faults(figure) == []
    words = {word.strip(",;") for text in figure.axes[0].texts for word in text.get_text().split()}
    assert set(names.values()) <= words


def test_labels_move_only_where_they_are_crowded():
    assert spread([10, 50, 50, 50, 99], 4, 0, 95) == pytest.approx([10, 46, 50, 54, 95])


@pytest.mark.parametrize("rows", [1, 2, 5])
def test_chromosomes_stand_in_as_many_rows_as_asked(rows):
    figure = karyotype_figure(simulated(17, 7, 0)[0], MapOptions(rows=rows))
    assert len({text.get_position()[1] for text in figure.axes[0].texts if text.get_text().startswith("Chr")}) == rows
