"""One change can be written in many ways. These tell which are the same, with no reference genome."""

from collections.abc import Mapping
from typing import NamedTuple


class Change(NamedTuple):
    """`old`, from `start` on, becomes `new`. One of them is empty for a plain insertion or deletion."""

    start: int
    old: str
    new: str


def change_of(position: int, ref: str, alt: str) -> Change:
    """As far to the left as the record's own bases allow."""
    if len(ref) == 1 == len(alt) and "-" not in (ref, alt):
        return Change(position, ref, alt)
    position, ref, alt = position + (ref == "-"), ref.strip("-"), alt.strip("-")
    most = min(len(ref), len(alt))
    tail = next((count for count in range(most) if ref[-1 - count] != alt[-1 - count]), most)
    head = next((count for count in range(most - tail) if ref[count] != alt[count]), most - tail)
    return Change(position + head, ref[head : len(ref) - tail], alt[head : len(alt) - tail])


def is_same_indel(left: Change, right: Change, known: Mapping[int, str], *, rightmost: int = 0) -> bool:
    """Whether `right` is `left`, slid along a repeat.

    The bases between them must be `known` to repeat the indel, unless `left` is known to slide as far as `rightmost`.
    """
    unit, shift = left.old or left.new, right.start - left.start
    if shift < 0 or bool(left.old) == bool(left.new):
        return False
    turned = unit[shift % len(unit) :] + unit[: shift % len(unit)]
    if (right.old, right.new) != ((turned, "") if left.old else ("", turned)):
        return False
    between = [(known.get(left.start + step), unit[step % len(unit)]) for step in range(shift + len(left.old))]
    return all(base == wanted or (base is None and right.start <= rightmost) for base, wanted in between)
