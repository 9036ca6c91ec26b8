"""The one style of all figures."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, ConfigDict

from omap.core.groups import UNASSIGNED, group_order
from omap.core.settings import setting

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SINGLE_COLUMN_MM = 85.0
DOUBLE_COLUMN_MM = 175.0
GREY = "#BBBBBB"
# Okabe and Ito's colours, then Paul Tol's muted ones: both sets were chosen for colour-blind readers.
PALETTE = (
    *("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#F0E442"),
    *("#332288", "#999933", "#882255", "#44AA99", "#DDCC77", "#AA4499", "#117733", "#CC6677", "#88CCEE"),
)
_FALLBACK_FONTS = ("Liberation Sans", "Helvetica", "DejaVu Sans", "Noto Sans CJK SC", "Noto Sans CJK JP", "SimHei")
# Servers seldom have the fonts that journals ask for. The free Liberation fonts have the same letter widths.
_STAND_INS = {
    "Arial": "Liberation Sans",
    "Times New Roman": "Liberation Serif",
    "Courier New": "Liberation Mono",
    "SimSun": "Noto Serif CJK SC",
    "SimHei": "Noto Sans CJK SC",
}
_FONT_WORDS = {
    font: font.lower() for font in (*_STAND_INS, *_STAND_INS.values(), "Helvetica", "Calibri", "DejaVu Sans")
}
_FONT_WORDS |= {"SimSun": "simsun|宋体", "SimHei": "simhei|黑体"}
_DPI = 300
# A poster of a thousand labels gets fewer dots to the inch, rather than gigabytes of them.
_MOST_PIXELS = 80e6


class Style(BaseModel):
    """How figures look. Changing it never recomputes a result."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    width_mm: float | None = setting(
        None,
        "figure width|图宽|图片宽度|图的宽度",
        unit="mm",
        choices={
            SINGLE_COLUMN_MM: "single column|one column|单栏",
            DOUBLE_COLUMN_MM: "double column|two column|双栏|通栏",
        },
        ge=50,
        le=600,
    )
    font: str = setting(
        "Arial",
        "font|typeface|字体",
        choices=_FONT_WORDS,
        form="(?!size|to|of|is)[a-z]{3,20}(?: (?:sans|serif|mono|new|neue|pro))?(?![a-z])",
        pattern=r"^[\w -]{1,60}$",
    )
    font_size: float = setting(7, "font size|text size|字号|字体大小", unit="pt", ge=4, le=24)
    colors: str = setting(
        "",
        "color|colour|palette|颜色|配色",
        form="#[0-9a-f]{6}(?:(?:[, 、和]|and)+#[0-9a-f]{6}){0,30}",
        pattern=r"^(#[0-9A-Fa-f]{6}([, ]+#[0-9A-Fa-f]{6})*)?$",
    )

    @property
    def palette(self) -> list[str]:
        return [*self.colors.replace(",", " ").split(), *PALETTE]

    @property
    def shades(self) -> list[str]:
        """The palette, then its colours darker, then lighter."""
        palette = list(dict.fromkeys(color.upper() for color in self.palette))
        return [*palette, *(mixed(color, grey) for grey in (0, 255) for color in palette)]

    def inches(self, default_mm: float = DOUBLE_COLUMN_MM) -> float:
        """The figure's width."""
        return (self.width_mm or default_mm) / 25.4

    def group_colors(self, groups: Iterable[str]) -> dict[str, str]:
        """A colour for each group. Given the same groups, in any order, every figure gets the same colours."""
        return dict(zip(sorted(set(groups) - {UNASSIGNED}, key=group_order), cycle(self.shades))) | {UNASSIGNED: GREY}

    @contextmanager
    def applied(self) -> Iterator[None]:
        import matplotlib
        from matplotlib.font_manager import fontManager
        from matplotlib.rcsetup import cycler

        installed = {font.name.casefold(): font.name for font in fontManager.ttflist}
        stand_in = (free for font, free in _STAND_INS.items() if font.casefold() == self.font.casefold())
        wanted = map(str.casefold, (self.font, *stand_in, *_FALLBACK_FONTS))
        settings = {
            "font.family": [installed[font] for font in dict.fromkeys(wanted) if font in installed],
            "font.size": self.font_size,
            "axes.titlesize": self.font_size + 1,
            "axes.linewidth": 0.6,
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.prop_cycle": cycler(color=self.palette),
            "xtick.major.width": 0.6,
            "ytick.major.width": 0.6,
            "legend.frameon": False,
            # Gene names are the user's text: `$` in one is not mathematics.
            "text.parse_math": False,
            # Text stays editable in Illustrator and Inkscape.
            "pdf.fonttype": 42,
            "svg.fonttype": "none",
            "svg.hashsalt": "omap",
            "savefig.dpi": _DPI,
            "backend": "agg",
        }
        with matplotlib.rc_context(settings):  # type: ignore[arg-type]
            yield


def mixed(color: str, grey: int) -> str:
    """Nearly halfway to a grey, from 0 for black to 255 for white."""
    return "#" + bytes(round(0.55 * part + 0.45 * grey) for part in bytes.fromhex(color[1:])).hex().upper()


def save_figure(figure: "Figure", stem: Path) -> None:
    """As PNG, PDF and SVG, without a date, so that the same result gives the same bytes."""
    fitting = (_MOST_PIXELS / (figure.get_figwidth() * figure.get_figheight())) ** 0.5
    figure.savefig(f"{stem}.png", dpi=min(_DPI, int(fitting)))
    # The layout is settled, and working it out again costs a second drawing.
    figure.set_layout_engine(None)
    figure.savefig(f"{stem}.pdf", metadata={"CreationDate": None})
    figure.savefig(drawn := io.StringIO(), format="svg", metadata={"Date": None})
    text = drawn.getvalue()
    # An SVG is set in the fonts of the computer that opens it.
    for font, stand_in in _STAND_INS.items():
        text = text.replace(f"font-family: '{stand_in}'", f"font-family: '{font}', '{stand_in}'")
    Path(f"{stem}.svg").write_text(text, encoding="utf-8")
