"""The parameters and limits of prepare."""

from omap.core.settings import setting
from omap.engine.parameters import Parameters, Prefix


class PrepareParameters(Parameters):
    prefix: Prefix = setting("", "prefix|前缀", form="(?<![a-z])[a-z][a-z0-9_-]{0,29}(?![a-z0-9_-])")
