"""Cuts a skeleton into clauses, and decides the mood of each.

A clause is a request only if it has a request's form. Whatever is not recognised is a statement and starts nothing.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from galaxy.agents.omap.understand.clause import SYMBOL, Clause, Mood
from galaxy.agents.omap.understand.cues import Kind, cue, expand, is_only, says, unknown_words
from galaxy.agents.omap.understand.gene_lists import with_lists_joined
from galaxy.agents.omap.understand.mentions import COMPARE, IDENTIFY, Mention, Skeleton

_SENTENCE = re.compile(r"(?:[^.!?;\n]|\.(?=\S))+[.!?;\n]*")
_PUNCTUATION = " ,.!?;:~()-*…\n"


def clauses_of(skeleton: Skeleton, genes: Sequence[str] = ()) -> list[Clause]:
    """`genes` are those that the message before has edited."""
    mentions = iter(skeleton.mentions)
    clauses: list[Clause] = []
    for typed in _SENTENCE.findall(with_lists_joined(skeleton.text)):
        sentence = cue("polite_tag").sub("", typed.strip())
        parts = [_clause(text, mentions) for text in _split(sentence)]
        # 可以吗 softens what is plainly an order, and makes a question of anything else.
        is_order = any(part.mood is Mood.REQUEST and (part.emphatic or part.says("english_order")) for part in parts)
        is_tagged = not is_order and says(typed.strip(), "question_tag")
        clauses += _in_context(parts, asked=is_tagged or sentence.rstrip("!. ").endswith("?"))
    clauses = _with_their_genes(clauses, [Mention(0, 0, Kind.GENE, name, name) for name in genes])
    return _as_edits(_with_reasons(clauses))


def _with_reasons(clauses: list[Clause]) -> list[Clause]:
    """What is said of a gene beside its edit is the reason: "SPL13B is a copy of SPL13A, drop SPL13B"."""
    edited = {one.name for clause in clauses if _edits_members(clause) for one in clause.all(Kind.GENE)}
    return [
        replace(clause, mood=Mood.STATEMENT, is_reason=True)
        if clause.mood in (Mood.STATEMENT, Mood.FRAGMENT, Mood.REQUEST)
        and (edited & {one.name for one in clause.all(Kind.GENE)} or (edited and clause.says("likens")))
        and not (clause.has(Kind.STAGE, Kind.SETTING, Kind.GROUP) or clause.says("drop", "add", "assign_verb", "verb"))
        else clause
        for clause in clauses
    ]


def _with_their_genes(clauses: list[Clause], genes: list[Mention]) -> list[Clause]:
    """A bare edit is of the genes just spoken of: "AtSPL7 is a fragment, drop it", "it belongs in V, move it"."""
    source = None
    for place, clause in enumerate(clauses):
        if clause.has(Kind.GENE):
            is_ordered = _edits_members(clause) or (clause.mood is Mood.REQUEST and clause.has(Kind.STAGE))
            source, genes = place, clause.all(Kind.GENE) if _is_one_list(clause.text) and not is_ordered else []
            continue
        told = clauses[source] if source is not None else Clause("", ())
        is_meant = clause.addressed or not told.says("hearsay", "condition", "deferral")
        if genes[1:] and (clause.says("one_of_them") or (told.says("alike") and not clause.says("for_each"))):
            continue
        if (
            not genes
            or not is_meant
            or clause.mood is Mood.QUESTION
            or unknown_words(cue("assign_verb").sub(" ", clause.text))
        ):
            continue
        groups = told.all(Kind.GROUP)[-1:] if told.says("belongs") and not clause.has(Kind.GROUP) else []
        text = clause.text + Kind.GENE * len(genes) + f" to {Kind.GROUP}" * len(groups)
        edit = Clause(text, (*clause.mentions, *genes, *groups), Mood.REQUEST)
        is_bare = all(one.kind in (Kind.GROUP, Kind.FAMILY) or one.name == IDENTIFY for one in clause.mentions)
        if (
            is_bare
            and not clause.says("stays")
            and (clause.says("drop", "add") or edit.has(Kind.GROUP))
            and _edits_members(edit, anywhere=True)
        ):
            clauses[place], genes = edit, []
            if source is not None:
                clauses[source] = replace(told, mood=Mood.STATEMENT, is_reason=True)
    return clauses


def _is_one_list(text: str) -> bool:
    return len(_pattern("{gene}(?:(?:[ 、和与及跟]|and)*{gene})*").findall(text)) == 1


def _as_edits(clauses: list[Clause]) -> list[Clause]:
    """Of "AtSPL3 is misplaced, it belongs in V", where no clause is an order."""
    genes, groups = ([one for clause in clauses for one in clause.all(kind)] for kind in (Kind.GENE, Kind.GROUP))
    last, text = clauses[-1] if clauses else Clause("", ()), ",".join(clause.text for clause in clauses)
    if (
        not genes
        or not _is_one_list(text)
        or says(text, "question", "hearsay", "condition")
        or any(one.mood in (Mood.REQUEST, Mood.QUESTION) for one in clauses)
    ):
        return clauses
    names = Kind.GENE * len(genes)
    if last.says("belongs") and last.has(Kind.GROUP) and not last.says("negation"):
        edit = Clause(f"move {names} to {Kind.GROUP}", (*genes, last.all(Kind.GROUP)[0]), Mood.REQUEST)
    elif last.says("belongs_not") and not groups:
        edit = Clause(f"drop {names}", tuple(genes), Mood.REQUEST)
    else:
        return clauses
    return [replace(edit, is_unsure=bool(genes[1:]) or not says(text, "mistake"))]


def _split(sentence: str) -> Iterator[str]:
    if says(sentence, "assign_verb"):
        # One verb serves both of "move A to I and B to II".
        sentence = _pattern(r"( {towards} {group})(?:,? and|,) (?={gene}(?:(?:、| and ){gene})* {towards} )").sub(
            r"\1, move ", sentence
        )
    for part in re.split(r",|:| - |—+|[()]", sentence):
        starts = [0, *(match.start() for match in cue("clause_start").finditer(part)), len(part)]
        pieces = [part[start:end].strip(_PUNCTUATION) for start, end in pairwise(starts)]
        carried = ""
        for piece in filter(None, pieces):
            # "先" of "先不要建树" belongs to what follows it, and so does the family of SPL 不建树.
            is_its_family = piece == pieces[0] == Kind.FAMILY and cue("negation").match("".join(pieces[1:]))
            if is_its_family or (is_only(piece, "lead") and not SYMBOL.search(piece) and piece != pieces[-1]):
                carried += piece + (" " if piece.isascii() else "")
            else:
                yield from _split_exception(carried + piece)
                carried = ""


def _split_exception(text: str) -> Iterator[str]:
    """除了共线性都做 is two clauses, and so is "skip the tree and find motifs"."""
    match = re.match(r"(除.*ⓢ[^都全还也]{0,4}?)((?:都|全|还|也).+)", text)
    match = match or _pattern(
        "((?:{lead} ){0,5}(?:skip|leave out|forget) .*?) (?:and|then) ((?:{lead} ){0,5}{verb}.*)"
    ).match(text)
    yield from match.groups() if match else (text,)


def _clause(text: str, mentions: Iterator[Mention]) -> Clause:
    text = cue("edited_before").sub("", text)
    own = tuple(next(mentions) for _ in SYMBOL.findall(text))
    opening = _pattern("(?:{lead} ?){0,3}?{polite_opening} ?").match(text)
    if opening and not says(text, "ability"):
        clause = Clause(text[opening.end() :].rstrip("吗么呢"), own, polite=True)
    else:
        clause = Clause(text, own)
    return replace(clause, mood=_mood(clause))


def _mood(clause: Clause) -> Mood:
    if _asks(clause):
        return Mood.QUESTION
    if clause.says("hearsay"):
        return Mood.SUPPOSITION
    if clause.says("sequence", "names_a_family"):
        return Mood.FRAGMENT
    if says(cue("while_running").sub("", clause.text) if clause.settings else clause.text, "condition"):
        return Mood.SUPPOSITION
    if _edits_members(clause):
        return Mood.REQUEST
    if clause.says("exception") and clause.has(Kind.STAGE):
        return Mood.EXCEPTION
    if says(cue("strong_lead").sub(" ", clause.text), "negation"):
        return Mood.REFUSAL
    if clause.says("deferral"):
        return Mood.DEFERRAL
    if clause.says("intention"):
        return Mood.SUPPOSITION
    is_of_a_setting = clause.settings and _pattern("(?:the |my |all )?(?:{stage}|{setting})").match(clause.text)
    if is_of_a_setting and says(clause.typed.lower(), "ought") and not unknown_words(clause.text):
        return Mood.REQUEST
    if _tells(clause):
        return Mood.STATEMENT
    if _orders(clause):
        return Mood.REQUEST
    return (
        Mood.FRAGMENT
        if clause.plain or (clause.has(Kind.SETTING) and not unknown_words(clause.text))
        else Mood.STATEMENT
    )


def _asks(clause: Clause) -> bool:
    text = clause.text
    if clause.emphatic and _opens_with_verb(text):
        text = cue("embedded_question").sub("", text)
    if clause.says("compares_numbers") and all(one.name != COMPARE for one in clause.mentions):
        return True
    if text.startswith(f"do {Kind.GENE}"):
        return True
    # 换成快速的方法 asks for no account of a method.
    is_set = clause.settings and re.search(f"[成为用]{Kind.SETTING}的..$", text)
    return says(text, "question") or (says(text, "explanation") and not is_set)


def _tells(clause: Clause) -> bool:
    # What stands in a relative clause says nothing of the main one: 用我上传过的文件, "the genes that were found".
    text = cue("relative_clause").sub(" ", clause.text)
    disposal = clause.emphatic or _pattern("(?:{lead}){0,5}把|.*(?:顺便|然后|接着)把").match(text)
    is_news = clause.settings and says(clause.typed.lower(), "has_uploaded")
    # The 了 of 不要聚类了 is "any more", and a setting may hold the word that refuses.
    is_wished = disposal or says(text, "nominal_request") or (clause.settings and says(clause.typed, "no_longer"))
    return bool(is_news) or says(text, "past", "comment") or (says(text, "completed") and not is_wished)


def _edits_members(clause: Clause, *, anywhere: bool = False) -> bool:
    """Dropping a gene is a request, although its words may be those of a refusal: 不要 AtSPL7."""
    if not clause.has(Kind.GENE):
        return False
    rest, edits = _pattern("{drop}|{add}|{assign_verb}").subn(" ", clause.text)
    if (
        not edits
        or says(rest, "negation", "deferral", "intention", "past", "comment")
        or clause.says("refused_edit", "mistake")
    ):
        return False
    opening = "(?:{lead} ?|[和、]|{family}(?:家族)?[里中]?的?|(?:家族|成员|名单)[里中]){0,5}"
    opening += "(?:{drop}|{add}|{assign_verb}|把|将|从|{gene})"
    return anywhere or bool(_pattern(opening).match(clause.text))


def _orders(clause: Clause) -> bool:
    text = clause.text
    if _opens_with_verb(text):
        return True
    if clause.polite and _pattern("(?:{lead} ?){0,5}{gerund}").match(text):
        return True
    if clause.settings and all(setting.is_stated for setting in clause.settings):
        return clause.emphatic
    is_counted = any(type(setting.value) in (int, float) for setting in clause.settings)
    if is_counted and (clause.says("genes_that") or clause.has(Kind.GENE)) and not clause.says("change", "again"):
        return False
    if any(not setting.is_limit for setting in clause.settings) and not unknown_words(text):
        return True
    if clause.settings and all(setting.is_limit for setting in clause.settings) and not clause.says("change"):
        # "TPM above 5" may be a question's condition, but no question is put to a parameter of a named analysis.
        is_of_genes = clause.says("member_word", "everyday_measure") and not clause.says("again")
        return clause.has(Kind.STAGE) and not unknown_words(text) and not is_of_genes
    if clause.settings or clause.says("change"):
        is_changed = _pattern("(?:{lead} ?){0,5}(?:{change}|把|将)").match(text) or (
            _pattern("{change}{setting}$").search(text) and not unknown_words(text)
        )
        return bool(clause.plain or is_changed)
    # The verb may be inside a stage's word: 把这些基因定位到染色体上.
    if clause.plain and clause.has(Kind.STAGE) and _pattern("(?:{lead}){0,5}[把将].*[到在上]").match(text):
        return True
    if _pattern("(?:{lead} ?){0,5}?{wish} ?{wished_for}").match(text):
        return True
    # "I need a tree", "motifs please", 全套分析.
    wanted = _pattern("(?:{lead} ?){0,5}?(?:{wish}|{strong_lead})").match(text) or clause.says("nominal_request")
    wanted = wanted and not clause.says("show")
    full = any(not says(mention.text, "vague_full") for mention in clause.all(Kind.FULL))
    return clause.plain and bool(full or (wanted and clause.has(Kind.STAGE, Kind.FULL, Kind.FAMILY)))


def _opens_with_verb(text: str) -> bool:
    """Whether only courtesies, a topic or an adverbial phrase stand before a verb. Anything else is a subject."""
    for verb in cue("verb").finditer(text):
        head = text[: verb.start()]
        if head.endswith("结果") or (head.endswith(Kind.STAGE) and text.startswith("结果", verb.end())):
            # What is done to a result is not its analysis.
            continue
        if verb[0].isascii() and not re.search("[一-鿿]", head):
            if is_only(head, "lead") and not SYMBOL.search(head):
                return True
            if _pattern("(?:{lead} ?){0,5}{preposition} ").match(head) and is_only(SYMBOL.sub(" ", head), "filler"):
                return True
        elif (
            _pattern("(?:{lead}){0,5}{preposition}").match(head)
            or _is_topic(head, verb[0], text[verb.end() :])
            or _is_loose_order(head, text[verb.start() :])
        ):
            return True
    return False


def _is_loose_order(head: str, rest: str) -> bool:
    """Unknown words may stand before the verb of what is plainly an order: 请尽量完成, ⓢ放一张图里画出来."""
    address = _pattern("(?:{lead}){0,5}?{strong_lead}").match(head)
    if says(cue("strong_lead").sub(" ", head), "a_subject", "show"):
        return False
    has_topic = SYMBOL.match(head) or (SYMBOL.search(head) and says(head, "strong_lead"))
    return bool(address or (has_topic and says(rest, "softener") and not rest.endswith(("了", "的"))))


def _is_topic(head: str, verb: str, tail: str) -> bool:
    if "我" in cue("lead").sub("", head).replace("我的", "") or not is_only(SYMBOL.sub(" ", head), "filler"):
        return False
    # In 共线性分析 the last word is a noun.
    is_noun = head.endswith(Kind.STAGE) and verb in ("分析", "预测", "计算", "构建", "定位", "比对")
    return not is_noun or bool(cue("softener").match(verb + tail) or cue("softener").match(tail))


def _in_context(clauses: list[Clause], *, asked: bool) -> list[Clause]:
    """The clauses of one sentence colour each other."""
    if asked and clauses and not any(clause.polite or clause.mood is Mood.QUESTION for clause in clauses):
        clauses = [*clauses[:-1], replace(clauses[-1], mood=Mood.QUESTION)]
    settled: list[Clause] = []
    for index, clause in enumerate(clauses):
        before = settled[-1] if settled else None
        after = next((other for other in clauses[index + 1 :] if other.mood is not Mood.FRAGMENT), None)
        is_excepted = before and before.mood is Mood.EXCEPTION and after and clause.text == f"{Kind.STAGE}分析"
        if (clause.mood is Mood.FRAGMENT and clause.mentions) or is_excepted:
            clause = replace(clause, mood=_listed(clause, before, after))
        elif clause.mood is Mood.EXCEPTION and after and _pattern("(?:我|请)?{as_well}").match(after.text):
            clause = replace(clause, mood=after.mood)
        elif clause.mood is Mood.REQUEST:
            clause = replace(clause, mood=_governed(clause, settled, asked=asked))
        settled.append(clause)
    return settled


def _listed(fragment: Clause, before: Clause | None, after: Clause | None) -> Mood:
    """The mood of bare names: that of the list that they continue, or of the clause whose topic they are."""
    is_tuned = before and {one.owner for one in fragment.settings} == {one.name for one in before.all(Kind.STAGE)}
    if is_tuned and before and before.mood is Mood.FRAGMENT and before.text == Kind.STAGE and not after:
        # "DE analysis, padj < 0.01".
        return Mood.FRAGMENT if any(one.is_stated for one in fragment.settings) else Mood.REQUEST
    is_refused = before and before.mood in (Mood.REFUSAL, Mood.EXCEPTION)
    if before and is_refused and re.search("^not .*,and |,then |^instead of ", f"{before.text},{fragment.text}"):
        # In "the tree, not the motifs, and Ka/Ks", it may go on with either.
        return Mood.FRAGMENT
    if before and before.has(Kind.FULL) and after and after.mood is Mood.REFUSAL and after.text[0] == Kind.STAGE:
        return after.mood
    if before and before.mood is not Mood.FRAGMENT and before.mentions:
        return before.mood
    if after and after.mood in (Mood.REFUSAL, Mood.EXCEPTION) and after.has(Kind.STAGE):
        return Mood.REQUEST if fragment.has(Kind.FULL) else Mood.FRAGMENT
    if before and before.plain and before.says("strong_lead") and not after:
        return Mood.REQUEST
    neighbour = after or before
    return neighbour.mood if neighbour else Mood.FRAGMENT


def _governed(clause: Clause, earlier: list[Clause], *, asked: bool) -> Mood:
    """A verb may only carry on what came before it: "how do I identify them, build a tree and find motifs?"."""
    addressed = clause.addressed
    since = max((place for place, other in enumerate(earlier) if other.mood is Mood.REQUEST), default=0)
    for other in earlier[since:] if not any(other.says("condition") for other in earlier) else earlier:
        # "The reviewer finds the promoters too short" is a reason, where "he told me to run it" may go on.
        is_reason = other.says("hearsay") and (other.says("complaint") or not other.says("verb"))
        if (
            is_reason
            and clause.says("again", "change", "setting")
            and not other.says("condition")
            and not is_only(other.text, "hearsay")
        ):
            continue
        # "I'm going to lunch" supposes nothing of ours.
        is_apart = not (other.mentions or other.says("condition", "hearsay", "verb")) and unknown_words(
            cue("intention").sub(" ", other.text)
        )
        if other.mood is Mood.SUPPOSITION and is_apart:
            continue
        if other.mood is Mood.SUPPOSITION and (other.says("condition") or not addressed):
            return other.mood
        if other.mood is Mood.DEFERRAL and not addressed:
            return other.mood
        if other.mood is Mood.QUESTION and not addressed and (asked or not clause.emphatic):
            return other.mood
        narrated = other.mood is Mood.STATEMENT and other.says("past", "completed") and other.has(Kind.STAGE)
        if narrated and not (
            clause.emphatic
            or clause.says("wish", "again", "change", "carry_on")
            or (clause.settings and other.says("complaint"))
        ):
            return other.mood
    return Mood.REQUEST


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(expand(source))
