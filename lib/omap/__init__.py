"""Plant gene-family analysis: the science behind the OMAP tools. It never imports Galaxy."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from omap.query.study import Study

__version__ = "0.1.0"


def open_study(folder: "str | PathLike[str]", *, prefix: str = "", family: str = "") -> "Study":
    """The tables in a folder of `omap run`'s results. Name the prefix or the family where it holds several."""
    from omap.query.folder import archives_in
    from omap.query.study import Study
    from omap.stages import all_tables, stage_names

    return Study.of_archives(all_tables(), archives_in(Path(folder), stage_names(), prefix=prefix, family=family))
