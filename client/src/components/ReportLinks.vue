<script setup lang="ts">
import { mdiDownload, mdiFileDocumentOutline } from "@mdi/js";
import { computed } from "vue";
import { downloadUrl } from "../api";
import { findOutput } from "../outputs";
import { t } from "../state/language";
import type { RunView } from "../views";
import GalaxyLink from "./GalaxyLink.vue";
import SvgIcon from "./SvgIcon.vue";

const EXPORTS = ["report.docx", "manuscript_en.docx", "tables.xlsx", "bundle.zip"] as const;

const props = defineProps<{ run: RunView }>();
const report = computed(() => findOutput(props.run, "report.html"));
const exports = computed(() =>
  EXPORTS.flatMap((name) => {
    const dataset = findOutput(props.run, name);
    return dataset ? [{ name, dataset }] : [];
  }),
);
</script>

<template>
  <div v-if="report" class="cg-wrap cg-report">
    <GalaxyLink class="cg-button cg-primary" :to="`/datasets/${report.id}/preview`">
      <SvgIcon :path="mdiFileDocumentOutline" />{{ t("openReport") }}
    </GalaxyLink>
    <a
      v-for="{ name, dataset } in exports"
      :key="name"
      class="cg-tool"
      :href="downloadUrl(dataset)"
      download
      :title="dataset.title"
    >
      <SvgIcon :path="mdiDownload" />{{ t(name) }}
    </a>
  </div>
</template>

<style>
.cg-wrap.cg-report {
  padding: 0.25rem 0.7rem 0.5rem;
  color: var(--cg-primary);
}
</style>
