"""Finds what an answer cannot speak for. What lacks a value is neither above a limit nor below it."""

from collections.abc import Iterator
from typing import NamedTuple

from galaxy.agents.omap.understand.questions.inquiry import Inquiry
from galaxy.agents.omap.understand.questions.schema import GENES, has_conditions
from galaxy.agents.omap.understand.questions.terms import all_of, conjuncts, tested_in
from galaxy.agents.omap.understand.questions.vocabulary import Vocabulary
from omap.query.model import Aggregate, AllOf, AnyOf, Condition, Filter, Not, PerGene, Query, Some, Term
from omap.query.sql import is_numeric


class Gap(NamedTuple):
    # The column that some rows lack, or else the table in which some genes have no result.
    term: Term | None
    table: str
    size: int
    is_total: bool
    # Of the genes that the question names.
    names: tuple[str, ...] = ()


def gaps_in(inquiry: Inquiry, vocabulary: Vocabulary) -> Iterator[Gap]:
    query, study = inquiry.query, vocabulary.study
    tests, named = conjuncts(query.where), named_in(query.where)

    def gap(term: Term | None, table: str, base: str, among: list[Filter], lacks: Filter) -> Iterator[Gap]:
        columns = ("name",) * (base == GENES.table)
        rows = study.query(Query(table=base, columns=columns, where=all_of([*among, lacks]))).rows
        whole = study.query(Query(table=base, where=all_of(among), aggregates=(Aggregate(function="count"),))).rows
        if rows:
            names = tuple(name for name, *_ in rows) if named and columns else ()
            yield Gap(term, table, len(rows), len(rows) == whole[0][0], names)

    used = [one.term for one in query.aggregates if one.term and one.function not in ("count", "distinct")]
    used += [one.by for one in query.order_by[-1:] if inquiry.keep and not isinstance(one.by, Aggregate)]
    used += [
        one.term for one in _conditions(query.where) if isinstance(one.value, int | float) or inquiry.asks == "all"
    ]
    for term in dict.fromkeys([*used, *(inquiry.shown if inquiry.named else ())]):
        table = term.rpartition(".")[0] if isinstance(term, str) else ""
        is_several = table and len(study.relations[table].genes) != len(study.relations[query.table].genes)
        if (
            is_several
            or (table and not study.relations[table].unique)
            or (isinstance(term, PerGene) and not term.column)
        ):
            continue
        others = [one for one in tests if all(own.term != term for own in _conditions(one))]
        column = study.query(_one(query.table, term)).columns[0]
        # An empty list, as of flags, is a finding.
        if isinstance(term, PerGene) or is_numeric(column) or (inquiry.asks == "all" and column.kind is not list):
            yield from gap(term, query.table, query.table, others, Condition(term=term, op="empty"))
    parts = [one for one in _parts(query.where) if isinstance(one, Some)]
    for table in dict.fromkeys(one for one in (query.table, *(one.table for one in parts)) if has_conditions(one)):
        if study.relations[table].genes == ["gene_id"] and (named or query.table == GENES.table):
            others = [one for one in tests if not any(getattr(own, "table", "") == table for own in _parts(one))]
            among = others if query.table == GENES.table else [*named]
            asked = {tested_in(table, one.where) for one in parts if one.table == table}
            tested = asked.pop() if len(asked) == 1 else tested_in(table)
            yield from gap(None, table, GENES.table, among, Not(none_of=(tested,)))


def named_in(where: Filter | None) -> list[Filter]:
    return [one for one in conjuncts(where) if isinstance(one, Condition) and (one.term, one.op) == ("gene_id", "in")]


def _one(table: str, term: Term) -> Query:
    return Query(table=table, columns=(term,), limit=1)


def _parts(test: Filter | None) -> Iterator[Filter]:
    if isinstance(test, AllOf | AnyOf | Not):
        parts = test.all_of if isinstance(test, AllOf) else test.any_of if isinstance(test, AnyOf) else test.none_of
        yield from (own for part in parts for own in _parts(part))
    elif test:
        yield test


def _conditions(test: Filter | None) -> list[Condition]:
    return [one for one in _parts(test) if isinstance(one, Condition) and one.op not in ("empty", "filled")]
