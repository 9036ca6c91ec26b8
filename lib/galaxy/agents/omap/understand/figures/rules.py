"""Reads one part of an order for a figure: its verb and its figure, and then each rule in turn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from galaxy.agents.omap.understand.figures.contents import go_on, read_items, read_members, read_panels, read_switches
from galaxy.agents.omap.understand.figures.lexicon import all_figures, is_hide, stages_of
from galaxy.agents.omap.understand.figures.part import EVERY, Part
from galaxy.agents.omap.understand.figures.values import read_choices, read_colors, read_numbers, read_reset
from galaxy.agents.omap.understand.tokens import Sense, Token

_VERBS = ("on", "off", "only", "becomes", "label")
_SWITCHES = ("打开", "开启", "关掉", "关闭")
_RULES = (read_reset, read_choices, read_colors, read_numbers, read_members, read_items, read_switches, read_panels)


def read_part(
    tokens: list[Token], subfamilies: Mapping[str, Sequence[str]], before: Part | None, about: tuple[str, ...]
) -> Part:
    part = Part(tokens, subfamilies)
    part.verbs = {kind for kind in _VERBS if any(token.has(kind) and not token.has("topic") for token in tokens)}
    part.verbs |= {"off"} if any(is_hide(token) for token in tokens) else set()
    # In "hide the legend and the dendrogram", one verb serves both.
    is_served = before and not any(token.has("choice", "becomes") for token in tokens)
    # In "hide the legend and highlight AtSPL8", the option's word is the verb.
    is_own = any({"highlight", "collapse"} & {*token.all("option")} for token in tokens) and part.has(
        "member", "name", "item"
    )
    is_served = is_served and not is_own and not part.has("stays", "color", "bold")
    is_marking = before and part.has("member", "name") and any(edit.option == "highlight" for edit in before.edits)
    # "But not the dendrogram" denies the verb before it, and is no verb of hiding itself.
    is_denied = part.has("denial") and part.verbs == {"off"} and before and ("off" in before.verbs or is_marking)
    is_denied = (
        is_denied and not is_own and (part.has("member", "name") or any(one.text.lower() == "not" for one in tokens))
    )
    if before and is_served and not part.verbs:
        part.verbs = before.verbs & {"on", "off"} | ({"label"} if is_marking else set())
    part.is_off = "off" in part.verbs
    if before and part.is_off and _is_set_otherwise(part, before):
        part.tokens, part.is_off = [], False
    part.figures = _figures(part)
    said = [one.text.lower() for one in part.tokens if not one.has("filler")]
    is_switched = said in (["on"], ["off"]) or (said == [tokens[-1].text] and said[0] in _SWITCHES)
    if before and before.figures and part.figures and len(before.edits) == 1 and is_switched:
        # In "legend off for the heatmap, on for the tree", the option is that of the part before.
        part.tokens.append(Token(0, 0, "", (Sense("option", before.edits[0].option),)))
    part.about = part.figures or (before.about if before else about)
    words = part.tokens[:]
    for rule in _RULES:
        rule(part)
    go_on(part, before)
    settings = [
        (edit.option, str(edit.value)) for edit in part.edits if edit.how == "set" and edit.option != "width_mm"
    ]
    is_split = len(dict(settings)) < len(set(settings))
    # 别把它去掉 has two words against, and asks for nothing.
    is_split |= sum(token.has("off") or is_hide(token) for token in words) > 1 and len(part.edits) == 1
    if is_denied or _is_two_orders(tokens, part) or _is_unused(tokens, part, before):
        is_split, words = True, [replace(one, senses=()) for one in tokens]
    if not any(edit.option in ("members", "hidden") for edit in part.edits):
        part.take("build")
    part.is_unable = part.has("unable") or is_split or bool(part.edits and part.is_off != part.is_off_used)
    if part.is_unable:
        # What is left of "no grey background" or "10 cm tall" would be the opposite of what was meant.
        part.tokens, part.edits = words, []
    # "Show me the tree" only says what the next part is of.
    if part.edits or (
        part.figures
        and not before
        and all(one.has("filler", "on", "figure") for one in words if not one.has("named_figure", "stage"))
    ):
        part.tokens = [one for one in part.tokens if one.has("text") or not (one.has(*_VERBS) or is_hide(one))]
    part.take("filler", "figure", "draw", "remember", "becomes", "topic", "aside", "put", "motif" if part.edits else "")
    part.take("format" if part.edits or (before and before.edits) else "")
    # No option colours the letters or the lines alone.
    part.take("text" if any(edit.option != "colors" for edit in part.edits) else "")
    part.verbs |= {"off"} if any(edit.value == "none" for edit in part.edits) else set()
    if any(not one.senses for one in part.tokens):
        # What is to have the colour is not known, and all of the figure is not meant.
        part.edits = [edit for edit in part.edits if edit.option != "colors"]
    return part


def _is_two_orders(words: Sequence[Token], part: Part) -> bool:
    """Whether its members, or its figures, are not one list with one verb: 隐藏 A 高亮 B, "not only A"."""
    kept = [one for one in words if one.has("member", "named_figure", "becomes", "on", "off") or not one.has("filler")]
    figures = [one.one("named_figure") in part.figures and not one.has("option", "choice", "topic") for one in kept]
    lists = [[one.has("member", "name") for one in kept], figures * bool(part.figures[1:])]
    is_hidden = any(map(is_hide, words)) and any(one.option == "highlight" for one in part.edits)
    is_apart = any(sum(key for key, _ in groupby(each)) > 1 for each in lists)
    is_ordered = any(one.option == "order" for one in part.edits)
    is_apart |= bool(part.figures[1:]) and any(one.has("in_turn") for one in words)
    return (is_apart and not is_ordered) or is_hidden or any(a.has("off") and b.has("only") for a, b in pairwise(words))


def _is_unused(words: Sequence[Token], part: Part, before: Part | None) -> bool:
    """Whether it only goes on from the part before, in a way that no rule follows: "but the tree", "and in green"."""
    done = {edit.option for edit in before.edits} if before else set()
    if "highlight_color" in done and not part.verbs and [edit.option for edit in part.edits] == ["colors"]:
        return True
    is_kept = part.edits and not part.verbs and any(one.has("same") for one in words)
    if is_kept or (done and any(one.has("sorry") for one in words)):
        return True
    # In 要求 Arial，把图都换一下 it says where the value before it goes.
    is_applied = before and not before.figures and part.verbs <= {"becomes"} and not part.has("more")
    is_applied = is_applied and any(one.has("becomes", "other") for one in words)
    return bool(done and part.figures and not (part.edits or is_applied)) and not any(
        one.has("topic", "draw", "format") for one in words
    )


def _is_set_otherwise(part: Part, before: Part) -> bool:
    """Of 改成矩形的，不要圈图, the second part."""
    done = {edit.option: edit.value for edit in before.edits}
    refused = [token.all("choice", "value") for token in part.tokens if not token.has("filler", "off")]
    return bool(refused) and all(any(done.get(name, value) != value for name, value in own) for own in refused)


def _figures(part: Part) -> tuple[str, ...]:
    plural = [token for token in part.tokens if token.has("figure") and token.text.lower().endswith("s")]
    if part.has("named_figure", "stage") and part.has("member", "item"):
        # "Everything in group III".
        part.tokens = [one for one in part.tokens if one.text.lower() != "everything"]
    if part.take("every") or plural:
        return (EVERY,)
    for kind in ("named_figure", "stage"):
        named = [token for token in part.tokens if token.has(kind)]
        # "Logo" is a figure, and an option of another.
        plain = [token for token in named if not token.has("option", "choice", "motif", "group", "item")]
        if named := plain or (named[:1] if kind == "named_figure" else []):
            stems = [token.one(kind) for token in named]
            # In 顺式元件热图 and "the promoter heatmap", the analysis says which figure is meant.
            stages = {all_figures()[stem][0].name for stem in stems}
            again = [one for one, then in pairwise(part.tokens) if stages_of(one) & stages and then in named]
            part.tokens = [token for token in part.tokens if token not in (*named, *again)]
            return tuple(dict.fromkeys(stems))
    return ()
