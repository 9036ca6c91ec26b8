"""A family's conserved motifs: the result of the motif stage."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import BaseModel

from omap.core.model import AMINO_ACIDS, Domain, Interval
from omap.core.rows import Column, FirstResidue, GeneId, LastResidue, Name, ProteinId, Row, column
from omap.engine.outputs import Table

SIGNIFICANCE = 0.05


class Site(BaseModel):
    gene_id: str
    start: int
    end: int
    p_value: float


class Motif(BaseModel):
    number: int
    # For each position, the frequency of each of `AMINO_ACIDS`.
    frequencies: list[list[float]]
    # The E-value itself is often below the smallest float.
    log10_evalue: float
    sites: list[Site]
    # The domain in which most of its sites lie, if there is one.
    domain: str = ""

    @property
    def name(self) -> str:
        return f"Motif{self.number}"

    @property
    def label(self) -> str:
        """For figures and prose. The name is one word, as MEME's format requires."""
        return f"Motif {self.number}"

    @property
    def width(self) -> int:
        return len(self.frequencies)

    @property
    def consensus(self) -> str:
        return "".join(AMINO_ACIDS[column.index(max(column))] for column in self.frequencies)

    @property
    def evalue(self) -> str:
        mantissa, _, carry = f"{10 ** (self.log10_evalue % 1):.1e}".partition("e")
        return f"{mantissa}e{int(self.log10_evalue // 1) + int(carry):+03d}"

    @property
    def carriers(self) -> set[str]:
        return {site.gene_id for site in self.sites}


class Protein(BaseModel):
    name: str
    gene_id: str
    length: int
    # The names of the domains that define the family and that it has.
    domains: list[str] = []


class Motifs(BaseModel):
    motifs: list[Motif]
    # Every member, with sites or without.
    proteins: list[Protein]
    # Set when the motifs are the user's own: MEME's version, and the members that MEME was not given.
    meme_version: str | None = None
    unsearched: list[str] = []

    def sites_by_gene(self) -> dict[str, list[tuple[Motif, Site]]]:
        """Each gene's sites, from the N terminus on. A gene with none has an empty list."""
        pairs = [(motif, site) for motif in self.motifs for site in motif.sites]
        found: dict[str, list[tuple[Motif, Site]]] = defaultdict(list)
        for motif, site in sorted(pairs, key=lambda pair: pair[1].start):
            found[site.gene_id].append((motif, site))
        return found


def domain_of(motif: Motif, domains: Mapping[str, Sequence[Domain]]) -> str:
    """The domain that holds at least half of most of the motif's sites, given each gene's domains."""
    holding: Counter[str] = Counter()
    for site in motif.sites:
        span = Interval(site.start, site.end)
        spans = ((domain.name, Interval(domain.start, domain.end)) for domain in domains[site.gene_id])
        # A wide motif may hold the domain instead.
        holding.update(
            sorted({name for name, other in spans if 2 * span.overlap(other) >= min(span.length, other.length)})
        )
    return next((name for name, count in holding.most_common(1) if 2 * count > len(motif.sites)), "")


MotifName = Annotated[str, Column("Motif", "基序", is_category=True)]


class MotifRow(Row):
    motif: MotifName
    width: int = column(
        "Width",
        "宽度",
        unit="aa",
        words="length|amino acid|residue|长度|氨基酸",
        high="wide|long|宽|长",
        low="narrow|short|窄|短",
    )
    sites: int = column("Sites", "位点数", words="site|位点|位点数", high="frequent|common|常见", low="rare|少见")
    members: int = column("Members with it", "含有它的成员数", high="conserved|widespread|保守")
    evalue: str = column(
        "E-value",
        "E 值",
        words="evalue",
        low="significant|good|显著",
        is_number=True,
        classes={"significant|显著": ("<", SIGNIFICANCE)},
    )
    domain: str = column("Domain", "所在结构域", is_category=True, words="结构域")
    consensus: str = column(
        "Consensus", "一致序列", words="sequence|consensus sequence|consensus seq|序列|共有序列|保守序列"
    )


class SiteRow(Row):
    motif: MotifName
    protein_id: ProteinId
    start: FirstResidue
    end: LastResidue
    name: Name
    gene_id: GeneId
    p_value: float = column("P value", "P 值", form=".2e")
    sequence: str = column("Sequence", "序列")


SUMMARY = Table(
    "motif_summary", MotifRow, main=True, unique=True, words="motif|conserved motif|基序|保守基序|保守 motif|模体"
)
SITES = Table("motif_sites", SiteRow, words="motif|motif site|conserved motif|基序|基序位点|保守基序|保守 motif|模体")
