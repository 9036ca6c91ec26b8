"""Binds the declared words of parameters, inputs and the style to the values beside them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import log2
from typing import NamedTuple

from galaxy.agents.omap.understand.cues import Kind, cue, says
from galaxy.agents.omap.understand.mentions import COLLINEARITY, COMPARE, IDENTIFY, SYNTENY, Mention, Setting
from galaxy.agents.omap.understand.model import Intent, Value
from galaxy.agents.omap.understand.setting_words import ACTIVE, ANY, Word, declared, kinds_of, literal, tokens_of
from galaxy.agents.omap.understand.tokens import lowered
from omap.core.settings import limits_of
from omap.stages import study_stages

__all__ = ["ACTIVE", "settings_in"]

_LITERAL = re.compile(r"""(?<![a-z0-9_.])([a-z]{3,20}\.[a-z_0-9]{1,40}) ?= ?("[^"]*"|'[^']*'|[!-~]*[^\W一-鿿])""")
_ID = r"[a-z][a-z_.-]{0,20}\d[a-z0-9_.-]{0,30}(?<![.-])"
_ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_.+-"
_SIZES: dict[str, dict[str, float]] = {"bp": {"kb": 1000}, "kb": {"mb": 1000, "bp": 0.001}, "mm": {"cm": 10}}
_GLUE = ("filler", "becomes", "as", "least", "most", "unit", "counter", "only", "quantity")
# A word may stand further from its value than glue reaches: "set the promoter length of the WRKY genes to 1500".
_PASSED = (*_GLUE, "analysis", "named", "thing", "word", "on", "between")
_FARTHEST = 10
# The cost of a word in another clause than its number.
_APART = 30
_MOST_AMOUNTS, _MOST_WAYS = 8, 50


class _Offer(NamedTuple):
    """One reading of an amount."""

    cost: int
    # The place of the setting's word, or -1 if none stands beside it.
    word: int
    places: list[int]
    settings: list[Setting]

    def rivals(self, other: "_Offer") -> bool:
        return 0 <= self.word == other.word and self.settings[0].target == other.settings[0].target


def settings_in(text: str, named: Sequence[Mention], after: Intent | None) -> list[Mention]:
    """The stages of the order before are meant if the message names none."""
    lower = lowered(text)
    found = [
        Mention(*one.span(), Kind.SETTING, one[0], settings=(Setting(one[1], literal(text[slice(*one.span(2))])),))
        for one in _LITERAL.finditer(lower)
    ]
    is_of_a_report = "report" in (*(one.name for one in named), *(after.stages if after else ()))
    for language, name in (("en", "english_report"), ("zh", "chinese_report")) if is_of_a_report else ():
        setting = Setting("report_language", language)
        found += [Mention(*one.span(), Kind.SETTING, one[0], settings=(setting,)) for one in cue(name).finditer(lower)]
    return [*found, *_Binder(text, [*named, *found], after).mentions()]


class _Binder:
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
        for rule in (
            self._files,
            self._defaults,
            self._choices,
            self._texts,
            self._numbers,
            self._switches,
            self._repeats,
        ):
            rule()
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

    def _bind(self, target: str, value: Value, *places: int, is_limit: bool = False, is_step: bool = False) -> None:
        between = {one for one in range(min(places), max(places)) if self._is(one, *_GLUE, "on")}
        if self._is(min(places) - 1, "as"):
            between.add(min(places) - 1)
        self.taken |= {*places, *between}
        is_stated = any(self._is(one, "copula") for one in between)
        self.bound.append(({*places}, Setting(target, value, is_limit, is_stated, is_step)))

    def _is(self, place: int, *kinds: str) -> bool:
        return 0 <= place < len(self.tokens) and self.tokens[place].has(*kinds)

    def _free(self, *kinds: str) -> Iterator[int]:
        return (place for place in range(len(self.tokens)) if place not in self.taken and self._is(place, *kinds))

    def _walk(self, place: int, step: int, passed: Sequence[str]) -> Iterator[int]:
        """The places on one side, as far as the first token that is of none of these kinds."""
        for other in range(place + step, place + step * _FARTHEST, step):
            if not 0 <= other < len(self.tokens):
                return
            yield other
            if not self._is(other, *passed):
                return

    def _beside(self, place: int, kind: str, passed: Sequence[str] = _PASSED) -> list[int]:
        near = (other for step in (-1, 1) for other in self._walk(place, step, passed) if self._is(other, kind))
        return sorted(near, key=lambda other: abs(other - place))

    def _meant(self, place: int, kind: str) -> list[Word]:
        """Words that several stages claim go to the one that is named nearest, or that has another setting here."""
        words: list[Word] = self.tokens[place].all(kind)
        nearest = [name for _, name in sorted(self.stages, key=lambda stage: abs(stage[0] - place))]
        nearest += [setting.owner for _, setting in self.bound]
        owner = next((name for name in nearest if any(word.owner == name and word.weakness < 2 for word in words)), "")
        strong = [word for word in words if not word.weakness and (self.is_open or word.owner in ("style", "prepare"))]
        owner = owner or next((word.owner for word in strong), "")
        return [word for word in words if word.owner == owner and word.weakness < 2]

    def _refusal(self, place: int) -> int | None:
        """Of 不要聚类 and 聚类关掉. In 取对数不要聚类 it belongs to what follows."""
        passed = ("filler", "becomes", "on", "named", "thing", "and", "quantity", "as")
        before = list(self._walk(place, -1, passed))[-1:]
        # 取消热图的聚类 reaches across the analysis, where 不做热图 refuses it.
        if self._is(place - 1, "filler") and not self._is(place, "analysis"):
            farther = list(self._walk(place, -1, (*passed, "analysis")))[-1:]
            before += [one for one in farther if says(self.tokens[one].text, "cancel")]
        after = [one for one in self._walk(place, 1, ("filler", "becomes")) if self._is(one, "off")]
        after = [
            one for one in after if all(self._is(rest, "filler", "stop") for rest in self._walk(one, 1, ["filler"]))
        ]
        return next((one for one in (*before, *after) if self._is(one, "off", "instead")), None)

    def _files(self) -> None:
        for place in [] if COMPARE in dict(self.stages).values() else self._free("input"):
            words: list[Word] = self.tokens[place].all("input")
            word = next((one for one in words if one.owner in dict(self.stages).values()), words[0])
            sides = [self._walk(place, step, (*_GLUE, "own", "file")) for step in (-1, 1)]
            files = [one for side in sides for one in side if self._is(one, "dataset") and one not in self.taken]
            own = self._beside(place, "own", (*_GLUE, "file"))
            nouns = [one for one in (place + 1,) if self._is(one, "file")]
            if files:
                self._bind(f"input.{word.value}", self.tokens[files[0]].one("dataset"), place, files[0], *nouns, *own)
            elif not self._is(place, "word", "choice") and self._refusal(place) is None and word.owner != "prepare":
                is_used = any(self._is(one, "becomes", "on") for one in self._walk(place, -1, (*_GLUE, "own")))
                is_used = (is_used and bool(nouns or not word.weakness)) or any(one < place for one in own)
                if is_used:
                    self._bind(f"input.{word.value}", ANY, place, *nouns, *own)

    def _defaults(self) -> None:
        is_asked = any(token.has("becomes", "reset") for token in self.tokens)
        if not is_asked or any(token.has("number") for token in self.tokens):
            return
        marks = list(self._free("default", "reset"))
        for mark in marks:
            for place in self._beside(mark, "word", (*_PASSED, "default", "reset"))[:1]:
                is_counted = self._is(place - 1, "quantity") or self._is(place + 1, "quantity")
                words, typed = self._meant(place, "word"), self.tokens[place].text.lower().removesuffix("s")
                stage = next((one for one in study_stages() if words and one.name == words[0].owner), None)
                is_whole = stage and not is_counted and (typed == stage.name or typed in stage.title.zh)
                own = [one for one in declared() if stage and one.startswith(f"{stage.name}.")]
                targets = own if is_whole else [word.target for word in words]
                for target in targets if place not in self.taken else ():
                    if not target.startswith(("style.", "prepare.")):
                        self._bind(target, declared()[target][0].default, place, *marks)
        named = {name for _, name in self.stages} - {IDENTIFY} if not self.is_open else set()
        for mark in self._free("defaults") if len(named) == 1 else ():
            # Corrections of subfamilies are no setting to a user.
            for target, (field, _) in declared().items():
                if target.partition(".")[0] in named and not target.endswith(".assign"):
                    self._bind(target, field.default, mark)

    def _choices(self) -> None:
        refused = []
        for place in self._free("choice"):
            if self._is_listed(place):
                continue
            words = self._beside(place, "word", (*_PASSED, "choice", "off", "and"))
            pairs = [
                (choice, [other])
                for other in words
                for choice in self.tokens[place].all("choice")
                if any(word.target == choice.target for word in self._meant(other, "word") or self._any(other, choice))
            ]
            for choice, own in (pairs or [(one, []) for one in self._meant(place, "choice")])[:1]:
                if (off := self._refusal(place)) is None:
                    self._bind(choice.target, choice.value, place, *own)
                else:
                    refused.append((choice, place, off))
        for choice, place, off in refused:
            kinds = kinds_of(choice.target)
            if choice.target in (setting.target for _, setting in self.bound):
                self.taken |= {*range(min(place, off), max(place, off) + 1)}
            elif bool in kinds or ("none" in kinds and choice.target.endswith("transform")):
                self._bind(choice.target, not choice.value if bool in kinds else "none", place, off)

    def _is_listed(self, place: int) -> bool:
        """In 进化树和保守结构域 the last words are another thing to make, and no value."""
        is_weak = all(one.weakness for one in self.tokens[place].all("choice"))
        is_used = any(self._is(one, "becomes", "only") for one in self._walk(place, -1, _GLUE))
        is_joined = any(self._is(place + step, "and") and self._is(place + 2 * step, "analysis") for step in (-1, 1))
        return is_weak and is_joined and not is_used and says(self.tokens[place].text.lower(), "a_domain")

    def _any(self, place: int, choice: Word) -> list[Word]:
        """A setting's word and a word that is only of its values leave no doubt, whatever stage is named."""
        return self.tokens[place].all("word") if choice.weakness == 2 else []

    def _texts(self) -> None:
        lower = lowered(self.text)
        for place in sorted(self._free("word"), key=lambda place: not self._is(place - 1, "as", "filler")):
            word = next((word for word in self._meant(place, "word") if str in kinds_of(word.target)), None)
            if not word or place in self.taken:
                continue
            form = re.compile(f"(?:{declared()[word.target][1].form or _ID})(?![a-z0-9])")
            # "Root the SPL tree on AtSPL7".
            objects = ("analysis", "named") * self._is(place + 1, "filler") * (not declared()[word.target][1].form)
            before, after = (
                list(self._walk(place, -1, (*_GLUE, "on"))),
                list(self._walk(place, 1, (*_GLUE, "on", *objects))),
            )
            is_said_of = any(self._is(one, "as") for one in before[:-1]) and before[-1] not in self.taken
            for other in [*before[-1:] * is_said_of, *after[-1:]]:
                token = self.tokens[other]
                # An id is cut at its hyphens, so the token before the word may be only the end of it.
                start = len(lower[: token.start].rstrip(_ID_LETTERS)) if other < place else token.start
                found = form.match(lower, start)
                is_word = token.has("off", "on", "and", "analysis", "thing", *_GLUE) and not token.has("named")
                if (found or token.has("group")) and not is_word:
                    end = found.end() if found and not token.has("group") else token.end
                    typed = token.one("group") or self.text[start:end]
                    places = [at for at, one in enumerate(self.tokens) if start <= one.start < end]
                    value = re.sub(r" ?(?:[,、和]|\band\b) ?", ", " if typed.startswith("#") else ",", typed)
                    self._bind(word.target, value, place, *places)
                    break

    def _numbers(self) -> None:
        amounts = [self._amount(place) for place in self._free("number") if not self._is_second(place)]
        offers = [list(self._offers(places)) for places in amounts[:_MOST_AMOUNTS]]
        for _, word, places, settings in _cheapest(offers):
            sign, own = self._sign(places[0]), [*places, *[word] * (word >= 0)]
            for one in settings:
                step = sign * one.value if isinstance(one.value, int | float) and one.owner != "style" else 0
                self._bind(one.target, step or one.value, *own, is_limit=one.is_limit, is_step=bool(step))

    def _sign(self, place: int) -> int:
        """Of the step in 缩短 500 bp and "5 more motifs"; 0 for a value."""
        lower, last = lowered(self.text), self.tokens[self._amount(place)[-1]]
        before, after = lower[: self.tokens[place].start], lower[last.end :].lstrip()
        ways = ((1, "raised_by", "so_many_more"), (-1, "lowered_by", "so_many_fewer"))
        return next((sign for sign, verb, more in ways if says(before, verb) or cue(more).match(after)), 0)

    def _is_second(self, place: int) -> bool:
        return any(
            place in self._amount(first)[1:] for first in range(max(place - 4, 0), place) if self._is(first, "number")
        )

    def _amount(self, place: int) -> list[int]:
        """A number with its unit, and with the other end of its range or the number that it replaces."""
        if not self._is(place, "number") or self.tokens[place].text == "一":
            return [place]
        end = place + self._is(place + 1, "unit", "counter")
        link = self.tokens[end + 1] if self._is(end + 2, "number") else None
        is_between = link and link.has("and") and self._is(place - 1, "between")
        if link and (link.has("range", "instead", "becomes") or is_between):
            end += 2 + self._is(end + 3, "unit", "counter")
        return list(range(place, end + 1))

    def _offers(self, places: list[int]) -> Iterator[_Offer]:
        """Each word that the amount may be of, with how unlikely that is."""
        first, last = places[0], places[-1]
        if self._is(first - 1, "thing", "nth") or self.tokens[first].text in ("一", "one"):
            return
        cues = [one for at, step in ((first, -1), (last, 1)) for one in self._walk(at, step, _GLUE)]
        cues = [one for one in cues if self._is(one, "least", "most", "between") and one not in self.taken]
        nouns = [one for one in (last + 1,) if self._is(one, "thing")]
        sides = [(0, self._walk(first, -1, _PASSED)), (1, self._walk(last, 1, (*_GLUE, "thing")))]
        beside = [(cost + abs(at - (last if cost else first)) * 2, at) for cost, side in sides for at in side]
        near = [
            (cost, at, self._meant(at, "word")) for cost, at in beside if self._is(at, "word") and at not in self.taken
        ]
        typed, unit = self.tokens[first].text.lower(), any(self._is(one, "unit") for one in places)
        # 3 号 is a dataset or a chromosome sooner than a font's size.
        unit &= self.tokens[last].text != "号"
        is_last = all(self._is(one, "stop", *_GLUE, "again") for one in self._walk(last, 1, _GLUE))
        is_set = is_last and any(self._is(one, "becomes", "seek") for one in self._walk(first, -1, _GLUE))
        is_set |= (
            is_last and self._is(first - 1, "stop") and any(one.has("becomes", "seek") for one in self.tokens[:first])
        )
        # "And 20 for WRKY".
        rest = [
            one for one in range(len(self.tokens)) if one not in places and not self._is(one, "filler", "stop", "and")
        ]
        is_set |= len(self.tuned) == len(rest) == 1 and rest[0] > last + 1 and self._is(rest[0], "named")
        if unit or is_set or "e-" in typed:
            earlier = [at for at in self._free("word") if at < first and is_set]
            near += [(_APART, at, self._meant(at, "word")) for at in earlier[-1:]]
            near += [(_APART + 1, -1, words) for words in self._unspoken(first, by_unit=unit)]
        for cost, at, words in near:
            words = [word for word in words if {int, float} & kinds_of(word.target)]
            words = [word for word in words if not nouns or word.target.endswith("genes")]
            # "Motif 3" is a motif.
            if (
                at == first - 1 == last - 1
                and self._is(at, "analysis")
                and any(word.target.endswith(".count") for word in words)
            ):
                continue
            before = [at - 1] * (0 < at < first and self._is(at - 1, "least", "most") and at - 1 not in self.taken)
            if settings := self._settings(words, places, [*before, *cues]):
                is_fold = self.tokens[last].one("unit") == "fold" or (at >= 0 and self._is(at, "fold"))
                if is_fold and float(settings[0].value or 0) >= 1:
                    settings = [replace(one, value=round(log2(float(one.value or 1)), 3)) for one in settings]
                yield _Offer(cost, at if cost < _APART else -1, [*places, *before, *cues, *nouns], settings)

    def _unspoken(self, place: int, *, by_unit: bool) -> Iterator[list[Word]]:
        """The settings that a number with no word may be of: one that has a unit, or a stage's only one."""
        owners = [name for _, name in sorted(self.stages, key=lambda stage: abs(stage[0] - place))]
        owners += [setting.owner for _, setting in self.bound]
        if len(self.tuned) == 1:
            yield [Word(self.tuned[0], 0)]
        is_tiny = "e-" in self.tokens[place].text.lower()
        for owner in [*owners, *(["style"] if by_unit else ["identify"] if is_tiny and self.is_open else [])]:
            own = [one for one in declared() if one.startswith(f"{owner}.") and {int, float} & kinds_of(one)]
            own = [one for one in own if bool(declared()[one][1].unit) or not by_unit if not one.endswith(".seed")]
            if by_unit or len(own) == 1:
                yield [Word(one, 0) for one in own]

    def _settings(self, words: list[Word], places: list[int], cues: list[int]) -> list[Setting]:
        numbers = [self.tokens[one].one("number") for one in places if self._is(one, "number")]
        # In "minimum width 10 and maximum 60" the one word serves both ends.
        if len(words) == 1 and cues and self.tokens[cues[-1]].text.lower() in ("min", "minimum", "max", "maximum"):
            end = ".min_" if self._is(cues[-1], "least") else ".max_"
            other = re.sub(r"\.m(?:in|ax)_", end, words[0].target)
            words = [Word(other, 0)] if other in declared() else words
        unit = next((self.tokens[one].one("unit") for one in places[::-1] if self._is(one, "unit")), "")
        sizes = {
            word.target: {own: 1, "": 1, **_SIZES.get(own, {})}.get(unit)
            for word in words
            for own in [declared()[word.target][1].unit]
        }
        targets = [target for target, size in sizes.items() if size]
        ends = {
            end: [one for one in targets if f".{start}_" in one] for end, start in (("least", "min"), ("most", "max"))
        }
        if all(ends.values()) and numbers[1:]:
            targets = [*ends["least"], *ends["most"]]
        elif all(ends.values()):
            targets = next((ends[end] for one in cues[::-1] for end in ends if self._is(one, end)), [])
        elif numbers[1:]:
            # "8 instead of 10", and "from 10 to 8".
            is_change = self.tokens[places[0] - 1].text.lower() in ("from", "从", "由")
            is_change |= any(self._is(one, "becomes") and not self._is(one, "range") for one in places)
            numbers = numbers[:1] if any(self._is(one, "instead") for one in places) else numbers[1:] * is_change
        is_limit = any(self._is(one, "least", "most") for one in cues)
        return [
            Setting(target, amount if sizes[target] == 1 else round(min(amount * sizes[target], 10**9)), is_limit)
            for target, amount in zip(targets, numbers, strict=False)
        ]

    def _switches(self) -> None:
        for place in self._free("word"):
            for word in self._meant(place, "word")[:1]:
                kinds, off = kinds_of(word.target), self._refusal(place)
                on = self._beside(place, "on", _GLUE)[:1]
                if word.target in (setting.target for _, setting in self.bound):
                    continue
                if off is not None:
                    least = limits_of(declared()[word.target][0]).get("ge")
                    values = [False] * (bool in kinds) + [one for one in ("none", "no") if one in kinds]
                    for value in [*values, *[0] * (int in kinds and least == 0)][:1]:
                        species = [one for one in range(off, place) if self._is(one, "named", "and")]
                        self._bind(word.target, value, place, off, *species)
                elif bool in kinds or "yes" in kinds:
                    self._bind(word.target, bool in kinds or "yes", place, *on)

    def _repeats(self) -> None:
        """A setting may be called by two of its words: "a TPM cutoff", "the start codon as the anchor"."""
        counts = [max(places) for places, one in self.bound if type(one.value) in (int, float)]
        for place in self._free("number") if len(counts) == 1 else ():
            # The value that it replaces: "12 motifs instead of 10".
            end = place + self._is(place + 1, "unit", "counter")
            is_last = end + 1 == len(self.tokens) or self._is(end + 1, "stop")
            if place > counts[0] and is_last and self._is(place - 1, "instead", "off"):
                self.taken |= {*range(counts[0], end + 1)} if place - counts[0] <= 4 else set()
        for place in self._free("word", "choice"):
            for _, setting in self.bound:
                words: list[Word] = self.tokens[place].all("word", "choice")
                is_same = any(word.target == setting.target and word.value in (None, setting.value) for word in words)
                if is_same and self._refusal(place) is None and not self._is(place, "analysis"):
                    self.taken.add(place)


def _cheapest(offers: list[list[_Offer]]) -> list[_Offer]:
    """An offer for as many amounts as can have one, with no word serving one setting twice."""
    ways: list[list[_Offer]] = [[]]
    for own in offers:
        ways += [[*way, offer] for way in ways for offer in own if not any(map(offer.rivals, way))]
        ways = sorted(ways, key=lambda way: (-len(way), sum(offer.cost for offer in way)))[:_MOST_WAYS]
    return ways[0]
