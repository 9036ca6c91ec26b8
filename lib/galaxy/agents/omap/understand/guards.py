"""Whether a message may be taken for what it reads as. `text` is as `plain` gives it."""

import re

from galaxy.agents.omap.understand.cues import Kind, cue, says
from galaxy.agents.omap.understand.mentions import mentions_in
from galaxy.agents.omap.understand.model import Intent


def may_be_a_limit(intent: Intent, text: str, last_question: str, *, is_after_a_list: bool = False) -> bool:
    """Whether what reads as a setting may only pick rows: 给我前 5 个 motif, or "use 1e-25 instead" after a table."""
    if intent.action not in ("run", "clarify") or not intent.parameters or intent.rerun:
        return False
    if intent.edited:
        # After any answer, "without AtSPL7" may be of its rows. After a list or a mean, so may "remove AtSPL7".
        is_in_doubt = is_after_a_list or says(text, "leaves_out") or says(last_question, "sums_up")
        return bool(last_question) and (
            says(text, "of_the_answer") or (is_in_doubt and not says(text, "of_the_family"))
        )
    if says(last_question, "a_limit") and not any(one.kind in (Kind.STAGE, Kind.FAMILY) for one in mentions_in(text)):
        return True
    if re.match(r"(?:how many|which) |[^,.?]*(?:多少个?|几个|哪些)[^,.?]*\?", text):
        return True
    is_sought = says(text, "seeking") and says(cue("in_a_setting").sub(" ", text), "with_a_trait")
    return (says(text, "wants_rows") or is_sought) and not says(text, "plain_order", "change", "does")


def may_ask_the_tables(intent: Intent, text: str) -> bool:
    """An order with settings that is understood whole is no question, though its words may fit a table's."""
    may_ask = says(cue("in_a_setting").sub(" ", text), "member_word", "table_question") and not (
        intent.rerun or intent.edited or says(text, "plain_order")
    )
    is_set = intent.parameters and not (intent.left_over or may_ask)
    if intent.action == "run":
        return not (is_set or intent.rerun or (intent.left_over and says(text, "makes")))
    if (
        intent.action == "help"
        or says(text, "refused_unit")
        or (intent.remarks and says(text, "opinion") and not says(text, "member_word"))
    ):
        return False
    if intent.action == "clarify":
        return not (is_set or (says(text, "changes_no_figure") and says(text, "a_figure")))
    if intent.action == "status":
        is_of_data = intent.stages or intent.family or says(text, "table_subject") or re.search(r"\d", text)
        return bool(is_of_data) and not says(text, "inventory")
    if intent.action == "question" and says(text, "about_method"):
        return bool(re.search(r"[a-z]\d|\b(?:[iv]{2,3}[a-e]?|subfamily|group)\b|亚家族", text, re.ASCII))
    return not (intent.action == "decline" and says(text, "no_analysis"))


def only_identifies(intent: Intent, text: str) -> bool:
    """MYB is an element too."""
    is_bare = (intent.action, intent.stages, intent.left_over) == ("run", ["identify"], [])
    return is_bare and not (says(text, "an_element") or re.search("site|位点", text))


def only_tells(intent: Intent, text: str) -> bool:
    """A setting that a reviewer asks for is worth a button."""
    if intent.action == "clarify" and intent.parameters and says(text, "for_a_reader") and not says(text, "undecided"):
        return False
    return intent.action != "run" and bool(
        intent.remarks or (says(text, "undecided") and not re.search("[?吗呢]", text))
    )


def may_be_no_order(text: str) -> bool:
    """Whether it is quoted after its source, or only an opinion, and has no word to us."""
    return bool(cue("a_source").match(text) or says(text, "muses") or text.startswith("without ")) and not says(
        text, "strong_lead", "polite_opening"
    )
