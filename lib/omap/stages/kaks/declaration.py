"""Declares kaks, and runs it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from omap.core.divergence import Estimate
from omap.core.errors import InputError
from omap.core.ids import IdIndex
from omap.core.messages import some
from omap.engine.declaration import FASTA, TABLE, Cost, Example, Input, Need, Stage
from omap.engine.job import Job
from omap.engine.manifest import Citation
from omap.engine.outputs import Figure, Output
from omap.io.fasta import write_fasta
from omap.io.head import holding
from omap.stages.kaks.coding_sequences import CodingSequences
from omap.stages.kaks.options import KaksOptions
from omap.stages.kaks.pairs import read_pairs
from omap.stages.kaks.result import KAKS, Divergence, DivergenceRow, Result, age
from omap.stages.kaks.review import review
from omap.stages.kaks.settings import Settings
from omap.stages.prepare.result import CDS, Prepared
from omap.stages.synteny.result import Synteny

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
ALIGNMENTS = Output("codon_alignments.fna", "fasta", optional=True)
# All the collinear pairs of a polyploid.
MOST_PAIRS = 200_000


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
    job.write_table(KAKS, (_row(pair, rate) for pair in pairs))
    return Result(
        pairs=pairs, rate=rate, rate_source=source, genome_ks=_genome_ks(job, sequences.find) if pairs else []
    )


def _genome_ks(job: Job[Settings], find: Callable[[str], str]) -> list[float | None]:
    from omap.algorithms.selection import align_codons, estimate, fault_of

    if job.file("pairs"):
        return []
    sampled = ([find(gene) for gene in pair] for pair in job.upstream["synteny"].result(Synteny).sampled_pairs)
    sound = (pair for pair in sampled if not any(map(fault_of, pair)))
    estimates = (estimate(*align_codons(*pair), method=job.parameters.method) for pair in sound)
    return [found.ks for found in estimates if found.status != "unaligned"]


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
    from omap.algorithms.selection import align_codons, estimate, fault_of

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


def _row(pair: Divergence, rate: float) -> DivergenceRow:
    years = age(pair.ks or 0, rate) if pair.is_datable else None
    return DivergenceRow(**dict(pair), ka_ks=pair.ratio, type=pair.kind, selection=pair.selection, age_mya=years)


STAGE = Stage(
    name="kaks",
    order=110,
    section="duplication",
    result_version=2,
    words=(
        *("kaks", "ka/ks", "ka ks", "ka_ks", "dn/ds", "dnds", "selection pressure", "selective pressure", "yn00"),
        *("ka/ks scatter plot", "ka/ks 散点图", "ka/ks 的散点图"),
        *("purifying selection", "positive selection", "divergence time", "synonymous substitution"),
        *("选择压力", "纯化选择", "正选择", "分化时间", "分歧时间", "复制时间", "同义替换"),
    ),
    needs=(Need("synteny", unless=("pairs",)), Need("prepare", unless=("pairs", "cds"))),
    inputs=(
        Input(
            "pairs",
            TABLE,
            recognise=lambda head: head.shape == "genes",
            words="pair list|pair table|pairs|基因对表|基因对列表|基因对",
        ),
        Input("cds", FASTA, recognise=holding("cds")),
    ),
    requires=(CDS,),
    provides=(CDS,),
    parameters=Settings,
    result=Result,
    tables=(KAKS,),
    files=(ALIGNMENTS,),
    figures=(
        Figure(
            "kaks",
            "omap.stages.kaks.figures:draw",
            KaksOptions,
            words="ka/ks figure|ka/ks plot|kaks plot|ks plot|ka/ks 图|kaks 图|ks 图|ks 分布图|选择压力图"
            "|ka/ks scatter plot|ka/ks 散点图|ka/ks 的散点图",
            main=True,
        ),
    ),
    citations=(*METHODS.values(), GAUT, KOCH, LYNCH),
    cost=Cost(seconds=12),
    example=Example(expect={KAKS.name: "ok\tTsSPL1\tTsSPL4\tsegmental"}),
    compute=compute,
    review=review,
)
