"""What is said of the proteins' properties."""

from collections.abc import Iterator
from statistics import median

from omap.core.messages import Message, say
from omap.engine.manifest import Check, Finding, Review
from omap.engine.parameters import Parameters
from omap.stages.pep.properties import STABILITY_LIMIT
from omap.stages.pep.result import PROPERTIES, Protein, Result

# The value that parts each property into two kinds of protein.
THRESHOLDS = {"pi": 7, "instability": STABILITY_LIMIT, "gravy": 0}


def review(result: Result, parameters: Parameters) -> Review:
    proteins = result.proteins
    approximate = [protein.name for protein in proteins if protein.nonstandard]
    return Review(
        summary=_summary(proteins),
        methods=[say("pep.method"), *([say("pep.method_nonstandard")] if approximate else [])],
        counts={"proteins": len(proteins)},
        checks=[
            Check.none_of("pep.check.standard", approximate),
            Check.none_of("pep.check.stop", [protein.name for protein in proteins if protein.internal_stop]),
            Check.none_of(
                "pep.check.start", [protein.name for protein in proteins if not protein.starts_with_methionine]
            ),
        ],
        findings=list(_findings(proteins)) if len(proteins) > 1 else [],
    )


def _summary(proteins: list[Protein]) -> Message:
    lengths, masses = [protein.length for protein in proteins], [protein.mw / 1000 for protein in proteins]
    if len(proteins) == 1:
        return say("pep.summary_one", name=proteins[0].name, length=lengths[0], mass=masses[0])
    ranges = {"shortest": min(lengths), "longest": max(lengths), "lightest": min(masses), "heaviest": max(masses)}
    return say("pep.summary", count=len(proteins), **ranges)


def _findings(proteins: list[Protein]) -> Iterator[Finding]:
    shortest, *_, longest = sorted(proteins, key=lambda protein: protein.length)
    if shortest.length < longest.length:
        ends = {"shortest": shortest.name, "least": shortest.length, "longest": longest.name, "most": longest.length}
        message = say("pep.finding.length", median=median(protein.length for protein in proteins), **ends)
        yield Finding(message=message, source=PROPERTIES.name)
    for field, threshold in THRESHOLDS.items():
        values = {protein.name: value for protein in proteins if (value := getattr(protein, field)) is not None}
        if not values:
            continue
        above = [name for name, value in values.items() if value > threshold]
        below = [name for name, value in values.items() if value <= threshold]
        minority = min(above, below, key=len)
        exceptions = minority if len(minority) <= min(5, len(values) / 5) else []
        sides = "both" if above and below else "above" if above else "below"
        message = say(
            f"pep.finding.{field}",
            low=min(values.values()),
            high=max(values.values()),
            kinds=say(f"pep.{field}.{sides}", above=len(above), below=len(below)),
            exceptions=say("pep.exceptions", names=exceptions) if exceptions else "",
        )
        yield Finding(message=message, source=PROPERTIES.name, members=exceptions)
