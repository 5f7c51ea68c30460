import type { ResultContract, SchemaDocument } from "./checking.js";
import type { Diagnostic } from "./diagnostic.js";

/** An operation as `playproof list --json` prints it. */
export interface OperationListing {
  name: string;
  description: string | null;
  playbook: string | null;
  /** A host pattern that replaces the hosts of the plays. */
  targets: string | null;
  result: ResultContract | null;
}

export interface Conversion {
  /** It accepts all that the original does, and more only where `dropped` says so. */
  schema: SchemaDocument;
  /** The same, as a file for `schemas/`. */
  yaml: string;
  /** Each `schema_path` points into the original. */
  dropped: Diagnostic[];
}

export interface LintFinding {
  file: string;
  line: number;
  column: number;
  /** An error will fail a run, a warning may, and a note names what could not be checked. */
  severity: "error" | "warning" | "note";
  /** Stable and snake_case. */
  rule: string;
  /** Null for a fault of the catalog or a schema. */
  operation: string | null;
  message: string;
  fix: string;
}

export interface Lint {
  /** False with any error. */
  ok: boolean;
  /** By file and line. */
  findings: LintFinding[];
}
