"""Half an emoji is valid in JSON, but cannot be written as UTF-8. It becomes the replacement character."""

import json
from contextlib import suppress
from typing import Any

from galaxy.model import ChatExchangeMessage
from sqlalchemy import event
from sqlalchemy.orm.attributes import set_committed_value

from omap.io.text import well_formed


def mended(value: Any) -> Any:
    """Of anything that JSON holds."""
    return json.loads(well_formed(json.dumps(value, ensure_ascii=False)))


def mend_stored_messages() -> None:
    """As they are read, so that it holds for each of Galaxy's routes, whichever of them stored the message."""
    for name in ("load", "refresh"):
        event.listen(ChatExchangeMessage, name, _mend)


def _mend(stored: ChatExchangeMessage, *_: object) -> None:
    text = vars(stored).get("message") or ""
    if "\\ud" in text:
        # The answer about a job is stored as plain text.
        with suppress(json.JSONDecodeError):
            set_committed_value(stored, "message", json.dumps(mended(json.loads(text))))
