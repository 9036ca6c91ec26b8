"""The style that all figures share, and the base of each figure's own options."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Any, ClassVar, Literal, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationInfo, field_validator
from pydantic.fields import FieldInfo

from omap.core.groups import UNASSIGNED, group_order
from omap.core.ids import natural_key
from omap.core.messages import Message
from omap.core.settings import setting
from omap.plot.colors import GREY, PALETTE, assigned_colors, colors_in, distance, listed, mixed, one_color
from omap.plot.journals import DOUBLE_COLUMN_MM, PRESETS, SINGLE_COLUMN_MM, Preset, preset_width

T = TypeVar("T")
# The names that an option may list, each with its other spellings.
Names = Mapping[str, Sequence[str]]

# The parts of the style that a figure heeds only if its `takes` holds them.
LEGEND = frozenset({"legend"})
LETTERS = frozenset({"panel_letters"})
MEMBERS = frozenset({"members", "hidden", "highlight", "highlight_by", "highlight_color"})
ORDER = frozenset({"order", "sort"})
# Never set for one figure, so that a subfamily or a motif has one colour in all.
SHARED_ONLY = frozenset({"subfamily_colors", "motif_colors"})
SMALLEST_FONT = 5.0
LONGEST_LIST = 20_000
_FALLBACK_FONTS = ("Liberation Sans", "Helvetica", "DejaVu Sans", "Noto Sans CJK SC", "Noto Sans CJK JP", "SimHei")
# Servers seldom have the fonts that journals ask for. The free Liberation fonts have the same letter widths.
STAND_INS = {
    "Arial": "Liberation Sans",
    "Times New Roman": "Liberation Serif",
    "Courier New": "Liberation Mono",
    "SimSun": "Noto Serif CJK SC",
    "SimHei": "Noto Sans CJK SC",
}
_FONT_WORDS = {font: font.lower() for font in (*STAND_INS, *STAND_INS.values(), "Helvetica", "Calibri", "DejaVu Sans")}
_FONT_WORDS |= {
    "SimSun": "simsun|宋体",
    "SimHei": "simhei|黑体",
    "Times New Roman": "times new roman|times roman|新罗马",
}


class Style(BaseModel):
    """How figures look. Changing it never recomputes a result."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)

    takes: ClassVar[frozenset[str]] = frozenset()
    # Whether the figure means anything with none of its members shown.
    may_be_empty: ClassVar[bool] = False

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
    journal: Preset = setting("none", "journal preset|target journal|目标期刊|期刊尺寸", choices=PRESETS)
    font: str = setting(
        "Arial",
        "font|typeface|字体",
        choices=_FONT_WORDS,
        form="(?!size|to|of|is)[a-z]{3,20}(?: (?:sans|serif|mono|new|neue|pro))?(?![a-z])",
        pattern=r"^[\w -]{1,60}$",
    )
    font_size: float = setting(
        7, "font size|text size|label size|字号|字体大小|字的大小|文字大小", unit="pt", ge=4, le=24
    )
    colors: str = setting(
        "",
        "color|colour|palette|coloring|colouring|color scheme|colour scheme|colormap|颜色|配色|色板|调色板|配色方案",
        form="#[0-9a-f]{6}(?:(?:[, 、和]|and)+#[0-9a-f]{6}){0,30}",
        holds="colors",
        max_length=2000,
    )
    subfamily_colors: str = setting(
        "", "subfamily colour|subfamily color|亚家族颜色|亚家族的颜色", holds="colors", max_length=2000
    )
    motif_colors: str = setting("", "motif colour|motif color|基序颜色|基序的颜色", holds="colors", max_length=2000)
    legend: Literal["bottom", "right", "none"] = setting(
        "bottom",
        "legend|图例",
        choices={
            "bottom": "legend below|legend at the bottom|show the legend|图例放在下面|图例放下面|图例放到底部|显示图例",
            "right": "legend on the right|legend to the right|图例放在右边|图例放右边|图例放到右边|图例放在右侧",
            "none": "no legend|without legend|hide the legend|remove the legend|不要图例|去掉图例|隐藏图例|不显示图例",
        },
    )
    panel_letters: Literal["upper", "lower"] = setting(
        "upper",
        "panel letter|panel label|panel lettering|分图字母|分图编号|子图编号|小图编号|分图标号",
        choices={
            "upper": "capital panel letter|uppercase panel letter|uppercase letter|uppercase?|upper case?|capital?"
            "|分图字母大写"
            "|分图用大写字母|大写?",
            "lower": "lowercase panel letter|lower case panel letter|lowercase letter|lowercase?|lower case?"
            "|分图字母小写"
            "|分图用小写字母|小写?",
        },
    )
    members: str = setting(
        "", "shown members|show only|draw only|只画|图中只显示", holds="members", max_length=LONGEST_LIST
    )
    hidden: str = setting(
        "", "hidden members|hide|mask|隐藏|不画|藏|屏蔽|隐去|不要画|别画", holds="members", max_length=LONGEST_LIST
    )
    order: str = setting(
        "", "member order|row order|gene order|成员顺序|基因顺序|行顺序", holds="members", max_length=LONGEST_LIST
    )
    sort: Literal["auto", "name"] = setting(
        "auto",
        "row sorting|行排序",
        choices={
            "name": "rows by name|rows in name order|行按名称排序|行按名字排序",
            "auto": "default row order|默认行序",
        },
    )
    highlight: str = setting(
        "",
        "highlight|highlighted|emphasise|emphasize|高亮|突出显示|突出|标出|强调|凸显|突显",
        holds="members",
        max_length=LONGEST_LIST,
    )
    highlight_by: Literal["color_bold", "color", "bold", "mark"] = setting(
        "color_bold",
        "highlight style|高亮方式",
        choices={
            "color_bold": "coloured and bold|colored and bold|变色并加粗",
            "color": "highlight by colour|highlight by color|用颜色标出",
            "bold": "in bold|boldface|加粗|粗体|加黑",
            "mark": "with an asterisk|with a star|with a mark|asterisk|star|加星号|标星号|打星号|用星号|星号"
            "|星号标记|加个星号|打个星号|标个星号",
        },
    )
    highlight_color: str = setting(
        "red", "highlight colour|highlight color|高亮颜色|高亮的颜色", holds="colors", max_length=40
    )
    tiff: bool = setting(False, "tiff|tif")
    dpi: int = setting(300, "dpi|resolution|分辨率|清晰度", unit="dpi", ge=72, le=1200)

    @field_validator("*", mode="before")
    @classmethod
    def _shown_is_on(cls, value: object, info: ValidationInfo) -> object:
        """A switch and a choice of `shown` or `none` take each other's values, so that one order fits all figures."""
        kind = cls.model_fields[info.field_name or ""].annotation
        if kind is bool:
            return {"shown": True, "none": False}.get(str(value), value)
        return {"true": "shown", "false": "none"}.get(str(value).lower(), value) if "shown" in get_args(kind) else value

    @field_validator("colors")
    @classmethod
    def _are_colors(cls, text: str) -> str:
        colors_in(text)
        return text

    @field_validator("highlight_color")
    @classmethod
    def _is_color(cls, text: str) -> str:
        one_color(text)
        return text

    @field_validator("subfamily_colors", "motif_colors")
    @classmethod
    def _are_assigned(cls, text: str) -> str:
        assigned_colors(text)
        return text

    @classmethod
    def heeded(cls) -> dict[str, FieldInfo]:
        """The fields that make a difference to the figure."""
        ignored = (LEGEND | LETTERS | MEMBERS | ORDER | SHARED_ONLY) - cls.takes
        return {name: field for name, field in cls.model_fields.items() if name not in ignored}

    @classmethod
    def names_in(cls, result: Any) -> dict[str, Names]:
        """By option. Those of `members` serve every option that holds members."""
        return {}

    def check(self, result: Any) -> None:
        """Raise an `InputError` if the options would leave nothing to draw."""

    def caption(self, result: Any) -> list[Message] | None:
        """The sentences of the figure's legend, if they depend on its options."""
        return None

    @property
    def chosen_colors(self) -> list[str]:
        return colors_in(self.colors)

    @property
    def palette(self) -> list[str]:
        """The chosen colours, and then the usual ones, of which those that resemble a chosen one come last."""
        chosen = self.chosen_colors
        usual = (color for color in PALETTE if color not in map(str.upper, chosen))
        return [*chosen, *sorted(usual, key=lambda color: any(distance(color, own) < 60 for own in chosen))]

    @property
    def shades(self) -> list[str]:
        """The palette, then its colours darker, then lighter."""
        palette = list(dict.fromkeys(color.upper() for color in self.palette))
        return [*palette, *(mixed(color, grey) for grey in (0, 255) for color in palette)]

    def inches(self, default_mm: float = DOUBLE_COLUMN_MM) -> float:
        """The figure's width."""
        return (self.width_mm or preset_width(self.journal, default_mm)) / 25.4

    def small(self, share: float) -> float:
        """A lesser size of text, which can still be read in print."""
        return max(share * self.font_size, min(self.font_size, SMALLEST_FONT))

    def fitted(self, size: float) -> float:
        """As `small`, for a size in points."""
        return self.small(min(size / self.font_size, 1))

    def letter(self, panel: int) -> str:
        return chr(ord("A" if self.panel_letters == "upper" else "a") + panel)

    def shown(self, items: Iterable[T], name_of: Callable[[T], str] = str) -> list[T]:
        """Those of the members that are to be drawn."""
        only, hidden = set(listed(self.members)), set(listed(self.hidden))
        return [item for item in items if name_of(item) not in hidden and (not only or name_of(item) in only)]

    @property
    def reorders(self) -> bool:
        return bool(self.order) or self.sort != "auto"

    def arranged(self, items: Iterable[T], name_of: Callable[[T], str] = str) -> list[T]:
        """Those that are shown: first the ones that `order` lists, and then the rest."""
        rows, ranks = self.shown(items, name_of), {name: rank for rank, name in enumerate(listed(self.order))}
        if self.sort == "name":
            rows.sort(key=lambda item: natural_key(name_of(item)))
        return sorted(rows, key=lambda item: ranks.get(name_of(item), len(ranks)))

    def group_colors(self, groups: Iterable[str]) -> dict[str, str]:
        """A colour for each group. Given the same groups, in any order, every figure gets the same colours."""
        colors = dict(zip(sorted(set(groups) - {UNASSIGNED}, key=group_order), cycle(self.shades)))
        return colors | {UNASSIGNED: GREY} | assigned_colors(self.subfamily_colors)

    @contextmanager
    def applied(self) -> Iterator[None]:
        import matplotlib
        from matplotlib.font_manager import fontManager
        from matplotlib.rcsetup import cycler

        installed = {font.name.casefold(): font.name for font in fontManager.ttflist}
        stand_in = (free for font, free in STAND_INS.items() if font.casefold() == self.font.casefold())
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
            # Hinting would move letters away from their columns in an alignment.
            "text.hinting": "no_hinting",
            # Text stays editable in Illustrator and Inkscape.
            "pdf.fonttype": 42,
            "svg.fonttype": "none",
            "svg.hashsalt": "omap",
            "savefig.dpi": self.dpi,
            "backend": "agg",
        }
        with matplotlib.rc_context(settings):  # type: ignore[arg-type]
            yield


class Options(Style):
    """One figure's options. A subclass adds the figure's own, and says in `takes` what else of the style it heeds."""

    title: str = setting("", "title|figure title|标题|图题|图标题", holds="text", max_length=200)


def members_of(rows: Iterable[Any]) -> dict[str, Names]:
    """For `names_in`, from anything with a `name` and a `gene_id`."""
    return {"members": {row.name: [row.gene_id] for row in rows}}
