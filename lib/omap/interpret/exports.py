"""A result as files: JSON, one web page, a workbook and two tables."""

import base64
import hashlib
import re
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path

from pydantic import BaseModel

from omap.core.messages import Language, say
from omap.interpret.result import Interpretation, Variant
from omap.interpret.sheet import Layout
from omap.io.document import Grid, printable, templates_of
from omap.io.tables import write_table

VARIANT_COLUMNS = tuple(Variant.model_fields)
GENE_COLUMNS = ("sample", "gene", "diplotype", "phenotype", "activity_score", "status", "detected", "untested_alleles")
# Later columns go last, so that the others keep their places.
_LATER_GENE_COLUMNS = ("at_most", "tables")
_LATER_STATEMENT_COLUMNS = ("status", "doubts")
_STATEMENT_COLUMNS = (
    "gene",
    "variant",
    "detected",
    "zygosity",
    "significance",
    "phenotype",
    "drugs",
    "advice",
    "quote",
)
# What a spreadsheet would run. A phenotype such as `-1639 AA` is harmless.
_FORMULA = re.compile(r"\s*(?:[=@+]|-(?!\d+ [A-Z]+$|$))")


def _json(path: Path, result: Interpretation, language: Language) -> None:
    path.write_text(result.model_dump_json(indent=2) + "\n", encoding="utf-8")


def _page(path: Path, result: Interpretation, language: Language) -> None:
    """Its content policy lets it load nothing, and run no script but the one that sorts."""
    script = files(__package__).joinpath("templates/sort.js").read_text(encoding="utf-8")
    template = templates_of("omap.interpret").get_template("interpretation.html")
    page = template.render(
        sheet=Layout(result, language).sheet(),
        hint=say("interpret.sort_hint").text(language),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    path.write_text(printable(page), encoding="utf-8")


def _workbook(path: Path, result: Interpretation, language: Language) -> None:
    from omap.io.workbook import write_workbook

    sheet = Layout(result, language).sheet()
    prose = [*sheet.summary, sheet.disclaimer, *(text for section in sheet.sections for text in section.paragraphs)]
    grids = [Grid(label=sheet.title, columns=[sheet.title], rows=[[text] for text in prose])]
    for section in (section for section in sheet.sections if section.rows):
        numeric = frozenset(range(1, len(section.columns)) if section.name == "counts" else ())
        rows = [[cell.text for cell in row] for row in section.rows]
        grids.append(Grid(label=section.title, columns=section.columns, rows=rows, numeric=numeric))
    write_workbook(path, grids)


def _variants(path: Path, result: Interpretation, language: Language) -> None:
    if result.kind != "report":
        write_table(path, VARIANT_COLUMNS, (_cells(each, VARIANT_COLUMNS) for each in result.variants))
        return
    rows = (
        [*_cells(each, _STATEMENT_COLUMNS), each.place.text(language), *_cells(each, _LATER_STATEMENT_COLUMNS)]
        for each in result.statements
    )
    write_table(path, (*_STATEMENT_COLUMNS, "place", *_LATER_STATEMENT_COLUMNS), rows)


def _genes(path: Path, result: Interpretation, language: Language) -> None:
    rows = (
        [
            *_cells(each, GENE_COLUMNS),
            " ".join(note.text(language) for note in each.notes),
            *_cells(each, _LATER_GENE_COLUMNS),
        ]
        for each in result.pharmacogenes
    )
    write_table(path, (*GENE_COLUMNS, "notes", *_LATER_GENE_COLUMNS), rows)


def _cells(model: BaseModel, columns: Sequence[str]) -> list[object]:
    values = (getattr(model, column) for column in columns)
    texts = ("; ".join(value) if isinstance(value, list) else value for value in values)
    return [f"'{text}" if isinstance(text, str) and _FORMULA.match(text) else text for text in texts]


EXPORTS: dict[str, Callable[[Path, Interpretation, Language], None]] = {
    "interpretation.html": _page,
    "interpretation.json": _json,
    "interpretation.xlsx": _workbook,
    "variants.tsv": _variants,
    "pharmacogenes.tsv": _genes,
}
