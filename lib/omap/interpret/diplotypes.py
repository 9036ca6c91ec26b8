"""Finds the pairs of star alleles that fit a sample's genotypes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement, islice, product

from omap.core.messages import Message, say, some
from omap.interpret.alleles import Allele, Gene
from omap.interpret.evidence import Evidence, Genotype, best_case, phase_sets, seen_alleles
from omap.interpret.phenotypes import ACTIVITY, INDETERMINATE, diplotype_of, is_lowest, is_reduced
from omap.interpret.result import Diplotype, Pharmacogene

Genotypes = Mapping[str, Genotype]
Pair = tuple[Allele, Allele]

# DPYD's HapB3: the intronic cause, which exomes and most chips lack, and its exonic tag.
_HAPB3_CAUSE, _HAPB3_TAG = "rs75017182", "rs56038477"
_MOST_ALTERNATIVES = 8


def call_gene(gene: Gene, evidence: Evidence) -> Pharmacogene:
    """A normal phenotype needs evidence, and a risk allele that was seen is never silent."""
    result = _from_sound_calls(gene, evidence.genotypes)
    result.tables = gene.date
    unsure = seen_alleles(gene, evidence.unsure)
    doubts = [_seen("unsure", allele) for allele in unsure]
    doubts += [say("interpret.gene.deleted", place=place, copies=copies) for place, copies in evidence.deletions]
    doubts += [say("interpret.gene.other_change", changes=some(evidence.changes, 5))] if evidence.changes else []
    if doubts and not is_lowest(result.phenotype):
        status = "unmatched" if evidence.deletions or evidence.changes else "incomplete"
        kept = [] if result.diplotype else result.notes
        result = result.model_copy(update=dict(Diplotype()) | {"status": status, "alternatives": [], "notes": kept})
    if not result.diplotype:
        result.notes += [_seen("seen", allele) for allele in seen_alleles(gene, evidence.genotypes)]
        is_unclear = any(allele.function in ("uncertain", "unknown") for allele in unsure)
        if evidence.changes or evidence.deletions or is_unclear:
            result.phenotype = INDETERMINATE
    result.notes += doubts
    if result.phenotype in (None, INDETERMINATE):
        limit(result, best_case(gene, evidence))
    return result


def limit(result: Pharmacogene, best: str | None) -> None:
    """Gives a gene that could not be called its best case, if even that is a risk."""
    if is_lowest(best):
        result.phenotype = best
    elif is_reduced(best):
        result.at_most = best
        result.phenotype = result.phenotype or f"At {'least' if result.gene == 'VKORC1' else 'most'} {best}"


def _seen(code: str, allele: Allele) -> Message:
    return say(f"interpret.gene.{code}", allele=allele.name, function=say(f"interpret.function.{allele.function}"))


def _from_sound_calls(gene: Gene, genotypes: Genotypes) -> Pharmacogene:
    missing = [name for name in gene.sites if name not in genotypes]
    if not genotypes:
        return Pharmacogene(gene=gene.name, missing_sites=missing)
    usual, notes = gene.usual, list[Message]()
    untested = [allele.name for allele in _named(gene) if _is_untested(gene, allele, genotypes)]
    result = Pharmacogene(gene=gene.name, missing_sites=missing, untested_alleles=untested, status="unmatched")
    result.detected = [
        f"{name} {genotype.first}/{genotype.second}"
        for name, genotype in genotypes.items()
        if not set(genotype[:2]) <= usual.at(gene.sites[name])
    ]
    lacking = [name for name in gene.key if name not in genotypes]
    if gene.name == "DPYD":
        if _HAPB3_TAG in genotypes and _HAPB3_CAUSE in lacking:
            lacking.remove(_HAPB3_CAUSE)
            notes.append(say("interpret.gene.hapb3_tag"))
        pairs = _dpyd_pairs(gene, genotypes)
    else:
        pairs = _star_pairs(gene, gene.alleles, genotypes)
        if not pairs and (pairs := _star_pairs(gene, [_unlinked(gene, each) for each in gene.alleles], genotypes)):
            notes.append(say("interpret.gene.unlinked", sites=list(gene.linked)))
    if not pairs:
        result.notes = [say("interpret.gene.unmatched", genotypes=some(result.detected, 10))]
        return result
    best, *others = {each.diplotype: each for each in (diplotype_of(gene, *pair) for pair in pairs)}.values()
    if lacking and not (is_lowest(best.phenotype) and all(_is_seen(allele, genotypes) for allele in pairs[0])):
        result.status, result.notes = "incomplete", [say("interpret.gene.incomplete", sites=lacking)]
        result.phenotype = INDETERMINATE if best.phenotype == INDETERMINATE else None
        return result
    if others:
        notes.append(_ambiguity(best, others[:_MOST_ALTERNATIVES]))
    if untested:
        notes.append(
            say("interpret.gene.untested", count=len(missing), total=len(gene.sites), alleles=some(untested, 8))
        )
    status = "partial" if untested else "called"
    found = {"status": status, "alternatives": others[:_MOST_ALTERNATIVES], "notes": notes}
    return result.model_copy(update=dict(best) | found)


def _is_untested(gene: Gene, allele: Allele, genotypes: Genotypes) -> bool:
    """Whether it would pass for another allele."""
    own = [name for name in _own_sites(gene, _unlinked(gene, allele)) if name != _HAPB3_TAG]
    return any(name not in genotypes for name in own) and not (_HAPB3_CAUSE in own and _HAPB3_TAG in genotypes)


def _own_sites(gene: Gene, allele: Allele) -> list[str]:
    usual = gene.usual
    names = dict.fromkeys([*allele.bases, *usual.bases])
    return [name for name in names if not allele.at(gene.sites[name]) & usual.at(gene.sites[name])]


def _is_seen(allele: Allele, genotypes: Genotypes) -> bool:
    return (
        any(name in genotypes for name in allele.bases if len(allele.bases[name]) == 1) and allele.function != "normal"
    )


def _named(gene: Gene) -> list[Allele]:
    """DPYD's many variants of normal function are not told from the reference."""
    return [allele for allele in gene.alleles if gene.name != "DPYD" or allele.function != "normal"]


def _ambiguity(best: Diplotype, others: Sequence[Diplotype]) -> Message:
    differing = [
        each for each in others if (each.phenotype, each.activity_score) != (best.phenotype, best.activity_score)
    ]
    if not differing:
        return say("interpret.gene.ambiguous_same", others=[each.diplotype for each in others])
    named = [f"{each.diplotype} ({each.phenotype})" for each in differing]
    return say("interpret.gene.ambiguous", best=best.diplotype, others=named)


def _unlinked(gene: Gene, allele: Allele) -> Allele:
    bases, kept = dict(allele.bases), [name for name, allowed in allele.bases.items() if len(allowed) == 1]
    for name in gene.linked:
        if name in kept and len(kept) > 1:
            kept.remove(name)
            bases[name] |= {gene.sites[name].ref}
    return replace(allele, bases=bases)


def _star_pairs(gene: Gene, alleles: Sequence[Allele], genotypes: Genotypes) -> list[Pair]:
    """The commonest first. Of those that fit, only the ones that assume least about missing sites are kept."""
    possible = [
        allele
        for allele in alleles
        if all(allele.at(gene.sites[name]) & set(genotype[:2]) for name, genotype in genotypes.items())
    ]
    groups = phase_sets(genotypes)

    def fits(first: Allele, second: Allele, group: list[str]) -> bool:
        sites = [(gene.sites[name], genotypes[name]) for name in group]
        return all(genotype.first in first.at(site) and genotype.second in second.at(site) for site, genotype in sites)

    def assumed(pair: Pair) -> int:
        return sum(name not in genotypes for allele in pair for name in _own_sites(gene, _unlinked(gene, allele)))

    def rarity(pair: Pair) -> int:
        return sum(gene.common.index(each.name) if each.name in gene.common else 100 for each in pair)

    pairs = [
        (first, second)
        for first, second in combinations_with_replacement(possible, 2)
        if all(fits(first, second, group) or fits(second, first, group) for group in groups)
    ]
    least = min(map(assumed, pairs), default=0)
    return sorted((pair for pair in pairs if assumed(pair) == least), key=rarity)


def _dpyd_pairs(gene: Gene, genotypes: Genotypes) -> list[Pair]:
    """DPYD's alleles are single variants, and a chromosome has the function of its worst.

    The lowest score comes first, since CPIC takes two variants of unknown phase to be on different chromosomes.
    """
    changes = {name: allele for allele in _named(gene) for name in allele.bases}
    alone = (allele for allele in gene.alleles if list(allele.bases) == [_HAPB3_CAUSE])
    cause, tag = genotypes.get(_HAPB3_CAUSE), genotypes.get(_HAPB3_TAG)
    if cause:
        is_tagged = tag is not None and set(tag[:2]) != {gene.sites[_HAPB3_TAG].ref}
        whole = changes.pop(_HAPB3_TAG)
        changes[_HAPB3_CAUSE] = whole if is_tagged else next(alone, whole)
    relevant = {name: genotype for name, genotype in genotypes.items() if name in changes}
    groups = phase_sets(relevant)

    def haplotype(side: int, flipped: set[str]) -> Allele:
        carried = [
            changes[name]
            for name, genotype in relevant.items()
            if genotype[side ^ (name in flipped)] in changes[name].bases[name]
        ]
        if len(carried) < 2:
            return carried[0] if carried else gene.usual
        function = min((allele.function for allele in carried), key=lambda each: ACTIVITY.get(each, 0.75))
        bases = {name: allowed for allele in carried for name, allowed in allele.bases.items()}
        return Allele(f"[{' + '.join(allele.name for allele in carried)}]", function, bases)

    pairs = []
    for flips in islice(product((False, True), repeat=len(groups)), 256):
        flipped = {name for group, is_flipped in zip(groups, flips, strict=True) if is_flipped for name in group}
        pairs.append((haplotype(0, flipped), haplotype(1, flipped)))
    return sorted(pairs, key=lambda pair: sum(ACTIVITY.get(allele.function, 0.75) for allele in pair))
