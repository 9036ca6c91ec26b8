"""The options of the promoters' figures."""

from typing import Literal

from omap.core.errors import InputError
from omap.core.messages import Message, say
from omap.core.settings import setting
from omap.plot.colors import listed
from omap.plot.style import LEGEND, MEMBERS, ORDER, Names, Options, members_of
from omap.stages.promoter.result import CATEGORY_WORDS, Promoters, Tally


class ElementOptions(Options):
    takes = MEMBERS | ORDER | LEGEND

    classes: str = setting(
        "",
        "element class|element classes|element category|元件类别|元件类型|类元件",
        choices={name: f"{name}|{words}" for name, words in CATEGORY_WORDS.items()},
        holds="groups",
        max_length=2000,
    )
    elements: str = setting("", "shown elements|显示的元件|只画元件", holds="groups", max_length=2000)

    @classmethod
    def drawable(cls, result: Promoters) -> list[Tally]:
        return [element for element in result.elements if element.sites]

    @classmethod
    def names_in(cls, result: Promoters) -> dict[str, Names]:
        drawable = cls.drawable(result)
        classes = {one.category: CATEGORY_WORDS.get(one.category, one.category).split("|") for one in drawable}
        return members_of(result.promoters) | {"classes": classes, "elements": {one.name: [] for one in drawable}}

    def chosen(self, result: Promoters, limit: int) -> list[Tally]:
        """All that are named, or else the foremost, of the chosen classes."""
        classes, names = listed(self.classes), listed(self.elements)
        kept = [
            element
            for element in self.drawable(result)
            if (not classes or element.category in classes) and (not names or element.name in names)
        ]
        return result.model_copy(update={"elements": kept}).featured(len(names) or limit)

    def check(self, result: Promoters) -> None:
        if self.elements and not self.chosen(result, 1):
            raise InputError("figure.nothing_left", options=["classes", "elements"])


class ElementMapOptions(ElementOptions):
    most_elements: int = setting(16, "number of elements|most elements|元件数|元件种数|种元件", ge=1, le=40)

    @classmethod
    def drawable(cls, result: Promoters) -> list[Tally]:
        return [element for element in result.elements if element.places]

    def caption(self, result: Promoters) -> list[Message]:
        count, present = len(self.chosen(result, self.most_elements)), sum(bool(one.sites) for one in result.elements)
        which = "named" if self.elements or self.classes else "foremost"
        return [say("promoter.shows.symbols"), say(f"promoter.shows.{which}", count=count, present=present)]


class CountOptions(ElementOptions):
    numbers: Literal["auto", "shown", "none"] = setting(
        "auto",
        "numbers|cell values|count|value|数字|数值|计数|个数",
        choices={
            "shown": "show numbers|show the numbers|with numbers|show counts|显示数字|显示数值|标上数字",
            "none": "no numbers|hide numbers|hide the numbers|without numbers|不显示数字|去掉数字|不要数字|隐藏数字",
        },
    )
