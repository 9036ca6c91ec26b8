"""An appearance is a flat mapping: `language`, the fields of `Style`, and single figures' options as `STEM.OPTION`."""

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import ValidationError

from omap.core.errors import InputError
from omap.core.messages import Message, has_message, say
from omap.core.settings import limits_of
from omap.engine.manifest import Scalar
from omap.engine.outputs import Figure
from omap.engine.plan import AnyStage
from omap.plot.journals import JOURNALS, preset_width
from omap.plot.style import SHARED_ONLY, Style

S = TypeVar("S", bound=Style)


def style_of(appearance: Mapping[str, Any]) -> Style:
    """What all figures share."""
    shared = {name: value for name, value in _given(appearance).items() if "." not in name and name != "language"}
    for name in shared.keys() - Style.model_fields.keys():
        raise InputError("figure.unknown_option", name=f"style.{name[:60]}", known=list(Style.model_fields))
    return _parsed(Style, shared, owner="style")


def options_for(figure: Figure, appearance: Mapping[str, Any]) -> Style:
    """Of the common style, only what the figure heeds."""
    own = _own(figure, appearance)
    for name in own.keys() - figure.settable.keys():
        if name in SHARED_ONLY:
            raise InputError("figure.shared_only", name=name)
        raise InputError("figure.unknown_option", name=f"{figure.stem}.{name[:60]}", known=list(figure.settable))
    shared = style_of(appearance).model_dump(include=set(figure.options.heeded()))
    if "journal" in own:
        shared["width_mm"] = None
    return _parsed(figure.options, shared | own, owner=figure.stem)


def appearance_for(stage: AnyStage, appearance: Mapping[str, Any]) -> dict[str, Scalar]:
    """Checked, typed, with the whole style and with no other stage's figures. Two that mean the same are equal."""
    look = {"language": appearance["language"]} if "language" in appearance else {}
    look |= style_of(appearance).model_dump()
    for figure in stage.figures:
        if own := _own(figure, appearance):
            options = options_for(figure, appearance)
            look |= {f"{figure.stem}.{name}": getattr(options, name) for name in sorted(own)}
    return look


def section_of(figure: Figure) -> str:
    """Its section in the Galaxy tool."""
    return f"figure_{figure.stem}"


def to_tool_inputs(stage: AnyStage, appearance: Mapping[str, Any]) -> dict[str, Scalar]:
    """As `section|name`, which is how Galaxy takes them. A figure's yes or no is a menu there, so it can be unset."""
    look = _given(appearance_for(stage, appearance))
    inputs = {f"appearance|{name}": value for name, value in look.items() if "." not in name}
    for figure in stage.figures:
        for name, value in _own(figure, look).items():
            inputs[f"{section_of(figure)}|{name}"] = str(value).lower() if isinstance(value, bool) else value
    return inputs


def from_tool_state(stage: AnyStage, state: Mapping[str, Any]) -> dict[str, Scalar]:
    """From a job's nested parameters, in which Galaxy also keeps keys of its own."""
    shared = _given(state.get("appearance") or {})
    flat = {"language": "zh"} | {name: shared[name] for name in ("language", *Style.model_fields) if name in shared}
    for figure in stage.figures:
        section = state.get(section_of(figure)) or {}
        flat |= {f"{figure.stem}.{name}": section.get(name) for name in figure.settable}
    return appearance_for(stage, flat)


def option_code(stage: AnyStage | None, name: str) -> str:
    """In the catalogue. `CODE.help` may say more."""
    own = f"{stage.name}.option.{name}" if stage else ""
    return own if own and has_message(own) else f"figure.option.{name}"


def option_label(stage: AnyStage | None, name: str) -> Message:
    """Of an option of one of the stage's figures or, with no stage, of the style."""
    return say(option_code(stage, name))


def choice_label(stage: AnyStage | None, name: str, choice: object) -> Message:
    value = str(choice).lower()
    journal, _, columns = value.partition("_")
    if name == "journal" and journal in JOURNALS:
        widths = {"narrow": preset_width(value, 0), "wide": preset_width(value, 1000)}
        return say(f"figure.preset.{columns or 'auto'}", journal=JOURNALS[journal].label, **widths)
    codes = (f"{option_code(stage, name)}.{value}", f"figure.choice.{value}")
    return next((say(code) for code in codes if has_message(code)), say("figure.verbatim", text=str(choice)))


def _given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value not in (None, "")}


def _own(figure: Figure, appearance: Mapping[str, Any]) -> dict[str, Any]:
    prefix = f"{figure.stem}."
    return {key.removeprefix(prefix): value for key, value in _given(appearance).items() if key.startswith(prefix)}


def _parsed(kind: type[S], values: Mapping[str, Any], *, owner: str) -> S:
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
    name = str(first["loc"][0])
    field = kind.model_fields[name]
    limits = limits_of(field)
    kinds = {field.annotation, *get_args(field.annotation)}
    if get_origin(field.annotation) is Literal or bool in kinds:
        rule = say("figure.rule.choice", choices=get_args(field.annotation) or ["true", "false"])
    elif len(limits) == 2:
        rule = say("figure.rule.whole" if int in kinds else "figure.rule.number", **limits)
    else:
        rule = say("figure.rule.text") if str in kinds else say("figure.verbatim", text=first["msg"])
    raise InputError("engine.bad_parameter", name=f"{owner}.{name}", value=str(first["input"])[:60], rule=rule)
