import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { load, PlayproofError } from "playproof";
import { load as loadVerifier } from "playproof/verify";
import { serve } from "../support/browser.mjs";
import { folder, playproof, root } from "../support/cli.mjs";
import { dataSchema, resultContract, runResult } from "./support/fixtures.mjs";

const pp = await load();
const contract = pp.contract(resultContract);
const bytesOf = (value) => new TextEncoder().encode(JSON.stringify(value));
function shared(bytes) {
  const view = new Uint8Array(new SharedArrayBuffer(bytes.length));
  view.set(bytes);
  return view;
}
const everyForm = (value) => [
  value,
  JSON.stringify(value),
  `\ufeff${JSON.stringify(value)}`,
  bytesOf(value),
  bytesOf(value).buffer,
  shared(bytesOf(value)),
  shared(bytesOf(value)).buffer,
];
const errorWith = (code) => (error) => error instanceof PlayproofError && error.code === code;

test("a schema is the same from YAML, JSON, bytes and an object", () => {
  const digest = `sha256:${createHash("sha256").update('{"maximum":3,"type":"integer"}').digest("hex")}`;
  for (const source of ["type: integer\r\nmaximum: 3", ...everyForm({ type: "integer", maximum: 3 })]) {
    const schema = pp.schema(source);
    assert.equal(schema.digest, digest);
    assert.deepEqual(schema.toJSON(), { type: "integer", maximum: 3 });
    assert.deepEqual([schema.validate(3).valid, schema.validate(4).valid], [true, false]);
  }
});

test("a string is always JSON text", () => {
  const schema = pp.schema({ type: "string" });
  assert.equal(schema.validate('"a"').valid, true);
  assert.equal(schema.validate("1").valid, false);
  assert.equal(schema.validate("a").diagnostics[0].code, "malformed_json");
});

test("a schema that does not compile throws its diagnostics", () => {
  assert.throws(
    () => pp.schema("type: string\npattern: a+"),
    (error) =>
      error instanceof PlayproofError && error.diagnostics[0].line === 2 && /line 2.*pattern/.test(error.message),
  );
  const stale = { ...resultContract, schema_digest: `sha256:${"0".repeat(64)}` };
  assert.throws(() => pp.contract(stale), errorWith("schema_changed"));
});

test("answers are what the command line prints with --json", () => {
  const [good, bad] = [runResult(), runResult({ role: "mail", cpu_count: 0 })];
  const data = bad.operation_result.hosts.web1.data;
  const cwd = folder({ contract: resultContract, schema: dataSchema, good, bad, data, secrets: "größer\n" });
  const printed = (...words) => playproof([...words, "--json"], { cwd }).json();
  assert.deepEqual(contract.schema.validate(data), printed("validate", "schema", "data"));
  assert.deepEqual(contract.verify(good), printed("verify", "good", "--contract", "contract"));
  assert.deepEqual(contract.verify(bad), printed("verify", "bad", "--contract", "contract"));
  assert.deepEqual(contract.schema.verify(bad), printed("verify", "bad", "--schema", "schema"));
  assert.deepEqual(
    contract.verify(good, { secrets: ["größer"] }),
    printed("verify", "good", "--contract", "contract", "--secrets-file", "secrets"),
  );
});

test("read gives the result from every form of input", () => {
  for (const input of everyForm(runResult())) assert.deepEqual(contract.read(input), { ok: true, result: runResult() });
});

test("read gives no data from an inconsistent result", () => {
  const reading = contract.read(runResult({ role: "web" }));
  assert.deepEqual(Object.keys(reading), ["ok", "diagnostics"]);
  assert.deepEqual([reading.ok, reading.diagnostics[0].host], [false, "web1"]);
  assert.equal(contract.read(runResult(), { secrets: ["😀"] }).ok, false);
});

test("without a contract, read checks all but the schema", () => {
  assert.equal(pp.read(runResult({ anything: 1 })).result.operation_result.hosts.web1.data.anything, 1);
  assert.equal(pp.read({ ...runResult(), exit_code: 2 }).ok, false);
});

test("secrets hold for one call, even when the caller reuses the array", () => {
  const secrets = ["absent"];
  assert.equal(contract.verify(runResult(), { secrets }).consistent, true);
  secrets[0] = "größer";
  assert.equal(contract.verify(runResult(), { secrets }).consistent, false);
  assert.equal(contract.verify(runResult()).consistent, true);
});

test("secrets of a wrong type are an error, and never ignored", () => {
  for (const options of [{ secrets: "größer" }, { secrets: [1] }, { secrets: new Set(["a"]) }, ["größer"]]) {
    assert.throws(() => contract.verify(runResult(), options), errorWith("invalid_argument"));
    assert.throws(() => contract.read(runResult(), options), errorWith("invalid_argument"));
  }
});

test("every call refuses an option that it does not have", () => {
  const [result, typo] = [runResult(), { secret: ["größer"] }];
  const catalog = pp.catalog();
  const calls = [
    () => contract.schema.validate("{}", typo),
    () => contract.schema.verify(result, typo),
    () => contract.verify(result, typo),
    () => contract.verify(result, { ...typo, audit: true }),
    () => contract.read(result, typo),
    () => contract.reconcile("", typo),
    () => contract.collector(typo),
    () => contract.collector().finish(typo),
    () => catalog.reconcile("", typo),
    () => pp.intake([], typo),
    ...["read", "verify", "import", "triage", "report"].map((name) => () => pp[name](result, typo)),
    () => pp.triage(pp.intake([{ name: "a", content: result }]), typo),
    () => pp.hosts(result, ["failed"], typo),
    () => pp.compare(result, result, typo),
    () => pp.types(catalog, typo),
    () => pp.lint({}, typo),
    () => pp.normalize("filesystem_usage_v1", {}, typo),
    () => pp.auditReport("filesystem_usage_v1", {}, typo),
  ];
  for (const call of calls) assert.throws(call, { code: "invalid_argument", message: /no option `secret`/ }, `${call}`);
  assert.throws(calls[0], /Did you mean `secrets`/);
});

test("an option of a wrong type is named", () => {
  const wrong = { exitCode: ["0", -1, 0.5, 2 ** 32], meta: [{ a: 1 }, []], operation: [1, "\ud800"], allow: [[null]] };
  for (const [name, values] of Object.entries(wrong)) {
    for (const value of values) {
      assert.throws(() => pp.triage(runResult(), { [name]: value }), {
        code: "invalid_argument",
        message: RegExp(name),
      });
    }
  }
  assert.throws(() => pp.triage(runResult(), { contract: contract.schema }), /compiled contract/);
});

test("bytes that are still to come are a TypeError that says how to get them", () => {
  const text = JSON.stringify(runResult());
  const unread = [
    [Promise.resolve(text), /`await`/],
    [new Response(text), /response\.arrayBuffer/],
    [new Blob([text]), /file\.arrayBuffer/],
  ];
  const calls = [contract.verify, contract.read, contract.schema.validate, pp.contract, pp.import, pp.triage, pp.read];
  calls.push(
    (content) => pp.intake([{ name: "a", content }]),
    (input) => pp.import([input]),
  );
  for (const [input, message] of unread) {
    for (const call of calls) assert.throws(() => call(input), { name: "TypeError", message });
  }
  assert.throws(() => contract.verify(new Response(text).body), { name: "TypeError", message: /stream/ });
});

test("playproof/verify gives the same answers, and says that it reads no YAML", async () => {
  const small = await loadVerifier();
  for (const result of [runResult(), runResult({ role: "mail" }), "{"]) {
    for (const call of ["verify", "read"]) {
      const options = { secrets: ["absent"] };
      assert.deepEqual(small.contract(resultContract)[call](result, options), contract[call](result, options));
    }
  }
  assert.equal(small.contract(resultContract).read(runResult(), { expected: dataSchema }).match, "same");
  assert.throws(() => small.schema("type: integer"), { code: "malformed_json", message: /not YAML/ });
});

test("a schema outlives changes to its source, and any number of other schemas", () => {
  const source = Buffer.from("maximum: 1");
  const first = pp.schema(source);
  source.fill(0);
  const others = Array.from({ length: 200 }, (_, maximum) => pp.schema({ maximum }));
  assert.deepEqual([first.validate(1).valid, first.validate(2).valid], [true, false]);
  assert.equal(others.filter((schema) => schema.validate(150).valid).length, 50);
});

test("load takes a path, a URL, bytes or a module", async (t) => {
  const path = join(root, "dist/playproof.wasm");
  const bytes = readFileSync(path);
  const server = await serve(join(root, "dist"));
  t.after(server.close);
  for (const wasm of [path, pathToFileURL(path), `${server.url}playproof.wasm`, bytes, new WebAssembly.Module(bytes)]) {
    assert.equal((await load({ wasm })).schema("type: integer").validate(1).valid, true);
  }
});

test("load says what to do when the module is absent or another one", async () => {
  const emptyModule = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
  for (const wasm of [
    join(folder(), "absent.wasm"),
    Buffer.from("<html>"),
    emptyModule,
    join(root, "dist/playproof-cli.wasm"),
    join(root, "dist/playproof-verify.wasm"),
  ]) {
    await assert.rejects(
      load({ wasm }),
      (error) => errorWith("load_failed")(error) && /load\(\{ wasm/.test(error.message),
    );
  }
});
