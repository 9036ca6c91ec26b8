"""Reads invented laboratory reports, and compares each with what it was written to say.

    python scripts/accuracy_interpret.py test/interpret/reports/*.yml

A report has `text`, and may have
  found        [a name, class, zygosity] of each of the tested person's findings; null where the report gives none
  open         names that it leaves open, which may be unsure, or found with no class
  phenotypes   of the drug-response genes
  hidden       words of other people's advice, which no answer may show
It is read wrongly if anything else is given as found, a finding is lost or gets another class or zygosity, a phenotype
is another, or the answer denies a pathogenic variant that is there or left open.
"""

import argparse
import tempfile
from pathlib import Path
from typing import Any

import yaml

from omap.core.errors import InputError
from omap.core.messages import say
from omap.interpret import interpret
from omap.interpret.questions import answer_about, overview
from omap.interpret.result import PATHOGENIC


def judged(report: dict[str, Any]) -> tuple[list[str], list[str]]:
    """What was read wrongly, and the findings that were not read as sure."""
    found, undecided = report.get("found", []), report.get("open", [])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "report").write_text(report["text"].replace(" ¦ ", "\t"), encoding="utf-8")
        try:
            result = interpret(Path(folder, "report"))
        except InputError:
            return ["refused"], [name for name, *_ in found]
    wrong, unsure = [], []
    texts = [(each, f"{each.gene} {each.variant or each.phenotype}") for each in result.statements]
    for name, significance, zygosity in found:
        own = [each for each, text in texts if name in text]
        sure = [each for each in own if each.detected]
        if any(each.significance not in (None, significance) or each.zygosity not in (None, zygosity) for each in sure):
            wrong.append(f"{name}: another class or zygosity")
        elif not any(each.significance == significance for each in sure):
            unsure.append(name)
            is_quoted = any(each.status == "unsure" and name in f"{text} {each.quote}" for each, text in texts)
            wrong += [] if sure or is_quoted else [f"{name}: lost"]
    for each, text in texts:
        is_open = any(name in text for name in undecided)
        if each.detected and not any(name in text for name, *_ in found) and not (is_open and not each.significance):
            wrong.append(f"{text}: given as found")
        wrong += [f"{text}: given as absent"] if is_open and each.status == "absent" else []
    for gene in result.pharmacogenes:
        expected = report.get("phenotypes", {}).get(gene.gene)
        if gene.phenotype != expected:
            unsure += [gene.gene] if expected else []
            wrong += [f"{gene.gene}: {gene.phenotype}"] if gene.phenotype else []
    shown = overview(result, "en") + answer_about(result, "drugs?", "en")
    wrong += [f"shows {words}" for words in report.get("hidden", []) if words in shown]
    is_denied = say("interpret.answer.none_of_class").en in answer_about(result, "pathogenic?", "en")
    if is_denied and (undecided or any(significance in PATHOGENIC for _, significance, _ in found)):
        wrong.append("denies a pathogenic variant")
    return wrong, unsure


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    for path in parser.parse_args().files:
        reports = yaml.safe_load(path.read_text(encoding="utf-8"))
        faults = {name: judged(report) for name, report in reports.items()}
        for name, (wrong, unsure) in faults.items():
            if wrong or unsure:
                print(f"{name}: wrong {wrong}; not sure {unsure}")
        total = sum(len(each.get("found", [])) + len(each.get("phenotypes", {})) for each in reports.values())
        sure = total - sum(len(unsure) for _, unsure in faults.values())
        misread = sum(bool(wrong) for wrong, _ in faults.values())
        print(f"{path.name}: {misread} of {len(reports)} reports read wrongly; {sure} of {total} findings sure")
