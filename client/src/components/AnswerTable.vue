<script setup lang="ts">
import { ref } from "vue";
import { attempt, RequestError, saveText } from "../api";
import { refreshHistory } from "../galaxy";
import { t } from "../state/language";
import { tableText } from "../tables";
import type { TableView } from "../views";

const props = defineProps<{ table: TableView; historyId: string }>();
const state = ref<"unsaved" | "saving" | "saved">("unsaved");
const failure = ref("");

function download() {
  // The mark tells Excel that the text is UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", tableText(props.table)], { type: "text/tab-separated-values" }));
  Object.assign(document.createElement("a"), { href, download: props.table.name }).click();
  URL.revokeObjectURL(href);
}

async function save() {
  state.value = "saving";
  // By this line the assistant knows that the table is no input, however much it looks like a matrix.
  const text = `# OMAP answer\n${tableText(props.table)}`;
  const result = await attempt(saveText(props.historyId, props.table.name, text));
  failure.value = result instanceof RequestError ? result.message || t("unreachable") : "";
  state.value = failure.value ? "unsaved" : "saved";
  await refreshHistory();
}
</script>

<template>
  <div class="cg-answer-table">
    <button type="button" class="cg-button" @click="download">{{ t("download") }}</button>
    <button type="button" class="cg-button" :disabled="state !== 'unsaved'" @click="save">
      {{ t(state === "saved" ? "savedToHistory" : "saveToHistory") }}
    </button>
    <span v-if="failure" role="alert">{{ failure }}</span>
  </div>
</template>

<style>
.cg-answer-table {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  align-items: center;
}
</style>
