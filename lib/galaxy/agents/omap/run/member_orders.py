"""Members that an order picks by a condition are listed, and dropped only when the user confirms the list."""

import re
from dataclasses import replace

from galaxy.agents.omap.answer.questions import answer_from_study
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.history.ledger import Ledger
from galaxy.agents.omap.history.studies import held_studies
from galaxy.agents.omap.intent import parse_intent_from_query
from galaxy.agents.omap.understand.cues import cue, says
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.views import Choice, RunRequest
from omap.core.messages import some
from omap.io.markdown import escape


def drop_by_condition(turn: Turn) -> Reply | None:
    """None if the message is no such order, or if the tables cannot say who is meant."""
    text = plain(turn.query).strip(" .!")
    how = next((name for name in ("keeps_members", "drops_members") if cue(name).match(text)), "")
    # After a question, "drop the genes on Chr5" narrows its answer.
    is_narrowing = any(one.topic for one in turn.earlier[-1:]) and not says(text, "of_the_family")
    if not how or is_narrowing or turn.context.request or turn.intent.edited or says(text, "question"):
        return None
    if how == "drops_members" and not says(text, "drop"):
        return None
    query = ("list " if text.isascii() else "列出") + cue(how).sub("", text).strip()
    reply = answer_from_study(replace(turn, query=query, intent=parse_intent_from_query(query), past=[]))
    if not reply or reply.is_declined or not (topic := reply.metadata.topic):
        return None
    held = next(one for one in held_studies(Ledger(OwnedHistory(turn.deps))) if one.stem == topic.study)
    with held.opened() as opened:
        members = opened.vocabulary.members
    table = reply.metadata.table
    rows = table.rows if table else [re.findall(r"[\w.-]+", reply.text.replace("\\", ""))]
    picked = [[gene for gene in members if gene in row] for row in rows]
    names = [name for gene, name in members.items() if ([gene] in picked) == (how == "drops_members")]
    if len(names) == len(members) and table:
        return None
    if any(len(genes) != 1 for genes in picked) or len(names) in (0, len(members)):
        return reply
    request = RunRequest(
        family=held.family, prefix=held.prefix or None, parameters={"identify": {"drop": ",".join(names)}}
    )
    label = turn.deps.text("figures.drop_members", names=some(names))
    reply.text += f"\n\n**{escape(label)}**: {turn.deps.text('assistant.shall_i')}"
    reply.metadata.action, reply.metadata.choices = "clarify", [Choice(label=label, query=label, request=request)]
    return reply
