"""The fields by which callers mark a bad call."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

LEAST_QUALITY = 20
LEAST_DEPTH = 5
_LEAST = dict.fromkeys(("GQ", "RGQ", "GQX"), LEAST_QUALITY) | dict.fromkeys(("DP", "MIN_DP", "AD", "LAD"), LEAST_DEPTH)
QUALITY_FIELDS = ("FT", *_LEAST)

Value = str | tuple[str | None, ...]


def faults_of(record: Any, call: Any, fields: Sequence[str], allele: int, *, has_depth: bool = True) -> list[str]:
    """As `GQ=0`. `allele` is the number of one that was called, and so must have a read."""
    faults = [fault for key in fields if (value := call.get(key)) and (fault := _fault(key, value, allele))]
    if has_depth and (depth := record.info.get("DP")) and depth is not True and (fault := _fault("DP", depth, 0)):
        faults.append(f"INFO/{fault}")
    return faults


@lru_cache(maxsize=2**14)
def _fault(key: str, value: Value, allele: int) -> str:
    texts = [value] if isinstance(value, str) else [each or "." for each in value]
    if key == "FT":
        is_bad = texts[0].upper() not in ("PASS", ".")
    else:
        numbers = [float(text) for text in texts if text.replace(".", "", 1).isdecimal()]
        # VarScan's AD is one number, which counts the reads of the alternative allele alone.
        is_partial = key == "AD" and len(texts) == 1
        is_unread = key == "AD" and 0 < allele < len(texts) and texts[allele] == "0"
        is_bad = is_unread or (bool(numbers) and not is_partial and sum(numbers) < _LEAST[key])
    return f"{key}={','.join(texts)}" if is_bad else ""
