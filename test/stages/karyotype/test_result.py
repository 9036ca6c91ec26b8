import pytest
from scipy.stats import binomtest

from omap.algorithms.chromosomes import chromosomes_among
from omap.core.model import Chromosome, Gene
from omap.stages.karyotype.placing import karyotype_of, unevenness


def genome(members, *, step=10_000, spacers=5, distance=200_000):
    """Two chromosomes of 500 evenly spaced genes; `members` are numbered along both."""
    sequences = [Chromosome(name=name, label=name, length=500 * step) for name in ("Chr1", "Chr2")]
    starts = {n: n % 500 * step + 1 for n in range(1000)}
    genes = [
        Gene(gene_id=f"g{n}", protein_id="", chromosome=sequences[n // 500].name, start=start, end=start + 999)
        for n, start in starts.items()
    ]
    return karyotype_of(sequences, genes, {f"g{n}": f"M{n}" for n in members}, spacers=spacers, distance=distance)


def clusters(karyotype):
    return [place.cluster for track in karyotype.tracks for place in track.members]


def test_a_cluster_allows_five_genes_between_and_never_spans_chromosomes():
    assert clusters(genome([10, 16, 17, 24, 499, 500, 501])) == [1, 1, 1, None, None, 2, 2]


def test_adjacent_genes_too_far_apart_are_no_cluster():
    assert clusters(genome([10, 11], step=201_000)) == [1, 1]
    assert clusters(genome([10, 11], step=201_001)) == [None, None]


def test_density_is_in_genes_a_megabase():
    assert set(genome([1]).tracks[0].density) == {100}


def test_an_annotation_of_the_family_alone_gives_no_density():
    assert genome(range(1000)).window is None


def test_unevenness_on_two_equal_chromosomes_is_the_binomial_test():
    tracks = genome([*range(0, 150, 10), *range(500, 550, 10)]).tracks
    assert unevenness(tracks) == pytest.approx(binomtest(15, 20).pvalue, abs=0.005)


def test_a_tandem_array_does_not_make_the_spread_uneven():
    assert unevenness(genome([*range(30), 700]).tracks) == 1


@pytest.mark.parametrize(
    ("megabases", "expected"),
    [
        ({"Chr1A": 600, "Chr1B": 700, "ChrUn": 480}, {"Chr1A", "Chr1B"}),
        ({"SL2.40ch00": 21, "SL2.40ch01": 90, "SL2.40ch02": 50}, {"SL2.40ch01", "SL2.40ch02"}),
        ({"Ft1": 68, "Ft2": 61} | {f"ctg{n}": 0.1 for n in range(50)}, {"Ft1", "Ft2"}),
        ({f"scaffold{n}": 5 / n for n in range(1, 3000)}, set()),
    ],
)
def test_chromosomes_are_told_from_scaffolds(megabases, expected):
    sequences = [Chromosome(name=name, label=name, length=int(size * 1e6)) for name, size in megabases.items()]
    assert chromosomes_among(sequences, {one.name: one.length // 5000 for one in sequences}) == expected
