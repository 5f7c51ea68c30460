import type { Diagnostic, JsonValue } from "./checking.js";
import type { EntryStatus, Outcome } from "./run-result.js";

/** One difference between two available reports. */
export interface FieldChange {
  kind: "changed" | "added" | "removed" | "reordered";
  /** JSON Pointer into the later report; for `removed`, into the earlier one. */
  path: string;
  /** The same place for people: `filesystems[/var].used_bytes`. */
  label: string;
  /** Absent for `added` and `reordered`. */
  before?: JsonValue;
  /** Absent for `removed` and `reordered`. */
  after?: JsonValue;
}

/** What one run says of a host. Each is null where that run has none. */
export interface Standing {
  outcome: Outcome | null;
  report: EntryStatus | null;
}

export interface HostChange<Host = string> {
  host: Host;
  before: Standing;
  after: Standing;
  /** Only where both reports are available: a report that went missing changes no field. */
  fields: FieldChange[];
  /** How many further differences are not listed. */
  more_fields: number;
}

/** How a later run differs from an earlier one. */
export interface Comparison {
  same: boolean;
  added: HostChange[];
  removed: HostChange[];
  changed: HostChange[];
  unchanged: number;
  /** Null unless the global report differs. */
  global: HostChange<null> | null;
  /** Why the two may not be alike, such as another schema or check mode. */
  diagnostics: Diagnostic[];
}
