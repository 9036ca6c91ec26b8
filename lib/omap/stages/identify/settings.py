"""The parameters and limits of identify."""

from typing import Literal

from omap.core.settings import setting
from omap.engine.parameters import FamilyName, Parameters


class IdentifyParameters(Parameters):
    family: FamilyName = ""
    # Without it, each profile's own cut-off in bits.
    evalue: float | None = setting(None, "e-value|evalue|e 值|threshold|cutoff|阈值", gt=0, le=10)
    domains: str = setting("", "required domain|必需结构域", form=r"[a-z][\w-]*(?:, ?[a-z][\w-]*)*", max_length=200)
    add: str = setting("", "members to add|添加成员", max_length=20_000)
    drop: str = setting("", "members to drop|剔除成员", max_length=20_000)
    naming: Literal["symbols", "position", "reference"] = setting(
        "symbols",
        "naming|命名方式",
        choices={
            "symbols": "published names|published symbols|已发表的名字|已发表的基因名",
            "position": "name them by position|name by position|named by position|by chromosome order|"
            "按位置命名|按染色体顺序命名|按染色体位置命名",
            "reference": "after the reference|after their orthologues|按参考|按同源基因",
        },
    )
    unannotated: Literal["auto", "yes", "no"] = setting(
        "auto", "search for unannotated loci|unannotated search|搜索未注释的位点|搜索未注释位点"
    )
