// What the page and the worker tell each other about an expression and about checks.
import type { CheckResult, Diagnostic, InputReport, UnknownRow } from "playproof";

/** How a host fared under a check. */
export type CheckVerdict = "passed" | "failed" | "unknown";
export const CHECK_VERDICTS: CheckVerdict[] = ["passed", "failed", "unknown"];

/** How many hosts have each reason. */
export type Reasons = [reason: UnknownRow["reason"], hosts: number][];

export interface CheckSummary extends Pick<CheckResult, "name" | "passed" | "help" | "failed" | "unknown"> {
  /** Its name, with its file's if another file has a check of that name. */
  key: string;
  hosts: Record<CheckVerdict, number>;
}

export interface ChecksFile {
  id: number;
  name: string;
  /** Why its checks could not be run. */
  problems: Diagnostic[];
  checks: CheckSummary[];
}

/** What the table's expression gave, for the whole fleet. */
export interface ExpressionSummary {
  text: string;
  /** With one, the expression does not apply. Its `column` counts code points of `text`. */
  mistake: Diagnostic | null;
  unknownHosts: number;
  reasons: Reasons;
  /** Unless it is false: what it gave for a global report, which has no row in the table. */
  global: "true" | "unknown" | null;
}

/** Intake takes no run from a checks file, and says that it is one. */
export const isChecksFile = ({ reasons }: Pick<InputReport, "reasons">): boolean => reasons[0]?.code === "checks_file";
