"""Finds the table in which all of a frame can be placed, and writes the query."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, cast

from galaxy.agents.omap.understand.questions.bounds import factor
from galaxy.agents.omap.understand.questions.frame import (
    Bound,
    Choice,
    Frame,
    Genes,
    Joined,
    Measure,
    Ranking,
    Test,
    UnclearError,
)
from galaxy.agents.omap.understand.questions.sentence import GENES
from galaxy.agents.omap.understand.questions.vocabulary import (
    Ref,
    Vocabulary,
    column_of,
    owners,
    relation_of,
    spread_column,
)
from omap.query.model import (
    Aggregate,
    AllOf,
    AnyOf,
    Condition,
    Filter,
    Function,
    Not,
    Operator,
    Order,
    PerGene,
    Query,
    Some,
    Term,
)
from omap.query.sql import is_numeric
from omap.query.study import Study

_OPPOSITE = {">": "<=", ">=": "<", "<": ">=", "<=": ">", "=": "!="}
_ASKING = {"which", "which_many", "count"}
_PLACE = ("chromosome", "start", "end", "strand")


class MissingTableError(Exception):
    def __init__(self, table: str) -> None:
        self.table = table


@dataclass(frozen=True)
class Inquiry:
    query: Query
    # Only so many of the first rows, and those that tie with the last; within each value of `per`, if that is set.
    keep: int | None = None
    per: Term | None = None
    # Genes that the question names, which are shown even if they fail its conditions.
    named: tuple[str, ...] = ()

    def rows(self, study: Study, *, also: Sequence[str] = ()) -> list[tuple[Any, ...]]:
        query = self.query.model_copy(update={"columns": (*self.query.columns, *also)})
        rows = study.query(query).rows
        if not self.keep:
            return rows
        terms = (*query.columns, *query.group_by, *query.aggregates)
        by, kept = terms.index(query.order_by[-1].by), []
        for _, group in groupby(rows, key=lambda row: self.per and row[terms.index(self.per)]):
            ranked = [row for row in group if row[by] is not None]
            kept += [
                row for place, row in enumerate(ranked) if place < self.keep or row[by] == ranked[self.keep - 1][by]
            ]
        return kept


def bind(frame: Frame, vocabulary: Vocabulary) -> list[Inquiry]:
    """One for each end that is asked for."""
    held = vocabulary.study.relations
    missing: list[MissingTableError] = []
    rankings: Sequence[Ranking | None] = frame.rankings or (None,)
    for base in dict.fromkeys(_bases(frame)):
        try:
            inquiries = [_Binder(frame, vocabulary, base, ranking).inquiry() for ranking in rankings]
        except MissingTableError as error:
            missing.append(error)
        except UnclearError:
            continue
        else:
            if base in held:
                return inquiries
            missing.append(MissingTableError(base))
    raise missing[0] if missing else UnclearError()


def _bases(frame: Frame) -> Iterator[str]:
    head = frame.head.refs if frame.head else ()
    nouns = [ref.table for ref in head if not ref.name]
    if nouns and GENES not in head:
        # A motif is described once, but a gene's motifs are its sites.
        is_of_genes = bool(frame.genes or frame.group or frame.marks & {"valued", "each_gene"})
        is_of_genes |= "count" in frame.marks and any(measure.within for measure in frame.measures)
        is_rated = bool(frame.rankings or frame.shown or "everyone" in frame.marks) or any(
            isinstance(test, Bound) for test in frame.tests
        )
        described = [
            table for table in nouns if not relation_of(table).genes and (is_rated or relation_of(table).unique)
        ]
        yield from [
            *(described if not is_of_genes else []),
            *(table for table in nouns if relation_of(table).genes),
            *nouns,
        ]
        return
    yield GENES.table
    if GENES not in head or not frame.marks & {"count", "share"}:
        tables = [ref.table for measure in frame.measures for ref in measure.refs]
        yield from sorted(tables, key=lambda table: not relation_of(table).genes)


@dataclass
class _Binder:
    frame: Frame
    vocabulary: Vocabulary
    base: str
    ranking: Ranking | None
    filters: list[Filter] = field(default_factory=list)
    # What the conditions look at, which is shown so that they can be checked.
    seen: list[Term] = field(default_factory=list)

    def inquiry(self) -> Inquiry:
        frame, head = self.frame, self.frame.head
        is_things = head is not None and Ref(self.base) in head.refs and self.base != GENES.table
        if is_things and "each_gene" in frame.marks:
            return self._per_gene()
        if "share" in frame.marks and len(frame.tests) > 1:
            # It is not clear which of them makes the whole.
            raise UnclearError
        self.filters += [self._test(test) for test in frame.tests]
        self.filters += [self._choice(choice, self.base) for choice in head.within] if head and is_things else []
        if is_things and "everyone" in frame.marks and frame.marks & _ASKING:
            self.filters.append(self._in_every_member())
        shown = [self._term(measure) for measure in frame.shown]
        shown += _PLACE if self.base == GENES.table and frame.marks & {"place", "spread"} == {"place"} else ()
        group = self._term(frame.group) if frame.group else None
        category = self._term(head) if head and not is_things and GENES not in head.refs else None
        if "spread" in frame.marks and not (group or category):
            group = next((term for term in shown if not self._is_number(term)), None if shown else "chromosome")
            shown = [term for term in shown if term != group]
        if self.ranking:
            return self._ranked(self.ranking, shown, group, category)
        return self._summed(shown, group or category) or self._unranked(shown, group, category)

    def _functions(self, numbers: Sequence[Term]) -> list[Function]:
        marks = self.frame.marks if numbers else set()
        named = [each for one in self.frame.functions for each in (("min", "max") if one == "range" else (one,))]
        implied = (
            ["min", "median", "max"]
            if "spread" in marks
            else ["sum"] * ("total" in marks and len(self.frame.genes) != 1)
        )
        return cast(list[Function], named or implied)

    def _ranked(self, ranking: Ranking, shown: Sequence[Term], group: Term | None, category: Term | None) -> Inquiry:
        order, functions = self._order(ranking), self._functions(())
        key = group or category or next(filter(self._is_category, shown), None)
        if order is None:
            # "The largest subfamily", "the commonest element".
            key = key or self._key() or self._compared()
            if not (ranking.counts_rows and key) or functions or any(map(self._is_number, shown)):
                raise UnclearError
            genes = relation_of(self.base).genes
            if not genes:
                # Such a table has one row of each kind.
                raise UnclearError
            by = Aggregate(function="count")
            if "widest" in self.frame.marks and self.base != GENES.table:
                by = Aggregate(function="distinct", term=genes[0])
            return self._grouped(key, [by] if by.term else [], by=by)
        if key and not group and (functions or (isinstance(order, PerGene) and order.function == "count")):
            summary = Aggregate(function=functions[0] if functions else "sum", term=order)
            return self._grouped(key, [summary], by=summary)
        if functions and not (isinstance(order, PerGene) and order.function in functions):
            raise UnclearError
        return self._listed([*(one for one in (group, category) if one), *shown], order, per=group)

    def _summed(self, shown: Sequence[Term], key: Term | None) -> Inquiry | None:
        numbers = list(filter(self._is_number, shown))
        functions = self._functions(numbers)
        if functions and (not numbers or len(numbers) < len(shown)):
            raise UnclearError
        aggregates = [Aggregate(function=function, term=term) for term in numbers for function in functions]
        return self._grouped(key or self._compared(), aggregates) if aggregates else None

    def _unranked(self, shown: Sequence[Term], group: Term | None, category: Term | None) -> Inquiry:
        """The rows themselves, or how many of them each value of a category has."""
        frame, relation, numbers = self.frame, relation_of(self.base), list(filter(self._is_number, shown))
        is_tally = bool(frame.marks & {"count", "share", "spread"}) and not numbers
        if frame.head and GENES in frame.head.refs and frame.marks & _ASKING and not (relation.unique or self.filters):
            raise UnclearError
        key = None
        if group or category:
            key = (group or category) if is_tally or (not frame.genes if category else not shown) else None
        elif shown:
            key = shown[0] if not (frame.tests or frame.head or numbers) and self._is_category(shown[0]) else None
        elif (
            frame.head
            and relation.genes
            and not relation.unique
            and frame.marks & _ASKING
            and "place" not in frame.marks
        ):
            # "Which elements has it?" asks for the kinds, unless it names one.
            named = [one.term for one in self.filters if isinstance(one, Condition)]
            key = None if self._key() in named else self._key()
        if key:
            return self._grouped(
                key, [Aggregate(function="sum", term=one) for one in numbers if isinstance(one, PerGene)]
            )
        return self._listed([*(one for one in (group, category) if one), *shown], None, per=group)

    def _in_every_member(self) -> Filter:
        if GENES.table not in relation_of(self.base).columns:
            raise UnclearError
        return Condition(term=GENES.table, op="=", value=len(self.vocabulary.members))

    def _per_gene(self) -> Inquiry:
        """ "How many ABRE has each gene?" lists the genes with none too."""
        frame = self.frame
        assert frame.head
        other = Frame(
            Measure((GENES,)),
            frame.tests,
            [*frame.shown, frame.head],
            frame.rankings,
            frame.functions,
            frame.group,
            frame.marks - {"count"},
        )
        return _Binder(other, self.vocabulary, GENES.table, self.ranking).inquiry()

    def _where(self) -> Filter | None:
        return AllOf(all_of=tuple(self.filters)) if self.filters[1:] else next(iter(self.filters), None)

    def _grouped(self, key: Term | None, aggregates: Sequence[Aggregate], *, by: Aggregate | None = None) -> Inquiry:
        summaries = (Aggregate(function="count"), *aggregates)
        order = Order(by=by, descending=self.ranking.is_high) if by and self.ranking else Order(by=key) if key else None
        query = Query(
            table=self.base,
            where=self._where(),
            group_by=(key,) if key else (),
            aggregates=summaries,
            order_by=(order,) if order else (),
        )
        return Inquiry(query, keep=self.ranking.keep if by and self.ranking else None)

    def _listed(self, shown: Sequence[Term], order: Term | None, *, per: Term | None) -> Inquiry:
        relation = relation_of(self.base)
        own = (
            ("name", "gene_id")
            if self.base == GENES.table
            else [
                name
                for name in relation.columns
                if not (name in relation.genes and {"name", "name_a"} & relation.columns.keys())
            ]
        )
        columns = tuple(dict.fromkeys([*own, *([order] if order else []), *shown, *self.seen]))
        orders = [Order(by=per)] if per else []
        orders += [Order(by=order, descending=self.ranking.is_high)] if order and self.ranking else []
        query = Query(table=self.base, columns=columns, where=self._where(), order_by=tuple(orders))
        named = tuple(self.frame.genes) if self.base == GENES.table and not self.frame.marks & {"them", "it"} else ()
        return Inquiry(query, keep=self.ranking.keep if self.ranking else None, per=per if order else None, named=named)

    def _compared(self) -> Term | None:
        """A mean of two named subfamilies is given for each."""
        return next(
            (
                one.term
                for one in self.filters
                if isinstance(one, Condition) and one.op == "in" and self._is_category(one.term)
            ),
            None,
        )

    def _key(self) -> Term | None:
        head = self.frame.head
        names = [ref.name for ref in head.refs if ref.table == self.base and ref.name] if head else []
        own = (name for name, column in relation_of(self.base).columns.items() if column.is_category)
        return next(iter(names), None) or (
            next(own, None) if self.base != GENES.table and not relation_of(self.base).unique else None
        )

    def _order(self, ranking: Ranking) -> Term | None:
        """None, if it is the number of rows."""
        measure = ranking.measure
        if not measure.refs:
            return spread_column(self.base) or None
        if {ref.name for ref in measure.refs if ref.table == self.base} == {""}:
            self.filters += [self._choice(choice, self.base) for choice in measure.within]
            return None
        is_commonest = ranking.counts_rows and self.base != GENES.table and not relation_of(self.base).unique
        return None if is_commonest and all(ref.table != self.base for ref in measure.refs) else self._term(measure)

    def _ref(self, term: Term) -> Ref:
        if isinstance(term, PerGene):
            return Ref(term.table, term.column or "")
        table, _, name = term.rpartition(".")
        return Ref(table or self.base, name)

    def _is_number(self, term: Term) -> bool:
        return isinstance(term, PerGene) or is_numeric(column_of(self._ref(term)))

    def _is_category(self, term: Term) -> bool:
        return not isinstance(term, PerGene) and column_of(self._ref(term)).is_category

    def _first(self, refs: Sequence[Ref], place: Any) -> Any:
        """What the first column that can be placed gives: the table's own, or else the likeliest."""
        missing = []
        # A whole genome's table says nothing of the members unless it is asked for.
        refs = [
            ref for ref in refs if not ref.name or ref.table == self.base or owners()[ref.table][0].scope != "genome"
        ]
        for ref in sorted(refs, key=lambda ref: ref.table != self.base):
            if (made := place(ref)) is not None:
                if ref.table in (self.base, *self.vocabulary.study.relations):
                    return made
                missing.append(ref)
            # Another table may stand in for one that is missing only with the same column.
            if missing and not any(
                other.name == missing[0].name and other.table in self.vocabulary.study.relations for other in refs
            ):
                break
        raise MissingTableError(missing[0].table) if missing else UnclearError()

    def _is_single(self, table: str) -> bool:
        other, own = relation_of(table), relation_of(self.base)
        return table == self.base or (other.unique and len(other.genes) == len(own.genes) > 0)

    def _is_joined(self, table: str) -> bool:
        return bool(relation_of(table).genes and relation_of(self.base).genes)

    def _name(self, ref: Ref) -> str:
        return ref.name if ref.table == self.base else f"{ref.table}.{ref.name}"

    def _within(self, measure: Measure, table: str) -> list[Filter] | None:
        if not all(any(ref.table == table for ref in choice.options) for choice in measure.within):
            return None
        return [self._choice(choice, table) for choice in measure.within]

    def _term(self, measure: Measure, *, any_row: bool = False) -> Term:
        def place(ref: Ref) -> Term | None:
            if (within := self._within(measure, ref.table)) is None:
                return None
            if ref.name and ref.table == self.base:
                self.filters += within
                return ref.name
            if ref.table == self.base or not self._is_joined(ref.table):
                return None
            where = AllOf(all_of=tuple(within)) if within[1:] else next(iter(within), None)
            if not ref.name:
                return PerGene(table=ref.table, where=where) if ref != GENES else None
            if column_of(ref).across and self.ranking and "mean" in self.frame.functions:
                return PerGene(table=ref.table, function="mean", column=ref.name, where=where)
            if isinstance(where, Condition) and where.op == "=":
                return PerGene(table=ref.table, function="max", column=ref.name, where=where)
            return self._name(ref) if not within and (any_row or self._is_single(ref.table)) else None

        return cast(Term, self._first(measure.refs, place))

    def _choice(self, choice: Choice, table: str) -> Filter:
        """Within one table."""
        ref = next((ref for ref in choice.options if ref.table == table), None)
        if ref is None:
            raise UnclearError
        return _equals(ref.name, ref, choice.options[ref])

    def _test(self, test: Test) -> Filter:
        if isinstance(test, Genes):
            return self._genes(test.ids)
        if isinstance(test, Bound):
            return self._bound(test)
        if isinstance(test, Measure):
            return self._having(test)
        if isinstance(test, Choice):
            ref = self._first(
                sorted(test.options, key=lambda ref: not self._is_single(ref.table)),
                lambda ref: ref if ref.table == self.base or self._is_joined(ref.table) else None,
            )
            self.seen += [self._name(ref)] if self._is_single(ref.table) else []
            return _equals(self._name(ref), ref, test.options[ref])
        return self._joined(test)

    def _joined(self, test: Joined) -> Filter:
        parts = tuple(map(self._test, test.parts))
        if test.how != "none":
            return AllOf(all_of=parts) if test.how == "all" else AnyOf(any_of=parts)
        (part,) = parts
        if (
            isinstance(part, Condition)
            and self._is_number(part.term)
            and part.op in _OPPOSITE
            and (isinstance(part.term, PerGene) or self._is_single(self._ref(part.term).table))
        ):
            # A gene whose value is unknown is neither above a limit nor not above it.
            return part.model_copy(update={"op": _OPPOSITE[part.op]})
        # "Without ABRE and G-box" is with neither.
        return Not(none_of=part.all_of if isinstance(part, AllOf) and isinstance(test.parts[0], Measure) else parts)

    def _genes(self, ids: Sequence[str]) -> Filter:
        columns = relation_of(self.base).genes
        if not columns:
            raise UnclearError
        tests = tuple(Condition(term=name, op="in", value=tuple(ids)) for name in columns)
        if (
            len(ids) == len(tests) == 2
            and self.base in self.vocabulary.study.relations
            and not self.frame.marks & {"them"}
        ):
            both = AllOf(all_of=tests)
            if self.vocabulary.study.query(Query(table=self.base, where=both, limit=1)).rows:
                return both
        return AnyOf(any_of=tests) if tests[1:] else tests[0]

    def _having(self, measure: Measure) -> Filter:
        choice = next(iter(measure.within), None)
        if choice and choice.is_all and (count := len(next(iter(choice.options.values())))) > 1:
            singles = (Choice({ref: values[n : n + 1] for ref, values in choice.options.items()}) for n in range(count))
            return AllOf(
                all_of=tuple(self._having(Measure(measure.refs, (one, *measure.within[1:]))) for one in singles)
            )
        term = self._term(measure)
        if isinstance(term, PerGene) and not (relation_of(self.base).unique or "gene_noun" in self.frame.marks):
            # "The motifs of the WRKY domain" are not those of the genes that have one.
            raise UnclearError
        self.seen.append(term)
        if isinstance(term, PerGene) and term.function == "count":
            return Some(table=term.table, where=term.where)
        return Condition(term=term, op=">", value=0) if self._is_number(term) else Condition(term=term, op="filled")

    def _bound(self, bound: Bound) -> Filter:
        term = self._term(bound.measure, any_row=True)
        is_single = isinstance(term, PerGene) or self._is_single(self._ref(term).table)
        self.seen += [term] if is_single else []
        unit = column_of(ref).unit if (ref := self._ref(term)).name else ""
        if isinstance(bound.limit, int | float):
            # No protein weighs 50 daltons.
            size = factor(bound.unit, unit) if bound.unit else 1000 if unit == "Da" and bound.limit < 1000 else 1
            limit = round(bound.limit * (size or 1), 9) if size != 1 else bound.limit
        elif not is_single or self.base not in self.vocabulary.study.relations:
            raise UnclearError
        else:
            where = self._genes([bound.limit]) if bound.limit else None
            ((limit,),) = self.vocabulary.study.query(
                Query(table=self.base, where=where, aggregates=(Aggregate(function="mean", term=term),))
            ).rows
            if limit is None:
                raise UnclearError
        return Condition(term=term, op=cast(Operator, bound.op), value=limit)


def _equals(term: str, ref: Ref, values: tuple[str, ...]) -> Filter:
    if column_of(ref).kind is list:
        return AnyOf(any_of=tuple(Condition(term=term, op="has", value=value) for value in values))
    return Condition(term=term, op="in", value=values) if values[1:] else Condition(term=term, op="=", value=values[0])
