import random

import pytest

from omap.core.model import Domain, Gene, Interval, Member
from omap.plot.style import Style
from omap.stages.motif.result import Motif, Motifs, Protein, Site
from omap.stages.phylogeny.figures import circular_figure, rectangular_figure, subfamily_colors
from omap.stages.phylogeny.result import Leaf, Phylogeny
from omap.stages.structure.figures import structure_figure
from support.figures import label_faults
from support.trees import random_tree


def phylogeny(count, *, references=True, stem="TsWRKY"):
    names = [f"{stem}{number}" for number in range(count)]
    leaves = [
        Leaf(
            name=name, gene_id="" if foreign else name, species="At" if foreign else "Ts", subfamily=f"II{int(n**0.45)}"
        )
        for n, name in enumerate(names)
        for foreign in [references and n % 3 == 2]
    ]
    fields = {"method": "standard", "rooting": "midpoint", "columns": 9, "kept_columns": 9, "groups_from": "user"}
    return Phylogeny(nodes=list(random_tree(names).nodes), leaves=leaves, **fields)


def members_and_motifs(result):
    rng, members = random.Random(1), []
    for leaf in result.members:
        cds, start = [], 200
        for _ in range(rng.choice((1, 2, 3, 4, 12))):
            cds.append(Interval(start, start + rng.randint(50, 300)))
            start = cds[-1].end + rng.randint(80, 600)
        gene = Gene(gene_id=leaf.gene_id, protein_id=leaf.name, strand="+", cds=tuple(cds), exons=(Interval(1, 220),))
        domain = Domain(name=f"Domain{rng.randrange(14)}", start=20, end=90, score=50, evalue=0, coverage=1)
        members.append(Member(name=leaf.name, gene=gene, protein="M" * rng.randint(250, 900), domains=[domain]))
    motifs = [
        Motif(
            number=n,
            frequencies=[],
            log10_evalue=-9,
            sites=[Site(gene_id=m.name, start=20 * n, end=20 * n + 15, p_value=0) for m in members],
        )
        for n in range(1, 11)
    ]
    proteins = [Protein(name=m.name, gene_id=m.name, length=len(m.protein)) for m in members]
    return members, Motifs(motifs=motifs, proteins=proteins)


@pytest.mark.parametrize(
    ("count", "stem", "style"),
    [
        *((count, "TsWRKY", Style()) for count in (1, 3, 17, 72, 300)),
        (17, "evm.model.scaffold_1234_pilon_arrow.$1^2$_", Style(width_mm=85, font_size=10)),
    ],
)
def test_no_label_overlaps_or_is_cut(count, stem, style):
    result = phylogeny(count, stem=stem)
    with style.applied():
        assert label_faults(circular_figure(result, style)) == []
        assert label_faults(rectangular_figure(result, style)) == []
        result = phylogeny(count, references=False, stem=stem)
        members, motifs = members_and_motifs(result)
        assert label_faults(structure_figure(members, result, motifs, style)) == []


def test_rows_follow_the_tree_without_its_references_and_panels_need_data():
    result, style = phylogeny(9), Style()
    members, motifs = members_and_motifs(result)
    with style.applied():
        whole, bare = (
            structure_figure(members[::-1], result, motifs, style),
            structure_figure(members, None, None, style),
        )
    assert [text.get_text() for text in whole.axes[1].texts if "WRKY" in text.get_text()] == [m.name for m in members]
    assert len({(axes.get_ylim(), *axes.get_position().intervaly) for axes in whole.axes}) == 1
    titles = [[axes.get_title("left") for axes in figure.axes if axes.get_title("left")] for figure in (whole, bare)]
    assert titles == [["A  Tree", "B  Motifs", "C  Domains", "D  Gene structure"], ["A  Domains", "B  Gene structure"]]


def test_a_group_of_references_alone_does_not_shift_the_members_colours():
    result, style = phylogeny(9), Style()
    result.references[0].subfamily = "A"
    colors = subfamily_colors(result, style)
    assert colors.items() >= style.group_colors(leaf.subfamily for leaf in result.members).items()
    assert len(set(colors.values())) == len(colors)
