import numpy as np
import pytest

from omap.core.model import Gene, Member
from omap.plot.style import Style
from omap.stages.expression.figures import heatmap_figure
from omap.stages.expression.levels import View
from support.figures import label_faults


def simulated(members, samples):
    rng = np.random.default_rng(members)
    levels = rng.lognormal(0, 2, (members, 1)) * rng.lognormal(0, 1, (members, samples))
    levels[0, 0] = np.nan
    conditions = [f"drought_{hours}h" for hours in range(samples)]
    view = View(conditions=conditions, base=None, logged=True, scaled=True, least=1)
    family = [Member(name=f"TsWRKY{n}", gene=Gene(gene_id="", protein_id=""), protein="") for n in range(members)]
    profiles = [view.profile(member, [], row) for member, row in zip(family, levels, strict=True)]
    return view.heatmap(profiles, rows=True, columns=True, unit="TPM")


@pytest.mark.parametrize(("members", "samples"), [(3, 2), (17, 8), (72, 150), (300, 12)])
def test_no_labels_collide(members, samples):
    with Style().applied():
        assert label_faults(heatmap_figure(simulated(members, samples), Style())) == []


def test_each_number_stands_in_its_own_row_and_column_after_clustering():
    heatmap = simulated(8, 4)
    with Style().applied():
        texts = heatmap_figure(heatmap, Style()).axes[0].texts
    places = {text.get_text(): text.get_position() for text in texts}
    cells = {(round(text.get_position()[0]), round(text.get_position()[1])): text.get_text() for text in texts}
    for profile in heatmap.profiles:
        for condition, level in zip(heatmap.conditions, profile.levels, strict=True):
            cell = cells.get((round(places[condition][0]), round(places[profile.name][1])))
            assert cell is None if level is None else float(cell) == pytest.approx(level, abs=0.06, rel=0.01)
