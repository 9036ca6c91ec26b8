"""What a message comes to, unless it is a question to the tables (`questions`) or an order for a figure (`figures`)."""

from dataclasses import dataclass

from galaxy.agents.omap.understand.mentions import COMPARE
from galaxy.agents.omap.understand.model import Action, Intent
from galaxy.agents.omap.views import RunRequest

_CONTROLS = ("status", "cancel", "retry", "undo", "redo", "diagnose")


@dataclass(frozen=True)
class Run:
    request: RunRequest


@dataclass(frozen=True)
class EditMembers(Run):
    # Those that must be members already.
    members: list[str]


@dataclass(frozen=True)
class Control:
    action: Action


@dataclass(frozen=True)
class Ask:
    """Of the knowledge base, a dataset or the assistant itself."""

    action: Action


Command = Run | Control | Ask


def command_of(intent: Intent, given: RunRequest | None = None) -> Command:
    """A button gives its request itself."""
    if given:
        return Run(given)
    if intent.action != "run":
        return Control(intent.action) if intent.action in _CONTROLS else Ask(intent.action)
    request = request_from(intent)
    if intent.edited:
        added = str(intent.parameters.get("identify", {}).get("add", "")).split(",")
        return EditMembers(request, [name for name in intent.edited if name not in added])
    return Run(request)


def request_from(intent: Intent) -> RunRequest:
    return RunRequest(
        stages=list(dict.fromkeys([*([] if intent.full else intent.stages), *[COMPARE] * intent.across_genomes])),
        genome_count=intent.genome_count,
        genome_numbers=[one for one in intent.datasets if intent.across_genomes and one not in intent.inputs.values()],
        full=intent.full,
        excluded=intent.excluded,
        family=intent.family,
        prefix=intent.prefix,
        species=intent.species,
        compare_species=intent.compare_species[:10],
        parameters={stage: dict(values) for stage, values in intent.parameters.items()},
        appearance={**intent.style, **({"language": intent.report_language} if intent.report_language else {})},
        rerun=intent.rerun,
    )
