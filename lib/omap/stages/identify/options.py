"""The options of the domain's alignment."""

import re
from collections.abc import Mapping
from typing import Any

from omap.core.messages import Message, say
from omap.core.settings import setting
from omap.plot.style import LEGEND, MEMBERS, ORDER, Names, Options


class AlignmentOptions(Options):
    takes = MEMBERS | ORDER | LEGEND

    logo: bool = setting(True, "logo|sequence logo|序列标识|序列标识图")
    conserved: int = setting(
        90,
        "conservation threshold|conserved share|conservation|保守阈值|保守比例|保守度|保守度阈值|保守性阈值",
        unit="%",
        ge=51,
        le=100,
    )
    insertions: int = setting(15, "longest insertion|insertion length|最长插入|插入长度", ge=0, le=100)
    all_rows: bool = setting(False, "all sequences|all rows|every sequence|全部序列|所有序列")

    def caption(self, result: Any) -> list[Message]:
        rows: Mapping[str, str] = result.alignment
        shows = {
            "logo": self.logo,
            "conserved": True,
            "insertions": any(row != row.upper() for row in rows.values()),
            "copies": any(label != owner_of(label) for label in rows),
        }
        return [say(f"identify.key.{name}", share=self.conserved) for name, shown in shows.items() if shown]

    @classmethod
    def names_in(cls, result: Any) -> dict[str, Names]:
        owners = {owner_of(label) for label in result.alignment}
        return {"members": {member.name: [member.gene.gene_id] for member in result.members if member.name in owners}}


def owner_of(label: str) -> str:
    """The member whose copy of the domain a row is."""
    return re.sub(r"/\d+-\d+$", "", label)
