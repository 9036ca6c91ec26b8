"""Declares expression, and runs it."""

from collections.abc import Iterator, Sequence
from math import isnan

from omap.core.errors import InputError
from omap.core.messages import some
from omap.core.model import Family, Member
from omap.engine.declaration import Cost, Example, Need, Stage
from omap.engine.job import Job
from omap.engine.manifest import Citation
from omap.engine.outputs import Figure
from omap.stages.expression.options import HeatmapOptions
from omap.stages.expression.result import (
    LEVELS,
    MATRIX,
    MEANS,
    SAMPLE_GROUPS,
    SUMMARY,
    LevelRow,
    Profile,
    Result,
    SummaryRow,
)
from omap.stages.expression.review import review
from omap.stages.expression.settings import Settings

SCIPY = Citation(
    text="Virtanen P, Gommers R, Oliphant TE, et al. (2020) SciPy 1.0: fundamental algorithms for scientific computing "
    "in Python. Nature Methods 17: 261-272.",
    doi="10.1038/s41592-019-0686-2",
)


def compute(job: Job[Settings]) -> Result:
    import numpy as np

    from omap.algorithms.levels import BASES, WHOLE_MATRIX, group_means, size_factors
    from omap.io.member_matrix import distinct_rows, gene_levels, numbered, read_member_matrix, scale_for
    from omap.stages.expression import levels as expression

    settings, members = job.parameters, job.upstream["identify"].result(Family).members
    matrix, labels, rows = read_member_matrix(job.files["expression"][0], members)
    job.warn_of("expression.warning.unreadable", list(matrix.unreadable.values()))
    job.warn_of("expression.warning.set_aside", matrix.set_aside)
    values, samples = matrix.values, numbered(matrix.samples, taken=LEVELS.titles)
    job.warn_of(
        "expression.warning.renamed", [new for new, old in zip(samples, matrix.samples, strict=True) if new != old]
    )
    signed = bool(np.nanmin(values) < 0)
    filled = []
    if settings.empty_cells == "zero" and not signed:
        filled = [member.name for member in members if matrix.empty[rows.get(member.gene.gene_id, [])].any()]
        values[matrix.empty] = 0
    job.warn_of("expression.warning.empty", filled)

    rows = {key: distinct_rows(own, labels, values) for key, own in rows.items()}
    rows = {key: own for key, own in rows.items() if np.isfinite(values[own]).any()}
    found = [member for member in members if member.gene.gene_id in rows]
    if not found:
        raise InputError("expression.no_members", found=some(labels, 3), members=some(_ids(members), 3))
    scale = scale_for(matrix, settings.values, is_unlogged=settings.transform == "log2")
    logarithmic = scale in BASES
    levels = gene_levels(values, labels, (rows[id_] for id_ in _ids(found)), scale)
    job.write_table(LEVELS, _rows(found, samples, levels.tolist()), across=samples)
    family = [row for own in rows.values() for row in own]
    depths = size_factors(values, family) if scale == "counts" else None
    if depths is not None:
        levels, values = levels / depths, values / depths
    unit = (
        "normalised counts" if depths is not None else f"{scale} {matrix.unit}".strip() if logarithmic else matrix.unit
    )
    groups = _groups(job, samples)
    means = group_means(levels, groups.values())
    if job.file("sample_groups"):
        job.write_table(MEANS, _rows(found, list(groups), means.round(4).tolist()), across=list(groups))

    view = expression.View(
        conditions=list(groups),
        base=BASES.get(scale),
        logged=settings.transform != "none" and not logarithmic,
        scaled=settings.scale and len(groups) > 1,
        least=-np.inf if signed else settings.min_level,
    )
    profiles = [
        view.profile(member, [labels[row] for row in rows[member.gene.gene_id]], own)
        for member, own in zip(found, means, strict=True)
    ]
    job.write_table(SUMMARY, _overview(members, profiles))
    heatmap = view.heatmap(profiles, rows=settings.cluster != "none", columns=settings.cluster == "both", unit=unit)
    if heatmap.row_tree or heatmap.column_tree:
        job.used("scipy", SCIPY)
    replicated = groups if len(values) >= WHOLE_MATRIX and len(groups) < len(samples) else {}
    logs = np.log1p(values) if replicated and not logarithmic else values
    return Result(
        **dict(heatmap),
        samples=len(samples),
        absent=[member.name for member in members if member.gene.gene_id not in rows],
        logarithmic=logarithmic,
        raw_counts=scale == "counts",
        normalised_by=0 if depths is None else int((values > 0).all(axis=1).sum()) or 1,
        zeros_filled=bool(filled),
        correlations=expression.least_correlations(logs, replicated),
        odd_samples=[samples[place] for place in expression.odd_samples(logs, replicated)],
    )


def _groups(job: Job[Settings], samples: list[str]) -> dict[str, list[int]]:
    """The samples of each column of the heatmap."""
    from omap.io.member_matrix import numbered
    from omap.io.sample_groups import groups_in, other_factors, read_sheet
    from omap.stages.expression.levels import look_like_replicates

    path = job.file("sample_groups")
    if path is None:
        job.warn_of("expression.warning.replicates", samples if look_like_replicates(samples) else [])
        return {sample: [place] for place, sample in enumerate(samples)}
    sheet = read_sheet(path, samples)
    groups, unknown = groups_in(sheet)
    alone = sorted(set(range(len(samples))).difference(*groups.values()))
    job.warn_of("expression.warning.unknown_samples", unknown)
    job.warn_of("expression.warning.factors", other_factors(sheet, groups))
    job.warn_of("expression.warning.ungrouped", [samples[place] for place in alone])
    names = numbered([*groups, *(samples[place] for place in alone)], taken=MEANS.titles)
    return dict(zip(names, [*groups.values(), *([place] for place in alone)], strict=True))


def _ids(members: Sequence[Member]) -> list[str]:
    return [member.gene.gene_id for member in members]


def _rows(members: Sequence[Member], samples: Sequence[str], levels: list[list[float]]) -> Iterator[LevelRow]:
    for member, own in zip(members, levels, strict=True):
        known = {sample: None if isnan(level) else level for sample, level in zip(samples, own, strict=True)}
        yield LevelRow(name=member.name, gene_id=member.gene.gene_id, level=known)


def _overview(members: Sequence[Member], profiles: Sequence[Profile]) -> Iterator[SummaryRow]:
    by_gene = {profile.gene_id: profile for profile in profiles}
    for member in members:
        one = by_gene.get(member.gene.gene_id)
        yield SummaryRow(
            name=member.name,
            gene_id=member.gene.gene_id,
            status=one.status if one else "absent",
            matched_ids=one.ids if one else [],
            peak=one.peak if one else "",
            peak_level=round(one.highest, 4) if one else None,
            fold=one.fold and round(one.fold, 2) if one else None,
        )


STAGE = Stage(
    name="expression",
    order=120,
    section="expression",
    result_version=3,
    words=(
        *("expression", "heatmap", "heat map", "rna-seq", "rnaseq", "transcriptome", "tpm", "fpkm"),
        *("表达", "热图", "转录组"),
    ),
    needs=(Need("identify"),),
    inputs=(MATRIX, SAMPLE_GROUPS),
    parameters=Settings,
    result=Result,
    tables=(MEANS, LEVELS, SUMMARY),
    figures=(
        Figure(
            "expression_heatmap",
            "omap.stages.expression.figures:heatmap_figure",
            HeatmapOptions,
            words="heatmap|heat map|expression heatmap|热图|表达热图|热力图|表达图",
            main=True,
        ),
    ),
    citations=(SCIPY,),
    cost=Cost(seconds=6),
    example=Example(
        files={"expression": "expression.tsv", "sample_groups": "sample_groups.tsv"},
        expect={LEVELS.name: "TsSPL1\tTs1g00260\t4.6\t4.3", SUMMARY.name: "TsSPL3\tTs1g00820\tlow"},
    ),
    compute=compute,
    review=review,
)
