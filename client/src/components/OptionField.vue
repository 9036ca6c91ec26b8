<script setup lang="ts">
import { mdiFormatListChecks } from "@mdi/js";
import { computed, ref, useId } from "vue";
import { t } from "../state/language";
import type { Appearance, OptionView } from "../views";
import IconButton from "./IconButton.vue";

const props = defineProps<{ option: OptionView }>();
const value = defineModel<Appearance[string]>({ required: true });
const id = useId();
const choosing = ref(false);

function onInput(event: Event) {
  const text = (event.target as HTMLInputElement).value;
  value.value = props.option.kind !== "number" ? text : text === "" ? null : Number(text);
}

const listed = computed(() =>
  String(value.value ?? "")
    .split(/\s*[,，、;；]\s*/)
    .filter(Boolean),
);

function toggle(name: string) {
  const others = listed.value.filter((one) => one !== name);
  value.value = (listed.value.includes(name) ? others : [...others, name]).join(", ");
}
</script>

<template>
  <div class="cg-option" :data-option="option.key">
    <label :for="id" :title="option.help">{{ option.label }}</label>
    <input v-if="option.kind === 'switch'" :id="id" v-model="value" type="checkbox" />
    <select v-else-if="option.kind === 'choice'" :id="id" v-model="value" class="cg-input">
      <option v-for="(label, choice) in option.choices" :key="choice" :value="choice">{{ label }}</option>
    </select>
    <div v-else class="cg-row">
      <input
        :id="id"
        class="cg-input cg-grow"
        :type="option.kind === 'number' ? 'number' : 'text'"
        :min="option.least ?? undefined"
        :max="option.most ?? undefined"
        step="any"
        :value="value"
        :placeholder="option.kind === 'number' ? t('automatic') : option.help"
        @input="onInput"
      />
      <IconButton
        v-if="option.kind === 'names'"
        :icon="mdiFormatListChecks"
        :label="t('chooseNames')"
        :aria-expanded="choosing"
        @click="choosing = !choosing"
      />
    </div>
    <div v-if="choosing" class="cg-wrap cg-scroll cg-names">
      <label v-for="(label, name) in option.choices" :key="name" class="cg-row">
        <input type="checkbox" :checked="listed.includes(name)" @change="toggle(name)" />{{ label }}
      </label>
    </div>
    <div v-if="option.kind === 'colors'" class="cg-wrap cg-swatches">
      <button
        v-for="(colors, name) in option.swatches"
        :key="name"
        type="button"
        class="cg-plain"
        :title="name"
        :aria-label="name"
        :aria-pressed="value === name"
        @click="value = name"
      >
        <span v-for="color in colors.slice(0, 5)" :key="color" :style="{ background: color }" />
      </button>
    </div>
  </div>
</template>

<style>
.cg-option {
  display: grid;
  grid-template-columns: 9rem minmax(0, 1fr);
  gap: 0.25rem 0.5rem;
  align-items: center;
}

.cg-option label {
  margin: 0;
}

.cg-option [type="checkbox"] {
  justify-self: start;
}

.cg-names {
  grid-column: 1 / -1;
  max-height: 10rem;
  padding: 0.3rem 0.5rem;
}

.cg-swatches {
  grid-column: 2;
}

.cg-swatches button {
  display: flex;
  outline: 1px solid var(--cg-line);
}

.cg-swatches [aria-pressed="true"] {
  outline: 2px solid var(--cg-text);
}

.cg-swatches span {
  width: 0.6rem;
  height: 1rem;
}

.cg-swatches span:only-child {
  width: 1rem;
}
</style>
