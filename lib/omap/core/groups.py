"""The names of subfamilies."""

import re

from omap.core.ids import natural_key

UNASSIGNED = "unassigned"
_ROMAN = re.compile(r"^(?=[IVX])(X{0,3})(IX|IV|V?I{0,3})(?![A-Z]|[a-z]{2})")
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


def group_order(group: str) -> tuple[str, str]:
    """Sorts `S2` before `S10`, and `V` before `IX`. A lone `I` stays among the letters, as in bZIP's A to S."""
    return natural_key(_ROMAN.sub(lambda roman: f"I{10 * len(roman[1]) + _UNITS.index(roman[2])}", group))[0], group
