"""Declares localisation, and runs it."""

from collections.abc import Sequence
from pathlib import Path

from omap.core.errors import InputError
from omap.core.ids import IdIndex
from omap.core.messages import some
from omap.core.model import Family, Member
from omap.engine.declaration import TABLE, Cost, Example, Input, Need, Stage
from omap.engine.job import Job
from omap.engine.manifest import Citation
from omap.engine.outputs import Figure
from omap.engine.parameters import Parameters
from omap.stages.localisation.inputs import Call, holds_predictions, read_predictions
from omap.stages.localisation.options import LocationOptions
from omap.stages.localisation.result import BUILT_IN, LOCALISATION, LOCATIONS, LocationRow, Protein, Result
from omap.stages.localisation.review import review

KYTE_DOOLITTLE = Citation(
    text="Kyte J, Doolittle RF (1982) A simple method for displaying the hydropathic character of a protein. Journal "
    "of Molecular Biology 157: 105-132.",
    doi="10.1016/0022-2836(82)90515-0",
)
_SHORTEST = 50


def compute(job: Job[Parameters]) -> Result:
    from omap.stages.localisation.model import probabilities

    members = job.upstream["identify"].result(Family).members
    given = _given(job, path, members) if (path := job.file("localisations")) else {}
    proteins = [
        _protein(member, chances, given.get(member.name))
        for member, chances in zip(members, probabilities([one.protein for one in members]).tolist(), strict=True)
    ]
    job.write_table(LOCALISATION, (protein.row for protein in proteins))
    job.used("numpy", KYTE_DOOLITTLE)
    return Result(proteins=proteins)


def _protein(member: Member, chances: Sequence[float], given: Call | None) -> Protein:
    from omap.stages.localisation.signals import helices, signal_peptide

    sequence = member.protein.upper().rstrip("*")
    first, second, *_ = sorted(LOCATIONS, key=lambda location: -chances[LOCATIONS.index(location)])
    call = given or Call(member.name, BUILT_IN, first, second, round(max(chances), 2))
    signal = signal_peptide(sequence)
    spans = helices(sequence, after=signal)
    row = LocationRow(
        name=member.name,
        gene_id=member.gene.gene_id,
        location=call.location,
        probability=call.probability,
        runner_up=call.runner_up,
        helices=len(spans),
        signal_peptide=signal,
        predictor=call.predictor,
    )
    is_whole = sequence.startswith("M") and len(sequence) >= _SHORTEST
    return Protein(row=row, length=len(sequence), is_whole=is_whole, own_location=first, helices=spans)


def _given(job: Job[Parameters], path: Path, members: Sequence[Member]) -> dict[str, Call]:
    """By member. Of a gene's isoforms, the one that represents it counts."""
    calls, unread = read_predictions(path)
    index, by_gene = IdIndex(member.gene for member in members), {member.gene.gene_id: member for member in members}
    by_name = {member.name.casefold(): member for member in members}
    found: dict[str, list[Call]] = {}
    strangers = []
    for call in calls:
        gene = index.find(call.protein)
        if member := by_name.get(call.protein.casefold()) or (gene and by_gene[gene.gene_id]):
            found.setdefault(member.name, []).append(call)
        else:
            strangers.append(call.protein)
    if not found:
        ids = some([member.gene.gene_id for member in members], 3)
        raise InputError("localisation.no_members", file=path.name, names=some(strangers, 3), members=ids)
    chosen, torn = {}, []
    for member in (member for member in members if member.name in found):
        own = [call for call in found[member.name] if call.protein == member.gene.protein_id] or found[member.name]
        if len({call.location for call in own}) > 1:
            torn.append(member.name)
        else:
            chosen[member.name] = own[0]
    missing = [member.name for member in members if member.name not in found]
    for fault, names in {"unread": unread, "strangers": strangers, "torn": torn, "missing": missing}.items():
        job.warn_of(f"localisation.warning.{fault}", names, shown=3)
    return chosen


STAGE = Stage(
    name="localisation",
    order=35,
    section="members",
    result_version=2,
    words=(
        *("subcellular localisation", "subcellular localization", "subcellular location", "subcellular"),
        *("protein localisation", "protein localization", "signal peptide", "transmembrane", "transmembrane helices"),
        *("transmembrane domain", "亚细胞定位", "亚细胞", "信号肽", "跨膜", "跨膜区", "跨膜结构", "跨膜结构域"),
        *("跨膜螺旋", "localisation"),
    ),
    needs=(Need("identify"),),
    inputs=(
        Input("localisations", TABLE, spare=True, recognise=holds_predictions, words="wolf psort|wolfpsort|deeploc"),
    ),
    parameters=Parameters,
    result=Result,
    tables=(LOCALISATION,),
    figures=(
        Figure(
            "localisation_map",
            "omap.stages.localisation.figures:draw",
            LocationOptions,
            words="localisation figure|localization figure|subcellular localization figure|亚细胞定位图",
            main=True,
        ),
    ),
    citations=(KYTE_DOOLITTLE,),
    cost=Cost(memory_mb=500, seconds=3),
    example=Example(expect={LOCALISATION.name: "TsSPL6"}),
    compute=compute,
    review=review,
)
