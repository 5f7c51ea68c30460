import type { JsonValue } from "./checking.js";
import type { Diagnostic } from "./diagnostic.js";
import type { CheckState } from "./intake.js";
import type { EntryStatus, Outcome } from "./run-result.js";

/** One difference between two available reports. */
export interface FieldChange {
  /** `no_longer_known`: the value became null, which does not show that it changed. */
  kind: "changed" | "added" | "removed" | "reordered" | "no_longer_known";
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

/** A host, or with null the global report, on which two runs cannot be shown to agree. */
export interface NotCompared {
  host: string | null;
  /** `no_report`: only one side has reports. */
  reason: "report_unavailable" | "different_schema" | "no_report" | "outcome_unknown" | "name_redacted";
}

/** The hosts on which one field differs, in any item of a list. */
export interface FieldCount {
  /** A JSON Pointer with `*` for any item. */
  path: string;
  /** The same for people: `filesystems[].used_bytes`. */
  label: string;
  hosts: string[];
}

/** How a later run differs from an earlier one. */
export interface Comparison {
  same: boolean;
  added: HostChange[];
  removed: HostChange[];
  changed: HostChange[];
  /** How many hosts were compared, and are the same. */
  unchanged: number;
  /** Null unless the global report differs. */
  global: HostChange<null> | null;
  /** Why the two may not be alike, such as another schema or check mode. */
  diagnostics: Diagnostic[];
  /** One sentence that counts what differs, what is the same, and what was not compared. */
  headline: string;
  /** A host whose outcome or status differs is in `changed` too. */
  not_compared: NotCompared[];
  /** Most hosts first. They include what `more_fields` counts. */
  field_counts: FieldCount[];
  /** One for each run. */
  checks: { before: CheckState[]; after: CheckState[] };
}
