"""The rows of the collinearity stage's tables."""

from collections.abc import Iterator, Sequence
from typing import Any

from omap.stages.collinearity.result import Block, BlockRow, Collinearity, HomoeologueRow, PairRow


def pair_rows(result: Collinearity) -> Iterator[PairRow]:
    for block in result.blocks:
        yield from (PairRow(**_about(block, result), **pair._asdict()) for pair in block.pairs)


def block_rows(result: Collinearity) -> Iterator[BlockRow]:
    for block in result.blocks:
        spans = dict(zip(("start_a", "end_a", "start_b", "end_b"), (*block.span_a, *block.span_b), strict=True))
        values = dict(block) | _about(block, result) | spans | {"pairs": len(block.pairs)}
        yield BlockRow(**values, orientation="minus" if block.inverted else "plus")


def _about(block: Block, result: Collinearity) -> dict[str, Any]:
    species = {"species_a": result.species[0].prefix, "species_b": result.species[block.species].prefix}
    return {"block": block.number, "type": block.kind, **species}


def group_rows(groups: Sequence[dict[str, str]], subgenomes: Sequence[str]) -> Iterator[HomoeologueRow]:
    for number, group in enumerate(groups, start=1):
        # Not 1:1:0, which a spreadsheet turns into a time of day.
        pattern = "+".join(name for name in subgenomes if name in group)
        yield HomoeologueRow(group=number, pattern=pattern, gene_id={name: group.get(name, "") for name in subgenomes})
