"""A document as a Word file, in real styles and with the three-line tables that journals ask for."""

from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any
from unicodedata import east_asian_width

import docx
from docx.document import Document as WordFile
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Mm, Pt, RGBColor

from omap.io.document import (
    Aside,
    Block,
    Code,
    Document,
    Grid,
    Heading,
    Items,
    Paragraph,
    Picture,
    References,
    Tone,
    printable,
)

WIDTH_MM = 170
# What a page leaves for a picture above its legend.
PICTURE_HEIGHT_MM = 215
_SERIF, _SANS, _MONO = ("Times New Roman", "宋体"), ("Arial", "黑体"), ("Courier New", "宋体")
# Fonts, size, and the space before and after, in points.
_STYLES = {
    "Normal": (_SERIF, 10.5, 0, 6),
    "Title": (_SANS, 20, 0, 6),
    "Subtitle": (_SERIF, 13, 0, 4),
    "Heading 1": (_SANS, 14, 18, 6),
    "Heading 2": (_SANS, 11.5, 14, 4),
    "Heading 3": (_SANS, 10.5, 8, 2),
    "Caption": (_SERIF, 9, 6, 6),
    "Note": (_SERIF, 9, 4, 6),
    "Table Text": (_SERIF, 8, 1.5, 1.5),
    "Reference": (_SERIF, 9, 0, 2),
    "Command": (_MONO, 8, 0, 6),
}
_COLORS: dict[Tone, str] = {"passed": "0D5240", "warned": "8A4B00", "muted": "5B6773"}


def write_word(path: Path, document: Document) -> None:
    file = docx.Document()
    _set_up(file, document)
    file.add_paragraph(printable(document.title), "Title")
    if document.subtitle:
        file.add_paragraph(printable(document.subtitle), "Subtitle")
    _add_paragraph(file, Paragraph(document.byline, "muted"))
    for block in document.blocks:
        _add(file, block, document)
    file.save(str(path))


def _element(tag: str, **attributes: object) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(value) for name, value in attributes.items()})


def _set_up(file: WordFile, document: Document) -> None:
    section = file.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = Mm((210 - WIDTH_MM) / 2)
    section.top_margin = section.bottom_margin = Mm(22)
    for name, ((latin, chinese), size, before, after) in _STYLES.items():
        style = file.styles[name] if name in file.styles else file.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.font.size, style.font.color.rgb = Pt(size), RGBColor(0, 0, 0)
        style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(before), Pt(after)
        style.paragraph_format.line_spacing = 1.2 if name == "Normal" else 1
        # The template names its theme's fonts, which would overrule ours.
        fonts = style.element.rPr.get_or_add_rFonts()
        fonts.attrib.clear()
        fonts.attrib.update({qn("w:ascii"): latin, qn("w:hAnsi"): latin, qn("w:eastAsia"): chinese})
    for language in file.styles.element.xpath("//w:lang"):
        language.set(qn("w:eastAsia"), "zh-CN")
    file.styles["Caption"].font.bold = False
    reference = file.styles["Reference"].paragraph_format
    reference.left_indent, reference.first_line_indent = Mm(8), Mm(-8)
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(_element("fldSimple", instr="PAGE"))
    facts = file.core_properties
    facts.title, facts.author, facts.comments = printable(document.title), "", ""
    facts.created = facts.modified = datetime.now(UTC)


def _add(file: WordFile, block: Block, document: Document) -> None:
    match block:
        case Heading():
            file.add_heading(printable(block.text), block.level)
        case Paragraph():
            _add_paragraph(file, block)
        case Items():
            for item in block.items:
                _add_paragraph(file, item, "List Bullet")
        case Aside():
            for paragraph in block.paragraphs:
                shading = _element("shd", val="clear", color="auto", fill="F0F2F5")
                _add_paragraph(file, paragraph, runs=document.runs(paragraph.text))._p.get_or_add_pPr().append(shading)
        case Code():
            file.add_paragraph(printable(block.text), "Command")
        case References():
            for number, (text, doi) in enumerate(block.entries, 1):
                file.add_paragraph(printable(f"[{number}]\t{text}{f' doi:{doi}' if doi else ''}"), "Reference")
        case Picture():
            _add_picture(file, block)
        case Grid(folded=False):
            _add_grid(file, block)


def _add_paragraph(
    file: WordFile, paragraph: Paragraph, style: str | None = None, *, runs: Sequence[tuple[str, bool]] = ()
) -> Any:
    added = file.add_paragraph(style=style or ("Note" if paragraph.tone == "muted" else None))
    if paragraph.lead:
        _colored(added.add_run(printable(paragraph.lead)), paragraph.tone).bold = True
    for piece, italic in runs or [(paragraph.text, False)]:
        _colored(added.add_run(printable(piece)), paragraph.tone).italic = italic or None
    return added


def _colored(run: Any, tone: Tone) -> Any:
    if tone in _COLORS:
        run.font.color.rgb = RGBColor.from_string(_COLORS[tone])
    return run


def _add_picture(file: WordFile, picture: Picture) -> None:
    width, height = picture.inches
    scale = min(1, WIDTH_MM / 25.4 / width, PICTURE_HEIGHT_MM / 25.4 / height)
    holder = file.add_paragraph()
    holder.alignment, holder.paragraph_format.keep_with_next = WD_ALIGN_PARAGRAPH.CENTER, True
    holder.paragraph_format.line_spacing = 1
    holder.add_run().add_picture(BytesIO(picture.png), width=Inches(width * scale))
    _add_paragraph(file, Paragraph(picture.legend, lead=f"{picture.label}{picture.title} "), "Caption")


def _add_grid(file: WordFile, grid: Grid) -> None:
    if grid.title:
        caption = _add_paragraph(file, Paragraph("", lead=grid.label + grid.title), "Caption")
        caption.paragraph_format.keep_with_next = True
    table = file.add_table(rows=0, cols=len(grid.columns))
    table.autofit = False
    for column, width in zip(table.columns, _widths(grid), strict=True):
        column.width = Mm(width)
    # Looking a style up by its name in every cell is most of the time that a long table takes.
    style_id = file.styles["Table Text"].style_id
    for number, cells in enumerate((grid.columns, *grid.rows)):
        row = table.add_row()
        row._tr.get_or_add_trPr().extend([_element("cantSplit"), *([] if number else [_element("tblHeader")])])
        rules = {"top": 10, "bottom": 4} if number == 0 else {"bottom": 10} if number == len(grid.rows) else {}
        for place, (cell, text) in enumerate(zip(row.cells, cells, strict=True)):
            paragraph = cell.paragraphs[0]
            paragraph._p.style = style_id
            run = paragraph.add_run(printable(text))
            if number == 0:
                run.bold = paragraph.paragraph_format.keep_with_next = True
            elif grid.tones and place == 0:
                _colored(run, grid.tones[number - 1]).bold = True
            if place in grid.numeric:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
            if rules:
                borders = _element("tcBorders")
                borders.extend(_element(side, val="single", sz=size, color="000000") for side, size in rules.items())
                cell._tc.get_or_add_tcPr().append(borders)
    _add_paragraph(file, Paragraph(grid.note, "muted"))


def _widths(grid: Grid) -> list[float]:
    """In millimetres. Narrow columns get what their text needs, and the wide ones share the rest."""

    def need(text: str) -> float:
        return 4.2 + sum(
            2.9 if east_asian_width(letter) in "WF" else 1.9 if letter.isupper() else 1.45 for letter in text
        )

    needs = [
        max(map(need, [*title.split(), *(row[place] for row in grid.rows)]), default=8)
        for place, title in enumerate(grid.columns)
    ]
    left, cap = float(WIDTH_MM), max(needs)
    for done, wanted in enumerate(sorted(needs)):
        if wanted > left / (len(needs) - done):
            cap = left / (len(needs) - done)
            break
        left -= wanted
    widths = [min(wanted, cap) for wanted in needs]
    return [width * WIDTH_MM / sum(widths) for width in widths]
