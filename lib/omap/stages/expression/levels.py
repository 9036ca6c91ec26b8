"""Expression levels of a family: which rows are its members', and how the levels are made comparable."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import e, log2

import numpy as np
from scipy.cluster.hierarchy import linkage

from omap.core.errors import InputError
from omap.core.ids import IdIndex, loci_of, locus_of, same_locus, same_record, shape_of
from omap.core.model import Member
from omap.stages.expression.result import Heatmap, Profile, Status

# With fewer rows, a matrix says too little about its own scale and its replicates.
WHOLE_MATRIX = 200
# A log2 level of 25 is 33 million; a whole transcriptome on a linear scale always has genes above 25.
_HIGHEST_LOG = 25
# No family's members reach a million, and no linear transcriptome stays below 25, whatever its titles say.
_HIGHEST_MEMBER_LOG, _TRANSCRIPTOME = 20, 2000
BASES = {"log2": 2, "log10": 10, "ln": e}
# Fewer genes outside the family do not show how deeply a sample was sequenced.
_FEWEST_FOR_DEPTH = 10


def rows_of(members: Sequence[Member], labels: Sequence[str]) -> dict[str, list[int]]:
    """The rows of each member that has any, by gene id: the gene's own, or else those of its transcripts."""
    index = IdIndex(member.gene for member in members)
    by_name = {member.name.casefold(): member.gene for member in members}

    def matched(names: Mapping[int, str]) -> dict[str, list[int]]:
        isoforms = loci_of(set(names.values()))
        own, transcripts = defaultdict(list), defaultdict(list)
        for row, label in names.items():
            gene = index.find(label) or by_name.get(label.casefold())
            if gene is None:
                continue
            record, known = same_record(label), map(same_record, (gene.protein_id, *gene.aliases))
            if record == same_record(gene.gene_id):
                own[gene.gene_id].append(row)
            # A suffix that numbers the genes of a scaffold makes another gene, not an isoform.
            elif label in isoforms or not locus_of(label) or record in known:
                transcripts[gene.gene_id].append(row)
        return {**transcripts, **own}

    # StringTie's prepDE writes `id|name`. Where the id is of the members' kind, it alone says which gene is meant.
    joined = {row: label.split("|") for row, label in enumerate(labels) if "|" in label and not index.find(label)}
    found = matched({row: joined[row][0] if row in joined else label for row, label in enumerate(labels)})
    shapes = {shape_of(same_locus(member.gene.gene_id)) for member in members}
    taken = {row for rows in found.values() for row in rows}
    second = {r: ids[1] for r, ids in joined.items() if r not in taken and shape_of(same_locus(ids[0])) not in shapes}
    return matched(second) | found


def best_labels(members: Sequence[Member], columns: Sequence[list[str]]) -> tuple[list[str], dict[str, list[int]]]:
    """Of several columns that name the rows, the one that finds the most members and repeats the fewest names."""
    best: tuple[list[str], dict[str, list[int]]] = (columns[0], {})
    best_score = (0, 0)
    for labels in columns:
        found = rows_of(members, labels)
        repeats = sum(len(rows) - len({labels[row] for row in rows}) for rows in found.values())
        if (len(found), -repeats) > best_score:
            best, best_score = (labels, found), (len(found), -repeats)
        if best_score == (len(members), 0):
            break
    return best


def distinct_rows(rows: Iterable[int], labels: Sequence[str], values: np.ndarray) -> list[int]:
    """Without the rows that repeat an earlier one."""
    first: dict[str, int] = {}
    for row in rows:
        earlier = first.setdefault(labels[row].casefold(), row)
        if not np.array_equal(values[row], values[earlier], equal_nan=True):
            raise InputError("expression.repeated_id", id=labels[row][:60])
    return list(first.values())


def gene_level(transcripts: np.ndarray, *, logarithmic: bool) -> np.ndarray:
    """The sum of a gene's transcripts. Logarithms cannot be added, so there the highest transcript stands for it."""
    if logarithmic:
        return transcripts[np.argmax(np.nansum(transcripts, axis=1))]
    return np.where(np.isnan(transcripts).all(axis=0), np.nan, np.nansum(transcripts, axis=0))


def scale_of(values: np.ndarray, *, unit: str, logarithm: str) -> str:
    """`linear`, `counts` or a key of `BASES`, by what the titles say and the values allow. Asks where neither tells."""
    highest = np.nanmax(values)
    if np.nanmin(values) < 0 or (logarithm and highest < 2 * _HIGHEST_LOG):
        return logarithm or "log2"
    if len(values) >= (_TRANSCRIPTOME if unit else WHOLE_MATRIX) and highest < _HIGHEST_LOG:
        return "log2"
    if unit == "counts" or (not unit and looks_like_counts(values)):
        return "counts"
    if not unit and highest < _HIGHEST_MEMBER_LOG:
        raise InputError("expression.which_scale", highest=float(highest)).suggesting(values="log2")
    return "linear"


def size_factors(counts: np.ndarray, family: Collection[int]) -> np.ndarray | None:
    """Each sample's depth, as DESeq's median of ratios. None where too few rows lie outside the `family`'s."""
    known = np.nansum(counts, axis=0) > 0
    usable = np.asarray((counts[:, known] > 0).all(axis=1))
    if not known.any() or usable.sum() - usable[list(family)].sum() < _FEWEST_FOR_DEPTH:
        return None
    logs = np.log(counts[usable][:, known])
    factors = np.ones(counts.shape[1])
    factors[known] = np.exp(np.median(logs - logs.mean(axis=1, keepdims=True), axis=0))
    return factors


def looks_like_counts(values: np.ndarray) -> bool:
    """Whole numbers that do not add up to a million a sample, as rounded TPM would."""
    whole = np.all((values == np.round(values)) | np.isnan(values))
    return bool(whole and np.nanmin(values) >= 0 and not np.allclose(np.nansum(values, axis=0), 1e6, rtol=0.03))


def numbered(names: Sequence[str], *, taken: Collection[str] = ()) -> list[str]:
    """Distinct names: `root`, `root` become `root.1`, `root.2`."""
    counts = Counter([*names, *taken])
    used, distinct = set(counts), []
    for name in names:
        if counts[name] > 1:
            name = next(new for number in range(1, 2 * len(used) + 2) if (new := f"{name}.{number}") not in used)
            used.add(name)
        distinct.append(name)
    return distinct


def look_like_replicates(samples: Sequence[str]) -> bool:
    """Whether the names are like `root_1`, `root_2`, `leaf_1`, `leaf_2`."""
    stems = Counter(match[1] for sample in samples if (match := re.fullmatch(r"(.+)[1-9]", sample)))
    return len(stems) > 1 and min(stems.values()) > 1 and stems.total() == len(samples)


def group_means(values: np.ndarray, groups: Iterable[Sequence[int]]) -> np.ndarray:
    masked = np.ma.masked_invalid(values)
    return np.column_stack([masked[:, places].mean(axis=1).filled(np.nan) for places in groups])


def least_correlations(logs: np.ndarray, groups: Mapping[str, Sequence[int]]) -> dict[str, float]:
    """For each group with replicates, the lowest Pearson correlation between two of them."""

    def correlation(a: int, b: int) -> float:
        pair = logs[:, [a, b]]
        pair = pair[~np.isnan(pair).any(axis=1)]
        return float(np.corrcoef(pair.T)[0, 1]) if len(pair) > 2 and np.ptp(pair, axis=0).all() else 0.0

    return {
        group: min(correlation(a, b) for a, b in combinations(places, 2))
        for group, places in groups.items()
        if len(places) > 1
    }


@dataclass(frozen=True, kw_only=True)
class View:
    """How levels become colours."""

    conditions: list[str]
    # Of the logarithms, where the levels came as such.
    base: float | None
    logged: bool
    scaled: bool
    least: float

    def profile(self, member: Member, ids: list[str], levels: np.ndarray) -> Profile:
        known = np.sort(levels[~np.isnan(levels)])
        status: Status = "ok"
        if known[-1] < self.least:
            status = "low"
        elif len(levels) > 1 and np.isclose(known[0], known[-1], rtol=1e-9, atol=0):
            status = "flat"
        shown = np.log2(levels + 1) if self.logged else levels
        if self.scaled:
            # With the sample standard deviation, as R's `scale` and pheatmap have it.
            shown = (shown - np.nanmean(shown)) / np.nanstd(shown, ddof=1) if status == "ok" else shown * np.nan
        profile = Profile(
            name=member.name,
            gene_id=member.gene.gene_id,
            ids=ids,
            status=status,
            levels=_optional(levels),
            shown=_optional(shown),
        )
        if status == "ok" and len(known) > 1 and known[-1] > known[-2]:
            profile.peak = self.conditions[np.nanargmax(levels)]
            profile.fold = self._fold(known[-1], known[-2])
        return profile

    def _fold(self, highest: float, second: float) -> float | None:
        if self.base:
            doublings = (highest - second) * log2(self.base)
            return 2**doublings if doublings < _HIGHEST_LOG else None
        # Levels below the least are noise, and would give any ratio.
        baseline = max(second, self.least)
        return highest / baseline if baseline else None

    def heatmap(self, profiles: Sequence[Profile], *, rows: bool, columns: bool, unit: str) -> Heatmap:
        coloured = [profile for profile in profiles if profile.status == "ok" or not self.scaled]
        grey = [profile for profile in profiles if profile.status != "ok" and self.scaled]
        shown = np.array([profile.shown for profile in coloured], dtype=float)
        return Heatmap(
            conditions=self.conditions,
            profiles=[*coloured, *grey] if rows else list(profiles),
            row_tree=_cluster(shown) if rows else [],
            column_tree=_cluster(shown.T) if columns else [],
            logged=self.logged,
            scaled=self.scaled,
            unit=unit,
        )


def _optional(values: np.ndarray) -> list[float | None]:
    return [None if np.isnan(value) else value for value in values.tolist()]


def _cluster(values: np.ndarray) -> list[list[float]]:
    """SciPy's linkage matrix for the rows: Euclidean distance and average linkage. Empty for fewer than three."""
    if len(values) < 3:
        return []
    means = np.ma.masked_invalid(values).mean(axis=1, keepdims=True).filled(0)
    # Ordering the leaves optimally takes cubic time.
    tree = linkage(np.where(np.isnan(values), means, values), "average", optimal_ordering=len(values) <= 500)
    return tree.tolist()
