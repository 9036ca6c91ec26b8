"""The widths that publishers ask of figures, in millimetres."""

from typing import Literal, NamedTuple

SINGLE_COLUMN_MM = 85.0
DOUBLE_COLUMN_MM = 175.0


class Journal(NamedTuple):
    label: str
    words: str
    single: float
    double: float


JOURNALS = {
    "nature": Journal("Nature", "nature", 89, 183),
    "science": Journal("Science", "science", 57, 184),
    "cell": Journal("Cell Press", "cell press|molecular plant", 85, 174),
    "pnas": Journal("PNAS", "pnas", 87, 178),
    "elsevier": Journal("Elsevier", "elsevier|爱思唯尔", 90, 190),
    "springer": Journal("Springer", "springer|施普林格", 84, 174),
    "wiley": Journal("Wiley", "wiley", 80, 180),
    "bmc": Journal("BMC", "bmc|bmc plant biology|bmc genomics", 85, 170),
    "frontiers": Journal("Frontiers", "frontiers|frontiers in plant science|frontiers in genetics", 85, 180),
    "plos": Journal("PLOS", "plos|plos one", 132, 190),
}
# A publisher alone leaves the number of columns to the figure.
PRESETS = {
    name + columns: "|".join(
        f"for {word}" if ending == "for" else word + ending
        for word in journal.words.split("|")
        for ending in endings.split("|")
    )
    for name, journal in JOURNALS.items()
    for columns, endings in {
        "": "for| width| size| format| preset| 的尺寸| 尺寸| 的宽度| 宽度| 的格式| 格式| 的要求",
        "_single": " single column| one column| 单栏| 的单栏",
        "_double": " double column| two column| full width| 双栏| 的双栏| 通栏",
    }.items()
}
Preset = Literal[("none", *PRESETS)]  # type: ignore[valid-type]


def preset_width(preset: str, natural_mm: float) -> float:
    name, _, columns = preset.partition("_")
    if name not in JOURNALS:
        return natural_mm
    is_single = columns == "single" if columns else natural_mm <= JOURNALS[name].single + 5
    return JOURNALS[name].single if is_single else JOURNALS[name].double
