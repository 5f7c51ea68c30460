// Every call, option and file of the npm package 0.1.0, with the answers that its manual promises.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { load, PlayproofError } from "playproof";
import { FilesystemUsageV1 } from "playproof/schemas";
import { assertHas, assertKeys, captures, mounts, stored, triageKeys } from "./support.mjs";

const require = createRequire(import.meta.url);
const packaged = (name) => readFileSync(require.resolve(`playproof/${name}`));

const pp = await load();
const result = stored("result-1.0.json");
const later = result.replace('"cpu_count":4', '"cpu_count":8');
const wrong = result.replace('"cpu_count":4', '"cpu_count":0');
const log = stored("console.log");
const stream = stored("run-1.0.stream");
const overfull = stored("overfull-1.0.json");
const contractJson = JSON.parse(stored("contract-1.0.json"));
const contract = pp.contract(contractJson);
const catalog = pp.catalog(stored("project/catalog.yml"), {
  "host_summary_v1.yml": stored("project/schemas/host_summary_v1.yml"),
});
const secrets = ["nginx"];
const throwsCode = (call, code) =>
  assert.throws(call, (error) => error instanceof PlayproofError && error.code === code);
const report = (status) => ({ operation_result: { hosts: { web1: { status } } } });

test("load takes a path, a URL, bytes or a module, also from CommonJS", async () => {
  const path = require.resolve("playproof/playproof.wasm");
  const bytes = readFileSync(path);
  for (const wasm of [path, pathToFileURL(path), bytes, await WebAssembly.compile(bytes)]) {
    assert.equal((await load({ wasm })).limitList(["a"]), "a\n");
  }
  assert.equal((await require("playproof").load()).limitList([]), "!all\n");
  assert.equal(require("playproof/schemas").FilesystemUsageV1.digest, FilesystemUsageV1.digest);
  await assert.rejects(load({ wasm: `${path}.absent` }), { name: "PlayproofError", code: "load_failed" });
});

test("the package's files and its command", () => {
  assert.equal(pp.schema(packaged("schemas/filesystem_usage_v1.yml")).digest, FilesystemUsageV1.digest);
  assert.match(`${packaged("catalog.yml")}`, /filesystem_usage:/);
  for (const name of ["catalog", "run-result"])
    assertKeys(JSON.parse(packaged(`json-schemas/${name}.schema.json`)), "$schema");
  const program = new URL(
    JSON.parse(packaged("package.json")).bin.playproof,
    import.meta.resolve("playproof/package.json"),
  );
  const listed = spawnSync("node", [fileURLToPath(program), "triage", "-", "--list", "failed"], { input: log });
  assert.deepEqual([listed.status, `${listed.stdout}`], [1, "web2\n"]);
});

test("an input is bytes, text or a parsed value", () => {
  const bytes = new TextEncoder().encode(result);
  for (const input of [bytes, bytes.buffer, Buffer.from(result), result, JSON.parse(result)]) {
    assertHas(contract.verify(input), { consistent: true, complete: false, counts: { available: 1, missing: 2 } });
  }
  assertHas(pp.schema({}).validate(Number.NaN), { valid: false, diagnostics: [{ code: "malformed_json" }] });
});

test("errors", () => {
  throwsCode(() => contract.verify(result, { secrets: "text" }), "invalid_argument");
  throwsCode(() => pp.import("neither a log nor events"), "unknown_format");
  assert.throws(
    () => pp.schema("type: string\npattern: a+"),
    ({ diagnostics }) => diagnostics[0].line === 2,
  );
  assert.equal(new PlayproofError([{ code: "mine", path: null, help: "Mine." }], { cause: 1 }).code, "mine");
});

test("a schema", () => {
  const schema = pp.schema({ type: "string" });
  assert.deepEqual(schema.toJSON(), { type: "string" });
  assert.equal(schema.validate('"runs nginx"', { secrets }).valid, false);
  assert.equal(schema.validate('"runs nginx"', { secrets: undefined }).valid, true);
  assert.equal(contract.schema.verify(result, { secrets }).consistent, true);
  assert.equal(contract.schema.verify(wrong).consistent, false);
  assertHas(pp.diff(pp.schema("type: integer\nminimum: 1"), pp.schema("type: integer\nminimum: 2")), {
    backward: { compatible: false, witness: 1 },
    forward: { compatible: true },
    changes: [{ path: "", kind: "minimum_changed", breaks: "backward" }],
  });
});

test("a contract", () => {
  assert.deepEqual(JSON.parse(JSON.stringify(contract)), contractJson);
  const prepared = { operation: "host_summary", revision: JSON.parse(result).revision, sources: [] };
  assert.equal(pp.contract({ ...prepared, result_contract: contractJson }).verify(result).consistent, true);
  assertHas(contract.verify(wrong, { audit: false }), { consistent: false, diagnostics: [{ host: "web1" }] });
  assertHas(contract.read(wrong, { secrets }), { ok: false, diagnostics: [{ host: "web1" }] });
  assertHas(contract.reconcile(stream, { operation: "named", exitCode: 0, meta: { a: "1" } }), {
    operation: "named",
    status: "succeeded",
    meta: { a: "1" },
  });
  assertHas(contract.reconcile(stream, { secrets }), report("withheld"));
});

test("reading with an expected schema, and without a contract", () => {
  const wider = { ...contractJson.data_schema, required: [] };
  assertHas(contract.read(result, { expected: contract.schema }), { ok: true, match: "same" });
  assertHas(contract.read(result, { expected: wider }), { ok: true, match: "compatible" });
  const broken = contract.read(result, { expected: FilesystemUsageV1 });
  assert.deepEqual([broken.ok, broken.match, broken.diagnostics[0].code], [false, "breaking", "breaking_schema"]);
  assertHas(pp.read(result, { secrets }), { ok: true, result: JSON.parse(result) });
  assert.equal(pp.read("{").ok, false);
});

test("a catalog", () => {
  const listed = { name: "host_summary", description: "What each host does.", playbook: "site.yml", targets: null };
  assertHas(catalog.toJSON(), { operations: [{ ...listed, result: contractJson }] });
  assertHas({ ...catalog.operations[0] }, listed);
  assert.equal(catalog.operationOf(result), catalog.operations[0]);
  assert.equal(catalog.operations[0].contract.schema.digest, contractJson.schema_digest);
  assert.equal(catalog.reconcile(stored("run-1.0.recording")).exit_code, 4);
  const replayed = catalog.reconcile(stream, { operation: "host_summary", exitCode: 0, meta: { a: "1" }, secrets });
  assertHas(replayed, { exit_code: 0, meta: { a: "1" }, ...report("withheld") });
  assert.equal(pp.catalog("operations: {plain: {result: null}}").operations[0].contract, null);
});

test("import", () => {
  assertHas(pp.import(log, { exitCode: 4, meta: { job: "7" }, operation: "deploy", contract: null, catalog: null }), [
    { operation: "deploy", source: "console", status: "failed", exit_code: 4, meta: { job: "7" } },
  ]);
  assertHas(pp.import([result, stored("run-1.0.recording")], { catalog }), [JSON.parse(result), report("available")]);
  const events = captures("runner-events.jsonl").trim().split("\n");
  assertHas(pp.import(JSON.parse(`[${events}]`), { contract }), [{ source: "runner", ...report("available") }]);
  assertHas(pp.import(events, { contract, secrets }), [report("withheld")]);
});

test("triage", () => {
  const triage = pp.triage(JSON.parse(result), { contract, catalog, secrets });
  assertHas(triage, { passed: false, hosts: 3, counts: { failed: 1, changed: 0 } });
  for (const [pick, keys] of triageKeys) assertKeys(pick(triage), keys);
  const allowed = { exitCode: 4, operation: "deploy", meta: { a: "1" }, allow: ["failed=1", "unreachable=34%"] };
  assert.equal(pp.triage(log, { ...allowed, expect: ["hosts=3"] }).passed, true);
  assertHas(pp.triage(log, { ...allowed, expectHosts: ["web9"] }), { passed: false, absent: ["web9"] });
  assert.deepEqual(pp.triage([JSON.parse(result), JSON.parse(later)]).repeated, ["web1", "web2", "web3"]);
  throwsCode(() => pp.triage(log, { allow: ["nonsense"] }), "invalid_gate");
});

test("compare", () => {
  assertHas(pp.compare(result, [later], { contract, catalog, secrets }), {
    same: false,
    changed: [{ host: "web1", fields: [{ kind: "changed", path: "/cpu_count", before: 4, after: 8 }] }],
    unchanged: 0,
  });
  assert.equal(pp.compare(log, log, { exitCode: 4, operation: "deploy", meta: {} }).same, true);
});

test("report", () => {
  const csv = (runs, options) => pp.report(runs, { format: "csv", ...options });
  assert.match(csv(result), /^host,.*cpu_count.*\r\nweb1,rescued,/);
  assert.match(csv(result, { contract, catalog, secrets }), /^host,.*comment/);
  assert.match(
    csv(result, { schema: contract.schema, hosts: ["web3", "web1"] }),
    /comment.*\r\nweb3,.*\r\nweb1,.*\r\n$/,
  );
  assert.match(csv(stream, { contract, exitCode: 0, rows: "services" }), /web1,.*nginx.*\r\nweb1,.*cron/);
});

test("the bundled reports", () => {
  assertHas(pp.normalize("filesystem_usage_v1", mounts, { secrets }), {
    filesystems: [{ mount: "/", total_bytes: 10 }],
  });
  const audit = { audited: 1, findings: [{ host: "web1" }] };
  assertHas(pp.audit(overfull), audit);
  const { data } = JSON.parse(overfull).hosts.web1;
  assert.equal(pp.auditReport("filesystem_usage_v1", data, { checkMode: false }).findings.length, 1);
  const { schema: data_schema, digest: schema_digest } = FilesystemUsageV1;
  const usage = pp.contract({ ...contractJson, schema: "filesystem_usage_v1", data_schema, schema_digest });
  assertHas(usage.verify(overfull, { audit: true }), { consistent: true, ...audit });
});

test("a TypeScript program written against the declarations still compiles", () => {
  const options = "--ignoreConfig --strict --noEmit --module nodenext --target es2022 --lib es2022".split(" ");
  const path = (name) => fileURLToPath(new URL(name, import.meta.url));
  const checked = spawnSync(path("../../node_modules/.bin/tsc"), [...options, path("npm_types.mts")]);
  assert.equal(checked.status, 0, `${checked.stdout}${checked.stderr}`);
});
