"""How laboratories write the names of genes, variants and genotypes."""

import re
from dataclasses import dataclass

from omap.interpret.result import Zygosity

_EDIT = r"(?:[ACGT]+ ?-?> ?[ACGT]+|(?:delins|del|dup|ins|inv)(?: ?[ACGT]+(?![a-zA-Z]{2})|\d+(?:bp)?)?(?:ins[ACGT]+)?)"
_STAR = r"\* ?\d+(?:\.\d{3}|[A-Za-z](?![a-z\d]))?(?:x[\dN]+)?"
DIPLOTYPE = re.compile(rf"{_STAR} ?[/|] ?(?:[A-Z\d]{{4,8}} ?)?{_STAR}", re.ASCII)
# Thalassaemia's alleles go by traditional names.
_ALPHA = r"(?:-{1,2} ?)?\(?(?<![A-Z])(?:SEA|THAI)\)?|-{1,2} ?[αa]?\(?(?:3\.7|4\.2)\)?|α{1,2}\(?[CQW]S\)?α?|\bHb ?[CQW]S"
_BETA = (
    r"(?:β ?)?(?:CDs? ?(?:14-15|17|26|27[-/]28|31|37|41[-/]42|43|71[-/]72)|IVS-?(?:II?|[12])-(?:654|[15]))M?(?!\d)"
    r"(?: ?\(?(?:[-+][ACGT]+|[ACGT]+>[ACGT]+)\)?)?|β ?(?:-?\d{2,3}(?:-\d\d)?|E)M?|-[23]\d ?\(?[ACGT]>[ACGT]\)?|"
    r"-?\b(?:41-42|71-72|654|17|28|29|43)M\b"
)
_USUAL_GLOBIN = r"αα|β ?[NA]"
_GLOBIN = rf"(?:{_ALPHA}|{_BETA}|{_USUAL_GLOBIN})"
# The first that fits is taken. Names of different kinds side by side are of one variant.
_KINDS = {
    "diplotype": DIPLOTYPE.pattern,
    "globins": rf"{_GLOBIN} ?/ ?(?:{_GLOBIN}|N\b)",
    "globin": rf"{_ALPHA}|{_BETA}",
    "genomic": rf"\b(?:chr)?(?:\d\d?|[XY])[:-](?:g\.)?\d{{4,}}[ :-]?[ACGT]+ ?[>/:-] ?[ACGT]+\b|"
    rf"\bg\. ?\d[\d_]* ?{_EDIT}",
    "coding": rf"\b[cmn]\. ?[-*]?\d[\d_+*-]* ?{_EDIT}|(?<![\w.])-?\d{{1,5}}(?:[_+-]\d+)? ?{_EDIT}(?![a-z])",
    "intron": rf"\bIVS ?\d+ ?[+-] ?\d+ ?{_EDIT}",
    "protein": r"\bp\. ?(?:\([A-Z][\w*?=]+\)|[A-Z][a-z]{0,2}\d[\w*?=]*)|\b[A-Z][a-z]{2}\d+(?:[A-Z][a-z]{2}|del|"
    r"fs)[\w*]*",
    "short": r"\b[A-Z]\d{2,5}[A-Z]\b|\b[A-Z]\d{2,4}del\b",
    "rs": r"\b[Rr][Ss]\d{3,}\b",
    "star": rf"(?<=HLA-[ABC])\*\d\d:?\d\d|(?<![\w.*]){_STAR}",
    "band": r"\b(?:\d\d?|[XY])[pq]\d\d(?:\.\d+)?(?:-?[pq]\d\d(?:\.\d+)?)?(?=[^,;。c]{0,20}(?:缺失|重复|deletion|"
    r"duplication))",
    "exons": r"(?i:\b(?:exons?|ex) ?\d+(?: ?[-_] ?\d+)? ?(?:h\w+zygous |纯合|杂合|半合子?)?(?:del\w*|dup\w*|缺失|重复)|"
    r"\b(?:deletion|duplication) of exons? \d+(?: ?(?:-|to|and) ?\d+)?)|"
    r"(?:第? ?\d{1,3}(?: ?[-~、和至] ?\d{1,3})? ?号?)?外显子 ?[\d-]{0,7} ?(?:纯合|杂合|半合子?)?(?:缺失|重复)",
}
VARIANT = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()), re.ASCII)
TRANSCRIPT = re.compile(r"\b(?:[NX][MRPCG]_|ENS[TP])\d+(?:\.\d+)?", re.ASCII)
# A genotype as bases, such as `GA` or `G/A`.
BASES = re.compile(r"(?<![\w>.-])([ACGT]) ?[/|:]? ?([ACGT])(?![\w>])", re.ASCII)
_SYMBOL = re.compile(
    r"(?<![\w.>])(?:C\d+orf\d+|(?:HLA|MT|NKX\d)-[A-Z\d]+|12S ?rRNA|[A-Z][A-Z\d]{1,9})(?![\w>])", re.ASCII
)
_NO_GENE = re.compile(
    r"[ACGT]+|(?:ENS[A-Z]|RS|CHR|HG|GRCH|PMID|PVS|PS|PM|PP|BA|BS|BP|EX|EXON|CDS|VCV|RCV)\d+|[A-Z]\d{2,}[A-Z]?|"
    r"ACMG|AMP|AD|XL|XLR|XLD|DNA|RNA|CDNA|PCR|NGS|WES|WGS|WT|II|III|IV|PMID|AR|"
    r"MLPA|SNP|SNV|CNV|INDEL|OMIM|MIM|HGVS|HGMD|CPIC|FDA|NMPA|DPWG|NCCN|PARP|"
    r"VUS|VOUS|LP|LB|HET|HOM|HEMI|PM|IM|NM|EM|RM|UM|ID|NA|ND|NO|NOT|OF|IN|OR|AND|THE|VAF|MAF|AF|INR|PASS|GENE|RESULTS?|"
    r"POSITIVE|NEGATIVE|DETECTED|IDENTIFIED|VARIANTS?|MUTATION|PATHOGENIC|LIKELY|ONE|TWO|SUMMARY|FINDINGS?|"
    r"BENIGN|UNCERTAIN|H[A-Z]+ZYGOUS|CARRIER|NOTE|SIFT|CADD|REVEL"
)
_BETWEEN_NAMES = re.compile(rf"(?:[\s:;,()\[\]/|]|{TRANSCRIPT.pattern}|exon ?\d+|即|also known as)*", re.ASCII)


@dataclass
class Mention:
    """One variant or genotype, and where it stands in a text."""

    # By kind.
    names: dict[str, str]
    start: int
    end: int

    @property
    def name(self) -> str:
        return " ".join(self.names.values())


def spaced(text: str) -> str:
    """Parts a gene from a variant that is written onto it."""
    return re.sub(r"(?<=[A-Z\d]{4})(?=\*\d)|(?<=[A-Z\d])(?=c\.\d)|(?<=VKORC1)(?=-1639)", " ", text)


def mentions_in(text: str, *, is_one_row: bool = False) -> list[Mention]:
    """In a table's row, one variant's names may stand apart."""
    found: list[Mention] = []
    for match in VARIANT.finditer(text):
        kind = match.lastgroup or ""
        name = match[0].strip() if kind == "exons" else match[0].replace(" ", "")
        if name.count(")") > name.count("("):
            name = name.removesuffix(")")
        last = found[-1] if found else None
        is_beside = last and (is_one_row or _BETWEEN_NAMES.fullmatch(text, last.end, match.start()))
        if last and is_beside and last.names.setdefault(kind, name) == name:
            last.end = match.end()
        else:
            found.append(Mention({kind: name}, match.start(), match.end()))
    return found


def genes_in(text: str) -> list[re.Match[str]]:
    """Words that are shaped like a human gene's symbol."""
    whole, text = text, VARIANT.sub(lambda match: " " * len(match[0]), text)
    return [match for match in _SYMBOL.finditer(text) if not _NO_GENE.fullmatch(match[0]) or _is_named(match, whole)]


def _is_named(match: re.Match[str], text: str) -> bool:
    """Some genes are spelled like bases, or like a mode of inheritance."""
    is_marked = text.strip() == match[0] or re.match(r"[ :(]*(?:基因|gene|c\.|NM_)", text[match.end() :])
    return match[0] in ("AR", "GAA", "AGA", "AGT", "CAT", "TAT", "TG") and bool(is_marked)


def globin_gene(names: dict[str, str]) -> str | None:
    name = names.get("globins") or names.get("globin")
    return name and ("HBB" if re.search(rf"β|{_BETA}", name) else "HBA1/HBA2")


def globin_zygosity(genotype: str) -> Zygosity | None:
    """None for two usual alleles."""
    first, second = re.split(r"/(?!28|42|72)", genotype, maxsplit=1)
    if all(re.fullmatch(rf"{_USUAL_GLOBIN}|N", each) for each in (first, second)):
        return None
    return "homozygous" if first == second else "heterozygous"
