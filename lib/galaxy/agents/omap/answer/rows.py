"""Words the rows that a query found. Every number comes from the query."""

from collections.abc import Sequence

from galaxy.agents.omap.answer.wording import QueryWords, in_unit
from galaxy.agents.omap.understand.questions.inquiry import Inquiry
from omap.query.model import Aggregate, Filter, Query, Term
from omap.stages.identify.result import MEMBERS


class RowWords(QueryWords):
    def is_within(self, inquiry: Inquiry, other: Inquiry) -> bool:
        """Whether the other's table shows all that this one's does."""
        (header, rows), (titles, theirs) = self.table(inquiry), self.table(other)
        if not (rows and {*header} <= {*titles} and len(rows) == len(theirs)):
            return False
        return sorted(rows) == sorted([row[titles.index(title)] for title in header] for row in theirs)

    def table(self, inquiry: Inquiry) -> tuple[list[str], list[list[str]]]:
        query = inquiry.query
        columns = self.study.query(query.model_copy(update={"limit": 1})).columns
        asked: Sequence[Term | Aggregate] = [*query.group_by, *query.aggregates]
        asked = asked or query.columns or [one.name for one in columns]
        found = inquiry.rows(self.study)
        rows = [
            [self.cell(column, value, inquiry.unit) for column, value in zip(columns, row, strict=True)]
            for row in found
        ]
        kept = [
            place
            for place in range(len(columns))
            if place < 3 or asked[place] in inquiry.shown or any(row[place] for row in rows)
        ]
        header, rows = (
            [in_unit(self.title(asked[place], query.table), columns[place], inquiry.unit) for place in kept],
            [[row[n] for n in kept] for row in rows],
        )
        if inquiry.asks not in ("share", "whole_groups") or not query.group_by:
            return header, rows
        # Of each group, those that pass; or, with nothing to pass, each group of all.
        keys, everyone = len(query.group_by), self._count(query.table, inquiry.whole)
        sizes = {
            row[:keys]: row[keys] for row in self.study.query(query.model_copy(update={"where": inquiry.whole})).rows
        }
        is_of_all = inquiry.asks == "share" and all(row[keys] == sizes[row[:keys]] for row in found)
        shares = (row[keys] / (everyone if is_of_all else sizes[row[:keys]]) for row in found)
        return [*header, self.text("share" if is_of_all else "share_within")], [
            [*row, f"{share:.1%}"] for row, share in zip(rows, shares, strict=True)
        ]

    def _count(self, table: str, where: Filter | None, term: str | None = None) -> int:
        aggregate = Aggregate(function="distinct" if term else "count", term=term)
        return int(self.study.query(Query(table=table, where=where, aggregates=(aggregate,))).rows[0][0])

    def _names(self, where: Filter) -> list[str]:
        return [name for (name,) in self.study.query(Query(table=MEMBERS.stem, columns=("name",), where=where)).rows]
