"""Finds a study's input files in the history, by what they hold and not by their names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

from galaxy.model import Dataset, ImplicitlyConvertedDatasetAssociation
from galaxy.model import HistoryDatasetAssociation as Hda
from sqlalchemy import select

from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.contents import Content, describe
from galaxy.agents.omap.history.ledger import Ledger
from galaxy.agents.omap.plan.pairing import Fit, best_pairs, fit_of
from omap.core.errors import InputError, Problem
from omap.engine.declaration import Input
from omap.knowledge.species import Species, find_species
from omap.stages import get_stage

GENOME_INPUTS = ("genome", "annotation", "proteins", "cds")
_SEQUENCE_TYPES = ("fasta", "fasta.gz", "gff3", "gff3.gz", "gtf", "gtf.gz", "gff", "bed", "hmm3")
# Of a long history, only this many of the newest sequence files, and as many other files, are looked into.
MOST_FILES = 100
MOST_FILES_TO_COMPARE = 500


@dataclass(frozen=True)
class Source:
    """The files of one species."""

    # Dataset ids, by the input of `prepare`.
    datasets: Mapping[str, int]
    # Those of them that the history still holds.
    entries: Mapping[str, Entry]
    species: Species | None = None
    # Set once it has been prepared.
    prefix: str = ""
    # The keys of the poorer sets of files whose studies it carries on: the proteins, before their annotation came.
    replaces: tuple[frozenset[int], ...] = field(default=(), compare=False)

    @property
    def keys(self) -> tuple[frozenset[int], ...]:
        return (self.key, *self.replaces)

    @property
    def key(self) -> frozenset[int]:
        return frozenset(self.datasets.values())

    @property
    def label(self) -> str:
        return " + ".join(f"{entry.number}: {entry.name}" for entry in self.entries.values()) or self.prefix


class Inventory:
    """The user's own files: finished, readable, and not made by our tools."""

    def __init__(self, history: OwnedHistory, ledger: Ledger, *, most: int = MOST_FILES) -> None:
        self._most = most
        self._contents: dict[Entry, Content] = {}
        self.history = history
        self.ledger = ledger
        # Why finished datasets could not be looked into, as far as they have been.
        self.unreadable: list[Problem] = []

    def of_kind(self, kind: str) -> list[Entry]:
        """Oldest first."""
        return self._by_kind.get(kind, [])

    def fitting(self, declared: Input, source: Source | None) -> list[Entry]:
        """Of the input's kind, without those that hold another species' genes or have served its study."""
        entries = self.of_kind(declared.name)
        if declared.of_any_species or not (source and source.species):
            return entries
        species = {key: one.species for one in self.sources for key in one.keys}
        served: dict[int, Species | None] = {}
        for record in (one for one in self.ledger.records.values() if one.is_complete):
            own = species.get(self.ledger.study_of(record)[0])
            for dataset in record.inputs.get(declared.name, ()):
                served[dataset] = own if served.get(dataset) != source.species else source.species
        return [
            one
            for one in entries
            if (self.content(one).species or served.get(one.dataset_id)) in (None, source.species)
        ]

    def content(self, entry: Entry) -> Content:
        if entry not in self._contents:
            self._contents[entry] = describe(self.history, entry)
        return self._contents[entry]

    @cached_property
    def kinds(self) -> dict[Entry, str]:
        """Of the files that could be looked into."""
        return {entry: kind for kind, entries in self._by_kind.items() for entry in entries}

    @cached_property
    def unfinished(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.state not in ("ok", "error", "discarded")]

    @cached_property
    def failures(self) -> dict[frozenset[int], Problem]:
        """Why each set of files was refused, where it would be again."""
        records = self.ledger.of_stage("prepare")
        mended = {self.ledger.study_of(record)[0] for record in records if record.job_state == "ok"}
        return {
            key: record.problem
            for record in records
            if record.problem and record.problem.cause == "input" and record.is_current
            if (key := self.ledger.study_of(record)[0]) not in mended
        }

    @cached_property
    def sources(self) -> list[Source]:
        """Those that have been prepared, and those that the files would make."""
        prepared: dict[frozenset[int], Source] = {}
        # The history's number at which each set of files was first prepared.
        since: dict[frozenset[int], int] = {}
        for record in reversed(self.ledger.of_stage("prepare")):
            datasets = {name: min(ids) for name, ids in record.inputs.items()}
            entries = {name: entry for name, ids in datasets.items() if (entry := self.history.holding(ids))}
            can_be_mended = record.job_state == "ok" and record.outputs and len(entries) == len(datasets)
            if record.is_usable or can_be_mended:
                source = Source(datasets, entries, self._species(entries.values()), record.value("prefix"))
                prepared[source.key] = source
                since.setdefault(source.key, record.number)
        new = [source for source in self._unprepared() if source.key not in {*prepared, *self.failures}]
        found = []
        for source in (*prepared.values(), *new):
            poorer = tuple(key for key, old in prepared.items() if self._carries_on(source, old, since[key]))
            # Files that were prepared with one more or one less, from the tool form, are no second species.
            if poorer or source.key in prepared or not any(source.key <= key or key <= source.key for key in prepared):
                found.append(replace(source, replaces=poorer))
        return [source for source in found if not any(source.key in other.replaces for other in found)]

    def _carries_on(self, source: Source, old: Source, since: int) -> bool:
        """Whether files have come, since the old ones were prepared, that tell more about the same genes."""
        is_later = any(entry.number > since for entry in source.entries.values())
        if not (is_later and _materials(source) > _materials(old)):
            return False
        annotation, proteins = source.entries.get("annotation"), old.entries.get("proteins")
        if old.key < source.key or (annotation and annotation.dataset_id in old.key):
            return True
        return bool(
            proteins and "annotation" not in old.datasets and annotation in self._companions(proteins, "annotation")
        )

    def source_of(self, entries: Mapping[str, Entry]) -> Source:
        datasets = {name: entry.dataset_id for name, entry in entries.items()}
        known = (source for source in self.sources if source.datasets == datasets)
        return next(known, Source(datasets, entries, self._species(entries.values())))

    def sources_from_proteins(self, proteins: Entry) -> list[Source]:
        """A protein file, with each annotation and CDS file that seems to be of the same genes."""
        return [self.source_of(entries) for entries in self._around_proteins(proteins)]

    def _unprepared(self) -> Iterable[Source]:
        genomes, annotations = self.of_kind("genome"), self.of_kind("annotation")
        fits = {pair: self._fit(*pair) for pair in product(genomes, annotations)}
        pairs = best_pairs(fits)
        if not pairs and min(len(genomes), len(annotations)) == 1:
            # PreFlight says why a lone pair does not fit, and lets the user overrule that.
            pairs = [pair for pair, fit in fits.items() if fit != Fit.REFUTED or len(fits) == 1]
        groups = [{"genome": genome, "annotation": annotation} for genome, annotation in pairs]
        covered = {self._species(group.values()) for group in groups}
        paired = {annotation for _, annotation in pairs}
        for proteins in self.of_kind("proteins"):
            # Beside a genome, proteins are a species of their own only if they are plainly of another one.
            species, own = self._species([proteins]), self._companions(proteins, "annotation")
            is_other = species and species not in covered and None not in covered
            if not pairs or is_other or (own and not paired.intersection(own)):
                groups += self._around_proteins(proteins)
        for entries in groups:
            datasets = {name: entry.dataset_id for name, entry in entries.items()}
            yield Source(datasets, entries, self._species(entries.values()))

    def _around_proteins(self, proteins: Entry) -> list[dict[str, Entry]]:
        options: list[list[Entry | None]] = [
            [*self._companions(proteins, kind)] or [None] for kind in ("annotation", "cds")
        ]
        groups = [
            {name: entry for name, entry in zip(("proteins", "annotation", "cds"), files, strict=True) if entry}
            for files in product([proteins], *options)
        ]
        return [group for group in groups if not self._has_failed(group.values())] or [{"proteins": proteins}]

    def _has_failed(self, entries: Iterable[Entry]) -> bool:
        return frozenset(entry.dataset_id for entry in entries) in self.failures

    def _companions(self, proteins: Entry, kind: str) -> Sequence[Entry]:
        own, candidates = self.content(proteins), self.of_kind(kind)
        sharing = [entry for entry in candidates if own.ids & self.content(entry).ids]
        same = [entry for entry in candidates if own.species and self.content(entry).species == own.species]
        alone = len(self.of_kind("proteins")) == 1 and not self.of_kind("genome")
        unopposed = [entry for entry in candidates if alone and not (own.species and self.content(entry).species)]
        return sharing or same or unopposed

    def _fit(self, genome: Entry, annotation: Entry) -> Fit:
        if self._has_failed([genome, annotation]):
            return Fit.REFUTED
        # Where a file's content does not tell its species, its name may.
        ours, theirs = (replace(self.content(each), species=self._species([each])) for each in (genome, annotation))
        return fit_of(ours, theirs)

    def _species(self, entries: Iterable[Entry]) -> Species | None:
        finished = [entry for entry in entries if entry.state == "ok"]
        by_content = (self.content(entry).species for entry in finished)
        by_name = (find_species(entry.name.replace("_", " ")) for entry in finished)
        return next(filter(None, by_content), None) or next(filter(None, by_name), None)

    @cached_property
    def entries(self) -> list[Entry]:
        converted = select(ImplicitlyConvertedDatasetAssociation.hda_id).where(
            ImplicitlyConvertedDatasetAssociation.hda_id.is_not(None)
        )
        foreign = Dataset.job_id.is_(None) | Dataset.job_id.not_in(self.ledger.records)
        query = self.history.select_entries(~Hda.deleted, foreign, Hda.id.not_in(converted))
        likely = Hda.extension.in_(_SEQUENCE_TYPES)
        entries = [
            entry
            for condition in (likely, ~likely)
            for entry in self.history.entries(query.where(condition).order_by(Hda.id.desc()).limit(self._most))
        ]
        # A collection holds hidden copies of its datasets.
        distinct = {entry.dataset_id: entry for entry in sorted(entries, key=lambda entry: entry.visible)}
        return sorted(distinct.values(), key=lambda entry: entry.number)

    @cached_property
    def _by_kind(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            try:
                found[self.content(entry).kind].append(entry)
            except InputError as error:
                # One that is unfinished, failed or closed to this user is simply no input.
                self.unreadable += [error.problem] if error.code == "assistant.lost_dataset" else []
        return dict(found)


def _materials(source: Source) -> set[str]:
    return {one.name for one in get_stage("prepare").provides if one.is_in(source.datasets)}
