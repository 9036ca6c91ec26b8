"""The parameters and limits of expression."""

from typing import Literal

from omap.core.settings import setting
from omap.engine.parameters import Parameters


class Settings(Parameters):
    values: Literal["auto", "linear", "counts", "log2", "log10", "ln"] = setting(
        "auto",
        "values?|the values?|数值?",
        choices={
            "linear": "not logged|linear values|already tpm|already fpkm|没有取对数|未取对数|已经是 tpm|已经是 fpkm"
            "|matrix is tpm|matrix is fpkm|values are tpm|values are fpkm|矩阵是 tpm|矩阵是 fpkm",
            "counts": "raw count|read count|count?|原始计数|原始 count",
            "log2": "already log2|log2 value|已经是 log2|已取 log2",
            "log10": "already log10|log10 value|已经是 log10|已取 log10",
            "ln": "natural log|自然对数",
        },
    )
    transform: Literal["auto", "log2", "none"] = setting(
        "auto",
        "transform|logarithm|log?|对数转换|对数?",
        choices={
            "log2": "log2|log2 transform|log transform|log2(tpm+1)|log2(fpkm+1)|log2(x+1)|log transformation"
            "|log-transformed|取对数|取 log|取 log2|log 转换|log2 转换",
            "none": "no log|without log|untransformed|不取对数|不做对数转换|不取 log",
        },
    )
    scale: bool = setting(
        True,
        "row scaling|scale the rows|scale rows|scale by row|scaled by row|row normalisation"
        "|row normalization|normalise by row|normalize by row|scaling?|normalisation?"
        "|normalization?|按行标准化|行标准化|行归一化|按行做标准化|按行归一化|按行做归一化"
        "|按行进行标准化|标准化?|归一化?",
    )
    cluster: Literal["rows", "both", "none"] = setting(
        "rows",
        "clustering?|cluster?|row clustering|cluster the rows|cluster rows|cluster the genes"
        "|聚类?|行聚类|对行聚类|基因聚类|对基因聚类",
        choices={
            "rows": "cluster genes only|cluster rows only|no column clustering|don't cluster the columns"
            "|don't cluster columns|don't cluster the samples|turn off column clustering"
            "|without column clustering|rows only??|只对基因聚类|只聚类基因|只对行聚类|只聚行"
            "|不要对列聚类|不对列聚类|列不聚类|列不要聚类|不要列聚类|样本不聚类|样本不要聚类"
            "|不要对样本聚类|stop clustering the columns|stop clustering the samples",
            "both": "cluster both|cluster genes and samples|cluster samples too|cluster the samples"
            "|rows and columns??|genes and samples??|columns??|samples??|column clustering|双向聚类"
            "|样本也聚类|行列都聚类|行和列??|行列??|基因和样本??|列??|样本??|样品??",
            "none": "no clustering|without clustering|unclustered|不聚类|不要聚类",
        },
    )
    min_level: float = setting(
        1,
        "least level|minimum level|minimum expression|tpm?|fpkm?|threshold?|cutoff?|not expressed"
        "|unexpressed|as expressed?|最低表达量|阈值?|不表达|未表达|算表达?|表达量?",
        ge=0,
    )
    empty_cells: Literal["zero", "unknown"] = setting(
        "zero",
        "empty cell|blank cell|missing value|blank?|空单元格|空值|空格子|空着的格子|空白?|缺失值",
        choices={
            "zero": "empty cells as zero|zero??|0??|空值当作零|零??",
            "unknown": "empty cells as unknown|empty cells as missing|missing??|na??|空值当作缺失|缺失??|未知??",
        },
    )
