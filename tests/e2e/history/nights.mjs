// Results of nightly runs, written from the manual's format, and a history to put them in.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, playproof, root, writeFiles } from "../support/cli.mjs";

export const contract = JSON.parse(readFileSync(join(root, "tests/compat/contract-1.0.json"), "utf8"));
export const idOf = (bytes) => createHash("sha256").update(bytes).digest("hex");
/** Day 1 is the first of March 2026. */
export const timeOf = (day) => new Date(Date.UTC(2026, 2, day, 2)).toISOString().replace(".000", "");

const task = { name: "Migrate", file: "site.yml", line: 8 };
const none = { ok: 0, changed: 0, unreachable: 0, failed: 0, skipped: 0, rescued: 0, ignored: 0 };
const lost = ["connection_refused", "no_route"];

function target(cause) {
  const plain = { failed_task: null, groups: ["web"], impact: "none", cause: null, failures: [], last_task: null };
  if (cause === "not_run") return { outcome: "not_run", counters: null, ...plain };
  if (!cause) return { outcome: "unchanged", counters: { ...none, ok: 3 }, ...plain };
  const outcome = lost.includes(cause) ? "unreachable" : "failed";
  const failure = { task, action: "ansible.builtin.stat", cause, code: null, handling: "unhandled", log_line: null };
  return { outcome, counters: { ...none, [outcome]: 1 }, ...plain, failed_task: task, cause, failures: [failure] };
}

function entry(schema, data) {
  const error = { code: "operation_result_missing", message: "The run finished without publishing this report." };
  return { schema, status: data ? "available" : "missing", data, error: data ? null : error };
}

const reportOf = (state) => (typeof state === "number" ? { role: "web", healthy: true, cpu_count: state } : state);
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, x]) => [key, change(x)]));

/**
 * The bytes of a run. Each of `hosts` is its number of processors or its whole report, null for a host that did well
 * and gave no report, or else the cause of its failure.
 */
export function night(day, hosts, { operation = "summary", checkMode = false, under = contract, ...more } = {}) {
  const targets = mapValues(hosts, (state) => target(typeof state === "string" && state));
  const entries = mapValues(hosts, (state) => entry(under.schema, typeof state === "string" ? null : reportOf(state)));
  const failed = Object.values(targets).some(({ cause }) => cause);
  const complete = Object.values(entries).every(({ data }) => data);
  const { schema, scope, required } = under;
  const reports = { schema, scope, required, complete, check_mode: checkMode, hosts: entries, global: null };
  const incomplete = operation && !complete;
  const result = {
    version: "1.1",
    operation,
    revision: null,
    schema_digest: operation && under.schema_digest,
    source: "callback",
    evidence: "reconciled",
    status: failed || incomplete ? "failed" : "succeeded",
    stage: failed ? "execution" : incomplete ? "result_validation" : null,
    exit_code: failed ? 2 : 0,
    check_mode: checkMode,
    started_at: day && timeOf(day),
    finished_at: day && timeOf(day),
    cause: null,
    plays: ["Nightly"],
    meta: {},
    targets: { protocol: "target_outcome_summary_v1", basis: "events", hosts: targets },
    operation_result: operation && { protocol: "aim_operation_result_v1", ...reports },
    diagnostics: [],
    ...more,
  };
  return `${JSON.stringify(result)}\n`;
}

/** A catalog with the operation `summary`. */
export function catalogFiles() {
  const { data_schema, schema_digest, ...declaration } = contract;
  return {
    "catalog.yml": { operations: { summary: { result: { ...declaration, schema_file: "summary.json" } } } },
    "schemas/summary.json": data_schema,
  };
}

/** A folder with that catalog, and the usual database of a user whose data folder is there too. */
export function history(...runs) {
  const cwd = folder(catalogFiles());
  const env = { XDG_DATA_HOME: join(cwd, "data") };
  const self = {
    cwd,
    env,
    database: join(cwd, "data/playproof/history.db"),
    write: (files) => writeFiles(cwd, files),
    run: (args, options) => playproof(args, { cwd, ...options, env: { ...env, ...options?.env } }),
    ask: (...args) => self.run(["history", ...args, "--json"]).json(),
    add(input, ...args) {
      const added = self.run(["history", "add", "-", "--json", ...args], { input });
      assert.equal(added.status, 0, added.stderr);
      return added.json().runs;
    },
  };
  if (runs.length > 0) {
    self.write(Object.fromEntries(runs.map((run, index) => [`runs/${String(index).padStart(3, "0")}.json`, run])));
    const added = self.run(["history", "add", "runs"]);
    assert.equal(added.status, 0, added.stderr);
  }
  return self;
}

export function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 8) % below;
  };
}
