"""Ka, Ks, selection and age of duplicate pairs."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import median
from typing import Literal

from pydantic import BaseModel, Field

from omap.analysis.divergence import DATABLE_KS, SATURATED_KS, Divergence, Estimate, age
from omap.analysis.duplicates import Synteny
from omap.analysis.ids import IdIndex
from omap.engine.declaration import (
    FASTA,
    TABLE,
    Cost,
    Example,
    FamilyName,
    Input,
    Need,
    Output,
    Parameters,
    Prefix,
    Stage,
    figure,
    table,
)
from omap.engine.job import Job, Page
from omap.engine.manifest import Check, Citation, Finding, Review
from omap.engine.prepared import Prepared
from omap.errors import InputError
from omap.formats.coding_sequences import CodingSequences
from omap.formats.fasta import write_fasta
from omap.formats.pairs import read_pairs
from omap.messages import Message, say, some

METHODS = {
    "yn00": Citation(
        text="Yang Z, Nielsen R (2000) Estimating synonymous and nonsynonymous substitution rates under realistic "
        "evolutionary models. Molecular Biology and Evolution 17: 32-43.",
        doi="10.1093/oxfordjournals.molbev.a026236",
    ),
    "ng86": Citation(
        text="Nei M, Gojobori T (1986) Simple methods for estimating the numbers of synonymous and nonsynonymous "
        "nucleotide substitutions. Molecular Biology and Evolution 3: 418-426.",
        doi="10.1093/oxfordjournals.molbev.a040410",
    ),
}
GAUT = Citation(
    text="Gaut BS, Morton BR, McCaig BC, Clegg MT (1996) Substitution rate comparisons between grasses and palms: "
    "synonymous rate differences at the nuclear gene Adh parallel rate differences at the plastid gene rbcL. "
    "PNAS 93: 10274-10279.",
    doi="10.1073/pnas.93.19.10274",
)
KOCH = Citation(
    text="Koch MA, Haubold B, Mitchell-Olds T (2000) Comparative evolutionary analysis of chalcone synthase and "
    "alcohol dehydrogenase loci in Arabidopsis, Arabis, and related genera (Brassicaceae). Molecular Biology and "
    "Evolution 17: 1483-1498.",
    doi="10.1093/oxfordjournals.molbev.a026248",
)
LYNCH = Citation(
    text="Lynch M, Conery JS (2000) The evolutionary fate and consequences of duplicate genes. Science 290: 1151-1155.",
    doi="10.1126/science.290.5494.1151",
)
# Synonymous substitutions a site and year.
RATES = {"Poaceae": (6.5e-9, GAUT), "Brassicaceae": (1.5e-8, KOCH), "general": (6.1e-9, LYNCH)}
# With a sequenced genome, but not in the list of species.
_MORE_GENERA = {
    "Poaceae": "Cenchrus Coix Cynodon Dactylis Dendrocalamus Digitaria Echinochloa Eleusine Eragrostis Leersia Leymus "
    "Miscanthus Oropetium Paspalum Pennisetum Phragmites Poa Thinopyrum Urochloa Zizania Zoysia",
    "Brassicaceae": "Aethionema Arabis Armoracia Barbarea Boechera Camelina Capsella Cardamine Crambe Eruca Erysimum "
    "Eutrema Isatis Lepidium Noccaea Orychophragmus Rorippa Schrenkiella Sinapis Thellungiella Thlaspi",
}
KAKS = table(
    "kaks.tsv",
    *("gene_a", "gene_b", "ka", "ks", "ka_ks", "status"),
    *("name_a", "name_b", "type", "codons", "fdr", "selection", "age_mya"),
    main=True,
)
ALIGNMENTS = Output("codon_alignments.fna", "fasta", optional=True)
# All the collinear pairs of a polyploid.
MOST_PAIRS = 200_000
_NO_RATIO = ("identical", "no_synonymous_change", "saturated")


class Settings(Parameters):
    prefix: Prefix = ""
    family: FamilyName = ""
    method: Literal["yn00", "ng86"] = "yn00"
    rate: float | None = Field(None, ge=1e-11, le=1e-6)


class Result(BaseModel):
    pairs: list[Divergence]
    rate: float
    # A key of `RATES`, or `given`.
    rate_source: str


class _Sequences:
    """Finds a CDS in prepare's archive, whose ids have been matched already, and else in the user's file."""

    def __init__(self, job: Job[Settings]) -> None:
        path = job.file("cds")
        alone = path and job.file("pairs")
        self.prepared = Prepared(job.upstream["prepare"]) if "prepare" in job.upstream and not alone else None
        self.file = CodingSequences(path) if path and not (self.prepared and self.prepared.cds) else None
        self._index = IdIndex(self.prepared.genes if self.prepared else ())

    @property
    def ids(self) -> list[str]:
        return list(self.file.sequences if self.file else self.prepared.cds if self.prepared else ())

    @property
    def species(self) -> set[str]:
        return {self.prepared.assembly.species} if self.prepared else self.file.species if self.file else set()

    def locus(self, name: str) -> str:
        genes = self._index.candidates(name)
        return genes[0].gene_id if genes else self.file.locus(name) if self.file else ""

    def find(self, name: str) -> str:
        genes = self._index.candidates(name)
        if len(genes) > 1:
            raise InputError("kaks.ambiguous_id", name=name[:60], candidates=some(gene.gene_id for gene in genes))
        gene = next(iter(genes), None)
        if self.file:
            names = (gene.transcript_id, gene.protein_id, gene.gene_id) if gene else (name,)
            return next(filter(None, map(self.file.find, names)), "")
        bases = self.prepared.cds.get(gene.gene_id, "") if gene and self.prepared else ""
        # A gene that runs off its contig may end within a codon.
        return bases[: len(bases) // 3 * 3] if gene and "partial" in gene.flags else bases


def compute(job: Job[Settings]) -> Result:
    from scipy.stats import false_discovery_control

    sequences = _Sequences(job)
    pairs = _pairs(job, sequences)
    if len(pairs) > MOST_PAIRS:
        raise InputError("kaks.too_many", count=len(pairs), most=MOST_PAIRS)
    pairs = list(_estimated(job, pairs, sequences.find))
    tested = [pair for pair in pairs if pair.p_value is not None]
    for pair, fdr in zip(tested, false_discovery_control([pair.p_value for pair in tested]), strict=True):
        pair.fdr = float(fdr)
    job.used("biopython", METHODS[job.parameters.method])
    rate, source = job.parameters.rate, "given"
    if rate is None:
        source = _lineage(sequences.species, [gene for pair in pairs for gene in (pair.gene_a, pair.gene_b)])
        rate, citation = RATES[source]
        job.used("biopython", citation)
    job.write_table(KAKS.name, (_row(pair, rate) for pair in pairs))
    return Result(pairs=pairs, rate=rate, rate_source=source)


def _pairs(job: Job[Settings], sequences: _Sequences) -> list[Divergence]:
    if path := job.file("pairs"):
        listed = read_pairs(path, sequences.locus, some(sequences.ids, 3))
        return [Divergence(gene_a=a, gene_b=b, status="missing_cds") for a, b in listed]
    synteny = job.upstream["synteny"].result(Synteny)
    names = synteny.names
    return [
        Divergence(**pair.model_dump(), name_a=names[pair.gene_a], name_b=names[pair.gene_b], status="missing_cds")
        for pair in synteny.duplicates
    ]


def _estimated(job: Job[Settings], pairs: Sequence[Divergence], find: Callable[[str], str]) -> Iterator[Divergence]:
    from omap.analysis.selection import align_codons, estimate, fault_of

    alignments: dict[str, str] = {}
    for number, pair in enumerate(pairs, start=1):
        one, other = find(pair.gene_a), find(pair.gene_b)
        if fault := fault_of(one) or fault_of(other):
            found = Estimate(status=fault)
        else:
            one, other = align_codons(one, other)
            alignments |= {f"{pair.gene_a} pair={number}a": one, f"{pair.gene_b} pair={number}b": other}
            found = estimate(one, other, method=job.parameters.method)
        yield pair.model_copy(update=dict(found))
    if alignments:
        write_fasta(job.output(ALIGNMENTS.name), alignments)


def _lineage(names: set[str], ids: Sequence[str]) -> str:
    """By the genus that the files name, or else by the shape of the gene ids. A prefix is too often shared."""
    from omap.knowledge.species import all_species, find_species

    genera = {species.latin.split()[0]: species.lineage for species in all_species()}
    genera |= {genus: lineage for lineage, listed in _MORE_GENERA.items() for genus in listed.split()}
    lineages = {genera.get(name.split()[0]) for name in names if name}
    if not lineages:
        # A list of pairs may hold several species, and a rate fits it only if they are of one lineage.
        found = Counter(
            species.lineage if species else None for species in map(find_species, ids[:: len(ids) // 200 + 1])
        )
        lineages = {lineage for lineage, count in found.items() if count > 0.8 * found.total()}
    return next((lineage for lineage in RATES if lineages == {lineage}), "general")


def _row(pair: Divergence, rate: float) -> list[object]:
    def number(value: float | None, digits: int = 6) -> str | None:
        return None if value is None else f"{value:.{digits}g}"

    years = age(pair.ks or 0, rate) if pair.is_datable else None
    return [
        *(pair.gene_a, pair.gene_b, number(pair.ka), number(pair.ks), number(pair.ratio), pair.status),
        *(pair.name_a, pair.name_b, pair.kind, pair.codons, number(pair.fdr, 3), pair.selection, number(years, 4)),
    ]


def review(result: Result, settings: Settings) -> Review:
    pairs = result.pairs
    ratios = [pair.ratio for pair in pairs if pair.ratio is not None]
    counts = {"pairs": len(pairs), "ok": len(ratios)}
    if not pairs:
        return Review(summary=say("kaks.summary_empty"), methods=[], counts=counts)
    spread = {"median": median(ratios), "low": min(ratios), "high": max(ratios)} if ratios else {}
    summary = "summary" if len(ratios) > 1 else "summary_one" if ratios else "summary_unestimated"
    values = {"saturated": SATURATED_KS, "rate": result.rate, "source": say(f"kaks.rate.{result.rate_source}")}
    return Review(
        summary=say(f"kaks.{summary}", part=_part(len(ratios), len(pairs)), **counts, **spread),
        methods=[say(f"kaks.method.{name}", **values) for name in ("alignment", settings.method, "test", "age")],
        counts={
            **counts,
            **Counter(pair.status for pair in pairs),
            **Counter(p.selection for p in pairs if p.selection),
        },
        checks=[*_checks(pairs), _check("rate", passed=result.rate_source != "general", **values)],
        findings=list(_findings(result)),
    )


def _part(part: int, whole: int) -> Message:
    name = "none" if not part else "some" if part < whole else "all" if whole > 1 else "only"
    return say(f"kaks.pairs.{name}", part=part, whole=whole)


def _check(name: str, *, passed: bool, **values: object) -> Check:
    return Check(passed=passed, message=say(f"kaks.check.{name}.{'passed' if passed else 'failed'}", **values))


def _checks(pairs: Sequence[Divergence]) -> Iterator[Check]:
    broken = [pair for pair in pairs if pair.status not in ("ok", *_NO_RATIO)]
    yield _check("sound", passed=not broken, statuses=_statuses(broken), names=some(pair.label for pair in broken))
    if compared := len(pairs) - len(broken):
        rough = sum(pair.status == "saturated" or (pair.ks or 0) > DATABLE_KS for pair in pairs)
        yield _check("saturation", passed=not rough, part=_part(rough, compared))


def _statuses(pairs: Sequence[Divergence]) -> list[Message]:
    counts = Counter(pair.status for pair in pairs).most_common()
    return [say("kaks.status_count", status=say(f"kaks.status.{status}"), count=count) for status, count in counts]


def _findings(result: Result) -> Iterator[Finding]:
    def singling_out(name: str, pairs: list[Divergence], **values: object) -> Iterator[Finding]:
        if pairs:
            message = say(f"kaks.finding.{name}", count=len(pairs), names=some(pair.label for pair in pairs), **values)
            members = dict.fromkeys(name for pair in pairs for name in (pair.name_a, pair.name_b) if name)
            yield Finding(message=message, source=KAKS.name, members=list(members))

    sound = [pair for pair in result.pairs if pair.status == "ok"]
    above = [pair for pair in sound if (pair.ratio or 0) > 1]
    if purifying := sum(pair.selection == "purifying" for pair in sound):
        message = say("kaks.finding.purifying", part=_part(purifying, len(sound)))
        yield Finding(message=message, source=KAKS.name)
    yield from singling_out("positive", [pair for pair in above if pair.selection == "positive"])
    yield from singling_out("untested", [pair for pair in above if pair.selection != "positive"])
    yield from singling_out("below", [p for p in sound if (p.ratio or 0) <= 1 and p.selection != "purifying"])
    dated = [pair for pair in sound if pair.is_datable]
    for kind in dict.fromkeys(pair.kind for pair in dated):
        group = [pair for pair in dated if pair.kind == kind]
        distances = [pair.ks or 0 for pair in group]
        ages = {name: age(of(distances), result.rate) for name, of in (("low", min), ("median", median), ("high", max))}
        message = say(
            "kaks.finding.age" if len(group) > 1 else "kaks.finding.age_one",
            kind=say(f"collinearity.kind.{kind}" if kind else "kaks.any_kind"),
            count=len(group),
            name=group[0].label,
            ks=median(distances),
            **ages,
        )
        yield Finding(message=message, source=KAKS.name)
    yield from singling_out("undated", [pair for pair in sound if not pair.is_datable])
    without = [pair for pair in result.pairs if pair.status in _NO_RATIO]
    yield from singling_out("no_ratio", without, statuses=_statuses(without))


def present(result: Result, page: Page) -> None:
    from omap.figures.kaks import kaks_figure

    page.save(kaks_figure(result.pairs, result.rate, page.style), "kaks")


STAGE = Stage(
    name="kaks",
    order=110,
    result_version=2,
    words=(
        *("kaks", "ka/ks", "ka ks", "ka_ks", "dn/ds", "dnds", "selection pressure", "selective pressure", "yn00"),
        *("purifying selection", "positive selection", "divergence time", "synonymous substitution"),
        *("选择压力", "纯化选择", "正选择", "分化时间", "复制时间", "同义替换"),
    ),
    needs=(Need("synteny", unless=("pairs",)), Need("prepare", unless=("pairs", "cds"))),
    inputs=(Input("pairs", TABLE), Input("cds", FASTA)),
    requires=frozenset({"cds"}),
    parameters=Settings,
    result=Result,
    outputs=(KAKS, ALIGNMENTS, *figure("kaks", main=True)),
    citations=(*METHODS.values(), GAUT, KOCH, LYNCH),
    cost=Cost(seconds=5),
    example=Example(expect={KAKS.name: "ok\tTsSPL1\tTsSPL4\tsegmental"}),
    compute=compute,
    review=review,
    present=present,
)
