"""Builds the query once its shape is chosen: a list, groups, or the kinds that so many genes have."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from galaxy.agents.omap.understand.questions.frame import (
    Bound,
    Genes,
    Joined,
    Test,
    measures_in,
)
from galaxy.agents.omap.understand.questions.inquiry import Inquiry
from galaxy.agents.omap.understand.questions.picking import Picking, refuse
from galaxy.agents.omap.understand.questions.placing import Placing
from galaxy.agents.omap.understand.questions.schema import (
    GENES,
    columns_where,
    spread_column,
)
from galaxy.agents.omap.understand.questions.terms import all_of
from omap.query.model import Aggregate, Filter, Not, Order, Query, Term
from omap.stages.identify.result import CANDIDATES

COUNT = Aggregate(function="count")


class Grouping(Picking):
    def _is_about_carriers(self) -> bool:
        frame = self.frame
        is_kinds = (self.is_things and not self.relation.unique) or (frame.has("lacking") and self.is_kind)
        is_kinds = is_kinds or (self.is_kind and frame.has("only") and frame.has("unnamed") and not frame.has("them"))
        if not is_kinds or self.ranking or frame.shown:
            refuse(frame.has("lacking", "exclusive", "shared") and self.base != GENES.table)
            return False
        is_asked = frame.has("which", "which_many", "any")
        is_of_some = any(not (frame.head and any(map(frame.head.has_column, measures_in(one)))) for one in self.tests)
        is_narrowed = frame.has("only") and is_of_some and is_asked
        return (
            frame.has("lacking", "exclusive", "shared")
            or is_narrowed
            or (frame.has("everyone") and (is_asked or frame.has("whether")))
        )

    def _carried(self, key: Term) -> Inquiry:
        """The kinds that so many genes have; or those that the chosen genes all have, alone have, or lack."""
        frame, study = self.frame, self.vocabulary.study
        refuse(not self.relation.genes or self.base not in study.relations or self.ranking or frame.shown)
        refuse(frame.has("shared") and len(frame.genes) == 1)
        refuse(
            frame.functions
            or frame.tests_of(Genes)[1:]
            or frame.groups[1:]
            or (frame.groups and not frame.has("exclusive"))
        )
        for group in map(self.term, frame.groups):
            # The kinds that are in one group alone.
            summaries = [Aggregate(function="list", term=group), Aggregate(function="distinct", term=group)]
            return replace(self._grouped([key], summaries), carriers=(("=", 1),))
        if means := [one for one in self.limits if isinstance(one, Bound) and one.of]:
            refuse(self.limits[1:])
            term = self.term(means[0].measure)
            inquiry = self._grouped([key], [Aggregate(function=means[0].of or "mean", term=term)])
            return replace(inquiry, carriers=((means[0].op, cast(float, self._limit(means[0], term))),))
        bounds: list[Test] = [
            part
            for one in self.limits
            for part in (one.parts if isinstance(one, Joined) and one.how == "all" else [one])
        ]
        carriers: list[tuple[str, Any]] = [(one.op, one.limit) for one in bounds if isinstance(one, Bound)]
        refuse(len(carriers) < len(bounds))
        if frame.has("lacking", "exclusive", "only") and self.chosen:
            others = self.chosen if frame.has("lacking") else [Not(none_of=(cast(Filter, all_of(self.chosen)),))]
            self.filters = [one for one in self.filters if one not in self.chosen or not frame.has("lacking")]
            self.filters += [self._other_kinds(key, others)]
        elif not carriers:
            among = Placing(frame, self.vocabulary, GENES.table)
            where = among.where([among.test(test) for test in self.tests])
            carriers = [("=", len(study.query(Query(table=GENES.table, where=where)).rows))]
        return replace(self._grouped([key], [self._carriers()]), carriers=tuple(carriers))

    def _carriers(self) -> Aggregate:
        refuse(not self.relation.genes)
        return COUNT if self.base == GENES.table else Aggregate(function="distinct", term=self.relation.genes[0])

    def _grouped(
        self,
        keys: Sequence[Term],
        aggregates: Sequence[Aggregate],
        *,
        by: Aggregate | None = None,
        keep: int | None = None,
    ) -> Inquiry:
        keys = list(dict.fromkeys(keys))
        per = keys[0] if by and keys[1:] else None
        orders = self._orders(per, by) if by else tuple(Order(by=key) for key in keys)
        names = (self.relation.columns[key].goes_with for key in map(str, keys) if key in self.relation.columns)
        keys = list(dict.fromkeys([*keys, *(name for name in names if name in self.relation.columns)]))
        # The count beside a mean is of the values in it.
        terms = {one.term for one in aggregates if one.function not in ("count", "distinct", "list")}
        is_of_values = len(terms) == 1 and COUNT not in (*aggregates, by)
        count = Aggregate(function="count", term=terms.pop()) if is_of_values else COUNT
        is_of_levels = is_of_values and spread_column(self.base) and self.relation.genes and "sample" not in keys
        count = self._carriers() if is_of_levels else count
        aggregates = tuple(dict.fromkeys([count, *aggregates]))
        query = Query(
            table=self.base,
            where=self.where(self.filters),
            group_by=tuple(keys),
            aggregates=aggregates,
            order_by=orders,
        )
        return self._asking(
            Inquiry(
                query,
                keep,
                per,
                is_nth=bool(keep and self.ranking and self.ranking.is_nth),
                is_counted=self.is_things
                and self.frame.has("counted")
                and not (self.frame.groups or self.frame.has("kinds", "each", "respectively") or self.frame.genes),
            )
        )

    def _orders(self, per: Term | None, by: Term | Aggregate | None) -> tuple[Order, ...]:
        is_high = self.ranking.is_high if self.ranking else False
        is_descending = by != "start" if is_high is None else is_high
        return (*([Order(by=per)] if per else []), *([Order(by=by, descending=is_descending)] if by else []))

    def _listed(self, shown: Sequence[Term], order: Term | None, *, per: Term | None) -> Inquiry:
        relation, ranking = self.relation, self.ranking
        names = [name for name in ("name", "name_a", "name_b") if name in relation.columns]
        plain = columns_where(self.base, lambda one: not one.is_detail and (not one.formula or one.is_category))
        own = [*names, *(name for name in plain if name not in relation.genes or not (names or plain[0] == "gene"))]
        # A gene without a name has only its id.
        own += ["gene_id"] * (self.base == CANDIDATES.stem)
        # "How long are its exons?" is not about the protein.
        refuse(not relation.unique and any(self.ref(one).table != self.base and self.is_number(one) for one in shown))
        columns = [
            *(["name", "gene_id"] if self.base == GENES.table else own),
            *([order] if order else []),
            *shown,
            *self.seen,
        ]
        query = Query(
            table=self.base,
            columns=tuple(dict.fromkeys(columns)),
            where=self.where(self.filters),
            order_by=self._orders(per, order),
        )

        is_picked = any(test.is_implied and test.ids[2:] for test in self.frame.tests_of(Genes))
        named = tuple(self.frame.genes) if self.base == GENES.table and not (self.is_rival or is_picked) else ()
        if ranking:
            is_unlimited = not (ranking.keep or self.frame.genes or self.frame.has("sort", "top", "contrast"))
            return Inquiry(
                query,
                ranking.keep,
                per,
                ranking.is_nth,
                named=named,
                asks="order" if is_unlimited else "",
                rival=self.frame.genes[0] if self.is_rival else "",
            )
        return self._asking(
            Inquiry(query, per=per, named=named, shown=tuple(shown), is_counted=self.frame.has("counted") and not shown)
        )

    def _key(self) -> Term:
        """The category that says what a row is: its element, or its motif."""
        names = (
            [ref.name for ref in self.frame.head.refs if ref.table == self.base and ref.name] if self.frame.head else []
        )
        names += [] if self.relation.unique else columns_where(self.base, lambda one: one.is_category)
        refuse(not names)
        return names[0]
