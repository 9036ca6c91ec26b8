"""Finds the column that a number can limit."""

from collections.abc import Sequence
from dataclasses import replace
from math import log2
from typing import Any

from galaxy.agents.omap.understand.questions.frame import (
    Bound,
    Measure,
    UnclearError,
    conjunction,
)
from galaxy.agents.omap.understand.questions.schema import (
    column_of,
    factor,
    sized_in,
)
from galaxy.agents.omap.understand.questions.sentence import (
    is_genes,
    numbers,
    things,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

# An operator, a limit and a unit.
Amount = tuple[str, Any, str]


def bound_of(token: Token, amounts: Sequence[Amount], *, is_named: bool = False) -> Sense | None:
    """A noun that is named before its limit is no count, unless it is of one kind: "ABRE above 2"."""
    measure: Measure = token.one("measure")
    if "log" not in token.text.lower() and any(ref.name.startswith("log2_") for ref in numbers(token)[:1]):
        # "A fold change above 2" is a logarithm above 1.
        if not all(isinstance(limit, int | float) and limit > 0 for _, limit, _ in amounts):
            raise UnclearError
        amounts = [(op, log2(limit), unit) for op, limit, unit in amounts]
    if token.has("extent") and factor(amounts[0][2], "bp"):
        # A bare length in bases is a gene's before it is a part's.
        measure = replace(measure, refs=sized_in(amounts[0][2]))
        return bound_on(measure, amounts)
    rows = things(token) if not is_named or measure.within else []
    return None if is_genes(token) else bound_on(replace(measure, refs=(*rows, *numbers(token))), amounts)


def bound_on(measure: Measure, amounts: Sequence[Amount]) -> Sense | None:
    unit = amounts[0][2]
    refs = tuple(ref for ref in measure.refs if not unit or (ref.name and factor(unit, column_of(ref).unit)))
    bounds = tuple(Bound(replace(measure, refs=refs), *amount) for amount in amounts)
    return Sense("bound", conjunction(bounds)) if refs else None
