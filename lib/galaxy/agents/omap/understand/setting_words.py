"""The declared words of parameters, inputs and the style, and a message cut into them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, get_args

from pydantic.fields import FieldInfo

from galaxy.agents.omap.understand.cues import Kind, common_words, covered_by, cue, says
from galaxy.agents.omap.understand.mentions import Mention
from galaxy.agents.omap.understand.model import Value
from galaxy.agents.omap.understand.tokens import Lexicon, Sense, Token, lowered, number
from omap.core.settings import Wording, wording_of
from omap.plot.style import Style
from omap.stages import study_stages

# An input's value, where the message points at the active dataset, and where it leaves the file to be found.
ACTIVE, ANY = 0, -1


class Word(NamedTuple):
    target: str
    # 1 if it counts only beside its stage's name, and 2 if only beside its setting's word.
    weakness: int
    value: Any = None

    @property
    def owner(self) -> str:
        return self.target.partition(".")[0]


def tokens_of(text: str, named: Sequence[Mention]) -> list[Token]:
    """Datasets, subfamilies, species and literal settings are one token each."""
    whole = []
    for one in named:
        if one.kind in (Kind.DATASET, Kind.GROUP, Kind.SETTING, Kind.FOREIGN):
            sense = Sense("dataset", one.numbers[0]) if len(one.numbers) == 1 else Sense("named")
            senses = (Sense("group", one.name), sense) if one.kind == Kind.GROUP else (sense,)
            whole.append(Token(one.start, one.end, one.text, senses))
    whole += [
        Token(*one.span(), one[0], (Sense("dataset", ACTIVE),)) for one in cue("this_dataset").finditer(lowered(text))
    ]
    for token in whole:
        text = text[: token.start] + "\0" * (token.end - token.start) + text[token.end :]
    names = [one for one in named if one.kind in (Kind.FAMILY, Kind.SPECIES)]
    tokens = [
        replace(
            token, senses=(*(one for one in token.senses if one.kind in ("word", "choice", "input")), Sense("named"))
        )
        if any(one.start <= token.start and token.end <= one.end for one in names)
        else token
        for token in _lexicon().tokens(text.replace("\n", ";").replace("|", " "))
        if "\0" not in token.text
    ]
    # The verbs and nouns of any order, which only the patterns know, do not part a word from its value.
    idle = (
        covered_by(lowered(text), "filler", "harmless") if any(one.has("word", "choice") for one in tokens) else set()
    )
    tokens = [
        replace(one, senses=(Sense("filler"),))
        if not one.senses
        and {*range(one.start, one.end)} <= idle
        and not says(one.text.lower(), "comment", "question", "past")
        else one
        for one in tokens
    ]
    return sorted([*tokens, *whole], key=lambda token: token.start)


def literal(text: str) -> Value:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    if re.fullmatch(r"-?\d{1,18}(\.\d+)?(e-?\d{1,2})?", text.lower()):
        return number(text.lower())
    return text.strip("\"'")


def kinds_of(target: str) -> set[Any]:
    annotation = declared()[target][0].annotation
    return {annotation, *get_args(annotation)}


@cache
def declared() -> dict[str, tuple[FieldInfo, Wording]]:
    """What a figure lists is for the reader of figures."""
    models = {stage.name: stage.parameters for stage in study_stages()} | {"style": Style}
    return {
        f"{owner}.{name}": (field, wording)
        for owner, model in models.items()
        for name, field in model.model_fields.items()
        if (wording := wording_of(field)) and (wording.form or not wording.holds)
    }


@cache
def _lexicon() -> Lexicon:
    lexicon = Lexicon(common_words("words.yml", "settings.yml"))

    def add(phrases: str, kind: str, target: str, value: Any = None) -> None:
        for phrase in phrases.split("|"):
            lexicon.add([phrase.rstrip("?")], kind, Word(target, phrase.count("?"), value))

    for target, (_, wording) in declared().items():
        add(wording.words, "word", target)
        for value in sorted(one for one in kinds_of(target) if isinstance(one, str)):
            add(f"{value}??", "choice", target, value)
        for choice, phrases in wording.choices.items():
            add(phrases, "choice", target, choice)
    for stage in study_stages():
        lexicon.add(stage.words, "analysis")
        for given in stage.inputs:
            for phrase in filter(None, given.words.split("|")):
                is_short = " " not in phrase and (phrase.isascii() or len(phrase) <= 2)
                add(phrase + "?" * is_short, "input", stage.name, given.name)
    return lexicon
