import random

import pytest

from omap.plot.style import Style
from omap.stages.collinearity.figures.dotplot import dotplot_figure
from omap.stages.kaks.figures import kaks_figure
from omap.stages.kaks.result import Divergence
from omap.stages.synteny.duplicates import synteny_of
from omap.stages.synteny.figures.circle import circle_figure
from omap.stages.synteny.figures.ribbons import ribbons_figure
from support.duplicates import collinearity_of, members_of
from support.figures import label_faults

NARROW = Style(width_mm=85, font_size=8)


def simulated(members, chromosomes, scaffolds, others=1):
    rng = random.Random(members)
    sizes = {f"Chr{n}": rng.randint(100, 400) for n in range(1, chromosomes + 1)}
    sizes |= {f"scaffold_{n}": 1 + int(rng.lognormvariate(0, 1.2)) for n in range(scaffolds)}
    runs, first = [], 0
    for size in sizes.values():
        runs += [range(start, start + 10) for start in range(first, first + size - 9, 10)]
        first += size
    blocks = []
    for number in range(len(runs)):
        a, b = sorted(rng.sample(runs, 2), key=min)
        blocks.append((number % (others + 1), list(zip(a, b[:: rng.choice((1, -1))], strict=True))))
    paired = rng.sample([pair for _, pairs in blocks for pair in pairs], members // 4)
    tandem = [tuple(run[:2]) for run in rng.sample(runs, members // 10)]
    chosen = {gene for pair in paired + tandem for gene in pair}
    while len(chosen) < members:
        chosen.add(rng.randrange(first))
    genome = collinearity_of({f"Sp{n}": sizes for n in range(others + 1)}, blocks, tandem)
    return genome, synteny_of("WRKY", members_of(sorted(chosen), sizes, "TsWRKY"), genome)


@pytest.mark.parametrize(
    ("members", "chromosomes", "scaffolds", "others", "style"),
    [
        (1, 1, 0, 1, Style()),
        (17, 5, 0, 3, NARROW),
        (120, 21, 500, 1, Style()),
        (600, 12, 0, 1, Style()),
        (72, 0, 5000, 1, Style()),
    ],
)
def test_labels_neither_collide_nor_leave_the_page(members, chromosomes, scaffolds, others, style):
    genome, synteny = simulated(members, chromosomes, scaffolds, others)
    with style.applied():
        assert label_faults(dotplot_figure(genome, style)) == []
        assert label_faults(circle_figure(synteny, style)) == []
        assert label_faults(ribbons_figure(synteny, style)) == []


def test_the_circle_names_every_member_and_counts_its_pairs():
    _, synteny = simulated(40, 5, 0)
    with Style().applied():
        figure = circle_figure(synteny, Style())
    assert set(synteny.names.values()) <= {text.get_text() for text in figure.axes[0].texts}
    segmental = sum(pair.kind == "segmental" for pair in synteny.duplicates)
    assert f"Segmental pairs ({segmental})" in [text.get_text() for text in figure.legends[0].texts]


def divergences(count):
    rng = random.Random(count)
    kinds = ("segmental", "tandem", "proximal", "homoeologous")
    pairs = [
        Divergence(
            gene_a="a",
            gene_b="b",
            status="ok",
            kind=kinds[n % 4],
            ks=(ks := 3 * rng.random()),
            ka=ks * rng.random() / 2,
        )
        for n in range(count)
    ]
    return pairs + [Divergence(gene_a="a", gene_b="b", status="saturated", ka=0.4)] * (count > 1)


@pytest.mark.parametrize(("count", "style"), [(0, Style()), (1, Style()), (30, NARROW), (3000, Style())])
def test_the_figure_of_ka_and_ks_is_readable(count, style):
    with style.applied():
        assert label_faults(kaks_figure(divergences(count), 6.5e-9, style)) == []
