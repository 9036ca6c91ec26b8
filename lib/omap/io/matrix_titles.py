"""What the titles of an expression matrix say: which columns are samples, in which unit, and on which scale."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from omap.core.errors import InputError
from omap.core.messages import some

# Columns of numbers that describe a gene, as quantifiers, Ballgown, edgeR and spreadsheets title them.
_ANNOTATION = re.compile(
    r"(?:(?:gene|transcript|tx|exon|exonic|cds|protein|eff|effective)[ _.]?)?(?:length|len|width|start|end|stop|size)"
    r"|(?:gene|entrez|ncbi)?[ _.]?(?:gene)?[ _.]?id|\w+[ _.]id|entrez(?:gene)?|(?:num|n)[ _.]?(?:exons|transcripts)"
    r"|exons|exon[ _.]?(?:count|num(?:ber)?)|gc[ _.]?(?:content|percent|%)|chr|chrom|chromosome|seqnames|reference"
    r"|strand|coverage|isopct|no\.?|index|row|x|unnamed: 0|\.\.\.1|mean|median|average|avg|sum|total|max|min"
    r"|序号|编号|长度|基因长度|染色体|起始|终止|平均值|",
    re.IGNORECASE,
)
# How sure a level is, as Cufflinks and RSEM state it beside each.
_UNCERTAINTY = re.compile(
    r"(?<![a-z])(?:conf[ _.]?(?:lo|hi)|ci[ _.](?:lower|upper)|variance|(?:uncertainty|dispersion)_var|stdev|pme_"
    r"|posterior_|coefficient_of_|isopct)",
    re.IGNORECASE,
)
_STATISTIC = re.compile(
    r"(?<![a-z])(?:p[ _.-]?val(?:ue)?|p[ _.]?adj(?:ust)?|q[ _.-]?val(?:ue)?|fdr|fwer|lfcse|basemean|fold[ _.]?change"
    r"|log[ _]?2?[ _.(]?(?:fc|fold))|^(?:(?:test_)?stat|aveexpr|avelogcpm|(?:\w+[ _.])?dispersion)$",
    re.IGNORECASE,
)
# From the most comparable between samples to the least.
_UNITS = {
    name: re.compile(rf"(?:(?<![a-z])|(?<=log))(?:{pattern})(?![a-z])", re.IGNORECASE)
    for name, pattern in (
        ("TPM", "tpm"),
        ("FPKM", "[fr]pkm"),
        ("CPM", "cpm"),
        ("normalised counts", "norm(?:ali[sz]ed)?[ _.]?counts?"),
        ("counts", "(?:read|raw)?counts?|numreads"),
        ("coverage", "(?-i:cov)"),
    )
}
_LOGARITHM = re.compile(
    r"(?<![a-z])(?:(?P<log10>(?:log|lg)[ _]?10(?!\d)|lg(?=\())|(?P<ln>log1p|ln(?=\(|[ _.]?(?:tpm|[fr]pkm|cpm)))"
    r"|(?P<log2>log[ _]?[2₂](?!\d)|log(?=[ _.-]?(?:\(|（|tpm|[fr]pkm|cpm|count|norm|expr|transf|scale))"
    r"|(?:vst|rlog|voom|lcpm|rma)(?![a-z])))(?![ _.(|]*(?:fc|fold|ratio|p[ _.-]?(?:val|adj)|fdr))",
    re.IGNORECASE,
)
_LIMMA = ["adj.P.Val", "B"]
_SUMMARY = re.compile(r"(?:^|(?<=[ _.]))(?:mean|avg|average|median|sd|sem?|std|var|cv)(?=$|[ _.])", re.IGNORECASE)


class Measure(NamedTuple):
    """Each is empty where the titles do not say."""

    unit: str
    # `log2`, `log10` or `ln`.
    logarithm: str


def measure_of(title: str) -> Measure:
    logarithm = _LOGARITHM.search(title)
    unit = next((unit for unit, mark in _UNITS.items() if mark.search(title)), "")
    return Measure(unit, (logarithm and logarithm.lastgroup) or "")


def stated_measure(own: Measure, captions: Iterable[str]) -> Measure:
    """What the samples' titles say, and else what the lines above them or the title of the ids do."""
    if own.logarithm:
        return own
    stated = [measure for measure in map(measure_of, captions) if own.unit in ("", measure.unit) or not measure.unit]
    units = {measure.unit for measure in stated} - {"", "coverage"}
    logarithms = {measure.logarithm for measure in stated} - {""}
    return Measure(
        own.unit or (units.pop() if len(units) == 1 else ""), logarithms.pop() if len(logarithms) == 1 else ""
    )


def sample_columns(header: Sequence[str], numeric: Iterable[int]) -> tuple[list[int], Measure]:
    """The columns that hold levels, all of one measure."""
    columns = [c for c in numeric if not _ANNOTATION.fullmatch(header[c]) and not _UNCERTAINTY.search(header[c])]
    statistics = _statistics(header, columns)
    columns = [column for column in columns if column not in statistics]
    if statistics and len(columns) < 2 and [header[column].lower() for column in statistics] != ["logcpm"]:
        raise InputError("expression.statistics", titles=some(header[column] for column in statistics))
    if not columns:
        raise InputError("expression.no_samples", titles=some(header, 8))
    groups: defaultdict[Measure, list[int]] = defaultdict(list)
    for column in _without_summaries(header, columns):
        groups[measure_of(header[column])].append(column)
    untitled = groups.get(Measure("", ""), [])
    units = ["TPM", "FPKM", "CPM", "normalised counts", "", "counts", "coverage"]

    def merit(measure: Measure) -> tuple[bool, bool, int]:
        # Several columns of one measure are samples; a lone one may be anything.
        several = len(groups[measure]) > 1 or _is_bare(header[groups[measure][0]])
        outnumbered = not measure.unit and any(len(other) > len(groups[measure]) for other in groups.values())
        return several and not outnumbered, not measure.logarithm, -units.index(measure.unit)

    if untitled and len(groups) == 2:
        # A unit that stands in one sample's title holds for all, and so does a logarithm in the first.
        measure, (column, *more) = next(item for item in groups.items() if item[1] is not untitled)
        is_level = column < untitled[0] if measure.logarithm else measure.unit not in ("counts", "coverage")
        if is_level and not more and not _is_bare(header[column]):
            return sorted([column, *untitled]), measure
    best = max(groups, key=merit)
    return groups[best], best


def _is_bare(title: str) -> bool:
    """Whether it is just a unit, as in the table of a single sample."""
    return any(mark.fullmatch(title) for unit, mark in _UNITS.items() if unit != "coverage")


def _statistics(header: Sequence[str], columns: Sequence[int]) -> list[int]:
    found = {column for column in columns if _STATISTIC.search(header[column])}
    if len(columns) > 1:
        found |= {column for column in columns if header[column].lower() == "logcpm"}
    # F, LR, t and B may be flower, lateral root and so on, except at their places in edgeR's and limma's tables.
    short = {
        column
        for column in columns
        if column - 1 in found
        and ((header[column] in ("F", "LR", "t") and column + 1 in found) or header[column - 1 : column + 1] == _LIMMA)
    }
    return sorted(found | short)


def _without_summaries(header: Sequence[str], columns: Sequence[int]) -> list[int]:
    """Without `root_mean` beside `root_1`, and `root_sd` beside `root` or `root_mean`. Alone, SD may be short days."""

    def stem(title: str) -> str:
        return re.sub(r"[ _.-]+|(?:rep)?\d+$", "", _SUMMARY.sub("", title).casefold())

    marks = {column: found[0].lower() for column in columns if (found := _SUMMARY.search(header[column]))}
    means = {column for column, mark in marks.items() if mark in ("mean", "avg", "average", "median")}
    plain = {stem(header[column]) for column in columns if column not in marks}
    averaged = {stem(header[column]) for column in means}
    bare = {header[column].casefold() for column in columns}

    def is_summary(column: int) -> bool:
        own = stem(header[column])
        if column in means:
            return own in plain or (bool(plain) and _is_bare(own))
        return bool(own) and (own in averaged or (own in bare and marks[column] != "se"))

    return [column for column in columns if column not in marks or not is_summary(column)]
