"""What the declarations say of the tables that can be asked about."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from omap.core.rows import Column
from omap.engine.plan import AnyStage
from omap.query.sql import Relation
from omap.query.study import LONG, relations_of
from omap.stages import study_stages
from omap.stages.identify.result import MEMBERS


class Ref(NamedTuple):
    table: str
    # Empty for the table's rows themselves.
    name: str = ""


GENES = Ref(MEMBERS.stem)


class Adjective(NamedTuple):
    """`heavy` is the high end of one column, and `large` of any."""

    is_high: bool
    ref: Ref | None = None
    counts_rows: bool = False


@cache
def owners() -> dict[str, tuple[AnyStage, Relation]]:
    """Of every table that can be asked about. A whole genome's tables would drown the family's own."""
    return {
        relation.name: (stage, relation)
        for stage in study_stages()
        for table in stage.tables
        if stage.scope == "family" or table.words
        for relation in relations_of(table)
    }


def column_of(ref: Ref) -> Column:
    return owners()[ref.table][1].columns[ref.name]


def relation_of(table: str) -> Relation:
    return owners()[table][1]


def is_a_name(ref: Ref) -> bool:
    """Whether it says in words what another column's id stands for."""
    return bool(columns_where(ref.table, lambda column: column.goes_with == ref.name))


def found_column(table: str) -> str:
    return next(iter(columns_where(table, lambda column: column.is_the_finding)), "")


def kind_columns(tables: Iterable[str]) -> set[Ref]:
    """Those that say what a row is, as a site's element does."""
    return {Ref(table, name) for table in tables for name in columns_where(table, lambda one: one.is_category)[:1]}


def has_conditions(table: str) -> bool:
    return bool(columns_where(table, lambda column: column.is_condition))


def is_of_genes(table: str) -> bool:
    """Whether it has one row for a gene."""
    return relation_of(table).unique and len(relation_of(table).genes) == 1


def is_of_sites(table: str) -> bool:
    """Whether it has any number of rows for a gene."""
    return not relation_of(table).unique and len(relation_of(table).genes) == 1


def is_of_pairs(table: str) -> bool:
    return len(relation_of(table).genes) == 2


def columns_where(table: str, test: Callable[[Column], object]) -> list[str]:
    return [name for name, column in relation_of(table).columns.items() if test(column)]


def spread_column(table: str) -> str:
    """Of a table with a row for each gene and sample: the column of the values."""
    return next(iter(columns_where(table, lambda column: column.across and relation_of(table).genes)), "")


def sized_in(unit: str) -> tuple[Ref, ...]:
    """The columns that a unit stands for by itself."""
    if unit == "Mb":
        return (Ref(GENES.table, "start"),)
    columns = ((Ref(table, name), one) for table in owners() for name, one in relation_of(table).columns.items())
    return tuple(
        ref
        for ref, one in columns
        if one.high and ref.name != "start" and unit not in ("", "%") and factor(unit, one.unit)
    )


def factor(unit: str, wanted: str) -> float | None:
    """What turns a number in one unit into the other. A column without a unit holds a percentage as a fraction."""
    sizes = {"kDa": ("Da", 1e3), "kb": ("bp", 1e3), "Mb": ("bp", 1e6), "%": ("", 0.01)}
    (base, size), (other, other_size) = (sizes.get(one, (one, 1.0)) for one in (unit, wanted))
    return size / other_size if base == other else None


def names_samples(ref: Ref) -> bool:
    """Whether its values are samples, their groups, or contrasts between those."""
    return column_of(ref).is_condition or ref.name == "peak" or (ref.table.endswith(LONG) and ref.name == "sample")
