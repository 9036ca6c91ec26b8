"""How P values are corrected and marked."""

from collections.abc import Sequence


def stars(p_value: float | None) -> str:
    return "" if p_value is None else "*" * sum(p_value < level for level in (0.05, 0.01, 0.001))


def holm(p_values: Sequence[float]) -> list[float]:
    adjusted, highest = [0.0] * len(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[place] = highest = min(1.0, max(highest, p_values[place] * (len(p_values) - rank)))
    return adjusted
