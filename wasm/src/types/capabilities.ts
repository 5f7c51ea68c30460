import type { Cause, Scope } from "./run-result.js";

/** What this build speaks, the limits that it enforces, and what it was tested against. */
export interface Capabilities {
  version: string;
  result_version: string;
  /** Those that it reads and writes. */
  result_versions: string[];
  causes: Cause[];
  progress_protocol: string;
  targets_protocol: string;
  operation_results: {
    publisher_protocol: string;
    result_protocol: string;
    scopes: Scope[];
    modes: string[];
    limits: Record<string, number>;
    qualification: Record<string, string[]>;
  };
}
