import type { Diagnostic } from "./checking.js";
import type { EntryStatus, Outcome, RunResult, Targets, TaskLocation } from "./run-result.js";

export interface TriageRun
  extends Pick<
    RunResult,
    "operation" | "source" | "evidence" | "status" | "stage" | "exit_code" | "check_mode" | "meta"
  > {
  basis: Targets["basis"];
  hosts: number;
}

/** The hosts that share an outcome. */
export interface TriageGroup {
  outcome: Outcome;
  /** What is known about the state of such a host. */
  known: string;
  /** The first thing to do. */
  action: string;
  hosts: string[];
  /** Where hosts failed or were lost, as far as is known. Largest first. */
  tasks: (TaskLocation & { hosts: string[] })[];
}

/** The reports that are not available for one reason. */
export interface ReportProblem {
  status: Exclude<EntryStatus, "available">;
  code: string;
  path: string | null;
  help: string;
  /** Empty for a global report. */
  hosts: string[];
}

export interface Gate {
  /** An outcome, a report status, `hosts`, `expected_hosts` or `runs`. */
  name: string;
  passed: boolean;
  /** Of the hosts, reports or runs that it counted. */
  count: number;
  help: string;
}

/** Which hosts need what, and whether the fleet may pass a CI job. */
export interface Triage {
  passed: boolean;
  hosts: number;
  counts: Record<Outcome, number>;
  runs: TriageRun[];
  /** The outcomes that occur, worst first. */
  groups: TriageGroup[];
  /** Null when no run has reports. */
  reports: { counts: Record<EntryStatus, number>; problems: ReportProblem[] } | null;
  /** Hosts that several runs have. The last of them counts. */
  repeated: string[];
  /** Expected hosts that did not run. */
  absent: string[];
  /** Those that failed, and those that the caller set. */
  gates: Gate[];
  /** What to bear in mind, such as check mode or weak evidence. */
  diagnostics: Diagnostic[];
}
