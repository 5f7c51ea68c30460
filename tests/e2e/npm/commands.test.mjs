// The calls beyond validating and verifying, each against the command whose answer it promises.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load } from "playproof";
import * as bundled from "playproof/schemas";
import { folder, playproof, root } from "../support/cli.mjs";
import { dataSchema, resultContract, runResult } from "./support/fixtures.mjs";

const pp = await load();
const file = (path) => readFileSync(join(root, path));
const output = (...words) => playproof(words, { cwd: root }).stdout;
const printed = (...words) => JSON.parse(output(...words, "--json"));

const admitted = (...names) => pp.intake(names.map((name) => ({ name, content: file(name) })));

function catalogIn(path) {
  const names = readdirSync(join(root, path, "schemas"));
  const schemas = Object.fromEntries(names.map((name) => [name, file(`${path}/schemas/${name}`)]));
  return pp.catalog(file(`${path}/catalog.yml`).toString(), schemas);
}

const paths = {
  contract: "tests/compat/contract-1.0.json",
  result: "tests/compat/result-1.0.json",
  recording: "tests/compat/run-1.0.recording",
  events: "tests/scenarios/happy-path/captures/runner-events.jsonl",
  log: "tests/logs/provisioner-two-runs.log",
};
const contract = pp.contract(file(paths.contract));
const withContract = ["--contract", paths.contract];

test("a catalog lists its operations, finds that of a result, and replays a recording", () => {
  const catalog = catalogIn("tests/scenarios");
  const chosen = ["-c", "tests/scenarios/catalog.yml"];
  assert.deepEqual(catalog.toJSON(), printed("list", ...chosen));
  assert.equal(catalog.operationOf(file(paths.result)).contract.schema.digest, contract.schema.digest);
  assert.deepEqual(catalog.reconcile(file(paths.recording)), printed("reconcile", paths.recording, ...chosen));
  assert.deepEqual(catalog.reconcile(gzipSync(file(paths.recording))), catalog.reconcile(file(paths.recording)));
  assert.deepEqual(pp.import(file(paths.recording), { catalog }), [contract.reconcile(file(paths.recording))]);
  assert.throws(() => catalog.operationOf(runResult()), { code: "unknown_operation" });
  assert.throws(() => pp.catalog(file("catalog.yml")), /host_capabilities_v1\.yml/);
});

test("import gives a RunResult for each run", () => {
  const lines = (...words) =>
    output("import", ...words)
      .match(/.+/g)
      .map((line) => JSON.parse(line));
  assert.deepEqual(pp.import(file(paths.log)), lines(paths.log));
  const expected = lines(paths.events, ...withContract, "--exit-code", "0", "--meta", "job=7");
  const events = file(paths.events)
    .toString()
    .match(/.+/g)
    .map((line) => JSON.parse(line));
  for (const input of [file(paths.events), events]) {
    assert.deepEqual(pp.import(input, { contract, exitCode: 0, meta: { job: "7" } }), expected);
  }
  assert.throws(() => pp.import("hello"), { name: "PlayproofError", code: "unknown_format" });
});

test("triage takes results, what import gives, and what import reads", () => {
  const result = JSON.parse(file(paths.result));
  const expected = printed("triage", paths.result, paths.log, "--allow", "failed=1", "--expect", "hosts=3");
  const gates = { allow: ["failed=1"], expect: ["hosts=3"] };
  assert.deepEqual(pp.triage(admitted(paths.result, paths.log), gates), expected);
  for (const runs of [
    [result, ...pp.import(file(paths.log))],
    [result, file(paths.log)],
  ]) {
    const { passed, counts } = pp.triage(runs, gates);
    assert.deepEqual([passed, counts], [expected.passed, expected.counts]);
  }
  assert.deepEqual(
    pp.hosts(result, ["failed", "missing"]),
    printed("triage", paths.result, "--list", "failed,missing"),
  );
  assert.deepEqual(pp.triage(result, { expectHosts: ["web1", "web9"] }).absent, ["web9"]);
  assert.throws(() => pp.triage(result, { allow: "failed=1" }), { code: "invalid_argument" });
  assert.equal(pp.limitList(["web2"]), output("triage", paths.result, "--list", "failed"));
  assert.equal(pp.limitList([]), output("triage", paths.result, "--list", "dropped"));
});

test("diff takes compiled schemas", () => {
  const names = ["tests/scenarios/schemas/host_summary_v1.yml", "tests/scenarios/schemas/host_notes_v1.yml"];
  const [summary, notes] = names.map((name) => pp.schema(file(name)));
  assert.deepEqual(pp.diff(summary, notes), printed("schema", "diff", ...names));
  assert.throws(() => pp.diff(dataSchema, dataSchema), { code: "invalid_argument" });
});

test("catalogs are compared, typed, exported and linted", () => {
  const [scenarios, path] = [catalogIn("tests/scenarios"), "tests/scenarios/catalog.yml"];
  assert.deepEqual(pp.catalog().toJSON(), printed("list"));
  assert.deepEqual(pp.diff(scenarios, pp.catalog()), printed("schema", "diff", path, "catalog.yml"));
  assert.equal(pp.types(scenarios), output("schema", "types", path));
  assert.deepEqual(pp.export(scenarios), printed("schema", "export", path));

  const summary = "tests/scenarios/schemas/host_summary_v1.yml";
  assert.equal(pp.types(contract.schema, { name: "Mine" }), output("schema", "types", summary, "--name", "Mine"));
  assert.deepEqual(pp.export(contract.schema), printed("schema", "export", summary));

  const project = Object.fromEntries(
    ["catalog.yml", "playbook.yml", "schemas/machine_facts_v1.yml"].map((name) => [
      name,
      file(`examples/demo/${name}`),
    ]),
  );
  project["playbook.yml"] = `${project["playbook.yml"]}`.replace("per_host: true", "per_host: false");
  const expected = playproof(["lint", "--json"], { cwd: folder(project) }).json();
  assert.deepEqual([pp.lint(project), expected.ok], [expected, false]);
  assert.deepEqual(pp.capabilities(), printed("capabilities"));
});

test("read gives data only when the served schema is the expected one, or narrower", () => {
  const read = (expected) => pp.contract(resultContract).read(runResult(), { expected });
  const compiled = pp.schema(dataSchema);
  for (const same of [dataSchema, compiled, { schema: dataSchema, digest: compiled.digest }]) {
    assert.deepEqual(read(same), { ok: true, result: runResult(), match: "same" });
  }
  assert.deepEqual(read({ ...dataSchema, required: [] }), { ok: true, result: runResult(), match: "compatible" });
  const { ok, match, result, diagnostics } = read({ ...dataSchema, required: ["comment"] });
  assert.deepEqual([ok, match, result, diagnostics[0].code], [false, "breaking", undefined, "breaking_schema"]);
  assert.throws(() => read({ schema: {}, digest: compiled.digest }), { code: "schema_changed" });
});

test("playproof/schemas has every bundled schema with its digest", () => {
  const digests = readdirSync(join(root, "schemas")).map((name) => pp.schema(file(`schemas/${name}`)).digest);
  assert.deepEqual(
    Object.values(bundled)
      .map(({ digest }) => digest)
      .sort(),
    digests.sort(),
  );
  for (const { schema, digest } of Object.values(bundled)) assert.equal(pp.schema(schema).digest, digest);
});

test("compare and report", () => {
  const [result, events, log] = [paths.result, paths.events, paths.log].map(file);
  assert.deepEqual(
    pp.compare(result, events, { contract }),
    printed("compare", paths.result, paths.events, ...withContract),
  );
  assert.equal(pp.compare([log, result], [log, result]).same, true);
  const table = output("report", paths.result, "--format", "csv", ...withContract);
  assert.equal(pp.report(result, { format: "csv", contract }), table);
  for (const format of ["junit", "markdown"]) {
    const document = output("report", paths.result, paths.log, "--format", format);
    assert.equal(pp.report(admitted(paths.result, paths.log), { format }), document);
  }
  assert.deepEqual(pp.report(result, { format: "csv", hosts: ["web3", "web1"] }).match(/^web\d/gm), ["web3", "web1"]);
  assert.throws(() => pp.report(result), { code: "invalid_argument" });
});

test("normalize and audit", () => {
  const name = "filesystem_usage_v1";
  const mounts = [{ mount: "/srv", device: "/dev/sda1", fstype: "xfs", size_total: 100, size_available: 40 }];
  const data = pp.normalize(name, { mounts });
  assert.deepEqual(data, playproof(["normalize", name], { input: JSON.stringify({ mounts }) }).json());
  assert.throws(() => pp.normalize(name, { mounts }, { secrets: ["sda1"] }), { code: "secret_in_report" });
  assert.deepEqual(pp.auditReport(name, data), { audited: 1, findings: [] });

  data.filesystems[0].used_bytes = 101;
  const hosts = { web1: { schema: name, status: "available", data, error: null } };
  const result = { ...runResult().operation_result, schema: name, required: true, complete: true, hosts };
  const input = JSON.stringify(result);
  const expected = playproof(["verify", "-", "--audit", "--json"], { cwd: root, input }).json();
  assert.deepEqual([expected.consistent, expected.findings.length > 0], [true, true]);
  assert.deepEqual(catalogIn(".").operationOf(result).contract.verify(result, { audit: true }), expected);
  assert.deepEqual(pp.verify(`${input}\n${input}`, { audit: true }), [expected, expected]);
  assert.deepEqual(pp.audit(result), { audited: 1, findings: expected.findings });
});
