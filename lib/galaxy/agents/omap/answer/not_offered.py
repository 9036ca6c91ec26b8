"""A plain no, and a pointer, for the analyses that family papers have and that we do not make."""

from galaxy.agents.omap.conversation import Turn
from galaxy.agents.omap.understand.cues import cue, says
from omap.io.markdown import escape

_ANALYSES = ("protein_structure", "docking", "methylation", "modification_sites", "codon_usage", "markers", "renaming")


def refusal_of(turn: Turn) -> str:
    """Empty, unless the message asks for one of them."""
    text = turn.query[:1000].lower()
    if turn.is_personal or turn.intent.action in ("read", "literature", "diagnose") or says(text, "own_source"):
        return ""
    known = " ".join(turn.deps.text(f"assistant.not_offered.{name}") for name in _ANALYSES if says(text, name))
    other = cue("other_analyses").search(text)
    if known or not other or (says(text, "question", "explanation", "past") and not says(text, "able_to")):
        return known
    if turn.intent.action == "run" and not turn.intent.left_over:
        return ""
    return f"{escape(turn.query[slice(*other.span())])}: {turn.deps.text('assistant.not_among_ours')}"
