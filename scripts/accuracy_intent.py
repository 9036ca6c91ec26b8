"""Measures the intent parser on labelled sentences.

    python scripts/accuracy_intent.py test/assistant/understand/sentences/*.tsv

A row has a sentence, its action, and optionally other fields of the intent as a YAML mapping without its braces.
A sentence is right if all that its row states is right. For a run, the stages and the family always count.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from galaxy.agents.omap.intent import parse_intent_from_query

STARTS_JOBS = ("run", "retry")


class Trial(NamedTuple):
    sentence: str
    label: dict[str, Any]
    # The fields that differ from the label, as they were parsed.
    misread: dict[str, Any]

    @property
    def started_by_mistake(self) -> bool:
        return self.misread.get("action") in STARTS_JOBS and self.label["action"] not in STARTS_JOBS

    @property
    def is_missed_run(self) -> bool:
        return "action" in self.misread and self.label["action"] == "run"


def trials(path: Path) -> Iterator[Trial]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            sentence, action, *fields = line.split("\t")
            label = {"action": action, **yaml.safe_load(f"{{{''.join(fields)}}}")}
            if action == "run":
                label = {"family": None, "full": False} | ({} if label.get("full") else {"stages": []}) | label
            intent = parse_intent_from_query(sentence.replace("\\n", "\n")).model_dump()
            yield Trial(sentence, label, {name: intent[name] for name, value in label.items() if intent[name] != value})


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the intent parser on labelled sentences.")
    parser.add_argument("files", nargs="+", type=Path)
    for path in parser.parse_args().files:
        tried = list(trials(path))
        for sentence, label, misread in tried:
            if misread:
                print(f"  {sentence!r}: {misread}, not { {name: label[name] for name in misread} }")
        right = sum(not trial.misread for trial in tried)
        print(
            f"{path.name}: {right} of {len(tried)} right ({right / len(tried):.1%}),"
            f" {sum(trial.started_by_mistake for trial in tried)} started by mistake,"
            f" {sum(trial.is_missed_run for trial in tried)} runs missed"
        )


if __name__ == "__main__":
    main()
