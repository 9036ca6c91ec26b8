/** One run, kept in step with the server and with Galaxy's history panel. */

import { onScopeDispose, ref, shallowRef, watch } from "vue";
import * as api from "../api";
import { attempt, RequestError } from "../api";
import { galaxy, refreshHistory } from "../galaxy";
import type { RunView } from "../views";
import { language } from "./language";

const POLL_MS = 1000;
const BACKGROUND_POLL_MS = 5000;

const progress = (run: RunView) => run.stages.map((stage) => `${stage.job_id} ${stage.state}`).join();

/** Counts the times that a study has been given another state, which may make any card an earlier one. */
export const revisions = ref(0);

export function useRun(runId: string) {
  const run = shallowRef<RunView | null>(null);
  const error = shallowRef<RequestError | null>(null);
  const steering = ref(false);
  const steerError = shallowRef<RequestError | null>(null);
  let timer: number | undefined;
  // Counts requests, so that a slow answer cannot undo a later one.
  let latest = 0;

  function schedule(): void {
    timer ??= window.setTimeout(refresh, document.hidden ? BACKGROUND_POLL_MS : POLL_MS);
  }

  function accept(found: RunView): void {
    const moved = run.value ? progress(run.value) !== progress(found) : found.state === "running";
    run.value = found;
    error.value = null;
    // Galaxy would notice by itself, but seconds later. While it is away, the panel's banner says so.
    if (moved && found.history_id === galaxy.historyId) refreshHistory().catch(console.warn);
    if (found.state === "running") schedule();
  }

  async function refresh(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    if (steering.value) return schedule();
    const mine = ++latest;
    const found = await attempt(api.run(runId, language.value));
    if (mine !== latest) return;
    if (!(found instanceof RequestError)) return accept(found);
    error.value = found;
    if (found.status >= 500 && run.value?.state === "running") schedule();
  }

  async function steer(action: "cancel" | "retry"): Promise<void> {
    const mine = ++latest;
    steering.value = true;
    const found = await attempt(api.steerRun(runId, action, language.value));
    steering.value = false;
    if (mine !== latest) return;
    steerError.value = found instanceof RequestError ? found : null;
    if (found instanceof RequestError) schedule();
    else accept(found);
    revisions.value++;
  }

  // A run that has ended still changes when its datasets are deleted or restored, and a failed one when it is resumed.
  // Nothing else wakes the earlier cards of a long conversation.
  watch([() => galaxy.deletedCount, revisions], schedule);
  watch(
    () => galaxy.historyUpdated,
    () => run.value?.state === "ok" || schedule(),
  );
  watch([language, api.away], () => api.away.value || refresh(), { immediate: true });
  onScopeDispose(() => {
    clearTimeout(timer);
    latest++;
  });

  return { run, error, steering, steerError, steer, refresh };
}
