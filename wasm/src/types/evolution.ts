import type { JsonValue } from "./checking.js";
import type { Diagnostic } from "./diagnostic.js";

/** The verdict in one direction. */
export interface Compatibility {
  compatible: boolean;
  /** A small report that one schema accepts and the other rejects. Every break has one. */
  witness?: JsonValue;
}

export interface Change {
  /** JSON Pointer into a report, with `*` for any item of an array. Empty for the whole. */
  path: string;
  /** Stable and snake_case, such as `property_added` or `description_changed`. */
  kind: string;
  breaks: "none" | "backward" | "forward" | "both";
  /** A sentence for people. The wording may change. */
  message: string;
}

/** What a revision does to a check. */
export interface RevisedCheck {
  name: string;
  /** `broken`: it fits the old revision and not the new. `unrelated`: it fits neither. */
  status: "fits" | "broken" | "unrelated";
  /** Why it does not fit the new one. */
  diagnostics: Diagnostic[];
}

export interface SchemaDiff {
  /** Every report that is valid under the old schema is valid under the new one. */
  backward: Compatibility;
  /** Every report that is valid under the new schema is valid under the old one. */
  forward: Compatibility;
  changes: Change[];
  /** Only when checks were given. */
  checks?: RevisedCheck[];
}

/** How two catalogs differ. A break in a declaration alone has no witness. */
export interface CatalogDiff {
  backward: { compatible: boolean };
  forward: { compatible: boolean };
  changes: (Change & { operation: string })[];
  /** Those that differ. `announced`: its schema has a new name, which is how a break is made on purpose. */
  operations: { name: string; announced: boolean; backward: Compatibility; forward: Compatibility }[];
  /** Only when checks were given. */
  checks?: RevisedCheck[];
}

/** `compatible`: the schemas differ, but every report that the contract accepts is one that the reader expects. */
export type SchemaMatch = "same" | "compatible" | "breaking";

/** A constant that `playproof schema types` writes. `data` is never set: it only carries the type. */
export interface ExpectedSchema<T = unknown> {
  readonly schema: object;
  readonly digest: string;
  readonly data?: T;
}
