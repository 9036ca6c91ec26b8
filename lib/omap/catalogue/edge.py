"""A family's edge, as its members and relatives in the reference species mark it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import median

from omap.algorithms.best_match import best_matches, identity
from omap.algorithms.definition import Definition
from omap.algorithms.membership import Evidence, Findings, find_members
from omap.algorithms.profiles import Targets, residues
from omap.algorithms.rules import Breach, Rule
from omap.catalogue.references import Reference, references_of

# Per cent identity must fall by this factor, to no more than this, and leave several proteins behind.
_GAP, _DISTANT, _SEVERAL = 1.15, 42, 3
_MOST_PAIRED = 12
# So few residues tell which class has kept the domain best, and not which one a protein is of.
_SHORT_CORE = 120
# Per cent identity over this many columns leaves no doubt of homology.
_SURE_IDENTITY, _SURE_COLUMNS = 40, 100
# By this factor a member must then beat every relative.
_LEAD = 1.5


def find_family_members(
    definition: Definition,
    targets: Targets,
    *,
    threads: int,
    known: Mapping[str, Sequence[str]] | None = None,
    references: Sequence[Reference] | None = None,
) -> Findings:
    """`references` take the place of the catalogue's."""
    findings, proteins = find_members(definition, targets, threads=threads, known=known), targets.proteins
    references = references_of(definition.catalogue_key) if references is None else references
    cores = {name: findings.candidates[name].core(proteins[name], definition.rule) for name in findings.members}
    for name, relative in outsiders(cores, proteins, references).items():
        findings.candidates[name].breach = Breach("relative", relative.locus)
    if definition.evalue is None:
        admit_faint(findings.candidates, proteins, definition.rule, references)
        if (model := definition.models[definition.rule.searched[0]]).source == "reference":
            for name in beyond_gap(cores, [residues(row) for row in model.rows]):
                findings.candidates[name].breach = Breach("distant", model.name)
    return findings


def outsiders(
    cores: Mapping[str, str], proteins: Mapping[str, str], references: Sequence[Reference]
) -> dict[str, Reference]:
    """Each with its relative. The family's domains are compared, so that a fused domain does not decide.

    Where they are short, the whole protein must agree.
    """
    outside = _nearer_to_relatives(cores, references)
    short = {name: proteins[name] for name in outside if len(cores[name]) < _SHORT_CORE}
    doubtful = short.keys() - _nearer_to_relatives(short, references).keys()
    return {name: relative for name, relative in outside.items() if name not in doubtful}


def _nearer_to_relatives(proteins: Mapping[str, str], references: Sequence[Reference]) -> dict[str, Reference]:
    by_locus = {each.locus: each for each in references}
    outside = best_matches(proteins, _proteins(references, members=False))
    inside = best_matches({name: proteins[name] for name in outside}, _proteins(references, members=True))
    return {
        name: by_locus[match.name]
        for name, match in outside.items()
        if name not in inside or inside[name].score < match.score
    }


def admit_faint(
    candidates: Mapping[str, Evidence], proteins: Mapping[str, str], rule: Rule, references: Sequence[Reference]
) -> None:
    """A domain that falls under the cut-off counts in a protein that as a whole is clearly like a member.

    A domain that is missing never does: a calmodulin is as like a CDPK as any fragment of one.
    """
    faint = {
        name: proteins[name]
        for name, each in candidates.items()
        if each.sighting.is_faint and not rule.breach(Counter(hit.domain for hit in (*each.hits, each.sighting.best)))
    }
    # A doubtful member would bring in all its kin.
    members = {each.locus: each.protein for each in references if each.is_member and not each.is_weak}
    inside = {
        name: match
        for name, match in best_matches(faint, members).items()
        if identity(faint[name], members[match.name], least_columns=_SURE_COLUMNS) >= _SURE_IDENTITY
    }
    outside = best_matches({name: faint[name] for name in inside}, _proteins(references, members=False))
    for name, match in inside.items():
        if name not in outside or match.score >= _LEAD * outside[name].score:
            candidates[name].admit()


def _proteins(references: Sequence[Reference], *, members: bool) -> dict[str, str]:
    return {each.locus: each.protein for each in references if each.is_member == members}


def beyond_gap(cores: Mapping[str, str], references: Sequence[str]) -> list[str]:
    """With references that bring no relatives: the proteins past a gap in identity to the closest of them.

    The gap counts only if those are less like the references than the references are like each other.
    """
    if len(references) < _SEVERAL or len(cores) <= _SEVERAL:
        return []
    sample = references[:: -(-len(references) // _MOST_PAIRED)]
    spread = median(min(identity(one, other) for other in sample) for one in sample)
    matches = best_matches(cores, {str(number): text for number, text in enumerate(references)})
    shares = {name: identity(cores[name], references[int(match.name)]) for name, match in matches.items()}
    ranked = sorted(shares.values(), reverse=True)
    falls = [
        (above / below, below)
        for above, below in pairwise(ranked[: max(len(ranked) - _SEVERAL + 1, 0)])
        if below <= min(spread + 1, _DISTANT)
    ]
    factor, edge = max(falls, default=(0, 0))
    return [name for name in cores if shares.get(name, 0) <= edge] if factor >= _GAP else []
