// What the page and the worker tell each other. The runs themselves stay in the worker.
import type {
  CatalogDiff,
  CheckedRun,
  Diagnostic,
  Entry,
  EntryStatus,
  InputReport,
  Outcome,
  Column as ReportColumn,
  RunResult,
  SchemaDiff,
  SchemaDocument,
  Signature,
  Signers,
  Target,
  Triage,
} from "playproof";
import type { ChecksFile, ExpressionSummary } from "./questions";

/** The run on show, or the one that it is compared with. */
export type Side = "current" | "earlier";

export interface PickedFile {
  /** For a file of a folder, its path from the folder's own name on. */
  name: string;
  /** Null when the browser could not open it. */
  blob: Blob | null;
}

export const PASTED_NAME = "pasted text";

export interface Progress {
  step: string;
  done: number;
  total: number;
}

export interface FileSummary extends Pick<InputReport, "name" | "kind" | "reasons"> {
  id: number;
  side: Side;
  /** The folder that it was opened with. */
  folder: string | null;
}

export const isRefused = ({ kind, reasons }: FileSummary): boolean => kind !== "other" && reasons.length > 0;

/** Whether runs are checked against it. */
export const isDocument = ({ kind }: Pick<InputReport, "kind">): boolean =>
  kind === "catalog" || kind === "contract" || kind === "schema";

export type Check = Pick<CheckedRun, "check" | "contract_origin" | "diagnostics"> & {
  /** How many reports were rejected. */
  rejected: number;
};

export type RunHeader = Omit<RunResult, "targets" | "operation_result" | "diagnostics"> & {
  basis: RunResult["targets"]["basis"];
};

export interface RunSummary {
  /** The file or folder that it came from, and the files that this stands for. */
  file: string;
  fileIds: number[];
  check: Check;
  /** Null when it has none, and no signers are in use. */
  signature: Signature | null;
  /** Why it is not accepted. */
  refusals: Diagnostic[];
  /** False for a result that is not accepted, or so inconsistent that none of its claims can be shown. */
  shown: boolean;
  /** Null also for a bare `operation_result`. */
  header: RunHeader | null;
  label: string | null;
  checkMode: boolean | null;
  hosts: number;
  global: Entry | null;
  schema: SchemaDocument | undefined;
  /** Those that are about no one host. */
  diagnostics: Diagnostic[];
}

/** What is known of a host that a list can filter by. */
export type HostFilter = "outcome" | "report" | "cause" | "impact" | "group" | "since";

export type SignersSummary = Signers & { text: string };

export interface Snapshot {
  signers: SignersSummary | null;
  files: FileSummary[];
  /** The name of the sample on show, if any. */
  sample: string;
  runs: RunSummary[];
  earlierRuns: RunSummary[];
  /** Null without a whole RunResult. */
  triage: Triage | null;
  hosts: number;
  reportCounts: [EntryStatus, number][];
  /** The values that occur. */
  choices: Record<HostFilter, string[]>;
  /** The lists in the reports, each of which is a table. */
  lists: string[];
  checksFiles: ChecksFile[];
}

export interface Column {
  /** `data.` and its name for a field of the report. */
  key: string;
  name: string;
  kind: ReportColumn["kind"];
  help: string | undefined;
}

export interface SizedColumn extends Column {
  /** The length of its longest text. */
  characters: number;
}

/** As a query's `list`, it asks for a row for each host. */
export const NO_LIST = "-";

/** What a host has of the list on show. */
export type Holding = "some" | "none" | "unknown";

export const FILTER_KEYS = [
  "search",
  "outcome",
  "report",
  "cause",
  "impact",
  "group",
  "since",
  "holding",
  "only",
  "expression",
  "answer",
  "check",
  "verdict",
] as const;

/**
 * Which rows a table shows, and in what order. An empty string sets nothing. `only` is one host's exact name. `answer`
 * is `unknown` for the rows that `expression` cannot tell. `check` takes the hosts with `verdict`, or else all that do
 * not pass it.
 */
export interface Query extends Record<(typeof FILTER_KEYS)[number], string> {
  /** By default, a report that is nothing but one list shows that list. */
  list: string;
  /** Column keys, each with the JSON of the value that it must hold. */
  where: [string, string][];
  /** A column key, after a `-` for descending order. */
  sort: string;
}

export interface Share {
  part: number;
  whole: number;
}

export interface Row {
  host: string;
  /** What the host's own columns say, by their keys. */
  facts: Record<string, string | undefined>;
  /** Why there are no cells. */
  reason: string | null;
  /** A list of records is given as its length, another list as text, and an absent field as undefined. */
  cells: unknown[];
}

/** How many rows hold each value, as JSON, of a boolean or an enum. */
export interface Facet {
  column: Column;
  counts: [string, number][];
}

export interface Total {
  column: Column;
  sum: number;
  /** How many hosts gave a number. */
  hosts: number;
  /** How many values are null, and so not in the sum. */
  nulls: number;
}

export interface TableSummary {
  list: string;
  /** The host's own columns that have something to say, before and after those of the report. */
  leading: SizedColumn[];
  columns: SizedColumn[];
  trailing: SizedColumn[];
  sort: string;
  /** The query's conditions on columns that this table has. */
  where: Query["where"];
  expression: ExpressionSummary | null;
  rows: number;
  hosts: number;
  /** Of those hosts, how many have an available report. */
  reporting: number;
  /** In a list's table: the items, and the hosts by what they have. */
  items: number;
  holdings: [Holding, number][];
  facets: Facet[];
  totals: Total[];
  /** Why these rows cannot be exported as CSV. */
  csvObstacle: string | null;
}

export interface TableWindow extends TableSummary {
  start: number;
  window: Row[];
}

/** What one of several runs says of a host. */
export interface OtherStanding {
  file: string;
  time: string | null;
  outcome: Outcome;
  /** Whether a later run of the same work has taken its place. */
  replaced: boolean;
}

export interface HostDetail {
  name: string;
  file: string;
  time: string | null;
  target: Target | null;
  inferred: boolean;
  /** What is known of the host, and the first things to do. */
  known: string | null;
  actions: string[];
  others: OtherStanding[];
  entry: Entry | null;
  /** Whether the report was checked against a schema, and if not, why. */
  check: CheckedRun["check"];
  schema: SchemaDocument | undefined;
  diagnostics: Diagnostic[];
  /** Null when the report is not one that has an audit. */
  findings: Diagnostic[] | null;
}

export interface TextFile {
  name: string;
  text: string;
}

/** One side of a schema comparison: a schema, a contract, or a catalog followed by its schemas. */
export type Revision = [TextFile, ...TextFile[]];

export interface Revisions {
  catalogs: Revision[];
  /** And contracts. */
  schemas: Revision[];
}

export interface RevisionCheck {
  isCatalog: boolean;
  errors: Diagnostic[];
  warnings: Diagnostic[];
}

export interface RevisionComparison {
  sides: [before: RevisionCheck, after: RevisionCheck];
  diff: SchemaDiff | CatalogDiff | null;
}
