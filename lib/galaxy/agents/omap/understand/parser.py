"""From a message to an `Intent`."""

import re
from collections.abc import Sequence
from typing import Any

from galaxy.agents.omap.understand.actions import action_of
from galaxy.agents.omap.understand.clause import Clause, Mood
from galaxy.agents.omap.understand.clauses import clauses_of
from galaxy.agents.omap.understand.cues import Kind, cue, says, unknown_words
from galaxy.agents.omap.understand.families import prefix_of
from galaxy.agents.omap.understand.gene_lists import with_names_completed
from galaxy.agents.omap.understand.links import stages_by_family
from galaxy.agents.omap.understand.mentions import COMPARE, Mention, Setting, Skeleton, mentions_in, skeleton_of
from galaxy.agents.omap.understand.model import Action, Intent, Value
from galaxy.agents.omap.understand.pages import lines_in
from galaxy.agents.omap.understand.request import Request, request_in, stages_of
from galaxy.agents.omap.understand.settings import settings_in
from galaxy.agents.omap.understand.species import species_in
from galaxy.agents.omap.understand.spelling import normalised, respelt, without_old_value
from galaxy.agents.omap.understand.tokens import lowered
from omap.core.messages import Language

# Nobody types more, so the rest is pasted, and pasted text starts nothing. Only its two ends are read.
LONGEST_REQUEST = 1500
_END = 200
_LOG_END = 20_000
_ACTS: tuple[Action, ...] = ("run", "cancel", "retry", "undo", "redo", "forget", "confirm")
# These name several genes, and add up.
_LISTS = ("drop", "add", "assign")


def parse_intent_from_query(query: str, *, after: Intent | None = None) -> Intent:
    """What a message asks for. The action is `run` only when jobs are asked for.

    `after` is the order just before it, whose stages and genes it need not name again.
    """
    ends = normalised(query if len(query) <= 2 * _LOG_END else f"{query[:_LOG_END]}\n{query[-_LOG_END:]}")
    if says(ends.lower(), "log"):
        return Intent(action="diagnose", language="zh" if _language(ends) == "zh" else None)
    if len(ends) <= LONGEST_REQUEST:
        return _parse(ends, after)
    intent = _parse(f"{ends[:_END]}\n{ends[-_END:]}", None)
    return intent.model_copy(update={"action": "clarify"}) if intent.action in _ACTS else intent


def _parse(text: str, after: Intent | None) -> Intent:
    text = _without_a_time(without_old_value(with_names_completed(respelt(text)), numbers=False))
    named = mentions_in(text)
    skeleton = skeleton_of(text, named, settings_in(text, named, after))
    clauses = clauses_of(skeleton, after.edited if after else ())
    request = request_in(clauses)
    action = action_of(skeleton.text, clauses, request)
    meant = [clause for clause in clauses if clause.mood not in (Mood.REFUSAL, Mood.EXCEPTION)]
    if action == "run":
        # What is asked for comes before what is only remarked on: "SPL is done, now do WRKY".
        asked = [clause for clause in meant if clause.mood is Mood.REQUEST]
        meant = asked + [clause for clause in meant if clause not in asked]
    elif action in ("cancel", "undo"):
        # Of 停一下，搞错了，是 NAC, the family is not the one to stop.
        meant = [one for one in clauses if one.says("cancel") or one.mood is Mood.FRAGMENT or one.says("undo")]
    families = _families(meant, action)
    if action == "run":
        # The family of "everything except the tree for SPL" is that of the whole.
        families = families or _families([one for one in clauses if one.has(Kind.STAGE)], action)
        families = [one for one in families if one not in request.no_families]
    species, *compared = species_in(text, meant, action) or [None]
    start_line, max_lines = lines_in(text.lower())
    fields: dict[str, Any] = {
        "stages": request.stages if action == "run" else request.stages or stages_of(meant),
        "full": request.full or any(clause.has(Kind.FULL) for clause in meant),
        "family": families[0].name if families else None,
        "more_families": [family.name for family in families[1:]],
        "prefix": prefix_of(families[0].text) if families else None,
        "datasets": list(dict.fromkeys(n for c in meant for mention in c.all(Kind.DATASET) for n in mention.numbers)),
        "rerun": action == "run" and any(c.mood is Mood.REQUEST and c.says("again") for c in clauses),
    }
    settings = request.settings
    fields["datasets"] += [one.value for one in request.settings if one.owner == "input" and int(one.value or 0) > 0]
    if action == "run":
        fields |= {"full": request.full, "left_over": request.left_over, "remarks": request.remarks}
        own = stages_by_family(clauses, [one.name for one in families]) if families[1:] else {}
        fields |= {"genes": request.genes, "stages_by_family": own or {}}
        if own is None:
            fields["left_over"] = [*request.left_over, *(one.text for one in families[1:])]
        orders = " ".join(clause.typed.lower() for clause in meant if clause.mood is Mood.REQUEST)
        fields["named_genes"] = [one.text for one in named if one.kind == Kind.GENE and one.text.lower() in orders]
        asked_words = (cue("every_family").search(one.typed.lower()) for one in meant if one.mood is Mood.REQUEST)
        fields["every_family"] = next((found[0] for found in asked_words if found and not families), "")
        if (
            len(request.stages) == 1
            and not (families or fields["named_genes"])
            and (says(orders, "for_both") or any(one.says("both_of_a_stage") for one in meant))
        ):
            fields["every_family"] = "both" if orders.isascii() else "两个"
    elif action == "clarify":
        stated = _stated(clauses) if request.empty else []
        settings, fields["left_over"] = (stated, []) if stated else (settings, request.left_over)
    if action in ("clarify", "other", "results") and all(clause.is_narrative or clause.is_aside for clause in clauses):
        fields["remarks"] = [clause.typed for clause in clauses if clause.is_narrative]
    sets = [mention for clause in meant for mention in clause.all(Kind.STAGE) if mention.name == COMPARE]
    return Intent(
        action=action,
        across_genomes=bool(sets),
        genome_count=next((size for mention in sets for size in mention.numbers), None),
        excluded=request.excluded,
        steps=[one.target for one in settings if one.is_step],
        species=species,
        compare_species=compared,
        this_dataset=says(skeleton.text, "this_dataset") or says(text.lower(), "this_dataset"),
        max_lines=max_lines,
        start_line=start_line,
        next_page=action == "read" and any(clause.says("next_page") for clause in clauses),
        follow_up=action == "run" and _follows_up(request, named_family=bool(families)),
        language=_language_of(skeleton) or ("en" if text.isascii() and says(text.lower(), "english") else None),
        **fields | _settings(settings),
    )


def _without_a_time(text: str) -> str:
    """In "after SPL, do GRAS", the first family only says when. Jobs wait their turn anyway."""
    found = cue("once_done").match(lowered(text))
    if not found:
        return text
    first, then = ({one.kind for one in mentions_in(part)} for part in (text[: found.end()], text[found.end() :]))
    return text[found.end() :] if first and first <= then & {Kind.FAMILY, Kind.SPECIES} else text


def parameters_in(query: str) -> dict[str, dict[str, Value]]:
    """Those that it speaks of, in whatever mood."""
    text = normalised(query[:LONGEST_REQUEST])
    found = [one for mention in settings_in(text, mentions_in(text), None) for one in mention.settings]
    return dict(_settings([one for one in found if not one.is_step])["parameters"])


def _stated(clauses: Sequence[Clause]) -> list[Setting]:
    """The settings of a message that only states them, which may be an order or a fact: 启动子是 2000 bp."""
    settings = [setting for clause in clauses for setting in clause.settings]
    is_whole = not any(
        unknown_words(cue("hearsay").sub(" ", clause.text))
        or clause.has(Kind.GENE, Kind.GROUP, Kind.FOREIGN, Kind.DATASET)
        or clause.says("genes_that")
        for clause in clauses
    )
    is_meant = all(clause.mood in (Mood.STATEMENT, Mood.FRAGMENT) or clause.says("hearsay") for clause in clauses)
    is_of_a_stage = {setting.owner for setting in settings} <= {*stages_of(clauses)}
    return settings if is_whole and is_meant and is_of_a_stage and not any(one.is_limit for one in settings) else []


def _families(clauses: Sequence[Clause], action: Action) -> list[Mention]:
    if action == "run" and any(clause.mood is Mood.REQUEST and clause.has(Kind.FAMILY) for clause in clauses):
        clauses = [clause for clause in clauses if clause.mood is Mood.REQUEST]
    found: dict[str, Mention] = {}
    for clause in clauses:
        for position, mention in clause.placed():
            # The first of 把 SPL 换成 WRKY is the one to leave.
            replaced = says(clause.text[max(position - 1, 0) :], "replaced") or says(
                clause.text[: position + 1], "replaced_from"
            )
            before, after = clause.text[:position], clause.text[position + 1 :]
            is_model = says(before, "model_before") or says(after, "model_after")
            is_model &= action in ("run", "clarify") and any(
                other.name != mention.name for one in clauses for other in one.all(Kind.FAMILY)
            )
            if mention.kind == Kind.FAMILY and not (replaced or is_model):
                found.setdefault(mention.name, mention)
    return list(found.values())


def _follows_up(request: Request, *, named_family: bool) -> bool:
    return not request.stages or (not named_family and (request.revision or bool(request.settings)))


def _settings(settings: Sequence[Setting]) -> dict[str, Any]:
    owned: dict[str, dict[str, Value]] = {}
    for setting in settings:
        values = owned.setdefault(setting.owner, {})
        earlier = values.get(setting.name) if setting.name in _LISTS else None
        values[setting.name] = f"{earlier},{setting.value}" if earlier else setting.value
    if "prefix" in owned.get("prepare", {}):
        owned[""] = owned.get("", {}) | owned.pop("prepare")
    return {**owned.pop("", {}), "style": owned.pop("style", {}), "inputs": owned.pop("input", {}), "parameters": owned}


def likelier_language(query: str) -> Language:
    """Where nothing else shows one, a single word beside our names is enough: "AtSPL3 vs AtSPL4"."""
    text = normalised(query[:_END])
    words = skeleton_of(text, mentions_in(text), []).text.split()
    return "en" if text.isascii() and any(re.fullmatch(r"(?!pi|mw)[a-z]{2,}\W?", one) for one in words) else "zh"


def _language(text: str) -> Language | None:
    if re.search("[一-鿿]", text):
        return "zh"
    return "en" if says(text, "english") else None


def _language_of(skeleton: Skeleton) -> Language | None:
    """Names of ours, such as "motif", are typed in either language. Two other Latin words are English."""
    names = " ".join(mention.text for mention in skeleton.mentions if mention.kind in "ⓢⓐⓓ")
    words = " ".join(
        [skeleton.text, *(one.text for one in skeleton.mentions if one.kind in "ⓥⓓ" and "=" not in one.text)]
    )
    is_english = len(re.findall(r"(?<!\w)[a-z]{3,}(?!\w)", words)) > 1
    return _language(skeleton.text) or _language(names) or ("en" if is_english else None)
