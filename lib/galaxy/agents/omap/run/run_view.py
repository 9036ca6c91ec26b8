"""A run as the user sees it, made anew each time from Galaxy's jobs and the history's manifests."""

from collections import Counter
from datetime import datetime
from functools import cached_property

from galaxy.model import Job, JobStateHistory
from sqlalchemy import select

from galaxy.agents.omap.answer.results import Result, account, sections
from galaxy.agents.omap.history.ledger import UNDER_WAY, Ledger, Record
from galaxy.agents.omap.issues import issue_from, issue_list
from galaxy.agents.omap.plan.current import CurrentStudy
from galaxy.agents.omap.plan.profiles import pfam_choices
from galaxy.agents.omap.plan.study_state import OF_A_GENOME
from galaxy.agents.omap.plan.undo import step_choices
from galaxy.agents.omap.run.diagnosis import diagnose, diagnose_job
from galaxy.agents.omap.run.regroup import failed_genome
from galaxy.agents.omap.run.state import Run, Step, now
from galaxy.agents.omap.run.validator import validate_run
from galaxy.agents.omap.store.learning import Learning
from galaxy.agents.omap.views import Choice, FixRecord, Issue, OutputView, QualityResult, RunView, StageView
from omap.core.errors import Problem, ResourceError
from omap.core.messages import say
from omap.io.markdown import bullets, escape


class RunPresenter:
    def __init__(self, ledger: Ledger, run: Run) -> None:
        self.ledger = ledger
        self.history = ledger.history
        self.deps = ledger.history.deps
        self.run = run
        self.learning = Learning(self.deps.runtime.store, run.user_id)
        self.records = {step.key: ledger.records[step.job_id] for step in run.steps if step.job_id in ledger.records}
        self.manifests = {key: found for key, record in self.records.items() if (found := ledger.manifest(record))}

    def view(self) -> RunView:
        run = self.run
        stages = self._rows()
        fixes = self._fixes()
        quality = validate_run(self.ledger, run, self.manifests) if run.state in ("ok", "failed") else None
        return RunView(
            run_id=run.id,
            history_id=self.history.encode(run.history_id),
            prefix=run.prefix,
            family=run.family,
            state=run.state,
            superseded=self._is_superseded(),
            choices=self._steps(),
            figures=run.request.figures,
            stages=stages,
            quality_validation_result=quality,
            iteration_count=run.iteration_count,
            max_iterations=run.max_iterations,
            fix_history=fixes,
            outcome=None if run.state == "running" else self._outcome(stages, fixes, quality),
        )

    def heading(self) -> str:
        names = (step.parameters["prefix"] for step in self.run.steps if step.declaration.spans)
        study = f"{next(names, self.run.prefix)} {self.run.family}".strip() or say("assistant.these_data")
        return escape(self.deps.text(f"assistant.ended.{self.run.state}", study=study))

    def _is_superseded(self) -> bool:
        run, runs = self.run, self.deps.runtime.store.runs_in(self.history.id)
        # The usual case, a card that is polled while its run goes on, is spared the rest.
        if run.target is None or not run.source or runs[0].id == run.id:
            return False
        return run.target.departs_from(CurrentStudy.of_run(self.ledger, runs, run).state)

    def _steps(self) -> list[Choice]:
        if self.run.state == "running" or not self.run.source:
            return []
        study = CurrentStudy.of_run(self.ledger, self.deps.runtime.store.runs_in(self.history.id), self.run)
        if not (study.runs and study.runs[0].id == self.run.id):
            return []
        return [*step_choices(study, self.run), *self._pfam_offer()]

    def _pfam_offer(self) -> list[Choice]:
        """Where this run searched with seeds in the place of a Pfam profile."""
        manifest = self.manifests.get("identify")
        if not manifest or self.run.step("identify").already_done:
            return []
        if not any(method.values.get("source") == "seeds" for method in manifest.methods):
            return []
        return pfam_choices(self.deps, self.run.request, self.run.family)

    def _rows(self) -> list[StageView]:
        """One a step; but the genomes of a comparison share one for each stage."""
        rows: dict[str, list[Step]] = {}
        for step in self.run.steps:
            rows.setdefault(step.key.partition(OF_A_GENOME)[0], []).append(step)
        return [self._genomes(steps) if steps[1:] else self._stage(steps[0]) for steps in rows.values()]

    def _genomes(self, steps: list[Step]) -> StageView:
        """With the lead genome's outputs."""
        lead, deps = self._stage(steps[0]), self.deps
        views = {step.key: self._stage(step, is_brief=True) for step in steps}
        states = Counter(view.state for view in views.values())
        state = next((one for one in ("running", *sorted(UNDER_WAY), "error", "deleted", "paused") if states[one]), "")
        issues = []
        for step in steps:
            prefix = failed_genome(step) or step.key.partition(OF_A_GENOME)[2] or self.run.prefix
            issues += [one.model_copy(update={"message": f"{prefix}: {one.message}"}) for one in views[step.key].issues]
        records = (self.records.get(step.key) for step in steps)
        counts = {"done": sum(record is not None and record.state == "ok" for record in records), "total": len(steps)}
        return lead.model_copy(
            update={
                **counts,
                "title": deps.text("assistant.counted", stage=lead.title, **counts),
                "state": state or ("ok" if states["ok"] else lead.state),
                "already_done": all(view.already_done for view in views.values()),
                "seconds": sum(view.seconds or 0 for view in views.values() if not view.already_done) or None,
                "expected_seconds": (lead.expected_seconds or 0) * sum(not step.already_done for step in steps),
                "summary": lead.summary
                and deps.text("assistant.of_lead", prefix=self.run.prefix, summary=lead.summary),
                "issues": issues,
            }
        )

    def _stage(self, step: Step, *, is_brief: bool = False) -> StageView:
        stage, language = step.declaration, self.deps.language
        record, manifest = self.records.get(step.key), self.manifests.get(step.key)
        title = stage.title.text(language)
        view = StageView(
            stage=step.stage,
            title=title if step.key == step.stage else f"{title} ({step.parameters.get('prefix')})",
            state="skipped" if step.skipped else record.state if record else "waiting",
            job_id=self.history.encode(step.job_id) if step.job_id else None,
            already_done=step.already_done,
            expected_seconds=self.learning.seconds(stage),
        )
        if view.state == "waiting" and self.run.state != "running":
            view.state = "deleted" if self.run.state == "cancelled" else "skipped"
        if record is None:
            return view
        if record.state == "running":
            view.seconds = round((now() - self._started(record)).total_seconds(), 1)
        if manifest:
            view.seconds, view.summary = manifest.seconds, manifest.summary.text(language)
        view.outputs = [
            OutputView(
                **dict(self.history.view(entry)),
                output=output.name,
                title=stage.output_title(output).text(language),
                main=output.main and output in stage.outputs,
            )
            for output in (*stage.outputs, stage.manifest_output, stage.archive_output)
            if not is_brief and (entry := record.outputs.get(output.name)) and (entry.size or not output.optional)
        ]
        diagnosis = diagnose(self.ledger, record)
        if diagnosis and step.skipped and not failed_genome(step):
            view.summary = diagnosis.problem.message.text(language)
        elif diagnosis:
            choices = self._offers(step, diagnosis.problem)
            view.issues = [issue_from(diagnosis.problem, language, stage=step.stage, choices=choices)]
        return view

    @cached_property
    def _entered(self) -> dict[tuple[int, str], datetime]:
        """When each job last entered each state."""
        change, jobs = JobStateHistory, [record.job_id for record in self.records.values()]
        query = select(change.job_id, change.state, change.create_time).where(change.job_id.in_(jobs))
        return {(job, state): time for job, state, time in self.history.session.execute(query.order_by(change.id))}

    def _started(self, record: Record) -> datetime:
        """Galaxy touches a job's update time while it runs."""
        return self._entered.get((record.job_id, "running"), record.updated)

    def _offers(self, step: Step, problem: Problem) -> list[Choice]:
        """Fixes that change the science wait for a click."""
        if not problem.suggestion:
            return []
        request = self.run.request.model_copy(deep=True, update={"family": self.run.family, "rerun": False})
        request.parameters.setdefault(step.stage, {}).update(problem.suggestion)
        settings = [f"{step.stage}.{name}={value}" for name, value in problem.suggestion.items()]
        label = self.deps.text("diagnosis.try_with", settings=settings)
        return [Choice(label=label, query=label, request=request)]

    def _fixes(self) -> list[FixRecord]:
        fixes = [
            FixRecord(
                **fix.model_dump(include={"cause", "code", "fix", "worked"}),
                stage=self.run.step(fix.step).stage,
                job_id=self.history.encode(fix.job_id),
                description=self._describe(self.run.step(fix.step), fix.job_id, fix.fix),
            )
            for fix in self.run.fix_history
        ]
        return fixes + [self._resubmission(key, record) for key, record in self.records.items() if self._moved(record)]

    def _describe(self, step: Step, job_id: int, fix: str) -> str:
        job = self.history.session.get(Job, job_id)
        reason = say(f"diagnosis.because.{fix}") if fix in ("resume", "rebuild") else diagnose_job(job).message
        fix_text = say(f"diagnosis.fix.{fix}")
        return self.deps.text("diagnosis.applied", stage=step.declaration.title, reason=reason, fix=fix_text)

    def _moved(self, record: Record) -> bool:
        """Whether one of Galaxy's own `resubmit` rules sent the job to another destination."""
        return (record.job_id, "resubmitted") in self._entered

    def _resubmission(self, key: str, record: Record) -> FixRecord:
        return FixRecord(
            stage=record.stage.name,
            cause="resource",
            code="engine.out_of_memory",
            fix="more_memory",
            job_id=self.history.encode(record.job_id),
            description=self.deps.text(
                "diagnosis.applied",
                stage=self.run.step(key).declaration.title,
                reason=say("engine.out_of_memory"),
                fix=say("diagnosis.fix.more_memory"),
            ),
            worked={"ok": True, "error": False}.get(record.job_state),
        )

    def _redrawn(self, results: list[Result], problems: list[Issue]) -> str:
        """The findings are as they were. What drawing had to say is new."""
        said = (
            warning for _, manifest in results for warning in manifest.warnings if warning.code.startswith("figure.")
        )
        heading = self.deps.text("figures.redrawn") if self.run.state == "ok" else self.heading()
        cautions = bullets(warning.text(self.deps.language) for warning in said)
        return "\n\n".join(filter(None, [heading, issue_list(problems), cautions]))

    def _outcome(self, stages: list[StageView], fixes: list[FixRecord], quality: QualityResult | None) -> str:
        deps, run = self.deps, self.run
        results = [(self.records[key], manifest) for key, manifest in self.manifests.items() if OF_A_GENOME not in key]
        problems = [
            Issue(**dict(issue) | {"message": f"{stage.title}: {issue.message}"})
            for stage in stages
            for issue in stage.issues
        ]
        if run.refusal:
            problems.append(issue_from(ResourceError("diagnosis.refused", evidence=run.refusal).problem, deps.language))
        skipped = (f"{stage.title}: {stage.summary}" for stage in stages if stage.state == "skipped" and stage.summary)
        if run.request.is_only_a_look:
            return self._redrawn(results, problems)
        done = account(deps, results)
        is_set = any(step.declaration.spans for step in run.steps)
        parts = [
            self.heading(),
            escape(deps.text("report.lead_genome", lead=run.prefix)) if is_set and results[1:] else "",
            *sections(deps, {"assistant.problems": issue_list(problems)}),
            # Without a heading, Markdown would join these to the list of problems.
            *(sections(deps, {"assistant.so_far": done}) if problems else [done]),
            *sections(deps, {"assistant.skipped": bullets(skipped)}),
            *sections(deps, {"assistant.repairs": bullets(fix.description for fix in fixes)}),
            quality.explanation if quality and results and run.source else "",
        ]
        return "\n\n".join(filter(None, parts))
