"""A document as one HTML page that needs no other file, runs no script and loads nothing."""

from base64 import b64encode
from pathlib import Path

from omap.io.document import Document, Heading, printable, templates_of


def write_page(path: Path, document: Document) -> None:
    templates = templates_of("omap.stages.report")
    templates.filters["base64"] = lambda data: b64encode(data).decode()
    templates.filters["kind"] = lambda block: type(block).__name__
    outline = [(place, block) for place, block in enumerate(document.blocks) if isinstance(block, Heading)]
    page = templates.get_template("document.html").render(document=document, outline=outline)
    path.write_text(printable(page), encoding="utf-8")
