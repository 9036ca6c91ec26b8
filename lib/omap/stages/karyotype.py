"""The members on their chromosomes."""

from collections import defaultdict
from collections.abc import Iterator

from pydantic import Field

from omap.analysis.karyotype import DRAWS, Karyotype, Place, Track, karyotype_of, unevenness
from omap.engine.declaration import Cost, Example, Need, Parameters, Stage, figure, table
from omap.engine.job import Job, Page
from omap.engine.manifest import Check, Citation, Finding, Review
from omap.engine.prepared import Prepared
from omap.errors import NotApplicableError
from omap.messages import Message, say, some
from omap.model import Family

MATPLOTLIB = Citation(
    text="Hunter JD (2007) Matplotlib: a 2D graphics environment. Computing in Science & Engineering 9: 90-95.",
    doi="10.1109/MCSE.2007.55",
)
POSITIONS = table(
    "chromosome_positions.tsv", "name", "gene_id", "chromosome", "start", "end", "strand", "cluster", main=True
)
COUNTS = table("chromosome_counts.tsv", "chromosome", "label", "length", "genes", "members")
# Below it, the test of the spread could hardly find anything.
FEWEST_TO_TEST = 10
MOST_CLUSTERS_NAMED = 5


class Settings(Parameters):
    cluster_genes: int = Field(5, ge=0, le=100)
    cluster_kb: int = Field(200, ge=1, le=10_000)


class Result(Karyotype):
    # The names of the members that have no position.
    unlocated: list[str]
    lengths_from_genome: bool
    # Of the members' spread over the chromosomes, where it was tested.
    p_value: float | None

    @property
    def chromosomes(self) -> list[Track]:
        return [track for track in self.tracks if track.is_chromosome]

    @property
    def clusters(self) -> list[tuple[Track, list[Place]]]:
        """The largest first."""
        found = defaultdict(list)
        for number, track in enumerate(self.tracks):
            for place in track.members:
                if place.cluster:
                    found[number, place.cluster].append(place)
        return sorted(((self.tracks[key[0]], places) for key, places in found.items()), key=lambda pair: -len(pair[1]))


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
    job.write_table(
        POSITIONS.name,
        (
            (place.name, place.gene_id, track.name, place.start, place.end, place.strand, place.cluster)
            for track in tracks
            for place in track.members
        ),
    )
    job.write_table(COUNTS.name, ((one.name, one.label, one.length, one.genes, len(one.members)) for one in tracks))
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


def review(result: Result, parameters: Settings) -> Review:
    total = sum(len(track.members) for track in result.tracks)
    adrift = [place.name for track in result.tracks if not track.is_chromosome for place in track.members]
    methods = [say(f"karyotype.method.{'genome' if result.lengths_from_genome else 'annotation'}")]
    if result.window:
        methods.append(say("karyotype.method.density", window=result.window / 1000))
    methods.append(say("karyotype.method.clusters", genes=parameters.cluster_genes, kb=parameters.cluster_kb))
    if result.p_value is not None:
        methods.append(say("karyotype.method.test", draws=DRAWS))
    shows = {"density": bool(result.window), "clusters": bool(result.clusters)}
    return Review(
        summary=_summary(result, total),
        methods=methods,
        counts={"located": total, "on_scaffolds": len(adrift), "clusters": len(result.clusters)},
        checks=[
            _check("located", result.unlocated, tolerated=0),
            _check("anchored", adrift, tolerated=total / 5, total=total, anchored=total - len(adrift)),
        ],
        findings=list(_findings(result)),
        legends={"chromosome_map": [say(f"karyotype.shows.{name}") for name, shown in shows.items() if shown]},
    )


def _check(name: str, faulty: list[str], *, tolerated: float, **values: int) -> Check:
    passed = len(faulty) <= tolerated
    code = f"karyotype.check.{name}.{'passed' if passed else 'failed'}"
    return Check(passed=passed, message=say(code, count=len(faulty), names=some(faulty), **values))


def _summary(result: Result, total: int) -> Message:
    carriers = [track for track in result.tracks if track.members]
    if total == 1:
        return say("karyotype.summary_one", name=carriers[0].members[0].name, label=carriers[0].label)
    carrying = sum(track.is_chromosome for track in carriers)
    scaffolds = len(carriers) - carrying
    kind = "one" if len(carriers) == 1 else "scaffolds" if not carrying else "both" if scaffolds else "chromosomes"
    label, known = carriers[0].label, len(result.chromosomes)
    every = {1: "only_chromosome", 2: "both_chromosomes"}.get(known, "all_chromosomes")
    share = every if carrying == known else "some_chromosomes"
    chromosomes = say(f"karyotype.{share}", label=label, carrying=carrying, total=known)
    places = say(f"karyotype.on_{kind}", label=label, chromosomes=chromosomes, scaffolds=scaffolds)
    sizes = [len(cluster) for _, cluster in result.clusters]
    amount = {0: "none", 1: "one"}.get(len(sizes), "many")
    clusters = say(f"karyotype.clusters_{amount}", count=len(sizes), members=sum(sizes))
    return say("karyotype.summary", count=total, places=places, clusters=clusters)


def _findings(result: Result) -> Iterator[Finding]:
    counts = {track.label: len(track.members) for track in result.chromosomes}
    if len(set(counts.values())) > 1:
        most = max(counts.values())
        empty = [label for label, count in counts.items() if not count]
        message = say(
            "karyotype.finding.richest",
            labels=some((label for label, count in counts.items() if count == most), 8),
            count=most,
            empty=say("karyotype.empty", labels=some(empty, 8)) if empty else "",
        )
        yield Finding(message=message, source=COUNTS.name)
    if (p := result.p_value) is not None:
        code = f"karyotype.finding.{'uneven' if p < 0.05 else 'even'}"
        yield Finding(message=say(code, p="< 0.001" if p < 0.001 else f"= {p:.2g}"), source=COUNTS.name)
    for track, places in result.clusters[:MOST_CLUSTERS_NAMED]:
        names = [place.name for place in places]
        kb = (max(place.end for place in places) - places[0].start + 1) / 1000
        message = say("karyotype.finding.cluster", names=some(names, 8), label=track.label, count=len(names), kb=kb)
        yield Finding(message=message, source=POSITIONS.name, members=names)


def present(result: Result, page: Page) -> None:
    from omap.figures.karyotype import karyotype_figure

    page.save(karyotype_figure(result, page.style), "chromosome_map")


STAGE = Stage(
    name="karyotype",
    order=80,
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
    requires=frozenset({"positions"}),
    parameters=Settings,
    result=Result,
    outputs=(POSITIONS, COUNTS, *figure("chromosome_map", main=True)),
    citations=(MATPLOTLIB,),
    cost=Cost(seconds=5),
    example=Example(expect={POSITIONS.name: "TsSPL6\tTsUg00030\tscaffold_1", "chromosome_map.svg": "Gene cluster"}),
    compute=compute,
    review=review,
    present=present,
)
