"""Declares karyotype, and runs it."""

from omap.core.errors import NotApplicableError
from omap.core.messages import some
from omap.core.model import Family
from omap.engine.citations import MATPLOTLIB
from omap.engine.declaration import Cost, Example, Need, Stage
from omap.engine.job import Job
from omap.engine.outputs import Figure
from omap.stages.karyotype.options import MapOptions
from omap.stages.karyotype.placing import karyotype_of, unevenness
from omap.stages.karyotype.result import COUNTS, PLACES, ChromosomeRow, PlaceRow, Result
from omap.stages.karyotype.review import review
from omap.stages.karyotype.settings import Settings
from omap.stages.prepare.result import POSITIONS, Prepared

# Below it, the test of the spread could hardly find anything.
FEWEST_TO_TEST = 10


def compute(job: Job[Settings]) -> Result:
    prepared = Prepared(job.upstream["prepare"])
    members = job.upstream["identify"].result(Family).members
    names = {member.gene.gene_id: member.name for member in members if member.gene.chromosome}
    if not names:
        raise NotApplicableError("karyotype.no_positions", names=some(member.name for member in members))
    karyotype = karyotype_of(
        prepared.assembly.chromosomes,
        prepared.genes,
        names,
        spacers=job.parameters.cluster_genes,
        distance=1000 * job.parameters.cluster_kb,
    )
    tracks = karyotype.tracks
    job.write_table(PLACES, (PlaceRow(**dict(one), chromosome=track.name) for track in tracks for one in track.members))
    job.write_table(
        COUNTS, (ChromosomeRow(**dict(one) | {"members": len(one.members)}, chromosome=one.name) for one in tracks)
    )
    job.used("matplotlib", MATPLOTLIB)
    chromosomes = [track for track in tracks if track.is_chromosome and track.genes]
    anchored = sum(len(track.members) for track in chromosomes)
    testable = karyotype.window and len(chromosomes) > 1 and anchored >= FEWEST_TO_TEST
    return Result(
        **dict(karyotype),
        unlocated=[member.name for member in members if not member.gene.chromosome],
        lengths_from_genome="genome" in job.upstream["prepare"].manifest.evidence,
        p_value=unevenness(chromosomes) if testable else None,
    )


STAGE = Stage(
    name="karyotype",
    order=80,
    section="duplication",
    result_version=2,
    words=(
        *("karyotype", "ideogram", "chromosome map", "chromosome location", "chromosomal location"),
        *("chromosome distribution", "chromosomal distribution", "chromosomal localization", "gene cluster"),
        *("chromosomal map", "chromosomal localisation", "chromosomal position", "chromosome position"),
        *("chromosome mapping", "chromosomal mapping", "on the chromosomes", "onto the chromosomes"),
        *("to the chromosomes", "on chromosomes", "onto chromosomes", "to chromosomes"),
        *("染色体定位", "染色体分布", "染色体位置", "染色体图", "核型", "基因簇", "染色体上的位置", "染色体上的分布"),
        *("到染色体", "在染色体上", "基因定位"),
    ),
    needs=(Need("prepare"), Need("identify")),
    requires=(POSITIONS,),
    parameters=Settings,
    result=Result,
    tables=(PLACES, COUNTS),
    figures=(
        Figure(
            "chromosome_map",
            "omap.stages.karyotype.figures:karyotype_figure",
            MapOptions,
            words="chromosome map|chromosome plot|chromosome figure|染色体图|染色体定位图|染色体分布图|定位图",
            main=True,
        ),
    ),
    citations=(MATPLOTLIB,),
    cost=Cost(seconds=5),
    example=Example(expect={PLACES.name: "TsSPL6\tTsUg00030\tscaffold_1", "chromosome_map.svg": "Gene cluster"}),
    compute=compute,
    review=review,
)
