"""The proteins of a tree: a study's members, and reference proteins of other species."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from omap.core.ids import IdIndex
from omap.core.model import Gene, Interval

_ARABIDOPSIS = re.compile(r"(?<![A-Za-z0-9])AT[1-5CM]G\d{5}(?!\d)", re.IGNORECASE)
_RICE = re.compile(r"(?:LOC_)?Os\d\d[gt]\d", re.IGNORECASE)
_PREFIXED = re.compile(r"([A-Z][a-z]{1,2})[A-Z]")


@dataclass(kw_only=True, eq=False)
class Taxon:
    # Its label in the tree.
    name: str
    gene: Gene
    # Empty for a leaf of a user's tree that no file has a sequence for.
    protein: str
    species: str = ""
    is_member: bool = False
    # The copies of the domains that define the family, each with the domain's name.
    domains: Sequence[tuple[str, Interval]] = ()

    @property
    def core(self) -> str:
        """From the first of those domains to the last."""
        spans = [span for _, span in self.domains]
        return self.protein[min(spans).start - 1 : max(span.end for span in spans)] if spans else ""


def arabidopsis_locus(gene: Gene) -> str:
    found = (_ARABIDOPSIS.search(text) for text in (gene.gene_id, gene.protein_id, *gene.aliases))
    return next((match[0].upper() for match in found if match), "")


def species_mark(gene: Gene, species: str = "") -> str:
    """Such as `Os`, from the species' name or the look of the id; empty where neither tells."""
    if " " in species:
        return species[0] + species.split()[1][0]
    if arabidopsis_locus(gene):
        return "At"
    if _RICE.match(gene.gene_id):
        return "Os"
    prefixed = _PREFIXED.match(gene.protein_id)
    return prefixed[1] if prefixed else ""


def without_members(references: Sequence[Taxon], members: Sequence[Taxon]) -> list[Taxon]:
    """Leave out references that are the study's own genes. A like id is not enough: `g1` is in many genomes."""
    index = TaxonIndex(members)
    loci = {arabidopsis_locus(member.gene) for member in members} - {""}
    return [
        taxon
        for taxon in references
        if arabidopsis_locus(taxon.gene) not in loci
        and not any(member.protein == taxon.protein for member in index.candidates(taxon.gene.protein_id))
    ]


def make_names_unique(taxa: Iterable[Taxon]) -> None:
    """The earlier keeps its name. A name holds no space, where a FASTA id would end."""
    taken: set[str] = set()
    for taxon in taxa:
        stem = taxon.name = "_".join(taxon.name.split())
        number = 1
        while taxon.name.casefold() in taken:
            taxon.name = f"{stem}_ref{number if number > 1 else ''}"
            number += 1
        taken.add(taxon.name.casefold())


class TaxonIndex:
    """Finds leaves by their label, or by any id or symbol of their gene."""

    def __init__(self, taxa: Sequence[Taxon]) -> None:
        self._by_name = {_plain(taxon.name): taxon for taxon in reversed(taxa)}
        self._exact = {taxon.name: taxon for taxon in reversed(taxa)}
        self._by_gene = {id(taxon.gene): taxon for taxon in taxa}
        self._genes = IdIndex(taxon.gene for taxon in taxa)

    def candidates(self, text: str) -> list[Taxon]:
        if named := self._exact.get(text) or self._by_name.get(_plain(text)):
            return [named]
        spellings = (text, "_".join(text.split()), *text.split()[:1])
        genes = next(filter(None, map(self._genes.candidates, spellings)), [])
        return [self._by_gene[id(gene)] for gene in genes]

    def find(self, text: str) -> Taxon | None:
        found = self.candidates(text)
        return found[0] if len(found) == 1 else None


def _plain(name: str) -> str:
    # Tree programs write an underscore for each character that Newick reserves.
    return re.sub(r"[\s()\[\]':;,\"|/]", "_", name.strip()).casefold()
