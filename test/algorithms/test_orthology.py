import random

import pytest
from accuracy_compare import labelled_proteins, pairwise_f1

from omap.algorithms.orthology import Copy, orthogroups
from omap.algorithms.subgenomes import subgenomes_by_name, suffixes
from omap.core.model import AMINO_ACIDS, Chromosome, Gene
from support import reference


def test_orthogroups_agree_with_comparas_on_a_family_that_set_no_threshold():
    copies, clusters = labelled_proteins(reference("pangenome/oryza"), "zf-Dof")
    assert pairwise_f1(orthogroups(copies).groups, clusters) >= 0.8


def test_neighbours_part_identical_genes_at_two_loci():
    protein = "".join(random.Random(1).choices(AMINO_ACIDS, k=200))
    here, there = frozenset(range(10)), frozenset(range(10, 20))
    copies = [Copy(protein, genome, around) for around in (here, there) for genome in "abc"]
    assert orthogroups(copies).groups == [[0, 1, 2], [3, 4, 5]]
    assert orthogroups([copy._replace(neighbours=frozenset()) for copy in copies]).groups == [[0, 1, 2, 3, 4, 5]]


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        ("chr1A chr1B chr1D chr2A chr2B chr2D chrUn", "ABDABD-"),
        ("1A 1B 1D", "ABD"),
        ("chr3A_part1 chr3A_part2 chr3B_part1", "AAB"),
        ("A01 A13 D01 D13 Scaffold12", "AADD-"),
        ("Ghir_A01 Ghir_D01", "AD"),
        ("chr1A__jag chr1B__jag", "AB"),
        ("At_chr1 Dt_chr1", "AD"),
        ("chrA01 chrC01 chrA10", "---"),
        ("chrA01 chrC01 chrA02 chrC02 chrA10", "ACACA"),
        ("A01 A02 A03", "---"),
        ("chr1H chr2H", "--"),
        ("Chr1 Chr2 ChrC ChrM", "----"),
        ("Chr1 Chr2A Chr2B Chr3 Chr4", "-----"),
    ],
)
def test_subgenomes_are_told_from_the_chromosomes_names(names, letters):
    chromosomes = [Chromosome(name=name, label=name, length=9) for name in names.split()]
    found = subgenomes_by_name(
        chromosomes, [Gene(gene_id="g", protein_id="p", chromosome=name) for name in names.split()]
    )
    assert "".join(found.get(name, "-") for name in names.split()) == letters


def test_copies_in_one_subgenome_are_numbered():
    assert suffixes(["A", "B", "B", ""]) == ["-A", "-B1", "-B2", "-U"]
