"""Measures the search of the knowledge base on labelled questions.

    python scripts/accuracy_knowledge.py test/knowledge/questions/*.tsv

A row has a question and the keys of the passages that answer it, with `_` for a space, or `-` where none does.
A question that the intent parser takes for something else finds nothing.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

from galaxy.agents.omap.answer.accounts import stage_words
from galaxy.agents.omap.intent import parse_intent_from_query
from omap.knowledge.base import look_up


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


def trials(path: Path) -> list[Trial]:
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    return [
        Trial(question, {key.replace("_", " ") for key in keys.split()} - {"-"}, found_for(question))
        for question, keys in rows
    ]


def found_for(question: str) -> list[str]:
    """As the assistant asks it, in a history with no study whose tables could answer."""
    action = parse_intent_from_query(question).action
    is_asked = action in ("question", "other", "results")
    hits = look_up(question, in_doubt=action == "other", analyses=stage_words()) if is_asked else []
    return [hit.passage.key for hit in hits[:3]]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the knowledge search on labelled questions.")
    parser.add_argument("files", nargs="+", type=Path)
    for path in parser.parse_args().files:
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
