"""The parameters of qpcr, and the options of its figures."""

from typing import Literal

from omap.core.errors import InputError
from omap.core.messages import some
from omap.core.settings import setting
from omap.engine.parameters import FamilyName, Parameters, Prefix
from omap.plot.colors import listed
from omap.plot.style import MEMBERS, ORDER, Names, Options
from omap.stages.qpcr.result import Result

_NAME = r"[a-z0-9][a-z0-9_.+α-]{0,59}(?<!\.)"


class Settings(Parameters):
    # Outside a family's study, these two name the files.
    prefix: Prefix = ""
    family: FamilyName = ""
    reference: str = setting(
        "",
        "reference gene|reference?|housekeeping gene|internal control|endogenous control"
        "|housekeeping|normalise to|normalize to|normalised to|normalized to|内参基因|内参"
        "|管家基因",
        form=r"[a-z0-9][a-z0-9_.+α-]{0,59}(?<!\.)(?:(?:[,、和] ?| and )(?!control"
        "|calibrator)[a-z]+[0-9][a-z0-9_.α-]*){0,9}",
        max_length=500,
    )
    control: str = setting(
        "", "control group|calibrator|control|对照组|对照", form=rf"(?!group|is|to|as){_NAME}", max_length=200
    )
    efficiency: str = setting(
        "", "amplification efficiency|efficiency?|扩增效率", form=r"curves|\d{1,3}(?:\.\d+)?%?", max_length=5000
    )
    replicates: Literal["auto", "technical", "biological"] = setting(
        "auto",
        "repeated rows|重复的行",
        choices={
            "technical": "as technical replicates|are technical replicates|当作技术重复|是技术重复",
            "biological": "as biological replicates|are biological replicates|当作生物学重复|是生物学重复",
        },
    )
    test: Literal["welch", "student"] = setting(
        "welch",
        "t test|t-test|t 检验",
        choices={"welch": "welch", "student": "student's t|student t|student|student's|等方差"},
    )
    max_ct: float = setting(
        40,
        "highest ct|maximum ct|ct cutoff|ct?|undetected|not detected|ct 上限|最大 ct|未检出|没检出|ct 值?",
        ge=20,
        le=60,
    )


class PanelOptions(Options):
    takes = MEMBERS | ORDER
    # Few members are assayed. If none of those chosen for all figures is, all the genes are drawn.
    may_be_empty = True

    error_bars: Literal["sd", "sem", "none"] = setting(
        "sd",
        "error bar|误差线|误差棒",
        choices={
            "sd": "standard deviation|标准差|sd",
            "sem": "standard error|标准误|sem|se",
            "none": "no error bars|without error bars|不要误差线|去掉误差线",
        },
    )
    marks: Literal["stars", "letters", "none"] = setting(
        "stars",
        "significance mark|显著性标记|significance|显著性",
        choices={
            "stars": "stars|asterisks|星号",
            "letters": "letters|letter|字母|字母标记|字母标注",
            "none": "no stars|不标显著性|去掉星号",
        },
    )
    points: bool = setting(True, "data point|points|数据点|散点")
    log_axis: bool = setting(False, "log axis|log scale|对数坐标|y axis|纵轴|对数轴")
    panel_columns: int = setting(0, "panels per row|每行图数|每行小图数|per row|每行|每行放", ge=0, le=12)

    @classmethod
    def names_in(cls, result: Result) -> dict[str, Names]:
        return {
            "members": {
                result.members.get(row.gene, row.gene): [row.gene, row.gene_id or row.gene] for row in result.folds
            }
        }

    def check(self, result: Result) -> None:
        if (names := self.names_in(result)["members"]).keys() <= set(listed(self.hidden)):
            raise InputError("figure.nobody_left", names=some(names))


class AgreementOptions(Options):
    fitted_line: bool = setting(True, "fitted line|regression line|拟合线|回归线")
    point_size: float = setting(4, "point size|点的大小|点大小", unit="pt", ge=1, le=12)
