import random

import pytest

from omap.core.model import Chromosome, Gene
from omap.plot.sheet import spread
from omap.plot.style import Style
from omap.stages.karyotype.figures import karyotype_figure
from omap.stages.karyotype.placing import karyotype_of
from support.figures import label_faults


def simulated(members, chromosomes, scaffolds):
    rng = random.Random(members)
    sizes = {f"Chr{n}": rng.randint(15, 40) * 10**6 for n in range(1, chromosomes + 1)}
    sizes |= {f"scaffold_{n}": int(rng.lognormvariate(11.5, 1)) + 3000 for n in range(scaffolds)}
    genes = [
        Gene(gene_id=f"{name}g{start}", protein_id="", chromosome=name, start=start, end=start + 2000)
        for name, length in sizes.items()
        for start in sorted(rng.sample(range(1, length - 2000), length // 60_000))
    ]
    # A third of the family stands in a few crowded places.
    starts = rng.sample(range(len(genes) - members), 3)
    chosen = {starts[n % 3] + n // 3 for n in range(members // 3)}
    while len(chosen) < members:
        chosen.add(rng.randrange(len(genes)))
    names = {genes[place].gene_id: f"TsWRKY{n}" for n, place in enumerate(sorted(chosen), 1)}
    sequences = [Chromosome(name=name, label=name, length=length) for name, length in sizes.items()]
    return karyotype_of(sequences, genes, names, spacers=5, distance=200_000), names


@pytest.mark.parametrize(
    ("members", "chromosomes", "scaffolds", "style"),
    [
        (3, 1, 0, Style()),
        (17, 5, 0, Style(width_mm=85, font_size=10)),
        (72, 21, 500, Style()),
        (300, 5, 0, Style()),
        (72, 0, 5000, Style()),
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
