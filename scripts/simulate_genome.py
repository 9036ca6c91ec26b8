"""Simulates the two small genomes of tools/test-data, and writes down what was planted in them.

    python scripts/simulate_genome.py tools/test-data

tools/test-data/README.md describes the result.
"""

import argparse
import gzip
import math
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import Path

from Bio.Data.CodonTable import unambiguous_dna_by_name

from omap.io.genes.genome import reverse_complement

STANDARD = unambiguous_dna_by_name["Standard"]
CODE = STANDARD.forward_table
CODONS = {residue: [codon for codon in sorted(CODE) if CODE[codon] == residue] for residue in set(CODE.values())}
# Roughly their shares in plant proteins.
RESIDUES = "AAAAAACCDDDDDEEEEEEEFFFFGGGGGGHHIIIIIKKKKKKLLLLLLLLLMMNNNNPPPPPQQQQRRRRRSSSSSSSSSTTTTTVVVVVVVWYYY"

# The SBP domain of Arabidopsis SPL3. It stands here, and is not read from the catalogue, so that the files never drift.
SBP = "CQVESCTADMSKAKQYHKRHKVCQFHAKAPHVRISGLHQRFCQQCSRFHALSEFDEAKRSCRRRLAGHNERRRKS"
MOTIFS = {"shared": "MDWNLKTPWEWDYEHFAMYG", "A": "HWMDPNCALSLLSYQPWGHTMEFNC", "B": "YFKWPDGEMRCHWVNQIY"}
G_BOX = "CACGTG"
KS = {"segmental": 0.5, "tandem": 0.15, "orthologue": 0.2}
TISSUES = ("root", "leaf", "flower", "seed")
PEAKS = {"A": "flower", "B": "root"}
SAMPLES = {f"{tissue}_{replicate}": tissue for tissue in TISSUES for replicate in (1, 2)}


@dataclass(frozen=True, eq=False)
class Locus:
    codons: tuple[str, ...]
    # For each codon, the chance that a change of amino acid is kept.
    omegas: tuple[float, ...]
    # Where introns cut the coding sequence, in bases.
    cuts: tuple[int, ...]
    strand: str
    subfamily: str = ""

    @property
    def protein(self) -> str:
        return "".join(CODE[codon] for codon in self.codons)


Genome = dict[str, list[Locus]]
Pair = tuple[Locus, Locus, str]


class Simulation:
    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)

    def bases(self, least: int, most: int) -> str:
        return "".join(self.rng.choices("ACGT", weights=(33, 17, 17, 33), k=self.rng.randint(least, most)))

    def peptide(self, length: int) -> str:
        return "".join(self.rng.choices(RESIDUES, k=length))

    def encode(self, parts: Iterable[tuple[str, float]], cuts: Iterable[int] = ()) -> Locus:
        """A gene from stretches of protein, each under its own selection."""
        sites = [("M", 0.0), *((residue, omega) for peptide, omega in parts for residue in peptide)]
        codons = tuple(self.rng.choice(CODONS[residue]) for residue, _ in sites)
        return Locus(codons, tuple(omega for _, omega in sites), tuple(sorted(cuts)), self.rng.choice("+-"))

    def ordinary_gene(self) -> Locus:
        length = self.rng.randint(100, 190)
        cuts = self.rng.sample(range(30, 3 * length - 30, 31), self.rng.randint(0, 3))
        return self.encode([(self.peptide(length), 0.2)], cuts)

    def diverge(self, locus: Locus, ks: float) -> Locus:
        """Propose `ks` changes a base, all equally likely; keep the silent ones, and others by their codon's omega."""
        codons = list(locus.codons)
        for _ in range(round(3 * len(codons) * ks)):
            site, place = divmod(self.rng.randrange(3 * len(codons)), 3)
            old = codons[site]
            new = old[:place] + self.rng.choice("ACGT".replace(old[place], "")) + old[place + 1 :]
            if new in CODE and (CODE[new] == CODE[old] or self.rng.random() < locus.omegas[site]):
                codons[site] = new
        return replace(locus, codons=tuple(codons))

    def subfamily_founders(self) -> Iterator[Locus]:
        # Cysteines and histidines bind the domain's two zinc ions.
        domain = [(residue, 0.0 if residue in "CH" else 0.04) for residue in SBP]
        head = [(self.peptide(12), 0.8), (MOTIFS["shared"], 0.01), (self.peptide(25), 0.8)]
        ancestor = self.encode([*head, *domain])
        # Real SPL genes have an intron at this place of the domain.
        intron = 3 * (len(ancestor.codons) - len(SBP) + SBP.index("RFH")) + 2
        for name, spacer, more_introns in (("A", 60, (3 * len(ancestor.codons) + 91,)), ("B", 25, ())):
            start = self.diverge(ancestor, 1.2)
            tail = self.encode([(self.peptide(spacer), 0.8), (MOTIFS[name], 0.01), (self.peptide(20), 0.8)])
            codons, omegas = start.codons + tail.codons[1:], start.omegas + tail.omegas[1:]
            yield Locus(codons, omegas, (intron, *more_introns), "+", name)

    def first_species(self) -> tuple[Genome, list[Pair]]:
        sizes = {"Chr1": 110, "Chr2": 68, "Chr3": 85, "scaffold_1": 5}
        genome = {name: [self.ordinary_gene() for _ in range(size)] for name, size in sizes.items()}
        a, b = self.subfamily_founders()
        genome["Chr1"][25] = self.diverge(a, 0.5)
        genome["Chr1"][80] = replace(self.diverge(b, 0.5), strand="-")
        genome["Chr3"][50] = replace(self.diverge(a, 0.8), strand="-")
        genome["scaffold_1"][2] = self.diverge(b, 0.8)
        # Every sixth gene of the block was lost from its copy.
        kept = [locus for number, locus in enumerate(genome["Chr1"][10:46]) if number % 6 != 4]
        pairs = [(locus, self.diverge(locus, KS["segmental"]), "segmental") for locus in kept]
        genome["Chr2"][6:6] = [copy for _, copy, _ in pairs]
        for name, place in (("Chr1", 80), ("Chr3", 15)):
            original = genome[name][place]
            genome[name].insert(place + 1, self.diverge(original, KS["tandem"]))
            pairs.append((original, genome[name][place + 1], "tandem"))
        return genome, pairs

    def second_species(self, first: Genome) -> tuple[Genome, dict[Locus, Locus]]:
        """Most of Chr1, with its end inverted, and the start of Chr2."""
        shared = {"Chr1": first["Chr1"][:95], "Chr2": first["Chr2"][:40]}
        copies = {locus: self.diverge(locus, KS["orthologue"]) for loci in shared.values() for locus in loci}
        for locus in shared["Chr1"][65:]:
            copies[locus] = replace(copies[locus], strand="-" if locus.strand == "+" else "+")
        shared["Chr1"][65:] = reversed(shared["Chr1"][65:])
        return {name: [copies[locus] for locus in loci] for name, loci in shared.items()}, copies

    def transcribed(self, locus: Locus) -> list[tuple[str, str]]:
        """The kinds and bases of a gene's pieces, from its promoter to its end."""
        cds = "".join(locus.codons) + self.rng.choice(STANDARD.stop_codons)
        boxes = "".join(G_BOX + self.bases(30, 60) for _ in range(5 if locus.subfamily else 0))
        pieces = [("spacer", self.bases(500, 1100) + boxes), ("five_prime_UTR", self.bases(30, 90))]
        for start, end in pairwise((0, *locus.cuts, len(cds))):
            pieces += [("CDS", cds[start:end]), ("intron", f"GT{self.bases(70, 180)}AG")]
        return [*pieces[:-1], ("three_prime_UTR", self.bases(60, 160)), ("spacer", self.bases(200, 500))]

    def assemble(self, genome: Genome, ids: dict[Locus, str]) -> tuple[dict[str, str], list[str]]:
        """The chromosomes' bases, and the lines of their GFF3."""
        sequences, lines = {}, ["##gff-version 3"]
        for name, loci in genome.items():
            sequence, rows = "", []
            for locus in loci:
                pieces = self.transcribed(locus)
                rows += [f"{name}\tsimulated\t{row}" for row in _features(pieces, locus, ids[locus], len(sequence))]
                bases = "".join(bases for _, bases in pieces)
                sequence += bases if locus.strand == "+" else reverse_complement(bases)
            sequences[name] = sequence
            lines += [f"##sequence-region {name} 1 {len(sequence)}", *rows]
        return sequences, lines

    def expression(self, locus: Locus, *, silent: bool) -> list[str]:
        if silent:
            return [f"{self.rng.uniform(0, 0.3):.1f}" for _ in SAMPLES]
        level = self.rng.lognormvariate(2.5, 1)
        means = {tissue: level * self.rng.lognormvariate(0, 0.5) for tissue in TISSUES}
        if locus.subfamily:
            means = {tissue: self.rng.uniform(1, 5) for tissue in TISSUES} | {PEAKS[locus.subfamily]: 60 + 2 * level}
        return [f"{means[tissue] * self.rng.lognormvariate(0, 0.1):.1f}" for tissue in SAMPLES.values()]


def _features(pieces: list[tuple[str, str]], locus: Locus, gene_id: str, offset: int) -> Iterator[str]:
    """GFF3 rows from the third column on."""
    bounds = [0, *accumulate(len(bases) for _, bases in pieces)]
    transcript = f"{gene_id}.1"

    def row(kind: str, start: int, end: int, attributes: str = f"Parent={transcript}", phase: object = ".") -> str:
        if locus.strand == "-":
            start, end = bounds[-1] - end, bounds[-1] - start
        return f"{kind}\t{offset + start + 1}\t{offset + end}\t.\t{locus.strand}\t{phase}\t{attributes}"

    spans = [(kind, *span) for (kind, _), span in zip(pieces, pairwise(bounds), strict=True)]
    yield row("gene", bounds[1], bounds[-2], f"ID={gene_id}")
    yield row("mRNA", bounds[1], bounds[-2], f"ID={transcript};Parent={gene_id}")
    edges = [bounds[1], *(edge for kind, *span in spans if kind == "intron" for edge in span), bounds[-2]]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        yield row("exon", start, end)
    coded = 0
    for kind, start, end in spans:
        if kind == "CDS":
            yield row(kind, start, end, phase=-coded % 3)
            coded += end - start
        elif kind.endswith("UTR"):
            yield row(kind, start, end)


def _ids(genome: Genome, prefix: str) -> dict[Locus, str]:
    return {
        locus: f"{prefix}{name.removeprefix('Chr') if name.startswith('Chr') else 'U'}g{10 * number:05}"
        for name, loci in genome.items()
        for number, locus in enumerate(loci, 1)
    }


def _fasta(sequences: dict[str, str]) -> Iterator[str]:
    for name, sequence in sequences.items():
        yield f">{name}"
        yield from (sequence[start : start + 100] for start in range(0, len(sequence), 100))


def _truth(ids: dict[Locus, str], pairs: list[Pair], orthologues: dict[Locus, str]) -> Iterator[str]:
    partners = {one: (ids[other], kind, str(KS[kind])) for a, b, kind in pairs for one, other in ((a, b), (b, a))}
    names = {locus: f"TsSPL{number}" for number, locus in enumerate((one for one in ids if one.subfamily), 1)}
    yield "gene_id\tname\tsubfamily\tmotifs\tpeak\tpartner\tduplication\tks\torthologue"
    for locus, gene_id in ids.items():
        family = ["", "", "", ""]
        if locus.subfamily:
            peak = "" if _is_silent(locus, pairs) else PEAKS[locus.subfamily]
            family = [names[locus], locus.subfamily, f"{MOTIFS['shared']},{MOTIFS[locus.subfamily]}", peak]
        cells = [*family, *partners.get(locus, ("", "", "")), orthologues.get(locus, "")]
        if any(cells):
            yield "\t".join([gene_id, *cells])


def _is_silent(locus: Locus, pairs: list[Pair]) -> bool:
    return any(locus is copy and kind == "tandem" for _, copy, kind in pairs)


def _counts(levels: list[list[str]]) -> Iterator[str]:
    """The second library of each tissue is half as deep again."""
    yield "\t".join(["gene_id", *SAMPLES])
    for gene_id, *own in levels:
        yield "\t".join([gene_id, *(str(round(float(level) * (20, 30)[n % 2])) for n, level in enumerate(own))])


def _cycles(levels: list[list[str]], truth: Iterable[str], rng: random.Random) -> Iterator[str]:
    """qPCR of the first two members and of a steady reference, in two wells a sample."""
    names = dict(line.split("\t")[:2] for line in truth)
    assayed = {names[gene_id]: own for gene_id, *own in levels if names.get(gene_id) in ("TsSPL1", "TsSPL2")}
    yield "group\tsample\tgene\tCt"
    for place, (sample, tissue) in enumerate(SAMPLES.items()):
        loaded = rng.gauss(30, 0.3)
        for gene, level in ({name: float(own[place]) for name, own in assayed.items()} | {"Actin": 1000}).items():
            for _ in range(2):
                yield f"{tissue}\t{sample}\t{gene}\t{rng.gauss(loaded - math.log2(level), 0.1):.2f}"


def simulate(seed: int) -> dict[str, Iterable[str]]:
    """The lines of each file."""
    simulation = Simulation(seed)
    first, pairs = simulation.first_species()
    second, copies = simulation.second_species(first)
    ids, other_ids = _ids(first, "Ts"), _ids(second, "To")
    genome, annotation = simulation.assemble(first, ids)
    other_genome, other_annotation = simulation.assemble(second, other_ids)
    levels = [[name, *simulation.expression(locus, silent=_is_silent(locus, pairs))] for locus, name in ids.items()]
    return {
        "genome.fa.gz": _fasta(genome),
        "annotation.gff3.gz": annotation,
        "proteins.faa.gz": _fasta({f"{gene_id}.1": locus.protein for locus, gene_id in ids.items()}),
        "other_genome.fa.gz": _fasta(other_genome),
        "other_annotation.gff3.gz": other_annotation,
        "expression.tsv": map("\t".join, [["gene_id", *SAMPLES], *levels]),
        "sample_groups.tsv": map("\t".join, [("sample", "group"), *SAMPLES.items()]),
        "counts.tsv": _counts(levels),
        "ct.tsv": _cycles(levels, _truth(ids, pairs, {}), random.Random(seed)),
        "truth.tsv": _truth(ids, pairs, {locus: other_ids[copy] for locus, copy in copies.items()}),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Simulate the genomes of tools/test-data.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name, lines in simulate(arguments.seed).items():
        data = "".join(f"{line}\n" for line in lines).encode()
        (arguments.folder / name).write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)


if __name__ == "__main__":
    main()
