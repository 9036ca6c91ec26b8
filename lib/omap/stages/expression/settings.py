"""The parameters and limits of expression."""

from typing import Literal

from omap.core.settings import setting
from omap.engine.parameters import Parameters


class Settings(Parameters):
    values: Literal["auto", "linear", "counts", "log2", "log10", "ln"] = setting(
        "auto",
        "values|the values|数值",
        choices={
            "linear": "not logged|linear values|没有取对数|未取对数",
            "counts": "raw count|read count|原始计数",
            "log2": "already log2|log2 value|已经是 log2|已取 log2",
            "log10": "already log10|log10 value|已经是 log10|已取 log10",
            "ln": "natural log|自然对数",
        },
    )
    transform: Literal["auto", "log2", "none"] = setting(
        "auto",
        "transform|logarithm|对数转换",
        choices={
            "log2": "log2|log2 transform|log transform|取对数",
            "none": "no log|without log|untransformed|不取对数|不做对数转换",
        },
    )
    scale: bool = setting(True, "row scaling|scale the rows|scale rows|按行标准化|行标准化|行归一化")
    cluster: Literal["rows", "both", "none"] = setting(
        "rows",
        "clustering|聚类",
        choices={
            "rows": "cluster genes only|cluster rows only|只对基因聚类|只聚类基因",
            "both": "cluster both|cluster genes and samples|cluster samples too|cluster the samples|"
            "双向聚类|样本也聚类|行列都聚类",
            "none": "no clustering|without clustering|unclustered|不聚类|不要聚类",
        },
    )
    min_level: float = setting(
        1, "least level|minimum level|minimum expression|tpm|fpkm|threshold|cutoff|最低表达量|阈值", ge=0
    )
    empty_cells: Literal["zero", "unknown"] = setting(
        "zero",
        "empty cell|空单元格|空值",
        choices={
            "zero": "empty cells as zero|空值当作零",
            "unknown": "empty cells as unknown|empty cells as missing|空值当作缺失",
        },
    )
