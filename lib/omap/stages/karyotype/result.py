"""The members on their chromosomes."""

from collections import defaultdict

from pydantic import BaseModel

from omap.core.model import Chromosome, Strand
from omap.core.rows import ChromosomeName, End, GeneId, Name, Row, Start, StrandSign, column
from omap.engine.outputs import Table


class Place(BaseModel):
    name: str
    gene_id: str
    start: int
    end: int
    strand: Strand
    # The number of its gene cluster.
    cluster: int | None = None


class Track(Chromosome):
    """A chromosome, or a scaffold that carries members."""

    is_chromosome: bool
    genes: int
    # Genes a megabase, in equal windows from end to end.
    density: list[float]
    members: list[Place]


class Karyotype(BaseModel):
    tracks: list[Track]
    # About how many bases a window of `density` has. None with no chromosomes, or with few genes but the family's.
    window: int | None


class Result(Karyotype):
    # The names of the members that have no position.
    unlocated: list[str]
    lengths_from_genome: bool
    # Of the members' spread over the chromosomes, where it was tested.
    p_value: float | None

    @property
    def chromosomes(self) -> list[Track]:
        return [track for track in self.tracks if track.is_chromosome]

    @property
    def clusters(self) -> list[tuple[Track, list[Place]]]:
        """The largest first."""
        found = defaultdict(list)
        for number, track in enumerate(self.tracks):
            for place in track.members:
                if place.cluster:
                    found[number, place.cluster].append(place)
        return sorted(((self.tracks[key[0]], places) for key, places in found.items()), key=lambda pair: -len(pair[1]))


class PlaceRow(Row):
    name: Name
    gene_id: GeneId
    chromosome: ChromosomeName
    start: Start
    end: End
    strand: StrandSign
    cluster: int | None = column(
        "Gene cluster",
        "基因簇",
        is_category=True,
        words="cluster|clustered|bunched up|bunched together|扎堆|gene cluster|基因簇|簇|成簇",
    )


class ChromosomeRow(Row):
    chromosome: ChromosomeName
    label: str = column("Label", "图中名称")
    length: int = column("Chromosome length", "染色体长度", unit="bp", high="long|长", low="short|短")
    genes: int = column("All genes", "全部基因数")
    members: int = column("Members", "成员数")


PLACES = Table("chromosome_positions", PlaceRow, main=True, unique=True)
COUNTS = Table("chromosome_counts", ChromosomeRow)
