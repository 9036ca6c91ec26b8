"""Tells whether a question that names no subject has that of the one before."""

from dataclasses import replace

from galaxy.agents.omap.understand.questions.changing import Changing
from galaxy.agents.omap.understand.questions.frame import (
    MEMBERS,
    Bound,
    Choice,
    Frame,
    Genes,
    Measure,
)
from galaxy.agents.omap.understand.questions.leaning import asks_more, fits_one_gene
from galaxy.agents.omap.understand.questions.schema import relation_of
from galaxy.agents.omap.understand.questions.sentence import ASKING
from galaxy.agents.omap.understand.questions.turning import (
    all_its_own,
    its_own,
    refined,
    regrouped,
    those_sites,
    widened,
)


def is_a_tally(frame: Frame) -> bool:
    is_counted = frame.has("mainly") or (frame.rankings and not any(one.measure.refs for one in frame.rankings))
    return bool(frame.head and frame.head.is_kind and is_counted) and not (frame.tests or frame.has("gene_noun"))


class Continuing(Changing):
    @property
    def _is_of_one(self) -> bool:
        return len(self.old.genes) in (1, 2) or any(one.keep == 1 for one in self.old.rankings)

    def may_lean_back(self) -> bool:
        """Whether it names no subject, and so may have the earlier one: 有几个 W-box, "any from IIb?"."""
        new, old = self.new, self.old
        if (
            new.has("or_else", "distributive")
            or all_its_own(new, old)
            or those_sites(new, old)
            or its_own(new, old)
            or self._is_of_those()
            or self._is_another_change()
            or self._lacks_its_object()
            or self._owns_its_rows()
            or (new.has("holds_genes", "class") and bool(refined(new, old)))
            or (len(new.genes) == 1 and new.has("sort") and new.has("measure_unsaid") and bool(old.rankings))
            or (new.has("share") and new.head == MEMBERS and not (new.tests or new.rankings or asks_more(new)))
        ):
            return True
        if (
            new.genes
            or new.strangers
            or new.has("family", "total", "summary", "method", "genome", "families", "expansion")
            or (new.has("each_gene") and not regrouped(new, old))
        ):
            return False
        if (
            regrouped(new, old)
            or (new.has("other") and widened(new, old))
            or (new.has("that_kind") and (self._is_of_one or not old.is_of_genes))
        ):
            return True
        if (len(old.genes) in (1, 2) or (self._is_of_one and old.is_of_genes)) and fits_one_gene(new):
            return True
        if new.has("gene_noun"):
            if (
                self._measure()
                and new.is_of_genes
                and not new.tests
                and [one.measure.refs for one in new.rankings] == [()]
            ):
                # "Which gene has the most?"
                return True
            if old.genes[1:] and not new.tests and any(not one.keep for one in new.rankings) and new.has("which"):
                # "Which protein is longer?", of the two.
                return True
            if widened(new, old) and new.has("objectless", "other"):
                return True
            # 在多少个基因里有, of the element just named.
            is_open = new.is_of_genes and not (new.tests or new.rankings or new.shown)
            if is_open and old.is_of_genes and not (asks_more(new) or new.has("all", "everyone", "count")):
                # "Which gene?", after a value.
                return new.has(*ASKING) and bool(old.rankings or old.functions or (old.tests and not old.genes))
            return is_open and not old.is_of_genes and (new.has("objectless", "which_many", "which") or self._is_of_one)
        if new.head and new.head.things:
            if (
                old.head
                and old.head.is_like(new.head)
                and old.tests
                and new.has("elided")
                and new.has("which_many")
                and not (new.tests or new.head.within or new.has("having"))
            ):
                # 是哪几对, after their number.
                return True
            if new.rankings:
                is_about = old.tests or (old.shown and new.has("measure_unsaid"))
                return bool(old.head and old.head.is_like(new.head) and is_about and not old.rankings)
            return (
                (self._is_of_one or (bool(old.genes) and new.has("elided")))
                and new.head.is_of_sites
                and (
                    new.has("elided", "terse", "either")
                    or (new.has("count") and bool(new.head.within) and not new.tests)
                )
                and not new.has("objectless", "share")
            )
        if not new.is_of_genes:
            is_own = new.has("count") or new.tests or any(one.counts_rows or new.functions for one in new.rankings)
            is_some = self._is_of_one or new.has("all") or (old.tests and new.has("elided"))
            return bool(is_some) and new.has("elided", "terse", "verbless") and not is_own
        if self._fits():
            return (
                new.has("elided", "unnamed", "all", "respectively")
                or old.has("whole_genome")
                or {"whether", "terse"} <= new.marks
                or bool(old.tests and new.shown and not (new.functions or new.rankings or new.has("spread")))
                or bool(new.rankings and old.genes)
                or (self._is_of_one and not (new.rankings or new.functions or new.has("spread")))
            ) and not new.head
        if new.groups and new.has("count") and not (new.shown or new.has("spread")):
            return bool(old.tests) and old.is_of_genes and not self._is_of_one
        if new.groups or new.functions or not (old.tests or old.rankings or (old.head and old.head.within)):
            return False
        if new.has("top", "sort") and old.is_of_genes and not self._is_of_one:
            return True
        if new.has("place") and new.rankings and len(old.genes) == 1:
            return True
        if new.has(*ASKING) and (new.tests or new.rankings):
            return (len(old.genes) > 1 or not self._is_of_one) and new.has("elided", "unnamed")
        # "Anything under 40 kDa?" asks for genes.
        return new.has("elided") and not (new.has("any") and new.tests_of(Bound) and self._is_of_one)

    def _is_another_change(self) -> bool:
        """After those that a treatment induces, "which are repressed?" is of the same treatment."""
        new, had = self.new, self.old.tests_of(Measure)
        said = [one for one in (new.head, *new.tests_of(Measure)) if one and any(map(one.is_like, had))]
        is_bare = not (new.genes or new.rankings or new.has("family", "gene_noun"))
        return is_bare and any([next(iter(own.options)).name for own in one.within] == ["change"] for one in said)

    def _lacks_its_object(self) -> bool:
        """ "Does every gene have one?", "how many does AtWRKY40 have?" """
        new, measure = self.new, self._object()
        is_bare = new.is_of_genes and new.tests == new.tests_of(Genes) and not (new.shown or new.functions)
        return bool(
            measure
            and is_bare
            and new.has("objectless")
            and not new.has("them", "it")
            and (new.genes or new.has("whether") or (new.has("ones") and new.rankings))
        )

    def _owns_its_rows(self) -> bool:
        """After one gene's domain, AtSPL7 的在什么位置."""
        new, head = self.new, self.old.head
        is_bare = new.has("genitive") and new.has("place") and new.has("which") and not (new.head or new.shown)
        return bool(is_bare and head and head.is_of_sites)

    def _object(self) -> Measure | None:
        return next((one for one in self.old.measures if one.things), None)

    def _is_of_those(self) -> bool:
        """After some genes were picked: 各有几个 ABRE, "which subfamily has the most?" """
        new, old = self.new, self.old
        if new.genes or new.has("family", "families"):
            return False
        if is_a_tally(new) and self._was_summed():
            return True
        if not (old.is_of_genes and (old.tests or old.is_cut)) or old.groups:
            return self._tallies_again()
        is_each = new.has("each_gene") and not (new.tests or new.has("all", "everyone"))
        return bool(is_each or is_a_tally(new)) and not self._is_of_one

    def _was_summed(self) -> bool:
        """A mean or a total was given, which "which subfamily has the most?" then asks of each."""
        old = self.old
        is_counted = old.head and old.head.within and old.head.is_of_sites and old.has("count")
        return bool((old.functions and (old.shown or not old.is_of_genes)) or is_counted) and not old.genes

    def _tallies_again(self) -> bool:
        """After the chromosome that has the most of some genes, the subfamily that has."""
        return is_a_tally(self.new) and is_a_tally(replace(self.old, tests=[])) and bool(self.old.tests)

    def may_sum_up(self) -> bool:
        """After some genes, a bare "mean pI" may be theirs or the family's."""
        new, old = self.new, self.old
        is_bare = not (new.head or new.tests or new.groups or new.rankings or new.has("family", "families", "total"))
        is_ranked = new.is_cut and new.is_of_genes and not (new.tests or new.groups or new.shown or old.rankings)
        is_ranked = is_ranked and not new.has("family", "families", "all", "everyone", "genome")
        is_some = old.is_of_genes and (old.tests or old.is_cut) and not (self._is_of_one or old.strangers)
        # So may 正链上的有几个, which has no noun.
        is_nounless = (
            (new.has("relative") or {"each", "count"} <= new.marks or (new.has("verbless") and not new.has(*ASKING)))
            and not new.groups
            and new.tests
            and not (new.head or new.genes or new.has("family", "families"))
        )
        is_nounless = is_nounless and not any(
            one.is_like(own) for one in new.measures for own in old.measures if not own.is_genes
        )
        return bool(
            is_some and (is_nounless or is_ranked or (is_bare and new.shown and (new.functions or new.has("spread"))))
        )

    def _fits(self) -> bool:
        """Whether all that it speaks of is in the table of the earlier answer's rows."""
        tables, measures = (
            set(self.old.head.things if self.old.head else ()),
            [one for one in self.new.measures if one.refs and not one.is_genes],
        )
        refs = [[*one.refs, *(ref for choice in one.within for ref in choice.options)] for one in measures]
        refs += [list(test.options) for test in self.new.tests_of(Choice)]
        ends = {"chromosome" for table in tables if "chromosome_a" in relation_of(table).columns}
        return bool(tables) and all(any(ref.table in tables or ref.name in ends for ref in own) for own in refs)
