"""Tells a person's genetic report from a paper or notes, by its text."""

import re

from omap.interpret.medical import PLANTS
from omap.interpret.reports import starts_a_report

_HEAD = 20_000
# The fields of a laboratory's form.
_FORM = re.compile(
    r"受检[者人]|被检[者人]|先证者|送检(?:医|科)|[姓年][ \t]*[名龄] ?[:：]|性[ \t]*别 ?[:：]|(?:住院|门诊|病历)号|"
    r"临床诊断|"
    r"\b(?:patient(?: name| id)? ?:|date of birth|dob ?:|proband|mrn\b|(?:ordering|referring) (?:physician|provider))",
    re.ASCII,
)
_CLINICAL = re.compile(
    r"患者|病人|检测报告|遗传咨询|代谢型|致病性?(?:变异|突变)|意义[未不]明|携带者|"
    r"\b(?:patient|genetic counsel|test report|pathogenic variant|uncertain significance|metaboli[sz]er|acmg)",
    re.ASCII,
)
_GENETIC = re.compile(r"基因|变异|突变|染色体|\b(?:gene|genotyp|variant|mutation|allele|chromosom|exome)", re.ASCII)


def is_personal_report(text: str) -> bool:
    """A paper on plants may name patients and mutations too, but has no such form. In doubt, it is a report."""
    lower = text[:_HEAD].lower()
    is_clinical = _CLINICAL.search(lower)
    if _FORM.search(lower) and (is_clinical or _GENETIC.search(lower)) and (is_clinical or not PLANTS.search(lower)):
        return True
    if len(PLANTS.findall(lower)) > len(_CLINICAL.findall(lower)):
        return False
    return bool(is_clinical and _GENETIC.search(lower)) or starts_a_report(text[:_HEAD])
