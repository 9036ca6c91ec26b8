"""Measures the search of the knowledge base on labelled questions.

    python scripts/accuracy_knowledge.py test/knowledge/questions/*.tsv

A row has a question and the keys of the passages that answer it, with `_` for a space, or `-` where none does.
A question that the intent parser takes for something else finds nothing.
"""

import argparse
from functools import cache
from pathlib import Path
from typing import NamedTuple

from galaxy.agents.omap.answer.accounts import stage_words
from galaxy.agents.omap.intent import parse_intent_from_query
from omap.knowledge.base import THRESHOLDS, Thresholds, look_up


class Trial(NamedTuple):
    question: str
    wanted: set[str]
    # The first three.
    found: list[str]

    def is_right(self, *, within: int = 3) -> bool:
        return bool(self.wanted.intersection(self.found[:within])) if self.wanted else not self.found

    @property
    def is_misled(self) -> bool:
        return bool(self.found) and not self.is_right()


def trials(path: Path, thresholds: Thresholds = THRESHOLDS) -> list[Trial]:
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    return [
        Trial(question, {key.replace("_", " ") for key in keys.split()} - {"-"}, found_for(question, thresholds))
        for question, keys in rows
    ]


def found_for(question: str, thresholds: Thresholds = THRESHOLDS) -> list[str]:
    """As the assistant asks it, in a history with no study whose tables could answer."""
    action = action_of(question)
    is_asked = action in ("question", "other", "results")
    hits = look_up(question, in_doubt=action == "other", analyses=stage_words(), thresholds=thresholds)
    return [hit.passage.key for hit in hits[:3] if is_asked]


@cache
def action_of(question: str) -> str:
    return parse_intent_from_query(question).action


def sweep(paths: list[Path]) -> None:
    """Only the first passage is shown as the answer, so only it counts."""
    for name in Thresholds._fields:
        for value in (0.5, 0.6, 0.7, 0.8, 0.9, 1.0):
            tried = [one for path in paths for one in trials(path, THRESHOLDS._replace(**{name: value}))]
            right = sum(bool(one.found) and one.is_right(within=1) for one in tried)
            wrong = sum(bool(one.found) and not one.is_right(within=1) for one in tried)
            print(f"{name} {value}: {right} of {sum(bool(one.wanted) for one in tried)} answered, {wrong} wrong texts")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the knowledge search on labelled questions.")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--sweep", action="store_true", help="vary each threshold, with the others as they are")
    arguments = parser.parse_args()
    if arguments.sweep:
        sweep(arguments.files)
        return
    for path in arguments.files:
        tried = trials(path)
        for trial in tried:
            if not trial.is_right():
                print(f"  {trial.question!r}: {trial.found}, not {sorted(trial.wanted)}")
        answerable, others = [each for each in tried if each.wanted], [each for each in tried if not each.wanted]
        print(
            f"{path.name}: of {len(answerable)} questions,"
            f" {sum(each.is_right() for each in answerable)} in the top three,"
            f" {sum(each.is_right(within=1) for each in answerable)} first,"
            f" and {sum(each.is_misled for each in answerable)} got only others;"
            f" of {len(others)} with no answer, {sum(each.is_right() for each in others)} got none"
        )


if __name__ == "__main__":
    main()
