"""Holds a query against the words that only mark a question, such as "each" and "total", so that none is dropped."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from galaxy.agents.omap.understand.questions.frame import Choice, Frame, Genes, Measure
from galaxy.agents.omap.understand.questions.inquiry import Inquiry
from galaxy.agents.omap.understand.questions.schema import GENES, Ref, is_of_genes, owners, spread_column
from galaxy.agents.omap.understand.questions.terms import conjuncts
from omap.query.model import Condition, Filter, Not, Some


def honours(inquiries: Sequence[Inquiry], frame: Frame) -> bool:
    """Whether the queries, one for each ranking, do all that the frame's marks ask."""
    # "In the top ten in both" is not two lists.
    is_overlap = inquiries[1:] and frame.has("all") and all(one.keep and one.keep > 1 for one in inquiries)
    is_overlap = is_overlap or (len(inquiries) == 2 and inquiries[0] == inquiries[1])
    return (
        not is_overlap
        and _names_all(inquiries, frame)
        and not any(fault for one in inquiries for fault in _faults(one, frame))
    )


def _names_all(inquiries: Sequence[Inquiry], frame: Frame) -> bool:
    """Whether each table, column and value that was said stands somewhere in the queries."""
    named = {word for one in inquiries for word in _words(one.query.model_dump())}
    guessed = [one.measure for one in frame.rankings if frame.has("measure_unsaid")]
    measures = [one for one in frame.measures if one.refs and not one.is_genes and one not in guessed]
    choices = [*frame.tests_of(Choice), *(choice for one in frame.measures for choice in one.within)]
    # What is lacking is worked out beforehand.
    return frame.has("lacking") or (
        all(any(_stands_in(named, ref) for ref in _likely(one, frame)) for one in measures)
        and all(any({ref.name, *values} <= named for ref, values in one.options.items()) for one in choices)
    )


def _likely(measure: Measure, frame: Frame) -> Sequence[Ref]:
    """Beside GO terms, an FDR is not a duplicate pair's."""
    stages = {owners()[table][0].name for one in frame.measures for table in one.things}
    near = [ref for ref in measure.refs if owners()[ref.table][0].name in stages]
    return [*near, *(ref for ref in measure.refs if is_of_genes(ref.table))] if near else measure.refs


def _stands_in(named: set[str], ref: Ref) -> bool:
    return ref.table in named and (ref.name in named or ref.name in ("", spread_column(ref.table)))


def _words(part: object) -> Iterator[str]:
    if isinstance(part, dict | tuple):
        for one in part.values() if isinstance(part, dict) else part:
            yield from _words(one)
    else:
        yield from (str(part), *str(part).split("."), str(part).removesuffix("_a"))


def _faults(inquiry: Inquiry, frame: Frame) -> Iterator[object]:
    query = inquiry.query
    yield any(_exclude(one, other) for one, other in combinations(conjuncts(query.where), 2))
    # "The biggest difference between root and leaf" is not the biggest gene.
    yield inquiry.keep and frame.has("contrast", "difference") and frame.has("measure_unsaid")
    # "For each gene" is not the top one of all.
    yield (
        inquiry.keep
        and frame.has("each_gene")
        and query.table != GENES.table
        and not inquiry.per
        and not frame.functions
    )
    # "Does it lack any that another has?" leaves no gene out.
    yield frame.genes and any(isinstance(one, Genes) and {*one.ids}.isdisjoint(frame.genes) for one in frame.denied)
    yield (frame.has("others") and frame.is_of_genes) or (frame.has("share") and frame.rankings)
    # "Is it the highest in every tissue?" holds it against the others.
    yield len(frame.genes) == 1 and frame.groups and inquiry.keep and {"whether", "the_end"} <= frame.marks
    # "Is the tree any better?" is not about the members' scores.
    yield frame.has("whether") and inquiry.asks == "order" and any(one.is_loose for one in frame.rankings)
    # "Which species was it compared with?" compares no studies.
    yield frame.has("which_family") and not (frame.has("count", "any", "having") or query.aggregates or query.where)
    if query.table != GENES.table:
        return
    yield frame.has("shared") and frame.is_cut and not frame.shown
    # One gene is not the higher of itself, nor another than itself.
    is_one = len(inquiry.named) == 1 and not frame.has("sort", "whether", "families")
    is_picked = frame.has("which", "who") or {"gene_noun", "measure_unsaid"} <= frame.marks
    yield is_one and is_picked and frame.rankings and not frame.shown
    yield len(frame.genes) == 1 and "sd" in frame.functions and query.aggregates
    yield is_one and frame.has("other") and frame.has("who", "gene_noun")
    # "Are all introns short?" is not "has each gene a short one?"
    yield frame.has("all_rows") and any(isinstance(one, Some) for one in conjuncts(query.where))
    # What lists members, and nothing of them, has lost its object.
    is_bare = query.columns == ("name", "gene_id") and len(inquiry.named) == 1 and frame.tests == frame.tests_of(Genes)
    yield is_bare and not frame.shown and frame.has("objectless", "kinds")
    is_everyone = not (query.where or query.aggregates or query.order_by or frame.shown)
    yield is_everyone and frame.has("objectless", "that_kind", "it") and not frame.has("count", "family")
    yield is_everyone and (frame.has("holds_genes") or (frame.has("each") and not frame.has("each_gene", "families")))


def _exclude(one: Filter, other: Filter) -> bool:
    """Nothing can meet both, so something else was meant: a choice, a comparison or a change of subject."""
    for first, second in ((one, other), (other, one)):
        alike = {first, Some(table=first.table)} if isinstance(first, Some) else {first}
        if isinstance(second, Not) and not alike.isdisjoint(second.none_of):
            return True
    if not (isinstance(one, Condition) and isinstance(other, Condition) and one.term == other.term):
        return False
    values = [set(own.value if isinstance(own.value, tuple) else [own.value]) for own in (one, other)]
    return {one.op, other.op} <= {"=", "in"} and values[0].isdisjoint(values[1])
