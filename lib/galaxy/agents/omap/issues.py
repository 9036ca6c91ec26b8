"""Problems, in the user's language."""

from collections.abc import Sequence

from galaxy.agents.omap.views import Choice, Issue
from omap.core.errors import Problem
from omap.core.messages import Language
from omap.io.markdown import bullets


def issue_from(
    problem: Problem, language: Language, *, stage: str | None = None, choices: Sequence[Choice] = ()
) -> Issue:
    fix = problem.fix.text(language) if problem.fix else None
    return Issue(code=problem.code, message=problem.message.text(language), fix=fix, stage=stage, choices=list(choices))


def issue_list(issues: Sequence[Issue]) -> str:
    """In Markdown."""
    return bullets(f"{issue.message} {issue.fix or ''}" for issue in issues)
