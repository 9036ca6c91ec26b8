"""Gives each treatment its own change, where a question has several: "induced by ABA but repressed by auxin"."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from galaxy.agents.omap.understand.questions.frame import Bound, Choice, Joined, Measure, UnclearError, negation
from galaxy.agents.omap.understand.questions.nouns import options_of
from galaxy.agents.omap.understand.questions.schema import Ref, column_of, has_conditions
from galaxy.agents.omap.understand.questions.sentence import (
    ENDS,
    LINKS,
    NOTHING,
    Made,
    Rules,
    Sentence,
    categories,
    merged,
    numbers,
    only_narrows,
)
from galaxy.agents.omap.understand.tokens import Sense, Token
from omap.query.study import LONG

rules = Rules()


@dataclass
class _Clause:
    tokens: list[Token] = field(default_factory=list)

    @property
    def treatments(self) -> list[Token]:
        return [one for one in self.tokens if any(column_of(ref).is_condition for ref in _of_experiments(one))]

    @property
    def changes(self) -> list[Token]:
        """Such as "up", or a column such as the fold change."""
        return [one for one in self.tokens if _of_experiments(one) and one not in self.treatments]


def _of_experiments(token: Token) -> list[Ref]:
    refs = options_of(token) or ([] if token.has("expressed") else numbers(token))
    return [ref for ref in refs if has_conditions(ref.table) and not ref.table.endswith(LONG)]


@rules.on(
    "choice:change compare:op? number after_number:more? column",
    "compare:op? number after_number:more? column after_number:late? all? choice:change",
)
def _in_so_many(s: Sentence, change: Token, op: Token, number: Token, more: Token, late: Token, column: Token) -> Made:
    """ "Induced by at least two treatments"."""
    refs = [ref for ref in categories(column) if column_of(ref).is_condition]
    refs = [Ref(ref.table) for ref in refs if any(own.table == ref.table for own in _of_experiments(change))]
    if not refs or any(column_of(ref).is_condition for ref in _of_experiments(change)):
        return None
    if not (limit := op.one("compare") or more.one("after_number") or late.one("after_number")):
        # "In two treatments" may be exactly or at least.
        raise UnclearError
    s.frame.marks.add("counts_treatments")
    return Sense(
        "bound", Bound(Measure(tuple(refs), (_narrowed(change.one("choice"), refs),)), limit, number.one("number"))
    )


@rules.step
def _compared(s: Sentence) -> None:
    """ "A higher fold change under ABA than under auxin" has that column for both."""
    whole = _Clause(s.tokens)
    if s.having("than") and len(whole.treatments) == 2 and [bool(numbers(one)) for one in whole.changes] == [True]:
        (change,) = whole.changes
        for treatment in whole.treatments:
            s.put(treatment, Sense("measure", _measure(change, treatment)))
        s.put(change)


@rules.step
def _each_its_own(s: Sentence) -> None:
    """A clause that leaves out the one or the other has that of the clause before."""
    clauses = [one for one in _clauses(s) if one.treatments or one.changes]
    if not clauses or s.having(*ENDS, "than") or any(one.treatments[1:] or one.changes[1:] for one in clauses):
        return
    treatments = [own for one in clauses for own in one.treatments]
    changes = [own for one in clauses for own in one.changes]
    if treatments and not changes and s.before(treatments[0]).text == "只" and s.earlier:
        # After those that are up under two, 只在 ABA 里的呢 does not ask for all of its results.
        raise UnclearError
    if len(clauses) == 1 and treatments and changes:
        _quantified(s, changes[0], treatments[0])
    if not (treatments and changes) or s.tokens[-1].has("ellipsis"):
        return
    is_of_kinds = all(one.has("choice") for one in changes)
    has_two_limits = not (is_of_kinds or changes[1:]) and clauses[1:] and s.having("compare")[1:]
    if not (treatments[1:] or (changes[1:] and is_of_kinds) or has_two_limits):
        return
    # In "A 和 B 都上调" the change of both comes last.
    is_of_both = is_of_kinds and s.says("all") and changes[0].start > treatments[-1].start and not s.having("not")
    change, treatment = changes[0] if is_of_both else NOTHING, treatments[0]
    for clause in clauses:
        change, treatment = (clause.changes or [change])[0], (clause.treatments or [treatment])[0]
        if not change:
            raise UnclearError
        first, *rest = sorted([*clause.treatments, *clause.changes], key=lambda token: token.start)
        measure = _measure(change, treatment)
        if change.has("choice"):
            # The "not" of 生长素不上调 stands between the two.
            inside = [
                one for one in clause.tokens if rest and one.has("not") and first.start < one.start < rest[0].start
            ]
            made = merged([first, *rest], Sense("test", negation(measure)) if inside else Sense("having_it", measure))
            s.put(first, made)
            s.tokens = [one for one in s.tokens if one not in (*rest, *inside)]
        else:
            place = next((one for one in clause.tokens if one.has("compare") or one is change), first)
            made = Token(place.start - 1, place.start, change.text, (Sense("measure", measure),))
            s.put(place, made, place)
            s.tokens = [one for one in s.tokens if one not in (first, *rest)]


def _clauses(s: Sentence) -> list[_Clause]:
    clauses = [_Clause()]
    for token in s.tokens:
        is_whole = clauses[-1].treatments and clauses[-1].changes
        if token.has(*LINKS, "except") or token.text == "nor" or (is_whole and _of_experiments(token)):
            clauses.append(_Clause())
        clauses[-1].tokens.append(token)
    return clauses


def _measure(change: Token, treatment: Token) -> Measure:
    tables = {ref.table for ref in _of_experiments(treatment)}
    refs = [ref for ref in _of_experiments(change) if ref.table in tables]
    if not refs:
        raise UnclearError
    within = tuple(_narrowed(one.one("choice"), refs) for one in (change, treatment) if one.has("choice"))
    return Measure(tuple(Ref(ref.table) if change.has("choice") else ref for ref in refs), within)


def _narrowed(choice: Choice, refs: Sequence[Ref]) -> Choice:
    tables = {ref.table for ref in refs}
    return replace(choice, options={ref: values for ref, values in choice.options.items() if ref.table in tables})


def _quantified(s: Sentence, change: Token, treatment: Token) -> None:
    """ "Up only under ABA" is under no other, and "shared by ABA and auxin" is under both."""
    if not change.has("choice"):
        return
    measure, word = _measure(change, treatment), s.before(treatment)
    kind, named = measure.within
    if word.has("only") and s.gap(word, treatment) and not only_narrows(word):
        rest = {ref: tuple(sorted({*s.vocabulary.values(ref)} - {*own})) for ref, own in named.options.items()}
        others = [replace(measure, within=(kind, Choice(rest)))] * any(rest.values())
        made = Sense("bound", Joined("all", (measure, *map(negation, others))))
    elif named.is_all and (word := next(iter(s.having("shared")), NOTHING)):
        made = Sense("having_it", measure)
    else:
        return
    s.put(change, made)
    s.tokens = [one for one in s.tokens if one not in (treatment, word)]
