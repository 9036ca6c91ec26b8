/** What is shown large, over the whole page. */

import { shallowRef } from "vue";
import type { Figure, Shown } from "../outputs";
import type { FigureView, RunView } from "../views";

type View =
  | { kind: "figures"; figures: Figure[]; index: number }
  | { kind: "gallery" }
  | { kind: "options"; historyId: string; figure: FigureView }
  | { kind: "table"; historyId: string; dataset: Shown }
  | { kind: "members" | "subfamilies"; run: RunView };

export const view = shallowRef<View | null>(null);
