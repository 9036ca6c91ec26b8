import subprocess
import sys
from types import SimpleNamespace

import pytest

from galaxy.agents.omap.run.diagnosis import diagnose_job, diagnose_log


@pytest.mark.parametrize(
    ("program", "code", "cause"),
    [
        ("bytearray(2**60)", "engine.out_of_memory", "resource"),
        ("open('/dev/full', 'wb', buffering=0).write(b'x')", "engine.disk_full", "resource"),
        ("import no_such_module", "diagnosis.not_installed", "code"),
        ("open('no-such-genome.fa')", "diagnosis.no_file", "input"),
        ("import gzip; gzip.decompress(gzip.compress(b'ACGT' * 99)[:-9])", "diagnosis.truncated", "input"),
        ("b'\\xbb\\xf9'.decode()", "diagnosis.bad_format", "input"),
        ("{}['gene']", "diagnosis.bug", "code"),
        ("import os; os.kill(os.getpid(), 9)", "diagnosis.killed", "resource"),
        ("import os; os.kill(os.getpid(), 15)", "diagnosis.interrupted", "resource"),
    ],
)
def test_a_real_failure_gets_its_cause(program, code, cause):
    failed = subprocess.run([sys.executable, "-S", "-c", program], capture_output=True, text=True, check=False)
    problem = diagnose_log(failed.stderr, failed.returncode)
    assert (problem.code, problem.cause) == (code, cause)
    assert problem.fix


def test_ordinary_text_is_no_failure():
    assert diagnose_log("Read 27,416 proteins.\nDone.", 0) is None


def test_a_jobs_log_is_quoted_without_the_servers_folders():
    log = "FileNotFoundError: No such file or directory: '/srv/galaxy/数据/objects/0/dataset_1.dat' (AP2/ERF/RAV)"
    job = SimpleNamespace(traceback=None, exit_code=1, job_stderr="", tool_stderr=log, info=None)
    assert "directory: 'dataset_1.dat' (AP2/ERF/RAV)" in diagnose_job(job).text("en")
