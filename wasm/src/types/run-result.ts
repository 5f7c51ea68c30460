import type { Diagnostic } from "./diagnostic.js";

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

/** Why a task failed. `hidden` is a task under `no_log`, and `other` a failure that fits no known wording. */
export type Cause =
  | "name_not_resolved"
  | "connection_refused"
  | "connection_timeout"
  | "no_route"
  | "host_key_rejected"
  | "login_refused"
  | "connection_lost"
  | "become_failed"
  | "python_missing"
  | "undefined_variable"
  | "template_error"
  | "bad_arguments"
  | "assertion_failed"
  | "command_failed"
  | "retries_exhausted"
  | "timeout"
  | "file_missing"
  | "permission_denied"
  | "disk_full"
  | "package_unavailable"
  | "package_locked"
  | "download_failed"
  | "service_failed"
  | "hidden"
  | "other";

/** Why a run as a whole stopped. */
export type RunCause = "playbook_error" | "inventory_error" | "vault_password";

/**
 * What a run did to a host.
 * - `none`: no task reported a change, and none that could make one failed or was cut short.
 * - `possible`: such a task failed or was cut short.
 * - `changed`: a task reported a change.
 */
export type Impact = "none" | "possible" | "changed";

/** What the playbook made of a failure. */
export type Handling = "unhandled" | "rescued" | "ignored";

/** A task that failed on a host, or could not reach it. */
export interface Failure {
  task: TaskLocation | null;
  action: string | null;
  cause: Cause;
  /** A return code or an HTTP status. */
  code: number | null;
  handling: Handling;
  /** In a console log, from 1. */
  log_line: number | null;
}

/** The optional keys are in every result of version 1.1, and in none of 1.0. */
export interface Target {
  outcome: Outcome;
  /** Where the host failed or was lost. */
  failed_task: TaskLocation | null;
  /** Null for a host without a row in the recap. */
  counters: Counters | null;
  /** As Ansible's `group_names`. Null where the source has none. */
  groups?: string[] | null;
  /** Null where the source cannot tell. */
  impact?: Impact | null;
  /** That of the failure which decided the outcome. */
  cause?: Cause | null;
  /** The first 9 and the last. */
  failures?: Failure[];
  /** For an `unknown` host: the task that it was in, or had just ended. */
  last_task?: TaskLocation | null;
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

export type ResultVersion = "1.0" | "1.1";

/**
 * Everything that is known about one run. `T` is the type of a report's data.
 * The optional keys are in every result of version 1.1, and in none of 1.0.
 */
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
  /** RFC 3339, in UTC. */
  started_at?: string | null;
  finished_at?: string | null;
  /** Why the run as a whole stopped. */
  cause?: RunCause | null;
  /** The names of the plays that started, as written. */
  plays?: string[];
  /** The caller's own labels, such as a time or a job id. */
  meta: Record<string, string>;
  targets: Targets;
  /** Null when the operation declares no report. */
  operation_result: OperationResult<T> | null;
  diagnostics: Diagnostic[];
}

/** A run under a contract, which always has reports. */
export interface RunWithReports<T = unknown> extends RunResult<T> {
  operation_result: OperationResult<T>;
}
