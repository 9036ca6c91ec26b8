/** What the page exchanges with lib/omap_server/interpretation.py. */

import { request } from "../api";
import { url } from "../galaxy";
import type { DatasetView, Language } from "../views";

export interface Cell {
  text: string;
  key: string | null;
  is_marked: boolean;
}

export interface Section {
  name: string;
  title: string;
  paragraphs: string[];
  columns: string[];
  rows: Cell[][];
}

export interface InterpretationView {
  dataset: DatasetView;
  state: "ready" | "large" | "running" | "failed";
  samples: string[];
  clinvar: DatasetView | null;
  sheet: { summary: string[]; disclaimer: string; sections: Section[] } | null;
  problem: string | null;
}

export interface Subject {
  historyId: string;
  datasetId: string;
  sample: string;
  build: string;
  language: Language;
}

function path({ historyId, datasetId, sample, build, language }: Subject, rest = ""): string {
  const query = new URLSearchParams({ sample, language, ...(build && { build }) });
  return `api/omap/histories/${historyId}/datasets/${datasetId}/interpretation${rest}?${query}`;
}

export function address(dataset = "", more: Record<string, string> = {}): string {
  const fields = Object.entries({ omap: "interpret", dataset, ...more }).filter(([, value]) => value);
  return `/?${fields.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&")}`;
}

export const show = (subject: Subject) => request<InterpretationView>("GET", path(subject));
export const start = (subject: Subject) => request<InterpretationView>("POST", path(subject));
export const ask = (subject: Subject, question: string) =>
  request<{ text: string }>("POST", path(subject, "/answers"), { question });
export const exportUrl = (subject: Subject, name: string) => url(path(subject, `/exports/${name}`));
