import random

import pytest

from omap.plot.style import Style
from omap.stages.pep.figures import properties_figure
from omap.stages.pep.properties import STANDARD, properties_of
from support.figures import label_faults


@pytest.mark.parametrize("members", [3, 17, 72, 300])
def test_no_labels_collide(members):
    rng = random.Random(members)
    sequences = ("".join(rng.choices(sorted(STANDARD), k=rng.randint(80, 1900))) for _ in range(members))
    proteins = {f"TraesCS1A02G{n:06}": properties_of(sequence) for n, sequence in enumerate(sequences)}
    with Style().applied():
        assert label_faults(properties_figure(proteins, Style())) == []
