"""What one user's earlier runs teach: fixes that worked, choices that they made, and how long stages take.

No parameter that changes a result is remembered, so the same request on the same files gives everybody one answer.
"""

import hashlib
from collections.abc import Iterable, Mapping
from statistics import median

from galaxy.agents.omap.run.state import Fix
from galaxy.agents.omap.store import Store
from galaxy.agents.omap.views import Lesson
from omap.core.messages import Language, Message, say
from omap.engine.manifest import Scalar
from omap.engine.plan import AnyStage
from omap.stages import get_stage

_TIMES_KEPT = 5

_LASTING = ("font", "font_size", "width_mm", "journal", "colors", "legend", "panel_letters", "tiff", "dpi")


class Learning:
    def __init__(self, store: Store, user_id: int) -> None:
        self._store = store
        self._user_id = user_id
        self._known = store.lessons_of(user_id)

    def fix_for(self, stage: str, code: str) -> Fix | None:
        return self._known.get(("fix", f"{stage}:{code}"))

    def note_fix(self, stage: str, code: str, fix: Fix) -> None:
        self._learn("fix", f"{stage}:{code}", fix)

    def seconds(self, stage: AnyStage) -> float:
        return median(self._known.get(("time", stage.name), [stage.cost.seconds]))

    def note_seconds(self, stage: str, seconds: float) -> None:
        self._learn("time", stage, [*self._known.get(("time", stage), []), seconds][-_TIMES_KEPT:])

    def prefix_for(self, species: str) -> str | None:
        return self._known.get(("choice", f"prefix:{species}"))

    def note_prefix(self, species: str, prefix: str) -> None:
        self._learn("choice", f"prefix:{species}", prefix)

    @property
    def style(self) -> dict[str, Scalar]:
        return self._known.get(("choice", "style:"), {})

    def note_style(self, appearance: Mapping[str, Scalar]) -> dict[str, Scalar]:
        """Gives those of the options that suit any study, and so are kept."""
        style = {name: value for key, value in appearance.items() if (name := key.rpartition(".")[2]) in _LASTING}
        if style:
            kept = {name: value for name, value in (self.style | style).items() if value is not None}
            self._learn("choice", "style:", kept)
        return style

    def source_among(self, offered: Iterable[int]) -> frozenset[int]:
        """The Datasets that the user chose when these same ones were offered, in this history or a copy."""
        return frozenset(self._known.get(("choice", _offer(offered)), {}).get("datasets", ()))

    def note_source(self, offered: Iterable[int], chosen: Iterable[int], label: str) -> None:
        self._learn("choice", _offer(offered), {"datasets": sorted(chosen), "label": label})

    def lessons(self, language: Language) -> list[Lesson]:
        return [
            Lesson.model_validate({"kind": kind, "text": self._word(kind, subject).text(language)})
            for kind, subject in sorted(self._known)
        ]

    def _word(self, kind: str, subject: str) -> Message:
        value = self._known[kind, subject]
        topic, _, detail = subject.partition(":")
        if kind == "time":
            return say("memory.time", stage=get_stage(topic).title, seconds=median(value), runs=len(value))
        if kind == "fix":
            return say("memory.fix", stage=get_stage(topic).title, fix=say(f"diagnosis.fix.{value}"))
        if topic == "style":
            return say("memory.style", style=[f"{name}={setting}" for name, setting in value.items()])
        if topic == "prefix":
            return say("memory.prefix", species=detail, prefix=value)
        return say("memory.source", files=value["label"])

    def _learn(self, kind: str, subject: str, value: object) -> None:
        self._known[kind, subject] = value
        self._store.learn(self._user_id, kind, subject, value)


def _offer(datasets: Iterable[int]) -> str:
    return "source:" + hashlib.sha256(repr(sorted(set(datasets))).encode()).hexdigest()
