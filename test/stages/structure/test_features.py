from omap.core.model import Gene, Interval
from omap.stages.structure.features import IntronChange, features_of, intron_changes
from support.trees import evolve, random_tree

PROTEIN, OTHER = (evolve(random_tree(["a", "b"]), 90, seed)["a"] for seed in (1, 2))


def gene(strand, exons, cds, phase=0):
    spans = {"exons": tuple(Interval(*span) for span in exons), "cds": tuple(Interval(*span) for span in cds)}
    return Gene(gene_id="g", protein_id="g", strand=strand, phase=phase, **spans)


def described(model):
    return [(part.kind, *part.span, part.offset, part.phase) for part in features_of(model)]


def test_a_minus_strand_gene_is_read_from_its_high_end():
    model = gene("-", [(101, 200), (301, 400), (501, 550)], [(151, 200), (301, 340)])
    assert described(model) == [
        ("five_prime_UTR", 501, 550, 0, None),
        ("intron", 401, 500, 50, None),
        ("five_prime_UTR", 341, 400, 150, None),
        ("CDS", 301, 340, 210, None),
        ("intron", 201, 300, 250, 1),
        ("CDS", 151, 200, 350, None),
        ("three_prime_UTR", 101, 150, 400, None),
    ]


def test_phase_counts_from_the_first_whole_codon_and_needs_no_exon_rows():
    assert [part.phase for part in features_of(gene("+", [], [(1, 10), (101, 150)], phase=2))] == [None, 2, None]


def test_abutting_coding_parts_make_no_intron():
    assert [part.kind for part in features_of(gene("+", [(1, 60)], [(1, 30), (31, 60)]))] == ["CDS", "CDS"]


def test_a_lost_and_a_gained_intron_are_found_across_an_indel():
    rows = {"a": PROTEIN, "b": "---" + PROTEIN[3:], "lost": PROTEIN, "gained": "---" + PROTEIN[3:]}
    introns = {"a": [91], "b": [82], "lost": [], "gained": [82, 191]}
    assert list(intron_changes(rows, introns)) == [
        IntronChange("loss", "lost", 31, 1, 3),
        IntronChange("gain", "gained", 64, 2, 3),
    ]


def test_a_cut_model_a_poor_alignment_and_a_shifted_intron_are_no_loss():
    for row, own in ((PROTEIN[:30] + "-" * 60, []), (OTHER, []), (PROTEIN, [97])):
        rows = {"a": PROTEIN, "b": PROTEIN, "c": PROTEIN, "odd": row}
        assert not list(intron_changes(rows, {"a": [91], "b": [91], "c": [91], "odd": own}))
