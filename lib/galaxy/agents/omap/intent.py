"""Understands a user's message, in Chinese, English or both, without a model.

`spelling` mends typos. `mentions` finds the things that a message names and puts a symbol in the place of each.
`clauses` cuts what is left into clauses and gives each a mood. `actions` decides what is asked, and `parser` fills in
the `Intent`. The words stand in this folder's YAML files, in the stages' declarations, and in the tables of families
and species.
"""

from galaxy.agents.omap.understand.model import Action, Intent
from galaxy.agents.omap.understand.parser import parse_intent_from_query

__all__ = ["Action", "Intent", "parse_intent_from_query"]
