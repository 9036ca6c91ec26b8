"""What is said of a finished tree."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from omap.core.groups import UNASSIGNED, group_order
from omap.core.messages import Message, say, some
from omap.engine.manifest import Check, Finding, Review
from omap.stages.phylogeny.result import MODERATE, SUBFAMILIES, Phylogeny, trusted_support
from omap.stages.phylogeny.settings import Settings
from omap.stages.phylogeny.tree_choices import outgroup_names

# As many as join the tree of an ordinary family.
MOST_NAMED = 32


def review(result: Phylogeny, parameters: Settings) -> Review:
    members = result.members
    counted = Counter(leaf.subfamily for leaf in members if leaf.subfamily != UNASSIGNED)
    sizes = {group: counted[group] for group in sorted(counted, key=group_order)}
    own = sum(leaf.name in result.tree.leaves for leaf in members)
    numbers = {"members": own, "references": len(result.references)}
    leaves = say("phylogeny.leaves_with_references" if result.references else "phylogeny.leaves", **numbers)
    kind = "none" if not sizes else "proposed" if result.groups_from == "none" else "assigned"
    if kind == "assigned" and counted.total() == len(members):
        kind = "all_assigned"
    summary = say(
        f"phylogeny.summary.{kind}",
        tree=say(
            f"phylogeny.summary.{'likelihood' if result.model else result.method}", leaves=leaves, model=result.model
        ),
        count=len(members),
        placed=counted.total(),
        groups=len(sizes),
        sizes=[say("phylogeny.size", group=group, count=count) for group, count in sizes.items()],
    )
    counts = {"subfamilies": len(sizes), "unassigned": len(members) - counted.total(), "columns": result.kept_columns}
    likelihood = {} if result.log_likelihood is None else {"log_likelihood": round(result.log_likelihood, 2)}
    return Review(
        summary=summary,
        methods=list(_methods(result, parameters)),
        counts={**numbers, **counts, **likelihood},
        checks=list(_checks(result, counted.total())),
        findings=list(_findings(result, sizes)),
    )


def _methods(result: Phylogeny, parameters: Settings) -> Iterator[Message]:
    if result.built_in:
        built_in = result.references[-result.built_in :]
        counts = [say(f"phylogeny.built_in.{s}", count=n) for s, n in Counter(one.species for one in built_in).items()]
        yield say("phylogeny.method.built_in", counts=counts, names=some((one.name for one in built_in), MOST_NAMED))
    if result.method != "user":
        yield say(f"phylogeny.method.alignment.{parameters.region}", count=len(result.leaves))
        code = "trimming_to_members" if result.built_in else "trimming"
        yield say(f"phylogeny.method.{code}", columns=result.columns, kept=result.kept_columns)
    yield say(f"phylogeny.method.{result.method}", model=result.model)
    if result.replicates:
        yield say(
            f"phylogeny.method.{'alrt' if result.method == 'quick' else 'bootstrap'}", replicates=result.replicates
        )
    if result.rooting != "user":
        yield say(f"phylogeny.method.root.{result.rooting}", outgroup=some(outgroup_names(parameters.outgroup)))
    bases = Counter(leaf.basis for leaf in result.members)
    if result.groups_from != "none" or bases["proposed"]:
        yield say(f"phylogeny.method.groups.{result.groups_from}", source=result.groups_source)
    if result.groups_checked == "tree":
        yield say("phylogeny.method.groups_by_tree")
    if bases["clade"] or bases["similarity"]:
        yield say("phylogeny.method.assignment", clade=bases["clade"], similarity=bases["similarity"])
    if corrected := [leaf.name for leaf in result.leaves if leaf.basis == "corrected"]:
        yield say("phylogeny.method.corrected", names=some(corrected, 10))


def _checks(result: Phylogeny, placed: int) -> Iterator[Check]:
    if supports := [support for support in result.tree.splits().values() if support is not None]:
        threshold = trusted_support(result.method)
        moderate, trusted = (sum(support >= least for support in supports) for least in (MODERATE, threshold))
        numbers = {"count": len(supports), "moderate": moderate, "trusted": trusted, "threshold": threshold}
        yield Check.of("phylogeny.check.support", passed=moderate >= len(supports) / 2, **numbers)
    if result.method != "user":
        yield Check.of("phylogeny.check.columns", passed=result.kept_columns >= 40, kept=result.kept_columns)
        yield Check.of("phylogeny.check.fragments", passed=not result.fragments, names=some(result.fragments))
    if result.method == "standard":
        yield Check.of("phylogeny.check.settled", passed=result.settled)
    if result.groups_from != "none":
        share = placed / len(result.members)
        yield Check.of(
            "phylogeny.check.assigned", passed=share >= 0.7, placed=placed, count=len(result.members), share=share
        )


def _findings(result: Phylogeny, sizes: Mapping[str, int]) -> Iterator[Finding]:
    def finding(name: str, members: Sequence[str] = (), /, **values: object) -> Finding:
        message = say(f"phylogeny.finding.{name}", **{"names": some(members, 8), "count": len(members), **values})
        return Finding(message=message, source=SUBFAMILIES.name, members=list(members))

    ranked = Counter(sizes).most_common(2)
    if len(ranked) == 2 and ranked[0][1] > ranked[1][1]:
        yield finding("largest", group=ranked[0][0], size=ranked[0][1], share=ranked[0][1] / len(result.members))
    if sizes and (unassigned := [leaf.name for leaf in result.members if leaf.subfamily == UNASSIGNED]):
        yield finding("unassigned", unassigned)
    # The built-in references are a sample, whose numbers say nothing of their species.
    by_species = {"At": Counter(result.group_sizes)} if result.group_sizes else {}
    given = result.references[: len(result.references) - result.built_in]
    for species in dict.fromkeys(leaf.species for leaf in given if leaf.species != result.members[0].species):
        by_species.setdefault(species, Counter(leaf.subfamily for leaf in given if leaf.species == species))
    if absent := sorted(set().union(*by_species.values()) - {UNASSIGNED, *sizes}, key=group_order):
        yield finding("absent", groups=some(absent, 10))
    for species, others in by_species.items():
        overall = len(result.members) / others.total()
        for group, size in sizes.items():
            if others[group] and size >= others[group] + 3 and size / others[group] >= 1.75 * max(overall, 1):
                numbers = {"size": size, "other": others[group], "ratio": size / others[group], "overall": overall}
                yield finding("expanded", group=group, species=species, **numbers)
    if result.strays:
        yield finding("stray", result.strays)
