"""The tokens of a message, and the settings that they have been bound to so far."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from galaxy.agents.omap.understand.cues import Kind, says
from galaxy.agents.omap.understand.mentions import COLLINEARITY, SYNTENY, Mention, Setting
from galaxy.agents.omap.understand.model import Intent, Value
from galaxy.agents.omap.understand.setting_words import Word, declared, tokens_of

GLUE = ("filler", "becomes", "as", "least", "most", "unit", "counter", "only", "quantity")
# A word may stand further from its value than glue reaches: "set the promoter length of the WRKY genes to 1500".
PASSED = (*GLUE, "analysis", "named", "thing", "word", "on", "between")
_FARTHEST = 10


class Binder:
    """Tokens are known by their places. Each rule takes those that it accounts for."""

    def __init__(self, text: str, named: Sequence[Mention], after: Intent | None) -> None:
        self.text, self.named, self.tokens = text, named, tokens_of(text, named)
        self.stages = [
            (place, one.name)
            for place, token in enumerate(self.tokens)
            for one in named
            if one.kind == Kind.STAGE and token.start <= one.start < token.end
            if one.name in (owners := {word.owner for word in token.all("word", "choice", "input")})
            or one.end > token.end
            or not owners
            or (token.has("analysis") and not token.has("choice"))
        ]
        # A family's synteny is found in the genome's collinearity, whose settings are spoken of as its own.
        self.stages += [(place, COLLINEARITY) for place, name in self.stages if name == SYNTENY]
        self.is_open = not self.stages or any(one.kind == Kind.FULL for one in named)
        tuned = after.parameters if after and not self.stages else {}
        self.tuned = [
            f"{stage}.{name}" for stage, own in tuned.items() for name in own if f"{stage}.{name}" in declared()
        ]
        self.stages = self.stages or [(0, name) for name in (after.stages if after and not after.full else ())]
        self.taken: set[int] = set()
        self.bound: list[tuple[set[int], Setting]] = []

    def mentions(self) -> Iterator[Mention]:
        settings = [(max(places), setting) for places, setting in self.bound]
        for is_taken, run in groupby(range(len(self.tokens)), self.taken.__contains__):
            places = list(run)
            start, end = self.tokens[places[0]].start, self.tokens[places[-1]].end
            # Part of a stage's phrase is not torn from the rest of it.
            start = min(
                [start, *(one.start for one in self.named if one.kind == Kind.STAGE and one.start < start < one.end)]
            )
            if is_taken:
                own = tuple(setting for place, setting in settings if place in places)
                owner = next((one.owner for own, one in self.bound if own & {*places}), "")
                yield Mention(start, end, Kind.SETTING, self.text[start:end], owner, settings=own)

    def bind(self, target: str, value: Value, *places: int, is_limit: bool = False, is_step: bool = False) -> None:
        between = {one for one in range(min(places), max(places)) if self.has(one, *GLUE, "on")}
        # The "is" that opens a sentence asks something.
        opens = min(places) == 1 or self.has(min(places) - 2, "stop")
        if self.has(min(places) - 1, "as") and not (
            opens and self.tokens[min(places) - 1].text.lower() in ("is", "are")
        ):
            between.add(min(places) - 1)
        self.taken |= {*places, *between}
        is_stated = any(self.has(one, "copula") for one in between)
        self.bound.append(({*places}, Setting(target, value, is_limit, is_stated, is_step)))

    def has(self, place: int, *kinds: str) -> bool:
        return 0 <= place < len(self.tokens) and self.tokens[place].has(*kinds)

    def free(self, *kinds: str) -> Iterator[int]:
        return (place for place in range(len(self.tokens)) if place not in self.taken and self.has(place, *kinds))

    def walk(self, place: int, step: int, passed: Sequence[str]) -> Iterator[int]:
        """The places on one side, as far as the first token that is of none of these kinds."""
        for other in range(place + step, place + step * _FARTHEST, step):
            if not 0 <= other < len(self.tokens):
                return
            yield other
            if not self.has(other, *passed):
                return

    def beside(self, place: int, kind: str, passed: Sequence[str] = PASSED) -> list[int]:
        near = (other for step in (-1, 1) for other in self.walk(place, step, passed) if self.has(other, kind))
        return sorted(near, key=lambda other: abs(other - place))

    def meant(self, place: int, kind: str) -> list[Word]:
        """Words that several stages claim go to the one that is named nearest, or that has another setting here."""
        words: list[Word] = self.tokens[place].all(kind)
        nearest = [name for _, name in sorted(self.stages, key=lambda stage: abs(stage[0] - place))]
        nearest += [setting.owner for _, setting in self.bound]
        owner = next((name for name in nearest if any(word.owner == name and word.weakness < 2 for word in words)), "")
        strong = [word for word in words if not word.weakness and (self.is_open or word.owner in ("style", "prepare"))]
        owner = owner or next((word.owner for word in strong), "")
        return [word for word in words if word.owner == owner and word.weakness < 2]

    def refusal(self, place: int) -> int | None:
        """Of 不要聚类 and 聚类关掉. In 取对数不要聚类 it belongs to what follows."""
        if place > 1 and self.has(place - 1, "and") and self.tokens[place - 1].text != "but":
            # The "without" of "without clustering and scaling" serves both.
            values = [one.value for places, one in self.bound if place - 2 in places]
            if values and values[0] in (False, "none") and not self.has(place + 1, "on"):
                return place - 2
        passed = ("filler", "becomes", "on", "named", "thing", "and", "quantity", "as")
        before = list(self.walk(place, -1, passed))
        # "Don't change the bootstraps" does not do without them.
        before = [] if any(says(self.tokens[one].text.lower(), "alters") for one in before[:-1]) else before[-1:]
        # 取消热图的聚类 reaches across the analysis, where 不做热图 refuses it.
        if self.has(place - 1, "filler") and not self.has(place, "analysis"):
            farther = list(self.walk(place, -1, (*passed, "analysis")))[-1:]
            before += [one for one in farther if says(self.tokens[one].text, "cancel")]
        after = [one for one in self.walk(place, 1, ("filler", "becomes")) if self.has(one, "off")]
        after = [
            one for one in after if all(self.has(rest, "filler", "stop") for rest in self.walk(one, 1, ["filler"]))
        ]
        return next((one for one in (*before, *after) if self.has(one, "off", "instead")), None)
