"""Ct values, long or wide, as a list of wells."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from unicodedata import normalize

from omap.algorithms.conditions import plain, replicate_stems
from omap.core.errors import InputError
from omap.core.messages import some
from omap.io.head import Head
from omap.io.tables import is_number
from omap.stages.qpcr.sheets import Plan, Sheet, read_plan, read_sheets
from omap.stages.qpcr.titles import heads_ct, looks_like_plate_plan, role_of, says_no_ct, well_of, without_ct

# No product is seen before the first cycles, and no run is longer. Programs write 0, -1 or 999 for no product.
_FIRST_CYCLE, _LAST_CYCLE, _NO_PRODUCT = 3, 60, (0, -1, 99, 100, 999)
_BLANK = re.compile(r"(?:ntc|nrt|no.?rt|-rt|neg(?:ative)?.?c(?:on)?tro?l|blank|(?:dd)?h2o|空白|阴性对照)(?:\W?\d+)?")
_LABELS = ("gene", "sample", "group", "time", "biological", "replicate")
_SUMMARY = r"mean|average|avg|sd|sem|stdev|平均值?|均值|标准[差误]"


@dataclass(kw_only=True)
class Well:
    gene: str
    # None where nothing was amplified.
    ct: float | None
    sample: str = ""
    group: str = ""
    # The number of its biological replicate, and of a replicate whose kind the table does not say.
    biological: str = ""
    replicate: str = ""
    is_technical: bool = False
    # `unknown`, `standard` or `blank`.
    task: str = "unknown"
    quantity: float | None = None
    efficiency: str = ""
    plate: str = ""
    # The table's row, where one row holds several wells of a gene.
    row: int | None = None


@dataclass
class Reading:
    wells: list[Well] = field(default_factory=list)
    stated: dict[str, str] = field(default_factory=dict)
    # What was left out, by the code of its warning.
    left_out: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


def read_wells(paths: Sequence[Path], plan_paths: Sequence[Path], is_reference: Callable[[str], bool]) -> Reading:
    """Plans go with the plates in their order."""
    misplaced = [path for path in paths if paths[1:] and looks_like_plate_plan(Head.of(path))]
    plans = [read_plan(path) for path in (*plan_paths, *misplaced)]
    plates = [path for path in paths if path not in misplaced]
    if plans and len(plans) != len(plates):
        raise InputError("qpcr.plans_differ", plans=len(plans), plates=len(plates))
    reading = Reading()
    for number, path in enumerate(plates):
        sheets = read_sheets(path)
        tables = [sheet for sheet in sheets if any(map(heads_ct, sheet.rows[:5]))]
        # An instrument's other sheets repeat its results.
        tables = [sheet for sheet in tables if sheet.name == "Results"] or tables
        tables = tables or [sheet for sheet in sheets if _first_of_data(sheet.rows)]
        if not tables:
            raise InputError("qpcr.no_table", file=path.name, start=some(sheets[0].rows[0], 8))
        reading.left_out["sheets"] += [sheet.name for sheet in sheets if sheet not in tables]
        for sheet in tables:
            reading.stated |= sheet.stated
            table = _Table(sheet, plans[number] if plans else {}, reading.left_out)
            reading.wells += table.wells(f"{number} {sheet.name}", is_reference)
    for name in ("gene", "sample", "group"):
        spellings: dict[str, str] = {}
        for well in reading.wells:
            text = getattr(well, name)
            key = plain(text) if name == "gene" else normalize("NFKC", text).casefold().rstrip(".。")
            setattr(well, name, spellings.setdefault(key, text))
    return reading


def _number(cell: str) -> float | None:
    cell = normalize("NFKC", cell)
    return float(cell.replace(",", ".")) if is_number(cell) else None


def _is_cycle(cell: str) -> bool:
    return _FIRST_CYCLE < (_number(cell) or 0) <= _LAST_CYCLE


def _first_of_data(rows: list[list[str]]) -> int:
    """0 if there are no Ct values below a header."""
    for number, row in enumerate(rows[:20]):
        is_header = number == 0 or role_of(row[0]) in _LABELS
        if not is_header and any(_is_cycle(cell) or cell.lower().startswith("undet") for cell in row[1:]):
            return number
    return 0


class _Table:
    def __init__(self, sheet: Sheet, plan: Plan, left_out: defaultdict[str, list[str]]) -> None:
        self.name, self.left_out = sheet.name, left_out
        rows = sheet.rows
        first = next((n + 1 for n, row in enumerate(rows[:5]) if heads_ct(row)), 0) or _first_of_data(rows)
        self.titles = _titles(rows[:first], rows[first] if rows[first:] else [])
        body = [row for row in rows[first:] if row != rows[first - 1]]
        width = len(self.titles)
        for row in (row for row in body if any(row[width:])):
            raise InputError("qpcr.ragged_row", row=some(row, 4), cells=len(row), titles=width)
        self.rows = [row[:width] + [""] * (width - len(row)) for row in body]
        self.roles = [role_of(title) for title in self.titles]
        self.is_export = bool(plan or {"well", "task"} & set(self.roles))
        if plan:
            self._name_wells(plan)
        if not self.is_export:
            self._tidy()

    def columns(self, *roles: str) -> list[int]:
        return [place for place, role in enumerate(self.roles) if role in roles]

    def cell(self, row: list[str], role: str) -> str:
        return next(filter(None, (row[place] for place in self.columns(role))), "")

    def _position(self, row: list[str]) -> str:
        return next(filter(None, (well_of(row[place]) for place in self.columns("well"))), "")

    def _name_wells(self, plan: Plan) -> None:
        """The plan's names replace the instrument's, such as `Sample 1`."""
        titles = list(dict.fromkeys(title for cells in plan.values() for title in cells))
        positions = [self._position(row) for row in self.rows]
        if not set(positions) & set(plan):
            raise InputError("qpcr.plan_differs", wells=some(filter(None, positions)), planned=some(plan))
        self.left_out["unmeasured"] += [well for well in plan if well not in positions]
        for row, position in zip(self.rows, positions, strict=True):
            row += [plan.get(position, {}).get(title, "") for title in titles]
        added = [role_of(title) for title in titles]
        self.roles = ["derived" if role in (*_LABELS, *added) else role for role in self.roles] + added
        self.titles = [*self.titles, *titles]

    def _tidy(self) -> None:
        """Names what people leave untitled, drops their means, and fills merged cells down."""
        texts = [place for place in self.columns("") if not self._holds_cycles(place)]
        if texts and not self.columns("sample", "group", "time") and (texts[0] == 0 or self.columns("ct")):
            self.roles[texts[0]] = "sample"
        labels = self.columns(*_LABELS, "technical")
        sums = [row for row in self.rows if any(re.fullmatch(_SUMMARY, row[place], re.I) for place in labels)]
        self.left_out["rows"] += [" ".join(filter(None, row[:3])) for row in sums]
        self.rows = [row for row in self.rows if row not in sums]
        for above, row in zip(self.rows, self.rows[1:], strict=False):
            for place in self.columns(*_LABELS):
                row[place] = row[place] or above[place]

    def _holds_cycles(self, place: int) -> bool:
        cells = [row[place] for row in self.rows if row[place]]
        numbers = [cell for cell in cells if not says_no_ct(cell)]
        return bool(cells) and sum(map(_is_cycle, numbers)) >= 0.5 * len(numbers)

    def _values(self, is_reference: Callable[[str], bool]) -> dict[int, dict[str, str]]:
        """The columns of Ct values, each with what its title says of its wells."""
        cts = self.columns("ct") or self.columns("mean_ct")
        others = [place for place in self.columns("", "repeat") if self.titles[place] and self._holds_cycles(place)]
        titles = {place: without_ct(self.titles[place]) for place in others}
        if not cts and not self.columns("gene") and not any(map(is_reference, titles.values())):
            for place in self.columns("sample")[:1]:
                self.roles[place] = "gene" if any(is_reference(row[place]) for row in self.rows) else "sample"
        references = {place: {"gene": "reference"} for place in self.columns("reference_ct")}
        if not self.columns("gene"):
            if cts and (self.is_export or not (references or others)):
                raise InputError("qpcr.no_genes", file=self.name)
            stems = replicate_stems(list(dict.fromkeys(titles.values())), joined=False)
            genes = {place: {"gene": stems.get(title, title)} for place, title in titles.items()}
            return {place: {"gene": "target"} for place in cts} | references | genes
        if cts:
            beside = {place: {"gene": title} for place, title in titles.items() if is_reference(title)}
            return {place: {} for place in cts} | ({} if self.is_export else references | beside)
        if not self.columns("sample", "group", "time"):
            return {place: {"sample": title} for place, title in titles.items()}
        repeats = {place: title for place, title in titles.items() if self.roles[place] or title.isdecimal()}
        if len(repeats) < len(titles):
            return {place: {"suffix": title} for place, title in titles.items()}
        return {place: {"biological": t} if re.match("(?i)bio|生物", t) else {} for place, t in repeats.items()}

    def wells(self, plate: str, is_reference: Callable[[str], bool]) -> Iterator[Well]:
        values = self._values(is_reference)
        if not values or not self.rows:
            raise InputError("qpcr.no_table", file=self.name, start=some(self.titles, 8))
        if not self.is_export:
            unused = (place for place in self.columns("", "derived", "repeat", "mean_ct") if place not in values)
            self.left_out["columns"] += [self.titles[place] or f"#{place + 1}" for place in unused]
        for number, row in enumerate(self.rows):
            where = self._position(row) or " ".join(filter(None, row[:3]))
            omit, include = self.cell(row, "omit").lower(), self.cell(row, "include").lower()
            if omit in ("true", "yes", "1", "是") or include in ("false", "no", "0"):
                self.left_out["omitted"].append(where)
                continue
            # A reference beside each target belongs to that target's rows.
            own = f"{plate} {self.cell(row, 'plate')}"
            own += self.cell(row, "gene") if any("gene" in said for said in values.values()) else ""
            repeats = Counter(str(said) for said in values.values())
            for place, said in values.items():
                well = self._well(row, said, own)
                well.row = number if repeats[str(said)] > 1 else None
                if not (well.gene and (well.sample or well.group or well.task != "unknown")):
                    self.left_out["unnamed"] += [where] if _is_cycle(row[place]) else []
                elif row[place] or self.is_export:
                    well.ct = _ct(row[place], well)
                    yield well

    def _well(self, row: list[str], said: dict[str, str], plate: str) -> Well:
        parts = [row[place] for place in self.columns("group")]
        times = [_timed(row[place], self.titles[place]) for place in self.columns("time")]
        sample = " ".join(filter(None, (said.get("sample") or self.cell(row, "sample"), said.get("suffix"))))
        group = " ".join(filter(None, (*parts, *times)))
        is_timed_treatment = any(times) and not any(parts) and sample and not self._samples_are_of_one_time
        if (said.get("suffix") and group) or is_timed_treatment:
            sample, group = f"{group} {sample}", ""
        task = self.cell(row, "task").casefold()
        is_blank = any(_BLANK.fullmatch(text.casefold()) for text in (task, sample, group))
        return Well(
            gene=said.get("gene") or self.cell(row, "gene"),
            ct=None,
            sample=sample,
            group=group,
            biological=said.get("biological") or self.cell(row, "biological"),
            replicate=self.cell(row, "replicate"),
            is_technical=bool(self.columns("technical")),
            task="blank" if is_blank else "standard" if task.startswith(("std", "standard", "标准")) else "unknown",
            quantity=_number(self.cell(row, "quantity")),
            efficiency="" if "gene" in said else self.cell(row, "efficiency"),
            plate=plate,
        )

    @cached_property
    def _samples_are_of_one_time(self) -> bool:
        """Otherwise the column of samples holds treatments, each at several times."""
        pairs = {(self.cell(row, "sample"), self.cell(row, "time")) for row in self.rows}
        samples = {sample for sample, _ in pairs}
        return len(pairs) == len(samples) or all(re.fullmatch(r"(?i)(?:r|rep|s)?\W?\d+", name) for name in samples)


def _timed(cell: str, title: str) -> str:
    """`6 h` for a `6` under `Time (h)`."""
    unit = re.search(r"(?i)(?<![a-z])(min|h|d)(?:ours?|ays?|pi)?(?![a-z])", title)
    return f"{cell} {unit[1].lower()}" if unit and is_number(cell) else cell


def _ct(cell: str, well: Well) -> float | None:
    number = _number(cell)
    if says_no_ct(cell) or number in _NO_PRODUCT:
        return None
    if not _is_cycle(cell):
        raise InputError("qpcr.not_a_ct", value=cell[:60], gene=well.gene[:60], sample=(well.sample or well.group)[:60])
    return number


def _titles(above: list[list[str]], first: list[str]) -> list[str]:
    """The header. Genes or groups may stand in merged cells, alone or above the numbers of their replicates."""
    header = above[-1]
    # R leaves the column of row names without a title.
    if len(first) == len(header) + 1 and first[-1] and not _is_cycle(first[0]) and not role_of(header[0]):
        header = ["", *header]
    repeats = [title.isdecimal() or role_of(title) in ("ct", "repeat") for title in header]
    upper = (above[-2] if above[1:] else []) + [""] * len(header)
    if len({upper[place] for place, repeat in enumerate(repeats) if repeat} - {""}) > 1:
        tier: Iterator[str] = accumulate(upper, lambda left, cell: cell or left)
        header = [top if repeat else title or top for top, title, repeat in zip(tier, header, repeats, strict=False)]
    cycles = [_is_cycle(cell) or bool(cell and says_no_ct(cell)) for cell in first] + [False] * len(header)
    header = header + [""] * (max((n + 1 for n, cell in enumerate(first) if cell), default=0) - len(header))
    for place in range(1, len(header)):
        header[place] = header[place] or (header[place - 1] if cycles[place] and cycles[place - 1] else "")
    return header
