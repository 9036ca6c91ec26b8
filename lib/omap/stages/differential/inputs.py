"""The matrix and its groups, as a comparison needs them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from omap.core.errors import InputError, NotApplicableError
from omap.core.messages import some
from omap.core.model import Member
from omap.engine.job import Job
from omap.io.matrix import Matrix
from omap.io.member_matrix import gene_levels, numbered, other_rows, read_member_matrix, scale_for
from omap.io.sample_groups import batches_in, groups_in, other_factors, read_sheet
from omap.stages.differential.settings import Settings


@dataclass(frozen=True, kw_only=True)
class Experiment:
    # Genes by samples, with no gaps. A member's transcripts are one row.
    values: np.ndarray
    labels: list[str]
    # By gene id, for the members that it holds.
    rows: dict[str, int]
    samples: list[str]
    groups: dict[str, list[int]]
    # The titles of the columns that part a group's samples.
    factors: list[str]
    batch_title: str
    batches: dict[str, list[int]]
    # `counts`, `linear` or a key of `BASES`.
    scale: str


def read_experiment(job: Job[Settings], members: Sequence[Member]) -> Experiment:
    matrix, labels, found = read_member_matrix(job.files["expression"][0], members)
    if not found:
        ids = (member.gene.gene_id for member in members)
        raise InputError("expression.no_members", found=some(labels, 3), members=some(ids, 3))
    samples = numbered(matrix.samples)
    sheet = read_sheet(job.files["sample_groups"][0], samples)
    groups, unknown = groups_in(sheet)
    scale = _scale(job.parameters, matrix)
    values = np.where(matrix.empty, np.nan if np.nanmin(matrix.values) < 0 else 0, matrix.values)
    grouped = [place for own in groups.values() for place in own]
    kept = [place for place in grouped if np.nan_to_num(values[:, place]).any()]
    job.warn_of("differential.warning.set_aside", matrix.set_aside)
    job.warn_of("differential.warning.unknown_samples", unknown)
    job.warn_of(
        "differential.warning.ungrouped", [sample for place, sample in enumerate(samples) if place not in grouped]
    )
    job.warn_of("differential.warning.empty_samples", [samples[place] for place in grouped if place not in kept])
    job.warn_of(
        "differential.warning.empty_cells",
        [labels[row] for row in np.flatnonzero((matrix.empty & (values == 0))[:, kept].any(axis=1))],
    )
    factors = other_factors(sheet, groups)
    groups = {group: own for group, places in groups.items() if (own := [kept.index(p) for p in places if p in kept])}
    batch_title, batches = batches_in(sheet, kept)
    if len(groups) < 2:
        raise NotApplicableError("differential.one_group", groups=some(groups))

    values, rest = values[:, kept], other_rows(labels, found)
    levels = gene_levels(values, labels, found.values(), scale)
    values, labels = np.vstack([levels, values[rest]]), [*found, *(labels[row] for row in rest)]
    is_whole = np.asarray(np.isfinite(values).all(axis=1))
    job.warn_of("differential.warning.gaps", [labels[row] for row in np.flatnonzero(~is_whole)])
    rows = [gene_id for gene_id, whole in zip(found, is_whole, strict=False) if whole]
    if not rows:
        raise NotApplicableError("differential.no_values")
    return Experiment(
        values=np.round(values[is_whole]) if scale == "counts" else values[is_whole],
        labels=[labels[row] for row in np.flatnonzero(is_whole)],
        rows={gene_id: row for row, gene_id in enumerate(rows)},
        samples=[samples[place] for place in kept],
        groups=groups,
        factors=factors,
        batch_title=batch_title,
        batches=batches,
        scale=scale,
    )


def _scale(settings: Settings, matrix: Matrix) -> str:
    if (
        np.nanmin(matrix.values) < 0
        and settings.values != "log2"
        and (settings.values != "auto" or not matrix.logarithm)
    ):
        raise NotApplicableError("differential.negative")
    try:
        return scale_for(matrix, settings.values)
    except InputError as error:
        raise NotApplicableError("differential.which_scale") from error
