/** What the routes exchange with the panel. lib/galaxy/agents/omap/views.py explains each field. */

export type Language = "zh" | "en";

export interface RunRequest {
  stages?: string[];
  family?: string | null;
  prefix?: string | null;
  parameters?: Record<string, Record<string, string | number | boolean>>;
  appearance?: Appearance;
  remember?: boolean;
}

export type Appearance = Record<string, string | number | boolean | null>;

export interface FigureView {
  family: string;
  prefix: string;
  stem: string;
  title: string;
  image: DatasetView;
  formats: DatasetView[];
}

export interface OptionView {
  key: string;
  label: string;
  help: string;
  kind: "switch" | "choice" | "number" | "text" | "names" | "colors";
  value: Appearance[string];
  choices: Record<string, string>;
  swatches: Record<string, string[]>;
  least: number | null;
  most: number | null;
}

/** A message to send. A button holds one, and its label. */
export interface Question {
  query: string;
  request?: RunRequest | null;
  active_dataset_id?: string | null;
  newly_chosen?: boolean;
  consent?: boolean;
}

export interface Choice extends Question {
  label: string;
}

export interface DatasetView {
  id: string;
  number: number;
  name: string;
  type: string;
  size: number;
  state: string;
  visible: boolean;
}

export interface DatasetPage {
  datasets: DatasetView[];
  total: number;
  next_offset: number | null;
}

export interface LinePage {
  dataset: DatasetView;
  lines: string[];
  next_line: number | null;
  summary: string | null;
}

export interface Issue {
  code: string;
  message: string;
  fix: string | null;
  stage: string | null;
  choices: Choice[];
}

/** All optional, since a conversation may also hold answers of Galaxy's own agents. */
export interface TableView {
  name: string;
  columns: string[];
  rows: string[][];
}

export interface AnswerMetadata {
  language?: Language;
  history_id?: string | null;
  focus?: { dataset_id: string } | null;
  run_id?: string | null;
  more_run_ids?: string[];
  done_run_id?: string | null;
  pre_flight_result?: { valid: boolean; issues: Issue[] } | null;
  choices?: Choice[];
  datasets?: DatasetView[];
  table?: TableView | null;
  outcome_of?: string | null;
}

export interface OutputView extends DatasetView {
  output: string;
  title: string;
  main: boolean;
}

export interface StageView {
  stage: string;
  title: string;
  state: string;
  job_id: string | null;
  already_done: boolean;
  seconds: number | null;
  expected_seconds: number | null;
  summary: string | null;
  outputs: OutputView[];
  issues: Issue[];
}

export interface FixRecord {
  stage: string;
  description: string;
  job_id: string;
  worked: boolean | null;
}

export interface RunView {
  run_id: string;
  history_id: string;
  prefix: string;
  family: string;
  state: "running" | "ok" | "failed" | "cancelled";
  superseded: boolean;
  choices: Choice[];
  figures: string[];
  stages: StageView[];
  quality_validation_result: { passed: boolean; score: number; explanation: string; issues: Issue[] } | null;
  fix_history: FixRecord[];
  outcome: string | null;
}

export interface Suggestions {
  text: string;
  choices: Choice[];
  run_ids: string[];
}

export interface Lesson {
  kind: "fix" | "choice" | "time";
  text: string;
}

interface Answered {
  agent_response?: { metadata?: AnswerMetadata } | null;
}

/** Galaxy's answer to `POST api/chat`. It reports its own failures in `error_code`, with status 200. */
export interface ChatResponse extends Answered {
  response: string;
  error_code: number | null;
  exchange_id: string | null;
}

export interface StoredMessage extends Answered {
  role: "user" | "assistant";
  content: string;
}

/** A past conversation, by its first question and answer. */
export interface Exchange extends Answered {
  id: string;
  query: string;
  timestamp: string | null;
}
