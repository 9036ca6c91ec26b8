"""A PDF as lines and rows of cells, in the order in which they stand on its pages."""

import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from omap.core.errors import InputError
from omap.core.messages import say
from omap.io.passages import DAMAGE, Passage, page_count

MOST_PAGES = 1000
# A scan may carry a typed page number or a stamp.
_LEAST_LETTERS = 15

# Its text, and its left and right edge.
Phrase = tuple[str, float, float]

logging.getLogger("pdfminer").setLevel(logging.ERROR)


def pdf_lines(path: Path) -> Iterator[Passage]:
    """A scan, or a picture that fills much of a page, gives a passage with no text."""
    import pdfplumber
    from pdfminer.pdfdocument import PDFEncryptionError
    from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException

    if page_count(path) > MOST_PAGES:
        raise InputError("interpret.too_long", file=path.name)
    try:
        with pdfplumber.open(path) as pdf:
            if not pdf.pages:
                raise InputError("interpret.damaged", file=path.name)
            for page in pdf.pages:
                yield from _page(page)
                page.close()
    except (PdfminerException, MalformedPDFException, *DAMAGE) as error:
        is_locked = any(isinstance(cause, PDFEncryptionError) for cause in error.args)
        raise InputError("interpret.encrypted" if is_locked else "interpret.damaged", file=path.name) from error


def run_on(texts: Iterable[str]) -> str:
    """Wrapped lines as one. Chinese, and a variant's name that breaks at a sign, run on with no space."""
    return re.sub(
        r"(?<=[^\0-\x7f])\n(?=[^\0-\x7f])|(?<=[\d.][-+_])\n|(?<=>)\n", "", "\n".join(filter(None, texts))
    ).replace("\n", " ")


def _page(whole: Any) -> Iterator[Passage]:
    number = whole.page_number
    # A slanted watermark's letters would fall among the words.
    page = whole.filter(lambda each: each["object_type"] != "char" or abs(each["matrix"][0] * each["matrix"][1]) < 1e-3)
    # A font without a table of its letters gives numbers in their place.
    legible = sum(not char["text"].startswith("(cid:") for char in page.chars)
    pictured = sum(image["width"] * image["height"] for image in page.images) / (page.width * page.height or 1)
    if legible < max(_LEAST_LETTERS, len(page.chars) / 2) or (pictured > 0.25 and legible < 500):
        yield Passage(say("interpret.place.page", page=number), "", page=number)
    placed: list[tuple[float, Passage]] = []
    rest = page
    for count, table in enumerate((each for each in page.find_tables() if len(each.columns) > 1), 1):
        for order, (row, texts) in enumerate(zip(table.rows, table.extract(), strict=True), 1):
            cells = tuple(run_on((text or "").split("\n")) for text in texts)
            place = say("interpret.place.page_row", page=number, table=count, row=order)
            placed += [(row.bbox[1], Passage(place, "\t".join(cells), number, cells))] if any(cells) else []
        rest = rest.outside_bbox(table.bbox, strict=False)
    for order, (top, phrases) in enumerate(_bands(rest.extract_text_lines()), 1):
        cells, spans = tuple(text for text, _, _ in phrases), tuple((left, right) for _, left, right in phrases)
        place = say("interpret.place.page_line", page=number, line=order)
        is_full = spans[-1][1] - spans[0][0] > 0.5 * page.width
        placed.append((top, Passage(place, " ".join(cells), number, cells, spans, runs_on=is_full)))
    yield from (passage for _, passage in sorted(placed, key=lambda each: each[0]))


def _bands(lines: list[dict[str, Any]]) -> list[tuple[float, list[Phrase]]]:
    """In a table without rules, a wrapped cell's lines stand half a line above and below the rest of their row."""
    bands: list[tuple[float, list[Phrase]]] = []
    bottom = 0.0
    for line in lines:
        if not bands or line["top"] >= bottom - 0.1 * (line["bottom"] - line["top"]):
            bands.append((line["top"], []))
        bottom, band = line["bottom"], bands[-1][1]
        for text, left, right in _phrases(line["chars"]):
            above = next((each for each in band if each[1] < right and left < each[2]), None)
            if above:
                band.remove(above)
                text, left, right = run_on([above[0], text]), min(left, above[1]), max(right, above[2])
            band.append((text, left, right))
    return [(top, sorted(band, key=lambda each: each[1])) for top, band in bands if band]


def _phrases(chars: list[dict[str, Any]]) -> list[Phrase]:
    """A gap of most of a letter's height parts two columns."""
    phrases: list[Phrase] = []
    for char in (char for char in chars if char["text"].strip()):
        gap = (char["x0"] - phrases[-1][2]) / max(char["height"], 1) if phrases else 1
        if gap > 0.8:
            phrases.append((char["text"], char["x0"], char["x1"]))
        else:
            text, left, _ = phrases[-1]
            phrases[-1] = (text + " " * (gap > 0.15) + char["text"], left, char["x1"])
    return phrases
