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
  /** What "this file" means: the one chosen, or else the one that the last answer was about. */
  file: { id: string; number: number; name: string } | null;
  /** The user's own choice, which a file named later replaces. It is new until a message has carried it. */
  chosenId: string | null;
  newlyChosen: boolean;
  /** The question that awaits its answer, or that failed and may be sent again. */
  pending: { question: Question; error: RequestError | null } | null;
}

/** By history. Null stands for a new conversation, and a missing entry for the history's latest. */
const openExchanges = stored<Record<string, string | null>>("exchanges", {});
const opened = new Map<string | null, Conversation>();

function blank(historyId: string | null, exchangeId: string | null = null): Conversation {
  const nothingChosen = { file: null, chosenId: null, newlyChosen: false };
  return reactive({ historyId, exchangeId, messages: [], loading: false, pending: null, ...nothingChosen });
}

export const conversation = ref<Conversation>({ ...blank(null), loading: true });
export const busy = computed(() => conversation.value.loading || conversation.value.pending?.error === null);
export const activeDataset = computed({
  get: () => conversation.value.file,
  set: (file) => Object.assign(conversation.value, { file, chosenId: file?.id ?? null, newlyChosen: true }),
});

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

/** Null for a dataset that is deleted or in another history, and undefined where the server does not say. */
async function fileOf(id: string, historyId: string | null): Promise<Conversation["file"] | undefined> {
  const found = await attempt(api.datasetSummary(id));
  if (found instanceof RequestError) return undefined;
  return !found.deleted && found.history_id === historyId ? { id, number: found.hid, name: found.name } : null;
}

/** Shows the file that the conversation has come to be about, unless the user has chosen another since. */
async function followFocus(target: Conversation): Promise<void> {
  const focus = () => target.messages.findLast((each) => each.role === "assistant" && !each.metadata.outcome_of);
  const id = focus()?.metadata.focus?.dataset_id;
  if (target.newlyChosen || id === target.file?.id) return;
  target.file = null;
  if (id !== target.chosenId) target.chosenId = null;
  const file = id ? await fileOf(id, target.historyId) : null;
  if (!target.newlyChosen && id === focus()?.metadata.focus?.dataset_id) target.file = file ?? null;
}

/** Reads the stored messages again, since the server adds one when a run ends. */
export async function reload(target = conversation.value): Promise<void> {
  if (!target.exchangeId || target.pending?.error === null) return;
  const before = target.messages.length;
  const found = await attempt(api.messages(target.exchangeId));
  // A question that was sent meanwhile is newer than this reading.
  if (found instanceof RequestError || target.pending?.error === null || target.messages.length !== before) return;
  target.messages = found.filter((message) => message.content).map(toMessage);
  void followFocus(target);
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
  const asked = {
    ...question,
    active_dataset_id: question.active_dataset_id ?? target.chosenId,
    newly_chosen: question.newly_chosen ?? (Boolean(question.active_dataset_id) || target.newlyChosen),
  };
  target.pending = { question: asked, error: null };
  Object.assign(target, { chosenId: asked.active_dataset_id, newlyChosen: false });
  const answer = await attempt(api.chat(asked, { ...target, language: language.value }));
  if (answer instanceof RequestError) {
    target.pending = { question: asked, error: answer };
    target.newlyChosen ||= asked.newly_chosen;
    return null;
  }
  const metadata = answer.agent_response?.metadata ?? {};
  target.messages.push(
    { role: "user", text: question.query, metadata: {} },
    { role: "assistant", text: answer.response, metadata },
  );
  target.pending = null;
  if (asked.newly_chosen && target.chosenId === asked.active_dataset_id) target.newlyChosen = false;
  target.exchangeId = answer.exchange_id;
  void followFocus(target);
  remember(target);
  hear(metadata.language);
  if (metadata.run_id || metadata.done_run_id) revisions.value++;
  return metadata;
}

export function startNew(): void {
  remember(show(blank(galaxy.historyId)));
}

/** Opens a past conversation, and takes Galaxy to its history. That of a deleted history stays with it. */
export async function reopen(exchangeId: string, historyId: string | null, isDeleted: boolean): Promise<void> {
  const target = blank(historyId ?? galaxy.historyId, exchangeId);
  if (isDeleted) {
    conversation.value = target;
    return reload(target);
  }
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
  const target = conversation.value;
  const file = await fileOf(id, target.historyId);
  if (file !== undefined && target === conversation.value) activeDataset.value = file;
}

async function dropDeletedDataset(): Promise<void> {
  const target = conversation.value;
  const id = target.file?.id;
  if (id && (await fileOf(id, target.historyId)) === null && target.file?.id === id) {
    Object.assign(target, { file: null, chosenId: null });
  }
}

export function followGalaxy(): void {
  watch(
    [() => galaxy.historyId, () => galaxy.user === "known" && galaxy.historyKnown],
    ([historyId, ready]) => {
      if (!ready) return;
      void load(show(opened.get(historyId) ?? blank(historyId, openExchanges.value[historyId ?? ""])));
    },
    { immediate: true },
  );
  watch(api.away, (away) => away || load(conversation.value));
  watch(() => galaxy.historyUpdated, dropDeletedDataset);
}
