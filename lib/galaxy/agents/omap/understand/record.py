"""Reads the questions on a study that no table answers, such as its unit of expression or why a table is empty."""

import re
from functools import cache
from typing import Literal, NamedTuple, get_args

from galaxy.agents.omap.understand.cues import Kind, covered_by, says
from galaxy.agents.omap.understand.mentions import mentions_in
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.spelling import normalised
from omap.stages import study_stages

# The first that accounts for the whole message counts.
Subject = Literal[
    "unit",
    "genome",
    "origin",
    "likeness",
    "replicates",
    "steadiness",
    "naming",
    "rate",
    "evidence",
    "doubts",
    "highlights",
    "choice",
    "all_changed",
    "why_empty",
    "empty_tables",
    "purpose",
    "kegg",
]

_OF_A_TABLE = ("why_empty", "purpose")
_ALSO_SAID = {"choice": "of_genes_to_pick", "all_changed": "of_changed_genes"}
_PLACED = (Kind.STAGE, Kind.FAMILY, Kind.SPECIES)


class RecordQuestion(NamedTuple):
    subject: Subject
    stages: list[str]
    # The stems of the tables that it names.
    tables: list[str]


def record_question(query: str) -> RecordQuestion | None:
    """None unless every word is placed."""
    text = plain(query).strip()
    mentions = [one for one in mentions_in(normalised(query)) if one.kind in _PLACED] if text else []
    skeleton = plain(query)
    for one in reversed(mentions):
        skeleton = skeleton[: one.start] + one.kind.value + skeleton[one.end :]
    for subject in get_args(Subject):
        cues = [f"asks_{subject}", *filter(None, [_ALSO_SAID.get(subject)])]
        if not all(says(text, name) or says(skeleton, name) for name in cues):
            continue
        tables = _tables_in(plain(query)) if subject in _OF_A_TABLE else {}
        spans = [*tables.values(), *((one.start, one.end) for one in mentions)]
        covered = covered_by(plain(query), "around_the_record", f"around_{subject}")
        covered.update(place for span in spans for place in range(*span))
        if all(place in covered or not letter.isalnum() for place, letter in enumerate(plain(query))):
            stages = dict.fromkeys(one.name for one in mentions if one.kind == Kind.STAGE)
            return RecordQuestion(subject, [*stages], [*tables])
    return None


def _tables_in(text: str) -> dict[str, tuple[int, int]]:
    """The one with the longest name, and its place."""
    found = [(stem, match.span()) for stem, name in table_names() if (match := name.search(text))]
    return dict(sorted(found, key=lambda one: one[1][0] - one[1][1])[:1])


@cache
def table_names() -> list[tuple[str, re.Pattern[str]]]:
    found = []
    for stage in study_stages():
        for table in stage.tables:
            title = stage.output_title(table.output)
            names = filter(None, [table.stem.replace("_", " "), title.zh, title.en, *table.words.split("|")])
            for name in names:
                spelt = "[ _]?".join(map(re.escape, name.lower().split()))
                found.append((table.stem, re.compile(rf"(?<![a-z])(?:[a-z0-9]+\.)*{spelt}s?(?![a-z])")))
    return found
