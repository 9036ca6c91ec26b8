"""Whether a study's genes may be those of a whole genome. Every stage that says so asks here."""

from collections.abc import Iterable, Mapping

from omap.core.model import Gene

# Fewer than the smallest genomes of flowering plants have.
_FEWEST_GENES = 15_000
# Annotations often list a few scaffolds that the genome's file lacks.
_MOST_LEFT_OUT = 0.05


def left_out(counts: Mapping[str, float], genes: Iterable[Gene]) -> int:
    """Of prepare's `counts`, the annotated genes that are not among `genes` because the genome lacks their bases."""
    return int(counts.get("outside_genome", 0)) - sum("outside_genome" in gene.flags for gene in genes)


def scope_of(genes: int, lacking: int) -> str:
    """`partial` where many annotated genes are `lacking`, `failed` where there are few, and else `passed`."""
    return "partial" if lacking > _MOST_LEFT_OUT * genes else "failed" if genes < _FEWEST_GENES else "passed"
