"""What `omap stage NAME --help` says beyond its flags: the stage's declaration, in the words of its tool form."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from omap.core.messages import has_message, say
from omap.engine.appearance import option_code
from omap.engine.plan import AnyStage
from omap.plot.style import SHARED_ONLY, Style

_WIDTH, _INDENT = 100, 32
_BOUNDS = {"minimum": "from", "exclusiveMinimum": "above", "maximum": "up to", "exclusiveMaximum": "below"}


def overview(stage: AnyStage) -> str:
    """The tool's help, without its markup."""
    paragraphs = re.sub(r"\*\*|``", "", say(f"{stage.name}.help").en).strip().split("\n\n")
    return "\n\n".join(
        "\n".join(textwrap.fill(item, _WIDTH) for item in re.split(r"\n(?=- )", paragraph)) for paragraph in paragraphs
    )


def reference(stage: AnyStage) -> str:
    sections = {"parameters for --set, with their defaults": list(_parameters(stage))}
    for figure in stage.figures:
        schemas = figure.options.model_json_schema()["properties"]
        own = [name for name in figure.settable if name not in Style.model_fields]
        shared = ", ".join(name for name in figure.settable if name not in own)
        sections[f"options for --set {figure.stem}.OPTION=VALUE"] = [
            *(_setting(name, schemas[name], option_code(stage, name)) for name in own),
            _entry("and of the style", shared),
        ]
    heeded = {name for figure in stage.figures for name in figure.options.heeded()}
    sections["options for --set style.OPTION=VALUE"] = [
        _setting(name, schema, option_code(None, name))
        for name, schema in Style.model_json_schema()["properties"].items()
        if name in heeded or (heeded and name in SHARED_ONLY)
    ]
    sections["outputs"] = list(_outputs(stage))
    return "\n\n".join("\n".join([f"{title}:", *entries]) for title, entries in sections.items() if entries)


def _parameters(stage: AnyStage) -> Iterator[str]:
    for name, schema in stage.parameters.model_json_schema()["properties"].items():
        yield _setting(name, schema, f"{stage.name}.parameter.{name}")


def _outputs(stage: AnyStage) -> Iterator[str]:
    for table in stage.tables:
        columns = [
            f"one for each {column.across.en.lower()}" if column.across else name
            for name, column in table.columns.items()
        ]
        yield _entry(table.name, f"{stage.output_title(table.output).en}: {', '.join(columns)}")
    for file in stage.files:
        yield _entry(file.name, stage.output_title(file).en)
    for figure in stage.figures:
        yield _entry(f"{figure.stem}.png", f"{stage.output_title(figure.outputs[0]).en}; also as .pdf and .svg")


def _setting(name: str, schema: Mapping[str, Any], code: str) -> str:
    """`schema` is the field's JSON schema, and `code` its label's in the catalogue."""
    default = schema.get("default")
    schema = {**schema, **schema.get("anyOf", [{}])[0]}
    bounds = " ".join(f"{word} {schema[key]:.12g}" for key, word in _BOUNDS.items() if key in schema)
    choices = {one: say(f"{code}.{one}").en for one in schema.get("enum", ()) if has_message(f"{code}.{one}")}
    allowed = ", ".join(map(str, schema.get("enum", ()))) or bounds
    text = say(code).en + (f" ({allowed})" if allowed else "")
    hint = f". {say(f'{code}.help').en}" if has_message(f"{code}.help") else ""
    shown = "" if default is None else str(default).lower() if isinstance(default, bool) else default
    meanings = (_entry(f"    {one}", label) for one, label in choices.items() if label.lower() != one)
    return "\n".join([_entry(f"{name}={shown}", text + hint), *meanings])


def _entry(term: str, text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=f"  {term}  ".ljust(_INDENT), subsequent_indent=" " * _INDENT)
