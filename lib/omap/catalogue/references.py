"""Each family's members in Arabidopsis and rice, and their nearest relatives outside it: references.zip."""

import zipfile
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from omap.catalogue.groups import scheme_of
from omap.catalogue.published import names_of
from omap.core.groups import UNASSIGNED
from omap.core.model import Interval

# By prefix.
SPECIES = {"At": "Arabidopsis thaliana", "Os": "Oryza sativa"}


class Reference(NamedTuple):
    species: str
    # An AGI or RAP-DB gene id.
    locus: str
    # Published, without the species' prefix; or empty.
    symbol: str
    # Published; `unassigned` where it is known to be of no listed group; or empty.
    group: str
    is_member: bool
    # A member's copies of the domains that define the family.
    domains: Sequence[tuple[str, Interval]]
    protein: str
    # A member whose domain is not clear of the cut-off.
    is_weak: bool = False

    @property
    def name(self) -> str:
        return self.species + self.symbol if self.symbol else self.locus

    @property
    def core(self) -> str:
        """From the first of those domains to the last."""
        spans = [span for _, span in self.domains]
        return self.protein[min(spans).start - 1 : max(span.end for span in spans)] if spans else ""


def entry_name(family_key: str) -> str:
    return family_key.replace("/", "_") + ".tsv"


@cache
def references_of(family_key: str) -> Sequence[Reference]:
    """Members, then relatives. Empty for a family that the catalogue lacks."""
    with files("omap.catalogue").joinpath("references.zip").open("rb") as file, zipfile.ZipFile(file) as archive:
        if entry_name(family_key) not in archive.namelist():
            return ()
        rows = [line.split("\t") for line in archive.read(entry_name(family_key)).decode().splitlines()]
    scheme, names = scheme_of(family_key), names_of(family_key)
    groups = scheme.groups if scheme else {}
    unlisted = {"At": UNASSIGNED if scheme and scheme.partial else "", "Os": ""}
    return tuple(
        Reference(
            species,
            locus,
            names.get(locus, "") if role != "relative" else symbol,
            groups.get(locus, unlisted[species]) if role != "relative" else "",
            role != "relative",
            [
                (name, Interval(int(start), int(end)))
                for name, start, end in (each.split(":") for each in spans.split())
            ],
            protein,
            role == "weak",
        )
        for species, locus, role, symbol, spans, protein in rows
    )


def members_of(family_key: str) -> list[Reference]:
    return [reference for reference in references_of(family_key) if reference.is_member]
