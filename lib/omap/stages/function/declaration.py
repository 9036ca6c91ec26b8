"""Declares function, and runs it."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from omap.catalogue import domains
from omap.catalogue.references import members_of
from omap.core.ids import IdIndex
from omap.core.model import Domain, Family, Member
from omap.engine.declaration import TABLE, Cost, Example, Input, Need, Stage
from omap.engine.job import Job
from omap.engine.manifest import Citation
from omap.engine.outputs import Figure
from omap.engine.parameters import Parameters
from omap.stages.function.inputs import Annotation, holds_terms, read_annotation
from omap.stages.function.ontology import Ontology, domain_terms
from omap.stages.function.options import TermOptions
from omap.stages.function.references import Carried, carried_terms
from omap.stages.function.result import (
    ENRICHMENT,
    KEGG,
    KEGG_ENRICHMENT,
    LEAST_IDENTITY,
    SIGNIFICANCE,
    TERMS,
    EnrichmentRow,
    KeggRow,
    Result,
    TermRow,
)
from omap.stages.function.review import review
from omap.stages.prepare.result import Prepared

GENE_ONTOLOGY = Citation(
    text="Ashburner M, Ball CA, Blake JA, et al. (2000) Gene Ontology: tool for the unification of biology. Nature "
    "Genetics 25: 25-29.",
    doi="10.1038/75556",
)
# A table in which the members are more than this share of the genes is no background.
_LARGEST_SHARE = 0.5
# A term that nearly every member has says no more than membership does.
_NEARLY_ALL, _FEWEST_FOR_ALL = 0.8, 5


def compute(job: Job[Parameters]) -> Result:
    family, genes = job.upstream["identify"].result(Family), Prepared(job.upstream["prepare"]).genes
    members = family.members
    ontology, names = Ontology(), {member.gene.gene_id: member.name for member in members}
    table = read_annotation(path, IdIndex(genes)) if (path := job.file("go")) else Annotation()
    _warn(job, table, ontology)
    lineages = {gene: ontology.with_ancestors(terms) for gene, terms in table.go.items()}
    # A gene that has only a root is annotated as unknown.
    lineages = {gene: own for gene, own in lineages.items() if any(ontology.terms[term].parents for term in own)}
    defining = (domain for member in members for domain in member.domains if domain.defining)
    restating = ontology.with_ancestors(term for domain in defining for term in _terms_of(domain))
    if len(own := [lineages[gene] for gene in names if gene in lineages]) >= _FEWEST_FOR_ALL:
        restating |= {term for term in set().union(*own) if sum(term in one for one in own) >= _NEARLY_ALL * len(own)}
    carried: dict[str, Carried] = {}
    if theirs := job.file("reference_go"):
        proteins = {member.gene.gene_id: member.protein for member in members}
        carried = carried_terms(theirs, proteins, members_of(family.catalogue_key), ontology)
        left = [name for gene, name in names.items() if gene not in carried and gene not in lineages]
        job.warn_of("function.warning.no_reference", left, least=LEAST_IDENTITY)
    terms = [row for one in members for row in _rows(one, table, carried.get(one.gene.gene_id), ontology, restating)]
    job.write_table(TERMS, terms)

    def describe(term: str) -> dict[str, object]:
        known = ontology.terms.get(term)
        name, aspect = (known.name, known.aspect) if known else ("", "pathway")
        return {"term_name": name, "aspect": aspect, "restates_domain": term in restating}

    def tested(sets: Mapping[str, Collection[str]]) -> list[EnrichmentRow]:
        if not 0 < len(names.keys() & sets.keys()) <= _LARGEST_SHARE * len(sets):
            return []
        from omap.stages.function.enrichment import enrichment

        job.used("scipy")
        return enrichment(sets, names, describe)

    job.write_table(ENRICHMENT, rows := tested(lineages))
    kegg = [KeggRow(name=n, gene_id=gene, term=term) for gene, n in names.items() for term in sorted(table.kegg[gene])]
    if kegg:
        job.write_table(KEGG, kegg)
        pathways = {gene: [term for term in own if term.startswith("map")] for gene, own in table.kegg.items()}
        job.write_table(KEGG_ENRICHMENT, tested({gene: own for gene, own in pathways.items() if own}))
    job.citations.append(GENE_ONTOLOGY)
    return Result(
        members=len(members),
        terms=terms,
        enriched=_distinct([row for row in rows if row.padj < SIGNIFICANCE and row.members > 1], ontology),
        tested=len(rows),
        annotated_genes=len(lineages),
        kegg_members=len({row.gene_id for row in kegg}),
        genes=len(genes),
        has_table=bool(path),
        release=ontology.release,
    )


def _warn(job: Job[Parameters], table: Annotation, ontology: Ontology) -> None:
    job.warn_of("function.warning.strangers", table.strangers, shown=3)
    unknown = sorted(set().union(*table.go.values()) - ontology.terms.keys())
    job.warn_of("function.warning.unknown", unknown, shown=3, release=ontology.release)
    if table.negated:
        job.warn("function.warning.negated", count=table.negated)


def _terms_of(domain: Domain) -> list[str]:
    entry = domains().get(domain.name)
    return domain_terms().get((domain.accession or (entry.pfam if entry else "") or "").partition(".")[0], [])


def _rows(
    member: Member, table: Annotation, carried: Carried | None, ontology: Ontology, restating: Collection[str]
) -> Iterator[TermRow]:
    """The domains and the closest reference speak for a member of which the table says nothing."""
    given = ontology.most_specific(table.go.get(member.gene.gene_id, ()))
    sources = dict.fromkeys(carried.terms, f"reference:{carried.reference}") if carried else {}
    sources |= {term: f"domain:{domain.name}" for domain in member.domains for term in _terms_of(domain)}
    sources = {ontology.terms[term].id: source for term, source in sources.items() if term in ontology.terms}
    for term in given or ontology.most_specific(sources):
        yield TermRow(
            name=member.name,
            gene_id=member.gene.gene_id,
            term=term.id,
            source="table" if given else sources[term.id],
            term_name=term.name,
            aspect=term.aspect,
            restates_domain=term.id in restating,
        )


def _distinct(rows: Sequence[EnrichmentRow], ontology: Ontology) -> list[EnrichmentRow]:
    """Without a term that has a descendant of a lower P value."""
    explained: set[str] = set()
    kept = []
    for row in sorted(rows, key=lambda row: (row.p_value, -len(ontology.with_ancestors([row.term])))):
        kept += [row] * (row.term not in explained)
        explained |= ontology.with_ancestors([row.term])
    return kept


STAGE = Stage(
    name="function",
    order=88,
    words=(
        *("go annotation", "go term", "go enrichment", "go analysis", "gene ontology", "functional annotation"),
        *("functional enrichment", "kegg", "kegg enrichment", "go 注释", "go注释", "go 富集", "go富集", "go 分析"),
        *("go分析", "功能注释", "功能富集", "kegg 富集", "kegg富集"),
    ),
    needs=(Need("prepare"), Need("identify")),
    inputs=(
        Input("go", TABLE, spare=True, recognise=holds_terms, words="go table|go file|gaf|go 注释表|功能注释表"),
        Input("reference_go", TABLE, recognise={"go": holds_terms}, words="reference go table|参考物种的 go 注释表"),
    ),
    parameters=Parameters,
    result=Result,
    tables=(TERMS, ENRICHMENT, KEGG, KEGG_ENRICHMENT),
    figures=(
        Figure(
            "go_term_bars",
            "omap.stages.function.figures:term_figure",
            TermOptions,
            words="go figure|go term figure|go 图|go 柱状图|go bar chart|go 注释图",
            main=True,
            when=lambda result: result.terms,
        ),
        Figure(
            "go_enrichment_bars",
            "omap.stages.function.figures:enrichment_figure",
            TermOptions,
            words="enrichment figure|enrichment plot|go enrichment figure|enrichment plot|富集图|go 富集图",
            when=lambda result: result.enriched,
        ),
    ),
    citations=(GENE_ONTOLOGY,),
    cost=Cost(seconds=8),
    example=Example(expect={TERMS.name: "GO:0003677"}),
    compute=compute,
    review=review,
)
