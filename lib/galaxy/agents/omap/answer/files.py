"""Finds the datasets that a message calls by what they hold, and hands them over."""

from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.ledger import Ledger
from galaxy.agents.omap.history.studies import Held, likeliest_studies
from galaxy.agents.omap.plan.sources import Inventory
from galaxy.agents.omap.understand.cues import Kind
from galaxy.agents.omap.understand.files import FileWish, file_wish
from galaxy.agents.omap.understand.mentions import mentions_in
from galaxy.agents.omap.understand.pages import plain
from galaxy.agents.omap.understand.spelling import normalised, respelt
from galaxy.agents.omap.views import AnswerMetadata
from omap.core.errors import InputError
from omap.io.markdown import escape

_MOST_SHOWN = 12


def files_meant(turn: Turn) -> tuple[FileWish, list[Entry]] | None:
    """None unless the message is such a wish, and the history has the files."""
    text = respelt(plain(turn.query))
    names = [
        one.text
        for one in mentions_in(normalised(turn.query) if text else "")
        if one.kind in (Kind.FAMILY, Kind.SPECIES)
    ]
    wish = None if turn.context.request or turn.intent.datasets or turn.intent.remarks else file_wish(text, names)
    # The report is opened with its summary, by the handler of results.
    if not wish or (not wish.format and (turn.intent.action, turn.intent.stages) == ("results", ["report"])):
        return None
    try:
        history = OwnedHistory(turn.deps)
    except InputError:
        return None
    ledger = Ledger(history)
    if wish.upload:
        entries = Inventory(history, ledger).of_kind(wish.upload)
        return (wish, list(entries)) if entries else None
    family = (turn.intent.family or "").lower()
    studies = [one for one in likeliest_studies(ledger, turn) if family in ("", one.family.lower())]
    entries = next((own for held in studies if (own := _outputs(held, wish))), [])
    if wish.is_opened:
        entries = [entry for entry in entries if entry.name.endswith(".tsv")] or entries
    return (wish, entries) if entries else None


def handed_over(turn: Turn, wish: FileWish, entries: list[Entry]) -> Reply:
    history, deps = OwnedHistory(turn.deps), turn.deps
    fitting = [entry for entry in entries if entry.name.endswith(f".{wish.format}")]
    note = [deps.text("assistant.no_such_format", format=wish.format.upper())] if wish.format and not fitting else []
    links = [
        f"- [{escape(entry.name)}](/datasets/{history.encode(entry.id)}/preview)"
        f" ({deps.text('assistant.source_link', number=entry.number)})"
        for entry in fitting or entries
    ]
    shown = [history.view(entry) for entry in (fitting or entries)[:_MOST_SHOWN]]
    text = "\n\n".join([*note, deps.text("assistant.files"), "\n".join(links)])
    return Reply(text, AnswerMetadata(action="list", datasets=shown))


def _outputs(held: Held, wish: FileWish) -> list[Entry]:
    """Of a whole study: the report's files, and each stage's main ones."""
    stage, stem = wish.output or ("", "")
    records = [record for name, record in reversed(held.results.items()) if stage in ("", name)]
    return [
        entry
        for record in records
        for output in record.stage.outputs
        if (entry := record.outputs.get(output.name)) and entry.size
        if (
            stem in (output.name, output.name.partition(".")[0])
            if stem
            else output.main or record.stage.name == "report" or output.name.endswith(f".{wish.format}")
        )
    ]
