"""The members' expression, from the user's matrix."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import floor, isnan
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from omap.analysis.heatmap import MOST_NUMBERED_ROWS, Heatmap, Profile
from omap.engine.declaration import TABLE, Cost, Example, Input, Need, Parameters, Stage, figure, table
from omap.engine.job import Job, Page
from omap.engine.manifest import Check, Citation, Finding, Review
from omap.errors import InputError
from omap.messages import Message, say, some
from omap.model import Family, Member

if TYPE_CHECKING:
    from omap.formats.matrix import Matrix

SCIPY = Citation(
    text="Virtanen P, Gommers R, Oliphant TE, et al. (2020) SciPy 1.0: fundamental algorithms for scientific computing "
    "in Python. Nature Methods 17: 261-272.",
    doi="10.1038/s41592-019-0686-2",
)
LEVELS = table("expression.tsv", "name", "gene_id", main=True)
MEANS = table("expression_groups.tsv", "name", "gene_id", optional=True)
SUMMARY = table("expression_summary.tsv", "name", "gene_id", "status", "matched_ids", "peak", "peak_level", "fold")
# Different tissues often reach 0.8.
LEAST_CORRELATION = 0.9
# A member prefers a condition where its level is this many times the next highest.
PREFERENCE = 3
MOST_CONDITIONS_NAMED = 6
ENOUGH_FOR_DEPTH = 100


class Settings(Parameters):
    values: Literal["auto", "linear", "counts", "log2", "log10", "ln"] = "auto"
    transform: Literal["auto", "log2", "none"] = "auto"
    scale: bool = True
    cluster: Literal["rows", "both", "none"] = "rows"
    min_level: float = Field(1, ge=0)
    empty_cells: Literal["zero", "unknown"] = "zero"


class Result(Heatmap):
    samples: int
    # The names of the members that the matrix lacks.
    absent: list[str]
    # What the matrix turned out to be, and what was done to it.
    logarithmic: bool
    raw_counts: bool
    # The genes from which the samples' depths were told. 0 where nothing was normalised.
    normalised_by: int = 0
    zeros_filled: bool
    # The lowest correlation between two replicates, by group.
    correlations: dict[str, float]


def compute(job: Job[Settings]) -> Result:
    import numpy as np

    from omap.analysis import expression

    settings, members = job.parameters, job.upstream["identify"].result(Family).members
    matrix, labels, rows = _read(job, members)
    values, samples = matrix.values, expression.numbered(matrix.samples, taken=LEVELS.columns)
    _warn(job, "renamed", [new for new, old in zip(samples, matrix.samples, strict=True) if new != old])
    signed = bool(np.nanmin(values) < 0)
    if signed and (settings.transform == "log2" or settings.values in ("linear", "counts")):
        raise InputError("expression.negative_levels").suggesting(transform="auto", values="auto")
    filled = []
    if settings.empty_cells == "zero" and not signed:
        filled = [member.name for member in members if matrix.empty[rows.get(member.gene.gene_id, [])].any()]
        values[matrix.empty] = 0
    _warn(job, "empty", filled)

    rows = {key: expression.distinct_rows(own, labels, values) for key, own in rows.items()}
    rows = {key: own for key, own in rows.items() if np.isfinite(values[own]).any()}
    found = [member for member in members if member.gene.gene_id in rows]
    if not found:
        raise InputError("expression.no_members", found=some(labels, 3), members=some(_ids(members), 3))
    scale = _scale(settings, matrix)
    logarithmic = scale in expression.BASES
    levels = np.array([expression.gene_level(values[rows[id_]], logarithmic=logarithmic) for id_ in _ids(found)])
    job.write_table(LEVELS.name, _rows(found, levels.tolist()), more_columns=samples)
    family = [row for own in rows.values() for row in own]
    depths = expression.size_factors(values, family) if scale == "counts" else None
    if depths is not None:
        levels, values = levels / depths, values / depths
    unit = (
        "normalised counts" if depths is not None else f"{scale} {matrix.unit}".strip() if logarithmic else matrix.unit
    )
    groups = _groups(job, samples)
    means = expression.group_means(levels, groups.values())
    if job.file("sample_groups"):
        job.write_table(MEANS.name, _rows(found, means.round(4).tolist()), more_columns=list(groups))

    view = expression.View(
        conditions=list(groups),
        base=expression.BASES.get(scale),
        logged=settings.transform != "none" and not logarithmic,
        scaled=settings.scale and len(groups) > 1,
        least=-np.inf if signed else settings.min_level,
    )
    profiles = [
        view.profile(member, [labels[row] for row in rows[member.gene.gene_id]], own)
        for member, own in zip(found, means, strict=True)
    ]
    job.write_table(SUMMARY.name, _overview(members, profiles))
    heatmap = view.heatmap(profiles, rows=settings.cluster != "none", columns=settings.cluster == "both", unit=unit)
    if heatmap.row_tree or heatmap.column_tree:
        job.used("scipy", SCIPY)
    whole = len(values) >= expression.WHOLE_MATRIX and len(groups) < len(samples)
    return Result(
        **dict(heatmap),
        samples=len(samples),
        absent=[member.name for member in members if member.gene.gene_id not in rows],
        logarithmic=logarithmic,
        raw_counts=scale == "counts",
        normalised_by=0 if depths is None else int((values > 0).all(axis=1).sum()) or 1,
        zeros_filled=bool(filled),
        correlations=expression.least_correlations(values if logarithmic else np.log1p(values), groups)
        if whole
        else {},
    )


def _scale(settings: Settings, matrix: "Matrix") -> str:
    from omap.analysis.expression import looks_like_counts, scale_of

    if settings.values != "auto":
        return settings.values
    if settings.transform == "log2":
        counted = matrix.unit == "counts" or (not matrix.unit and looks_like_counts(matrix.values))
        return "counts" if counted else "linear"
    return scale_of(matrix.values, unit=matrix.unit, logarithm=matrix.logarithm)


def _read(job: Job[Settings], members: Sequence[Member]) -> tuple["Matrix", list[str], dict[str, list[int]]]:
    """The matrix with genes in its rows, the names of those rows, and each member's rows."""
    from omap.analysis.expression import best_labels
    from omap.formats.matrix import read_matrix

    matrix = read_matrix(job.files["expression"][0])
    labels, rows = best_labels(members, matrix.labels)
    if not rows and (across := best_labels(members, [matrix.samples]))[1]:
        matrix, (labels, rows) = matrix.transposed(), across
    used = {row for own in rows.values() for row in own}
    for (row, column), text in matrix.unreadable.items():
        if row in used:
            sample = matrix.samples[column]
            raise InputError("expression.not_a_number", id=labels[row][:60], sample=sample[:60], value=text[:60])
    _warn(job, "unreadable", list(matrix.unreadable.values()))
    _warn(job, "set_aside", matrix.set_aside)
    return matrix, labels, rows


def _groups(job: Job[Settings], samples: list[str]) -> dict[str, list[int]]:
    """The samples of each column of the heatmap."""
    from omap.analysis.expression import look_like_replicates, numbered
    from omap.formats.sample_groups import read_groups

    path = job.file("sample_groups")
    if path is None:
        _warn(job, "replicates", samples if look_like_replicates(samples) else [])
        return {sample: [place] for place, sample in enumerate(samples)}
    groups, unknown = read_groups(path, samples)
    alone = sorted(set(range(len(samples))).difference(*groups.values()))
    _warn(job, "unknown_samples", unknown)
    _warn(job, "ungrouped", [samples[place] for place in alone])
    names = numbered([*groups, *(samples[place] for place in alone)], taken=MEANS.columns)
    return dict(zip(names, [*groups.values(), *([place] for place in alone)], strict=True))


def _warn(job: Job[Settings], about: str, names: Sequence[str]) -> None:
    if names:
        job.warn(f"expression.warning.{about}", count=len(names), names=some(names))


def _ids(members: Sequence[Member]) -> list[str]:
    return [member.gene.gene_id for member in members]


def _rows(members: Sequence[Member], levels: list[list[float]]) -> Iterator[list[object]]:
    for member, own in zip(members, levels, strict=True):
        yield [member.name, member.gene.gene_id, *(None if isnan(level) else f"{level:z.12g}" for level in own)]


def _overview(members: Sequence[Member], profiles: Sequence[Profile]) -> Iterator[list[object]]:
    by_gene = {profile.gene_id: profile for profile in profiles}
    for member in members:
        cells: list[object] = ["absent", None, None, None, None]
        if one := by_gene.get(member.gene.gene_id):
            cells = [one.status, ",".join(one.ids), one.peak, round(one.highest, 4), one.fold and round(one.fold, 2)]
        yield [member.name, member.gene.gene_id, *cells]


def review(result: Result, parameters: Settings) -> Review:
    found, low = len(result.profiles), [profile.name for profile in result.profiles if profile.status == "low"]
    checks = [
        _check("found", passed=not result.absent, count=len(result.absent), names=some(result.absent, 10)),
        _check("depth", passed=result.normalised_by >= ENOUGH_FOR_DEPTH, count=result.normalised_by)
        if result.normalised_by
        else _check("normalised", passed=not result.raw_counts),
    ]
    if result.correlations:
        poor = [group for group, least in result.correlations.items() if least < LEAST_CORRELATION]
        least = floor(100 * min(result.correlations.values())) / 100
        checks.append(_check("replicates", passed=not poor, names=some(poor), least=least))
    findings = list(_findings(result))
    if low:
        message = say("expression.finding.low", names=some(low, 10), level=parameters.min_level)
        findings.append(Finding(message=message, source=SUMMARY.name))
    return Review(
        summary=_summary(result, len(low)),
        methods=_methods(result, parameters),
        counts={"found": found, "absent": len(result.absent), "low": len(low), "samples": result.samples},
        checks=checks,
        findings=findings,
        legends={"expression_heatmap": _legend(result)},
    )


def _legend(result: Result) -> list[Message]:
    steps = [step for step, taken in (("logged", result.logged), ("scaled", result.scaled)) if taken]
    shows = {
        "means" if len(result.conditions) < result.samples else "samples": True,
        "_".join(steps) or "levels": True,
        "normalised_numbers" if result.normalised_by else "numbers": len(result.profiles) <= MOST_NUMBERED_ROWS,
        "unscaled": result.scaled and any(profile.status != "ok" for profile in result.profiles),
        "tree": bool(result.row_tree or result.column_tree),
    }
    return [say(f"expression.shows.{name}") for name, shown in shows.items() if shown]


def _summary(result: Result, low: int) -> Message:
    found, groups = len(result.profiles), len(result.conditions)
    layout = ("one_" if groups == 1 else "") + ("sample" if groups == result.samples else "group")
    peaks = Counter(profile.peak for profile in result.profiles if profile.peak).most_common(1) if groups > 1 else []
    most = [say("expression.most_peak", condition=name, count=n) for name, n in peaks if n > max(found / 2, 1)]
    share = "some" if result.absent else "all"
    return say(
        "expression.summary",
        members=say(f"expression.{share}_members", found=found, total=found + len(result.absent)),
        conditions=say(f"expression.in_{layout}", samples=result.samples, groups=groups),
        most=most,
        low=say("expression.some_low", count=low) if low else "",
    )


def _check(name: str, *, passed: bool, **values: object) -> Check:
    return Check(passed=passed, message=say(f"expression.check.{name}.{'passed' if passed else 'failed'}", **values))


def _methods(result: Result, parameters: Settings) -> list[Message]:
    done = {
        "source": True,
        "highest" if result.logarithmic else "summed": any(len(profile.ids) > 1 for profile in result.profiles),
        "zeros": result.zeros_filled,
        "normalised": bool(result.normalised_by),
        "means": len(result.conditions) < result.samples,
        "logged": result.logged,
        "logarithmic": result.logarithmic,
        "scaled": result.scaled,
        "low": result.scaled and any(profile.status == "low" for profile in result.profiles),
        "both" if result.column_tree else "rows": bool(result.row_tree),
    }
    return [say(f"expression.method.{step}", level=parameters.min_level) for step, taken in done.items() if taken]


def _findings(result: Result) -> Iterator[Finding]:
    expressed = [profile for profile in result.profiles if profile.peak]
    if len(expressed) > 1:
        top = max(expressed, key=lambda profile: profile.highest)
        level = f"{top.highest:,.1f} {result.unit}".strip()
        message = say("expression.finding.strongest", name=top.name, condition=top.peak, level=level)
        # Counts grow with a gene's length, so they do not rank genes.
        if not result.raw_counts:
            yield Finding(message=message, source=LEVELS.name, members=[top.name])
        commonest = Counter(profile.peak for profile in expressed).most_common(MOST_CONDITIONS_NAMED)
        peaks = [say("expression.peak", condition=condition, count=count) for condition, count in commonest]
        count = sum(profile.status != "low" for profile in result.profiles)
        yield Finding(message=say("expression.finding.peaks", count=count, peaks=peaks), source=SUMMARY.name)
    folds: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for profile in sorted(expressed, key=lambda profile: -(profile.fold or 0)):
        if profile.fold and profile.fold >= PREFERENCE:
            folds[profile.peak][profile.name] = profile.fold
    for condition, by_name in list(folds.items())[:MOST_CONDITIONS_NAMED]:
        fold = floor(10 * min(by_name.values())) / 10
        message = say("expression.finding.preferred", names=some(by_name, 10), condition=condition, fold=fold)
        yield Finding(message=message, source=SUMMARY.name, members=list(by_name))


def present(result: Result, page: Page) -> None:
    from omap.figures.heatmap import heatmap_figure

    page.save(heatmap_figure(result, page.style), "expression_heatmap")


STAGE = Stage(
    name="expression",
    order=120,
    result_version=2,
    words=(
        *("expression", "heatmap", "heat map", "rna-seq", "rnaseq", "transcriptome", "tpm", "fpkm"),
        *("表达", "热图", "转录组"),
    ),
    needs=(Need("identify"),),
    inputs=(Input("expression", TABLE, required=True), Input("sample_groups", TABLE)),
    parameters=Settings,
    result=Result,
    outputs=(LEVELS, MEANS, SUMMARY, *figure("expression_heatmap", main=True)),
    citations=(SCIPY,),
    cost=Cost(seconds=6),
    example=Example(
        files={"expression": "expression.tsv", "sample_groups": "sample_groups.tsv"},
        expect={LEVELS.name: "TsSPL1\tTs1g00260\t4.6\t4.3", SUMMARY.name: "TsSPL3\tTs1g00820\tlow"},
    ),
    compute=compute,
    review=review,
    present=present,
)
