"""The numbers that a text states, so that a model's can be held against those that it was given."""

import re
from unicodedata import normalize

from galaxy.agents.omap.understand.tokens import number

_LIST_MARK = re.compile(r"^\s*\d{1,2}[.)、]\s", re.MULTILINE)
# The digits of SPL7 and miR156 are part of a name. 一个 and "one" are mostly articles.
_FIGURE = re.compile(r"(?<![A-Za-z\d_])(?<![A-Za-z\d]\.)\d+(?:,\d{3}(?!\d))*(?:\.\d+)?(?:e[-+]?\d{1,3})?")
_CHINESE = re.compile(r"(?:[一二两三四五六七八九十百千]{2,6}|[二两三四五六七八九十])(?=[个条对种组类号倍])")
_ENGLISH = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
_WORDS = {word: value for value, word in enumerate([*_ENGLISH.split(), "eighteen", "nineteen"], 2)}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)} | {"dozen": 12, "thousand": 1000}


def numbers_in(text: str) -> set[float]:
    """Without their signs."""
    text = _LIST_MARK.sub("", normalize("NFKC", text).lower())
    figures = {float(figure.replace(",", "")) for figure in _FIGURE.findall(text)}
    words = {_WORDS[word] for word in re.findall("[a-z]+", text) if word in _WORDS}
    return figures | words | {number(word) for word in _CHINESE.findall(text)}
