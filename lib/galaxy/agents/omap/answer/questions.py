"""Finds the studies that a message asks about, and whether their tables are to answer it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from galaxy.agents.omap.answer.facts import Facts
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.history.ledger import Ledger
from galaxy.agents.omap.history.studies import Held, likeliest_studies
from galaxy.agents.omap.understand.cues import says
from galaxy.agents.omap.understand.questions.frame import Bound, Choice
from galaxy.agents.omap.understand.questions.message import read_message
from galaxy.agents.omap.understand.questions.reader import LONGEST_QUESTION, Question
from galaxy.agents.omap.views import AnswerMetadata, Topic
from omap.core.errors import InputError
from omap.core.messages import some
from omap.io.markdown import escape

MOST_FAMILIES = 6
_DEFINITION = re.compile(r"(?i)\bwhat do(?:es)?\b.*\bmean\b|\bused for\W*$")
_PICKING = {"which_many", "who", "extreme_adjective", "extreme", "top", "sort", "function", "share", "each", "spread"}
_NEVER = ("cancel", "retry", "undo", "redo", "forget", "confirm", "literature", "memory")


@dataclass
class _Reading:
    held: Held
    # That of the question before.
    thread: list[str]
    questions: list[Question]
    remarks: list[str]
    # The words that name its family or its members.
    names: list[str]
    # The less, the likelier it is the study meant.
    misfit: tuple[int, ...]


def answer_from_study(turn: Turn) -> Reply | None:
    """None if the message is no question to a study of this history."""
    intent = turn.intent
    is_about_a_file = intent.datasets or intent.this_dataset or intent.next_page
    is_about_a_file = is_about_a_file or says(turn.query.lower(), "own_source")
    is_about_a_file = is_about_a_file or (intent.action, intent.stages) == ("results", ["report"])
    if turn.context.request or intent.action in _NEVER or is_about_a_file or len(turn.query) > LONGEST_QUESTION:
        return None
    try:
        studies = likeliest_studies(Ledger(OwnedHistory(turn.deps)), turn)
    except InputError:
        return None
    readings = _readings(turn, studies)
    if not readings or not all(_is_meant(turn, one, question) for one in readings for question in one.questions[:1]):
        return None
    if not intent.language and _is_english(turn.query):
        turn.deps = replace(turn.deps, language="en")
    replies = []
    for one in readings:
        with one.held.opened() as opened:
            reply = Facts(turn, one.held, opened, one.thread).reply(one.questions)
        if reply.is_declined:
            replies = [reply]
            break
        reply.text = f"**{escape(one.held.stem)}**\n\n{reply.text}" if readings[1:] else reply.text
        replies.append(reply)
    remarks = [
        f"*{escape(turn.deps.text('tables.aside', words=some(one.remarks)))}*" for one in readings[:1] if one.remarks
    ]
    reply = replies[0]
    if replies[1:]:
        reply.metadata = AnswerMetadata(topic=reply.metadata.topic)
    reply.text, reply.metadata.action = "\n\n".join([*(one.text for one in replies), *remarks]), "results"
    return reply


def _is_english(text: str) -> bool:
    """Chinese users also type "WRKY40 pI" and "A vs B"."""
    return text.isascii() and len(re.findall(r"\b[a-z]{2,}\b", text.replace(" vs", ""))) > 1


def _readings(turn: Turn, studies: Sequence[Held]) -> list[_Reading]:
    """One for the study that is meant, or one for each family where the message names several."""
    topic = next((one.topic for one in reversed(turn.earlier) if one.topic or one.run_id), None)
    best: dict[str, _Reading] = {}
    is_of_all = False
    for held in studies:
        reading = _read(turn, held, turn.query, topic)
        best[held.family] = min(best.get(held.family, reading), reading, key=lambda one: one.misfit)
        is_of_all = any(question.frame.has("families") for one in best.values() for question in one.questions)
        if not any(reading.misfit) and not is_of_all:
            return [reading]
    named = [one for one in best.values() if one.names]
    # "Is AtSPL7 a WRKY?" is for the family that is named.
    asked = [
        one
        for one in named
        if any(question.kind == "membership" and "family" in question.kinds for question in one.questions)
    ]
    likeliest = min(asked or named or best.values(), key=lambda one: one.misfit, default=None)
    if not likeliest:
        return []
    if named[1:] and not asked:
        # Each study reads the message with the others' names left out.
        others = {
            one.held.family: [name for other in named if other is not one for name in other.names] for one in named
        }
        return [_read(turn, one.held, _without(turn.query, others[one.held.family]), None) for one in named]
    if is_of_all and not named:
        return [_read(turn, one.held, turn.query, topic, is_one_of_all=True) for one in best.values()][:MOST_FAMILIES]
    return [likeliest]


def _without(text: str, names: Sequence[str]) -> str:
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<![A-Za-z0-9])(?:{pattern})(?![A-Za-z0-9])", " each family ", text)


def _read(turn: Turn, held: Held, text: str, topic: Topic | None, *, is_one_of_all: bool = False) -> _Reading:
    with held.opened() as opened:
        vocabulary = opened.vocabulary
        words = vocabulary.read(text)[1]
        names = [word.text for word in words if word.has("family") or word.one("gene") in vocabulary.members]
        names += [word.text for word in words if word.has("name") and held.family.lower() in word.text.lower()]
        thread = _thread(topic, held) if topic and (topic.study == held.stem or names or is_one_of_all) else []
        if turn.past and turn.earlier[-1].action in ("question", "other") and not turn.earlier[-1].topic:
            # What "they" are, only that question could say.
            thread = [*thread, turn.past[-1].query[:LONGEST_QUESTION]]
        questions, remarks = read_message(text, vocabulary, thread)
    genes = [gene for one in questions for gene in one.frame.genes]
    # Unless a study has been named or spoken of, one that has the results is meant.
    is_open = not (topic or turn.intent.species or names)
    lacks = any(one.needs or set(one.stages) - held.results.keys() for one in questions)
    misfit = (
        sum(len(one.left_over) for one in questions),
        sum(word.has("name") for word in words),
        sum(gene not in vocabulary.members for gene in genes),
        is_open and lacks,
    )
    return _Reading(held, thread, questions, remarks, names, misfit)


def _thread(topic: Topic, held: Held) -> list[str]:
    """ "And in WRKY?" puts the same question to another study."""
    earlier = re.compile(re.escape(topic.study.rpartition(".")[2]) + r"(?![a-rt-z\d])", re.IGNORECASE)
    return [earlier.sub(lambda _: held.family, text) for text in topic.thread]


def _is_meant(turn: Turn, reading: _Reading, question: Question) -> bool:
    """Whether the tables are to answer, or to decline, where the words could be an order or a question of knowledge."""
    intent, frame, kinds = turn.intent, question.frame, question.kinds
    is_named = bool(kinds & {"gene", "name"} or question.thread[1:])
    is_general = says(turn.query.lower(), "concept") or "general" in kinds
    # It picks, counts or ranks something.
    picks = (
        bool(kinds & _PICKING)
        or {"number", "compare"} <= kinds
        or ("count" in kinds and bool(kinds & {"noun", "value"}))
    )
    is_listed = bool(frame.head and frame.head.things and re.match(r"(?i)what are the\b", turn.query))
    # "What is a G-box?" has nothing but the term.
    is_a_term = (
        "which" in kinds
        and kinds.isdisjoint(_PICKING | {"count", "family", "having", "of", "number", "method"})
        and not (frame.head and (frame.tests or is_listed))
        and not (is_named or frame.has("valued") or any(c.isdecimal() for c in turn.query))
    )
    if _DEFINITION.search(turn.query) or (is_a_term and intent.action == "question" and not frame.has("gene_noun")):
        return False
    if not question.is_whole:
        # The knowledge base has something on any subject, and nothing on this study.
        is_mostly_ours = len("".join(question.understood)) >= len("".join(question.left_over)) and not is_general
        is_ours = is_named or (
            is_mostly_ours and (picks or "family" in kinds or intent.action == "other" or frame.has("valued"))
        )
        is_ours |= (
            bool(reading.thread)
            and not is_general
            and bool(kinds & {"it", "them", "ellipsis"} or (intent.action == "other" and question.understood))
        )
        is_asked = intent.action in ("question", "other") or (intent.action == "clarify" and not intent.stages)
        return intent.action == "results" or (is_asked and is_ours and not intent.parameters)
    if intent.action in ("question", "plan"):
        if question.kind == "methods":
            return bool(question.stages) and "general" not in kinds and intent.action == "question"
        is_ours = picks or question.kind == "files" or frame.has("family", "any", "all", "valued", "gene_noun", "place")
        is_ours = is_ours or bool(frame.head and frame.shown) or frame.has("terse")
        is_sure = (
            bool(frame.rankings or frame.functions or frame.groups)
            or frame.has("spread", "share")
            or (frame.has("any", "which_many", "mainly") and bool(frame.tests))
            or bool(frame.shown and re.search(r"\b(?:did|were|was)\b", turn.query))
            or bool(frame.has("counted") and frame.head and frame.head.within)
            or bool(frame.head and frame.tests and frame.has("class"))
            or is_listed
            or frame.has("which_family")
            or ("having" in kinds and bool(frame.tests) and bool(frame.head or reading.thread))
            or bool(frame.has("whether") and frame.tests and (frame.has("class") or (frame.head and frame.head.within)))
        )
        is_open = is_general or (frame.has("why", "contrast") and not frame.shown and not picks)
        return is_named or (is_sure and "general" not in kinds) or (is_ours and not is_open)
    picks = picks or frame.operates or is_named or bool(question.doubt) or question.kind == "files"
    picks = picks or any(isinstance(test, Choice) for test in frame.tests) or any(one.within for one in frame.measures)
    if intent.action == "run":
        # "Find 20 motifs" and "drop AtSPL7" are orders.
        is_exact = all(test.op == "=" for test in frame.tests if isinstance(test, Bound)) and not frame.rankings
        is_order = intent.rerun or (intent.full and not frame.genes) or intent.style or (intent.parameters and is_exact)
        return picks and not (
            is_order or (question.needs and not frame.operates) or question.kind in ("methods", "summary")
        )
    # A button for stages that have run would be no nearer to what was meant.
    is_done = intent.action in ("other", "clarify", "read") and {*intent.stages} <= {*reading.held.results}
    return picks or intent.action == "results" or is_done
