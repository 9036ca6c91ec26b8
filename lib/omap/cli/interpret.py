"""`omap interpret`: what a genetic file or report states."""

import argparse
from pathlib import Path
from typing import Any

from omap.core.messages import LANGUAGES


def register(subparsers: Any) -> None:
    about = "interpret a VCF, consumer genotypes or a laboratory report; it makes no medical diagnosis"
    parser = subparsers.add_parser(
        "interpret", help=about, description=f"{about[0].upper()}{about[1:]}.", allow_abbrev=False
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--json", action="store_true", help="print the whole result as JSON")
    shown.add_argument("--ask", metavar="QUESTION", help="answer a question from the result")
    parser.add_argument("--clinvar", type=Path, metavar="VCF", help="a ClinVar VCF of the same genome build")
    parser.add_argument("--sample", default="", metavar="NAME", help="the one sample to interpret")
    parser.add_argument("--build", choices=("GRCh37", "GRCh38"), help="for a file that does not show its own")
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="also write the web page, JSON, workbook and tables here"
    )
    parser.add_argument("--language", choices=LANGUAGES, default="zh", help="of messages and reports (default: zh)")
    parser.set_defaults(handler=run)


def run(arguments: argparse.Namespace) -> None:
    from omap.interpret import interpret
    from omap.interpret.exports import EXPORTS
    from omap.interpret.questions import answer_about, overview

    result = interpret(arguments.file, clinvar=arguments.clinvar, sample=arguments.sample, build=arguments.build)
    if arguments.out:
        arguments.out.mkdir(parents=True, exist_ok=True)
        for name, write in EXPORTS.items():
            write(arguments.out / name, result, arguments.language)
    if arguments.json:
        print(result.model_dump_json(indent=2))
    elif arguments.ask:
        print(answer_about(result, arguments.ask, arguments.language))
    else:
        print(overview(result, arguments.language))
