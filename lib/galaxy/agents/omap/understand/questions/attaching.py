"""Decides whose a condition is, where several tables have its column."""

from dataclasses import replace

from galaxy.agents.omap.understand.questions.frame import (
    Bound,
    Choice,
    Measure,
    UnclearError,
    measures_in,
    with_measures,
)
from galaxy.agents.omap.understand.questions.nouns import is_sample
from galaxy.agents.omap.understand.questions.schema import GENES, Ref, is_of_genes
from galaxy.agents.omap.understand.questions.sentence import (
    VERBS,
    Made,
    Rules,
    Sentence,
    categories,
    is_genes,
    merged,
    numbers,
    things,
    within,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

rules = Rules()


@rules.on("measure bound", "bound measure")
def _specific_to(measure: Token, bound: Token) -> Made:
    """根中特异表达: the sample is where it peaks."""
    tables = {ref.table for one in measures_in(bound.one("bound")) for ref in one.refs}
    options = {ref: own for choice in within(measure) for ref, own in choice.options.items() if ref.table in tables}
    peaks = {ref: own for ref, own in options.items() if is_of_genes(ref.table)}
    made = sorted([merged([measure], Sense("choice", Choice(peaks))), bound], key=lambda token: token.start)
    return made if peaks and is_sample(measure) else None


@rules.on("bound measure")
def _in_that_part(s: Sentence, bound: Token, measure: Token) -> Made:
    """ "Longer than 1 kb in CDS"."""
    test, refs = bound.one("bound"), tuple(numbers(measure))
    is_said = [word.text for word in s.gap(bound, measure)][:1] == ["in"] and not (within(measure) or things(measure))
    if not (is_said and isinstance(test, Bound) and test.measure.refs[1:] and set() < {*refs} & {*test.measure.refs}):
        return None
    return Sense("bound", replace(test, measure=Measure(refs)))


@rules.on("bound/choice measure:noun", "measure:noun bound/choice")
def _of_the_genes(s: Sentence, bound: Token, noun: Token) -> None:
    """The length in 长度不到 200 aa 的蛋白 is no motif's."""

    def own(measure: Measure) -> Measure:
        return replace(measure, refs=tuple(ref for ref in measure.refs if is_of_genes(ref.table)) or measure.refs)

    is_beside = bound.has("choice") and not s.gap(bound, noun)
    if not is_genes(noun) or not (is_beside or (bound.start < noun.start) == s.is_chinese):
        return
    if bound.has("bound"):
        s.put(bound, Sense("bound", with_measures(bound.one("bound"), own)))
    elif (strand := Ref(GENES.table, "strand")) in (options := bound.one("choice").options):
        s.put(bound, Sense("choice", replace(bound.one("choice"), options={strand: options[strand]})))


@rules.on("measure choice")
def _on_a_strand(s: Sentence, measure: Token, choice: Token) -> Made:
    """In "genes with a W-box on the plus strand", the strand is the site's."""
    own: Measure = measure.one("measure")
    options = {ref: one for ref, one in choice.one("choice").options.items() if ref.table in own.things}
    if (
        s.is_chinese
        or s.ends_a_clause(measure, choice)
        or is_genes(s.after(choice))
        or not any(ref.name == "strand" for ref in options)
    ):
        return None
    if choice.one("choice").size > 1:
        # No one site is on both.
        raise UnclearError
    return Sense("measure", Measure(tuple(Ref(ref.table) for ref in options), (*own.within, Choice(options))))


@rules.on("extreme_adjective/more_adjective:degree measure measure:noun")
def _most_such_genes(s: Sentence, degree: Token, measure: Token, noun: Token) -> Made:
    """ "The most ABA-responsive genes" are counted, and not their sites."""
    is_said = degree.text in ("most", "fewest", "more", "fewer") and is_genes(noun) and not s.gap(measure, noun)
    if not (is_said and within(measure) and things(measure) and categories(s.before(degree))):
        return None
    return [
        degree,
        replace(noun, start=measure.start, end=measure.end),
        merged([noun], Sense("having_it", measure.one("measure"))),
    ]


@rules.on("measure")
def _describes_genes(s: Sentence, measure: Token) -> Made:
    """含内含子的基因 and "genes that have an ABRE" are picked by it, whatever is then asked of them."""
    is_a_column = bool(numbers(measure)) and not things(measure)
    if measure.has("tally") or not (is_a_column or (within(measure) and things(measure))):
        return None
    words = [one for one in s.words if one.has("having", "of") or one.text == "that" or not one.has("filler", "family")]
    verb = s.before(measure, words)
    if s.is_chinese:
        link = s.after(measure, [one for one in words if not one.has("having")])
        is_said = verb.has("having") and link.has("of") and is_genes(s.after(link, words))
    elif verb.has("or", "and"):
        is_said = s.before(verb).has("having_it") and (verb.has("or") or s.before(measure, s.words).text in ("a", "an"))
    else:
        link = s.before(verb, words) if verb.text in VERBS else verb
        noun = is_genes(s.before(link, words)) or s.before(link, s.words).text.endswith("those")
        is_listed = (
            s.after(measure).has("and")
            and numbers(s.after(s.after(measure)))
            and not is_genes(s.after(s.after(measure)))
        )
        is_said = (
            verb.has("having")
            and link.text not in VERBS
            and noun
            and not (is_listed and verb.text == "with" and measure.text.endswith("s"))
        )
    is_counted = s.after(measure, s.words).has("count", "quantity") and not s.after(measure).text.endswith(" of")
    if not is_said or is_counted or (is_a_column and not s.vocabulary.may_lack(numbers(measure)[0])):
        return None
    return Sense("having_it", measure.one("measure"))
