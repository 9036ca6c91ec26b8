"""A parameter or a figure's option, with the words by which users set it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field
from pydantic.fields import FieldInfo

# `groups` and `samples` are lists of names that a figure's result offers, such as subfamilies or motifs.
Holds = Literal["", "members", "colors", "groups", "samples", "text"]


@dataclass(frozen=True)
class Wording:
    """Phrases in lower case, parted by `|`. One that ends in `?` counts only where its stage is named."""

    words: str
    # A number in this unit, or in a multiple of it, is taken for the setting.
    unit: str
    # Phrases that stand for one of its values. With `??`, it does so only beside one of `words`.
    choices: Mapping[object, str]
    # Of a text: a pattern for it in lower case, unless it is an id.
    form: str
    # Of a figure's text option: what the text is.
    holds: Holds = ""


def setting(
    default: Any,
    words: str,
    *,
    unit: str = "",
    choices: Mapping[Any, str] | None = None,
    form: str = "",
    holds: Holds = "",
    **limits: Any,
) -> Any:
    """The limits are those of Pydantic's `Field`."""
    declared = Field(default, **limits)
    declared.metadata.append(Wording(words, unit, choices or {}, form, holds))
    return declared


def wording_of(declared: FieldInfo) -> Wording | None:
    return next((one for one in declared.metadata if isinstance(one, Wording)), None)


def limits_of(declared: FieldInfo) -> dict[str, float]:
    """Whichever of `ge` and `le` it has."""
    return {key: getattr(one, key) for one in declared.metadata for key in ("ge", "le") if hasattr(one, key)}
