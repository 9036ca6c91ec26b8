"""What is said of a genome's files."""

from omap.core.messages import say
from omap.engine.manifest import Check, Review
from omap.stages.prepare.result import PrepareResult
from omap.stages.prepare.settings import PrepareParameters

# The share that each check needs. Published protein files often lack a few genes, and annotations a few scaffolds.
_ENOUGH = {
    "translation": 0.98,
    "whole": 0.7,
    "covered": 0.99,
    "placed": 0.95,
    "has_protein": 0.9,
    "cds": 0.95,
    "has_cds": 0.95,
    "no_stops": 0.98,
}


def review(result: PrepareResult, parameters: PrepareParameters) -> Review:
    placed = sum(result.genes_by_chromosome.values())
    counts = {
        "genes": result.genes,
        "isoforms": result.isoforms,
        "placed": placed,
        "chromosomes": len(result.chromosomes),
    }
    repairs = {repair.code: repair.count for repair in result.repairs}
    translated = all(source.input != "proteins" for source in result.sources)
    methods = ["translated"] if translated else ["given", "joined"] if placed else ["given"]
    label = result.chromosomes[0].label if len(result.chromosomes) == 1 else ""
    where = {
        "share": say("prepare.all_genes" if placed == result.genes else "prepare.some_genes", **counts),
        "sequences": say("prepare.one_sequence" if label else "prepare.many_sequences", label=label, **counts),
    }
    return Review(
        summary=say("prepare.summary.placed" if placed else "prepare.summary.unplaced", **counts, **where),
        methods=[say(f"prepare.methods.{name}", **counts) for name in methods],
        counts={**counts, "with_cds": result.with_cds, **repairs},
        checks=[
            Check(
                passed=sound >= _ENOUGH[name] * tested,
                message=say(f"prepare.check.{name}", tested=tested, sound=sound, share=sound / tested),
            )
            for name, (tested, sound) in result.agreements.items()
            if tested
        ],
    )
