"""What SnpEff, VEP, ANNOVAR and ClinVar wrote about one allele of a record."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from omap.interpret.genome import trimmed
from omap.interpret.result import IMPACTS, Significance
from omap.interpret.vcf import Header

IMPACT_RANKS = {impact: rank for rank, impact in enumerate(IMPACTS)}
_EFFECTS = ("ANN", "CSQ", "vep")
_BETWEEN_VALUES = re.compile(",(?![_ ])")
_GENE_NUMBER = re.compile(r":\d+")
_ANN = "Allele|Annotation|Annotation_Impact|Gene_Name|Gene_ID|Feature_Type|Feature_ID|BioType|Rank|HGVS.c|HGVS.p"
_CSQ = "Allele|Consequence|IMPACT|SYMBOL|Gene|Feature_type|Feature|BIOTYPE|EXON|INTRON|HGVSc|HGVSp"
# The names of a field, as an INFO key or inside ANN or CSQ, the preferred first.
_FIELDS = {
    "allele": ["allele"],
    "number": ["allele_num"],
    "consequence": ["annotation", "consequence", "mc", r"exonicfunc\.\w+"],
    "impact": ["annotation_impact", "impact"],
    "gene": ["gene_name", "symbol", "geneinfo", r"gene\.\w+", "gene"],
    "transcript": ["feature_id", "feature"],
    "hgvs_c": [r"hgvs\.?c"],
    "hgvs_p": [r"hgvs\.?p"],
    "canonical": ["mane_select", "canonical"],
    "classification": [r"(\w+[_.])?clnsig", r"(\w+_)?clin(var)?_?sig"],
    "review": [r"(\w+[_.])?clnrevstat", r"(\w+_)?clinvar_rev(iew|stat)"],
    "condition": [r"(\w+[_.])?clnd(b)?n", r"(\w+_)?clinvar_trait"],
    "submissions": [r"(\w+[_.])?clnsigconf"],
    "oncogenicity": [r"(clinvar[_.])?onc"],
    "somatic_impact": [r"(clinvar[_.])?sci"],
    "tumour_review": [r"(clinvar[_.])?oncrevstat"],
    "tumour": [r"(clinvar[_.])?oncdn"],
    "impact_review": [r"(clinvar[_.])?scirevstat"],
    "impact_tumour": [r"(clinvar[_.])?scidn"],
}
_CLASSES = frozenset({"classification", "oncogenicity", "somatic_impact"})
# ClinVar's files gave numbers until 2017.
_NUMBERED = {"0": "uncertain", "2": "benign", "3": "likely benign", "4": "likely pathogenic", "5": "pathogenic"}
_STARS = (
    ("practice guideline", 4),
    ("expert panel", 3),
    ("no assertion", 0),
    ("no conflicts", 2),
    ("criteria provided", 1),
    ("no classification", 0),
    ("no interpretation", 0),
)


class Clinical(NamedTuple):
    significance: Significance
    classification: str
    review: str
    condition: str
    gene: str
    submissions: str = ""
    oncogenicity: str = ""
    somatic_impact: str = ""
    # The single base that is classified, where that is only a part of the allele.
    part: str = ""


@lru_cache(maxsize=4096)
def significance_of(classification: str) -> Significance:
    """VEP joins all submissions with `&`, so that a variant can be both benign and pathogenic there."""
    terms = {
        _NUMBERED.get(term.strip(), term.strip()) for term in re.split("[/|&,;]", readable(classification).lower())
    }
    harmful, harmless = terms & {"pathogenic", "likely pathogenic"}, terms & {"benign", "likely benign"}
    uncertain = any(term.startswith(("uncertain", "vus")) and "risk" not in term for term in terms)
    if any(term.startswith("conflicting") for term in terms) or bool(harmful) + bool(harmless) + uncertain > 1:
        return "conflicting"
    if harmful:
        return (
            "pathogenic_or_likely"
            if len(harmful) > 1
            else "pathogenic"
            if "pathogenic" in terms
            else "likely_pathogenic"
        )
    if terms & {"risk factor", "established risk allele", "likely risk allele"}:
        return "risk_factor"
    if terms & {"drug response", "6"}:
        return "drug_response"
    if harmless:
        return "benign_or_likely" if len(harmless) > 1 else "benign" if "benign" in terms else "likely_benign"
    return "uncertain" if uncertain else "other"


def is_called_pathogenic(submissions: str) -> bool:
    """Whether any laboratory in a conflict does so."""
    return bool(re.search(r"pathogenic\b", readable(submissions), re.IGNORECASE))


@lru_cache(maxsize=256)
def stars_of(review: str) -> int | None:
    words = readable(review).lower()
    return next((stars for phrase, stars in _STARS if phrase in words), None)


def readable(value: str) -> str:
    return unquote(value.replace("\\x2c", ",").replace("\\x3b", ";")).replace("_", " ")


def _located(names: Iterable[str]) -> dict[str, str]:
    """The name that each field goes by."""
    names = list(names)
    found = {
        field: next((name for pattern in patterns for name in names if re.fullmatch(pattern, name.lower())), None)
        for field, patterns in _FIELDS.items()
    }
    return {field: name for field, name in found.items() if name}


class Annotations:
    """Reads the annotations that one batch of a file has."""

    def __init__(self, header: Header, batch: str) -> None:
        wanted = (key for key in header.info if key in _EFFECTS or _located([key]))
        present = [key for key in wanted if f"{key}=" in batch]
        self.keys = _located(present)
        self.effects_key = next((key for key in _EFFECTS if key in present), None)
        stated = re.search(r"[\w.]+(?: ?\| ?[\w./ +()-]+)+", header.info.get(self.effects_key or "", ""))
        layout = stated[0] if stated else _ANN if self.effects_key == "ANN" else _CSQ
        names = [name.strip() for name in layout.split("|")]
        self.places = {field: names.index(name) for field, name in _located(names).items()}
        self.has_effects = self.effects_key is not None and "impact" in self.places
        self.is_classified = not _CLASSES.isdisjoint([*self.keys, *(self.places if self.effects_key else ())])
        self._has_more = not {"submissions", "oncogenicity", "somatic_impact"}.isdisjoint([*self.keys, *self.places])

    def effect(self, record: Any, alleles: Sequence[str], index: int) -> tuple[int, str]:
        """The rank of the allele's worst predicted impact, and that entry of ANN or CSQ. The entry may be empty."""
        best, chosen = len(IMPACTS), ""
        entries = record.info.get(self.effects_key) if self.effects_key else None
        if not entries or entries is True:
            return best, chosen
        name_at, number_at = self.places.get("allele", 0), self.places.get("number")
        impact_at, names = self.places.get("impact", 0), _spellings(alleles, index)
        # A record that was split from a site with several alleles keeps their numbers, which then mislead.
        if number_at is not None and len(alleles) > 2:
            name_at, names = number_at, (str(index),)
        head, has_canonical = max(name_at, impact_at) + 1, "canonical" in self.places
        for entry in filter(None, entries):
            fields = entry.split("|", head)
            if len(fields) >= head and fields[name_at] in names:
                rank = IMPACT_RANKS.get(fields[impact_at], len(IMPACTS))
                if rank < best or not chosen or (rank == best and has_canonical and self._is_preferred(entry, chosen)):
                    best, chosen = rank, entry
        return best, chosen

    def _is_preferred(self, entry: str, chosen: str) -> bool:
        return self.field(entry, "canonical") > self.field(chosen, "canonical")

    def field(self, entry: str, name: str) -> str:
        place = self.places.get(name)
        fields = [] if place is None else entry.split("|", place + 1)
        return fields[place] if place is not None and place < len(fields) else ""

    def values(self, record: Any, name: str) -> list[str]:
        """Those of an INFO key. In ClinVar's `criteria_provided,_single_submitter` the comma parts nothing."""
        found = record.info.get(self.keys[name]) if name in self.keys else None
        if not isinstance(found, tuple):
            return []
        if len(found) == 1:
            return [found[0] or "."]
        return _BETWEEN_VALUES.split(",".join([value or "." for value in found]))

    def gene(self, record: Any, entry: str) -> str:
        own = ",".join(self.values(record, "gene")).strip(".")
        return self.field(entry, "gene") or _GENE_NUMBER.sub("", own).replace("|", ", ")

    def consequence(self, record: Any, entry: str) -> str:
        own = (value.rpartition("|")[2] for value in self.values(record, "consequence") if value != ".")
        return self.field(entry, "consequence") or "&".join(dict.fromkeys(own))

    def clinical(self, record: Any, alleles: Sequence[str], index: int, entry: str) -> Clinical | None:
        germline = self._germline(record, alleles, index, entry)
        if not self._has_more:
            return germline

        def own(name: str) -> str:
            values = self.values(record, name)
            is_by_allele = len(values) == len(alleles) - 1 > 1
            return (values[index - 1] if is_by_allele else ",".join(values)).strip(".") or self.field(entry, name)

        oncogenicity, impact = own("oncogenicity"), own("somatic_impact")
        if not germline and (oncogenicity or impact):
            review, condition = own("tumour_review") or own("impact_review"), own("tumour") or own("impact_tumour")
            germline = Clinical("other", oncogenicity or impact, review, condition, self.gene(record, ""))
        if germline and germline.significance == "other" and re.search(r"(?i)oncogenic\b", oncogenicity):
            germline = germline._replace(significance="oncogenic")
        if germline is None:
            return None
        return germline._replace(submissions=own("submissions"), oncogenicity=oncogenicity, somatic_impact=impact)

    def _germline(self, record: Any, alleles: Sequence[str], index: int, entry: str) -> Clinical | None:
        stated = self.values(record, "classification")
        if stated.count(".") == len(stated):
            text = self.field(entry, "classification")
            if not text:
                return None
            return Clinical(
                significance_of(text), text, self.field(entry, "review"), self.field(entry, "condition"), ""
            )
        count = len(alleles) - 1 - (alleles[-1] in ("<NON_REF>", "<*>"))

        def own(values: list[str]) -> str:
            is_by_allele = count > 1 and len(values) in (count, len(alleles) - 1) and index <= len(values)
            return (values[index - 1] if is_by_allele else ",".join(values)).strip(".")

        text = own(stated)
        if not text:
            return None
        is_assigned = count == 1 or len(stated) in (count, len(alleles) - 1)
        review, condition = own(self.values(record, "review")), own(self.values(record, "condition"))
        significance = significance_of(text) if is_assigned else "unassigned"
        return Clinical(significance, text, review, condition, self.gene(record, ""))


def _spellings(alleles: Sequence[str], index: int) -> tuple[str, ...]:
    """VEP drops the base that all alleles of an indel start with, and writes `-` where nothing is left."""
    ref, alt = alleles[0], alleles[index]
    if len(ref) == 1 and len(alt) == 1:
        return (alt,)
    if alt.startswith("<"):
        return alt, {"<DEL>": "deletion", "<DUP>": "duplication", "<INS>": "insertion"}.get(alt, alt.strip("<>"))
    if len(alleles) == 2:
        return alt, alt[1:] or "-", trimmed(0, ref, alt)[2]
    shared = all(allele[0] == ref[0] for allele in alleles if allele[0] not in "<*")
    # With `CA` to `C` and `CAA`, SnpEff's `C` and VEP's `-` name the first; neither can name the second.
    return (alt, alt[1:] or "-") if shared and alt[1:] not in alleles[1:] else (alt,)
