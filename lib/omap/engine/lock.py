"""One command at a time writes a folder."""

import errno
import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from omap.core.errors import ResourceError


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The lock is the folder's own, so it leaves no file behind, and ends with the process however that ends."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ResourceError("engine.folder_in_use", folder=str(folder)) from None
        except OSError as error:
            # Some network file systems lock no folders. Their users must still be able to run.
            if error.errno not in (errno.EBADF, errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP):
                raise
        yield
    finally:
        os.close(descriptor)
