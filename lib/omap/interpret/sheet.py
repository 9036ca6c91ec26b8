"""A result set out in one language. The web page, the page in Galaxy, the workbook and the chat all show this."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from pydantic import BaseModel

from omap.core.messages import Language, Message, has_message, say
from omap.interpret.annotations import is_called_pathogenic
from omap.interpret.genome import chromosome_key
from omap.interpret.guidelines import drug_name
from omap.interpret.result import (
    IMPACTS,
    PATHOGENIC,
    SIGNIFICANCES,
    Counts,
    Guidance,
    Interpretation,
    Pharmacogene,
    Statement,
    Variant,
)


class Cell(BaseModel):
    text: str
    # What it sorts by, where that is not its text. Numbers inside sort as numbers.
    key: str | None = None
    is_marked: bool = False


class Section(BaseModel):
    name: str
    title: str
    paragraphs: list[str] = []
    columns: list[str] = []
    rows: list[list[Cell]] = []


class Sheet(BaseModel):
    language: Language
    title: str
    summary: list[str]
    disclaimer: str
    sections: list[Section]


Row = Mapping[str, Cell | str | None]
_SEEN = tuple(f"interpret.gene.{code}" for code in ("seen", "unsure", "deleted"))
_DRUG_GENES = ("CYP2C19", "CYP2C9", "VKORC1", "SLCO1B1", "DPYD", "TPMT", "NUDT15")


def summary_of(result: Interpretation) -> list[list[Message]]:
    """Paragraphs, each of a few sentences."""
    if result.kind == "report":
        stated = Counter(each.significance for each in result.statements if each.significance)
        first = (
            say("interpret.summary.report", count=result.records)
            if result.records
            else say("interpret.summary.unreadable")
        )
        classes = [say("interpret.summary.stated", classes=_classes(stated))] if stated else []
        return [[first, *classes, *open_points(result)], *filter(None, [_gene_summary(result.pharmacogenes)])]
    kind, build = say(f"interpret.kind.{result.kind}"), result.build or say("interpret.unknown")
    paragraphs = [[say("interpret.summary.file", kind=kind, records=result.records, build=build)]]
    for counts in result.counts:
        own = [say("interpret.summary.sample", sample=counts.sample)] if counts.sample else []
        if result.kind != "genotypes":
            own.append(say(f"interpret.summary.{'carried' if counts.sample else 'listed'}", count=counts.variants))
        if counts.significance is not None:
            classes_of = say("interpret.summary.classes", classes=_classes(counts.significance))
            own.append(classes_of if counts.significance else say("interpret.summary.none_classified"))
        genes = _gene_summary([gene for gene in result.pharmacogenes if gene.sample == counts.sample])
        paragraphs += [own, genes] if len(result.counts) == 1 else [[*own, *genes]]
    if result.counts[0].significance is None:
        paragraphs.append([not_assessed(result)])
    if not has_genes(result):
        paragraphs.append([say("interpret.summary.no_genes")])
    return [paragraph for paragraph in paragraphs if paragraph]


def is_unclassified(statement: Statement) -> bool:
    """Whether it is a finding that would have a class, if the report gave one."""
    is_drug_response = statement.phenotype or statement.gene in _DRUG_GENES or "*" in (statement.variant or "")[:1]
    return statement.detected and not statement.significance and not is_drug_response


def open_points(result: Interpretation) -> list[Message]:
    """All that forbids saying that a class of variants is not there."""
    counts = {
        "unsure": sum(each.status == "unsure" for each in result.statements),
        "unclassified": sum(map(is_unclassified, result.statements)),
        "unread": sum(note.code in ("interpret.note.unread", "interpret.note.pictures") for note in result.notes),
        "not_looked_up": sum(each.not_looked_up for each in result.counts),
        "disputed": sum(map(is_disputed, result.variants)),
    }
    points = [say(f"interpret.open.{name}", count=count) for name, count in counts.items() if count]
    is_silent = result.kind == "report" and not any(each.status in ("found", "absent") for each in result.statements)
    return points or ([say("interpret.open.no_result")] if is_silent and result.statements else [])


def is_disputed(variant: Variant) -> bool:
    """Whether ClinVar leaves it open that it is pathogenic."""
    if variant.significance == "conflicting":
        return is_called_pathogenic(variant.submissions or "pathogenic")
    is_oncogenic = "oncogenic" in (variant.oncogenicity or "").lower() and variant.significance not in PATHOGENIC
    return variant.significance == "unassigned" or is_oncogenic


def not_assessed(result: Interpretation) -> Message:
    is_joined = any(note.code == "interpret.note.clinvar" for note in result.notes)
    return say(f"interpret.summary.{'not_in_clinvar' if is_joined else 'not_assessed'}")


def has_genes(result: Interpretation) -> bool:
    return any(gene.status != "absent" for gene in result.pharmacogenes)


def joined(sentences: Sequence[Message], language: Language) -> str:
    return ("" if language == "zh" else " ").join(sentence.text(language) for sentence in sentences)


def _pair(first: object, second: object) -> Message:
    return say("interpret.pair", first=first, second=second)


def _classes(counts: Mapping[str, int] | Counter) -> list[Message]:
    return [_pair(say(f"interpret.significance.{name}"), f"{count:,}") for name, count in counts.items()]


def _phenotype(name: str | None) -> Message | str:
    if name and name.startswith("At "):
        _, bound, best = name.split(" ", 2)
        return say(f"interpret.summary.at_{bound}", phenotype=_phenotype(best))
    code = f"interpret.phenotype.{name}"
    return say(code) if has_message(code) else name or say("interpret.unknown")


def _with_bound(gene: Pharmacogene) -> Message | str:
    text = _phenotype(gene.phenotype)
    is_hidden = gene.at_most and gene.phenotype == "Indeterminate"
    return say("interpret.summary.bounded", text=text, best=_phenotype(gene.at_most)) if is_hidden else text


def _with_phenotype(name: str, gene: Pharmacogene) -> Message:
    text = _pair(name, _with_bound(gene))
    is_ambiguous = any(each.phenotype != gene.phenotype for each in gene.alternatives)
    return say("interpret.summary.ambiguous", text=text) if is_ambiguous else text


def _gene_summary(genes: Sequence[Pharmacogene]) -> list[Message]:
    if all(gene.status == "absent" for gene in genes):
        return []
    known: dict[str, list[Message]] = {"genes": [], "genes_partial": []}
    for gene in (gene for gene in genes if gene.diplotype or gene.phenotype):
        name = gene.gene if gene.gene == "VKORC1" or not gene.diplotype else f"{gene.gene} {gene.diplotype}"
        known["genes_partial" if gene.status == "partial" else "genes"].append(_with_phenotype(name, gene))
    unknown = [gene.gene for gene in genes if not (gene.diplotype or gene.phenotype)]
    # An allele that was seen must not be lost behind "unknown".
    seen = [_pair(gene.gene, note) for gene in genes for note in gene.notes if note.code in _SEEN]
    dates = {date for gene in genes if gene.status != "absent" for date in (gene.tables or "").split(", ")}
    dated = say("interpret.summary.tables", dates=sorted(dates))
    parts = {**known, "genes_unknown": unknown}
    return [*(say(f"interpret.summary.{code}", genes=listed) for code, listed in parts.items() if listed), *seen, dated]


class Layout:
    """Makes each section, of all of a result or of the part that a question is about."""

    def __init__(self, result: Interpretation, language: Language) -> None:
        self.result, self.language = result, language
        self._has_several = len(result.counts) > 1

    def text(self, code: str, /, **values: object) -> str:
        return say(f"interpret.{code}", **values).text(self.language)

    def sheet(self) -> Sheet:
        result = self.result
        sections = [
            *self.statements(result.statements),
            self.variants(result.variants),
            self.pharmacogenes(result.pharmacogenes if has_genes(result) else []),
            self.guidance(result.guidance),
            self.counts(),
        ]
        if result.unlisted:
            sections[1].paragraphs.append(self.text("unlisted", shown=len(result.variants), more=result.unlisted))
        prose = [section for section in (self.terms(), self.notes()) if section.paragraphs]
        return Sheet(
            language=self.language,
            title=self.text("title"),
            summary=self.summary(),
            disclaimer=self.text("disclaimer"),
            sections=[*(section for section in sections if section.rows), *prose],
        )

    def summary(self) -> list[str]:
        return [joined(paragraph, self.language) for paragraph in summary_of(self.result)]

    def variants(self, variants: Sequence[Variant]) -> Section:
        return self._section("variants", [self._variant(each) for each in variants])

    def _variant(self, variant: Variant) -> Row:
        rank = IMPACTS.index(variant.impact) if variant.impact in IMPACTS else len(IMPACTS)
        stars = "" if variant.stars is None else "★" * variant.stars + "☆" * (4 - variant.stars)
        review = Cell(text=f"{stars} {variant.review_status or ''}".strip(), key=str(4 - (variant.stars or 0)))
        significance = self._significance(variant.significance)
        if variant.significance in ("unassigned", "other"):
            significance.text += f" ({variant.classification})"
        details = {
            name: getattr(variant, name)
            for name in ("submissions", "oncogenicity", "somatic_impact", "classified_part")
        }
        significance.text += "".join(self.text(f"detail.{name}", text=text) for name, text in details.items() if text)
        place = f"{chromosome_key(variant.chromosome)}:{variant.position}"
        return {
            "sample": variant.sample,
            "significance": significance,
            "gene": variant.gene,
            "site": Cell(text=f"{variant.chromosome}:{variant.position}", key=place),
            "change": f"{variant.ref}>{variant.alt}",
            "genotype": variant.genotype,
            "zygosity": self._word("zygosity", variant.zygosity),
            "filters": ", ".join(variant.filters),
            "stars": review,
            "impact": Cell(text=variant.impact or "", key=str(rank)),
            "consequence": (variant.consequence or "").replace("&", ", "),
            "hgvs": " ".join(filter(None, [variant.transcript, variant.hgvs_c, variant.hgvs_p])),
            "id": variant.id,
            "condition": variant.condition,
        }

    def statements(self, statements: Sequence[Statement]) -> list[Section]:
        """The person's results, what is unsure, and what is not the person's."""
        names = {"unsure": "unsure", "relative": "others", "background": "others"}
        sections = []
        for name in ("statements", "unsure", "others"):
            rows = [self._statement(each) for each in statements if names.get(each.status, "statements") == name]
            sections.append(self._section(name, rows, *([self.text("unsure_is")] if name == "unsure" else [])))
        return sections

    def _statement(self, statement: Statement) -> Row:
        significance = self._significance(statement.significance)
        significance.text = self.text("no_class") if is_unclassified(statement) else significance.text
        absence = self.text("not_detected") if statement.status == "absent" else ""
        reasons = [*statement.doubts, *({statement.status} & {"relative", "background"})]
        return {
            "significance": significance,
            "gene": statement.gene,
            "change": " ".join(filter(None, [statement.variant, absence])),
            "zygosity": self._word("zygosity", statement.zygosity),
            "phenotype": statement.phenotype,
            "drugs": self._drugs(statement.drugs),
            "advice": statement.advice,
            "reason": self.text("list", items=[self._word("doubt", each) for each in reasons]),
            "place": statement.place.text(self.language),
            "quote": statement.quote,
        }

    def pharmacogenes(self, genes: Sequence[Pharmacogene]) -> Section:
        rows: list[Row] = [
            {
                "sample": gene.sample,
                "gene": gene.gene,
                "diplotype": gene.diplotype or self.text("unknown"),
                "phenotype": self._spelled(_with_bound(gene)),
                "score": None if gene.activity_score is None else f"{gene.activity_score:g}",
                "remarks": joined(gene.notes, self.language) or self._word("status", gene.status),
                "tables": gene.tables,
            }
            for gene in genes
        ]
        return self._section("pharmacogenes", rows, self.text("tables"))

    def guidance(self, guidance: Sequence[Guidance]) -> Section:
        rows: list[Row] = [
            {
                "sample": each.sample,
                "drugs": Cell(text=self._drugs(each.drugs), is_marked=each.differs),
                "basis": "; ".join(self._basis(each)),
                "says": joined([each.text, *filter(None, [each.at_worst])], self.language),
                "guideline": f"{each.guideline} (doi:{each.doi})",
            }
            for each in guidance
        ]
        return self._section("guidance", rows, self.text("guidance_is"))

    def _basis(self, guidance: Guidance) -> Iterator[str]:
        for gene in self.result.pharmacogenes:
            if gene.sample == guidance.sample and gene.gene in guidance.phenotypes:
                text = _with_phenotype(gene.gene, gene)
                yield self._spelled(say("interpret.summary.partial", text=text) if gene.status == "partial" else text)

    def counts(self) -> Section:
        columns = [dict(self._counts(each)) for each in self.result.counts]
        labels = dict.fromkeys(label for column in columns for label in column)
        rows = [[Cell(text=label), *(Cell(text=str(column.get(label, 0))) for column in columns)] for label in labels]
        titles = [self.text("column.item"), *(each.sample or self.text("column.count") for each in self.result.counts)]
        return Section(name="counts", title=self.text("section.counts"), columns=titles, rows=rows)

    def _counts(self, counts: Counts) -> Iterator[tuple[str, int | str]]:
        if self.result.kind != "genotypes":
            yield self.text("count.variants"), counts.variants
            for topic, found in (("type", counts.types), ("zygosity", counts.zygosity)):
                yield from ((self.text(f"{topic}.{name}"), count) for name, count in found.items())
            if counts.impact is None:
                yield self.text("count.no_impact"), self.text("not_assessed")
        yield from ((self.text("count.impact", impact=name), count) for name, count in (counts.impact or {}).items())
        if counts.significance is None:
            yield "ClinVar", self.text("not_assessed")
        for name, count in (counts.significance or {}).items():
            yield self.text("count.class", name=say(f"interpret.significance.{name}")), count
        others = {"filtered": counts.filtered, "reference": counts.reference, "no_call": counts.no_call}
        yield from ((self.text(f"count.{name}"), count) for name, count in others.items() if count)

    def terms(self) -> Section:
        """Those that this result uses."""
        found: list[Variant | Statement] = [*self.result.variants, *self.result.statements]
        classes = {each.significance for each in found}
        codes = ["pathogenic", "carrier"] if classes & set(PATHOGENIC) else []
        codes += [name for name in ("uncertain", "conflicting", "unassigned") if name in classes]
        codes += ["impact"] if any(variant.impact for variant in self.result.variants) else []
        return self._section("terms", [], *(self.text(f"term.{code}") for code in codes))

    def notes(self) -> Section:
        notes = [note.text(self.language) for note in self.result.notes]
        return self._section("notes", [], *notes, self.text("not_tested", genes=self.result.not_tested))

    def _section(self, name: str, rows: Sequence[Row], *paragraphs: str) -> Section:
        """A column that is empty throughout is left out."""
        cells = [
            {key: each if isinstance(each, Cell) else Cell(text=each or "") for key, each in row.items()}
            for row in rows
        ]
        keys = [key for key in (cells[0] if cells else ()) if any(row[key].text for row in cells)]
        keys = [key for key in keys if key != "sample" or self._has_several]
        return Section(
            name=name,
            title=self.text(f"section.{name}"),
            paragraphs=list(paragraphs),
            columns=[self.text(f"column.{key}") for key in keys],
            rows=[[row[key] for key in keys] for row in cells],
        )

    def _significance(self, name: str | None) -> Cell:
        rank = next((rank for rank, each in enumerate(SIGNIFICANCES) if each == name), len(SIGNIFICANCES))
        return Cell(text=self._word("significance", name), key=str(rank), is_marked=name in PATHOGENIC)

    def _word(self, topic: str, name: str | None) -> str:
        return self.text(f"{topic}.{name}") if name else ""

    def _drugs(self, drugs: Sequence[str]) -> str:
        return self.text("list", items=[drug_name(drug, self.language) for drug in drugs])

    def _spelled(self, text: Message | str) -> str:
        return text if isinstance(text, str) else text.text(self.language)
