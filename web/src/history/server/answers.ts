// What the server answers. docs/history.md says what each key means.
import type { Cause, CheckedRun, EntryStatus, Impact, Outcome, RunStatus } from "playproof";

/** The runs of one operation, or without one of the same plays. */
export interface Work {
  work: string;
  operation: string | null;
}

export interface Run extends Work {
  id: string;
  time: string;
  time_source: "own" | "given" | "arrival";
  check_mode: boolean;
  status: RunStatus;
  check: CheckedRun["check"];
}

export interface FleetRun extends Run {
  hosts: number;
  outcomes: Partial<Record<Outcome, number>>;
  previous: string | null;
  newly_broken: string[];
  newly_mended: string[];
  host_outcomes?: Record<string, Outcome>;
}

interface LastSeen extends Work {
  last_run: string;
  last_time: string;
}

export interface StoredWork extends LastSeen {
  last_status: RunStatus;
  runs: number;
}

export interface Runs {
  /** Newest first, as are the works. */
  runs: FleetRun[];
  more: boolean;
  works: StoredWork[];
}

export interface FailingHost extends LastSeen {
  host: string;
  runs: number;
  since: string;
  outcome: Outcome;
  cause: Cause | null;
}

export interface SilentHost extends LastSeen {
  host: string;
  since: string;
  last_heard: string | null;
  reason: "absent" | "not_reached" | "no_report";
}

export interface HostRun extends Run {
  outcome: Outcome;
  cause: Cause | null;
  impact: Impact | null;
  report_status: EntryStatus | null;
  values: unknown[];
  changed: string[];
}

export interface HostHistory {
  columns: string[];
  fields: string[];
  /** Oldest first. */
  runs: HostRun[];
  more: boolean;
}
