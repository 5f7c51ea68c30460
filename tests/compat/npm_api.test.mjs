// A program written against the npm package 0.1.0. Every later version must run it unchanged.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, PlayproofError } from "playproof";

const file = (name) => readFileSync(new URL(name, import.meta.url));
const pp = await load();
const contract = pp.contract(file("contract-1.0.json"));
const result = JSON.parse(file("result-1.0.json"));

test("schemas", () => {
  const schema = pp.schema("type: integer\nminimum: 1");
  assert.match(schema.digest, /^sha256:[0-9a-f]{64}$/);
  assert.deepEqual(schema.validate(1), { valid: true, diagnostics: [] });
  const [{ code, path, schema_path }] = schema.validate("true").diagnostics;
  assert.deepEqual([code, path, schema_path], ["wrong_type", "", "/type"]);
  assert.throws(() => pp.schema({ pattern: "a" }), PlayproofError);
});

test("contracts", () => {
  assert.equal(contract.schema.digest, result.schema_digest);
  assert.equal(contract.verify(file("result-1.0.json"), { secrets: ["absent secret"] }).consistent, true);
  assert.deepEqual(contract.read(result).result, result);
  const replayed = contract.reconcile(file("run-1.0.recording"));
  assert.deepEqual([replayed.status, replayed.targets], [result.status, result.targets]);
  assert.deepEqual(replayed.operation_result.hosts.web1.data, result.operation_result.hosts.web1.data);
});
