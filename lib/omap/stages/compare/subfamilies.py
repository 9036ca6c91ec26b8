"""Each orthogroup's subfamily, from the built-in references that have a published group."""

from collections.abc import Mapping, Sequence

from omap.algorithms.resemblance import Resemblance
from omap.algorithms.tree import Tree
from omap.catalogue.groups import scheme_of
from omap.catalogue.references import members_of
from omap.core.groups import UNASSIGNED
from omap.core.model import Family, Member
from omap.engine.citations import citation_of
from omap.engine.job import Job
from omap.stages.compare.result import Group
from omap.stages.compare.settings import Settings

# In per cent of resamplings: the steadiness at which the domains alone decide, and below which nothing does.
_CLEAR, _LEAST = 95, 70
_COMPANY = 3


def classify(job: Job[Settings], family: Family, groups: Sequence[Group], representatives: Mapping[str, Member]) -> str:
    """Set the groups' subfamilies, and give the source of these; nothing, if the family has no published ones."""
    scheme = scheme_of(family.catalogue_key)
    references = {one.locus: one for one in members_of(family.catalogue_key) if one.group}
    if not (scheme and references):
        return ""
    known = {locus: reference.group for locus, reference in references.items()}
    cores = {key: core_of(member) for key, member in representatives.items()}
    domains = Resemblance(cores | {locus: one.core for locus, one in references.items()}, known)
    whole = {key: one.protein for key, one in references.items()}
    proteins = Resemblance(whole | {key: one.protein for key, one in representatives.items()}, known)
    for group in groups:
        nearest, share = domains.nearest_group(group.id, known, seed=job.parameters.seed)
        if share < _CLEAR:
            nearest, share = proteins.nearest_group(group.id, known, seed=job.parameters.seed)
        group.subfamily = nearest if share >= _LEAST else UNASSIGNED
    job.citations.append(citation_of(scheme))
    return scheme.source


def follow_tree(groups: Sequence[Group], tree: Tree) -> None:
    """A group that no reference is clearly like takes the subfamily of the nearest three or more, if they agree."""
    placed = {group.members[0].name: group.subfamily for group in groups if group.subfamily != UNASSIGNED}
    for group in (group for group in groups if group.subfamily == UNASSIGNED and len(placed) >= _COMPANY):
        node = tree.leaves[group.members[0].name]
        while len(company := [placed[name] for name in placed if name in tree.clades[node]]) < _COMPANY:
            node = tree.nodes[node].parent
        if node and len(set(company)) == 1:
            group.subfamily = company[0]


def core_of(member: Member, *, flank: int = 0) -> str:
    """From the first of the family's domains to the last; empty without any."""
    spans = [(domain.start, domain.end) for domain in member.domains if domain.defining]
    return member.protein[max(min(spans)[0] - 1 - flank, 0) : max(end for _, end in spans) + flank] if spans else ""
