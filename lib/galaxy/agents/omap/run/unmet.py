"""What an order asks for in words that are understood, and that its run would not do."""

from collections.abc import Iterator, Sequence

from galaxy.agents.omap.conversation import Turn
from galaxy.agents.omap.history.studies import Held
from galaxy.agents.omap.plan.sources import Inventory
from galaxy.agents.omap.understand.cues import Kind, says
from galaxy.agents.omap.understand.mentions import IDENTIFY, mentions_in
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.spelling import normalised
from galaxy.agents.omap.views import RunRequest
from omap.core.messages import Message, say, some
from omap.stages import get_stage, input_for, study_stages


def unmet_wishes(turn: Turn, request: RunRequest, held: Held | None) -> Iterator[Message]:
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
    is_in_it = held and {*request.excluded} & held.results.keys() and not says(text, "leaves_a_result")
    if is_in_it and request.stages == ["report"] and not request.parameters:
        yield say("assistant.not_offered.partial_report")
    if doubting := [one for one in intent.remarks if says(one.lower(), "in_jest", "undecided", "ought")]:
        yield say("tables.not_understood", words=some(doubting))
    yield from _unused_files(turn)
    if request.inputs or intent.datasets:
        return
    if lacks_kegg(turn):
        yield say("assistant.no_kegg")
    if (
        says(text, "blast")
        and {*request.stages, *request.parameters} & {IDENTIFY}
        and "collinearity" not in request.parameters
    ):
        yield say("assistant.no_blast")
    is_named = says(text, "element_databases") and "promoter" in request.stages
    if is_named and not Inventory(turn.ledger.history, turn.ledger).of_kind("elements"):
        yield say("assistant.no_element_database")


def lacks_kegg(turn: Turn) -> bool:
    """Whether KEGG is asked for, and no uploaded table may hold it."""
    is_asked = says(plain(turn.query), "kegg") and "function" in turn.intent.stages and turn.deps.history_id
    if not is_asked:
        return False
    runs = [one for one in turn.ledger.of_stage("function") if one.is_complete]
    barren = [one for one in runs if not ((terms := one.outputs.get("kegg_terms.tsv")) and terms.size)]
    tried = {dataset for one in barren for dataset in one.inputs.get("go", ())} if barren == runs else set()
    return all(one.dataset_id in tried for one in Inventory(turn.ledger.history, turn.ledger).of_kind("go"))


def _unused_files(turn: Turn) -> Iterator[Message]:
    """A result of ours may be named only to say which study is meant."""
    intent, ledger = turn.intent, turn.ledger
    numbers = [] if intent.across_genomes else [one for one in intent.datasets if one not in intent.inputs.values()]
    for entry in map(ledger.history.by_number, numbers[:10]):
        ledger.history.readable(entry)
        kind = Inventory(ledger.history, ledger).content(entry).kind
        if kind == "document":
            yield say("assistant.unused_paper")
        elif not input_for(kind) and entry.job_id not in ledger.records:
            yield say("assistant.unused_file", number=entry.number, name=entry.name)


def _names_another_family(turn: Turn) -> bool:
    named = {one.name for one in mentions_in(normalised(turn.query)) if one.kind == Kind.FAMILY}
    return bool(named - {turn.intent.family, *turn.intent.more_families})


def stages_affected(held: Held, changed: Sequence[str]) -> list[str]:
    found = list(changed)
    for stage in study_stages():
        if stage.name in held.results and any(need.stage in found for need in stage.needs):
            found.append(stage.name)
    return list(dict.fromkeys(found))


def with_exclusions(request: RunRequest, held: Held | None) -> tuple[RunRequest, list[Message]]:
    """A stage that is not to run keeps its results, unless the order outdates them."""
    if request.full or not held or not (request.stages or request.parameters):
        return request, []
    affected = stages_affected(held, [*request.stages, *request.parameters])
    excluded = [name for name in request.excluded if name in affected or name not in held.results]
    lost = [get_stage(name).title for name in excluded if name in held.results]
    return request.model_copy(update={"excluded": excluded}), [say("assistant.would_leave", stages=lost)] * bool(lost)
