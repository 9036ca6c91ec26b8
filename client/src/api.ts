/** The server's routes, and whether it can be reached. */

import { ref } from "vue";
import { url } from "./galaxy";
import type {
  Appearance,
  ChatResponse,
  DatasetPage,
  DatasetView,
  Exchange,
  FigureView,
  Language,
  Lesson,
  LinePage,
  OptionView,
  Question,
  RunView,
  StoredMessage,
  Suggestions,
} from "./views";

const RECONNECT_MS = 3000;
const GATEWAY_STATUSES = [502, 503, 504];

export class RequestError extends Error {
  /** `status` is 0 where the server did not answer. */
  constructor(
    readonly status: number,
    message = "",
  ) {
    super(message);
  }
}

/** True from a request that got no answer until the server answers again. */
export const away = ref(false);
/** The session has ended since the page was loaded. */
export const loggedOut = ref(false);

async function reach(path: string, init?: RequestInit): Promise<Response | null> {
  const response = await fetch(url(path), init).catch(() => null);
  return response && !GATEWAY_STATUSES.includes(response.status) ? response : null;
}

async function awaitServer(): Promise<void> {
  away.value = true;
  do {
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  } while (!(await reach("api/version", { cache: "no-store" }))?.ok);
  away.value = false;
}

async function respond(method: string, path: string, body?: object): Promise<Response> {
  const response = await reach(path, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  });
  if (!response) {
    if (!away.value) void awaitServer();
    throw new RequestError(0);
  }
  if (!response.ok) {
    const content = await response.json().catch(() => null);
    if (response.status === 403) {
      const user = await (await reach("api/whoami"))?.json();
      loggedOut.value = user === null;
    }
    throw new RequestError(response.status, content?.err_msg ?? `HTTP ${response.status}`);
  }
  return response;
}

export async function request<T>(method: string, path: string, body?: object): Promise<T> {
  return (await respond(method, path, body)).json().catch(() => null);
}

/** The answer, or the failure as a value, for a caller that shows it. Any other error is a bug, and is thrown. */
export async function attempt<T>(pending: Promise<T>): Promise<T | RequestError> {
  try {
    return await pending;
  } catch (error) {
    if (error instanceof RequestError) return error;
    throw error;
  }
}

export async function chat(
  { query, ...context }: Question,
  where: { historyId: string | null; exchangeId: string | null; language: Language },
): Promise<ChatResponse> {
  const { request: run, active_dataset_id, newly_chosen, consent } = context;
  const { historyId: history_id, language } = where;
  const answer = await request<ChatResponse>("POST", "api/chat", {
    query,
    context: { history_id, language, request: run, active_dataset_id, newly_chosen, consent },
    exchange_id: where.exchangeId,
  });
  if (answer.error_code) throw new RequestError(answer.error_code, answer.response);
  return answer;
}

export const exchanges = () => request<Exchange[]>("GET", "api/chat/history?limit=200");
export const messages = (id: string) => request<StoredMessage[]>("GET", `api/chat/exchange/${id}/messages`);
export const deleteExchange = (id: string) => request("DELETE", `api/chat/exchange/${id}`);
export const historyNames = () => request<{ id: string; name: string }[]>("GET", "api/histories?keys=id,name");

export const suggestions = (historyId: string, language: Language) =>
  request<Suggestions>("GET", `api/omap/histories/${historyId}/suggestions?language=${language}`);

export const run = (id: string, language: Language) =>
  request<RunView>("GET", `api/omap/runs/${id}?language=${language}`);
export const steerRun = (id: string, action: "cancel" | "retry", language: Language) =>
  request<RunView>("POST", `api/omap/runs/${id}/${action}?language=${language}`);

export const figures = (historyId: string, language: Language) =>
  request<FigureView[]>("GET", `api/omap/histories/${historyId}/figures?language=${language}`);

function figurePath(historyId: string, { stem, family, prefix }: FigureView, part: string, language: Language): string {
  return `api/omap/histories/${historyId}/figures/${stem}/${part}?${new URLSearchParams({ family, prefix, language })}`;
}

export const figureOptions = (historyId: string, figure: FigureView, language: Language) =>
  request<OptionView[]>("GET", figurePath(historyId, figure, "options", language));
export const figurePreview = async (historyId: string, figure: FigureView, language: Language, changes: Appearance) =>
  (await respond("POST", figurePath(historyId, figure, "preview", language), changes)).blob();

export const lessons = (language: Language) => request<Lesson[]>("GET", `api/omap/learning?language=${language}`);
export const forgetLessons = () => request("DELETE", "api/omap/learning");

export async function datasets(historyId: string): Promise<DatasetView[]> {
  const found: DatasetView[] = [];
  for (let offset: number | null = 0; offset !== null;) {
    const page: DatasetPage = await request(
      "GET",
      `api/omap/histories/${historyId}/datasets?offset=${offset}&limit=500&hidden=true`,
    );
    found.push(...page.datasets);
    offset = page.next_offset;
  }
  return found;
}

export const lines = (historyId: string, id: string, count: number, start = 1) =>
  request<LinePage>(
    "GET",
    `api/omap/histories/${historyId}/datasets/${id}/lines?max_lines=${count}&start_line=${start}`,
  );

export const datasetSummary = (id: string) =>
  request<{ id: string; hid: number; name: string; history_id: string; deleted: boolean }>(
    "GET",
    `api/datasets/${id}?keys=id,hid,name,history_id,deleted`,
  );

export const saveText = (historyId: string, name: string, text: string) =>
  request("POST", "api/tools/fetch", {
    history_id: historyId,
    targets: [
      { destination: { type: "hdas" }, elements: [{ src: "pasted", paste_content: text, name, ext: "tabular" }] },
    ],
  });

export const displayUrl = (dataset: DatasetView) => url(`api/datasets/${dataset.id}/display`);
export const downloadUrl = (dataset: DatasetView) =>
  `${displayUrl(dataset)}?to_ext=${encodeURIComponent(dataset.type)}`;
