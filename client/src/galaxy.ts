/** Every reach into Galaxy's own client: its stores, router and layout. None of them is a public interface. */

import { reactive } from "vue";

interface Store {
  $subscribe(callback: () => void, options: { detached: boolean }): void;
}

interface HistoryStore extends Store {
  currentHistory: { id: string; name: string; update_time: string; contents_active?: { deleted: number } } | null;
  loadCurrentHistory(): Promise<unknown>;
  setCurrentHistory(id: string): Promise<void>;
}

interface UserStore extends Store {
  currentUser: unknown;
  isAnonymous: boolean;
}

interface ActivityStore {
  toggledSideBar: string;
  isSideBarOpen: boolean;
  closeSideBar(): void;
  toggleSideBar(name: string): void;
}

interface Route {
  path: string;
  params: Record<string, string>;
  query: Record<string, string | undefined>;
}

interface Application {
  $pinia: { _s: Map<string, unknown>; state: { value: { __ob__?: { dep: { notify(): void } } } } };
  $router: { currentRoute: Route; push(path: string): unknown; afterEach(callback: (to: Route) => void): void };
}

/** What the panel knows of the page around it. */
export const galaxy = reactive({
  user: "unknown" as "unknown" | "anonymous" | "known",
  historyId: null as string | null,
  /** False while the page is loading, when a null `historyId` does not yet mean that there is no history. */
  historyKnown: false,
  historyName: "",
  /** Moves whenever anything in the current history changes. */
  historyUpdated: "",
  deletedCount: 0,
  route: { path: "/", params: {}, query: {} } as Route,
});

/** The width under which Galaxy's centre, with its forms, is no longer usable. */
const USABLE_CENTRE = 520;

let application: Application;
let foldedSideBar: string | null = null;

function store<T>(name: string): T {
  return application.$pinia._s.get(name) as T;
}

/** The address of one of Galaxy's paths, under its URL prefix. */
export function url(path: string): string {
  const root = document.querySelector<HTMLLinkElement>('link[rel="index"]')?.href ?? "/";
  return new URL(root, location.href).pathname + path.replace(/^\/+/, "");
}

/**
 * Under Vue 2, making a store tells the subscribers of every other store that theirs has changed. The upload dialog
 * makes one late, and the workflow editor then calls a workflow that was only opened "unsaved".
 */
function hushNewStores(): void {
  const listOfStores = application.$pinia.state.value.__ob__;
  if (listOfStores) listOfStores.dep.notify = () => undefined;
}

/** Resolves once Galaxy's client has mounted, which is after its `onload` webhooks have run. */
export async function connect(): Promise<void> {
  for (;;) {
    const found = (document.querySelector("#app") as { __vue__?: Application } | null)?.__vue__;
    if (found?.$pinia._s.has("historyStore") && found.$pinia._s.has("userStore")) {
      application = found;
      break;
    }
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  hushNewStores();
  const histories = store<HistoryStore>("historyStore");
  const users = store<UserStore>("userStore");
  const read = () => {
    // Until the real one has loaded, `currentHistoryId` names the first history of the list; `currentHistory` does not.
    const history = histories.currentHistory;
    galaxy.historyId = history?.id ?? null;
    galaxy.historyKnown ||= Boolean(history);
    galaxy.historyName = history?.name ?? "";
    galaxy.historyUpdated = history?.update_time ?? "";
    galaxy.deletedCount = history?.contents_active?.deleted ?? 0;
    galaxy.user = !users.currentUser ? "unknown" : users.isAnonymous ? "anonymous" : "known";
  };
  const follow = ({ path, params, query }: Route) => (galaxy.route = { path, params, query });
  histories.$subscribe(read, { detached: true });
  users.$subscribe(read, { detached: true });
  application.$router.afterEach(follow);
  read();
  follow(application.$router.currentRoute);
  if (!galaxy.historyKnown) {
    void Promise.allSettled([histories.loadCurrentHistory()]).then(() => {
      read();
      galaxy.historyKnown = true;
    });
  }
}

/** False in a frame, an embedded view or a page that hides the masthead. */
export function isWholePage(): boolean {
  return window.self === window.top && document.querySelector("#masthead") !== null;
}

export function navigate(path: string): void {
  application.$router.push(path);
}

export async function refreshHistory(): Promise<void> {
  await store<HistoryStore>("historyStore").loadCurrentHistory();
}

export async function switchHistory(id: string): Promise<void> {
  await store<HistoryStore>("historyStore").setCurrentHistory(id);
}

/** The dataset that a drag from the history panel carries. */
export function draggedDatasetId(transfer: DataTransfer): string | null {
  const text = transfer.getData("text");
  return text.includes('"history_content_type":"dataset"') ? (JSON.parse(text) as [{ id: string }])[0].id : null;
}

export function mastheadColour(): string {
  const masthead = document.querySelector("#masthead");
  return masthead ? getComputedStyle(masthead).getPropertyValue("--masthead-color") : "";
}

/** Narrows Galaxy's page by this many pixels, so that the panel covers none of it. */
export function reserve(width: number): void {
  const page = document.querySelector<HTMLElement>("#everything");
  page?.style.setProperty("width", width ? `calc(100% - ${width}px)` : "", "important");
  page?.classList.toggle("cg-narrowed", width > 0);
}

/** On a laptop there is no room for four columns: folds Galaxy's tool list, which one click brings back. */
export function foldSideBarIfCramped(): void {
  const activities = store<ActivityStore | undefined>("activityStore-default");
  const centre = document.querySelector("#center");
  if (activities?.isSideBarOpen && centre && centre.clientWidth < USABLE_CENTRE) {
    foldedSideBar = activities.toggledSideBar;
    activities.closeSideBar();
  }
}

export function unfoldSideBar(): void {
  const activities = store<ActivityStore | undefined>("activityStore-default");
  if (foldedSideBar && activities && !activities.isSideBarOpen) {
    activities.toggleSideBar(foldedSideBar);
  }
  foldedSideBar = null;
}
