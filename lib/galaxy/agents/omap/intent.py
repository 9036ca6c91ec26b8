"""The public name of the parser, which understands a message in Chinese, English or both, without a model.

In `understand`, `spelling` mends typos, `mentions` puts a symbol in the place of each thing that a message names, and
`clauses` cuts what is left into clauses with a mood. `actions` decides what is asked, and `parser` fills in `Intent`.
"""

from galaxy.agents.omap.understand.model import Action, Intent
from galaxy.agents.omap.understand.parser import parse_intent_from_query

__all__ = ["Action", "Intent", "parse_intent_from_query"]
