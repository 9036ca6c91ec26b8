"""A stage's parameters, each with the words by which users set it."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from omap.core.errors import InputError

# Both become parts of file names.
Prefix = Annotated[str, Field(pattern=r"^(\w[\w-]{0,29})?$")]
FamilyName = Annotated[str, Field(pattern=r"^(\w[\w+./ -]{0,59})?$")]


class Parameters(BaseModel):
    """Flat fields of bool, int, float, str or Literal; numbers may be optional. Each has a default."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)


Settings = TypeVar("Settings", bound=BaseModel)


def validated(kind: type[Settings], values: Mapping[str, Any], *, owner: str) -> Settings:
    """Parse settings, or say which one is wrong and what it may be."""
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        name = ".".join([owner, *map(str, first["loc"][:1])])
        if first["type"] == "extra_forbidden":
            raise InputError("engine.unknown_parameter", name=name, known=list(kind.model_fields)) from None
        if first["type"] == "string_pattern_mismatch" and first["loc"][0] in ("prefix", "family"):
            raise InputError("engine.bad_name", name=name, value=str(first["input"])[:60]) from None
        value = str(first["input"])[:60]
        raise InputError("engine.bad_parameter", name=name, value=value, rule=first["msg"]) from None
