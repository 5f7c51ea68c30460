import type { Acceptance } from "./acceptance.js";
import type { ResultContract } from "./checking.js";
import type { Diagnostic } from "./diagnostic.js";
import type { OperationResult, RunResult } from "./run-result.js";

/**
 * Whether a run holds. `schema_changed`: its reports were made under another revision of the schema at hand.
 * `not_checked`: it agrees with itself, but no contract for it was found.
 */
export type CheckState = "consistent" | "inconsistent" | "schema_changed" | "not_checked";

/** A run that has been through intake. It holds no supplied secret, and no data of a rejected report. */
export interface CheckedRun<T = unknown> extends Acceptance {
  /** The file or folder that it came from. */
  input: string;
  check: CheckState;
  /** False when it must fail a gate: it is inconsistent, has `refusals`, or its schema is not that of your contract. */
  holds: boolean;
  /** The contract that intake chose for the run. */
  contract: ResultContract | null;
  /** Whether each report that has data is known to follow the schema of `contract`. */
  data_checked: boolean;
  /** For people: a file's name, or `the bundled catalog`. */
  contract_origin: string | null;
  /** Every host whose report was rejected, however few diagnostics are kept. */
  rejected: string[];
  global_rejected: boolean;
  /** Why it is not `consistent`. Empty exactly when it is. */
  diagnostics: Diagnostic[];
  /** Null for a bare `operation_result`, for a run with `refusals`, and for one that contradicts itself beyond its reports. */
  result: RunResult<T> | null;
  /** Null unless the input was a bare one. */
  operation_result: OperationResult<T> | null;
}

/** What an input is. `other` is plainly none of ours, such as a playbook; `unknown` might have been a run. */
export type InputKind = "runs" | "catalog" | "contract" | "schema" | "signature" | "other" | "unknown";

/** What became of one input. */
export interface InputReport {
  name: string;
  kind: InputKind;
  used: boolean;
  /** Why it was not used. For the kind `other` this is a remark. For any other it is an error. */
  reasons: Diagnostic[];
}

/** All that intake has to say. One bad input does not hide the runs of the others. */
export interface Admission<T = unknown> {
  /** In the order of the inputs, and within one in the order in which they begin. */
  runs: CheckedRun<T>[];
  /** One for each input, in the order given. */
  inputs: InputReport[];
  /** Errors of no single input, such as an `operation` that the catalog lacks. */
  diagnostics: Diagnostic[];
}
