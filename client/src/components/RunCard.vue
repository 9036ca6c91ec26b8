<script setup lang="ts">
import { mdiRefresh, mdiStopCircleOutline } from "@mdi/js";
import { computed, watch } from "vue";
import { explain } from "../format";
import { written } from "../outputs";
import { isDone, phaseOf } from "../stages";
import { conversation, reload } from "../state/conversation";
import { t } from "../state/language";
import { useRun } from "../state/run";
import type { FixRecord } from "../views";
import ChoiceButtons from "./ChoiceButtons.vue";
import FailureNote from "./FailureNote.vue";
import IssueNote from "./IssueNote.vue";
import MarkdownText from "./MarkdownText.vue";
import ReportLinks from "./ReportLinks.vue";
import RunResults from "./RunResults.vue";
import StageRow from "./StageRow.vue";
import SvgIcon from "./SvgIcon.vue";

const TONES = { running: "cg-warn", ok: "cg-good", failed: "cg-bad", cancelled: "", deleted: "" };
/** A run of more stages shows a gallery of its figures; a shorter one opens its last stage. */
const SHORT_RUN = 4;
/** More failed checks than this, as of many genomes, stay folded away. */
const FEW_ISSUES = 6;
/** The server stores a run's outcome in the conversation just after the run ends. */
const OUTCOME_DELAY_MS = 2500;

const props = defineProps<{ runId: string }>();
const { run, error, steering, steerError, steer, refresh } = useRun(props.runId);

const stages = computed(() => run.value?.stages ?? []);
/** A change of figures lists only what it draws again. */
const rows = computed(() => stages.value.filter((stage) => !(run.value?.figures.length && stage.already_done)));
const done = computed(() => stages.value.filter(isDone).length);
const state = computed(() => {
  const reported = run.value?.state ?? "running";
  const phases = stages.value.map(phaseOf);
  const onlyDeleted = phases.includes("deleted") && !phases.includes("error");
  return onlyDeleted && (reported === "ok" || reported === "failed") ? "deleted" : reported;
});
const short = computed(() => stages.value.length <= SHORT_RUN);
const featured = computed(() =>
  short.value && state.value === "ok" && !run.value?.figures.length
    ? stages.value.findLast((stage) => written(stage).some((output) => output.main))
    : undefined,
);
const quality = computed(() => (state.value === "ok" ? run.value?.quality_validation_result : null));
const outcomeStored = computed(() =>
  conversation.value.messages.some((message) => message.metadata.outcome_of === props.runId),
);

const fixResult = ({ worked }: FixRecord) => t(worked === null ? "fix.pending" : worked ? "fix.worked" : "fix.failed");

watch([() => run.value?.state, () => run.value?.superseded], ([now], [before]) => {
  if (now === "running" || (before === undefined && outcomeStored.value)) return;
  const target = conversation.value;
  void reload(target);
  setTimeout(() => reload(target), OUTCOME_DELAY_MS);
});
</script>

<template>
  <div class="cg-stack">
    <section v-if="run" class="cg-run" :data-run="runId" :data-run-state="state">
      <header class="cg-row">
        <h3 class="cg-heading cg-clip">{{ run.family ? t("study", { family: run.family }) : t("analysis") }}</h3>
        <span v-if="run.family" class="cg-muted cg-clip">{{ run.prefix }}</span>
        <span class="cg-grow" />
        <span class="cg-muted cg-stage-status">{{ t("stagesDone", { done, total: stages.length }) }}</span>
        <span class="cg-badge" :class="TONES[state]" role="status">{{ t(`run.${state}`) }}</span>
      </header>
      <div class="cg-progress" aria-hidden="true">
        <span v-for="(stage, index) in stages" :key="index" :data-phase="phaseOf(stage)" />
      </div>
      <p v-if="run.superseded" class="cg-muted cg-superseded">{{ t("superseded") }}</p>
      <ReportLinks :run="run" />
      <ol class="cg-list" aria-live="off">
        <StageRow v-for="(stage, index) in rows" :key="index" :run :stage :featured="stage === featured" />
      </ol>
      <footer class="cg-stack">
        <div v-if="state !== 'ok' || run.superseded">
          <button
            type="button"
            class="cg-button"
            :disabled="steering"
            @click="steer(state === 'running' ? 'cancel' : 'retry')"
          >
            <SvgIcon :path="state === 'running' ? mdiStopCircleOutline : mdiRefresh" />
            {{ t(state === "running" ? "cancelRun" : run.superseded ? "goBack" : "retryRun") }}
          </button>
        </div>
        <p v-if="steerError" class="cg-note cg-bad" role="alert">{{ explain(steerError) }}</p>
        <p
          v-for="(fix, index) in run.fix_history"
          :key="index"
          class="cg-note"
          :class="{ 'cg-warn': fix.worked === false }"
        >
          <strong>{{ fixResult(fix) }}</strong> · {{ fix.description }}
        </p>
        <ChoiceButtons :choices="run.choices" />
        <RunResults :run="run" :gallery="!short" />
        <details v-if="quality" :open="!quality.passed && quality.issues.length <= FEW_ISSUES">
          <summary class="cg-muted">{{ t("quality", { score: quality.score.toFixed(2) }) }}</summary>
          <div class="cg-stack">
            <p>{{ quality.explanation }}</p>
            <IssueNote v-for="(issue, index) in quality.issues" :key="index" :issue="issue" />
          </div>
        </details>
      </footer>
    </section>
    <p v-else-if="!error" class="cg-muted">{{ t("loading") }}</p>
    <FailureNote v-if="error && (error.status || !run)" :error="error" @retry="refresh" />
    <MarkdownText v-if="run?.outcome && !outcomeStored" :text="run.outcome" />
  </div>
</template>

<style>
.cg-run {
  border: 1px solid var(--cg-line);
  border-radius: 0.6rem;
  background: white;
  box-shadow: 0 1px 3px rgb(44 49 67 / 8%);
}

.cg-run > header {
  padding: 0.55rem 0.7rem 0.4rem;
}

.cg-run > footer {
  padding: 0.4rem 0.7rem 0.6rem;
}

.cg-run > .cg-superseded {
  padding: 0 0.7rem 0.3rem;
}

.cg-progress {
  display: flex;
  gap: 2px;
  margin: 0 0.7rem 0.35rem;
}

.cg-progress span {
  flex: 1;
  height: 4px;
  border-radius: 2px;
  background: var(--cg-line);
  transition: background 0.3s;
}

.cg-progress :is([data-phase="ok"], [data-phase="skipped"]) {
  background: #4aa56e;
}

.cg-progress [data-phase="running"] {
  background: #f0a04b;
}

.cg-progress [data-phase="error"] {
  background: var(--cg-bad);
}
</style>
