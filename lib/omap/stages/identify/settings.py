"""The parameters and limits of identify."""

from typing import Literal

from omap.core.settings import setting
from omap.engine.parameters import FamilyName, Parameters


class IdentifyParameters(Parameters):
    family: FamilyName = ""
    # Without it, each profile's own cut-off in bits.
    evalue: float | None = setting(
        None, "e-value|evalue|threshold?|cutoff?|e value|e-val|e 值|阈值?|期望值?", gt=0, le=10
    )
    domains: str = setting("", "required domain|必需结构域", form=r"[a-z][\w-]*(?:, ?[a-z][\w-]*)*", max_length=200)
    add: str = setting("", "members to add|添加成员", max_length=20_000)
    drop: str = setting("", "members to drop|剔除成员", max_length=20_000)
    naming: Literal["symbols", "position", "reference"] = setting(
        "symbols",
        "naming|name?|rename|renumber|number?|named|命名方式|命名|重命名|编号|改名|起名|取名|编?",
        choices={
            "symbols": "published names|published symbols|published??|已发表的名字|已发表的基因名|已发表??"
            "|发表的名字??|文献里的名字??",
            "position": "by chromosome order|chromosome position??|chromosomal position??|chromosome order??"
            "|chromosomal order??|chromosome location??|chromosomal location??|染色体位置??"
            "|order on the chromosome??|position on the chromosome??|order along the chromosome??"
            "|染色体顺序??|染色体上的位置??|染色体上的顺序??|位置??|位置顺序??|染色体位置顺序??"
            "|染色体上的位置顺序??|染色体上的排列顺序??|染色体上的先后顺序??",
            "reference": "after the reference|after their orthologues|closest reference??"
            "|after their closest reference??|ortholog??|orthologue??|homolog??|按参考|按同源基因"
            "|参考基因??|同源基因??|同源关系??|最近的参考??",
        },
    )
    unannotated: Literal["auto", "yes", "no"] = setting(
        "auto",
        "search for unannotated loci|unannotated search|unannotated loci?|unannotated gene?"
        "|unannotated?|搜索未注释的位点|搜索未注释位点|未注释位点?|未注释的位点?|未注释基因?"
        "|未注释的基因?|未注释?",
    )
