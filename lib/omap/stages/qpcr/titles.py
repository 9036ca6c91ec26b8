"""What the titles and cells of a table of Ct values mean, and how such a file is recognised."""

import re
from collections.abc import Sequence
from itertools import pairwise
from unicodedata import normalize

from omap.io.head import Fit, Head
from omap.io.tables import is_number

_CT = r"(?:ct|cq|cp|crt)(?:值|values?)?"
_MEAN = r"(?:mean|average|avg|平均值?|均值)"
_REPLICATE = r"(?:rep(?:licate|eat)?s?|重复)"
_BIOLOGICAL, _TECHNICAL = r"(?:bio(?:l|logical)?|生物学?)", r"(?:tech(?:nical)?|技术)"
# The first that fits a title, without its spaces and punctuation, is its role.
_ROLES = {
    "ct": rf"(?:target(?:gene)?|goi|目[的标]基因|raw)?{_CT}(?:target|goi|目[的标]基因|{_REPLICATE}?\d{{0,2}})",
    "reference_ct": rf"(?:{_CT})?(?:ref(?:erence)?|housekeeping|内参)(?:gene|基因)?{_CT}\d?|"
    rf"{_CT}(?:ref(?:erence)?|内参)\d?",
    "mean_ct": rf"{_CT}{_MEAN}|{_MEAN}{_CT}",
    "derived": rf"2?(?:δ|d|delta|△|∆)+{_CT}.*|(?:{_CT})?(?:{_MEAN}|sd|se|sem|stdd?ev|标准[差误]).{{0,4}}|"
    r"rq|rqm(?:in|ax)|"
    r"fold(?:change)?|(?:relative)?expression|相对表达量|pvalue|tm\d?|no|序号|notes?|comments?|备注|date|日期",
    "gene": r"(?:target|gene|detector|assay|primer)s?(?:name|id|gene)?|(?:目[的标]|靶)?基因(?:名称?)?|引物|靶标",
    "sample": r"(?:sample|cdna)s?(?:name|id)?|name|样[本品](?:名称?|编号)?",
    "biological": rf"{_BIOLOGICAL}{_REPLICATE}(?:id|no)?|plant|individual",
    "technical": rf"{_TECHNICAL}{_REPLICATE}(?:id|no)?|复孔",
    "replicate": rf"{_REPLICATE}(?:id|no|number|编号)?",
    "repeat": rf"(?:{_BIOLOGICAL}|{_TECHNICAL})?(?:{_REPLICATE}|r|复孔|well)\d\d?",
    "time": r"(?:time(?:point)?|(?:处理)?时间点?)(?:h|hours?|d|days?|min)?|hours?|days?|hpi|dpi",
    "group": r"(?:biological|bio|sample)?(?:group|set)(?:name)?|condition|treatment|"
    r"tissue|organ|genotype|line|cultivar|"
    r"variety|stage|stress|dose|分?组|组[别名织]|处理组?|条件|品种|株系|基因型|时期",
    "well": r"well(?:position|id)?|pos(?:ition)?|孔位?|孔号",
    "task": r"task|content|(?:sample|well)?type|类型",
    "omit": r"omit(?:ted)?|excluded?",
    "include": r"included?",
    "quantity": r"quantity|startingquantity(?:sq)?|sq|standard",
    "efficiency": r"(?:amplification|pcr|primer)?efficiency|扩增效率",
    "plate": r"plate(?:id|name)?|板号",
}
_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}
_HOUSEKEEPING = re.compile(
    r"(?:[a-z]{2,3}|β|beta)?(?:act(?:in|b)?|ubq|ubi(?:quitin)?|ubc|gapdh|gapc|"
    r"e?ef1(?:a|α|alpha)?|tub(?:ulin|b)?|tua|18sr?(?:rna)?|"
    r"tip41)\d{0,2}|u6|(?:ref(?:erence)?|housekeeping|内参)(?:gene|基因)?\d?"
)
_NO_CT = re.compile(
    r"|undet(?:ermined|ected)?|no ?c[tq]|n/?a|#n/a|nan|n\.?d\.?|not detected|no amp\w*|neg(?:ative)?|"
    r"null|none|[-–—/.]+|>=? ?\d+(?:\.\d*)?|未检[出测]到?|无|未扩增",
    re.IGNORECASE,
)
_WELL = re.compile(r"([A-P])0?(\d\d?)", re.IGNORECASE)


def squeezed(title: str) -> str:
    # Applied Biosystems writes Cт with a Cyrillic letter.
    return re.sub(r"[^\w△∆]|_", "", normalize("NFKC", title).casefold().replace("т", "t"))


def role_of(title: str) -> str:
    text = squeezed(title)
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(text)), "")


def is_housekeeping(gene: str) -> bool:
    return bool(_HOUSEKEEPING.fullmatch(squeezed(gene)))


def says_no_ct(cell: str) -> bool:
    return bool(_NO_CT.fullmatch(cell))


def without_ct(title: str) -> str:
    """`Actin` for `Actin Ct` and `Ct (Actin)`."""
    bare = re.sub(r"^(?:ct|cq)(?:值)?[ _(（.-]+|[ _(（.-]+(?:ct|cq)(?:值| values?)? ?\d?[)）]?$", "", title, flags=re.I)
    return bare.strip(" ()（）") if bare and bare != title else title


def well_of(cell: str) -> str:
    """`A1` for `a01`. Empty if it is no position."""
    found = _WELL.fullmatch(cell)
    return f"{found[1].upper()}{found[2]}" if found else ""


def heads_ct(row: Sequence[str]) -> bool:
    """Whether it is a header that names a column of Ct values."""
    roles = {role_of(cell) for cell in row if len(cell) < 40}
    return bool(roles & {"ct", "mean_ct"} and roles & {"gene", "sample", "group", "well"})


def heads_grid(row: Sequence[str]) -> bool:
    numbers = [cell for cell in row[1:] if cell]
    return len(numbers) > 2 and numbers in ([str(first + n) for n in range(len(numbers))] for first in (1, 2))


def looks_like_ct(head: Head) -> Fit:
    """By an instrument's banner, a title such as Cq, or a housekeeping gene among numbers that may be cycles."""
    if head.sequences:
        return Fit.NONE
    if head.signed(r"^\W{0,3}(?:Block Type|Instrument Type)\b") or any(map(heads_ct, head.rows[:80])):
        return Fit.SIGNATURE
    numbers = [float(cell.replace(",", ".")) for row in head.rows[1:] for cell in row[1:] if is_number(cell)]
    cycles = [number for number in numbers if 10 <= number <= 45]
    if not cycles or sum(number == int(number) for number in cycles) > len(cycles) / 2:
        return Fit.NONE
    across = any(is_housekeeping(without_ct(cell)) for row in head.rows[:3] for cell in row[1:])
    down = len(head.rows) < 40 and len(cycles) == len(numbers) and any(is_housekeeping(row[0]) for row in head.rows)
    return Fit.SIGNATURE if down or (across and len(cycles) >= len(numbers) / 2) else Fit.NONE


def looks_like_plate_plan(head: Head) -> Fit:
    rows = head.rows[:80]
    if any(map(heads_ct, rows)):
        return Fit.NONE
    listed = any({"well", "gene"} <= set(map(role_of, row)) for row in rows[:5])
    drawn = any(heads_grid(row) and below[0] in ("A", "B") for row, below in pairwise(rows))
    return Fit.SIGNATURE if listed or drawn else Fit.NONE
