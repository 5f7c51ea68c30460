// Results with chosen reports, and the contract that they were made under.
import { folder, playproof } from "../support/cli.mjs";

const counters = { ok: 1, changed: 0, unreachable: 0, failed: 0, skipped: 0, rescued: 0, ignored: 0 };
const label = "sample_v1";

function entry(data) {
  if (data !== undefined) return { schema: label, status: "available", data, error: null };
  return { schema: label, status: "missing", data: null, error: { code: "operation_result_missing", message: "" } };
}

/** A run in which each host gave its report. The report is optional, and `undefined` stands for none. */
function resultWith(reports) {
  const each = (make) => Object.fromEntries(Object.entries(reports).map(([host, data]) => [host, make(data)]));
  return {
    version: "1.0",
    operation: "sample",
    revision: null,
    source: "callback",
    evidence: "reconciled",
    status: "succeeded",
    stage: null,
    exit_code: 0,
    check_mode: false,
    meta: {},
    targets: {
      protocol: "target_outcome_summary_v1",
      basis: "events",
      hosts: each(() => ({ outcome: "unchanged", failed_task: null, counters })),
    },
    operation_result: {
      protocol: "aim_operation_result_v1",
      schema: label,
      scope: "per_host",
      required: false,
      complete: !Object.values(reports).includes(undefined),
      check_mode: false,
      hosts: each(entry),
      global: null,
    },
    diagnostics: [],
  };
}

/** Gives a function that runs `playproof COMMAND result.json --contract contract.json ...`. */
export function fleetWith(schema, reports, files = {}) {
  const declared = {
    protocol: "aim_output_v1",
    schema: label,
    scope: "per_host",
    required: false,
    sensitivity: "safe",
  };
  const cwd = folder({
    "result.json": resultWith(reports),
    "contract.json": { ...declared, data_schema: schema },
    ...files,
  });
  return (command, ...args) => playproof([command, "result.json", "--contract", "contract.json", ...args], { cwd });
}
