import random

import pytest

from omap.stages.pep.figures import properties_figure
from omap.stages.pep.options import PropertyOptions
from omap.stages.pep.properties import STANDARD, properties_of
from support.figures import label_faults


@pytest.mark.parametrize("members", [1, 17])
def test_no_labels_collide(members):
    rng = random.Random(members)
    sequences = ("".join(rng.choices(sorted(STANDARD), k=rng.randint(80, 1900))) for _ in range(members))
    proteins = {f"TraesCS1A02G{n:06}": properties_of(sequence) for n, sequence in enumerate(sequences)}
    with PropertyOptions().applied():
        assert label_faults(properties_figure(proteins, PropertyOptions())) == []
