"""Mends how a message is written: traditional characters, a pinyin keyboard's homophones, and English slips."""

import re
import unicodedata
from functools import cache

from opencc import OpenCC

from galaxy.agents.omap.understand.cues import expand, load
from omap.stages import study_stages

# A word this long is mended for any one slip. A shorter one has real words that close, so only for swapped letters.
_LONG = 7
_SHORTEST = 4
_PLAIN_PUNCTUATION = str.maketrans({"。": ". ", "“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "\r": "\n"})
# Ids, file names and names in capitals are left alone.
_WORD = re.compile(r"(?<![A-Za-z0-9_./=-])[A-Za-z][a-z]{3,19}(?![A-Za-z0-9_=]|\.\w)")


def normalised(query: str) -> str:
    text = unicodedata.normalize("NFKC", query).translate(_PLAIN_PUNCTUATION)
    text = re.sub(r"[^\S\n]+", " ", re.sub(r"[\u200b-\u200f\ufeff]|\*\*", "", text)).strip()
    # An example copied from the manual comes with its quotation marks.
    return text[1:-1] if re.fullmatch(r'"[^"]+"|「[^」]+」', text) else text


def respelt(text: str) -> str:
    if not text.isascii():
        text = _simplifier().convert(text)
        for pattern, word in _homophones():
            text = pattern.sub(word, text)
    # With its value joined to it, the word has the form of a gene's name.
    text = re.sub(r"(?i)(?<=bootstrap)(?=\d)", " ", text)
    for pattern, word in _slips():
        text = pattern.sub(word, text)
    return _WORD.sub(lambda word: _meant(word[0]), text)


def without_old_value(text: str, *, numbers: bool) -> str:
    """Of "change it from red to blue". Two numbers may be a range, and are left unless `numbers` says otherwise."""

    def shortened(found: re.Match[str]) -> str:
        is_kept = re.match(r"-\d|[A-Za-z]+\d" if numbers else r"-?\d", found["old"].strip())
        return found[0] if is_kept else found["head"]

    for pattern in _old_values():
        text = pattern.sub(shortened, text)
    return text


def _meant(typed: str) -> str:
    words, real = _english()
    lower = typed.lower()
    if f"{lower}s" in words or any(
        lower.removesuffix(ending) in known for ending in ("", "s", "d", "ed") for known in (words, real)
    ):
        return typed
    return next((word for word in sorted(words) if is_slip(lower, word) or is_slip(lower, f"{word}s")), typed)


def is_slip(typed: str, word: str) -> bool:
    if abs(len(typed) - len(word)) > 1 or typed[0] != word[0]:
        return False
    same = next((place for place, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), len(word))
    typed, rest = typed[same:], word[same:]
    swapped = len(rest) > 1 and typed == rest[1] + rest[0] + rest[2:]
    return swapped or (len(word) >= _LONG and (typed[1:] == rest[1:] or typed == rest[1:] or typed[1:] == rest))


@cache
def _english() -> tuple[frozenset[str], frozenset[str]]:
    """The words that are mended to, and real words that are one slip from them."""
    table = load("spelling.yml")
    declared = (word for stage in study_stages() for name in stage.words for word in re.findall("[a-z]+", name))
    words = frozenset(word for word in (*declared, *table["words"].split()) if len(word) >= _SHORTEST)
    return words, frozenset(table["real"].split())


@cache
def _homophones() -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(expand(typed), re.IGNORECASE), word) for word, typed in load("spelling.yml")["homophones"].items()
    ]


@cache
def _old_values() -> list[re.Pattern[str]]:
    patterns = (
        r"(?P<head>(?:^|[,.;] )(?:{lead} |{polite_opening} ){0,4}{replaces} (?:(?!from )[^,;.]){0,60}?)"
        r"from (?P<old>[^,;]{1,30}? )(?=to )",
        r"(?P<head>)[从由](?P<old>[^,;]{1,20}?)(?={replaces})",
        r"(?P<head>(?P<old>))\d[\d.]* ?(?:bp|个)?,(?: ?(?:sorry|i mean|no|不对|说错了),?)+ ?是?(?=\d)",
        r"(?P<head>(?P<old>))(?<![\w-])[a-z-]+, (?:sorry,? )?i mean (?=[a-z-]+\W*$)",
        r"(?P<head> as [^,;]{1,30}?) instead of (?P<old>[\w-]+)",
    )
    return [re.compile(expand(pattern), re.IGNORECASE) for pattern in patterns]


@cache
def _slips() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(rf"\b(?:{typed})\b"), word) for word, typed in load("spelling.yml")["slips"].items()]


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")
