"""What the names of samples and groups say: replicates, times, and which is the control."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

_UNTREATED = re.compile(r"(?<![a-z])(?:control|ctrl|ctl|con|ck|mock|untreated|calibrator)(?![a-z])|对照|未处理")
_WILD_TYPE = re.compile(r"(?<![a-z])(?:wt|wild.?type|col.?0)(?![a-z])|野生型")
_CONTROL = re.compile(f"{_UNTREATED.pattern}|{_WILD_TYPE.pattern}")
_HOURS = {"min": 1 / 60, "分钟": 1 / 60, "h": 1, "小时": 1, "d": 24, "天": 24, "w": 168, "周": 168}
_TIME = re.compile(
    r"(?<![\d.])(\d+(?:\.\d+)?) ?(min(?:ute)?s?|h(?:ours?|rs?|p[it])?|d(?:ays?|[pa][aifgpt])?|weeks?|分钟|小时|天|周)"
    r"(?![a-z\d])",
    re.IGNORECASE,
)
_MARKED = re.compile(r"(.+?)(?:[ _.#-]*(?:(?:bio)?rep(?:licate)?|重复)[ _.-]?|[ _.#-]+[rR]?)(\d\d?)", re.IGNORECASE)
_JOINED = re.compile(r"(.*\D)(\d)")
_MOST_REPLICATES = 12


class Moment(NamedTuple):
    """`NaCl 6h` is the series `NaCl` at the time `6h`."""

    series: str
    time: str
    hours: float


def plain(name: str) -> str:
    """Without the case and punctuation in which people differ. A final sign tells `Fe+` from `Fe-`."""
    return re.sub(r"[\s_]+|(?<=\w)-(?=\w)|\.(?!\d)|(?<!\d)\.", "", normalize("NFKC", name).casefold())


def named(wanted: str, names: Iterable[str]) -> str | None:
    listed = list(names)
    alike = [name for name in listed if plain(name) == plain(wanted)]
    return wanted if wanted in listed else alike[0] if len(alike) == 1 else None


def moment_of(group: str) -> Moment | None:
    found = list(_TIME.finditer(group))
    if len(found) != 1:
        return None
    time = found[0]
    series = " ".join(filter(None, (part.strip(" _-.,") for part in (group[: time.start()], group[time.end() :]))))
    hours = next(hours for unit, hours in _HOURS.items() if time[2].lower().startswith(unit))
    return Moment(series, time[0], float(time[1]) * hours)


def usual_controls(names: Iterable[str]) -> list[str]:
    """Those that are named as controls are. `WT mock` says so twice, and goes before `WT salt`."""
    marks = {name: len(_CONTROL.findall(name.casefold())) for name in names}
    most = max(marks.values(), default=0)
    marked = [name for name, count in marks.items() if count == most > 0]
    return [name for name in marked if _CONTROL.fullmatch(name.casefold())] or marked


def controls_named(groups: Sequence[str], name: str) -> dict[str, str]:
    """For each group, the one that it is compared with. Empty if the name fits none.

    `name` is a group; a series, whose nearest time is the control; a time, at which each series starts; or the word by
    which `leaf_mock` and `root_mock` are the controls of their organs.
    """
    if one := named(name, groups):
        return dict.fromkeys(groups, one)
    moments = {group: moment for group in groups if (moment := moment_of(group))}
    by_time = {moment.hours: group for group, moment in moments.items() if plain(moment.series) == plain(name)}
    by_series = {moment.series: group for group, moment in moments.items() if plain(moment.time) == plain(name)}
    if by_time:
        hours = {group: moments[group].hours if group in moments else 0 for group in groups}
        return {group: by_time[min(sorted(by_time), key=lambda one: abs(one - hours[group]))] for group in groups}
    if by_series:
        first = next(iter(by_series.values()))
        return {group: by_series.get(moments[group].series, first) if group in moments else first for group in groups}
    rests = {group: _words(group) - _words(name) for group in groups if set() < _words(name) < _words(group)}
    fitting = {group: [one for one, rest in rests.items() if rest <= _words(group)] for group in groups}
    return {group: own[0] for group, own in fitting.items()} if all(len(own) == 1 for own in fitting.values()) else {}


def controls_by_name(groups: Sequence[str]) -> dict[str, str]:
    """As `controls_named`, where the groups' own names tell which are the controls."""
    moments = [moment for group in groups if (moment := moment_of(group))]
    series = usual_controls(dict.fromkeys(moment.series if (moment := moment_of(one)) else one for one in groups))
    words = {word for one in series for word in _CONTROL.findall(one.casefold())}
    names = next((own for own in (series, words) if len(own) == 1), ())
    found = (controls_named(groups, name) for name in (*names, *(one.time for one in moments if one.hours == 0)))
    return next(filter(None, found), {})


def controls_within_genotypes(groups: Sequence[str]) -> dict[str, str]:
    """`mutant_salt` is compared with `mutant_mock`, and that with `WT_mock`, so that each differs in one factor.

    Empty unless the names tell both a wild type and an untreated group.
    """
    untreated, wild = (set(words.findall(" ".join(groups).casefold())) for words in (_UNTREATED, _WILD_TYPE))
    if len(untreated) != 1 or len(wild) != 1:
        return {}
    by_treatment = controls_named(groups, untreated.pop())
    by_genotype = controls_named(list(dict.fromkeys(by_treatment.values())), wild.pop())
    return by_treatment | by_genotype if by_genotype else {}


def at_other_times(controls: Mapping[str, str]) -> list[str]:
    """The groups whose control was sampled at another time, and not at the start of the experiment."""
    pairs = ((group, moment_of(group), moment_of(control)) for group, control in controls.items())
    return [
        group
        for group, own, other in pairs
        if own and other and own.series != other.series and other.hours not in (0, own.hours)
    ]


def _words(name: str) -> set[str]:
    return {plain(word) for word in re.split(r"[\s_]+|(?<=\w)-(?=\w)", name) if word}


def replicate_stems(samples: Sequence[str], *, joined: bool) -> dict[str, str]:
    """The group of each sample, if all are named like `CK_1`, `CK_2`, `salt_1`; or, if `joined`, like `CK1`.

    `day 1`, `day 2` have one stem, and `salt_1`, `salt_6` no run of numbers: neither are replicates.
    """
    for pattern in (_MARKED, _JOINED) if joined else (_MARKED,):
        parts = [found for sample in samples if (found := pattern.fullmatch(sample))]
        numbers = defaultdict(set)
        for part in parts:
            numbers[part[1]].add(int(part[2]))
        most = max(map(len, numbers.values()), default=0)
        is_run = set().union(*numbers.values()) == set(range(1, most + 1))
        if len(parts) == len(samples) and len(numbers) > 1 and 1 < most <= _MOST_REPLICATES and is_run:
            return {part[0]: part[1] for part in parts}
    return {}
