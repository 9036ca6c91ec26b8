"""Answers on the files that the stages take: their form, whether one is taken, and which are needed."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from galaxy.agents.omap.answer.file_questions import left_by
from galaxy.agents.omap.conversation import Turn
from galaxy.agents.omap.understand.cues import Kind, cue, says
from galaxy.agents.omap.understand.mentions import COLLINEARITY, IDENTIFY, SYNTENY, mentions_in
from galaxy.agents.omap.understand.pages import plain
from omap.core.messages import Message, has_message, say
from omap.engine.declaration import Input
from omap.engine.plan import AnyStage
from omap.knowledge.base import look_up
from omap.knowledge.forms import denies, form_of
from omap.knowledge.programs import programs_in, programs_of
from omap.knowledge.terms import is_content, is_name, terms_of
from omap.stages import get_stage, study_stages

_OF_ANY_INPUT = "own data file table figure input add build draw output instead search 画 表 表格 做好 跑出"


class _Taken(NamedTuple):
    stage: AnyStage
    given: Input

    @property
    def label(self) -> Message:
        return say(f"{self.stage.name}.input.{self.given.name}")

    @property
    def help(self) -> Message | None:
        return say(code) if has_message(code := f"{self.label.code}.help") else None

    @property
    def names(self) -> list[str]:
        return [*self.given.words.split("|"), self.label.zh.lower(), self.label.en.lower()]

    def how_to_give(self) -> list[Message]:
        words = self.given.words.split("|")
        return [
            say("knowledge.answer.input", input=self.label, stage=self.stage.title, help=self.help or ""),
            say("knowledge.answer.input_use", word=words[0], chinese=words[-1]),
        ]


def its_format(turn: Turn) -> list[Message]:
    text = plain(turn.query)
    if not says(text, "asks_format") or says(text, "of_an_output"):
        return []
    named = list(_inputs_in(text))
    if not named and turn.past and not (turn.intent.stages or left_by(text, "asks_format", "around_a_format")):
        # "What format should it be?" is of the file that the last answer asked for.
        named = list(_inputs_in(turn.past[-1].response.lower()[:600]))
    if not named:
        return []
    word, taken = max(named, key=lambda one: (len(one[0]), one[1].stage.name in turn.intent.stages))
    titles = (f"{hit.passage.title.zh} {hit.passage.title.en}".lower() for hit in look_up(turn.query)[:1])
    if taken.stage.name == "prepare" or not taken.help or any(word in title for title in titles):
        return []
    return taken.how_to_give()


def whether_taken(turn: Turn) -> list[Message]:
    """A question such as "Can I upload my PlantCARE result?" is answered by an input that has all of its words."""
    taken = _brought(turn.query)
    return [say("knowledge.answer.input_yes"), *taken.how_to_give()] if taken else []


def inputs_needed(turn: Turn) -> list[Message]:
    """Of the stage that is named, or that the message before named."""
    rest, is_asked = cue("asks_for_inputs").subn(" ", plain(turn.query))
    if not is_asked:
        return []
    before = turn.past[-1].query if turn.past and not any(map(is_content, terms_of(rest))) else ""
    if taken := _brought(before):
        return taken.how_to_give()
    named = [one.name for one in mentions_in(before or turn.query) if one.kind == Kind.STAGE]
    if len({*named}) != 1 or named[0] in ("prepare", IDENTIFY, "report"):
        return []
    stage = get_stage(named[0])
    if stage.name in (SYNTENY, COLLINEARITY):
        return [say("knowledge.answer.for_synteny")]
    own = [_Taken(stage, given) for given in stage.inputs]
    needed = [one for one in own if one.given.required]
    needs = [*(say(one.title) for one in stage.requires), *(one.label for one in needed)]
    told = [say(f"knowledge.answer.{'stage_needs' if needs else 'needs_no_file'}", stage=stage.title, needs=needs)]
    told += [one.help for one in needed if one.help]
    optional = [one.label for one in own if one not in needed]
    return told + [say("knowledge.answer.also_takes", inputs=optional)] * bool(optional)


def _brought(question: str) -> _Taken | None:
    text = plain(question)
    # What is only to be "used" may be a result of ours, unless another program made it.
    is_brought = says(text, "brings_a_file") or (says(text, "uses_a_file") and programs_in(text))
    if form_of(question) != "may" or denies(question) or not is_brought:
        return None
    terms = terms_of(re.sub(cue("brings_a_file").pattern, " ", question, flags=re.IGNORECASE))
    asked = {term for term in terms if is_content(term) or is_name(term)} - _terms([_OF_ANY_INPUT])
    fitting = []
    for taken, described in described_inputs():
        named = max(
            len(one) * (one <= {*terms}) for one in (_terms([name]) - _terms([_OF_ANY_INPUT]) for name in taken.names)
        )
        if asked and asked <= described and (named or taken.given.required or programs_in(question)):
            fitting.append(((named, taken.given.required), taken))
    return max(fitting, key=lambda one: one[0])[1] if fitting else None


@cache
def described_inputs() -> list[tuple[_Taken, set[str]]]:
    """Each input with the terms of all that is said of it and of its stage."""
    found = []
    for taken in _named_inputs():
        if (told := taken.help) and taken.stage.name != "prepare":
            stage = taken.stage
            # Another program's result is taken only where the help says so, or in a format that they all write.
            makers = programs_of(stage.name) if "newick" in taken.names else []
            said = [*taken.names, told.zh, told.en, stage.title.zh, stage.title.en, *stage.words, *makers]
            found.append((taken, _terms(said)))
    return found


def _named_inputs() -> list[_Taken]:
    return [_Taken(stage, given) for stage in study_stages() for given in stage.inputs if given.words]


def _inputs_in(text: str) -> Iterator[tuple[str, _Taken]]:
    for taken in _named_inputs():
        for word in taken.names:
            if re.search(rf"(?<![a-z]){' ?'.join(map(re.escape, word.split()))}s?(?![a-z])", text):
                yield word, taken


def _terms(texts: Iterable[str]) -> set[str]:
    # The inputs' words are in lower case, and only GO is the ontology.
    return {*terms_of(" , ".join(texts).upper())}
