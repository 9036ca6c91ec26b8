"""Finds a dataset's interpretation: a job's, if the history has one, or else made at once if the file is small."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from galaxy.model import HistoryDatasetAssociation as Hda

from galaxy.agents.omap.conversation import Reply
from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.contents import describe
from galaxy.agents.omap.history.ledger import Ledger, Record
from galaxy.agents.omap.run.launch import launch
from galaxy.agents.omap.views import RunRequest
from omap.core.errors import InputError
from omap.interpret import interpret, may_be_genetic
from omap.interpret.clinvar import is_clinvar
from omap.interpret.genome import BUILDS, Stated, stated_build
from omap.interpret.result import Build, Interpretation
from omap.interpret.vcf import read_header
from omap.io.passages import page_count
from omap.io.text import open_bytes
from omap.stages.interpret.declaration import RESULT, STAGE

# What the web process reads itself: about a second's work.
SMALL_VCF = 2**20
SMALL_TEXT = 2**18
SMALL_DOCUMENT = 5 * 2**20
FEW_PAGES = 6
_MOST_CANDIDATES = 30


@dataclass(frozen=True)
class Options:
    """What is left unstated fits a job with any value."""

    sample: str = ""
    build: Build | None = None


class Interpreter:
    def __init__(self, history: OwnedHistory, entry: Entry) -> None:
        self.history, self.entry = history, entry
        self.path = history.path(entry)
        self.ledger = Ledger(history)
        self.maker = self.ledger.records.get(entry.job_id or 0)
        self._inherited = Options()
        if self.maker and self.maker.stage is STAGE and not self.maker.is_current:
            self._go_back_to_source(self.maker)

    def _go_back_to_source(self, job: Record) -> None:
        """An outdated result is made again from its file, for the same sample and build."""
        source = next(filter(None, map(self.history.holding, job.inputs.get("file", ()))), None)
        if source:
            build = next((each for each in BUILDS if each == job.value("build")), None)
            self.entry, self.path, self.maker = source, self.history.path(source), None
            self._inherited = Options(job.value("sample"), build)

    def _completed(self, options: Options) -> Options:
        return Options(options.sample or self._inherited.sample, options.build or self._inherited.build)

    @cached_property
    def is_candidate(self) -> bool:
        """Whether it may be a genetic file or report, by a bounded head of it, or is a result about one."""
        if self.maker:
            return self.maker.stage is STAGE
        is_large_workbook = describe(self.history, self.entry).kind == "workbook" and self.entry.size > SMALL_VCF
        return not is_large_workbook and may_be_genetic(self.path)

    def result(self, options: Options) -> Interpretation | None:
        """None where that takes a job, which has not ended well yet."""
        if not self.is_candidate:
            raise InputError("interpret.no_report", file=self.entry.name)
        done = next((job for job in self.jobs(options) if job.is_complete and job.is_usable), None)
        if done:
            return _stored(self.history.path(done.outputs[RESULT]))
        if self.maker:
            raise InputError("interpretation.result_gone")
        clinvar = self.history.path(self.clinvar) if self.clinvar else None
        if not _is_small(self.path) or (clinvar and not _is_small(clinvar)):
            return None
        try:
            return _computed(self.path, clinvar, self._completed(options))
        except InputError as error:
            raise _renamed(error, self.path, self.entry) from None

    def jobs(self, options: Options) -> list[Record]:
        """Newest first. One that lacks the ClinVar file that the history now holds does not count."""
        if self.maker:
            return [self.maker]
        options = self._completed(options)
        return [
            job
            for job in self.ledger.of_stage(STAGE.name)
            if job.inputs.get("file") == {self.entry.dataset_id}
            and job.is_current
            and (not self.clinvar or self.clinvar.dataset_id in job.inputs.get("clinvar", ()))
            and job.value("sample") == options.sample
            and options.build in (None, job.value("build"))
        ]

    def start(self, options: Options) -> Reply:
        options = self._completed(options)
        entries = {"file": self.entry} | ({"clinvar": self.clinvar} if self.clinvar else {})
        request = RunRequest(
            stages=[STAGE.name],
            inputs={name: self.history.encode(entry.id) for name, entry in entries.items()},
            parameters={STAGE.name: {"sample": options.sample, "build": options.build or "auto"}},
            appearance={"language": self.history.deps.language},
        )
        return launch(self.history, request)

    @cached_property
    def samples(self) -> list[str]:
        return _about_vcf(self.path)[2] if describe(self.history, self.entry).kind == "vcf" else []

    @cached_property
    def clinvar(self) -> Entry | None:
        """The history's newest ClinVar VCF, of the file's own build if there is one."""
        kind = describe(self.history, self.entry).kind
        is_itself, build, _ = _about_vcf(self.path) if kind == "vcf" else (False, None, [])
        if kind not in ("vcf", "genotypes") or is_itself or build == "other":
            return None
        # Consumer genotypes have always come on GRCh37.
        build = "GRCh37" if kind == "genotypes" else build
        found = []
        for entry in genetic_files(self.history):
            if describe(self.history, entry).kind == "vcf":
                is_archive, own, _ = _about_vcf(self.history.path(entry))
                found += [entry] if is_archive and (None in (own, build) or own == build) else []
        return next(iter(found), None)


def genetic_files(history: OwnedHistory) -> list[Entry]:
    """The readable VCFs and consumer files among the newest datasets that could be one, newest first."""
    datatypes = ("vcf", "vcf_bgzip", "tabular", "tabular.gz", "txt", "csv", "tsv", "gz", "bed", "interval", "data")
    query = history.select_entries(~Hda.deleted, Hda.visible.is_(True), Hda.extension.in_(datatypes))
    found = []
    for entry in history.entries(
        query.order_by(~Hda.extension.startswith("vcf"), Hda.hid.desc()).limit(_MOST_CANDIDATES)
    ):
        try:
            found += [entry] if describe(history, entry).kind in ("vcf", "genotypes") else []
        except InputError:
            continue  # Unfinished, damaged, or not this user's to read.
    return sorted(found, key=lambda entry: -entry.number)


def is_archive(history: OwnedHistory, entry: Entry) -> bool:
    return describe(history, entry).kind == "vcf" and _about_vcf(history.path(entry))[0]


def _renamed(error: InputError, path: Path, entry: Entry) -> InputError:
    """With the dataset's name for that of Galaxy's file."""
    message = error.problem.message
    texts = {language: message.text(language).replace(path.name, entry.name) for language in ("zh", "en")}
    error.problem.message = message.model_copy(update=texts)
    return error


# A finished dataset never changes. The access check comes before these caches, in `OwnedHistory.path`.
@lru_cache(maxsize=200)
def _about_vcf(path: Path) -> tuple[bool, Stated, list[str]]:
    """Whether it is ClinVar's, its build, and its samples."""
    try:
        header = read_header(path)
    except InputError:
        return False, None, []
    return is_clinvar(header), stated_build(header.meta), header.samples


def _is_small(path: Path) -> bool:
    with open_bytes(path) as content:
        start = content.read(SMALL_VCF + 1)
    if start.startswith((b"%PDF", b"PK")):
        return path.stat().st_size <= SMALL_DOCUMENT and page_count(path) <= FEW_PAGES
    return len(start) <= (SMALL_VCF if b"#CHROM" in start else SMALL_TEXT)


@lru_cache(maxsize=8)
def _computed(path: Path, clinvar: Path | None, options: Options) -> Interpretation:
    return interpret(path, clinvar=clinvar, sample=options.sample, build=options.build)


@lru_cache(maxsize=8)
def _stored(path: Path) -> Interpretation:
    return Interpretation.model_validate_json(path.read_bytes())
