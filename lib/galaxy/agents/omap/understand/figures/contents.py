"""The rules for what a figure shows, and in which order: members, samples, panels and other parts."""

from itertools import permutations
from typing import Any, Literal

from galaxy.agents.omap.understand.figures.lexicon import all_figures, all_options, holds, is_hide, types
from galaxy.agents.omap.understand.figures.part import GROUPS, Edit, Part
from galaxy.agents.omap.understand.tokens import Token
from omap.plot.style import Style


def read_members(part: Part) -> None:
    named = [name for token in part.tokens for name in token.all("option")]
    if "collapse" in named or not (part.has("member", "name") or part.names(GROUPS, take=False)):
        return
    before = part.tokens
    names = [token.one("member") or token.text for token in part.take("member", "name")]
    names += [member for group in part.names(GROUPS) for member in part.subfamilies.get(group, ())]
    is_marked = "label" in part.verbs or any(edit.option.startswith("highlight") for edit in part.edits)
    if part.option("highlight") or is_marked:
        part.is_off_used = part.is_off
        is_all = any(one.has("only") and one.text.lower() != "just" for one in before)
        part.edits.append(Edit("highlight", names, "remove" if part.is_off else "set" if is_all else "add"))
    elif part.option("order") or part.take("first", "order"):
        part.edits.append(Edit("order", names, is_weak=True))
    elif part.option("members") or ("only" in part.verbs and not part.is_off):
        part.edits.append(Edit("members", names, is_weak="members" not in named))
    elif part.is_off:
        part.is_off_used = True
        part.edits.append(Edit("hidden", names, "add", is_weak="hidden" not in named))
    elif "on" in part.verbs:
        part.edits.append(Edit("hidden", names, "remove", is_weak=True))
    else:
        part.tokens = before


def read_items(part: Part) -> None:
    if part.is_own("motifs") and part.has("most") and (counts := part.take("number")):
        part.take("most")
        part.edits.append(Edit("motifs", [str(one + 1) for one in range(min(int(counts[0].one("number")), 50))]))
    items = [token for token in part.tokens if token.has("item")]
    shared = [option for option, _ in items[0].all("item") if holds(option) != "colors"] if items else []
    option = part.option(*shared)
    if "sample_order" in shared and option in ("", "sample_order") and _move(part, items):
        return
    may_order = "sample_order" in shared and option in ("", "sample_order")
    if may_order and (part.take("first", "order") or part.option("order")):
        option = "sample_order"
    elif not option and (part.option("members") or "only" in part.verbs or part.is_off):
        option = part.fitting([(one, None) for one in shared if one not in ("collapse", "sample_order")])[0]
    elif not option and part.has("on", "stays") and part.has("more"):
        option = part.fitting([(one, None) for one in shared if one not in ("collapse", "sample_order")])[0]
        part.edits += [Edit(option, part.names(option), "add", is_weak=True)] if option else []
        return
    if option:
        part.is_off_used = part.is_off
        how: Literal["set", "add", "remove"] = "remove" if part.is_off else "add" if option == "collapse" else "set"
        part.edits.append(Edit(option, part.names(option), how, is_weak=option not in ("collapse", "sample_order")))


def _move(part: Part, items: list[Token]) -> bool:
    """Of "leaf before root", 叶放在根前面 and "flower last"."""
    places = [one for one in part.tokens if one.has("place") and one.start > items[0].start]
    if len(places) != 1 or part.verbs & {"off", "only"}:
        return False
    how, later = places[0].one("place"), [one for one in items if one.start > places[0].start]
    is_english = places[0].text.isascii()
    # 根在叶前面 only says how it is.
    if not (is_english or part.verbs or part.has("order")):
        return False
    if len(later) != (is_english and how != "last") or (how != "last" and not items[1:]):
        return False
    part.tokens.remove(places[0])
    part.take("order")
    part.edits.append(Edit("sample_order", part.names("sample_order"), how))
    return True


def read_switches(part: Part) -> None:
    words = [token for token in part.tokens if token.has("option") and not is_hide(token)]
    # A remark's option is meant only by an order that names none: 图例太挤了，去掉.
    for token in [one for one in words if not one.has("topic")] or words[-1:] * (not part.edits and bool(part.verbs)):
        option = part.fitting([(name, None) for name in token.all("option")])[0]
        if part.edits and (
            part.edits[-1].option.startswith(option) or (option == "numbers" and not part.is_own(option))
        ):
            # "Intron phase numbers" are the phases.
            part.tokens.remove(token)
            continue
        kinds = types(part.field(option).annotation)
        shown = next((one for one in ("shown", "numbers", "both", "bottom", "all", "scaled") if one in kinds), None)
        if bool in kinds:
            value: Any = not part.is_off
        elif part.is_off and ("none" in kinds or option in ("title", "highlight", "collapse")):
            value = "none" if "none" in kinds else None
        elif shown and (part.verbs & {"on", "label"} or (shown != "bottom" and part.has("put"))):
            value = shown
        else:
            continue
        part.tokens.remove(token)
        part.is_off_used = part.is_off
        part.option("highlight")
        part.edits.append(Edit(option, value, is_weak=not part.is_off and option not in Style.model_fields))


def read_panels(part: Part) -> None:
    """In "the structure figure without the tree", the tree is a panel."""
    if part.is_own("motif_panel") and part.verbs & {"on", "off", "only"} and not part.edits and part.take("motif"):
        part.is_off_used = part.is_off
        part.edits.append(Edit("motif_panel", not part.is_off))
    if "only" in part.verbs and (kept := [edit.option for edit in part.edits if edit.option.endswith("_panel")]):
        part.edits += [Edit(name, False) for name in all_options() if name.endswith("_panel") and name not in kept]
    if "only" in part.verbs and not part.is_off and part.is_own("blocks") and part.take("painted") and not part.edits:
        # The other lines are the genome's blocks.
        part.edits.append(Edit("blocks", False))
    part.take("group" if any(edit.option == "rings" for edit in part.edits) else "")
    for whole, panel in permutations(part.figures if not part.edits and part.verbs & {"on", "off"} else (), 2):
        if (option := f"{panel.partition('_')[0]}_panel") in all_figures()[whole][1].settable:
            part.figures, part.is_off_used = (whole,), part.is_off
            part.edits.append(Edit(option, not part.is_off))


def go_on(part: Part, before: Part | None) -> None:
    """Of "root first, then leaf", the second part."""
    last = before.edits[-1] if before and before.edits and not (part.edits or part.figures or part.verbs) else None
    if last and last.option == "sample_order":
        last.value.extend(part.names(last.option))
    elif last and last.option == "order":
        last.value.extend(token.one("member") for token in part.take("member"))
