"""From the functions of two alleles to CPIC's phenotype."""

from omap.interpret.alleles import Allele, Gene
from omap.interpret.result import Diplotype

INDETERMINATE = "Indeterminate"
ACTIVITY = {"normal": 1.0, "decreased": 0.5, "none": 0.0}
_THIOPURINES = {
    "normal normal": "Normal Metabolizer",
    "decreased normal": "Normal Metabolizer",
    "decreased decreased": "Intermediate Metabolizer",
    "none normal": "Intermediate Metabolizer",
    "none uncertain": "Possible Intermediate Metabolizer",
    "none none": "Poor Metabolizer",
}
# By the two functions in alphabetical order. Any other pair is indeterminate.
_BY_FUNCTIONS = {
    "CYP2C19": {
        "increased increased": "Ultrarapid Metabolizer",
        "increased normal": "Rapid Metabolizer",
        "normal normal": "Normal Metabolizer",
        "decreased normal": "Likely Intermediate Metabolizer",
        "decreased increased": "Likely Intermediate Metabolizer",
        "decreased decreased": "Likely Intermediate Metabolizer",
        "none normal": "Intermediate Metabolizer",
        "increased none": "Intermediate Metabolizer",
        "decreased none": "Likely Poor Metabolizer",
        "none none": "Poor Metabolizer",
    },
    "SLCO1B1": {
        "increased increased": "Increased Function",
        "increased normal": "Normal Function",
        "normal normal": "Normal Function",
        "none normal": "Decreased Function",
        "increased none": "Decreased Function",
        "none uncertain": "Possible Decreased Function",
        "none none": "Poor Function",
    },
    "TPMT": _THIOPURINES | {"decreased none": "Possible Intermediate Metabolizer"},
    "NUDT15": _THIOPURINES | {"decreased none": "Poor Metabolizer"},
    "VKORC1": {"normal normal": "-1639 GG", "higher normal": "-1639 AG", "higher higher": "-1639 AA"},
}


def diplotype_of(gene: Gene, first: Allele, second: Allele) -> Diplotype:
    name = "/".join(sorted((first.name, second.name), key=_order))
    functions = sorted(allele.function.replace("unknown", "uncertain") for allele in (first, second))
    score = None
    if gene.name in _BY_FUNCTIONS:
        phenotype = _BY_FUNCTIONS[gene.name].get(" ".join(functions), INDETERMINATE)
    elif set(functions) <= set(ACTIVITY):
        score = sum(ACTIVITY[function] for function in functions)
        phenotype = f"{'Normal' if score == 2 else 'Intermediate' if score >= 1 else 'Poor'} Metabolizer"
    else:
        phenotype = INDETERMINATE
    phenotype = gene.phenotypes.get(frozenset({first.name, second.name}), phenotype)
    return Diplotype(diplotype=name, phenotype=phenotype, activity_score=score)


def is_reduced(phenotype: str | None) -> bool:
    return any(word in (phenotype or "") for word in ("Intermediate", "Poor", "Decreased", "-1639 A"))


def is_lowest(phenotype: str | None) -> bool:
    """Whether no further allele could make it worse."""
    return (phenotype or "").startswith(("Poor", "-1639 AA"))


def _order(name: str) -> tuple[bool, int, str]:
    """As PharmCAT writes them: the reference first, then by number."""
    digits = "".join(character if character.isdecimal() else " " for character in name).split()
    return name != "Reference", int(digits[0]) if digits else 0, name
