"""What is said of a family's motifs."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from omap.core.messages import Message, say, some
from omap.engine.manifest import Check, Finding, Review
from omap.stages.motif.result import SIGNIFICANCE, SITES, SUMMARY, Motifs, Protein
from omap.stages.motif.settings import Settings


def review(result: Motifs, parameters: Settings) -> Review:
    if result.meme_version is None:
        settings = parameters.model_dump() | {"mode": say(f"motif.mode.{parameters.mode}")}
        method = say("motif.method", limit=SIGNIFICANCE, **settings)
    else:
        method = say("motif.method_meme", version=result.meme_version)
    sites = sum(len(motif.sites) for motif in result.motifs)
    return Review(
        summary=_summary(result, sites),
        methods=[method],
        counts={"proteins": len(result.proteins), "motifs": len(result.motifs), "sites": sites},
        checks=list(_checks(result, parameters)),
        findings=list(_findings(result)),
    )


def _summary(result: Motifs, sites: int) -> Message:
    widths, proteins = [motif.width for motif in result.motifs], len(result.proteins)
    if not widths:
        return say("motif.summary_none", proteins=proteins)
    extremes = {"narrowest": min(widths), "widest": max(widths)}
    return say("motif.summary", proteins=proteins, count=len(widths), sites=sites, **extremes)


def _check(name: str, *, passed: bool, **values: object) -> Check:
    return Check.of(f"motif.check.{name}", passed=passed, limit=SIGNIFICANCE, **values)


def _checks(result: Motifs, parameters: Settings) -> Iterator[Check]:
    if result.meme_version is None:
        count = len(result.motifs)
        yield _check("count", passed=count == parameters.count, count=count, asked=parameters.count)
    else:
        weak = [motif.label for motif in result.motifs if motif.log10_evalue > math.log10(SIGNIFICANCE)]
        yield _check("significant", passed=not weak, names=some(weak, 10))
        absent = result.unsearched
        yield _check("searched", passed=not absent, count=len(absent), names=some(absent))
    if not result.motifs:
        return
    sites = result.sites_by_gene()
    bare = [protein.name for protein in _searched(result) if not sites[protein.gene_id]]
    yield _check("members", passed=not bare, count=len(bare), names=some(bare))
    if defining := {name for protein in result.proteins for name in protein.domains}:
        covered = defining & {motif.domain for motif in result.motifs}
        yield _check("domain", passed=bool(covered), domains=sorted(covered or defining))


def _searched(result: Motifs) -> list[Protein]:
    unsearched = set(result.unsearched)
    return [protein for protein in result.proteins if protein.name not in unsearched]


def _finding(name: str, members: Sequence[str] = (), **values: object) -> Finding:
    message = say(f"motif.finding.{name}", names=some(members, 8), **values)
    return Finding(message=message, source=SITES.name if members else SUMMARY.name, members=list(members))


def _findings(result: Motifs) -> Iterator[Finding]:
    names = {protein.gene_id: protein.name for protein in _searched(result)}
    by_carriers, by_domain = defaultdict(list), defaultdict(list)
    for motif in result.motifs:
        carriers = motif.carriers
        by_carriers[tuple(name for gene_id, name in names.items() if gene_id in carriers)].append(motif.label)
        by_domain[motif.domain].append(motif.label)
    if universal := by_carriers.get(tuple(names.values())):
        yield _finding("universal", count=len(names), motifs=universal)
    yield from (_finding("domain", domain=domain, motifs=motifs) for domain, motifs in by_domain.items() if domain)
    for having, motifs in by_carriers.items():
        if 0.8 * len(names) <= len(having) < len(names):
            lacking = [name for name in names.values() if name not in having]
            for name in motifs:
                yield _finding("lacking", lacking, motif=name, count=len(having), total=len(names))
        elif 1 < len(having) <= min(8, len(names) / 2):
            yield _finding("restricted", having, motifs=motifs)
    for motif in result.motifs:
        copies = Counter(site.gene_id for site in motif.sites)
        if repeated := [name for gene_id, name in names.items() if copies[gene_id] > 1]:
            yield _finding("repeated", repeated, motif=motif.label, count=len(repeated), most=max(copies.values()))
