import pytest

from omap.plot.style import Style
from omap.stages.phylogeny.figures.parts import subfamily_colors
from omap.stages.structure.result import Structure
from support.results import drawn, members_and_motifs, phylogeny, result_of, texts


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("stem", ["tree_circular", "tree_rectangular"])
def test_the_smallest_trees_can_be_read(stem, count):
    assert drawn(stem, phylogeny(count))[1] == []


@pytest.mark.parametrize("layout", ["circular", "rectangular"])
def test_a_collapsed_subfamily_is_counted_and_no_longer_named(layout):
    result = phylogeny(20, references=False)
    clade = next(clade for clade in result.tree.clades if 2 < len(clade) < 10)
    for leaf in result.leaves:
        leaf.subfamily = "X" if leaf.name in clade else "Y"
    picture, faults = drawn("tree_circular", result, layout=layout, collapse="x", branches="scaled")
    assert faults == []
    assert f"X ({len(clade)})" in texts(picture)
    assert {text for text in texts(picture) if "WRKY" in text} == result.tree.leaves.keys() - clade


def test_the_alignment_is_grouped_by_subfamily():
    result = result_of("phylogeny", 12).model_copy(deep=True)
    for number, leaf in enumerate(result.members):
        leaf.subfamily = ("IX", "V")[number % 2]
    names = [leaf.name for leaf in result.members]
    picture, _ = drawn("subfamily_alignment", result)
    assert [text for text in texts(picture) if "WRKY" in text] == names[1::2] + names[::2]


def test_rows_follow_the_tree_without_its_references_and_panels_need_data():
    result = phylogeny(9)
    members, motifs = members_and_motifs(result)
    whole, _ = drawn("structure", Structure(members=members[::-1], phylogeny=result, motifs=motifs))
    bare, _ = drawn("structure", Structure(members=members, phylogeny=None, motifs=None))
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
