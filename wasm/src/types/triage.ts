import type { Diagnostic } from "./diagnostic.js";
import type { CheckedRun } from "./intake.js";
import type { CheckResult } from "./query.js";
import type {
  Cause,
  EntryStatus,
  Handling,
  Impact,
  Outcome,
  RunCause,
  RunResult,
  Targets,
  TaskLocation,
} from "./run-result.js";

export interface TriageRun
  extends Pick<
      RunResult,
      "operation" | "source" | "evidence" | "status" | "stage" | "exit_code" | "check_mode" | "meta"
    >,
    Pick<CheckedRun, "check" | "holds" | "accepted" | "signature" | "refusals"> {
  basis: Targets["basis"];
  hosts: number;
  plays: string[];
  started_at: string | null;
  finished_at: string | null;
  cause: RunCause | null;
  /** Where it stands in a console log. `time` is as the first line's prefix has it, perhaps without a zone. */
  log: { first_line: number; last_line: number; time: string | null } | null;
}

/** The hosts to which the same thing happened, and for which the same advice holds. */
export interface Finding {
  outcome: Outcome;
  task: TaskLocation | null;
  cause: Cause | null;
  impact: Impact | null;
  known: string;
  action: string;
  /** Where a console log shows the first host's failure: `ansible.log:412`. */
  log: string | null;
  hosts: string[];
}

/** A failure that did not decide its hosts' outcome, such as one that was rescued before another one ended the run. */
export interface OtherFailure {
  task: TaskLocation | null;
  handling: Handling;
  cause: Cause;
  log: string | null;
  hosts: string[];
}

/** A host that several runs have. Each `run` is an index into `runs`. */
export interface RepeatedHost {
  host: string;
  /** The one that gives its standing. */
  run: number;
  /** `replaced`: a later run did the same work on the host, so this one does not count. */
  others: { run: number; outcome: Outcome; replaced: boolean }[];
}

export type Grouping = "cause" | "task" | "group";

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
  /** Each host is in exactly one. */
  findings: Finding[];
  other_failures: OtherFailure[];
}

/** The reports that are not available for one reason. */
export interface ReportProblem {
  status: Exclude<EntryStatus, "available">;
  code: string;
  path: string | null;
  help: string;
  /** Empty for a global report. */
  hosts: string[];
  /** The first thing to do. */
  action: string;
}

export interface Gate {
  /** That of a rule, an outcome or a report status, or `expected_hosts`, `runs`, `check` or `impact`. */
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
  /** Hosts that several runs have. */
  repeated: string[];
  /** Expected hosts that did not run. */
  absent: string[];
  /** Those that failed, and those that the caller set. */
  gates: Gate[];
  /** What to bear in mind, such as check mode or weak evidence. */
  diagnostics: Diagnostic[];
  /** The causes that occur. */
  causes: Partial<Record<Cause, { meaning: string; remedy: string }>>;
  /** One for each of `repeated`. */
  standings: RepeatedHost[];
  /** One for each of `checks` and `failIf`. They are the last of `gates` too. */
  checks: CheckResult[];
  /** Null without the option `by`. Largest first; the hosts that have no cause, task or group have the name null. */
  by: { key: Grouping; sections: { name: string | null; hosts: string[]; findings: Finding[] }[] } | null;
}
