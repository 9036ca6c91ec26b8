"""Divides a sentence into clauses, each with one variant at most."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from omap.interpret import terms
from omap.interpret.laboratory.wording import KIN, MARK, Reading, any_case, read

_CLAUSE_END = any_case(
    rf"[,;]|但是?|然而|而(?!且)|[并而]?且|\b(?:but|while|whereas|however|although|which|who)\b|"
    rf"\band (?=(?:no|not|is|was|has|does|did|his|her|it)\b)(?!(?:his|her) \w+ (?:are|were|both|carry))|"
    rf"(?<=[^\x00-\x7f]) (?=其?(?:{KIN.pattern}))|(?<=[变异合型])(?=未见|未在|未被)"
)
_LIST_JOINT = any_case(r"以及|[、和及与或/+]|合并|复合(?!杂)|\b(?:and|or|nor|with)\b")
_ASIDE = re.compile(rf"\(([^(){MARK}]*)\)")
_MOST_CLAUSES = 200


@dataclass
class Clause:
    text: str
    reading: Reading
    mention: terms.Mention | None
    # Whether it is a further item of a list.
    is_item: bool


def clauses_of(sentence: str) -> Iterator[Clause]:
    mentions = terms.mentions_in(sentence)
    # A lone star may be a footnote's.
    mentions = [each for each in mentions if set(each.names) != {"star"} or terms.genes_in(sentence[: each.start])]
    edges = [0, *(edge for each in mentions for edge in (each.start, each.end)), len(sentence)]
    masked = MARK.join(
        sentence[start:end].replace(MARK, "") for start, end in zip(edges[::2], edges[1::2], strict=True)
    )
    left = iter(mentions)
    for clause in _CLAUSE_END.split(_ASIDE.sub(lambda found: re.sub("[,;]", "\0", found[0]), masked), _MOST_CLAUSES):
        for number, item in enumerate(_items(clause)):
            asides = [each for each in _ASIDE.findall(item) if MARK in item and _is_aside(each)]
            for aside in asides:
                item = item.replace(f"({aside})", " ")
            mention = next(left) if MARK in item else None
            reading = read(item.replace("\0", " "))
            if mention and "exons" in mention.names and (inner := read(mention.name).zygosity):
                reading = replace(reading, zygosity=inner, is_carried=True)
            yield from [Clause(item, reading, mention, number > 0)] if item.strip(" .。") else []
            yield from (Clause(each, read(each), None, False) for aside in asides for each in aside.split("\0"))


def _is_aside(text: str) -> bool:
    """Brackets that speak of anything but the variant's state and class hold clauses of their own."""
    reading = read(text.replace("\0", " "))
    is_of_more = reading.whose not in (None, "self") or not reading.is_bare
    return is_of_more or bool(reading.verdict and (reading.rest or terms.genes_in(text)))


def _items(clause: str) -> Iterator[str]:
    """One for each variant, parted at the last conjunction between two."""
    first, *others = clause.split(MARK)
    item = first
    for number, text in enumerate(others, 1):
        joints = list(_LIST_JOINT.finditer(_ASIDE.sub(lambda found: " " * len(found[0]), text)))
        genes = terms.genes_in(text)
        cut = (
            len(text)
            if number == len(others)
            else joints[-1].start()
            if joints
            else genes[-1].start()
            if genes
            else len(text)
        )
        yield f"{item}{MARK}{text[:cut]}"
        item = text[cut:]
    if not others:
        yield first
