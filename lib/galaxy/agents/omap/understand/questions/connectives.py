"""Works out how far each "and", "or" and "except" reaches among a question's tests, or declines where that is open."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from galaxy.agents.omap.understand.questions.frame import (
    Choice,
    Genes,
    Joined,
    Test,
    UnclearError,
    complement,
    conjunction,
    measures_in,
    names_a_group,
    negation,
)
from galaxy.agents.omap.understand.questions.nouns import is_pairs
from galaxy.agents.omap.understand.questions.phrases import TESTS
from galaxy.agents.omap.understand.questions.sentence import ASKING, ENDS, VERBS, Sentence, is_genes
from galaxy.agents.omap.understand.tokens import Token

# Those that may stand between two nouns, where 且 and "but" stand only between what is said of one.
_BETWEEN_NOUNS = ("and", "as well as", "&", "和", "与", "及", "以及", "跟", "还有", "、")


class _Item(NamedTuple):
    token: Token
    test: Test
    # How it hangs on the one before: `sets` is of "genes with A and genes with B".
    link: Literal["", "comma", "and", "or", "sets"]
    gap: list[Token]


def joined(s: Sentence, tokens: Sequence[Token]) -> list[Test]:
    """The tests that must all hold."""
    items = _excepted(s, _listed(s, _items(s, tokens)))
    if middle := _middle(items):
        return [Joined("any", (conjunction(_all(s, items[:middle])), conjunction(_all(s, items[middle:]))))]
    starts = [place for place, one in enumerate(items) if one.link == "sets"]
    if not starts:
        if s.having("against") and items[1:]:
            raise UnclearError
        return _all(s, items)
    sets = [_all(s, items[start:end]) for start, end in pairwise([0, *starts, len(items)])]
    # In "on Chr1, genes with A and genes with B", the chromosome is of both.
    shared = max(len(sets[0]) - len(sets[1]), 0)
    if shared and not any(word.has("comma") or word.text in ("中", "里", "上") for word in items[shared].gap):
        raise UnclearError("and_or")
    s.frame.mark("sets", not s.says("adding"))
    return [*sets[0][:shared], Joined("any", tuple(map(conjunction, [sets[0][shared:], *sets[1:]])))]


def _middle(items: Sequence[_Item]) -> int:
    """The place of an "or" between two wholes, as in "pI above 9 on Chr1 or pI below 5 on Chr5"."""
    places = [place for place, one in enumerate(items) if one.link == "or"]
    if len(places) != 1 or not (items[places[0] + 1 :] and places[0] > 1):
        return 0
    left, right = items[: places[0]], items[places[0] :]
    is_bracketed = {")", "("} <= {word.text for word in right[0].gap}
    is_parallel = len(left) == len(right) and any(map(_is_alike, left, right)) and not _is_alike(left[-1], right[0])
    return places[0] * (is_bracketed or is_parallel)


def _is_alike(one: _Item, other: _Item) -> bool:
    if isinstance(one.test, Choice) and isinstance(other.test, Choice):
        return _are_of_one_column(one.test, other.test)
    return any(own.is_like(theirs) for own in measures_in(one.test) for theirs in measures_in(other.test))


def _are_of_one_column(one: Choice, other: Choice) -> bool:
    """A table may have only one of the two values."""
    return one.options.keys() <= other.options.keys() or other.options.keys() <= one.options.keys()


def _items(s: Sentence, tokens: Sequence[Token]) -> list[_Item]:
    items: list[_Item] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        gap = [word for word in s.words if (before.end if before else 0) <= word.start < token.start]
        between = [one for one in s.tokens if before and before.start < one.start < token.start and not _opens(s, one)]
        kinds: tuple[Literal["or", "and", "comma"], ...] = ("or", "and", "comma")
        item = _Item(token, token.one(*TESTS, "measure"), "", gap)
        item = next((item._replace(link=kind) for kind in kinds if any(one.has(kind) for one in between)), item)
        s.frame.mark("linked", item.link == "and")
        if not _is_merged(s, items, item):
            items.append(item._replace(link="sets") if before and _is_a_set(s, items[-1], item) else item)
    return items


def _is_merged(s: Sentence, items: list[_Item], item: _Item) -> bool:
    """Two values of one column, or two lists of genes, become one test."""
    test, last, is_linked = item.test, items[-1].test if items else None, item.link in ("and", "or")
    if isinstance(test, Choice) and isinstance(last, Choice) and _are_of_one_column(test, last):
        if test == last:
            raise UnclearError
        if is_linked or s.says("contrast") or s.having("count")[1:]:
            s.frame.mark("either", item.link == "or" and s.frame.rankings and not s.frame.is_cut)
            options = {ref: own + test.options[ref] for ref, own in last.options.items() if ref in test.options}
            # "The longest on Chr1 and the shortest on Chr5".
            is_own = len(s.frame.rankings) > 1 and any(one.has(*ENDS) for one in item.gap)
            s.frame.mark("own_scopes", is_own)
            items[-1] = items[-1]._replace(test=Choice(options, item.link != "or", parts=(last, test) * is_own))
            return True
    if isinstance(test, Genes) and (s.says("contrast", "shared") or s.frame.shown):
        for place, one in enumerate(items):
            if isinstance(one.test, Genes):
                items[place] = one._replace(test=Genes((*one.test.ids, *test.ids)))
                return True
    return False


def _opens(s: Sentence, word: Token) -> bool:
    """As "either" does, and the first 或者 of 其中或者…或者…"""
    return word.has("either") or (word.has("or") and s.before(word, s.words).text in ("中", "里", "里面", "当中"))


def _is_a_set(s: Sentence, before: _Item, item: _Item) -> bool:
    """Whether a noun of its own stands on each side of the link."""
    if any(before.token.start < one.start < item.token.start for one in s.having("against")):
        return True
    link = next((one for one in item.gap if one.text.lower() in _BETWEEN_NOUNS or one.has("adding")), None)
    is_said_of = link and link.text == "、" and any(one.text == "是" for one in before.gap)
    if not link or is_said_of or item.link == "or" or s.says("shared", "same"):
        return False
    if s.frame.head and s.frame.head.is_of_pairs:
        return is_pairs(s.before(link, s.words)) and any(is_pairs(one) for one in s.words if one.start > link.start)
    if not s.frame.is_of_genes:
        return False
    if isinstance(before.test, Genes) or isinstance(item.test, Genes):
        is_a_group = names_a_group(before.test) or names_a_group(item.test)
        return is_a_group and not (s.frame.has("whether") or s.having(*ASKING[:2]) or _has_a_verb(item))
    left, right = s.before(link, s.words), s.after(item.token, s.words)
    if s.is_chinese:
        right = s.after(item.token, [one for one in s.words if one.has("of") or not one.has("filler", "leaning")])
        has_noun = right.has("of") or is_genes(right) or item.token.text.endswith("基因")
        return has_noun and (left.has("of") or is_genes(left) or left.text.endswith("基因"))
    ahead = [one for one in item.gap if one.start > link.start and one.text not in ("the", "of", "all", "for")]
    if ahead:
        return ahead[0].text in ("those", "ones") or _is_plural(ahead[0], s.words[: s.words.index(link)])
    return _is_plural(right, s.words) and (_is_plural(left, s.words) or left.text.endswith(("duplicates", "targets")))


def _is_plural(word: Token, said: Sequence[Token]) -> bool:
    """Genes "with an ABRE and proteins over 300 aa" are one set."""
    is_a_noun = (is_genes(word) or word.has("family")) and word.text.endswith("s")
    return is_a_noun and not (word.text == "proteins" and any(one.text == "genes" for one in said))


def _listed(s: Sentence, items: list[_Item]) -> list[_Item]:
    """The comma of "A, B or C" is an "or", but not that of "on Chr1, which have B or C?" """
    for place in range(len(items) - 2, 0, -1):
        item, following = items[place], items[place + 1]
        is_a_list = any(one.text == "、" for one in item.gap)
        is_ended = any(one.has(*ASKING, "it", "them") or _opens(s, one) for one in item.gap)
        is_ended = is_ended or (any(map(is_genes, item.gap)) and not is_a_list)
        if item.link != "comma" or following.link != "or" or is_ended:
            continue
        if is_a_list or (_has_a_verb(item) and _has_a_verb(following)):
            items[place] = item._replace(link="or")
        elif not (s.is_chinese and isinstance(items[place - 1].test, Choice)):
            raise UnclearError("and_or")
    return items


def _has_a_verb(item: _Item) -> bool:
    return any(one.text in (*VERBS, "是", "属于", "位于", "在") for one in item.gap)


def _excepted(s: Sentence, items: list[_Item]) -> list[_Item]:
    """What "except" leaves out may take several tests to say."""
    for first, item in enumerate(items[:-1]):
        if not any(word.has("except") and word.start == item.token.start for word in s.words):
            continue
        end = first + 1
        while items[end:] and _is_left_out_too(s, items[end - 1], items[end]):
            end += 1
        if end > first + 1:
            opening = item._replace(token=Token(0, 0, ""), test=negation(item.test), link="")
            left_out = complement(conjunction(_all(s, [opening, *items[first + 1 : end]])))
            return [*items[:first], item._replace(test=left_out), *items[end:]]
    return items


def _is_left_out_too(s: Sentence, before: _Item, item: _Item) -> bool:
    if item.link == "or" or isinstance(before.test, Genes):
        return item.link == "or"
    said = [word for word in s.words if before.token.start < word.start < item.token.start]
    if any(_closes(one) or is_genes(one) or one.has("of") for one in said if s.is_chinese):
        return False
    if s.is_chinese:
        return any(_closes(one) for one in s.words if one.start > item.token.start)
    if _has_a_verb(item) or any(one.has("comma", "stop", *ASKING) for one in item.gap):
        return False
    raise UnclearError("and_or")


def _closes(word: Token) -> bool:
    return word.has("closing_not") or word.text in (",", "还有", "还")


def _all(s: Sentence, items: Sequence[_Item]) -> list[Test]:
    """ "Or" binds the tests beside it. With an "and" or a "not" as well, brackets or "either" must say how far."""
    runs: list[list[_Item]] = []
    for item in items:
        runs[-1:] = [[*runs[-1], item]] if item.link == "or" and runs else [*runs[-1:], [item]]
    has_and = any(one.link == "and" for one in items[1:])
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        is_opened = any(_opens(s, one) or one.text == "(" for one in run[0].gap)
        is_closed = not following or following[0].link != "and" or any(one.text in ",)" for one in following[0].gap)
        if run[1:] and has_and and not (is_opened and is_closed):
            raise UnclearError("and_or")
        for before, item in pairwise(run):
            is_its_own = item.token.has("test", "bound") or any(one.has("having") for one in item.gap)
            if before.token.has("test") and not (is_its_own or _has_a_verb(item)):
                raise UnclearError("and_or")
    return [Joined("any", tuple(one.test for one in run)) if run[1:] else run[0].test for run in runs]
