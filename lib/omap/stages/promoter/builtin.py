"""The built-in table of published plant cis-elements. Within a category, the best known come first."""

from importlib.resources import files

from omap.io.tables import parse_table
from omap.stages.promoter.elements import Element


def builtin_elements() -> list[Element]:
    rows = parse_table(files(__package__).joinpath("data/elements.tsv").read_text("utf-8"))
    return [
        Element(
            name=row["element"],
            patterns=tuple(row["patterns"].split()),
            category=row["category"],
            function=row["function"],
            source=row["source"],
        )
        for row in rows
    ]
