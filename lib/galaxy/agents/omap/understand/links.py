"""The names of an order are taken for a list, all of which is wanted. These are the words between them that say no."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from galaxy.agents.omap.understand.clause import Clause, Mood
from galaxy.agents.omap.understand.cues import Kind, cue, says
from galaxy.agents.omap.understand.mentions import COLLINEARITY, SYNTENY, Mention, Setting

_WORK = (Kind.STAGE, Kind.FULL, Kind.SETTING)


def unheeded(clauses: Sequence[Clause], remarks: Sequence[Clause], settings: Sequence[Setting]) -> Iterator[str]:
    """The words that would be read as their opposite, or as more than they ask for."""
    asked = [one for one in clauses if one.mood is Mood.REQUEST]
    added, dropped = ({one.value for one in settings if one.name == name} for name in ("add", "drop"))
    yield from map(str, added & dropped)
    # "Same for NAC but the tree" does not leave the tree out.
    is_of_all = any(one.has(Kind.FULL) or one.says("all_else", "the_rest") for one in asked)
    for place, clause in enumerate(clauses):
        earlier = [one for one in clauses[:place] if one.mentions and one in asked]
        is_wished = clause not in remarks and clause.mood is not Mood.REFUSAL
        if (
            (clause.mentions and (clause.says("turns_it_round") or (is_wished and clause.says("no_list"))))
            or (is_wished and (added or dropped) and clause.says("other_genes"))
            or (clause.mood is Mood.EXCEPTION and clause.text.startswith("but ") and not is_of_all)
            or (earlier and clause.says("takes_back") and any(one.mentions for one in clauses[place:]))
            or (clause in asked and (_is_all_of_a_stage(clause) or any(_narrows(clause, one) for one in earlier)))
        ):
            yield clause.typed
    stages = [(clause, *placed) for clause in asked for placed in clause.placed() if placed[1].kind == Kind.STAGE]
    owners = {one.owner for one in settings}
    owners |= {SYNTENY} if COLLINEARITY in owners else set()
    if settings or len({one.name for *_, one in stages}) > 1 or any(one.has(Kind.FULL) for one in asked):
        yield from (one.text for clause, at, one in stages if one.name not in owners and _is_only_tuned(clause, at))


def _narrows(clause: Clause, earlier: Clause) -> bool:
    """Of "SPL and NAC, but only SPL for now"."""
    names = [[{one.name for one in each.all(kind)} for each in (clause, earlier)] for kind in (Kind.STAGE, Kind.FAMILY)]
    is_within = all(own <= all_ or not all_ for own, all_ in names) and any(own and own < all_ for own, all_ in names)
    is_within |= earlier.has(Kind.FULL) and clause.has(Kind.STAGE) and not clause.has(Kind.FAMILY)
    return is_within and clause.says("only") and not clause.settings


def _is_all_of_a_stage(clause: Clause) -> bool:
    """In "all steps of the tree" and "everything after it", the stage says how much of the full study is meant."""
    pairs = pairwise((at, one.kind) for at, one in clause.placed() if one.kind in _WORK)
    links = [
        _with_nouns_blank(clause)[start:end]
        for (start, one), (end, then) in pairs
        if {one, then} == {Kind.FULL, Kind.STAGE}
    ]
    return not (clause.settings or all(says(link, "joins_stages") for link in links))


def _is_only_tuned(clause: Clause, position: int) -> bool:
    """Whether the verb of this stage is one of changing or keeping, which asks for no run as it is."""
    is_given = any(one.owner in ("input", "style", "") for one in clause.settings)
    if is_given or clause.has(Kind.GENE, Kind.DATASET, Kind.SPECIES) or clause.says("keep_only"):
        return False
    text = _with_nouns_blank(clause)
    verbs = sorted((found.start(), name == "tunes") for name in ("verb", "tunes") for found in cue(name).finditer(text))
    before = [tunes for start, tunes in verbs if start < position]
    return (before[-1] if before else verbs[0][1]) if verbs else says(clause.typed.lower(), "tunes")


def _with_nouns_blank(clause: Clause) -> str:
    """The 分析 of 启动子分析 is no verb."""
    return clause.text.replace(f"{Kind.STAGE}分析", f"{Kind.STAGE}  ")


def stages_by_family(clauses: Sequence[Clause], families: Sequence[str]) -> dict[str, list[str]] | None:
    """Of "the tree for SPL and the promoters for WRKY". Empty if they share all, and None if no one request fits."""
    asked = [one for one in clauses if one.mood is Mood.REQUEST and (one.has(Kind.FAMILY) or not one.says("for_each"))]
    if any(one.says("for_one_of_them") for one in asked):
        return None
    runs = [
        [list(run) for _, run in groupby(named, lambda one: one.kind in _WORK)]
        for clause in asked
        if (named := [one for one in clause.mentions if one.kind in _WORK or one.name in families])
    ]
    lists, works = (
        [_names(run) for own in runs for run in own if (run[0].kind in _WORK) == is_work] for is_work in (False, True)
    )
    if any(all(one == then for one, then in pairwise(each)) for each in (lists, works)):
        return {}
    own: dict[str, set[str | Setting]] = {name: set() for name in families}
    last: set[str | Setting] = set()
    for parts in runs:
        size = 2 if parts[3:] else 3
        for start in range(0, len(parts), size):
            names = _names([one for run in parts[start : start + size] for one in run])
            # Work with no family goes on from the one before, but at either end it may be for all.
            last = names & {*families} or (last if parts is not runs[-1] else set())
            if not last or not names - last or Kind.FULL in names:
                return None
            for family in last:
                own[str(family)] |= names - last
    settings = {one for names in own.values() for one in names if isinstance(one, Setting)}
    if any(one.owner in names and one not in names for one in settings for names in own.values()):
        return None
    return {family: sorted(one for one in names if isinstance(one, str)) for family, names in own.items()}


def _names(mentions: Sequence[Mention]) -> set[str | Setting]:
    settings = [setting for one in mentions for setting in one.settings]
    names = [one.name or one.kind for one in mentions if one.kind != Kind.SETTING]
    return {*names, *settings, *(one.owner for one in settings)}
