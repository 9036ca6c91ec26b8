"""The result and tables of structure."""

from pydantic import BaseModel

from omap.core.groups import UNASSIGNED, group_order
from omap.core.model import Member
from omap.core.rows import ChromosomeName, Column, End, GeneId, Name, Row, Start, StrandSign, column, extent
from omap.engine.outputs import Table
from omap.stages.motif.result import Motifs
from omap.stages.phylogeny.result import Phylogeny, Subfamily
from omap.stages.structure.features import IntronChange


class Structure(BaseModel):
    members: list[Member]
    phylogeny: Phylogeny | None
    motifs: Motifs | None
    # By subfamily, for those large enough to be compared. A change's `name` is a gene id.
    changes: dict[str, list[IntronChange]] = {}

    @property
    def subfamilies(self) -> dict[str, list[Member]]:
        groups = {leaf.gene_id: leaf.subfamily for leaf in self.phylogeny.members} if self.phylogeny else {}
        names = sorted(set(groups.values()) - {UNASSIGNED}, key=group_order)
        return {name: [member for member in self.members if groups[member.gene.gene_id] == name] for name in names}


class GeneRow(Row):
    """A member without a gene model has empty cells."""

    name: Name
    gene_id: GeneId
    subfamily: Subfamily
    gene_length: int | None = column(
        "Gene length",
        "基因长度",
        unit="bp",
        words="gene size|genomic length|genomic span|genomic region|at the genomic level|genomic dna|基因全长|跨度",
        high="long|large|big|长|大",
        low="short|small|短|小",
    )
    exons: int | None = column("Exons", "外显子数", words="exon|外显子")
    introns: int | None = column(
        "Introns", "内含子数", words="intron|内含子", classes={"intronless": ("=", 0), "intron containing": (">", 0)}
    )
    cds_length: int | None = column(
        "CDS length",
        "CDS 长度",
        unit="bp",
        words="cds|coding sequence|orf|编码区|编码序列",
        high="long|长",
        low="short|短",
    )
    utr5_length: int | None = column(
        "5′ UTR length",
        "5′ UTR 长度",
        unit="bp",
        words="5'utr|5utr|five prime utr|5'非翻译区|5'端utr",
        high="long|长",
        low="short|短",
    )
    utr3_length: int | None = column(
        "3′ UTR length",
        "3′ UTR 长度",
        unit="bp",
        words="3'utr|3utr|three prime utr|3'非翻译区|3'端utr",
        high="long|长",
        low="short|短",
    )
    # With commas, a spreadsheet would read 1,200 as a number.
    intron_phases: list[str] = column("Intron phases", "内含子相位", separator=";", words="intron phase")
    intron_changes: list[str] = column(
        "Intron gains and losses",
        "内含子的获得与丢失",
        words="intron gain or loss|intron gain and loss|gained or lost introns|内含子得失|内含子获得或丢失",
        separator=";",
    )
    domains: list[str] = column("Domain positions", "结构域位置", separator=";", words="domain architecture")
    motifs: list[str] = column(
        "Motif order",
        "基序排列",
        separator=";",
        words="motif composition|motif arrangement|order of motifs|order of the motifs|基序组成|motif 组成|motif 排列"
        "|motif 顺序|motif 排列顺序",
    )


class FeatureRow(Row):
    name: Name
    gene_id: GeneId
    feature: str = column("Feature", "元件类型", values={"intron": "intron?|内含子?"})
    chromosome: ChromosomeName
    start: Start
    end: End
    strand: StrandSign
    intron_phase: int | None = column("Phase", "相位")


def _changes(kind: str, en: str, zh: str, words: str) -> Column:
    changes = "coalesce({0}.intron_changes, '')"
    formula = f"(length({changes}) - length(replace({changes}, '{kind}', ''))) / {len(kind)}"
    return Column(en, zh, name=f"intron_{kind}", kind=int, formula=formula, words=words)


_CHANGES = (
    _changes(
        "gain",
        "Intron gains",
        "获得的内含子数",
        "intron gain|gained introns|gained an intron|gain introns|gain an intron|内含子获得|获得了内含子",
    ),
    _changes(
        "loss",
        "Intron losses",
        "丢失的内含子数",
        "intron loss|lost introns|lost an intron|lose introns|lose an intron|内含子丢失|丢失了内含子",
    ),
)
GENES = Table("structure", GeneRow, main=True, unique=True, derived=_CHANGES)
FEATURES = Table(
    "structure_features",
    FeatureRow,
    words="gene feature|exon coordinate|exon position|外显子坐标|外显子位置",
    derived=(extent("Length of the feature", "区段长度", "bp"),),
)
