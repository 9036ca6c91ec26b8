"""What CPIC's guidelines say of the phenotypes that were found, and the names of drugs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any

from omap.core.data import read_yaml
from omap.core.messages import Language, say
from omap.interpret.result import Guidance, Pharmacogene


@cache
def _facts() -> dict[str, Any]:
    return read_yaml(files(__package__) / "data" / "guidelines.yml")


def not_tested() -> list[str]:
    """The genes with CPIC guidelines that users most often expect, and that are not called here."""
    return list(_facts()["not_tested"])


def guidance_for(genes: Sequence[Pharmacogene]) -> list[Guidance]:
    """By sample, with the departures from usual prescribing first. A drug whose genes are all unknown has none."""
    found = []
    for sample, own in groupby(genes, key=lambda gene: gene.sample):
        found += sorted(_guidance(sample, list(own)), key=lambda each: not each.differs)
    return found


def _guidance(sample: str | None, genes: Sequence[Pharmacogene]) -> Iterator[Guidance]:
    short = {name: code for code, names in _facts()["phenotypes"].items() for name in names}
    phenotypes = {gene.gene: gene.phenotype for gene in genes}
    best = {gene.gene: short.get(gene.at_most or gene.phenotype) for gene in genes}
    worst = best | {gene.gene: "AA" if gene.gene == "VKORC1" else "PM" for gene in genes if gene.at_most}
    for guideline in _facts()["guidelines"]:
        own = {gene: phenotypes.get(gene) for gene in guideline["genes"]}
        if not any(own.values()):
            continue
        for drugs, rules in guideline["rules"].items():
            advice, other = (_advice(rules, [codes.get(gene) for gene in own]) for codes in (best, worst))
            at_worst = say("cpic.at_worst", text=say(f"cpic.{other}")) if other != advice else None
            yield Guidance(
                sample=sample,
                drugs=drugs.split(),
                phenotypes=own,
                differs=any(each not in _facts()["usual"] for each in (advice, other)),
                text=say(f"cpic.{advice}"),
                at_worst=at_worst,
                guideline=guideline["version"],
                doi=guideline["doi"],
            )


def _advice(rules: dict[str, str], codes: Sequence[str | None]) -> str:
    fitting = (advice for patterns, advice in rules.items() if any(_fits(p, codes) for p in patterns.split()))
    return next(fitting, "none")


def _fits(pattern: str, codes: Sequence[str | None]) -> bool:
    return all(wanted in ("*", code) for wanted, code in zip(pattern.split("/"), codes, strict=True))


def genes_of(drug: str) -> list[str]:
    """Empty for a drug that is not assessed."""
    guidelines = _facts()["guidelines"]
    return next((each["genes"] for each in guidelines if any(drug in drugs.split() for drugs in each["rules"])), [])


def drug_name(drug: str, language: Language) -> str:
    return _facts()["drugs"].get(drug, [drug])[0] if language == "zh" else drug


@cache
def _drug_names() -> tuple[re.Pattern[str], dict[str, list[str]]]:
    drugs = defaultdict(list)
    for drug, names in _facts()["drugs"].items():
        for name in (drug, *names):
            drugs[name].append(drug)
    longest_first = "|".join(map(re.escape, sorted(drugs, key=len, reverse=True)))
    return re.compile(rf"(?:(?<![a-z])|(?![a-z]))({longest_first})"), drugs


def drugs_in(text: str) -> list[str]:
    pattern, drugs = _drug_names()
    return list(dict.fromkeys(drug for name in pattern.findall(text.lower()) for drug in drugs[name]))
