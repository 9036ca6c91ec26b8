"""The one-sided hypergeometric test of each term that a member has, among the annotated genes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping

from scipy.stats import false_discovery_control, hypergeom

from omap.stages.function.result import EnrichmentRow


def enrichment(
    terms: Mapping[str, Collection[str]], members: Mapping[str, str], describe: Callable[[str], dict[str, object]]
) -> list[EnrichmentRow]:
    """`terms` are by gene, with their ancestors, and `members` are names by gene id."""
    annotated = {gene: own for gene, own in terms.items() if own}
    counts, carriers = Counter(term for own in annotated.values() for term in own), defaultdict(list)
    for gene, name in members.items():
        for term in annotated.get(gene, ()):
            carriers[term].append(name)
    drawn, whole = len(members.keys() & annotated.keys()), len(annotated)
    p_values = hypergeom.sf(
        [len(names) - 1 for names in carriers.values()], whole, [counts[t] for t in carriers], drawn
    )
    rows = [
        EnrichmentRow.model_validate(
            {"term": term, "members": len(names), "annotated_members": drawn, "names": names, **describe(term)}
            | {"genes": counts[term], "annotated_genes": whole, "fold": len(names) * whole / (drawn * counts[term])}
            | {"p_value": p_value, "padj": padj}
        )
        for (term, names), p_value, padj in zip(
            carriers.items(), p_values, false_discovery_control(p_values.clip(0, 1)) if carriers else (), strict=True
        )
    ]
    return sorted(rows, key=lambda row: (row.p_value, row.term))
