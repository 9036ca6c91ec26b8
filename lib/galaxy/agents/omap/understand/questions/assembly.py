"""Turns a question's words into a `Frame`. A token that finds no place in it is left over."""

from dataclasses import replace

from galaxy.agents.omap.understand.questions import (
    agreeing,
    amounts,
    attaching,
    bounds,
    comparisons,
    compounds,
    equalities,
    factors,
    idioms,
    lists,
    names,
    nouns,
    phrases,
    quantifiers,
    rankings,
    samples,
    species,
    stating,
    treatments,
)
from galaxy.agents.omap.understand.questions.connectives import joined
from galaxy.agents.omap.understand.questions.form import mark_form
from galaxy.agents.omap.understand.questions.frame import (
    Bound,
    Frame,
    Measure,
    UnclearError,
    columns_in,
)
from galaxy.agents.omap.understand.questions.heads import head_of, is_kind, is_of_changes
from galaxy.agents.omap.understand.questions.lookalikes import refuse_lookalikes
from galaxy.agents.omap.understand.questions.nouns import is_pairs
from galaxy.agents.omap.understand.questions.phrases import TESTS
from galaxy.agents.omap.understand.questions.schema import (
    column_of,
    factor,
    found_column,
    is_of_genes,
    owners,
    sized_in,
)
from galaxy.agents.omap.understand.questions.sentence import (
    ASKING,
    AUXILIARIES,
    ENDS,
    LINKS,
    VERBS,
    Sentence,
    is_genes,
    numbers,
    things,
    within,
)
from galaxy.agents.omap.understand.tokens import Sense, Token

_COPULAS = ("is", "are", "was", "were", "been", "是", "有", "被")
_SUPPORTS = (
    *("noun", "column", "value", "class", "stage", "file", "weak_noun", "weak_column", "weak_value", "weak_file"),
    *("adjective", "more_adjective", "extreme_adjective", "sample_name", "method", "summary", "card", "homologue"),
    *("expansion", "place"),
)
_MARKS = (
    *(*ASKING, "total", "spread", "place", "only", "also", "ellipsis", "card", "contrast", "difference", "why", "rest"),
    *("membership", "method", "summary", "mainly", "everyone", "shared", "same", "exclusive", "nearest", "families"),
    *("respectively", "instead", "which_family", "apart", "others", "mutual", "methods_section", "whatever"),
)
_BEFORE_THE_HEAD = (
    *(agreeing, factors, species, idioms, names, lists, treatments, nouns, compounds),
    *(stating, comparisons, amounts, bounds, equalities, attaching, quantifiers, rankings),
)


def frame_of(s: Sentence) -> None:
    """Fills in the sentence's frame, and leaves it only the tokens that found no place."""
    mark_form(s)
    s.tokens = [one if _has_support(s, one) else replace(one, senses=()) for one in s.tokens]
    for module in _BEFORE_THE_HEAD:
        module.rules(s)
    head = head_of(s)
    s.frame.head = head.one("measure")
    s.frame.mark("counted", s.before(head).has("count"))
    rankings.join_rankings(s, head)
    s.tokens = [replace(one, senses=(*one.senses, Sense("head"))) if one == head else one for one in s.tokens]
    samples.rules(s)
    phrases.rules(s)
    _assemble(s)
    refuse_lookalikes(s)
    s.tokens = [token for token in s.tokens if not _is_placed(s, token)]


def _has_support(s: Sentence, word: Token) -> bool:
    """ "Which are validated?" is not "which are there?", although "validated by qPCR" is no more than "by qPCR"."""
    if (
        not word.has("leaning")
        or (s.says("how") and word.has("doing"))
        or any(one.kind not in ("leaning", "filler", "doing") for one in word.senses)
    ):
        return True
    place = s.words.index(word)
    for outwards in (s.words[place + 1 :], s.words[:place][::-1]):
        for other in outwards:
            if other.has(*_SUPPORTS) and not is_genes(other) and other.text not in _COPULAS:
                return True
            if other.text in _COPULAS or not (
                other.has("filler", "family", "number", "total", "mainly", *ASKING) or is_genes(other)
            ):
                break
    return False


def _assemble(s: Sentence) -> None:
    frame, tests = s.frame, []
    frame.head = None if frame.head == frame.through else frame.head
    for token in s.tokens:
        measure: Measure | None = token.one("measure")
        is_free = measure and not (token.has("head") or measure.is_genes or measure == frame.through)
        if token.has("or") and any(
            one.has("head") and things(one) and not is_genes(one) for one in (s.before(token), s.after(token))
        ):
            raise UnclearError
        # As in 基因对有几对.
        is_free = is_free and not (measure and frame.head and is_pairs(token) and measure == Measure(frame.head.refs))
        if token.has(*TESTS) or (is_free and _is_required(s, token)):
            if is_free and things(token) and s.before(token).has("test") and not s.gap(s.before(token), token):
                # A compound noun that is not known: the "no" is of both its parts.
                raise UnclearError
            tests.append(token)
        elif measure and is_free and not _restates(s, token):
            frame.shown.append(measure)
        frame.functions += token.all("function")
        frame.stages += token.all("stage")
        frame.files += token.all("file")
        frame.weak_files += token.all("weak_file")
        frame.marks |= {kind for kind in _MARKS if token.has(kind)}
    for link in s.having("or"):
        sides = s.before(link), s.after(link)
        if any(one in tests for one in sides) and any(one.one("measure") in frame.shown for one in sides):
            # One of the two would pick genes, and the other be only shown.
            raise UnclearError
    if every := quantifiers.universal(s):
        # The last test is the one that is asked about.
        tests.sort(key=lambda token: token.start < every.start)
    if frame.has("whether"):
        # 只有 I 组有两个结构域吗 asks whether all that have two are of that group.
        tests.sort(
            key=lambda token: token.has("choice") and s.before(token).has("solely") and not s.before(s.before(token))
        )
    asking = next(iter(s.having(*ASKING)), None)
    frame.scope = [one.one("choice") for one in tests if asking and one.has("choice") and one.start < asking.start]
    later = [token for token in tests if _comes_after_ranking(s, token)]
    frame.tests, frame.later = joined(s, [one for one in tests if one not in later]), joined(s, later)
    # Of "the share of its elements that are for hormones", the last words say which rows are counted.
    values = {
        ref
        for word in [one for one in s.words if one.has("value", "gene", "number")][-1:]
        for ref, _ in word.all("value")
    }
    frame.mark("head_last", frame.head and any(values & one.options.keys() for one in frame.head.within))
    # In "apart from III, the rest", it is no earlier answer's rest.
    frame.marks -= {"rest"} if frame.denied and s.says("except") else set()
    is_of_kinds = frame.head and frame.head.is_of_sites and not frame.has("count", "whether", "place")
    frame.mark("shared", frame.has("both_of_them") and is_of_kinds)
    frame.mark("gene_noun", any(map(is_genes, s.words if s.says("who") else [*s.words, *s.tokens])))
    first = next((one for one in s.words if not one.has("filler")), s.words[0])
    is_and = first.has("and") or first.text.lower().startswith("and ")
    frame.mark(
        "ellipsis",
        s.says("species", "family") and all(one.has("species", "family", "preposition", "stop") for one in s.words),
    )
    frame.mark(
        "ellipsis", {"verbless", "elided"} <= frame.marks and not (frame.head or frame.has("only", "whether", *ASKING))
    )
    is_bare = all(one.has("species", "family", "filler", "stop") for one in s.words)
    frame.mark("ellipsis", is_bare and frame.has("whether") and frame.has("objectless", "any", "elided"))
    is_a_set = any(is_genes(one) or one.text in ("those", "ones") for one in s.words) and not frame.genes
    frame.mark("adding", any(one.has("adding") for one in s.words[:2]) and is_a_set and frame.tests)
    frame.mark("or_else", frame.has("adding") or (first.has("or") and frame.is_of_genes))
    frame.mark("ellipsis", is_and and not first.has("predicate") and first.text not in ("同时", "既"))
    frame.mark(
        "only",
        (first.has("except") or s.text.lower().startswith(("without", "不要")))
        and not frame.has(*ASKING)
        and (not frame.head or (frame.is_of_genes and not (frame.tests[1:] or frame.rankings or frame.shown))),
    )
    for pointer in s.having("it", "them"):
        frame.mark("it" if pointer.has("it") else "them", _points_back(s, pointer))


def _restates(s: Sentence, token: Token) -> bool:
    """As "residues" does in "at which residues", and "sites" in "the sites of the elements"."""
    is_head_again = bool(s.frame.head and s.frame.head.is_like(token.one("measure"))) and not within(token)
    return is_head_again or token.has("place") or (token.has("unit") and bool(s.having("place", "difference")))


def _comes_after_ranking(s: Sentence, test: Token) -> bool:
    """ "How many of the ten longest are on Chr1?" ranks first, and "the ten longest on Chr1" does not."""
    ends = [word for word in s.words if word.has(*ENDS) and word.start < test.start]
    is_of_a_pair = s.frame.head and s.frame.head.is_of_pairs and s.frame.has("whether")
    if (
        not (ends and s.frame.is_cut and (s.frame.is_of_genes or is_of_a_pair))
        or test.has("genes")
        or s.frame.rankings[1:]
    ):
        return False
    gap = s.gap(ends[-1], test)
    is_asked = any(word.has(*ASKING) or word.text in ("中", "里") for word in gap)
    if s.after(test).has("head") and not (s.gap(test, s.after(test)) or is_asked):
        return False
    if s.is_chinese:
        if is_genes(s.after(test)) and not (is_asked or any(is_genes(word) or word.text == "是" for word in gap)):
            # 等电点最高的有 ABRE 的基因.
            return False
        return any(word.has("of", "number") for word in gap) and any(
            word.has(*ASKING) or s.frame.has("whether") for word in s.words[s.words.index(ends[-1]) :]
        )
    is_relative = any(word.text.lower() in ("that", "with", "among", "whose") for word in gap) and not s.gap_has(
        ends[-1], test, "comma"
    )
    has_verb = any(word.text in ("are", "is", "have", "has", "lie", "carry", "contain") for word in gap)
    is_asked_first = s.frame.has("whether") and not s.having("genes") and not any(word.has("which") for word in s.words)
    return (has_verb or is_asked_first) and not is_relative


def _points_back(s: Sentence, pointer: Token) -> bool:
    """ "The members and their masses" points at nothing earlier, as "which of them" does."""
    text, before, frame = pointer.text.lower(), [one for one in s.words if one.start < pointer.start], s.frame
    is_object = s.before(pointer, s.words).has("having") and not any(one.has("value", "gene") for one in before)
    following = s.after(pointer, s.words)
    is_described = following.text in ("that", "which") or following.has("having", "not", "preposition")
    if text in ("of those", "among those") and is_described and frame.has("ellipsis") and not s.says(*ASKING):
        # "And among those that have none?"
        frame.marks.add("described")
        return False
    if text.startswith(("of ", "among", "is that")) or (
        is_object and text in ("them", "these", "those", "这些", "它们")
    ):
        return True
    is_subject = s.before(pointer, s.words).text.lower() in AUXILIARIES and not any(one.has(*LINKS) for one in before)
    if is_subject and not (frame.genes or frame.rankings):
        # "Which elements does its promoter have?", "which genes are those?"
        return True
    is_article = pointer.has("this") or text.startswith("那") or text in ("这几个", "the two")
    is_described = s.after(pointer, s.words).has("having") and not s.after(pointer).has("count")
    has_modifier = s.before(pointer, s.words).has("of") or is_described or frame.genes
    has_clause = text.startswith("那") and any(s.gap_has(pointer, one, "of") for one in s.having("head"))
    if is_article and (has_modifier or has_clause):
        return False
    beside = s.before(pointer, s.words).has("having", "preposition") or s.after(pointer, s.words).has("having")
    if (
        text in ("it", "它")
        and beside
        and not (s.after(pointer).has("measure", "file") or frame.rankings or frame.genes)
    ):
        return True
    if (
        text in ("it", "它", "its")
        and not frame.rankings
        and not any(word.has("gene") or is_genes(word) or word.has("family") for word in before)
    ):
        # Only a gene has a promoter.
        return s.after(pointer, s.words).text == "promoter" or not any(word.has("noun", "value") for word in before)
    is_owned = any(one.has("gene", "noun", "family", "who", "value") and not one.has("filler") for one in before)
    return not is_owned or (text == "其中" and not frame.tests[1:] and not frame.rankings)


def _is_required(s: Sentence, token: Token) -> bool:
    """Other things than the head are what it must have, as in "genes with an ABRE", unless they are counted."""
    frame, before, after = s.frame, s.before(token), s.after(token)
    is_had = s.gap_has(before, token, "having") or s.before(token, s.words).has("having")
    if token.has("tally"):
        return False
    if things(token):
        is_averaged = s.having("function") and not any(
            numbers(one) or one.has("tally") for one in s.tokens if one is not token
        )
        is_counted = before.has("count") and not s.gap_has(before, token, "having")
        # "How many induced WRKYs" counts the genes.
        is_counted = is_counted and not (after.has("head") and is_genes(after) and not s.gap(token, after))
        is_counted = is_counted and not is_of_changes(s)
        is_counted = is_counted or (after.has("count", "quantity") and not s.gap(token, after))
        is_a_row = not within(token) and all(is_of_genes(ref.table) for ref in things(token))
        is_a_row = is_a_row and not (found_column(things(token)[0].table) and frame.has("whether"))
        return not (is_a_row or is_averaged or is_counted or (frame.has("each_gene") and not is_had))
    # So is a column that a gene may lack, in "which have a signal peptide" and "which genes are in clusters".
    is_last = not any(one.has("measure") and not is_genes(one) and one.start > token.start for one in s.tokens)
    is_picking = s.having(*ASKING, "any") or frame.has("whether") or is_had
    is_owned = before.has("it", "them") and not (is_had and (s.is_chinese or before.text.startswith("of ")))
    if is_had and s.text[token.end :].lstrip().startswith(("data", "数据")):
        return True
    is_shown = s.having("function", "same") or is_owned or not (is_had or frame.is_of_genes)
    is_shown = is_shown or (before.has(*ASKING) and not s.gap_has(before, token, "having"))
    is_shown = is_shown or (after.has("count", "respectively") and not is_had)
    is_shown = is_shown or (not is_had and s.before(token, s.words).has("of"))
    is_shown = is_shown or (bool(s.having("genes", "it") or frame.rankings) and not frame.has("whether"))
    has_own_verb = after.has("and", "comma") and any(
        word.text in VERBS or word.has("having") for word in s.gap(after, s.after(after))
    )
    is_listed = is_last or before.has("or") or after.has("or") or (is_had and has_own_verb)
    ref = token.one("measure").refs[0]
    is_checked = (
        is_had and frame.has("whether") and frame.has("all") and column_of(ref).kind is int and not frame.has("same")
    )
    return bool(is_picking and is_listed and not is_shown and (is_checked or s.vocabulary.may_lack(ref)))


def _is_placed(s: Sentence, token: Token) -> bool:
    frame = s.frame
    if token.has("dropping"):
        # Beside another question, it is an order.
        is_asked = (frame.genes or frame.strangers or frame.has("it")) and not (frame.rankings or frame.shown)
        return (bool(is_asked) and "把" not in s.text) or frame.has("why", "method")
    if token.has("between") and not (frame.measures or frame.tests):
        return False
    if token.has("measure", "function", "file", "between", "anywhere", "ones", "it", "them", *TESTS, *LINKS, *_MARKS):
        return True
    if token.has("not"):
        # "Which ones are not?", "why not?" and "why is it not a member?"
        frame.mark("rest", not (frame.tests or frame.shown or frame.rankings) and frame.has(*ASKING))
        frame.mark("denied", frame.has("rest"))
        frame.mark("negated", True)
        is_of_a_gene = bool(frame.genes or frame.strangers) and (frame.has("why", "membership") or frame.is_of_genes)
        is_of_a_gene = is_of_a_gene and not s.after(token).has("file")
        return frame.has("rest") or (frame.has("why") and not frame.tests) or is_of_a_gene
    if token.has("unit"):
        frame.unit = token.one("unit")
        return frame.has("method") or _places_a_unit(frame, frame.unit)
    if frame.has("method") and not frame.genes:
        # The methods of a stage cover whatever of it is named.
        return bool(token.senses) and not token.has("number", "unanswerable", "general", "other_species")
    if token.has("other"):
        following = s.after(token)
        frame.marks.add("other")
        frame.mark("rest", is_kind(following) and frame.has("ellipsis") and not frame.tests)
        return not following.has("measure", "choice") or is_genes(following) or is_kind(following) or s.says("except")
    if token.has("each", "quantity"):
        frame.mark("count", token.has("quantity"))
        if token.text == "不同" and not s.after(token).has("measure", "choice"):
            frame.marks.add("contrast")
        return not frame.rankings or token.has("quantity") or token.text in ("按", "按照", "各", "by")
    if (
        (
            (token.has("how") and bool(s.tokens[1:] and not s.after(token).has("stop")))
            or (token.has("how") and bool(s.before(token)))
        )
        or (token.text == "分" and bool(frame.groups))
        or (
            token.has("doing")
            and (
                token.has("stage")
                or (
                    (s.after(token, s.words).text == "了" or (frame.genes and frame.has("whether"))) and s.says("stage")
                )
            )
        )
        or (
            token.has("than", "compare")
            and (frame.has("families") or any(test in frame.tests for test in frame.denied))
        )
        or (token.text == "比" and bool(frame.rankings and frame.tests) and s.after(token).has("which"))
    ):
        return True
    # A stage's word names what a summary is of, or repeats where the columns come from.
    used = [ref for one in frame.measures for ref in one.refs]
    used += [ref for test in frame.tests for one in columns_in(test) for ref in one.refs]
    is_said = not {owners()[ref.table][0].name for ref in used}.isdisjoint(token.all("stage"))
    frame.sources += [token.all("stage")] * (is_said and not frame.has("nearest"))
    return token.has("stage") and (frame.has("summary", "method", "nearest") or is_said)


def _places_a_unit(frame: Frame, unit: str) -> bool:
    is_an_age = unit == "Mya" and not (frame.shown or frame.rankings or frame.tests_of(Bound))
    if (is_an_age or not frame.measures) and frame.has("count") and (refs := sized_in(unit)):
        # "How many kDa?"
        frame.shown.append(Measure(refs))
    units = (column_of(ref).unit for one in frame.measures for ref in one.refs if ref.name)
    return frame.has("place", "difference", "apart") or any(factor(unit, own) for own in units)
