"""Chromosome names: `1`, `Chr1`, `chr01` and `NC_003070.9` may all be one chromosome."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping

from omap.core.ids import natural_key
from omap.io.genes.loci import Region

_ORGANELLES = {
    **dict.fromkeys(("c", "pt", "cp", "pltd", "plastid", "chloroplast"), "Pt"),
    **dict.fromkeys(("m", "mt", "mito", "mitochondria", "mitochondrion"), "Mt"),
}
_PREFIX = re.compile(r"(?:chromosome|chrom|chr)[ _.-]?", re.IGNORECASE)
_LOCAL = re.compile(r"^(?:lcl|gi)\|(?=[^|]+\|?$)|\|$")
_TAGGED = re.compile(r"(?:^|\|)(?:ref|gb|emb|dbj|tpg|(?:gnl|ENA)\|[^|]+)\|([^|]+)")
_NUMBER = re.compile(r"[A-Za-z]?\d{1,2}[A-Za-z]?|[IVX]{1,5}|[XYZW]")
_ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
_NUMERALS = {
    "X" * tens + unit: str(tens * 10 + ones)
    for tens in range(3)
    for ones, unit in enumerate(["", *_ROMAN])
    if tens + ones
}
_NICKNAME = re.compile(r"\b(?:chromosome:? |linkage group |OriSeqID=)([^\s,;:]+)(?![^\s,;])", re.IGNORECASE)
_NO_CHROMOSOME = re.compile(r"unlocalized|unplaced|scaffold|contig|patch", re.IGNORECASE)
_ORGANELLE = re.compile(r"\b(chloroplast|plastid|mitochondrion)\b", re.IGNORECASE)


def chromosome_key(name: str) -> str:
    """Equal for the usual spellings of one name."""
    bare = _PREFIX.sub("", _LOCAL.sub("", name), count=1).casefold()
    return _ORGANELLES.get(bare) or re.sub(r"(?<!\d)0+(?=\d)", "", bare)


def describe(description: str, length: int) -> Region:
    """What the header of a genome's sequence says."""
    if organelle := _ORGANELLE.search(description):
        return Region(length=length, nickname=_ORGANELLES[organelle[1].casefold()], organelle=True)
    nicknames = _NICKNAME.findall(description)
    named = nicknames and ("OriSeqID=" in description or not _NO_CHROMOSOME.search(description))
    return Region(length=length, nickname=nicknames[-1] if named else "")


def organelles_among(regions: Mapping[str, Region]) -> set[str]:
    keys = {name: chromosome_key(region.nickname or name) for name, region in regions.items()}
    # Where chromosomes are lettered, ChrC is the third.
    lettered = "b" in keys.values()
    return {name for name, key in keys.items() if regions[name].organelle or (key in ("Pt", "Mt") and not lettered)}


def match_names(annotated: Mapping[str, Region], sequenced: Mapping[str, Region]) -> dict[str, str]:
    """The genome's name for each of the annotation's sequences that it holds. A name that two could mean stays out."""
    matches = {name: name for name in annotated if name in sequenced}
    spellings: list[Callable[[str, Region], str]] = [
        lambda name, _: chromosome_key(name),
        # GeneMark and others call a sequence by its whole header.
        lambda name, _: chromosome_key(_accession(name)),
        lambda name, _: re.sub(r"^gi\|(\d+)\|.*", r"\1", name),
        lambda name, region: chromosome_key(region.nickname or _accession(name)),
    ]
    for spelling in spellings:
        taken = set(matches.values())
        ours = _by_key((spelling(name, region), name) for name, region in annotated.items() if name not in matches)
        theirs = _by_key((spelling(name, region), name) for name, region in sequenced.items() if name not in taken)
        matches |= {name: theirs[key] for key, name in ours.items() if key in theirs}
    return matches


def _accession(name: str) -> str:
    """`NC_003070.9` for `gi|240254421|ref|NC_003070.9| Arabidopsis thaliana chromosome 1`."""
    word = name.split(maxsplit=1)[0] if name.strip() else name
    tagged = _TAGGED.search(word)
    return tagged[1] if tagged else word


def _by_key(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    names = defaultdict(list)
    for key, name in pairs:
        names[key].append(name)
    return {key: group[0] for key, group in names.items() if len(group) == 1}


def labels_of(regions: Mapping[str, Region]) -> dict[str, str]:
    """What figures print for each name, in natural order: chromosomes, then scaffolds, then organelles."""
    wishes = {name: _label(region.nickname or name) for name, region in regions.items()}
    wished = Counter(wishes.values())
    labels = {name: wish if wished[wish] == 1 else name for name, wish in wishes.items()}
    organelles = organelles_among(regions)
    roman = any(_PREFIX.sub("", label) == "II" for label in labels.values())

    def place(name: str) -> tuple[object, ...]:
        bare = _PREFIX.sub("", labels[name], count=1)
        numbered = bool(_NUMBER.fullmatch(bare)) and bool(bare.strip("0"))
        unplaced = bool(_NO_CHROMOSOME.search(bare)) or bare.casefold().strip("0") in ("", "un", "u", "unknown")
        return name in organelles, unplaced, not numbered, natural_key(_NUMERALS.get(bare, bare) if roman else bare)

    return {name: labels[name] for name in sorted(labels, key=place)}


def _label(name: str) -> str:
    name = _LOCAL.sub("", name)
    return f"Chr{name}" if _NUMBER.fullmatch(name) else name
