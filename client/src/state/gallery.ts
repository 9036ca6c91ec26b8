/** The current figures of the current history. */

import { shallowRef, watch } from "vue";
import * as api from "../api";
import { attempt, RequestError } from "../api";
import { galaxy } from "../galaxy";
import type { FigureView } from "../views";
import { language } from "./language";
import { view } from "./viewer";

export function useGallery() {
  const figures = shallowRef<FigureView[] | null>(null);
  const error = shallowRef<RequestError | null>(null);
  const historyId = galaxy.historyId;

  async function load() {
    const found = historyId ? await attempt(api.figures(historyId, language.value)) : [];
    error.value = found instanceof RequestError ? found : null;
    if (!(found instanceof RequestError)) figures.value = found;
  }

  function edit(figure: FigureView) {
    if (historyId) view.value = { kind: "options", historyId, figure };
  }

  watch(() => galaxy.historyUpdated, load, { immediate: true });
  return { figures, error, load, edit };
}
