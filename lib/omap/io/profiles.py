"""Profile HMMs and alignments, as users bring them."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from pyhmmer.plan7 import HMM

from omap.algorithms.profiles import parse_profile
from omap.core.errors import InputError
from omap.io.fasta import read_fasta
from omap.io.text import excerpt, read_lines

# All of Pfam has about 30,000 profiles, and its longest has 2,400 columns.
MAX_PROFILES = 100_000
MAX_COLUMNS = 10_000
MAX_ALIGNMENT_LETTERS = 50_000_000
_TITLE_LINES = 20
_HEADER_LINES = 30


class StoredProfile(NamedTuple):
    """Parsed only on demand, since a search takes few of a library's profiles."""

    name: str
    # Without its version.
    accession: str
    text: str
    file: str

    def parse(self) -> HMM:
        is_calibrated = "\nSTATS " in self.text or self.text.startswith("HMMER2")
        if not (is_calibrated and "\nALPH " in self.text):
            raise InputError("identify.damaged_profile", file=self.file, name=self.name)
        try:
            profile = parse_profile(self.text)
        except (ValueError, EOFError, RuntimeError, StopIteration) as error:
            raise InputError("identify.damaged_profile", file=self.file, name=self.name) from error
        if not profile.alphabet.is_amino():
            raise InputError("identify.nucleotide_profile", file=self.file, name=self.name)
        return profile


def read_profiles(path: Path) -> Iterator[StoredProfile]:
    """The profiles of a file in HMMER's text format."""
    lines: list[str] = []
    count, stray = 0, list[str]()
    for raw in read_lines(path):
        line = raw.rstrip()
        if not lines and not line.startswith(("HMMER3", "HMMER2")):
            stray += [line] if line else []
            if len(stray) > _TITLE_LINES:
                break
        elif line:
            lines.append(line)
            if count == MAX_PROFILES or len(lines) > 3 * MAX_COLUMNS + 100:
                raise InputError("identify.library_too_large", file=path.name, count=MAX_PROFILES, columns=MAX_COLUMNS)
            if line == "//":
                yield _stored(lines, path)
                lines, count, stray = [], count + 1, []
    if lines or (count and len(stray) > _TITLE_LINES):
        raise InputError("identify.damaged_profile", file=path.name, name=_stored(lines or stray, path).name)
    if not count:
        raise InputError("identify.not_a_profile", file=path.name, start=excerpt(stray[0] if stray else ""))


def _stored(lines: list[str], path: Path) -> StoredProfile:
    # HMMER crashes on a cut-off that stands above the alphabet, which is where people add one.
    header = lines[1:_HEADER_LINES]
    above = next((header[:number] for number, line in enumerate(header) if line.startswith("ALPH")), [])
    header[: len(above) + 1] = sorted(header[: len(above) + 1], key=lambda line: line.startswith(("GA", "TC", "NC")))
    lines = [*lines[:1], *header, *lines[_HEADER_LINES:]]
    fields = {words[0]: words[1] for line in header if len(words := line.split()) > 1}
    accession = fields.get("ACC", "").partition(".")[0]
    return StoredProfile(fields.get("NAME", "?")[:60], accession, "\n".join(lines) + "\n", path.name)


def read_alignment(path: Path) -> list[str]:
    """The rows of a FASTA, Stockholm or Clustal alignment, in upper case and with `-` for every gap."""
    lines, letters = [], 0
    for line in read_lines(path):
        lines.append(line.rstrip())
        letters += len(line) + 1
        if letters > MAX_ALIGNMENT_LETTERS:
            raise InputError("identify.alignment_too_large", file=path.name, letters=MAX_ALIGNMENT_LETTERS)
    first, *rest = [line for line in lines if line] or [""]
    if first.startswith(("# STOCKHOLM", "CLUSTAL", "MUSCLE")):
        rows = _interleaved(rest)
        if not rows or (first.startswith("#") and rest[-1] != "//"):
            raise InputError("identify.damaged_alignment", file=path.name)
    else:
        rows = [record.sequence for record in read_fasta(path)]
    lengths = sorted({len(row) for row in rows})
    if len(lengths) > 1:
        raise InputError("identify.not_aligned", file=path.name, shortest=lengths[0], longest=lengths[-1])
    return ["".join(letter if "A" <= letter <= "Z" else "-" for letter in row.upper()) for row in rows]


def _interleaved(lines: Sequence[str]) -> list[str]:
    """The first alignment of a file. HMMER's own reader refuses Clustal whose blank lines or title were changed."""
    pieces: dict[str, list[str]] = {}
    for line in takewhile(lambda line: line != "//", lines):
        if not line.startswith(("#", " ", "\t")):
            name, *words = line.split()
            pieces.setdefault(name, []).extend(word for word in words if not word.isdigit())
    return ["".join(row) for row in pieces.values()]
