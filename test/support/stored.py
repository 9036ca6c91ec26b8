"""The simulated family's archives, as the first release (format version 1) wrote them."""

import csv
import io
import tarfile
import zipfile
from collections import defaultdict

from omap.engine.archive import Archive
from support import ROOT

PACKED = ROOT / "test" / "stored" / "format1.tar.xz"


def stored_study(folder):
    """Their pictures and laid-out reports, which would make 5 MB, are left out."""
    archives = defaultdict(dict)
    with tarfile.open(PACKED) as packed:
        for member in packed:
            name, _, inner = member.name.partition("/")
            archives[name][inner] = packed.extractfile(member).read()
    for name, members in archives.items():
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            for inner, data in members.items():
                archive.writestr(inner, data)
        (folder / name).write_bytes(content.getvalue())
    return folder


def tsv_reader(folder):
    """Gives a table by its stem, as the standard library reads it."""
    archives = [Archive(path) for path in folder.glob("*.zip")]

    def read(stem):
        (text,) = [archive.text(f"{stem}.tsv") for archive in archives if archive.has(f"{stem}.tsv")]
        return list(csv.DictReader(text.splitlines(), delimiter="\t"))

    return read
