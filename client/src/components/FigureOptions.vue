<script setup lang="ts">
import { computed, onUnmounted, reactive, ref, shallowRef, useTemplateRef, watch } from "vue";
import * as api from "../api";
import { attempt, RequestError } from "../api";
import { explain } from "../format";
import { busy, send } from "../state/conversation";
import { language, t } from "../state/language";
import type { Appearance, FigureView, OptionView } from "../views";
import FailureNote from "./FailureNote.vue";
import ModalDialog from "./ModalDialog.vue";
import OptionField from "./OptionField.vue";

const TYPING_MS = 400;

const props = defineProps<{ historyId: string; figure: FigureView }>();
const dialog = useTemplateRef("dialog");
const options = shallowRef<OptionView[]>([]);
const values = reactive<Appearance>({});
const remember = ref(false);
const error = shallowRef<RequestError | null>(null);
const objection = shallowRef<RequestError | null>(null);
const picture = ref("");
const drawing = ref(false);
let timer = 0;

const changed = computed(() => options.value.filter(({ key, value }) => values[key] !== value));
const changes = computed(() => Object.fromEntries(changed.value.map(({ key }) => [key, values[key] ?? null])));

async function load() {
  const found = await attempt(api.figureOptions(props.historyId, props.figure, language.value));
  error.value = found instanceof RequestError ? found : null;
  if (found instanceof RequestError) return;
  for (const { key, value } of found) values[key] = value;
  options.value = found;
}

function show(image: Blob | null) {
  URL.revokeObjectURL(picture.value);
  picture.value = image ? URL.createObjectURL(image) : "";
}

/** One preview at a time. Whatever changes meanwhile is drawn next. */
async function draw() {
  if (drawing.value) return;
  const asked = changes.value;
  drawing.value = true;
  const found = changed.value.length
    ? await attempt(api.figurePreview(props.historyId, props.figure, language.value, asked))
    : null;
  drawing.value = false;
  if (asked !== changes.value) return draw();
  objection.value = found instanceof RequestError ? found : null;
  if (!(found instanceof RequestError)) show(found);
}

function apply() {
  const { family, prefix, title } = props.figure;
  const labels = changed.value.map(({ label }) => label).join(t("separator"));
  void send({
    query: t("changeFigure", { family, figure: title, options: labels }),
    request: { family, prefix: prefix || null, appearance: changes.value, remember: remember.value },
  });
  dialog.value?.close();
}

watch(changes, () => {
  clearTimeout(timer);
  timer = window.setTimeout(draw, TYPING_MS);
});
onUnmounted(() => {
  clearTimeout(timer);
  show(null);
});
void load();
</script>

<template>
  <ModalDialog
    ref="dialog"
    class="cg-options"
    :title="`${figure.title} · ${figure.family}`"
    :holds-edits="changed.length > 0"
  >
    <FailureNote v-if="error" :error="error" @retry="load" />
    <div v-else class="cg-editor">
      <div class="cg-stack">
        <OptionField
          v-for="option in options"
          :key="option.key"
          :option="option"
          :model-value="values[option.key] ?? null"
          @update:model-value="values[option.key] = $event"
        />
      </div>
      <div class="cg-scroll cg-preview" :aria-busy="drawing">
        <img :src="picture || api.displayUrl(figure.image)" :alt="t('preview')" />
      </div>
    </div>
    <footer class="cg-row">
      <span class="cg-grow" :class="objection && !drawing ? 'cg-note cg-bad' : 'cg-muted'" role="status">
        {{ drawing ? t("drawing") : objection ? explain(objection) : changed.length ? "" : t("noChanges") }}
      </span>
      <label class="cg-row cg-muted"><input v-model="remember" type="checkbox" />{{ t("rememberStyle") }}</label>
      <button type="button" class="cg-button" @click="dialog?.close()">{{ t("cancel") }}</button>
      <button
        type="button"
        class="cg-button cg-primary"
        :disabled="!changed.length || objection?.status === 400 || busy"
        @click="apply"
      >
        {{ t("redraw") }}
      </button>
    </footer>
  </ModalDialog>
</template>

<style>
.cg-options {
  width: 80rem;
}

.cg-editor {
  display: grid;
  grid-template-columns: minmax(18rem, 27rem) minmax(0, 1fr);
  gap: 0.8rem;
  height: 76vh;
  min-height: 0;
}

.cg-editor > .cg-stack {
  padding: 2px 0.4rem 2px 0;
  overflow: auto;
}

.cg-preview {
  display: flex;
}

.cg-preview img {
  max-width: 100%;
  max-height: 100%;
  margin: auto;
}

.cg-preview[aria-busy="true"] img {
  opacity: 0.5;
}
</style>
