"""The start of a dataset, without pulling all of it out of an object store that only caches its files here."""

import logging
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import httpx

from omap.io.text import read_head

log = logging.getLogger(__name__)

# Enough to unpack a head from, in any compression: a block of bzip2 holds 900 kB.
PART = 2 * 2**20


def remote_head(object_store: Any, dataset: Any) -> bytes | None:
    """By a ranged request, for the stores that give an address: S3 and Azure."""
    url = object_store.get_object_url(dataset)
    if not url:
        return None
    try:
        with (
            httpx.stream("GET", url, headers={"Range": f"bytes=0-{PART - 1}"}, timeout=10) as response,
            NamedTemporaryFile() as part,
        ):
            response.raise_for_status()
            # A server may ignore the range.
            part.write(next(response.iter_raw(PART), b""))
            part.flush()
            return read_head(Path(part.name))
    except httpx.HTTPError as error:
        # The address is signed, so it stays out of the log.
        log.warning("Cannot read the start of dataset %s: %s", dataset.id, type(error).__name__)
        return None
