"""The collinear blocks of a genome, and its duplicated genes: what `collinearity` hands to `synteny`."""

from functools import cached_property
from typing import NamedTuple

from pydantic import BaseModel

from omap.model import Chromosome

# Copies at most this many steps apart in the order of genes are proximal; those one step apart are tandem.
PROXIMAL = 10
# A gene has the last kind that fits it. `unclassified` stands for the first two where nothing was searched.
KINDS = ("unclassified", "singleton", "dispersed", "proximal", "tandem", "segmental", "homoeologous")


class Track(Chromosome):
    # False for a scaffold that figures leave out unless they have something to show on it.
    major: bool
    # Genes in each window of the species' `window` bases.
    density: list[int]


class Species(BaseModel):
    prefix: str
    # The Latin name, where the files give it.
    name: str
    genes: int
    unplaced: int
    # Annotated genes that the genome's file lacks.
    left_out: int = 0
    # The genes that lie on sequences long enough to hold a block.
    chainable: int
    window: int
    tracks: list[Track]

    @cached_property
    def labels(self) -> dict[str, str]:
        return {track.name: track.label for track in self.tracks}


class Pair(NamedTuple):
    gene_a: str
    gene_b: str
    # The genes' midpoints.
    place_a: int
    place_b: int
    evalue: float
    # 0 in a user's blocks, whose proteins were not aligned.
    bits: int


class Block(BaseModel):
    """Side `a` is always of the first species."""

    number: int
    # Side `b`'s place in the list of species.
    species: int
    chromosome_a: str
    chromosome_b: str
    span_a: tuple[int, int]
    span_b: tuple[int, int]
    inverted: bool
    homoeologous: bool
    score: float
    evalue: float
    pairs: list[Pair]

    @property
    def kind(self) -> str:
        return "interspecific" if self.species else "homoeologous" if self.homoeologous else "segmental"


class Neighbours(NamedTuple):
    gene_a: str
    gene_b: str
    kind: str


class Collinearity(BaseModel):
    # The study's own species, then the others.
    species: list[Species]
    blocks: list[Block]
    neighbours: list[Neighbours]
    # By gene id, for the first species' genes that have a position.
    kinds: dict[str, str]
    # Whether the blocks came from the user's file.
    imported: bool
    hit_limit: int
    subgenomes: list[str] = []
    # Groups of homoeologues, by the number of subgenomes that they span.
    groups: dict[int, int] = {}

    def blocks_with(self, species: int) -> list[Block]:
        return [block for block in self.blocks if block.species == species]
