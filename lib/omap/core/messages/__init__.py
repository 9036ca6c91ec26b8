"""Every sentence that a user reads, in Chinese and English.

The code `pep.summary` names the entry `summary` of that stage's `messages.yml`; other topics are files of this folder.
An entry has a `zh` and an `en` template for `str.format`. An error's entry also has a `fix`, with the same two keys.
In English, `gene(s)` and `(has|have)` agree with the last whole number before them.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from omap.core.data import read_yaml

Language = Literal["zh", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
_LIST_SEPARATORS = {"zh": "、", "en": ", "}
_FIELD_OR_FORMS = re.compile(r"\{(\w+)[^{}]*\}|(?<=[A-Za-z])\(s\)|\(([a-z]+)\|([a-z]+)\)")


class Message(BaseModel):
    """A sentence, worded at once in both languages, so that a stored manifest outlives the catalogue."""

    model_config = ConfigDict(frozen=True)

    code: str
    zh: str
    en: str
    values: dict[str, bool | int | float | str] = {}
    # The lists and messages that were filled in, with which a manuscript words it anew.
    parts: dict[str, "Message | list[Message | str]"] = Field({}, exclude_if=lambda parts: not parts)

    def text(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


@cache
def topic(name: str) -> dict[str, dict[str, Any]]:
    """The entries of one catalogue file."""
    shared = files(__name__) / f"{name}.yml"
    return read_yaml(shared if shared.is_file() else files("omap") / "stages" / name / "messages.yml")


def has_message(code: str) -> bool:
    name, _, key = code.partition(".")
    return key in topic(name)


def say(code: str, /, **values: object) -> Message:
    """Word a catalogue entry. A value may be a number, a string, another message, or a list of those."""
    return _word(code, _entry(code), values)


def say_fix(code: str, /, **values: object) -> Message | None:
    """Word an entry's way out, if it has one."""
    fix = _entry(code).get("fix")
    return _word(code, fix, values) if fix else None


def some(items: Iterable[object], limit: int = 5) -> list[str]:
    """The first few of a collection, as evidence in a message."""
    texts = [str(item)[:60] for item in items]
    return [*texts[:limit], "…"] if len(texts) > limit else texts


def legible(text: str) -> str:
    """A file's name may be in another encoding than the system's, as from a ZIP made on Windows."""
    return text.encode(errors="replace").decode()


def _entry(code: str) -> dict[str, Any]:
    name, _, key = code.partition(".")
    return topic(name)[key]


def in_number(template: str, values: Mapping[str, object]) -> str:
    single = False

    def choose(found: re.Match[str]) -> str:
        nonlocal single
        if not found[1]:
            return (found[2] or "") if single else (found[3] or "s")
        if isinstance(value := values.get(found[1]), int):
            single = value == 1
        return found[0]

    return _FIELD_OR_FORMS.sub(choose, template)


def _word(code: str, templates: Mapping[str, Any], values: Mapping[str, object]) -> Message:
    templates = {"zh": templates["zh"], "en": in_number(templates["en"], values)}
    zh, en = (
        legible(templates[language].format(**{name: _spell(value, language) for name, value in values.items()}))
        for language in LANGUAGES
    )
    scalars = {
        name: legible(value) if isinstance(value, str) else value
        for name, value in values.items()
        if isinstance(value, int | float | str)
    }
    parts = {
        name: value if isinstance(value, Message) else [_item(item) for item in value]
        for name, value in values.items()
        if isinstance(value, Message | list | tuple) and f"{{{name}}}" in templates["en"]
    }
    return Message(code=code, zh=zh, en=en, values=scalars, parts=parts)


def _item(item: object) -> Message | str:
    return item if isinstance(item, Message) else legible(str(item))


def _spell(value: object, language: Language) -> object:
    if isinstance(value, Message):
        return value.text(language)
    if isinstance(value, list | tuple):
        return _LIST_SEPARATORS[language].join(str(_spell(item, language)) for item in value)
    return value
