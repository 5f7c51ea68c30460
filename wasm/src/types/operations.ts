import type { Diagnostic } from "./diagnostic.js";

/** The rules across fields that bundled reports break. A finding never changes a status. */
export interface Audit {
  /** How many reports were looked at: the available ones of a bundled schema. */
  audited: number;
  /** Each `path` points into the report's data. */
  findings: Diagnostic[];
}
