"""What this history allows, for an empty conversation and for a user who asks what can be done."""

from galaxy.agents.omap.dependencies import OmapDependencies
from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.history.ledger import Ledger
from galaxy.agents.omap.plan.sources import Inventory
from galaxy.agents.omap.views import Choice, RunRequest, Suggestions
from omap.engine.plan import allowed_by
from omap.stages import study_stages

_MOST = 6


def suggest(deps: OmapDependencies) -> Suggestions:
    history = OwnedHistory(deps)
    ledger = Ledger(history)
    inventory = Inventory(history, ledger)

    def sentence(code: str, **values: object) -> Choice:
        text = deps.text(f"assistant.suggest.{code}", **values)
        return Choice(label=text, query=text)

    identified = next((record for record in ledger.of_stage("identify") if record.is_complete), None)
    if identified:
        study, family = ledger.study_of(identified), identified.value("family")
        done = {
            each.stage.name for each in ledger.records.values() if each.is_usable and ledger.study_of(each) == study
        }
        inputs = {name for source in inventory.sources if source.key == study[0] for name in source.datasets}
        inputs |= {"expression"} if inventory.of_kind("expression") else set()
        left = [stage for stage in allowed_by(study_stages(), inputs) if stage.scope == "family"]
        left = [stage for stage in left if stage.name not in done]
        text = deps.text("assistant.suggest.has_family", family=family, done=len(done))
        choices = [sentence("summary"), *([sentence("full", family=family)] if len(left) > 1 else [])]
        for stage in left[:3]:
            choice = sentence("stage", stage=stage.title)
            choices.append(choice.model_copy(update={"request": RunRequest(stages=[stage.name], family=family)}))
    elif inventory.sources:
        text = deps.text("assistant.suggest.has_inputs", files=[source.label for source in inventory.sources[:3]])
        choices = [sentence("pep", family="SPL"), sentence("full", family="SPL"), sentence("identify", family="WRKY")]
    else:
        text = deps.text(
            "assistant.suggest.has_unfinished" if inventory.unfinished else "assistant.suggest.has_nothing"
        )
        choices = [sentence("plan"), sentence("question")]
    for entry in (*inventory.of_kind("vcf"), *inventory.of_kind("genotypes"))[-1:]:
        choices.insert(0, sentence("interpret", number=entry.number))
    running = [run.id for run in deps.runtime.store.runs_in(history.id) if run.state == "running"]
    return Suggestions(text=text, choices=[*choices[: _MOST - 1], sentence("list")], run_ids=running)
