// Every command and flag of playproof 0.1.0, with the answers that its manual promises.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { serve } from "../e2e/fleet/awx-server.mjs";
import { binary, folder, playproof, start, writeFiles } from "../e2e/support/cli.mjs";
import { assertHas, assertKeys, captures, mounts, stored, triageKeys } from "./support.mjs";

const cwd = folder({
  "result.json": stored("result-1.0.json"),
  "later.json": stored("result-1.0.json").replace('"cpu_count":4', '"cpu_count":8'),
  "wrong.json": stored("result-1.0.json").replace('"cpu_count":4', '"cpu_count":0'),
  "contract.json": stored("contract-1.0.json"),
  "overfull.json": stored("overfull-1.0.json"),
  "run.rec": stored("run-1.0.recording"),
  "run.stream": stored("run-1.0.stream"),
  "ansible.log": stored("console.log"),
  "lines.txt": "nginx\n",
  "mapping.yml": "db_password: nginx\n",
  "unused.txt": "not-in-any-report\n",
  "old.yml": "type: integer\nminimum: 1\n",
  "new.yml": "type: integer\nminimum: 2\n",
  "hosts.txt": "web1\nweb9\n",
});
cpSync(new URL("project", import.meta.url), cwd, { recursive: true });
const schema = "schemas/host_summary_v1.yml";
const read = (name) => readFileSync(join(cwd, name), "utf8");

/** Runs a command whose words hold no blank, requires its exit code, and gives its standard output. */
function text(status, command, options) {
  const done = playproof(command.split(" "), { cwd, ...options });
  assert.equal(done.status, status, `${command}\n${done.stdout}${done.stderr}`);
  return done.stdout;
}
const json = (...args) => JSON.parse(text(...args));

/** Gives what the command writes with `-o`, which must be the same with `--output`. */
function written(status, command, options) {
  text(status, `${command} -o short.out`, options);
  text(status, `${command} --output long.out`, options);
  assert.equal(read("short.out"), read("long.out"));
  return read("long.out");
}

test("--version, --help and a wrong option", () => {
  assert.match(text(0, "--version"), /^playproof \d+\.\d+\.\d+/);
  assert.match(text(0, "--help"), /triage/);
  assert.match(text(0, "verify -h"), /--contract/);
  text(2, "verify result.json --no-such-flag");
  assertKeys(json(2, "verify absent.json --json").diagnostics[0], "code help");
});

test("capabilities", () => {
  const answer = JSON.parse(written(0, "capabilities --json"));
  assertKeys(answer, "version result_version");
  assertHas(answer, { progress_protocol: "play_task_host_v1", targets_protocol: "target_outcome_summary_v1" });
  const results = answer.operation_results;
  assertHas(results, { publisher_protocol: "aim_output_v1", result_protocol: "aim_operation_result_v1" });
  assertHas(results, { scopes: ["per_host", "global"], modes: ["summary", "detail"], limits: { max_depth: 20 } });
  assertKeys(results.limits, "max_nodes max_collection_items max_string_characters max_bytes_per_host max_hosts");
  assertKeys(results.limits, "max_bytes_per_run max_chunk_bytes max_number_magnitude max_input_bytes");
  assertKeys(
    results.qualification,
    "ansible_core controllers tested_on_a_real_host tested_against_stand_ins not_tested",
  );
});

test("list", () => {
  assert.match(text(0, "list -c catalog.yml"), /host_summary/);
  const listed = { name: "host_summary", description: "What each host does.", playbook: "site.yml", targets: null };
  assertHas(JSON.parse(written(0, "list --catalog catalog.yml --json")), {
    operations: [{ ...listed, result: JSON.parse(read("contract.json")) }],
  });
  const bundled = json(0, "list --json", { cwd: folder() }).operations.map(({ name }) => name);
  const released = `checkmk_agent_config checkmk_agent_state checkmk_user_config event_log_export filesystem_usage
    host_capabilities managed_cleanup_preview patch_summary service_start_summary`;
  for (const name of released.split(/\s+/)) assert.ok(bundled.includes(name), name);
});

test("prepare", () => {
  const prepared = JSON.parse(written(0, "prepare host_summary -c catalog.yml --json"));
  assertHas(prepared, { operation: "host_summary", result_contract: JSON.parse(read("contract.json")), uncovered: [] });
  assert.ok(prepared.sources.includes("site.yml"));
  // Reviewers store revisions, so this is the one that 0.1.0 gave for project/.
  assert.equal(prepared.revision, "sha256:07cac6d8ba054c3c4a190a6275da4e4bd28f33076b02d28622da8882e1c44e66");
  writeFiles(cwd, { "other.yml": "- hosts: all\n" });
  assert.notEqual(json(0, "prepare host_summary --playbook other.yml").revision, prepared.revision);
  text(2, "prepare no_such_operation");
});

test("run", () => {
  const lines = text(0, "run host_summary --catalog catalog.yml --events detail --output ran.json -- -i inventory.ini");
  const events = JSON.parse(`[${lines.trim().replaceAll("\n", ",")}]`);
  assertHas(events[0], { protocol: "play_task_host_v1", event: "play_started", play: "Report" });
  assertHas(
    events.find(({ host }) => host === "web1"),
    { event: "host_result", task: "Publish", status: "ok" },
  );
  assertHas(events.at(-1), { event: "result", result: JSON.parse(read("ran.json")) });
  assertHas(json(0, "run host_summary --json -- -i inventory.ini --check"), { status: "succeeded", check_mode: true });
  text(2, `run host_summary --revision sha256:${"0".repeat(64)} -- -i inventory.ini`);
});

test("reconcile", () => {
  assertHas(JSON.parse(written(1, "reconcile run.rec --catalog catalog.yml")), { status: "failed", exit_code: 4 });
  assertHas(json(0, "reconcile run.stream --operation host_summary --exit-code 0 --meta a=1 --meta b=2 --json"), {
    operation: "host_summary",
    status: "succeeded",
    evidence: "reconciled",
    meta: { a: "1", b: "2" },
  });
  assertHas(json(1, "reconcile run.stream --contract contract.json --exit-code 0 --secrets-file lines.txt"), {
    operation_result: { hosts: { web1: { status: "withheld", data: null } } },
  });
});

test("verify", () => {
  const counts = { available: 1, missing: 2, withheld: 0, invalid: 0, not_started: 0, indeterminate: 0 };
  const choices = ["-c catalog.yml", "--catalog catalog.yml --operation host_summary", "--contract contract.json"];
  for (const choice of [...choices, `--schema ${schema}`, "--secrets-file unused.txt"]) {
    assertHas(json(0, `verify result.json ${choice} --json`), { consistent: true, complete: false, counts });
    assertHas(json(1, `verify wrong.json ${choice} --json`), { consistent: false, diagnostics: [{ host: "web1" }] });
  }
  assertHas(JSON.parse(written(0, "verify - --json", { input: read("result.json") })), { diagnostics: [] });
  assertHas(json(0, "verify - --audit --json", { cwd: folder(), input: read("overfull.json") }), {
    consistent: true,
    complete: true,
    audited: 1,
    findings: [{ host: "web1" }],
  });
});

test("validate", () => {
  const input = '{"role": "web", "healthy": true, "cpu_count": 1, "comment": "runs nginx"}';
  assertHas(JSON.parse(written(0, `validate ${schema} - --json`, { input })), { valid: true, diagnostics: [] });
  for (const file of ["lines.txt", "mapping.yml"]) {
    const answer = json(1, `validate ${schema} - --json --secrets-file unused.txt --secrets-file ${file}`, { input });
    assertHas(answer, { valid: false, diagnostics: [{ path: "/comment" }] });
  }
});

test("schema diff", () => {
  assertHas(JSON.parse(written(1, "schema diff old.yml new.yml --json")), {
    backward: { compatible: false, witness: 1 },
    forward: { compatible: true },
    changes: [{ path: "", kind: "minimum_changed", breaks: "backward" }],
  });
  for (const [status, requirement] of [
    [1, "backward"],
    [0, "forward"],
    [1, "full"],
  ]) {
    text(status, `schema diff old.yml new.yml --require ${requirement}`);
  }
  writeFiles(cwd, { "optional.yml": read("catalog.yml").replace("required: true", "required: false") });
  assertHas(json(0, "schema diff catalog.yml optional.yml --json"), {
    changes: [{ operation: "host_summary", kind: "report_required_changed", breaks: "forward" }],
    operations: [{ name: "host_summary", announced: false, forward: { compatible: false } }],
  });
});

test("schema types and schema export", () => {
  assert.match(written(0, "schema types catalog.yml"), /export const HostSummaryV1\b/);
  assert.match(json(0, "schema types -c catalog.yml --json"), /export const HostSummaryV1\b/);
  assert.match(text(0, "schema types old.yml --name Count"), /export type Count\b/);
  assertHas(JSON.parse(written(0, "schema export old.yml --json")), { type: "integer", minimum: 1 });
  assertHas(json(0, "schema export --catalog catalog.yml"), {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    $defs: { host_summary_v1: { additionalProperties: false } },
  });
});

test("lint", () => {
  assertHas(JSON.parse(written(0, "lint -c catalog.yml --json")), { ok: true, findings: [] });
  writeFiles(cwd, { "merging.yml": read("site.yml").replace("aggregate: false", "aggregate: true") });
  const command = "lint host_summary --catalog catalog.yml --playbook merging.yml --format";
  const answer = json(1, `${command} json`);
  const finding = { file: "merging.yml", severity: "error", rule: "aggregated_report", operation: "host_summary" };
  assertHas(answer, { ok: false, findings: [finding] });
  assertKeys(answer.findings[0], "line column message fix");
  assert.match(text(1, `${command} text`), /^merging\.yml:\d+:\d+: error: /);
  assert.match(text(1, `${command} github`), /^::error file=merging\.yml,/);
});

test("import", () => {
  assertHas(JSON.parse(written(0, "import ansible.log --exit-code 4 --meta job=7 --json")), {
    source: "console",
    evidence: "counters",
    status: "failed",
    exit_code: 4,
    meta: { job: "7" },
    targets: { basis: "counters", hosts: { web2: { outcome: "failed", failed_task: { name: "Install" } } } },
    operation_result: null,
  });
  assert.deepEqual(json(0, "import -", { input: read("result.json") }), JSON.parse(read("result.json")));
  assert.equal(text(0, "import ansible.log run.rec --catalog catalog.yml").trim().split("\n").length, 2);

  const events = captures("runner-events.jsonl");
  const report = (status) => ({ operation_result: { hosts: { web1: { status } } } });
  assertHas(
    json(0, "import - --contract contract.json --secrets-file lines.txt", { input: events }),
    report("withheld"),
  );
  for (const name of ["posix.json", "posix.jsonl"]) {
    const result = json(0, "import - --contract contract.json", { input: captures(name) });
    assertHas(result, { source: "posix_json", ...report("available") });
  }
  const files = events
    .trim()
    .split("\n")
    .map((line, index) => [`job_events/${index + 1}-event.json`, line]);
  writeFiles(join(cwd, "artifacts/run"), { ...Object.fromEntries(files), rc: "0", status: "successful" });
  assertHas(json(0, "import artifacts -c catalog.yml --operation host_summary"), {
    operation: "host_summary",
    source: "runner",
    evidence: "observed",
    status: "succeeded",
    ...report("available"),
  });
});

test("triage", () => {
  const answer = JSON.parse(written(1, "triage result.json --json"));
  assertHas(answer, { passed: false, hosts: 3, counts: { failed: 1, changed: 0 }, repeated: [], absent: [] });
  for (const [pick, keys] of triageKeys) assertKeys(pick(answer), keys);
  assert.match(text(1, "triage ansible.log"), /web2/);
  assert.equal(text(1, "triage ansible.log --list failed,unreachable"), "web2\nweb3\n");
  assert.equal(text(1, "triage ansible.log --list skipped"), "!all\n");
  assert.deepEqual(json(1, "triage result.json --list missing --json"), ["web2", "web3"]);

  const allowed = "triage ansible.log --exit-code 4 --allow failed=1 --allow unreachable=34%";
  text(0, `${allowed} --expect hosts=3 --expect changed=1`);
  text(1, `${allowed} --expect hosts=4`);
  assertHas(json(1, `${allowed} --expect-hosts hosts.txt --json`), { absent: ["web9"] });
  text(2, "triage ansible.log --allow nonsense");
  assertHas(json(1, "triage result.json later.json --json"), { repeated: ["web1", "web2", "web3"] });
});

test("compare", () => {
  const fields = [{ kind: "changed", path: "/cpu_count", label: "cpu_count", before: 4, after: 8 }];
  const standing = { outcome: "rescued", report: "available" };
  assertHas(JSON.parse(written(0, "compare result.json later.json --json")), {
    same: false,
    added: [],
    removed: [],
    changed: [{ host: "web1", before: standing, after: standing, fields, more_fields: 0 }],
    unchanged: 0,
    global: null,
  });
  text(1, "compare result.json later.json --check");
  text(0, "compare result.json - --check", { input: read("result.json") });
});

test("report", () => {
  assert.match(written(0, "report result.json --format csv"), /^host,.*cpu_count.*\r\nweb1,rescued,/);
  assert.match(text(0, "report ansible.log --exit-code 4 --format junit"), /<testcase [^>]*name="web2"/);
  assert.match(text(0, "report ansible.log --format markdown"), /\|.*web2/);
  text(0, "report result.json -o by-ending.xml");
  assert.match(read("by-ending.xml"), /<testsuite/);
  text(0, "reconcile run.stream --operation host_summary --exit-code 0 -o listed.json");
  assert.match(text(0, "report listed.json --format csv --rows services"), /web1,.*nginx.*\r\nweb1,.*cron/);
});

const page = join(dirname(binary), "../../../dist/report.html");
test("report as HTML", { skip: !existsSync(page) && "this build has no dashboard" }, () => {
  assert.match(text(0, "report result.json --format html"), /^<!doctype html>/i);
});

test("triage, compare and report take a contract and secrets as import does", () => {
  for (const [status, command] of [
    [1, "triage result.json"],
    [0, "compare result.json later.json"],
    [0, "report result.json --format csv"],
  ]) {
    text(status, `${command} -c catalog.yml --operation host_summary --secrets-file unused.txt`);
    text(status, `${command} --catalog catalog.yml`);
    text(status, `${command} --contract contract.json`);
  }
});

test("import, triage and report read a job from AWX", async (context) => {
  const events = JSON.parse(`[${captures("runner-events.jsonl").trim().replaceAll("\n", ",")}]`);
  const { url } = await serve(context, { jobs: { 42: { events } }, authorization: "Bearer t0ken" });
  const job = ["--awx", url, "--job", "42", "--wait", "1", "--ca-file", join(cwd, "unused.txt")];
  const ask = async (...command) => {
    const done = await start([...command, ...job], { cwd, env: { CONTROLLER_OAUTH_TOKEN: "t0ken" } }).done;
    assert.equal(done.status, 0, done.stderr);
    return done;
  };
  assertHas((await ask("import")).json(), { source: "awx", status: "succeeded", meta: { awx_job: "42" } });
  assertHas((await ask("triage", "--json")).json(), { passed: true, hosts: 2 });
  assert.match((await ask("report", "--format", "csv")).stdout, /\nweb2,/);
});

test("normalize", () => {
  const input = JSON.stringify(mounts);
  assertHas(JSON.parse(written(0, "normalize filesystem_usage_v1 --json --secrets-file unused.txt", { input })), {
    filesystems: [{ mount: "/", total_bytes: 10, available_bytes: 4 }],
  });
  const patching =
    '{"platform": "debian", "check_mode": false, "reboot": false, "reboot_delay_minutes": 0, "steps": []}';
  assertHas(json(0, "normalize patch_summary_v1 --plan", { input: patching }), { step: "preflight" });
  text(2, "normalize no_such_report", { input });
});
