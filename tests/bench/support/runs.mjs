// The RunResult around a workload's reports, as `playproof run` writes it, and the schema of its shape for peers.
import { randomSource } from "../workloads.mjs";
import { boolean, count, list, nullable, oneOf, record, text } from "./keywords.mjs";

const TASK = { name: "Measure the host", file: "roles/measure/tasks/main.yml", line: 7 };
const FAILURE = {
  task: TASK,
  action: "command",
  cause: "command_failed",
  code: 1,
  handling: "unhandled",
  log_line: null,
};
const ROLES = ["app", "cache", "db", "queue", "web"];

/** A host has no report because it failed. Four in ten of the others changed. */
function targetOf(entry, version, { between, chance, pick }) {
  const failed = entry.status !== "available";
  const changed = !failed && chance(0.4) ? between(1, 5) : 0;
  const counters = { ok: between(6, 45), changed, unreachable: 0, failed: Number(failed), skipped: between(0, 14) };
  const target = {
    outcome: failed ? "failed" : changed ? "changed" : "unchanged",
    failed_task: failed ? TASK : null,
    counters: { ...counters, rescued: 0, ignored: 0 },
  };
  if (version === "1.0") return target;
  return {
    ...target,
    groups: [pick(...ROLES), `zone_${between(1, 4)}`],
    impact: failed ? "possible" : changed ? "changed" : "none",
    cause: failed ? FAILURE.cause : null,
    failures: failed ? [FAILURE] : [],
    last_task: null,
  };
}

export function runOf(reports, version) {
  const random = randomSource(7);
  const hosts = Object.entries(reports.hosts).map(([host, entry]) => [host, targetOf(entry, version, random)]);
  const course = {
    started_at: "2026-03-01T09:30:00Z",
    finished_at: "2026-03-01T09:42:10Z",
    cause: null,
    plays: ["Measure"],
  };
  return {
    version,
    operation: "measure",
    revision: null,
    schema_digest: null,
    source: "callback",
    evidence: "reconciled",
    status: reports.complete ? "succeeded" : "failed",
    stage: reports.complete ? null : "execution",
    exit_code: reports.complete ? 0 : 2,
    check_mode: false,
    ...(version === "1.0" ? {} : course),
    meta: {},
    targets: { protocol: "target_outcome_summary_v1", basis: "events", hosts: Object.fromEntries(hosts) },
    operation_result: reports,
    diagnostics: [],
  };
}

/** It checks shapes alone. playproof also checks that the parts agree with each other. */
export function peerSchemaOfRun(reportsSchema, version) {
  const label = nullable(text(256));
  const task = nullable(record({ name: text(8192), file: label, line: nullable(count) }));
  const counters = ["ok", "changed", "unreachable", "failed", "skipped", "rescued", "ignored"];
  const outcomes = "not_run unknown dropped unreachable failed stopped rescued ignored changed unchanged skipped";
  const failure = record({
    task,
    action: label,
    cause: label,
    code: nullable(count),
    handling: oneOf("unhandled", "rescued", "ignored"),
    log_line: nullable(count),
  });
  const added = (properties) => (version === "1.0" ? {} : properties);
  const target = record({
    outcome: oneOf(...outcomes.split(" ")),
    failed_task: task,
    counters: nullable(record(Object.fromEntries(counters.map((name) => [name, nullable(count)])))),
    ...added({
      groups: nullable({ type: "array", items: { type: "string" } }),
      impact: { enum: ["none", "possible", "changed", null] },
      cause: label,
      failures: list(failure, 10),
      last_task: task,
    }),
  });
  return record({
    version: oneOf(version),
    operation: label,
    revision: label,
    schema_digest: label,
    source: label,
    evidence: label,
    status: label,
    stage: label,
    exit_code: nullable(count),
    check_mode: nullable(boolean),
    ...added({ started_at: label, finished_at: label, cause: label, plays: { type: "array" } }),
    meta: { type: "object" },
    targets: record({ protocol: label, basis: label, hosts: { type: "object", additionalProperties: target } }),
    operation_result: reportsSchema,
    diagnostics: { type: "array" },
  });
}
