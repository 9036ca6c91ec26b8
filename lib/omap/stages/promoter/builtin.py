"""The built-in table of published plant cis-elements. Within a category, the best known come first."""

import csv
from importlib.resources import files

from omap.stages.promoter.elements import Element


def builtin_elements() -> list[Element]:
    rows = csv.DictReader(
        files(__package__).joinpath("data/elements.tsv").read_text("utf-8").splitlines(), delimiter="\t"
    )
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
