import numpy as np
import pytest

from omap.core.model import Gene
from omap.stages.collinearity.chaining import chain_hits
from omap.stages.collinearity.homology import Hits, search
from omap.stages.collinearity.matching import GeneOrder, Rules, builtin_search, find_blocks
from support.genomes import Evolution

RULES = Rules(min_genes=5, max_gaps=25, evalue=1e-5, threads=1)
# Two chromosomes of 500 genes.
CHROMOSOMES = np.repeat([0, 1], 500)


def hits_of(anchors):
    a, b = np.array(anchors).T
    return Hits(a, b, np.full(len(a), 100.0), np.zeros(len(a)))


def chained(anchors):
    chains = chain_hits(hits_of(anchors), (CHROMOSOMES, CHROMOSOMES), within=True, min_genes=5, max_gaps=25)
    return [([anchors[row] for row in chain.rows], chain.score, chain.inverted) for chain in chains]


def run(a, b, count, step=1):
    return [(a + number, b + step * number) for number in range(count)]


def genome_of(proteins, size):
    genes = [
        Gene(gene_id=f"g{number}", protein_id="", chromosome=f"Chr{number // size}", start=1000 * number)
        for number in range(len(proteins))
    ]
    return GeneOrder(genes, {gene.gene_id: protein for gene, protein in zip(genes, proteins, strict=True)})


def test_five_pairs_in_a_row_are_a_block_and_four_are_not():
    assert chained(run(10, 600, 5)) == [(run(10, 600, 5), 250, False)]
    assert chained(run(10, 600, 4)) == []


def test_an_inverted_block_is_marked():
    assert chained(run(10, 600, 6, -1)) == [(run(10, 600, 6, -1), 300, True)]


@pytest.mark.parametrize(("gap", "scores"), [(25, [475]), (26, [250, 250])])
def test_a_block_bridges_25_genes_and_pays_one_for_each(gap, scores):
    assert [score for _, score, _ in chained(run(10, 600, 5) + run(15 + gap, 607, 5))] == scores


def test_a_block_ends_with_its_chromosome():
    assert [len(anchors) for anchors, _, _ in chained(run(10, 494, 14))] == [6, 8]


def test_a_tandem_array_counts_once():
    assert chained([(a, b) for a in range(10, 18) for b in range(600, 608)]) == []


def test_a_run_of_tandem_pairs_is_no_block():
    assert chained([(gene, gene + 1) for gene in range(10, 40, 2)]) == []


def test_two_copies_of_one_segment_are_two_blocks():
    assert sorted(anchors for anchors, _, _ in chained(run(10, 600, 8) + run(10, 620, 8))) == [
        run(10, 600, 8),
        run(10, 620, 8),
    ]


@pytest.mark.parametrize("count", [4000, 6000])
def test_a_block_stands_out_from_the_chains_that_crowded_hits_form_by_chance(count):
    random, genome = np.random.default_rng(1), genome_of(["M"] * 3000, 1000)
    planted = [(100 + 2 * step, 2100 + 3 * step) for step in range(25)]
    anchors = np.unique([*np.sort(random.integers(3000, size=(count, 2))), *planted], axis=0)
    hits = hits_of(anchors[anchors[:, 0] != anchors[:, 1]])
    assert len(chain_hits(hits, (genome.chromosomes,) * 2, within=True, min_genes=5, max_gaps=25)) > 8
    blocks = find_blocks(genome, genome, hits, (20, 20), RULES)
    assert len(blocks) <= 3
    assert any(len(set(planted) & set(zip(block.pairs.a, block.pairs.b, strict=True))) >= 22 for block in blocks)


def test_a_sparse_block_is_not_lost_for_the_dense_ones_beside_it():
    genome = genome_of(["M"] * 600, 100)
    dense = [
        anchor for one in range(0, 400, 100) for other in range(one + 100, 400, 100) for anchor in run(one, other, 100)
    ]
    sparse = [(400 + 12 * step, 500 + 15 * step) for step in range(7)]
    assert len(find_blocks(genome, genome, hits_of(dense + sparse), (5, 5), RULES)) == 7


def test_old_copies_that_the_quick_search_misses_are_found_along_their_block():
    evolution = Evolution(4)
    originals = evolution.proteins(100)
    genome = genome_of(originals + [evolution.changed(protein, 0.65) for protein in originals], 100)
    quick = search(genome.proteome, genome.proteome, limits=(5, 5), threads=1).significant(1e-5)
    (block,) = find_blocks(genome, genome, builtin_search(genome, genome, (5, 5), rules=RULES), (5, 5), RULES)
    assert set(block.pairs.b - block.pairs.a) == {100}
    assert len(quick.a) < 60 < 75 < len(block.pairs.a)
