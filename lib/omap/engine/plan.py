"""Which stages a request comes to."""

from collections.abc import Collection, Sequence
from typing import Any

from omap.engine.declaration import Stage

AnyStage = Stage[Any, Any]


def with_needs(stages: Sequence[AnyStage], named: Collection[str], inputs: Collection[str]) -> list[AnyStage]:
    """The named stages and all that they need, in the order of `stages`."""
    wanted = set(named)
    for stage in reversed(stages):
        if stage.name in wanted:
            wanted |= {need.stage for need in stage.needs if not need.optional and need.applies(inputs)}
    return [stage for stage in stages if stage.name in wanted]


def longest_first(stages: Sequence[AnyStage]) -> list[AnyStage]:
    """By the time that each is expected to take, with the longest chain of those that wait for it."""
    seconds: dict[str, int] = {}
    for stage in reversed(stages):
        later = (seconds.get(other.name, 0) for other in stages for need in other.needs if need.stage == stage.name)
        seconds[stage.name] = stage.cost.seconds + max(later, default=0)
    return sorted(stages, key=lambda stage: -seconds[stage.name])


def allowed_by(stages: Sequence[AnyStage], inputs: Collection[str]) -> list[AnyStage]:
    """All the stages that the inputs of these names allow, but those that run only when they are named."""
    allowed: dict[str, AnyStage] = {}
    for stage in stages:
        needs = [need.stage for need in stage.needs if not need.optional and need.applies(inputs)]
        files = [declared.name for declared in stage.inputs if declared.required]
        if not (stage.opt_in or stage.lacks(inputs)) and set(needs) <= set(allowed) and set(files) <= set(inputs):
            allowed[stage.name] = stage
    return list(allowed.values())
