"""The predicted compartments."""

from pydantic import BaseModel

from omap.core.rows import GeneId, Name, Row, column
from omap.engine.outputs import Table

# Those that the model knows, in the order of its scores.
LOCATIONS = ("nucleus", "cytoplasm", "plastid", "mitochondrion", "membrane", "secreted", "er", "peroxisome")
# Below this probability, another compartment is likelier than not.
LIKELY = 0.5
BUILT_IN = "OMAP"
_PLACED = "localized|localised|localize|localise|localized to|localised to|定位|定位在|定位于"
_WORDS = {
    "nucleus": "nuclear|nuclei|细胞核|核|核内|核定位|核蛋白",
    "cytoplasm": "cytoplasmic|cytosol|cytosolic|细胞质|胞质",
    "plastid": "chloroplast|chloroplastic|叶绿体|质体",
    "mitochondrion": "mitochondria|mitochondrial|线粒体",
    "membrane": "membrane bound|膜结合|membrane protein|膜蛋白|膜上",
    "secreted": "extracellular|apoplast|分泌蛋白|分泌型|分泌|胞外|细胞外",
    "er": "endoplasmic reticulum|内质网",
    "peroxisome": "peroxisomal|过氧化物酶体",
    "vacuole": "vacuolar|液泡",
    "golgi": "golgi apparatus|高尔基体",
}
_LOCALISATION = "where in the cell|在细胞的哪里|在细胞里的什么位置|localisation|localization"
"|subcellular localisation|subcellular localization|subcellular location"
"|亚细胞定位|亚细胞位置|亚细胞定位预测"


class LocationRow(Row):
    name: Name
    gene_id: GeneId
    location: str = column(
        "Predicted compartment",
        "预测的亚细胞定位",
        is_category=True,
        terms="localisation.location",
        values=_WORDS,
        words=f"{_LOCALISATION}|compartment|organelle|细胞器|{_PLACED}",
    )
    probability: float | None = column(
        "Probability of the compartment",
        "定位概率",
        form=".2f",
        words="probability|confidence|confident|概率|置信度|可信度|把握|how reliable?|可靠?|靠谱?",
        high="certain|有把握",
        low="uncertain|没把握",
    )
    runner_up: str = column(
        "Second choice",
        "次选定位",
        words="second best prediction|second best|second most likely|second most likely location|第二可能",
        terms="localisation.location",
    )
    helices: int = column(
        "Predicted transmembrane helices",
        "预测的跨膜螺旋数",
        words="tm helix|tm helices|transmembrane helices|transmembrane helix|transmembrane domain|transmembrane|"
        "跨膜螺旋|跨膜区|跨膜结构|跨膜结构域|跨膜",
    )
    signal_peptide: int = column(
        "Predicted signal peptide",
        "预测的信号肽",
        unit="aa",
        words="signal peptide|信号肽",
        high="long|长",
        low="short|短",
    )
    predictor: str = column("Predictor", "预测工具")


class Protein(BaseModel):
    row: LocationRow
    length: int
    is_whole: bool
    # The built-in model's, whichever predictor the row is from.
    own_location: str
    helices: list[tuple[int, int]]

    @property
    def name(self) -> str:
        return self.row.name

    @property
    def gene_id(self) -> str:
        return self.row.gene_id


class Result(BaseModel):
    proteins: list[Protein]


LOCALISATION = Table(
    "localisation",
    LocationRow,
    main=True,
    unique=True,
    in_paper={"location": ""},
    words=f"{_LOCALISATION}|localisation table|亚细胞定位表",
)
