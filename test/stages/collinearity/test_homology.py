import numpy as np
import pytest
from Bio.Align import PairwiseAligner, substitution_matrices

from omap.stages.collinearity.homology import Hits, Proteome, best_between, best_within, score_pairs, search
from support.genomes import Evolution


def found(one, other=None, limit=5, threads=1):
    proteome = Proteome(one)
    targets = proteome if other is None else Proteome(other)
    return search(proteome, targets, limits=(limit, limit), threads=threads).significant(1e-5)


def pairs(hits):
    return set(zip(hits.a.tolist(), hits.b.tolist(), strict=True))


def copies(count, share, seed=1):
    evolution = Evolution(seed)
    originals = evolution.proteins(count)
    return originals, [evolution.changed(protein, share) for protein in originals]


def test_copies_are_found_and_unrelated_proteins_are_not():
    originals, changed = copies(300, 0.35)
    assert pairs(found(originals + changed)) == {(number, number + 300) for number in range(300)}
    assert pairs(found(originals, changed[::-1])) == {(number, 299 - number) for number in range(300)}


def test_threads_change_nothing():
    originals, changed = copies(600, 0.5)
    assert np.array_equal(found(originals + changed), found(originals + changed, threads=3))


def test_scores_are_those_of_a_full_smith_waterman_alignment():
    originals, changed = copies(40, 0.3)
    changed = [protein[:60] + protein[72:] for protein in changed]
    blosum = substitution_matrices.load("BLOSUM62")
    aligner = PairwiseAligner(mode="local", substitution_matrix=blosum, open_gap_score=-12, extend_gap_score=-1)
    raw = np.array([aligner.score(*pair) for pair in zip(originals, changed, strict=True)])
    bits = (0.267 * raw - np.log(0.041)) / np.log(2)
    # The correction for composition moves a score a little.
    assert found(originals, changed).bits == pytest.approx(bits, rel=0.05)
    given = score_pairs(Proteome(originals + changed), np.arange(40), np.arange(40, 80), threads=1)
    assert given.bits == pytest.approx(bits, rel=0.05)


def test_a_shared_run_of_few_residues_is_no_homology():
    evolution = Evolution(2)
    runs = ("".join(evolution.random.choice(list("QQQSSNP"), 60)) for _ in range(40))
    assert pairs(found([evolution.protein(100) + run + evolution.protein(100) for run in runs])) == set()


def test_the_closest_copy_is_found_in_a_family_of_hundreds():
    evolution = Evolution(3)
    ancestor = evolution.protein(200)
    members = [evolution.changed(ancestor, 0.2) for _ in range(200)]
    hits = best_within(found(members + [evolution.changed(member, 0.05) for member in members]), 1)
    assert pairs(hits) == {(number, number + 200) for number in range(200)}


def test_odd_proteins_do_no_harm():
    (protein,), (copy,) = copies(1, 0.1)
    odd = ["M", "X" * 300, "A" * 5000, "MKU*BZJO" * 9]
    assert pairs(found([*odd, protein, copy[:50] + "X*" + copy[52:], "M"])) == {(4, 5)}
    assert pairs(found(["M"])) == set()


def test_a_pair_is_kept_if_it_is_among_the_best_of_either_gene():
    hits = Hits(np.array([0, 0, 1, 1]), np.array([1, 2, 2, 3]), np.array([90.0, 80, 70, 10]), np.zeros(4))
    assert pairs(best_within(hits, 1)) == {(0, 1), (0, 2), (1, 3)}
    assert pairs(best_between(hits, (1, 0))) == {(0, 1), (1, 2)}
