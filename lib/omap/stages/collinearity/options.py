"""The options of the dot plot."""

from omap.core.settings import setting
from omap.plot.style import LEGEND, LETTERS, Options


class DotOptions(Options):
    takes = LEGEND | LETTERS

    dot_size: float | None = setting(None, "dot size|point size|点的大小|点大小", ge=0.3, le=8)
