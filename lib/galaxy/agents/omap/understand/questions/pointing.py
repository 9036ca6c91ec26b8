"""Writes out the gene, or the value, that a follow-up only points at."""

import re
from collections.abc import Sequence

from galaxy.agents.omap.understand.questions.schema import relation_of
from galaxy.agents.omap.understand.questions.sentence import LINKS, categories
from galaxy.agents.omap.understand.questions.settling import Question
from galaxy.agents.omap.understand.questions.vocabulary import Vocabulary
from galaxy.agents.omap.understand.tokens import number

_NTH = re.compile(
    r"(?i)(?:第([一二三四五\d])|(最后)那?一?)个(?:基因|蛋白)?(?!内含子|外显子|motif|基序|结构域|位点|元件)"
    r"|\bthe (first|second|third|fourth|fifth|last) (?:one|gene|protein)\b(?! on| of chr)"
)
_SO_MANY = re.compile(r"(?i)(?<=\bof )the (three|four|five)\b(?! \w+est| most| least)|这([三四五])个(?=[里中])")


def with_rows(text: str, vocabulary: Vocabulary, before: Question | None) -> str:
    """In "where is the first one expressed?", it is the gene in that row of the last answer."""
    if before and re.match("那?(?:一个[都也])?没有的呢", text):
        if not before.frame.is_cut:
            return "其余的呢"
        # After the gene with the most ABREs, those are not all the others.
        had = [word.text for word in vocabulary.read(before.thread[-1])[1] if word.has("value", "weak_value")]
        return f"哪些基因没有{had[0]}" if len(had) == 1 and not before.frame.tests else "一个都没有的呢"
    found = _NTH.search(text)
    if not (found and before and before.inquiries):
        return text
    inquiry, rest = before.inquiries[-1], vocabulary.read(_NTH.sub(" ", text))[1]
    is_asked = any(word.has("noun", "column", "value", "file", "place", "card", "why", "class") for word in rest)
    if not is_asked or inquiry.query.aggregates or relation_of(inquiry.query.table).genes != ["gene_id"]:
        return text
    genes = list(dict.fromkeys(row[-1] for row in inquiry.rows(vocabulary.study, also=["gene_id"])))
    said = found[found.lastindex or 0].lower()
    place = len(genes) if said in ("最后", "last") else int(number(said))
    if not (genes[1:] and 0 < place <= len(genes) and genes[place - 1] in vocabulary.members):
        return text
    return f"{text[: found.start()]} {vocabulary.members[genes[place - 1]]} {text[found.end() :]}"


def with_those_named(text: str, vocabulary: Vocabulary, thread: Sequence[str]) -> str:
    """ "The former", "the shorter one" and "the three" are among the genes that were last named."""
    said = [[word.one("gene") for word in vocabulary.read(one)[1] if word.has("gene")] for one in thread]
    names = [vocabulary.members.get(gene, gene) for gene in dict.fromkeys(gene for own in said for gene in own)]
    if not (names[1:] and any(said[-2:])) or any(word.has("gene") for word in vocabulary.read(text)[1]):
        return text
    one, other = names[-2:]
    text = re.sub(r"(?i)\bthe former\b|前者", f" {one} ", re.sub(r"(?i)\bthe latter\b|后者", f" {other} ", text))
    if len(names) == 2:
        text = re.sub(
            r"(?i)\bthe (long|short|heavi|light|larg|small|bigg|high|low)er one\b",
            rf"the \1est one of {one} and {other}",
            text,
        )
        text = re.sub("(?:更|比?较)([长短重轻高低大小])的那个", rf"{one}、{other}中最\1的那个", text)
    if (found := _SO_MANY.search(text)) and len(names) == number(found[found.lastindex or 0].lower()):
        text = f"{text[: found.start()]} {'、'.join(names)} {text[found.end() :]}"
    return text


def with_names(text: str, vocabulary: Vocabulary, thread: Sequence[str]) -> str:
    """In 11 呢, the number is of what the question before had numbered: a gene, a chromosome or a motif."""
    text, words = vocabulary.read(text)
    labels = [word for word in words if word.has("number") or re.fullmatch("[A-Z]", word.text)]
    others = [word for word in words if word not in labels]
    if not thread or not all(word.has("ellipsis", "filler", *LINKS) and not word.has("compare") for word in others):
        return text
    earlier = vocabulary.read(thread[-1])[1]
    kinds = [
        f"{word.text} " for word in earlier if categories(word) and not word.has("filler") and word.text[-1] != "s"
    ]
    starts = [vocabulary.family] if any(word.has("gene") for word in earlier) else kinds
    for word in labels[::-1] if len(starts) == 1 else ():
        text = f"{text[: word.start]} {starts[0]}{word.one('number') or word.text} {text[word.end :]}"
    return text
