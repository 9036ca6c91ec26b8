"""A question's tokens, and the rules that rewrite them into ever larger phrases."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from inspect import signature
from typing import Any, TypeVar

from galaxy.agents.omap.understand.questions.frame import Frame
from galaxy.agents.omap.understand.questions.schema import GENES, Adjective, Ref, column_of
from galaxy.agents.omap.understand.questions.vocabulary import Vocabulary
from galaxy.agents.omap.understand.tokens import Sense, Token
from omap.query.sql import is_numeric

LINKS = ("and", "or", "comma", "stop")
ASKING = ("which", "which_many", "count", "share", "who")
AUXILIARIES = ("do", "does", "did", "is", "are", "was", "were")
VERBS = (*AUXILIARIES, "has", "have", "contain", "carry", "lack")
ENDS = ("extreme_adjective", "extreme", "top")
Made = Sense | Sequence[Sense | Token] | None
Rule = TypeVar("Rule", bound=Callable[..., Any])


class _Nothing(Token):
    def __bool__(self) -> bool:
        return False


# It stands for a token that is not there.
NOTHING: Token = _Nothing(-1, -1, "")


class Sentence:
    def __init__(
        self, text: str, words: Sequence[Token], vocabulary: Vocabulary, earlier: Sequence[Token] = ()
    ) -> None:
        """`earlier` are the words of the questions before."""
        self.text, self.vocabulary, self.earlier, self.frame = text, vocabulary, earlier, Frame()
        # The words stay as they were cut, with the small ones that the tokens lose.
        self.words, self.tokens = list(words), list(words)
        # The table whose rows "the genes" are.
        self.members = GENES
        self.is_chinese = bool(re.search("[一-鿿]", text))

    def having(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.has(*kinds)]

    def says(self, *kinds: str) -> bool:
        return any(word.has(*kinds) for word in self.words)

    def before(self, token: Token, among: Iterable[Token] | None = None) -> Token:
        return [NOTHING, *(one for one in (self.tokens if among is None else among) if one.start < token.start)][-1]

    def after(self, token: Token, among: Iterable[Token] | None = None) -> Token:
        return next((one for one in (self.tokens if among is None else among) if one.start >= token.end), NOTHING)

    def gap(self, one: Token, other: Token) -> list[Token]:
        """The words between two tokens."""
        first, last = sorted((one, other), key=lambda token: token.start)
        return [word for word in self.words if first.end <= word.start < last.start]

    def gap_has(self, one: Token, other: Token, *kinds: str) -> bool:
        return any(word.has(*kinds) for word in self.gap(one, other))

    def ends_a_clause(self, one: Token, other: Token) -> bool:
        """Whether the main verb stands between them, as in "genes with motif 4 are above 10 TPM"."""
        said = [word for word in self.words if word.start < one.start and word.text in (*VERBS, "with", "without")]
        return any(word.text in VERBS for word in self.gap(one, other)) and any(
            word.text[0] == "w" for word in said[-1:]
        )

    def put(self, old: Token, *new: Token | Sense) -> None:
        place = self.tokens.index(old)
        self.tokens[place : place + 1] = [one if isinstance(one, Token) else merged([old], one) for one in new]

    def described(self, adjectives: Iterable[Adjective], noun: Token = NOTHING) -> tuple[Ref, ...]:
        """The adjectives' columns. "The longest gene" means the one whose title begins with that noun."""
        nouns = tuple(
            word.text.lower().removesuffix("s") for word in ([noun] if noun else self.words) if is_genes(word)
        )
        refs = tuple(adjective.ref for adjective in adjectives if adjective.ref)
        titled = (r for r in refs if column_of(r).en.lower().startswith(nouns) or column_of(r).zh.startswith(nouns))
        return tuple(titled) or refs


class Rules(list[Callable[[Sentence], None]]):
    """They apply in the order in which they are written."""

    def __call__(self, sentence: Sentence) -> None:
        for rule in self:
            rule(sentence)

    def step(self, rule: Rule) -> Rule:
        self.append(rule)
        return rule

    def on(self, *patterns: str) -> Callable[[Rule], Rule]:
        """A pattern is kinds in a row: `a/b` is either, `a?` is optional, and `a:x` is passed as `x` and not as `a`.

        The rule gives what takes their place, or None to leave them. It gets the sentence as `s`.
        """

        def add(make: Rule) -> Rule:
            self.extend(_rewriter(pattern, make) for pattern in patterns)
            return make

        return add


def _rewriter(pattern: str, make: Callable[..., Made]) -> Callable[[Sentence], None]:
    parts = [(*part.rstrip("?").partition(":")[::2], part.endswith("?")) for part in pattern.split()]
    wanted = list(signature(make).parameters)

    def rewrite(s: Sentence) -> None:
        place = 0
        while place < len(s.tokens):
            found: dict[str, Any] = {"s": s}
            end = place
            for kinds, name, is_optional in parts:
                if end < len(s.tokens) and s.tokens[end].has(*kinds.split("/")):
                    found[name or kinds.split("/")[0]], end = s.tokens[end], end + 1
                elif not is_optional:
                    break
            else:
                if (made := make(*(found.get(name, NOTHING) for name in wanted))) is not None:
                    whole = s.tokens[place:end]
                    new = [made] if isinstance(made, Sense) else made
                    s.tokens[place:end] = [one if isinstance(one, Token) else merged(whole, one) for one in new if one]
                    # What has shrunk is looked at again, and what has grown is passed over.
                    growth = sum(map(bool, new)) - len(whole)
                    place += max(growth, -1)
            place += 1

    return rewrite


def merged(tokens: Sequence[Token], *senses: Sense) -> Token:
    return Token(tokens[0].start, tokens[-1].end, " ".join(token.text for token in tokens), senses)


def without(token: Token, *kinds: str) -> Token:
    return replace(token, senses=tuple(sense for sense in token.senses if sense.kind not in kinds))


def refs_of(token: Token) -> Sequence[Ref]:
    return token.one("measure").refs if token.has("measure") else token.all("noun") + token.all("column")


def is_genes(token: Token) -> bool:
    return GENES in refs_of(token)


def by_column(values: Iterable[tuple[Ref, str]]) -> dict[Ref, tuple[str, ...]]:
    options: dict[Ref, tuple[str, ...]] = {}
    for ref, value in dict.fromkeys(values):
        options[ref] = (*options.get(ref, ()), value)
    return options


def only_narrows(token: Token) -> bool:
    """只看 narrows an answer, where 只 says that there is nothing else."""
    return token.text.endswith(("看", "要", "留"))


def categories(token: Token) -> list[Ref]:
    return [ref for ref in refs_of(token) if ref.name and column_of(ref).is_category]


def numbers(token: Token) -> list[Ref]:
    return (
        []
        if is_genes(token)
        else [ref for ref in refs_of(token) if ref.name and is_numeric(own := column_of(ref)) and not own.is_category]
    )


def things(token: Token) -> list[Ref]:
    return [ref for ref in refs_of(token) if not ref.name]


def is_high(adjectives: Sequence[Adjective], refs: Sequence[Ref]) -> bool:
    """The best E-value is the lowest, and the best score the highest."""
    return next((one for one in adjectives if one.ref in refs), adjectives[0]).is_high


def within(token: Token) -> tuple[Any, ...]:
    return token.one("measure").within if token.has("measure") else ()
