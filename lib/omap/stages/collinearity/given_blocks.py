"""Places blocks that another program found, and named by its own ids, in our genomes."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from omap.core.ids import IdIndex
from omap.stages.collinearity.homology import Hits
from omap.stages.collinearity.matching import GeneOrder, Match

# A species' place in the list, and a gene's number in it.
_Gene = tuple[int, int]


class BlockPlacer:
    def __init__(self, genomes: Mapping[str, GeneOrder]) -> None:
        """By prefix; the study's own comes first."""
        self._prefixes, self._genomes = list(genomes), list(genomes.values())
        self._indices = [IdIndex(genome.genes[: genome.placed]) for genome in self._genomes]
        self._numbers = [{gene.gene_id: number for number, gene in enumerate(g.genes)} for g in self._genomes]
        # The pairs that were left out, by the id that is to blame.
        self.lost: list[str] = []

    def place(
        self, pairs: Sequence[tuple[str, str, float]], *, score: float, evalue: float
    ) -> tuple[int, Match] | None:
        """The other side's species, and the block with the study's own species on side `a`."""
        sides = self._side([a for a, _, _ in pairs]), self._side([b for _, b, _ in pairs])
        rows = {}
        for (name_a, name_b, pair_evalue), a, b in zip(pairs, *sides, strict=True):
            if a and b and a != b and min(a, b)[0] == 0:
                rows[min(a, b), max(a, b)] = pair_evalue
            else:
                self.lost.append(name_b if a and not b else name_a)
        if not rows:
            return None
        ordered = sorted(rows)
        a_numbers, b_numbers = (np.array([pair[side][1] for pair in ordered]) for side in (0, 1))
        hits = Hits(a_numbers, b_numbers, np.zeros(len(rows)), np.array([rows[pair] for pair in ordered]))
        return ordered[0][1][0], Match(hits, bool(b_numbers[0] > b_numbers[-1]), score, evalue)

    def _side(self, names: list[str]) -> list[_Gene | None]:
        """One side of a block lies on one chromosome of one species: the one that most of its ids fit."""
        readings = [[self._find(name, species) for name in names] for species in range(len(self._genomes))]
        species = max(range(len(readings)), key=lambda species: len(names) - readings[species].count(None))
        chromosomes = self._genomes[species].chromosomes
        votes = Counter(chromosomes[number] for number in readings[species] if number is not None)
        chosen = max(votes, key=votes.__getitem__, default=None)
        return [
            (species, number) if number is not None and chromosomes[number] == chosen else None
            for number in readings[species]
        ]

    def _find(self, name: str, species: int) -> int | None:
        mark, bar, rest = name.partition("|")
        if bar and mark in self._prefixes:
            name = rest if mark == self._prefixes[species] else ""
        gene = self._indices[species].find(name)
        return self._numbers[species][gene.gene_id] if gene else None
