"""One figure of a stored result, as a small picture."""

import io
from collections.abc import Mapping
from typing import Any

from omap.core.errors import InputError
from omap.engine.appearance import options_for
from omap.engine.archive import Archive
from omap.engine.figure_names import resolved
from omap.engine.plan import AnyStage

_MOST_PIXELS = 6e6


def preview(stage: AnyStage, archive: Archive, stem: str, appearance: Mapping[str, Any], *, width: int = 900) -> bytes:
    """A PNG of about `width` pixels. One archive may not name all members: `check_appearance` finds unknown ones."""
    result = archive.result(stage.result)
    figures = {figure.stem: figure for figure in stage.figures if figure.is_in(result)}
    if stem not in figures:
        raise InputError("figure.unknown_figure", name=stem[:60], known=list(figures))
    options = resolved(options_for(figures[stem], appearance), result, None)
    with options.applied():
        drawn = figures[stem].drawn(result, options)
        across, down = drawn.get_size_inches()
        dpi = min(width / across, (_MOST_PIXELS / (across * down)) ** 0.5)
        drawn.savefig(png := io.BytesIO(), format="png", dpi=dpi)
    return png.getvalue()
