"""Colours and palettes by name, in both languages."""

import math
import re
from typing import NamedTuple

from omap.core.errors import InputError

# The semicolon of PIP2;4 is part of the name.
_SEPARATOR = re.compile(r"[,，；、\n]|(?<![A-Za-z]\d)(?<![A-Za-z]\d\d);|;(?!\d)")
GREY = "#BBBBBB"
# Okabe and Ito's colours, then Paul Tol's muted ones: both sets were chosen for colour-blind readers.
PALETTE = (
    *("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#F0E442"),
    *("#332288", "#999933", "#882255", "#44AA99", "#DDCC77", "#AA4499", "#117733", "#CC6677", "#88CCEE"),
)


class Swatch(NamedTuple):
    # Its other names, in lower case and parted by `|`. The first is its Chinese label.
    words: str
    colors: tuple[str, ...]


def _swatch(words: str, digits: str) -> Swatch:
    return Swatch(words, tuple(f"#{color}" for color in digits.split()))


COLORS = {
    "red": _swatch("红色|红|大红", "D62728"),
    "orange": _swatch("橙色|橙|橘色|橘黄色|橙黄色", "F28E1C"),
    "yellow": _swatch("黄色|黄", "F2D024"),
    "green": _swatch("绿色|绿", "2CA02C"),
    "cyan": _swatch("青色|青", "17BECF"),
    "blue": _swatch("蓝色|蓝", "1F63C6"),
    "purple": _swatch("紫色|紫|violet", "8145B5"),
    "pink": _swatch("粉色|粉|粉红|粉红色", "F28DB8"),
    "brown": _swatch("棕色|棕|褐色|咖啡色", "8C564B"),
    "black": _swatch("黑色|黑", "000000"),
    "white": _swatch("白色|白", "FFFFFF"),
    "grey": _swatch("灰色|灰|gray", "8C8C8C"),
    "magenta": _swatch("品红|洋红|品红色|洋红色|紫红色|玫红色", "CC2299"),
    "teal": _swatch("蓝绿色|青绿色", "008080"),
    "gold": _swatch("金色|金黄色", "D4A017"),
    "olive": _swatch("橄榄绿|橄榄色", "808000"),
    "dark red": _swatch("深红色|深红|暗红色|酒红色|maroon", "8B1A1A"),
    "dark green": _swatch("深绿色|深绿|墨绿色|墨绿", "14602E"),
    "dark blue": _swatch("深蓝色|深蓝|藏青色|navy", "14306E"),
    "dark grey": _swatch("深灰色|深灰|dark gray", "4D4D4D"),
    "light red": _swatch("浅红色|浅红|淡红色|salmon", "F59A93"),
    "light yellow": _swatch("浅黄色|浅黄|淡黄色", "FFF3A8"),
    "light green": _swatch("浅绿色|浅绿|淡绿色", "9FDB8F"),
    "light blue": _swatch("浅蓝色|浅蓝|淡蓝色|天蓝色|sky blue", "8EC7F0"),
    "light purple": _swatch("浅紫色|浅紫|淡紫色|lavender", "C5B0D5"),
    "light grey": _swatch("浅灰色|浅灰|light gray", "D0D0D0"),
}
# The sets are ColorBrewer's (Harrower and Brewer 2003), Paul Tol's and ggsci's; the ramps are samples of their maps.
PALETTES = {
    "okabe-ito": Swatch("色盲友好|colorblind|colourblind|colour-blind safe|color-blind friendly", PALETTE[:7]),
    "muted": Swatch("柔和|tol muted", PALETTE[7:]),
    "bright": _swatch("明亮|鲜艳|tol bright", "4477AA EE6677 228833 CCBB44 66CCEE AA3377"),
    "pastel": _swatch("淡雅|马卡龙|pastel1", "FBB4AE B3CDE3 CCEBC5 DECBE4 FED9A6 FFFFCC E5D8BD FDDAEC"),
    "set1": _swatch("set1", "E41A1C 377EB8 4DAF4A 984EA3 FF7F00 FFFF33 A65628 F781BF"),
    "set2": _swatch("set2", "66C2A5 FC8D62 8DA0CB E78AC3 A6D854 FFD92F E5C494 B3B3B3"),
    "dark2": _swatch("dark2", "1B9E77 D95F02 7570B3 E7298A 66A61E E6AB02 A6761D 666666"),
    "paired": _swatch("paired", "A6CEE3 1F78B4 B2DF8A 33A02C FB9A99 E31A1C FDBF6F FF7F00 CAB2D6 6A3D9A FFFF99 B15928"),
    "npg": _swatch("nature 配色|nature palette", "E64B35 4DBBD5 00A087 3C5488 F39B7F 8491B4 91D1C2 DC0000 7E6148"),
    "aaas": _swatch("science 配色|science palette", "3B4992 EE0000 008B45 631879 008280 BB0021 5F559B A20056 808180"),
    "greyscale": _swatch("灰度|黑白|grayscale|black and white", "252525 969696 D9D9D9 525252 BDBDBD 737373"),
    "viridis": _swatch("viridis", "440154 3B528B 21918C 5EC962 FDE725"),
    "magma": _swatch("magma", "000004 51127C B73779 FC8961 FCFDBF"),
    "blue-red": _swatch("蓝白红|蓝红|红蓝|rdbu", "2166AC 92C5DE F7F7F7 F4A582 B2182B"),
    "blue-yellow-red": _swatch("蓝黄红|rdylbu|pheatmap", "4575B4 91BFDB FFFFBF FC8D59 D73027"),
    "green-red": _swatch("绿黑红|红绿", "00B050 000000 FF2020"),
    "purple-green": _swatch("紫白绿|prgn", "762A83 C2A5CF F7F7F7 A6DBA0 1B7837"),
}


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())


_BY_NAME = {
    _plain(word): swatch.colors
    for name, swatch in (COLORS | PALETTES).items()
    for word in (name, *swatch.words.split("|"))
}


def listed(text: str) -> list[str]:
    """The items of an option that holds a list."""
    return [item for part in _SEPARATOR.split(text) if (item := part.strip())]


def colors_in(text: str) -> list[str]:
    """As `#RRGGBB`, from a list of such values, colours' names and palettes' names."""
    found: list[str] = []
    for item in listed(text):
        for word in [item] if _plain(item) in _BY_NAME else item.split():
            if re.fullmatch("#[0-9A-Fa-f]{6}", word):
                found.append(word)
            elif _plain(word) in _BY_NAME:
                found += _BY_NAME[_plain(word)]
            else:
                raise InputError("figure.unknown_color", name=item[:60], colors=list(COLORS), palettes=list(PALETTES))
    return found


def one_color(text: str) -> str:
    if len(found := colors_in(text)) != 1:
        raise InputError("figure.one_color", text=text[:60])
    return found[0]


def assigned_colors(text: str) -> dict[str, str]:
    """From `IIa=red, III=#0072B2`."""
    pairs = [re.fullmatch(r"(.+?)\s*[=:：]\s*([^=:：]+)", item) for item in listed(text)]
    if not all(pairs):
        raise InputError("figure.color_pairs", text=text[:60])
    return {pair[1]: one_color(pair[2]) for pair in pairs if pair}


def distance(one: str, other: str) -> float:
    """In steps of red, green and blue, of which each has 255."""
    return math.dist(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))


def mixed(color: str, grey: int) -> str:
    """Nearly halfway to a grey, from 0 for black to 255 for white."""
    return "#" + bytes(round(0.55 * part + 0.45 * grey) for part in bytes.fromhex(color[1:])).hex().upper()
