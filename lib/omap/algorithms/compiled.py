"""Numba's compilation, paid once for an installation and not in every job."""

import os
import pwd
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., object])


def _lasting_folder() -> str:
    """Beside a read-only installation Numba would use `HOME`, and Galaxy gives each job a new one."""
    if folder := os.environ.get("OMAP_CACHE_DIR"):
        return str(Path(folder, "numba"))
    # A container's user may have no account.
    with suppress(KeyError):
        return str(Path(pwd.getpwuid(os.getuid()).pw_dir, ".cache", "omap", "numba"))
    return ""


# Where that cannot be written, Numba goes on to its own places.
numba.config.CACHE_DIR = os.environ.get("NUMBA_CACHE_DIR") or _lasting_folder()  # type: ignore[attr-defined]


def kernel(function: Function) -> Function:
    """Compile at the first call. The function releases the interpreter's lock, and divides by zero as NumPy does."""
    compiled = numba.njit(function, nogil=True, error_model="numpy")
    # With nowhere to write, it still runs.
    with suppress(RuntimeError):
        compiled.enable_caching()
    return cast(Function, compiled)
