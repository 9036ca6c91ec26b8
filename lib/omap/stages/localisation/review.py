"""What is said of a family's predicted compartments."""

from collections import Counter

from omap.core.messages import say, some
from omap.engine.manifest import Check, Finding, Review
from omap.engine.parameters import Parameters
from omap.stages.localisation.result import BUILT_IN, LIKELY, LOCALISATION, Result

# A member stands apart only where most of the family agrees, and its own prediction is firm.
_MOST, _FIRM = 0.6, 0.7


def review(result: Result, parameters: Parameters) -> Review:
    rows = [protein.row for protein in result.proteins]
    ranked = Counter(row.location for row in rows).most_common()
    words = {location: say(f"localisation.location.{location}") for location, _ in ranked}
    counts = {
        "members": len(rows),
        "with_helices": sum(row.helices > 0 for row in rows),
        "with_signal": sum(row.signal_peptide > 0 for row in rows),
    }
    usual, count = ranked[0]
    findings = []
    for location, _ in ranked[1:] if count >= _MOST * len(rows) else ():
        names = [row.name for row in rows if row.location == location and (row.probability or 0) >= _FIRM]
        facts = {"location": words[location], "usual": words[usual], "count": len(names), "names": some(names, 12)}
        if names:
            message = say("localisation.finding", least=_FIRM, **facts)
            findings.append(Finding(message=message, source=LOCALISATION.name, members=names))
    checks = [Check.none_of("localisation.check.whole", [one.name for one in result.proteins if not one.is_whole])]
    if rated := {row.name: row.probability for row in rows if row.probability is not None}:
        unsure = [name for name, probability in rated.items() if probability < LIKELY]
        facts = {"count": len(unsure), "names": some(unsure), "least": LIKELY}
        checks.append(Check.of("localisation.check.sure", passed=len(unsure) <= len(rated) / 3, **facts))
    given = [protein for protein in result.proteins if protein.row.predictor != BUILT_IN]
    methods = [say("localisation.method")] * (len(given) < len(rows))
    if given:
        differing = [protein.name for protein in given if protein.row.location != protein.own_location]
        facts = {"count": len(differing), "names": some(differing), "total": len(given)}
        checks.append(Check.of("localisation.check.agree", passed=len(differing) <= len(given) / 3, **facts))
        methods.append(say("localisation.method_given", predictor=given[0].row.predictor, count=len(given)))
    shares = [say("localisation.share", location=words[location], count=count) for location, count in ranked]
    return Review(
        summary=say("localisation.summary", shares=shares, **counts),
        methods=[*methods, say("localisation.method_signals")],
        counts={**counts},
        checks=checks,
        findings=findings,
    )
