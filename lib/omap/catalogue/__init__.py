"""The gene families and protein domains that are known by name, as data: families.yml, domains.yml and seeds.tsv.

The web server and the intent parser import this, so it imports nothing heavy.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from omap.algorithms.definition import USUAL_CUTOFF, Cutoff
from omap.algorithms.rules import Rule
from omap.catalogue.store import cached_profile, pfam_accession
from omap.core.data import read_yaml
from omap.core.messages import Message, say


class DomainEntry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    pfam: str = ""
    # Domains of one clan look alike, so a stretch of protein goes to the one whose seeds fit it best.
    clan: str = ""
    cutoff: Cutoff = USUAL_CUTOFF
    # A regular expression that each copy holds. With it, a domain too short for a sure score can have a low cut-off.
    signature: str = ""
    # The loci that scripts/choose_seeds.py begins with. The first may have a range, as in `AT1G01620/44-273`.
    founders: tuple[str, ...] = ()

    @property
    def is_whole_entry(self) -> bool:
        """Not a class of another domain, as the homeodomain of WOX is."""
        return not self.pfam or domain_of(self.pfam) is self


class Seed(NamedTuple):
    """A real domain of Arabidopsis thaliana. Its row is in A2M: insertions are in lower case."""

    protein_id: str
    start: int
    end: int
    row: str


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True)

    key: str
    name: Message
    # Other names of the family, in either language.
    aliases: tuple[str, ...]
    # What its members' published symbols begin with, the preferred one first.
    symbols: tuple[str, ...]
    rule: Rule
    # Where other families meet the rule too: a pattern for the symbols, loci, descriptions, TAIR families or groups of
    # its Arabidopsis members. The other genes are outside it or, with `but`, those that fit that and their likes.
    only: str = ""
    but: str = ""

    @property
    def pfam(self) -> tuple[str, ...]:
        """The accessions of the required domains."""
        return tuple(filter(None, (domains()[name].pfam for name in self.rule.defining)))


@cache
def families() -> Sequence[Entry]:
    return tuple(
        Entry(
            key=key,
            name=Message(code=f"catalogue.{key}", zh=fields.pop("zh"), en=fields.pop("en")),
            aliases=fields.pop("aliases", ()),
            symbols=fields.pop("symbols", (key,)),
            only=fields.pop("only", ""),
            but=fields.pop("but", ""),
            rule=Rule(**fields),
        )
        for key, fields in _load("families.yml").items()
    )


@cache
def domains() -> Mapping[str, DomainEntry]:
    return {name: DomainEntry(name=name, **fields) for name, fields in _load("domains.yml").items()}


@cache
def seeds() -> Mapping[str, Sequence[Seed]]:
    """By domain."""
    found: dict[str, list[Seed]] = {}
    for line in _text("seeds.tsv").splitlines():
        if not line.startswith("#"):
            domain, protein_id, start, end, row = line.split("\t")
            found.setdefault(domain, []).append(Seed(protein_id, int(start), int(end), row))
    return found


def find_family(name: str) -> Entry | None:
    """By key, name or alias, in any case and punctuation, or by a Pfam accession that alone defines one family."""
    if accession := pfam_accession(name):
        return _by_accession(accession)
    return _by_name().get(_plain(name))


def meanings(name: str) -> list[Message]:
    """Of a name that stands for several families, each with what to give in its place. Empty for any other name."""
    return [say("identify.meaning", key=entry.key, name=entry.name) for entry in families_called(name)]


def families_called(name: str) -> list[Entry]:
    return [_by_name()[_plain(key)] for key in _ambiguous().get(_plain(name), ())]


def can_search(family: str) -> bool:
    """Whether the name is enough to identify the family, with no profile, alignment, reference or list."""
    if find_family(family):
        return True
    accession = pfam_accession(family)
    return bool(accession and (domain_of(accession) or cached_profile(accession)))


def suggest_families(name: str) -> list[str]:
    """The keys of the families that a mistyped name may mean."""
    return list(
        dict.fromkeys(_by_name()[close].key for close in get_close_matches(_plain(name), _by_name(), cutoff=0.7))
    )


def name_stem(family: str) -> str:
    """What stands between a member's prefix and its number: `bHLH` for `bhlh`, `SBP` for `sbp`, `HSF` for 热激因子."""
    if entry := find_family(family):
        # Such a key only tells it from another family whose genes papers call the same.
        usual = entry.symbols[0] if entry in families_called(entry.symbols[0]) else entry.key
        short = (name for name in entry.aliases if name.isascii() and " " not in name)
        is_key = _plain(family) == _plain(entry.key)
        family = usual if is_key else next((name for name in short if _plain(name) == _plain(family)), usual)
    return re.sub(r"[/ ]+", "-", family)


def domain_of(accession: str) -> DomainEntry | None:
    """The domain that stands for a Pfam entry as a whole. Its classes, if it has any, are listed after it."""
    own = [domain for domain in domains().values() if domain.pfam == accession]
    # Of some entries there are only classes, which are each other's rivals.
    return own[0] if own and not any(other.clan and other.clan == own[0].clan for other in own[1:]) else None


def _by_accession(accession: str) -> Entry | None:
    domain = domain_of(accession)
    return next((entry for entry in families() if domain and entry.rule == Rule(requires={domain.name: 1})), None)


@cache
def _by_name() -> dict[str, Entry]:
    return {
        _plain(name): entry
        for entry in families()
        for name in (entry.key, entry.name.zh, entry.name.en, *entry.aliases)
    }


@cache
def _ambiguous() -> dict[str, list[str]]:
    return {_plain(name): keys for name, keys in _load("ambiguous.yml").items()}


def _plain(name: str) -> str:
    words = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"(genes?|family|transcriptionfactors?|基因|家族|转录因子)+$", "", re.sub(r"[\W_]+", "", words))


def _text(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _load(name: str) -> dict[str, Any]:
    return read_yaml(files(__name__) / name)
