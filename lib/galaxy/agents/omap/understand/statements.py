"""Finds the statement that a message wants checked: "The text says X. Is that right?" asks whether X."""

import re
from functools import cache

from galaxy.agents.omap.understand.cues import load
from galaxy.agents.omap.understand.parser import parse_intent_from_query

_LONGEST = 400
_QUOTED = re.compile(r'["“「]([^"“”「」]{6,})["”」]')
# "16 are on Chr1 and 17 on Chr5" is two statements.
_NEXT_COUNT = re.compile(r"(?:,? and|,) (?=\d+ (?:on|in|are|have)\b)|[，,](?=\d+ ?个)")
_SENTENCE_END = re.compile(r"[。？！；]|[.?!;](?= |$)|，(?=为什么|那|实际|到底|具体)")


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(load("statements.yml")[name]), re.IGNORECASE)


def unframed(message: str) -> str | None:
    """The question of "a reviewer asks why …, how should I reply?". What is left is never an order."""
    asked = _pattern("frame").sub("", message).strip(" ,，") if len(message) <= _LONGEST else message
    return asked if asked != message and parse_intent_from_query(asked).action in ("question", "results") else None


def without_its_use(message: str) -> str | None:
    """ "Give me its CDS to design primers" asks for no primers."""
    found = _pattern("wish_for_sequences").match(message) if len(message) <= _LONGEST else None
    return found["wish"] if found else None


def as_a_question(message: str) -> str | None:
    """None unless it says whose words they are, or that they are to be checked, and also asks something."""
    if len(message) > _LONGEST:
        return None
    source = _pattern("source").match(text := message.strip())
    text = text[source.end() :] if source else text
    check = _pattern("check").search(text)
    text = text[: check.start()] if check else text
    if quoted := _QUOTED.match(text.lstrip(" :：,，")):
        statement, rest = quoted[1], quoted.string[quoted.end() :]
    else:
        statement, rest = [*_SENTENCE_END.split(text, maxsplit=1), ""][:2]
    statement, rest = statement.strip(' :：,，.。"“”'), rest.strip(" ,，.。")
    is_wanted = (check and (source or quoted or check["plain"] is None)) or (source and source["own"] is not None)
    is_wanted = is_wanted or (source and _pattern("asking").search(rest))
    if not (statement and is_wanted) or _pattern("no_statement").search(statement):
        return None
    form = "{}，对吗？" if re.search("[一-鿿]", statement) else "Is it true that {}? "
    return "".join([*map(form.format, _NEXT_COUNT.split(statement)), rest]).strip()
