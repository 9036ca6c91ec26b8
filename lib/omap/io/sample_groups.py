"""A table that says which samples are replicates of one another."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, filterfalse
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from omap.algorithms.conditions import moment_of
from omap.core.errors import InputError
from omap.core.messages import some
from omap.io.head import Fit, Head
from omap.io.tables import read_rows

_GROUP_TITLE = re.compile(r"group|condition|组", re.IGNORECASE)
_BATCH_TITLE = re.compile(
    r"(?:[a-z]+[ _.])?(?:batch|block|pair|subject|individual)(?:[ _.]?(?:id|no\.?|number))?"
    r"|.{0,4}批[次号]?|区组|配对|个体",
    re.IGNORECASE,
)
_REPEAT_TITLE = re.compile(rf"(?:bio\w*[ _]?)?rep(?:licate)?s?\b|(?:生物学)?重复|{_BATCH_TITLE.pattern}", re.IGNORECASE)
_NO_LEVEL = ("", "NA", "-")
# Samples that differ in one of these are no replicates of one another. The first two give a bare number its unit.
_FACTOR_TITLE = re.compile(
    r"(?:(?P<h>hours?|hrs?|hp[it]|time[ _]?\(?h\)?|小时)|(?P<d>days?|d[ap][aifgpt]|time[ _]?\(?d\)?|天数?)"
    r"|(?:[a-z]+[ _.])?time[ _.-]?(?:points?)?|treatments?|conditions?|stress|(?:tissue|organ)s?(?:[ _.]type)?"
    r"|genotypes?|cultivars?|variety|ecotypes?"
    r"|(?:developmental[ _])?stages?|age|doses?|concentrations?|temperature"
    r"|(?:处理|取样)?时间点?|处理|条件|组织|器官|部位|基因型|品种|(?:发育)?时期|剂量|浓度|温度) ?(?:[(（].*)?",
    re.IGNORECASE,
)


class Sheet(NamedTuple):
    # By row: the sample as it is written, and its place among the known ones.
    names: list[str]
    places: list[int | None]
    # The title and the cells of each other column.
    columns: list[tuple[str, list[str]]]


def read_sheet(path: Path, samples: Sequence[str]) -> Sheet:
    rows = read_rows(path, least_columns=2)
    exact = {sample: place for place, sample in enumerate(samples)}
    loose = Counter(map(_loosely, samples))
    places = {_loosely(sample): place for sample, place in exact.items() if loose[_loosely(sample)] == 1}

    def place_of(cell: str) -> int | None:
        return exact.get(cell, places.get(_loosely(cell)))

    table = [row for row in rows if sum(map(bool, row)) > 1]
    width = max(map(len, table), default=0)
    columns = [[row[column] if column < len(row) else "" for row in table] for column in range(width)]
    names = max(columns, key=lambda cells: len(set(map(place_of, cells)) - {None}), default=[])
    first = next((number for number, cell in enumerate(names) if place_of(cell) is not None), None)
    if first is None:
        raise InputError("expression.no_groups", found=some(chain.from_iterable(rows)), samples=some(samples))
    others = [cells for cells in columns if cells is not names and any(cells[first:])]
    titled = [(cells[first - 1] if first else "", cells[first:]) for cells in others]
    return Sheet(names[first:], list(map(place_of, names[first:])), titled)


def groups_in(sheet: Sheet) -> tuple[dict[str, list[int]], list[str]]:
    """The places of each group's samples, in the table's order, and the names that are no sample's."""
    group_of: dict[int, str] = {}
    unknown = []
    for name, place, group in zip(sheet.names, sheet.places, _labels(sheet.columns), strict=True):
        if place is None:
            unknown.append(name)
        elif group and group_of.setdefault(place, group) != group:
            raise InputError("expression.two_groups", sample=name[:60], groups=some([group_of[place], group]))
    groups = defaultdict(list)
    for place, group in group_of.items():
        groups[group].append(place)
    return dict(groups), unknown


def batches_in(sheet: Sheet, kept: Sequence[int]) -> tuple[str, dict[str, list[int]]]:
    """The title of the first column that gives all `kept` samples a batch, and the places in `kept` of each batch."""
    for title, cells in (column for column in sheet.columns if _BATCH_TITLE.fullmatch(column[0])):
        batch_of = dict(zip(sheet.places, _levels(title, cells), strict=True))
        batches = defaultdict(list)
        for number, place in enumerate(kept):
            batches[batch_of[place]].append(number)
        if 1 < len(batches) < len(kept) and batches.keys().isdisjoint(_NO_LEVEL):
            return title, dict(batches)
    return "", {}


def _labels(columns: Sequence[tuple[str, list[str]]]) -> list[str]:
    """Each row's group, from the columns' titles and cells. A factor that divides a group joins its name: `mock_2h`."""
    cells_of = [(title, _levels(title, cells)) for title, cells in columns]
    titled = (cells for title, cells in cells_of if _GROUP_TITLE.search(title))
    varied = (cells for title, cells in cells_of if len(set(cells)) > 1 and not _REPEAT_TITLE.match(title))
    labels = next(chain(titled, filterfalse(_counts_rows, varied)), cells_of[0][1])
    for levels in (cells for title, cells in cells_of if _FACTOR_TITLE.fullmatch(title) or _are_times(cells)):
        pairs = zip(labels, levels, strict=True)
        divided = [f"{label}_{level}" if label and level not in _NO_LEVEL else label for label, level in pairs]
        labels = divided if len(set(divided)) > len(set(labels)) else labels
    return labels


def _levels(title: str, cells: Sequence[str]) -> list[str]:
    """The cells, each as it was first spelt."""
    spellings: dict[str, str] = {}
    cells = [spellings.setdefault(normalize("NFKC", cell).casefold().rstrip(".。,;"), cell) for cell in cells]
    unit = (found := _FACTOR_TITLE.fullmatch(title)) and found.lastgroup
    return [cell + unit if unit and re.fullmatch(r"[\d.]+", cell) else cell for cell in cells]


def _are_times(cells: Sequence[str]) -> bool:
    """And nothing else: a file's name may hold a time too."""
    return all(one and not one.series for one in (moment_of(cell) for cell in cells if cell not in _NO_LEVEL))


def _counts_rows(cells: Sequence[str]) -> bool:
    return all(map(str.isdecimal, cells)) and len(set(cells)) == len(cells)


def _loosely(name: str) -> str:
    """R and spreadsheets change the case and punctuation of titles."""
    return re.sub(r"[\W_]+", "_", name.casefold())


def looks_like_sample_groups(head: Head) -> Fit:
    """By its titles, or by samples that are named after their groups, as `root_1` is after `root`."""
    rows = [row for row in head.rows if len(row) > 1]
    named = sum(any(_loosely(cell) in _loosely(row[0]) for cell in row[1:] if cell[:1].isalpha()) for row in rows)
    if len(rows) > 1 and named >= 0.8 * (len(rows) - 1) and len({row[1] for row in rows}) < len(rows):
        return Fit.TITLES
    return head.titled(
        r"(?:sample|library|run)s?[ _.]?(?:id|name)?|样[本品](?:名称?|编号)?",
        r".*(?:group|condition|treatment|tissue|组|处理|条件).*",
    )


def other_factors(sheet: Sheet, groups: Mapping[str, Sequence[int]]) -> list[str]:
    """The titles of further columns, such as a batch, that part a group's samples into classes."""
    group_of = {place: group for group, places in groups.items() for place in places}
    titles = []
    for title, cells in sheet.columns:
        rows = zip(sheet.places, _levels(title, cells), strict=True)
        classes = Counter((group_of[place], cell) for place, cell in rows if place in group_of)
        if len(classes) > len(groups) and (max(classes.values()) > 1 or _BATCH_TITLE.fullmatch(title)):
            titles.append(title)
    return titles
