"""What kind of answer a question asks for, and whether a sentence is of that kind. The search drops these words."""

import re
from functools import cache
from typing import Literal

from omap.knowledge._data import load

Form = Literal["why", "may", "should", "count", "which", "whether", "how", "other"]


def form_of(question: str) -> Form:
    text = question.strip()
    return next((form for form, pattern in _patterns("asked") if pattern.search(text)), "other")


def forms_answered(sentence: str) -> frozenset[Form]:
    """Any sentence may answer a form that has no pattern."""
    return frozenset(form for form, pattern in _patterns("answered") if pattern.search(sentence))


def needs_its_kind(form: Form) -> bool:
    return form in dict(_patterns("answered"))


def denies(text: str) -> bool:
    return bool(_denial().search(text))


@cache
def _denial() -> re.Pattern[str]:
    return re.compile(load("forms.yml")["denies"], re.IGNORECASE)


@cache
def _patterns(section: str) -> list[tuple[Form, re.Pattern[str]]]:
    return [(form, re.compile(pattern, re.IGNORECASE)) for form, pattern in load("forms.yml")[section].items()]
