"""Tells families from genes and from other capitals: SPL is a family, AtSPL7 a gene, and HSP20 a family again."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from galaxy.agents.omap.understand.cues import Kind, cue, expand
from omap.catalogue import families, find_family, meanings, pfam_accession

Found = tuple[int, int, Kind, str]

_TOKEN = re.compile(r"[A-Za-z0-9]+(?:[._/-][A-Za-z0-9]+|(?<=[A-Za-z]\d);\d\d?(?![\d.]))*")
_WITH_PREFIX = re.compile(r"([A-Z][a-z]{1,2})([A-Zb].+)")
_GENE = re.compile(r"[A-Za-z][A-Za-z_.-]+\d[\w.;-]*")
_LONGEST_NAME = 40


def families_in(text: str, lower: str, taken: Sequence[tuple[int, int]]) -> Iterator[Found]:
    """Families and genes. `taken` are the spans of stage words and species, at which an unknown name ends."""
    for match in _long_names().finditer(lower):
        if entry := find_family(match[1]):
            yield *match.span(), Kind.FAMILY, entry.key
    for token in _TOKEN.finditer(text):
        yield from _read(token[0], token.start(), lower)
    for match in cue("family_word").finditer(lower):
        start = max([match.start() - _LONGEST_NAME, 0, *(end for _, end in taken if end <= match.start())])
        yield from _name_before(text, lower, start, match.start())


def prefix_of(typed: str) -> str | None:
    """The `Ft` of FtSPL."""
    match = _WITH_PREFIX.fullmatch(typed)
    return match[1] if match and not find_family(typed) and (_known(match[2]) or meanings(match[2])) else None


def _read(token: str, start: int, lower: str) -> Iterator[Found]:
    end = start + len(token)
    called_family = bool(_family_word_next().match(lower, end))
    is_abbreviation = cue("abbreviation").fullmatch(token.lower())
    if accession := pfam_accession(token):
        yield start, end, Kind.FAMILY, accession
    elif cue("ordinary_word").fullmatch(token.lower()) and not (called_family or _is_name(token, start, lower)):
        return
    elif (called_family or not is_abbreviation) and (key := _known(token[len(prefix_of(token) or "") :])):
        yield start, end, Kind.FAMILY, key
    elif prefix := prefix_of(token):
        yield start, end, Kind.FAMILY, token[len(prefix) :]
    elif called_family and meanings(token):
        yield start, end, Kind.FAMILY, token
    elif "/" in token and any(map(_known, token.split("/"))):
        for part in re.finditer(r"[^/]+", token):
            yield from _read(part[0], start + part.start(), lower)
    elif is_abbreviation or cue("human_gene").fullmatch(token.lower()):
        return
    elif _GENE.fullmatch(token) and not called_family:
        yield start, end, Kind.GENE, token
    elif _in_capitals(token) and len(token) <= 12 and not lower.isupper() and not _is_english(token):
        yield start, end, Kind.FAMILY, token


def _is_name(token: str, start: int, lower: str) -> bool:
    """Of a word such as "sweet". In a Chinese sentence it is no English word."""
    return token.isupper() or bool(
        re.search("[一-鿿]", lower) or cue("member_word").match(lower, start + len(token) + 1)
    )


def _known(token: str) -> str | None:
    # The catalogue ignores punctuation, which would make the gene HSP2.0 or B-3 a family.
    entry = None if "." in token else find_family(token) or find_family(token.removesuffix("s"))
    return entry.key if entry else None


def _in_capitals(token: str) -> bool:
    return sum(character.isupper() for character in token) >= 2


def _is_english(token: str) -> bool:
    return bool(cue("filler").fullmatch(token.lower()) or cue("before_name").fullmatch(token.lower()))


def _name_before(text: str, lower: str, start: int, end: int) -> Iterator[Found]:
    """An unknown family in lower case or in Chinese: "the laccase family", 漆酶家族."""
    match = re.search(r"(?:[一-鿿]+|[a-z0-9][a-z0-9/-]+)(?= ?$)", lower[start:end])
    if not match:
        return
    start, end = start + match.start(), start + match.end()
    if match[0].isascii():
        if (
            _is_english(match[0])
            or cue("abbreviation").fullmatch(match[0])
            or _known(match[0])
            or meanings(match[0])
            or prefix_of(text[start:end])
        ):
            return
    else:
        start += max((word.end() for word in cue("before_name").finditer(match[0])), default=0)
    if end - start >= 2:
        yield start, end, Kind.FAMILY, text[start:end]


@cache
def _family_word_next() -> re.Pattern[str]:
    return re.compile(expand(" ?{family_word}"))


@cache
def _long_names() -> re.Pattern[str]:
    """The names that are more than one token."""
    names = {name.lower() for entry in families() for name in (entry.name.zh, entry.name.en, *entry.aliases)}
    long = sorted((name for name in names if not _TOKEN.fullmatch(name)), key=len, reverse=True)
    spelt = "|".join("[ -]?".join(map(re.escape, re.split("[ -]", name))) for name in long)
    return re.compile(rf"(?:(?<![a-z0-9])|(?![a-z0-9]))({spelt})(?:(?<![a-z0-9])|s?(?![a-z0-9]))")
