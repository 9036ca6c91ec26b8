"""Cuts a message into the longest known phrases. What no phrase covers stays, as a token without a sense."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_UNITS = {"十": 10, "百": 100, "千": 1000, "万": 10_000}
_CARDINALS = "zero one two three four five six seven eight nine ten eleven twelve"
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth"
_WORDS = {word: value for words in (_CARDINALS, _ORDINALS) for value, word in enumerate(words.split())}
_WORDS |= {"fifteen": 15, "twenty": 20, "thirty": 30}
COUNT = rf"(?:\d{{1,9}}|[一二两三四五六七八九十百千]{{1,6}}|(?:{'|'.join(_WORDS)})(?![a-z]))"
_FIGURE = r"\d{1,12}(?:,\d{3}(?!\d))*(?:\.\d{1,12})?(?:e-?\d{1,2}(?!\d))?"
# A hyphen is a minus before 0.5 or a number that follows no word, a dash between numbers, and otherwise a space.
_MINUS = r"(?<![a-z0-9-])(?<!\d )-(?=\d)|(?<=[a-z])-(?=0\.\d)"
_ATOM = re.compile(rf"(?:{_MINUS})?{_FIGURE}|[a-z]+|(?<=\d) ?-(?= ?\d)|[<>!]=|[^\s_-]", re.ASCII)
_NUMBER = re.compile(
    rf"-?{_FIGURE}[百千万]?|{COUNT}|[一二两三四五六七八九十][零一二两三四五六七八九十百千万]{{1,9}}", re.ASCII
)
_NAME = re.compile(r"(?<![a-z0-9])[a-z][a-z_.]*\d[a-z0-9_]*(?:[.;-]\d+[a-z0-9_]*)*")
_LONGEST = 16


class Sense(NamedTuple):
    kind: str
    value: Any = None


@dataclass(frozen=True)
class Token:
    start: int
    end: int
    # As it was typed.
    text: str
    senses: tuple[Sense, ...] = field(default=(), hash=False)

    def has(self, *kinds: str) -> bool:
        return any(sense.kind in kinds for sense in self.senses)

    def all(self, *kinds: str) -> list[Any]:
        return [sense.value for sense in self.senses if sense.kind in kinds]

    def one(self, *kinds: str) -> Any:
        return next(iter(self.all(*kinds)), None)


class Lexicon:
    """Letter case, plurals, and the choice of a space or a hyphen make no difference."""

    def __init__(self, base: "Lexicon | None" = None) -> None:
        self._base = base
        self._senses: defaultdict[tuple[str, ...], list[Sense]] = defaultdict(list)

    def add(self, phrases: str | Iterable[str], kind: str, value: Any = None) -> None:
        """One string holds phrases parted by `|`."""
        for phrase in phrases.split("|") if isinstance(phrases, str) else phrases:
            senses = self._senses[tuple(_stem(atom.strip()) for atom in _ATOM.findall(lowered(phrase)))]
            if Sense(kind, value) not in senses:
                senses.append(Sense(kind, value))

    def _lookup(self, key: tuple[str, ...]) -> list[Sense]:
        return [*(self._base._lookup(key) if self._base else ()), *self._senses.get(key, ())]

    def tokens(self, text: str) -> list[Token]:
        """The cut that leaves the fewest atoms unknown, and then has the fewest tokens."""
        lower = lowered(text)
        atoms = list(_ATOM.finditer(lower))
        stems = [_stem(atom[0].strip()) for atom in atoms]
        names = {found.start(): found.end() for found in _NAME.finditer(lower)}
        # `AtSPL13A` is not `AtSPL13` and an article, although `chr1` is a word and a number.
        inside = {place for start, end in names.items() for place in range(start + 1, end)}
        best: dict[int, tuple[tuple[int, int], list[Token]]] = {len(atoms): ((0, 0), [])}
        for first in reversed(range(len(atoms))):
            ways = []
            for end in range(min(first + _LONGEST, len(atoms)), first, -1):
                span = atoms[first].start(), atoms[end - 1].end()
                senses = self._lookup(tuple(stems[first:end]))
                if _NUMBER.fullmatch(typed := lower[slice(*span)]) and stems[first] != "~":
                    senses.append(Sense("ordinal" if typed in _ORDINALS.split() else "number", number(typed)))
                if span[1] in inside and not (lower[span[1] : names.get(span[0])].isdecimal() and _may_split(senses)):
                    senses = []
                is_name = not senses and names.get(span[0]) == span[1]
                # A stage's phrase, such as "on chromosomes", gives way to the words that it is made of.
                cost = (
                    2 + 9 * (span[1] in inside)
                    if not (senses or is_name)
                    else all(one.kind == "stage" for one in senses) or Sense("suffix") in senses
                )
                if senses or is_name or end == first + 1:
                    token = Token(*span, text[slice(*span)], (Sense("name"),) if is_name else tuple(senses))
                    (unknown, count), rest = best[end]
                    ways.append(((unknown + cost, count + 1), [token, *rest]))
            best[first] = min(ways, key=lambda way: way[0])
        return best[0][1]


def lowered(text: str) -> str:
    """One character for one, so that positions hold in both."""
    if text.isascii():
        return text.lower()
    return "".join("'" if character in "′’" else character.lower()[0] for character in text)


def spans(tokens: Iterable[Token], text: str) -> Iterator[str]:
    """The tokens' words, with those that stand side by side joined."""
    runs: list[list[int]] = []
    for token in sorted(tokens, key=lambda token: token.start):
        if runs and not text[runs[-1][1] : token.start].strip(" -_"):
            runs[-1][1] = token.end
        else:
            runs.append([token.start, token.end])
    return (text[start:end] for start, end in runs)


def number(text: str) -> int | float:
    """A number in digits, Chinese numerals or English words."""
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in _DIGITS or text[0] in _UNITS:
        return _from_numerals(text)
    if text[-1] in _UNITS:
        return round(number(text[:-1]) * _UNITS[text[-1]])
    text = text.replace(",", "")
    return int(text) if text.lstrip("-").isdigit() else float(text)


def _from_numerals(text: str) -> int:
    total = digit = 0
    for character in text:
        if character == "万":
            total, digit = (total + digit) * _UNITS[character], 0
        elif character in _UNITS:
            total, digit = total + (digit or 1) * _UNITS[character], 0
        else:
            digit = _DIGITS[character]
    # 两千五 is 2,500.
    return total + digit * (_UNITS.get(text[-2:-1], 10) // 10)


def _may_split(senses: Iterable[Sense]) -> bool:
    return any(sense.kind in ("column", "top", "compare") for sense in senses)


def _stem(word: str) -> str:
    if word == "-":
        return "~"
    if (
        not word.isalpha()
        or len(word) < 3
        or word.endswith(("ss", "us"))
        or word in ("has", "was", "its", "cds", "ones")
    ):
        return word
    return word[:-3] + "y" if word.endswith("ies") else word[:-2] if word.endswith("xes") else word.removesuffix("s")
