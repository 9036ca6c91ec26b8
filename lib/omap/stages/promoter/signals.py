"""The words for the built-in elements that respond to one signal: "ABA-responsive" is ABRE and its like."""

import re

from omap.stages.promoter.builtin import builtin_elements

# By what an element's function says.
_SIGNALS = {
    "abscisic acid": "aba|abscisic acid|脱落酸",
    "jasmonate": "meja|ja|jasmonate|jasmonic acid|methyl jasmonate|茉莉酸|茉莉酸甲酯",
    "salicylic acid": "sa|salicylic acid|水杨酸",
    "auxin": "auxin|iaa|生长素",
    "gibberellin": "ga|gibberellin|赤霉素",
    "ethylene": "ethylene|乙烯",
    "cytokinin": "cytokinin|细胞分裂素",
    "drought|dehydration": "drought|dehydration|干旱",
    "low temperature|cold": "cold|low temperature|低温|冷",
    "heat": "heat|高温|热",
    "wounding": "wound|wounding|损伤|创伤",
    "anaerobiosis|anoxia": "anaerobic|厌氧",
    "defence|pathogens": "defence|defense|防御",
}
_ENDINGS = (" responsive", " response", " related", " inducible", " 响应", " 应答", " 相关", " 诱导元件", "?")


def signal_words() -> dict[str, str]:
    """By element."""
    words = {}
    for element in builtin_elements():
        names = [name for said, own in _SIGNALS.items() if re.search(said, element.function) for name in own.split("|")]
        if names:
            words[element.name] = "|".join(name + ending for name in names for ending in _ENDINGS)
    return words
