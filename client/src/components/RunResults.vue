<script setup lang="ts">
import { mdiFileTree, mdiFormatListChecks } from "@mdi/js";
import { computed } from "vue";
import { changedFigures, figuresOf, findOutput } from "../outputs";
import { t } from "../state/language";
import { view } from "../state/viewer";
import type { RunView } from "../views";
import FigurePreview from "./FigurePreview.vue";
import SvgIcon from "./SvgIcon.vue";

const props = defineProps<{ run: RunView; gallery: boolean }>();
const figures = computed(() => props.run.stages.flatMap(figuresOf));
const mainFigures = computed(() => props.run.stages.flatMap((stage) => figuresOf(stage).slice(0, 1)));
const isEdit = computed(() => props.run.figures.some((stem) => stem !== "*"));
const members = computed(() => findOutput(props.run, "members.tsv"));
const subfamilies = computed(() => findOutput(props.run, "subfamilies.tsv"));
</script>

<template>
  <FigurePreview v-for="figure in changedFigures(run)" :key="figure.image.id" :figure="figure" :among="figures" />
  <div v-if="gallery && mainFigures.length && !isEdit" class="cg-gallery">
    <FigurePreview v-for="figure in mainFigures" :key="figure.image.id" :figure="figure" :among="figures" />
  </div>
  <div v-if="(members || subfamilies) && !isEdit" class="cg-wrap">
    <button v-if="members" type="button" class="cg-button" @click="view = { kind: 'members', run }">
      <SvgIcon :path="mdiFormatListChecks" />{{ t("reviewMembers") }}
    </button>
    <button v-if="subfamilies" type="button" class="cg-button" @click="view = { kind: 'subfamilies', run }">
      <SvgIcon :path="mdiFileTree" />{{ t("reviewSubfamilies") }}
    </button>
  </div>
</template>

<style>
.cg-gallery {
  --cg-figure-height: 4.5rem;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
  gap: 0.4rem;
}
</style>
