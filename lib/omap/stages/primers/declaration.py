"""Declares primers, and runs it."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from omap.core.errors import InputError, NotApplicableError
from omap.core.messages import say, some
from omap.core.model import Family, Member
from omap.engine.declaration import Cost, Example, Need, Stage
from omap.engine.job import Job
from omap.engine.manifest import Citation
from omap.engine.outputs import Figure
from omap.io.genes.templates import Template, template_of
from omap.stages.prepare.result import CDS, Prepared
from omap.stages.primers.options import MapOptions
from omap.stages.primers.result import CLONING, PAIRS, CloningRow, Layout, PairRow, Result
from omap.stages.primers.review import review
from omap.stages.primers.settings import Settings
from omap.stages.primers.transcripts import all_transcripts

if TYPE_CHECKING:
    from omap.stages.primers.design import Pair
    from omap.stages.primers.specificity import Transcriptome

PRIMER3 = Citation(
    text="Untergasser A, Cutcutache I, Koressaar T, et al. (2012) Primer3: new capabilities and interfaces. Nucleic "
    "Acids Research 40: e115.",
    doi="10.1093/nar/gks596",
)
_STOPS = ("TAA", "TAG", "TGA")


def precheck(parameters: Settings, inputs: Collection[str]) -> None:
    if parameters.min_product > parameters.max_product:
        raise InputError("primers.empty_range", least=parameters.min_product, most=parameters.max_product)


def compute(job: Job[Settings]) -> Result:
    from omap.stages.primers.design import qpcr_pair
    from omap.stages.primers.specificity import Transcriptome

    settings, prepared = job.parameters, Prepared(job.upstream["prepare"])
    precheck(settings, job.files)
    members = job.upstream["identify"].result(Family).members
    if not any(member.cds for member in members):
        raise NotApplicableError("primers.no_sequences")
    job.progress("primers.progress.index")
    # A member that was found in the genome is among no annotation's transcripts.
    unlisted = [(one.gene.gene_id, one.cds) for one in members if one.cds and one.gene.gene_id not in prepared.cds]
    transcriptome = Transcriptome([*all_transcripts(prepared), *unlisted])
    job.progress("primers.progress.design", count=len(members))
    names = {member.gene.gene_id: member.name for member in members}
    rows, layouts = [], []
    for member in members:
        template = template_of(member, prepared.genome, with_utrs=settings.region == "mrna")
        rows.append(
            _row(member, template, qpcr_pair(member.gene.gene_id, template, transcriptome, settings), names, job)
        )
        layouts.append(Layout(length=len(template.bases), coding=template.coding, junctions=template.junctions or []))
    job.write_table(PAIRS, rows)
    cloning = [_cloning_row(member, transcriptome, settings) for member in members if settings.cloning]
    if cloning:
        job.write_table(CLONING, cloning)
    job.used("primer3-py", PRIMER3)
    return Result(
        pairs=rows,
        layouts=layouts,
        cloning=cloning,
        genes=len(set(transcriptome.genes)),
        transcripts=len(transcriptome.genes),
        has_genome=prepared.genome is not None,
        has_isoforms=prepared.other_exons is not None,
    )


def _row(
    member: Member, template: Template, pair: "Pair | None", names: Mapping[str, str], job: Job[Settings]
) -> PairRow:
    others = list(pair.off_targets) if pair else []
    if pair:
        status = "second_product" if others == [member.gene.gene_id] else "not_specific" if others else "ok"
    else:
        is_short = len(template.bases) < job.parameters.min_product
        status = "no_sequence" if not template.bases else "too_short" if is_short else "no_pair"
    evidence = {"genes": some(names.get(other, other) for other in others), "length": len(template.bases)}
    return PairRow(
        name=member.name,
        gene_id=member.gene.gene_id,
        forward=pair.forward if pair else "",
        reverse=pair.reverse if pair else "",
        product_size=pair.size if pair else None,
        status=status,
        junction=pair.junction(template.junctions) if pair else "",
        forward_tm=pair.tms[0] if pair else None,
        reverse_tm=pair.tms[1] if pair else None,
        start=pair.start + 1 if pair else None,
        relaxed=bool(pair and pair.relaxed),
        off_targets=others,
        reason="" if status == "ok" else say(f"primers.reason.{status}", **evidence).text(job.language),
    )


def _cloning_row(member: Member, transcriptome: "Transcriptome", settings: Settings) -> CloningRow:
    from omap.stages.primers.design import cloning_pair

    has_stop = member.cds.endswith(_STOPS) and len(member.cds) % 3 == 0
    cds = member.cds[:-3] if has_stop and not settings.stop_codon else member.cds
    pair = cloning_pair(member.gene.gene_id, cds, transcriptome, tm=settings.tm)
    is_whole = cds.startswith("ATG") and (has_stop or not settings.stop_codon) and "partial" not in member.gene.flags
    tails = settings.forward_tail.lower(), settings.reverse_tail.lower()
    return CloningRow(
        name=member.name,
        gene_id=member.gene.gene_id,
        forward=tails[0] + pair.forward if pair else "",
        reverse=tails[1] + pair.reverse if pair else "",
        product_size=pair.size + sum(map(len, tails)) if pair else None,
        status="no_pair" if not pair else "partial" if not is_whole else "not_specific" if pair.off_targets else "ok",
        forward_tm=pair.tms[0] if pair else None,
        reverse_tm=pair.tms[1] if pair else None,
        off_targets=list(pair.off_targets) if pair else [],
    )


STAGE = Stage(
    name="primers",
    order=126,
    opt_in=True,
    words=(
        *("primer", "primer3", "qpcr primer", "qrt-pcr primer", "rt-qpcr primer", "primers for qpcr"),
        *("intron-spanning", "spanning an intron", "跨内含子"),
        *("primers for qrt-pcr", "primers for rt-qpcr", "引物", "qpcr 引物", "qpcr引物", "qrt-pcr 引物", "qrt-pcr引物"),
        *("rt-qpcr 引物", "rt-qpcr引物", "荧光定量引物", "定量引物", "荧光定量pcr引物", "荧光定量 pcr 引物"),
    ),
    needs=(Need("prepare"), Need("identify")),
    requires=(CDS,),
    parameters=Settings,
    result=Result,
    tables=(PAIRS, CLONING),
    figures=(
        Figure(
            "primer_map", "omap.stages.primers.figures:map_figure", MapOptions, words="primer map|引物位置图|引物图"
        ),
    ),
    citations=(PRIMER3,),
    cost=Cost(memory_mb=3000, seconds=40),
    example=Example(expect={PAIRS.name: "\tok\tprimer\t"}),
    precheck=precheck,
    compute=compute,
    review=review,
)
