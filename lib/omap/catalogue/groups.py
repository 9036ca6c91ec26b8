"""The published groups of Arabidopsis thaliana in the best-known families: groups.tsv and groups.yml."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml
from pydantic import BaseModel, ConfigDict

from omap.core.groups import UNASSIGNED
from omap.core.taxa import Taxon, arabidopsis_locus


class Published(NamedTuple):
    group: str
    locus: str
    symbol: str = ""
    checksum: str = ""


class Scheme(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    source: str
    journal: str
    doi: str
    also: tuple[str, ...] = ()
    partial: bool = False
    compared: bool = False
    genes: tuple[Published, ...]

    def recognise(self, taxa: Sequence[Taxon]) -> dict[Taxon, Published]:
        """The Arabidopsis genes among one file's proteins, by locus, by an id such as `AtSPL8`, or by sequence."""
        by_id = {key.upper(): gene for gene in self.genes for key in (gene.locus, f"At{gene.symbol}")}
        by_checksum = {gene.checksum: gene for gene in self.genes}
        same = {taxon: gene for taxon in taxa if (gene := by_checksum.get(checksum(taxon.protein)))}
        # A close relative may share a protein or two with Arabidopsis.
        found = same if len(same) >= len(taxa) / 4 else {}
        for taxon in taxa:
            locus = arabidopsis_locus(taxon.gene)
            if gene := by_id.get(locus or taxon.gene.protein_id.upper()):
                found[taxon] = gene
            elif locus and self.partial:
                found[taxon] = Published(UNASSIGNED, locus)
        return found


def checksum(protein: str) -> str:
    return f"{zlib.crc32(protein.encode()):08x}"


@cache
def schemes() -> Mapping[str, Scheme]:
    """By the family's key."""
    folder = files("omap.catalogue")
    rows = [line.split("\t") for line in folder.joinpath("groups.tsv").read_text(encoding="utf-8").splitlines()]
    return {
        key: Scheme(genes=tuple(Published(*row[1:]) for row in rows if row[0] == key), **fields)
        for key, fields in yaml.safe_load(folder.joinpath("groups.yml").read_text(encoding="utf-8")).items()
    }


def scheme_of(family_key: str) -> Scheme | None:
    return next((scheme for key, scheme in schemes().items() if family_key in (key, *scheme.also)), None)
