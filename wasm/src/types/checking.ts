import type { Acceptance, AcceptanceOptions } from "./acceptance.js";
import type { Diagnostic } from "./diagnostic.js";
import type { EntryStatus, Evidence, Scope } from "./run-result.js";

/** What JSON.parse can give. */
export type JsonValue = null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };

/**
 * UTF-8 bytes (a `Uint8Array` or an `ArrayBuffer`), a string, or another value that is already parsed. A Promise, a
 * Response or a Blob is a TypeError: await its bytes.
 * A string is always the text of a document: to check the JSON string `a`, pass `'"a"'`. Bytes are the fastest.
 */
export type Input = unknown;

/** The verdict on one value. */
export interface Validation {
  valid: boolean;
  /** In document order, at most 100. Empty exactly when the value is valid. */
  diagnostics: Diagnostic[];
}

/** Whether a result's claims agree with each other and with a contract. It does not show that they are authentic. */
export interface Verification extends Acceptance {
  consistent: boolean;
  /** It is consistent, and every report is available. */
  complete: boolean;
  /** How many reports claim each status. */
  counts: Record<EntryStatus, number>;
  /** Empty exactly when it is consistent. */
  diagnostics: Diagnostic[];
  /** How much the run's source showed. Null unless it is consistent, and for a bare `operation_result`. */
  evidence: Evidence | null;
}

export interface SecretsOption {
  /** Values that no report may hold. They match as substrings of decoded strings and of undeclared keys. */
  secrets?: readonly string[] | undefined;
}

/** The options of every call that checks a result. */
export interface ResultOptions extends SecretsOption, AcceptanceOptions {}

export type JsonType = "null" | "boolean" | "integer" | "number" | "string" | "array" | "object";

/** A report schema as it was written. Objects are closed unless `additionalProperties` is true. */
export interface SchemaDocument {
  $schema?: string;
  description?: string;
  type?: JsonType | JsonType[];
  properties?: Record<string, SchemaDocument>;
  required?: string[];
  additionalProperties?: boolean;
  items?: SchemaDocument;
  enum?: JsonValue[];
  maxItems?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
}

/** What an operation promises to publish: the `result_contract` that `playproof prepare` prints. */
export interface ResultContract {
  protocol: "aim_output_v1";
  /** The label that every report carries, such as `host_capabilities_v1`. */
  schema: string;
  scope: Scope;
  required: boolean;
  sensitivity: "safe";
  max_bytes_per_host: number;
  data_schema: SchemaDocument;
  schema_digest: string;
}
