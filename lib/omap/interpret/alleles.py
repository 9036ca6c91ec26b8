"""The star alleles of the genes that decide drug response: built in, or from the operator's folder."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any

from omap.core.data import read_yaml
from omap.core.errors import ResourceError
from omap.interpret.pharmcat import gene_table
from omap.interpret.result import Build

TABLES_VARIABLE = "OMAP_PGX_TABLES"


@dataclass(frozen=True)
class Site:
    name: str
    # On GRCh38.
    position: int
    ref: str
    alts: frozenset[str]


@dataclass(frozen=True)
class Allele:
    name: str
    # normal, increased, decreased, none, uncertain or unknown; `higher` sensitivity for VKORC1.
    function: str
    # What it may have at each site where that is not only the reference's allele.
    bases: Mapping[str, frozenset[str]]

    def at(self, site: Site) -> frozenset[str]:
        return self.bases.get(site.name) or frozenset({site.ref})


@dataclass(frozen=True)
class Gene:
    """`data/genes.yml` and `data/alleles.yml` explain the fields."""

    name: str
    chromosome: str
    strand: str
    to_grch37: int
    grch37: Mapping[str, str]
    common: tuple[str, ...]
    key: tuple[str, ...]
    linked: tuple[str, ...]
    former: Mapping[str, str]
    changes: Mapping[str, str]
    silent: Mapping[int, str]
    coding: tuple[tuple[int, int], ...]
    sites: Mapping[str, Site]
    alleles: tuple[Allele, ...]
    structural: tuple[Allele, ...]
    # That of the definitions, then that of the functions if it is another.
    date: str
    # The operator's table, by the names of both alleles.
    phenotypes: Mapping[frozenset[str], str]

    @cached_property
    def usual(self) -> Allele:
        return next(allele for allele in self.alleles if allele.name == self.common[0])

    @cached_property
    def marks(self) -> dict[tuple[str, str], Allele]:
        """The simplest allele that has a base, by site and base. It stands for a base that is seen on its own."""
        found: dict[tuple[str, str], Allele] = {}
        for allele in sorted(self.alleles, key=lambda each: len(each.bases.keys() - {*self.linked[:1]})):
            for name, (base, *others) in allele.bases.items():
                if not others and base not in self.usual.at(self.sites[name]):
                    found.setdefault((name, base), allele)
        return found

    def offset(self, build: Build) -> int:
        return self.to_grch37 if build == "GRCh37" else 0

    def position(self, site: Site, build: Build) -> int:
        return site.position + self.offset(build)

    def reference(self, site: Site, build: Build) -> str:
        return self.grch37.get(site.name, site.ref) if build == "GRCh37" else site.ref


@dataclass(frozen=True)
class Tables:
    genes: tuple[Gene, ...]
    version: str


def allele_tables() -> Tables:
    return _tables(os.environ.get(TABLES_VARIABLE, ""))


@cache
def _tables(folder: str) -> Tables:
    facts, built_in = _data("genes"), _data("alleles")
    try:
        given = {name: table for name in facts if folder and (table := gene_table(Path(folder), name))}
        genes = tuple(_gene(name, facts[name], _newest(given.get(name), built_in[name])) for name in facts)
        is_sound = all(gene.usual and set(gene.key) <= set(gene.sites) for gene in genes)
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration) as error:
        raise ResourceError("interpret.bad_tables", file=folder, variable=TABLES_VARIABLE) from error
    if not is_sound or (folder and not given):
        raise ResourceError("interpret.bad_tables", file=folder, variable=TABLES_VARIABLE)
    return Tables(genes, ", ".join(sorted({date for gene in genes for date in gene.date.split(", ")})))


def _data(name: str) -> dict[str, Any]:
    return read_yaml(files(__package__) / "data" / f"{name}.yml")


def _newest(given: dict[str, Any] | None, built_in: dict[str, Any]) -> dict[str, Any]:
    """An operator's older functions must not undo the built-in ones."""
    if given is None or given["assigned"] >= built_in["assigned"]:
        return given or built_in
    alleles = {name: [built_in["alleles"].get(name, own)[0], own[1]] for name, own in given["alleles"].items()}
    return built_in | {"defined": given["defined"], "sites": given["sites"], "alleles": alleles}


def _gene(name: str, facts: dict[str, Any], table: dict[str, Any]) -> Gene:
    functions = {allele: function for allele, (function, _) in table["alleles"].items()}
    functions |= {allele: functions[whole] for allele, whole in facts.get("merged", {}).items() if whole in functions}
    alleles = tuple(
        Allele(allele, functions[allele], {site: frozenset(text.split("/")) for site, text in bases.items()})
        for allele, (_, bases) in table["alleles"].items()
    )
    sites = {
        site: Site(site, position, ref, frozenset(b for each in alleles for b in each.bases.get(site, ())) - {ref})
        for site, (position, ref) in table["sites"].items()
    }
    optional: dict[str, Any] = {key: tuple(facts.get(key, ())) for key in ("common", "key", "linked")}
    optional |= {key: facts.get(key, {}) for key in ("grch37", "former", "changes", "silent")}
    return Gene(
        name=name,
        chromosome=facts["chromosome"],
        strand=facts["strand"],
        to_grch37=facts["to_grch37"],
        coding=tuple((int(start), int(end)) for start, end in (each.split("-") for each in facts["coding"].split())),
        sites=sites,
        alleles=alleles,
        structural=tuple(Allele(allele, function, {}) for allele, function in table["structural"].items()),
        date=", ".join(dict.fromkeys((table["defined"], table["assigned"]))),
        phenotypes=table.get("phenotypes", {}),
        **optional,
    )
