"""Completes a question from the one before it.

It may be that question with a part changed ("and the shortest?", "only those on Chr1"), a question about the rest,
or a new question about what the earlier one picked (它的启动子呢).
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import inf

from galaxy.agents.omap.understand.questions.changing import conditioned, replacing
from galaxy.agents.omap.understand.questions.continuing import Continuing, is_a_tally
from galaxy.agents.omap.understand.questions.frame import (
    MEMBERS,
    Bound,
    Choice,
    Frame,
    Genes,
    Joined,
    Measure,
    Relative,
    Test,
    UnclearError,
    measures_in,
    names_a_group,
    negation,
    with_measures,
)
from galaxy.agents.omap.understand.questions.leaning import COMPARING, asks_more, fits_one_gene, has_open_limit
from galaxy.agents.omap.understand.questions.recasting import own_column
from galaxy.agents.omap.understand.questions.schema import (
    Ref,
    is_of_pairs,
    relation_of,
    spread_column,
)
from galaxy.agents.omap.understand.questions.sentence import ASKING
from galaxy.agents.omap.understand.questions.turning import (
    PASSING,
    all_its_own,
    held_against,
    its_own,
    of_its_copy,
    refined,
    regrouped,
    summed_up,
    the_rest,
    those_sites,
    turned,
    widened,
)

# "It" may be a few genes that tie.
_MOST_IT = 5


def _is_bare_share(frame: Frame) -> bool:
    """ "What percentage is that?" is of the same rows."""
    return frame.has("share") and not (frame.tests or frame.has("gene_noun", "family") or asks_more(frame))


def _narrows(new: Measure, old: Measure) -> bool:
    return bool(new.within and old.things) and new.is_like(old)


@dataclass
class Dialogue(Continuing):
    # Gives what the earlier answer's rows stand for.
    subject: Callable[[], Test]
    # The genes that have been named, the latest last.
    named: Sequence[str]

    def frame(self) -> Frame:
        self.old = self._as_subject()
        new, old = self.new, self.old
        points = new.has("it", "them")
        if self._lacks_its_object() and not new.has("rest", "other") and (had := self._object()):
            return self._with_object(had)
        if self._owns_its_rows():
            return replace(new, head=old.head)
        if old.has("clade") and self._fits() and not (new.genes or new.has("gene_noun", "ellipsis")):
            return replace(old, marks={"clade"})
        if new.has("pointed") and new.rankings and not new.is_of_genes and [one.keep for one in old.rankings] == [1]:
            # After the highest, "which subfamily is the lowest one in?"
            self.new = replace(new, rankings=list(map(self._ranked, new.rankings)))
            return self._with(old.tests)
        if (
            other := refined(new, old)
            or regrouped(new, old)
            or widened(new, old)
            or those_sites(new, old)
            or its_own(new, old)
            or all_its_own(new, old)
        ):
            return other
        if points and old.head and old.head.things and _is_bare_share(new):
            return replace(old, marks=old.marks - PASSING - {"count", "counted"} | {"share"})
        if new.has("that_kind") and old.head and old.head.things:
            picked = old.head if old.head.within else self.subject()
            if isinstance(picked, Measure) and any(map(picked.is_like, new.measures)):
                tests = [with_measures(test, lambda one: picked if picked.is_like(one) else one) for test in new.tests]
                return replace(new, tests=tests)
        is_sized = new.has("measure_unsaid", "count") and [one.refs[0].name[-6:] for one in new.shown] == ["length"]
        has_length = old.files or any(
            one.measure.within and one.measure.refs[0].name == "length" for one in old.rankings
        )
        if has_length and is_sized and not (new.tests or new.rankings or new.head):
            # The sequences come with their lengths, and so does the longest intron.
            return replace(old, marks=old.marks | {"again"})
        if new.has("rest") and self._is_one_of_the_named():
            others = Genes(tuple(gene for gene in self.named if gene not in old.genes))
            return replace(old, tests=[others if isinstance(test, Genes) else test for test in old.tests], carried=0)
        if new.has("rest"):
            return the_rest(new, old, self._measure(), self.subject)
        if (
            old.files
            and new.weak_files
            and not (new.tests or new.shown or new.rankings or new.files or new.has(*ASKING))
        ):
            return replace(old, files=new.weak_files)
        if self._stands_alone():
            return new
        if new.has("ellipsis") and new.has("also") and len(new.genes) == 1 and not (new.shown or new.tests[1:]):
            # 13B 也是吗.
            self.new = new = replace(new, marks=new.marks - {"also"})
        if new.genes and old.genes and new.has(*COMPARING) and not (new.shown or new.head or old.is_of_genes):
            return replace(old, tests=[Genes((*old.genes, *new.genes))], marks=old.marks - PASSING)
        if other := turned(new, old) or of_its_copy(new, old) or summed_up(new, old) or held_against(new, old):
            return other
        if new.has("or_else") and len(old.tests) == len(new.tests) == 1 and not (asks_more(new) or new.rankings):
            return replace(old, tests=[Joined("any", (old.tests[0], self._limited(new.tests[0])))])
        is_told = old.shown or (old.has("whether") and old.tests[1:])
        if new.has("why") and old.genes and is_told and not (new.tests or new.shown or new.has("membership")):
            return replace(old, marks={"why"})
        if new.has("distributive"):
            return self._for_each()
        if is_a_tally(new) and self._was_summed() and not points:
            measure = old.shown[0] if old.shown else old.rankings[-1].measure if old.rankings else old.head
            functions = ["median" if "median" in old.functions else "mean"] * bool(old.functions)
            rankings = [replace(one, measure=measure or one.measure) for one in new.rankings]
            return replace(new, tests=old.tests, rankings=rankings, functions=new.functions or functions)
        if self._tallies_again():
            return replace(new, tests=old.tests)
        is_changed = (
            new.has("ellipsis")
            or new.genes
            or new.strangers
            or has_open_limit(new)
            or (new.has("share") and old.groups)
        )
        is_only_named = (
            new.tests and new.tests == new.tests_of(Choice) and not (new.head or new.has("whether", *ASKING))
        )
        is_changed = is_changed or (
            new.has("same") and new.has("terse") and old.has("contrast") and not old.is_of_genes
        )
        is_changed = is_changed or bool(is_only_named and new.has("elided") and not old.is_of_genes)
        is_changed = is_changed or bool(new.has("terse") and new.shown and (old.functions or old.has("whether")))
        is_changed = is_changed or (
            new.has("count") and not points and any(one.within for one in new.shown if one.is_kind)
        )
        self.new = new = replace(
            new, tests=list(map(self._limited, new.tests)), rankings=list(map(self._ranked, new.rankings))
        )
        is_reranked = bool(new.rankings and old.rankings) and (
            self._is_of_one
            or new.rankings[0].measure == old.rankings[-1].measure
            or (new.rankings[0].keep or 0) >= (old.rankings[-1].keep or inf)
        )
        is_reranked = is_reranked and (new.is_of_genes or bool(old.head and new.head and old.head.is_like(new.head)))
        is_narrowed = new.has("only", "also") and not (new.genes or new.strangers)
        if (
            not (points or is_narrowed or new.has("contrast") or (new.has("same") and new.genes))
            and (is_changed or is_reranked)
            and (changed := self._changed())
        ):
            return changed
        is_ranked_by = new.head and any(_narrows(new.head, one.measure) for one in old.rankings) and not new.rankings
        if is_narrowed and is_ranked_by and not points and (changed := self._changed()):
            return changed
        if is_narrowed and not (points or new.rankings) and old.head and new.head and _narrows(new.head, old.head):
            # After the top ten terms, "only biological processes".
            head = replace(old.head, within=old.head.within_also(new.head.within))
            return replace(old, head=head, tests=[*old.tests, *new.tests], carried=0, marks=old.marks - PASSING)
        # One gene, or a mean, is no list for "those" to pick from.
        is_again = new.has("only") and (old.functions or old.groups or any(one.keep == 1 for one in old.rankings))
        if is_narrowed and not (
            (points and not is_again) or new.rankings or new.files or (new.head and new.head.things)
        ):
            shown = [*old.shown, *new.shown] if new.has("also") else new.shown or old.shown
            tests = replacing(old.tests, new.tests, is_loose=new.has("ellipsis") and not new.has("also"))
            return replace(
                old,
                tests=tests,
                carried=0,
                shown=shown,
                marks=old.marks - PASSING - {"whether"} | new.marks & {"place"},
            )
        return self._about()

    def _as_subject(self) -> Frame:
        """The earlier question, without what picked nothing, and with both genes where "they" are the last two."""
        new, old = self.new, self.old
        is_again = new.has("ellipsis", "why", "rest", "or_else", "only") or has_open_limit(new) or new.genes
        is_idle = (
            old.has("found_nothing") and not new.has("them", "it", "sort") and bool(new.head or old.has("whether"))
        )
        is_idle = is_idle or (old.has("whether") and len(old.genes) > 1 and old.is_of_genes)
        if (
            is_idle
            and old.tests
            and not isinstance(old.tests[-1], Genes)
            and not is_again
            and (asks_more(new) or new.rankings)
        ):
            shown = [*old.shown, *(one for one in measures_in(old.tests[-1]) if one.is_kind and not old.genes)]
            return replace(old, tests=old.tests[:-1], shown=shown, marks=old.marks - {"whether"})
        if {"found_nothing", "whether", "them"} <= old.marks and new.has("them") and old.carried:
            # They are still those that were asked about.
            return Frame(MEMBERS, old.tests[: old.carried])
        if new.has("overall") and new.rankings:
            return replace(old, tests=[], groups=[])
        if new.has("them") and new.has("shared") and len(old.genes) == 1 and self.named[1:]:
            self.new = replace(new, head=old.head if new.is_of_genes else new.head)
            return replace(old, tests=[Genes(tuple(self.named[-2:]))])
        return old

    def _with_object(self, had: Measure) -> Frame:
        new = self.new
        if new.rankings:
            # "Which gene has the shortest one?"
            sizes = tuple(Ref(table, "length") for table in had.things if "length" in relation_of(table).columns)
            if not (sizes and new.has("measure_unsaid")) or new.rankings[0].counts_rows:
                raise UnclearError
            return replace(new, head=had, rankings=[replace(new.rankings[0], measure=Measure(sizes), of=None)])
        if new.has("count"):
            return replace(new, head=had, marks=new.marks | {"counted"})
        groups = [test for test in self.old.tests if names_a_group(test) and not new.genes]
        marks = new.marks - {"objectless", "all_rows"} | ({"all"} if new.has("everyone", "each") else set())
        return replace(new, tests=[*groups, *new.tests, had], marks=marks)

    def _is_one_of_the_named(self) -> bool:
        """As the highest of three is."""
        picked = [gene for test in self.old.tests_of(Genes) if test.is_implied for gene in test.ids]
        return len(picked) == 1 and picked[0] in self.named and bool(self.named[2:]) and not asks_more(self.new)

    def _for_each(self) -> Frame:
        """Of the groups that were spoken of, or else of the genes."""
        new, old = self.new, self.old
        if kinds := old.groups[-1:] or [one for one in [old.head] if one and one.is_kind and not old.tests]:
            return replace(new, groups=kinds, tests=[*old.tests, *new.tests], marks=new.marks - {"each_gene"})
        if old.head and old.head.is_of_sites and not (new.head or new.shown or new.rankings):
            return replace(old, marks=old.marks | {"kinds"})
        if old.head and old.head.is_of_sites and not (old.is_cut or self._fits()):
            return self._with(old.tests) if old.tests else replace(new, marks=new.marks - {"each_gene"})
        return self._about()

    def _stands_alone(self) -> bool:
        """ "And which motifs are there?" is a whole question, and "these genes" are not the one just spoken of."""
        new, old = self.new, self.old
        is_after_one = len(old.genes) == 1 and not self.named[1:] and old.is_of_genes and not old.rankings
        if new.has("it", "them"):
            return is_after_one and new.has("them") and new.has("gene_noun", "family")
        is_full = new.has(*ASKING) and new.head and (new.tests or new.rankings or new.shown or not new.is_of_genes)
        is_full = is_full and not (old.genes and old.head and new.head and new.head.is_like(old.head) and not new.tests)
        is_full = is_full and not (len(old.genes) == 2 and new.rankings and not new.is_cut)
        is_whole = is_full or (new.genes and asks_more(new) and not new.has(*COMPARING))
        is_ranked = is_after_one and new.is_of_genes and new.rankings and new.rankings[0].measure.refs
        return bool(is_ranked or (is_whole and new.has("ellipsis") and not new.has("only", "also")))

    def _about(self) -> Frame:
        """A new question, about what the earlier one picked."""
        new, old = self.new, self.old
        tables = old.head.things if old.head else []
        is_cut = (
            old.is_cut
            or bool(old.through or old.later or old.limits)
            or (
                not {"min", "max", "range"}.isdisjoint(old.functions)
                and not (new.tests or new.rankings or asks_more(new))
            )
            or bool(old.rankings and old.head and old.head.is_kind and not old.has("sort"))
            or (bool(tables) and old.has("shared", "everyone", "exclusive"))
        )
        if new.head and new.head.within and new.has("them") and (own := own_column(Frame(old.head, [new.head]))):
            # Of some motifs, "which are in the SBP domain?"
            self.new = new = replace(new, head=None, tests=[*new.tests, *own.tests])
        wants_genes = (
            new.has("gene_noun", "card", "who")
            or new.files
            or (old.genes[1:] and any(one.measure.things for one in new.rankings))
        )
        # "How many of them" are genes only where the rows were one gene's each.
        is_by_gene = not tables or len(relation_of(tables[0]).genes) == 1
        is_by_gene = is_by_gene and not (tables and old.has("shared", "everyone", "exclusive"))
        wants_genes = wants_genes or (new.head == MEMBERS and len(old.genes) != 1 and (is_by_gene or not new.tests))
        if (
            old.head
            and self._fits()
            and not (wants_genes or (old.genes and old.has("found_nothing") and new.has("it")))
        ):
            if old.head.is_of_pairs and new.head and new.head.is_kind and not (new.rankings or new.has("count")):
                self.new = new = replace(new, head=None, shown=[new.head, *new.shown], marks=new.marks - {"each_gene"})
            if old.head.is_of_pairs and old.has("same", "contrast") and old.shown and not old.genes:
                # Those on one chromosome are picked by no test that could be handed on.
                raise UnclearError
            new = replace(new, marks=new.marks | old.marks & {"mutual", "both_genes"})
            is_cut = is_cut and not (new.rankings and old.has("everyone", "shared") and not new.has("them"))
            # The same rows: "what are their Ka/Ks values?", or of motifs, "which is the SBP domain?"
            picked = self.subject() if is_cut else None
            head = new.head if new.head and (new.head.within or new.head.is_kind) else old.head
            head = replace(head, within=conditioned(old.head, head.within))
            tests = [
                t.within[0] if isinstance(t, Measure) and t.within and set(tables).isdisjoint(t.things) else t
                for t in new.tests
            ]
            head = replace(picked, within=picked.within_also(head.within)) if isinstance(picked, Measure) else head
            self.new = replace(new, head=head, tests=tests)
            kept = old.tests[: -1 if self._was_checked and not new.has("them") else None]
            return self._with([picked] if isinstance(picked, Genes) else [] if picked else kept)
        for had in (one for one in old.tests_of(Measure) if one.within and new.has("it") and not old.genes):
            if new.shown and all(any(ref.table in had.things for ref in one.refs) for one in new.shown):
                # After the genes that have a motif, "its consensus" is the motif's.
                return replace(new, head=had)
        if old.head and old.head.within and tables and not (old.genes or is_cut):
            self.old = Frame()
            return self._with([*old.tests, old.head])
        return self._about_genes(is_cut=is_cut)

    @property
    def _was_checked(self) -> bool:
        """What was asked of them all does not pick any."""
        old = self.old
        is_of_all = old.has("whether") and (old.has("all", "everyone") or old.genes)
        return bool(is_of_all and old.tests) and not isinstance(old.tests[-1], Genes)

    def _about_genes(self, *, is_cut: bool) -> Frame:
        new, old = self.new, self.old
        tables = old.head.things if old.head else []
        # A limit in one sample must not narrow a question about all samples.
        is_in_a_sample = any(one.within and one.is_kind for test in old.tests for one in measures_in(test))
        is_of_all = not new.rankings and any(
            one.refs and spread_column(one.refs[0].table) and not one.within for one in new.measures
        )
        tests: list[Test] = [test for test in old.tests_of(Genes) if not test.ids[2:]]
        # After the clusters, "which genes?" are those in one.
        kinds = [one for one in [old.head] if one and one.is_kind and new.head == MEMBERS and not new.groups]
        is_checked = self._was_checked and old.is_of_genes and not new.has("them")
        tests = tests or [*old.tests[: -1 if is_checked else None], *kinds]
        if (
            is_cut
            or (old.has("throughout") and new.rankings)
            or (is_in_a_sample and is_of_all)
            or any(map(is_of_pairs, tables))
            # A pair that lacks something is one whose two genes do.
            or (old.denied and any(is_of_pairs(ref.table) for one in new.measures for ref in one.refs[:1]))
            or (tables and not old.genes)
            or (new.has("it") and not old.genes)
            or (
                new.has("contrast")
                and not (old.genes or old.shown or new.shown or new.tests or new.groups)
                and old.tests_of(Measure)
            )
        ):
            picked = self.subject()
            if isinstance(picked, Measure):
                # "Which genes have these elements?"
                again = [one for one in new.tests_of(Measure) if one.is_like(picked) and not one.within]
                self.new = new = replace(new, tests=[test for test in new.tests if test not in again])
            # A gene with no pair stays the subject, and so do two whose motifs were listed.
            is_none = not picked.ids if isinstance(picked, Genes) else bool(tables) and not new.has("gene_noun", "who")
            is_many = isinstance(picked, Genes) and new.has("it") and len(picked.ids) > _MOST_IT
            # "They" are not the one that won.
            is_many = is_many or (
                isinstance(picked, Genes) and new.has("them") and len(picked.ids) == 1 < len(old.genes)
            )
            among = [] if isinstance(picked, Genes) or old.genes else list(filter(names_a_group, old.tests))
            tests = tests if (is_none or is_many) and old.genes else [*among, picked]
            if new.has("it") and new.has("measure_unsaid") and new.shown and isinstance(picked, Choice):
                # A chromosome's length is not its proteins'.
                raise UnclearError
        genes = [gene for test in tests if isinstance(test, Genes) for gene in test.ids]
        limits = [
            test.limit.gene for test in new.tests_of(Bound) if isinstance(test.limit, Relative) and test.limit.gene
        ]
        if (new.genes and new.has(*COMPARING)) or (limits and new.has("difference")):
            shown = [self._measure() or new.tests_of(Bound)[0].measure] if limits else new.shown
            self.new = replace(new, tests=[Genes((*genes, *new.genes, *limits))], shown=shown)
            return self._with([])
        is_compared = new.has("them") or (new.has(*ASKING) and any(not one.keep for one in new.rankings))
        if is_compared and len(genes) == 1 and self.named[1:] and not is_cut:
            # "Which of the two is longer?"
            tests = [Genes(tuple(self.named[-2:]))]
        if new.has("it") and old.is_of_genes and not 0 < len(genes) <= _MOST_IT:
            raise UnclearError("no_subject")
        kinds = [*new.shown, *(one for one in new.tests_of(Measure) if one.is_kind)]
        if new.has("same", "that_kind") and new.has(*ASKING) and new.is_of_genes and len(genes) == len(kinds) == 1:
            # 同组里还有谁.
            return replace(
                new,
                tests=[Bound(kinds[0], "=", Relative(genes[0])), *(test for test in new.tests if test not in kinds)],
                shown=[],
                marks=new.marks - {"same"},
            )
        return self._with([replace(test, is_implied=True) if isinstance(test, Genes) else test for test in tests])

    def _with(self, tests: Sequence[Test]) -> Frame:
        """What the new question does not ask for is shown as before."""
        new, old, measure = self.new, self.old, self._measure()
        if not new.has("it", "them"):
            # No gene is in two subfamilies.
            named = {ref for one in new.tests_of(Choice) for ref in one.options}
            named |= {ref for one in new.groups for ref in one.refs}
            tests = [test for test in tests if not (isinstance(test, Choice) and named & test.options.keys())]
            # "How many have an ABRE, and how many a W-box?"
            had = new.tests_of(Measure) if new.has("count") and old.has("count") else []
            tests = [test for test in tests if not (isinstance(test, Measure) and any(map(test.is_like, had)))]
        # After "stable or unstable?", "which are the stable ones?"
        tests = [
            t
            for t in tests
            if not (isinstance(t, Joined) and t.how == "any" and any(one in t.parts for one in new.tests))
        ]
        # After those that are, "which are not?" and after those with none, "which has the most?" are of all.
        lacked = [negation(one.measure) for one in new.rankings]
        tests = [test for test in tests if negation(test) not in new.tests and test not in lacked]
        if old.has("whether") and tests and isinstance(tests[-1], Bound) and tests[-1] == old.tests[-1]:
            # After "are they all expressed?", 哪个不表达 is of them all.
            is_again = any(map(tests[-1].measure.is_like, (one for test in new.tests for one in measures_in(test))))
            tests = tests[: -1 if is_again else None]
        is_plain = not (asks_more(new) or new.rankings or new.has("share"))
        is_empty = is_plain and not new.tests
        # "The mean?", "by how much?", and "how many?" after "which has the most?"
        is_derived = (
            new.functions
            or (new.has("spread") and old.shown and not new.groups)
            or (new.has(*COMPARING) and not new.has("card"))
        )
        wants_it = (is_derived and not (new.shown or new.rankings) and (new.is_of_genes or bool(new.functions))) or (
            is_empty and new.has("count") and old.rankings and old.is_of_genes and not new.head
        )
        shown = new.shown
        if measure and wants_it and not (measure in old.tests and new.has("contrast")):
            shown = [*(one for one in old.shown_before[-1:] if new.has("difference") and one.is_like(measure)), measure]
        elif (
            (is_plain and old.is_of_genes and not (new.has("whether") and new.tests))
            or new.has("also")
            or (new.groups and not shown and old.functions)
        ):
            shown = [*(one for one in old.shown if new.has("also") or not one.things), *shown]
        is_checked = new.tests and new.has("terse") and self._is_of_one and fits_one_gene(new)
        # 是串联重复吗？和谁？
        again = (
            [test for test in old.tests if test not in tests and not isinstance(test, Genes)]
            if is_empty and new.has("who") and not new.has("them", "it")
            else []
        )
        return replace(
            new,
            head=new.head or (old.head if old.is_of_genes and not asks_more(new) else None),
            tests=[*tests, *new.tests, *again],
            carried=len(tests),
            shown_before=[*old.shown_before, *old.shown] if len(old.genes) == 1 and old.is_of_genes else [],
            shown=shown,
            rankings=new.rankings or [one for one in old.rankings if is_plain and new.has("only") and not one.keep],
            strangers=new.strangers or (old.strangers if new.has("them") else []),
            functions=new.functions or (old.functions if new.groups and not new.shown and not new.has("count") else []),
            marks=new.marks
            | {"them"}
            | old.marks & ({"throughout"} if not new.rankings else set())
            | ({"whether"} if is_checked else set()),
        )
