<script setup lang="ts">
import { useId } from "vue";
import { t } from "../state/language";
import type { Appearance, OptionView } from "../views";

const props = defineProps<{ option: OptionView }>();
const value = defineModel<Appearance[string]>({ required: true });
const id = useId();

function onInput(event: Event) {
  const text = (event.target as HTMLInputElement).value;
  value.value = props.option.kind !== "number" ? text : text === "" ? null : Number(text);
}

function append(event: Event) {
  const menu = event.target as HTMLSelectElement;
  value.value = [value.value, menu.value].filter(Boolean).join(", ");
  menu.value = "";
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
      <select v-if="option.kind === 'names'" class="cg-input cg-more" :aria-label="t('addName')" @change="append">
        <option value="">{{ t("addName") }}</option>
        <option v-for="(label, name) in option.choices" :key="name" :value="name">{{ label }}</option>
      </select>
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

.cg-input.cg-more {
  width: 4.8rem;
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
