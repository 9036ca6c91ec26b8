"""A family's promoters and their cis-elements: the result of the promoter stage."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel

from omap.algorithms.upstream import Anchor
from omap.core.rows import ChromosomeName, Column, End, GeneId, Name, Row, Start, StrandSign, column
from omap.engine.outputs import Table
from omap.stages.promoter.elements import CATEGORIES, OTHER
from omap.stages.promoter.signals import signal_words

Source = Literal["builtin", "table", "place", "plantcare", "sites", "matrices"]
FALSE_DISCOVERY_RATE = 0.05
# An element with more sites than this in a thousand bases would hide the others in a figure.
_CROWDED = 3


class Promoter(BaseModel):
    name: str
    gene_id: str
    length: int
    # Those of its bases that are A, C, G or T.
    known: int
    # Whether it is short because its chromosome or scaffold ends.
    at_end: bool
    # Whether the transcript has no annotated 5' UTR.
    starts_at_codon: bool
    # Whether the coding sequence does not begin with a start codon.
    lacks_start: bool
    # Whether it largely repeats an earlier member's.
    repeats_another: bool


class Tally(BaseModel):
    """One element in the family."""

    name: str
    category: str
    # Its sites in each promoter.
    counts: list[int]
    expected: float
    p_value: float
    fdr: float
    # The number of each site's promoter, and the site's middle, counted back from the anchor.
    places: list[tuple[int, float]] = []

    @property
    def sites(self) -> int:
        return sum(self.counts)

    @property
    def carriers(self) -> int:
        return len(self.counts) - self.counts.count(0)

    @property
    def enriched(self) -> bool:
        return self.fdr <= FALSE_DISCOVERY_RATE


class Promoters(BaseModel):
    promoters: list[Promoter]
    # The members that have none, by name.
    missing: list[str]
    elements: list[Tally]
    source: Source
    anchor: Anchor
    # The promoters of other genes.
    background: int

    def categories(self) -> list[str]:
        """Ours first, then a user's own."""
        present = dict.fromkeys(element.category for element in self.elements)
        ranks = {name: rank for rank, name in enumerate(CATEGORIES)} | {OTHER: len(CATEGORIES) + 1}
        return sorted(present, key=lambda name: ranks.get(name, len(CATEGORIES)))

    def featured(self, limit: int) -> list[Tally]:
        """The elements for a figure, by category: the enriched first, then in turn the foremost of each category."""
        kilobases = sum(promoter.length for promoter in self.promoters) / 1000
        present = [element for element in self.elements if element.sites]
        if self.source != "builtin":
            present.sort(key=lambda element: (-element.carriers, element.p_value))
        turns: Counter[str] = Counter()
        ranks: dict[str, Sequence[float]] = {}
        for element in sorted(present, key=lambda element: element.sites > _CROWDED * kilobases):
            turns[element.category] += 1
            lesser = element.sites > _CROWDED * kilobases or element.category == OTHER
            ranks[element.name] = (element.p_value if element.enriched else 1, lesser, turns[element.category])
        chosen = set(sorted(ranks, key=lambda name: tuple(ranks[name]))[:limit])
        order = {category: rank for rank, category in enumerate(self.categories())}
        return sorted((element for element in present if element.name in chosen), key=lambda e: order[e.category])


_ELEMENT = "element|cis element|cis-acting element|promoter element|元件|顺式元件|顺式作用元件|作用元件|启动子元件"
ElementName = Annotated[str, Column("Element", "元件", is_category=True, words=_ELEMENT, values=signal_words())]
CATEGORY_WORDS = {
    "light": "light responsive|light response|光|光照|光反应",
    "hormone": "hormone responsive|hormone response|hormonal|phytohormone|激素|植物激素",
    "stress": "stress responsive|stress response|胁迫|逆境|抗逆",
    "development": "developmental|growth|growth and development|发育",
}
Category = Annotated[
    str,
    Column(
        "Category",
        "类别",
        is_category=True,
        words="class|classes|大类?|种类|分类|类型|类元件|类顺式元件|类顺式作用元件",
        terms="promoter.category",
        values=CATEGORY_WORDS,
    ),
]


class SiteRow(Row):
    name: Name
    gene_id: GeneId
    element: ElementName
    category: Category
    start: Start
    end: End
    strand: StrandSign
    sequence: str = column("Sequence", "序列")
    position: int = column("Position", "位置", unit="bp")
    chromosome: ChromosomeName
    genome_start: int = column("Start in the genome", "基因组起始位置", unit="bp")
    genome_end: int = column("End in the genome", "基因组终止位置", unit="bp")


class CountRow(Row):
    name: Name
    gene_id: GeneId
    length: int = column("Promoter length", "启动子长度", unit="bp")
    sites: dict[str, int] = column("Sites", "位点数", across=Column("Element", "元件", name="element"))


class EnrichmentRow(Row):
    element: ElementName
    category: Category
    pattern: str = column("Pattern", "序列模式", words="sequence|pattern of|pattern for|pattern used for|序列")
    members: int = column("Members with it", "含有它的成员数", high="widespread|广泛")
    observed: int = column(
        "Sites", "位点数", words="site|observed|位点", high="common|frequent|abundant|常见|丰富", low="rare|少见|罕见"
    )
    expected: float = column("Expected sites", "期望位点数", form=".2f", words="expected|期望值")
    fold: float | None = column(
        "Fold enrichment",
        "富集倍数",
        form=".2f",
        words="fold|enrichment|倍数|富集了多少倍|富集多少倍",
        high="enriched|富集",
    )
    p_value: float = column("P value", "P 值", form=".3g", low="significant|显著")
    fdr: float = column(
        "FDR",
        "FDR",
        form=".3g",
        words="q value|adjusted p",
        classes={
            "enriched|significant|significantly enriched|overrepresented|over represented|比背景多|富集|显著"
            "|显著富集": (
                "<",
                0.05,
            )
        },
    )
    function: str = column("Function", "功能", is_category=True)
    source: str = column("Source", "出处")


SITES = Table(
    "promoter_sites",
    SiteRow,
    words=f"{_ELEMENT}|site|binding site|promoter|位点|结合位点|启动子|启动子区",
    on_a_card=("category",),
)
COUNTS = Table("promoter_counts", CountRow, unique=True)
ENRICHMENT = Table("promoter_enrichment", EnrichmentRow, main=True, words=_ELEMENT)
