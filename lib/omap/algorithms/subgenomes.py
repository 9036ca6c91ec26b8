"""A polyploid's subgenomes, from the names of its chromosomes; and the names of its homoeologues."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from omap.core.model import Chromosome, Gene

_WORD = r"(?i:chr(?:omosome)?)?[ _.-]?"
# As in chr1A_part2, A01_random and a cultivar's chr1A__jag.
_PIECE = r"(?:_+[A-Za-z]+\d?)?"
# Wheat's and oat's chr1A; cotton's and rapeseed's A01, Ghir_D05 and At_chr1.
_FORMS = (
    re.compile(rf"(?:[A-Za-z0-9]+[_.])?{_WORD}0?(?P<number>[1-9]\d?)(?P<letter>[A-F]){_PIECE}"),
    re.compile(rf"(?:[A-Za-z0-9]+[_.]|[A-Z][a-z]+)?{_WORD}(?P<letter>[A-F])t?_?{_WORD}0?(?P<number>[1-9]\d?){_PIECE}"),
)
# Of a gene on no subgenome's chromosome.
UNPLACED = "U"
SUFFIX = re.compile(rf"-[A-F{UNPLACED}]\d*$")


def subgenomes_by_name(chromosomes: Sequence[Chromosome], genes: Iterable[Gene]) -> dict[str, str]:
    """By chromosome. Empty unless most genes lie on such chromosomes, and most of these have a counterpart."""
    found = {
        chromosome.name: (match["letter"], match["number"])
        for chromosome in chromosomes
        for text in (chromosome.label, chromosome.name)
        for form in _FORMS
        if (match := form.fullmatch(text))
    }
    letters = defaultdict(set)
    for letter, number in found.values():
        letters[number].add(letter)
    placed = Counter(gene.chromosome in found for gene in genes if gene.chromosome)
    is_polyploid = 2 * sum(len(each) > 1 for each in letters.values()) > len(letters) and placed[True] > placed[False]
    return {name: letter for name, (letter, _) in found.items()} if is_polyploid else {}


def suffixes(subgenomes: Sequence[str]) -> list[str]:
    """For the genes of one group: -A, -B and -D; and -B1 and -B2 where a subgenome has two."""
    letters = [letter or UNPLACED for letter in subgenomes]
    return [
        f"-{letter}{letters[: place + 1].count(letter) if letters.count(letter) > 1 else ''}"
        for place, letter in enumerate(letters)
    ]
