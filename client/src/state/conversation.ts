/** The open conversation. Each history has its own, which the panel takes up when Galaxy switches to it. */

import { computed, reactive, ref, watch } from "vue";
import * as api from "../api";
import { attempt, RequestError } from "../api";
import { galaxy, switchHistory } from "../galaxy";
import type { AnswerMetadata, Question, StoredMessage } from "../views";
import { hear, language } from "./language";
import { revisions } from "./run";
import { stored } from "./stored";

export interface Message {
  role: "user" | "assistant";
  text: string;
  metadata: AnswerMetadata;
}

interface Conversation {
  historyId: string | null;
  exchangeId: string | null;
  messages: Message[];
  loading: boolean;
  /** The question that awaits its answer, or that failed and may be sent again. */
  pending: { question: Question; error: RequestError | null } | null;
}

/** By history. Null stands for a new conversation, and a missing entry for the history's latest. */
const openExchanges = stored<Record<string, string | null>>("exchanges", {});
const opened = new Map<string | null, Conversation>();

function blank(historyId: string | null, exchangeId: string | null = null): Conversation {
  return reactive({ historyId, exchangeId, messages: [], loading: false, pending: null });
}

export const conversation = ref<Conversation>({ ...blank(null), loading: true });
export const busy = computed(() => conversation.value.loading || conversation.value.pending?.error === null);
export const activeDataset = ref<{ id: string; number: number; name: string } | null>(null);

function toMessage({ role, content, agent_response }: StoredMessage): Message {
  return { role, text: content, metadata: agent_response?.metadata ?? {} };
}

function remember(target: Conversation): void {
  if (target.historyId && opened.get(target.historyId) === target) {
    openExchanges.value[target.historyId] = target.exchangeId;
  }
}

function show(target: Conversation): Conversation {
  opened.set(target.historyId, target);
  conversation.value = target;
  return target;
}

/** Reads the stored messages again, since the server adds one when a run ends. */
export async function reload(target = conversation.value): Promise<void> {
  if (!target.exchangeId || target.pending?.error === null) return;
  const before = target.messages.length;
  const found = await attempt(api.messages(target.exchangeId));
  // A question that was sent meanwhile is newer than this reading.
  if (found instanceof RequestError || target.pending?.error === null || target.messages.length !== before) return;
  target.messages = found.filter((message) => message.content).map(toMessage);
  if (!found.length) {
    // It was deleted, or belongs to the last user of this browser.
    target.exchangeId = null;
    remember(target);
  }
}

async function load(target: Conversation): Promise<void> {
  const { historyId } = target;
  target.loading = !target.messages.length;
  if (historyId && !(historyId in openExchanges.value)) {
    const past = await attempt(api.exchanges());
    if (!(past instanceof RequestError)) {
      target.exchangeId ??= past.find((item) => item.agent_response?.metadata?.history_id === historyId)?.id ?? null;
    }
  }
  await reload(target);
  target.loading = false;
}

export async function send(question: Question): Promise<AnswerMetadata | null> {
  if (busy.value) return null;
  const target = conversation.value;
  const asked = { ...question, active_dataset_id: question.active_dataset_id ?? activeDataset.value?.id };
  target.pending = { question: asked, error: null };
  if (question.active_dataset_id) void pickDataset(question.active_dataset_id);
  const answer = await attempt(api.chat(asked, { ...target, language: language.value }));
  if (answer instanceof RequestError) {
    target.pending = { question: asked, error: answer };
    return null;
  }
  const metadata = answer.agent_response?.metadata ?? {};
  target.messages.push(
    { role: "user", text: question.query, metadata: {} },
    { role: "assistant", text: answer.response, metadata },
  );
  target.pending = null;
  target.exchangeId = answer.exchange_id;
  remember(target);
  hear(metadata.language);
  if (metadata.run_id || metadata.done_run_id) revisions.value++;
  return metadata;
}

export function startNew(): void {
  activeDataset.value = null;
  remember(show(blank(galaxy.historyId)));
}

/** Opens a past conversation, and takes Galaxy to its history where that is given. */
export async function reopen(exchangeId: string, historyId: string | null): Promise<void> {
  const target = blank(historyId ?? galaxy.historyId, exchangeId);
  opened.set(target.historyId, target);
  remember(target);
  if (historyId && historyId !== galaxy.historyId) {
    await switchHistory(historyId);
  } else {
    await load(show(target));
  }
}

/** Drops what is held of a conversation that has been deleted. */
export function forget(exchangeId: string): void {
  if (conversation.value.exchangeId === exchangeId) startNew();
}

/** Makes a dataset "this file", if it is in the current history and not deleted. */
export async function pickDataset(id: string): Promise<void> {
  const found = await attempt(api.datasetSummary(id));
  if (found instanceof RequestError) return;
  const usable = !found.deleted && found.history_id === galaxy.historyId;
  activeDataset.value = usable ? { id, number: found.hid, name: found.name } : null;
}

async function dropDeletedDataset(): Promise<void> {
  const id = activeDataset.value?.id;
  const found = id && (await attempt(api.datasetSummary(id)));
  if (found && !(found instanceof RequestError) && found.deleted && activeDataset.value?.id === id) {
    activeDataset.value = null;
  }
}

export function followGalaxy(): void {
  watch(
    [() => galaxy.historyId, () => galaxy.user === "known" && galaxy.historyKnown],
    ([historyId, ready]) => {
      if (!ready) return;
      activeDataset.value = null;
      void load(show(opened.get(historyId) ?? blank(historyId, openExchanges.value[historyId ?? ""])));
    },
    { immediate: true },
  );
  watch(api.away, (away) => away || load(conversation.value));
  watch(() => galaxy.historyUpdated, dropDeletedDataset);
}
