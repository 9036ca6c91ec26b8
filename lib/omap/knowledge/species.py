"""Crops and model plants, and how to tell which one a sentence or a file speaks of."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal

from pydantic import BaseModel, ConfigDict

from omap.core.messages import Message, say
from omap.knowledge._data import load

# A file's head says all that its body would.
_LONGEST_TEXT = 200_000
# A Chinese name is often the tail or head of another plant's (桃 of 杨桃, 小麦 of 黑小麦, 菠萝 of 菠萝蜜).
# A name of one character counts only after these, which end a verb or a preposition.
_BEFORE_A_NAME = "定析做在和与跟对的给下于把是跑究用成及找从比个为划查"
_OTHER_PLANTS = re.compile(
    "山核桃|菠萝蜜|葡萄柚|葡萄糖|葡萄球菌|番茄红素|花生四烯酸|甜菜碱|青蒿素|胡萝卜素|小黑麦|玉米素|茶花|茶梅|莲雾|"
    "人参果|西瓜皮|black pepper|water lettuce|wild rice|pearl millet|prickly pear|custard apple|pigeon pea|sweet pea",
    re.IGNORECASE,
)


class Source(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    url: str


class Species(BaseModel):
    """A row of `data/species.yml`, which explains the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    latin: str
    zh_names: tuple[str, ...]
    en_names: tuple[str, ...]
    synonyms: tuple[str, ...] = ()
    prefix: str
    lineage: str
    lineage_zh: str
    clade: Literal["eudicot", "monocot", "other"]
    haploid: int | None = None
    ploidy: int | None = 2
    source: Source
    assembly: str = ""
    ids: str = ""
    relatives: tuple[str, ...] = ()

    @property
    def zh(self) -> str:
        return self.zh_names[0]

    @property
    def en(self) -> str:
        return self.en_names[0]

    @property
    def title(self) -> Message:
        code = "knowledge.species_by_genus" if self.latin.startswith(self.en) else "knowledge.species"
        return say(code, zh=self.zh, en=self.en, latin=self.latin)


@cache
def all_species() -> tuple[Species, ...]:
    table = load("species.yml")
    return tuple(
        Species(
            latin=latin,
            lineage=name,
            lineage_zh=lineage["zh"],
            clade=lineage["clade"],
            zh_names=row.pop("zh"),
            en_names=row.pop("en"),
            source=table["sources"][row.pop("source", "ncbi")],
            **row,
        )
        for name, lineage in table["lineages"].items()
        for latin, row in lineage["species"].items()
    )


def species_named(name: str) -> Species | None:
    """The species that is called exactly this, in Latin, Chinese or English."""
    return _by_name().get(_key(name))


def named_in(text: str) -> Iterator[tuple[int, int, Species]]:
    """Each species that a text names, with the start and end of the name."""
    text = _OTHER_PLANTS.sub(lambda other: "#" * len(other[0]), text)
    for match in _name_pattern().finditer(text):
        # Ignoring case, a pattern also matches a few letters that do not lower to its own, such as the dotless i.
        if species := species_named(match["name"]):
            yield match.start(), match.end(), species


def find_species(text: str) -> Species | None:
    """The species of a sentence, or of the head of a FASTA or annotation file.

    Gene ids are believed before names, because descriptions name the species of a gene's best hit.
    """
    text = text[:_LONGEST_TEXT]
    headers = [line for line in text.splitlines() if line.startswith(">")]
    rows = [line for line in text.splitlines() if line.count("\t") >= 3]
    if not headers and not rows:
        return _commonest([*_by_ids(text)]) or next((species for _, _, species in named_in(text)), None)
    own_ids = [header.split(maxsplit=1)[0] for header in headers]
    own_ids += [" ".join([*row.split("\t")[:4], *_OWN_ID.findall(row)]) for row in rows]
    comments = [line for line in text.splitlines() if line.startswith("#")]
    described = "\n".join(_BEST_HIT.sub("", line) for line in (*comments, *headers, *rows))
    # In a file, "tobacco" and "rice" are parts of protein names.
    latin = [species for start, end, species in named_in(described) if _is_latin(described[start:end], species)]
    return species_of_ids(own_ids) or _commonest(latin)


def species_of_ids(ids: Iterable[str]) -> Species | None:
    return _commonest([*_by_ids("\n".join(ids))])


_OWN_ID = re.compile(r'(?<![A-Za-z_])(?:ID|Name|Parent|locus_tag|gene_id)[= ]"?([^;"\s]+)')
_BEST_HIT = re.compile(r"(?:similar to|homolog|ortholog|best.hit|OS=)[^;\t]*", re.IGNORECASE)


def _is_latin(name: str, species: Species) -> bool:
    return _key(name) in map(_key, (species.latin, *species.synonyms))


def _commonest(found: list[Species]) -> Species | None:
    """A file of several species' sequences belongs to none."""
    for species, count in Counter(found).most_common(1):
        if count > 0.8 * len(found):
            return species
    return None


def _by_ids(text: str) -> Iterator[Species]:
    for match in _id_pattern().finditer(text):
        yield all_species()[int(str(match.lastgroup).removeprefix("s"))]


def _key(name: str) -> str:
    return re.sub(r"[\s_.]+", " ", name.strip().lower())


@cache
def _by_name() -> dict[str, Species]:
    names = {
        _key(name): species
        for species in all_species()
        for name in (species.latin, *species.synonyms, *species.zh_names, *species.en_names)
    }
    abbreviated = defaultdict(list)
    for species in all_species():
        abbreviated[_key(f"{species.latin[0]} {species.latin.split()[1]}")].append(species)
    return names | {name: same[0] for name, same in abbreviated.items() if len(same) == 1}


@cache
def _name_pattern() -> re.Pattern[str]:
    names = sorted(_by_name(), key=len, reverse=True)
    western = "|".join(r"[ _.]{1,2}".join(map(re.escape, name.split())) for name in names if name[0].isascii())
    chinese = "|".join(name for name in names if not name[0].isascii() and len(name) > 1)
    single = "".join(name for name in names if len(name) == 1)
    alone = rf"(?:(?<![一-鿿])|(?<=[{_BEFORE_A_NAME}]))[{single}]"
    return re.compile(rf"(?P<name>(?<![a-z])(?:{western})(?![a-z])|{chinese}|{alone})", re.IGNORECASE)


@cache
def _id_pattern() -> re.Pattern[str]:
    patterns = "|".join(f"(?P<s{index}>{species.ids})" for index, species in enumerate(all_species()) if species.ids)
    return re.compile(rf"(?<![a-z0-9])(?=[a-z])(?:{patterns})", re.IGNORECASE)
