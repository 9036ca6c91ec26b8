"""Says what a dataset holds that is no genetic report: from its manifest if a stage made it, and from its head."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from statistics import median

from galaxy.util import nice_size

from galaxy.agents.omap.answer.results import account
from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.contents import NOT_TEXT, describe
from galaxy.agents.omap.history.ledger import Ledger
from omap.core.messages import Message, say, some
from omap.io.head import Head
from omap.io.markdown import bullets, escape
from omap.io.passages import document_passages
from omap.io.tables import split_rows
from omap.io.text import HEAD, decode_head, excerpt, is_web_page, read_head
from omap.stages import kind_title

_MOST_COLUMNS, _MOST_ROWS = 12, 40
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


def _output_titles(entry: Entry, ledger: Ledger) -> list[Message]:
    if not (record := ledger.records.get(entry.job_id or 0)):
        return []
    return [record.stage.output_title(one) for one in record.stage.all_outputs if record.outputs.get(one.name) == entry]


def title_of(entry: Entry, kind: str, ledger: Ledger) -> Message:
    """A table that a stage wrote is not the input that it resembles."""
    titles = _output_titles(entry, ledger)
    return titles[0] if titles and entry.name.endswith(".tsv") else kind_title(kind)


def description_of(history: OwnedHistory, entry: Entry, ledger: Ledger) -> str:
    """Markdown."""
    deps, content, path = history.deps, describe(history, entry), history.path(entry)
    kind, record = content.kind, ledger.records.get(entry.job_id or 0)
    what = {"number": entry.number, "name": entry.name, "size": nice_size(entry.size)}
    opening = [say("assistant.dataset_is", kind=title_of(entry, kind, ledger), **what)]
    opening += [say("interpretation.species", species=content.species.title)] if content.species else []
    if record:
        titles = _output_titles(entry, ledger)
        opening += [say("interpretation.made_by", stage=record.stage.title, title=title) for title in titles]
    elif kind in ("text", "document"):
        opening.append(say("interpretation.no_report"))
    facts: list[Message] = []
    if kind == "document":
        start = " ".join(passage.text for passage in islice(document_passages(path), 3))
        facts = [say("interpretation.starts", start=excerpt(start))]
    elif kind not in ("binary", "workbook"):
        head = read_head(path)
        text = decode_head(head)[0].replace("\r\n", "\n").replace("\r", "\n")
        is_whole = len(head) < HEAD
        facts = list(_facts(kind, text if is_whole else text.rpartition("\n")[0], is_whole=is_whole))
        opening += [say(f"interpretation.{'whole' if is_whole else 'head'}")] if facts else []
    manifest = ledger.manifest(record) if record else None
    blocks = [
        escape(" ".join(sentence.text(deps.language) for sentence in opening)),
        bullets(fact.text(deps.language) for fact in facts),
        account(deps, [(record, manifest)]) if record and manifest else "",
    ]
    return "\n\n".join(filter(None, blocks))


def column_names(history: OwnedHistory, entry: Entry) -> list[str]:
    """Empty unless it is a table with a header."""
    if describe(history, entry).kind in (*NOT_TEXT, "annotation"):
        return []
    rows = split_rows(decode_head(read_head(history.path(entry)))[0].splitlines()[:_MOST_ROWS], strict=False)
    return [name[:60] for name in rows[0]] if rows and rows[0][1:] and _has_titles(rows) else []


def _facts(kind: str, text: str, *, is_whole: bool) -> Iterator[Message]:
    lines = text.splitlines()
    if kind in ("genome", "proteins", "cds", "alignment"):
        records = [record.partition("\n") for record in re.split(r"(?m)^>", text)[1:]]
        names = ["".join(title.split()[:1]) for title, _, _ in records]
        lengths = [len("".join(body.split()).rstrip("*")) for _, _, body in records[: None if is_whole else -1]]
        if lengths:
            sizes = {"shortest": min(lengths), "longest": max(lengths), "median": median(lengths)}
            yield say("interpretation.sequences", count=len(lengths), names=some(names, 3), **sizes)
        elif names:
            yield say("interpretation.starts", start=excerpt(lines[0]))
    elif kind == "annotation":
        types = Counter(cells[2] for line in lines if len(cells := line.split("\t")) == 9)
        listed = [f"{name[:30]} {count:,}" for name, count in types.most_common(8)]
        yield (
            say("interpretation.features", features=listed) if listed else say("interpretation.lines", count=len(lines))
        )
    elif kind == "hmm":
        yield say("interpretation.profiles", names=some(re.findall(r"(?m)^NAME +(\S+)", text)))
    elif kind == "tree":
        leaves = re.findall(r"[(,]\s*([^(),:;\s]+)", text)
        yield say("interpretation.leaves", count=len(leaves), names=some(leaves, 3))
    elif not is_web_page(text) and not text.lstrip().startswith(("{", "[")):
        rows = split_rows(lines, strict=False) if kind == "text" or Head(text.encode()).rows else []
        if len(rows) > 1 and (kind != "text" or sum(len(row) == len(rows[0]) > 1 for row in rows) > 0.8 * len(rows)):
            yield from _columns(rows)
        else:
            yield from (
                say("interpretation.lines", count=len(lines)),
                say("interpretation.starts", start=excerpt(text)),
            )


def _has_titles(rows: list[list[str]]) -> bool:
    """A title has no digits where the cells below it have."""
    return not any(map(_NUMBER.fullmatch, rows[0])) and not re.search(r"\d{3}", rows[0][0])


def _columns(rows: list[list[str]]) -> Iterator[Message]:
    titles, data = (rows[0], rows[1:]) if _has_titles(rows) else ([f"#{n + 1}" for n in range(len(rows[0]))], rows)
    yield say("interpretation.table", rows=len(data), columns=len(titles))
    for place, title in enumerate(titles[:_MOST_COLUMNS]):
        cells = [row[place] for row in data if place < len(row) and row[place] not in ("", "NA")]
        if cells and all(map(_NUMBER.fullmatch, cells)):
            numbers = [float(cell) for cell in cells]
            sizes = {"low": min(numbers), "high": max(numbers), "median": median(numbers)}
            yield say("interpretation.range", column=title[:40], **sizes)
        elif cells:
            values = [value for value, _ in Counter(cells).most_common()]
            yield say("interpretation.values", column=title[:40], count=len(values), values=some(values, 3))
