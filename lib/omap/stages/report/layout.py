"""Lays a report out in one language: as a document, and as the sheets of a workbook."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from zipfile import ZipFile

from omap import __version__
from omap.core.groups import UNASSIGNED
from omap.core.messages import Language, Message, has_message, say
from omap.core.rows import Column
from omap.engine.manifest import Citation, Finding, Manifest, OutputRecord
from omap.io.document import Aside, Block, Code, Document, Grid, Heading, Items, Paragraph, Picture, References, Tone
from omap.io.tables import written_rows
from omap.query.sql import is_numeric
from omap.stages import all_tables, replaced_figures
from omap.stages.report.bundle import place_of
from omap.stages.report.recipe import spelled
from omap.stages.report.result import Joined, Part, Report

# Longer tables are in the bundle only: a workbook that held them would take minutes to write and to open.
MOST_SHEET_ROWS = 100_000
MOST_FOLDED_ROWS = 100
MOST_DOUBTS_AT_TOP = 3


class Layout:
    def __init__(self, report: Report, bundle: ZipFile, *, prefix: str, family: str, language: Language) -> None:
        self.report, self.bundle, self.prefix, self.family, self.language = report, bundle, prefix, family, language
        self.ran = [(part, part.manifest) for part in report.parts if part.manifest]
        figures = [output for part, manifest in self.ran for output in _outputs(part, manifest, ".png")]
        replaced = replaced_figures([output.name.removesuffix(".png") for output in figures])
        figures = [output for output in figures if output.name.removesuffix(".png") not in replaced]
        tables = [output for part, manifest in self.ran for output in _outputs(part, manifest, ".tsv")]
        # A whole genome's numbers, which are no declared table, stay in the bundle.
        tables = [output for output in tables if output.name in {table.name for table in all_tables()}]
        # What the text calls each output, by its declared name.
        self.labels = {output.name: self._text("figure", number=n) for n, output in enumerate(figures, 1)}
        self.labels |= {output.name: self._text("table", number=f"S{n}") for n, output in enumerate(tables, 1)}
        self.supplements = {output.name: self._supplement(output) for output in tables}
        self.files = {output.name: output.file for output in tables}
        self._numbers = {name for table in all_tables() for name, column in table.columns.items() if is_numeric(column)}
        self.citations: dict[str, Citation] = {}
        for _, manifest in self.ran:
            for citation in manifest.citations:
                self.citations.setdefault(_key(citation), citation)

    def document(self) -> Document:
        parts = (self._overview(), self._results(), self._methods(), self._checklist(), self._appendix())
        return Document(
            language=self.language,
            title=self._text("heading.title", family=self.family),
            subtitle=self.report.species,
            byline=self._text("byline", stem=".".join(filter(None, (self.prefix, self.family))), version=__version__),
            key_figures=self._key_figures(),
            latin_names=self.report.latin_names,
            blocks=[block for blocks in parts for block in blocks],
        )

    def sheets(self) -> list[Grid]:
        joined = [self._members(), *([self._pairs()] if self.report.pairs.rows else [])]
        contents = [[grid.label, grid.title, "", grid.note] for grid in joined]
        for name, grid in self.supplements.items():
            contents.append([grid.label, grid.title, self.files[name], grid.note])
        columns = self._columns("sheet", "title", "file", "note")
        index = Grid(label=self._text("contents"), columns=columns, rows=contents)
        return [index, *joined, *(grid for grid in self.supplements.values() if not grid.note)]

    def _text(self, key: str, /, **values: object) -> str:
        return say(f"report.{key}", **values).text(self.language)

    def _columns(self, *keys: str) -> list[str]:
        return [self._text(f"column.{key}") for key in keys]

    def _prose(self, messages: Sequence[Message]) -> str:
        return ("" if self.language == "zh" else " ").join(message.text(self.language) for message in messages)

    def _key_figures(self) -> list[tuple[str, str]]:
        report, members = self.report, self.report.members
        place = members.columns.index("subfamily") if "subfamily" in members.columns else None
        subfamilies = set() if place is None else {row[place] for row in members.rows} - {"", UNASSIGNED}
        passed = sum(check.passed for check in report.all_checks)
        numbers = {
            "members": len(members.rows),
            "subfamilies": len(subfamilies),
            "pairs": len(report.pairs.rows),
            "stages": f"{len(self.ran)} / {len(report.parts)}",
            "checks": f"{passed} / {len(report.all_checks)}",
        }
        return [(str(number), self._text(f"key.{name}")) for name, number in numbers.items() if number]

    def _overview(self) -> Iterator[Block]:
        yield Heading(self._text("heading.summary"))
        summaries = [self._led(part.title, [manifest.summary]) for part, manifest in self.ran if manifest.family]
        if names := [candidate.name for candidate in self.report.candidates]:
            summaries.append(self._led(say("report.heading.candidates"), [say("report.sentence", words=names)]))
        yield Items(summaries)
        # What only the report can see concerns the whole study, so it comes first.
        doubts = [check.message for check in (*self.report.checks, *self.report.all_checks) if not check.passed]
        doubts = list({doubt.en: doubt for doubt in doubts}.values())
        yield from map(self._caution, doubts[:MOST_DOUBTS_AT_TOP])
        if more := doubts[MOST_DOUBTS_AT_TOP:]:
            yield self._caution(say("report.doubts", count=len(more)))
        if absent := [part.title for part in self.report.parts if not part.manifest]:
            yield Paragraph(self._text("absent", stages=absent), "muted")
        if self.report.background:
            yield Heading(self._text("heading.background"))
            caution = Paragraph(say("knowledge.background.caution").text(self.language), "muted")
            yield Aside([*(Paragraph(fact.text(self.language)) for fact in self.report.background), caution])

    def _led(self, words: Message, sentences: Sequence[Message]) -> Paragraph:
        return Paragraph(self._prose(sentences), lead=self._text("lead", words=words))

    def _caution(self, message: Message) -> Paragraph:
        return Paragraph(message.text(self.language), "warned", lead=self._text("lead", words=say("report.caution")))

    def _results(self) -> Iterator[Block]:
        yield Heading(self._text("heading.results"))
        of_pairs = {table.name for table in all_tables() if table.in_paper and len(table.genes) == 2}
        last_with_pairs = [part for part, _ in self.ran if of_pairs & set(part.main)][-1:]
        for number, (part, manifest) in enumerate(self.ran, 1):
            tables = [self._members()] if part.stage == "identify" else []
            tables += [self._pairs()] if part in last_with_pairs and self.report.pairs.rows else []
            figures = [output for output in _outputs(part, manifest, ".png") if output.name in self.labels]
            labels = [*(grid.label for grid in tables), *(self.labels[output.name] for output in figures)]
            yield Heading(f"{number}. {part.title.text(self.language)}", 2)
            yield Paragraph(self._cited(manifest.summary, labels))
            if manifest.findings:
                yield self._findings(manifest.findings)
            yield from (self._caution(check.message) for check in manifest.checks if not check.passed)
            yield from (Paragraph(warning.text(self.language), "muted") for warning in manifest.warnings)
            yield from map(self._captioned, tables)
            yield from (self._picture(manifest, output) for output in figures)
            for grid in (self.supplements[name] for name in part.main if name in self.supplements):
                if 0 < len(grid.rows) <= MOST_FOLDED_ROWS:
                    yield replace(self._captioned(grid), folded=True)
        yield from self._synthesis(len(self.ran) + 1)

    def _synthesis(self, number: int) -> Iterator[Block]:
        if self.report.findings:
            yield Heading(f"{number}. {self._text('heading.across')}", 2)
            yield self._findings(self.report.findings)
        if self.report.candidates:
            yield Heading(f"{number + bool(self.report.findings)}. {self._text('heading.candidates')}", 2)
            yield Paragraph(self._text("candidates"))
        titles = {part.stage: part.title for part in self.report.parts} | {"report": say("report.heading.across")}
        for candidate in self.report.candidates:
            yield Heading(candidate.name + f" ({candidate.gene_id})" * (candidate.gene_id != candidate.name), 3)
            yield Items([self._led(titles[stage], reasons) for stage, reasons in candidate.reasons.items()])

    def _findings(self, findings: Sequence[Finding]) -> Items:
        """A run of findings from one table cites it once."""
        labels = [self.labels.get(re.sub(r"\.(pdf|svg)$", ".png", finding.source)) for finding in findings]
        return Items(
            [
                Paragraph(self._cited(finding.message, [label] if label and label != before else []))
                for finding, label, before in zip(findings, labels, [None, *labels], strict=False)
            ]
        )

    def _cited(self, message: Message, labels: Sequence[str]) -> str:
        text = message.text(self.language)
        if not labels:
            return text
        text = text.rstrip(".。")
        return self._text("cited_after_bracket" if text.endswith((")", "）")) else "cited", text=text, labels=labels)

    def _captioned(self, grid: Grid) -> Grid:
        return replace(grid, label=self._text("label", label=grid.label))

    def _picture(self, manifest: Manifest, output: OutputRecord) -> Picture:
        stem = output.name.removesuffix(".png")
        code = f"{manifest.stage}.legend.{stem}"
        title = self._text("sentence", words=output.title)
        legend = self._prose([*([say(code)] if has_message(code) else []), *manifest.legends.get(stem, [])])
        return Picture(
            label=self._text("label", label=self.labels[output.name]),
            title=title,
            legend=legend.removeprefix(title).strip(),
            png=self.bundle.read(place_of(output)),
        )

    def _supplement(self, output: OutputRecord) -> Grid:
        data = self.bundle.read(place_of(output))
        grid = Grid(label=self.labels[output.name], title=output.title.text(self.language), columns=(), rows=())
        if data.count(b"\n") > MOST_SHEET_ROWS:
            return replace(grid, note=self._text("too_long", limit=MOST_SHEET_ROWS))
        columns, *rows = written_rows(data.decode())
        table = next(table for table in all_tables() if table.name == output.name)
        # The user's own samples are all of the last column's kind.
        kinds = [table.columns.get(name) or [*table.columns.values()][-1] for name in columns]
        numeric = frozenset(place for place, column in enumerate(kinds) if is_numeric(column))
        return replace(grid, columns=columns, rows=rows, numeric=numeric)

    def _members(self) -> Grid:
        return self._joined(self.report.members, 1, "members")

    def _pairs(self) -> Grid:
        return self._joined(self.report.pairs, 2, "pairs")

    def _joined(self, table: Joined, number: int, name: str) -> Grid:
        def worded(column: str, cell: str) -> str:
            return Column("", "", terms=table.terms.get(column, "")).worded(cell, self.language)

        titles = [table.titles.get(column) or say(f"report.column.{column}") for column in table.columns]
        notes = [say(code) for column in table.columns if has_message(code := f"report.note.{column}")]
        return Grid(
            label=self._text("table", number=number),
            title=self._text(f"caption.{name}", family=self.family),
            columns=[title.text(self.language) for title in titles],
            rows=[[worded(*pair) for pair in zip(table.columns, row, strict=True)] for row in table.rows],
            numeric=frozenset(place for place, name in enumerate(table.columns) if name in self._numbers),
            note=self._prose(notes),
        )

    def _methods(self) -> Iterator[Block]:
        yield Heading(self._text("heading.methods"))
        yield Paragraph(self._text("methods", version=__version__))
        numbers = {key: number for number, key in enumerate(self.citations, 1)}
        for part, manifest in self.ran:
            programs = [
                f"{name} {version}"
                for name, version in manifest.programs.items()
                if (name, version) != ("omap-galaxy", __version__)
            ]
            text = self._prose(manifest.methods)
            if cited := sorted({numbers[_key(citation)] for citation in manifest.citations}):
                text = self._text("referenced", text=text.rstrip(".。"), numbers=", ".join(map(str, cited)))
            if programs:
                text = self._text("programs", text=text, programs=programs)
            if text:
                yield Paragraph(text, lead=self._text("lead", words=part.title))
        if self.citations:
            yield Heading(self._text("heading.references"))
            yield References([(citation.text, citation.doi) for citation in self.citations.values()])

    def _checklist(self) -> Iterator[Block]:
        entries: list[tuple[str, Message, Message]] = []
        for part in self.report.parts:
            if manifest := part.manifest:
                entries += [("passed" if one.passed else "warned", part.title, one.message) for one in manifest.checks]
                entries += [("note", part.title, warning) for warning in manifest.warnings]
            else:
                lacks = say("report.lacks", missing=part.lacks) if part.lacks else ""
                entries.append(("not_run", part.title, say("report.not_run", what=part.description, lacks=lacks)))
        across, bench = say("report.heading.across"), say("report.bench")
        entries += [("passed" if one.passed else "warned", across, one.message) for one in self.report.checks]
        entries += [("not_run", bench, say(f"report.bench.{name}")) for name in ("validation", "location")]
        tones: dict[str, Tone] = {"passed": "passed", "warned": "warned", "note": "plain", "not_run": "muted"}
        yield Heading(self._text("heading.checklist"))
        yield Paragraph(self._text("checklist"))
        yield Grid(
            columns=self._columns("outcome", "stage", "check"),
            rows=[
                [self._text(f"outcome.{outcome}"), stage.text(self.language), message.text(self.language)]
                for outcome, stage, message in entries
            ],
            tones=[tones[outcome] for outcome, _, _ in entries],
        )

    def _appendix(self) -> Iterator[Block]:
        if self.supplements:
            yield Heading(self._text("heading.supplements"))
            yield Paragraph(self._text("supplements"))
            rows = [
                [
                    grid.label,
                    grid.title,
                    f"> {MOST_SHEET_ROWS:,}" if grid.note else f"{len(grid.rows):,}",
                    self.files[name],
                ]
                for name, grid in self.supplements.items()
            ]
            yield Grid(columns=self._columns("sheet", "title", "rows", "file"), rows=rows, numeric=frozenset({2}))
        yield Heading(self._text("heading.reproduction"))
        settings = [[part.title.text(self.language), _settings(manifest)] for part, manifest in self.ran]
        yield Grid(columns=self._columns("stage", "parameters"), rows=[row for row in settings if row[1]])
        yield Paragraph(self._text("reproduction"))
        yield Grid(columns=self._columns("input", "sha256"), rows=list(self.report.recipe.inputs.items()))
        yield Code("\n".join(self.report.recipe.commands))


def _outputs(part: Part, manifest: Manifest, extension: str) -> list[OutputRecord]:
    """The main one first."""
    outputs = (output for output in manifest.outputs if output.name.endswith(extension))
    return sorted(outputs, key=lambda output: output.name not in part.main)


def _key(citation: Citation) -> str:
    return citation.doi.casefold() or citation.text


def _settings(manifest: Manifest) -> str:
    given = ((name, value) for name, value in manifest.parameters.items() if value not in (None, ""))
    return ", ".join(f"{name} = {spelled(value)}" for name, value in given)
