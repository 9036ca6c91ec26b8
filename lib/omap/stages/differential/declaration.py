"""Declares differential, and runs it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import isnan, log2
from typing import TYPE_CHECKING, Literal

from omap.algorithms.conditions import controls_by_name, controls_named, controls_within_genotypes, usual_controls
from omap.core.errors import InputError, NotApplicableError
from omap.core.messages import some
from omap.core.model import Family, Member
from omap.engine.declaration import Cost, Example, Need, Stage
from omap.engine.job import Job
from omap.engine.manifest import Citation
from omap.engine.outputs import Figure, Output
from omap.io.tables import write_table
from omap.stages.differential.result import ALL_GENES, CHANGES, DIVERGENCE, SAMPLES, ChangeRow, Result, SampleRow
from omap.stages.differential.review import review
from omap.stages.differential.settings import HeatmapOptions, PcaOptions, Settings
from omap.stages.expression.result import MATRIX, SAMPLE_GROUPS
from omap.stages.synteny.result import Synteny

if TYPE_CHECKING:
    import numpy as np

    from omap.stages.differential.estimates import Estimates
    from omap.stages.differential.inputs import Experiment

DESEQ2 = Citation(
    text="Love MI, Huber W, Anders S (2014) Moderated estimation of fold change and dispersion for RNA-seq data with "
    "DESeq2. Genome Biology 15: 550.",
    doi="10.1186/s13059-014-0550-8",
)
PYDESEQ2 = Citation(
    text="Muzellec B, Teleńczuk M, Cabeli V, Andreux M (2023) PyDESeq2: a python package for bulk RNA-seq differential "
    "expression analysis. Bioinformatics 39: btad547.",
    doi="10.1093/bioinformatics/btad547",
)


def compute(job: Job[Settings]) -> Result:
    import numpy as np

    from omap.algorithms.levels import BASES
    from omap.stages.differential.batches import confounded, design_of
    from omap.stages.differential.estimates import components, divergence, resequenced, strays
    from omap.stages.differential.inputs import read_experiment

    settings, members = job.parameters, job.upstream["identify"].result(Family).members
    experiment = read_experiment(job, members)
    controls, control_from = _controls(list(experiment.groups), settings.control)
    controls = {group: control for group, control in controls.items() if group != control}
    if not controls:
        raise NotApplicableError("differential.only_controls", groups=some(experiment.groups))
    design = design_of(experiment.groups, experiment.batches)
    estimates, depths, fitted = _estimate(job, experiment, controls, design)
    batch = experiment.batch_title if fitted and design.shape[1] > len(experiment.groups) else ""
    job.warn_of("differential.warning.factors", [title for title in experiment.factors if title != batch])
    contrasts = {f"{group}_vs_{controls[group]}": group for group in estimates}
    by_contrast = dict(zip(contrasts, estimates.values(), strict=True))
    changes = [row for member in members for row in _changes(member, experiment, by_contrast, settings)]
    job.write_table(CHANGES, changes)
    if fitted:
        _write_all_genes(job, experiment.labels, by_contrast)

    levels = experiment.values if depths is None else experiment.values / depths
    places, explained = components(levels if experiment.scale in BASES else np.log2(levels + 1))
    samples = [
        SampleRow(
            sample=experiment.samples[place],
            group=group,
            size_factor=None if depths is None else depths[place],
            pc1=places[place, 0],
            pc2=places[place, 1],
        )
        for group, own in experiment.groups.items()
        for place in own
    ]
    job.write_table(SAMPLES, samples)
    pairs = None
    if "synteny" in job.upstream:
        duplicates = [(one.gene_a, one.gene_b) for one in job.upstream["synteny"].result(Synteny).duplicates]
        pairs = divergence(duplicates, changes, alpha=settings.alpha, least=settings.min_log2_fold) if fitted else []
    if pairs:
        job.write_table(DIVERGENCE, pairs)
    twins = resequenced(experiment.values, experiment.groups) if fitted else ()
    return Result(
        changes=changes,
        pairs=pairs,
        samples=samples,
        explained=(explained[0], explained[1]),
        strays=[experiment.samples[place] for place in strays(places, experiment.groups)],
        resequenced=[(experiment.samples[a], experiment.samples[b]) for a, b in twins],
        control_from=control_from,
        contrasts=contrasts,
        is_counts=experiment.scale == "counts",
        fitted=fitted,
        batch=batch,
        confounded=confounded(experiment.groups, experiment.batches, controls) if experiment.batches else None,
        absent=[member.name for member in members if member.gene.gene_id not in experiment.rows],
    )


def _controls(groups: Sequence[str], given: str) -> tuple[dict[str, str], Literal["given", "name", "first"]]:
    """For each group, the group that it is compared with."""
    if given:
        if controls := controls_named(groups, given):
            return controls, "given"
        raise InputError("differential.unknown_control", name=given[:60], groups=some(groups, 12))
    controls = controls_within_genotypes(groups) or controls_by_name(groups)
    # A time course of controls alone is compared with its start.
    if controls and len(set(controls.values())) < len(groups):
        return controls, "name"
    return dict.fromkeys(groups, (usual_controls(groups) or groups)[0]), "first"


def _estimate(
    job: Job[Settings], experiment: "Experiment", controls: Mapping[str, str], design: "np.ndarray"
) -> tuple[dict[str, "Estimates"], "np.ndarray | None", int]:
    """By group; with the samples' depths if these are counts, and the number of genes if a model was fitted."""
    from omap.algorithms.levels import BASES, size_factors
    from omap.stages.differential.estimates import described

    values, groups = experiment.values, experiment.groups
    if experiment.scale != "counts":
        base = BASES.get(experiment.scale)
        return described(values, groups, controls, log2_of_base=log2(base) if base else None), None, 0
    depths = size_factors(values, experiment.rows.values())
    if depths is None:
        raise NotApplicableError("differential.family_only", count=len(values))
    repeated = [group for group, control in controls.items() if groups[group][1:] and groups[control][1:]]
    if not repeated:
        return described(values / depths, groups, controls, log2_of_base=None), depths, 0

    from omap.stages.differential.deseq import fit

    job.progress("differential.progress.fit", genes=len(values), samples=len(experiment.samples))
    estimates, depths = fit(values, design, list(groups), controls, alpha=job.parameters.alpha)
    job.used("pydeseq2", DESEQ2, PYDESEQ2)
    estimates = {group: own if group in repeated else own.untested() for group, own in estimates.items()}
    return estimates, depths, int(values.any(axis=1).sum())


def _changes(
    member: Member, experiment: "Experiment", contrasts: Mapping[str, "Estimates"], settings: Settings
) -> Iterator[ChangeRow]:
    row = experiment.rows.get(member.gene.gene_id)
    for contrast, own in contrasts.items():
        mean, fold, error, p_value, padj = (None if row is None or isnan(one[row]) else one[row] for one in own)
        if fold is None:
            change = "absent" if row is None else "no_reads"
        elif padj is None:
            change = "untested"
        elif padj < settings.alpha and abs(fold) >= settings.min_log2_fold:
            change = "up" if fold > 0 else "down"
        else:
            change = "unchanged"
        yield ChangeRow(
            gene_id=member.gene.gene_id,
            contrast=contrast,
            log2_fold_change=fold,
            p_value=p_value,
            padj=padj,
            name=member.name,
            change=change,
            base_mean=mean,
            standard_error=error,
        )


def _write_all_genes(job: Job[Settings], labels: Sequence[str], contrasts: Mapping[str, "Estimates"]) -> None:
    titles = ("base_mean", "log2_fold_change", "standard_error", "p_value", "padj")
    rows = (
        (label, contrast, *(None if isnan(number) else f"{number:.6g}" for number in numbers))
        for contrast, own in contrasts.items()
        for label, *numbers in zip(labels, *(getattr(own, title).tolist() for title in titles), strict=True)
    )
    write_table(job.output(ALL_GENES), ("gene_id", "contrast", *titles), rows)


STAGE = Stage(
    name="differential",
    order=122,
    result_version=3,
    section="expression",
    words=(
        *("differential expression", "differential gene expression", "differentially expressed", "deseq", "deseq2"),
        *("pydeseq2", "de analysis", "deg analysis", "差异表达", "差异分析", "差异基因", "表达差异分析"),
    ),
    needs=(Need("identify"), Need("synteny", optional=True)),
    inputs=(MATRIX, replace(SAMPLE_GROUPS, required=True)),
    parameters=Settings,
    result=Result,
    tables=(CHANGES, DIVERGENCE, SAMPLES),
    figures=(
        Figure(
            "differential_heatmap",
            "omap.stages.differential.figures:heatmap_figure",
            HeatmapOptions,
            words="fold change heatmap|differential heatmap|差异热图|差异表达热图|差异倍数热图",
            main=True,
        ),
        Figure(
            "differential_pca",
            "omap.stages.differential.figures:pca_figure",
            PcaOptions,
            words="pca|pca plot|主成分图|pca 图",
            when=lambda result: result.samples[2:],
        ),
    ),
    files=(Output(ALL_GENES, "tabular", optional=True),),
    citations=(DESEQ2, PYDESEQ2),
    cost=Cost(memory_mb=2000, seconds=20),
    example=Example(
        files={"expression": "counts.tsv", "sample_groups": "sample_groups.tsv"},
        parameters={"control": "leaf"},
        expect={CHANGES.name: "\tTsSPL1\tup\t", ALL_GENES: "Ts1g00010\tflower_vs_leaf"},
    ),
    compute=compute,
    review=review,
)
