// What the worker tells the page. The runs themselves stay in the worker.
import type {
  Diagnostic,
  Entry,
  EntryStatus,
  Outcome,
  RunResult,
  SchemaDocument,
  Target,
  Triage,
  TriageGroup,
} from "playproof";

/** The run on show, or the one that it is compared with. */
export type Side = "current" | "earlier";

export type FileKind = "runs" | "contract" | "catalog" | "schema";

export interface FileSummary {
  id: number;
  name: string;
  kind: FileKind;
  side: Side;
  /** Why it could not be used. Empty when it was. */
  problems: Diagnostic[];
}

/** The browser's own verdict on a result. */
export interface Check {
  state: "consistent" | "inconsistent" | "schema_changed" | "unchecked";
  /** Where the contract came from. */
  against: string | null;
  diagnostics: Diagnostic[];
}

export type RunHeader = Omit<RunResult, "targets" | "operation_result" | "diagnostics"> & {
  basis: RunResult["targets"]["basis"];
};

export interface RunSummary {
  fileId: number;
  file: string;
  check: Check;
  /** False for a result so inconsistent that none of its claims can be shown. */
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

export interface NamedSchema {
  name: string;
  text: string;
  builtIn: boolean;
}

export interface Snapshot {
  files: FileSummary[];
  runs: RunSummary[];
  earlierRuns: RunSummary[];
  /** Null without a whole RunResult. */
  triage: Triage | null;
  hosts: number;
  reportCounts: [EntryStatus, number][];
  /** The lists in the reports, each of which is a table. */
  lists: string[];
  schemas: NamedSchema[];
}

export interface Column {
  /** `data.` and its name for a field of the report. */
  key: string;
  name: string;
  kind: "text" | "number" | "bytes" | "choice" | "list" | "share";
  help: string | undefined;
}

export interface SizedColumn extends Column {
  /** The length of its longest text. */
  characters: number;
}

/** As a query's `list`, it asks for a row for each host. */
export const NO_LIST = "-";

/** Which rows a table shows, and in what order. An empty string sets nothing. */
export interface Query {
  /** By default, a report that is nothing but one list shows that list. */
  list: string;
  search: string;
  outcome: string;
  report: string;
  /** One host's exact name. */
  only: string;
  /** Column keys, each with the JSON of the value that it must hold. */
  where: [string, string][];
  /** A column key, after a `-` for descending order. */
  sort: string;
}

export interface Row {
  host: string;
  outcome: Outcome | null;
  task: string | null;
  status: EntryStatus | null;
  /** Why there are no cells. */
  reason: string | null;
  /** A list is given as its length, and an absent field as undefined. */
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
  unknown: number;
}

export interface TableSummary {
  list: string;
  /** Those of `host`, `outcome`, `task` and `report` that have something to say. */
  hostColumns: SizedColumn[];
  columns: SizedColumn[];
  sort: string;
  rows: number;
  hosts: number;
  /** Of those hosts, how many have an available report. */
  reporting: number;
  facets: Facet[];
  totals: Total[];
}

export interface TableWindow extends TableSummary {
  start: number;
  window: Row[];
}

export interface HostDetail {
  name: string;
  file: string;
  target: Target | null;
  inferred: boolean;
  advice: Pick<TriageGroup, "known" | "action"> | null;
  entry: Entry | null;
  schema: SchemaDocument | undefined;
  diagnostics: Diagnostic[];
  /** Null when the report is not one that has an audit. */
  findings: Diagnostic[] | null;
}
