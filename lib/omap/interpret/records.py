"""A VCF record in a drug-response gene, kept after htslib has moved on."""

import re
from dataclasses import dataclass
from typing import Any

from omap.interpret.annotations import Annotations
from omap.interpret.quality import QUALITY_FIELDS, faults_of

# DeepVariant marks its reference calls with a filter.
_PASSING = frozenset({"PASS", "RefCall"})
_PROTEIN = re.compile(
    r"missense|nonsynonymous|nonsense|frameshift|stop_?(?:gain|los)|start_?los|initiator|inframe|protein_altering|"
    r"splice_(?:donor|acceptor)|exon_loss|ablation"
)


@dataclass(frozen=True)
class Call:
    # None for one that is missing.
    alleles: tuple[str | None, ...]
    # Whether nothing marks it as bad.
    is_passed: bool
    phase: str | None
    # Each sample's reference block may have its own length.
    last: int
    copies: int | None

    @property
    def is_sound(self) -> bool:
        return self.is_passed and bool(self.alleles) and None not in self.alleles


@dataclass(frozen=True)
class Record:
    position: int
    ids: list[str]
    ref: str
    alts: tuple[str, ...]
    # The last position of each alternative allele.
    ends: dict[str, int]
    # Of the alleles that are annotated.
    changes_protein: dict[str, bool]
    calls: list[Call]


def record_of(record: Any, annotations: Annotations) -> Record:
    ref, *alts = (allele.upper() for allele in record.alleles)
    ends, changes = dict(zip(alts, _ends(record), strict=True)), {}
    for index, alt in enumerate(alts, 1):
        entry = annotations.effect(record, record.alleles, index)[1]
        if consequence := annotations.consequence(record, entry):
            changes[alt] = bool(_PROTEIN.search(consequence.lower()))
    last = max([record.stop, *ends.values()])
    calls = [_call(record, call, last) for call in record.samples.values()]
    return Record(record.pos, (record.id or "").lower().split(";"), ref, tuple(alts), ends, changes, calls)


def last_position(record: Any) -> int:
    """VCF 4.4 gives a structural variant's length as SVLEN, and 4.5 a reference block's as LEN, with no END."""
    blocks = (_number(call.get("LEN")) or 0 for call in record.samples.values()) if "LEN" in record.format else ()
    return max([record.stop, *_ends(record), *(record.pos + length - 1 for length in blocks)])


def _ends(record: Any) -> list[int]:
    alts, lengths = record.alleles[1:], record.info.get("SVLEN")
    lengths = lengths if isinstance(lengths, tuple) else ()
    lengths = lengths if len(lengths) == len(alts) else (lengths or (None,))[:1] * len(alts)
    return [
        max(record.stop, record.pos + (_number(length) or 0))
        if alt.upper().startswith(("<DEL", "<DUP", "<INV", "<CN"))
        else record.stop
        for alt, length in zip(alts, lengths, strict=True)
    ]


def _number(text: object) -> int | None:
    found = re.fullmatch(r"-?(\d{1,10})(?:\.\d*)?", text) if isinstance(text, str) else None
    return int(found[1]) if found else None


def _call(record: Any, call: Any, last: int) -> Call:
    alleles = tuple(allele and allele.upper() for allele in call.alleles)
    is_passed = set(record.filter) <= _PASSING and not any(
        faults_of(record, call, QUALITY_FIELDS, index or 0) for index in {0, *call.allele_indices}
    )
    phase = str(call.get("PS") or ".") if call.phased else None
    listed = call.get("PSL")
    names = [name for name in listed if name not in (None, ".")] if isinstance(listed, tuple) else []
    if names and len(listed) == len(alleles) == 2:
        # PSL names the chromosome of each allele, in whichever order they are written.
        phase = min(names)
        alleles = alleles if listed[0] == phase else alleles[::-1]
    elif "PSL" in record.format and not call.get("PS"):
        phase = None
    length = _number(call.get("LEN"))
    return Call(alleles, is_passed, phase, record.pos + length - 1 if length else last, _number(call.get("CN")))
