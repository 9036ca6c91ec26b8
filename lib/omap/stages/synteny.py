"""How a family's members were duplicated, and their counterparts in other species."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from omap.analysis.blocks import KINDS, Collinearity
from omap.analysis.duplicates import Synteny, synteny_of
from omap.engine.declaration import Cost, Example, Need, Parameters, Stage, figure, table
from omap.engine.job import Job, Page
from omap.engine.manifest import Check, Finding, Review
from omap.messages import Message, say, some
from omap.model import Family
from omap.stages.collinearity import MCSCANX, kind_count

PAIRS = table("duplicate_pairs.tsv", "gene_a", "gene_b", "type", "name_a", "name_b", "block", main=True)
MEMBERS = table("member_types.tsv", "name", "gene_id", "type")
RATES = table("expansion.tsv", "type", "members_with_copy", "members", "others_with_copy", "others", "p_adjusted")
ORTHOLOGUES = table(
    "orthologue_pairs.tsv", "gene_a", "gene_b", "name_a", "species_a", "species_b", "block", "closest", optional=True
)
SIGNIFICANCE = 0.05


def compute(job: Job[Parameters]) -> Synteny:
    members = job.upstream["identify"].result(Family).members
    result = synteny_of(job.family, members, job.upstream["collinearity"].result(Collinearity))
    names, prefixes = result.names, [species.prefix for species in result.species]
    pairs = ((p.gene_a, p.gene_b, p.kind, names[p.gene_a], names[p.gene_b], p.block) for p in result.duplicates)
    rates = ((r.kind, r.members, r.of_members, r.others, r.of_others, f"{r.p_value:.3g}") for r in result.rates)
    job.write_table(PAIRS.name, pairs)
    job.write_table(MEMBERS.name, ((locus.name, locus.gene_id, locus.kind) for locus in result.loci))
    job.write_table(RATES.name, rates)
    if len(prefixes) > 1:
        rows = (
            (
                p.gene_id,
                p.partner,
                names[p.gene_id],
                prefixes[0],
                prefixes[p.species],
                p.block,
                "yes" if p.closest else "no",
            )
            for p in result.counterparts
        )
        job.write_table(ORTHOLOGUES.name, rows)
    job.used("scipy")
    return result


def review(result: Synteny, parameters: Parameters) -> Review:
    kinds = Counter(pair.kind for pair in result.duplicates)
    paired = {gene for pair in result.duplicates for gene in (pair.gene_a, pair.gene_b)}
    counts = {"members": len(result.loci), "paired": len(paired), "pairs": len(result.duplicates)}
    others = [species.prefix for species in result.species[1:]]
    summary = say(
        "synteny.summary" if kinds else "synteny.summary_none",
        part=_members(len(paired), len(result.loci)),
        kinds=[say("synteny.pair_count", kind=_kind(kind), count=count) for kind, count in kinds.most_common()],
        others=say("synteny.summary_others", species=others, pairs=len(result.counterparts)) if others else "",
        **counts,
    )
    return Review(
        summary=summary,
        methods=[say("synteny.method"), *([say("synteny.method_others", species=others)] if others else [])],
        counts={**counts, **kinds, **({"orthologue_pairs": len(result.counterparts)} if others else {})},
        checks=list(_checks(result)),
        findings=[*_duplication_findings(result), *_species_findings(result)],
    )


def _members(part: int, whole: int) -> Message:
    names = {0: "not_only", 1: "only"} if whole == 1 else {0: "none", whole: "all"}
    return say(f"synteny.members.{names.get(part, 'some')}", part=part, whole=whole, share=part / whole)


def _kind(kind: str) -> Message:
    return say(f"collinearity.kind.{kind}")


def _checks(result: Synteny) -> Iterator[Check]:
    unplaced = [locus.name for locus in result.loci if locus.kind == "unplaced"]
    outcome = "failed" if unplaced else "passed"
    yield Check(
        passed=not unplaced, message=say(f"synteny.check.placed.{outcome}", count=len(unplaced), names=some(unplaced))
    )
    inside = {gene for pair in result.duplicates if pair.block is not None for gene in (pair.gene_a, pair.gene_b)}
    if inside or result.outsiders:
        share = len(inside) / (len(inside) + len(result.outsiders))
        outcome = "passed" if share >= 0.8 else "failed"
        message = say(f"synteny.check.outsiders.{outcome}", share=share, names=some(result.outsiders))
        yield Check(passed=outcome == "passed", message=message)


def _duplication_findings(result: Synteny) -> Iterator[Finding]:
    names = result.names
    for rate in result.rates:
        verdict = "alike" if rate.p_value >= SIGNIFICANCE else "more" if rate.excess else "fewer"
        message = say(
            "synteny.finding.rate",
            kind=_kind(rate.kind),
            part=_members(rate.members, rate.of_members),
            background=rate.others / rate.of_others,
            verdict=say(f"synteny.verdict.{verdict}"),
            p=rate.p_value,
        )
        yield Finding(message=message, source=RATES.name)
    kinds = Counter(locus.kind for locus in result.loci)
    if shares := [kind_count(kind, kinds[kind], len(result.loci)) for kind in reversed(KINDS) if kinds[kind]]:
        yield Finding(message=say("synteny.finding.kinds", kinds=shares), source=MEMBERS.name)
    if len(array := _longest_array(result)) > 2:
        chromosome = next(locus.chromosome for locus in result.loci if locus.gene_id == array[0])
        members, label = [names[gene] for gene in array], result.species[0].labels[chromosome]
        message = say("synteny.finding.array", chromosome=label, count=len(array), names=some(members, 8))
        yield Finding(message=message, source=PAIRS.name, members=members)
    if beside := [names[gene] for gene in result.beside_outsiders]:
        message = say("synteny.finding.beside_outsiders", count=len(beside), names=some(beside))
        yield Finding(message=message, source=MEMBERS.name)
    if result.outsiders:
        listed = [say("synteny.outsider", gene=gene, name=names[member]) for gene, member in result.outsiders.items()]
        message = say("synteny.finding.outsiders", count=len(listed), names=[*listed[:5], *["…"][: len(listed) > 5]])
        members = list(dict.fromkeys(names[member] for member in result.outsiders.values()))
        yield Finding(message=message, source=MEMBERS.name, members=members)


def _longest_array(result: Synteny) -> list[str]:
    following = {pair.gene_a: pair.gene_b for pair in result.duplicates if pair.kind == "tandem"}
    followers = set(following.values())
    arrays = [[gene] for gene in following if gene not in followers]
    for array in arrays:
        while array[-1] in following:
            array.append(following[array[-1]])
    return max(arrays, key=len, default=[])


def _species_findings(result: Synteny) -> Iterator[Finding]:
    found = defaultdict(set)
    for number, species in enumerate(result.species[1:], start=1):
        pairs = [pair for pair in result.counterparts if pair.species == number]
        for pair in pairs:
            found[pair.gene_id].add(number)
        message = say(
            "synteny.finding.counterparts" if pairs else "synteny.finding.no_counterparts",
            species=species.prefix,
            part=_members(len({pair.gene_id for pair in pairs}), len(result.loci)),
            partners=len({pair.partner for pair in pairs}),
            pairs=len(pairs),
        )
        yield Finding(message=message, source=ORTHOLOGUES.name)
    others = len(result.species) - 1
    everywhere = [locus.name for locus in result.loci if len(found[locus.gene_id]) == others]
    if others > 1 and everywhere:
        message = say("synteny.finding.everywhere", count=len(everywhere), species=others, names=some(everywhere, 8))
        yield Finding(message=message, source=ORTHOLOGUES.name, members=everywhere)


def present(result: Synteny, page: Page) -> None:
    from omap.figures.circle import circle_figure
    from omap.figures.ribbons import ribbons_figure

    page.save(circle_figure(result, page.style), "synteny_circle")
    if len(result.species) > 1:
        page.save(ribbons_figure(result, page.style), "synteny_ribbons")


STAGE = Stage(
    name="synteny",
    order=100,
    result_version=2,
    words=(
        *("synteny", "syntenic", "circos", "gene duplication", "duplication event", "duplicate pair"),
        *("duplicated gene", "tandem duplication", "segmental duplication", "orthologous pair", "homoeolog"),
        *("homeolog", "同线性", "圈图", "基因复制", "复制事件", "串联复制", "串联重复"),
        *("片段复制", "片段重复", "部分同源"),
    ),
    needs=(Need("identify"), Need("collinearity")),
    requires=frozenset({"proteins", "positions"}),
    parameters=Parameters,
    result=Synteny,
    outputs=(
        *(PAIRS, MEMBERS, RATES, ORTHOLOGUES),
        *figure("synteny_circle", main=True),
        *figure("synteny_ribbons", optional=True),
    ),
    citations=(MCSCANX,),
    cost=Cost(seconds=6),
    example=Example(expect={PAIRS.name: "Ts1g00260\tTs2g00200\tsegmental", MEMBERS.name: "Ts1g00810\ttandem"}),
    compute=compute,
    review=review,
    present=present,
)
