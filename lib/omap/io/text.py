"""Opens users' files, which may be compressed under any name, and says what a file is that cannot be read."""

import io
import lzma
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import BinaryIO, TextIO

from xopen import isal_zlib, xopen, zstd

from omap.core.errors import InputError

HEAD = 2**18
MAX_LINE = 2**26
# What Excel and Notepad write in China, Taiwan and the West.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "gb18030", "big5", "cp1252")
# Ids and numbers would drown a table's few words. A unit's letter is left off: °C and µM are also Big5 characters.
# UTF-16 begins with its mark, and has no such words.
_WORD = re.compile(rb"\A(?:\xff\xfe|\xfe\xff)(?s:.{,4000})|\xb0(?=C)|\xb5(?=[MmgLl])|[\x80-\xff][0-\xff]*")
_MOST_WORDS = 2000
DEFLATE_ERRORS = (zlib.error, *([isal_zlib.error] if isal_zlib else []))
_DAMAGE = (EOFError, OSError, lzma.LZMAError, *DEFLATE_ERRORS, *([zstd.ZstdError] if zstd else []))
_WEB_PAGE = re.compile(r"\s*<(?:!doctype|html|head|body|\?xml|!--|meta|title|script|pre|div|h1)\b", re.IGNORECASE)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


@contextmanager
def open_bytes(path: Path) -> Iterator[BinaryIO]:
    """The decompressed content."""
    try:
        # Opened by descriptor, since xopen would believe the name of a `.gz` file that a browser has unpacked.
        raw = os.fdopen(os.open(path, os.O_RDONLY), "rb")
    except OSError as error:
        raise InputError("formats.unreadable", file=path.name, reason=error.strerror) from error
    try:
        with raw, xopen(raw, "rb", threads=0) as content:
            yield content
    except _DAMAGE as error:
        # An error with a number is the system's, such as a full disk under the caller.
        if isinstance(error, OSError) and error.errno:
            raise
        raise InputError("formats.damaged", file=path.name, size=path.stat().st_size) from error


def read_head(path: Path) -> bytes:
    """As much of the decompressed content as a `Head` looks at."""
    with open_bytes(path) as content:
        return content.read(HEAD)


def encoding_of(content: bytes) -> str:
    import chardet

    found = islice(_WORD.finditer(content), _MOST_WORDS)
    words = b"\n".join(content[max(word.start() - 1, 0) : word.end()] for word in found)
    return chardet.detect(words, include_encodings=_ENCODINGS, compat_names=False)["encoding"] or "utf-8"


def decode_head(head: bytes) -> tuple[str, str]:
    """A head's text and encoding."""
    encoding = encoding_of(head)
    return head.decode(encoding, errors="replace"), encoding


def is_binary(text: str) -> bool:
    return "\0" in text or len(_CONTROLS.findall(text)) > len(text) / 50


def is_web_page(text: str) -> bool:
    return bool(_WEB_PAGE.match(text))


def require_text(path: Path, head: bytes, text: str) -> None:
    if is_web_page(text):
        title = re.search(r"<title>([^<]{1,80})", text, re.IGNORECASE)
        raise InputError("formats.web_page", file=path.name, start=excerpt(title[1] if title else text))
    if head.startswith((b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")) or (head[:2] == b"PK" and b"[Content_Types]" in head):
        raise InputError("formats.office_file", file=path.name)
    if head.startswith((b"PK\x03\x04", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")) or head[257:262] == b"ustar":
        raise InputError("formats.packed", file=path.name)
    if is_binary(text):
        raise InputError("formats.binary", file=path.name, start=head[:8].hex(" "))


def excerpt(text: str) -> str:
    """The start of some text on one line, as evidence in a message."""
    return "".join(character for character in " ".join(text[:400].split()) if character.isprintable())[:80]


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """The text, with every kind of line end as a line feed."""
    head = read_head(path)
    text, encoding = decode_head(head)
    require_text(path, head, text)
    with open_bytes(path) as content, io.TextIOWrapper(content, encoding=encoding, errors="replace") as stream:
        yield stream


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a text file, without their ends."""
    with open_text(path) as text:
        while line := text.readline(MAX_LINE):
            if len(line) == MAX_LINE:
                raise InputError("formats.long_line", file=path.name, limit=MAX_LINE)
            # Files that were joined end to end keep their byte-order marks.
            yield line.rstrip("\n").lstrip("\ufeff")


def well_formed(text: str) -> str:
    """With the replacement character for each half of a surrogate pair that stands alone."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
