import type { Diagnostic } from "./checking.js";

export type Scope = "per_host" | "global";

/** A report that arrived whole and passed every check. */
export interface AvailableEntry<T = unknown> {
  schema: string;
  status: "available";
  data: T;
  error: null;
}

/** A report that cannot be shown. Show its status and reason, never an empty object, 0 or false. */
export interface UnavailableEntry {
  schema: string;
  /**
   * - `missing`: the run ended and nothing was published.
   * - `withheld`: it was published under `no_log`, or holds a supplied secret.
   * - `invalid`: it breaks the schema, a limit or the rules of publication.
   * - `not_started`: execution is known not to have begun.
   * - `indeterminate`: work may have been done, but the evidence is not whole.
   */
  status: "missing" | "withheld" | "invalid" | "not_started" | "indeterminate";
  data: null;
  error: { code: EntryErrorCode; message: string };
}

/** The report of one host, or the global one. Test `status` to reach `data`. */
export type Entry<T = unknown> = AvailableEntry<T> | UnavailableEntry;

export type EntryStatus = Entry["status"];

export type EntryErrorCode = `operation_result_${"missing" | "invalid" | "withheld" | "limit" | "incomplete"}`;

/** The reports of a run. */
export interface OperationResult<T = unknown> {
  protocol: "aim_operation_result_v1";
  schema: string;
  scope: Scope;
  required: boolean;
  /** Every report is available. It says nothing about whether the run succeeded. */
  complete: boolean;
  /** Null where the source cannot tell. */
  check_mode: boolean | null;
  /** Empty for the global scope. */
  hosts: Record<string, Entry<T>>;
  /** Null for the per-host scope. */
  global: Entry<T> | null;
}

/**
 * What happened to a host. `dropped` and `failed` hosts may be half changed, `unreachable` ones are stale, `stopped`
 * ones were healthy when their batch was aborted, and `rescued` and `ignored` ones failed under a green recap.
 */
export type Outcome =
  | "not_run"
  | "unknown"
  | "dropped"
  | "unreachable"
  | "failed"
  | "stopped"
  | "rescued"
  | "ignored"
  | "changed"
  | "unchanged"
  | "skipped";

/** A host's row of the recap. A counter that an old Ansible does not print is null. */
export interface Counters {
  /** Includes changed tasks and ignored failures, so it is no success rate. */
  ok: number;
  changed: number;
  unreachable: number;
  failed: number;
  skipped: number | null;
  rescued: number | null;
  ignored: number | null;
}

export interface TaskLocation {
  /** As written, untemplated. */
  name: string;
  file: string | null;
  line: number | null;
}

export interface Target {
  outcome: Outcome;
  /** Where the host failed or was lost. */
  failed_task: TaskLocation | null;
  /** Null for a host without a row in the recap. */
  counters: Counters | null;
}

export interface Targets {
  protocol: "target_outcome_summary_v1";
  /** Whether outcomes follow from task results, or are inferred from the recap alone. */
  basis: "events" | "counters";
  hosts: Record<string, Target>;
}

export type Source = "callback" | "runner" | "awx" | "posix_json" | "console";

/** How much was seen, strongest first: publications and final statistics, publications only, or the recap only. */
export type Evidence = "reconciled" | "observed" | "counters";

export type RunStatus = "succeeded" | "failed" | "cancelled" | "unknown";

/** Where a run first went wrong. */
export type Stage = "launch" | "execution" | "result_validation";

/** Everything that is known about one run. `T` is the type of a report's data. */
export interface RunResult<T = unknown> {
  version: string;
  operation: string | null;
  revision: string | null;
  schema_digest: string | null;
  source: Source;
  evidence: Evidence;
  status: RunStatus;
  stage: Stage | null;
  /** Ansible's, 128 + N for signal N, or null when it is not known. */
  exit_code: number | null;
  check_mode: boolean | null;
  /** The caller's own labels, such as a time or a job id. */
  meta: Record<string, string>;
  targets: Targets;
  /** Null when the operation declares no report. */
  operation_result: OperationResult<T> | null;
  diagnostics: Diagnostic[];
}
