"""Which rows of one table a frame picks, and what is said of them: their share, or a yes or a no."""

from collections.abc import Sequence
from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import (
    Bound,
    Choice,
    Frame,
    Genes,
    Joined,
    Measure,
    Ranking,
    UnclearError,
)
from galaxy.agents.omap.understand.questions.inquiry import Inquiry
from galaxy.agents.omap.understand.questions.placing import Placing
from galaxy.agents.omap.understand.questions.schema import (
    GENES,
    Ref,
    found_column,
    has_conditions,
    is_of_sites,
    relation_of,
)
from galaxy.agents.omap.understand.questions.vocabulary import Vocabulary
from omap.query.model import AnyOf, Condition, Filter, Not, Query, Term

ASKED = ("which", "which_many", "count")


def refuse(when: object) -> None:
    if when:
        raise UnclearError


class Picking(Placing):
    def __init__(self, frame: Frame, vocabulary: Vocabulary, base: str, ranking: Ranking | None) -> None:
        super().__init__(frame, vocabulary, base, ranking)
        self.relation, head = relation_of(base), frame.head
        self.is_things = head is not None and base in head.things
        self.is_kind = head is not None and not self.is_things and not head.is_genes
        # "Is it the longest?" and "is it the only one?" are questions about all of them.
        is_only = frame.has("only") and frame.has("whether") and frame.has("gene_noun", "claim") and frame.tests[1:]
        self.is_rival = (
            base == GENES.table
            and len(frame.genes) == 1
            and bool(is_only or (ranking and frame.has("whether", "sort")))
        )
        self.limits = frame.limits
        self.tests = [t for t in frame.tests if t not in self.limits and not (self.is_rival and isinstance(t, Genes))]
        self.own = [self.choice(choice, base) for choice in head.within] if head and self.is_things else []
        if self.is_things and frame.has("count") and not self.own and (found := found_column(base)):
            self.own = [Condition(term=found, op="filled")]
        self.chosen = [self.test(test) for test in self.tests]
        self.filters = list(dict.fromkeys([*self.own, *self.filters, *self.chosen]))

    def _other_kinds(self, key: Term, filters: Sequence[Filter]) -> Filter:
        """Than those of the rows that pass."""
        refuse(self.base not in self.vocabulary.study.relations or not self.relation.genes)
        theirs = self.vocabulary.study.query(Query(table=self.base, where=self.where(filters), group_by=(key,))).rows
        return Not(none_of=(Condition(term=key, op="in", value=tuple(kind for (kind,) in theirs)),))

    def _asking(self, inquiry: Inquiry) -> Inquiry:
        """Adds the share, or the yes or no. All tests but the last say which rows it is of."""
        frame, last = self.frame, self.tests[-1] if self.tests else None
        whole = self.where(
            self.chosen
            if self.own and self.chosen and frame.has("head_last") and frame.has("share")
            else self.filters[:-1]
        )
        if (
            frame.has("all", "everyone")
            and isinstance(last, Bound | Choice)
            and isinstance(own := self.filters[-1], Condition)
        ):
            # What has no value is no exception.
            is_known = [Condition(term=own.term, op="filled")] * self._has_gaps(own.term)
            whole = self.where([*self.filters[:-1], *is_known])
        if frame.has("share"):
            whole = None if frame.has("whole_groups") else whole
            refuse(not (self.filters or inquiry.query.group_by))
            return replace(inquiry, asks="whole_groups" if frame.has("whole_groups") else "share", whole=whole)
        is_several = inquiry.named[1:] or (frame.has("them") and self.base == GENES.table and not frame.genes)
        if frame.has("same", "contrast") and frame.has("whether") and is_several and inquiry.shown and not self.ranking:
            return replace(inquiry, asks="same")
        is_exclusive = frame.has("only") and isinstance(last, Choice) and self.filters[1:] and not frame.genes
        if is_exclusive and frame.has("whether") and not inquiry.query.aggregates:
            return replace(inquiry, asks="all", whole=self.where(self.filters[:-1]))
        is_open = (
            frame.has("same", "only", *ASKED)
            or (frame.has("either") and not (frame.has("all") and isinstance(last, Measure)))
            or inquiry.query.aggregates
            or (isinstance(last, Joined) and last.how == "none" and (inquiry.named or not frame.has("any", "all")))
            or (inquiry.named and isinstance(self.filters[-1], AnyOf))
        )
        if not frame.has("whether") or is_open:
            return inquiry
        if frame.genes and self.relation.unique and self.tests[1:]:
            genes = [one for one, test in zip(self.chosen, self.tests, strict=True) if isinstance(test, Genes)]
            is_any = frame.has("one_of_them") or (frame.has("any") and not inquiry.named)
            return replace(inquiry, asks="any" if is_any else "all", whole=self.where(genes))
        kinds = [one for one, test in zip(self.chosen, self.tests, strict=True) if isinstance(test, Choice)]
        if (named := self.own or kinds) and self.filters != named and not self.relation.genes:
            return replace(inquiry, asks="all", whole=self.where(named))
        is_of_each = frame.has("all", "everyone") or (frame.has("copular") and self.tests[1:] and self.relation.unique)
        # After some pairs, "is that significant?"
        is_of_each = is_of_each or bool(self.is_things and 0 < frame.carried == len(self.tests) - 1 and not frame.genes)
        refuse(frame.has("any") and frame.shown and not self.filters and self.base == GENES.table)
        # That a row exists does not say that it has any stop codons.
        is_of_a_column = bool(frame.shown) and frame.has("it", "them")
        if is_of_each and not (inquiry.named or frame.has("any")):
            refuse(self.is_things and not self.tests)
            is_single = self.relation.unique or not (frame.has("gene_noun", "them", "family") or frame.genes)
            return replace(inquiry, asks="all", whole=whole) if self.filters and is_single else inquiry
        return (
            replace(inquiry, asks="any")
            if not (inquiry.named or is_of_a_column) and (frame.has("any") or (frame.genes and self.is_things))
            else inquiry
        )

    def _has_gaps(self, term: Term) -> bool:
        ref = self.ref(term)
        return isinstance(term, str) and not is_of_sites(ref.table) and self.vocabulary.may_lack(ref)

    def _compared(self) -> list[Term]:
        """A mean of two named subfamilies is given for each."""
        own = self.frame.head.within if self.frame.head else ()
        if has_conditions(self.base):
            # 上调下调各多少.
            if any(one.is_all and one.options.get(Ref(self.base, "change"), ())[1:] for one in own):
                return ["change"]
            own = ()
        is_apart = any(one.is_all and one.size > 1 for one in (*self.frame.tests_of(Choice), *own))
        is_apart = is_apart or self.frame.has("contrast", "either", "respectively", "difference")
        is_apart = is_apart or (self.frame.has("each") and not (self.frame.groups or self.frame.has("each_gene")))
        terms = [one.term for one in self.filters if isinstance(one, Condition) and one.op == "in"]
        return list(filter(self.is_category, terms))[:1] if is_apart else []
