"""Turns Chinese and English text into the same search terms."""

import logging
import re
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

import jieba
import Stemmer

from omap.catalogue import families
from omap.knowledge._data import load
from omap.knowledge.species import Species, all_species

_HAN = re.compile("[一-鿿]")
# A unit is parted from its number.
_WORD = re.compile(r"\d+(?=(?:bp|kb|aa)(?![a-z]))|[^\W_]+")
# Families' names that are also everyday words. They count only in capitals.
_ORDINARY = re.compile(
    r"sweet|mate|tale|bell|sap|tub|stat|col|sod|pod|ago|gif|lob|lea|pal|leafy|nozzle|ovate|hb|nam|far1"
)
# In jieba's dictionary, about the 1,500 commonest words are more frequent than this.
_COMMON, _COMMON_ALONE = 5000, 1000
_ON_EVERY_SUBJECT = ("gene", "famili", "member", "protein", "sequenc", "genom", "residu", "identifi", "tf")
_COUNT = re.compile(
    r"(?<![\w.])(?:\d[\d,]*|two|three|four|five|six|seven|eight|nine|ten) (?:[\w-]+ ){0,2}?[a-z]{3,}(?:s|ies)\b"
    r"|[\d两三四五六七八九十] ?[个组类条对次种] ?[\w ]{0,10}"
)
FORMS = {
    "number": _COUNT,
    "length": re.compile(r"\d ?(?:bp|kb|aa|nt|amino acids)(?![a-z])"),
    "threshold": re.compile(r"(?:[<>≤≥]=?|at (?:most|least)|below|above) ?\d"),
    "chromosom": re.compile(r"\bChr ?\d"),
    "evalu": re.compile(r"\bE ?[<≤]"),
}
# No profile is meant.
_MUSING = re.compile(r"^\W*hm{2,}\b(?=[,，.…]| (?:i|not|so|ok|what|why|how|which|maybe|should|do|但|那|不))", re.I)
_building = threading.Lock()

Phrase = tuple[str, ...]


def family_term(key: str) -> str:
    return f"family:{key}"


def species_term(species: Species) -> str:
    return f"species:{species.latin}"


def is_name(term: str) -> bool:
    """Whether it stands for a family or a species."""
    return ":" in term


def terms_of(text: str) -> list[str]:
    return list(_vocabulary().terms(_MUSING.sub("", text)))


def terms_stated(text: str) -> list[str]:
    """A text answers "how many", "how long" and "what cutoff" with a number. `#` marks what has a number."""
    counted = (f"#{term}" for count in _COUNT.findall(text) for term in terms_of(count) if not is_name(term))
    stated = (mark + term for term, form in FORMS.items() if form.search(text) for mark in ("", "#"))
    return [*terms_of(text), *stated, *counted]


def chinese_words(text: str) -> list[tuple[int, int]]:
    """Where the dictionary's words start and end."""
    return [(start, end) for word, start, end in _vocabulary().segmenter.tokenize(text, HMM=False) if _HAN.match(word)]


def is_technical(term: str) -> bool:
    """Whether it belongs to gene-family analysis or genetic reports, and not to biology at large."""
    return term in _vocabulary().technical


def is_known(term: str) -> bool:
    """Whether the glossary has it."""
    return term in _vocabulary().keys


def is_essential(term: str) -> bool:
    """Whether a passage that lacks it is on another subject."""
    return is_technical(term) or (term in _vocabulary().biological and term not in _ON_EVERY_SUBJECT)


def is_everyday(term: str) -> bool:
    """Whether it is more often a scrap of a question's wording than its subject."""
    vocabulary = _vocabulary()
    frequency = vocabulary.segmenter.FREQ.get(term, 0)
    # A character is often left of a word that the dictionary lacks, but a rare one, such as 镉, is a word itself.
    is_a_scrap = len(term) == 1 and (term.isascii() or frequency > _COMMON_ALONE)
    return frequency > _COMMON or term in vocabulary.everyday or is_a_scrap or term.isdigit()


def is_content(term: str) -> bool:
    """Whether a text that lacks it leaves something of the question out. Any text may be on genes, or on a family."""
    return not (is_name(term) or term in _ON_EVERY_SUBJECT) and (is_known(term) or not is_everyday(term))


def is_of_our_field(text: str) -> bool:
    return any(is_name(term) or is_technical(term) or term in _vocabulary().biological for term in terms_of(text))


def _vocabulary() -> "_Vocabulary":
    # A question that comes while the server warms up waits for it, and builds no second one.
    with _building:
        return _built()


@cache
def _built() -> "_Vocabulary":
    return _Vocabulary()


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    # A stemmer must not be shared between threads.
    return Stemmer.Stemmer("english", 0).stemWord(word)


def _stems(text: str) -> Phrase:
    return tuple(_stem(word) for word in _WORD.findall(text.lower()))


class _Vocabulary:
    def __init__(self) -> None:
        glossary = load("glossary.yml")
        self.stop = {_stem(word) for word in glossary["stop"].split()}
        self.everyday = {_stem(word) for word in glossary["everyday"].split()}
        self.technical = {_stem(key) for key in glossary["technical"]}
        self.biological = {_stem(key) for key in glossary["biological"]}
        self.keys = {
            stem for part in ("technical", "biological", "general") for key in glossary[part] for stem in _stems(key)
        }
        # So that 比较好 is not read as "compare".
        self.chinese: dict[str, Phrase] = {word: () for word in self.stop if _HAN.match(word) and len(word) > 2}
        self.english: dict[Phrase, Phrase] = {}
        self.capitals: dict[str, Phrase] = {"GO": _stems("ontology")}
        for entry in families():
            for name in (entry.key, entry.name.zh, entry.name.en, *entry.aliases):
                self._add(name, (family_term(entry.key),))
        for species in all_species():
            for name in (species.latin, *species.synonyms, *species.zh_names, *species.en_names):
                self._add(name, (species_term(species),))
        for key, synonyms in (glossary["technical"] | glossary["biological"] | glossary["general"]).items():
            for synonym in synonyms.split(", "):
                self._add(synonym, _stems(key))
        self.longest = {phrase[0]: len(phrase) for phrase in sorted(self.english, key=len)}
        # A single character is left to the segmenter: 花 is no flower in 花费.
        words = sorted((word for word in self.chinese if len(word) > 1), key=len, reverse=True)
        # There is no P 值 in bootstrap值, and no 0个 in 10个.
        patterns = ("(?<![a-z0-9])" * word[0].isascii() + re.escape(word) for word in words)
        self.known = re.compile(f"({'|'.join(patterns)})", re.IGNORECASE)
        jieba.setLogLevel(logging.WARNING)
        self.segmenter = jieba.Tokenizer()
        # Left to itself, jieba would load a cache from the shared temporary folder, which anyone can write.
        self.segmenter.FREQ, self.segmenter.total = self.segmenter.gen_pfdict(self.segmenter.get_dict_file())
        self.segmenter.initialized = True

    def _add(self, name: str, terms: Phrase) -> None:
        if _HAN.search(name):
            self.chinese[name.lower().replace(" ", "")] = terms
        elif _ORDINARY.fullmatch(name.lower()):
            self.capitals[name.upper()] = terms
        else:
            self.english[_stems(name)] = terms

    def terms(self, text: str) -> Iterator[str]:
        text = unicodedata.normalize("NFKC", text)
        if not _HAN.search(text):
            yield from self._english(text)
            return
        text = re.sub(r"(?<=[一-鿿])\s+|\s(?=[一-鿿])", "", text)
        for number, piece in enumerate(self.known.split(text)):
            if number % 2:
                yield from self.chinese.get(piece.lower(), ())
                continue
            for place, run in enumerate(re.split("([一-鿿]+)", piece)):
                yield from self._chinese(run) if place % 2 else self._english(run)

    def _chinese(self, run: str) -> Iterator[str]:
        for word in self.segmenter.cut(run, HMM=False):
            # The dictionary has 树上 and 图中 as words.
            if (noun := word.rstrip("上中里")) in self.chinese:
                yield from self.chinese[noun]
            elif not self._is_idle(word):
                yield word

    def _is_idle(self, word: str) -> bool:
        """The dictionary has 解释一下 as one word."""
        return word in self.stop or self.stop.issuperset(word) or self.stop.issuperset((word[:2], word[2:]))

    def _english(self, text: str) -> Iterator[str]:
        # The stemmer does not know the plural in "WRKYs".
        words = _WORD.findall(re.sub(r"(?<=[A-Z]{3})s\b", "", text))
        stems = tuple(_stem(word.lower()) for word in words)
        start = 0
        while start < len(stems):
            ends = range(min(start + self.longest.get(stems[start], 0), len(stems)), start, -1)
            end = next((end for end in ends if stems[start:end] in self.english), 0)
            if end:
                yield from self.english[stems[start:end]]
            elif words[start] in self.capitals:
                yield from self.capitals[words[start]]
            elif stems[start] not in self.stop:
                yield stems[start]
            start = end or start + 1
