"""What a question asks, before it is known which table it is about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from galaxy.agents.omap.understand.questions.schema import (
    GENES,
    Ref,
    is_of_genes,
    is_of_pairs,
    is_of_sites,
    relation_of,
    spread_column,
)
from omap.core.messages import Message, say
from omap.query.model import Operator

T = TypeVar("T")


class UnclearError(Exception):
    """The words are known, but do not come to one question."""

    def __init__(self, why: str | Message = "unclear", **values: object) -> None:
        self.message = why if isinstance(why, Message) else say(f"tables.{why}", **values)


class MissingTableError(Exception):
    def __init__(self, table: str) -> None:
        self.table = table


@dataclass(frozen=True)
class Choice:
    """A category's values, in each column that has them: `subfamily I or II`."""

    options: dict[Ref, tuple[str, ...]]
    # `ABRE and G-box`: a gene that can have several has them all.
    is_all: bool = False
    # `Domains other than WRKY`.
    is_not: bool = False
    # Those that were listed, if one of them stands for several values, as group II does.
    parts: tuple["Choice", ...] = field(default=(), compare=False)

    @property
    def size(self) -> int:
        return max(map(len, self.options.values()))


@dataclass(frozen=True)
class Measure:
    """Any of these columns, or a table's rows: `expression in the root`, `hormone elements`."""

    refs: tuple[Ref, ...] = ()
    within: tuple[Choice, ...] = ()
    # Where samples are counted, the level that they must have.
    level: tuple[Operator, float] = (">=", 1)

    @property
    def is_genes(self) -> bool:
        return GENES in self.refs

    @property
    def things(self) -> list[str]:
        """The tables whose rows it names, but for the members."""
        return [] if self.is_genes else [ref.table for ref in self.refs if not ref.name]

    @property
    def is_of_sites(self) -> bool:
        return any(map(is_of_sites, self.things))

    @property
    def is_of_pairs(self) -> bool:
        return any(map(is_of_pairs, self.things))

    @property
    def is_kind(self) -> bool:
        """Whether it names a column, such as the subfamily, and no rows."""
        return all(ref.name for ref in self.refs)

    def each(self) -> list["Measure"]:
        """One for each value, if it is taken within several."""
        for choice in sorted(self.within, key=lambda one: not one.is_all):
            if choice.size > 1 and not choice.is_not:
                rest = tuple(one for one in self.within if one is not choice)
                singles = (
                    {ref: own[n : n + 1] for ref, own in choice.options.items() if own[n:]} for n in range(choice.size)
                )
                return [Measure(self.refs, (Choice(one), *rest)) for one in singles]
        return []

    def has_column(self, measure: "Measure") -> bool:
        """Whether the measure may be a column of these rows."""
        return any(ref.table in self.things for ref in measure.refs)

    def within_also(self, choices: Sequence[Choice]) -> tuple[Choice, ...]:
        """The choices, after those of its own that are of other columns."""
        kept = (one for one in self.within if all(one.options.keys().isdisjoint(two.options) for two in choices))
        return (*kept, *choices)

    def is_like(self, other: "Measure") -> bool:
        return not set(self.refs).isdisjoint(other.refs)


MEMBERS = Measure((GENES,))


@dataclass(frozen=True)
class Relative:
    """A limit that is a gene's value, or a mean or median."""

    gene: str = ""
    function: Literal["mean", "median"] = "mean"
    # The group whose it is, if not the family's.
    among: Choice | None = None


@dataclass(frozen=True)
class Bound:
    measure: Measure
    op: str
    # A measure is the same gene's, and counts `times` over.
    limit: float | Measure | Relative
    unit: str = ""
    times: float = 1
    # Of a gene's levels in all samples, or of a group's genes.
    of: Literal["mean", "sum"] | None = None


@dataclass(frozen=True)
class Genes:
    ids: tuple[str, ...]
    # They are an earlier answer's, and not typed.
    is_implied: bool = False


@dataclass(frozen=True)
class Joined:
    how: Literal["all", "any", "none"]
    parts: tuple["Test", ...]


# A measure alone asks whether there is any.
Test = Choice | Bound | Genes | Joined | Measure


def measures_in(test: Test) -> list[Measure]:
    if isinstance(test, Joined):
        return [measure for part in test.parts for measure in measures_in(part)]
    return [test] if isinstance(test, Measure) else [test.measure] if isinstance(test, Bound) else []


def columns_in(test: Test) -> list[Measure]:
    """What a test looks at."""
    if isinstance(test, Joined):
        return [column for part in test.parts for column in columns_in(part)]
    return [Measure(tuple(test.options))] if isinstance(test, Choice) else measures_in(test)


def with_measures(test: Test, change: Callable[[Measure], Measure]) -> Test:
    if isinstance(test, Joined):
        return replace(test, parts=tuple(with_measures(part, change) for part in test.parts))
    if isinstance(test, Bound):
        return replace(test, measure=change(test.measure))
    return change(test) if isinstance(test, Measure) else test


def names_a_group(test: Test) -> bool:
    return (
        isinstance(test, Choice)
        and all(len(relation_of(ref.table).genes) < 2 for ref in test.options)
        and any(is_of_genes(ref.table) for ref in test.options)
    )


def levels_in(samples: Measure) -> Measure:
    return Measure(tuple(ref._replace(name=spread_column(ref.table)) for ref in samples.refs))


def conjunction(tests: Sequence[Test]) -> Test:
    return Joined("all", tuple(tests)) if tests[1:] else tests[0]


def negation(test: Test) -> Test:
    return test.parts[0] if isinstance(test, Joined) and test.how == "none" else Joined("none", (test,))


def complement(test: Test) -> Test:
    """Those that it does not pick. "No ABRE and G-box" is neither, but the rest of those with both may have one."""
    is_several = isinstance(test, Measure) and any(one.is_all and one.size > 1 for one in test.within)
    return negation(Joined("all", (test,)) if is_several else test)


@dataclass(frozen=True)
class Ranking:
    # Without columns, it is the number of rows, or what the question before ranked by.
    measure: Measure
    # None goes on as before.
    is_high: bool | None
    # How many to keep, with those that tie; None keeps all.
    keep: int | None
    counts_rows: bool = False
    # "The second longest" is the last of those alone.
    is_nth: bool = False
    # "The largest" is of the length, unless the question before measured something else.
    is_loose: bool = False
    # What is ranked, where that is not what is asked for: "the elements of the longest protein".
    of: Measure | None = None


@dataclass
class Frame:
    # What the rows are: genes, pairs or sites; or a category, such as subfamilies.
    head: Measure | None = None
    tests: list[Test] = field(default_factory=list)
    # So many of the first are the question's before.
    carried: int = 0
    # Those that are said ahead of the question, as in "in group I, how many…", and so hold for the next one too.
    scope: list[Choice] = field(default_factory=list)
    # Those that are put to what a ranking has picked: "of the ten longest, how many are on Chr1?"
    later: list[Test] = field(default_factory=list)
    shown: list[Measure] = field(default_factory=list)
    # What the questions before showed of the same gene.
    shown_before: list[Measure] = field(default_factory=list)
    # Those whose place its own have taken.
    tests_before: list[Test] = field(default_factory=list)
    # One within another come innermost first.
    rankings: list[Ranking] = field(default_factory=list)
    functions: list[str] = field(default_factory=list)
    groups: list[Measure] = field(default_factory=list)
    # The kinds of the words that only mark it, such as `count` and `why`; and those of `form.mark_form`.
    marks: set[str] = field(default_factory=set)
    stages: list[str] = field(default_factory=list)
    # Of each word that does nothing but name an analysis, the stages that it may be.
    sources: list[list[str]] = field(default_factory=list)
    # Sequence files, each as its stage and its name.
    files: list[tuple[str, str]] = field(default_factory=list)
    # Those that its nouns would mean after a question for sequences.
    weak_files: list[tuple[str, str]] = field(default_factory=list)
    # The tables of the question before.
    near: set[str] = field(default_factory=set)
    # Names that are no candidate's.
    strangers: list[str] = field(default_factory=list)
    # The kinds that these genes have are left out.
    not_in: Genes | Choice | None = None
    # The tables of pairs through which the genes lead to others: "the pI of its paralogue".
    through: Measure | None = None
    # A run of residues by which it picks genes.
    peptide: str = ""
    # The unit in which the answer is wanted.
    unit: str = ""
    # The numbers of a statement that is to be checked.
    claimed: list[float] = field(default_factory=list)

    def has(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)

    def mark(self, name: str, when: object) -> None:
        if when:
            self.marks.add(name)

    def tests_of(self, kind: type[T]) -> list[T]:
        return [test for test in self.tests if isinstance(test, kind)]

    @property
    def denied(self) -> list[Test]:
        return [one for test in self.tests_of(Joined) if test.how == "none" for one in test.parts]

    @property
    def limits(self) -> list[Test]:
        """Those that a group's summary is held to, as in "subfamilies with a mean pI above 7"."""
        is_of_groups = self.head and self.head.is_kind
        return [one for one in self.tests if MEMBERS in measures_in(one) or (is_of_groups and getattr(one, "of", None))]

    @property
    def is_cut(self) -> bool:
        """Whether a ranking keeps only some."""
        return any(one.keep for one in self.rankings)

    @property
    def genes(self) -> list[str]:
        return [gene for test in self.tests_of(Genes) for gene in test.ids]

    @property
    def measures(self) -> list[Measure]:
        named = (*(one.measure for one in self.rankings), *self.shown, self.head, *self.groups)
        return [*filter(None, named), *(measure for test in self.tests for measure in measures_in(test))]

    @property
    def is_of_genes(self) -> bool:
        return not self.head or self.head.is_genes

    @property
    def operates(self) -> bool:
        """Whether it picks, counts or ranks, which a request for a stage or a question of knowledge does not."""
        picks = any(not isinstance(test, Measure | Choice) for test in self.tests)
        return bool(picks or self.rankings or self.functions or self.groups or self.has("count", "share", "valued"))
