import pytest

from omap.io.genes.chromosomes import describe, labels_of, match_names, organelles_among
from omap.io.genes.loci import Region


def regions(*names):
    return {name: Region() for name in names}


@pytest.mark.parametrize(
    "names",
    [
        ["Chr1", "Chr2", "Chr10", "scaffold_2", "scaffold_11", "ChrC"],
        ["chrI", "chrII", "chrV", "chrIX", "chrX", "chrM"],
        ["Chr1A", "Chr1B", "Chr2A", "ChrUn"],
        ["SL2.40ch01", "SL2.40ch02", "SL2.40ch12"],
    ],
)
def test_chromosomes_come_before_scaffolds_and_organelles(names):
    assert list(labels_of(regions(*reversed(names)))) == names


def test_a_name_that_two_sequences_could_mean_is_not_matched():
    assert match_names(regions("1", "2", "Chr3"), regions("Chr1", "chr01", "chr02", "Chr3", "3")) == {
        "2": "chr02",
        "Chr3": "Chr3",
    }


@pytest.mark.parametrize(
    ("description", "nickname"),
    [
        ("Oryza sativa chromosome 12, IRGSP-1.0", "12"),
        ("Arabidopsis arenosa genome assembly, chromosome: 2", "2"),
        ("Zea mays chromosome 3 unlocalized genomic scaffold", ""),
        ("dna:chromosome chromosome:TAIR10:1:1:30427671:1 REF", ""),
        ("Chromosome 4\tComplete=T\tOriSeqID=Ft4\tLen=5", "Ft4"),
        ("Arabidopsis thaliana chloroplast, complete genome", "Pt"),
    ],
)
def test_a_header_may_name_its_chromosome(description, nickname):
    assert describe(description, 1).nickname == nickname


def test_the_third_of_lettered_chromosomes_is_no_plastid():
    assert organelles_among(regions("ChrA", "ChrB", "ChrC")) == set()
