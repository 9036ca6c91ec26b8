"""Lets the model read a message that the rules could not account for. It sees the message, and no dataset.

None of its words is shown. A job that it proposes becomes a button, and a query is run and worded by the rules.
"""

import json
from pathlib import Path
from typing import Any

import anyio
from pydantic_ai import Agent, ModelRetry, ToolOutput

from galaxy.agents.omap.answer.tables import TableWords
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.history.ledger import Ledger
from galaxy.agents.omap.history.studies import Held, likeliest_studies
from galaxy.agents.omap.model.commands import TOOLS, Ask, ControlRun, EditFigure, EditMembers, QueryStudy, RunStages
from galaxy.agents.omap.model.provider import open_model
from galaxy.agents.omap.model.queries import QueryWriter, gene_called
from galaxy.agents.omap.run.reading import reading_of
from galaxy.agents.omap.understand.commands import request_from
from galaxy.agents.omap.understand.questions.schema import owners
from galaxy.agents.omap.views import AnswerMetadata, Choice, RunRequest
from omap.catalogue import find_family
from omap.core.errors import InputError
from omap.engine.appearance import appearance_for
from omap.io.markdown import escape
from omap.knowledge.species import species_named
from omap.plot.style import Style
from omap.stages import get_stage, study_stages

PROMPT = Path(__file__).parent / "prompts" / "commands.md"


async def propose(turn: Turn, ruled: Reply) -> Reply | str | None:
    """A reply; or the action that the rules are to answer with; or None, where the model proposes nothing."""
    held = await anyio.to_thread.run_sync(_study_meant, turn)
    outputs = [ToolOutput(tool, name=name) for name, tool in TOOLS.items() if held or tool is not QueryStudy]
    async with open_model(turn.deps) as model:
        agent: Agent[None, Any] = Agent(model, output_type=[*outputs, str], instructions=_instructions(held), retries=1)

        @agent.output_validator
        async def carried_out(proposal: Any) -> Any:
            try:
                return [await anyio.to_thread.run_sync(_reply, turn, held, ruled, proposal)]
            except InputError as error:
                raise ModelRetry(error.problem.text("en")) from error
            except ValueError as error:
                raise ModelRetry(str(error)[:500]) from error

        result = await agent.run(json.dumps({"message": turn.query}, ensure_ascii=False))
    (found,) = result.output
    if isinstance(found, Reply):
        if result.response.tool_calls[1:]:
            found.text = f"{turn.deps.text('model.one_part')}\n\n{found.text}"
        found.metadata.model = model.model_name
    return found


def run_request(turn: Turn, proposal: RunStages) -> RunRequest:
    """The model may add to what the rules understood. It cannot undo an exclusion or a stated value."""
    intent = turn.intent
    request = (
        request_from(intent) if intent.action == "run" else RunRequest(species=intent.species, prefix=intent.prefix)
    )
    for setting in proposal.settings:
        key, _, value = setting.partition("=")
        stage, _, name = key.strip().partition(".")
        checked = getattr(get_stage(stage).validate({name: value.strip()}), name)
        request.parameters.setdefault(stage, {}).setdefault(name, checked)
    if any(get_stage(name) not in study_stages() for name in (*proposal.stages, *request.parameters)):
        raise InputError("model.invalid")
    entry = find_family(proposal.family)
    family = intent.family or (entry.key if entry else proposal.family) or None
    if family and not intent.family:
        get_stage("identify").validate({"family": family})
    stages = [name for name in dict.fromkeys([*request.stages, *proposal.stages]) if name not in intent.excluded]
    full = request.full or (proposal.full and not request.stages)
    if not (stages or full or request.parameters):
        raise InputError("model.invalid")
    changes = {"stages": [] if full else stages, "full": full, "family": family, "excluded": intent.excluded}
    return request.model_copy(update=changes)


def _reply(turn: Turn, held: Held | None, ruled: Reply, proposal: object) -> Reply | str | None:
    match proposal:
        case QueryStudy() if held:
            return _answer(turn, held, proposal)
        case RunStages():
            return _offer(turn, ruled, run_request(turn, proposal))
        case EditMembers() if held:
            return _offer(turn, ruled, _members_request(held, proposal))
        case EditFigure() if held:
            look = _appearance(held, proposal)
            return _offer(turn, ruled, RunRequest(family=held.family, prefix=held.prefix or None, appearance=look))
        case ControlRun(action="cancel" | "retry"):
            label = turn.deps.text(f"model.{proposal.action}")
            return _with_button(turn, ruled, Choice(label=label, query=label))
        case ControlRun() | Ask():
            return proposal.action
        case str() if not held:
            return "galaxy"
    return None


def _answer(turn: Turn, held: Held, proposal: QueryStudy) -> Reply:
    with held.opened() as opened:
        inquiry = QueryWriter(proposal, opened.vocabulary, turn.query).inquiry()
        words = TableWords(opened.vocabulary, turn.deps.language)
        text, metadata = words.answer(inquiry), AnswerMetadata(action="results", table=words.view(inquiry, held.stem))
    return Reply(f"{turn.deps.text('model.read_by_model')}\n\n{text}", metadata)


def _members_request(held: Held, proposal: EditMembers) -> RunRequest:
    with held.opened() as opened:
        for name in (*proposal.drop, *(each.partition("=")[0].strip() for each in proposal.assign)):
            gene_called(opened.vocabulary, name)
    edits = {"identify": {"add": proposal.add, "drop": proposal.drop}, "phylogeny": {"assign": proposal.assign}}
    parameters: dict[str, Any] = {
        stage: values
        for stage, own in edits.items()
        if (values := {name: ",".join(own[name]) for name in own if own[name]})
    }
    if not parameters:
        raise InputError("model.invalid")
    for stage, values in parameters.items():
        get_stage(stage).validate(values)
    return RunRequest(family=held.family, prefix=held.prefix or None, parameters=parameters)


def _appearance(held: Held, proposal: EditFigure) -> dict[str, Any]:
    values = {name.strip(): value.strip() for name, _, value in (each.partition("=") for each in proposal.settings)}
    checked = {
        name: value for record in held.results.values() for name, value in appearance_for(record.stage, values).items()
    }
    if values.keys() - checked.keys():
        raise InputError("model.invalid")
    return {name: checked[name] for name in values}


def _offer(turn: Turn, ruled: Reply, request: RunRequest) -> Reply:
    label = turn.deps.text("model.offer", reading=reading_of(request))
    return _with_button(turn, ruled, Choice(label=label, query=label, request=request))


def _with_button(turn: Turn, ruled: Reply, choice: Choice) -> Reply:
    """What the rules did not understand is still said, since the model may have dropped it too."""
    others = [each for each in ruled.metadata.choices if not each.request or each.request != choice.request]
    text = f"{ruled.text}\n\n{escape(turn.deps.text('model.offered'))}"
    return Reply(text, AnswerMetadata(action="clarify", choices=[choice, *others]))


def _study_meant(turn: Turn) -> Held | None:
    """None too where the message names a family or a species that has no study."""
    intent, species = turn.intent, species_named(turn.intent.species or "")
    try:
        ledger = Ledger(OwnedHistory(turn.deps))
    except InputError:
        return None
    held = next(iter(likeliest_studies(ledger, turn)), None)
    prefix = intent.prefix or (species.prefix if species else "")
    is_another = held and (
        held.family.lower() != (intent.family or held.family).lower() or prefix not in ("", held.prefix)
    )
    return None if is_another else held


def _instructions(held: Held | None) -> str:
    """Only what the stages declare."""
    stages = [
        f"- {stage.name}（{stage.title.zh}）: {', '.join(stage.parameters.model_fields)}" for stage in study_stages()
    ]
    tables = [
        f"- {name}: "
        + ", ".join(
            f"{key}（{'; '.join(filter(None, [column.zh, column.unit, values]))}）"
            for key, column in relation.columns.items()
            # An ontology has many more terms than those that are declared.
            for values in ["" if column.broader else "|".join(column.values)]
        )
        for name, (stage, relation) in owners().items()
        if held and stage.name in held.results
    ]
    figures = [
        f"- {figure.stem}: {', '.join(name for name in figure.settable if name not in Style.model_fields)}"
        for record in (held.results.values() if held else ())
        for figure in record.stage.figures
    ]
    template = PROMPT.read_text(encoding="utf-8")
    return template.format(
        stages="\n".join(stages),
        style=", ".join(Style.model_fields),
        figures="\n".join(figures),
        tables="\n".join(tables) or "-",
    )
