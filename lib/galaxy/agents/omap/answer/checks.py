"""How a study's quality checks went."""

from collections.abc import Sequence

from galaxy.agents.omap.answer.failures import last_attempt
from galaxy.agents.omap.answer.results import of_study, sections
from galaxy.agents.omap.conversation import Reply, Turn
from galaxy.agents.omap.history.studies import Held
from omap.core.messages import say
from omap.io.markdown import bullets, escape
from omap.stages import study_stages


def checks(turn: Turn, held: Held, named: Sequence[str]) -> Reply | None:
    """None if the named stages have no result."""
    deps = turn.deps
    records = [record for name, record in held.results.items() if name in named or not named]
    if not records:
        return None
    results = [(record, manifest) for record in records if (manifest := held.ledger.manifest(record))]
    checks = [(record.stage.title.text(deps.language), check) for record, one in results for check in one.checks]
    # The report repeats some of the stages' checks.
    distinct = {check.message.en: (title, check) for title, check in reversed(checks)}
    failed = [(title, check) for title, check in reversed(distinct.values()) if not check.passed]
    counts = {"passed": len(distinct) - len(failed), "total": len(distinct)}
    lines = [f"- **{escape(title)}** {escape(check.message.text(deps.language))}" for title, check in failed]
    heading = deps.text("assistant.checks_failed" if failed else "assistant.checks_passed", **counts)
    attempts = filter(None, (last_attempt(held, stage.name) for stage in study_stages() if not named))
    unfinished = [one.stage.title for one in attempts if one.state == "error" and not one.is_skippable]
    errors = deps.text("assistant.stages_in", state=say("assistant.state.error"), stages=unfinished)
    warnings = bullets(dict.fromkeys(one.text(deps.language) for _, manifest in results for one in manifest.warnings))
    cautions = sections(deps, {"assistant.cautions": warnings})
    return of_study(held, [heading, "\n".join(lines), escape(errors) if unfinished else "", *cautions])
