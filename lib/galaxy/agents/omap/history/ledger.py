"""What the history says has been done: every job of our tools with an output there, whoever launched it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from galaxy.model import (
    Dataset,
    ImplicitlyConvertedDatasetAssociation,
    Job,
    JobParameter,
    JobToInputDatasetAssociation,
    JobToOutputDatasetAssociation,
)
from galaxy.model import HistoryDatasetAssociation as Hda
from sqlalchemy import select
from sqlalchemy.orm import aliased

from galaxy.agents.omap.history.access import Entry, OwnedHistory
from omap.core.errors import InputError, Problem
from omap.engine.appearance import from_tool_state
from omap.engine.manifest import Manifest, Scalar
from omap.engine.mapping import identifier_keys, named_after
from omap.engine.plan import AnyStage
from omap.stages import all_stages

UNDER_WAY = frozenset({"new", "waiting", "queued", "running", "resubmitted"})
LARGEST_MANIFEST = 5 * 2**20

# The Dataset ids of a genome's files, and a family's name in lower case; it is empty for a genome's own results.
StudyKey = tuple[frozenset[int], str]


@dataclass
class Record:
    job_id: int
    stage: AnyStage
    job_state: str
    tool_version: str
    created: datetime
    updated: datetime
    # None if they are not valid for the stage as it is now.
    parameters: dict[str, Scalar] | None = None
    appearance: dict[str, Scalar] = field(default_factory=dict)
    # Dataset ids, by input.
    inputs: dict[str, set[int]] = field(default_factory=dict)
    # The undeleted ones that this history holds, by declared name.
    outputs: dict[str, Entry] = field(default_factory=dict)
    # Those that a later release has added to the stage.
    never_had: set[str] = field(default_factory=set)
    archive_dataset: int = 0
    # The coded error that it ended in.
    problem: Problem | None = None

    @property
    def number(self) -> int:
        """How high it lies in the history."""
        return max((entry.number for entry in self.outputs.values()), default=0)

    @property
    def is_skippable(self) -> bool:
        """Whether the job found its inputs sound, and nothing in them to work on."""
        return self.problem is not None and self.problem.skippable

    @cached_property
    def is_current(self) -> bool:
        """Whether the stage, and what `omap fetch` has kept for it, are still as they were for this job."""
        stage = self.stage
        if self.parameters is None or not self.tool_version.endswith(f"+galaxy{stage.result_version}"):
            return False
        fetched = stage.fetched(stage.validate(self.parameters)) if stage.fetched else ()
        started, now = self.created.replace(tzinfo=UTC).timestamp(), datetime.now(UTC).timestamp()
        return not any(started < path.stat().st_mtime <= now for path in fetched)

    @property
    def is_whole(self) -> bool:
        held = self.outputs.keys() | self.never_had
        return all(output.optional or output.name in held for output in self.stage.all_outputs)

    @property
    def is_complete(self) -> bool:
        return self.job_state == "ok" and self.is_whole and all(each.state == "ok" for each in self.outputs.values())

    @property
    def is_usable(self) -> bool:
        """Whether it is, or will be, a result that the stage as it is now would give."""
        return self.is_current and (self.is_complete or (self.job_state in UNDER_WAY and self.is_whole))

    @property
    def state(self) -> str:
        """A job that starts or ends just as it is cancelled keeps that state in Galaxy, but loses its outputs."""
        is_lost = not self.outputs if self.job_state in UNDER_WAY else self.job_state == "ok" and not self.is_whole
        return "deleted" if is_lost or self.job_state in ("deleting", "stop", "stopped") else self.job_state

    @property
    def archive(self) -> Entry | None:
        return self.outputs.get(self.stage.archive_output.name)

    def value(self, parameter: str) -> str:
        return str((self.parameters or {}).get(parameter) or "")


class Ledger:
    """A snapshot, read in five queries however long the history is."""

    def __init__(self, history: OwnedHistory) -> None:
        self.history = history
        self.records: dict[int, Record] = {}
        stages = {stage.tool_id: stage for stage in all_stages()}
        ours = history.select_entries().join(Job, Job.id == Dataset.job_id).where(Job.tool_id.in_(stages))
        # One query, so that a job's state and its outputs' states are of the same moment.
        rows = history.session.execute(
            ours.add_columns(Job.tool_id, Job.state, Job.tool_version, Job.create_time, Job.update_time)
        ).all()
        entries = list(map(Entry.from_row, rows))
        # A job that is cancelled just as Galaxy queues it hands its state on to its outputs. That is no state of a
        # dataset, and Galaxy could then neither copy the history nor give its details.
        if stranded := {entry.dataset_id for entry in entries if entry.state == "deleting"}:
            history.mark_discarded(stranded)
        present: dict[int, Entry] = {}
        for entry, row in zip(entries, rows, strict=True):
            tool_id, *facts = row[-5:]
            assert entry.job_id is not None
            self.records.setdefault(entry.job_id, Record(entry.job_id, stages[tool_id], *facts))
            if not entry.deleted:
                copies = (entry, present.get(entry.dataset_id, entry))
                present[entry.dataset_id] = max(copies, key=lambda each: (each.visible, each.number))
        if self.records:
            self._read_outputs(present)
            self._read_inputs()
            self._read_parameters()
            self._read_problems()

    def maker(self, archive_dataset: int) -> Record | None:
        return self._makers.get(archive_dataset)

    @cached_property
    def _makers(self) -> dict[int, Record]:
        return {record.archive_dataset: record for record in self.records.values() if record.archive_dataset}

    def of_stage(self, stage: str) -> list[Record]:
        """Newest first."""
        found = (record for record in self.records.values() if record.stage.name == stage)
        return sorted(found, key=lambda record: -record.job_id)

    def genomes_of(self, record: Record) -> list[tuple[Record, Record]]:
        """The `prepare` and `identify` of each genome that a job spans: the lead's, and then by prefix."""
        families = map(self.maker, record.inputs.get("identify", ()) if record.stage.spans else ())
        found = [(genome, one) for one in families if one and (genome := self.maker(min(one.inputs["prepare"])))]
        return sorted(
            found, key=lambda pair: (pair[0].value("prefix") != record.value("lead"), pair[0].value("prefix"))
        )

    def study_of(self, record: Record) -> StudyKey:
        """A comparison belongs to its lead genome's study."""
        if genomes := self.genomes_of(record):
            return self.study_of(genomes[0][1])
        needs = (dataset for need in record.stage.needs for dataset in record.inputs.get(need.stage, ()))
        above = [self.study_of(self._makers[dataset]) for dataset in needs if dataset in self._makers]
        own = frozenset(dataset for datasets in record.inputs.values() for dataset in datasets)
        family = next((name for _, name in above if name), record.value("family").lower())
        return (above[0][0] if above else own), family

    def manifest(self, record: Record) -> Manifest | None:
        # An outdated reading of a person's file is never repeated.
        if record.stage.name == "interpret" and not record.is_current:
            return None
        entry = record.outputs.get(record.stage.manifest_output.name)
        if entry is None or entry.state != "ok" or entry.size > LARGEST_MANIFEST:
            return None
        try:
            return Manifest.model_validate_json(self.history.path(entry).read_bytes())
        except (InputError, ValueError, OSError):
            return None

    def _rows(self, query: Any, job_id: Any) -> Iterable[Any]:
        return self.history.session.execute(query.where(job_id.in_(self.records)))

    def _read_outputs(self, present: Mapping[int, Entry]) -> None:
        link = JobToOutputDatasetAssociation
        query = select(link.job_id, link.name, Hda.dataset_id).join(Hda, Hda.id == link.dataset_id)
        names = {stage.name: {output.key: output.name for output in stage.all_outputs} for stage in all_stages()}
        for record in self.records.values():
            record.never_had = set(names[record.stage.name].values())
        for job_id, key, dataset_id in self._rows(query, link.job_id):
            record = self.records[job_id]
            name = names[record.stage.name].get(key)
            record.never_had -= {name}
            if name == record.stage.archive_output.name:
                record.archive_dataset = dataset_id
            entry = present.get(dataset_id)
            # Galaxy's own runners take a job whose whole script was killed for a success, with empty outputs.
            needs_content = name == record.stage.manifest_output.name and record.job_state == "ok"
            if name and entry and (entry.size or not needs_content):
                record.outputs[name] = entry

    def _read_inputs(self) -> None:
        link, conversion, original = JobToInputDatasetAssociation, ImplicitlyConvertedDatasetAssociation, aliased(Hda)
        query = (
            select(link.job_id, link.name, Hda.dataset_id, original.dataset_id)
            .join(Hda, Hda.id == link.dataset_id)
            .outerjoin(conversion, conversion.hda_id == Hda.id)
            .outerjoin(original, original.id == conversion.hda_parent_id)
        )
        for job_id, name, dataset_id, unconverted_id in self._rows(query, link.job_id):
            # The datasets of one input are `other1`, `other2`; a section's are `advanced|previous`.
            if "|" not in name:
                inputs = self.records[job_id].inputs
                inputs.setdefault(name.rstrip("0123456789"), set()).add(unconverted_id or dataset_id)

    def _read_problems(self) -> None:
        for job_id, stderr in self._rows(select(Job.id, Job.tool_stderr).where(Job.state == "error"), Job.id):
            if self.records[job_id].job_state == "error":
                self.records[job_id].problem = Problem.from_stderr(stderr or "")

    def _read_parameters(self) -> None:
        given: dict[int, dict[str, Any]] = defaultdict(dict)
        query = select(JobParameter.job_id, JobParameter.name, JobParameter.value)
        for job_id, name, value in self._rows(query, JobParameter.job_id):
            given[job_id][name] = json.loads(value) if value else None
        for job_id, values in given.items():
            record = self.records[job_id]
            try:
                record.appearance = from_tool_state(record.stage, values)
                element = next(iter(_filled(values, identifier_keys(record.stage)).values()), "")
                own = named_after(element, record.stage, _filled(values, record.stage.parameters.model_fields))
                record.parameters = record.stage.validate(own).model_dump()
            except (InputError, ValueError):
                record.parameters = None


def _filled(values: Mapping[str, Any], names: Iterable[str]) -> dict[str, Any]:
    return {name: values[name] for name in names if values.get(name) not in (None, "")}
