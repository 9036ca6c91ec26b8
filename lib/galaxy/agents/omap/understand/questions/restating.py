"""Restates what a frame asks of treatments, samples and groups as something that their tables hold."""

from dataclasses import replace
from itertools import product

from galaxy.agents.omap.understand.questions.frame import (
    MEMBERS,
    Bound,
    Choice,
    Frame,
    Joined,
    Measure,
    Relative,
    UnclearError,
    measures_in,
    negation,
    with_measures,
)
from galaxy.agents.omap.understand.questions.schema import (
    Ref,
    column_of,
    has_conditions,
    is_of_genes,
    owners,
    relation_of,
)
from omap.stages.collinearity.result import BLOCKS
from omap.stages.function.result import TERMS
from omap.stages.identify.result import CANDIDATES
from omap.stages.synteny.result import KINDS_OF_MEMBERS, RATES


def _under_a_condition(frame: Frame) -> Frame | None:
    """In "up under drought", both hold of one row. Its fold change is already a comparison."""
    for own in frame.tests_of(Measure):
        tables = {ref.table for one in own.within for ref in one.options if column_of(ref).is_condition}
        rest = replace(frame, tests=[test for test in frame.tests if test is not own])
        conditions = tuple(one for one in own.within if any(column_of(ref).is_condition for ref in one.options))
        if any(_lacks_condition(one, tables) for one in rest.measures):
            rest = rest if conditions == own.within else frame

            def change(measure: Measure, added: tuple[Choice, ...] = conditions, tables: set[str] = tables) -> Measure:
                refs = tuple(ref for ref in measure.refs if ref.table in tables)
                return Measure(refs, measure.within + added) if _lacks_condition(measure, tables) else measure

            frame = replace(
                rest,
                head=rest.head and change(rest.head),
                tests=[with_measures(test, change) for test in rest.tests],
                shown=list(map(change, rest.shown)),
                rankings=[replace(one, measure=change(one.measure)) for one in rest.rankings],
            )
    is_a_fold = len(frame.genes) == 1 and any(has_conditions(ref.table) for one in frame.measures for ref in one.refs)
    return replace(frame, marks=frame.marks - {"difference"}) if is_a_fold else frame


def _lacks_condition(measure: Measure, tables: set[str]) -> bool:
    has_one = any(column_of(ref).is_condition for one in measure.within for ref in one.options)
    return not has_one and any(ref.table in tables for ref in measure.refs)


def _but_not_under(frame: Frame) -> Frame | None:
    """ "Induced by drought but not by salt" denies the same change, and not that salt was tested."""
    for had, denied in product(frame.tests_of(Measure), frame.denied):
        if isinstance(denied, Measure) and had.is_like(denied) and any(map(has_conditions, had.things)):
            whole = negation(replace(denied, within=had.within_also(denied.within)))
            return replace(frame, tests=[whole if test == negation(denied) else test for test in frame.tests])
    return None


def _under_all(frame: Frame) -> Frame | None:
    """No one row is of both treatments."""
    head = frame.head
    if not (head and frame.genes and frame.has("whether") and any(map(has_conditions, head.things))):
        return None
    is_of_several = any(one.is_all and one.size > 1 for one in head.within) and frame.has("all")
    return replace(frame, head=MEMBERS, tests=[*frame.tests, head]) if is_of_several else None


def _rejected(frame: Frame) -> Frame | None:
    """No member was rejected, so the rows are the candidates."""
    is_asked = any(Ref(CANDIDATES.stem, "decision") in test.options for test in frame.tests_of(Choice))
    return (
        replace(frame, head=Measure((Ref(CANDIDATES.stem),)))
        if is_asked and frame.is_of_genes and not frame.genes
        else None
    )


def _peaks(frame: Frame) -> Frame | None:
    """ "How many genes are highest in the flower?" counts those that peak there."""
    peaks = [Ref(table, "peak") for table in owners() if "peak" in relation_of(table).columns]
    is_of_samples = any(one.refs[0].name == "sample" for one in (frame.head, *frame.groups) if one)
    if (
        frame.is_cut
        and is_of_samples
        and (
            frame.has("share")
            or (
                frame.groups
                and frame.has("count")
                and frame.has("family", "gene_noun")
                and not frame.genes
                and not frame.has("which", "who")
            )
        )
    ):
        # 多数基因在哪个组织表达最高.
        return replace(frame, head=MEMBERS, groups=[Measure(tuple(peaks))], rankings=[])
    if not (frame.is_cut and frame.is_of_genes):
        return None
    first = frame.rankings[0]
    is_peak = first.measure.within and first.measure.is_kind and first.is_high and first.keep == 1
    if (
        len(frame.genes) == 1
        and frame.has("whether")
        and not frame.has("gene_noun", "the_end")
        and first.measure.within
    ):
        # "Is it lowest in the fruit?" is answered by its levels in order.
        samples = Measure(tuple(ref for ref in first.measure.within[0].options if ref.name == "sample"))
        rankings = [replace(first, measure=Measure(first.measure.refs))]
        return replace(frame, head=samples, rankings=rankings, marks={"which"}) if samples.refs else None
    is_of_several = frame.has("whether") and frame.has("all", "everyone", "share")
    is_of_several = is_of_several or (frame.has("count", "share") and bool(frame.has("how_many") or frame.later))
    if not (is_peak and is_of_several) and (frame.later or not (frame.has("count") and frame.has("counted"))):
        return None
    if not is_peak:
        raise UnclearError
    peak = Choice(dict.fromkeys(peaks, next(iter(first.measure.within[0].options.values()))))
    return replace(frame, rankings=[], later=[], tests=[*frame.tests, peak, *frame.later])


def _without_limit(frame: Frame) -> Frame | None:
    """ "How many are highly expressed?" has no answer. "Is it higher in the root or in the leaf?" shows both."""
    ranking = frame.rankings[0] if len(frame.rankings) == 1 and frame.is_of_genes else None
    if not ranking or ranking.keep or not ranking.measure.is_kind or not ranking.measure.refs:
        return None
    for limit in (one.limit for one in frame.tests_of(Bound) if isinstance(one.limit, Relative) and one.limit.gene):
        if not frame.has("sort"):
            # "Lighter than WRKY40, but with a higher pI".
            bound = Bound(ranking.measure, "><"[not ranking.is_high], limit)
            return replace(frame, tests=[*frame.tests, bound], rankings=[])
    if frame.has("counted") and not (frame.genes or frame.has("sort")):
        raise UnclearError("no_limit")
    is_of_samples = len(frame.genes) == 1 and ranking.measure.each()
    return replace(frame, rankings=[], shown=[*frame.shown, ranking.measure]) if is_of_samples else None


def _shares_by_group(frame: Frame) -> Frame | None:
    """ "Which subfamily has the highest share of basic proteins?" is answered by the share in each."""
    if not (frame.has("share") and frame.head and frame.head.is_kind and len(frame.rankings) == 1 and frame.tests):
        return None
    measure = frame.rankings[0].measure
    is_of_genes = measure.is_genes or not measure.refs
    return replace(frame, head=MEMBERS, groups=[frame.head], rankings=[]) if is_of_genes else None


def _whole_groups(frame: Frame) -> Frame | None:
    """ "In which subfamilies are all members basic?" is answered by the share in each too."""
    is_of_groups = frame.head and frame.head.is_kind and any(is_of_genes(ref.table) for ref in frame.head.refs)
    if not (frame.head and is_of_groups and frame.has("whole_groups") and frame.tests) or frame.rankings or frame.genes:
        return None
    return replace(frame, head=MEMBERS, groups=[frame.head], marks={"share", "whole_groups"})


def _mostly(frame: Frame) -> Frame | None:
    """ "Where are most of them?" is answered by a tally."""
    is_usual = frame.has("usual") and not (frame.genes or frame.functions)
    is_open = (
        (is_usual or (frame.has("share") and not frame.tests)) and frame.shown and not (frame.groups or frame.rankings)
    )
    return replace(frame, marks=frame.marks - {"count"} | {"spread"}) if is_open else None


def _expansion(frame: Frame) -> Frame | None:
    """Whether a kind of duplication drove it has been tested against the genome."""
    kinds = [own for one in frame.tests_of(Choice) for ref, own in one.options.items() if ref.name == "type"][:1]
    enriched = [one for one in frame.tests_of(Bound) if any(ref.table == RATES.stem for ref in one.measure.refs)]
    if frame.has("expansion") and frame.has("class") and frame.tests == frame.tests_of(Bound) and not frame.tests[1:]:
        frame = replace(frame, tests=[])
    is_a_choice = frame.has("whether", "mainly") or {"which", "either"} <= frame.marks
    is_asked = is_a_choice and (frame.has("expansion") or enriched) and not frame.genes
    if (
        frame.has("expansion")
        and not (
            (frame.head and frame.head.things)
            or frame.tests
            or frame.shown
            or frame.rankings
            or frame.groups
            or frame.has("count")
        )
        and frame.is_of_genes
    ):
        return Frame(Measure((Ref(RATES.stem),)))
    if not (is_asked and kinds and len(frame.tests) == 1 + len(enriched)):
        return None
    return Frame(Measure((Ref(RATES.stem),)), [Choice({Ref(RATES.stem, "type"): kinds[0]})])


def _function(frame: Frame) -> Frame | None:
    """All that is known here of a gene's function is its GO terms."""
    is_asked = frame.genes and frame.is_of_genes and [one.refs[0].name for one in frame.shown] == ["function"]
    return replace(frame, head=Measure((Ref(TERMS.stem),)), shown=[]) if is_asked and not frame.tests[1:] else None


def _as_stated(frame: Frame) -> Frame | None:
    """A range that is stated is checked by the true one, and the length of "the longest, at 300 aa" picks nothing."""
    if not frame.has("claim"):
        return None
    ranges = [one for one in frame.tests_of(Joined) if [getattr(own, "op", "") for own in one.parts] == [">=", "<="]]
    is_a_range = len(ranges) == 1 and not (frame.genes or frame.claimed or frame.has("count", "share", "any"))
    exact = [one for one in frame.tests_of(Bound) if one.op == "=" and (frame.is_cut or frame.functions)]
    if not (frame.head or frame.has("count", "share", "any") or frame.tests[1:] or exact):
        # "The promoters' length is 1,500 bp."
        exact = [one for one in frame.tests_of(Bound) if one.op == "=" and not frame.has("class")]
        frame = replace(frame, functions=["range"]) if exact else frame
    if is_a_range and {*frame.functions} - {"range"}:
        # "The mean is about 6.6" is answered by the mean.
        shown = [*frame.shown, measures_in(ranges[0])[0]]
        return replace(frame, tests=[test for test in frame.tests if test not in ranges], shown=shown)
    stated = [*ranges] if is_a_range else exact
    bounds = [own for one in stated for own in getattr(one, "parts", [one]) if isinstance(own.limit, int | float)]
    if not bounds or not all(one.measure.is_kind for one in bounds):
        return None
    return replace(
        frame,
        tests=[test for test in frame.tests if test not in stated],
        shown=[*frame.shown, *(one.measure for one in bounds[: 1 if is_a_range else None] if one.measure.refs)],
        functions=["range"] if is_a_range else frame.functions,
        claimed=[one.limit for one in bounds],
        unit=bounds[0].unit,
        marks=frame.marks - {"all", "everyone", "copular"},
    )


def _in_blocks(frame: Frame) -> Frame | None:
    """A block lists no genes, but its genes are the segmental duplicates."""
    blocks = [one for one in frame.tests_of(Measure) if BLOCKS.stem in one.things]
    if not (blocks and frame.head == MEMBERS) or frame.genes or frame.has("them") or any(one.within for one in blocks):
        return None
    segmental = Choice({Ref(KINDS_OF_MEMBERS.stem, "type"): ("segmental",)})
    return replace(frame, tests=[segmental if test in blocks else test for test in frame.tests])


def _one_but_not_another(frame: Frame) -> Frame | None:
    """ "ABRE but no MBS" is said of genes, since no site is both."""
    head = frame.head
    if not (head and head.within and head.is_of_sites and frame.has("verbless")) or frame.genes or frame.has("count"):
        return None
    keys = head.within[0].options.keys()
    is_denied = any(
        isinstance(one, Measure) and one.within and one.within[0].options.keys() == keys for one in frame.denied
    )
    return replace(frame, head=MEMBERS, tests=[head, *frame.tests]) if is_denied else None


RESTATING = (
    _one_but_not_another,
    _in_blocks,
    _as_stated,
    _under_a_condition,
    _but_not_under,
    _under_all,
    _rejected,
    _peaks,
    _without_limit,
    _shares_by_group,
    _whole_groups,
    _mostly,
    _expansion,
    _function,
)
