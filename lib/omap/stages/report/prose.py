"""From the stages' sentences, which are worded for a chat, to those of a paper. No number or claim is added."""

import re
from collections.abc import Collection, Sequence

from omap.core.messages import Language, say

# A list of members that was cut short is given in full up to this length.
MOST_NAMED = 12
_COMMAS = {"zh": "、", "en": ", "}


def listed(items: Sequence[str], language: Language) -> str:
    if len(items) < 2:
        return "".join(items)
    text = say("report.and", first=items[:-1], last=items[-1]).text(language)
    return re.sub(r"(?<=[一-鿿]) (?=[一-鿿])", "", text)


def running(sentences: Sequence[str], language: Language) -> str:
    return ("" if language == "zh" else " ").join(filter(None, sentences))


def cited(text: str, labels: Sequence[str], language: Language) -> str:
    """The sentence with its sources in brackets, which it shares with any that it ends in."""
    if not labels:
        return text
    text, sources = text.rstrip(".。"), say("report.semicolon").text(language).join(labels)
    if text.endswith((")", "）")) and len(re.findall("[(（]", text)) == 1:
        return say("report.cited_within", text=text[:-1], labels=sources).text(language)
    return say("report.cited", text=text, labels=sources).text(language)


def whole(text: str, language: Language, members: Sequence[str] = ()) -> str:
    """Without a list that trails off. `members` are those that the sentence is about."""
    comma = _COMMAS[language]
    for shown in range(1, len(members) if len(members) <= MOST_NAMED else 0):
        text = text.replace(comma.join([*members[:shown], "…"]), comma.join(members))
    # After a count and a colon, the names are left to the table.
    text = re.sub(rf"^([^:：;；]*\d[^:：;；]*)(?:: |：)[^:：;；(（]*{comma}…(?=[.。]$)", r"\1", text)
    return text.replace(f"{comma}…", say("report.and_others").text(language))


def conjoined(text: str, language: Language, names: Collection[str]) -> str:
    """With `and` before the last of a list of members, of numbered things such as motifs, or of counts."""
    if language == "zh":
        return text
    items = text.split(", ")
    joined = items[0]
    for before, item, after in zip(items, items[1:], [*items[2:], ""], strict=False):
        is_bare = item in names or (len(item.split()) <= 6 and item.partition(" ")[0] not in names)
        goes_on = is_bare and _are_alike(item, after, names)
        has_its_and = re.match(r"(\S+ ){1,2}and ", item) or after.startswith("and ")
        joined += (" and " if _are_alike(before, item, names) and not goes_on and not has_its_and else ", ") + item
    return joined


def _are_alike(before: str, after: str, names: Collection[str]) -> bool:
    """Whether one text ends with an item of a list, and the other opens with the next."""
    last, first = re.split(r"[ (（]", before)[-1], re.split(r"[ )]|\.(?: |$)", after)[0]
    if last in names and first in names:
        return True
    if (numbered := re.search(r"\b([A-Z][a-z]+) \d+$", before)) and re.match(rf"{numbered[1]} \d+\b", after):
        return True
    # Such as `4 segmental` and `1 tandem.`, which ends its sentence.
    shapes = [re.sub(r"[A-Za-z][\w-]*", "a", re.sub(r"\b\d[\d,.]*(?<![.,])", "9", one)) for one in (before, after)]
    item = shapes[1].removesuffix(".")
    if not ("9" in item and "a" in item and len(item.split()) <= 6 and shapes[0].endswith(item)):
        return False
    # Two clauses may have one shape by chance, as in `Of 84 introns, 32 remain.`
    twin = before.split()[-len(item.split()) :]
    is_parallel = item.endswith(")") or twin[0] == first
    return is_parallel or shapes[0].endswith(f": {item}") or (shapes[0] == item and before[0].isdigit())


def opened(text: str, language: Language) -> str:
    """An English sentence does not open with a small numeral."""
    words = say("report.numerals").en.split()
    if language == "en" and (found := re.match(r"[1-9]\d?(?= )", text)) and int(found[0]) <= len(words):
        return words[int(found[0]) - 1] + text[found.end() :]
    return text
