import type { Diagnostic } from "./diagnostic.js";

/** Expressions are written as in Ansible's `when`. */
export interface Question {
  /** A list in the report, such as `filesystems`, of which each item is a row. Without it, each host is one. */
  rows?: string | undefined;
  where?: string | undefined;
  /** By default, every field. */
  select?: readonly string[] | undefined;
  sort?: string | undefined;
  descending?: boolean | undefined;
  limit?: number | undefined;
}

export interface RowName {
  /** Null for a global report. */
  host: string | null;
  /** An index into the list that gives the rows. */
  item: number | null;
}

/** A row for which an expression has no answer. */
export interface UnknownRow extends RowName {
  reason:
    | `report_${"missing" | "withheld" | "invalid" | "not_started" | "indeterminate"}`
    | "no_report"
    | "different_schema"
    | "not_recorded"
    | "null_field"
    | "absent_field"
    | "division_by_zero"
    | "not_computable";
}

export interface QueryAnswer {
  /** Every row, whether it matched, did not, or is unknown. */
  tested: number;
  /** Before the limit. */
  matched: number;
  columns: string[];
  /** A value that is unknown is null. */
  rows: (RowName & { values: unknown[] })[];
  /** Those of which it cannot be told whether they match. The limit cuts none. */
  unknown: UnknownRow[];
  /** For each run whose check is not `consistent`. */
  diagnostics: Diagnostic[];
}

/** A name that an expression can use. */
export interface ExpressionName {
  /** As it is written, such as `host.cause` or `report.kernel.release`. */
  name: string;
  /** For people, such as `a number`. */
  type: string;
  description: string | null;
  /** The texts of its `enum`. */
  values: string[];
}

/** How a fleet fared under one check. A host that it applies to is in exactly one of the three lists. */
export interface CheckResult {
  name: string;
  passed: boolean;
  help: string;
  /** The hosts that passed. */
  kept: string[];
  /** `values` are the fields that the check read. */
  failed: (RowName & { values: Record<string, unknown> })[];
  unknown: UnknownRow[];
}
