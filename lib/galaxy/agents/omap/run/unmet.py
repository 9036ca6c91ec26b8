"""What an order asks for in words that are understood, and that its run would not do."""

from collections.abc import Iterator

from galaxy.agents.omap.conversation import Turn
from galaxy.agents.omap.plan.sources import Inventory
from galaxy.agents.omap.understand.cues import Kind, says
from galaxy.agents.omap.understand.mentions import IDENTIFY, mentions_in
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.spelling import normalised
from galaxy.agents.omap.views import RunRequest
from omap.core.messages import Message, say


def unmet_wishes(turn: Turn, request: RunRequest) -> Iterator[Message]:
    intent, text = turn.intent, plain(turn.query)
    if (
        intent.more_families
        and request.stages != [IDENTIFY]
        and says(text, "jointly")
        and not says(text, "each_its_own")
    ):
        yield say("assistant.one_family_each")
    if says(text, "their_settings") and _names_another_family(turn):
        yield say("assistant.settings_not_copied")
    if request.inputs or intent.datasets:
        return
    if (
        says(text, "blast")
        and {*request.stages, *request.parameters} & {IDENTIFY}
        and "collinearity" not in request.parameters
    ):
        yield say("assistant.no_blast")
    is_named = says(text, "element_databases") and "promoter" in request.stages
    if is_named and not Inventory(turn.ledger.history, turn.ledger).of_kind("elements"):
        yield say("assistant.no_element_database")


def _names_another_family(turn: Turn) -> bool:
    named = {one.name for one in mentions_in(normalised(turn.query)) if one.kind == Kind.FAMILY}
    return bool(named - {turn.intent.family, *turn.intent.more_families})
