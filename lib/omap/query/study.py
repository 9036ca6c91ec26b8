"""One study's tables in SQLite, each loaded when it is first asked for."""

import math
import sqlite3
import statistics
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from omap.core.errors import InputError
from omap.core.groups import group_order
from omap.core.rows import Column, Row
from omap.engine.archive import Archive
from omap.engine.outputs import T, Table
from omap.io.tables import written_rows
from omap.query.model import Query
from omap.query.sql import Relation, Statement, is_numeric

# A table with a column for each sample is also kept with a row for each gene and sample, under its name with this.
LONG = "_long"
_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)


class Answer(NamedTuple):
    columns: list[Column]
    rows: list[tuple[Any, ...]]

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def records(self) -> list[dict[str, Any]]:
        """As `pandas.DataFrame` takes them."""
        return [dict(zip(self.names, row, strict=True)) for row in self.rows]


class Study:
    """`files` gives the text of each table that the study has. A query that takes more than `seconds` is given up."""

    def __init__(self, files: Mapping[Table[Any], Callable[[], str]], *, seconds: float | None = None) -> None:
        self.tables = {table.stem: table for table in files}
        self.relations = {relation.name: relation for table in files for relation in relations_of(table)}
        self._files, self._seconds = files, seconds
        self._loaded: set[str] = set()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.create_aggregate("median", 1, _Median)  # type: ignore[arg-type]
        self._database.create_aggregate("sd", 1, _Deviation)  # type: ignore[arg-type]
        self._database.create_collation("naturally", _naturally)

    @classmethod
    def of_archives(
        cls, tables: Iterable[Table[Any]], archives: Iterable[Archive], *, seconds: float | None = None
    ) -> "Study":
        holders = {output.name: archive for archive in archives for output in archive.manifest.outputs}
        return cls(
            {one: partial(holders[one.name].text, one.name) for one in tables if one.name in holders}, seconds=seconds
        )

    def __getitem__(self, name: str) -> list[Row]:
        if name not in self.tables:
            raise InputError("query.unknown_table", name=name[:60], known=list(self.tables))
        return self.rows(self.tables[name])

    def rows(self, table: Table[T]) -> list[T]:
        """None, if the study lacks the table."""
        header, *lines = written_rows(self._files[table]()) if table in self._files else [[]]
        return [table.row.parse(header, cells) for cells in lines]

    def query(self, query: Query) -> Answer:
        statement = Statement(query, self._relation)
        with self._reading():
            return Answer(statement.columns, self._database.execute(statement.sql, statement.values).fetchall())

    def is_empty(self, name: str) -> bool:
        return not self._database.execute(f'SELECT 1 FROM "{self._relation(name).name}" LIMIT 1').fetchall()

    def sql(self, statement: str, values: Sequence[object] = ()) -> Answer:
        """One statement that only reads."""
        for name in self.relations:
            if name in statement.lower() or "sqlite_" in statement.lower():
                self._relation(name)
        with self._reading():
            cursor = self._database.execute(statement, values)
            return Answer([Column(name, name, name=name) for name, *_ in cursor.description or ()], cursor.fetchall())

    @contextmanager
    def _reading(self) -> Iterator[None]:
        end = time.monotonic() + (self._seconds or float("inf"))
        self._database.set_authorizer(lambda act, *_: sqlite3.SQLITE_OK if act in _READING else sqlite3.SQLITE_DENY)
        self._database.set_progress_handler(lambda: time.monotonic() > end, 100_000)
        try:
            yield
        except (sqlite3.Error, UnicodeEncodeError) as error:
            code = "query.too_slow" if time.monotonic() > end else "query.bad_sql"
            raise InputError(code, reason=str(error)[:200], known=list(self.relations)) from error
        finally:
            self._database.set_authorizer(None)
            self._database.set_progress_handler(None, 0)

    def _relation(self, name: str) -> Relation:
        if name not in self.relations:
            raise InputError("query.unknown_table", name=name[:60], known=list(self.relations))
        relation = self.relations[name]
        if name not in self._loaded:
            self._load(relation, self.tables.get(name) or self.tables[name.removesuffix(LONG)])
            self._loaded.add(name)
        return relation

    def _load(self, relation: Relation, table: Table[Any]) -> None:
        header, *lines = written_rows(self._files[table]())
        # A column that an older release did not write is empty.
        places = [header.index(name) if name in header else None for name in table.titles]
        rest = [place for place in range(len(header)) if place not in places]
        spread = next((column for column in table.columns.values() if column.across), None)
        columns = [relation.columns[name] for name in relation.stored]
        rows = [["" if place is None else cells[place] for place in places] for cells in lines]
        if spread and relation.name != table.stem:
            rows = [[*row, header[n], cells[n]] for row, cells in zip(rows, lines, strict=True) for n in rest]
        elif spread and _fit_a_table(header, self._database):
            columns += [replace(spread, name=header[place]) for place in rest]
            rows = [[*row, *(cells[place] for place in rest)] for row, cells in zip(rows, lines, strict=True)]
        for place in (place for place, column in enumerate(columns) if column.is_number):
            rows = [[*row[:place], _above_zero(row[place]), *row[place + 1 :]] for row in rows]
        kinds = ["INTEGER" if one.kind is int else "REAL" if is_numeric(one) else "TEXT" for one in columns]
        fields = ", ".join(f"{_quoted(one.name)} {kind}" for one, kind in zip(columns, kinds, strict=True))
        with self._database as database:
            database.execute(f'CREATE TABLE "{relation.name}" ({fields})')
            blanks = ", ".join("nullif(?, '')" for _ in columns)
            database.executemany(f'INSERT INTO "{relation.name}" VALUES ({blanks})', rows)
            for gene in relation.genes:
                database.execute(f'CREATE INDEX "{relation.name} {gene}" ON "{relation.name}" ("{gene}")')


def _above_zero(number: str) -> str:
    """E-values below the smallest normal float keep their order among the subnormal ones."""
    mantissa, _, exponent = number.partition("e-")
    depth = int(exponent) - 307 - math.log10(float(mantissa)) if exponent.isdecimal() and float(mantissa) > 0 else 0
    return repr(1e-308 / depth) if depth > 1 else number


def relations_of(table: Table[Any]) -> Iterator[Relation]:
    fixed = {name: table.columns[name] for name in table.titles}
    yield Relation(table.stem, fixed | {one.name: one for one in table.derived}, table.unique)
    for column in table.columns.values():
        if key := column.across:
            yield Relation(table.stem + LONG, {**fixed, key.name: key, column.name: column}, unique=False)


def _fit_a_table(header: Sequence[str], database: sqlite3.Connection) -> bool:
    """SQL takes `Root` and `root` for one name. The long table has them whatever they are called."""
    return len({name.lower() for name in header}) == len(header) <= database.getlimit(sqlite3.SQLITE_LIMIT_COLUMN)


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""').replace("\0", "") + '"'


def _naturally(one: str, other: str) -> int:
    return (group_order(one) > group_order(other)) - (group_order(one) < group_order(other))


class _Median(list[float]):
    def step(self, value: float | None) -> None:
        self.extend([] if value is None else [value])

    def finalize(self) -> float | None:
        return statistics.median(self) if self else None


class _Deviation(_Median):
    def finalize(self) -> float | None:
        return statistics.stdev(self) if self[1:] else None
