"""A message that asks for several things becomes a list of answers.

Each part is answered as a message of its own that follows the one before. No answer has started anything yet, so the
parts can be weighed against the whole, and only what is kept is carried out.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from galaxy.agents.omap.answer.not_offered import is_another_analysis
from galaxy.agents.omap.conversation import PastTurn, Reply, Turn
from galaxy.agents.omap.understand.cues import Kind as Named
from galaxy.agents.omap.understand.cues import cue, says
from galaxy.agents.omap.understand.in_context import read_in_context
from galaxy.agents.omap.understand.mentions import mentions_in
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.parser import parameters_in, parse_intent_from_query
from galaxy.agents.omap.understand.parts import Cut, cuts_of
from galaxy.agents.omap.understand.reasons import reasoned
from galaxy.agents.omap.views import AnswerMetadata, Choice
from omap.io.markdown import escape

# `doubt` is an order that is asked back about, and `refusal` an analysis that is not offered.
Kind = Literal["order", "figure", "control", "doubt", "refusal", "answer"]
Answerer = Callable[[Turn], tuple[Turn, Reply]]

_CONTROLS = ("cancel", "retry", "undo", "redo", "forget")
_ANSWERS = ("results", "question", "list", "read", "status", "diagnose", "literature", "plan")
_OPENERS = ("verb", "change", "again", "drop", "show", "fetch", "errand", "question")
_MOST_PARTS = 4


@dataclass
class Part:
    text: str
    turn: Turn
    reply: Reply
    answered: Answerer

    def instead(self, text: str, after: "Part | None" = None) -> "Part":
        """These words as a message of their own, in its place in the conversation."""
        past = [*self.turn.past, after.as_past] if after else self.turn.past
        intent = read_in_context(text, past)
        turn = replace(self.turn, query=intent.whole or text, intent=intent, past=past, focus=None)
        return Part(text, *self.answered(turn), self.answered)

    def note(self, text: str, *choices: Choice) -> "Part":
        """What is to be said after its answer."""
        return replace(self, reply=Reply(text, AnswerMetadata(action=self.as_past.metadata.action, choices=[*choices])))

    @property
    def kind(self) -> Kind | None:
        """None unless it says by itself what it wants."""
        intent, reply, text = self.turn.intent, self.reply, plain(self.text)
        action = reply.metadata.action or intent.action
        if request := reply.request:
            is_named = request.stages or request.full or request.parameters or request.inputs
            replaces = intent.family and any(one.action == "cancel" for one in self.turn.earlier[-1:])
            return (
                "figure"
                if reply.metadata.figures
                else "order"
                if (is_named or replaces) and not intent.remarks
                else None
            )
        if reply.is_refusal:
            return "refusal" if is_another_analysis(text) else None
        if reply.deed and action in _CONTROLS:
            return "control"
        if reply.metadata.action == "clarify" or (action == "run" and not reply.is_declined):
            return "doubt"
        is_asked = says(text, "question", "explanation", "errand", "show", "summary", "fetch")
        return "answer" if action in _ANSWERS and is_asked and not reply.is_declined else None

    @property
    def family(self) -> str | None:
        """That which its own words name, or whose members they do."""
        intent, request = self.turn.intent, self.reply.request
        return request.family if request and intent.named_genes else intent.family

    @property
    def as_past(self) -> PastTurn:
        turn, metadata = self.turn, self.reply.metadata.model_copy()
        metadata.action, metadata.whole = metadata.action or turn.intent.action, turn.intent.whole
        metadata.language, metadata.focus = turn.deps.language, turn.focus
        genes = [one.text for one in mentions_in(self.text) if one.kind == Named.GENE]
        if genes and metadata.topic and not metadata.topic.thread:
            # They are the "their" of the next part.
            metadata.topic = metadata.topic.model_copy(update={"thread": [", ".join(genes)]})
        metadata.run_id = "due" if self.reply.request else None
        return PastTurn(self.text, self.reply.text, metadata)


def parts_of(whole: Part, most: int = _MOST_PARTS) -> list[Part]:
    """The whole alone, unless its parts account for more of it."""
    turn, topic = whole.turn, whole.reply.metadata.topic
    is_answered = topic and topic.thread and not (whole.reply.is_declined or says(plain(whole.text), "fetch"))
    # The tables would take the "is it reliable?" of "which program was used, is it reliable?" for the tree's supports.
    is_answered = is_answered and not any(says(plain(cut.tail), "judges_it") for cut in cuts_of(whole.text))
    if most == 1 or turn.context.request or turn.is_personal or is_answered:
        return [whole]
    parts = _before_its_reason(whole)
    if not parts and whole.kind != "figure":
        parts = _files(whole) or _depending(whole) or _in_a_row(whole, most)
    return parts or [whole]


def _before_its_reason(whole: Part) -> list[Part]:
    """The order of "hide AtSPL7, it squashes the rest", unless the reason makes it another."""
    if not (found := reasoned(whole.text)):
        return []
    order = whole.instead(found.order)
    # In 建树，太慢了 the first words are a topic.
    is_a_topic = not (says(plain(found.order), "opens_an_order", "softener") or order.turn.intent.edited)
    is_a_topic |= says(plain(found.reason), "too_slow") and not order.turn.intent.parameters
    is_an_order = order.kind == "figure" or (order.kind == "order" and not is_a_topic)
    request = order.reply.request
    # The number of "rerun it, we use 5000" may be the value that the order lacks.
    lacks_a_value = (
        request and not (request.parameters or request.appearance) and says(plain(found.reason), "loose_number")
    )
    # Beside a reason, "heatmap" may have been taken for its analysis.
    is_same = whole.reply.request in (None, request) or (
        order.kind == "figure" and not (whole.reply.metadata.figures or whole.turn.intent.parameters)
    )
    if not (is_an_order and is_same) or lacks_a_value:
        return []
    told = escape(whole.turn.deps.text("tables.aside", words=found.reason))
    order.reply.text = f"{order.reply.text}\n\n*{told}*".strip()
    return [order]


def _files(whole: Part) -> list[Part]:
    """One verb may serve a list of files: "send the tree as SVG and the Word file"."""
    request, (first, *others) = whole.reply.request, cue("in_a_list").split(whole.text)
    is_work = request and (request.parameters or request.rerun or not says(plain(whole.text), "a_format"))
    is_a_list = others and not others[_MOST_PARTS:] and says(plain(first), "fetch", "wish", "errand")
    if is_work or whole.reply.metadata.datasets or not is_a_list:
        return []
    parts = [whole.instead(first)]
    for text in others:
        if parts[-1].reply.metadata.action != "list":
            break
        parts.append(whole.instead(f"{'download ' if text.isascii() else '下载'}{text}", after=parts[-1]))
    return parts if all(one.reply.metadata.action == "list" for one in parts) else []


def _depending(whole: Part) -> list[Part]:
    """Of "is it done? If so, make the report", the question is answered and the order offered."""
    question, *rest = (one.strip(" ,，.。") for one in cue("if_so").split(whole.text))
    if len(rest) != 1 or not question or (head := whole.instead(question)).kind != "answer":
        return []
    order = whole.instead(rest[0], after=head)
    if order.kind is None:
        return []
    choice = Choice(label=order.text, query=order.text, request=order.reply.request)
    return [head, head.note(escape(whole.turn.deps.text("assistant.if_so", words=order.text)), choice)]


def _in_a_row(whole: Part, most: int) -> list[Part]:
    """At the first cut whose two sides stand by themselves. Failing that, an order that the whole ignores is named."""
    unheeded: list[Part] = []
    for cut in cuts_of(whole.text):
        # In "drop A and B and tell me their mass", B is no wish of its own.
        opening = next(cuts_of(cut.tail), None) if cut.link.strip() == "and" else None
        if opening and not says(plain(opening.head), *_OPENERS):
            continue
        if (head := whole.instead(cut.head)).kind in (None, "doubt"):
            continue
        rest = parts_of(whole.instead(_with_its_file(cut.tail, head), after=head), most - 1)
        if _may_follow(whole, head, cut, rest) and _says_more([head, *rest], whole):
            return [head, *rest]
        is_an_order = says(cue("for_elsewhere").sub("", plain(cut.tail)), "opens_an_order")
        if not unheeded and is_an_order and _is_all_of(head, whole):
            told = escape(whole.turn.deps.text("assistant.not_acted_on", words=cut.tail.rstrip(".。")))
            unheeded = [whole, whole.note(f"*{told}*")]
    return unheeded


def _with_its_file(text: str, before: Part) -> str:
    """The "it" of "open dataset 12 and use it as the sample groups"."""
    numbers = before.turn.intent.datasets
    if len(numbers) != 1:
        return text
    return cue("uses_it").sub(before.turn.deps.text("assistant.numbered", number=numbers[0]), text)


def _is_all_of(head: Part, whole: Part) -> bool:
    """Whether the whole gets no more than its first part does."""
    is_same = head.as_past.metadata.action == whole.as_past.metadata.action and head.reply.text == whole.reply.text
    return is_same and head.kind in ("answer", "control")


def _may_follow(whole: Part, head: Part, cut: Cut, rest: Sequence[Part]) -> bool:
    kinds, first = {one.kind for one in rest}, plain(head.text)
    if None in kinds:
        return False
    if head.reply.request:
        # 做共线性分析，需要什么文件？ names a topic, and "run it, no, stop" takes itself back.
        is_meant = cut.is_linked or rest[0].kind != "answer" or whole.turn.intent.action == "run"
        # In 鉴定 NAC，建树，再鉴定 MYB the tree is of the family before it.
        opening = next(cuts_of(rest[0].text), None) if rest[0].kind == "order" else None
        is_meant &= not opening or parse_intent_from_query(opening.head).family == rest[0].turn.intent.family
        # "For NAC, I mean SPL" is one order.
        is_meant &= not rest[0].turn.intent.is_correction
        return is_meant and not kinds & {"control", "doubt"}
    order = rest[0].turn.intent
    if head.turn.intent.action == "retry" and order.parameters:
        # It would take the run up with the setting that is to change.
        return False
    if head.kind == "answer" and rest[0].kind == "order" and order.parameters and not (order.rerun or order.edited):
        # In "how many are expressed? Use TPM 5", the end is a limit and no setting.
        is_named = any(one.kind == Named.STAGE for one in mentions_in(plain(rest[0].text)))
        if not (is_named and says(tail := plain(rest[0].text), "verb", "change")) or says(tail, "a_cutoff"):
            return False
    if head.kind == "answer" and kinds != {"answer"} and says(first, "question", "explanation"):
        return cut.is_firm or (cut.is_linked and not says(first, "question", "concept"))
    # After a mere comma, a second question leans on the first.
    is_apart = cut.is_linked or cut.is_firm or says(first, "fetch", "open_verb") or says(plain(cut.tail), "judges_it")
    return {head.kind, *kinds} != {"answer"} or is_apart


def _says_more(parts: Sequence[Part], whole: Part) -> bool:
    kinds, ordered = {one.kind for one in parts}, {one.reply.request.family for one in parts if one.reply.request}
    is_asked_back = kinds == {"answer", "doubt"} and says(plain(parts[0].text), "question")
    if whole.reply.request and whole.family and whole.family not in ordered and not is_asked_back:
        # In 看看 ERF 家族，只要鉴定, the first part says what the second is of.
        return False
    if whole.kind == "order" and any(map(_is_a_setting, parts)):
        return False
    if kinds == {"order"}:
        families = {one.family for one in parts} - {None}
        is_shared = any(one.turn.intent.more_families or says(plain(one.text), "for_each") for one in parts)
        # "The tree for SPL, and motifs and Ka/Ks for NAC" is not to be cut at its second "and".
        own = whole.turn.intent.stages_by_family if whole.kind == "order" else {}
        is_shared |= any({*one.turn.intent.stages} - {*own[one.family]} for one in parts if one.family in own)
        # A part that names no family takes the conversation's, which the whole may have put aside.
        is_shared |= whole.kind == "order" and not (whole.turn.intent.more_families or whole.turn.intent.named_genes)
        return len(families) > 1 and not is_shared
    if kinds == {"answer"}:
        is_unopened = parts[0].reply.metadata.page and not whole.reply.metadata.page
        return (
            bool(whole.reply.is_declined or is_unopened)
            or len({one.as_past.metadata.action for one in (*parts, whole)}) > 1
        )
    if kinds == {"figure"} and len(ordered) > 1 and not all(map(_names_a_family, parts)):
        # In 期刊要求 Arial，把 SPL 的图都换一下, the first part is of no other study.
        return False
    return len(kinds) > 1 or kinds == {"figure"}


def _names_a_family(part: Part) -> bool:
    return any(one.kind in (Named.FAMILY, Named.GENE) for one in mentions_in(part.text))


def _is_a_setting(part: Part) -> bool:
    """The 不要算支持率 of an order that is understood whole is of the analysis, though a figure has such an option."""
    intent = part.turn.intent
    if part.kind == "figure":
        return not says(plain(part.text), "a_figure") and bool(intent.parameters or not intent.stages)
    return part.kind == "answer" and bool(parameters_in(part.text))
