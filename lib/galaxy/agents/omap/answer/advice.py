"""An analysis plan for a species and a family, set against what the history holds, with a button that runs it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import OwnedHistory
from galaxy.agents.omap.plan.sources import Inventory, Source
from galaxy.agents.omap.store.learning import Learning
from galaxy.agents.omap.understand.commands import request_from
from galaxy.agents.omap.views import AnswerMetadata, Choice, RunRequest
from omap.catalogue import can_search
from omap.core.messages import Message, say
from omap.engine.plan import AnyStage, allowed_by, with_needs
from omap.io.markdown import bullets, escape, grid
from omap.knowledge import plan
from omap.knowledge.background import background_answer, family_background
from omap.knowledge.species import Species, species_named
from omap.stages import study_stages
from omap.stages.prepare.result import GENOME, POSITIONS

# The parameters that a paper's methods state.
_STATED = ("method", "bootstraps", "count", "min_width", "max_width", "length", "min_genes", "max_gaps")


@dataclass(frozen=True)
class Study:
    """What a message is about, and what the history holds for it."""

    family: str | None
    # The Latin name, or as typed.
    species: str | None
    inventory: Inventory | None = None
    # The files of that species.
    source: Source | None = None

    @property
    def known(self) -> Species | None:
        return species_named(self.species or "")

    def holds(self, kind: str) -> bool:
        return bool(self.inventory and self.inventory.of_kind(kind))

    @property
    def inputs(self) -> set[str]:
        return {*(self.source.datasets if self.source else ()), *filter(self.holds, ["expression"])}

    @property
    def others(self) -> list[Species]:
        """The other species that the history has enough of to compare with."""
        sources = self.inventory.sources if self.inventory and POSITIONS.is_in(self.inputs) else []
        placed = (each.species for each in sources if POSITIONS.is_in(each.datasets))
        return list(dict.fromkeys(species for species in placed if species and species != self.known))


def subject_of(turn: Turn) -> Study:
    """What the message leaves out is taken from the history: its last run's family, and its species."""
    family, species = turn.intent.family, turn.intent.species
    if not turn.deps.history_id:
        return Study(family, species)
    history = OwnedHistory(turn.deps)
    inventory = Inventory(history, turn.ledger)
    last = next((run for run in turn.deps.runtime.store.runs_in(history.id) if run.source), None)
    sources = inventory.sources
    if species:
        named = [each for each in sources if each.species and each.species == species_named(species)]
        sources = named or [each for each in sources if each.species is None]
    elif len(sources) > 1:
        studied = [each for each in sources if last and each.key == set(last.source)]
        sources = studied or [each for each in sources if "genome" in each.datasets] or sources
    source = max(sources, key=lambda each: len(allowed_by(study_stages(), each.datasets)), default=None)
    if not species and source and source.species and all(each.species == source.species for each in sources):
        species = source.species.latin
    return Study(family or (last.family or None if last else None), species, inventory, source)


def propose_plan(turn: Turn) -> Reply:
    deps, study = turn.deps, subject_of(turn)
    request = _request(turn, study)
    stages = _stages(request, study)
    named = {"family": study.family, "species": study.known.title if study.known else study.species}
    title = deps.text(".".join(["knowledge.plan.title", *filter(named.get, named)]), **named)

    def section(name: str, *parts: str) -> str:
        return "\n\n".join([f"**{deps.text(f'knowledge.plan.heading.{name}')}**", *filter(None, parts)])

    def listed(sentences: Iterable[Message]) -> str:
        return bullets(sentence.text(deps.language) for sentence in sentences)

    link = f"\n- [{study.known.source.name}]({study.known.source.url})" if study.known else ""
    parts = [
        f"### {escape(title)}",
        section("genome", listed(_genome(study)) + link),
        section(
            "family", listed(plan.family_advice(study.family) if study.family else [say("knowledge.plan.no_family")])
        ),
        section("species", listed(_comparisons(study))),
        section(
            "stages", *_schedule(turn, stages, study, request), listed(plan.parameter_advice(study.family, study.known))
        ),
        section("history", listed(_stock(stages, study, request))),
    ]
    if not study.family:
        return Reply("\n\n".join(parts))
    if family_background(study.family):
        parts.insert(-1, background_answer(study.family).text(deps.language))
    parts.append(deps.text(f"knowledge.plan.{'press' if study.source and _is_defined(study) else 'press_later'}"))
    label = deps.text("knowledge.plan.run")
    return Reply("\n\n".join(parts), AnswerMetadata(choices=[Choice(label=label, query=label, request=request)]))


def _request(turn: Turn, study: Study) -> RunRequest:
    """A plan is for the whole study, with whatever the message sets or leaves out."""
    advised = {species for species, _ in plan.comparisons(study.known)} if study.known else set()
    compared = turn.intent.compare_species or [other.latin for other in study.others if other in advised]
    is_left_out = "collinearity" in turn.intent.excluded
    fields = {"family": study.family, "species": study.species, "compare_species": [] if is_left_out else compared[:10]}
    return request_from(turn.intent).model_copy(update=fields | {"full": True, "stages": []})


def _stages(request: RunRequest, study: Study) -> list[AnyStage]:
    def is_excluded(stage: AnyStage) -> bool:
        needs = {need.name for need in with_needs(study_stages(), [stage.name], study.inputs)}
        return bool((needs - {"prepare", "identify"}) & set(request.excluded))

    return [stage for stage in study_stages() if not (stage.spans or is_excluded(stage))]


def _genome(study: Study) -> list[Message]:
    if study.known:
        return plan.genome_advice(study.known)
    if study.species:
        sources = say("knowledge.plan.source", source=["NCBI Datasets", "Ensembl Plants", "Genome Warehouse (GWH)"])
        return [say("knowledge.plan.unknown_species", species=study.species), sources]
    return [say("knowledge.plan.no_species")]


def _comparisons(study: Study) -> Iterator[Message]:
    if study.family:
        yield plan.reference_advice(study.family, study.known)
    if not study.known:
        yield say("knowledge.plan.compare_unknown")
    for species, reason in plan.comparisons(study.known) if study.known else ():
        yield say("knowledge.plan.compare", species=species.title, reason=reason)


def _schedule(turn: Turn, stages: Sequence[AnyStage], study: Study, request: RunRequest) -> list[str]:
    deps = turn.deps
    learning, ready = Learning(deps.runtime.store, deps.user.id), allowed_by(study_stages(), study.inputs)
    rows = []
    for stage in stages:
        values = {name: field.default for name, field in stage.parameters.model_fields.items() if name in _STATED}
        values |= request.parameters.get(stage.name, {})
        rows.append(
            (
                stage.title.text(deps.language),
                ", ".join(f"{name}={value}" for name, value in values.items()),
                _duration(learning.seconds(stage)).text(deps.language),
                deps.text(f"knowledge.plan.{'ready' if stage in ready else 'lacking'}"),
            )
        )
    total = deps.text("knowledge.plan.total", time=_duration(sum(map(learning.seconds, stages))))
    return [grid(deps.text("knowledge.plan.columns").split("|"), rows), total]


def _duration(seconds: float) -> Message:
    if seconds < 90:
        return say("knowledge.plan.seconds", count=max(round(seconds), 1))
    return say("knowledge.plan.minutes", count=round(seconds / 60))


def _is_defined(study: Study) -> bool:
    return can_search(study.family or "") or study.holds("hmm")


def _stock(stages: Sequence[AnyStage], study: Study, request: RunRequest) -> Iterator[Message]:
    if study.source:
        yield say("knowledge.plan.has", files=study.source.label)
    lacking = list(dict.fromkeys(material for stage in stages for material in stage.lacks(study.inputs)))
    # A genome with its annotation gives all the rest.
    needed = [say(material.title) for material in ([GENOME] if GENOME in lacking else lacking)]
    if not study.source and study.holds("genome") != study.holds("annotation"):
        needed = [say(f"knowledge.plan.only_{'genome' if study.holds('genome') else 'annotation'}")]
    needed += [say("knowledge.plan.profile_file")] if study.family and not _is_defined(study) else []
    optional = {
        "expression.input.expression": study.holds("expression"),
        "knowledge.plan.other_genome": bool(study.others),
    }
    wished = [say(code) for code, is_there in optional.items() if not is_there]
    yield say("knowledge.plan.lacks", what=needed) if needed else say("knowledge.plan.lacks_nothing")
    if wished:
        yield say("knowledge.plan.lacks_optional", what=wished)
    if compared := [species.title for name in request.compare_species if (species := species_named(name))]:
        yield say("knowledge.plan.will_compare", species=compared)
