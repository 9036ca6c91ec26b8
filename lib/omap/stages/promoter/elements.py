"""Cis-elements, given as IUPAC patterns or as frequency matrices."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

CATEGORIES = ("light", "hormone", "stress", "development")
OTHER = "other"
BASES = {
    **{"A": "A", "C": "C", "G": "G", "T": "T", "R": "AG", "Y": "CT", "S": "CG", "W": "AT", "K": "GT", "M": "AC"},
    **{"B": "CGT", "D": "AGT", "H": "ACT", "V": "ACG", "N": "ACGT"},
}
# A matrix's site scores as well as one random word in so many. It is FIMO's default.
MATRIX_P_VALUE = 1e-4

_CODES = {bases: code for code, bases in BASES.items()}
_ALTERNATIVES = re.compile(r"\(([ACGT](?:/[ACGT])+)\)|\[([ACGT](?:/?[ACGT])*)\]")
_ENDS = re.compile(r"^5['′’]-?|-?3['′’]$")
_CATEGORY_WORDS = {
    "light": r"\blight|phytochrome|phy[ab]\b|光",
    "hormone": r"hormone|abscisic|\baba\b|auxin|gibberell|\bga\b|jasmon|meja|salicyl|ethylene|cytokinin|brassino"
    r"|激素|脱落酸|生长素|赤霉素|茉莉酸|水杨酸|乙烯|细胞分裂素",
    "stress": r"stress|drought|dehydrat|\bcold|temperature|\bheat|\bsalt|anaerob|anoxi|wound|defen[cs]e|elicitor"
    r"|pathogen|disease|starvation|胁迫|干旱|低温|高温|盐|厌氧|防御|损伤",
    "development": r"develop|growth|meristem|endosperm|\bseed|embryo|\broot|pollen|flower|cell.cycle|circadian|zein"
    r"|differentiation|xylem|storage|发育|生长(?!素)|分生|胚|种子|节律",
}


@dataclass(frozen=True, kw_only=True)
class Element:
    name: str
    # Alternatives, in IUPAC letters.
    patterns: tuple[str, ...] = ()
    # In their place: the frequencies of A, C, G and T at each position.
    matrix: tuple[tuple[float, ...], ...] = ()
    category: str = OTHER
    function: str = ""
    source: str = ""

    @property
    def spelling(self) -> str:
        """Its patterns, or the consensus of its matrix."""
        likely = (
            "".join(b for b, share in zip("ACGT", row, strict=True) if 2 * share > max(row)) for row in self.matrix
        )
        return " ".join(self.patterns) or "".join(_CODES[bases] for bases in likely)


def iupac_of(text: str) -> str | None:
    """A pattern as people print it, such as `5'-caat(A/T)attg-3'`, in IUPAC letters."""
    letters = _ENDS.sub("", "".join(text.upper().split())).replace("U", "T")
    pattern = _ALTERNATIVES.sub(lambda group: _CODES["".join(sorted(set(group[0]) & set("ACGT")))], letters)
    return pattern if pattern and set(pattern) <= BASES.keys() else None


def chance_of(pattern: str) -> float:
    """That a random word matches."""
    return math.prod(len(BASES[letter]) / 4 for letter in pattern)


def category_of(description: str) -> str:
    """The category whose words come first in a description."""
    found = ((re.search(words, description, re.IGNORECASE), name) for name, words in _CATEGORY_WORDS.items())
    return min(((match.start(), name) for match, name in found if match), default=(0, OTHER))[1]


def with_known_categories(elements: Iterable[Element], known: Iterable[Element]) -> list[Element]:
    """PlantCARE describes some of the best-known elements, such as `W box` and `ERE`, with an empty cell."""
    categories = {_plain(element.name): element.category for element in known}
    return [
        replace(element, category=categories.get(_plain(element.name), OTHER)) if element.category == OTHER else element
        for element in elements
    ]


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()
