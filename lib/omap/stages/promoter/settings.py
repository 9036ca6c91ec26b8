"""The parameters and limits of promoter."""

from omap.algorithms.upstream import Anchor
from omap.core.settings import setting
from omap.engine.parameters import Parameters

# These list only the elements that the members have.
FROM_RESULTS = ("plantcare", "sites")


class Settings(Parameters):
    length: int = setting(
        2000,
        "promoter length|promoter|upstream|promoter region|启动子长度|启动子|启动子区|上游|上游序列",
        unit="bp",
        ge=50,
        le=10_000,
    )
    anchor: Anchor = setting(
        "start_codon",
        "anchor|起算点|起点?|起算|开始算?|算起?",
        choices={
            "start_codon": "start codon?|atg?|translation start|起始密码子?|翻译起始位点",
            "tss": "tss|transcription start|transcription start site|transcriptional start site|转录起始位点"
            "|转录起始点",
        },
    )
    stop_at_neighbour: bool = setting(
        False,
        "stop at the neighbouring gene|stop at the neighboring gene|stop at neighbour"
        "|stop the promoter at the neighbouring gene|stop the promoter at the next gene"
        "|stop at the next gene|stop at the upstream gene|stop at the previous gene"
        "|stop at neighbouring gene|stop at neighboring gene|stop at the adjacent gene"
        "|truncate at the neighbouring gene|遇到相邻基因时截断|在相邻基因处截断|截断?|截止?|就停?",
        choices={True: "neighbouring gene??|neighboring gene??|相邻基因??|上游基因??|邻近基因??|碰到??|遇到??"},
    )
