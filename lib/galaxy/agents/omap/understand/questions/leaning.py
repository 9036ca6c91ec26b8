"""Tells whether a question stands by itself."""

from galaxy.agents.omap.understand.questions.frame import Bound, Frame, Genes, Measure, measures_in
from galaxy.agents.omap.understand.questions.schema import relation_of
from galaxy.agents.omap.understand.questions.sentence import ASKING

_OF_MANY = (
    *("family", "families", "genome", "all", "everyone", "each_gene", "total", "spread", "share", "usual", "mainly"),
    *("who", "summary", "method", "expansion", "plural"),
)
COMPARING = ("same", "contrast", "difference")


def leans_back(frame: Frame) -> bool:
    """Whether its words say that it goes on from the question before, or it cannot stand without it."""
    is_narrowing = frame.has("only") or (frame.has("also") and not (frame.head and frame.tests))
    is_narrowing = (
        is_narrowing
        and not (frame.has(*ASKING) or (frame.has("any") and not frame.is_of_genes))
        and not (frame.genes and asks_more(frame))
    )
    # A comparison with one side, and a limit or a ranking with no measure.
    is_alone = (
        frame.is_of_genes
        and frame.tests == frame.tests_of(Genes)
        and not (frame.groups or frame.has("all", "families"))
    )
    is_open = (
        frame.has(*COMPARING)
        and is_alone
        and (len(frame.genes) + len(frame.shown) < 2 or (frame.has("difference") and not frame.genes))
    )
    is_open = is_open or (
        frame.has("difference") and not frame.head and not frame.genes and frame.tests == frame.tests_of(Bound)
    )
    is_open = (
        is_open or has_open_limit(frame) or any(not one.measure.refs and not one.counts_rows for one in frame.rankings)
    )
    # "Their masses" without the "their". "The mean mass" stands by itself.
    is_bare = not (frame.tests or frame.has("family", "summary", "genome", "families", "expansion")) and (
        not frame.head or frame.has("who")
    )
    is_whole = (frame.shown and (frame.functions or frame.groups or frame.has("spread", "method", "total"))) or (
        frame.is_cut and not frame.has("measure_unsaid")
    )
    is_whole = is_whole or (frame.groups and frame.has("count")) or (frame.stages and frame.has("method"))
    return (
        frame.has("it", "them", "rest", "ellipsis", "includes", "whatever", "elided_verb")
        or is_narrowing
        or is_open
        or (is_bare and not is_whole)
    )


def fits_one_gene(frame: Frame) -> bool:
    """Whether it can be asked of one gene, and nothing in it speaks of many: "nuclear?", 蛋白多长, 在几号染色体."""
    head = frame.head
    if frame.genes or frame.strangers or frame.functions or frame.groups or frame.rankings or frame.has(*_OF_MANY):
        return False
    if head and head.things:
        is_counted = frame.has("count") and (head.is_of_pairs or not head.within)
        is_counted = is_counted or (head.is_of_pairs and frame.has("which_many"))
        has_genes = any(relation_of(table).genes for table in head.things)
        return has_genes and not (is_counted or frame.has("objectless", "passive") or frame.tests)
    if head and head.is_kind:
        return not (frame.tests or frame.has("count", "which_many"))
    is_a_copy = any(one.is_of_pairs for one in frame.tests_of(Measure))
    is_picking = frame.has(*ASKING) and bool(
        frame.tests or frame.has("counted") or not (frame.shown or frame.has("place"))
    )
    is_picking = is_picking or bool(
        frame.tests and (frame.has("relative") or (head and frame.has("any", "having") and not is_a_copy))
    )
    is_picking = is_picking or bool(frame.has("any") and frame.tests_of(Bound))
    return bool(frame.shown or frame.tests or frame.files or frame.has("place")) and not is_picking


def has_open_limit(frame: Frame) -> bool:
    return frame.has("only_a_unit") or any(not measure.refs for test in frame.tests for measure in measures_in(test))


def asks_more(frame: Frame) -> bool:
    """Whether it asks for more than which rows there are."""
    asks = frame.shown or frame.functions or frame.groups or frame.files or not frame.is_of_genes
    return bool(asks) or frame.has("place", "card", "why", "spread", "method", "nearest", *COMPARING)
