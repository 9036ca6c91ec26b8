"""Which of a VCF's samples a message names."""

import re
from collections.abc import Sequence

_LABEL = r"(?:样本|样品|\bsample)(?:名|号|编号)?[ :：]*"
_DENIAL = r"(?:不是|不要|不看|别看|\bnot|instead of) ?(?:样本|sample)? ?$"
_ALL = re.compile(
    r"(?:所有|全部|每个|各个?)的?(?:样本|样品|人)|全家|\b(?:(?:all|every|each)(?: the)? samples?|everyone)", re.I | re.A
)
# Callers give these names to anyone, and sentences have them anyway.
_ANYONE = {
    "sample",
    "normal",
    "tumor",
    "tumour",
    "person",
    "patient",
    "default",
    "unknown",
    "test",
    "患者",
    "受检者",
    "样本",
}


def samples_named(query: str, samples: Sequence[str], *, elsewhere: bool = False) -> list[str]:
    """`elsewhere` is for a file that the conversation is not about, which only a telling name brings in."""
    lower, found = query.lower(), []
    # The longest first, since 张三 is in 张三丰; and of two that differ only in case, the one that was typed.
    present = (name for name in samples if name.lower() in lower)
    for name in sorted(present, key=lambda name: (-len(name), name not in query)):
        is_plain = name.isdecimal() or len(name) < 2 or (elsewhere and name.lower() in _ANYONE)
        pattern = re.compile(_LABEL * is_plain + _whole(name), re.IGNORECASE | re.ASCII)
        if any(not re.search(_DENIAL, query[: place.start()], re.I | re.A) for place in pattern.finditer(query)):
            found.append(name)
        query = pattern.sub(" ", query)
    return found


def unknown_sample(query: str, samples: Sequence[str]) -> str | None:
    """What is called a sample, and is none of these."""
    name = r"([A-Za-z_-]*\d[\w.-]*(?<!\.)|[A-Z][\w-]*)"
    called = re.search(rf"(?i:{_LABEL}){name}", query, re.ASCII) or re.search(
        r"样[本品][ :：]+([一-鿿]{2,3}?)(?:的|呢|\W|$)", query
    )
    return called[1][:60] if called and called[1] not in samples else None


def asks_for_all(query: str) -> bool:
    return bool(_ALL.search(query))


def without_sample(query: str, name: str) -> str:
    """A sample's name may be a gene's, or hold a word that a question is known by."""
    return re.sub(_whole(name), " ", query, flags=re.IGNORECASE | re.ASCII)


def _whole(name: str) -> str:
    before, after = (r"(?<![\w-])" * name[0].isascii(), r"(?![\w-]|\.\w)" * name[-1].isascii())
    return before + re.escape(name) + after
