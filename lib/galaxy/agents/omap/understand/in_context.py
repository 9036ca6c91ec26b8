"""A message, read in the light of the conversation's last order or request for a file."""

import re
from collections.abc import Sequence

from galaxy.agents.omap.conversation import PastTurn
from galaxy.agents.omap.understand.cues import Kind, cue, expand, says
from galaxy.agents.omap.understand.figures.lexicon import declared
from galaxy.agents.omap.understand.figures.reader import read_order
from galaxy.agents.omap.understand.files import file_wish
from galaxy.agents.omap.understand.follow_up import Errand, FollowUp
from galaxy.agents.omap.understand.in_full import said_in_full
from galaxy.agents.omap.understand.mentions import mentions_in
from galaxy.agents.omap.understand.model import Intent
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.parser import LONGEST_REQUEST, parameters_in, parse_intent_from_query
from galaxy.agents.omap.understand.settings import settings_left_open, settings_named
from galaxy.agents.omap.understand.spelling import normalised
from galaxy.agents.omap.understand.thread import before_asides, message_of, tells_a_method
from galaxy.agents.omap.understand.tokens import lowered
from omap.knowledge.forms import form_of

_MOST_ORDERS = 3
_LONGEST_FOLLOW_UP = 200
_LABEL = re.compile(r"(?<![A-Za-z0-9.])\d{1,3}[A-Z]?(?![A-Za-z0-9.])")
_SUBFAMILY = re.compile(r"(?:to |group |subfamily )*([IVX]{1,4}[a-e]?) ?(?:亚家族|组)?\W*")
_ANSWERS = ("results", "question", "paper", "plan", "literature")
_LINK = r"(?:(?:[,.]|;(?!\d)) ?(?:and |but |但是?)?| and | but )"
_ASIDES = [
    re.compile(expand(pattern), re.IGNORECASE)
    for pattern in (
        rf"(?P<aside>{{left_alone}}){_LINK}(?P<rest>.+)",
        rf"(?P<rest>.+?){_LINK}(?P<aside>{{left_alone}})[.!]?",
        r"(?P<aside>[^,.]{2,20})[,.] ?(?:还是)?(?P<rest>.+)",
    )
]


def read_in_context(query: str, past: Sequence[PastTurn]) -> Intent:
    closed = cue("content_so_far").match(plain(query))
    if closed and file_wish(plain(query)[closed.end() :]):
        intent = read_in_context(typed := normalised(query)[closed.end() :].strip(), past)
        return intent.model_copy(update={"whole": intent.whole or typed})
    past = before_asides(query, past)
    if meant := said_in_full(query, past):
        return parse_intent_from_query(meant).model_copy(update={"whole": meant})
    stops = ("cancel", "undo") if says(plain(query), "loose_number") else ("cancel",)
    is_stopped = past[1:] and past[-1].metadata.action in stops and _errand(past[-2]) == "order"
    if is_stopped:
        # "Stop, make it 15" goes on from the order that it stops.
        past = past[:-1]
    after = _last_order(past[-_MOST_ORDERS:])
    intent = parse_intent_from_query(query, after=after)
    if (
        past
        and (intent.action != "run" or intent.left_over or (past[-1].metadata.figures and not intent.parameters))
        and (changed := _corrected(query, past[-1], after) or _after_a_doubt(query, past[-1], after))
    ):
        return changed.model_copy(update={"language": intent.language or past[-1].metadata.language})
    if past and not (intent.stages or intent.parameters) and (offer := _for_the_last_stage(query, past[-1])):
        return offer
    if (intent.action != "run" or intent.left_over) and (rest := _without_an_aside(query, after)):
        return rest
    is_of_rows = any(one.metadata.figures or (one.metadata.topic and one.metadata.topic.thread) for one in past[-1:])
    if intent.action in ("clarify", "other") and not is_of_rows and says(plain(query), "takes_a_value"):
        # No gene's length is asked for by "go with 2500 bp".
        return intent.model_copy(update={"is_adrift": True})
    is_retuned = after and intent.parameters and intent.parameters.keys() <= after.parameters.keys()
    if is_stopped and after and is_retuned and intent.action == "run" and not (intent.family or intent.named_genes):
        # The new setting is for all that was stopped.
        stages = list(dict.fromkeys([*after.stages, *intent.stages]))
        same = after.model_dump(include={"family", "full", "excluded"})
        intent = intent.model_copy(update=same | {"stages": stages})
    if past and intent.is_a_bare_repeat and after and not after.is_a_bare_repeat:
        same = after.model_dump(include={"full", "excluded", "family", "prefix", "species"})
        intent = intent.model_copy(update=same | {"stages": after.stages or [*after.parameters]})
    named = mentions_in(normalised(query)) if past and len(query) <= _LONGEST_FOLLOW_UP else []
    if [one.text for one in named if one.kind == Kind.FAMILY] == [query.strip(" ?？")] and _errand(
        past[-1]
    ) == "account":
        query = f"and {query}"
    follow_up = (
        FollowUp.of(_with_gene_names(query, after)) if past and not says(plain(query), "their_settings") else None
    )
    if not follow_up:
        return intent
    if again := _put_again(follow_up, _with_its_genes(past), after):
        return again.model_copy(update={"language": intent.language or past[-1].metadata.language})
    # By itself, "same for SPL" would repeat the history's last run, which is not what was just spoken of.
    goes_on = after and (after.stages or after.parameters) and intent.stages and not intent.follow_up
    # After "all but the motifs", "and the tree too" may as well leave that out.
    goes_on = goes_on and not (after and after.full and {*intent.stages} - {*after.excluded})
    is_unasked = intent.action == "run" and ((follow_up.is_bare and not goes_on) or follow_up.asks_more)
    # After a deed, "SPL too" wants no plan and no article on that family.
    is_adrift = (
        intent.action in ("plan", "question", "other", "clarify") and not intent.stages and bool(follow_up.family)
    )
    is_adrift = is_adrift and not says(plain(query), "explanation", "table_question", "member_word", "a_plan")
    if is_adrift and past[-1].metadata.action not in _ANSWERS and follow_up.is_short:
        return Intent(action="clarify", language=intent.language, is_adrift=True)
    return intent.model_copy(update={"action": "clarify"}) if is_unasked else intent


def _with_gene_names(query: str, after: Intent | None) -> str:
    """The 16 of "and 16 as well", after an edit of AtWRKY19."""
    stems = {re.sub(r"\d+[A-Za-z]?$", "", name) for name in after.edited} if after else set()
    return _LABEL.sub(rf"{stems.pop()}\g<0>", query) if len(stems) == 1 else query


def _corrected(query: str, last: PastTurn, after: Intent | None) -> Intent | None:
    """Of "sorry, I meant WRKY" and 不对，是 1200."""
    text = re.sub(r"(?i)^(.+?),? (i meant?)\W*$", r"\2 \1", normalised(query[:_LONGEST_FOLLOW_UP]))
    text = re.sub(r"(?i)^([\w ]{1,24}), not [\w ]{1,20}\W*$|^是([^,]{1,12}),不是[^,]{1,12}$", r"i meant \1\2", text)
    found = cue("corrects").match(lowered(text)) or cue("finds_wanting").match(lowered(text))
    if not found or last.metadata.action not in ("run", "list") or len(query) > _LONGEST_FOLLOW_UP:
        return None
    rest = text[found.end() :].strip()
    if after and (value := _with_the_value(rest, after)):
        return value
    moved = (
        dict(re.findall("([^,]+)=([^,]+)", str(after.parameters.get("phylogeny", {}).get("assign")))) if after else {}
    )
    if len({*moved.values()}) == 1 and (group := _SUBFAMILY.fullmatch(rest)):
        whole = f"move {', '.join(moved)} to {group[1]}"
        return parse_intent_from_query(whole).model_copy(update={"whole": whole if query.isascii() else None})
    follow_up = FollowUp.of(f"same {rest}")
    again = follow_up and _put_again(follow_up, last, after)
    return again.model_copy(update={"is_correction": True}) if again else None


def _with_the_value(query: str, after: Intent) -> Intent | None:
    alone = cue("a_value_alone").match(plain(query))
    intent = parse_intent_from_query(f"use {alone['amount']}" if alone else query, after=after)
    return intent if intent.action == "run" and intent.parameters and not intent.left_over else None


def _without_an_aside(query: str, after: Intent | None) -> Intent | None:
    """What stands beside "never mind" or "leave the tree as it is", if it does leave that alone."""
    text = normalised(query) if len(query) <= LONGEST_REQUEST else ""
    for found in filter(None, (pattern.fullmatch(text) for pattern in _ASIDES)):
        aside = found["aside"].lower()
        if not says(aside, "left_alone", "second_thought"):
            continue
        kept, rest = parse_intent_from_query(found["aside"]), parse_intent_from_query(found["rest"], after=after)
        if says(aside, "second_thought"):
            is_apart = rest.action in ("results", "read", "list", "question") and not rest.remarks
        else:
            is_apart = rest.action in ("run", "clarify") and bool(rest.stages) and not (rest.full or rest.every_family)
            is_new = rest.family and kept.family and kept.family not in (rest.family, *rest.more_families)
            # New members change every result.
            is_touched = (
                kept.family or {*kept.stages} & {*rest.stages} or "identify" in (*rest.stages, *rest.parameters)
            )
            is_apart &= bool(is_new or not is_touched) and not rest.remarks
        if is_apart:
            return rest.model_copy(update={"whole": found["rest"]})
    return None


def _last_order(past: Sequence[PastTurn]) -> Intent | None:
    if not past or _errand(past[-1]) != "order" or past[-1].metadata.action != "run":
        return None
    message, before = message_of(past[-1]), _last_order(past[:-1])
    meant = past[:-1] and (_corrected(message, past[-2], before) or _after_a_doubt(message, past[-2], before))
    return meant or parse_intent_from_query(message, after=before)


def _after_a_doubt(query: str, last: PastTurn, after: Intent | None) -> Intent | None:
    """An order may leave out the setting that was just asked about, or the genes that a button offers to drop."""
    alone = parse_intent_from_query(query)
    if after or not (alone.action in ("clarify", "other") or (alone.left_over and not alone.stages)):
        return None
    asked, offers = parse_intent_from_query(last.query), [one.request for one in last.metadata.choices if one.request]
    # "How was Ka/Ks computed?" is about no one setting.
    is_a_doubt = asked.action == "question" or bool(asked.remarks)
    is_of_a_setting = form_of(last.query) != "how" if tells_a_method(last) else is_a_doubt
    if left_open := settings_left_open(message_of(last)) if last.metadata.action == "clarify" else {}:
        stages, parameters = list(left_open), left_open
    elif len(offers) == 1:
        stages, parameters = offers[0].stages, offers[0].parameters
    elif len(genes := {one.text for one in mentions_in(last.query[:LONGEST_REQUEST]) if one.kind == Kind.GENE}) == 1:
        # "It" may as well be something in the answer, so the edit is only offered.
        edit = parse_intent_from_query(
            query, after=Intent(action="run", parameters={"identify": {"drop": genes.pop()}})
        )
        is_meant = edit.edited and not (edit.left_over or last.metadata.figures or says(plain(query), "those_genes"))
        return edit.model_copy(update={"action": "clarify"}) if is_meant else None
    elif is_of_a_setting and not last.metadata.table:
        parameters = parameters_in(last.query) or settings_named(last.query)
        stages = asked.stages or list(parameters)
    else:
        return None
    intent = _with_the_value(query, Intent(action="run", stages=stages, parameters=parameters))
    # After an article, 那 1500 呢 and "or 2000" go on asking.
    if not (intent and (left_open or says(plain(query), "change", "drop", "verb", "settles_on"))):
        return None
    family = next((one.family for one in offers), None) or asked.family
    return intent.model_copy(update={"family": intent.family or family})


def _for_the_last_stage(query: str, last: PastTurn) -> Intent | None:
    """ "Rerun that with a cutoff of 5" is only offered, since it may be the question that is to be put again."""
    stages, topic = last.metadata.stages, last.metadata.topic
    if not (topic and len(stages) == 1 and says(plain(query), "reruns")):
        return None
    intent = parse_intent_from_query(f"{stages[0]}: {query}")
    if intent.action != "run" or intent.left_over or [*intent.parameters] != stages:
        return None
    return intent.model_copy(update={"action": "clarify", "family": intent.family or topic.study.rpartition(".")[2]})


def _errand(turn: PastTurn) -> Errand | None:
    answer = turn.metadata
    if answer.figures or any(one.request and one.request.is_only_a_look for one in answer.choices):
        return "figure"
    # The buttons that follow "I did not understand that" have no part in the message.
    is_offered = answer.choices and all(one.request for one in answer.choices)
    if answer.action == "run" or (answer.action == "clarify" and is_offered):
        return "order"
    if answer.action in ("status", "diagnose") or (
        answer.action == "question" and answer.topic and not answer.topic.thread
    ):
        return "account"
    return "file" if answer.action == "list" or (answer.action in ("read", "results") and not answer.topic) else None


def _with_its_genes(past: Sequence[PastTurn]) -> PastTurn:
    """The last turn. "In green" is one order with the "mark AtSPL7" before it."""
    *_, before, last = [past[-1], *past]
    if before is last or not (last.metadata.figures and last.metadata.figures == before.metadata.figures):
        return last
    order, marked = (read_order(message_of(one), declared(), {}) for one in (last, before))
    is_bare = order.edits and {one.option for one in order.edits} <= {"colors", "highlight_by"} and not order.figures
    if not is_bare or order.kinds & {"option", "colors"} or all(one.option != "highlight" for one in marked.edits):
        return last
    return last._replace(
        metadata=last.metadata.model_copy(update={"whole": f"{message_of(before)} {message_of(last)}"})
    )


def _put_again(follow_up: FollowUp, last: PastTurn, after: Intent | None) -> Intent | None:
    errand, message = _errand(last), message_of(last)
    if errand == "figure" and says(follow_up.rest, "hand_it_over"):
        return None
    if after and says(plain(message), "a_value_alone"):
        message = " ".join(
            f"{stage}.{name}={value}" for stage, own in after.parameters.items() for name, value in own.items()
        )
    whole = follow_up.whole(message, errand) if errand and len(message) <= LONGEST_REQUEST else None
    if not whole:
        return None
    before, intent = (parse_intent_from_query(text, after=after) for text in (message, whole))
    if errand == "file" and (before.datasets or (before.action == "list" and not (before.stages or before.family))):
        return None
    # Another stage does not take this one's settings, and its word may have been the order's only verb.
    is_changed = intent.action != before.action or (
        intent.stages != before.stages and (before.parameters or before.excluded)
    )
    if errand == "order" and (is_changed or len(intent.left_over) > len(before.left_over)):
        return None
    is_offered = intent.action == "run" and errand == "order" and follow_up.is_doubtful
    return intent.model_copy(update={"whole": whole, "action": "clarify" if is_offered else intent.action})
