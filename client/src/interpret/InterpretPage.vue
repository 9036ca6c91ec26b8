<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { attempt, datasets, RequestError } from "../api";
import { galaxy, navigate, refreshHistory } from "../galaxy";
import { language, t } from "../state/language";
import type { DatasetView } from "../views";
import InterpretQuestions from "./InterpretQuestions.vue";
import InterpretSection from "./InterpretSection.vue";
import { address, exportUrl, show, start, type InterpretationView, type Subject } from "./routes";
import { word } from "./words";

const EXPORTS = [
  "interpretation.html",
  "interpretation.xlsx",
  "interpretation.json",
  "variants.tsv",
  "pharmacogenes.tsv",
] as const;
const POLL_MS = 2000;

const offered = ref<DatasetView[]>([]);
const samples = ref<string[]>([]);
const view = ref<InterpretationView | null>(null);
const failure = ref("");
const starting = ref(false);

const datasetId = computed({
  get: () => /^\w+$/.exec(galaxy.route.query.dataset ?? "")?.[0] ?? "",
  set: (id) => navigate(address(id)),
});
const build = computed(() => /^GRCh3[78]$/.exec(galaxy.route.query.build ?? "")?.[0] ?? "");
const sample = computed({
  get: () => galaxy.route.query.sample ?? "",
  set: (name) => navigate(address(datasetId.value, { sample: name, build: build.value })),
});
const subject = computed<Subject | null>(() =>
  galaxy.user === "known" && galaxy.historyId && datasetId.value
    ? {
        historyId: galaxy.historyId,
        datasetId: datasetId.value,
        sample: sample.value,
        build: build.value,
        language: language.value,
      }
    : null,
);

/** An answer about a dataset that is no longer the chosen one is dropped. */
async function load(from: typeof show) {
  const asked = subject.value;
  if (!asked) return;
  const answer = await attempt(from(asked));
  if (asked !== subject.value) return;
  if (answer instanceof RequestError) {
    failure.value = answer.message || word("unreachable");
    return;
  }
  [view.value, samples.value, failure.value] = [answer, answer.samples, ""];
}

async function startJob() {
  starting.value = true;
  await load(start);
  starting.value = false;
  await refreshHistory();
}

watch(datasetId, () => (samples.value = []), { flush: "sync" });
watch(
  subject,
  () => {
    [view.value, failure.value] = [null, ""];
    void load(show);
  },
  { immediate: true },
);
watch(view, (now, _, onCleanup) => {
  if (now?.state !== "running") return;
  const timer = setTimeout(() => load(show), POLL_MS);
  onCleanup(() => clearTimeout(timer));
});
watch(
  () => [galaxy.historyId, galaxy.historyUpdated, galaxy.user] as const,
  async ([historyId], before) => {
    if (before?.[0] && before[0] !== historyId && datasetId.value) datasetId.value = "";
    const found = historyId && galaxy.user === "known" ? await attempt(datasets(historyId)) : [];
    if (found instanceof RequestError || historyId !== galaxy.historyId) return;
    offered.value = found.filter((each) => each.visible && each.state === "ok").reverse();
  },
  { immediate: true },
);
</script>

<template>
  <main class="cg-root cg-interpret cg-stack" :lang="language === 'zh' ? 'zh-CN' : 'en'" :aria-label="word('title')">
    <header class="cg-row">
      <h1 class="cg-grow">{{ word("title") }}</h1>
      <button
        type="button"
        class="cg-tool"
        :title="t('switchLanguage')"
        @click="language = language === 'zh' ? 'en' : 'zh'"
      >
        {{ t("otherLanguage") }}
      </button>
    </header>
    <p v-if="galaxy.user === 'anonymous'" class="cg-note cg-warn">{{ word("login") }}</p>
    <div v-else class="cg-wrap">
      <select v-model="datasetId" class="cg-input cg-grow" name="dataset" :aria-label="word('dataset')">
        <option value="">{{ word("choose") }}</option>
        <option v-for="each in offered" :key="each.id" :value="each.id">{{ each.number }}: {{ each.name }}</option>
      </select>
      <select v-if="samples.length > 1" v-model="sample" class="cg-input" name="sample" :aria-label="word('sample')">
        <option value="">{{ word("allSamples") }}</option>
        <option v-for="name in samples" :key="name">{{ name }}</option>
      </select>
      <button type="button" class="cg-button" @click="navigate('/upload')">{{ word("upload") }}</button>
    </div>

    <p v-if="!subject">{{ word("intro") }}</p>
    <p v-else-if="failure" class="cg-note cg-bad" role="alert">
      {{ failure }} <button type="button" class="cg-button" @click="load(show)">{{ t("tryAgain") }}</button>
    </p>
    <p v-else-if="!view" role="status">{{ t("loading") }}</p>
    <p v-else-if="view.state === 'running'" role="status">{{ word("running") }}</p>
    <p v-else-if="!view.sheet" :class="{ 'cg-note cg-bad': view.problem }">
      {{ view.problem ?? word("large") }}
      <button type="button" class="cg-button cg-primary" :disabled="starting" @click="startJob">
        {{ word("start") }}
      </button>
    </p>
    <template v-else>
      <p v-for="paragraph in view.sheet.summary" :key="paragraph">{{ paragraph }}</p>
      <p v-if="view.clinvar" class="cg-muted">
        {{ word("clinvar") }}{{ view.clinvar.number }}: {{ view.clinvar.name }}
      </p>
      <p class="cg-note cg-warn">{{ view.sheet.disclaimer }}</p>
      <div class="cg-wrap">
        <span>{{ word("export") }}</span>
        <a v-for="name in EXPORTS" :key="name" class="cg-button" :href="exportUrl(subject, name)" :download="name">
          {{ word(name) }}
        </a>
      </div>
      <InterpretQuestions :subject="subject" />
      <InterpretSection v-for="section in view.sheet.sections" :key="section.name" :section="section" />
    </template>
  </main>
</template>

<style>
.cg-interpret {
  position: absolute;
  inset: 0;
  padding: 1rem 1.2rem 3rem;
  overflow: auto;
  overflow-wrap: anywhere;
  background: white;
}

.cg-interpret > * {
  flex: none;
}

.cg-interpret h1 {
  font-size: 1.4rem;
  font-weight: bold;
}

.cg-interpret select {
  max-width: 100%;
}
</style>
