<script setup lang="ts">
import { computed } from "vue";
import { isImage, isTable } from "../outputs";
import type { Message } from "../state/conversation";
import AnswerTable from "./AnswerTable.vue";
import ChoiceButtons from "./ChoiceButtons.vue";
import FigurePreview from "./FigurePreview.vue";
import FileRow from "./FileRow.vue";
import MarkdownText from "./MarkdownText.vue";
import RunCard from "./RunCard.vue";
import TablePreview from "./TablePreview.vue";

const props = defineProps<{ message: Message; runIds: string[] }>();

// A card shows its run's results itself.
const datasets = computed(() => (props.runIds.length ? [] : (props.message.metadata.datasets ?? [])));
const figures = computed(() => datasets.value.filter(isImage).map((image) => ({ image, formats: [image] })));
const choices = computed(() => {
  const { choices = [], pre_flight_result } = props.message.metadata;
  const all = [...choices, ...(pre_flight_result?.issues ?? []).flatMap((issue) => issue.choices)];
  return [...new Map(all.map((choice) => [JSON.stringify(choice), choice])).values()];
});
</script>

<template>
  <article class="cg-stack cg-answer">
    <MarkdownText :text="message.text" />
    <RunCard v-for="id in runIds" :key="id" :run-id="id" />
    <template v-if="message.metadata.history_id">
      <AnswerTable
        v-if="message.metadata.table"
        :table="message.metadata.table"
        :history-id="message.metadata.history_id"
      />
      <template v-for="dataset in datasets.filter((item) => !isImage(item))" :key="dataset.id">
        <TablePreview v-if="isTable(dataset)" :history-id="message.metadata.history_id" :dataset="dataset" />
        <FileRow v-else :history-id="message.metadata.history_id" :dataset="dataset" />
      </template>
    </template>
    <FigurePreview v-for="figure in figures" :key="figure.image.id" :figure="figure" :among="figures" />
    <ChoiceButtons :choices="choices" />
  </article>
</template>
