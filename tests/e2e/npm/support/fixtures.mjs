// A contract and a result, written by hand from the protocol.

export const dataSchema = {
  type: "object",
  required: ["role", "cpu_count"],
  properties: {
    role: { type: "string", enum: ["web", "db"] },
    cpu_count: { type: "integer", minimum: 1 },
    load: { type: ["number", "null"] },
    comment: { type: "string", maxLength: 64 },
  },
};

export const resultContract = {
  protocol: "aim_output_v1",
  schema: "summary_v1",
  scope: "per_host",
  required: false,
  sensitivity: "safe",
  data_schema: dataSchema,
};

const counters = { ok: 2, changed: 0, unreachable: 0, failed: 0, skipped: 0, rescued: 0, ignored: 0 };

/** `web1` reports `data`, and `web2` reports nothing. */
export function runResult(data = { role: "web", cpu_count: 4, comment: "größer 😀" }) {
  const target = () => ({ outcome: "unchanged", failed_task: null, counters: { ...counters } });
  const missing = { code: "operation_result_missing", message: "No report." };
  return {
    version: "1.0",
    operation: "summary",
    revision: `sha256:${"0".repeat(64)}`,
    schema_digest: null,
    source: "callback",
    evidence: "reconciled",
    status: "succeeded",
    stage: null,
    exit_code: 0,
    check_mode: false,
    meta: {},
    targets: { protocol: "target_outcome_summary_v1", basis: "events", hosts: { web1: target(), web2: target() } },
    operation_result: {
      protocol: "aim_operation_result_v1",
      schema: "summary_v1",
      scope: "per_host",
      required: false,
      complete: false,
      check_mode: false,
      hosts: {
        web1: { schema: "summary_v1", status: "available", data, error: null },
        web2: { schema: "summary_v1", status: "missing", data: null, error: missing },
      },
      global: null,
    },
    diagnostics: [],
  };
}
