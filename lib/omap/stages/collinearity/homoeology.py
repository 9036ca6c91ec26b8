"""Tells a polyploid's homoeologues from the older duplicates that each of its subgenomes brought along."""

from collections.abc import Sequence

from omap.stages.collinearity.homology import Hits

# Two genes' numbers, and the score of their alignment.
_Pair = tuple[int, int, float]


def hit_limit(hits: int, subgenomes: int) -> int:
    """A gene and each of its `hits` paralogues come once in every subgenome."""
    return (hits + 1) * max(subgenomes, 1) - 1


def homoeologous_blocks(blocks: Sequence[Hits], subgenome_of: Sequence[str]) -> list[bool]:
    """A block between subgenomes is homoeologous if most of its genes have no better partner on the other side.

    Pair by pair, two old paralogues that had each lost their homoeologue would pass.
    """
    crossing = [[pair for pair in _pairs(block) if _crosses(pair, subgenome_of)] for block in blocks]
    best: dict[tuple[int, str], float] = {}
    for a, b, score in (pair for block in crossing for pair in block):
        for side in ((a, subgenome_of[b]), (b, subgenome_of[a])):
            best[side] = max(score, best.get(side, score))
    return [
        2 * sum(best[a, subgenome_of[b]] == score == best[b, subgenome_of[a]] for a, b, score in block) > len(block)
        for block in crossing
    ]


def homoeologue_groups(blocks: Sequence[Hits], subgenome_of: Sequence[str]) -> list[dict[str, int]]:
    """Genes by subgenome, in genome order. Better pairs join first, and a group has one gene a subgenome at most."""
    groups: dict[int, dict[str, int]] = {}
    for a, b, _ in sorted((pair for block in blocks for pair in _pairs(block)), key=lambda pair: -pair[2]):
        one, other = (groups.get(gene, {subgenome_of[gene]: gene}) for gene in (a, b))
        if one.keys().isdisjoint(other):
            joined = one | other
            groups |= dict.fromkeys(joined.values(), joined)
    return [groups[gene] for gene in sorted(groups) if gene == min(groups[gene].values())]


def _pairs(block: Hits) -> list[_Pair]:
    return list(zip(block.a.tolist(), block.b.tolist(), block.bits.tolist(), strict=True))


def _crosses(pair: _Pair, subgenome_of: Sequence[str]) -> bool:
    one, other = subgenome_of[pair[0]], subgenome_of[pair[1]]
    return bool(one and other) and one != other
