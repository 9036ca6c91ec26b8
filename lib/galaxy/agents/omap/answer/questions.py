"""Finds the studies that a message asks about, and whether their tables are to answer it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from galaxy.agents.omap.answer.facts import Facts
from galaxy.agents.omap.answer.knowledge import sourced_answer
from galaxy.agents.omap.answer.papers import is_about_a_paper
from galaxy.agents.omap.answer.readings import Reading, readings_of
from galaxy.agents.omap.answer.side_by_side import side_by_side
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.studies import Held, likeliest_studies
from galaxy.agents.omap.understand.cues import says
from galaxy.agents.omap.understand.questions.frame import Bound, Measure
from galaxy.agents.omap.understand.questions.reader import LONGEST_QUESTION, Question
from galaxy.agents.omap.understand.scope import is_of_the_study
from galaxy.agents.omap.views import AnswerMetadata, Choice, RunRequest
from omap.catalogue import find_family
from omap.core.errors import InputError
from omap.core.messages import some
from omap.io.markdown import escape
from omap.knowledge.base import is_a_title

_DEFINITION = re.compile(r"(?i)\bwhat do(?:es)?\b.*\bmean\b|\bused for\W*$")
_PICKING = {"which_many", "who", "extreme_adjective", "extreme", "top", "sort", "function", "share", "each", "spread"}
_NEVER = ("cancel", "retry", "undo", "redo", "forget", "confirm", "literature", "memory")


def answer_from_study(turn: Turn) -> Reply | None:
    """None if the message is no question to a study of this history."""
    intent = turn.intent
    is_about_a_file = intent.datasets or intent.this_dataset or intent.next_page
    is_about_a_file = is_about_a_file or is_about_a_paper(turn)
    is_about_a_file = is_about_a_file or (intent.action, intent.stages) == ("results", ["report"])
    if turn.context.request or intent.action in _NEVER or is_about_a_file or len(turn.query) > LONGEST_QUESTION:
        return None
    if is_a_title(turn.query) and any(turn.query == one.query for last in turn.earlier[-1:] for one in last.choices):
        return None
    try:
        studies = likeliest_studies(turn.ledger, turn)
    except InputError:
        return None
    readings = readings_of(turn, studies)
    if not readings or not all(_is_meant(turn, one, question) for one in readings for question in one.questions[:1]):
        return None
    if not intent.language and _is_english(turn.query):
        turn.deps = replace(turn.deps, language="en")
    replies = []
    for one in readings:
        with one.held.opened() as opened:
            replies.append(Facts(turn, one.held, opened, one.thread).reply(one.questions))
    declined = next((one for one in replies if one.is_declined), None)
    if declined and (other := _instead(turn, readings[0], studies)):
        return other
    reply = declined or (side_by_side(turn, readings, replies) if replies[1:] else replies[0])
    if remarks := readings[0].remarks:
        reply.text += f"\n\n*{escape(turn.deps.text('tables.aside', words=some(remarks)))}*"
    reply.metadata.action = "results"
    return reply


def _instead(turn: Turn, reading: Reading, studies: Sequence[Held]) -> Reply | None:
    """What the tables cannot answer may be in the study's record or an article, or be of a family with no study."""
    family, left = turn.intent.family or "", " ".join(reading.questions[0].left_over).lower()
    is_unstudied = find_family(family) not in (None, *(find_family(held.family) for held in studies))
    is_unstudied = is_unstudied and family.lower() in left
    is_of_data = any(one.kinds & {"gene", "name", "number", "count", *_PICKING} for one in reading.questions)
    is_general = not is_of_data or (is_unstudied and not is_of_the_study(turn.query, turn.intent))
    if is_general and (sourced := sourced_answer(turn)) and not sourced.is_declined:
        return sourced
    if not is_unstudied:
        return None
    label = turn.deps.text("assistant.suggest.identify", family=family)
    choice = Choice(label=label, query=label, request=RunRequest(family=family, stages=["identify"]))
    text = turn.deps.text("tables.no_study", family=family, known=some(held.stem for held in studies))
    return Reply(escape(text), AnswerMetadata(action="results", choices=[choice]))


def _is_english(text: str) -> bool:
    """Chinese users also type "WRKY40 pI" and "A vs B"."""
    return text.isascii() and len(re.findall(r"\b[a-z]{2,}\b", text.replace(" vs", ""))) > 1


def _is_meant(turn: Turn, reading: Reading, question: Question) -> bool:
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
        and kinds.isdisjoint(_PICKING | {"count", "family", "having", "of", "number", "method", "place"})
        and not (frame.head and (frame.tests or is_listed))
        and not (is_named or frame.has("valued") or any(c.isdecimal() for c in turn.query))
    )
    is_defined = intent.action == "question" or (
        intent.action == "other" and re.match("(?i)what(?: is|'s)", turn.query)
    )
    is_a_term = bool(is_a_term and is_defined and not frame.has("gene_noun"))
    # After an article, "and tandem?" asks for another.
    is_after_an_article = frame.has("ellipsis") and says(" ".join(question.thread[-2:-1]).lower(), "concept")
    is_after_an_article = is_after_an_article and not (turn.earlier and turn.earlier[-1].topic)
    is_vague = question.kind == "methods" and not (question.stages or frame.has("methods_section"))
    if _DEFINITION.search(turn.query) or is_a_term or is_after_an_article or is_vague:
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
        if question.doubt and question.doubt.code == "tables.no_such_value" and not is_general:
            return True
        if question.kind == "methods":
            return (
                bool(question.stages or frame.has("methods_section"))
                and "general" not in kinds
                and intent.action == "question"
            )
        is_ours = (
            picks
            or question.kind == "files"
            or frame.has("family", "any", "all", "valued", "gene_noun", "place", "families")
        )
        is_ours = is_ours or bool(frame.head and frame.shown) or frame.has("terse")
        is_sure = (
            bool(frame.rankings or frame.functions or frame.groups)
            or frame.has("spread", "share")
            or (frame.has("any", "which_many", "mainly") and bool(frame.tests))
            or bool(frame.shown and re.search(r"\b(?:did|were|was)\b", turn.query))
            or bool(frame.has("counted") and frame.head and frame.head.within)
            or bool(frame.head and frame.tests and frame.has("class"))
            or is_listed
            or {"number", "compare"} <= kinds
            or bool(frame.head and frame.head.things and (frame.tests or frame.has("valued")))
            or bool(frame.has("whether") and frame.tests[1:])
            or frame.has("which_family")
            or ("having" in kinds and bool(frame.tests) and bool(frame.head or reading.thread))
            or bool(frame.has("whether") and frame.tests and (frame.has("class") or (frame.head and frame.head.within)))
        )
        is_open = is_general or (frame.has("why", "contrast") and not frame.shown and not picks)
        return is_named or (is_sure and "general" not in kinds) or (is_ours and not is_open)
    picks = picks or frame.operates or is_named or bool(question.doubt) or question.kind == "files"
    picks = (
        picks
        or any(not isinstance(test, Bound | Measure) for test in frame.tests)
        or any(one.within for one in frame.measures)
    )
    if intent.action == "run":
        # "Find 20 motifs" and "drop AtSPL7" are orders.
        is_exact = all(test.op == "=" for test in frame.tests if isinstance(test, Bound)) and not frame.rankings
        is_order = intent.rerun or (intent.full and not frame.genes) or intent.style or (intent.parameters and is_exact)
        is_order = is_order or (question.doubt and question.doubt.code == "tables.not_compared")
        return picks and not (
            is_order or (question.needs and not frame.operates) or question.kind in ("methods", "summary")
        )
    # A button for stages that have run would be no nearer to what was meant.
    is_done = intent.action in ("other", "clarify", "read") and {*intent.stages} <= {*reading.held.results}
    return picks or intent.action == "results" or is_done
