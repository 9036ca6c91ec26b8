"""What a study of a family in a species should start from. Every sentence is plain text."""

from omap.catalogue import Entry, domains, find_family, meanings, suggest_families
from omap.catalogue.groups import scheme_of
from omap.core.messages import Message, say
from omap.knowledge.background import family_facts
from omap.knowledge.species import Species, species_named

_MODELS = {"eudicot": "Arabidopsis thaliana", "monocot": "Oryza sativa"}
# Past this many members in a published genome, the tree is the slow part and ten motifs are few.
_LARGE_FAMILY = 100


def genome_advice(species: Species) -> list[Message]:
    lineage = Message(code="knowledge.lineage", zh=species.lineage_zh, en=species.lineage)
    sentences = [say("knowledge.plan.lineage", species=species.title, lineage=lineage)]
    if species.haploid and species.ploidy:
        ploidy = say(f"knowledge.plan.ploidy.{species.ploidy}")
        sentences.append(say("knowledge.plan.chromosomes", ploidy=ploidy, count=2 * species.haploid))
    sentences.append(say("knowledge.plan.source", source=species.source.name))
    if species.assembly:
        sentences.append(say("knowledge.plan.assembly", assembly=species.assembly))
    return sentences


def profile_advice(entry: Entry) -> Message:
    def named(name: str) -> str:
        pfam = domains()[name].pfam
        return f"{name} ({pfam})" if pfam else name

    rule = entry.rule
    required = [named(name) + (f" ×{least}" if least > 1 else "") for name, least in rule.requires.items()]
    required[0] = " / ".join([required[0], *map(named, rule.instead)])
    code = "knowledge.plan.profile_forbids" if rule.forbids else "knowledge.plan.profile"
    return say(code, family=entry.key, required=required, forbidden=[named(name) for name in rule.forbids])


def family_advice(family: str) -> list[Message]:
    if entry := find_family(family):
        return [profile_advice(entry), say("knowledge.plan.built_in")]
    if several := meanings(family):
        return [say("identify.ambiguous_family", family=family, meanings=several)]
    close = suggest_families(family)
    return [say("knowledge.plan.unknown_family", family=family)] + (
        [say("knowledge.plan.close_families", families=close)] if close else []
    )


def reference_advice(family: str | None, species: Species | None) -> Message:
    entry = find_family(family or "")
    scheme = scheme_of(entry.key) if entry else None
    if not scheme:
        return say("knowledge.plan.reference_without_groups")
    is_reference = species is not None and species.latin == _MODELS["eudicot"]
    return say(f"knowledge.plan.reference{'_itself' if is_reference else ''}", source=scheme.source)


def comparisons(species: Species) -> list[tuple[Species, Message]]:
    """The species to compare with, each with the reason."""
    found = {}
    for relative in filter(None, map(species_named, species.relatives)):
        same_genus = relative.latin.split()[0] == species.latin.split()[0]
        kin = "genus" if same_genus else "family" if relative.lineage == species.lineage else "distant"
        is_diploid_kin = (species.ploidy or 2) > 2 and relative.ploidy == 2 and kin != "distant"
        found[relative] = say(f"knowledge.plan.because.{'diploid' if is_diploid_kin else kin}")
    for clade, latin in sorted(_MODELS.items(), key=lambda model: model[0] != species.clade):
        model = species_named(latin)
        if model and model != species:
            found.setdefault(model, say(f"knowledge.plan.because.{'model' if clade == species.clade else 'far_model'}"))
    return list(found.items())


def parameter_advice(family: str | None, species: Species | None) -> list[Message]:
    """Where this family or species calls for more than the defaults."""
    entry = find_family(family or "")
    facts = family_facts().get(entry.key) if entry else None
    sentences = []
    if facts and any(count > _LARGE_FAMILY for _, count, _ in facts.sizes):
        sentences.append(say("knowledge.plan.large_family"))
    if entry and max(entry.rule.requires.values()) > 1:
        sentences.append(say("knowledge.plan.repeats"))
    if species and (species.ploidy or 2) > 2:
        sentences.append(say("knowledge.plan.polyploid"))
    return sentences
