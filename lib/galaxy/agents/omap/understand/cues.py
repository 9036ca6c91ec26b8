"""The words of the grammar, as named patterns over a skeleton: lower-case text with a symbol for each mention."""

import re
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from galaxy.agents.omap.understand.tokens import Lexicon
from omap.core.data import read_yaml

FILES = ("cues.yml", "moods.yml", "topics.yml", "record.yml")


class Kind(StrEnum):
    """What a mention is, and its symbol. Normalising turns circled letters into plain ones, so none can be typed."""

    STAGE = "ⓢ"
    FULL = "ⓐ"
    FAMILY = "ⓕ"
    SPECIES = "ⓟ"
    GENE = "ⓖ"
    DATASET = "ⓓ"
    SETTING = "ⓥ"
    # A subfamily.
    GROUP = "ⓤ"
    QUOTATION = "ⓠ"
    # Something outside our field whose name holds one of our words, such as a decision tree.
    FOREIGN = "ⓧ"


def load(name: str) -> Any:
    return read_yaml(files(__package__) / name)


def says(text: str, *names: str) -> bool:
    """Whether the text holds any of these cues."""
    return any(cue(name).search(text) for name in names)


def is_only(text: str, name: str) -> bool:
    """Whether nothing but punctuation is left when this cue's words are taken out."""
    return not re.search(r"[^\W\d_]", cue(name).sub("", text))


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(_source(name))


def compile_cues() -> None:
    for name in _entries():
        cue(name)


def expand(pattern: str) -> str:
    """Write out each `{name}` of a symbol or a cue."""
    return re.sub(r"\{([a-z_]+)\}", lambda reference: _source(reference[1]), pattern)


@cache
def _source(name: str) -> str:
    if name.upper() in Kind.__members__:
        return Kind[name.upper()].value
    entry = _entries()[name]
    # Chinese counts as letters for `\b`, which would then miss "帮我run一下".
    english = [rf"(?<![a-z0-9])(?:{'|'.join(entry['en'])})(?![a-z0-9])"] if "en" in entry else []
    return expand(f"(?:{'|'.join([*entry.get('zh', ()), *english])})")


@cache
def _entries() -> dict[str, dict[str, list[str]]]:
    return {name: entry for file in FILES for name, entry in load(file).items()}


@cache
def common_words(*files: str) -> Lexicon:
    """Each key of these files is a kind of word, and a key below it a value."""
    lexicon = Lexicon()
    for kind, entry in (pair for name in files for pair in load(name).items()):
        for value, phrases in entry.items() if isinstance(entry, dict) else [(None, entry)]:
            lexicon.add(phrases, kind, value)
    return lexicon


def covered_by(text: str, *names: str) -> set[int]:
    """The places of the letters that are in these cues' words."""
    known = [cue(name) for name in names]
    spans = [found.span() for start in range(len(text)) for one in known if (found := one.match(text, start))]
    # A pattern stops at its first alternative, which may be the start of a longer Chinese word.
    words = (found.span(1) for size in (2, 3, 4) for found in re.finditer(f"(?=([一-鿿]{{{size}}}))", text))
    spans += [span for span in words if any(one.fullmatch(text, *span) for one in known)]
    return {place for span in spans for place in range(*span)}


@lru_cache(maxsize=256)
def unknown_words(text: str) -> tuple[str, ...]:
    """What is left of a skeleton without its symbols and the words that add nothing. Numbers are left too."""
    covered = covered_by(text, "harmless", "filler", "negation", "exception")
    for token in common_words("words.yml", "settings.yml").tokens(text):
        if token.has("filler", "becomes", "as", "quantity", "own", "file"):
            covered.update(range(token.start, token.end))
    left = "".join("|" if place in covered or letter in set(Kind) else letter for place, letter in enumerate(text))
    return tuple(re.findall(r"\w(?:[^|,;!?]*\w)?", left))
