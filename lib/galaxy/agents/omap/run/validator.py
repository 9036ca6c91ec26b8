"""Whether a run's results are all there, and how good they are.

Completeness is the share of the run's files that the history holds as their manifests describe them. Quality is the
share of the stages' own checks that passed. The score is their product.
"""

from galaxy.agents.omap.history.ledger import Ledger, Record
from galaxy.agents.omap.run.state import Run
from galaxy.agents.omap.views import Issue, QualityResult
from omap.engine.manifest import Manifest

# A sound study may fail a check or two, for a truncated member or an old pair of copies.
PASS_MARK = 0.8


def validate_run(ledger: Ledger, run: Run, manifests: dict[str, Manifest]) -> QualityResult:
    deps = ledger.history.deps
    issues: list[Issue] = []
    files = present = checks = passed = 0
    for step in run.steps:
        if step.skipped:
            continue
        stage, manifest = step.declaration, manifests.get(step.key)
        expected, lacking = _lacking(ledger.records.get(step.job_id or 0), manifest)
        expected = expected or sum(not output.optional for output in stage.all_outputs)
        files += expected
        present += expected - len(lacking) if manifest else 0
        if lacking or not manifest:
            code = "validator.lacking" if manifest else "validator.no_result"
            text = deps.text(code, stage=stage.title, files=lacking)
            issues.append(Issue(code=code, message=text, fix=deps.text("validator.ask_again"), stage=step.stage))
        for check in manifest.checks if manifest else ():
            checks += 1
            passed += check.passed
            if not check.passed:
                issues.append(
                    Issue(code=check.message.code, message=check.message.text(deps.language), stage=step.stage)
                )
    completeness = present / files if files else 0.0
    quality = passed / checks if checks else float(bool(present))
    counts = {"present": present, "files": files, "passed": passed, "checks": checks}
    return QualityResult(
        passed=completeness == 1 and quality >= PASS_MARK,
        score=round(completeness * quality, 3),
        completeness=round(completeness, 3),
        quality=round(quality, 3),
        explanation=deps.text("validator.explanation", score=completeness * quality, **counts),
        issues=issues,
    )


def _lacking(record: Record | None, manifest: Manifest | None) -> tuple[int, list[str]]:
    """How many files there should be, and those that are absent or not of the recorded size."""
    if record is None or manifest is None:
        return 0, []
    sizes = {name: entry.size for name, entry in record.outputs.items() if entry.state == "ok"}
    lacking = [output.file for output in manifest.outputs if sizes.get(output.name) != output.size]
    if record.archive is None:
        lacking.append(record.stage.archive_output.name)
    return len(manifest.outputs) + 2, lacking
