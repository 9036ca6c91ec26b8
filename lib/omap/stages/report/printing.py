"""The paper's figures for print: on the draft's pages, and as the vector files that journals ask for."""

import re
from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise
from math import ceil
from zipfile import ZipFile

from omap.io.document import LARGE_PAGE_INCHES, PAGE_INCHES, WIDEST_INCHES, inches_of
from omap.plot.style import SMALLEST_FONT
from omap.stages.report.plates import BAND, LETTER_POINTS, Plate, arranged, letter_left

# In points: how far a cut may move to pass between two lines of text.
_LEEWAY = 14
_TEXT = re.compile(rb'<text style="[^"]*?([\d.]+)px[^"]*"[^>]*?(?: y="|translate\([-\d.]+ )([-\d.]+)')


def on_paper(plate: Plate) -> tuple[float, list[tuple[float, float]]]:
    """Its scale, and each page's share of its height: the fewest pages on which no text is shrunk below 5 points."""
    width, height = inches_of(plate.png)
    least = min(1, SMALLEST_FONT / plate.smallest_font)
    scale = min(1, max(PAGE_INCHES[0] / width, least), LARGE_PAGE_INCHES[0] / width)
    page_height = (LARGE_PAGE_INCHES if width * scale > WIDEST_INCHES else PAGE_INCHES)[1]
    if plate.panels[1:] or page_height / height >= min(scale, least):
        return min(scale, page_height / height), [(0, 1)]
    room = page_height - 2 * _LEEWAY / 72
    pages = ceil(height * min(scale, least) / room)
    lines = {(float(y), float(size)) for size, y in _TEXT.findall(plate.panels[0].svg)}
    cuts = [_between(lines, 72 * height * page / pages) / (72 * height) for page in range(1, pages)]
    return min(scale, pages * room / height), list(pairwise([0, *cuts, 1]))


def _between(lines: set[tuple[float, float]], wish: float) -> float:
    """The height near the wish that is clearest of the lines of text, each given by its baseline and size."""
    near = [(y - 0.27 * size, size / 2) for y, size in lines if abs(y - wish) < 3 * _LEEWAY]
    places = (wish + step / 4 for step in sorted(range(-4 * _LEEWAY, 4 * _LEEWAY + 1), key=abs))
    return max(places, key=lambda place: min((abs(place - middle) - half for middle, half in near), default=0))


def add_vector_figures(bundle: ZipFile, plates: Sequence[Plate]) -> None:
    """A bundle that is presented again, in another language, has them already."""
    for plate in plates:
        if (name := f"figures/Figure_{plate.number}.pdf") not in bundle.namelist():
            files = [bundle.read(panel.pdf) for panel in plate.panels]
            bundle.writestr(name, _composed(plate, files) if files[1:] else files[0])


def _composed(plate: Plate, files: Sequence[bytes]) -> bytes:
    """Each panel is placed whole, as a form: merging pages would parse every stroke of them."""
    from pypdf import PdfReader, PdfWriter
    from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject, PdfObject, StreamObject

    def named(**entries: PdfObject | str) -> DictionaryObject:
        return DictionaryObject(
            {
                NameObject(f"/{key}"): NameObject(f"/{one}") if isinstance(one, str) else one
                for key, one in entries.items()
            }
        )

    pages = [PdfReader(BytesIO(file)).pages[0] for file in files]
    corners, (width, height) = arranged([(page.mediabox.width / 72, page.mediabox.height / 72) for page in pages])
    writer, forms, strokes = PdfWriter(), {}, []
    for number, (page, (left, top)) in enumerate(zip(pages, corners, strict=True)):
        form = page["/Contents"].clone(writer)
        assert isinstance(form, StreamObject) and form.indirect_reference
        form.update(
            named(Type="XObject", Subtype="Form", BBox=page.mediabox, Resources=page["/Resources"].clone(writer))
        )
        forms[f"P{number}"] = form.indirect_reference
        above, letter = 72 * (height - top), plate.letter(plate.panels[number])
        across = 72 * letter_left(corners, number)
        strokes += [
            f"q 1 0 0 1 {72 * left:.2f} {above - 72 * BAND - page.mediabox.height:.2f} cm /P{number} Do Q",
            f"BT /Letter {LETTER_POINTS} Tf {across:.2f} {above - 10:.2f} Td ({letter}) Tj ET",
        ]
    sheet, content = writer.add_blank_page(72 * width, 72 * height), DecodedStreamObject()
    content.set_data("\n".join(strokes).encode())
    font = named(Type="Font", Subtype="Type1", BaseFont="Helvetica-Bold")
    sheet.update(named(Resources=named(XObject=named(**forms), Font=named(Letter=font))))
    sheet.replace_contents(content.flate_encode())
    writer.write(composed := BytesIO())
    return composed.getvalue()
