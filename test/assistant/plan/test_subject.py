"""Which files a request is about."""

import gzip

import pytest

from galaxy.agents.omap.history.contents import Content
from galaxy.agents.omap.plan.pairing import Fit, fit_of
from galaxy.agents.omap.plan.subject import AmbiguityError
from omap.core.errors import InputError
from support import TEST_DATA, reference
from support.world import Shelf, Snapshot, World

POPLAR = (
    "genomes/populus_trichocarpa_chr01_part/genome.fa.gz",
    "genomes/populus_trichocarpa_chr01_part/annotation.gff3.gz",
)
TAIR = (
    "genomes/arabidopsis_thaliana_tair10/Chr1_Chr5.fa.gz",
    "genomes/arabidopsis_thaliana_tair10/Chr1_Chr5.assembled.gff3.gz",
)
REFSEQ = (
    "genomes/arabidopsis_thaliana_chr1_refseq/genome.fna.gz",
    "genomes/arabidopsis_thaliana_chr1_refseq/annotation.gff3.gz",
)
PROTEOME = (
    "proteomes/arabidopsis_thaliana.faa.gz",
    "genomes/arabidopsis_thaliana_tair10/all_chromosomes.assembled.gff3.gz",
)
COMPARE = {"stages": ["synteny"], "family": "SPL", "compare_species": ["Arabidopsis thaliana"]}


def world_of(*names):
    """The files' names tell nothing."""
    world = World()
    for name in names:
        world.upload(reference(name), name="file")
    return world


def offered(world):
    return sorted(sorted(source.key) for source in Shelf(world, Snapshot(world)).sources)


@pytest.mark.parametrize("arabidopsis", [TAIR, REFSEQ, PROTEOME])
def test_poplar_is_compared_with_arabidopsis_though_both_have_a_chromosome_1(arabidopsis):
    world = world_of(*POPLAR, *arabidopsis)
    assert offered(world) == [[1, 2], [3, 4]]
    for mentioned in ([], [world.uploads[3]]):
        subject = world.subject(mentioned, **COMPARE)
        assert (subject.source.key, [other.key for other in subject.others]) == ({1, 2}, [{3, 4}])
        assert subject.problems == []


def test_two_unknown_species_with_the_same_chromosome_names_are_paired_by_their_reading_frames():
    assert offered(World("genome.fa.gz", "other_annotation.gff3.gz", "other_genome.fa.gz", "annotation.gff3.gz")) == [
        [1, 4],
        [2, 3],
    ]


def test_where_two_sets_would_do_for_the_comparison_a_button_settles_it():
    world = world_of(*POPLAR, *TAIR, PROTEOME[1])
    with pytest.raises(AmbiguityError) as doubt:
        world.subject(**COMPARE)
    subjects = [world.subject(**dict(choice.request)) for choice in doubt.value.choices]
    assert [(each.source.key, each.others[0].key) for each in subjects] == [({1, 2}, {3, 4}), ({1, 2}, {3, 5})]


def test_a_pair_that_has_failed_is_not_offered_again(tmp_path):
    world = World("genome.fa.gz", "annotation.gff3.gz")
    world.ask(stages=["prepare"], failing={"prepare": InputError("formats.empty", file="x")})
    subject = world.subject(stages=["prepare"])
    assert (subject.source, [problem.code for problem in subject.problems]) == (None, ["assistant.files_failed"])
    (tmp_path / "mended.gff3").write_bytes(gzip.decompress((TEST_DATA / "annotation.gff3.gz").read_bytes()))
    mended = world.upload(tmp_path / "mended.gff3")
    assert world.subject(stages=["prepare"]).source.key == {1, mended.id}


def test_finding_the_subject_teaches_nothing():
    world = World("genome.fa.gz", "annotation.gff3.gz", "other_genome.fa.gz", "other_annotation.gff3.gz")
    assert world.subject([world.uploads[3]], stages=["identify"]).source.key == {3, 4}
    with pytest.raises(AmbiguityError):
        world.subject(stages=["identify"], family="SPL")


@pytest.mark.parametrize("own", range(4))
def test_a_real_genome_reads_with_its_own_annotation_and_with_no_other_of_its_chromosome_names(own):
    folders = ("genomes/yeast_r64", "genomes/arabidopsis_arenosa_chr1_chr2_genbank")
    pairs = [POPLAR, TAIR, *((f"{each}/genome.fna.gz", f"{each}/annotation.gff3.gz") for each in folders)]
    contents = world_of(*(name for pair in pairs for name in pair)).contents
    genome = contents[2 * own + 1]
    first = next(iter(genome.opening))
    for index in range(4):
        exons = contents[2 * index + 2].exons
        renamed = tuple(exon._replace(chromosome=first) for exon in exons if exon.chromosome == exons[0].chromosome)
        assert fit_of(genome, Content("annotation", exons=renamed)) == (Fit.READS if index == own else Fit.REFUTED)
