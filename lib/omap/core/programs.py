"""The one way to start a program."""

import atexit
import subprocess
import sys
from pathlib import Path

from omap.core.errors import ResourceError

PYTHON = sys.executable


def run_program(*words: object, stdin: bytes = b"", folder: Path | None = None, seconds: float | None = None) -> bytes:
    """Its standard output. No shell sees the words."""
    name = Path(str(words[2] if words[1:2] == ("-m",) else words[0])).name
    try:
        ended = subprocess.run(
            list(map(str, words)), input=stdin, cwd=folder, timeout=seconds, capture_output=True, check=False
        )
    except FileNotFoundError as error:
        raise ResourceError("engine.no_program", program=name) from error
    except subprocess.TimeoutExpired as error:
        raise ResourceError("engine.program_too_slow", program=name, seconds=seconds) from error
    if ended.returncode:
        last = (ended.stderr or ended.stdout).decode(errors="replace").strip().rpartition("\n")[2]
        raise ResourceError("engine.program_failed", program=name, status=ended.returncode, reason=last[:300])
    return ended.stdout


def start_program(*words: object, log: Path) -> None:
    """One that serves until its standard input closes, which it does however this process ends."""
    with log.open("ab") as out:
        process = subprocess.Popen(list(map(str, words)), stdin=subprocess.PIPE, stdout=out, stderr=out)
    atexit.register(process.communicate)
