"""Orders that are put together from parts. Each is read as its form means it, or else it starts nothing.

The forms are model-written and model-labelled. They stand in `sentences/order_forms.txt`, which explains the notation.
"""

import random
from pathlib import Path
from typing import NamedTuple

import pytest

from galaxy.agents.omap.conversation import PastTurn
from galaxy.agents.omap.understand.commands import own_part, request_from
from galaxy.agents.omap.understand.figures.lexicon import lexicon_of
from galaxy.agents.omap.understand.figures.reader import read_order
from galaxy.agents.omap.understand.in_context import read_in_context
from galaxy.agents.omap.views import AnswerMetadata
from omap.stages import get_stage


class Thing(NamedTuple):
    name: str
    en: str
    zh: str
    # Of a setting: two values, and the first with no verb, in English and in Chinese. Of a choice, the last two are the
    # words for its two values.
    new: str = ""
    old: str = ""
    amount: str = ""
    other: str = ""


STAGES = [
    Thing("phylogeny", "the tree", "进化树"),
    Thing("motif", "the motifs", "保守基序"),
    Thing("promoter", "the promoter analysis", "启动子分析"),
    Thing("structure", "gene structure", "基因结构"),
    Thing("kaks", "Ka/Ks", "Ka/Ks"),
    Thing("mirna", "miRNA targets", "miRNA靶点"),
    Thing("localisation", "subcellular localisation", "亚细胞定位"),
    Thing("pep", "protein properties", "理化性质"),
]
SETTINGS = [
    Thing("motif.count", "the number of motifs", "motif数量", "15", "12", "15 motifs", "15个motif"),
    Thing("promoter.length", "the promoter length", "启动子长度", "1500", "800", "1500 bp promoters", "1500bp启动子"),
    Thing("phylogeny.bootstraps", "the bootstraps", "bootstrap", "3000", "5000", "3000 bootstraps", "3000次bootstrap"),
    Thing(
        "mirna.expectation",
        "the miRNA expectation",
        "miRNA期望值",
        "2",
        "4",
        "a miRNA expectation of 2",
        "miRNA期望值2",
    ),
]
CHOICES = [
    Thing("kaks.method", "Ka/Ks", "Ka/Ks", "ng86", "yn00", "NG86", "YN00"),
    Thing("promoter.anchor", "the promoters", "启动子", "tss", "start_codon", "TSS", "ATG"),
]
FIGURES = [
    Thing("tree_circular", "the tree", "进化树"),
    Thing("expression_heatmap", "the heatmap", "热图"),
    Thing("motif_map", "the motif map", "基序图"),
    Thing("chromosome_map", "the chromosome map", "染色体图"),
]
OPTIONS = [
    Thing("font_size", "the font size", "字号", "9", "6"),
    Thing("dpi", "the resolution", "分辨率", "600", "150"),
    Thing("font", "the font", "字体", "Helvetica", "Calibri"),
]
COLORS = [Thing("red", "red", "红色"), Thing("blue", "blue", "蓝色"), Thing("green", "green", "绿色")]
GENES = ["AtSPL4", "AtSPL7", "AtSPL8"]
PARTS = {
    "abc": STAGES,
    "xy": SETTINGS,
    "k": CHOICES,
    "fg": ["SPL", "NAC", "WRKY"],
    "pqr": GENES,
    "uv": ["II", "V"],
    "mn": FIGURES,
    "st": OPTIONS,
    "ij": COLORS,
}
GROUPS = {"II": [], "V": []}
NAMES = {"members": {name: [] for name in GENES}, "collapse": GROUPS, "subfamily_colors": GROUPS}
NAMES |= {"samples": {"root": [], "leaf": [], "flower": []}, "motifs": {"1": [], "2": [], "3": []}}
LEXICON = lexicon_of(NAMES, prefix="At", family="SPL")
LINES = (Path(__file__).parent / "sentences/order_forms.txt").read_text().splitlines()
FORMS = [line for line in LINES if line and not line.startswith("#")]


def drawn(form, times):
    draw = random.Random(form.removeprefix("+ "))
    for _ in range(times):
        parts = {
            key: one
            for keys, pool in PARTS.items()
            for key, one in zip(keys, draw.sample(pool, len(keys)), strict=True)
        }
        # A stage that is named beside a setting is not that setting's.
        taken = {parts[key].name.partition(".")[0] for key in "xy" if f"{{{key}." in form}
        parts |= zip("abc", draw.sample([one for one in STAGES if one.name not in taken], 3), strict=True)
        text, _, meant = form.removeprefix("+ ").partition(" | ")
        yield text.format(**parts), meant_by(meant, parts)


def meant_by(meant, parts):
    """Any one of these sets of words is right."""
    short = {key: getattr(one, "name", one) for key, one in parts.items()}
    for key in "xykst":
        short[key] = f"{parts[key].name}={parts[key].new}"
        short[f"{key}_old"] = f"{parts[key].name}={parts[key].old}"
        short |= {f"{key}_name": parts[key].name, f"{key}_new": parts[key].new}
        short[f"{key}_stage"] = parts[key].name.partition(".")[0]
    stage, _, name = parts["y"].name.partition(".")
    short["y_default"] = f"{stage}.{name}={get_stage(stage).parameters.model_fields[name].default}"
    return [{*one.format(**short).split()} - {"nothing"} for one in meant.split(" or ")]


def words_for(request, family):
    values = {f"{stage}.{name}": value for stage, own in request.parameters.items() for name, value in own.items()}
    words = {f"{name}={one}" for name, value in values.items() for one in str(value).split(",")}
    words |= (
        {"all", *(f"-{one}" for one in request.excluded)} if request.full else {*request.stages} - {*request.parameters}
    )
    return {f"{family}:" * bool(family) + word for word in words}


def jobs_of(text):
    """Of the last message. Empty if it starts nothing."""
    past = []
    for message in text.split(">"):
        intent = read_in_context(message, past)
        is_run = intent.action == "run" and not intent.left_over
        past.append(PastTurn(message, "", AnswerMetadata(action="run" if is_run else "clarify", whole=intent.whole)))
    words = {f"step:{one}" for one in intent.steps}
    for family in [intent.family, *intent.more_families]:
        words |= words_for(own_part(request_from(intent).model_copy(update={"family": family}), intent), family)
    return words if is_run else set()


def edits_of(text):
    order = read_order(text, LEXICON, {})
    signs = {"add": "+", "remove": "-"}
    return {
        f"{figure}:" * bool(figure) + f"{signs.get(edit.how, '')}{edit.option}={value}".replace(" ", "")
        for edit in ([] if order.left_over or order.is_hinted else order.edits)
        for figure in edit.figures or [""]
        for value in (edit.value if isinstance(edit.value, list) else [edit.value])
    }


def read(text):
    return edits_of(text[1:]) if text.startswith("@") else jobs_of(text)


@pytest.mark.parametrize("form", FORMS)
def test_an_order_is_read_as_its_form_means_it_or_not_at_all(form):
    for text, meant in drawn(form, 2):
        assert read(text) in (meant if form.startswith("+") else [*meant, set()]), text
