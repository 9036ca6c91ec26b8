"""Papers that several stages cite."""

from omap.catalogue.groups import Scheme
from omap.engine.manifest import Citation

FAMSA = Citation(
    text="Deorowicz S, Debudaj-Grabysz A, Gudyś A (2016) FAMSA: fast and accurate multiple sequence alignment of huge "
    "protein families. Scientific Reports 6: 33964.",
    doi="10.1038/srep33964",
)
MCSCANX = Citation(
    text="Wang Y, Tang H, DeBarry JD, et al. (2012) MCScanX: a toolkit for detection and evolutionary analysis of "
    "gene synteny and collinearity. Nucleic Acids Research 40: e49.",
    doi="10.1093/nar/gkr1293",
)
MATPLOTLIB = Citation(
    text="Hunter JD (2007) Matplotlib: a 2D graphics environment. Computing in Science & Engineering 9: 90-95.",
    doi="10.1109/MCSE.2007.55",
)


def citation_of(scheme: Scheme) -> Citation:
    """The paper that a family's groups come from."""
    return Citation(text=f"{scheme.source}. {scheme.journal}.", doi=scheme.doi)
