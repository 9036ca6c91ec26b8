"""Reads PharmCAT's two JSON files for a gene into the form of `data/alleles.yml`."""

import json
from pathlib import Path
from typing import Any

from omap.io.text import open_bytes

_IUPAC = dict(zip("RYSWKMBDHV", ["AG", "CT", "CG", "AT", "GT", "AC", "CGT", "AGT", "ACT", "ACG"], strict=True))


def gene_table(folder: Path, gene: str) -> dict[str, Any] | None:
    """None if the folder has no definitions of the gene."""
    definitions = _find(folder, f"{gene}.alleles.json", f"{gene}_translation.json")
    if definitions is None:
        return None
    defined = _json(definitions)
    assigned = _json(_find(folder, f"{gene}.phenotypes.json", f"{gene}.json") or definitions)
    if not defined["genomeBuild"].startswith("GRCh38"):
        raise ValueError(defined["genomeBuild"])
    sites = {site["rsid"] or f"g.{site['position']}": site for site in defined["variants"]}
    functions = {each["name"]: function_word(each["functionValue"]) for each in assigned["namedAlleles"]}
    # The subdivisions of an allele have no function of their own.
    whole = [each for each in defined["namedAlleles"] if each["name"] not in defined.get("suballelesMap", {})]
    alleles = {}
    for each in (*whole, *defined.get("hiddenCoreAlleles", ())):
        cells = zip(sites.items(), each["alleles"], strict=True)
        bases = {name: _cell(site, text) for (name, site), text in cells if text and text != site["ref"]}
        alleles[each["name"]] = [functions.get(each["name"], "unknown"), bases]
    return {
        "defined": str(defined["version"])[:10],
        "assigned": str(assigned["version"])[:10],
        "sites": {name: [site["position"], site["ref"]] for name, site in sites.items()},
        "alleles": alleles,
        # Alleles that have a function and no sites, such as a deletion of the gene.
        "structural": {name: function for name, function in functions.items() if name not in alleles},
        "phenotypes": {frozenset(each["diplotypekey"]): each["generesult"] for each in assigned["diplotypes"]},
    }


def function_word(text: str | None) -> str:
    word = (text or "unknown").split()[0].lower()
    return "none" if word == "no" else word


def _cell(site: dict[str, Any], text: str) -> str:
    """A cell allows several alleles by an IUPAC code, or as "A or B", where they may be in CPIC's spelling."""
    known, spellings = {site["ref"], *site["alts"]}, site.get("cpicToVcfAlleleMap", {})
    options = [each for part in text.split(" or ") for each in _IUPAC.get(part.strip()) or [part.strip()]]
    return "/".join(each if each in known else spellings.get(each, each) for each in options)


def _find(folder: Path, *names: str) -> Path | None:
    paths = (folder / f"{name}{suffix}" for name in names for suffix in ("", ".gz"))
    return next((path for path in paths if path.is_file()), None)


def _json(path: Path) -> Any:
    with open_bytes(path) as content:
        return json.load(content)
