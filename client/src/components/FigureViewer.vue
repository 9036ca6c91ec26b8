<script setup lang="ts">
import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiDownload,
  mdiMagnifyMinusOutline,
  mdiMagnifyPlusOutline,
  mdiPencil,
} from "@mdi/js";
import { computed, nextTick, ref, useTemplateRef } from "vue";
import { displayUrl, downloadUrl } from "../api";
import { titleOf, type Figure } from "../outputs";
import { useGallery } from "../state/gallery";
import { t } from "../state/language";
import IconButton from "./IconButton.vue";
import ModalDialog from "./ModalDialog.vue";
import SvgIcon from "./SvgIcon.vue";

const props = defineProps<{ figures: Figure[]; start: number }>();
const frame = useTemplateRef("frame");
const index = ref(props.start);
const zoomed = ref(false);
const figure = computed(() => props.figures[index.value] as Figure);

const { figures: current, edit } = useGallery();
const editable = computed(() => current.value?.find(({ image }) => image.name === figure.value.image.name));

function step(by: number) {
  index.value = (index.value + by + props.figures.length) % props.figures.length;
  zoomed.value = false;
}

/** Zooms on a point, given as fractions of the picture's width and height. */
async function zoom(x = 0.5, y = 0.5) {
  zoomed.value = !zoomed.value;
  await nextTick();
  const box = frame.value;
  box?.scrollTo(x * box.scrollWidth - box.clientWidth / 2, y * box.scrollHeight - box.clientHeight / 2);
  box?.focus();
}

function onClick(event: MouseEvent) {
  const { width, height } = event.target as HTMLImageElement;
  void zoom(event.offsetX / width, event.offsetY / height);
}
</script>

<template>
  <ModalDialog :title="titleOf(figure.image)" @keydown.left="zoomed || step(-1)" @keydown.right="zoomed || step(1)">
    <template #tools>
      <template v-if="figures.length > 1">
        <IconButton :icon="mdiChevronLeft" :label="t('previous')" @click="step(-1)" />
        <span class="cg-muted">{{ index + 1 }} / {{ figures.length }}</span>
        <IconButton :icon="mdiChevronRight" :label="t('next')" @click="step(1)" />
      </template>
      <IconButton
        :icon="zoomed ? mdiMagnifyMinusOutline : mdiMagnifyPlusOutline"
        :label="t(zoomed ? 'zoomOut' : 'zoomIn')"
        @click="zoom()"
      />
      <button v-if="editable" type="button" class="cg-button cg-primary" @click="edit(editable)">
        <SvgIcon :path="mdiPencil" />{{ t("editFigure") }}
      </button>
      <a
        v-for="format in figure.formats"
        :key="format.type"
        class="cg-button"
        :href="downloadUrl(format)"
        download
        :title="`${t('download')}: ${format.name}`"
      >
        <SvgIcon :path="mdiDownload" />{{ format.type.toUpperCase() }}
      </a>
    </template>
    <div ref="frame" class="cg-frame" :class="{ 'cg-zoomed': zoomed }" tabindex="-1" autofocus>
      <img :key="figure.image.id" :src="displayUrl(figure.image)" :alt="titleOf(figure.image)" @click="onClick" />
    </div>
  </ModalDialog>
</template>

<style>
.cg-root .cg-frame {
  display: flex;
  width: min(88vw, 90rem);
  height: 84vh;
  overflow: auto;
  outline: 0;
}

.cg-frame img {
  max-width: 100%;
  max-height: 100%;
  margin: auto;
  cursor: zoom-in;
}

.cg-zoomed img {
  max-width: 160%;
  max-height: none;
  cursor: zoom-out;
}
</style>
