"""Lets the model correct the rule-based intent. It sees the user's message alone, and no dataset."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field
from pydantic_ai import Agent

from galaxy.agents.omap.conversation import Turn
from galaxy.agents.omap.intent import Intent
from galaxy.agents.omap.model.provider import ModelError, open_model
from omap.catalogue import find_family
from omap.core.errors import InputError
from omap.stages import get_stage, study_stages

# What the rules take for a question or a refusal is never shown to the model as a possible request for jobs.
OPEN_TO_REFINEMENT = ("run", "clarify", "other")
PROMPT = Path(__file__).parent / "prompts" / "intent.md"


class Reading(BaseModel):
    """What the user's message asks for."""

    # Flat, with no optional fields, since some providers refuse nested schemas.
    action: Literal["run", "results", "question", "list", "read", "interpret", "status", "clarify", "other"]
    stages: list[str] = Field([], description="The names of the stages asked for, in order")
    full: bool = Field(False, description="Whether the whole study is asked for")
    family: str = Field("", description="The gene family, such as SPL")
    settings: list[str] = Field([], description="Stated parameters, each as stage.parameter=value")


async def refine(turn: Turn) -> Intent:
    async with open_model(turn.deps) as model:
        agent = Agent(model, output_type=Reading, instructions=_instructions(), retries=1)
        draft = turn.intent.model_dump(include={"action", "stages", "full", "family", "parameters"})
        reading = (await agent.run(json.dumps({"message": turn.query, "rules": draft}, ensure_ascii=False))).output
    try:
        return merged(turn.intent, reading)
    except InputError as error:
        raise ModelError("model.invalid") from error


def merged(intent: Intent, reading: Reading) -> Intent:
    """The model may add to what the rules found, or doubt it. It cannot undo an exclusion or a stated value."""
    parameters: dict[str, dict[str, bool | int | float | str]] = {}
    for setting in reading.settings:
        key, _, value = setting.partition("=")
        stage, _, name = key.strip().partition(".")
        parameters.setdefault(stage, {})[name] = getattr(get_stage(stage).validate({name: value.strip()}), name)
    for stage, values in intent.parameters.items():
        parameters.setdefault(stage, {}).update(values)
    named = [get_stage(name).name for name in reading.stages if get_stage(name).scope != "file"]
    entry = find_family(reading.family)
    family = intent.family or (entry.key if entry else reading.family) or None
    if not intent.family:
        get_stage("identify").validate({"family": family or ""})
    stages = [name for name in dict.fromkeys([*intent.stages, *named]) if name not in intent.excluded]
    full = intent.full or (reading.full and not intent.stages)
    action = reading.action
    if (intent.action == "run" and action != "run") or (
        action == "run" and intent.action != "run" and not (stages or full)
    ):
        action = "clarify"
    changes = {"action": action, "stages": stages, "full": full, "family": family, "parameters": parameters}
    return intent.model_copy(update=changes)


def _instructions() -> str:
    stages = (
        f"- {stage.name}（{stage.title.zh}）：{', '.join(stage.parameters.model_fields) or '无参数'}"
        for stage in study_stages()
    )
    return PROMPT.read_text(encoding="utf-8") + "\n".join(stages)
