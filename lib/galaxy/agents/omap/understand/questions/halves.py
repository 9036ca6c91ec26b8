"""Finds the two or more questions in one that asks the same of several things."""

from dataclasses import replace
from itertools import combinations

from galaxy.agents.omap.understand.questions.frame import (
    MEMBERS,
    Bound,
    Choice,
    Frame,
    Joined,
    Measure,
    Test,
    UnclearError,
    complement,
    conjunction,
    measures_in,
    negation,
    with_measures,
)
from galaxy.agents.omap.understand.questions.schema import has_conditions, is_of_pairs


def halves_of(frame: Frame) -> list[Frame]:
    ways = (_each_scope, _each_set, _pooled, _both_sides, _kinds_of_rows, _respective, _either_end)
    return next(filter(None, (way(frame) for way in ways)), [])


def _each_scope(frame: Frame) -> list[Frame]:
    listed = next((one for one in frame.tests_of(Choice) if one.parts), None)
    if not (listed and frame.has("own_scopes")):
        return []
    if len(listed.parts) != len(frame.rankings):
        raise UnclearError
    rest = replace(frame, marks=frame.marks - {"own_scopes", "respectively"})
    return [
        replace(rest, tests=[one if test is listed else test for test in frame.tests], rankings=[ranking])
        for one, ranking in zip(listed.parts, frame.rankings, strict=True)
    ]


def _each_set(frame: Frame) -> list[Frame]:
    """ "Genes with A and genes with B" are told of apart, unless their total or the top of them all is wanted."""
    sets = frame.tests_of(Joined)[-1:]
    if not (sets and frame.has("sets")) or frame.has("total") or (frame.is_cut and not frame.has("respectively")):
        return []
    is_compared = frame.has("contrast") or (frame.rankings and not (frame.is_cut or frame.has("sort")))
    if is_compared and frame.is_of_genes:
        half = _side(frame, _compared(frame))
    else:
        half = replace(frame, marks=frame.marks - {"sets", "each", "respectively", "linked"})
    rest = [test for test in frame.tests if test is not sets[0]]
    return [replace(half, tests=[*rest, one]) for one in sets[0].parts]


def _pooled(frame: Frame) -> list[Frame]:
    """Held against group I, group II is one and not five."""
    listed = next((one for one in frame.tests_of(Choice) if one.parts), None)
    compared = _compared(frame)
    is_compared = frame.functions or compared or frame.has("contrast", "respectively")
    if not (listed and is_compared and frame.is_of_genes) or frame.is_cut or frame.groups or frame.has("total"):
        return []
    side = _side(frame, compared)
    return [replace(side, tests=[one if test is listed else test for test in frame.tests]) for one in listed.parts]


def _kinds_of_rows(frame: Frame) -> list[Frame]:
    """ "How many drought and how many cold elements?" No site is both."""
    head, ranked = frame.head, [one.measure for one in frame.rankings if not one.keep]
    if not (head and head.within and head.is_of_sites) or frame.is_cut:
        return []
    had = [one for one in frame.tests[frame.carried :] if isinstance(one, Measure)]
    others = [one for one in (*had, *ranked) if one != head and one.is_like(head) and not frame.has("them")]
    keys = head.within[0].options.keys()
    if not others or not all(one.within and one.within[0].options.keys() == keys for one in others):
        return []
    rest = replace(frame, tests=[test for test in frame.tests if test not in others], rankings=[])
    marks = frame.marks - {"respectively", "each", "contrast"} | {"count"}
    return [replace(rest, head=one, marks=marks) for one in (*others, head)]


def _respective(frame: Frame) -> list[Frame]:
    """根和叶中分别有多少基因表达 counts for each, and not those that are expressed in both."""
    is_counted = frame.has("count", "share", "which_many") and not (
        frame.groups or frame.genes or frame.shown or frame.rankings
    )
    if not (is_counted and frame.has("each", "respectively")) or frame.has("each_gene", "families"):
        return []
    head = frame.head or MEMBERS
    is_split = any(has_conditions(one) or is_of_pairs(one) for one in head.things)
    if is_split and any(one.is_all and one.size > 1 for one in head.within):
        return [replace(frame, head=one) for one in head.each()]
    own = frame.tests[frame.carried :]
    for test in own:
        measures = measures_in(test)
        if measures and any(one.is_all and one.size > 1 for one in measures[0].within):
            alike, parts = [test], [_with(test, one) for one in measures[0].each()]
        else:
            parts = alike = [one for one in own if measures and any(map(measures[0].is_like, measures_in(one)))]
        if not parts[1:] and len(own) == 2 and frame.has("linked") and test is own[-1]:
            parts = alike = own
        if parts[1:]:
            rest = [one for one in frame.tests if one not in alike]
            # ABA 和 MeJA 分别上调和下调 has two lists.
            is_done = not any(one.is_all and one.size > 1 for own in measures_in(parts[0]) for one in own.within)
            marks = frame.marks - {"each", "respectively"} if is_done else frame.marks
            return [replace(frame, tests=[*rest, one], marks=marks) for one in parts]
    return []


def _with(test: Test, measure: Measure) -> Test:
    return with_measures(test, lambda _: measure)


def _either_end(frame: Frame) -> list[Frame]:
    """ "How many are acidic and how many basic?" """
    either = [test for test in frame.tests_of(Joined) if test.how == "any"]
    tests = [*(test for test in frame.tests if test not in either), *(part for test in either for part in test.parts)]
    for one, other in combinations([test for test in tests if isinstance(test, Bound)], 2):
        below, above = sorted((one, other), key=lambda bound: bound.op)
        is_alike = one.measure.is_like(other.measure) and one.measure.within == other.measure.within
        if not (is_alike and isinstance(below.limit, int | float) and isinstance(above.limit, int | float)):
            continue
        if below.op[0] + above.op[0] in ("<>", "=>") and (
            below.limit == above.limit or (below.limit < above.limit and not either)
        ):
            if frame.is_cut and either:
                # "Is the lightest acidic or basic?" is answered by its pI.
                rest = [test for test in tests if test not in (one, other)]
                return [replace(frame, tests=rest, shown=[*frame.shown, one.measure], marks=frame.marks - {"whether"})]
            rankings = [ranking for ranking in frame.rankings if ranking.measure.refs]
            half = replace(frame, rankings=rankings, marks=frame.marks - {"contrast"})
            return [replace(half, tests=[test for test in tests if test is not out]) for out in (other, one)]
    return []


def _both_sides(frame: Frame) -> list[Frame]:
    """ "Targets against non-targets" and "are they longer than the others?" give the mean of each side."""
    is_plain = frame.has("others") and not frame.tests_of(Bound)
    if is_plain and frame.head and frame.head.within and frame.head.is_of_sites:
        frame = replace(frame, head=MEMBERS, shown=[frame.head], rankings=[one for one in frame.rankings if one.keep])
    own = [test for test in frame.denied if test in frame.tests]
    rest = [test for test in frame.tests if test not in own and negation(test) not in own]
    if frame.has("others") and frame.tests and not (own or len(frame.genes) == 1 or frame.is_cut):
        own, rest = [conjunction(frame.tests)], []
    is_compared = frame.has("whether") and frame.rankings and not (frame.is_cut or frame.genes or frame.has("sort"))
    if (
        is_compared
        and len(frame.tests) == 1
        and not any(one.size > 1 for one in frame.tests_of(Choice))
        and not frame.has("families")
    ):
        # "Do the targets have more exons?"
        own, rest = frame.tests, []
    if frame.has("both_sides") and len(frame.denied) == 1:
        own, rest = frame.denied, [test for test in rest if negation(test) not in frame.denied]
    if len(own) != 1 or frame.is_cut or not frame.is_of_genes:
        return []
    side = _side(frame, [one.measure for one in frame.rankings if not one.keep])
    return [replace(side, tests=[*rest, one], groups=frame.groups) for one in (own[0], complement(own[0]))]


def _compared(frame: Frame) -> list[Measure]:
    return [one.measure for one in frame.rankings if not one.keep and one.measure.refs and not one.measure.is_genes]


def _side(frame: Frame, compared: list[Measure]) -> Frame:
    """What is told of each side: its number of genes, and its means."""
    shown = [*frame.shown, *compared]
    return Frame(
        MEMBERS, shown=shown, functions=frame.functions or ["mean"] * bool(shown), marks={"count", "gene_noun"}
    )
