"""The options of the heatmap."""

from typing import Literal

from omap.core.settings import setting
from omap.plot.style import LEGEND, LONGEST_LIST, MEMBERS, ORDER, Names, Options, members_of
from omap.stages.expression.result import Heatmap


class HeatmapOptions(Options):
    takes = MEMBERS | ORDER | LEGEND

    color_scale: Literal["auto", "fold", "zscore", "log", "level"] = setting(
        "auto",
        "colour scale|color scale|色阶|色标|颜色标度",
        choices={
            "fold": "fold change|relative to the row mean|倍数变化|相对行均值",
            "zscore": "z score|zscore|z 分数|z 值",
            "log": "log level|log scale|对数表达量|对数色阶",
            "level": "raw level|absolute level|linear scale|原始表达量|绝对表达量|线性色阶",
        },
    )
    color_limit: float | None = setting(
        None, "colour limit|color limit|colour range|color range|色阶上限|色阶范围|颜色范围", ge=0.01, le=1e9
    )
    samples: str = setting("", "shown samples|显示的样本|只画样本", holds="samples", max_length=LONGEST_LIST)
    sample_order: str = setting(
        "", "sample order|column order|样本顺序|列顺序|组织顺序", holds="samples", max_length=LONGEST_LIST
    )
    numbers: Literal["auto", "shown", "none"] = setting(
        "auto",
        "numbers|cell values|数字|数值",
        choices={
            "shown": "show numbers|show the numbers|with numbers|show values|显示数字|显示数值|标上数字|标上数值",
            "none": "no numbers|hide numbers|hide the numbers|without numbers|"
            "不显示数字|去掉数字|不要数字|隐藏数字|不显示数值",
        },
    )
    dendrogram: bool = setting(True, "dendrogram|clustering tree|聚类树|树状图")

    @classmethod
    def names_in(cls, result: Heatmap) -> dict[str, Names]:
        samples: Names = {name: [] for name in result.conditions}
        return members_of(result.profiles) | {"samples": samples, "sample_order": samples}
