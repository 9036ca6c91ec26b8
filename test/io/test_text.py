import bz2
import gzip
import io
import lzma
import random
import tarfile
import zipfile

import pytest

from omap.core.errors import InputError
from omap.io.fasta import read_fasta
from omap.io.tables import read_rows
from omap.io.text import HEAD, read_lines

TEXT = ">基因1 转录因子\nMKKL\n"
LONG = (">a\n" + "".join(random.Random(1).choices("ACDEFGHIKL\n", k=2 * HEAD))).encode()


def zipped(name):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(name, TEXT)
    return content.getvalue()


@pytest.mark.parametrize("name", ["data.dat", "data.gz"])
@pytest.mark.parametrize("compress", [bytes, gzip.compress, bz2.compress, lzma.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_content_decides_how_a_file_is_read(tmp_path, name, compress, encoding):
    (tmp_path / name).write_bytes(compress(TEXT.replace("\n", "\r\n").encode(encoding)))
    assert list(read_lines(tmp_path / name)) == TEXT.splitlines()


UNREADABLE = {
    "gzip cut in its head": (gzip.compress(LONG)[:2000], "damaged"),
    "gzip cut at its end": (gzip.compress(LONG)[:-4], "damaged"),
    "gzip with a hole": (gzip.compress(LONG)[:500] + bytes(500) + gzip.compress(LONG)[1000:], "damaged"),
    "xz cut": (lzma.compress(LONG[:9000])[:2000], "damaged"),
    "bzip2 cut": (bz2.compress(LONG[:9000])[:2000], "damaged"),
    "web page": (b"\n<!DOCTYPE html><html><title>404</title>", "web_page"),
    "binary": (random.Random(2).randbytes(4000), "binary"),
    "zip": (zipped("proteins.faa"), "packed"),
    "tar": (gzip.compress(tarfile.TarInfo("a").tobuf()), "packed"),
    "gzip twice": (gzip.compress(gzip.compress(LONG)), "packed"),
    "word": (zipped("[Content_Types].xml"), "office_file"),
    "xls": (b"\xd0\xcf\x11\xe0" + bytes(500), "office_file"),
}


@pytest.mark.parametrize("reader", [read_lines, read_fasta, read_rows])
@pytest.mark.parametrize("case", UNREADABLE)
def test_every_reader_names_what_an_unreadable_file_is(tmp_path, reader, case):
    content, code = UNREADABLE[case]
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(InputError) as refusal:
        list(reader(tmp_path / "file"))
    assert refusal.value.code == f"formats.{code}"
