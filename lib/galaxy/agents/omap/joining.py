"""The parts of a message are carried out, and their answers become one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.studies import held_studies
from galaxy.agents.omap.in_parts import Part
from galaxy.agents.omap.run.unmet import stages_affected
from galaxy.agents.omap.understand.figures.part import EVERY
from galaxy.agents.omap.views import AnswerMetadata, Choice, RunRequest
from omap.io.markdown import escape


def joined(parts: Sequence[Part], performed: Callable[[Turn, Reply], Reply]) -> Reply:
    """Orders for one study become one run. What needs that run's results is offered as a button."""
    kept: list[Part] = []
    for part in parts:
        earlier = [one for one in kept if one.reply.request]
        same = next((one for one in reversed(earlier) if _is_of_its_study(part, one)), None)
        is_stepped = any(one.turn.intent.action in ("retry", "undo", "redo") for one in kept)
        if same and (request := _merged(same, part)):
            same.reply.request = request
            same.reply.text = "\n\n".join(filter(None, [same.reply.text, part.reply.text]))
        elif (same and _waits_for(part, same)) or (is_stepped and part.kind == "answer" and part.reply.metadata.topic):
            told = escape(part.turn.deps.text("assistant.after_the_run", words=part.text))
            choice = Choice(label=part.text, query=part.text)
            kept.append(replace(part, reply=Reply(told, AnswerMetadata(choices=[choice]))))
        else:
            kept.append(part)
    replies = [performed(replace(one.turn, _ledger=None), one.reply) for one in kept]
    return Reply("\n\n".join(dict.fromkeys(one.text for one in replies)), _metadata(replies))


def _is_of_its_study(part: Part, order: Part) -> bool:
    """A family that is only about to be identified has no study yet, and no other may stand in for it."""
    own, ordered = part.reply.metadata.topic, order.reply.metadata.topic
    if own and ordered:
        return own.study == ordered.study
    assert order.reply.request
    return part.family in (None, order.reply.request.family)


def _merged(order: Part, part: Part) -> RunRequest | None:
    """None where the second is no order, sets again what the first does, or changes a figure that is not yet drawn."""
    first, second = order.reply.request, part.reply.request
    if not (first and second) or (second.figures and not order.reply.metadata.topic):
        return None
    settings = [
        {*((stage, name) for stage, own in one.parameters.items() for name in own), *one.appearance}
        for one in (first, second)
    ]
    # Beside stages, a style is for theirs alone, and a new look stands in for running them again.
    is_repeat = any(one.rerun and not one.parameters for one in (first, second))
    figures = [*first.figures, *second.figures]
    if settings[0] & settings[1] or (is_repeat and figures) or EVERY in figures:
        return None
    values = first.model_dump(exclude_defaults=True)
    for name, value in second.model_dump(exclude_defaults=True).items():
        if name == "parameters":
            value = {stage: first.parameters.get(stage, {}) | own for stage, own in value.items()}
        own = values.get(name, value)
        values[name] = (
            own | value if isinstance(own, dict) else [*dict.fromkeys(own + value)] if isinstance(own, list) else own
        )
    return RunRequest(**values)


def _waits_for(part: Part, order: Part) -> bool:
    """Whether its answer, given now, would come from results that the order is about to replace."""
    request, topic, action = order.reply.request, part.reply.metadata.topic, part.as_past.metadata.action
    assert request
    if part.reply.request or (request.figures and action == "list"):
        return True
    if not (topic or action in ("results", "status")) or request.is_only_a_look:
        return False
    held = next((one for one in held_studies(part.turn.ledger) if topic and one.stem == topic.study), None)
    if not (held and order.reply.metadata.topic) or request.full or "/datasets/" not in part.reply.text:
        return True
    changed = stages_affected(held, [*request.stages, *request.parameters])
    entries = (entry for name in changed if name in held.results for entry in held.results[name].outputs.values())
    return any(part.turn.ledger.history.encode(entry.id) in part.reply.text for entry in entries)


def _metadata(replies: Sequence[Reply]) -> AnswerMetadata:
    """The later answer's where both have one, but for the runs and the buttons, which add up."""
    each = [one.metadata for one in replies]
    values = {name: getattr(one, name) for one in each for name in one.model_dump(exclude_defaults=True)}
    started = [one for one in each if one.stages_to_run]
    runs = [run for one in started or each for run in (one.run_id, *one.more_run_ids) if run]
    values |= {"run_id": next(iter(runs), None), "more_run_ids": runs[1:]}
    values |= {"choices": [choice for one in each for choice in one.choices]}
    return AnswerMetadata(**values | ({"action": "run", "already_completed": False} if started else {}))
