"""A list of genes is one thing, though its commas and line ends are those that part clauses."""

import re

from galaxy.agents.omap.understand.cues import Kind, cue, expand, says

_BULLET = r"(?:[-*•·] ?|\d{1,4}[.)、] ?)"
_GAP = rf"[ ,;、\n]*(?:\n ?{_BULLET}|(?:and|plus|&|以及|还有|和|与|及|跟) ?)?"
_LIST = re.compile(rf"{Kind.GENE}(?:{_GAP}{Kind.GENE})*")
_CLAUSE_END = re.compile(r"[,;.!?\n]")
_INTRODUCTION = re.compile(rf"(?:[ :]*\n[ \n]*{_BULLET}?| ?: ?)$")
_LABELLED = re.compile(r"(?<![A-Za-z0-9])([A-Za-z]*[A-Z][A-Za-z]*)(\d{1,3}[A-Z]?)(?![A-Za-z0-9])")
_MOST_NAMED = 4
_NUMBERED = re.compile(
    r"(?<![A-Za-z0-9])([A-Za-z]*[A-Z][A-Za-z-]*[A-Za-z])\d{1,3}[A-Za-z]?"
    r"(?:(?: ?[,、/和与及跟&] ?|,? and | )\d{1,3}[A-Z]?"
    r"(?![A-Za-z0-9]|\.\d| ?(?:[个条号次行种对%]|bp|kb|aa|pt|mm|cm|dpi|motif)))+"
)


def with_names_completed(text: str) -> str:
    """WRKY63, 64 and 66 are three genes, and an arrow moves a gene."""
    text = re.sub(r"^([A-Za-z][\w.]*\d\w?) ?(?:-+>|→|=>) ?(?=[IVX])", r"move \1 to ", text)
    text = _NUMBERED.sub(lambda found: re.sub(r"(?<![A-Za-z0-9-])(?=\d)", found[1], found[0]), text)
    # A gene that has been named is then called by its number: 删掉 13B.
    for stem, label in dict.fromkeys(_LABELLED.findall(text)[:_MOST_NAMED]):
        bare = rf"((?i:{{drop}}|{{add}}) ?){label}(?=$|[ ,.;!吧])(?!\.\d| [a-z])"
        text = re.sub(expand(bare), rf"\g<1>{stem}{label}", text)
    return text


def with_lists_joined(skeleton: str) -> str:
    """With 、 between the genes of each list that a correction is about, and with its verb in the same clause."""
    edit = re.compile(expand("{drop}|{add}|{assign_verb}"))
    pieces, position = [], 0
    for found in _LIST.finditer(skeleton):
        before, genes = skeleton[position : found.start()], found[0]
        position = found.end()
        head, tail = _CLAUSE_END.split(_INTRODUCTION.sub(" ", before))[-1], _CLAUSE_END.split(skeleton[position:])[0]
        follows_verb = bool(edit.search(head))
        if follows_verb:
            before = _INTRODUCTION.sub(" ", before)
        if follows_verb or edit.search(tail):
            # In 去掉 A，B 是对的 and 去掉 A，B 加回来, the last part begins a clause of its own.
            cut = [mark.start() for mark in _CLAUSE_END.finditer(genes)]
            end = cut[-1] if cut and follows_verb and _is_predicate(tail) else len(genes)
            genes = "、".join(Kind.GENE * genes[:end].count(Kind.GENE)) + genes[end:]
        pieces += [before, genes]
    return "".join([*pieces, skeleton[position:]])


def _is_predicate(tail: str) -> bool:
    own = cue("clause_start").split(tail)[0]
    if Kind.GENE not in own and says(own, "drop", "add", "negation", "question", "comment", "past"):
        return True
    return bool(re.match(r" ?(?:is|are|looks?|seems?|stays?|should|must|can|has|have)\b", own)) or says(
        own, "of_the_last"
    )
