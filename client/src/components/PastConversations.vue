<script setup lang="ts">
import { mdiArrowLeft, mdiDeleteOutline } from "@mdi/js";
import { computed, onMounted, ref, shallowRef, useTemplateRef } from "vue";
import * as api from "../api";
import { moment } from "../format";
import { galaxy } from "../galaxy";
import { conversation, forget, reopen } from "../state/conversation";
import { t } from "../state/language";
import { matches } from "../tables";
import type { Exchange } from "../views";
import FailureNote from "./FailureNote.vue";
import IconButton from "./IconButton.vue";
import LessonList from "./LessonList.vue";

const emit = defineEmits<{ close: [] }>();
const input = useTemplateRef("input");
const exchanges = shallowRef<Exchange[] | null>(null);
const names = shallowRef(new Map<string, string>());
const error = shallowRef<api.RequestError | null>(null);
const search = ref("");
const confirming = ref<string | null>(null);

/** Null where the conversation had no history, or that has been deleted. */
function historyOf(exchange: Exchange): string | null {
  const id = exchange.agent_response?.metadata?.history_id;
  return id && names.value.has(id) ? id : null;
}

const historyName = (exchange: Exchange) => names.value.get(historyOf(exchange) ?? "") ?? "";

const groups = computed(() => {
  const found = (exchanges.value ?? []).filter((item) => matches([item.query, historyName(item)], search.value));
  return [
    { title: t("thisHistory"), items: found.filter((item) => historyOf(item) === galaxy.historyId) },
    { title: t("otherHistories"), items: found.filter((item) => historyOf(item) !== galaxy.historyId) },
  ].filter((group) => group.items.length);
});

async function load() {
  const found = await api.attempt(Promise.all([api.exchanges(), api.historyNames()]));
  error.value = found instanceof api.RequestError ? found : null;
  if (found instanceof api.RequestError) return;
  exchanges.value = found[0];
  names.value = new Map(found[1].map(({ id, name }) => [id, name]));
}

async function choose(exchange: Exchange) {
  const id = exchange.agent_response?.metadata?.history_id ?? null;
  await reopen(exchange.id, id, id !== historyOf(exchange));
  emit("close");
}

async function remove(exchange: Exchange) {
  const answer = await api.attempt(api.deleteExchange(exchange.id));
  if (answer instanceof api.RequestError) {
    error.value = answer;
    return;
  }
  forget(exchange.id);
  input.value?.focus();
  await load();
}

onMounted(() => input.value?.focus());
void load();
</script>

<template>
  <div class="cg-stack cg-past" @keydown.esc.stop="emit('close')">
    <div class="cg-row">
      <IconButton :icon="mdiArrowLeft" :label="t('back')" @click="emit('close')" />
      <input
        ref="input"
        v-model="search"
        class="cg-input cg-grow"
        :aria-label="t('search')"
        :placeholder="t('search')"
      />
    </div>
    <FailureNote v-if="error" :error="error" @retry="load" />
    <p v-else-if="!groups.length" class="cg-muted">
      {{ t(!exchanges ? "loading" : exchanges.length ? "nothingMatches" : "noConversations") }}
    </p>
    <section v-for="group in groups" :key="group.title">
      <h3 class="cg-muted">{{ group.title }}</h3>
      <ul class="cg-list">
        <li
          v-for="item in group.items"
          :key="item.id"
          class="cg-row"
          :aria-current="item.id === conversation.exchangeId"
        >
          <button type="button" class="cg-plain cg-grow" @click="choose(item)">
            <span class="cg-clip">{{ item.query }}</span>
            <span class="cg-clip cg-muted">
              {{ [item.timestamp && moment(item.timestamp), historyName(item)].filter(Boolean).join(" · ") }}
            </span>
          </button>
          <button v-if="confirming === item.id" type="button" class="cg-button" @click="remove(item)">
            {{ t("confirmDelete") }}
          </button>
          <IconButton
            :icon="mdiDeleteOutline"
            :label="t('deleteConversation')"
            :aria-expanded="confirming === item.id"
            @click="confirming = confirming === item.id ? null : item.id"
          />
        </li>
      </ul>
    </section>
    <LessonList />
  </div>
</template>

<style>
.cg-past {
  flex: 1;
  padding: 0.75rem;
  overflow: auto;
}

.cg-past li.cg-row {
  padding: 0.3rem 0.3rem 0.3rem 0.6rem;
  border-radius: 0.4rem;
}

.cg-past li.cg-row:hover {
  background: var(--cg-wash);
}

.cg-past li.cg-row[aria-current="true"] {
  background: var(--cg-tint-strong);
}

.cg-past .cg-clip {
  display: block;
}
</style>
