"""The domain's alignment, grouped by subfamily."""

from matplotlib.figure import Figure

from omap.core.groups import UNASSIGNED, group_order
from omap.stages.identify.figures import alignment_figure, domain_title
from omap.stages.identify.options import owner_of
from omap.stages.phylogeny.figures.parts import subfamily_colors
from omap.stages.phylogeny.options import GroupedAlignmentOptions
from omap.stages.phylogeny.result import Phylogeny


def draw(result: Phylogeny, style: GroupedAlignmentOptions) -> Figure:
    colors, subfamilies = subfamily_colors(result, style), {leaf.name: leaf.subfamily for leaf in result.members}
    groups = {label: subfamilies.get(owner_of(label), UNASSIGNED) for label in result.alignment}
    # Of members with several copies, the first copies stand together, and then the second.
    copies: dict[str, list[str]] = {}
    for label in result.alignment:
        copies.setdefault(owner_of(label), []).append(label)
    labels = sorted(
        groups,
        key=lambda label: (
            groups[label] == UNASSIGNED,
            group_order(groups[label]),
            copies[owner_of(label)].index(label),
        ),
    )
    rows = {label: result.alignment[label] for label in labels}
    colored = {label: (group, colors[group]) for label, group in groups.items()}
    return alignment_figure(domain_title(result.aligned_domain), rows, style, colored)
