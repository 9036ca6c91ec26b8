"""`omap query`: a study's tables, as TSV."""

import argparse
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from omap import open_study
from omap.core.errors import InputError
from omap.core.messages import LANGUAGES
from omap.query.model import Query


def register(subparsers: Any) -> None:
    parser = subparsers.add_parser("query", help="query a study's tables, or list them", allow_abbrev=False)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder of the results")
    parser.add_argument("--prefix", default="", help="where the folder holds several species")
    parser.add_argument("--family", default="", help="where the folder holds several families")
    parser.add_argument("--language", choices=LANGUAGES, default="zh", help="of messages (default: zh)")
    asked = parser.add_mutually_exclusive_group()
    asked.add_argument("--sql", help="one SELECT; a table is named by its file's stem, such as members")
    asked.add_argument("--query", metavar="JSON", help="a query in the form that the route takes")
    parser.set_defaults(handler=run)


def run(arguments: argparse.Namespace) -> None:
    study = open_study(arguments.out, prefix=arguments.prefix, family=arguments.family)
    lines: list[Any] = [("table", "column", "type", "title")]
    if arguments.sql is not None or arguments.query is not None:
        try:
            answer = (
                study.query(Query.model_validate_json(arguments.query))
                if arguments.query
                else study.sql(arguments.sql or "")
            )
        except ValidationError as error:
            raise InputError("query.bad_query", reason=error.errors()[0]["msg"]) from None
        lines = [answer.names, *answer.rows]
    else:
        for table, relation in study.relations.items():
            lines += [
                (table, name, one.kind.__name__, one.title(arguments.language))
                for name, one in relation.columns.items()
            ]
    for line in lines:
        print("\t".join("" if cell is None else " ".join(str(cell).split()) for cell in line))
