"""Answers a question from a result, by rules, as Markdown. A request for a diagnosis or a dose is declined."""

import re
from collections.abc import Iterator, Sequence
from unicodedata import normalize

from omap.core.messages import Language, say
from omap.interpret import terms
from omap.interpret.guidelines import drug_name, drugs_in, genes_of
from omap.interpret.medical import medical_request
from omap.interpret.result import PATHOGENIC, Interpretation, Statement, Variant
from omap.interpret.sheet import (
    Layout,
    Section,
    has_genes,
    is_disputed,
    is_unclassified,
    joined,
    not_assessed,
    open_points,
)
from omap.io.markdown import bullets, escape, grid

_ROWS = 10
# A chat's column is narrow.
_LEFT_OUT = ("genotype", "consequence", "id", "score")
_TOPICS = {
    "untested": r"[没未]有?(?:检测|测|覆盖|评估|读)|缺失的?位点|局限|"
    r"not (?:been )?(?:tested|covered|assessed|read)|n't tested|untested|missing|limit",
    "carrier": r"携带者|遗传给|隐性|carrier|recessive|pass .{0,12}on",
    "uncertain": r"意义[未不]明|\bvus\b|uncertain",
    "benign": r"良性|benign",
    "pathogenic": r"致病|有害|临床意义|最(?:重要|严重|值得)|"
    r"pathogenic|harmful|significan|clinvar|most (?:important|serious)",
    "impact": r"高影响|影响[最较]?[大高]|错义|移码|无义|impact|missense|frameshift|stop.gain",
    "drugs": r"药|代谢型|[快慢]代谢|双倍型|"
    r"\bdrug|medic|metaboli[sz]er|pharmaco|diplotype|\bpgx\b|\bcpic\b",
    "counts": r"(?:多少|几)[个条种]?(?:变异|突变|位点|记录|样本)|[杂纯]合|参考基因组|基因组版本|哪些样本|"
    r"how many (?:\w+ )?(?:variants|mutations|sites|records|samples|snps|indels)|"
    r"zygous|\bbuild\b|grch3|\bhg(?:19|38)",
}
_CLASSES = {
    "pathogenic": PATHOGENIC,
    "carrier": PATHOGENIC,
    "uncertain": ("uncertain",),
    "benign": ("benign", "benign_or_likely", "likely_benign"),
}
_WELL_KNOWN = re.compile(
    r"cyp(?:2[bcd]|3a|4f)\d+|slco1b1|dpyd|tpmt|nudt15|vkorc1|brca[12]?|apoe|hla-?[ab]|mthfr|aldh2|tp53|cftr|g6pd|rs\d{3,}"
)
_NO_NAMES = {"VCF", "GVCF", "PDF", "PGX", "OMAP", "OK", "HIGH", "LOW", "MODERATE", "MODIFIER"}


def _folded(question: str) -> str:
    return normalize("NFKC", question[:2000]).lower()


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.ASCII))


def is_about_a_result(question: str) -> bool:
    """Whether it names something that a result holds."""
    return names_a_finding(question) or any(_has(pattern, _folded(question)) for pattern in _TOPICS.values())


def names_a_finding(question: str) -> bool:
    """Whether it names a drug or a human gene, of which no study of plants speaks."""
    text = _folded(question)
    return bool(drugs_in(text) or _WELL_KNOWN.search(text))


def refusal(question: str, language: Language) -> str:
    """Empty unless a question about a person's file asks for a diagnosis or a dose."""
    request = medical_request(question, about="person")
    return say(f"interpret.answer.no_{request}").text(language) if request else ""


def overview(result: Interpretation, language: Language) -> str:
    answer = _Answer(result, language)
    return answer.closed(answer.overview())


def answer_about(result: Interpretation, question: str, language: Language) -> str:
    """With nothing in the question to go by, the overview."""
    answer, declined = _Answer(result, language), refusal(question, language)
    blocks = list(answer.by_name(question)) or list(answer.by_topic(_folded(question)))
    if declined:
        return answer.closed([declined, answer.text("answer.data_says"), *(blocks or map(escape, answer.summary()))])
    return answer.closed(blocks or [*answer.overview(), answer.text("answer.can_ask")])


class _Answer(Layout):
    def closed(self, blocks: Sequence[str]) -> str:
        return "\n\n".join(filter(None, [*blocks, f"> {self.text('disclaimer')}"]))

    def overview(self) -> list[str]:
        result = self.result
        notable = [each for each in result.variants if each.significance or each.impact]
        unsettled = [gene for gene in result.pharmacogenes if gene.notes and gene.status not in ("reported", "partial")]
        unsettled += [gene for gene in result.pharmacogenes if gene.status == "partial" and gene.alternatives]
        sections = [
            *self.statements(result.statements),
            self.variants(notable or result.variants),
            self.pharmacogenes(unsettled),
            self.guidance([each for each in result.guidance if each.differs]),
        ]
        prose = [
            f"**{each.title}**\n\n{bullets(each.paragraphs)}"
            for each in (self.terms(), self.notes())
            if each.paragraphs
        ]
        return [*map(escape, self.summary()), *map(self._table, sections), *prose]

    def by_name(self, question: str) -> Iterator[str]:
        result, text = self.result, _folded(question)
        words = set(re.findall(r"[a-z\d][a-z\d:-]*[a-z\d]", text))
        symbols = {gene[0] for gene in terms.genes_in(question[:2000])} - _NO_NAMES
        names = {
            name.upper() for name in (*symbols, *_WELL_KNOWN.findall(text), *re.findall(r"\w+:\d{3,}", text, re.ASCII))
        }
        # In lower case, a word counts as a gene's name only if it is no ordinary word, as CAT and WAS are.
        names |= {
            name
            for each in self._findings()
            for name in _names_of(each)
            if name.lower() in words and not name.isalpha()
        }
        names |= {"BRCA1", "BRCA2"} if "BRCA" in names else set()
        names -= {"BRCA", *(sample.upper() for sample in result.samples)}
        drugs = drugs_in(text)
        wanted = names | {gene for drug in drugs for gene in genes_of(drug)}
        genes = [each for each in result.pharmacogenes if each.gene in wanted]
        variants = [each for each in result.variants if names & _names_of(each)]
        statements = [each for each in result.statements if names & _names_of(each) or set(drugs) & set(each.drugs)]
        guidance = [
            each
            for each in result.guidance
            if (set(drugs) & set(each.drugs) if drugs else names & set(each.phenotypes) and each.differs)
        ]
        sections = [
            *self.statements(statements),
            self.pharmacogenes(genes),
            self.guidance(guidance),
            self.variants(variants),
        ]
        yield from filter(None, map(self._table, sections))
        found: list[Variant | Statement] = [*variants, *statements]
        untested = sorted(name for name in names if name.replace("HLAB", "HLA-B") in result.not_tested)
        unseen = (
            names - {name for each in found for name in _names_of(each)} - {each.gene for each in genes} - {*untested}
        )
        if untested:
            yield escape(self.text("answer.not_called", names=untested))
        if unseen:
            yield escape(self.text("answer.nothing_on", names=sorted(unseen)[:10]))
        for drug in (drug for drug in drugs if not any(drug in each.drugs for each in guidance)):
            code = "answer.drug_unknown" if genes_of(drug) else "answer.drug_outside"
            yield self.text(code, drugs=drug_name(drug, self.language), genes=genes_of(drug))
        classes = {each.significance for each in found}
        yield from [self.text("term.pathogenic")] if classes & set(PATHOGENIC) else []
        yield from [self.text("term.uncertain")] if "uncertain" in classes else []

    def by_topic(self, text: str) -> Iterator[str]:
        result = self.result
        topic = next((name for name, pattern in _TOPICS.items() if _has(pattern, text)), None)
        if topic in _CLASSES:
            yield from self._of_class(topic)
        elif topic == "untested":
            lacking = [gene for gene in result.pharmacogenes if gene.status not in ("called", "reported")]
            yield from (bullets(self.notes().paragraphs), self._table(self.pharmacogenes(lacking)))
        elif topic == "impact":
            ranked = [each for impact in ("HIGH", "MODERATE") for each in result.variants if each.impact == impact]
            yield from (
                self._table(self.counts(), rows=40),
                self._table(self.variants(ranked)),
                self.text("term.impact"),
            )
        elif topic == "drugs":
            yield from map(
                self._table, self.statements([each for each in result.statements if each.drugs or each.phenotype])
            )
            genes = self._table(self.pharmacogenes(result.pharmacogenes), rows=28)
            yield genes if has_genes(result) else self.text("summary.no_genes")
            yield self._table(self.guidance([each for each in result.guidance if each.differs]), rows=20)
            yield self.text("not_tested", genes=result.not_tested)
        elif topic == "counts":
            yield from (*map(escape, self.summary()), self._table(self.counts(), rows=40))

    def _of_class(self, topic: str) -> Iterator[str]:
        result, classes = self.result, _CLASSES[topic]
        variants = [each for each in result.variants if each.significance in classes]
        statements = [each for each in result.statements if each.significance in classes]
        points = open_points(result) or ([say("interpret.summary.unreadable")] if not result.records else [])
        total = sum((counts.significance or {}).get(name, 0) for counts in result.counts for name in classes)
        if result.counts and result.counts[0].significance is None:
            yield not_assessed(result).text(self.language)
        elif variants or statements or total:
            yield self.text("answer.of_class", count=total or len(statements)) if total or statements else ""
            yield from map(self._table, (*self.statements(statements), self.variants(variants)))
        else:
            yield self.text("answer.cannot_say" if points else "answer.none_of_class")
        if points:
            yield joined(points, self.language)
            unsettled = [each for each in result.statements if each.status == "unsure" or is_unclassified(each)]
            disputed = [each for each in result.variants if is_disputed(each)]
            yield from map(self._table, (*self.statements(unsettled), self.variants(disputed)))
        yield bullets(note.text(self.language) for note in result.notes if "build" not in note.code)
        codes = {"pathogenic": ["pathogenic", "carrier"] if variants or statements else [], "benign": []}.get(
            topic, [topic]
        )
        yield from (self.text(f"term.{code}") for code in codes)

    def _findings(self) -> list[Variant | Statement]:
        return [*self.result.variants, *self.result.statements]

    def _table(self, section: Section, *, rows: int = _ROWS) -> str:
        if not section.rows:
            return ""
        left_out = {self.text(f"column.{name}") for name in _LEFT_OUT}
        places = [place for place, title in enumerate(section.columns) if title not in left_out]
        shown = ([row[place].text for place in places] for row in section.rows[:rows])
        more = self.text("answer.first_rows", total=len(section.rows), shown=rows) if len(section.rows) > rows else ""
        blocks = [f"**{section.title}**", grid([section.columns[place] for place in places], shown), more]
        return "\n\n".join(filter(None, [*blocks, *map(escape, section.paragraphs)]))


def _names_of(finding: Variant | Statement) -> set[str]:
    if isinstance(finding, Statement):
        return {(finding.gene or "").upper(), *(finding.variant or "").upper().split()} - {""}
    bare = finding.chromosome.upper().removeprefix("CHR")
    names = re.split("[,;] ?", f"{finding.gene or ''};{finding.id or ''}".upper())
    return {*names, f"{bare}:{finding.position}", f"CHR{bare}:{finding.position}"} - {""}
