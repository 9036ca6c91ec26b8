"""From words to figures' options."""

import pytest

from galaxy.agents.omap.understand.figures.claim import wants_colors
from galaxy.agents.omap.understand.figures.lexicon import lexicon_of
from galaxy.agents.omap.understand.figures.reader import read_order

GROUPS = {name: [] for name in ("I", "II", "V")}
MOTIFS = {str(number): [f"Motif {number}"] for number in (1, 2)}
NAMES = {"members": {f"AtSPL{number}": [f"gene{number}"] for number in range(1, 9)}, "samples": {"ABA": []}}
NAMES |= {"collapse": GROUPS, "subfamily_colors": GROUPS, "motifs": MOTIFS, "motif_colors": MOTIFS}
TREE, HEAT = "tree_circular", "expression_heatmap"


def read(text):
    return read_order(text, lexicon_of(NAMES, prefix="At", family="SPL"), {"V": ["AtSPL3", "AtSPL4"]})


@pytest.mark.parametrize(
    ("text", "figure", "expected"),
    [
        ("把图的颜色改成红色和蓝色", None, {"colors": "red, blue"}),
        ("把进化树改成矩形的", TREE, {"layout": "rectangular"}),
        ("remove AtSPL7 from the heatmap", HEAT, {"+hidden": ["AtSPL7"]}),
        ("把 gene7 加回热图", HEAT, {"-hidden": ["AtSPL7"]}),
        ("add a label to SPL7", None, {"+highlight": ["AtSPL7"]}),
        ("highlight subfamily V in the heatmap", HEAT, {"+highlight": ["AtSPL3", "AtSPL4"]}),
        ("所有图都用 Arial", "*", {"font": "Arial"}),
        ("hide the legend and the dendrogram in the heatmap", HEAT, {"legend": "none", "dendrogram": False}),
        ("热图用蓝白红配色，显示数字", HEAT, {"colors": "blue-red", "numbers": "shown"}),
        ("热图标题改成“红色的树，9 个”", HEAT, {"title": "红色的树，9 个"}),
        ("make the heatmap 12 cm wide", HEAT, {"width_mm": 120}),
        ("export the tree as TIFF at 600 dpi", TREE, {"tiff": True, "dpi": 600}),
        ("I want subfamily I in #112233", None, {"+subfamily_colors": ["I=#112233"]}),
        ("motif 2 用绿色", None, {"+motif_colors": ["2=green"]}),
        ("折叠亚家族 I 和 II", None, {"+collapse": ["I", "II"]}),
        ("启动子图只显示激素响应元件", "promoter_map", {"classes": ["hormone"]}),
        ("染色体图排成 2 行", "chromosome_map", {"rows": 2}),
        ("make the qPCR plot log scale", "qpcr_bars", {"log_axis": True}),
        ("去掉 qPCR 图的星号", "qpcr_bars", {"marks": "none"}),
        ("use letters instead of stars on the qPCR bars", "qpcr_bars", {"marks": "letters"}),
        ("qPCR图每行放3个", "qpcr_bars", {"panel_columns": 3}),
        ("hide the asterisks in the differential heatmap", "differential_heatmap", {"stars": False}),
        ("set the colour limit of the fold change heatmap to 3", "differential_heatmap", {"limit": 3}),
        ("make the points in the PCA bigger", "differential_pca", {"point_size": 1}),
        ("网络图最多显示 50 个节点", "network", {"most_nodes": 50}),
        ("进化树只显示大于70的支持率", TREE, {"min_support": 70}),
        ("基因结构图不要进化树", "structure", {"tree_panel": False}),
        ("heatmap: put AtSPL2 first, then AtSPL1", HEAT, {"order": ["AtSPL2", "AtSPL1"]}),
        ("format all figures for Nature, single column", "*", {"journal": "nature_single"}),
        ("label only the paired genes on the circos plot", "synteny_circle", {"names": "paired"}),
        ("hide bootstrap values below 50 on the tree", TREE, {"min_support": 50}),
        ("热图配色太丑了，换个蓝黄的", HEAT, {"colors": "blue, yellow"}),
        ("tree labels are overlapping, shrink them a bit", TREE, {"font_size": -1}),
        ("进化树改成矩形的，不要圈图", TREE, {"layout": "rectangular"}),
        ("进化树的字大两号", TREE, {"font_size": 2}),
        ("支持率用圆点表示就行", None, {"supports": "dots"}),
        ("把SPL3 4 5在热图上标出来", HEAT, {"+highlight": ["AtSPL3", "AtSPL4", "AtSPL5"]}),
        ("在热图里把SPL3隐藏掉，成员不要动", HEAT, {"+hidden": ["AtSPL3"]}),
        ("just show motifs 1 to 2 in the motif map", "motif_map", {"motifs": ["1", "2"]}),
        ("热图色标范围改成-2到2", HEAT, {"color_limit": 2}),
        ("size the heatmap for a single column in Nature", HEAT, {"journal": "nature_single"}),
        (
            "结构图只要外显子部分",
            "structure",
            {"gene_panel": True, "tree_panel": False, "motif_panel": False, "domain_panel": False},
        ),
        ("motif图太宽了，改成单栏宽度 85mm", "motif_map", {"width_mm": 85}),
        ("热图改成单栏宽度 90mm", HEAT, {"width_mm": 90}),
        ("make the tree double column, 170 mm wide", TREE, {"width_mm": 170}),
        ("redo the heatmap with z-scores", HEAT, {"color_scale": "zscore"}),
        ("regenerate the tree in rectangular layout", TREE, {"layout": "rectangular"}),
        ("keep the stress ones too in the promoter figure", "promoter_map", {"+classes": ["stress"]}),
        ("启动子图胁迫的也保留", "promoter_map", {"+classes": ["stress"]}),
        ("热图上把数值标出来", HEAT, {"numbers": "shown"}),
        ("热图去掉样本 ABA", HEAT, {"-samples": ["ABA"]}),
        (
            "make AtSPL7 red and bold in the tree",
            TREE,
            {"+highlight": ["AtSPL7"], "highlight_color": "red", "highlight_by": "color_bold"},
        ),
    ],
)
def test_an_order_is_read_whole(text, figure, expected):
    order = read(text)
    assert order.left_over == []
    assert {{"add": "+", "remove": "-"}.get(one.how, "") + one.option: one.value for one in order.edits} == expected
    assert {one.figures for one in order.edits} == {(figure,) if figure else ()}


@pytest.mark.parametrize(
    ("text", "how", "samples"),
    [
        ("in the heatmap put leaf before root", "before", ["leaf", "root"]),
        ("热图里把叶放在根后面", "after", ["leaf", "root"]),
        ("热图把根放到最后", "last", ["root"]),
    ],
)
def test_a_column_is_moved_by_its_neighbour(text, how, samples):
    names = {"sample_order": {"root": [], "leaf": []}}
    order = read_order(text, lexicon_of(names, prefix="At", family="SPL"), {})
    assert (order.left_over, [(one.how, one.value) for one in order.edits]) == ([], [(how, samples)])


def test_a_complaint_alone_only_hints_at_its_remedy():
    order = read("the labels on the tree are too small")
    assert order.is_hinted and [(one.option, one.value) for one in order.edits] == [("font_size", 1)]


def test_each_part_has_its_own_figure():
    order = read("进化树用 9 号字，热图去掉图例")
    assert [(one.figures, one.option) for one in order.edits] == [((TREE,), "font_size"), ((HEAT,), "legend")]


@pytest.mark.parametrize(
    "text",
    [
        "make the tree prettier",
        "把热图的红色改成蓝色",
        "进化树不要矩形",
        "give the heatmap 3 of them",
        "is the tree circular",
        "the tree is rectangular",
        "I like the blue heatmap",
        "我喜欢这个蓝色的热图",
        "the tree has a clear legend",
        "别把SPL3从热图里去掉",
        "进化树的基因名改成斜体",
        "change the tree labels to red",
        "基因结构图里外显子用橙色",
        "build the tree for subfamily V only",
    ],
)
def test_what_sets_nothing_is_left_over(text):
    assert read(text).left_over


@pytest.mark.parametrize(
    "text", ["make the heatmap 10 cm tall", "热图的宽度改成一半", "热图去掉灰色", "make the tree circular rectangular"]
)
def test_nothing_is_offered_of_an_order_whose_rest_reverses_it(text):
    assert read(text).left_over and not read(text).edits


@pytest.mark.parametrize(
    "text",
    ["legend off for the heatmap, on for the tree", "heatmap legend off, tree on", "热图图例关掉，进化树的打开"],
)
def test_a_bare_switch_is_of_the_option_before_it(text):
    order = read(text)
    assert [(one.value, one.figures) for one in order.edits] == [("none", (HEAT,)), ("bottom", (TREE,))]
    assert not order.left_over


def test_on_before_a_figure_is_no_switch():
    assert [one.figures for one in read("legend off for the heatmap and on the tree").edits] == [(HEAT, TREE)]
    assert read("热图图例关掉，打开进化树").left_over


@pytest.mark.parametrize("text", ["基因结构图里CDS改成橙色，UTR改成灰色", "make the UTRs grey in the structure figure"])
def test_a_colour_for_an_unknown_part_is_not_for_the_whole_figure(text):
    order = read(text)
    assert order.left_over and not order.edits


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("期刊要求Arial字体，把SPL的图都换一下", "*"),
        ("the journal wants Arial, change all figures", "*"),
        ("用Arial字体，把进化树换一下", TREE),
    ],
)
def test_a_later_part_may_say_where_a_font_goes(text, figure):
    order = read(text)
    assert [(one.value, one.figures) for one in order.edits] == [("Arial", (figure,))] and not order.left_over


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("图宽改成17厘米，共线性图", "synteny_circle"),
        ("set the width to 17 cm, the heatmap", "expression_heatmap"),
        ("I'm colourblind, can the heatmap use viridis?", "expression_heatmap"),
        ("我是色盲，热图换成viridis", "expression_heatmap"),
    ],
)
def test_a_figure_may_be_named_last_and_a_reason_given_first(text, figure):
    order = read(text)
    assert not order.left_over and [one.figures for one in order.edits] == [(figure,)]


def test_a_figure_after_and_is_no_afterthought():
    assert read("set the width to 17 cm and the heatmap").left_over


@pytest.mark.parametrize("text", ["热图改成单栏 170mm", "make the heatmap 80 mm wide, 90 mm wide"])
def test_two_widths_that_disagree_set_none(text):
    order = read(text)
    assert order.left_over and not order.edits


@pytest.mark.parametrize(
    ("text", "is_wish"),
    [
        ("这个热图配色挺好看的", False),
        ("进化树的颜色很好看", False),
        ("the tree's colours look much nicer now", False),
        ("热图配色不好看", True),
        ("热图配色不太好看", True),
        ("热图换个好看的配色", True),
        ("give the heatmap nicer colours", True),
        ("heatmap colours are nice but I want different ones", True),
    ],
)
def test_praise_of_the_colours_asks_for_no_others(text, is_wish):
    assert wants_colors(read(text), text.lower()) == is_wish


@pytest.mark.parametrize(
    ("text", "is_open"),
    [
        ("drop AtSPL7, then make the heatmap blue", True),
        ("去掉AtSPL7，然后热图用z-score重画", True),
        ("hide AtSPL7 and make the heatmap blue", False),
        ("remove AtSPL7 and show the numbers in the heatmap", False),
        ("make the heatmap blue and remove AtSPL7", False),
    ],
)
def test_a_gene_dropped_before_any_figure_is_named_may_leave_the_family(text, is_open):
    assert ("unplaced" in read(text).kinds) == is_open
