"""All that a file shows of one gene in one person, and the best phenotype which that allows."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from omap.interpret.alleles import Allele, Gene, Site
from omap.interpret.phenotypes import diplotype_of

# The functions that are a risk. Any other may be normal at best.
_HARM = {"none": 2, "decreased": 1, "higher": 1}


class Genotype(NamedTuple):
    first: str
    second: str
    # Sites with the same value have their first alleles on one chromosome.
    phase: str | None = None


@dataclass
class Evidence:
    # The sound calls, by site.
    genotypes: dict[str, Genotype] = field(default_factory=dict)
    # The alleles that were seen in the other calls. Each counts as one copy.
    unsure: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # Where, and of how many copies.
    deletions: list[tuple[str, int]] = field(default_factory=list)
    # Variants that the tables lack, and that may change the protein.
    changes: list[str] = field(default_factory=list)

    def doubt(self, site: Site, alleles: Iterable[str]) -> None:
        if found := tuple(sorted(set(alleles))):
            self.unsure[site.name] = found


def phase_sets(genotypes: Mapping[str, Genotype]) -> list[list[str]]:
    """The heterozygous sites, in groups whose phase is known within each."""
    groups = defaultdict(list)
    for name, genotype in genotypes.items():
        if genotype.first != genotype.second:
            groups[name if genotype.phase is None else f"set {genotype.phase}"].append(name)
    return list(groups.values())


def seen_alleles(gene: Gene, calls: Mapping[str, tuple[str | None, ...]]) -> list[Allele]:
    """Those of another function than normal that the bases point to."""
    marked = (gene.marks.get((name, base or "")) for name, bases in calls.items() for base in bases[:2])
    return list({allele.name: allele for allele in marked if allele and allele.function != "normal"}.values())


def best_case(gene: Gene, evidence: Evidence) -> str | None:
    """Harmful bases are put on one chromosome, unless their genotype or phase forbids it."""

    def function(bases: Iterable[tuple[str, str]]) -> str:
        return _worst(gene.marks[each].function for each in bases if each in gene.marks)

    genotypes = evidence.genotypes
    groups = [*phase_sets(genotypes), *([name] for name, each in genotypes.items() if each.first == each.second)]
    sides = [
        [
            function((name, genotypes[name].first) for name in group),
            function((name, genotypes[name].second) for name in group),
        ]
        for group in groups
    ]
    sides += [["normal", function((name, base) for base in bases)] for name, bases in evidence.unsure.items()]
    if gene.name != "VKORC1":
        sides += [["none" if copies > 1 else "normal", "none"] for _, copies in evidence.deletions]
    ordered = [sorted(pair, key=lambda each: _HARM.get(each, 0)) for pair in sides]
    return best_of(gene, _worst(pair[0] for pair in ordered), _worst(pair[1] for pair in ordered))


def best_of(gene: Gene, first: str, second: str) -> str | None:
    """The best phenotype of two alleles with these functions."""
    return diplotype_of(gene, Allele("", _worst([first]), {}), Allele("", _worst([second]), {})).phenotype


def _worst(functions: Iterable[str]) -> str:
    return max(["normal", *functions], key=lambda each: _HARM.get(each, 0))
