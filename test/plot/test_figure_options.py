"""What holds for every figure."""

import io
from typing import Literal, get_args, get_origin

import pytest
from matplotlib.colors import to_hex
from matplotlib.patches import Patch
from matplotlib.text import Text

from omap.engine.appearance import choice_label, option_label, options_for
from omap.engine.figure_names import resolved
from omap.plot.style import Style
from omap.stages import all_stages
from support.results import FIGURES, LONG, drawn, result_of, texts

VALUES = {
    **{"title": "A title", "width_mm": 160, "journal": "elsevier_double", "font": "DejaVu Serif", "font_size": 8},
    **{"colors": "red, blue", "legend": "none", "panel_letters": "lower", "sort": "name", "highlight_by": "mark"},
    **{"highlight_color": "green", "conserved": 51, "insertions": 0, "properties": "pi", "plot": "histograms"},
    **{"layout": "rectangular", "supports": "none", "min_support": 100, "rings": "none", "motifs": "2", "rows": 3},
    **{"classes": "light", "elements": "TC-rich repeats 1", "most_elements": 2, "numbers": "none", "dot_size": 7},
    **{"color_scale": "zscore", "color_limit": 9, "samples": "drought_1h", "sample_order": "drought_5h,drought_0h"},
    **{"names": "none", "collapse": "II1,II2"},
}
# Seen in the files, or only in larger families.
ELSEWHERE = {"tiff", "dpi", "all_rows", "empty_chromosomes", "clusters"}


@pytest.mark.parametrize(("count", "names"), [(7, LONG), (70, "TsWRKY"), (300, "TsWRKY")])
@pytest.mark.parametrize("stem", FIGURES)
def test_no_label_overlaps_is_cut_or_is_under_five_points(stem, count, names):
    assert drawn(stem, result_of(FIGURES[stem][0], count, names))[1] == []


@pytest.mark.parametrize("stem", FIGURES)
def test_a_title_a_legend_beside_and_highlights_keep_to_a_journals_width(stem):
    stage, figure = FIGURES[stem]
    result = result_of(stage, 12)
    members = list(figure.options.names_in(result).get("members", ()))
    shared = {"journal": "nature_double", "legend": "right", "highlight": ",".join(members)}
    picture, faults = drawn(stem, result, shared, title="A long title " * 12)
    assert faults == []
    assert picture.get_figwidth() * 25.4 == pytest.approx(183, abs=0.5)
    named = [text for text in picture.findobj(Text) if text.get_text() in members]
    assert all((text.get_weight(), to_hex(text.get_color())) == ("bold", "#d62728") for text in named)


def traces(stem, result, own):
    """Enough of a drawing to tell it from another, without the cost of rendering it."""
    figure = FIGURES[stem][1]
    options = resolved(options_for(figure, {f"{stem}.{name}": value for name, value in own.items()}), result, [])
    with options.applied():
        picture = figure.drawn(result, options)
    getters = ("text", "position", "color", "facecolor", "fontfamily", "fontsize", "ms", "mfc", "array", "xydata")
    found = io.StringIO()
    for artist in picture.findobj(lambda artist: not type(artist).__name__.endswith("Spine")):
        print([getattr(artist, f"get_{name}", str)() for name in getters], file=found)
    return tuple(picture.get_size_inches()), found.getvalue()


@pytest.mark.parametrize("stem", FIGURES)
def test_a_figure_heeds_every_option_that_it_accepts(stem):
    stage, figure = FIGURES[stem]
    result = result_of(stage, 12)
    members = list(figure.options.names_in(result).get("members", ()))
    base = {"highlight": ",".join(members[:8])} if members else {}
    values = VALUES | {"branches": "scaled" if stem == "tree_circular" else "equal"}
    if members:
        values |= {"members": ",".join(members[:4]), "hidden": ",".join(members[:4]), "highlight": ""}
        values |= {"order": ",".join(members[::-1])}
    plain = traces(stem, result, base)
    assert traces(stem, result, base) == plain
    # The members are in the order of their names already.
    names = figure.settable.keys() - ELSEWHERE - {"sort"}
    assert {name for name in names if traces(stem, result, base | {name: values.get(name, False)}) == plain} == set()


def test_members_are_shown_hidden_and_ordered():
    names = ["A10", "A2", "A1", "B"]
    assert Style(sort="name", order="B", hidden="A1").arranged(names) == ["B", "A2", "A10"]
    picture, _ = drawn("motif_map", result_of("motif", 7), members="tswrky5，TsWRKY1", order="TsWRKY5")
    assert [text for text in texts(picture) if "WRKY" in text] == ["TsWRKY5", "TsWRKY1"]


def test_a_subfamily_and_a_motif_have_one_colour_in_every_figure_whoever_is_hidden():
    def fills(stem, stage):
        shared = {"subfamily_colors": "ii1=深红", "motif_colors": "Motif 2=#123456", "hidden": "TsWRKY0"}
        picture, _ = drawn(stem, result_of(stage, 12), shared)
        return {to_hex(patch.get_facecolor()) for patch in picture.findobj(Patch)}

    # II0 has only the hidden member, and keeps the first colour.
    for stem in ("tree_circular", "tree_rectangular", "subfamily_alignment"):
        assert {"#8b1a1a", "#009e73"} <= fills(stem, "phylogeny")
    assert {"#8b1a1a", "#123456"} <= fills("structure", "structure")
    assert "#123456" in fills("motif_map", "motif") & fills("motif_logos", "motif")


def test_every_option_and_choice_has_a_label():
    owners = [(None, Style.model_fields), *((stage, each.settable) for stage in all_stages() for each in stage.figures)]
    for stage, fields in owners:
        for name, field in fields.items():
            assert option_label(stage, name).zh
            choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
            assert all(choice_label(stage, name, choice).code != "figure.verbatim" for choice in choices)


@pytest.mark.parametrize(
    ("given", "is_on"), [(True, True), ("true", True), ("shown", True), (False, False), ("none", False)]
)
def test_the_numbers_of_every_heatmap_are_switched_by_the_same_values(given, is_on):
    figures = [figure for stage in all_stages() for figure in stage.figures if "numbers" in figure.settable]
    chosen = {figure.stem: options_for(figure, {f"{figure.stem}.numbers": given}).numbers for figure in figures}
    choice = "shown" if is_on else "none"
    assert chosen == {"promoter_heatmap": choice, "expression_heatmap": choice, "differential_heatmap": is_on}
