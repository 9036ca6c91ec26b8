"""2^-ΔΔCt, with several references and efficiencies, and its tests."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import log2, log10, sqrt
from statistics import correlation, fmean, linear_regression, stdev, variance
from string import ascii_letters

from scipy import stats

from omap.algorithms.conditions import named
from omap.algorithms.significance import holm
from omap.core.errors import InputError
from omap.core.messages import some
from omap.stages.qpcr.design import listed
from omap.stages.qpcr.inputs import Well
from omap.stages.qpcr.result import Curve, FoldRow, SampleRow

# Below this variance, replicates are copies of one number.
_NO_VARIANCE = 1e-12


@dataclass(frozen=True, kw_only=True)
class Measure:
    """One gene in one biological sample."""

    gene: str
    group: str
    sample: str
    cts: list[float]
    undetermined: int
    delta_ct: float | None
    # From the wells of the gene and of its references, as Livak and Schmittgen add them up.
    technical_sd: float | None


def standard_curves(wells: Sequence[Well]) -> Iterator[Curve]:
    points = defaultdict(list)
    for well in wells:
        if well.task == "standard" and well.ct and (well.quantity or 0) > 0:
            points[well.gene].append((log10(well.quantity or 1), well.ct))
    for gene, pairs in points.items():
        amounts, cts = zip(*pairs, strict=True)
        if len(set(amounts)) > 2 and (slope := linear_regression(amounts, cts).slope) < -1:
            yield Curve(gene=gene, efficiency=10 ** (-1 / slope), r_squared=correlation(amounts, cts) ** 2)


def efficiencies_of(wells: Sequence[Well], given: str, curves: Sequence[Curve]) -> dict[str, float]:
    """Those that are not 2. The setting goes before a column of the table."""
    genes = list(dict.fromkeys(well.gene for well in wells))
    stated: defaultdict[str, list[float]] = defaultdict(list)
    for well in wells:
        stated[well.gene] += [_factor(well.efficiency)] if re.search(r"\d", well.efficiency) else []
    found = {gene: fmean(own) for gene, own in stated.items() if own}
    for part in listed(given):
        name, _, value = part.replace(":", "=").rpartition("=")
        if part.lower() == "curves":
            if not curves:
                raise InputError("qpcr.no_curves")
            found |= {curve.gene: curve.efficiency for curve in curves if curve.gene in genes}
        elif not name:
            found |= dict.fromkeys(genes, _factor(value))
        elif gene := named(name.strip(), genes):
            found[gene] = _factor(value)
        else:
            raise InputError("qpcr.unknown_efficiency", name=name[:60], genes=some(genes, 12))
    return {gene: factor for gene, factor in found.items() if factor != 2}


def _factor(text: str) -> float:
    """1.95, 0.95 and 95% are the same."""
    found = re.fullmatch(r"\s*(\d+(?:[.,]\d+)?) ?%?\s*", text)
    number = float(found[1].replace(",", ".")) if found else 0
    factor = 1 + number / 100 if number > 3 else 1 + number if number < 1.4 else number
    if not 1.4 <= factor <= 2.4:
        raise InputError("qpcr.bad_efficiency", value=text[:60])
    return factor


def measure(wells: Sequence[Well], references: Sequence[str], efficiencies: Mapping[str, float]) -> list[Measure]:
    """ΔCt is in doublings, so that the mean over references is the geometric mean of their quantities."""
    by_sample = defaultdict(list)
    for well in wells:
        by_sample[well.gene, well.group, well.sample].append(well)
    measures = []
    for (gene, group, sample), own in by_sample.items():
        plates = {well.plate for well in own}
        doublings = [_doublings(own, efficiencies)]
        for reference in references:
            anywhere = by_sample.get((reference, group, sample), [])
            doublings.append(_doublings([w for w in anywhere if w.plate in plates] or anywhere, efficiencies))
        target, *others = doublings
        is_known = all(doublings) and gene not in references
        is_repeated = is_known and min(map(len, doublings)) > 1
        spread = sqrt(variance(target) + sum(map(variance, others)) / len(others) ** 2) if is_repeated else None
        measures.append(
            Measure(
                gene=gene,
                group=group,
                sample=sample,
                cts=[well.ct for well in own if well.ct],
                undetermined=len(own) - len(target),
                delta_ct=fmean(target) - fmean(map(fmean, others)) if is_known else None,
                technical_sd=spread,
            )
        )
    return measures


def _doublings(wells: Sequence[Well], efficiencies: Mapping[str, float]) -> list[float]:
    return [well.ct * log2(efficiencies.get(well.gene, 2)) for well in wells if well.ct]


def fold_rows(
    gene: str, measures: Sequence[Measure], controls: Mapping[str, str], *, gene_id: str, equal_variance: bool
) -> list[FoldRow]:
    """`measures` are this gene's."""
    by_group = {group: [one for one in measures if one.group == group] for group in controls}
    deltas = {group: [one.delta_ct for one in own if one.delta_ct is not None] for group, own in by_group.items()}
    tested = {
        group: _t_test(deltas[group], deltas[control], equal_variance=equal_variance)
        for group, control in controls.items()
        if group != control
    }
    p_values = {group: p_value for group, p_value in tested.items() if p_value is not None}
    adjusted = dict(zip(p_values, holm(list(p_values.values())), strict=True))
    letters = tukey_letters({group: own for group, own in deltas.items() if len(own) > 1})
    rows = []
    for group, control in controls.items():
        own, base = deltas[group], deltas[control]
        change = fmean(own) - fmean(base) if own and base else None
        technical = (one.technical_sd for one in by_group[group] if one.delta_ct is not None)
        spread = stdev(own) if own[1:] else next(technical, None)
        status = "ok" if base else "no_control"
        if not own:
            is_seen = any(one.cts for one in by_group[group])
            status = "no_reference" if is_seen else "not_detected" if by_group[group] else "not_measured"
        rows.append(
            FoldRow(
                gene=gene,
                group=group,
                fold_change=None if change is None else 2**-change,
                p_value=p_values.get(group),
                padj=adjusted.get(group),
                control=control,
                replicates=len(own),
                delta_ct=fmean(own) if own else None,
                delta_ct_sd=spread,
                delta_delta_ct=change,
                fold_low=None if change is None or spread is None else 2 ** -(change + spread),
                fold_high=None if change is None or spread is None else 2 ** -(change - spread),
                letters=letters.get(group, ""),
                status=status,
                gene_id=gene_id,
            )
        )
    return rows


def sample_rows(measures: Sequence[Measure], folds: Sequence[FoldRow]) -> Iterator[SampleRow]:
    means = {(row.gene, row.group): row.delta_ct for row in folds}
    bases = {(row.gene, row.group): means[row.gene, row.control] for row in folds}
    for one in measures:
        base = bases.get((one.gene, one.group))
        yield SampleRow(
            gene=one.gene,
            group=one.group,
            sample=one.sample,
            wells=len(one.cts) + one.undetermined,
            undetermined=one.undetermined,
            ct=fmean(one.cts) if one.cts else None,
            ct_sd=stdev(one.cts) if one.cts[1:] else None,
            delta_ct=one.delta_ct,
            relative_quantity=None if base is None or one.delta_ct is None else 2 ** (base - one.delta_ct),
        )


def _t_test(first: Sequence[float], second: Sequence[float], *, equal_variance: bool) -> float | None:
    if min(len(first), len(second)) < 2 or variance(first) + variance(second) < _NO_VARIANCE:
        return None
    summaries = (number for own in (first, second) for number in (fmean(own), stdev(own), len(own)))
    return float(stats.ttest_ind_from_stats(*summaries, equal_var=equal_variance).pvalue)


@cache
def _honest_range(groups: int, freedom: int) -> float:
    return float(stats.studentized_range.ppf(0.95, groups, freedom))


def tukey_letters(deltas: Mapping[str, Sequence[float]]) -> dict[str, str]:
    """Groups that share no letter differ by the Tukey-Kramer test at 5%. The highest expression has `a`.

    The letters are found by Piepho's insertion and absorption.
    """
    freedom = sum(len(own) - 1 for own in deltas.values())
    error = sum(variance(own) * (len(own) - 1) for own in deltas.values()) / max(freedom, 1)
    if not 1 < len(deltas) <= len(ascii_letters) or error < _NO_VARIANCE:
        return {}
    means = {group: fmean(own) for group, own in deltas.items()}
    order = sorted(deltas, key=means.__getitem__)
    sets = {frozenset(order)}
    for a, b in combinations(order, 2):
        least = _honest_range(len(order), freedom) * sqrt(error / 2 * (1 / len(deltas[a]) + 1 / len(deltas[b])))
        if means[b] - means[a] > least:
            sets = {part for one in sets for part in ((one - {a}, one - {b}) if {a, b} <= one else (one,))}
            sets = {one for one in sets if not any(one < other for other in sets)}
    ranked = sorted(sets, key=lambda one: sorted(map(order.index, one)))
    if len(ranked) > len(ascii_letters):
        return {}
    return {group: "".join(ascii_letters[n] for n, one in enumerate(ranked) if group in one) for group in order}
