"""The options of the figure of properties."""

from typing import Literal

from omap.core.settings import setting
from omap.plot.style import MEMBERS, ORDER, Names, Options, members_of
from omap.stages.pep.result import Result

PROPERTY_WORDS = {
    "length": "protein length|长度",
    "mw": "mass|molecular weight|分子量",
    "pi": "isoelectric point|等电点",
    "instability": "instability index|不稳定系数",
    "aliphatic": "aliphatic index|脂肪系数",
    "gravy": "hydropathy|亲水性",
}
# More rows than these would not fit a journal's page.
MOST_ROWS = 75


class PropertyOptions(Options):
    takes = MEMBERS | ORDER

    properties: str = setting(
        "", "shown properties|显示的性质|性质", choices=PROPERTY_WORDS, holds="groups", max_length=200
    )
    plot: Literal["auto", "rows", "histograms"] = setting(
        "auto",
        "kind of plot|图形类型",
        choices={
            "rows": "a row for each member|lollipop|棒棒糖图|每个成员一行",
            "histograms": "histogram|直方图|分布图",
        },
    )

    @classmethod
    def names_in(cls, result: Result) -> dict[str, Names]:
        return members_of(result.proteins) | {
            "properties": {name: words.split("|") for name, words in PROPERTY_WORDS.items()}
        }

    def has_rows(self, count: int) -> bool:
        """Highlights and an order show only in rows."""
        return self.plot == "rows" or (
            self.plot == "auto" and (count <= MOST_ROWS or bool(self.highlight) or self.reorders)
        )
