"""What the clauses of a message ask to have run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from galaxy.agents.omap.understand.clause import Clause, Mood
from galaxy.agents.omap.understand.cues import Kind, cue, expand, is_only, says, unknown_words
from galaxy.agents.omap.understand.links import unheeded
from galaxy.agents.omap.understand.mentions import (
    COLLINEARITY,
    IDENTIFY,
    PHYLOGENY,
    SYNTENY,
    Mention,
    Setting,
    group_name,
)
from omap.catalogue import find_family, meanings, pfam_accession
from omap.stages import study_stages

# These give each member a result of its own, so a run for all answers a wish for a few.
BY_MEMBER = {"primers", "localisation", "mirna"}


@dataclass(frozen=True)
class Request:
    stages: list[str]
    excluded: list[str]
    full: bool
    settings: list[Setting]
    # It only changes or repeats something: 换成 WRKY, "run it again".
    revision: bool
    # Words of an order that nothing above accounts for, and remarks beside it that ask for nothing.
    left_over: list[str]
    remarks: list[str]
    genes: list[str]
    # Capitals that are not the family to work on: "drop AtWRKY16, it is an NLR".
    no_families: list[Mention]

    @property
    def empty(self) -> bool:
        return not (self.stages or self.settings or self.revision)


def request_in(clauses: Sequence[Clause]) -> Request:
    asked = [clause for clause in clauses if clause.mood is Mood.REQUEST and _in_our_field(clause)]
    clauses = [clause for clause in clauses if not _refuses_a_number(clause, asked)]
    refused = [clause for clause in clauses if clause.mood in (Mood.REFUSAL, Mood.EXCEPTION, Mood.DEFERRAL)]
    # 不要用 NG 法 and "not WRKY" refuse a setting and a family, and no stage.
    of_all = [one for one in refused if not one.has(Kind.FAMILY) or _families([one]) >= _families(asked)]
    # A full study is not less by what it is to stand in the place of.
    of_all = [one for one in of_all if not (one.says("in_place_of") and any(each.has(Kind.FULL) for each in asked))]
    excluded = stages_of(
        [one for one in of_all if not (one.has(Kind.SETTING) or says(one.typed.lower(), "refused_unit"))]
    )
    asked += [clause for clause in clauses if _supplies(clause, asked)]
    settings = [setting for clause in asked for setting in (*_sure(clause, asked), *_member_edits(clause))]
    stages = list(dict.fromkeys(name for clause in asked for name in _asked_for(clause)))
    # In "analyse the NAC family, only the tree", the stages say what analysis is meant.
    is_spelt_out = any(clause.has(Kind.STAGE) and not clause.has(Kind.SETTING, Kind.DATASET) for clause in asked)
    rest = [clause for clause in asked if _asks_for_the_rest(clause) and (clause.says("all_else") or not is_spelt_out)]
    full = bool(rest) or any(clause.has(Kind.FULL) for clause in asked)
    named = any(clause.has(Kind.FAMILY) for clause in clauses if clause.mood in (Mood.REQUEST, Mood.FRAGMENT))
    full = full or (named and not stages and any(clause.says("bare_start") for clause in asked))
    # Users take the two for one analysis, and neither is of use in a family's study without the other.
    both = [COLLINEARITY, SYNTENY]
    if set(both).isdisjoint(stages):
        excluded = list(dict.fromkeys(each for name in excluded for each in (both if name in both else [name])))
    if full:
        stages = [
            stage.name
            for stage in study_stages()
            if stage.name != "prepare" and (stage.name in stages or not stage.spans)
        ]
    # A change of members is for the stages of the previous run to follow.
    takers = {f"input.{given.name}": stage.name for stage in reversed(study_stages()) for given in stage.inputs}
    owners = (takers.get(setting.target, setting.owner) for setting in settings)
    fed = {f"input.{given.name}" for stage in study_stages() if stage.name in stages for given in stage.inputs}
    takers = {target: name for target, name in takers.items() if target not in fed}
    implied = [owner for owner in owners if owner not in ("", "style", "input", "prepare", IDENTIFY)]
    implied += [IDENTIFY for setting in settings if takers.get(setting.target) == IDENTIFY and not stages]
    implied += [IDENTIFY for setting in settings if takers.get(setting.target) == "prepare" and not (stages or implied)]
    stages = [name for name in dict.fromkeys([*stages, *implied]) if name not in excluded]
    revision = any(map(_revises, asked))
    if not stages and not settings:
        stages = _referred_to(clauses, asked)
    remarks = [clause for clause in clauses if clause not in asked and _is_remark(clause)]
    idle = [one for clause in clauses if clause not in remarks for one in _idle(clause)]
    few = [one for one in idle if one.kind in (Kind.GENE, Kind.GROUP) and stages[-1:] and stages[-1] in BY_MEMBER]
    left_over = [one.text for one in idle if one not in few]
    left_over += [words for clause in clauses if clause not in remarks for words in _unknown(clause)]
    # The qPCR stage always tests its groups.
    left_over = [words for words in left_over if not ("qpcr" in stages and cue("t_test").fullmatch(words.lower()))]
    if any(type(setting.value) in (int, float) for setting in settings):
        left_over = [words for words in left_over if not cue("direction").fullmatch(words.lower())]
    elif not settings:
        left_over += [found[0] for one in asked for found in cue("changes_a_number").finditer(one.text)]
    left_over += _unused_values(clauses, asked, remarks, settings)
    bare = [one for one in clauses if one.mood is Mood.FRAGMENT and one not in remarks and stages and not full]
    left_over += [one.text for clause in bare for one in clause.all(Kind.STAGE) if one.name not in (*stages, *excluded)]
    left_over += unheeded(clauses, remarks, settings)
    for one in (one for one in refused if one.has(Kind.FAMILY) and one not in remarks):
        # One run cannot leave a stage out for some of its families, nor be for whichever is not named.
        is_for_some = one not in of_all and (_families([one]) & _families(asked) or (full and one.has(Kind.STAGE)))
        left_over += [one.typed] * bool(is_for_some or not (_families(asked) or one.has(Kind.STAGE)))
    if not any(clause.has(Kind.SPECIES) for clause in asked):
        left_over += [one.typed for one in refused if one.has(Kind.SPECIES) and one not in remarks]
    wishes = [clause for clause in clauses if clause not in (*remarks, *refused)]
    left_over += [found[0] for clause in wishes for found in cue("beyond_a_request").finditer(_unset(clause))]
    is_edit = any(setting.name in ("add", "drop", "assign") for setting in settings)
    doubtful = [clause for clause in clauses if _has_doubtful_family(clause) and not (full or IDENTIFY in stages)]
    no_families = [one for clause in remarks if is_edit or clause in doubtful for one in clause.all(Kind.FAMILY)]
    left_over += [
        one.text for clause in doubtful if clause not in remarks and settings for one in clause.all(Kind.FAMILY)
    ]
    if not any(clause.has(Kind.FAMILY, Kind.GENE) for clause in asked):
        # The family that another person works on is not the order's, and may yet be meant.
        theirs = [
            one
            for c in remarks
            if c.says("a_colleague") and not c.says("hearsay", "complaint")
            for one in c.all(Kind.FAMILY)
        ]
        no_families, left_over = no_families + theirs, left_over + [one.text for one in theirs]
    noted = [
        one.typed
        for one in remarks
        if not one.is_reason
        and (_idle(one) or (_unknown(one) and not _is_a_complaint(one)) or {*stages_of([one])} - {*stages})
    ]
    if _aligns_domains(asked, settings):
        stages, settings = [IDENTIFY], []
    return Request(stages, excluded, full, settings, revision, left_over, noted, [one.text for one in few], no_families)


def _sure(clause: Clause, asked: Sequence[Clause]) -> list[Setting]:
    """Its settings, less those that not even a button may offer."""
    if says(" ".join(_unknown(clause)), "cancel"):
        return []
    given = [one for other in asked for one in other.settings]
    return [
        one
        for one in clause.settings
        if not (one.is_limit and clause.says("draws_some") and one.target == "expression.min_level")
        and all(other.value == one.value for other in given if other.target == one.target)
    ]


def _aligns_domains(asked: Sequence[Clause], settings: Sequence[Setting]) -> bool:
    """The identification does that, and no tree is asked for."""
    named = [one.text for clause in asked for one in clause.all(Kind.STAGE)]
    is_of_domains = [(one.name, one.value) for one in settings] == [("region", "domain")]
    return is_of_domains and bool(named) and all(says(text, "aligning") for text in named)


def _unset(clause: Clause) -> str:
    """Its words, but for those of its settings."""
    blank = (replace(one, text=" ") if one.kind == Kind.SETTING else one for one in clause.mentions)
    return replace(clause, mentions=tuple(blank)).typed.lower()


def _refuses_a_number(clause: Clause, asked: Sequence[Clause]) -> bool:
    """The first half of motif 不要 20 个，要 15 个 refuses no analysis."""
    owners = {one.owner for other in asked for one in other.settings if type(one.value) in (int, float)}
    if clause.mood is not Mood.REFUSAL or not owners or not (words := _unknown(clause)):
        return False
    is_of_it = all(one.kind == Kind.STAGE and one.name in owners for one in clause.mentions)
    return is_of_it and all(re.fullmatch(r"\d[\d.e-]*", word) for word in words)


def _is_a_complaint(clause: Clause) -> bool:
    return clause.mood is not Mood.QUESTION and clause.says("complaint")


def _supplies(clause: Clause, asked: Sequence[Clause]) -> bool:
    """Whether it states a setting for the order beside it: 老师说 bootstrap 要 5000 次，麻烦重新建树."""
    if not (asked and clause.settings) or clause.says("past", "complaint", "condition", "negation"):
        return False
    is_for_it = {setting.owner for setting in clause.settings} <= {*stages_of(asked), "input"}
    is_for_it = is_for_it or all(one.addressed and not one.mentions for one in asked)
    is_stated = clause.mood is Mood.STATEMENT or (clause.mood is Mood.SUPPOSITION and clause.says("hearsay"))
    return is_stated and is_for_it and not unknown_words(cue("hearsay").sub(" ", clause.text))


def _is_remark(clause: Clause) -> bool:
    """It tells or asks something, where bare words would continue a list of orders."""
    if clause.mood is not Mood.REQUEST and clause.says("aim"):
        return not clause.has(Kind.SPECIES)
    if clause.mood in (Mood.STATEMENT, Mood.FRAGMENT):
        cues = ("past", "comment", "completed", "goes_with_an_order", "oneself", "greeting", "complaint", "a_colleague")
        return clause.is_reason or clause.says(*cues)
    is_complaint = clause.mood is Mood.REFUSAL and clause.says("complaint") and not clause.has(Kind.SETTING)
    return is_complaint or clause.mood in (Mood.QUESTION, Mood.SUPPOSITION, Mood.DEFERRAL)


def _unused_values(
    clauses: Sequence[Clause], asked: Sequence[Clause], remarks: Sequence[Clause], settings: Sequence[Setting]
) -> Iterator[str]:
    """A remark may hold the value that the order lacks, and an order may give a setting twice."""
    used = {setting.target: setting.value for setting in settings}
    for clause in clauses:
        is_lost = any(
            used.get(one.target) != one.value if clause in asked else one.target not in used for one in clause.settings
        )
        has_number = clause in remarks and not (used or clause.is_reason) and clause.says("loose_number")
        # "But don't run into the next gene" refuses neither a stage nor a setting that we know.
        is_vague = clause.mood is Mood.REFUSAL and clause not in remarks and not clause.mentions
        is_vague = (
            is_vague
            and bool(asked)
            and not clause.says("all_else", "nothing_else", "second_thought")
            and not _unknown(clause)
        )
        if is_lost or has_number or is_vague:
            yield clause.typed


def _idle(clause: Clause) -> list[Mention]:
    is_edit = any(_member_edits(clause)) and clause.mood not in (Mood.STATEMENT, Mood.FRAGMENT)
    kinds = (Kind.FOREIGN, Kind.QUOTATION, *(() if is_edit else (Kind.GENE, Kind.GROUP)))
    if is_edit:
        return [one for position, one in clause.placed() if one.kind in kinds or _is_beside_the_edit(clause, position)]
    is_old_group = clause.says("instead") and not clause.has(Kind.GENE)
    return [one for one in clause.mentions if one.kind in kinds and not (is_old_group and one.kind == Kind.GROUP)]


def _is_beside_the_edit(clause: Clause, position: int) -> bool:
    """A gene that neither goes on a list nor has a verb, or a subfamily that no gene leaves for another or goes to."""
    before, mention, group = clause.text[:position], dict(clause.placed())[position], _group(clause)
    if mention.kind == Kind.GROUP:
        return not group or (mention.name != group and not says(before, "moved_from"))
    if mention.kind != Kind.GENE or Kind.GENE not in before:
        return False
    start = before.rindex(Kind.GENE) + 1
    has_a_verb = any(
        start <= one.start() < position for edit in ("drop", "add") for one in cue(edit).finditer(clause.text)
    )
    return not (cue("lists_genes").fullmatch(before, start) or (has_a_verb and not group))


def _unknown(clause: Clause) -> tuple[str, ...]:
    group = any(_member_edits(clause)) and _group(clause)
    named = rf"{{assign}}|{{assign_verb}}|(?<![a-z0-9]){re.escape(str(group).lower())}(?![a-z0-9])"
    text = cue("hearsay").sub(" ", clause.text) if clause.settings else clause.text
    return unknown_words(re.sub(expand(named), " ", text) if group else text)


def stages_of(clauses: Sequence[Clause]) -> list[str]:
    return list(dict.fromkeys(mention.name for clause in clauses for mention in clause.all(Kind.STAGE)))


def _families(clauses: Sequence[Clause]) -> set[str]:
    return {mention.name for clause in clauses for mention in clause.all(Kind.FAMILY)}


def _in_our_field(clause: Clause) -> bool:
    """Everyday words, as in "identify this bird" or "a report on the weather", need something beside them."""
    if (clause.says("result_of_stage") and not clause.has(Kind.GENE, Kind.SETTING)) or is_foreign(clause):
        return False
    if clause.plain or clause.has(Kind.GENE, Kind.SETTING) or clause.emphatic or clause.says("wish", "english_order"):
        return True
    # Unknown words after the last name may be a remark, which makes the rest a subject: 跑共线性电脑死机.
    tail = re.split(f"[{''.join(Kind)}]", clause.text)[-1]
    return is_only(tail, "filler") or not unknown_words(clause.text) or says(tail, "noun_ending")


def is_foreign(clause: Clause) -> bool:
    """Whether the clause is about something else, whatever words of ours it has."""
    special = any(not cue("everyday").fullmatch(mention.text) for mention in clause.all(Kind.STAGE))
    if special or clause.has(Kind.FAMILY, Kind.SETTING, Kind.FULL):
        return False
    if clause.says("other_field"):
        return True
    if clause.has(Kind.GENE):
        return False
    return not clause.plain and not clause.says("family_word", "member_word", "our_object")


def _referred_to(clauses: Sequence[Clause], asked: Sequence[Clause]) -> list[str]:
    """The stages that a bare order points back to: 共线性还没做，帮我做一下, "the tree looks wrong, do it again"."""
    for before, clause in pairwise(clauses):
        bare = clause in asked and clause.plain and not clause.mentions and clause.says("verb")
        if bare and (clause.emphatic or clause.says("again")) and before.mood in (Mood.STATEMENT, Mood.QUESTION):
            return [] if clause.says("carry_on") and not clause.says("again") else stages_of([before])
    return []


def _asked_for(clause: Clause) -> list[str]:
    named = [(position, mention.name) for position, mention in clause.placed() if mention.kind == Kind.STAGE]
    wanted = [
        name
        for position, name in named
        if not says(clause.text[position:], "attributive")
        and not says(clause.text[:position].strip(), "stage_as_object")
    ]
    stages = wanted or [name for _, name in named]
    # In "prepare the report" and "primers for qPCR", the one word only serves the other.
    served = {
        "prepare": bool({*stages} - {"prepare"}) and clause.says("prepares_another"),
        "qpcr": "primers" in stages and clause.says("primers_for"),
    }
    stages = [name for name in stages if not served.get(name)]
    # "Find the WRKY genes" is an identification; "find motifs in the WRKY genes" and "identify motifs" are not.
    sought = cue("search_for_members").search(clause.text)
    if sought and IDENTIFY not in stages and not clause.has(Kind.FULL) and not clause.says("tree_search"):
        before = clause.text[: sought.end()].count(Kind.STAGE)
        stages.insert(min(before, len(stages)), IDENTIFY)
    return stages


def _asks_for_the_rest(clause: Clause) -> bool:
    is_tuned = any(setting.owner not in ("input", "prepare") for setting in clause.settings)
    if clause.has(Kind.STAGE, Kind.GENE) or is_tuned or clause.says("search_verb"):
        return False
    if clause.says("as_it_is") or (clause.says("a_figure") and clause.says("alters")):
        return False
    return (
        clause.plain and not clause.has(Kind.FOREIGN) and clause.says("the_rest") and not _has_doubtful_family(clause)
    )


def _has_doubtful_family(clause: Clause) -> bool:
    """Capitals alone make no family of the PPT in 做个 PPT."""
    names = [mention.name for mention in clause.all(Kind.FAMILY)]
    is_known = all(find_family(name) or meanings(name) or pfam_accession(name) for name in names)
    return not is_known and not clause.says("family_word", "member_word") and not clause.has(Kind.SPECIES)


def _revises(clause: Clause) -> bool:
    if not clause.plain or _has_doubtful_family(clause):
        return False
    return clause.says("again") or (clause.says("change") and clause.has(Kind.FAMILY, Kind.SPECIES, Kind.DATASET))


def _member_edits(clause: Clause) -> Iterator[Setting]:
    """Each gene goes with the verb before it or, as in 把 AtSPL7 去掉, with the one after it."""
    genes = [(position, mention.name) for position, mention in clause.placed() if mention.kind == Kind.GENE]
    family = {position for position, mention in clause.placed() if mention.name == IDENTIFY}
    text = "".join("族" if position in family else letter for position, letter in enumerate(clause.text))
    if not genes or clause.says("keep_only") or (says(text, "in_a_figure") and not _group(clause)):
        return
    if group := _group(clause):
        yield from (Setting(f"{PHYLOGENY}.assign", f"{gene}={group}") for _, gene in genes)
        return
    # 不想算进来 holds a verb of adding, and drops.
    texts = {"drop": text, "add": cue("drop").sub(lambda found: " " * len(found[0]), text)}
    verbs = sorted((match.start(), edit) for edit, own in texts.items() for match in cue(edit).finditer(own))
    for position, gene in genes if verbs else ():
        before = [edit for start, edit in verbs if start < position]
        after = [edit for start, edit in verbs if start > position]
        fronted = after and (verbs[0][0] > genes[0][0] or re.search("[把将][^去删加]*$", text[:position]))
        yield Setting(f"{IDENTIFY}.{after[0] if fronted or not before else before[-1]}", gene)


def _group(clause: Clause) -> str | None:
    if not says(clause.text, "assign_verb"):
        return None
    match = re.search(expand("{assign} ?([a-z0-9][a-z0-9-]{0,15}|{family})|{towards}(?: the)? ?({group})"), clause.text)
    if not match or says(match[0], "member_word") or says(match[1] or "", "family_word"):
        return None
    placed = dict(clause.placed())
    if match[2]:
        return placed[match.start(2)].name
    # 加到 WRKY 家族里 moves nothing between subfamilies.
    if match[1] == Kind.FAMILY:
        return None if clause.says("add") else placed[match.start(1)].text
    return group_name(match[1])
