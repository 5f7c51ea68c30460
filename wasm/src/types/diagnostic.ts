import type { DiagnosticCode } from "./codes.js";

export type { DiagnosticCode };

/** One problem, where it is, and what to do about it. It never holds report content or a secret. */
export interface Diagnostic {
  /** Stable and snake_case: what programs branch on. A stored result may hold a code of a later version. */
  code: DiagnosticCode | (string & {});
  /** JSON Pointer into the checked value. */
  path: string | null;
  /** JSON Pointer to the rule in the schema. */
  schema_path?: string | null;
  /** The cause and the remedy, for people. The wording may change. */
  help: string;
  host?: string | null;
  file?: string;
  /** From 1. */
  line?: number;
  /** From 1. */
  column?: number;
}
