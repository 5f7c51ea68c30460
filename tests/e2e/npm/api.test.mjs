import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { load, PlayproofError } from "playproof";
import { serve } from "../support/browser.mjs";
import { folder, playproof, root } from "../support/cli.mjs";
import { dataSchema, resultContract, runResult } from "./support/fixtures.mjs";

const pp = await load();
const contract = pp.contract(resultContract);
const bytesOf = (value) => new TextEncoder().encode(JSON.stringify(value));
const everyForm = (value) => [
  value,
  JSON.stringify(value),
  `\ufeff${JSON.stringify(value)}`,
  bytesOf(value),
  bytesOf(value).buffer,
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
  ]) {
    await assert.rejects(
      load({ wasm }),
      (error) => errorWith("load_failed")(error) && /load\(\{ wasm/.test(error.message),
    );
  }
});
