"""Cuts a user's paper or notes into excerpts that are short enough to quote.

Run as a program, it prints those of a PDF or Word file. The web server reads such files only in that way, since a
process can be held to a limit of time and memory, and a thread cannot.
"""

import re
import resource
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from omap.core.errors import ResourceError
from omap.core.messages import Message, say
from omap.core.programs import PYTHON, run_program
from omap.io.passages import document_passages
from omap.io.text import HEAD, decode_head, is_web_page, read_head

_MOST_CHARACTERS = 120_000
_LONGEST_EXCERPT = 600
_SHORTEST_EXCERPT = 40
_MOST_LINES = 20
# A busy machine may need far longer by the clock.
_CPU_SECONDS, _SECONDS, _MEMORY = 60, 600, 2**31
_SENTENCE = re.compile(rf".{{1,{_LONGEST_EXCERPT}}}?(?:[。！？；]|[.!?](?= [A-Z(])|$)|.{{1,{_LONGEST_EXCERPT}}}")
# A list of references has every word of the field, and answers nothing.
_REFERENCES = re.compile(
    r"^\W*(?:\d+\W+)?(?:references|literature cited|参\s*考\s*文\s*献)\W*$", re.IGNORECASE | re.MULTILINE
)
_ITEM = re.compile(r"\s*(?:#|[-*•]\s|\d+[.、)]\s)")


class Excerpt(NamedTuple):
    text: str
    # Its page, paragraph or line.
    place: Message


class Excerpts(BaseModel):
    # Empty if the file gives no text.
    items: list[Excerpt] = []
    # Whether the file goes on past what is read of it.
    is_cut: bool = False


def is_prose(head: bytes) -> bool:
    """Whether a text file is notes, rather than a table, a log or a program's output."""
    text = decode_head(head)[0][:8000]
    lines = [line for line in text.splitlines() if line.strip()]
    if not lines or is_web_page(text) or re.match(r'\s*(?:\{\s*"|\[\s*[{\["\d])', text):
        return False
    is_table = sum(line.count("\t") >= 2 for line in lines) > len(lines) / 2
    return not is_table and sum(character.isalpha() for line in lines for character in line) > 0.4 * sum(
        map(len, lines)
    )


def excerpts_of_text(path: Path) -> Excerpts:
    head = read_head(path)
    excerpts = _cut(_paragraphs(decode_head(head)[0]))
    excerpts.is_cut |= len(head) == HEAD
    return excerpts


def excerpts_of_document(path: Path) -> Excerpts:
    """Of a PDF or Word file, read by another process."""
    try:
        return Excerpts.model_validate_json(run_program(PYTHON, "-m", __name__, path, seconds=_SECONDS))
    except ResourceError:
        return Excerpts()


def sentences_of(text: str) -> list[str]:
    return _SENTENCE.findall(text)


def _paragraphs(text: str) -> Iterator[Excerpt]:
    lines: list[str] = []
    first = 1
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if lines and _is_new_paragraph(line, lines):
            yield Excerpt("\n".join(lines), say("knowledge.answer.line", number=first))
            lines = []
        if line.strip():
            first = first if lines else number
            # Chinese lines are joined with nothing between them, but a heading is no part of a sentence.
            lines.append(line.strip() + " " * line.startswith("#"))
    yield Excerpt("\n".join(lines), say("knowledge.answer.line", number=first))


def _is_new_paragraph(line: str, before: list[str]) -> bool:
    # A heading goes with what follows it.
    if len(before) == 1 and before[0].startswith("#"):
        return line.startswith("#")
    is_whole = before[-1].rstrip().endswith((".", "。")) and sum(map(len, before)) > _SHORTEST_EXCERPT
    return not line.strip() or bool(_ITEM.match(line)) or is_whole or len(before) >= _MOST_LINES


def _cut(blocks: Iterable[Excerpt]) -> Excerpts:
    found, room = Excerpts(), _MOST_CHARACTERS
    for block in blocks:
        references = _REFERENCES.search(block.text) if len(found.items) > 10 else None
        text = block.text[: references.start()] if references else block.text
        for piece in _pieces(_unwrapped(text[:room])):
            last = found.items[-1] if found.items else None
            # A title alone is no answer, but tells what the next lines are about.
            if last and len(last.text) < _SHORTEST_EXCERPT and not last.text.endswith((".", "。")):
                found.items[-1] = last._replace(text=f"{last.text} {piece}")
            else:
                found.items.append(block._replace(text=piece))
        room -= len(text)
        found.is_cut = room < 0
        if references or found.is_cut:
            break
    return found


def _unwrapped(text: str) -> str:
    text = re.sub(r"(?<=[a-z])-\n(?=[a-z])|(?<=[一-鿿，。])\n(?=[一-鿿])", "", text)
    return " ".join(text.split())


def _pieces(text: str) -> Iterator[str]:
    """Whole sentences, as many as fit."""
    piece = ""
    for sentence in sentences_of(text):
        # A Chinese character says about as much as three letters.
        if piece and len((piece + sentence).encode()) > _LONGEST_EXCERPT:
            yield piece.strip()
            piece = ""
        piece += sentence
    if piece:
        yield piece.strip()


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS, _CPU_SECONDS))
    blocks = (Excerpt(passage.text, passage.place) for passage in document_passages(Path(sys.argv[1])))
    sys.stdout.buffer.write(_cut(blocks).model_dump_json().encode())
