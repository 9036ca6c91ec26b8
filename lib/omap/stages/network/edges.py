"""Each kind of evidence adds its edges to the result."""

from collections.abc import Iterable, Sequence
from math import log10
from pathlib import Path

import numpy as np

from omap.algorithms.levels import BASES, gene_level, scale_of
from omap.core.errors import InputError
from omap.core.ids import IdIndex
from omap.core.model import Interval, Member
from omap.engine.job import Job
from omap.io.genes.genome import Genome
from omap.io.member_matrix import distinct_rows, read_member_matrix
from omap.stages.network.regulators import Scanner, Site
from omap.stages.network.result import EdgeRow, Node, Result
from omap.stages.network.review import FEWEST_SAMPLES
from omap.stages.network.settings import Settings
from omap.stages.prepare.result import Prepared

PROMOTER = 1000
# A site's P value. The looser holds where the factor is also co-expressed with the member.
SITE, SUPPORTED_SITE = 1e-6, 1e-4
_FAMILIES_A_MEMBER = 3


class Network:
    def __init__(self, job: Job[Settings], members: Sequence[Member], prepared: Prepared) -> None:
        self.job, self.members, self.prepared, self.index = job, members, prepared, IdIndex(prepared.genes)
        self.result = Result(members=[Node(name=m.name, gene_id=m.gene.gene_id) for m in members], edges=[], kinds=[])
        self.names = {gene.gene_id: next(iter(gene.symbols), gene.gene_id) for gene in prepared.genes}
        self.names |= {member.gene.gene_id: member.name for member in members}
        self._seen: set[tuple[str, ...]] = set()

    def _add(self, a: str, b: str, kind: str, score: float, evidence: str, name: str = "") -> None:
        if (key := (kind, *((a, b) if kind == "regulation" else sorted((a, b))))) not in self._seen:
            self._seen.add(key)
            names = {"name_a": self.names.get(a, name or a), "name_b": self.names.get(b, b)}
            self.result.edges.append(EdgeRow(gene_a=a, gene_b=b, kind=kind, score=score, evidence=evidence, **names))

    def add_coexpression(self, path: Path) -> None:
        from omap.stages.network.coexpression import comparable, partners

        settings, (matrix, labels, rows) = self.job.parameters, read_member_matrix(path, self.members)
        values = matrix.values[:, ~np.isnan(matrix.values).all(axis=0)]
        if values.shape[1] < FEWEST_SAMPLES:
            return self.job.warn("network.warning.few_samples", count=values.shape[1], least=FEWEST_SAMPLES)
        scale: str = settings.values
        try:
            scale = scale_of(values, unit=matrix.unit, logarithm=matrix.logarithm) if scale == "auto" else scale
        except InputError:
            return self.job.warn("network.warning.which_scale")
        by_gene = {gene: distinct_rows(own, labels, values) for gene, own in rows.items()}
        taken = {row for own in rows.values() for row in own}
        for row in (row for row in range(len(labels)) if row not in taken):
            gene = self.index.find(labels[row].partition("|")[0])
            if (name := gene.gene_id if gene else labels[row]) not in rows:
                by_gene.setdefault(name, []).append(row)
        levels = np.array(
            [
                gene_level(values[own], logarithmic=scale in BASES) if own[1:] else values[own[0]]
                for own in by_gene.values()
            ]
        )
        logs, is_usable = comparable(levels, scale, range(len(rows)))
        genes = [gene for gene, usable in zip(by_gene, is_usable, strict=True) if usable]
        own = [place for place, gene in enumerate(genes) if gene in rows]
        self.result.kinds.append("coexpression")
        self.result.samples = values.shape[1]
        self.result.untested = [one.name for one in self.result.members if one.gene_id not in genes[: len(own)]]
        if own:
            limits = {"most": settings.partners, "seed": settings.seed}
            found, self.result.shuffles = partners(logs[is_usable], own, least=settings.min_correlation, **limits)
            for one in sorted(found, key=lambda one: (one.member, -abs(one.pearson))):
                evidence = f"Pearson {one.pearson:.2f}; Spearman {one.spearman:.2f}; FDR {one.fdr:.1e}"
                self._add(genes[one.member], genes[one.row], "coexpression", one.pearson, evidence)
        return None

    def add_regulation(self, genome: Genome) -> None:
        promoters = {}
        for gene in (member.gene for member in self.members if member.gene.strand != "."):
            parts = gene.cds or (Interval(gene.start, gene.end),)
            first = parts[-1].end + 1 if gene.strand == "-" else parts[0].start - PROMOTER
            promoters[gene.gene_id] = genome.fetch(gene.chromosome, Interval(first, first + PROMOTER - 1), gene.strand)
        scanner = Scanner(list(promoters.values()))
        self.result.kinds.append("regulation")
        for gene_id, promoter in promoters.items():
            # Read backwards, a promoter keeps its composition and loses its sites.
            self.result.regulation_by_chance += len(
                self._likely(gene_id, scanner.best_sites(promoter[::-1], SUPPORTED_SITE))
            )
            for factor, site, is_supported in self._likely(gene_id, scanner.best_sites(promoter, SUPPORTED_SITE)):
                evidence = f"{site.factor.matrix} ({site.factor.family}) at {site.position}; P {site.p_value:.1e}"
                evidence += "; co-expressed" * is_supported
                self._add(factor, gene_id, "regulation", -log10(site.p_value), evidence, site.factor.name)

    def _likely(self, member: str, sites: Iterable[Site]) -> list[tuple[str, Site, bool]]:
        """One factor of each family, since a site does not tell its family's factors apart."""
        best: dict[str, tuple[str, Site, bool]] = {}
        for site in sites:
            gene = self.index.find(site.factor.gene) if site.factor.gene else None
            factor = gene.gene_id if gene else site.factor.matrix
            is_supported = ("coexpression", *sorted((factor, member))) in self._seen
            known = best.get(site.factor.family)
            if (is_supported and not (known and known[2])) or (site.p_value <= SITE and not known):
                best[site.factor.family] = factor, site, is_supported
        return sorted(best.values(), key=lambda one: not one[2])[:_FAMILIES_A_MEMBER]

    def add_interactions(self, path: Path) -> None:
        from omap.stages.network.interactions import links

        self.result.kinds.append("interaction")
        self.result.through_orthologues = bool(self.job.file("interaction_proteins"))
        for member, partner, pair in links(self.job, path, self.members, self.prepared):
            evidence = f"{'orthologues' if self.result.through_orthologues else 'listed'}: {pair.a} with {pair.b}"
            self._add(member, partner, "interaction", 1 if pair.score is None else pair.score, evidence)
