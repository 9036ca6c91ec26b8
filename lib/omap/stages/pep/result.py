"""The result and tables of pep."""

from pydantic import BaseModel

from omap.core.rows import GeneId, Name, ProteinLength, Row, column
from omap.engine.outputs import Table
from omap.stages.pep.properties import STABILITY_LIMIT, Properties


class Protein(Properties):
    name: str
    gene_id: str
    internal_stop: bool
    starts_with_methionine: bool


class Result(BaseModel):
    proteins: list[Protein]


class PropertyRow(Row):
    """With as many decimals as ProtParam prints."""

    name: Name
    gene_id: GeneId
    length: ProteinLength
    mw: float = column(
        "Mass",
        "分子量",
        unit="Da",
        form="z.2f",
        words="mw|molecular weight|molecular mass|weight|weigh|weighing|分子质量|相对分子质量",
        high="heavy|重",
        low="light|轻",
    )
    pi: float | None = column(
        "pI",
        "等电点",
        form="z.2f",
        words="isoelectric point|理论等电点",
        high="basic|alkaline|碱性|偏碱|碱",
        low="acidic|酸性|偏酸|酸",
        classes={"basic|alkaline|碱性|偏碱性|偏碱": (">", 7), "acidic|酸性|偏酸性|偏酸": ("<=", 7)},
    )
    instability: float | None = column(
        "Instability index",
        "不稳定系数",
        form="z.2f",
        words="instability|不稳定指数",
        high="unstable|不稳定",
        low="stable|稳定",
        classes={"unstable|不稳定": (">", STABILITY_LIMIT), "stable|稳定": ("<=", STABILITY_LIMIT)},
    )
    aliphatic: float | None = column(
        "Aliphatic index", "脂肪系数", form="z.2f", words="aliphatic|脂肪族指数|脂肪指数|脂溶指数|脂肪族系数"
    )
    gravy: float | None = column(
        "GRAVY",
        "GRAVY",
        form="z.3f",
        words="hydropathy|hydropathicity|hydrophobicity|亲疏水性|平均亲水性|总平均亲水性|亲水性系数|亲水性平均系数",
        high="hydrophobic|疏水|疏水性",
        low="hydrophilic|亲水|亲水性",
        classes={"hydrophobic|疏水|疏水性": (">", 0), "hydrophilic|亲水|亲水性": ("<=", 0)},
    )


PROPERTIES = Table("pep_properties", PropertyRow, main=True, unique=True, in_paper={"mw": "k.2f", "pi": ""})
