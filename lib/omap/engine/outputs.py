"""What a stage writes: files, typed tables and figures. Each is named without the study's prefix and family."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic.fields import FieldInfo

from omap.core.rows import Column, Row
from omap.io.tables import write_table
from omap.plot.style import SHARED_ONLY, Options, Style

if TYPE_CHECKING:
    import matplotlib.figure

T = TypeVar("T", bound=Row)


@dataclass(frozen=True)
class Output:
    name: str
    datatype: str
    # Shown in the history. The others are hidden there, and linked from the panel.
    main: bool = False
    # May be left unwritten. In Galaxy it is then an empty dataset.
    optional: bool = False
    # Of a FASTA file of the members: what users call one of its sequences, in lower case and parted by `|`.
    words: str = ""

    @property
    def key(self) -> str:
        """Its name in a Galaxy tool."""
        return self.name.replace(".", "_").replace("-", "_")


@dataclass(frozen=True, eq=False)
class Table(Generic[T]):
    """A TSV file, and under its stem a table of `Study`."""

    stem: str
    row: type[T]
    main: bool = False
    optional: bool = False
    # Whether no gene, or no pair of genes, has two rows.
    unique: bool = False
    # What users call a row, in lower case and parted by `|`.
    words: str = ""
    # The columns that it adds to the paper's table of members or of pairs, each with its format there.
    in_paper: Mapping[str, str] | None = None
    # Columns with a formula, which a query may name.
    derived: tuple[Column, ...] = ()
    # If a gene has several rows, or a column for each sample: the columns that its card gives of each.
    on_a_card: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.stem}.tsv"

    @property
    def output(self) -> Output:
        return Output(self.name, "tabular", main=self.main, optional=self.optional)

    @property
    def columns(self) -> dict[str, Column]:
        return self.row.columns()

    @property
    def genes(self) -> list[str]:
        return [name for name, column in self.columns.items() if column.is_gene]

    @property
    def titles(self) -> list[str]:
        """The header, up to any columns that are named after the user's own samples or elements."""
        return [name for name, column in self.columns.items() if not column.across]

    def write(self, path: Path, rows: Iterable[T], *, across: Sequence[str] = ()) -> None:
        write_table(path, [*self.titles, *across], (list(row.cells()) for row in rows))


@dataclass(frozen=True, eq=False)
class Figure:
    """Saved as PNG, PDF and SVG, and on request as TIFF."""

    stem: str
    # Takes the stage's result and the options. A name, `module:function`, spares the web server matplotlib.
    draw: "str | Callable[[Any, Any], matplotlib.figure.Figure]"
    # The style of all figures, with whatever this one adds to it.
    options: type[Style] = Options
    main: bool = False
    # Whether a result has such a figure, unless every one has.
    when: Callable[[Any], object] | None = None
    # What users call it, in lower case and parted by `|`.
    words: str = ""
    # The stem of an earlier stage's figure that this one shows again, with more. A paper needs only this one.
    replaces: str = ""

    @property
    def settable(self) -> dict[str, FieldInfo]:
        """The options that `STEM.OPTION` takes: the figure's own, then those of the style that it heeds."""
        fields = {name: field for name, field in self.options.heeded().items() if name not in SHARED_ONLY}
        return dict(sorted(fields.items(), key=lambda pair: pair[0] in Style.model_fields))

    @property
    def outputs(self) -> tuple[Output, ...]:
        always = (
            Output(f"{self.stem}.{kind}", kind, main=self.main and kind == "png", optional=bool(self.when))
            for kind in ("png", "pdf", "svg")
        )
        return (*always, Output(f"{self.stem}.tiff", "tiff", optional=True))

    def is_in(self, result: Any) -> bool:
        return not self.when or bool(self.when(result))

    def drawn(self, result: Any, options: Style) -> "matplotlib.figure.Figure":
        """Inside `options.applied()`."""
        from omap.plot.finishing import finished

        draw = resolve_name(self.draw) if isinstance(self.draw, str) else self.draw
        return finished(lambda fitted: draw(result, fitted), options)
