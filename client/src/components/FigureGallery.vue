<script setup lang="ts">
import { mdiPencil } from "@mdi/js";
import { computed } from "vue";
import { useGallery } from "../state/gallery";
import { t } from "../state/language";
import FailureNote from "./FailureNote.vue";
import FigurePreview from "./FigurePreview.vue";
import ModalDialog from "./ModalDialog.vue";
import SvgIcon from "./SvgIcon.vue";

const { figures, error, load, edit } = useGallery();
const shown = computed(() =>
  (figures.value ?? []).map((one) => ({
    ...one,
    study: [one.prefix, one.family].filter(Boolean).join("."),
    image: { ...one.image, title: one.title },
  })),
);
const studies = computed(() => [...new Set(shown.value.map((one) => one.study))]);
</script>

<template>
  <ModalDialog class="cg-figures" :title="t('gallery')">
    <FailureNote v-if="error" :error="error" @retry="load" />
    <p v-else-if="!shown.length">{{ t(figures ? "noFigures" : "loading") }}</p>
    <div class="cg-stack cg-studies">
      <section v-for="study in studies" :key="study">
        <h3 class="cg-heading">{{ study }}</h3>
        <div class="cg-tiles">
          <div v-for="figure in shown.filter((one) => one.study === study)" :key="figure.stem" :data-stem="figure.stem">
            <FigurePreview :figure="figure" :among="shown" />
            <button type="button" class="cg-button" @click="edit(figure)">
              <SvgIcon :path="mdiPencil" />{{ t("editFigure") }}
            </button>
          </div>
        </div>
      </section>
    </div>
  </ModalDialog>
</template>

<style>
.cg-figures {
  width: 72rem;
}

.cg-studies {
  overflow: auto;
}

.cg-tiles {
  --cg-figure-height: 10rem;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  gap: 0.6rem;
}

.cg-tiles > div {
  position: relative;
  display: grid;
}

.cg-tiles .cg-button {
  position: absolute;
  top: 0.3rem;
  right: 0.3rem;
}
</style>
