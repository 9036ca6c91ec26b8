"""Why a job failed, and what may be done about it without changing the science."""

import re
from dataclasses import dataclass

from galaxy.model import Job

from galaxy.agents.omap.history.ledger import Ledger, Record
from galaxy.agents.omap.run.state import Fix
from omap.core.errors import Cause, InputError, OmapError, Problem, ResourceError

_LOG_TAIL = 20_000
_KILLED = {137, -9}
_STOPPED = {143, -15, 130, -2, 129, -1}
_CRASHED = {139, -11, 134, -6}
# Python's status when it cannot write its own log.
_LOG_UNWRITTEN = 120
# Of an absolute path, but not of a web address or of AP2/ERF.
_FOLDERS = re.compile(r"""(?<![A-Za-z0-9_:/.)\]-])/(?:[^\s/'"\\]+/)+""")

# Signs in any program's log, the most telling first. Our own jobs end in a coded line instead.
_SIGNS: tuple[tuple[str, type[OmapError], str], ...] = (
    ("diagnosis.interrupted", ResourceError, r"Galaxy was restarted|terminated by Galaxy shutdown|NODE_FAIL|preempt"),
    (
        "engine.out_of_memory",
        ResourceError,
        r"MemoryError|bad_alloc|out.of.memory|oom.kill|(?:cannot|unable to|failed to) allocate|"
        r"memory allocation|more memory than|exceeded .{0,20}memory|can't start new thread|"
        r"failed to map segment|内存不足",
    ),
    ("engine.disk_full", ResourceError, r"No space left|Disk quota exceeded|over .{0,30}quota|磁盘已满"),
    ("diagnosis.time_limit", ResourceError, r"TIME.LIMIT|walltime|longer than the maximum allowed"),
    ("diagnosis.not_installed", OmapError, r"command not found|ModuleNotFoundError|No module named|ImportError"),
    ("diagnosis.truncated", InputError, r"unexpected end of file|not in gzip format|BadGzipFile|end-of-stream marker"),
    ("diagnosis.no_file", InputError, r"No such file or directory|FileNotFoundError|(?:cannot|can't|failed to) open"),
    ("diagnosis.no_permission", ResourceError, r"Permission denied|Read-only file system"),
    (
        "diagnosis.names_differ",
        InputError,
        r"(?:sequence|chromosome|contig|fasta record).{0,60}not (?:found|in)|couldn't find fasta record",
    ),
    (
        "diagnosis.bad_format",
        InputError,
        r"UnicodeDecodeError|parse (?:failed|error)|(?:invalid|illegal|unrecognized) (?:character|format|residue)|"
        r"format (?:error|problem)|duplicated? (?:sequence|name|id)",
    ),
    ("diagnosis.crashed", OmapError, r"Segmentation fault|core dumped|Illegal instruction"),
    ("diagnosis.killed", ResourceError, r"\bKilled\b|SIGKILL|exit (?:code|status):? ?137"),
    ("diagnosis.bug", OmapError, r"Traceback \(most recent call last\)"),
)

# In the order in which they are tried. Any other problem needs a person.
_FIXES: dict[str, tuple[Fix, ...]] = {
    "diagnosis.interrupted": ("resubmit",),
    "diagnosis.killed": ("resubmit", "single_thread"),
    "engine.out_of_memory": ("single_thread",),
    "diagnosis.crashed": ("single_thread",),
    "diagnosis.unknown": ("resubmit",),
    "diagnosis.paused": ("resume",),
    "diagnosis.archive_deleted": ("rebuild",),
    "diagnosis.archive_lost": ("rebuild",),
}


@dataclass(frozen=True)
class Diagnosis:
    problem: Problem

    @property
    def cause(self) -> Cause:
        return self.problem.cause

    @property
    def fixes(self) -> tuple[Fix, ...]:
        return _FIXES.get(self.problem.code, ())


def diagnose_log(log: str, exit_status: int | None = None) -> Problem | None:
    """None if neither the log nor the status shows a known cause."""
    log = log[-_LOG_TAIL:]
    coded = Problem.from_stderr(log)
    if coded:
        return coded
    for code, kind, sign in _SIGNS:
        if code == "diagnosis.killed" and exit_status in _KILLED:
            return ResourceError(code, evidence=f"exit status {exit_status}").problem
        lines = [line.strip() for line in log.splitlines() if re.search(sign, line[:2000], re.IGNORECASE)]
        if lines:
            # A traceback's cause is its last line.
            evidence = log.strip().splitlines()[-1] if code == "diagnosis.bug" else lines[-1]
            return kind(code, evidence=evidence[:200]).problem
    if exit_status in _STOPPED:
        return ResourceError("diagnosis.interrupted").problem
    if exit_status in _CRASHED:
        return OmapError("diagnosis.crashed", evidence=f"exit status {exit_status}").problem
    return None


def without_paths(text: str) -> str:
    """The server's folders are no business of its users."""
    return _FOLDERS.sub("", text)


def diagnose_job(job: Job) -> Problem:
    # A job that Galaxy could not even write down has no log of its own.
    if "No space left" in (job.traceback or "") or job.exit_code == _LOG_UNWRITTEN:
        return ResourceError("engine.disk_full", evidence="No space left on device").problem
    log = without_paths("\n".join(part for part in (job.job_stderr, job.tool_stderr, job.info) if part))
    evidence = next(reversed(log.strip().splitlines()), f"exit status {job.exit_code}")[:200]
    # Galaxy cannot finish a job whose script was killed before it had opened the tool's log.
    if job.exit_code is None and (not log.strip() or "tool_stdout'" in (job.traceback or "")):
        return ResourceError("diagnosis.killed", evidence="no exit status").problem
    return diagnose_log(log, job.exit_code) or OmapError("diagnosis.unknown", evidence=evidence).problem


def diagnose(ledger: Ledger, record: Record) -> Diagnosis | None:
    """None for a job that is well, or that only waits behind another's failure."""
    if record.job_state not in ("error", "failed", "paused"):
        return None
    job = ledger.history.session.get(Job, record.job_id)
    inputs = [link.dataset for link in job.input_datasets if link.dataset]
    if any(hda.state in ("error", "paused", "discarded") and not hda.dataset.purged for hda in inputs):
        return None
    for hda in inputs:
        # A job that has started reads a deleted file all the same, but not a purged one.
        if hda.dataset.purged or ((hda.deleted or hda.dataset.deleted) and job.command_line is None):
            is_ours = hda.dataset.job_id in ledger.records
            code = "diagnosis.archive_deleted" if is_ours else "diagnosis.input_deleted"
            return Diagnosis(InputError(code, number=hda.hid, name=hda.name).problem)
    if record.job_state != "paused":
        return Diagnosis(diagnose_job(job))
    reason = next((link.dataset.info for link in job.output_datasets if link.dataset.info), job.info or "")
    code = "engine.disk_full" if "quota" in reason else "diagnosis.paused"
    return Diagnosis(ResourceError(code, evidence=without_paths(reason)[:200]).problem)
