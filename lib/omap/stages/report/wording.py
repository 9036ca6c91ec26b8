"""A stage's messages as a paper words them. The values are the stored message's, so no number is added.

A stage's `paper.yml` has an entry for a message's key, with a `zh` and an `en` template for any of these uses:

- `result`: its sentence in the results, methods or legends. An empty one leaves it out.
- `abstract`, and `meaning` for the discussion.
- `reason`: a clause about a candidate that it singles out, with the candidate as its subject.
- `case`: its clause where all messages of its kind share a sentence, whose `{cases}` lists them.

A template may use the message's fields, `{family}`, `{species}`, and `{all_FIELD}` for that field of all messages of
its kind. Lists get their "and". In English, a whole number under ten is spelled out, unless it has a format.
`{FIELD:#}` prints nothing, and gives its number to the words after it. Messages that differ only in a template's
first field are told as one.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any, Literal

from omap.core.data import read_yaml
from omap.core.ids import natural_key
from omap.core.messages import Language, Message, in_number, say
from omap.engine.manifest import Finding
from omap.stages.report import prose

Use = Literal["result", "abstract", "meaning", "reason", "case"]
# Of findings of one kind, such as the losses of introns, the text gives this many and leaves the rest to the table.
MOST_OF_A_KIND = 6


@cache
def paper_of(stage: str) -> dict[str, dict[Use, dict[Language, str]]]:
    path = files("omap") / "stages" / stage / "paper.yml"
    return read_yaml(path) if path.is_file() else {}


def _entry(message: Message) -> dict[Use, dict[Language, str]]:
    stage, _, key = message.code.partition(".")
    return paper_of(stage).get(key, {})


def by_kind(findings: Sequence[Finding]) -> list[list[Finding]]:
    """In the order of their stage's `paper.yml`, and then those that it lacks."""
    kinds: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings:
        stage, _, key = finding.message.code.partition(".")
        kinds.setdefault((stage, key), []).append(finding)
    stages = [stage for stage, _ in kinds]
    ranked = sorted(kinds, key=lambda kind: (stages.index(kind[0]), [*paper_of(kind[0]), kind[1]].index(kind[1])))
    return [kinds[kind] for kind in ranked]


@dataclass(frozen=True)
class Wording:
    language: Language
    family: str
    species: str
    # What the stages call that species.
    prefix: str
    names: Collection[str] = ()

    def sentence(self, message: Message) -> str:
        return prose.running(self.results([Finding(message=message, source="")]), self.language)

    def results(self, kind: Sequence[Finding]) -> list[str]:
        """A message that has no wording for a paper, or was stored without the values for it, keeps its own."""
        if (told := self.told(kind, "result")) is not None:
            return told
        own = (prose.whole(one.message.text(self.language), self.language, one.members) for one in kind)
        return [prose.typeset(prose.opened(text, self.language)) for text in own]

    def told(self, kind: Sequence[Finding], use: Use) -> list[str] | None:
        entry = _entry(kind[0].message)
        if use not in entry:
            return None
        template = entry[use][self.language]
        try:
            each = [self._values(one.message, use, one.members) for one in kind]
            shared = {f"all_{name}": list(dict.fromkeys(str(one[name]) for one in each)) for name in each[0]}
            if "{cases}" in template:
                shared["cases"] = self._merged(entry["case"][self.language], each)
            each = each[:1] if re.search("{(cases|all_)", template) else each
            texts = self._merged(template, [values | shared for values in each])
        except KeyError:
            return None
        # A name, such as miR156, keeps its small letter.
        opening = re.match(r"{(\w+)", template)
        if use != "reason" and opening and not isinstance(kind[0].message.values.get(opening[1]), str):
            is_list = isinstance(kind[0].message.parts.get(opening[1]), list)
            texts = [text if is_list else prose.opened(text[:1].upper() + text[1:], self.language) for text in texts]
        return [prose.typeset(text) for text in texts if text]

    def _values(self, message: Message, use: Use, members: Sequence[str] = ()) -> dict[str, Any]:
        values: dict[str, Any] = {"family": self.family, "species": self.species, **message.values}
        if values["species"] == self.prefix:
            values["species"] = self.species
        for name, part in message.parts.items():
            if isinstance(part, Message):
                values[name] = self._part(part, use)
                continue
            items = [self._part(item, use) if isinstance(item, Message) else item for item in part]
            if "…" in items and {*items[:-1]} < {*members} and len(members) <= prose.MOST_NAMED:
                items = list(members)
            if self.language == "zh" and any(isinstance(item, Message) for item in part) and "…" not in items:
                # These are clauses, which 和 cannot join.
                items = ["、".join(items)]
            values[name] = sorted(items, key=natural_key) if all(item in self.names for item in items) else items
        return values

    def _part(self, message: Message, use: Use) -> str:
        entry = _entry(message)
        if templates := entry.get(use if use == "meaning" else "result") or entry.get("result"):
            return self._filled(templates[self.language], self._values(message, use))
        return message.text(self.language)

    def _merged(self, template: str, each: Sequence[dict[str, Any]]) -> list[str]:
        first = next(iter(re.findall(r"{(\w+)", template)), "")
        if not all(isinstance(values.get(first), str) for values in each):
            return [self._filled(template, values) for values in each]
        alike: dict[str, list[dict[str, Any]]] = {}
        for values in each:
            alike.setdefault(self._filled(template, values | {first: ""}), []).append(values)
        return [self._filled(template, own[0] | {first: [one[first] for one in own]}) for own in alike.values()]

    def _filled(self, template: str, values: Mapping[str, Any]) -> str:
        return "".join(self._pieces(template, values))

    def _pieces(self, template: str, values: Mapping[str, Any]) -> Iterator[str]:
        counts = {name: len(value) if isinstance(value, list) else value for name, value in values.items()}
        numerals = say("report.numerals").en.lower().split()
        for words, name, form, _ in Formatter().parse(in_number(template, counts)):
            yield words
            value = values[name] if name and form != "#" else ""
            if isinstance(value, list):
                # Chinese cases that follow a word, and no colon or comma, are its objects.
                are_clauses = name == "cases" and not (self.language == "zh" and words.endswith(" "))
                yield prose.clauses(value, self.language) if are_clauses else prose.listed(value, self.language)
            elif isinstance(value, int) and value < 10 and not form and self.language == "en":
                yield numerals[value]
            elif value != "":
                yield format(value, form or "")
