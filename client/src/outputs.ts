/** Sorts datasets into what the panel can show. */

import type { DatasetView, OutputView, RunView, StageView } from "./views";

/** A dataset, with its title if a stage made it. */
export type Shown = DatasetView & { title?: string };

export interface Figure {
  image: Shown;
  /** The same figure in every format, for download. */
  formats: DatasetView[];
}

export const isImage = (dataset: DatasetView) => ["png", "jpg", "gif"].includes(dataset.type);
export const isTable = (dataset: DatasetView) => ["tabular", "tsv"].includes(dataset.type);
export const titleOf = (dataset: Shown) => dataset.title ?? dataset.name;

const FORMATS = ["png", "pdf", "svg", "tiff"];
const stem = (output: OutputView) => output.output.replace(/\.[^.]+$/, "");

/** An optional output that was not written is an empty dataset. */
export function written(stage: StageView): OutputView[] {
  return stage.state === "ok" ? stage.outputs.filter((output) => output.state === "ok" && output.size > 0) : [];
}

/** The main figure first. */
export function figuresOf(stage: StageView): Figure[] {
  const outputs = written(stage);
  return outputs
    .filter(isImage)
    .sort((a, b) => Number(b.main) - Number(a.main))
    .map((image) => ({
      image,
      formats: outputs.filter((other) => stem(other) === stem(image) && FORMATS.includes(other.type)),
    }));
}

/** Those that the run was asked to change, each as soon as it is drawn. */
export function changedFigures(run: RunView): Figure[] {
  return run.stages.flatMap(figuresOf).filter(({ image }) => run.figures.includes(stem(image as OutputView)));
}

export function findOutput(run: RunView, name: string): OutputView | undefined {
  return run.stages.flatMap(written).find((output) => output.output === name);
}
